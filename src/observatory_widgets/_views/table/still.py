"""The first rows of a table as a PNG, for where widgets do not run."""

from __future__ import annotations

from collections.abc import Sequence
from numbers import Integral, Real
from typing import Any

import pandas as pd

from ..._core.numerals import significant
from ..still import palette
from ..still.chart import MARGIN, WIDTH, TextFlow
from ..still.marks import Line, TextMark, shorten, text_width

MOST_ROWS = 12
_ROW_HEIGHT, _GAP, _WIDEST = 20, 16, 240


def still(head: pd.DataFrame, row_count: int, notes: Sequence[str]) -> bytes:
    """Return a PNG of a table's first rows, with as many columns as fit, and its notes."""
    page, x, shown = TextFlow(), float(MARGIN), 0
    for name, column in head.items():
        texts = [str(name), *map(_cell_text, column)]
        width = min(_WIDEST, max(text_width(text[:200], bold=True) for text in texts))
        if x + width > WIDTH - MARGIN:
            break
        is_number = pd.api.types.is_any_real_numeric_dtype(column)
        for row, text in enumerate(texts):
            mark = TextMark(x, page.y + row * _ROW_HEIGHT, shorten(text, width, bold=row == 0))
            mark = mark._replace(colour=palette.TEXT, bold=row == 0)
            page.marks.append(mark._replace(x=x + width, align="end") if is_number else mark)
        x, shown = x + width + _GAP, shown + 1
    rule = page.y + _ROW_HEIGHT / 2
    page.marks.append(Line(((MARGIN, rule), (WIDTH - MARGIN, rule)), palette.BORDER))
    page.y += (len(head) + 1) * _ROW_HEIGHT + 4
    if (len(head), shown) != (row_count, head.shape[1]):
        part = f"Shown: {len(head)} of {row_count:,} rows, and {shown} of {head.shape[1]} columns."
        page.write(part, palette.MUTED, 11)
    for note in notes:
        page.write(note, palette.MUTED, 11)
    return page.png()


def _cell_text(value: Any) -> str:
    if pd.api.types.is_scalar(value) and pd.isna(value):
        return ""
    if isinstance(value, bool) or not isinstance(value, Real):
        return str(value)
    return f"{value:,}" if isinstance(value, Integral) else significant(float(value), 4)
