import math

import ipywidgets
import numpy as np
import pandas as pd
import pytest
import torch

from observatory_widgets import CompareView, GraphView, layer_table
from observatory_widgets._graph.model import Graph, Node, Quantization, Value
from tests.cases.records import conv_stages, op_in
from tests.views.small import forked, node, sent

VALUES = {"a": 1.0, "b": math.nan, "c": 3.0}


@pytest.fixture
def view():
    return GraphView(forked())


@pytest.mark.parametrize(
    "values",
    [
        VALUES,
        {"a": torch.tensor(1.0), "b": None, "c": np.int64(3)},
        {name: {"time": value} for name, value in VALUES.items()},
        pd.Series(VALUES),
        pd.Series(VALUES, dtype="Int64"),
        pd.DataFrame({"time": VALUES}),
        pd.DataFrame({"why": [*"xyz"], "time": VALUES.values(), "node": [*VALUES]}),
        pd.DataFrame({"id": [*VALUES], "time": VALUES.values()}).set_index("id"),
        pd.DataFrame({"time": VALUES}).reset_index(),
        pd.DataFrame({"node": [*VALUES], "time": VALUES.values()}).reset_index(),
        pd.DataFrame({("time", "mean"): VALUES}),
        pd.DataFrame({"node": [*VALUES], "time": VALUES.values()}).groupby("node").agg(["max"]),
        pd.DataFrame({"run": 0, "id": [*VALUES], "t": VALUES.values()}).set_index(["run", "id"]),
    ],
)
def test_every_form_gives_the_same_layer_and_a_gap_is_not_zero(view, values):
    view.add_layer("time", values)
    scale, shown = sent(view, "time")
    assert shown == {"a": 1, "b": None, "c": 3}
    assert (scale["good"], scale["bad"], view.colour_by) == (1, 3, "time")


@pytest.mark.parametrize(
    ("values", "options", "ends"),
    [
        (VALUES, {"worst": "low"}, (3, 1)),
        (VALUES, {"limits": (0, 10)}, (0, 10)),
        ({"a": 0, "b": 2, "c": 8}, {"log": True}, (2, 8)),
        ({"a": -math.inf, "b": 2, "c": 8}, {}, (2, 8)),
        ({"a": 5}, {}, (0, 5)),
        ({"a": 0}, {}, (0, 1)),
        ({}, {}, (0, 1)),
        (pd.Series(VALUES, name="local_sqnr_db"), {}, (40, 0)),
    ],
)
def test_the_ends_of_the_scale(view, values, options, ends):
    view.add_layer("n", values, **options)
    scale, _ = sent(view, "n")
    assert (scale["good"], scale["bad"]) == ends


def test_categories_come_worst_first_or_else_commonest_first(view):
    states = {"a": "ok", "b": "bad", "c": "ok", "join": None}
    view.add_layer("state", states)
    assert sent(view, "state")[0]["categories"] == ["ok", "bad"]
    view.add_layer("state", states, categories=["bad"])
    assert sent(view, "state")[0]["categories"] == ["bad", "ok"]
    assert sent(view, "state")[1] == states
    view.add_layer("flag", {"a": False, "b": True})
    assert sent(view, "flag")[0]["categories"] == ["True", "False"]
    view.add_layer("part", {"a": 0, "b": 2.0}, kind="categorical")
    assert sent(view, "part")[1] == {"a": "0", "b": "2"}


@pytest.mark.parametrize("keys", [(1, 0), (("t", "min"), ("t", "max"))])
def test_a_column_is_named_by_the_key_that_the_frame_has_for_it(view, keys):
    view.add_layer("n", pd.DataFrame({keys[0]: {"a": 1}, keys[1]: {"a": 2}}), column=keys[1])
    assert sent(view, "n")[1] == {"a": 2}


def test_a_node_with_several_rows_takes_the_worst(view):
    view.add_layer("n", pd.Series([2, math.nan, 7, 3], index=[*"aaaa"]))
    assert sent(view, "n")[1] == {"a": 7}


@pytest.mark.parametrize(
    ("values", "options", "error", "message"),
    [
        ({"jion": 1, "zz": 2}, {}, ValueError, r"no node 'jion' \(nor 1 more.*mean 'join'"),
        (pd.DataFrame({"v": [1]}), {}, ValueError, "must be node ids, not 0"),
        (pd.DataFrame({"node": ["a"]}), {}, ValueError, "no column of values"),
        ([1, 2], {}, TypeError, "dict, Series or DataFrame"),
        (VALUES, {"column": "x"}, ValueError, r"no column 'x'. It has \['value'\]"),
        (VALUES, {"label": "x"}, ValueError, "no column 'x'"),
        (VALUES, {"tooltip": ["x"]}, ValueError, "no column 'x'"),
        (VALUES, {"colum": "x"}, TypeError, "no option 'colum'"),
        (VALUES, {"worst": "big"}, ValueError, "'high' or 'low'"),
        (VALUES, {"column": 1}, ValueError, "no column '1'"),
        (VALUES, {"label": 1}, ValueError, "no column '1'"),
        (VALUES, {"limits": 5}, ValueError, "two finite numbers"),
        (VALUES, {"limits": ("a", "b")}, ValueError, "two finite numbers"),
        (VALUES, {"unit": 5}, TypeError, "`unit` must be text"),
        ({"a": "x"}, {"categories": 5}, TypeError, "`categories` must be a list"),
        (VALUES, {"limits": (2, 1)}, ValueError, "low then high"),
        (VALUES, {"limits": (0, 1), "log": True}, ValueError, "positive"),
        ({"a": "x"}, {"kind": "numeric"}, ValueError, "not numeric: it holds 'x'"),
        ({"a": "x"}, {"log": True}, ValueError, "`log` is for numbers"),
    ],
)
def test_a_bad_layer_is_refused_and_changes_nothing(view, values, options, error, message):
    before = view.get_state()
    with pytest.raises(error, match=message):
        view.add_layer("n", values, **options)
    assert view.get_state() == before


def test_a_layer_can_be_picked_and_removed(view):
    assert view.layers == ["Op type", "Dtype", "Parameter bytes", "Multiplies"]
    with pytest.raises(ValueError, match=r"no layer 'n'.*Op type"):
        view.colour_by = "n"
    view.add_layer("n", VALUES)
    view.remove_layer("n")
    assert (view.colour_by, view._shown, "n" in view.layers) == (None, [], False)


def test_built_in_layers_see_through_quantization():
    record = conv_stages()[0][1]
    view, mix = GraphView(record), op_in(record, "mix")
    weight = record.graph[record.graph[mix].inputs[1]].outputs[0].shape
    outputs = math.prod(record.graph[mix].outputs[0].shape)
    assert sent(view, "Dtype")[1][mix] == "int8"
    assert sent(view, "Op type")[1][mix] == "conv2d"
    assert sent(view, "Multiplies")[1][mix] == outputs * math.prod(weight[1:])
    assert math.prod(weight) <= sent(view, "Parameter bytes")[1][mix] < 4 * math.prod(weight)


def test_an_op_that_is_fused_with_its_clamp_has_the_dtype_of_the_pair():
    int8 = (Value((1, 8), "int8", Quantization("int8", "per_tensor")),)
    ops = [node("sum", "add"), node("clamp", "relu_", "sum"), node("other", "add")]
    view = GraphView(Graph((*ops, Node("q", "quantize", "quantize", "q", ("clamp",), int8))))
    assert sent(view, "Dtype")[1] == {"sum": "int8", "clamp": "int8", "other": "float32"}


def test_a_layer_table_fits_either_of_its_stages_and_both_at_once():
    records, args = conv_stages()
    table = layer_table(records[0], records[1], args)
    measured = table.dropna(subset="sqnr_db")
    compare = CompareView(records)
    compare.add_layer("error", table)
    for pane, column in enumerate(["node", "candidate_node"]):
        view = GraphView(records[pane])
        view.add_layer("error", table)
        scale, shown = sent(view, "error")
        assert [shown[node] for node in measured[column]] == list(measured.sqnr_db)
        assert (scale, shown) == sent(compare, "error", pane)
    assert sent(compare, "error", 2)[1] == {}


def test_panes_share_one_scale_even_when_shown_alone():
    compare = CompareView({"p": forked(), "q": forked()})
    ipywidgets.HBox([compare.views[0]])
    compare.views[0].add_layer("n", {"a": 1, "b": 2})
    compare.views[1].add_layer("n", {"a": 9})
    for view in (compare, compare.views[0]):
        scale, shown = sent(view, "n")
        assert (scale["good"], scale["bad"], shown) == (1, 9, {"a": 1, "b": 2})
    with pytest.raises(ValueError, match="share a scale"):
        compare.views[1].add_layer("n", {"a": "text"})


def test_a_comparison_takes_values_by_stage_or_carries_them_to_counterparts():
    compare = CompareView({"p": forked(), "q": forked("2")})
    compare.add_layer("n", {"b2": 4})
    assert [sent(compare, "n", pane)[1] for pane in (0, 1)] == [{"b": 4}, {"b2": 4}]
    compare.add_layer("n", {"p": {"a": "x"}})
    assert [sent(compare, "n", pane)[1] for pane in (0, 1)] == [{"a": "x"}, {}]
    with pytest.raises(ValueError, match="no stage 'r'"):
        compare.add_layer("n", {"p": {"a": 1}, "r": {"a": 1}})
