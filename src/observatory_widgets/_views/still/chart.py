"""What the still pictures of all views share: axes, titles, legends and paragraphs."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..._privacy.redactor import redact
from . import palette
from .marks import Line, Mark, Point, Rect, TextMark, shorten, text_width
from .palette import CATEGORIES, category_tint
from .png import write_png

_DASH = 4
WIDTH, MARGIN = 860, 14


class Axis(NamedTuple):
    """Maps the values from `low` to `high` to the pixels from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def place(self, value: float) -> float:
        """Return a value's pixel. Values are clamped to the range, and NaN counts as `low`."""
        clamped = self.low if math.isnan(value) else min(max(value, self.low), self.high)
        return self.start + (clamped - self.low) / (self.high - self.low) * (self.end - self.start)

    def ticks(self, most: int = 6) -> list[float]:
        """Return about `most` round values within the range."""
        least = (self.high - self.low) / most
        power = 10.0 ** math.floor(math.log10(least))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        return [step * count for count in range(first, last + 1)]


def dot(centre: Point, radius: float, colour: str) -> Rect:
    """Return a filled circle."""
    return Rect(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius, radius, colour)


def badge(centre: Point, number: int, colour: str) -> tuple[Rect, TextMark]:
    """Return a number in a circle."""
    text = TextMark(*centre, str(number), palette.CANVAS, 10, True, "middle")
    return dot(centre, 8, colour), text


def dashes(start: Point, end: Point, colour: str) -> Iterator[Line]:
    """Yield the pieces of a dashed line, since Pillow cannot draw dashes."""
    count = round(math.dist(start, end) / _DASH) | 1
    points = [(x, y) for x, y in np.linspace(start, end, count + 1).tolist()]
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


def title(text: str, top: float = 0) -> TextMark:
    """Return the title of a chart that starts at the height `top`."""
    return TextMark(MARGIN, top + 18, text, palette.TEXT, 13, True)


def y_ticks(x: Axis, y: Axis, ticks: Iterable[float], text: Callable[[float], str]) -> list[Mark]:
    """Return a grid line and a label for each tick of the vertical axis."""
    marks: list[Mark] = []
    for tick in ticks:
        marks.append(Line(((x.start, y.place(tick)), (x.end, y.place(tick))), palette.RULE))
        marks.append(TextMark(x.start - 6, y.place(tick), text(tick), align="end"))
    return marks


class TextFlow:
    """A picture that is filled from the top down. `y` is the height of its next line."""

    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self.y = 20.0

    def write(
        self,
        text: str,
        colour: str = palette.TEXT,
        size: float = 12,
        *,
        bold: bool = False,
        indent: int = 0,
        max_lines: int | None = None,
    ) -> None:
        """Add a paragraph."""
        for line in wrap(text, WIDTH - 2 * MARGIN - indent, size, bold)[:max_lines]:
            self.marks.append(TextMark(MARGIN + indent, self.y, line, colour, size, bold))
            self.y += size + 6

    def png(self) -> bytes:
        return write_png(self.marks, WIDTH, math.ceil(self.y), 1)


def chart_png(
    chart: Iterable[Mark],
    bottom: float,
    legend: Sequence[tuple[int, str]],
    notes: Sequence[str],
    scale: float,
) -> bytes:
    """Return a PNG of a chart that ends at `bottom`, with its legend and notes below it."""
    marks = list(chart)
    x, y = float(MARGIN), bottom + 14
    for slot, label in legend:
        if x + 16 + text_width(label) > WIDTH - MARGIN:
            x, y = MARGIN, y + 17
        marks.append(Rect(x, y - 5, 10, 10, 2, category_tint(slot), CATEGORIES[slot]))
        marks.append(TextMark(x + 15, y, label))
        x += 30 + text_width(label)
    for line in wrap(" ".join(notes), WIDTH - 2 * MARGIN, 11):
        y += 17
        marks.append(TextMark(MARGIN, y, line))
    return write_png(marks, WIDTH, math.ceil(y + MARGIN), scale)
