"""The first tutorial, on its pretrained model, in a real JupyterLab."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.canvas import Canvas

NOTEBOOK = Path(__file__).parents[2] / "notebooks" / "01_first_look.ipynb"


def test_a_click_in_one_pane_is_read_from_another_in_python(tmp_path):
    shutil.copy(NOTEBOOK, tmp_path)
    with lab.serve(tmp_path, lab.NO_WINDOWING) as url, lab.browse() as (page, blocked):
        lab.open_notebook(page, url(NOTEBOOK.name))
        lab.command(page, "notebook:run-all-cells")
        assert lab.python(page, "list(stages.executed_on)", timeout=600)[-1] == "runtime"
        expect(page.locator("[data-ow-ready]")).to_have_count(3)

        root = page.locator("[data-ow-ready]").last
        Canvas(root, 0).click(node="max_pool2d")
        lab.wait_python(page, "compare.views[0].selected == ['max_pool2d']")
        (inside, *_) = lab.python(page, "compare.views[2].selected")
        assert inside.startswith("executorch_call_delegate/")
        ops = "compare.views[2].nodes.set_index('id').op[compare.views[2].selected].tolist()"
        assert any(op.startswith("max_pool2d") for op in lab.python(page, ops))
        assert blocked == []
