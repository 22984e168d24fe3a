"""Puts panels side by side, under their titles and one legend."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Iterator, Sequence
from itertools import accumulate
from numbers import Real
from typing import NamedTuple

from ...graph.overlays.builtin import FallbackLine, FallbackSummary
from .. import palette
from ..marks import Mark, Rect, TextMark, shorten, text_width
from ..png import write_png
from ..svg import write_svg
from .drawing import GraphPanel, PanelDrawing, diamond

_WIDTH, _BAR, _MARGIN = 1000, 30, 12
_MOST_PIXELS = 40_000_000
_LINE_HEIGHT = 17
_LISTED = 3


class Legend(NamedTuple):
    """The meaning of the colours: a ramp between two `ends`, or a colour for each label."""

    name: str
    ends: tuple[str, str] | None = None
    colours: Sequence[tuple[str, str]] = ()  # Unlabelled colours share the next label.
    crossings: bool = False
    notes: Sequence[str] = ()


class Picture:
    """Graphs that are laid out. `width` and `height` are in pixels, at a scale of 1."""

    def __init__(self, panels: Sequence[GraphPanel], legend: Legend | None = None) -> None:
        room = max(_WIDTH / len(panels), 420)
        leader = PanelDrawing(panels[0], room)
        drawings = [leader, *(PanelDrawing(panel, room, leader) for panel in panels[1:])]
        widths = [max(d.layout.width + 2 * _MARGIN, _heading_width(d.panel)) for d in drawings]
        summaries = [
            _fallback_lines(p.title if len(panels) > 1 else "", p.fallbacks)
            for p in panels
            if p.fallbacks
        ]
        widths = [max(width, (680 if summaries else 440) / len(panels)) for width in widths]
        self.width = math.ceil(sum(widths))
        heights = [_LINE_HEIGHT * (len(lines) + 0.5) for lines in summaries]
        *starts, top = accumulate(heights, initial=0.0)
        bottom = top + _BAR + max(drawing.layout.height for drawing in drawings) + _MARGIN
        key = list(_legend(legend, bottom, self.width)) if legend else []
        text_bottoms = [mark.y + 15 for mark in key if isinstance(mark, TextMark)]
        self.height = math.ceil(max(text_bottoms, default=bottom))
        self._title = " · ".join(panel.title for panel in panels)

        marks: list[Mark] = [Rect(0, 0, self.width, self.height, fill=palette.CANVAS), *key]
        for lines, start in zip(summaries, starts, strict=True):
            marks += _fallback_marks(lines, _MARGIN, start, self.width - 2 * _MARGIN)
        marks.append(Rect(0, top + _BAR, self.width, 1, fill=palette.RULE))
        x = 0.0
        for drawing, width in zip(drawings, widths, strict=True):
            if x:
                marks.append(Rect(x, top, 1, bottom - top, fill=palette.RULE))
            marks += _heading(drawing.panel, x + _MARGIN, top + _BAR / 2)
            marks += drawing.marks(x + (width - drawing.layout.width) / 2, top + _BAR + _MARGIN / 2)
            x += width
        self._marks = [mark for mark in marks if not isinstance(mark, TextMark) or mark.text]

    def svg(self) -> str:
        return write_svg(self._marks, self.width, self.height, self._title)

    def png(self, scale: float = 1) -> bytes:
        """Return a PNG enlarged by `scale`. More than 40 million pixels raise ValueError."""
        if not (isinstance(scale, Real) and 0.1 <= float(scale) <= 8):
            raise ValueError(f"scale must be from 0.1 to 8, not {scale!r}.")
        if self.width * self.height * scale**2 > _MOST_PIXELS:
            raise ValueError(
                f"The picture would be {self.width * scale:,.0f} by {self.height * scale:,.0f} "
                f"pixels, and a PNG may have {_MOST_PIXELS:,}. Open fewer groups, or use to_svg."
            )
        return write_png(self._marks, self.width, self.height, scale)


def _heading(panel: GraphPanel, x: float, y: float = 0) -> tuple[TextMark, TextMark]:
    name = shorten(panel.title, 240, 13, True)
    summary = TextMark(x + text_width(name, 13, True) + 8, y, panel.summary)
    return TextMark(x, y, name, palette.TEXT, 13, True), summary


def _heading_width(panel: GraphPanel) -> float:
    return _heading(panel, _MARGIN)[1].x + text_width(panel.summary) + _MARGIN


def _legend(legend: Legend, top: float, width: float) -> Iterator[Mark]:
    yield Rect(0, top, width, 1, fill=palette.RULE)
    name, y = shorten(legend.name, 160, bold=True), top + _BAR / 2
    yield TextMark(_MARGIN, y, name, palette.TEXT, bold=True)
    x = _MARGIN + text_width(name, bold=True) + 16
    if legend.ends:
        yield TextMark(x, y, legend.ends[0])
        x += text_width(legend.ends[0]) + 6
        for step in range(20):
            yield Rect(x + 5 * step, y - 4.5, 5.5, 9, fill=palette.ramp_colour(step / 19))
        yield TextMark(x + 106, y, legend.ends[1])
    for text, colour in legend.colours:
        text = shorten(text, 160)
        if x + text_width(text) + 14 > width - _MARGIN:
            x, y = _MARGIN, y + 18
        yield Rect(x, y - 5, 10, 10, 2, colour)
        yield TextMark(x + 14, y, text)
        x += text_width(text) + 26 if text else 12
    if legend.crossings:
        yield from diamond(x + 5, y)
        yield TextMark(x + 14, y, "tensor crosses a border")
    for note in legend.notes:
        for line in textwrap.wrap(note, int((width - 2 * _MARGIN) / text_width("n"))):
            y += 18
            yield TextMark(_MARGIN, y, line, palette.TEXT)


def _fallback_lines(stage: str, fallbacks: FallbackSummary) -> list[tuple[str, str]]:
    """Return the lines above a picture, each as a dark part and a muted part."""
    head = f"{stage}: {fallbacks.headline}" if stage else fallbacks.headline
    ops = [(op.name, _facts(op)) for op in fallbacks.ops[:_LISTED]]
    return [(head, fallbacks.tally), *ops, *(("", note) for note in fallbacks.notes)]


def _fallback_marks(
    lines: list[tuple[str, str]], x: float, y: float, room: float
) -> Iterator[Mark]:
    """Yield the marks of the lines, from the top left corner at `x` and `y`."""
    for number, (dark, muted) in enumerate(lines):
        middle, bold = y + _LINE_HEIGHT * (number + 0.75), number == 0
        dark = _truncate(dark, room if bold else room / 2, bold)
        start = text_width(dark, bold=bold) + 10 if dark else 0
        yield TextMark(x, middle, dark, palette.TEXT, bold=bold)
        yield TextMark(x + start, middle, _truncate(muted, room - start, False))
    yield Rect(0, y + _LINE_HEIGHT * (len(lines) + 0.5), room + 2 * x, 1, fill=palette.RULE)


def _facts(op: FallbackLine) -> str:
    return " · ".join(filter(None, [op.cost, f"reason: {op.reason}", op.hint]))


def _truncate(text: str, room: float, bold: bool) -> str:
    """Shorten a sentence from its end until it fits."""
    if len(text) < 300 and text_width(text, bold=bold) <= room:
        return text
    cuts = (f"{text[:length]}…" for length in range(min(len(text), 300), 3, -2))
    return next((cut for cut in cuts if text_width(cut, bold=bold) <= room), "")
