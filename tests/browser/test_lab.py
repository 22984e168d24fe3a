"""Views in a real JupyterLab, with its default cell windowing."""

import pickle

import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.canvas import Canvas
from tests.cases import structures
from tests.cases.records import conv_stages, op_in

# The kernel gets plain graphs, which spares it the import of torch.
SETUP = """
import pickle, ipywidgets, observatory_widgets as ow
with open("graphs.pickle", "rb") as file:
    stages, tall = pickle.load(file)
"""
CELLS = {
    "compare": "compare = ow.CompareView(stages, height=500); compare",
    "single": "single = ow.GraphView(tall, height=400); single",
    "box": "left, right = (ow.GraphView(stages[n], height=400) for n in ('float', 'lowered'))\n"
    "ow.link(left, right); ipywidgets.HBox([left, right])",
    "tab": "tab = ipywidgets.Tab([ipywidgets.Label('first'), compare.views[1]]); tab",
}


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    root = tmp_path_factory.mktemp("lab")
    stages = {record.name: record.graph for record in conv_stages()[0]}
    (root / "graphs.pickle").write_bytes(pickle.dumps((stages, structures.load("unet"))))
    sources = [f"# {name} cell\n{code}" for name, code in CELLS.items()]
    lab.write_notebook(root / "views.ipynb", SETUP, *sources, *["pass"] * 40)
    with lab.serve(root) as url, lab.browse() as (page, blocked):
        errors = []
        lab.open_notebook(page, url("views.ipynb"))
        page.on("pageerror", lambda error: errors.append(error))
        lab.command(page, "notebook:run-all-cells")
        lab.wait_python(page, "'tab' in globals()", timeout=60)
        yield page
        assert (blocked, errors) == ([], [])


def cell(page, name):
    """Scroll to a cell and return it."""
    index = list(CELLS).index(name) + 1
    page.evaluate(f"{lab.PANEL}.content.scrollToItem({index}, 'start')")
    return page.locator(".jp-CodeCell", has_text=f"# {name} cell")


def view(page, name):
    root = cell(page, name).locator("[data-ow-ready]").first
    root.hover()  # Waits until the notebook has stopped moving.
    return root


def test_selection_goes_both_ways(page):
    records = conv_stages()[0]
    root = view(page, "compare")
    Canvas(root, 0).click(name="norm")
    lab.wait_python(page, f"compare.views[2].selected == [{op_in(records[2], 'conv')!r}]")
    assert lab.python(page, "compare.views[0].selected") == ["batch_norm"]

    lab.python(page, code=f"compare.views[1].selected = [{op_in(records[1], 'mix')!r}]")
    expect(root.get_by_label("Details")).to_contain_text(op_in(records[2], "mix"))
    assert Canvas(root, 0).selected() == ["conv2d_1"]


def test_linked_views_share_an_hbox(page):
    view(page, "box")
    left, right = (cell(page, "box").locator("[data-ow-ready]").nth(i) for i in range(2))
    assert left.bounding_box()["width"] == pytest.approx(right.bounding_box()["width"], abs=2)
    assert left.bounding_box()["width"] > 300
    Canvas(left).click(name="mix")
    expect(right.get_by_label("Details")).to_contain_text(op_in(conv_stages()[0][2], "mix"))


def test_a_view_in_a_hidden_tab_draws_once_it_is_shown(page):
    cell(page, "tab").get_by_role("tab").nth(1).click()
    canvas = Canvas(view(page, "tab"))
    assert canvas.scale >= 0.7
    canvas.click(name="relu")
    lab.wait_python(page, "compare.views[0].selected == ['relu']")


def test_a_view_that_was_scrolled_away_shows_what_was_selected_meanwhile(page):
    root = view(page, "single")
    page.evaluate(f"{lab.PANEL}.content.scrollToItem(44, 'end')")
    expect(root).not_to_be_in_viewport()
    lab.python(page, code="single.selected = ['conv2d_9']")
    root = view(page, "single")
    expect(root.get_by_label("Details")).to_contain_text("conv2d_9")
    assert Canvas(root).box(node="conv2d_9")["inSight"]
    colours = """(c) => new Set(new Uint32Array(
        c.getContext("2d").getImageData(0, 0, c.width, c.height).data.buffer)).size"""
    assert Canvas(root).element.evaluate(colours) > 20


def test_the_wheel_scrolls_the_notebook_until_the_view_has_the_focus(page):
    canvas = Canvas(view(page, "single"))
    canvas.root.get_by_role("button", name="Reset view").click()

    def inside():
        return canvas.box(name="stem")["y"] - canvas.element.bounding_box()["y"]

    before, top = inside(), canvas.element.bounding_box()["y"]
    canvas.element.hover()
    page.mouse.wheel(0, 60)
    moved = "([canvas, top]) => canvas.getBoundingClientRect().y <= top - 59"
    page.wait_for_function(moved, arg=[canvas.element.element_handle(), top])
    assert inside() == pytest.approx(before, abs=1)

    canvas.element.click(position={"x": 5, "y": 200})
    page.mouse.wheel(0, 60)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert inside() == pytest.approx(before - 60, abs=1)


def test_keys_that_the_view_does_not_use_reach_the_notebook(page):
    canvas = Canvas(view(page, "single"))
    canvas.element.click(position={"x": 5, "y": 200})
    active, scale = f"{lab.PANEL}.content.activeCellIndex", canvas.scale
    page.keyboard.press("ArrowDown")
    page.keyboard.press("+")
    assert canvas.scale > scale
    assert page.evaluate(active) == 2

    lab.python(page, code="previous = single")
    page.keyboard.press("Shift+Enter")
    lab.wait_python(page, "single is not previous")


def test_it_follows_the_theme_of_lab(page):
    expect(view(page, "compare")).to_have_attribute("data-ow-theme", "light")
    lab.command(page, "apputils:change-theme", {"theme": "JupyterLab Dark"})
    expect(view(page, "compare")).to_have_attribute("data-ow-theme", "dark", timeout=30_000)
