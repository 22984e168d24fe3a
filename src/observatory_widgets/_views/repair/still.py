"""A repair as a PNG, for where widgets do not run."""

from __future__ import annotations

from collections.abc import Iterator

from ..._core.numerals import size_text
from ..shared.wire import Json
from ..still import palette
from ..still.chart import MARGIN, WIDTH, Axis, TextFlow, badge, dashes, y_ticks
from ..still.marks import Mark, TextMark

_CHART_HEIGHT = 190


def still(report: Json) -> bytes:
    """Return a PNG of the summary, the plot of accuracy against size, and the candidates."""
    page = TextFlow()
    page.write(report["summary"], size=13, bold=True)
    if any(None not in (each["accuracy"], each["size"]) for each in report["candidates"]):
        page.marks += _plot(report, page.y + 6)
        page.y += _CHART_HEIGHT + 44
    for index, each in enumerate(report["candidates"]):
        page.marks += badge((MARGIN + 8, page.y), index, _colour(each))
        figures = ", ".join([*filter(None, each["cells"][:3]), each["where"]])
        page.write(f"{figures}: {each['change']}", bold=each["chosen"], indent=24, max_lines=2)
    page.y += 6
    for note in report["notes"]:
        page.write(note, palette.MUTED, 11)
    return page.png()


def _colour(candidate: Json) -> str:
    if candidate["chosen"]:
        return palette.ACCENT
    return palette.MUTED if candidate["misses"] else palette.DELEGATE


def _plot(report: Json, top: float) -> Iterator[Mark]:
    points = {
        index: each
        for index, each in enumerate(report["candidates"])
        if None not in (each["accuracy"], each["size"])
    }
    target, limit = report["target"], report["sizeLimit"]
    x = _axis([*(each["size"] for each in points.values()), limit], 70, WIDTH - MARGIN)
    y = _axis(
        [*(each["accuracy"] for each in points.values()), target], top + _CHART_HEIGHT, top + 18
    )
    yield TextMark(MARGIN, top, f"{report['metric']} against file size", palette.TEXT, 12, True)
    yield from y_ticks(x, y, y.ticks(), lambda tick: f"{tick:g}{report['unit']}")
    for tick in x.ticks():
        yield TextMark(x.place(tick), y.start + 13, size_text(tick), align="middle")
    if target is not None:
        yield from dashes((x.start, y.place(target)), (x.end, y.place(target)), palette.DELEGATE)
        yield TextMark(x.start + 4, y.place(target) - 8, "target", palette.DELEGATE)
    if limit is not None:
        yield from dashes((x.place(limit), y.start), (x.place(limit), y.end), palette.ERROR)
        yield TextMark(x.place(limit) + 4, y.end, "size limit", palette.ERROR)
    for index, each in sorted(points.items(), key=lambda pair: pair[1]["chosen"]):
        yield from badge((x.place(each["size"]), y.place(each["accuracy"])), index, _colour(each))


def _axis(values: list[float | None], start: float, end: float) -> Axis:
    known = [value for value in values if value is not None]
    margin = 0.1 * (max(known) - min(known)) or 0.1 * abs(known[0]) or 1
    return Axis(min(known) - margin, max(known) + margin, start, end)
