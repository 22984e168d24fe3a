"""With `fold=False` every node has a box, next to the op that it serves."""

import gc

import pytest

from observatory_widgets._graph.layout.diagram import draw
from observatory_widgets._graph.layout.folding import NodeResult
from observatory_widgets._graph.limits import MOST_NODES, check_size
from observatory_widgets._graph.model import Graph
from tests.cases import records, structures
from tests.graph.test_layout import assert_faithful, op

SUBGRAPHS = ["nested_cond", "while_loop_halving", "autocast_region", "multi_output_ops"]


def assert_complete(graph):
    assert_faithful(graph, fold=False)
    shown = {box.node for box in draw(graph, fold=False).root.walk()}
    assert shown - {None} == {node.id for node in graph}


@pytest.mark.parametrize("name", SUBGRAPHS)
def test_subgraph_arguments_and_items_have_boxes(name):
    assert_complete(records.exported(name).graph)


def test_quantized_and_lowered_programs_show_every_node():
    for record in records.conv_stages()[0]:
        assert_complete(record.graph)


def test_a_weight_is_just_above_its_reader():
    graph = structures.load("resnet50_int8")
    diagram = draw(graph, fold=False)
    level = {
        group.children[vertex].node: (group, rank)
        for group, inside in diagram.arrangements.items()
        for rank, row in enumerate(inside.ranks)
        for vertex in row
        if vertex < len(group.children)
    }
    weights = [node.id for node in graph if node.kind == "weight" and graph.users[node.id]]
    assert len(weights) > 100
    for weight in weights:
        group, rank = level[weight]
        assert level[graph.users[weight][0]] == (group, rank + 1)


def test_a_tied_weight_is_a_label_at_its_later_readers():
    assert (
        NodeResult("p_lm_head_weight")
        in draw(structures.load("t5"), fold=False).stubs["linear_192"]
    )


def test_assertions_do_not_turn_the_residual_stream_into_a_label():
    graph = structures.load("llama80_decomp")
    labelled = {t.node for tensors in draw(graph, fold=False).stubs.values() for t in tensors}
    assert labelled
    assert not any("layers" in graph[node].module for node in labelled)


def test_too_large_a_graph_is_refused_with_its_size_and_the_limit():
    check_size(MOST_NODES)
    with pytest.raises(ValueError, match=f"{MOST_NODES + 1:,} nodes.*{MOST_NODES:,}.*submodule"):
        draw(Graph((op("a"),) * (MOST_NODES + 1)))


def test_drawing_leaves_the_collector_as_it_was():
    with pytest.raises(KeyError):
        draw(Graph((op("a", "missing"), op("w", kind="weight"))))
    assert gc.isenabled()
    gc.disable()
    try:
        draw(Graph((op("a"),)))
        assert not gc.isenabled()
    finally:
        gc.enable()
