"""Reads what a user passes to `add_layer`."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from decimal import Decimal
from numbers import Real
from typing import Any, Literal, TypedDict, cast

import pandas as pd

from ...shared.wire import column_name, rounded_text
from .layers import ColourRule, Datum, OverlayLayer, layer_note

ID_COLUMNS = ("node", "id", "candidate_node")
# The details panel shows these columns already.
_IN_PANEL = (*ID_COLUMNS, "module", "op")
# What `reset_index` calls an index that has no name.
_ROW_NUMBERS = ("index", "level_0")


class LayerOptions(TypedDict, total=False):
    """The keywords of `add_layer`."""

    column: Hashable
    kind: Literal["numeric", "categorical"]
    worst: Literal["high", "low"]
    limits: tuple[float, float]
    log: bool
    unit: str
    categories: Sequence[object]
    label: str | Sequence[str]
    tooltip: str | Sequence[str]
    note: str


def as_frame(values: object) -> pd.DataFrame:
    """Return the values as a frame, with node ids in its index or in one of `ID_COLUMNS`."""
    if isinstance(values, Mapping):
        if values and all(isinstance(row, Mapping) for row in values.values()):
            values = pd.DataFrame(list(values.values()), index=list(values))
        else:
            values = pd.Series({key: _unwrap(value) for key, value in values.items()}, dtype=object)
    if isinstance(values, pd.Series):
        name = "value" if values.name in (None, *ID_COLUMNS) else column_name(values.name)
        values = values.to_frame(name)
    if not isinstance(values, pd.DataFrame):
        raise TypeError(
            "A layer's values must be a dict, Series or DataFrame by node id, "
            f"not {type(values).__name__}."
        )
    frame = values.set_axis([column_name(key) for key in values.columns], axis="columns")
    if frame.columns.has_duplicates:
        raise ValueError(f"A layer's columns need different names, not {list(frame.columns)}.")
    if levels := [name for name in ID_COLUMNS if name in frame.index.names and name not in frame]:
        return frame.reset_index(levels)
    has_ids = any(name in frame for name in ID_COLUMNS)
    if pd.api.types.is_integer_dtype(frame.index) and not has_ids and "index" in frame:
        return frame.set_index("index")
    return frame


def read_layer(
    name: str, frame: pd.DataFrame, rows: Sequence[tuple[str, int]], options: LayerOptions
) -> OverlayLayer:
    """Make a layer from `rows` of the frame. A node with several rows takes the worst."""
    if not isinstance(name, str) or not name:
        raise TypeError("A layer's name comes first, as text: add_layer('error', values).")
    if unknown := options.keys() - LayerOptions.__annotations__.keys():
        raise TypeError(
            f"add_layer has no option {min(unknown)!r}. "
            f"It has {', '.join(LayerOptions.__annotations__)}."
        )
    asked = options.get("column")
    (column,) = _checked_columns(frame, [_default_column(frame) if asked is None else asked])
    cells = {str(key): [_unwrap(cell) for cell in frame[key].tolist()] for key in frame.columns}
    rule = _colour_rule(column, cells[column], options)
    data = [_datum(cell, rule) for cell in cells[column]]
    worst_rows = dict(sorted(rows, key=lambda row: rule.badness(data[row[1]])))
    fields = {
        key: {node: text for node, row in worst_rows.items() if (text := _text(by_row[row]))}
        for key, by_row in cells.items()
    }
    extra_columns = [key for key in cells if key != column and key not in _IN_PANEL]
    label = _checked_columns(frame, options.get("label", ()))
    tooltip = _checked_columns(frame, options.get("tooltip", extra_columns))
    values = {node: data[row] for node, row in worst_rows.items()}
    note: object = options.get("note", frame.attrs.get("remainder", {}).get(column) or "")
    if not isinstance(note, str):
        raise TypeError(f"`note` must be text, not {note!r}.")
    # A table's caveats say where its numbers come from, so the user's note does not replace them.
    note = layer_note([note, *frame.attrs.get("caveats", ())])
    return OverlayLayer(name, rule, values, fields, label, tooltip, column=column, note=note)


def _default_column(frame: pd.DataFrame) -> str:
    offered = [key for key in frame.columns if key not in ID_COLUMNS]
    offered = [key for key in offered if key not in _ROW_NUMBERS] or offered
    numeric = [key for key in offered if pd.api.types.is_numeric_dtype(frame[key])]
    preferred = [key for key in offered if key in ("sqnr_db", "p50_ms", "p50_cycles", "value")]
    not_in_panel = [key for key in offered if key not in _IN_PANEL]
    if candidates := preferred or numeric or not_in_panel or offered:
        return candidates[0]
    raise ValueError("The layer has node ids but no column of values.")


def _checked_columns(frame: pd.DataFrame, names: object) -> tuple[str, ...]:
    listed = names if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    columns = tuple(column_name(name) for name in listed if name is not None)
    for name in columns:
        if name not in frame.columns:
            raise ValueError(f"The layer has no column {name!r}. It has {list(frame.columns)}.")
    return columns


def _colour_rule(column: str, cells: Sequence[Any], options: LayerOptions) -> ColourRule:
    non_numbers = [cell for cell in cells if cell is not None and not _is_number(cell)]
    looks_categorical = non_numbers or "categories" in options
    kind = options.get("kind", "categorical" if looks_categorical else "numeric")
    if kind not in ("numeric", "categorical"):
        raise ValueError(f"`kind` must be 'numeric' or 'categorical', not {kind!r}.")
    if kind == "categorical":
        if numeric_options := options.keys() & {"worst", "limits", "log", "unit"}:
            raise ValueError(
                f"`{min(numeric_options)}` is for numbers, but {column!r} is read as categories. "
                "Rank those with `categories`, the worst first."
            )
        is_boolean = non_numbers and all(isinstance(cell, bool) for cell in non_numbers)
        order: object = options.get("categories", (True, False) if is_boolean else ())
        if isinstance(order, str) or not isinstance(order, Iterable):
            raise TypeError(f"`categories` must be a list, the worst first, not {order!r}.")
        return ColourRule(categorical=True, categories=tuple(map(_text, order)))
    if non_numbers := [word for word in non_numbers if not isinstance(word, bool)]:
        raise ValueError(f"{column!r} is not numeric: it holds {non_numbers[0]!r}.")

    is_sqnr = column.endswith("sqnr_db")
    worst = options.get("worst", "low" if is_sqnr or column == "cosine" else "high")
    if worst not in ("high", "low"):
        raise ValueError(f"`worst` must be 'high' or 'low', not {worst!r}.")
    log = bool(options.get("log"))
    limits = options.get("limits", (0, 40) if is_sqnr and not log else None)
    unit: object = options.get("unit", "dB" if is_sqnr else "")
    if not isinstance(unit, str):
        raise TypeError(f"`unit` must be text, such as 'ms', not {unit!r}.")
    limits = None if limits is None else _checked_limits(limits, log)
    return ColourRule(worst=worst, limits=limits, log=log, unit=unit)


def _checked_limits(limits: object, log: bool) -> tuple[float, float]:
    listed = isinstance(limits, Iterable) and getattr(limits, "ndim", 1) == 1
    ends = [_unwrap(end) for end in cast("Iterable[object]", limits)] if listed else []
    floor = 0 if log else -math.inf
    if len(ends) == 2 and all(map(_is_number, ends)) and floor < ends[0] < ends[1] < math.inf:
        return float(ends[0]), float(ends[1])
    kind = "positive" if log else "finite"
    raise ValueError(f"`limits` must be two {kind} numbers, low then high, not {limits!r}.")


def _unwrap(cell: Any) -> Any:
    """Unwrap a NumPy or torch scalar, and turn every kind of missing value into None."""
    if getattr(cell, "ndim", None) == 0:
        cell = cell.item()
    return None if pd.api.types.is_scalar(cell) and pd.isna(cell) else cell


def _is_number(cell: object) -> bool:
    return isinstance(cell, Real | Decimal) and not isinstance(cell, bool)


def _datum(cell: Any, rule: ColourRule) -> Datum:
    if rule.categorical:
        return _text(cell) or None
    return None if cell is None else float(cell)


def _text(cell: Any) -> str:
    if isinstance(cell, float):
        # pandas makes integers floats in a column with NaN, but they may be handles to sync by.
        if cell.is_integer() and abs(cell) < 1e15:
            return str(int(cell))
        return rounded_text(cell)
    return "" if cell is None else str(cell)
