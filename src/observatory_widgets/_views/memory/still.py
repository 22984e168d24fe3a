"""A memory plan as a PNG, for where widgets do not run."""

from __future__ import annotations

from collections.abc import Iterator

from ..._core.numerals import size_text
from ..shared.wire import Json
from ..still import palette
from ..still.chart import MARGIN, WIDTH, Axis, chart_png, dashes, title, y_ticks
from ..still.marks import Mark, Rect, TextMark, shorten
from ..still.palette import CATEGORIES, category_tint

_LEFT, _HEIGHT, _MOST_ARENAS = 72, 340, 4


def still(name: str, sheet: Json, scale: float) -> bytes:
    """Return a PNG of one method's arenas, drawn from the data that the browser gets."""
    arenas = sheet["arenas"][:_MOST_ARENAS]
    marks: list[Mark] = []
    for index, arena in enumerate(arenas):
        which = f", arena {arena['id']}" if len(arenas) > 1 else ""
        top = index * _HEIGHT
        marks.append(title(f"{name}, {sheet['method']}{which}: {arena['summary']}", top))
        marks += _chart(arena, top + 50, top + _HEIGHT - 20)
    notes = [sheet["empty"], *sheet["notes"]]
    if more := len(sheet["arenas"]) - len(arenas):
        notes.append(f"Arenas not drawn: {more}.")
    return chart_png(marks, len(arenas) * _HEIGHT, sheet["legend"], notes, scale)


def _chart(arena: Json, top: float, bottom: float) -> Iterator[Mark]:
    x = Axis(0, len(arena["live"]), _LEFT, WIDTH - MARGIN)
    y = Axis(0, max(arena["size"], 1), bottom, top)
    yield from y_ticks(x, y, filter(float.is_integer, y.ticks()), size_text)
    yield TextMark(x.start - 6, top - 12, "offset", align="end")
    yield TextMark(x.start - 6, bottom + 14, "instruction", align="end")
    for tick in filter(float.is_integer, x.ticks(10)):
        if tick < x.high:
            yield TextMark(x.place(tick + 0.5), bottom + 14, f"{tick:.0f}", align="middle")
    for tensor in arena["tensors"]:
        left, upper = x.place(tensor["first"]), y.place(tensor["offset"] + tensor["bytes"])
        width, height = x.place(tensor["last"] + 1) - left, y.place(tensor["offset"]) - upper
        fill, stroke = category_tint(tensor["slot"]), CATEGORIES[tensor["slot"]]
        yield Rect(left, upper, max(width - 1, 1), max(height - 1, 1), 0, fill, stroke)
        if width >= 44 and height >= 18:
            yield TextMark(left + 4, upper + 9, shorten(tensor["name"], width - 9), palette.TEXT)
    peak = x.place(arena["peak"] + 0.5)
    yield from dashes((peak, top - 4), (peak, bottom), palette.ERROR)
    label = f"peak {size_text(max(arena['live']))}"
    label_x = min(max(peak, x.start + 40), x.end - 40)
    yield TextMark(label_x, top - 12, label, palette.ERROR, align="middle")
