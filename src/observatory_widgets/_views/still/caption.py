"""The legend and the notes under a still chart, and the chart as a PNG."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from ..graph.still import CATEGORIES
from . import palette
from .chart import wrap
from .marks import Mark, Rect, Text, text_width
from .png import write_png

WIDTH, MARGIN = 860, 14


def wash(slot: int) -> str:
    """A category's colour, light enough to write on."""
    return palette.mix(palette.CANVAS, CATEGORIES[slot], 0.4)


def captioned(
    chart: Iterable[Mark],
    bottom: float,
    legend: Sequence[tuple[int, str]],
    notes: Sequence[str],
    scale: float,
) -> bytes:
    """Write the colours' meanings and the notes under a chart that ends at `bottom`."""
    marks, x, y = list(chart), float(MARGIN), bottom + 14
    for slot, label in legend:
        if x + 16 + text_width(label) > WIDTH - MARGIN:
            x, y = MARGIN, y + 17
        marks.append(Rect(x, y - 5, 10, 10, 2, wash(slot), CATEGORIES[slot]))
        marks.append(Text(x + 15, y, label, palette.MUTED))
        x += 30 + text_width(label)
    for line in wrap(" ".join(notes), WIDTH - 2 * MARGIN, 11):
        y += 17
        marks.append(Text(MARGIN, y, line, palette.MUTED))
    height = math.ceil(y + MARGIN)
    return write_png([Rect(0, 0, WIDTH, height, fill=palette.CANVAS), *marks], WIDTH, height, scale)
