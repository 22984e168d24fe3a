"""A repair as strict JSON. `js/src/views/repair/wire.ts` reads it."""

from __future__ import annotations

import math

from ..._core.numerals import size_text
from ..._repair.result import Repair, pool_of
from ..shared.wire import Json


def encode_report(repair: Repair) -> Json:
    """Encode the summary, the candidates and the code."""
    pool = pool_of(repair)
    goal, column = pool.goal, pool.goal.metric.name if pool.goal.metric else "worst_db"
    candidates = []
    for row, candidate in zip(repair.candidates.to_dict("records"), pool.candidates, strict=True):
        cells = [
            _text(row[column], "{:.3g}" if goal.metric else "{:.1f} dB"),
            "" if math.isnan(row["size_bytes"]) else size_text(row["size_bytes"]),
            _text(row["latency_ms"], "{:.3g} ms"),
            _text(row["float_share"], "{:.0%}"),
            _text(row["partitions"], "{:.0f}"),
        ]
        candidates.append(
            {key: row[key] for key in ("change", "misses", "excluded", "chosen")}
            | {"cells": cells, "where": row["executed_on"], "failed": bool(candidate.error)}
            | {"accuracy": _finite(row[column]), "size": _finite(row["size_bytes"])}
        )
    return {
        "summary": repair.summary,
        "notes": repair.candidates.attrs["notes"],
        "code": repair.code,
        "metric": goal.metric.name.replace("_", " ").replace("kl ", "KL ")
        if goal.metric
        else "SQNR",
        "unit": "" if goal.metric else " dB",
        "target": _finite(goal.target if goal.metric else goal.target_sqnr_db),
        "sizeLimit": _finite(goal.size_limit(pool.size_of(pool.given))[1]),
        "candidates": candidates,
    }


def _text(value: float, form: str) -> str:
    return "" if math.isnan(value) else form.format(value)


def _finite(value: float | None) -> float | None:
    return float(value) if value is not None and math.isfinite(value) else None
