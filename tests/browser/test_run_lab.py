"""The view of a run in a real JupyterLab."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.test_run import check_sandbox, counting_server, graph, markup, row, tick

SETUP = f"""
import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})
from observatory_widgets._core.blocks import Html
from observatory_widgets._records.run import Run
from observatory_widgets._views.run.view import RunView
from tests.cases import runs
first, second, third = runs.stages().records
run = Run()
"""
CELLS = ("view = RunView(run); view", "run.add(first); run.add(second)", "RunView(runs.passes())")


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    root = tmp_path_factory.mktemp("run")
    lab.write_notebook(root / "run.ipynb", SETUP, *CELLS)
    with lab.serve(root, lab.NO_WINDOWING) as url, lab.browse() as (page, blocked):
        errors = []
        lab.open_notebook(page, url("run.ipynb"))
        page.on("pageerror", lambda error: errors.append(error))
        lab.command(page, "notebook:run-all-cells")
        page.locator("[data-ow-run='60']").wait_for()
        yield page
        assert (blocked, errors) == ([], [])


def test_it_grows_as_cells_collect_and_keeps_its_place(page):
    root = page.locator("[data-ow-run]").first
    row(root, "int8").click()
    graph(root).click(node="q1")
    root.get_by_role("button", name="Zoom in").click()
    before = graph(root).places()
    lab.python(page, code="run.add(third)")
    expect(row(root, "tuned")).to_contain_text("30 dB")
    assert graph(root).places() == before

    tick(root, "float", "tuned")
    lab.wait_python(page, "(view.selected, view.ticked) == ('int8', ['float', 'tuned'])")
    expect(root.locator("canvas")).to_have_count(2)
    lab.python(page, code="view.selected = 'int8'")
    expect(root.locator("canvas")).to_have_count(1)
    assert graph(root).places() == before


def test_the_kernel_matches_a_pair_that_was_not_matched_ahead(page):
    root = page.locator("[data-ow-run='60']")
    tick(root, "pass 10", "pass 40")
    expect(root.get_by_label("Colour by")).to_have_value("Changes", timeout=30_000)


def test_markup_runs_no_script_and_fetches_nothing(page):
    with counting_server() as (url, asked):
        add = f"run.add(runs.record('drawn', picture=[{markup(url)!r}])); view.selected = 'drawn'"
        lab.python(page, code=add)
        check_sandbox(page.locator("[data-ow-run]").first, asked)


def test_a_reloaded_notebook_has_every_record(page):
    names = lab.python(page, "[record.name for record in run.records]")
    lab.command(page, "docmanager:save")
    page.reload()
    root = page.locator(f"[data-ow-run='{len(names)}']")
    root.wait_for()
    expect(row(root, names[-1])).to_be_attached()
