"""The lines above a picture that say what fell back to portable kernels."""

from __future__ import annotations

from collections.abc import Iterator

from ..graph.partitions import Fallback, Lead
from . import palette
from .marks import Mark, Rect, Text, text_width

LINE = 17
_LISTED = 3


def lead_lines(stage: str, lead: Lead) -> list[tuple[str, str]]:
    """Each line's strong part and its quiet part."""
    head = f"{stage}: {lead.headline}" if stage else lead.headline
    ops = [(op.name, _facts(op)) for op in lead.ops[:_LISTED]]
    return [(head, lead.tally), *ops, *(("", note) for note in lead.notes)]


def lead_marks(lines: list[tuple[str, str]], x: float, y: float, room: float) -> Iterator[Mark]:
    """Draw the lines from a corner down. They take `LINE` each, and half of that to spare."""
    for number, (strong, quiet) in enumerate(lines):
        middle, bold = y + LINE * (number + 0.75), number == 0
        strong = _cut(strong, room if bold else room / 2, bold)
        start = text_width(strong, bold=bold) + 10 if strong else 0
        yield Text(x, middle, strong, palette.TEXT, bold=bold)
        yield Text(x + start, middle, _cut(quiet, room - start, False), palette.MUTED)
    yield Rect(0, y + LINE * (len(lines) + 0.5), room + 2 * x, 1, fill=palette.RULE)


def _facts(op: Fallback) -> str:
    return " · ".join(filter(None, [op.cost, f"reason: {op.reason}", op.hint]))


def _cut(text: str, room: float, bold: bool) -> str:
    """Unlike a name, a sentence is best cut at its end."""
    if len(text) < 300 and text_width(text, bold=bold) <= room:
        return text
    cuts = (f"{text[:kept]}…" for kept in range(min(len(text), 300), 3, -2))
    return next((cut for cut in cuts if text_width(cut, bold=bold) <= room), "")
