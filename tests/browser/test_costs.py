"""A diagnosis of a program's costs, with its linked charts, in a real JupyterLab."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser import lab


def test_a_finding_opens_its_chart_and_selects_its_layer_there(page, tmp_path):
    page.set_default_timeout(180_000)
    lab.write_notebook(
        tmp_path / "live.ipynb",
        f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})\n"
        "import observatory_widgets as ow\n"
        "from tests.cases import costs\n"
        "case = costs.table_and_attention()\n"
        "found = ow.diagnose(case.reference, case.program, case.samples)",
        "found",
    )
    with lab.serve(tmp_path, lab.NO_WINDOWING) as url:
        lab.open_notebook(page, url("live.ipynb"))
        lab.command(page, "notebook:run-all-cells")
        findings = page.get_by_role("list", name="Findings")
        for kind, tab in (("not delegated", "Timeline"), ("float weight", "File")):
            findings.get_by_role("button", name=kind).click()
            expect(page.locator(".jp-OutputArea .lm-mod-current")).to_have_text(tab)
        expect(findings).to_contain_text("saves 1.5")
        expect(page.locator(".ow-fixed-code pre")).to_contain_text("quantize_embeddings(ep")
        lab.wait_python(page, "any('embedding' in n for n in found.chart('file').selected)")
