import copy

import pytest
import torch
from torch import nn
from torchao.quantization import IntxWeightOnlyConfig, quantize_

import observatory_widgets as ow
from tests.cases import models
from tests.cases.pipeline import Net, Pipeline, edge, export_function

X = torch.ones(2, 4)


def diff(before, after):
    table = ow.diff_table(*(export_function(f, X) for f in (before, after))).fillna("")
    return list(table[["change", "before", "after", "detail"]].itertuples(index=False, name=None))


@pytest.mark.parametrize("case", models.HARD_TO_DRAW + models.HEALTHY, ids=lambda c: c.__name__)
def test_two_exports_of_one_model_do_not_differ(case):
    stages = Pipeline(*(case(12) if case is models.deep_shared_mask else case()))
    table = ow.diff_table(stages.float, stages.export())
    assert list(table) == ["change", "before", "after", "module", "op", "detail"]
    assert table.empty


def test_an_op_is_added_or_removed_and_its_neighbours_stay():
    def short(x):
        return x.sin().cos().exp()

    def long(x):
        return x.sin().tanh().cos().exp()

    assert diff(short, long) == [("added", "", "tanh", "")]
    assert diff(long, short) == [("removed", "tanh", "", "")]


def test_arguments_shapes_and_edges_that_change_are_named():
    found = diff(lambda x: x.sin().sum(0).exp(), lambda x: x.sin().sum(1).exp())
    assert found[0] == (
        "changed",
        "sum_1",
        "sum_1",
        "dim [0] → [1]; result float32[4] → float32[2]",
    )
    (found,) = diff(lambda x: torch.sub(x.sin(), x.cos()), lambda x: torch.sub(x.cos(), x.sin()))
    assert found[3] == "reads cos in place of sin; reads sin in place of cos"


def test_new_weights_are_a_change():
    net = Net(lambda self, x: self.b(self.a(x)), a=nn.Linear(4, 4), b=nn.Linear(4, 4))
    other = copy.deepcopy(net)
    other.b.weight.data.add_(1)
    table = ow.diff_table(*(torch.export.export(model, (X,)) for model in (net, other)))
    assert table[["module", "detail"]].values.tolist() == [["b", "weight has other values"]]


def test_quantizing_and_lowering():
    stages = Pipeline(*models.conv_bn_folded())
    table = ow.diff_table(stages.float, stages.quantized).set_index("before")
    assert set(table.change) == {"changed", "fused"}
    assert tuple(table.loc["batch_norm", ["change", "after"]]) == ("fused", "conv2d")
    assert table.detail["conv2d_1"] == (
        "output unquantized → int8 per tensor; weight unquantized → int8 per channel (axis 0)"
    )
    assert ow.diff_table(stages.converted, stages.quantized).empty

    table = ow.diff_table(stages.quantized, stages.lowered).set_index("before")
    assert table.detail["conv2d_1"] == "op conv2d → convolution; runs on XnnpackBackend"
    assert list(table.index) == ["conv2d", "relu", "conv2d_1"]


def test_a_decomposed_op_is_one_row():
    ep = torch.export.export(nn.Sequential(nn.Linear(4, 4), nn.ReLU()), (X,))
    (row,) = ow.diff_table(ep, edge(ep)).itertuples()
    assert (row.after, row.detail) == ("aten_addmm_default", "op linear → permute_copy + addmm")


def test_unrelated_models_are_said_to_be():
    table = ow.diff_table(*(export_function(f, X) for f in (torch.sin, lambda x: x.sum().exp())))
    assert set(table.change) == {"added", "removed"}
    assert "unrelated" in repr(table)


def modules(before, after, stage=lambda ep: ep, x=X):
    first, second = (torch.export.export(model, (x,)) for model in (before, after))
    return ow.diff_table(first, stage(second))


def test_a_replaced_op_is_changed_and_not_fused():
    a, b = nn.Linear(4, 4), nn.Linear(4, 4)
    table = modules(nn.Sequential(a, nn.ReLU(), b), nn.Sequential(a, nn.GELU(), b))
    assert table[["change", "detail"]].values.tolist() == [["changed", "op relu → gelu"]]


def test_a_weight_that_changes_places_with_its_input():
    weight = torch.ones(2, 4)
    nets = (Net(f, w=weight) for f in (lambda s, x: x.sin() / s.w, lambda s, x: s.w / x.sin()))
    assert list(modules(*nets).detail) == ["its weight and its input changed places"]


def test_arguments_are_compared_across_a_change_of_name():
    conv = nn.Conv2d(2, 2, 3, padding=1)
    wide = copy.deepcopy(conv)
    wide.padding = wide.dilation = (2, 2)
    nets = nn.Sequential(conv, nn.Softmax(1)), nn.Sequential(wide, nn.Softmax(2))
    assert list(modules(*nets, edge, torch.ones(1, 2, 6, 6)).detail) == [
        "op conv2d → convolution; padding 1 → 2; dilation 1 → 2",
        "op softmax → _softmax; dim 1 → 2",
    ]


def test_a_block_taken_from_the_middle_is_the_one_that_is_removed():
    blocks = [nn.Sequential(nn.Linear(4, 4), nn.ReLU()) for _ in range(5)]
    table = modules(nn.Sequential(*blocks), nn.Sequential(blocks[0], *blocks[2:]))
    assert table[["change", "module"]].values.tolist() == [["removed", "1.0"], ["removed", "1.1"]]


def rows(table):
    return table[["change", "module", "detail"]].values.tolist()


def test_a_write_through_data_is_noticed_after_a_record_was_made():
    net = nn.Sequential(nn.Linear(4, 300), nn.ReLU())
    ep = torch.export.export(net, (X,))
    record, shown = ow.Record("before", ep), ow.GraphView(ep).record
    run = ow.Observatory(lenses=["graph"])
    run.collect("before", ep)
    net[0].weight.data[0, 1] += 1e-3
    run.collect("after", ep)
    for pair in ((record, ep), (shown, ep), (run["before"], run["after"])):
        assert rows(ow.diff_table(*pair)) == [["changed", "0", "weight has other values"]]
    assert ow.CompareView([record, ep]).colour_by == "Changes"
    with pytest.raises(ValueError, match="changed in place"):
        ow.accuracy_table([record, ep], (X,))


def test_a_view_of_one_stage_does_not_read_its_weights_in_full(monkeypatch):
    ep = torch.export.export(nn.Linear(4, 4), (X,))
    monkeypatch.setattr("observatory_widgets._stages.program.program.weight_checksum", None)
    ow.GraphView(ep)


def test_weights_without_checksums_do_not_read_as_equal():
    ep = torch.export.export(nn.Sequential(nn.Linear(4, 4), nn.ReLU()), (X,))
    data = ow.Record(None, ep).graph.to_dict()
    assert ow.diff_table(ow.Graph.from_dict(data), ep).empty
    for node in data["nodes"]:
        node.pop("checksum", None)
    table = ow.diff_table(ow.Graph.from_dict(data), ep)
    assert table[["change", "module"]].values.tolist() == [["not compared", "0"]]
    assert "The weights of 1 op are not compared" in repr(table)
    notes = ow.CompareView([ow.Graph.from_dict(data), ep])._comparisons["forward"].notes
    assert [note[:36] for note in notes] == ["The weights of 1 op are not compared"]


def test_the_arguments_of_a_decomposed_op_are_said_to_be_unknown():
    one, other = (export_function(lambda x, d=d: x.std(0, correction=d), X) for d in (0, 1))
    table = ow.diff_table(one, edge(other))
    assert list(table.change) == ["changed"]
    assert "The arguments of 1 op are not compared" in repr(table)


@pytest.mark.parametrize("part", ["qdata", "scale"])
def test_one_value_inside_a_quantized_tensor_is_a_change(part):
    net = nn.Sequential(nn.Linear(4, 16), nn.ReLU())
    quantize_(net, IntxWeightOnlyConfig(torch.int8))
    ep = torch.export.export(net, (X,))
    record = ow.Record("before", ep)
    assert ow.diff_table(record, torch.export.export(net, (X,))).empty
    values = getattr(net[0].weight, part).data.view(-1)
    middle = values.argsort()[len(values) // 2]
    values[middle] = values[middle] + (1 if part == "qdata" else 1e-7)
    assert rows(ow.diff_table(record, ep)) == [["changed", "0", "weight has other values"]]


@pytest.mark.parametrize(
    ("before", "after", "detail"),
    [
        (lambda x: x.split(2, 1)[0].sin(), lambda x: x.split(2, 1)[1].sin(), "reads getitem_1"),
        (lambda x: (x.sin(), 1), lambda x: (x.sin(), 2), "value 1 1 → 2"),
        (lambda x: x.sin().half().cos().exp(), lambda x: x.sin().double().cos().exp(), "dtype"),
    ],
)
def test_results_and_dtypes_are_reported_where_they_change(before, after, detail):
    (found,) = diff(before, after)
    assert detail in found[3]


def test_a_graph_module_that_takes_its_weights_as_inputs_is_not_compared_in_them():
    ep = torch.export.export(nn.Sequential(nn.Linear(4, 4), nn.ReLU()), (X,))
    table = ow.diff_table(ep, ep.graph_module)
    assert list(table.op[table.change != "added"]) == ["linear"]
    assert set(table.change) == {"added", "not compared"}


def test_results_that_swap_their_names_are_reported():
    def named(x):
        return {"a": x.sin(), "b": x.cos()}

    swapped = diff(named, lambda x: {"b": x.sin(), "a": x.cos()})
    assert swapped == [("changed", "output", "output", "result names a, b → b, a")]
    assert diff(named, named) == []


def test_a_reader_that_changes_places_with_a_write_through_a_view_is_not_compared():
    def write_first(x):
        z = x + 1
        z[0].mul_(2)
        return z.sum(), x.cos()

    def read_first(x):
        z = x + 1
        total = z.sum()
        z[0].mul_(2)
        return total, x.cos()

    def other_memory_first(x):
        z, cosine = x + 1, x.cos()
        z[0].mul_(2)
        return z.sum(), cosine

    for stages in ((write_first, read_first), (read_first, write_first)):
        ((change, before, after, detail),) = diff(*stages)
        assert (change, before, after) == ("not compared", "sum_1", "sum_1")
        assert "in-place write" in detail
    assert diff(write_first, other_memory_first) == []
