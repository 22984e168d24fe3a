"""A tensor panel as a PNG, for where widgets do not run. It uses the data that the browser gets."""

from __future__ import annotations

import base64
import math
from collections.abc import Iterator

from ..shared.wire import Json
from ..still import palette
from ..still.chart import MARGIN, WIDTH
from ..still.marks import Line, Mark, Rect, TextMark, shorten, text_width
from ..still.png import write_png
from .slices import INFINITE, NAN, NEUTRAL

HEIGHT = 350
_LEFT, _ROW = 270, 19
_COUNTS = {"nan": "NaN", "posinf": "+inf", "neginf": "-inf"}
# These are the colours of the browser's heat map.
_COLD, _HOT, _NONFINITE = "#0072b2", "#d55e00", {NAN: palette.TEXT, INFINITE: "#b5179e"}


def still(tensor: Json, cells: Json, scale: float) -> bytes:
    """Return a PNG of the statistics, the heat map, the histogram and the first numbers."""
    return write_png(panel_marks(tensor, cells, 0), WIDTH, HEIGHT, scale)


def panel_marks(tensor: Json, cells: Json, top: float) -> Iterator[Mark]:
    """Yield the marks of a panel that is `HEIGHT` high."""
    words = [tensor["name"], tensor["dtype"], "×".join(map(str, tensor["shape"])), tensor["slice"]]
    if tensor["scheme"]:
        words.append("(dequantized)" if tensor["dequantized"] else "(raw)")
    if tensor["complex"]:
        words.append("(by magnitude)")
    if tensor["against"] is not None:
        words.append(f"minus {tensor['against']}")
    title = "  ".join(words)
    if text_width(title, 12, True) > WIDTH - 2 * MARGIN:
        title = shorten(title, WIDTH - 2 * MARGIN, 12, True)
    yield TextMark(MARGIN, top + 18, title, palette.TEXT, 12, True)
    yield from _statistics(tensor, top + 40)
    if tensor["heat"]:
        yield from _heat(tensor["heat"], Rect(MARGIN, top + 96, _LEFT - MARGIN, 140))
        yield from _grid(cells, top + 104)
    yield from _histogram(tensor["whole"], Rect(MARGIN, top + 266, _LEFT - MARGIN, 60))


def _colour(shade: int) -> str:
    strength = (shade - NEUTRAL) / NEUTRAL
    hue = _HOT if strength > 0 else _COLD
    return _NONFINITE.get(shade) or palette.mix(palette.FRAME, hue, abs(strength))


def _statistics(tensor: Json, top: float) -> Iterator[Mark]:
    rows = [("Tensor", tensor["whole"]), ("Slice", tensor["part"])]
    table = [(name, summary) for name, summary in rows if summary]
    figures = ("min", "max", "mean", "std")
    columns = {name: [s["figures"].get(name, ["none"])[0] for _, s in table] for name in figures}
    for name in tensor["whole"]["counts"]:
        columns[_COUNTS.get(name, name)] = [f"{s['counts'][name]:,}" for _, s in table]
    if tensor["against"] is not None:
        columns["differing"] = [f"{s['differing']:,}" for _, s in table]
    widths = [max(map(text_width, (name, *texts))) for name, texts in columns.items()]
    x, gap = MARGIN + 40.0, (WIDTH - 2 * MARGIN - 40 - sum(widths)) / len(widths)
    for row, (name, _) in enumerate(table, 1):
        yield TextMark(MARGIN, top + 17 * row, name)
    for width, (name, texts) in zip(widths, columns.items(), strict=True):
        x += width + gap
        yield TextMark(x, top, name, align="end")
        for row, text in enumerate(texts, 1):
            bad = name in _COUNTS.values() and text != "0"
            colour = palette.ERROR if bad else palette.TEXT
            yield TextMark(x, top + 17 * row, text, colour, align="end")


def _heat(heat: Json, area: Rect) -> Iterator[Mark]:
    rows, columns = heat["shape"]
    width, height = area.width / columns, area.height / rows
    colours = {shade: _colour(shade) for shade in (*range(2 * NEUTRAL + 1), *_NONFINITE)}
    # NaN has the highest shade and is painted last, so that no neighbour covers it.
    for index, shade in sorted(enumerate(base64.b64decode(heat["shades"])), key=lambda t: t[1]):
        row, column = divmod(index, columns)
        yield Rect(area.x + column * width, area.y + row * height, width, height, 0, colours[shade])
    y, middle = area.y + area.height + 12, area.x + 100
    for row, (shade, name) in enumerate(((NAN, "NaN"), (INFINITE, "inf"))):
        if shade in base64.b64decode(heat["shades"]):
            x = area.x + area.width - 34
            yield Rect(x, y - 4 + 12 * row, 8, 8, 2, colours[shade])
            yield TextMark(x + 12, y + 12 * row, name, palette.MUTED, 10)
    if heat["legend"]:
        low, high, first, last = heat["legend"]
        yield TextMark(middle - 46, y, low, palette.MUTED, 10, align="end")
        for step in range(40):
            colour = colours[round(first + (last - first) * step / 39)]
            yield Rect(middle - 40 + 2 * step, y - 4, 2, 8, 0, colour)
        yield TextMark(middle + 46, y, high, palette.MUTED, 10)


def _histogram(summary: Json, area: Rect) -> Iterator[Mark]:
    if not (bins := summary["bins"]):
        return
    width, bottom = area.width / len(bins), area.y + area.height
    for index, count in enumerate(bins):
        if count:
            height = area.height * (math.log10(count) + 0.5) / (math.log10(max(bins)) + 0.5)
            yield Rect(area.x + index * width, bottom - height, width, height, 0, palette.BORDER)
    low, high = summary["ends"]
    yield TextMark(area.x, bottom + 10, low, palette.MUTED, 10)
    yield TextMark(area.x + area.width, bottom + 10, high, palette.MUTED, 10, align="end")


def _grid(cells: Json, top: float) -> Iterator[Mark]:
    count, left = len(cells["across"]), _LEFT + 16.0
    starts = cells["starts"][:12]
    labels = [", ".join(str(start[axis]) for axis in cells["axes"][:-1]) for start in starts]
    left += max(map(text_width, labels)) + 8
    width = max(56, max(map(text_width, cells["brief"])) + 14)
    for row, label in enumerate(labels, 1):
        yield TextMark(left - 8, top + _ROW * row, label, align="end")
    for column in range(min(count, int((WIDTH - MARGIN - left) // width))):
        x = left + column * width
        yield TextMark(x + width - 6, top, str(cells["across"][column]), align="end")
        for row in range(len(labels)):
            index, y = row * count + column, top + _ROW * (row + 1)
            tint = palette.mix(palette.CANVAS, _colour(cells["shades"][index]), 0.3)
            yield Rect(x, y - _ROW / 2, width - 1, _ROW - 1, 0, tint)
            yield TextMark(x + width - 6, y, cells["brief"][index], palette.TEXT, align="end")
    yield Line(((_LEFT + 8, top - 8), (_LEFT + 8, top + HEIGHT - 114)), palette.RULE)
