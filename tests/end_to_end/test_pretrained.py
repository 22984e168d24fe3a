"""The numbers for int8 ResNet-50, DistilBERT and SmolLM2, against independent calculations."""

import copy

import pytest
import torch
from executorch.runtime import Runtime

import observatory_widgets as ow
from examples import quantize_language_model
from examples.pretrained import lower
from observatory_widgets._graph.matching.match import match
from tests import oracle

STAGES = ["converted", "quantized", "edge", "lowered"]
HEAVY = ("conv2d", "linear")


@pytest.fixture(scope="module")
def reference(pretrained):
    return [oracle.Trace(pretrained.float, sample) for sample in pretrained.samples]


@pytest.fixture(scope="module", params=STAGES)
def measured(request, pretrained):
    stage = getattr(pretrained, request.param)
    table = ow.layer_table(pretrained.float, stage, pretrained.samples)
    return table, [oracle.Trace(stage, sample) for sample in pretrained.samples]


def test_every_number_agrees_with_an_independent_calculation(reference, measured):
    table, traces = measured
    rows = table.dropna(subset="sqnr_db")
    assert len(rows) > 100
    for row in rows.itertuples():
        expected = oracle.sqnr(
            [trace.values[row.node] for trace in reference],
            [trace.values[row.candidate_node] for trace in traces],
        )
        assert row.sqnr_db == pytest.approx(expected, abs=0.001), row.node


def test_every_convolution_and_linear_is_paired_with_the_right_value(pretrained, measured):
    table, (trace, _) = measured
    rows = table.set_index("node")
    heavy = [n for n in pretrained.float.graph.nodes if n.name.startswith(HEAVY)]
    assert len(heavy) == {"resnet50": 54, "distilbert": 38}[pretrained.name]
    for node in heavy:
        row = rows.loc[node.name]
        if node.name.startswith("conv2d"):
            (norm,) = node.users
            assert row[["sqnr_db", "local_sqnr_db"]].isna().all()
            assert norm.name in row.note
            row = rows.loc[norm.name]
        assert row.sqnr_db > -10
        # A linear's output may leave its delegate as integers, to be dequantized outside.
        source = oracle.behind_quantizer(trace.nodes[row.candidate_node])
        if source.op == "placeholder" or source.name.startswith("getitem"):
            continue
        assert module_of(source) == module_of(node)
        assert not any(oracle.is_quantizer(user) for user in trace.nodes[row.candidate_node].users)


def module_of(node):
    return list(node.meta["nn_module_stack"].values())[-1][0]


@pytest.mark.parametrize("name", STAGES[:3])
def test_local_errors_agree_with_an_independent_calculation(pretrained, reference, name):
    stage, sample, ours = getattr(pretrained, name), pretrained.samples[0], reference[0]
    rows = ow.layer_table(pretrained.float, stage, sample).dropna(subset="local_sqnr_db")
    trace = oracle.Trace(stage, sample)
    stand_ins = {n: ours.values[n.name] for n in trace.nodes.values() if n.name.startswith("args_")}
    # ExecuTorch 1.6 removes a dropout, which then shares its input's value and adds no error.
    is_removed = rows.candidate_node.duplicated() & (rows.op == "dropout")
    assert (rows.local_sqnr_db[is_removed] == 100).all()
    for row in rows[~is_removed].itertuples():
        value = oracle.alone(trace, row.candidate_node, stand_ins)
        expected = oracle.sqnr([ours.values[row.node]], [value])
        assert row.local_sqnr_db == pytest.approx(expected, abs=0.01), row.node
        stand_ins[oracle.behind_quantizer(trace.nodes[row.candidate_node])] = ours.values[row.node]


def test_lowering_and_a_second_export_change_no_row(pretrained):
    def heavy(reference, candidate):
        table = ow.layer_table(reference, candidate, pretrained.samples[0])
        return table[table.op.isin([*HEAVY, "batch_norm"])][["sqnr_db", "local_sqnr_db"]].to_numpy()

    expected = heavy(pretrained.float, pretrained.converted)
    assert heavy(pretrained.export(), pretrained.converted) == pytest.approx(expected, nan_ok=True)
    lowered = heavy(pretrained.export(), pretrained.lowered)
    assert lowered[:, 1] == pytest.approx(expected[:, 1], abs=0.1, nan_ok=True)


def test_every_layer_is_found_inside_the_delegates(pretrained):
    first, second = (ow.Record(None, s).graph for s in (pretrained.float, pretrained.lowered))
    found = match(first, second)
    for node in first:
        if node.op in HEAVY:
            twin = second[found.in_second(node.id)[0]]
            assert (twin.module, second[twin.owner].backend) == (node.module, "XnnpackBackend")
            assert found.in_first(twin.id)[0] == node.id


@pytest.fixture(scope="module")
def program(pretrained):
    # Finishing rewrites the manager's graph, which other tests read, and a copy is quick.
    return copy.deepcopy(pretrained.lowered).to_executorch()


def test_stage_table_matches_plain_runs_and_the_runtime(pretrained, program, tmp_path):
    samples, path = pretrained.samples, tmp_path / "model.pte"
    path.write_bytes(program.buffer)
    table = ow.accuracy_table([pretrained.float, pretrained.quantized, path], samples)
    method = Runtime.get().load_program(program.buffer).load_method("forward")
    with torch.no_grad():
        expected = [pretrained.module(*sample) for sample in samples]
        simulated = [pretrained.converted(*sample) for sample in samples]
    real = [method.execute(sample)[0] for sample in samples]
    assert list(table.executed_on) == ["simulation", "simulation", "runtime"]
    assert list(table.sqnr_db) == pytest.approx(
        [100, oracle.sqnr(expected, simulated), oracle.sqnr(expected, real)], abs=0.01
    )
    if labels := pretrained.labels:
        top1 = ow.accuracy_table([pretrained.float, program], samples, labels=labels).top1
        right = [torch.cat(run).argmax(1) == torch.cat(labels) for run in (expected, real)]
        assert list(top1) == [hits.float().mean().item() for hits in right]


def test_every_convolution_and_linear_has_the_runtimes_value(pretrained, reference, program):
    built = {}

    def finish(ep):
        built["taps"] = ep.graph_signature.user_outputs
        built["program"] = lower(ep).to_executorch()
        return built["program"]

    stages = (pretrained.float, pretrained.quantized)
    table = ow.runtime_layer_table(*stages, pretrained.samples, lower=finish, program=program)
    assert [table.attrs["same_partitions"], table.attrs["same_outputs"]] == [True, True]
    method = Runtime.get().load_program(built["program"].buffer).load_method("forward")
    runs = [dict(zip(built["taps"], method.execute(s), strict=True)) for s in pretrained.samples]
    nodes = {node.name: node for node in pretrained.quantized.graph.nodes}
    simulated = ow.layer_table(*stages, pretrained.samples).set_index("node")
    for row in table[table.op.isin(HEAVY)].itertuples():
        integers, scale, zero = nodes[row.candidate_node].args[:3]
        if integers.name not in runs[0]:  # Lowering drops a dropout, so the tap comes after it.
            (dropout,) = nodes[row.candidate_node].users
            (integers,) = dropout.users
            assert (dropout.name[:7], integers.args[1:3]) == ("dropout", (scale, zero))
        last = row.note.split()[-1] if row.note else row.node
        expected = oracle.sqnr(
            [trace.values[last] for trace in reference],
            [(run[integers.name].double() - zero) * scale for run in runs],
        )
        assert row.sqnr_db == pytest.approx(expected, abs=0.001), row.node
        assert row.candidate_node == simulated.candidate_node[last]
        assert row.local_sqnr_db > 0


def test_a_profile_puts_its_time_on_layers(pretrained, program):
    trace = ow.profile(program, pretrained.samples, runs=3, warmup=1, threads=1)
    kernels = trace.table().query("name != '(no kernel)'")
    assert kernels.total_ms[kernels.module.notna()].sum() >= 0.95 * kernels.total_ms.sum()
    heavy = kernels[kernels.name.str.match("Convolution|Fully Connected")]
    expected = [module_of(n) for n in pretrained.float.graph.nodes if n.name.startswith(HEAVY)]
    assert sorted(heavy.module) == sorted(expected)


def test_a_language_model_from_quantize_is_measured_against_float(tmp_path):
    model, tokens = quantize_language_model.load(layers=2)
    want = model(tokens).double()
    with ow.Observatory(lenses=["accuracy"]).capture() as obs:
        quantize_language_model.build(model, tokens, tmp_path / "model.pte")
    program = Runtime.get().load_program(tmp_path / "model.pte")
    got = program.load_method("forward").execute((tokens,))[0].double()
    kl = (want.softmax(-1) * (want.log_softmax(-1) - got.log_softmax(-1))).sum(-1).mean()
    measured = obs["final program"].data["accuracy"]
    assert obs["final program"].reference is obs["float"]
    assert measured["sqnr_db"] == pytest.approx(oracle.sqnr([want], [got]), abs=0.01)
    assert measured["kl_divergence"] == pytest.approx(kl.item(), rel=0.001)
