"""SizeView and MemoryView in an exported page."""

import pytest
from playwright.sync_api import expect

import observatory_widgets as ow
from tests.browser.canvas import Canvas
from tests.storage import programs


def tensors(root):
    return {tensor["node"]: tensor for tensor in root.evaluate("(view) => view.probe()")}


def middle(root, node):
    at = tensors(root)[node]
    return {"x": at["x"] + at["width"] / 2, "y": at["y"] + at["height"] / 2}


def test_the_treemap_has_true_areas_and_zooms_by_mouse_and_keys(show, page):
    root = show(ow.SizeView(programs.delegated()))
    fc, embed = (root.get_by_label(name).bounding_box() for name in ("fc, 800 B", "embed, 352 B"))
    ratio = fc["width"] * fc["height"] / (embed["width"] * embed["height"])
    assert ratio == pytest.approx(800 / 352, rel=0.05)
    root.get_by_label("fc, 800 B").dblclick()
    expect(root.get_by_role("treeitem")).to_have_count(2)
    root.get_by_label("fc.weight, 768 B").hover()
    expect(root.get_by_role("tooltip")).to_contain_text("shape: 8×24")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(root.get_by_role("treeitem", selected=True)).to_contain_text("bias")
    expect(root.get_by_label("Details")).to_contain_text("32 B")
    page.keyboard.press("Escape")
    expect(root.get_by_label("embed, 352 B")).to_be_visible()


def test_the_plan_zooms_and_is_linked_with_the_graph_under_it(page, tmp_path):
    plan, graph = ow.MemoryView(programs.delegated()), ow.GraphView(programs.delegated())
    ow.link(plan, graph)
    page.goto(plan.to_html(tmp_path / "plan.html").as_uri())
    root = page.locator(".ow-storage")
    canvas = Canvas(page.locator(".ow-view[data-ow-ready]:not(.ow-storage)"))
    node = "aten_embedding_default"
    root.locator("canvas").click(position=middle(root, node))
    expect(root.get_by_label("Details")).to_contain_text("embed: embedding")
    assert canvas.selected() == [node]
    before = tensors(root)[node]["height"]
    page.keyboard.press("+")
    assert tensors(root)[node]["height"] == pytest.approx(1.3 * before)
    canvas.click(name="norm")
    marked = [name for name, tensor in tensors(root).items() if tensor["on"]]
    assert marked == ["aten_native_layer_norm_default"]


def test_each_method_has_its_plan_and_an_empty_one_says_so(show, tmp_path):
    root = show(ow.MemoryView(programs.save(programs.two_methods(), tmp_path / "two.pte")))
    expect(root.get_by_text("live at the peak,")).to_be_visible()
    root.get_by_label("Method").select_option("table")
    expect(root.get_by_text("This method has no planned memory")).to_be_visible()
