"""A trace's spans in the order and the rows in which they are drawn."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..._trace.nesting import depths, self_times
from ..._trace.spans import LEVELS, Level, SpanLabel, Spans

MOST_SPANS = 2_000_000
"""More spans could exceed 64 MiB, which a notebook takes seconds to send to the browser."""

TICKS = 10_000
"""Ticks per microsecond or cycle. Times are whole ticks, so that Python and the browser agree."""

Depth = Level | int
_PART_END = re.compile(r"\.(?!\d)|$")  # `layers.0` is one part.


class RunInterval(NamedTuple):
    """One execution of a method, in ticks."""

    method: str
    number: int
    start: float
    end: float


@dataclass(frozen=True, eq=False)
class FlameChart:
    """Spans sorted by track, then by start, then from the outermost to the innermost.

    Attributes:
        spans: The spans. Their `start` counts from the first span that has the same unit.
        row: Each span's row in its track.
        start: Each span's start in ticks. `end` is alike.
    """

    spans: Spans
    row: NDArray[np.int32]
    start: NDArray[np.float64]
    end: NDArray[np.float64]

    @property
    def units(self) -> list[str]:
        """The units that have spans, time first."""
        return [unit for unit in ("us", "cycles") if self.measured_in(unit).any()]

    @cached_property
    def own_ticks_by_run(self) -> dict[str, pd.DataFrame]:
        """For each unit, the self time of each label in each run: `label`, `run` and `ticks`."""
        spans, by_unit = self.spans, {}
        for unit in self.units:
            indices = np.flatnonzero(self.measured_in(unit) & self.has_role("kernel", "scope"))
            run = -1 if spans.run is None else spans.run[indices]
            columns = {"label": spans.label[indices], "run": run, "ticks": self.self_ticks(indices)}
            by_unit[unit] = pd.DataFrame(columns).groupby(["label", "run"], as_index=False).sum()
        return by_unit

    @cached_property
    def own_ticks(self) -> dict[str, NDArray[np.float64]]:
        """For each unit, the self time of each label."""
        count = len(self.spans.labels)
        return {
            unit: np.bincount(sums.label, sums.ticks, count).astype(np.float64)
            for unit, sums in self.own_ticks_by_run.items()
        }

    def measured_in(self, unit: str) -> NDArray[np.bool_]:
        """Return whether each span is on the axis of a unit."""
        return np.array([track.unit == unit for track in self.spans.tracks], bool)[self.spans.track]

    def shown(self, unit: str, depth: Depth) -> NDArray[np.bool_]:
        """Return whether each span is drawn."""
        if isinstance(depth, int):
            return self.measured_in(unit) & (self.row < depth)
        drawn = LEVELS[: LEVELS.index(depth) + 1]
        levels = np.array([label.level in drawn for label in self.spans.labels], bool)
        return np.where(levels[self.spans.label], self.measured_in(unit), False)

    def has_role(self, *roles: str) -> NDArray[np.bool_]:
        return np.array([x.role in roles for x in self.spans.labels], bool)[self.spans.label]

    def self_ticks(self, indices: NDArray[np.intp], until: float = np.inf) -> NDArray[np.float64]:
        """Return the self time in ticks of each span at `indices`, counted up to `until`."""
        start = self.start[indices]
        end = np.maximum(np.minimum(self.end[indices], until), start)
        # Spans that are cut at `until` can become equal. With one label, their order breaks ties.
        label, track = np.zeros(len(indices), np.int32), self.spans.track[indices]
        times = (start / TICKS, (end - start) / TICKS)
        clipped = Spans([SpanLabel("")], self.spans.tracks, label, track, *times)
        return np.rint(self_times(clipped) * TICKS)

    def runs(self, unit: str) -> list[RunInterval]:
        """Return the runs on an axis, in the order in which they begin."""
        spans = self.spans
        if spans.run is None:
            return []
        indices = np.flatnonzero(self.measured_in(unit) & (spans.run >= 0))
        numbers, first, which = np.unique(spans.run[indices], True, True)
        starts, ends = np.full(len(numbers), np.inf), np.zeros(len(numbers))
        np.minimum.at(starts, which, self.start[indices])
        np.maximum.at(ends, which, self.end[indices])
        methods = [spans.labels[index].method or "" for index in spans.label[indices[first]]]
        runs = map(RunInterval, methods, numbers.tolist(), starts.tolist(), ends.tolist())
        return sorted(runs, key=lambda run: run.start)

    def first_view(self, unit: str, runs: Sequence[RunInterval]) -> tuple[float, float]:
        """Return the range to show first: the median run, or else all kernels and scopes."""
        if typical := median_run(runs):
            return typical.start, typical.end
        mask = self.measured_in(unit)
        if (working := mask & self.has_role("kernel", "scope")).any():
            mask = working
        return float(self.start[mask].min()), float(self.end[mask].max())


def median_run(runs: Sequence[RunInterval]) -> RunInterval | None:
    """Return the run of median length, among the runs of the first method, or None."""
    alike = [run for run in runs if run.method == runs[0].method]
    return sorted(alike, key=lambda r: r.end - r.start)[(len(alike) - 1) // 2] if alike else None


def arrange(name: str, spans: Spans) -> FlameChart:
    """Sort spans for drawing, or refuse them if they are too many."""
    if len(spans) > MOST_SPANS:
        raise ValueError(
            f"{name!r} has {len(spans):,} spans, and a timeline shows up to {MOST_SPANS:,}. "
            "Profile fewer runs, or cut out a part with `observatory trace --start_time US "
            "--end_time US`. The trace's table() has no such limit."
        )
    if len(extended := with_modules(spans)) <= MOST_SPANS:
        spans = extended
    row = depths(spans)
    start, end = np.rint(spans.start * TICKS), np.rint((spans.start + spans.duration) * TICKS)
    for axis in (spans.in_cycles, ~spans.in_cycles):
        first = start[axis].min(initial=np.inf)
        start[axis] -= first
        end[axis] -= first
    order = np.lexsort((row, start, spans.track))
    start, end = start[order], end[order]
    ordered = replace(
        spans,
        label=spans.label[order],
        track=spans.track[order],
        start=start / TICKS,
        duration=(end - start) / TICKS,
        run=None if spans.run is None else spans.run[order],
        source=None,
    )
    return FlameChart(ordered, row[order], start, end)


def totals(
    chart: FlameChart, unit: str, depth: Depth, within: tuple[float, float] | None
) -> pd.DataFrame:
    """Return the self time of each name and node in a range, as the browser computes it."""
    low, high = np.rint(np.multiply(within, TICKS)) if within else (0, np.inf)
    start, end = chart.start, chart.end
    instant = (start == end) & (low <= start) & (start <= high)
    inside = (start < high) & (end > low) | instant
    indices = np.flatnonzero(inside & chart.shown(unit, depth) & chart.has_role("kernel", "scope"))
    own = chart.self_ticks(indices, high)
    if low > 0:
        own -= chart.self_ticks(indices, low)
    labels, label = chart.spans.labels, chart.spans.label[indices]
    column, per = ("own_ms", 1000 * TICKS) if unit == "us" else ("own_cycles", TICKS)
    by_label = pd.DataFrame(
        {
            "name": [x.name for x in labels],
            "node": [x.node for x in labels],
            "module": [x.module for x in labels],
            "role": [x.role for x in labels],
            "calls": np.bincount(label, minlength=len(labels)),
            column: np.bincount(label, own, len(labels)) / per,
        }
    )
    keys = ["name", "node", "module", "role"]
    table = by_label[by_label.calls > 0].groupby(keys, as_index=False, dropna=False).sum()
    table["share"] = table[column] / (table[column].sum() or np.nan)
    return table.sort_values(column, ascending=False, kind="stable", ignore_index=True)


def with_modules(spans: Spans) -> Spans:
    """Add a track with a span over each stretch of kernels that are in one module."""
    paths = [_prefixes(label.module) if label.role == "kernel" else [] for label in spans.labels]
    kernel_paths = [path for path in paths if path]
    # Leaf modules and the modules around all kernels would only repeat other spans.
    parents = {prefix for path in kernel_paths for prefix in path[:-1]}
    parents -= set.intersection(*map(set, kernel_paths)) if kernel_paths else set()
    if not parents:
        return spans
    covers: dict[tuple[str | None, str], dict[str, None]] = {}
    for label, path in zip(spans.labels, paths, strict=True):
        for prefix in filter(parents.__contains__, path):
            nodes = filter(None, (label.node, *label.covers))
            covers.setdefault((label.method, prefix), {}).update(dict.fromkeys(nodes))
    places = {key: len(spans.labels) + place for place, key in enumerate(covers)}

    kernels = np.flatnonzero(np.array([bool(path) for path in paths])[spans.label])
    kernels = kernels[np.lexsort((spans.start[kernels], spans.track[kernels]))]
    sources, track = np.unique(spans.track[kernels], return_inverse=True)
    run = np.full(len(spans), -1, np.int32) if spans.run is None else spans.run
    start, end = spans.start[kernels], (spans.start + spans.duration)[kernels]
    columns: list[tuple[NDArray[Any], ...]] = []
    columns.append((spans.label, spans.track, spans.start, spans.duration, run))
    for depth in range(max(map(len, kernel_paths))):
        keys = zip((x.method for x in spans.labels), paths, strict=True)
        parent_label = [places.get((m, p[depth]), -1) if depth < len(p) else -1 for m, p in keys]
        owner = np.array(parent_label)[spans.label[kernels]]
        firsts = np.flatnonzero(np.diff([owner, track, run[kernels]], prepend=-2).any(axis=0))
        lengths = np.maximum.reduceat(end, firsts) - start[firsts]
        stretches = (owner[firsts], len(spans.tracks) + track[firsts], start[firsts], lengths)
        columns.append(tuple(c[owner[firsts] >= 0] for c in (*stretches, run[kernels[firsts]])))

    labels = [
        SpanLabel(
            last_part(path), "summary", "worker", module=path, method=method, covers=tuple(nodes)
        )
        for (method, path), nodes in covers.items()
    ]
    tracks = [spans.tracks[index] for index in sources]
    which, track, start, duration, run = map(np.concatenate, zip(*columns, strict=True))
    return replace(
        spans,
        labels=[*spans.labels, *labels],
        tracks=[*spans.tracks, *(t._replace(thread=f"{t.thread}, by module") for t in tracks)],
        label=which.astype(np.int32),
        track=track.astype(np.int32),
        start=start,
        duration=duration,
        run=None if spans.run is None else run,
    )


def _prefixes(module: str | None) -> list[str]:
    return [module[: end.start()] for end in _PART_END.finditer(module)] if module else []


def last_part(module: str) -> str:
    """Return a module's own name, without its path."""
    return _PART_END.split(module)[-2]
