"""Each kind of cost is found on its layer, and a saving is what the finding's code really saves."""

import functools

import pytest
import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge, to_edge_transform_and_lower
from torch import nn

import observatory_widgets as ow
from tests.cases import costs
from tests.cases.builders import Chain, draw, int8, pt2e
from tests.cases.pipeline import Net

timed = pytest.mark.since("1.5")


@functools.cache
def case(name):
    torch.manual_seed(0)
    return getattr(costs, name)()


@functools.cache
def diagnosed(name):
    reference, _, program, samples = case(name)
    return ow.diagnose(reference, program, samples)


def pasted(code, ep):
    scope = {"ep": ep}
    exec(code, scope)
    return scope["program"]


def portable_ops(program):
    table = ow.delegation_table(program)
    return set(table[table.backend.isna()].op)


def planned(program):
    return sum(program.executorch_program.execution_plan[0].non_const_buffer_sizes)


@timed
@pytest.mark.parametrize(
    ("name", "kind", "module", "resource", "impact_is"),
    [
        ("cache", "buffer_copy", "", "time", "saving"),
        ("float_table", "float_weight", "embed", "file", "saving"),
        ("float_linear", "float_weight", "big", "file", "current cost"),
        ("attention", "not_delegated", "attend", "time", "saving"),
        ("portable_op", "not_delegated", "scan", "time", "current cost"),
        ("constant", "recomputed_constant", "place", "time", "saving"),
        ("tied", "duplicate_weight", "embed", "file", "current cost"),
        ("loose_bound", "upper_bound", "norm", "memory", "saving"),
        ("large_activation", "large_activation", "pairs", "memory", "current cost"),
    ],
)
def test_the_cause_is_first_with_its_layer_and_line(name, kind, module, resource, impact_is):
    first = diagnosed(name).findings.iloc[0]
    assert (first.kind, first.module, first.resource) == (kind, module, resource)
    assert (first.impact_is, first.verified) == (impact_is, impact_is == "saving")
    assert first.impact_ms > 0 if resource == "time" else first.impact_bytes > 0
    assert ".py:" in first.source
    assert "this machine's" in repr(diagnosed(name))


@pytest.mark.parametrize(
    ("name", "measure"),
    [("float_table", lambda program: len(program.buffer)), ("loose_bound", planned)],
)
def test_a_saving_in_bytes_is_what_the_code_saves(name, measure):
    reference, ep, program, samples = case(name)
    first = diagnosed(name).findings.iloc[0]
    better = pasted(first.code, ep)
    assert first.impact_bytes == pytest.approx(measure(program) - measure(better), rel=0.02)
    assert ow.accuracy_table([reference, better], samples).sqnr_db.iloc[1] > 35
    assert ow.diagnose(reference, better, samples).findings.empty


@timed
@pytest.mark.parametrize(
    ("name", "gone"),
    [
        ("cache", {"index_put", "copy_"}),
        ("attention", {"eq", "any", "full_like", "mul"}),
        ("constant", {"tan", "atan"}),
    ],
)
def test_the_code_removes_the_slow_ops_and_keeps_the_result(name, gone):
    reference, ep, program, samples = case(name)
    before = ep.graph_module.code
    better = pasted(diagnosed(name).code, ep)
    assert gone <= portable_ops(program) - portable_ops(better)
    assert ow.accuracy_table([reference, better], samples).sqnr_db.iloc[1] > 90
    assert ep.graph_module.code == before


def test_a_weight_that_was_not_rebuilt_has_its_own_bytes():
    assert diagnosed("float_linear").findings.impact_bytes[0] == 4 * 512 * 512
    assert diagnosed("tied").findings.impact_bytes[0] == 4 * 4096 * 64


@timed
def test_a_portable_op_has_the_partitioners_reason_though_none_was_gathered():
    assert "partitioner has no config for" in diagnosed("portable_op").findings.detail[0]


@timed
@pytest.mark.parametrize("name", ["a_partition_for_each_op", "cut_by_portable_ops"])
def test_the_borders_of_many_partitions(name):
    borders = diagnosed(name).findings.query("kind == 'partition_borders'").iloc[0]
    assert "layout transposes" in borders.detail
    assert borders.module.startswith("cut" if "cut" in name else "conv")
    if "cut" in name:
        assert (borders.impact_is, borders.code) == ("current cost", "")


def test_methods_that_each_store_a_weight():
    model, samples = Chain(big=nn.Linear(512, 512)), draw(1, 512, count=1)
    ep = torch.export.export(model, samples[0])
    methods = {"forward": ep, "fast": pt2e(ep, samples, int8(is_per_channel=True))}
    program = to_edge_transform_and_lower(methods, partitioner=[XnnpackPartitioner()])
    found = ow.diagnose(ep, program.to_executorch(), samples, method="forward").findings
    assert found[["kind", "module", "impact_bytes"]].values.tolist() == [
        ["duplicate_weight", "big", 512 * 512]
    ]
    assert "Several methods" in found.detail[0]


@pytest.mark.parametrize("name", ["float_table", pytest.param("cache", marks=timed), "tied"])
def test_a_file_has_the_same_first_finding(name, tmp_path):
    reference, _, program, samples = case(name)
    (path := tmp_path / "model.pte").write_bytes(program.buffer)
    first, wanted = ow.diagnose(reference, path, samples).findings.iloc[0], diagnosed(name).findings
    assert (first.kind, first.node) == (wanted.kind[0], wanted.node[0])
    # A file's quantizers cannot be recovered, so only a float model is rebuilt.
    assert first.verified == (name == "cache")


@pytest.mark.parametrize("quantizer", [None, int8(), int8(is_per_channel=True, is_dynamic=True)])
def test_a_healthy_model_has_no_cost_finding(quantizer):
    layers = {"up": nn.Linear(256, 1024), "act": nn.ReLU(), "down": nn.Linear(1024, 256)}
    model = Chain(**layers, norm=nn.LayerNorm(256))
    reference, _, program, samples = costs.build(model, draw(32, 256), quantizer)
    diagnosis = ow.diagnose(reference, program, samples)
    assert diagnosis.findings.empty
    assert {"impact_ms", "impact_bytes"} <= set(diagnosis.findings)
    assert diagnosis.summary.startswith("No findings")


def test_without_times_the_summary_says_so_and_a_cache_is_still_found():
    reference, _, program, samples = case("portable_op")
    quiet = ow.diagnose(reference, program, samples, measure_time=False)
    assert quiet.summary.endswith("Time was not measured.")
    assert (quiet.trace, len(quiet.findings)) == (None, 0)
    reference, _, program, samples = case("cache")
    found = ow.diagnose(reference, program, samples, measure_time=False, rebuild=False).findings
    assert (found.kind[0], found.impact_bytes[0]) == ("buffer_copy", 4 * 4 * 16384 * 16)
    assert found.impact_ms.isna().all()


@timed
def test_a_given_trace_has_the_times_and_this_machines_saving_does_not_replace_them():
    reference, _, program, samples = case("constant")
    trace = ow.profile(program, samples, runs=1)
    diagnosis = ow.diagnose(reference, program, samples, trace=trace)
    first, table = diagnosis.findings.iloc[0], trace.table()
    constant = table[table.op.isin(["tan", "atan", "mul", "arange", "unsqueeze_copy"])]
    assert first.impact_ms == pytest.approx(constant.total_ms.sum(), rel=0.02)
    assert (first.impact_is, first.verified, diagnosis.trace) == ("current cost", True, trace)
    with pytest.raises(ValueError, match="does not name the ops"):
        ow.diagnose(case("cache").reference, case("cache").program, trace=trace)


def test_a_fix_that_harms_the_output_is_not_offered():
    model = Chain(embed=nn.Embedding(8192, 64), up=nn.Linear(64, 64))
    # One large column sets the scale of each row, and the layer ignores that column.
    model.embed.weight[:, 0] = 300
    model.add_module("up", nn.Sequential(costs.Call(lambda x: x[..., 1:]), nn.Linear(63, 64)))
    samples = [(torch.randint(8192, (1, 6)),)]
    quantizer = int8(is_per_channel=True, is_dynamic=True)
    reference, _, program, _ = costs.build(model, samples, quantizer)
    first = ow.diagnose(reference, program, samples).findings.iloc[0]
    assert (first.kind, first.verified, first.impact_is) == ("float_weight", False, "current cost")
    assert "not kept, since the output went from" in first.detail


def test_costs_follow_the_accuracy_findings():
    model = Chain(embed=nn.Embedding(8192, 64), up=nn.Linear(64, 64), down=nn.Linear(64, 8))
    model.up.bias[3], model.down.weight[:, 3] = 500, 0
    samples = [(torch.randint(8192, (1, 6)),)]
    reference, _, program, _ = costs.build(model, samples, int8(is_per_channel=True))
    found = ow.diagnose(reference, program, samples, rebuild=False).findings
    assert (found.kind.iloc[0], found.kind.iloc[-1]) == ("outlier", "float_weight")
    assert found.impact_bytes.isna().tolist() == [True] * (len(found) - 1) + [False]


def test_an_earlier_stage_has_no_cost_columns():
    reference, ep, _, samples = case("float_table")
    diagnosis = ow.diagnose(reference, to_edge(ep), samples)
    assert "impact_ms" not in diagnosis.findings
    with pytest.raises(ValueError, match="have charts"):
        diagnosis.chart("file")


@timed
@pytest.mark.parametrize(
    ("name", "resource"), [("float_table", "file"), ("cache", "time"), ("loose_bound", "memory")]
)
def test_a_finding_is_selected_in_its_chart(name, resource):
    diagnosis = diagnosed(name)
    chart, graph = diagnosis.chart(resource), ow.Record("built", case(name).program).graph
    assert diagnosis.findings.module[0] in {graph[node].module for node in chart.selected}
    diagnosis.view.selected = []
    assert chart.selected == []
    assert "image/png" in diagnosis._repr_mimebundle_()[0]
    diagnosis.view.close()


def test_the_equal_sized_weights_of_an_lstm_are_no_copies():
    model = Chain(lstm=nn.LSTM(256, 256), first=costs.Call(lambda result: result[0]))
    reference, _, program, samples = costs.build(model, draw(1, 1, 256, count=1))
    assert ow.diagnose(reference, program, samples, measure_time=False).findings.empty


def test_a_bound_is_narrowed_though_the_example_is_long_and_a_sample_has_one_row():
    model = Chain(up=nn.Linear(16, 256), norm=nn.LayerNorm(256))
    shapes = ({0: torch.export.Dim("rows", max=4096)},)
    reference, ep, program, _ = costs.build(model, draw(4096, 16, count=1), dynamic_shapes=shapes)
    first = ow.diagnose(reference, program, draw(1, 16)).findings.iloc[0]
    saved = planned(program) - planned(pasted(first.code, ep))
    assert first.impact_bytes == pytest.approx(saved, rel=0.02)


def test_layers_that_share_a_table_are_fixed_together():
    def forward(self, ids):
        return self.out(self.source(ids) + self.target(ids.flip(1)))

    tables = {name: nn.Embedding(8192, 64) for name in ("source", "target")}
    model = Net(forward, **tables, out=nn.Linear(64, 8))
    model.target.weight = model.source.weight
    samples, quantizer = (
        [(torch.randint(8192, (1, 6)),)],
        int8(is_per_channel=True, is_dynamic=True),
    )
    reference, ep, program, _ = costs.build(model, samples, quantizer)
    first = ow.diagnose(reference, program, samples).findings.iloc[0]
    saved = len(program.buffer) - len(pasted(first.code, ep).buffer)
    assert first.impact_bytes == pytest.approx(saved, rel=0.02) == pytest.approx(1.54e6, rel=0.02)


def test_a_tied_weight_is_still_stored_twice_after_both_copies_are_int8():
    reference, _, _, samples = case("tied")
    ep = pt2e(reference, samples, int8(is_per_channel=True, is_dynamic=True))
    program = costs.finish(ow.quantize_embeddings(ep))
    found = ow.diagnose(reference, program, samples, measure_time=False).findings
    assert found[["kind", "impact_bytes"]].values.tolist() == [["duplicate_weight", 4096 * 64]]


@timed
def test_a_weight_that_is_computed_is_folded_so_that_the_backend_takes_its_layer():
    normed = nn.utils.parametrizations.weight_norm(nn.Conv2d(32, 32, 3))
    model = Chain(stem=nn.Conv2d(3, 32, 1), normed=normed)
    reference, ep, program, samples = costs.build(model, draw(1, 3, 32, 32, count=1))
    first = ow.diagnose(reference, program, samples).findings.iloc[0]
    assert (first.module, first.impact_is) == ("normed", "saving")
    assert not portable_ops(pasted(first.code, ep))
