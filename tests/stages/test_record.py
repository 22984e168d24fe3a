import dataclasses
import json

import pytest
import torch
from executorch.exir import to_edge
from torch import nn
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e

import observatory_widgets as ow
from observatory_widgets._records.arguments import as_records
from tests.cases import models
from tests.cases.pipeline import Net, Pipeline
from tests.cases.records import exported


def ops(record, **wanted):
    found = (node for node in record.graph if node.kind == "op")
    return [n for n in found if all(getattr(n, key) == value for key, value in wanted.items())]


def test_nested_cond_has_four_branches_with_their_modules():
    record = exported("nested_cond")
    assert len({(node.owner, node.branch) for node in record.graph if node.owner}) == 4
    assert {node.id: node.module for node in ops(record, op="linear")} == {
        "true_graph_0/true_graph_0/linear": "up",
        "false_graph_0/linear": "down",
    }


def test_while_loop_has_its_test_and_body():
    branches = {node.op: node.branch for node in ops(exported("while_loop_halving"))}
    assert (branches["gt"], branches["div"]) == ("test", "body")


def test_autocast_region_is_bfloat16_between_float32():
    linears = ops(exported("autocast_region"), op="linear")
    assert [(n.module, n.outputs[0].dtype, bool(n.owner)) for n in linears] == [
        ("first", "float32", False),
        ("inner", "bfloat16", True),
        ("last", "float32", False),
    ]


def test_map_and_no_grad_are_opened():
    def forward(self, x):
        with torch.no_grad():
            x = self.fc(x)
        return torch._higher_order_ops.map(lambda row: row.sin(), x)

    ep = torch.export.export(Net(forward, fc=nn.Linear(4, 4)), (torch.randn(3, 4),))
    record = ow.Record("float", ep)
    owners = [record.graph[ops(record, op=op)[0].owner].op for op in ("linear", "sin")]
    assert owners == ["wrap_with_set_grad_enabled", "map_impl"]
    assert ow.layer_table(ep, ep.module()).set_index("op").sqnr_db["sin"] == 100


def test_symbolic_shapes_use_the_names_that_the_user_gave():
    (reshape,) = ops(exported("dynamic_batch"), op="reshape")
    assert reshape.outputs[0].shape == ("batch*length", 4)


def test_awkward_inputs_have_four_tensors_and_an_unused_one():
    graph = exported("awkward_inputs").graph
    tensors = [
        n.id for n in graph if n.kind == "input" and n.outputs and n.outputs[0].shape is not None
    ]
    assert tensors == ["items_0_v", "items_1_v", "gain", "spare"]
    assert graph.users["spare"] == []


def test_tied_weights_count_once():
    graph = exported("tied_weights").graph
    assert graph.parameters == 256
    (tied,) = (node.tied_to for node in graph if node.tied_to)
    assert graph.users[tied] == ["embedding", "linear"]


def test_custom_op_keeps_its_namespace():
    (node,) = ops(exported("custom_op"), op="split_sign")
    assert (node.target, len(node.outputs)) == ("ow_cases.split_sign.default", 2)


def test_subclass_weight_is_int4_in_groups():
    (value,) = exported("int4_subclass_weights").graph["p_0_weight"].outputs
    assert (value.dtype, value.quantization.group_size) == ("int4", 32)


@pytest.mark.parametrize("name", ["nonfinite_arguments", "odd_dtypes", "dynamic_batch"])
def test_a_graph_is_strict_json(name):
    nodes = [dataclasses.asdict(node) for node in exported(name).graph]
    assert len(json.loads(json.dumps(nodes, allow_nan=False))) == len(nodes)


@pytest.mark.parametrize("strict", [False, True])
def test_modules_and_source_lines_are_the_users(strict):
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.blocks = nn.ModuleList([nn.Sequential(nn.Linear(2, 2)) for _ in range(3)])
            self.heads = nn.ModuleDict({"left": nn.Linear(2, 2)})

        def forward(self, x):
            for block in self.blocks[1:]:
                x = block(x)
            return self.heads["left"](self.heads["left"](x))

    ep = torch.export.export(Model(), (torch.ones(2),), strict=strict)
    found = ops(ow.Record("float", ep))
    assert [(node.module, node.scopes[-1].call) for node in found] == [
        ("blocks.1.0", 0),
        ("blocks.2.0", 0),
        ("heads.left", 0),
        ("heads.left", 1),
    ]
    assert (found[0].source.file, found[0].source.code) == (__file__, "x = block(x)")


def test_converted_nodes_have_shapes_scales_and_modules():
    converted = Pipeline(*models.conv_bn_folded()).converted
    graph = ow.Record("int8", converted).graph
    last = [n for n in converted.graph.nodes if n.name.startswith("quantize_per_tensor")][-1]
    (value,) = graph[last.name].outputs
    assert (value.shape, value.dtype, graph[last.name].module) == ((1, 8, 8, 8), "int8", "mix")
    assert (value.quantization.scale[0], value.quantization.zero_point[0]) == last.args[1:3]


def test_a_prepared_record_outlives_conversion():
    stages = Pipeline(*models.inplace_after_linear())
    prepared = stages.prepare()
    record = ow.Record("prepared", prepared)
    prepared(*stages.args)
    convert_pt2e(prepared)
    assert {node.kind for node in record.graph} >= {"observer"}
    assert ow.accuracy_table([stages.float, record]).sqnr_db["prepared"] == 100


def test_unnamed_stages_are_named_for_what_they_are():
    stages = Pipeline(*models.conv_bn_folded())
    program = to_edge(stages.float).to_executorch()
    artifacts = [stages.float, stages.prepare(), stages.quantized, stages.edge, stages.lowered]
    names = [record.name for record in as_records([*artifacts, program, stages.float])]
    assert names == ["float", "prepared", "quantized", "edge", "lowered", "runtime", "float #2"]


def test_method_picks_among_several():
    x = (torch.ones(2),)
    methods = {"up": Net(lambda _, x: x.exp()), "down": Net(lambda _, x: x.neg())}
    programs = {name: torch.export.export(net, x) for name, net in methods.items()}
    manager = to_edge(programs)
    assert [node.op for node in ops(ow.Record("edge", manager, method="down"))] == ["neg"]
    with pytest.raises(ValueError, match=r"several methods.*\['down', 'up'\]"):
        ow.Record("edge", manager)
    with pytest.raises(ValueError, match="no method 'sideways'"):
        ow.Record("edge", manager, method="sideways")
    running = ow.Record("pte", manager.to_executorch(), method="down")
    assert ow.accuracy_table([programs["down"], running]).sqnr_db["pte"] == 100


def test_other_objects_are_refused_with_the_fix():
    with pytest.raises(TypeError, match=r"torch\.export\.export\(model"):
        ow.Record("float", nn.Linear(2, 2))
    with pytest.raises(TypeError, match=r"ExportedProgram.*EdgeProgramManager.*not int"):
        ow.Record("float", 3)
    with pytest.raises(TypeError, match="list of stages"):
        ow.accuracy_table(exported("custom_op"))


def test_a_record_whose_weights_changed_refuses_to_run():
    stages = Pipeline(*models.inplace_after_linear())
    record = ow.Record("before", stages.float)
    with torch.no_grad():
        stages.module.fc.weight.mul_(2)
    with pytest.raises(ValueError, match=r"'before' were changed in place.*fc\.weight"):
        ow.accuracy_table([record, stages.export()])


def test_writing_the_same_values_to_a_weight_is_no_change():
    model = torch.nn.Linear(300, 300)
    before = ow.Record("before", torch.export.export(model, (torch.ones(1, 300),)))
    with torch.no_grad():
        model.weight[model.weight > 9] = 0  # As Qualcomm's quantizer does to every weight.
        assert ow.accuracy_table([before, before]).sqnr_db.iloc[-1] == 100
        model.weight[0, 1] += 1
    with pytest.raises(ValueError, match="changed in place"):
        ow.accuracy_table([before, before])
