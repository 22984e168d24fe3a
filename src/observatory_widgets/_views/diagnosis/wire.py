"""A diagnosis as strict JSON. `js/src/views/diagnosis/wire.ts` reads it."""

from __future__ import annotations

import math
from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from ..._diagnosis.quantization.histograms import Inspection
from ..._diagnosis.result import Diagnosis, details_of
from ..._graph.model import Graph
from ..shared.wire import Json, encode_number

# A chart has about this many pixels across, and a head may have 250,000 channels.
_MOST_BARS = 384
_RAISES = "The candidate raises, so there are no errors to chart and nothing to keep in float."


def number(value: float) -> float | str:
    """Round to six digits. NaN and infinities become text that JavaScript's `Number` reads."""
    if math.isfinite(value):
        return float(f"{value:.6g}")
    return encode_number(value) or "NaN"


def encode_report(diagnosis: Diagnosis, graph: Graph) -> Json:
    """Encode everything that is known without running either stage again."""
    details = details_of(diagnosis)
    findings = [
        {key: row[key] for key in ("kind", "node", "module", "detail", "advice")}
        | {"impact": number(row["impact_db"]), "after": number(row["sqnr_after_db"])}
        | {"tensor": row["tensor"] if isinstance(row["tensor"], str) else None}
        | {"gain": gain, "count": len(row["nodes"]), "cost": _encode_cost(row)}
        for row, gain in zip(diagnosis.findings.to_dict("records"), details.gains, strict=True)
    ]
    raises = details.trial.can_simulate and math.isnan(details.simulated_db)
    return {
        "summary": diagnosis.summary,
        "notes": [*([_RAISES] if raises else []), *diagnosis.findings.attrs["notes"]],
        "sqnr": number(details.simulated_db),
        "findings": findings,
        "onlyCosts": details.is_about_costs,
        "code": diagnosis.code,
    } | _encode_layers(diagnosis, graph)


def _encode_cost(row: Mapping[Hashable, Any]) -> Json:
    if not isinstance(row.get("resource"), str):
        return None
    source = row["source"] if isinstance(row["source"], str) else ""
    return {
        "resource": row["resource"],
        "nodes": row["nodes"],
        "source": source,
        "verified": bool(row["verified"]),
    }


def _encode_layers(diagnosis: Diagnosis, graph: Graph) -> Json:
    table, blamed = details_of(diagnosis).layers, set(diagnosis.findings.node)
    rows = {} if table is None else {row["node"]: row for row in table.to_dict("records")}
    nests: dict[tuple[str, ...], int] = {}
    layers = []
    for node in graph:
        if node.kind in ("op", "input") or node.id in blamed:
            paths = tuple(dict.fromkeys(scope.path for scope in node.scopes if scope.path))
            row = rows.get(node.id, {})
            errors = (number(row.get(key, math.nan)) for key in ("sqnr_db", "local_sqnr_db"))
            layers.append([node.id, nests.setdefault(paths, len(nests)), *errors])
    names = ((node.id, details_of(diagnosis).trial.names.by_id(node.id)) for node in graph)
    op_names = {node: name for node, name in names if name != node}
    return {"layers": layers, "nests": list(nests), "opNames": op_names}


def encode_tensor(inspection: Inspection) -> Json:
    """Return the charts of one tensor."""
    count = len(inspection.errors)
    step = math.ceil(count / _MOST_BARS)
    worst = max(range(count), key=lambda channel: _nan_as_inf(inspection.errors[channel]))
    largest = max(range(count), key=inspection.peaks.__getitem__)
    channels = {
        "axis": inspection.axis,
        "count": count,
        "step": step,
        "errors": _max_pooled(inspection.errors, step),
        "sizes": _max_pooled(inspection.sizes, step),
        "worst": [worst, number(_nan_as_inf(inspection.errors[worst]))],
        "largest": [largest, number(inspection.peaks[largest])],
    }
    return {
        "title": inspection.title,
        "whole": inspection.whole._asdict(),
        "bulk": inspection.bulk and inspection.bulk._asdict(),
        "levels": inspection.levels,
        "lost": inspection.lost,
        "clip": inspection.clip and [number(end) for end in inspection.clip],
        "channels": channels,
    }


def _max_pooled(values: Sequence[float], step: int) -> list[float | str]:
    """Return the maximum of each `step` values, so that a single bad channel still shows."""
    runs = (values[start : start + step] for start in range(0, len(values), step))
    return [number(max(map(_nan_as_inf, run))) for run in runs]


def _nan_as_inf(error: float) -> float:
    return math.inf if math.isnan(error) else error
