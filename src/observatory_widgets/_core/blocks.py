"""What a lens shows for a record. Blocks are plain data, so they open without the lens."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

import pandas as pd

from .json_data import Json, plain

_ID_COLUMNS = ("node", "id")
_OPTIONS = (
    "column", "kind", "worst", "limits", "log", "unit", "categories", "label", "tooltip", "note",
)  # fmt: skip


@dataclass(frozen=True, init=False)
class Table:
    """Rows and columns. A click on a row selects the node in its `node` column, if it has one.

    Args:
        data: A DataFrame, a list of dicts, a dict of columns, or a dict of single values.
        title: Its heading.
        notes: Sentences to show below it. Defaults to a DataFrame's `attrs["notes"]`.
    """

    columns: list[str]
    rows: list[list[Json]]
    title: str
    notes: list[str]

    def __init__(self, data: Any, *, title: str = "", notes: Sequence[str] | None = None) -> None:
        frame = _as_frame(data)
        notes = frame.attrs.get("notes", ()) if notes is None else notes
        vars(self).update(
            columns=[str(name) for name in frame.columns],
            rows=[list(map(_json_cell, row)) for row in frame.itertuples(index=False, name=None)],
            title=_text("title", title),
            notes=[str(note) for note in ([notes] if isinstance(notes, str) else notes)],
        )


@dataclass(frozen=True, init=False)
class Layer:
    """Values on the record's nodes, by which its graph can be coloured.

    Args:
        name: What the menu calls the layer.
        values: A dict, Series or DataFrame by node id, as `GraphView.add_layer` takes.
        **options: Those of `GraphView.add_layer`, such as `worst`, `limits` and `unit`.
    """

    name: str
    values: dict[str, Json]  # A number or a category for each node, or a dict of them by column.
    options: dict[str, Json]

    def __init__(self, name: str, values: Any, **options: Any) -> None:
        if unknown := options.keys() - set(_OPTIONS):
            raise TypeError(f"Layer has no option {min(unknown)!r}. It has {', '.join(_OPTIONS)}.")
        if isinstance(values, pd.DataFrame):
            if note := values.attrs.get("remainder", {}).get(options.get("column")):
                options.setdefault("note", note)
            key = next((column for column in _ID_COLUMNS if column in values), None)
            values = values.dropna(subset=key).set_index(key) if key else values
            if values.index.has_duplicates:
                raise ValueError(f"The layer {name!r} has several rows for one node.")
            rows = values.to_dict("index").items()
            values = {node: {k: _json_cell(cell) for k, cell in row.items()} for node, row in rows}
        elif isinstance(values, pd.Series):
            values = values.to_dict()
        if not isinstance(values, Mapping):
            raise TypeError(
                "A layer's values must be a dict, Series or DataFrame by node id, "
                f"not {type(values).__name__}."
            )
        vars(self).update(name=_text("name", name), values=plain(values), options=plain(options))


@dataclass(frozen=True)
class Text:
    """Words, shown as they are.

    Args:
        text: The words. Line breaks are kept.
        title: Its heading.
        alert: Whether it also leads the whole report, as something that must not be missed.
    """

    text: str
    _: KW_ONLY
    title: str = ""
    alert: bool = False

    def __post_init__(self) -> None:
        vars(self).update(text=_text("text", self.text), title=_text("title", self.title))
        vars(self).update(alert=bool(self.alert))


@dataclass(frozen=True)
class Html:
    """Markup, shown in a sandboxed frame where no script runs and nothing is fetched.

    Args:
        html: The markup. Images must be inline SVG or `data:` URLs.
        title: Its heading.
        height: The frame's height in pixels.
    """

    html: str
    _: KW_ONLY
    title: str = ""
    height: int = 240

    def __post_init__(self) -> None:
        vars(self).update(html=_text("html", self.html), title=_text("title", self.title))
        vars(self).update(height=max(int(self.height), 1))


@dataclass(frozen=True)
class Headline:
    """A number that stands beside the record's name, with its change from the stage before.

    Args:
        name: A short name, the same for each record.
        value: The number, or None if it is not known.
        unit: Such as `dB`. With `B` it is shown as a size, and with `%` it is from 0 to 100.
        worst: Whether `"high"` or `"low"` numbers are bad, if either are.
    """

    name: str
    value: float | None
    _: KW_ONLY
    unit: str = ""
    worst: Literal["high", "low"] | None = None

    def __post_init__(self) -> None:
        value = plain(self.value)
        if not isinstance(value, int | float | None) or isinstance(value, bool):
            raise TypeError(f"A headline's value must be a number or None, not {self.value!r}.")
        if self.worst not in ("high", "low", None):
            raise ValueError(f"worst must be 'high', 'low' or None, not {self.worst!r}.")
        vars(self).update(value=value, name=_text("name", self.name), unit=_text("unit", self.unit))


@dataclass(frozen=True)
class Drawing:
    """A placeholder for the record's graph, which is drawn with the layers of every lens."""


@dataclass(frozen=True)
class Failure:
    """An error that is shown in place of a lens's blocks, or for the run as a whole."""

    title: str
    error: str  # The type and the message.
    traceback: str


Block = Table | Layer | Text | Html | Headline | Drawing | Failure


def _as_frame(data: Any) -> pd.DataFrame:
    if isinstance(data, pd.Series):
        data = data.rename_axis(str(data.index.name or "name")).to_frame(data.name or "value")
    if isinstance(data, pd.DataFrame):
        # Row numbers that are left over from sorting or filtering are not shown.
        numbered = pd.api.types.is_integer_dtype(data.index) and data.index.name is None
        return data if numbered else data.reset_index(allow_duplicates=True)
    if isinstance(data, Mapping):
        if data and all(isinstance(column, list) for column in data.values()):
            return pd.DataFrame(dict(data), dtype=object)
        return pd.DataFrame(list(data.items()), columns=["name", "value"], dtype=object)
    if isinstance(data, list | tuple) and all(isinstance(row, Mapping) for row in data):
        return pd.DataFrame(list(data), dtype=object)
    raise TypeError(
        f"Table takes a DataFrame, a list of dicts or a dict, not {type(data).__name__}. "
        "The data comes first: Table(rows, title='Ops')."
    )


def _json_cell(value: Any) -> Json:
    if isinstance(value, list | tuple | Mapping):
        return str(plain(value))
    try:
        return plain(value)
    except TypeError:
        if hasattr(value, "tolist"):  # An array's values must not end up in a report.
            raise
        return str(value)


def _text(what: str, value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(f"A block's {what} must be text, not {type(value).__name__}.")
    return str.__str__(value)
