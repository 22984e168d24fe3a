"""Arm: reasons, accuracy on the TOSA reference model, and Vela's estimates."""

import csv
import types

import pytest
import torch
from torch import nn

import observatory_widgets as ow
from tests.cases.pipeline import Net

pytestmark = pytest.mark.needs("arm")


def sqnr(reference, other):
    return 10 * torch.log10(reference.square().sum() / (reference - other).square().sum()).item()


def captured(net, spec, samples):
    from tests.backends import arm_flow as arm

    obs = ow.Observatory(config={"diagnosis": False})
    with obs.capture():
        ep = torch.export.export(net.eval(), samples[0])
        quantized = arm.quantize(ep, spec, samples)
        lowered = arm.lower(quantized, spec)
        program = lowered.to_executorch()
    assert not [
        b for r in obs for blocks in r.blocks.values() for b in blocks if hasattr(b, "error")
    ]
    return types.SimpleNamespace(**locals())


@pytest.fixture(scope="module")
def tosa():
    """Channels, height and width are equal, so that a wrong layout changes no shape."""
    from tests.backends.arm_flow import TosaCompileSpec

    torch.manual_seed(0)
    net = Net(
        lambda s, x: (s.b(s.a(x).relu()).sigmoid(), s.a(x)),
        a=nn.Conv2d(4, 4, 3, padding=1),
        b=nn.Conv2d(4, 4, 1),
    )
    return captured(net, TosaCompileSpec("TOSA-1.0+INT"), [(torch.randn(1, 4, 4, 4),)] * 2)


@pytest.fixture(scope="module")
def ethos(tmp_path_factory):
    """Two delegates, around a convolution whose kernel is too long for an Ethos-U55."""
    from tests.backends.arm_flow import EthosUCompileSpec

    torch.manual_seed(0)
    net = Net(
        lambda s, x: s.last(s.long(s.gate(s.wide(s.first(x).relu())))),
        first=nn.Conv2d(3, 8, 1),
        wide=nn.Conv2d(8, 32, 3, padding=1),
        gate=nn.Sigmoid(),
        long=nn.Conv2d(32, 4, (1, 65)),
        last=nn.Conv2d(4, 4, 1),
    )
    folder = tmp_path_factory.mktemp("vela")
    spec = EthosUCompileSpec("ethos-u55-128", extra_flags=["--verbose-performance"])
    spec.dump_intermediate_artifacts_to(str(folder))
    from executorch.backends.arm import arm_vela

    # What Vela wrote in the user's own lowering, before the next delegate overwrites it.
    reports, main = [], arm_vela.vela.main

    def keeping(arguments):
        main(arguments)
        files = ("out_per-layer.csv", "out_summary_*.csv")
        texts = (next(folder.glob(f"output/{name}")).read_text() for name in files)
        reports.append([list(csv.DictReader(text.splitlines())) for text in texts])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(arm_vela.vela, "main", keeping)
        stages = captured(net, spec, [(torch.randn(1, 3, 8, 66),)])
    stages.reports, stages.folder = reports, folder
    return stages


def test_accuracy_is_that_of_the_reference_model(tosa):
    from executorch.backends.arm.test.runner_utils import TosaReferenceModelDispatch

    with TosaReferenceModelDispatch(), torch.no_grad():
        theirs = tosa.lowered.exported_program().module()(*tosa.samples[0])
    expected = [sqnr(*pair) for pair in zip(tosa.net(*tosa.samples[0]), theirs, strict=True)]
    table = ow.accuracy_table([tosa.ep, tosa.lowered, tosa.program], per_output=True)
    assert table.sqnr_db["runtime"].tolist() == pytest.approx(expected, abs=0.01)
    assert min(expected) > 25
    assert table.executed_on.tolist() == ["simulation"] * 4 + ["simulator"] * 2
    assert "TOSABackend ran on the TOSA reference model" in table.note.iloc[-1]
    assert tosa.obs["final program"].data["accuracy"]["executed_on"] == "simulator"
    assert "TOSA reference model" in tosa.obs["final program"].data["latency"]["not_measured"]
    assert "estimates" not in tosa.obs["final program"].data


def test_layers_are_tapped_on_the_reference_model(tosa):
    from tests.backends.arm_flow import partitioner

    table = ow.runtime_layer_table(
        tosa.quantized, tosa.quantized, partitioner=partitioner(tosa.spec), program=tosa.program
    )
    assert table.attrs["executed_on"] == "simulator"
    assert table.attrs["same_outputs"]
    assert (table[table.op == "conv2d"].sqnr_db > 35).sum() == 3


def test_float_tosa_with_a_channels_last_input_and_an_op_that_falls_back():
    from tests.backends.arm_flow import TosaCompileSpec, lower

    torch.manual_seed(0)
    net = Net(lambda s, x: torch.atan2(s.conv(x), x), conv=nn.Conv2d(4, 4, 1))
    x = torch.randn(1, 4, 4, 4).contiguous(memory_format=torch.channels_last)
    ep = torch.export.export(net, (x,))
    with ow.partition_reasons():
        program = lower(ep, TosaCompileSpec("TOSA-1.0+FP")).to_executorch()
    row = ow.accuracy_table([ep, program]).iloc[-1]
    assert (row.executed_on, row.sqnr_db > 80) == ("simulator", True)
    reasons = ow.delegation_table(program).set_index("op").reason.dropna()
    assert list(reasons.index) == ["atan2"]
    assert reasons["atan2"] != "unknown"


def test_without_the_tools_it_is_simulated_and_names_the_install_step(tosa, monkeypatch, tmp_path):
    monkeypatch.setattr("observatory_backends.arm.find_spec", lambda name: None)
    row = ow.accuracy_table([tosa.ep, tosa.program]).iloc[-1]
    assert (row.executed_on, "executorch[ethos-u]" in row.note) == ("simulation", True)
    (tmp_path / "tosa.pte").write_bytes(tosa.program.buffer)
    with pytest.raises(RuntimeError, match=r"tosa-tools is not installed.*pip install"):
        ow.accuracy_table([tosa.ep, tmp_path / "tosa.pte"])


def test_a_reason_is_whole_and_on_its_own_node(ethos):
    table = ow.delegation_table(ethos.program)
    convolutions = table[table.op == "convolution"].set_index("module")
    assert convolutions.backend.dropna().to_dict() == dict.fromkeys(
        ["first", "wide", "last"], "EthosUBackend"
    )
    assert "kernel_y<=64" in convolutions.reason["long"]
    assert table[table.op.str.contains("quantize")].hint.str.contains("integers").sum() == 4
    row = ethos.obs["final program"].data["accuracy"]
    assert (row["executed_on"], "needs an Ethos-U" in row["note"]) == ("simulation", True)


def test_estimates_are_velas_own_and_on_the_right_layers(ethos):
    written = {path: path.stat().st_mtime_ns for path in ethos.folder.rglob("*")}
    table = ow.estimate_table(ethos.lowered)
    assert written == {path: path.stat().st_mtime_ns for path in ethos.folder.rglob("*")}

    totals = [int(float(summary["cycles_total"])) for _, (summary,) in ethos.reports]
    assert sorted(table.groupby("delegate").estimated_cycles.sum()) == sorted(totals)
    assert table.attrs["estimated_cycles"] == sum(totals)
    assert table.node.notna().all()
    assert table.share.sum() == pytest.approx(1)
    layers = [row for rows, _ in ethos.reports for row in rows]
    assert table.estimated_sram_bytes.max() == max(int(row["Staging Usage"]) for row in layers)
    # A convolution is known in Vela's own list by its multiplies.
    ours = table.set_index("module")
    for module, macs in (("wide", 66 * 8 * 32 * 72), ("first", 66 * 8 * 8 * 3), ("last", 256)):
        (row,) = (
            r for r in layers if r["NNG Operator"] == "Conv2D" and int(r["MAC Count"]) == macs
        )
        others = ours.kernels[module] != "Conv2D"  # A change of layout is charged to it too.
        assert (ours.estimated_cycles[module] > int(row["Op Cycles"])) == others
        assert ours.estimated_cycles[module] >= int(row["Op Cycles"])
    assert "LUT" in ours.kernels["gate"]
    notes = " ".join(table.attrs["notes"])
    assert "not measurements" in notes
    assert "Not counted" in notes
    assert "other NPU commands" not in notes

    view = ow.GraphView(ethos.lowered)
    view.add_layer("Estimated cycles", table, column="estimated_cycles")
    for name in ("delegated", "final program"):
        layers = {
            b.name: b.values for b in ethos.obs[name].blocks["estimates"] if isinstance(b, ow.Layer)
        }
        assert sum(
            cycles["estimated_cycles"] for cycles in layers["Estimated cycles"].values()
        ) == sum(totals)
        assert (
            max(sram["estimated_sram_bytes"] for sram in layers["Estimated SRAM"].values())
            == table.estimated_sram_bytes.max()
        )


def test_a_cost_with_no_sure_node_is_shown_as_such(ethos, monkeypatch):
    from observatory_backends.arm import estimates

    to_tosa = estimates.to_tosa

    def misaligned(module):
        tosa, flags, operators = to_tosa(module)
        flags = [flag.replace("u55-128", "u55-32") for flag in flags]
        return tosa, flags, [operator._replace(kind="COS") for operator in operators]

    monkeypatch.setattr(estimates, "to_tosa", misaligned)
    table = ow.estimate_table(ethos.program)
    assert table.node.isna().all()
    assert f"{table.estimated_cycles.sum():,} of the cycles could not be put" in repr(table)
    assert "other NPU commands" in repr(table)


def test_estimates_say_what_they_need(ethos, tosa, tmp_path, monkeypatch):
    (tmp_path / "ethos.pte").write_bytes(ethos.program.buffer)
    with pytest.raises(ValueError, match="Pass the lowered program"):
        ow.estimate_table(tmp_path / "ethos.pte")
    with pytest.raises(ValueError, match="only delegates of TOSABackend"):
        ow.estimate_table(tosa.lowered)
    monkeypatch.setattr("observatory_backends.arm.find_spec", lambda name: None)
    with pytest.raises(ImportError, match=r"executorch\[ethos-u\]"):
        ow.estimate_table(ethos.lowered)
