"""OpenVINO: reasons, and accuracy in the real runtime, with no telemetry."""

import os
import sys
import types

import pytest
import torch
from torch import nn

import observatory_widgets as ow
from tests.cases.pipeline import Net

pytestmark = pytest.mark.needs("openvino")


@pytest.fixture(scope="module")
def openvino(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        # Importing either package reports to its maker otherwise.
        for name, value in (("OPENVINO_TELEMETRY_OPTOUT", "1"), ("CI", "true"), ("NNCF_CI", "1")):
            patch.setenv(name, value)
        from executorch.backends.openvino.partitioner import OpenvinoPartitioner
        from executorch.backends.openvino.quantizer import quantize_model
        from executorch.exir import to_edge_transform_and_lower
        from executorch.exir.backend.backend_details import CompileSpec

        def lower(ep):
            partitioner = OpenvinoPartitioner([CompileSpec("device", b"CPU")])
            return to_edge_transform_and_lower(ep, partitioner=[partitioner]).to_executorch()

        torch.manual_seed(0)
        net = Net(lambda s, x: s.b(s.a(x).relu()), a=nn.Conv2d(3, 8, 3), b=nn.Conv2d(8, 4, 3))
        samples = [torch.randn(1, 3, 8, 8) for _ in range(3)]
        obs = ow.Observatory(config={"diagnosis": False})
        with obs.capture():
            ep = torch.export.export(net, (samples[0],))
            quantized = quantize_model(ep.module(), samples, fast_bias_correction=None)
            program = lower(torch.export.export(quantized, (samples[0],)))
        path = tmp_path_factory.mktemp("openvino") / "model.pte"
        path.write_bytes(program.buffer)
        yield types.SimpleNamespace(**locals())


def test_capture_follows_nncf_and_measures_in_the_runtime(openvino):
    from executorch.runtime import Runtime

    obs = openvino.obs
    assert {"exported", "quantized", "delegated", "final program"} <= {r.name for r in obs}
    assert not [
        b for r in obs for blocks in r.blocks.values() for b in blocks if hasattr(b, "error")
    ]
    data = obs["final program"].data["accuracy"]
    (row,) = (row for row in data["rows"] if row["inputs"] == "data set")
    assert (row["executed_on"], data["reference"], row["samples"]) == ("runtime", "exported", 3)
    method = Runtime.get().load_program(openvino.program.buffer).load_method("forward")
    theirs = torch.cat([method.execute([x])[0].clone() for x in openvino.samples])
    ours = openvino.net(torch.cat(openvino.samples))
    expected = 10 * torch.log10(ours.square().sum() / (ours - theirs).square().sum())
    assert row["sqnr_db"] == pytest.approx(expected.item(), abs=0.01)
    assert obs["final program"].data["latency"]["p50_ms"] > 0


def test_a_file_runs_with_no_variable_set_and_no_import_of_openvino(openvino, monkeypatch):
    monkeypatch.delenv("OPENVINO_LIB_PATH", raising=False)
    for name in [n for n in sys.modules if n.partition(".")[0] in ("openvino", "nncf")]:
        monkeypatch.delitem(sys.modules, name)
    row = ow.accuracy_table([openvino.ep, openvino.path]).iloc[-1]
    assert (row.executed_on, row.sqnr_db > 15) == ("runtime", True)
    assert not {"openvino", "nncf"} & sys.modules.keys()
    assert "OPENVINO_LIB_PATH" not in os.environ


def test_without_its_library_it_is_simulated_and_names_the_install_step(openvino, monkeypatch):
    monkeypatch.setenv("OPENVINO_LIB_PATH", str(openvino.path.with_name("missing.so")))
    row = ow.accuracy_table([openvino.ep, openvino.program]).iloc[-1]
    assert (row.executed_on, "executorch[openvino]" in row.note) == ("simulation", True)


def test_a_reason_by_op_type_is_only_on_the_nodes_that_it_is_about(openvino, capsys):
    def model(_, x):
        return (x > 0).amax(0), x.amax(0), x.remainder(x + 3).erf().expm1()

    with ow.partition_reasons():
        program = openvino.lower(torch.export.export(Net(model), (torch.ones(2, 3),)))
    table = ow.delegation_table(program)
    left = table[table.backend.isna()]
    assert table[table.op == "amax"].backend.isna().tolist().count(True) == 1
    assert "for bool tensors" in left.set_index("op").reason["amax"]
    printed = " ".join(capsys.readouterr().out.split())
    assert all(row.op in row.reason and row.reason in printed for row in left.itertuples())
