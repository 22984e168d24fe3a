import pytest
import torch
from executorch.exir import ExecutorchBackendConfig
from torch.utils.flop_counter import FlopCounterMode

import observatory_widgets as ow
from observatory_widgets._graph.costs import multiplies
from observatory_widgets._records.record import stage_of
from observatory_widgets._stages.pte.graph import method_graph
from tests.cases.pipeline import export_function
from tests.stages import programs
from tests.stages.programs import finish, write


def ops(graph, **wanted):
    found = (n for n in graph if n.kind == "op" and not n.backend)
    return [n for n in found if all(getattr(n, key) == value for key, value in wanted.items())]


def graph_of(program, **options):
    return ow.Record(None, write("scratch.pte", finish(program, **options).buffer)).graph


@pytest.mark.parametrize(
    ("exported", "file"),
    [
        (programs.convnet, programs.convnet_file),
        (programs.mlp, lambda: programs.mlp_file(int8=True)),
        (programs.mlp, lambda: programs.mlp_file(delegate=False)),
    ],
)
def test_multiplies_equal_torchs_count(exported, file):
    program = exported()  # Outside the counter, which would count the tracing too.
    with FlopCounterMode(display=False) as counter:
        program.module()(*program.example_inputs[0])
    graph = ow.Record(None, file()).graph
    assert 2 * sum(multiplies(graph).values()) == counter.get_total_flops()
    assert ow.Graph.from_dict(graph.to_dict()).nodes == graph.nodes


def test_a_delegate_opens_to_its_fused_ops():
    record = ow.Record(None, programs.convnet_file())
    graph = record.graph
    assert record.name == "runtime"
    assert [(n.backend, n.inline) for n in graph if n.backend] == [("XnnpackBackend", True)] * 2
    stem = ops(graph, op="conv2d")[0]
    assert dict(stem.arguments)["activation"] == "relu"
    assert stem.outputs[0].shape == (1, 7, 6, 8)
    assert "inserted" in dict(graph[stem.inputs[0]].arguments)
    weights = {n.outputs[0].shape for n in graph if n.kind == "weight"}
    assert weights >= {tuple(w.shape) for w in programs.convnet().state_dict.values() if w.dim()}
    assert [n.op for n in ops(graph, owner=None)] == ["sort", "mean"]


def test_scales_are_exact():
    exported, read = (
        ow.Record(None, stage).graph
        for stage in (programs.quantized_mlp(), programs.mlp_file(int8=True))
    )

    def scales(graph):
        found = (v.quantization for n in graph for v in n.outputs if v.dtype == "int8")
        return sorted({q.scale for q in found if q})

    assert len(scales(read)) == 5
    for ours, theirs in zip(scales(read), scales(exported), strict=True):
        assert ours == pytest.approx(theirs, rel=1e-6)


def test_kernels_have_named_arguments_and_no_out_arguments():
    graph = ow.Record(None, programs.mlp_file(delegate=False)).graph
    assert [n.op for n in ops(graph) if n.op != "permute_copy"] == [
        *("view", "addmm", "view", "relu", "view", "addmm", "view_copy")
    ]
    addmm = ops(graph, op="addmm")[0]
    assert list(dict(addmm.arguments)) == ["self", "mat1", "mat2", "beta", "alpha"]
    assert [graph[name].op for name in addmm.inputs] == ["constant", "view", "permute_copy"]
    assert graph[addmm.inputs[1]].inputs == ("input",)
    assert graph.parameters == 16 * 32 + 32 + 32 * 8 + 8


def test_every_method_is_shown_from_one_read(monkeypatch):
    path, reads = programs.methods_file(), []
    read_bytes = type(path).read_bytes
    monkeypatch.setattr(type(path), "read_bytes", lambda p: reads.append(p) or read_bytes(p))
    view = ow.GraphView(path)
    assert (sorted(view.methods), view.method) == (["decode", "encode", "width"], "decode")
    assert reads.count(path) == 1
    (buffer,) = (n for n in view.record.graph if n.op == "buffer")
    assert dict(buffer.arguments) == {"initial value": "not stored"}
    assert buffer.id in ops(view.record.graph, op="add")[0].inputs
    view.method = "width"
    assert ops(view.record.graph)[0].arguments == (("value", "3"),)


def test_each_instruction_and_tensor_leads_to_a_node():
    compiled = stage_of(ow.Record(None, programs.methods_file(), method="encode")).compiled
    found = method_graph(compiled)
    assert found is method_graph(compiled)
    assert list(found.instructions) == ["relu", "neg"]
    assert [found.values[i] for i in (*compiled.plan.inputs, *compiled.plan.outputs)] == [
        *("input", "neg")
    ]


def test_bounded_shapes_give_no_exact_multiplies():
    batch = {"input": {0: torch.export.Dim("batch", max=9)}}
    exported = torch.export.export(torch.nn.Linear(4, 5), (torch.ones(3, 4),), dynamic_shapes=batch)
    graph = graph_of(exported, delegate=True)
    (linear,) = ops(graph, op="linear")
    assert linear.outputs[0].shape == ("≤9", "≤5")
    assert multiplies(graph) == {linear.id: None}


def test_jumps_become_branches_and_loops():
    def function(x):
        def inner(y):
            return torch.cond(y.max() > 2, torch.sin, torch.cos, (y,))

        rows = torch._higher_order_ops.map(torch.exp, x)
        return torch.cond(x.sum() > 0, inner, torch.neg, (rows,))

    path = write("flow.pte", finish(export_function(function, torch.ones(2, 3))).buffer)
    view = ow.GraphView(path)
    graph = view.record.graph
    places = {n.op: (n.owner, n.branch) for n in ops(graph)}
    assert places["exp"] == ("loop", None)
    assert places["neg"] == ("cond", "false")
    assert (places["sin"], places["cos"]) == tuple(("cond.true/cond", b) for b in ("true", "false"))
    assert graph[graph.nodes[-1].inputs[0]].inputs == ("cond",)
    assert not [n for n in graph if n.op in ("buffer", "jump_false")]
    assert ow.Graph.from_dict(graph.to_dict()).digest == graph.digest
    assert ow.diff_table(path, path).empty


def test_external_constants_keep_their_names():
    graph = graph_of(programs.mlp(), config=ExecutorchBackendConfig(external_constants=True))
    weights = {n.target: dict(n.arguments) for n in graph if n.kind == "weight"}
    assert weights["0.weight"] == weights["2.bias"] == {"data": "in a .ptd file"}


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (b"XnnpackBackend", b"UnknownBackend", "no installed plug-in decodes UnknownBackend"),
        (b"XN01", b"XN99", "could not decode its blob"),
    ],
)
def test_a_closed_delegate_says_why_and_keeps_its_edges(old, new, why):
    opened = ow.Record(None, programs.convnet_file()).graph
    path = write("closed.pte", programs.convnet_file().read_bytes().replace(old, new))
    closed = ow.GraphView(path).record.graph
    for call in (n for n in closed if n.backend):
        assert why in dict(call.arguments)["not decoded"]
        assert (call.inputs, call.outputs) == (opened[call.id].inputs, opened[call.id].outputs)
    assert list(multiplies(closed).values()) == [None, None]
    assert "unrelated" not in repr(ow.diff_table(programs.convnet(), path))
