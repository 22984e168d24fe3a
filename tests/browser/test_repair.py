"""A Repair in an exported page, and in a real JupyterLab."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser import lab
from tests.cases import diagnoses


def test_the_page_plots_and_lists_every_candidate(page, show):
    repair = diagnoses.repaired()
    repair.summary += diagnoses.MARKUP
    assert repair._repr_mimebundle_()[0]["image/png"]
    show(repair)
    root, count = page.locator(".ow-repair"), len(repair.candidates)
    expect(root.get_by_role("status")).to_have_text(repair.summary)
    expect(root.locator("svg .ow-candidate")).to_have_count(count)
    expect(root.locator("tbody tr")).to_have_count(count)
    expect(root.locator("tr[data-state=chosen]")).to_contain_text(f"{repair.sqnr_db:.1f} dB")
    expect(root.locator("pre")).to_contain_text("AdjustedQuantizer(")
    expect(root.get_by_role("button", name="Use candidate")).to_have_count(0)


def test_a_user_picks_another_candidate_in_lab(page, tmp_path):
    page.set_default_timeout(120_000)
    lab.write_notebook(
        tmp_path / "live.ipynb",
        f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})\n"
        "from tests.cases import diagnoses\n"
        "fixed = diagnoses.repaired()",
        "fixed",
    )
    with lab.serve(tmp_path, lab.NO_WINDOWING) as url:
        lab.open_notebook(page, url("live.ipynb"))
        lab.command(page, "notebook:run-all-cells")
        root = page.locator(".ow-repair")
        root.get_by_role("button", name="Use candidate 0").click()
        expect(root.get_by_role("status")).to_contain_text("not reached", timeout=60_000)
        assert lab.python(page, "fixed.candidates.chosen.tolist()[0] and not fixed.reached")
        expect(root.get_by_role("button", name="Use candidate 1")).to_be_visible()
