"""The layers that views make for themselves."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from ...._graph.costs import multiplies, parameter_bytes
from ...._graph.model import Graph, Node
from ...._graph.ops import RELUS
from ...._graph.search import quantized_dtypes
from .layers import ColourRule, Datum, OverlayLayer

# The scale of these layers is fixed, so that a colour means the same for every model.
_ERRORS = {
    "sqnr_db": ("Cumulative SQNR", "All the error that has built up so far"),
    "local_sqnr_db": ("Local SQNR", "The error of this layer alone"),
}
_FIELDS = {
    "SQNR": {"sqnr_db": "{:.1f} dB cumulative", "local_sqnr_db": "{:.1f} dB local"},
    "Error": {"max_abs_err": "at most {:.3g}", "cosine": "cosine {:.6f}"},
    "Note": {"note": "{}"},
}

# Wide floats cost most, so they count as worst. A dtype has the same colour in every model.
_DTYPES = {
    "float64": 5, "float32": 1, "float16": 3, "bfloat16": 6,
    "int16": 8, "int8": 0, "uint8": 4, "int4": 2, "int64": 7,
}  # fmt: skip

_Row = Mapping[Any, Any]


def graph_layers(graph: Graph) -> list[OverlayLayer]:
    """Return the layers that need nothing but the graph."""
    ops = [node for node in graph if node.kind == "op" and not node.inline]
    kinds = ColourRule(
        categorical=True, description="What each layer computes", no_value_label="none"
    )
    dtypes = ColourRule(
        categorical=True,
        categories=tuple(_DTYPES),
        slots=tuple(_DTYPES.values()),
        description="The type of each result, after quantization",
        no_value_label="none",
    )
    size = ColourRule(
        log=True, unit="B", description="The weights that each layer reads", no_value_label="none"
    )
    work = ColourRule(log=True, description="Multiplications in one call", no_value_label="none")
    return [
        OverlayLayer("Op type", kinds, {node.id: node.op for node in ops}),
        OverlayLayer(
            "Dtype", dtypes, {node.id: _result_dtype(graph, node) for node in ops if node.outputs}
        ),
        OverlayLayer("Parameter bytes", size, _without_zeros(parameter_bytes(graph))),
        OverlayLayer("Multiplies", work, _without_zeros(multiplies(graph))),
    ]


def _result_dtype(graph: Graph, node: Node) -> str | None:
    dtypes = quantized_dtypes(graph, node)
    users = [graph[name] for name in graph.users[node.id]]
    # Quantizers skip the value before a clamp, because backends run the two as one integer op.
    if len(users) == 1 and users[0].op.rstrip("_") in RELUS:
        dtypes += quantized_dtypes(graph, users[0])
    return next(iter(dtypes), node.outputs[0].dtype)


def _without_zeros(costs: Mapping[str, int | None]) -> dict[str, Datum]:
    return {node: cost for node, cost in costs.items() if cost != 0}


def error_layers(tables: Mapping[str, pd.DataFrame]) -> list[list[OverlayLayer]]:
    """Turn each candidate's layer table into layers: for the reference, then each candidate.

    A node of the reference shows its worst error among the candidates.
    """
    rows = {name: table.to_dict("records") for name, table in tables.items()}
    reference = [(row["node"], row, name) for name, table in rows.items() for row in table]
    candidates = [
        [(row["candidate_node"], row, "") for row in table if _has_value(row["candidate_node"])]
        for table in rows.values()
    ]
    return [[_error_layer(column, pane) for column in _ERRORS] for pane in [reference, *candidates]]


def _error_layer(column: str, rows: Sequence[tuple[str, _Row, str]]) -> OverlayLayer:
    def value(row: _Row) -> float | None:
        return float(row[column]) if _has_value(row[column]) else None

    name, description = _ERRORS[column]
    rule = ColourRule(worst="low", limits=(0, 40), unit="dB", description=description)
    ranked = sorted(rows, key=lambda entry: rule.badness(value(entry[1])))
    worst = {node: (row, stage) for node, row, stage in ranked}
    fields = {
        label: {node: text for node, entry in worst.items() if (text := _field_text(forms, *entry))}
        for label, forms in _FIELDS.items()
    }
    values = {node: value(row) for node, (row, _) in worst.items()}
    return OverlayLayer(name, rule, values, fields, tooltip=tuple(fields))


def _field_text(forms: Mapping[str, str], row: _Row, stage: str) -> str:
    parts = [form.format(row[key]) for key, form in forms.items() if _has_value(row[key])]
    return ", ".join(parts) + (f" (in {stage})" if parts and stage else "")


def _has_value(value: Any) -> bool:
    return not pd.isna(value) and value != ""
