"""A Troubleshooting in an exported page and in a real JupyterLab."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.canvas import Canvas
from tests.troubleshoot import faulty


def parts(page):
    root = page.locator(".ow-troubleshoot")
    graph = root.locator("[data-ow-ready]")
    graph.wait_for()
    return root, Canvas(graph)


def test_the_page_shows_the_steps_and_selects_each_culprit(page, show):
    model, samples = faulty.around(top=lambda x: x.cummax(1).values, order=lambda x: x.sort()[0])
    show(faulty.on_xnnpack(model, samples))
    root, canvas = parts(page)
    steps = root.get_by_role("list", name="Steps as given").get_by_role("listitem")
    statuses = [step.get_attribute("data-status") for step in steps.all()]
    assert statuses == ["passed", "not asked for", "failed", *["not reached"] * 4]
    assert canvas.selected() == ["cummax"]
    expect(root).to_contain_text("x.cummax(1).values")
    expect(root).to_contain_text("Advice, not verified")
    root.get_by_role("button", name="missing kernel").click()
    assert canvas.selected() == ["sort"]


def test_a_crash_leaves_the_kernel_of_a_notebook_running(page, tmp_path):
    page.set_default_timeout(120_000)
    lab.write_notebook(
        tmp_path / "live.ipynb",
        f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})\n"
        "import torch, observatory_widgets as ow\n"
        "from tests.troubleshoot import faulty\n"
        "result = ow.troubleshoot(*faulty.around(bend=torch.atan), lower=faulty.aborts_on_atan)",
        "result",
    )
    with lab.serve(tmp_path, lab.NO_WINDOWING) as url:
        lab.open_notebook(page, url("live.ipynb"))
        lab.command(page, "notebook:run-all-cells")
        root, canvas = parts(page)
        expect(root).to_contain_text("crashed with SIGABRT")
        assert canvas.selected() == ["atan"]
        lab.wait_python(page, "result.view.selected == ['atan']")
