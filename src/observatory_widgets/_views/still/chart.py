"""The pieces of a still chart: axes, dots, dashes and running text."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..._privacy.redactor import redact
from . import palette
from .marks import Line, Mark, Point, Rect, TextMark, shorten, text_width
from .palette import CATEGORIES, category_tint
from .png import write_png

_DASH = 4
WIDTH, MARGIN = 860, 14


class Axis(NamedTuple):
    """Puts the values from `low` to `high` at the places from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def place(self, value: float) -> float:
        """What lies beyond an end is put at that end, and NaN at the low one."""
        held = self.low if math.isnan(value) else min(max(value, self.low), self.high)
        return self.start + (held - self.low) / (self.high - self.low) * (self.end - self.start)

    def ticks(self, most: int = 6) -> list[float]:
        """Round values within the range."""
        least = (self.high - self.low) / most
        power = 10.0 ** math.floor(math.log10(least))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        return [step * count for count in range(first, last + 1)]


def dot(centre: Point, radius: float, colour: str) -> Rect:
    """A filled circle."""
    return Rect(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius, radius, colour)


def badge(centre: Point, number: int, colour: str) -> tuple[Rect, TextMark]:
    """A number in a circle."""
    return dot(centre, 8, colour), TextMark(
        *centre, str(number), palette.CANVAS, 10, True, "middle"
    )


def dashes(start: Point, end: Point, colour: str) -> Iterator[Line]:
    """A dashed line in pieces, since Pillow has no dashes."""
    count = round(math.dist(start, end) / _DASH) | 1
    points = [
        (start[0] + (end[0] - start[0]) * n / count, start[1] + (end[1] - start[1]) * n / count)
        for n in range(count + 1)
    ]
    return (Line(ends, colour) for ends in zip(points[::2], points[1::2], strict=True))


def wrap(text: str, room: float, size: float, bold: bool = False) -> list[str]:
    """Break a text into lines that fit."""
    lines: list[str] = []
    for word in redact(text).split():
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(shorten(word, room, size, bold))
    return lines


def chart_png(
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
        marks.append(Rect(x, y - 5, 10, 10, 2, category_tint(slot), CATEGORIES[slot]))
        marks.append(TextMark(x + 15, y, label, palette.MUTED))
        x += 30 + text_width(label)
    for line in wrap(" ".join(notes), WIDTH - 2 * MARGIN, 11):
        y += 17
        marks.append(TextMark(MARGIN, y, line, palette.MUTED))
    height = math.ceil(y + MARGIN)
    return write_png([Rect(0, 0, WIDTH, height, fill=palette.CANVAS), *marks], WIDTH, height, scale)
