"""Formats text and tables for a terminal."""

from __future__ import annotations

import sys
import unicodedata
from collections.abc import Iterator


def printable(text: str) -> str:
    """Escape control characters, and characters that the terminal's encoding lacks."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    escaped = "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)
    return escaped.encode(encoding, "backslashreplace").decode(encoding)


def aligned(rows: list[list[str]]) -> Iterator[str]:
    """Yield a table's lines. The first row is the heading, and a repeated first cell is blank."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    for index, row in enumerate(cells):
        shown = ["", *row[1:]] if index > 2 and row[0] == cells[index - 1][0] else row
        padded = (cell + " " * (n - _width(cell)) for cell, n in zip(shown, widths, strict=True))
        yield "  ".join(padded).rstrip()


def _width(text: str) -> int:
    spacing = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in spacing)
