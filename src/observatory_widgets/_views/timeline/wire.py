"""A trace as plain JSON. `js/src/views/timeline/wire.ts` has the types."""

from __future__ import annotations

import base64
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._graph.model import Graph
from ..._trace.spans import LEVELS, Label, Track, threads_of
from ..graph.wire import Json
from .chart import TICKS, Chart, median_run
from .colours import colourings

_MOST_RUNS = 500  # A menu of more is of no use.


def encode_trace(
    name: str, notes: Sequence[str], chart: Chart, graphs: Mapping[str, Graph]
) -> Json:
    """All that the browser needs but the spans themselves."""
    labels, tracks = chart.spans.labels, chart.spans.tracks
    counts = np.bincount(chart.spans.track, minlength=len(tracks)).tolist()
    methods = [method_of(label, graphs) for label in labels]
    texts = ("name", "role", "node", "module", "op", "backend")
    return {
        "name": name,
        "notes": list(notes),
        "ticks": TICKS,
        "axes": [_axis(chart, unit) for unit in chart.units],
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


def encode_columns(chart: Chart) -> str:
    """Each span's step from the last start, length, label and row, as deflated bytes in base64."""
    columns: list[NDArray[Any]] = [
        np.diff(chart.start, prepend=0).astype("<f8"),
        (chart.end - chart.start).astype("<f8"),
        chart.spans.label.astype("<i4"),
        chart.row.astype("<i4"),
    ]
    # All first bytes, then all second bytes, and so on: like bytes deflate far better together.
    planes = (column.view(np.uint8).reshape(-1, column.itemsize).T.tobytes() for column in columns)
    return base64.b64encode(zlib.compress(b"".join(planes), 1)).decode()


def track_name(track: Track) -> str:
    """What a track is called on screen."""
    return " · ".join(
        dict.fromkeys([track.process or f"{track.pid}", track.thread or f"{track.tid}"])
    )


def method_of(label: Label, graphs: Mapping[str, Graph]) -> str:
    """The method whose graph a label's ids are of."""
    return label.method or (next(iter(graphs)) if len(graphs) == 1 else "")


def nodes_of(label: Label, graph: Graph | None) -> list[str]:
    """What a click on a span selects, the node that is charged first."""
    if graph is None:
        return []
    return [name for name in dict.fromkeys([label.node, *label.covers]) if name and name in graph]


def _axis(chart: Chart, unit: str) -> Json:
    runs = chart.runs(unit)
    typical, several = median_run(runs), len({run.method for run in runs}) > 1
    listed = [run for place, run in enumerate(runs) if place < _MOST_RUNS or run is typical]
    return {
        "unit": unit,
        "end": float(chart.end[chart.measured_in(unit)].max()),
        "first": chart.first_view(unit, runs),
        "runs": [
            {
                "name": f"{run.method + ' run' if several else 'Run'} {run.number}"
                + " (median)" * (run is typical),
                "start": run.start,
                "end": run.end,
            }
            for run in (listed if len(runs) > 1 else [])
        ],
    }
