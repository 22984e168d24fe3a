"""The pieces of a still chart: axes, dots, dashes and running text."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from ..._privacy.redactor import redact
from . import palette
from .marks import Line, Point, Rect, Text, shorten, text_width

_DASH = 4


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


def badge(centre: Point, number: int, colour: str) -> tuple[Rect, Text]:
    """A number in a circle."""
    return dot(centre, 8, colour), Text(*centre, str(number), palette.CANVAS, 10, True, "middle")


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
