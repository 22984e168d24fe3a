"""What boxes say of a layer: alike on the canvas and in pictures, and never misleading."""

import math
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from observatory_widgets import Graph, GraphView, delegation_table
from observatory_widgets._graph.model import Node, Value
from observatory_widgets._views.still.graph.drawing import box_label
from tests.browser.canvas import Canvas
from tests.cases.records import conv_stages
from tests.views.small import forked, node


def pictured(view, tmp_path, depth):
    root = ElementTree.parse(view.to_svg(tmp_path / "view.svg", depth=depth)).getroot()
    return [element.text for element in root if element.tag.endswith("text")]


@pytest.mark.parametrize(
    ("values", "unit", "badges", "ends"),
    [
        ([0.9996, 0.99991, 0.99999], "", "0.9996 0.99991 0.99999", ("0.9996", "0.99999")),
        ([0.2, 0.99996, 1.125], "", "0.2 0.99996 1.13", ("0.2", "1.13")),
        ([1001, 1002.5, 1004], "", "1,001 1,002.5 1,004", ("1,001", "1,004")),
        ([1500, 12345, 2.5e6], "ms", "1,500 12,345 2.5e6", ("1,500 ms", "2.5e6 ms")),
        ([0, 999.6, 116e6], "B", "0 1k 116M", ("0 B", "116 MB")),
        ([1e-7, 0.00123, math.inf, 2e18], "", "1e-7 0.00123 ∞ 2e18", ("1e-7", "2e18")),
    ],
)
def test_digits_suit_the_range(show, tmp_path, values, unit, badges, ends):
    names = [f"n{index}" for index in range(len(values))]
    view = GraphView(Graph.from_dict({"nodes": [{"id": name} for name in names]}))
    view.add_layer("T", dict(zip(names, values, strict=True)), unit=unit)
    root = show(view)
    assert [Canvas(root).box(node=name)["badge"] for name in names] == badges.split()
    for end in ends:
        expect(root.get_by_label("Legend")).to_contain_text(end)
    assert {*badges.split(), *ends} <= set(pictured(view, tmp_path, math.inf))


def test_the_panel_rounds_the_value_of_a_node_and_of_a_group(show):
    view = GraphView(forked())
    view.add_layer("T", {"a": 12.3456789, "b": 900.123456789}, unit="ms")
    view.selected = ["a"]
    root = show(view)
    expect(root.get_by_label("Details")).to_contain_text("T12.3 ms")
    Canvas(root).click(name="left")
    expect(root.get_by_label("Details")).to_contain_text("900 ms at worst")


@pytest.mark.parametrize("fold", [True, False])
def test_the_header_the_groups_and_the_list_count_the_same_ops(show, page, fold):
    record = conv_stages()[0][2]
    ops = len(delegation_table(record))
    root = show(GraphView(record, fold=fold))
    expect(root.get_by_label("Breadcrumbs")).to_contain_text(f"{ops} ops, ")
    expect(root).to_contain_text(f"of {ops} ops on portable kernels")
    listed = root.locator(".ow-overview li").evaluate_all(
        "(all) => all.map((li) => li.lastChild.data)"
    )
    assert sum(map(int, listed)) == ops
    assert f", {ops} ops, " in repr(record)
    canvas = Canvas(root)
    canvas.press("c")
    box = canvas.box(kind="delegate")
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert f" {ops} ops" in canvas.element.get_attribute("title")


@pytest.mark.parametrize(
    ("values", "options", "badge"),
    [
        ({"a": 7.2, "b": 30}, {}, "max 30"),
        ({"a": 7.2, "b": 30}, {"worst": "low"}, "min 7.2"),
        ({"a": "bad", "b": "ok"}, {"categories": ["bad", "ok"]}, "1 bad"),
        ({"a": "ok", "b": "ok"}, {"categories": ["bad", "ok"]}, "2 ok"),
    ],
)
def test_a_closed_group_says_that_it_shows_a_member(show, tmp_path, values, options, badge):
    view = GraphView(forked())
    view.add_layer("T", values, **options)
    canvas = Canvas(show(view))
    canvas.press("c")
    assert canvas.box(name="left")["badge"] == badge
    assert badge in pictured(view, tmp_path, 0)


# Makes the canvas use one font, whatever fonts the machine prefers.
FORCE_FONT = """
const { get, set } = Object.getOwnPropertyDescriptor(CanvasRenderingContext2D.prototype, "font");
Object.defineProperty(CanvasRenderingContext2D.prototype, "font", {
  get,
  set(font) { set.call(this, font.replace(/px .*/, "px FAMILY")); this.letterSpacing = "SPACING"; },
});
"""


@pytest.mark.parametrize(("family", "spacing"), [("serif", "0px"), ("monospace", "3px")])
def test_a_badge_fits_in_any_font(show, page, tmp_path, family, spacing):
    # The other tests share this browser tab, so the script acts only on this test's page.
    force = FORCE_FONT.replace("FAMILY", family).replace("SPACING", spacing)
    page.add_init_script(f"if (location.href.startsWith('{tmp_path.as_uri()}/')) {{ {force} }}")
    view = GraphView(forked())
    view.add_layer("T", {"a": "overflow", "b": "ok"}, categories=["overflow", "ok"])
    canvas = Canvas(show(view))
    canvas.press("c")
    assert canvas.box(name="left")["badge"] == "1 overflow"

    svg = view.to_svg(tmp_path / "view.svg", depth=0).read_text()
    page.set_content(f"<style>text {{ font: bold 14px {family} }}</style>{svg}")
    text = page.locator("text", has_text="1 overflow")
    inner, outer = text.bounding_box(), text.locator("xpath=preceding::*[1]").bounding_box()
    assert outer["x"] <= inner["x"] <= outer["x"] + outer["width"] - inner["width"]


def test_a_category_has_its_share_of_all_the_ops_in_a_group(show):
    view = GraphView(forked())
    view.add_layer("T", {"a": "bad"}, categories=["bad"])
    root = show(view)
    Canvas(root).press("c")
    Canvas(root).click(name="left")
    expect(root.get_by_label("Details")).to_contain_text("bad: 1 (50%)")


def test_the_tooltip_of_a_group_has_its_total_cost(show, page):
    values = tuple(Value(shape, "float32") for shape in [(1, 100), (100, 100)])
    nodes = [Node("x", "input", "input", "x", (), values[:1])]
    for name, source in ("ax", "ba"):
        nodes.append(Node(f"w{name}", "weight", "weight", f"w{name}", (), values[1:]))
        nodes.append(
            node(name, "linear", source, f"w{name}", module=f"mlp.{name}", shapes=[(1, 100)])
        )
    view = GraphView(Graph((*nodes, node("c", "relu", "b", module="head"))))
    view.colour_by = "Multiplies"
    canvas = Canvas(show(view))
    canvas.press("c")
    box = canvas.box(name="mlp", open=False)
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert "Multiplies: 20k in all; max 10k, at " in canvas.element.get_attribute("title")


def test_an_unfolded_dequantize_is_not_tagged_with_the_dtype_that_it_reads(show):
    view = GraphView(conv_stages()[0][1], fold=False)
    canvas, diagram = Canvas(show(view)), view._pane.diagram
    canvas.press("e")
    live = {box["node"]: box["tag"] for box in canvas.boxes()}
    still = {box.node: box_label(diagram, box).tag for box in diagram.root.walk()}
    for kind, tag in (("dequantize", ""), ("quantize", "int8")):
        nodes = view.nodes.id[view.nodes.kind == kind]
        assert {tags[name] for name in nodes for tags in (live, still)} == {tag}


def test_an_input_has_its_colour(show, tmp_path):
    view = GraphView(forked())
    view.add_layer("T", {"x": "odd"})
    canvas = Canvas(show(view))
    colour = canvas.box(node="x")["colour"]
    assert colour in canvas.pixels()
    assert f'stroke="{colour}"' in view.to_svg(tmp_path / "view.svg").read_text("utf-8")


def test_a_piece_of_a_module_says_how_many_ops_are_elsewhere(show):
    modules = ["block", "block", "other", "other", "block", "block", "block"]
    nodes = [node("n0", "input", kind="input")]
    nodes += [node(f"n{n + 1}", "neg", f"n{n}", module=m) for n, m in enumerate(modules)]
    view = GraphView(Graph(tuple(nodes)))
    root = show(view)
    root.press("c")
    Canvas(root).click(name="block")
    expect(root.get_by_label("Details")).to_contain_text("more ops of this module")
