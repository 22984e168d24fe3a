"""A Debugger and a TensorView in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.canvas import Canvas

MODEL = """
import itertools, numpy as np, torch, observatory_widgets as ow

class Model(torch.nn.Module):
    def forward(self, x):
        return (x.log() * 2).relu()

good = torch.arange(1.0, 49).view(2, 2, 12)
bad = good.clone()
bad[1, 1, 4] = -1
ep = torch.export.export(Model(), (good,))
"""
CELLS = [
    "dbg = ow.Debugger(ep, [(good,), (bad,), (good,)]); dbg",
    "endless = ow.Debugger(ep, itertools.repeat((good,))); endless",
    "view = ow.TensorView(np.arange(3_000_000).reshape(-1, 3) + 2**60, name='<img src=x>'); view",
]


@pytest.fixture(scope="module")
def notebook(page, tmp_path_factory):
    """The folder of a notebook that is open and has run. Its page may raise nothing."""
    page.set_default_timeout(120_000)  # The kernel has to import torch and export.
    expect.set_options(timeout=30_000)
    folder, errors = tmp_path_factory.mktemp("lab"), []
    lab.write_notebook(folder / "debug.ipynb", MODEL, *CELLS)
    with lab.serve(folder, lab.NO_WINDOWING) as url:
        lab.open_notebook(page, url("debug.ipynb"))
        page.on("pageerror", lambda error: errors.append(error))
        lab.command(page, "notebook:run-all-cells")
        page.locator(".ow-tensor").nth(2).wait_for()
        yield folder
    expect.set_options(timeout=None)
    assert errors == []


def press(root, name):
    root.get_by_role("button", name=name, exact=True).click()


def enter(root, label, text):
    root.get_by_label(label, exact=True).fill(text)
    root.get_by_label(label, exact=True).press("Enter")


def test_a_user_sets_a_watchpoint_runs_to_the_hit_and_slices_the_tensor(page, notebook):
    root = page.locator(".ow-debugger").first
    graph = Canvas(root.locator("[data-ow-ready]"))
    hits, tensor = (root.get_by_role("region", name=name) for name in ("Hits", "Tensor"))
    press(root, "Add a watchpoint")
    enter(root, "Nodes", "nowhere")
    expect(root.get_by_role("form").locator(".ow-failed")).to_contain_text("nowhere")
    root.get_by_label("Nodes", exact=True).fill("")
    # Both clicks of a double click come before the kernel's answer.
    watch = root.get_by_role("button", name="Watch", exact=True)
    watch.evaluate("(button) => { button.click(); button.click(); }")
    expect(root.get_by_role("listitem").first).to_contain_text("1. nonfinite")

    press(root, "Run")
    expect(root.get_by_label("Position")).to_contain_text("Stopped at a hit step 1")
    expect(root.get_by_role("region", name="Watchpoints").get_by_role("listitem")).to_have_count(1)
    expect(hits.get_by_role("listitem")).to_contain_text(["log"])
    expect(tensor.locator("[data-figure=nan]").first).to_have_text("1")
    assert graph.selected() == ["log"]

    enter(tensor, "Slice", "[1, :, 3:9]")
    expected = [
        f"{n:.4g}" for n in lab.python(page, "bad[1, :, 3:9].abs().log().flatten().tolist()")
    ]
    expected[7] = "NaN"
    expect(tensor.get_by_role("gridcell")).to_have_text(expected)
    assert graph.box(node="log")["value"] == "current"
    enter(tensor, "Slice", "[__import__('os')]")
    expect(tensor.locator("p.ow-failed")).to_contain_text("Cannot read")
    tensor.locator("[data-figure=nan] button").first.click()
    expect(tensor).to_contain_text("[1, 1, 4] = NaN")

    press(root, "Next node")
    press(hits, "Made by log")
    expect(tensor.locator(".ow-tensor-name")).to_contain_text("log")
    root.get_by_role("button", name="input x").click()
    expect(tensor.locator("[data-figure=min]").first).to_have_text("-1")

    press(root, "Change watchpoint 1")
    enter(root, "Nodes", "mul")
    expect(hits.get_by_text("outdated")).to_have_count(2)
    press(root, "Recheck")
    expect(hits.get_by_role("listitem")).to_have_count(1)
    assert lab.python(page, "dbg.hits.node.tolist()") == ["mul"]


def test_pause_stops_a_run_that_would_never_end(page, notebook):
    root = page.locator(".ow-debugger").nth(1)
    position = root.get_by_label("Position")
    press(root, "Run")
    expect(position).to_contain_text("Running step")
    expect(position).not_to_have_text(position.inner_text())
    press(root, "Pause")
    expect(position).to_contain_text("Paused")
    step = lab.python(page, "endless.step")
    expect(position).to_contain_text(f"step {step:,}")
    assert lab.python(page, "(endless.status, endless.step)") == ("paused", step)

    # A run in a cell blocks the kernel, and an interrupt pauses it.
    kernel = f"{lab.PANEL}.sessionContext.session.kernel"
    page.evaluate(f"() => void {kernel}.requestExecute({{ code: 'endless.run()' }})")
    expect(root.get_by_text("A cell is running this")).to_be_visible()
    lab.command(page, "notebook:interrupt-kernel")
    expect(position).to_contain_text("Paused")


def test_a_tensor_view_scrolls_to_exact_integers_and_saves(page, notebook):
    root = page.locator(".ow-tensor").nth(2)
    expect(root).to_contain_text("<img src=x>")
    root.locator(".ow-numbers").press("End")
    expect(root).to_contain_text(f"[999999, 2] = {2**60 + 2_999_999}")
    assert root.get_by_role("gridcell").count() < 100
    root.locator(".ow-numbers").evaluate("(grid) => grid.scrollTo(0, 0)")
    expect(root.get_by_role("gridcell").nth(1)).to_have_text(str(2**60 + 1))

    enter(root, "Slice", "[-1]")
    lab.wait_python(page, "view.slice == '[-1]'")
    press(root, "Save as .npy")
    root.get_by_label("File", exact=True).fill("row.npy")
    press(root, "Save slice")
    expect(root).to_contain_text(f"Saved {notebook.resolve() / 'row.npy'}")
    assert lab.python(page, "(np.load('row.npy') - 2**60).tolist()") == [2999997, 2999998, 2999999]


def test_a_tensor_follows_the_theme_that_is_chosen_in_another_view(page, notebook):
    cell = page.locator(".ow-tensor").nth(2).get_by_role("gridcell").first
    for text_colour in ("rgb(233, 236, 241)", "rgb(26, 32, 41)"):
        press(page.locator(".ow-debugger").first, "Light or dark")
        expect(cell).to_have_css("color", text_colour)
