"""Folding, grouping and ordering keep the dataflow, on real structures and on random ones."""

import random
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from observatory_widgets._graph.layout.crossing_reduction import GroupShape, Net, crossings, order
from observatory_widgets._graph.layout.diagram import draw
from observatory_widgets._graph.layout.move_columns import sift
from observatory_widgets._graph.model import Graph, Node, Scope, Source
from tests.cases import structures


def op(name, *inputs, module="", kind="op"):
    parts = module.split(".") if module else []
    scopes = tuple(Scope(".".join(parts[: i + 1]), "M") for i in range(len(parts)))
    return Node(name, kind, name, name, inputs, scopes=scopes)


def random_graph(seed):
    rng = random.Random(seed)
    nodes, module = [op(f"x{i}", kind="input") for i in range(rng.randint(0, 3))], ""
    for index in range(rng.choice([0, 1, 10, 40, 150])):
        if rng.random() < 0.3:
            module = ".".join(rng.choices("abc", k=rng.randint(0, 3)))
        pool = nodes[-rng.choice([2, 6, 200]) :]
        inputs = [node.id for node in rng.sample(pool, min(len(pool), rng.randint(1, 3)))]
        kind = rng.choice(["op"] * 5 + ["weight", "quantize"])
        nodes.append(op(f"n{index}", *inputs * (kind != "weight"), module=module, kind=kind))
    return Graph((*nodes, op("output", *(node.id for node in nodes[-2:]), kind="output")))


def traced(diagram):
    """What reaches each box, found by following the drawn wires from port to port."""
    arriving = {}

    def follow(group, entering):
        plan = diagram.arrangements[group]
        level = {vertex: rank for rank, row in enumerate(plan.ranks) for vertex in row}
        carried = {vertex: [source] for vertex, source in zip(plan.ranks[0], entering, strict=True)}
        for vertex in (vertex for row in plan.ranks[1:] for vertex in row):
            wires = sorted((w for w in plan.wires if w.lower == vertex), key=lambda w: w.lower_port)
            assert all(level[w.upper] == level[vertex] - 1 for w in wires)
            found = [carried[w.upper][w.upper_port] for w in wires]
            if vertex >= len(group.children):
                carried[vertex] = found
            elif (child := group.children[vertex]).children:
                carried[vertex] = follow(child, found)
            else:
                arriving[child.node] = found
                carried[vertex] = [child.node] * len(plan.exits[vertex])
        return [carried[vertex][0] for vertex in plan.ranks[-1]]

    follow(diagram.root, [])
    return arriving


def assert_faithful(graph, fold=True):
    diagram = draw(graph, fold=fold)
    assert sorted(diagram.root.leaves()) == sorted(diagram.folding.reads)
    for node, sources in traced(diagram).items():
        labels = [tensor.node for tensor in diagram.stubs.get(node, ())]
        assert sorted(sources + labels) == sorted(t.node for t in diagram.folding.reads[node])


@pytest.mark.parametrize("fold", [True, False])
@pytest.mark.parametrize("name", structures.NAMES)
def test_wires_and_stubs_show_every_edge_of_a_real_model(name, fold):
    assert_faithful(structures.load(name), fold)


@pytest.mark.parametrize("fold", [True, False])
def test_wires_and_stubs_show_every_edge_of_random_graphs(fold):
    for seed in range(60):
        assert_faithful(random_graph(seed), fold)


def test_weights_and_quantize_pairs_fold_into_their_op():
    folding = draw(structures.load("resnet50_int8")).folding
    graph = structures.load("resnet50_int8")
    assert {graph[node].kind for node in folding.reads} == {"input", "op", "output"}
    decoders = [node for node in graph if node.op == "dequantize_per_channel"]
    assert len(decoders) == 54
    for node in decoders:
        (user,) = graph.users[node.id]
        assert {folding.host[name] for name in (node.id, *node.inputs)} == {user}


def test_equal_blocks_are_ordered_once():
    arrangements = draw(structures.load("llama80_decomp")).arrangements
    assert len(arrangements) > 500
    assert len(set(arrangements.values())) < 40


def test_a_mask_becomes_a_stub_but_skip_connections_stay():
    assert draw(structures.load("llama32")).stubs
    assert not draw(structures.load("densenet")).stubs
    assert not draw(structures.load("unet")).stubs


def test_a_graph_with_no_modules_is_cut_into_short_ranges():
    graph = structures.without_modules(structures.load("llama32"))
    assert max(len(box.children) for box in draw(graph).root.walk()) < 100
    assert_faithful(graph)


def test_a_scattered_module_is_one_group():
    nodes = [
        op("x", kind="input"),
        op("hoisted", "x", module="second"),
        op("a", "x", module="first"),
        op("b", "a", module="first"),
        op("c", "b", "hoisted", module="second"),
    ]
    names = [box.name for box in draw(Graph(tuple(nodes))).root.children]
    assert names == ["x", "first", "second"]


def test_ordering_removes_a_crossing_and_keeps_the_ports_in_place():
    plan = order(GroupShape(children=2, entries=2, exits=0, nets=(Net(2, (1,)), Net(3, (0,)))))
    assert plan.ranks == [[2, 3], [1, 0], []]
    assert crossings(*plan) == 0


def test_sifting_frees_long_edges_and_keeps_the_ports_in_place():
    # Two chains of three boxes, each under the port that the other one reads.
    links = [(6, 0, 0), (0, 1, 1), (1, 2, 2), (2, 8, 3), (7, 3, 4), (3, 4, 5), (4, 5, 6), (5, 9, 7)]
    ranks = [[6, 7], [3, 0], [4, 1], [5, 2], [8, 9]]
    assert sift(ranks, links, first_lane=10) == [[6, 7], [0, 3], [1, 4], [2, 5], [8, 9]]


@pytest.mark.parametrize(("name", "most"), [("t5", 0), ("bert_edge", 0), ("llama32", 66)])
def test_real_models_have_few_crossings(name, most):
    arrangements = draw(structures.load(name)).arrangements.values()
    assert sum(inside.crossings for inside in arrangements) <= most


def test_pooling_and_skip_joins_go_with_the_block_that_they_feed():
    blocks = draw(structures.load("unet")).root.children
    assert len(blocks) <= 13
    up = next(box for box in blocks if box.name == "up.1")
    assert [box.name for box in up.children] == ["upsample_nearest2d", "cat", "up.1"]


def test_a_residual_add_does_not_go_with_the_next_block():
    nodes = [op("add0", kind="input")]
    for i in range(8):
        nodes += [
            op(f"a{i}", f"add{i}", module=f"blocks.{i}"),
            op(f"b{i}", f"a{i}", module=f"blocks.{i}"),
            op(f"add{i + 1}", f"add{i}", f"b{i}"),
        ]
    assert all(box.kind != "range" for box in draw(Graph(tuple(nodes))).root.walk())


def test_a_mask_and_a_classifier_beside_a_backbone_are_one_box_each():
    def chain(names, first, module=lambda name: ""):
        return [op(b, a, module=module(b)) for a, b in pairwise([first, *names])]

    line = Source("model.py", 1, "mask = make_mask(x)")
    mask = [replace(node, source=line) for node in chain([f"m{i}" for i in range(6)], "x")]
    backbone = chain([f"b{i}" for i in range(40)], "m5", lambda name: "backbone")
    head = chain(["pool", "fc1", "relu", "fc2"], "b39", lambda name: name * name.startswith("fc"))
    root = draw(Graph((op("x", kind="input"), *mask, *backbone, *head))).root
    assert [box.name for box in root.children] == ["x", "mask", "backbone", "fc1 … fc2"]


def test_every_run_gives_the_same_page_without_torch(tmp_path):
    script = """
import sys
from observatory_widgets import GraphView
from tests.cases import structures
limit = sys.getrecursionlimit()
GraphView(structures.load("t5")).to_html(sys.argv[1])
assert "torch" not in sys.modules and sys.getrecursionlimit() == limit
"""
    pages = [tmp_path / "a.html", tmp_path / "b.html"]
    for page in pages:  # Each process hashes strings and objects in its own way.
        subprocess.run(
            [sys.executable, "-c", script, page], cwd=Path(__file__).parents[2], check=True
        )
    assert pages[0].read_bytes() == pages[1].read_bytes()
