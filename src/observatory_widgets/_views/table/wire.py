"""Turns a DataFrame into the columns that `js/src/views/table/columns.ts` reads."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from pandas.api import types

from ..shared.wire import Json, column_name, rounded_text

# A browser's elements end at about 17 million pixels, and each row takes 24.
_MOST_ROWS = 500_000
_MOST_CELLS = 5_000_000
_EXACT = 2**53  # JavaScript rounds larger integers.


def as_table(frame: Any) -> pd.DataFrame:
    """Return the frame with text for column names. A meaningful index becomes columns."""
    if isinstance(frame, pd.Series):
        frame = frame.to_frame("value" if frame.name is None else frame.name)
    if not isinstance(frame, pd.DataFrame):
        raise TypeError(f"TableView takes a DataFrame or Series, not {type(frame).__name__}.")
    if len(frame) > _MOST_ROWS or frame.size > _MOST_CELLS:
        raise ValueError(
            f"The table has {len(frame):,} rows and {frame.size:,} cells, and a TableView shows at "
            f"most {_MOST_ROWS:,} and {_MOST_CELLS:,}. Filter it, or drop columns."
        )
    numbered = frame.index.names == [None] and types.is_integer_dtype(frame.index)
    table = frame.reset_index(drop=numbered, allow_duplicates=True)
    return table.set_axis([column_name(key) for key in table.columns], axis="columns")


def encode_columns(table: pd.DataFrame) -> list[Json]:
    """Encode each column as numbers, or as its distinct texts and a code for each row."""
    return [{"name": name, **_encode_column(column)} for name, column in table.items()]


def _encode_column(column: pd.Series[Any]) -> Json:
    column = column.infer_objects()
    if types.is_any_real_numeric_dtype(column):
        if column.dtype == np.float16:  # A direct cast would show 0.1 as 0.09998.
            column = column.astype(str).astype(float)
        numbers = column.to_numpy(float, na_value=np.nan)
        is_integer = types.is_integer_dtype(column)
        if not is_integer or not (np.abs(numbers) >= _EXACT).any():
            values: Any = numbers.astype(object)
            values[np.isnan(numbers)] = None
            values[np.isposinf(numbers)], values[np.isneginf(numbers)] = "Infinity", "-Infinity"
            return {"values": values.tolist(), "whole": is_integer}
    texts = column.astype(object).map(_cell_text, na_action="ignore")
    codes, labels = pd.factorize(texts)
    return {"labels": labels.tolist(), "codes": codes.tolist()}


def _cell_text(cell: object) -> str:
    """Write a cell of a column that also holds texts, where the browser cannot round a number."""
    return rounded_text(float(cell)) if isinstance(cell, float | np.floating) else str(cell)
