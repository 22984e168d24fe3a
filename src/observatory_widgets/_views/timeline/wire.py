"""A trace as plain JSON. `js/src/views/timeline/wire.ts` has the types."""

from __future__ import annotations

import base64
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._graph.model import Graph
from ..._trace.spans import LEVELS, SpanLabel, Track, threads_of
from ..graph.overlays.layers import PALETTE
from ..shared.wire import Json
from .chart import TICKS, FlameChart, RunInterval, median_run

_MOST_RUNS = 500  # A longer menu of runs would be unusable.
SCOPE = PALETTE + 1
"""The colour slot of spans that only contain other spans. It comes after the shared grey."""


def encode_trace(
    name: str, notes: Sequence[str], chart: FlameChart, graphs: Mapping[str, Graph]
) -> Json:
    """Encode everything that the browser needs, except for the spans."""
    labels, tracks = chart.spans.labels, chart.spans.tracks
    counts = np.bincount(chart.spans.track, minlength=len(tracks)).tolist()
    methods = [method_of(label, graphs) for label in labels]
    texts = ("name", "role", "node", "module", "op", "backend")
    return {
        "name": name,
        "notes": list(notes),
        "ticks": TICKS,
        "axes": [_encode_axis(chart, unit) for unit in chart.units],
        "tracks": [
            {"name": track_name(track), "unit": track.unit, "count": count, "thread": thread}
            for track, count, thread in zip(tracks, counts, threads_of(tracks), strict=True)
        ],
        "labels": {key: [getattr(label, key) or "" for label in labels] for key in texts}
        | {
            "level": [LEVELS.index(label.level) for label in labels],
            "method": methods,
            "nodes": [nodes_of(x, graphs.get(m)) for x, m in zip(labels, methods, strict=True)],
        },
        "methods": list(graphs),
        "colours": colourings(chart),
    }


def encode_columns(chart: FlameChart) -> str:
    """Encode each span's start delta, length, label and row, deflated and in base64."""
    columns: list[NDArray[Any]] = [
        np.diff(chart.start, prepend=0).astype("<f8"),
        (chart.end - chart.start).astype("<f8"),
        chart.spans.label.astype("<i4"),
        chart.row.astype("<i4"),
    ]
    # The bytes are grouped by their position in a number, since similar bytes deflate better.
    planes = (column.view(np.uint8).reshape(-1, column.itemsize).T.tobytes() for column in columns)
    return base64.b64encode(zlib.compress(b"".join(planes), 1)).decode()


def track_name(track: Track) -> str:
    parts = [track.process or f"{track.pid}", track.thread or f"{track.tid}"]
    return " · ".join(dict.fromkeys(parts))


def method_of(label: SpanLabel, graphs: Mapping[str, Graph]) -> str:
    """Return the method that a label's node ids belong to."""
    return label.method or (next(iter(graphs)) if len(graphs) == 1 else "")


def nodes_of(label: SpanLabel, graph: Graph | None) -> list[str]:
    """Return the nodes that a click on a span selects. Its time is attributed to the first."""
    if graph is None:
        return []
    return [name for name in dict.fromkeys([label.node, *label.covers]) if name and name in graph]


def _encode_axis(chart: FlameChart, unit: str) -> Json:
    runs = chart.runs(unit)
    typical = median_run(runs)
    several_methods = len({run.method for run in runs}) > 1

    def name(run: RunInterval) -> str:
        return f"{run.method} run {run.number}" if several_methods else f"Run {run.number}"

    listed = [run for place, run in enumerate(runs) if place < _MOST_RUNS or run is typical]
    return {
        "unit": unit,
        "end": float(chart.end[chart.measured_in(unit)].max()),
        "first": chart.first_view(unit, runs),
        "runs": [
            {
                "name": f"{name(run)} (median)" if run is typical else name(run),
                "start": run.start,
                "end": run.end,
            }
            for run in (listed if len(runs) > 1 else [])
        ],
    }


def colourings(chart: FlameChart) -> Json:
    """Give the costliest ops, and backends, a colour each. Return the slots and the legends."""
    labels = chart.spans.labels
    weights = np.zeros(len(labels))
    is_kernel = np.array([label.role == "kernel" for label in labels], bool)
    for ticks in chart.own_ticks.values():
        own = np.where(is_kernel, ticks, 0.0)
        weights += own / (own.sum() or 1)  # Shares are added, since cycles and time cannot be.
    used = np.flatnonzero(np.bincount(chart.spans.label, minlength=len(labels))).tolist()
    scopes = any(labels[index].role != "kernel" for index in used)
    kernels = [(index, weights[index]) for index in used if labels[index].role == "kernel"]

    def colouring(by: str, unknown: str) -> Json:
        costs: Counter[str | None] = Counter()
        for index, weight in kernels:
            costs[_category(labels[index], by)] += weight
        ranked = [name for name, _ in costs.most_common() if name]
        slot = {name: place for place, name in enumerate(ranked[:PALETTE])}
        legend = [[place, name] for name, place in slot.items()]
        if len(costs) > len(slot):
            legend.append([PALETTE, "others" if len(ranked) > PALETTE else unknown])
        slots = [
            slot.get(_category(x, by) or "", PALETTE) if x.role == "kernel" else SCOPE
            for x in labels
        ]
        if scopes:
            legend.append([SCOPE, "scope"])
        return {"slots": slots, "legend": legend}

    return {"op": colouring("op", "no name"), "backend": colouring("backend", "backend not known")}


def _category(label: SpanLabel, by: str) -> str | None:
    return label.runs_on if by == "backend" else label.op or label.name
