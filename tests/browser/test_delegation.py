"""A lowered stage: its colours, its borders, and what it leads with."""

from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from observatory_widgets import CompareView, Graph, GraphView, TableView, delegation_table
from tests.browser.canvas import Canvas

REASON = "<b>the weight</b> is not static"
HEADLINE = "75% of multiplies fell back to portable kernels"


def lowered(partitions=2):
    """A linear in each delegate, a portable dequantize after the last, and a portable head."""

    def node(name, *inputs, shape=(1, 4), **more):
        return {"id": name, "inputs": [*inputs], "outputs": [{"shape": [*shape]}], **more}

    nodes, last = [node("x", kind="input")], "x"
    for call in (f"call{number}" for number in range(partitions)):
        nodes += [
            node(call, last, backend="XnnpackBackend", inline=True),
            node(f"{call}/x", last, kind="input", owner=call),
            node(f"{call}/linear", f"{call}/x", op="linear", owner=call),
            node(f"{call}/output", f"{call}/linear", kind="output", owner=call),
            node(last := f"{call}_result", call, kind="item", index=0),
        ]
    nodes += [
        node("dequantize", last, kind="dequantize", reason="unknown"),
        node("head", "dequantize", op="mm", shape=(1, 12 * partitions), reason=REASON),
        node("sin", "head", target="aten.sin.default", reason="unknown"),
        node("output", "sin", kind="output"),
    ]
    return Graph.from_dict({"nodes": nodes})


def test_it_leads_with_the_costliest_op(show):
    root = show(GraphView(lowered()))
    expect(root.locator("summary", has_text=HEADLINE)).to_be_visible()
    first = root.get_by_label("Costliest ops").get_by_role("listitem").first
    expect(first).to_contain_text(f"96 multipliesReason: {REASON}")
    first.get_by_role("button").click()
    assert Canvas(root).selected() == ["head"]
    expect(root.get_by_label("Details")).to_contain_text(REASON)


def test_colours_borders_and_the_ops_inside(show, page):
    root = show(GraphView(lowered(), height=800))
    canvas = Canvas(root)
    colours = [canvas.box(node=name)["colour"] for name in ("call0", "call1", "head")]
    assert len(set(colours)) == 3
    assert sorted(canvas.probe("crossed")) == ["call0/linear", "call0/linear", "call1/linear", "x"]
    if not canvas.box(node="call1")["open"]:
        canvas.click(node="call1")
    # The portable dequantize is folded into this op, which is delegated all the same.
    assert canvas.box(node="call1/linear")["value"] == "Xnnpack #1"
    canvas.click(node="call1/linear")
    expect(root.get_by_label("Details")).to_contain_text("Also portabledequantize")
    canvas.click_edge(target="head")
    expect(root.get_by_label("Details")).to_contain_text("leaves Xnnpack #1")
    box = canvas.box(node="head")
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert f"Reason: {REASON}" in canvas.element.get_attribute("title")


def test_dozens_of_partitions_share_one_entry_of_the_legend(show):
    legend = show(GraphView(lowered(40))).get_by_label("Legend")
    expect(legend).to_have_text("Partitionportabledelegated, by partitiontensor crosses a border")


def test_changes_keep_the_colours_and_the_reason_still_shows(show):
    assert CompareView([lowered(), lowered()]).colour_by == "Partition"
    view = CompareView([lowered(), lowered(3)])
    assert view.colour_by == "Changes"
    view.views[0].selected = ["head"]
    expect(show(view).get_by_label("Details")).to_contain_text(REASON)


def test_a_row_selects_its_op_inside_a_delegate(page, tmp_path):
    graph = lowered()
    table = TableView(delegation_table(graph), GraphView(graph))
    page.goto(table.to_html(tmp_path / "table.html").as_uri())
    root = page.locator(".ow-view[data-ow-ready]")
    root.wait_for()
    page.get_by_text("call1/linear", exact=True).click()
    page.wait_for_function(
        "root => root.probe()[0].boxes.some(b => b.selected)", arg=root.element_handle()
    )
    assert Canvas(root).selected() == ["call1/linear"]


@pytest.mark.parametrize("depth", [0, 1])
def test_the_picture_says_the_same(tmp_path, depth):
    path = GraphView(lowered()).to_svg(tmp_path / "view.svg", depth=depth)
    marks = list(ElementTree.parse(path).getroot())
    texts = [mark.text for mark in marks if mark.tag.endswith("text")]
    assert {HEADLINE, f"96 multiplies · reason: {REASON}", "delegated, by partition"} <= set(texts)
    halves = [m for m in marks if m.tag.endswith("polygon") and m.get("fill") == "#1a2029"]
    assert len(halves) == 2 * 5  # Four crossings, and one in the legend.
