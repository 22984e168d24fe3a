"""A troubleshooting result as a PNG, for where widgets do not run."""

from __future__ import annotations

from ..shared.wire import Json
from ..still import palette
from ..still.chart import MARGIN, TextFlow, badge

_MOST_FINDINGS = 5


def still(report: Json) -> bytes:
    """Return a PNG of the summary, the steps and the first findings."""
    page = TextFlow()
    page.write(report["summary"], size=13, bold=True)
    for title, column in (("As given", 1), ("With the fixes", 2)):
        if states := [f"{step[0]} {step[column]}" for step in report["steps"] if step[column]]:
            page.write(f"{title}: {' · '.join(states)}", palette.MUTED)
    for rank, finding in enumerate(report["findings"][:_MOST_FINDINGS], 1):
        page.y += 8
        page.marks += badge((MARGIN + 8, page.y), rank, palette.ERROR)
        place = finding["module"] or finding["op"]
        heading = f"{finding['step']}: {finding['kind'].replace('_', ' ')}"
        page.write(f"{heading} at {place}" if place else heading, bold=True, indent=24)
        if finding["line"]:
            page.write(f"{finding['line']}: {finding['code']}", palette.MUTED, indent=24)
        page.write(finding["detail"], indent=24)
        label = "Verified fix" if finding["verified"] else "Advice, not verified"
        page.write(f"{label}: {finding['advice']}", indent=24)
    page.y += 8
    if more := len(report["findings"][_MOST_FINDINGS:]):
        page.write(f"{more} more in .findings", palette.MUTED)
    for note in report["notes"]:
        page.write(note, palette.MUTED, 11)
    return page.png()
