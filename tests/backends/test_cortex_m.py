"""Cortex-M has kernels of its own and no delegate. Its .pte is read without Arm's tools."""

import pytest
import torch

import observatory_widgets as ow
from tests.backends import cortex_m_flow as flow
from tests.profiling.etdumps import Run, dump, instructions

# Results times the weights behind each, and for the transposed one, inputs times those after each.
MACS = [8 * 6 * 6 * 3 * 3 * 3, 8 * 6 * 6 * 3 * 3, 8 * 6 * 6 * 4 * 2 * 2, 5 * 144]


def check_placement(stage, kernels=12):
    table = ow.delegation_table(stage)
    assert [op.removesuffix("_copy") for op in table.op[table.backend.isna()]] == ["view", "cumsum"]
    assert set(table.backend.dropna()) == {"cortex_m"}
    assert table.macs.notna().all()
    assert list(table.macs[table.macs > 0]) == MACS
    assert table.attrs["fallback_share"] == {"forward": 0}
    assert table.attrs["notes"] == [
        "0% of multiplies fell back to portable kernels "
        f"(2 of {kernels + 2} ops on portable kernels, {kernels} on cortex_m kernels)."
    ]


def check_quantizers(stage, pairs=2):
    nodes = [node for node in ow.Record(None, stage).graph if "quantize_per" in node.op]
    assert [node.kind for node in nodes] == ["quantize", "dequantize"] * pairs
    (image,) = flow.export()[1]
    found = nodes[0].outputs[0].quantization
    assert found.scheme == "int8 per tensor"
    assert found.scale[0] == pytest.approx((image.max() - image.min()).item() / 255, rel=0.02)


def test_a_file_has_quantizers_and_kernels_that_are_not_portable():
    check_placement(flow.PTE)
    check_quantizers(flow.PTE)
    check_placement(ow.Graph.from_dict(ow.Record(None, flow.PTE).graph.to_dict()))
    assert set(ow.GraphView(flow.PTE)._pane.layers["Partition"].values.values()) == {
        "cortex_m",
        "portable",
    }


def test_a_file_says_where_it_can_run():
    ep, sample = flow.export()
    with pytest.raises(RuntimeError, match="need a Cortex-M CPU"):
        ow.accuracy_table([ep, flow.PTE], [sample])


def test_its_etdump_counts_cycles_across_a_wrap(tmp_path):
    run, took = Run((1 << 32) - 50_000, bits=32), {}
    for at, name in enumerate(instructions(flow.PTE.read_bytes())):
        took[at, name] = 10_000 * (at + 1)
        run.kernel(at, name, took[at, name])
    path, whole = dump(tmp_path / "m.etdump", run.finish()), run.now - run.start
    trace = ow.load_trace(path, flow.PTE)
    assert list(trace.runs().cycles) == [whole]
    kernels = trace.table().query("node.notna()")
    assert sorted(zip(kernels.total_cycles, kernels.name, strict=True)) == [
        (cycles, name) for (_, name), cycles in took.items()
    ]
    by_name = {name: cycles for (_, name), cycles in took.items()}
    assert trace.table("backend").set_index("name").total_cycles.to_dict() == {
        "cortex_m": sum(took.values()) - by_name["cumsum.out"],
        "portable": by_name["cumsum.out"],
        "(no kernel)": whole - sum(took.values()),
    }
    assert list(ow.load_trace(path).runs().cycles) == [whole]

    view = ow.GraphView(flow.export()[0])
    ow.link(ow.TimelineView(trace), view)
    layer = view._pane.layers["Cycles"]
    assert layer.values["conv2d"] == by_name["quantized_conv2d.out"]
    assert layer.values["linear"] >= by_name["quantized_linear.out"]
    assert f"On no layer: {1 - sum(layer.values.values()) / whole:.1%}" in layer.note


def test_without_a_wrap_only_the_program_proves_the_unit(tmp_path):
    run = Run()
    for at, name in enumerate(instructions(flow.PTE.read_bytes())):
        run.kernel(at, name, 5000)
    path = dump(tmp_path / "m.etdump", run.finish())
    assert list(ow.load_trace(path, flow.PTE).runs().cycles) == [run.now]
    assert list(ow.load_trace(path, flow.PTE, unit="us").runs().ms) == [run.now / 1000]
    with pytest.raises(ValueError, match=r"cortex_m.*Pass unit="):
        ow.load_trace(path)


@pytest.mark.needs("arm")
def test_a_lowered_program_is_simulated_on_its_own_kernels():
    ep, sample = flow.export()
    edge = flow.lower(ep, sample)
    # ExecuTorch 1.6 needs fewer kernels than 1.5, which made the file.
    targets = [str(node.target) for node in edge.exported_program().graph.nodes]
    kernels = sum("cortex_m." in target for target in targets)
    check_placement(edge, kernels)
    check_quantizers(edge, sum("cortex_m.quantize_per" in target for target in targets))
    program = edge.to_executorch()
    check_placement(program, kernels)
    row = ow.accuracy_table([ep, program], [sample]).iloc[1]
    assert (row.executed_on, "Cortex-M CPU" in row.note) == ("simulation", True)
    expected = ep.module()(*sample)
    error = expected - flow.lower(ep, sample).exported_program().module()(*sample)
    assert row.sqnr_db == pytest.approx(
        10 * torch.log10(expected.square().sum() / error.square().sum()).item(), abs=0.01
    )
    with pytest.raises(ValueError, match=r"integer kernels of cortex_m.*quantized export"):
        ow.diagnose(ep, program, [sample])
