"""The data behind a `Trace`, and its sums in a row for each kernel or group of kernels."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._core.tables import NotedFrame
from .._delegation.placement import percent
from .._stages.stage import Stage
from .._trace.nesting import self_times
from .._trace.spans import SpanLabel, Spans

NO_KERNEL = "(no kernel)"
UNATTRIBUTED = "(unattributed)"

_LABEL_COLUMNS = ["name", "node", "module", "op", "backend"]
_STATISTICS = ("mean", "p50", "p90", "total")


@dataclass(frozen=True, eq=False)
class TraceData:
    """A trace's spans, with the stage that names the nodes of each method."""

    spans: Spans
    stages: Mapping[str, Stage]

    @cached_property
    def own_times(self) -> NDArray[np.float64]:
        """Each span's time without the spans inside it."""
        return self_times(self.spans)

    @cached_property
    def unit(self) -> str:
        """The unit of tables: `cycles` if no track has times, and otherwise `ms`."""
        units = {track.unit for track in self.spans.tracks}
        return "cycles" if units == {"cycles"} else "ms"

    @cached_property
    def on_main_clock(self) -> NDArray[np.bool_]:
        """Whether each span is counted in `unit`."""
        return np.equal(self.spans.in_cycles, self.unit == "cycles")

    @cached_property
    def unplaced_share(self) -> float:
        """The share of the kernels' time that has no node, or 0 for a trace without stages."""
        spans = self.spans
        totals = np.bincount(spans.label, self.own_times * self.on_main_clock, len(spans.labels))
        label_times = zip(spans.labels, totals, strict=True)
        kernels = [(label, time) for label, time in label_times if label.role == "kernel"]
        unplaced = sum(time for label, time in kernels if not label.node)
        total = sum(time for _, time in kernels)
        return float(unplaced / total) if self.stages and unplaced else 0.0


def tabulate(
    spans: Spans, times: NDArray[np.float64], key: Callable[[SpanLabel], Hashable] | None
) -> pd.DataFrame:
    """Return the table, the costliest row first.

    Args:
        times: Each span's time without that of the spans inside it.
        key: What groups kernels. A group's time in one run counts as one call.
    """
    rows, labels = _assign_rows(spans, key)
    cycles = spans.in_cycles
    run = np.full(len(spans), -1) if spans.run is None else spans.run
    events = pd.DataFrame({"row": rows[spans.label], "cycles": cycles, "run": run, "own": times})
    events = events[events.row >= 0]
    # The time between kernels has no calls of its own, so it is summed by run too.
    pooled = (events.run >= 0) & ((events.row == 0) | (key is not None))
    sums = events[pooled].groupby(["row", "cycles", "run"], as_index=False).own.sum()
    calls = pd.concat([events[~pooled], sums]).groupby(["row", "cycles"]).own
    stats = calls.agg(calls="size", mean="mean", p50="median", total="sum")
    stats = stats.assign(p90=calls.quantile(0.9)).reset_index()
    stats = stats[(stats.row > 0) | (stats.total > 0)]

    # Where there are times, counts of cycles lie within those, and have a share of their own.
    timed = not stats.cycles.all() or stats.empty
    share = stats.total / stats.groupby("cycles").total.transform("sum")
    records = [_common_fields(labels[row]) for row in stats.row]
    several = len({label.method for label in spans.labels} - {None}) > 1
    columns = [*_LABEL_COLUMNS, "method"] if several else _LABEL_COLUMNS
    table: pd.DataFrame = NotedFrame(records, columns=columns, index=stats.index)
    table["calls"] = stats.calls
    for is_cycles, unit, scale in ((False, "ms", 1e-3), (True, "cycles", 1)):
        if (in_unit := stats.cycles == is_cycles).any() or (timed and not is_cycles):
            for name in _STATISTICS:
                table[f"{name}_{unit}"] = (stats[name] * scale).where(in_unit)
            table["cycle_share" if is_cycles and timed else "share"] = share.where(in_unit)
    order = stats.sort_values(["cycles", "total"], ascending=[True, False], kind="stable").index
    return NotedFrame(table.loc[order].reset_index(drop=True))


def remainder_note(without_node: float, between: float, what: str = "time") -> str:
    """Say which shares of a whole run a graph's colours leave out.

    Args:
        without_node: The share of the kernels that are attributed to no node of the graph.
        between: The share that is no kernel's.
        what: `time` or `cycles`.
    """
    parts = []
    if without_node > 0:
        parts.append(f"{percent(without_node)} in kernels with no sure layer")
    if between > 0:
        parts.append(f"{percent(between)} between kernels")
    if not parts:
        return ""
    share = percent(min(without_node + between, 1))
    return f"On no layer: {share} of the {what} ({', '.join(parts)})"


def remainder_notes(table: pd.DataFrame) -> dict[str, str]:
    """For each column of numbers, return a note on the time that has no node."""
    notes: dict[str, str] = {}
    for unit, what in (("ms", "time"), ("cycles", "cycles")):
        share = "cycle_share" if unit == "cycles" and "cycle_share" in table else "share"
        if f"total_{unit}" in table:
            note = note_for_rows(table.name, table.node, table[share].fillna(0), what)
            notes |= dict.fromkeys([share, *(f"{name}_{unit}" for name in _STATISTICS)], note)
    return notes


def note_for_rows(
    names: Iterable[str], nodes: Iterable[str | None], shares: Iterable[float], what: str
) -> str:
    """Return a note on the share of some rows of a trace's table that has no node."""
    rows = zip(names, nodes, shares, strict=True)
    no_node = [(name, share) for name, node, share in rows if pd.isna(node)]
    between = sum(share for name, share in no_node if name == NO_KERNEL)
    return remainder_note(sum(share for name, share in no_node if name != NO_KERNEL), between, what)


def _assign_rows(
    spans: Spans, key: Callable[[SpanLabel], Hashable] | None
) -> tuple[NDArray[np.int64], list[list[SpanLabel]]]:
    """Each label's row, and each row's labels. Row 0 is for scopes, and -1 is for none."""
    places: dict[Hashable, int] = {}
    labels: list[list[SpanLabel]] = [[SpanLabel(NO_KERNEL, "scope")]]
    rows = []
    for label in spans.labels:
        if label.role != "kernel":
            rows.append(0 if label.role == "scope" else -1)
            continue
        group = key(label) if key else label
        if places.setdefault(group, len(labels)) == len(labels):
            labels.append([])
        name = UNATTRIBUTED if group is None else str(group[-1] if type(group) is tuple else group)
        labels[places[group]].append(label._replace(name=name or "(root)") if key else label)
        rows.append(places[group])
    return np.array(rows, np.int64), labels


def _common_fields(labels: list[SpanLabel]) -> dict[str, Any]:
    """What the kernels of a row have in common."""
    fields = {name: {getattr(x, name) for x in labels} for name in (*_LABEL_COLUMNS, "method")}
    return {name: values.pop() if len(values) == 1 else None for name, values in fields.items()}
