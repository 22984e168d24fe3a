"""A run's page, as a user steps through it."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import observatory_widgets as ow
from observatory_widgets._cli.main import main
from observatory_widgets._core.blocks import Failure, Html
from observatory_widgets._records.run import Run
from observatory_widgets._views.run.encoder import write_run
from tests.browser.canvas import Canvas
from tests.cases import runs
from tests.observatory.saved_runs import VERSION_1


@pytest.fixture
def report(show, page):
    """Open a run's page, which may raise nothing and fetch nothing, and return its root."""

    def report(run):
        page.goto("about:blank")  # The same address again would carry the last test's state over.
        show(SimpleNamespace(to_html=lambda path: write_run(run, path, "Report")))
        return page.locator("[data-ow-run]")

    return report


def row(root, name):
    return root.locator(f"[role=treeitem][data-name='{name}']")


def graph(root, pane=0):
    drawn = root.locator("[data-ow-ready]")
    drawn.wait_for()
    return Canvas(drawn, pane)


def tick(root, *names):
    for name in names:
        root.get_by_label(f"Compare {name}", exact=True).check()


def find(root, node):
    root.get_by_placeholder("Search").fill(node)
    root.get_by_placeholder("Search").press("Enter")


@contextlib.contextmanager
def counting_server():
    """Yield the address of a server on this machine, and the paths that it was asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()


def markup(url):
    return Html(
        f"<p id=words>Before</p><script>words.textContent = 'After'</script><img src={url}/image "
        f"onerror=\"words.textContent = 'After'\"><link rel=stylesheet href={url}/sheet>"
        f"<p style='background: url({url}/paper)'><a href={url}/link target=_self>More</a></p>"
        f"<meta http-equiv=refresh content='0; url={url}/moved'>"
    )


def check_sandbox(root, asked):
    frame = root.frame_locator("iframe").frame_locator("iframe")
    frame.get_by_text("More").click()
    root.page.wait_for_timeout(300)
    expect(frame.locator("#words")).to_have_text("Before")
    assert asked == []


def test_the_tree_has_numbers_changes_and_failures(report):
    run = runs.stages()
    run.add(runs.record("other", runs.chain(3, ops=["sin"]), accuracy=runs.score(50)))
    run.add(runs.record("close", None, run.records[-1], accuracy=runs.score(49.99)))
    run.add(Failure("The script failed", "OSError: full", "Traceback: line 3"))
    root = report(run)
    expect(row(root, "close")).to_have_text("closeBSQNR50 dB\u22120.01 dB")
    expect(row(root, "int8")).to_have_text("int8ASQNR12.5 dB\u221287.5 dB worse")
    expect(row(root, "tuned")).to_have_text("tunedAfailedSQNR30 dB+17.5 dB better")
    expect(row(root, "other")).to_have_text("otherBSQNR50 dB")
    row(root, "tuned").click()
    expect(root.get_by_label("Traceback")).to_have_text("Traceback: line 7")
    root.get_by_text("OSError: full").click()
    expect(root.get_by_text("Traceback: line 3")).to_be_visible()

    row(root, "quantize").click()
    expect(row(root, "int8")).to_be_hidden()
    root.get_by_role("button", name="<b>Keep</b> the last layer").click()
    expect(row(root, "int8")).to_be_visible()
    expect(root.get_by_role("tabpanel")).to_have_text("<b>Keep</b> the last layer in float.")


def test_a_row_selects_its_node_and_each_view_keeps_its_state(report, page):
    root = report(runs.stages())
    expect(root.get_by_label("Colour by")).to_have_value("Local SQNR")
    root.get_by_role("tab", name="Layers").click()
    root.get_by_role("button", name="error", exact=True).click()
    root.get_by_role("row").nth(1).click()
    assert graph(root).selected() == ["q7"]
    graph(root).click(node="q6")
    expect(root.get_by_role("row", selected=True)).to_contain_text("q6")
    root.get_by_label("Colour by").select_option("Op type")
    root.get_by_role("tab", name="Counts").click()
    root.get_by_role("grid").hover()
    page.mouse.wheel(0, 2400)
    expect(root.get_by_role("gridcell", name="102", exact=True)).to_be_in_viewport()
    root.get_by_role("button", name="Zoom in").click()
    before = graph(root).places()

    row(root, "tuned").click()
    assert graph(root).selected() == []
    row(root, "int8").click()
    assert graph(root).places() == before
    expect(root.get_by_label("Colour by")).to_have_value("Op type")
    expect(root.get_by_role("gridcell", name="102", exact=True)).to_be_in_viewport()
    root.get_by_role("tab", name="Layers").click()
    expect(root.get_by_role("grid").get_by_role("row").nth(1)).to_contain_text("q7")
    expect(root.get_by_role("row", selected=True)).to_contain_text("q6")


def test_ticked_records_are_compared(report):
    root = report(runs.stages())
    tick(root, "tuned", "float", "int8")
    numbers = root.get_by_role("tabpanel").get_by_role("cell")
    expect(numbers).to_have_text(
        ["", "100 dB", "12.5 dB\u221287.5 dB worse", "30 dB\u221270 dB worse"]
    )
    root.get_by_role("button", name="Next change").click()
    assert graph(root).box(selected=True)["node"] == "n3"
    assert graph(root).box(selected=True)["value"] == "removed"
    root.get_by_role("tab", name="Layers").click()
    root.get_by_role("gridcell", name="q1").click()
    assert [graph(root, pane).selected() for pane in range(3)] == [["n1"], ["q1"], ["q1"]]

    row(root, "float").click()
    expect(root.locator("canvas")).to_have_count(1)
    root.get_by_role("button", name="Compare 3").click()
    assert graph(root, 2).selected() == ["q1"]


def test_far_passes_of_a_long_run_are_compared_by_way_of_the_others(report):
    root = report(runs.passes())
    tick(root, "pass 10", "pass 40")
    expect(root.get_by_label("Colour by")).to_have_value("Changes on the way")
    find(root, "p10_50")
    assert graph(root, 1).selected() == ["p40_50"]
    find(root, "p10_21")
    assert graph(root).box(selected=True)["value"] == "removed"
    expect(root.locator(".ow-details")).to_contain_text("(in pass 21)")
    assert graph(root, 1).selected() == []


def test_the_keyboard_walks_ticks_and_switches_tabs(report, page):
    root = report(runs.stages())
    row(root, "int8").focus()
    for key in ("Space", "ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    expect(row(root, "float")).to_have_attribute("aria-selected", "true")
    page.keyboard.press("Space")
    expect(root.locator("canvas")).to_have_count(2)
    root.get_by_role("tab", name="Headlines").press("ArrowRight")
    expect(root.get_by_role("tabpanel")).to_contain_text("It scores 12.5.")


def test_markup_runs_no_script_and_fetches_nothing(page, tmp_path):
    with counting_server() as (url, asked):
        run = Run(records=[runs.record("a", picture=[markup(url)])])
        page.goto(write_run(run, tmp_path / "markup.html").as_uri())
        check_sandbox(page.locator("[data-ow-run]"), asked)


def test_an_empty_run_says_so(page, tmp_path):
    page.goto(write_run(Run(), tmp_path / "empty.html").as_uri())
    expect(page.get_by_role("status")).to_have_text("Nothing was collected.")


def test_a_comparison_marks_what_failed_its_limit_and_nothing_else(page, tmp_path):
    worse = ow.load(VERSION_1)
    worse["lowered"].data["accuracy"]["sqnr_db"] -= 3
    worse["quantized"].data["accuracy"]["sqnr_db"] -= 0.5
    files = [str(VERSION_1), str(worse.save(tmp_path / "new.json"))]
    path = tmp_path / "page.html"
    assert main(["compare", *files, "--max-drop-db", "1", "--html", str(path)]) == 1
    page.goto(path.as_uri())
    root = page.locator("[data-ow-run]")
    marked = root.locator(".ow-run-tree :is([data-verdict=failed], [data-verdict=worse])")
    expect(marked).to_have_text(["\u22123 dB failed"])
    expect(row(root, "new.json: quantized")).to_contain_text("\u22120.5 dB")
    row(root, "new.json: lowered").click()
    expect(root.get_by_text("past --max-drop-db 1")).to_be_visible()
