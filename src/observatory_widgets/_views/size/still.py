"""A treemap as a PNG, for where widgets do not run."""

from __future__ import annotations

from collections.abc import Iterator

import squarify

from ..._core.numerals import size_text
from ..shared.wire import Json
from ..still import palette
from ..still.chart import MARGIN, WIDTH, chart_png, title
from ..still.marks import Mark, Rect, TextMark, shorten, text_width
from ..still.palette import category_tint

_TOP, _HEIGHT, _HEADER = 34, 380, 17
_MOST_TILES = 300  # Per group. Tiling takes quadratic time, and further tiles are too small to see.


def still(data: Json, scale: float) -> bytes:
    """Return a PNG of the whole treemap, drawn from the data that the browser gets."""
    root = data["root"]
    heading = f"{root['name']}: {size_text(root['bytes'])}"
    if root["bytes"] < data["total"]:
        heading += f" of {size_text(data['total'])}"
    marks = [title(heading), *_draw(root, Rect(MARGIN, _TOP, WIDTH - 2 * MARGIN, _HEIGHT))]
    return chart_png(marks, _TOP + _HEIGHT, data["legend"], data["notes"], scale)


def _is_worth_opening(tile: Json) -> bool:
    """Return whether to draw a tile's children. A layer with one large weight stays closed."""
    children = tile["children"]
    deep = any(child["children"] for child in children)
    return deep or (bool(children) and children[0]["bytes"] < 0.95 * tile["bytes"])


def _draw(group: Json, area: Rect) -> Iterator[Mark]:
    tiles, tail = group["children"][:_MOST_TILES], group["children"][_MOST_TILES:]
    if tail:
        size = sum(tile["bytes"] for tile in tail)
        tiles.append(tail[0] | {"name": f"{len(tail):,} more", "bytes": size, "children": []})
    if not tiles:
        return
    sizes = squarify.normalize_sizes([tile["bytes"] for tile in tiles], area.width, area.height)
    for tile, place in zip(tiles, squarify.squarify(sizes, *area[:4]), strict=True):
        x, y, width, height = place["x"], place["y"], place["dx"] - 1.5, place["dy"] - 1.5
        if width <= 0 or height <= 0:
            continue
        opened = _is_worth_opening(tile) and width >= 64 and height >= 56
        fill = palette.FRAME if opened else category_tint(tile["slot"])
        yield Rect(x, y, width, height, 0, fill, palette.RULE if opened else None)
        label = f"{tile['name']}  {size_text(tile['bytes'])}"
        if not opened or text_width(label, 11, True) > width - 8:
            label = tile["name"]
        if width >= 30 and height >= _HEADER:
            label = shorten(label, width - 8, 11, True)
            yield TextMark(x + 4, y + 9, label, palette.TEXT, bold=True)
        if opened:
            yield from _draw(tile, Rect(x + 2, y + _HEADER, width - 2.5, height - _HEADER - 0.5))
        elif width >= 52 and height >= 2 * _HEADER:
            yield TextMark(x + 4, y + 24, size_text(tile["bytes"]), palette.TEXT)
