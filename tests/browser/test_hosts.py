"""Every display in JupyterLab, Notebook 7, Firefox and marimo, live and after the kernel is gone.

The Jupyter tests share one server and one kernel, and run in the order in which they are written.
"""

import contextlib
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pytest
from marionette_driver import Wait
from marionette_driver.marionette import Marionette
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.canvas import Canvas
from tests.cases.gallery import NAMES

ROOT = str(Path(__file__).parents[2])
SETUP = f"""\
import sys, warnings; sys.path.insert(0, {ROOT!r}); warnings.simplefilter("ignore")
from tests.cases import gallery
shown = gallery.displays()"""
GENERATION = "gallery.generation()"  # This view is plain HTML.
NESTED = """\
import ipywidgets, observatory_widgets as ow
inner = ipywidgets.Output()
for output in ("an output of my own", "another", inner):
    display(output)
with inner:
    display(ow.TableView(shown["size_table"]))"""
SLOW_CALL = """\
import os, time
from observatory_widgets._numerics.progress import progress
os.environ.pop("TQDM_DISABLE", None)
with progress("Waiting", "step", 1):
    time.sleep(4)"""
DRAWN = "[data-ow-ready]"
PATIENCE_MS = 240_000
# On a busy machine, Jupyter sometimes gives up on a widget before it has restored it from the
# kernel. No script of this package has run by then, so such a page is loaded again.
NOT_RESTORED = "Error displaying widget: model not found"
PAGE_LOADS = 4
# Each widget's script then takes three seconds to import, and anywidget allows two.
SLOW_SCRIPTS = """{
  const Original = Blob;
  const pause = "await new Promise((done) => setTimeout(done, 3000));";
  window.Blob = class extends Original {
    constructor(parts, options) {
      super(options?.type === "text/javascript" ? [pause, ...parts] : parts, options);
    }
  };
}"""


@pytest.fixture(scope="module")
def notebook(tmp_path_factory):
    """The file and the URLs of a notebook that has a cell for each display."""
    root = tmp_path_factory.mktemp("hosts")
    displays = [f"shown[{name!r}]" for name in NAMES]
    lab.write_notebook(root / "all.ipynb", SETUP, *displays, GENERATION, NESTED, SLOW_CALL)
    with lab.serve(root, lab.NO_WINDOWING) as url:
        in_lab = url("all.ipynb")
        urls = {"lab": in_lab, "notebook": in_lab.replace("/lab/tree/", "/notebooks/")}
        yield root / "all.ipynb", urls


def cells(page):
    return [page.locator(".jp-CodeCell").nth(number + 1) for number in range(len(NAMES))]


def select_from_python(page):
    graph = Canvas(cells(page)[0].locator(DRAWN))
    for node in ("linear", "linear_1"):
        lab.python(page, code=f"shown['graph'].selected = [{node!r}]")
        deadline = time.monotonic() + 30
        while graph.selected() != [node]:
            assert time.monotonic() < deadline
            page.wait_for_timeout(100)


@pytest.mark.parametrize("host", ["notebook", "lab"])
def test_every_display_draws_in_place_of_its_picture(page, notebook, host):
    page.set_default_timeout(PATIENCE_MS)
    lab.open_notebook(page, notebook[1][host])
    lab.command(page, "notebook:run-all-cells")
    lab.python(page, timeout=PATIENCE_MS / 1000)  # This returns once the cells have run.
    for name, cell in zip(NAMES, cells(page), strict=True):
        cell.scroll_into_view_if_needed()
        expect(cell.locator(DRAWN).first, name).to_be_visible(timeout=60_000)
        expect(cell.locator(".ow-saved")).to_have_count(1)
        expect(cell.locator(".jp-OutputArea-child:visible")).to_have_count(1)
    expect(page.locator(".ow-generation")).to_be_visible()
    expect(page.locator(".jp-OutputArea").get_by_text("an output of my own")).to_be_visible()
    select_from_python(page)
    lab.command(page, "docmanager:save")


def test_a_box_stays_when_its_views_are_taken_out(page):
    box = cells(page)[NAMES.index("box")]
    lab.python(page, code="views = shown['box'].children")
    lab.python(page, code="shown['box'].children = [ipywidgets.Label('no results')]")
    expect(box.get_by_text("no results")).to_be_visible()
    lab.python(page, code="shown['box'].children = views")
    expect(box.locator(DRAWN)).to_have_count(2)


def test_a_progress_bar_leaves_nothing_in_the_file(notebook):
    (output,) = nbformat.read(notebook[0], 4).cells[-1].outputs
    assert output.data == {"text/plain": ""}


def test_the_file_has_a_picture_of_each_display_and_the_kernel_one_copy_of_the_script(
    page, notebook
):
    for name, cell in zip(NAMES, nbformat.read(notebook[0], 4).cells[1:], strict=False):
        assert ("text/html" if name == "run" else "image/png") in cell.outputs[1].data
    code = "from ipywidgets.widgets.widget import _instances as widgets"
    scripts = "[len(getattr(w, '_esm', '')) for w in widgets.values()]"
    assert max(lab.python(page, scripts, code)) < 2000
    assert (
        lab.python(page, "len({w._script for w in widgets.values() if hasattr(w, '_script')})") == 1
    )


def test_a_view_whose_script_loads_slowly_follows_python(page, notebook):
    slow = page.context.new_page()
    with contextlib.closing(slow):
        slow.add_init_script(SLOW_SCRIPTS)
        cell = cells(slow)[0]
        graph, error = cell.locator(DRAWN), cell.get_by_text(NOT_RESTORED)
        for height in range(300, 300 + PAGE_LOADS):
            lab.open_notebook(slow, notebook[1]["notebook"])
            lab.python(slow, code=f"shown['graph'].height = {height}")  # The script is loading.
            expect(graph.or_(error)).to_be_attached(timeout=60_000)
            if graph.count():
                break
        expect(graph).to_have_css("height", f"{height}px", timeout=60_000)
        select_from_python(slow)


def test_every_display_draws_in_firefox(notebook, tmp_path):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    # With a proxy that nothing listens on, Firefox reaches only this machine.
    closed = {"type": 1, "http": "127.0.0.1", "http_port": 9, "ssl": "127.0.0.1", "ssl_port": 9}
    firefox = Marionette(
        bin=shutil.which("firefox-esr") or shutil.which("firefox"),
        port=port,
        headless=True,
        gecko_log=str(tmp_path / "firefox.log"),
        prefs={f"network.proxy.{name}": value for name, value in closed.items()},
    )
    try:
        firefox.start_session()
        # A canvas draws once it is in sight.
        drawn = f"""
            const waiting = ".jp-CodeCell:has(.ow-saved):not(:has({DRAWN}))";
            document.querySelector(waiting)?.scrollIntoView();
            return document.querySelectorAll(".jp-CodeCell:has({DRAWN})").length;"""
        not_restored = f"return document.body.textContent.includes({NOT_RESTORED!r})"

        def all_drawn():
            return firefox.execute_script(drawn) == len(NAMES) + 1  # `NESTED` has a view too.

        for _ in range(PAGE_LOADS):
            firefox.navigate("about:blank")
            firefox.navigate(notebook[1]["notebook"])
            Wait(firefox, 120).until(lambda _: all_drawn() or firefox.execute_script(not_restored))
            if all_drawn():
                break
        assert all_drawn()
        pictures = (
            "return [...document.querySelectorAll('.ow-saved')].filter((e) => e.offsetHeight)"
        )
        assert firefox.execute_script(pictures) == []
    finally:
        firefox.cleanup()


@pytest.mark.parametrize("host", ["lab", "notebook"])
def test_after_a_restart_each_display_shows_its_picture(page, notebook, host):
    page.evaluate(f"{lab.PANEL}.sessionContext.restartKernel()")
    lab.open_notebook(page, notebook[1][host])
    assert_only_pictures(page)


def test_with_no_kernel_each_display_shows_its_picture(page, notebook):
    page.evaluate(f"{lab.PANEL}.sessionContext.shutdown()")
    page.route(
        "**/api/sessions?*", lambda r: r.abort() if r.request.method == "POST" else r.fallback()
    )
    page.goto(notebook[1]["lab"])
    assert_only_pictures(page)


def assert_only_pictures(page):
    for name, cell in zip(NAMES, cells(page), strict=True):
        expect(cell.get_by_text("Run the cell")).to_be_visible(timeout=60_000)
        expect(cell.locator("table" if name == "run" else "img").first).to_be_visible()
    expect(page.locator(".ow-generation")).to_be_visible()
    for cell in cells(page):
        assert "model not found" not in cell.inner_text()


def test_every_display_draws_in_marimo(page, tmp_path):
    def cell(parameters, *lines):
        body = "".join(f"    {line}\n" for line in lines)
        return f"\n@app.cell\ndef _({parameters}):\n{body}"

    source = "import marimo\napp = marimo.App()\n"
    source += cell("", "import marimo as mo", *SETUP.splitlines(), "return gallery, mo, shown")
    # marimo has no ipywidgets boxes, and shows a DataFrame in its own table.
    names = [name for name in NAMES if name not in ("box", "size_table")]
    for name in names:
        source += cell("shown", f"shown[{name!r}]", "return")
    source += cell("gallery", GENERATION, "return")
    wrap = "wrapped = mo.ui.anywidget(shown['box'].children[0])"
    source += cell("mo, shown", wrap, "wrapped", "return (wrapped,)")
    source += cell("mo, wrapped", "mo.md(f'Picked: {wrapped.selected}')", "return")
    (tmp_path / "all.py").write_text(source)
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "marimo", "run", "--headless", "--host=127.0.0.1"]
    command += [f"--port={port}", "all.py"]
    with subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.DEVNULL) as server:
        try:
            lab.wait_for_server(f"http://127.0.0.1:{port}/health")
            page.goto(f"http://127.0.0.1:{port}")
            expect(page.locator(DRAWN).first).to_be_visible(timeout=PATIENCE_MS)
            for number, name in enumerate(names):
                output = page.locator(".marimo-cell .output-area").nth(number)
                output.scroll_into_view_if_needed()
                expect(output.locator(DRAWN).first, name).to_be_visible(timeout=30_000)
            expect(page.locator(".ow-generation")).to_be_attached()
            wrapped = page.locator(".marimo-cell .output-area").nth(len(names) + 1)
            wrapped.scroll_into_view_if_needed()
            Canvas(wrapped.locator(DRAWN)).click(node="linear")
            expect(page.get_by_text("Picked: ['linear']")).to_be_visible(timeout=30_000)
        finally:
            server.kill()
