import pytest

from observatory_widgets import CompareView, GraphView
from tests.cases.records import conv_stages, exported
from tests.views.small import forked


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
