"""Views in a pane of 400 to 720 pixels, as beside a notebook's sidebar."""

import pandas as pd
import pytest
from playwright.sync_api import expect

import observatory_widgets as ow
from tests.browser.canvas import Canvas
from tests.cases import structures
from tests.profiling.timelines import three_runs
from tests.views.small import forked

CUT = "(all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.title)"
# The letters of an element that lie inside it, and inside all the elements around them.
VISIBLE_TEXT = """(element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    let text = "";
    for (let node; (node = walker.nextNode()); ) {
        for (let index = 0; index < node.length; index++) {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + 1);
            const { left, right } = range.getBoundingClientRect();
            let inside = true;
            for (let box = node.parentElement; element.contains(box); box = box.parentElement) {
                const edges = box.getBoundingClientRect();
                inside &&= edges.left - 1 <= left && right <= edges.right + 1;
            }
            if (inside) text += node.data[index];
        }
    }
    return text;
}"""


def set_width(page, width):
    page.set_viewport_size({"width": width, "height": 720})


@pytest.fixture(scope="module")
def resnets():
    stages = {"float": structures.load("resnet50"), "int8": structures.load("resnet50_int8")}
    return ow.CompareView(stages)


@pytest.mark.parametrize("width", [400, 560, 720])
def test_a_comparison_shows_whole_boxes_at_a_readable_scale(page, show, resnets, width):
    set_width(page, width)
    root = show(resnets)
    canvas = Canvas(root)
    assert canvas.scale >= 0.7
    assert canvas.boxes(open=False, inSight=False) == []
    assert root.get_by_role("toolbar").bounding_box()["height"] < 70  # That is two rows.


def test_a_graph_has_the_whole_width_and_its_panel_goes_below(page, show):
    set_width(page, 720)
    view = ow.GraphView(forked())
    view.selected = ["a"]
    root = show(view)
    for part in (Canvas(root).element, root.get_by_label("Details")):
        assert part.bounding_box()["width"] > 700


def test_stages_that_do_not_fit_side_by_side_get_tabs(page, show):
    set_width(page, 400)
    view = ow.CompareView({"one": forked(), "two": forked("2"), "three": forked("3")})
    view.views[1].selected = ["a2"]
    root = show(view)
    first, second, third = (Canvas(root, pane) for pane in range(3))
    expect(second.element).to_be_visible()
    expect(first.element).to_be_hidden()
    root.get_by_role("group", name="Stage shown").get_by_role("button", name="three").click()
    expect(third.element).to_be_visible()
    assert third.box(selected=True, inSight=True)["node"] == "a3"
    column = root.get_by_label("Details").get_by_role("columnheader")
    expect(column).to_have_text("a3")
    assert column.bounding_box()["width"] > 300
    set_width(page, 1000)
    expect(first.element).to_be_visible()
    expect(root.get_by_role("group", name="Stage shown")).to_be_hidden()


def test_the_keys_stay_with_the_stage_that_next_change_shows(page, show):
    def chain(*ops):
        nodes = [{"id": op, "inputs": list(ops[:n][-1:])} for n, op in enumerate(ops)]
        return ow.Graph.from_dict({"nodes": nodes})

    set_width(page, 400)
    root = show(ow.CompareView([chain(*"abcd"), chain("a", "b", "new", "c", "d")]))
    Canvas(root).press("n")
    expect(Canvas(root, 1).element).to_be_focused()
    assert Canvas(root, 1).selected() == ["new"]


def test_a_label_in_the_panel_is_not_cut(page, show):
    set_width(page, 400)
    view = ow.GraphView(forked())
    view.add_layer("Cumulative SQNR on the device", {"a": 1})
    view.selected = ["a"]
    assert show(view).get_by_label("Details").locator("th").evaluate_all(CUT) == []


def test_headers_are_whole_and_cut_names_stay_apart(page, show):
    set_width(page, 400)
    ops = [f"{op}_per_channel_group_of_weights" for op in ("quantize", "dequantize")]
    ids = [f"quantized_decomposed_{op}_default_{n}" for op in ops for n in (11, 12)]
    frame = pd.DataFrame({"node": ids, "MAX_WMW": 1, "maximum_memory_mb": 2, "mmmmmmmm": 3})
    root = show(ow.TableView(frame))
    root.get_by_role("button", name="MAX_WMW").click()
    assert root.get_by_role("columnheader").get_by_role("button").evaluate_all(CUT) == []
    for name in ids:
        seen = root.get_by_title(name, exact=True).evaluate(VISIBLE_TEXT)
        assert len(seen) < len(name)
        assert ("dequantize" in seen, seen[-3:]) == ("dequantize" in name, name[-3:])
        assert "quantize_per" in seen


def test_a_cut_path_keeps_the_number_of_its_block(page, show):
    set_width(page, 400)
    paths = [f"model.encoder.block.{n}.layer.1.DenseReluDense.projection.wo" for n in (7, 8)]
    root = show(ow.TableView(pd.DataFrame({"module": paths, "a": 1, "b": 2, "c": 3, "d": 4})))
    for path, number in zip(paths, "78", strict=True):
        seen = root.get_by_title(path, exact=True).evaluate(VISIBLE_TEXT)
        assert len(seen) < len(path)
        assert number in seen
        assert "encoder" not in seen  # The layer's own path has the room.
        assert seen.endswith("wo")


@pytest.mark.parametrize(("width", "least"), [(560, 540), (1200, 400)])
def test_a_timelines_totals_have_room_for_module_paths(page, show, width, least):
    set_width(page, width)
    assert (
        show(ow.TimelineView(three_runs())).get_by_label("Totals").bounding_box()["width"] > least
    )
