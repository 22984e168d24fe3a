"""What views go through in a real JupyterLab: crowds, reloads, re-runs and closing."""

import pickle

import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.canvas import Canvas
from tests.cases import structures

COUNT = 30
SETUP = """
import gc, pickle, weakref, observatory_widgets as ow
with open("graph.pickle", "rb") as file:
    graph = pickle.load(file)
views = {}
"""
# The harshest mode, which takes cells that are out of sight off the page.
MODES = {"@jupyterlab/notebook-extension/tracker": {"windowingMode": "full"}}


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    root = tmp_path_factory.mktemp("life")
    (root / "graph.pickle").write_bytes(pickle.dumps(structures.load("unet")))
    make = "ow.GraphView(graph, height=400)"
    cells = [f"views[{n}] = {make}; display(views[{n}])  # view {n}." for n in range(COUNT)]
    lab.write_notebook(root / "many.ipynb", SETUP, *cells)
    with lab.serve(root, MODES) as url, lab.browse() as (page, blocked):
        errors = []
        lab.open_notebook(page, url("many.ipynb"))
        page.on("pageerror", lambda error: errors.append(error))
        lab.command(page, "notebook:run-all-cells")
        lab.wait_python(page, f"len(globals().get('views', ())) == {COUNT}", timeout=90)
        page.notebook_url = url("many.ipynb")
        yield page
        assert (blocked, errors) == ([], [])


def canvas(page, number):
    page.evaluate(f"{lab.PANEL}.content.scrollToItem({number + 1}, 'start')")
    root = page.locator(".jp-CodeCell", has_text=f"# view {number}.").locator("[data-ow-ready]")
    root.hover()  # Waits until the notebook has stopped moving.
    return Canvas(root)


def wander(page, number):
    """Open everything, select a box, pan away from it, and wait until the kernel knows."""
    view = canvas(page, number)
    view.press("e", "ArrowDown", "ArrowDown", "+", *["Shift+ArrowDown"] * 8)
    page.wait_for_timeout(600)  # The camera is saved once it has settled.
    lab.wait_python(page, f"views[{number}]._state and views[{number}].selected")
    return view.places()


def test_thirty_views_all_draw_and_none_paints_while_idle(page):
    for number in range(0, COUNT, 4):
        assert len(canvas(page, number).pixels()) > 20
    count = """async () => {
        const { prototype } = CanvasRenderingContext2D;
        const { fillRect } = prototype;
        const wait = (ms) => new Promise((done) => setTimeout(done, ms));
        await wait(500);
        let calls = 0;
        prototype.fillRect = () => calls++;
        await wait(500);
        prototype.fillRect = fillRect;
        return calls;
    }"""
    assert page.evaluate(count) == 0


def test_a_view_is_as_it_was_left_after_scrolling_away_and_a_hidden_tab(page):
    before = wander(page, 0)
    canvas(page, COUNT - 1)
    assert canvas(page, 0).places() == before
    lab.command(page, "launcher:create")
    expect(page.locator(".jp-Notebook")).to_be_hidden()
    page.get_by_role("tab", name="many.ipynb").click()
    assert canvas(page, 0).places() == before
    assert len(canvas(page, 0).pixels()) > 20


def test_a_cell_that_is_run_again_carries_on(page):
    before = wander(page, 1)
    lab.python(page, code="old = views[1]")
    old = canvas(page, 1).element.element_handle()
    page.keyboard.press("Control+Enter")
    old.wait_for_element_state("hidden")
    lab.wait_python(page, "views[1] is not old")
    assert canvas(page, 1).places() == before


def test_typing_and_buttons_are_no_commands_to_the_notebook(page):
    view = canvas(page, 2)
    view.press("d", "d", *"xmab0", "Shift+M")
    view.root.get_by_role("button", name="Groups").press("x")
    view.press("/")
    page.keyboard.type("add max b")
    expect(view.root.get_by_role("searchbox")).to_have_value("add max b")
    view.root.get_by_role("button", name="Groups").press("Enter")
    for key in ("ArrowUp", "Enter"):
        page.keyboard.press(key)
    assert view.boxes(kind="module", open=False) == []
    assert page.evaluate(f"{lab.PANEL}.content.widgets.length") == COUNT + 1


def test_layers_and_choices_go_both_ways_after_display(page):
    view = canvas(page, 3)
    lab.python(page, code="views[3].add_layer('Mine', {'conv2d': 7})")
    expect(view.root.get_by_label("Legend")).to_contain_text("Mine")
    assert view.boxes(value=7)
    view.root.get_by_label("Colour by").select_option("Op type")
    view.root.get_by_role("button", name="Layers").click()
    view.root.get_by_text("Dtype").last.click()
    lab.wait_python(page, "views[3]._shown == ['Mine', 'Dtype']")
    view.root.get_by_role("searchbox").click()
    page.keyboard.type("conv2d_3")
    view.root.get_by_role("listbox").get_by_role("option").first.click()
    lab.wait_python(page, "views[3].selected == ['conv2d_3']")
    view.root.get_by_role("separator", name="Height").press("ArrowDown")
    lab.wait_python(page, "(views[3].colour_by, views[3].height) == ('Op type', 440)")


def test_closing_frees_the_browser_and_the_kernel(page):
    view = canvas(page, 4)
    view.press("e", "ArrowDown")
    view.root.evaluate("(root) => { window.gone = new WeakRef(root.querySelector('canvas')) }")
    page.mouse.move(0, 0)
    lab.python(page, code="gone = weakref.ref(views[4]); views.pop(4).close(); gc.collect()")
    assert lab.python(page, "gone() is None")
    expect(view.root).to_have_count(0)
    canvas(page, 5).press("ArrowDown")
    page.request_gc()
    assert page.evaluate("gone.deref() === undefined")


def test_a_reload_keeps_the_camera_the_selection_and_the_open_groups(page):
    before = wander(page, 6)
    lab.command(page, "docmanager:save")
    lab.open_notebook(page, page.notebook_url)
    assert canvas(page, 6).places() == before
