"""A memory plan as a PNG, for where widgets do not run."""

from __future__ import annotations

from collections.abc import Iterator

from ..._core.numerals import size_text
from ..shared.wire import Json
from ..still import palette
from ..still.chart import MARGIN, WIDTH, Axis, chart_png, dashes
from ..still.marks import Line, Mark, Rect, TextMark, shorten
from ..still.palette import CATEGORIES, category_tint

_LEFT, _HEIGHT, _MOST_ARENAS = 72, 340, 4


def still(name: str, sheet: Json, scale: float) -> bytes:
    """The arenas of one method, one below the other, from what the browser is sent."""
    arenas, marks = sheet["arenas"][:_MOST_ARENAS], list[Mark]()
    for place, arena in enumerate(arenas):
        which = f", arena {arena['id']}" * (len(arenas) > 1)
        title = f"{name}, {sheet['method']}{which}: {arena['summary']}"
        marks.append(TextMark(MARGIN, place * _HEIGHT + 18, title, palette.TEXT, 13, True))
        marks += _chart(arena, place * _HEIGHT + 50, (place + 1) * _HEIGHT - 20)
    more = len(sheet["arenas"]) - len(arenas)
    notes = [sheet["empty"], *sheet["notes"], f"Arenas not drawn: {more}." * bool(more)]
    return chart_png(marks, len(arenas) * _HEIGHT, sheet["legend"], notes, scale)


def _chart(arena: Json, top: float, bottom: float) -> Iterator[Mark]:
    x = Axis(0, len(arena["live"]), _LEFT, WIDTH - MARGIN)
    y = Axis(0, max(arena["size"], 1), bottom, top)
    for tick in filter(float.is_integer, y.ticks()):
        yield Line(((x.start, y.place(tick)), (x.end, y.place(tick))), palette.RULE)
        yield TextMark(x.start - 6, y.place(tick), size_text(tick), palette.MUTED, align="end")
    yield TextMark(x.start - 6, top - 12, "offset", palette.MUTED, align="end")
    yield TextMark(x.start - 6, bottom + 14, "instruction", palette.MUTED, align="end")
    for tick in filter(float.is_integer, x.ticks(10)):
        if tick < x.high:
            yield TextMark(
                x.place(tick + 0.5), bottom + 14, f"{tick:.0f}", palette.MUTED, align="middle"
            )
    for tensor in arena["tensors"]:
        left, upper = x.place(tensor["first"]), y.place(tensor["offset"] + tensor["bytes"])
        width, height = x.place(tensor["last"] + 1) - left, y.place(tensor["offset"]) - upper
        slot = tensor["slot"]
        yield Rect(
            left,
            upper,
            max(width - 1, 1),
            max(height - 1, 1),
            0,
            category_tint(slot),
            CATEGORIES[slot],
        )
        if width >= 44 and height >= 18:
            yield TextMark(left + 4, upper + 9, shorten(tensor["name"], width - 9), palette.TEXT)
    peak = x.place(arena["peak"] + 0.5)
    yield from dashes((peak, top - 4), (peak, bottom), palette.ERROR)
    label = f"peak {size_text(max(arena['live']))}"
    yield TextMark(
        min(max(peak, x.start + 40), x.end - 40), top - 12, label, palette.ERROR, align="middle"
    )
