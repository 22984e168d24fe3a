"""The layers that views make for themselves, and the summary of ops that fell back."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from ...._core.numerals import brief
from ...._delegation.placement import OpPlacement, Placement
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
PARTITION = "Partition"
PORTABLE = "portable"

# Ops that fell back are vermilion. Partitions take the cool colours in turn.
_SLOTS = (5, 0, 2, 6, 4)
_MOST_LISTED = 30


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
    def value(row: _Row, key: str = column) -> float | None:
        return float(row[key]) if _has_value(row[key]) else None

    name, description = _ERRORS[column]
    rule = ColourRule(worst="low", limits=(0, 40), unit="dB", description=description)
    # Ops that lowering merged share a node and its cumulative error. Their local errors differ.
    keys = [column, *_ERRORS]
    ranked = sorted(rows, key=lambda entry: [rule.badness(value(entry[1], key)) for key in keys])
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


class FallbackLine(NamedTuple):
    """One op that runs on portable kernels, or several such ops that are alike."""

    nodes: list[str]
    name: str
    cost: str
    reason: str
    hint: str


class FallbackSummary(NamedTuple):
    """`share` is the share of multiplies that fell back. `ops` lists the costliest ops."""

    headline: str
    tally: str
    share: float | None
    ops: list[FallbackLine]
    notes: list[str]


def partition_layer(graph: Graph, placement: Placement, host: Mapping[str, str]) -> OverlayLayer:
    """Colour each op by where it runs. `host` is the box that shows each node."""
    names = {
        number: f"{str(graph[call].backend).removesuffix('Backend')} #{number}"
        for call, number in placement.delegates.items()
    }
    values: dict[str, Datum] = {call: names[n] for call, n in placement.delegates.items()}
    folded = defaultdict(list)
    for row in placement.rows:
        if row.partition is None:
            values[row.node] = row.backend or PORTABLE
        else:
            values[row.node] = names[row.partition]
        if row.backend is None and host.get(row.node, row.node) != row.node:
            folded[host[row.node]].append(row.op)
    fields = {
        "Reason": {row.node: row.reason for row in placement.rows if row.reason},
        "Hint": {row.node: row.hint for row in placement.rows if row.hint},
        "Also portable": {box: ", ".join(dict.fromkeys(ops)) for box, ops in folded.items()},
    }
    rule = ColourRule(
        categorical=True,
        categories=(PORTABLE, *names.values(), *placement.libraries),
        slots=_SLOTS,
        description="Which backend runs each layer, if any",
        no_value_label="not lowered",
        series="" if placement.libraries and not names else "partition",
    )
    return OverlayLayer(PARTITION, rule, values, fields, tooltip=tuple(fields))


def summarize_fallbacks(placement: Placement) -> FallbackSummary:
    """Return the share of work that fell back, and the ops that cost most."""
    alike = defaultdict(list)
    for row in placement.costliest:
        alike[row.op, row.macs, row.elements, row.reason, row.hint].append(row)
    ops = [_fallback_line(rows) for rows in list(alike.values())[:_MOST_LISTED]]
    notes = list(filter(None, [*placement.caveats, placement.unexplained]))
    return FallbackSummary(placement.headline, placement.tally, placement.share, ops, notes)


def _fallback_line(rows: list[OpPlacement]) -> FallbackLine:
    row = rows[0]
    place = ".".join(row.module.split(".")[-4:])
    name, cost = f"{row.op} in {place}" if place else row.op, _cost_text(row)
    if len(rows) > 1:
        name, cost = f"{len(rows):,} × {row.op}", f"{cost} each"
    return FallbackLine([row.node for row in rows], name, cost, row.reason or "", row.hint or "")


def _cost_text(row: OpPlacement) -> str:
    if row.macs != 0:
        return "unknown multiplies" if row.macs is None else f"{brief(row.macs, 3, '')} multiplies"
    if row.elements is None:
        return "symbolic size"
    return "1 value" if row.elements == 1 else f"{brief(row.elements, 3, '')} values"
