"""Values on nodes, which views show as colour."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd


@dataclass(frozen=True)
class Scale:
    """A colour rule. Values beyond `good` and `bad`, in either order, take the end colours."""

    name: str
    unit: str
    good: float
    bad: float
    description: str = ""


@dataclass(frozen=True)
class Mark:
    """What a layer says about one node. With no value the node is unmeasured, not zero."""

    value: float | None
    fields: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Layer:
    """Marks by node id. Layers of different panes that share a scale are shown together."""

    scale: Scale
    marks: Mapping[str, Mark]


# The ends are fixed, so that a colour means the same for every model.
_SCALES = {
    "sqnr_db": Scale("Cumulative SQNR", "dB", 40, 0, "All the error that has built up so far"),
    "local_sqnr_db": Scale("Local SQNR", "dB", 40, 0, "The error of this layer alone"),
}
_FIELDS = {
    "SQNR": {"sqnr_db": "{:.1f} dB cumulative", "local_sqnr_db": "{:.1f} dB local"},
    "Error": {"max_abs_err": "at most {:.3g}", "cosine": "cosine {:.4f}"},
    "Note": {"note": "{}"},
}

_Row = Mapping[Any, Any]


def error_layers(tables: Mapping[str, pd.DataFrame]) -> list[list[Layer]]:
    """Turn each candidate's layer table into layers: the reference's first, then each one's own.

    A node of the reference shows the worst that any candidate does to it.
    """
    rows = {name: table.to_dict("records") for name, table in tables.items()}
    reference = [(row["node"], row, name) for name, table in rows.items() for row in table]
    candidates = [
        [(row["candidate_node"], row, "") for row in table if _present(row["candidate_node"])]
        for table in rows.values()
    ]
    return [[_layer(column, pane) for column in _SCALES] for pane in [reference, *candidates]]


def _layer(column: str, rows: Sequence[tuple[str, _Row, str]]) -> Layer:
    def goodness(row: _Row) -> float:
        return float(row[column]) if _present(row[column]) else math.inf

    marks: dict[str, Mark] = {}
    for node, row, stage in sorted(rows, key=lambda entry: goodness(entry[1])):
        if node not in marks:
            value = float(row[column]) if _present(row[column]) else None
            marks[node] = Mark(value, tuple(_fields(row, stage)))
    return Layer(_SCALES[column], marks)


def _fields(row: _Row, stage: str) -> Iterator[tuple[str, str]]:
    where = f" (in {stage})" if stage else ""
    for label, forms in _FIELDS.items():
        if parts := [form.format(row[key]) for key, form in forms.items() if _present(row[key])]:
            yield label, ", ".join(parts) + where


def _present(value: Any) -> bool:
    return not pd.isna(value) and value != ""
