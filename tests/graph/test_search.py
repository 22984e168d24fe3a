from dataclasses import replace

import pytest

from observatory_widgets import CompareView, GraphView
from observatory_widgets._graph.model import Graph, Scope
from tests.cases.records import conv_stages, exported
from tests.views.small import forked, node


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("", []),
        ("TANH", ["b"]),
        ("left", ["a", "b"]),
        ("module:left -op:relu", ["b"]),
        ("name:a kind:op", ["a"]),
        ("id:a kind:op", ["a"]),
        ("shape:1x4", ["split", "last", "c"]),
        ("shape:[1, 4] kind:op", ["split", "c"]),
        ("shape:2", []),
        ('target:"aten.cat"', ["join"]),
        ("dtype:float op:", ["x", "split", "first", "last", "a", "b", "c", "join"]),
        ("dtype:32", []),
        ("aten::relu", []),
    ],
)
def test_words_and_fields(text, ids):
    view = GraphView(forked())
    hits = view.search(text)
    assert (list(hits.id), list(hits.columns)) == (ids, list(view.nodes.columns))


def test_a_misspelt_field_is_an_error():
    with pytest.raises(ValueError, match="no field 'dtpye'"):
        GraphView(forked()).search("dtpye:int8")


def test_a_query_must_be_text():
    with pytest.raises(TypeError, match="takes text"):
        GraphView(forked()).search(None)


def test_a_dtype_finds_quantized_ops_inside_a_delegate_too():
    hits = CompareView(conv_stages()[0]).search("op:conv dtype:int8")
    assert list(hits.stage) == ["int8", "int8", "lowered", "lowered"]
    assert list(hits.module) == ["conv", "mix"] * 2


def test_it_reaches_folded_nodes_and_branches():
    assert set(GraphView(conv_stages()[0][1]).search("op:dequantize").kind) == {"dequantize"}
    assert list(GraphView(exported("nested_cond")).search("op:tanh").owner) == ["cond"]


def test_a_class_finds_the_ops_in_its_modules_after_the_closer_matches():
    def inside(name, op, *inputs, kind):
        return replace(node(name, op, *inputs), scopes=(Scope(name, kind),))

    view = GraphView(Graph((inside("a", "relu", kind="ConvBlock"), node("b", "conv", "a"))))
    assert list(view.search("convblock").id) == list(view.search("class:Conv").id) == ["a"]
    assert list(view.search("conv").id) == ["b", "a"]


@pytest.mark.parametrize("stage", [0, 1], ids=["float", "int8"])
def test_a_layer_comes_before_its_weights(stage):
    hits = GraphView(conv_stages()[0][stage]).search("mix")
    assert (hits.op[0], hits.kind.iloc[-1] != "op") == ("conv2d", True)
