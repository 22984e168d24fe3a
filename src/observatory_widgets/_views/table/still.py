"""The first rows of a table as a PNG, for where widgets do not run."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from numbers import Integral, Real
from typing import Any, NamedTuple

import pandas as pd

from ..._core.numerals import significant
from ..still import palette
from ..still.chart import MARGIN, WIDTH, TextFlow
from ..still.marks import Line, TextMark, shorten, text_width

MOST_ROWS = 12
_ROW_HEIGHT, _GAP, _WIDEST = 20, 16, 240
_SURE_NUMBERS = 3
# These columns say where a row ran, or why it was not measured.
_CAVEATS = ("executed_on", "note")


class _Column(NamedTuple):
    texts: list[str]  # The first is the header.
    width: float
    is_number: bool


def still(head: pd.DataFrame, row_count: int, notes: Sequence[str]) -> bytes:
    """Return a PNG of a table's first rows, with as many columns as fit, and its notes."""
    page, x = TextFlow(), float(MARGIN)
    columns = [_read_column(str(name), cells) for name, cells in head.items()]
    shown = _fitting(columns)
    for column in shown:
        for row, text in enumerate(column.texts):
            text = shorten(text, column.width, bold=row == 0)
            mark = TextMark(x, page.y + row * _ROW_HEIGHT, text, palette.TEXT, bold=row == 0)
            if column.is_number:
                mark = mark._replace(x=x + column.width, align="end")
            page.marks.append(mark)
        x += column.width + _GAP
    rule = page.y + _ROW_HEIGHT / 2
    page.marks.append(Line(((MARGIN, rule), (WIDTH - MARGIN, rule)), palette.BORDER))
    page.y += (len(head) + 1) * _ROW_HEIGHT + 4
    if (len(head), len(shown)) != (row_count, len(columns)):
        rows = f"{len(head)} of {row_count:,} rows"
        page.write(f"Shown: {rows}, and {len(shown)} of {len(columns)} columns.", palette.MUTED, 11)
    for note in [*_hidden_caveats(columns, shown), *notes]:
        page.write(note, palette.MUTED, 11)
    return page.png()


def _read_column(name: str, cells: pd.Series[Any]) -> _Column:
    texts = [name, *map(_cell_text, cells)]
    width = min(_WIDEST, max(text_width(text[:200], bold=True) for text in texts))
    return _Column(texts, width, pd.api.types.is_any_real_numeric_dtype(cells))


def _fitting(columns: list[_Column]) -> list[_Column]:
    """Return the columns that fit. The first column and the first numbers get their room first."""
    numbers = [index for index, column in enumerate(columns) if column.is_number]
    first = {0, *numbers[:_SURE_NUMBERS]}
    room, kept = float(WIDTH - 2 * MARGIN), []
    for index in sorted(range(len(columns)), key=lambda index: index not in first):
        if columns[index].width <= room:
            room -= columns[index].width + _GAP
            kept.append(index)
    return [columns[index] for index in sorted(kept)]


def _hidden_caveats(columns: list[_Column], shown: list[_Column]) -> Iterator[str]:
    """Yield what the columns of caveats say, if they were left out or cut."""
    for column in columns:
        name, *cells = column.texts
        if name in _CAVEATS and (column not in shown or column.width == _WIDEST):
            for text in dict.fromkeys(filter(None, cells)):
                rows = [str(row) for row, cell in enumerate(cells, 1) if cell == text]
                yield f"{name} of {'rows' if len(rows) > 1 else 'row'} {', '.join(rows)}: {text}"


def _cell_text(value: Any) -> str:
    if pd.api.types.is_scalar(value) and pd.isna(value):
        return ""
    if isinstance(value, bool) or not isinstance(value, Real):
        return str(value)
    return f"{value:,}" if isinstance(value, Integral) else significant(float(value), 4)
