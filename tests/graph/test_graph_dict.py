import json
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import observatory_widgets as ow
from tests.cases import models
from tests.cases.records import conv_stages, exported


def through_json(graph):
    return ow.Graph.from_dict(
        json.loads(json.dumps(graph.to_dict(absolute_paths=True), allow_nan=False))
    )


@pytest.mark.parametrize("name", [case.__name__ for case in models.HARD_TO_DRAW[:-1]])
def test_a_program_comes_back_whole_from_strict_json(name):
    graph = exported(name).graph
    assert through_json(graph).nodes == graph.nodes


def test_quantized_and_lowered_programs_come_back_whole():
    for record in conv_stages()[0]:
        assert through_json(record.graph).nodes == record.graph.nodes


def test_an_infinite_scale_stays_strict_json():
    found = {"dtype": "int8", "granularity": "per_tensor", "scale": [1, math.inf]}
    graph = ow.Graph.from_dict({"nodes": [{"id": "w", "outputs": [{"quantization": found}]}]})
    assert through_json(graph).nodes == graph.nodes


def test_a_few_fields_in_any_order_are_enough():
    nodes = [
        {"id": "y", "op": "relu", "inputs": ["h"], "module": "blocks.0.act"},
        {"id": "h", "inputs": ["x"], "module": "blocks.0.fc", "outputs": [{"shape": ["n", 4]}]},
        {"id": "x", "kind": "input"},
    ]
    table = ow.GraphView(ow.Graph.from_dict({"nodes": nodes})).nodes
    assert table[["id", "op", "module"]].values.tolist() == [
        ["x", "input", ""],
        ["h", "h", "blocks.0.fc"],
        ["y", "relu", "blocks.0.act"],
    ]
    assert table["shape"][1] == ("n", 4)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"nodes": [{"id": "a"}, {"id": "a"}]}, "Two nodes have the id 'a'"),
        ({"nodes": [{"id": "conv"}, {"id": "b", "inputs": ["cnov"]}]}, "Did you mean 'conv'"),
        ({"nodes": [{"id": "a", "inputs": ["b"]}, {"id": "b", "inputs": ["a"]}]}, "cycle: 'a'"),
        ({"nodes": [{"id": "a", "input": []}]}, r"nodes\[0\] must not contain {'input'}"),
        ({"nodes": [{"id": 1}]}, r"nodes\[0\].id must be string"),
        ({"nodes": [{"id": "q", "kind": "quantize"}]}, "'q' needs an input"),
        ({"nodes": [{"id": "a"}, {"id": "b", "owner": "a"}]}, "'a' needs one output node"),
        ({"nodes": [{}] * 200_001}, "at most 200,000"),
        ({"version": 2, "nodes": []}, "version 2.*Upgrade"),
        ({}, "must contain .*nodes"),
    ],
)
def test_bad_data_is_refused_with_the_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        ow.Graph.from_dict(data)


@st.composite
def near_graphs(draw):
    """Data that follows the schema, and often but not always makes sense."""
    kinds = ["op"] * 4 + [
        "input",
        "output",
        "weight",
        "item",
        "quantize",
        "dequantize",
        "auxiliary",
    ]
    nodes = []
    for number in range(draw(st.integers(1, 7))):
        node = {"id": f"n{number}", "kind": draw(st.sampled_from(kinds)), "index": number % 2}
        earlier = [other["id"] for other in nodes if other["kind"] != "output"]
        if earlier and node["kind"] != "input":
            node["inputs"] = draw(st.lists(st.sampled_from(earlier), max_size=3))
        node["module"] = draw(st.sampled_from(["", "a", "a.0", "a.1.b", "c"]))
        nodes.append(node)
        if node["kind"] == "op" and draw(st.booleans()):
            branches = draw(st.sampled_from([[None], ["body"], ["true", "false"]]))
            node["inline"] = branches == [None] and draw(st.booleans())
            for branch in branches:
                place = {"owner": node["id"]} | ({"branch": branch} if branch else {})
                inner = f"{node['id']}/{branch}"
                reads = earlier[-1:] if draw(st.booleans()) else []
                nodes.append({"id": inner, "inputs": reads, "kind": "op", **place})
                nodes.append({"id": f"{inner}/out", "kind": "output", "inputs": [inner], **place})
    return {"nodes": draw(st.permutations(nodes))}


@settings(max_examples=300)
@given(near_graphs(), st.booleans())
def test_any_data_is_refused_or_can_be_drawn_and_compared(data, fold):
    try:
        graph = ow.Graph.from_dict(data)
    except ValueError:
        return
    assert through_json(graph).nodes == graph.nodes
    view = ow.CompareView([graph, graph], fold=fold)
    assert set(view.views[0].nodes.id) == {node["id"] for node in data["nodes"]}
    view.close()
