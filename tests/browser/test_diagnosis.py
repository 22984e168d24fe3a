"""A Diagnosis in an exported page and in a real JupyterLab."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.canvas import Canvas
from tests.cases import diagnoses, models


def parts(page):
    """The whole display, its graph, and its sections for the selected layer."""
    root = page.locator(".ow-diagnosis")
    graph = root.locator("[data-ow-ready]")
    graph.wait_for()
    sections = (root.get_by_role("region", name=n) for n in ("Selected layer", "Keep in float"))
    return root, Canvas(graph), *sections


def test_the_page_links_findings_graph_and_chart_with_no_kernel(page, show):
    show(diagnoses.diagnosed(diagnoses.outlier, diagnoses.MARKUP))
    root, canvas, layer, keeping = parts(page)
    finding = root.get_by_role("listitem").first.get_by_role("button")
    expect(root).to_contain_text(diagnoses.MARKUP)
    assert page.locator("img").count() == 0
    expect(layer.get_by_role("img")).to_have_count(3)
    expect(layer).to_contain_text("Worst: channel")
    assert layer.locator("path.ow-clip").first.get_attribute("d").count("M") == 2
    expect(keeping.get_by_role("switch", name="block", exact=True)).to_be_disabled()
    expect(keeping).to_contain_text("need a notebook's kernel")

    canvas.click(name="head")
    expect(finding).to_have_attribute("aria-current", "false")
    expect(layer).to_contain_text("needs a notebook's kernel")
    root.get_by_role("slider").press("ArrowLeft")
    assert canvas.selected() == ["gelu"]
    number = root.locator(".ow-marked text").first
    assert number.evaluate("(text) => getComputedStyle(text).fill") == "rgb(255, 255, 255)"
    number.click()
    expect(finding).to_have_attribute("aria-current", "true")
    assert canvas.selected() == ["linear"]

    # In a narrow pane, the tabs of the tensors go below the layer's figures and not over them.
    size = page.viewport_size
    page.set_viewport_size({"width": 400, "height": 900})
    figures, tabs = (layer.locator(part).bounding_box() for part in (".ow-subject", ".ow-choices"))
    page.set_viewport_size(size)
    assert tabs["y"] >= figures["y"] + figures["height"]


def test_a_candidate_that_raises_shows_its_finding_and_no_charts(page, show):
    show(diagnoses.raising())
    root, canvas, *_ = parts(page)
    expect(root.get_by_role("listitem")).to_contain_text("raises at embedding")
    assert canvas.selected() == ["add"]
    assert root.locator("figure, [role=switch]").count() == 0
    assert "NaN" not in root.inner_text()


def test_a_healthy_model_says_so(page, show):
    show(diagnoses.diagnosed(models.conv_bn_folded))
    root, *_ = parts(page)
    expect(root).to_contain_text("No findings.")
    expect(root.get_by_role("listitem")).to_have_count(0)


@pytest.fixture(scope="module")
def notebook(page, tmp_path_factory):
    """A Lab's URLs."""
    page.set_default_timeout(120_000)  # The kernel has to import torch and quantize.
    folder = tmp_path_factory.mktemp("lab")
    lab.write_notebook(
        folder / "live.ipynb",
        f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})\n"
        "from tests.cases import diagnoses, models\n"
        "diagnosis = diagnoses.diagnosed(models.mask_minus_1e4)",
        "diagnosis",
    )
    with lab.serve(folder, lab.NO_WINDOWING) as url:
        yield url


def test_a_user_reads_a_finding_and_keeps_its_layer_in_float_in_lab(page, notebook):
    lab.open_notebook(page, notebook("live.ipynb"))
    lab.command(page, "notebook:run-all-cells")
    root, canvas, layer, keeping = parts(page)
    canvas.click(name="q")
    layer.get_by_role("button", name="Weight, int8 per channel").click()
    expect(layer).to_contain_text("Channels, axis 0")

    root.get_by_role("button", name="mask add").click()
    expect(layer).to_contain_text("Clip range −10001 to 0")
    expect(layer).to_contain_text("now on 1 level")
    assert canvas.selected() == ["add"]
    lab.wait_python(page, "diagnosis.view.selected == ['add']")

    keeping.get_by_role("switch", name="add").check()
    before, after = lab.python(page, "(diagnosis.sqnr_db, diagnosis.what_if(keep_float='add'))")
    assert after > before + 20
    expect(keeping.get_by_role("status")).to_contain_text(f"{before:.1f} dB → {after:.1f} dB")
    expect(keeping).to_contain_text('diagnosis.what_if(keep_float=["add"])')

    # A late answer about other switches is not shown.
    lab.python(page, code="diagnosis.view._outcome = {'kept': ['q'], 'sqnr': 77}")
    expect(keeping.get_by_role("status")).to_contain_text("Measuring the output")
    keeping.get_by_role("button", name="Quantize add again").click()
    expect(keeping.get_by_role("switch", name="add")).not_to_be_checked()

    lab.python(page, code="diagnosis._details.inspect = diagnosis.what_if = lambda *_, **__: 1 / 0")
    lab.python(page, code="diagnosis.view.selected = ['softmax']")
    keeping.get_by_role("switch", name="softmax").check()
    for section in (keeping, layer):
        section.get_by_text("ZeroDivisionError").wait_for()
    lab.python(page, code="del diagnosis._details.inspect")
    layer.get_by_role("button", name="Try again").click()
    layer.get_by_text("Worst: channel").wait_for()
