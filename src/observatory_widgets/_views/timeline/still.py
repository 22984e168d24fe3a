"""A timeline's first view as a PNG, for where widgets do not run."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..._core.numerals import brief
from ..shared.wire import Json
from ..still import palette
from ..still.chart import MARGIN, WIDTH, Axis, chart_png, title
from ..still.marks import Line, Mark, Rect, TextMark, shorten
from ..still.palette import category_tint
from .chart import TICKS, Depth, FlameChart, last_part
from .wire import SCOPE

_ROW, _MOST_LINES = 20, 28
_ACROSS = WIDTH - 2 * MARGIN


def still(chart: FlameChart, data: Json, depth: Depth, colour_by: str, scale: float) -> bytes:
    """Return a PNG of the first tracks of each axis, from the data that the browser gets."""
    colours = data["colours"][colour_by]
    marks: list[Mark] = []
    y = 0.0
    left_out = 0
    for axis in data["axes"]:
        low, high = axis["first"][0], max(axis["first"][1], axis["first"][0] + 1)
        runs = [run["name"] for run in axis["runs"] if [run["start"], run["end"]] == [low, high]]
        heading = shorten(", ".join([data["name"], *runs[:1]]), _ACROSS, 13, True)
        marks += [title(heading, y), *_ruler(axis, low, high, y)]
        y += 52
        visible = chart.shown(axis["unit"], depth) & (chart.end >= low) & (chart.start <= high)
        drawn = np.flatnonzero(visible)
        lanes = np.unique(chart.spans.track[drawn].astype(np.int64) << 32 | chart.row[drawn])
        limit = y + _MOST_LINES * _ROW / len(data["axes"])
        previous = None
        for lane in lanes.tolist():
            track, row = lane >> 32, lane & 0xFFFFFFFF
            if y >= limit:
                left_out += 1
                continue
            if track != previous:
                name = shorten(data["tracks"][track]["name"], _ACROSS, 11, True)
                marks.append(TextMark(MARGIN, y + _ROW / 2, name, palette.MUTED, 11, True))
                y, previous = y + _ROW, track
            spans = drawn[(chart.spans.track[drawn] == track) & (chart.row[drawn] == row)]
            marks += _bars(chart, spans, colours["slots"], (low, high), y)
            y += _ROW
    notes = list(data["notes"])
    if left_out:
        notes.append(f"Rows not drawn: {left_out:,}.")
    if not data["axes"]:
        notes.append(f"{data['name']} has no spans.")
    legend = [key for key in colours["legend"] if key[0] != SCOPE]
    return chart_png(marks, y + 4, [(s, shorten(text, 260)) for s, text in legend], notes, scale)


def _ruler(axis: Json, low: float, high: float, top: float) -> Iterator[Mark]:
    unit, ticks_per_unit = ("cycles", TICKS) if axis["unit"] == "cycles" else ("ms", 1000 * TICKS)
    x = Axis(low / ticks_per_unit, high / ticks_per_unit, MARGIN, WIDTH - MARGIN)
    yield Line(((x.start, top + 50), (x.end, top + 50)), palette.RULE)
    for tick in x.ticks(8):
        place = x.place(tick)
        yield Line(((place, top + 34), (place, top + 50)), palette.BORDER)
        if place < x.end - 70:
            yield TextMark(place + 4, top + 41, f"{brief(tick, 12, unit)} {unit}")


def _bars(
    chart: FlameChart,
    spans: NDArray[np.intp],
    slots: list[int],
    window: tuple[float, float],
    y: float,
) -> Iterator[Mark]:
    left, right = (np.interp(t[spans], window, (0, _ACROSS)) for t in (chart.start, chart.end))
    # Of the spans that begin in one pixel, only the last can reach beyond it.
    for position in np.flatnonzero(np.diff(left.astype(int), append=_ACROSS + 1)).tolist():
        index = chart.spans.label[spans[position]]
        label, slot = chart.spans.labels[index], slots[index]
        x, width = MARGIN + float(left[position]), float(right[position] - left[position])
        fill = palette.GROUP if slot == SCOPE else category_tint(slot)
        yield Rect(x, y, max(width - 1, 0.5), _ROW - 2, 0, fill)
        if width >= 44:
            name = last_part(label.module) if label.module else label.name
            yield TextMark(x + 4, y + 9, shorten(name, width - 9), palette.TEXT)
