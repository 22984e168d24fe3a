"""Finding things in an exported page."""

import pytest
from playwright.sync_api import expect

from observatory_widgets import CompareView, GraphView
from tests.browser.canvas import Canvas
from tests.cases import structures
from tests.cases.records import conv_stages, exported
from tests.views.small import forked

QUERIES = [
    "conv", "op:conv dtype:int8", "INT8", "dtype:float -kind:weight", "module:mix", "name:_1",
    "shape:8", "1x8", "shape:(8,)", "shape:[1, 8]", "1\u00d78", "shape:scalar", "shape:batch",
    'target:"aten."', "kind:dequantize per_channel", "-", "op:", '"un closed', "[", "/", "a::b",
    "id:_1", "conv -id:conv2d", "mix", "class:batchnorm", "Conv2d", "-class:conv",
]  # fmt: skip


def test_the_box_and_python_find_the_same_nodes(show):
    stages = [*conv_stages()[0], exported("nested_cond"), exported("dynamic_batch")]
    view = CompareView(stages)
    root, total = show(view), 0
    for text in QUERIES:
        root.get_by_role("searchbox").fill(text)
        found = root.evaluate("(root) => root.probe().map((pane) => pane.hits)")
        assert found == [list(pane.search(text).id) for pane in view.views], text
        total += any(found)
    assert total >= 15
    root.get_by_role("searchbox").fill("dtpye:int8")
    expect(root).to_contain_text("There is no field “dtpye”")


def test_a_hit_in_a_closed_group_is_marked_and_then_revealed(show, page):
    view = GraphView(structures.load("bert_int8"))
    root = show(view)
    canvas = Canvas(root)
    plain = canvas.pixels()
    canvas.press("/")
    page.keyboard.type("op:gelu")
    hits = list(view.search("op:gelu").id)
    expect(root.get_by_role("status")).to_have_text(f"{len(hits)} hits")
    assert "#ffd53e" in canvas.pixels() - plain
    for hit in hits[:2]:
        page.keyboard.press("Enter")
        assert canvas.box(selected=True, inSight=True)["node"] == hit
    root.get_by_role("searchbox").click()
    root.get_by_role("listbox").get_by_role("option").nth(4).click()
    assert canvas.selected() == [hits[4]]


def test_groups_open_to_a_depth_and_all_at_once(show):
    graph = structures.load("unet")
    root = show(GraphView(graph))
    canvas, counts = Canvas(root), []
    for item in ("Close all", "Open to depth 1", "Open all"):
        root.get_by_role("button", name="Groups").click()
        root.get_by_role("button", name=item).click()
        counts.append(len(canvas.boxes(open=True)))
        assert canvas.boxes(inSight=True)
    assert 0 == counts[0] < counts[1] < counts[2]
    assert len(canvas.boxes(kind="op")) == sum(node.kind == "op" for node in graph)


def test_the_minimap_and_breadcrumbs_lead_around(show):
    root = show(GraphView(structures.load("llama32")))
    canvas, minimap = Canvas(root), root.get_by_label("Minimap")
    crumbs = root.get_by_label("Breadcrumbs")
    canvas.press("e")
    minimap.click(position={"x": 28, "y": minimap.bounding_box()["height"] * 0.515})
    expect(crumbs).to_contain_text("layers.16")
    crumbs.get_by_role("button", name="layers.10 … 19").click()
    expect(root.get_by_label("Details")).to_contain_text("70 linear")
    assert abs(canvas.box(name="layers.10 … 19")["y"] - canvas.element.bounding_box()["y"]) < 40
    root.get_by_role("button", name="Show the map").click()
    expect(minimap).to_be_hidden()


def test_arrow_keys_follow_edges_and_groups_open_from_the_keyboard(show):
    canvas = Canvas(show(GraphView(forked())))
    canvas.press("c")

    def after(*keys):
        canvas.press(*keys)
        return canvas.box(current=True)["name"]

    assert [after("ArrowDown"), after("ArrowDown")] == ["x", "split"]
    branches = [after("ArrowDown"), after("ArrowRight")]
    assert sorted(branches) == ["left", "right"]
    if branches[-1] != "left":
        canvas.press("ArrowLeft")
    assert [after("Enter", "ArrowDown"), after("ArrowDown"), after("ArrowDown")] == [
        "a",
        "b",
        "cat",
    ]
    assert after("ArrowUp") in ("b", "right")
    canvas.click(name="b")
    assert (after("Backspace"), canvas.boxes(name="b")) == ("left", [])


def test_upstream_and_downstream(show):
    root = show(GraphView(forked()))
    canvas = Canvas(root)

    def faded():
        return {box["node"] for box in canvas.boxes(faded=True)}

    canvas.click(node="a")
    root.get_by_role("button", name="Upstream").click()
    assert faded() == {"b", "c", "join", "output"}
    canvas.press("d")
    assert faded() == {"x", "split", "c"}
    canvas.press("Escape")
    assert (faded(), canvas.selected()) == (set(), ["a"])


def test_zoom_to_the_neighbours(show):
    view = GraphView(structures.load("unet"))
    view.selected = ["conv2d_5"]
    root = show(view)
    canvas, graph = Canvas(root), view.record.graph
    canvas.press("e", "f")
    far = canvas.scale
    root.get_by_role("button", name="Neighbours").click()
    assert canvas.scale > 3 * far
    for name in ("conv2d_5", graph["conv2d_5"].inputs[0], *graph.users["conv2d_5"]):
        assert canvas.box(node=name)["inSight"]


@pytest.mark.parametrize(("target", "shape"), [("a", "1\u00d78"), ("c", "1\u00d74")])
def test_an_edge_shows_its_own_tensor(show, target, shape):
    root = show(GraphView(forked()))
    Canvas(root).click_edge(target=target)
    rows = root.get_by_label("Details").get_by_role("row")
    expect(rows.first).to_contain_text("Tensor")
    expect(rows.filter(has_text="Shape")).to_have_text(f"Shape{shape}")
    expect(rows.last.get_by_role("button")).to_have_attribute("title", target)


def test_edges_have_shapes_only_when_zoomed_in(show):
    canvas = Canvas(show(GraphView(forked())))
    assert canvas.probe("shapes") == []
    canvas.press("+")
    canvas.pixels()
    assert {"1\u00d712", "1\u00d78", "1\u00d74"} == set(canvas.probe("shapes"))


def test_with_nothing_folded_every_node_has_a_box(show):
    record = conv_stages()[0][1]
    root = show(CompareView([record, record], fold=False))
    Canvas(root).press("e")
    assert {box["node"] for box in Canvas(root, 1).boxes()} >= {node.id for node in record.graph}


def test_an_open_groups_title_stays_in_sight_and_still_closes_it(show, page):
    canvas = Canvas(show(GraphView(structures.load("resnet50"))))
    corner = canvas.element.bounding_box()
    while canvas.box(name="resnet")["x"] > corner["x"]:
        canvas.press("Shift+ArrowRight")
    canvas.press("Shift+ArrowRight")
    group = canvas.box(name="resnet", open=True)
    # The title steps over the edge that comes in, so its chevron is somewhere along the header.
    for x in range(4, round(group["x"] + group["width"] - corner["x"]), 8):
        page.mouse.click(corner["x"] + x, group["y"] + 12 * canvas.scale)
        if not canvas.box(name="resnet")["open"]:
            break
    assert not canvas.box(name="resnet")["open"]
