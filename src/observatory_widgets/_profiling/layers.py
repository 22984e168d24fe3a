"""Lines two traces up layer by layer, with what each layer costs in accuracy."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import pandas as pd

from .._core.noted import NotedFrame
from .._core.record import Record
from .._graph.dataflow import Dataflow
from .._graph.matching import match
from .._graph.model import Node
from .._trace.spans import Label
from .table import NO_KERNEL, UNATTRIBUTED

if TYPE_CHECKING:
    from .trace import Trace

_ERRORS = ["local_sqnr_db", "sqnr_db"]


class Layer(NamedTuple):
    """An op of the first export where that is known, and otherwise a node or a kernel's name."""

    layer: str
    module: str | None = None
    op: str | None = None


_LOST = (Layer(UNATTRIBUTED), Layer("(unpaired)"))
_LITTLE = 0.01

Finder = Callable[[str], Layer]


def compare(before: Trace, after: Trace, layers: pd.DataFrame | None) -> pd.DataFrame:
    """See `Trace.compare`."""
    if before._unit != after._unit:
        raise ValueError(
            f"{before.name!r} counts {before._unit} and {after.name!r} {after._unit}, which "
            "cannot be compared without the clock's rate."
        )
    finders, notes = _finders(before, after)
    covered: dict[Layer, set[Layer]] = defaultdict(set)
    first, second = (_times(t, f, covered) for t, f in zip((before, after), finders, strict=True))
    keys = list(dict.fromkeys([*first, *second]))
    table = NotedFrame(keys, columns=list(Layer._fields))
    ours, theirs = (_column(times, keys) for times in (first, second))
    unit = before._unit
    table[f"before_{unit}"], table[f"after_{unit}"], table[f"saved_{unit}"] = (
        ours,
        theirs,
        ours - theirs,
    )
    table["speedup"] = (ours / theirs).where((ours > 0) & (theirs > 0))
    if layers is not None:
        table[_ERRORS] = _errors(layers, [[key, *covered[key]] for key in keys])
        notes += layers.attrs.get("notes", ())
    if any(times.get(key) for times in (first, second) for key in _LOST):
        notes.append("Some time is in no layer's row, so a layer may take longer than it shows.")
    if any(trace._spans.run is None for trace in (before, after)):
        notes.append("A trace that has no runs counts as one.")
    order = (ours - theirs).abs().sort_values(ascending=False, kind="stable").index
    table = table.loc[order].reset_index(drop=True)
    table.attrs["notes"] = notes
    return table


def _column(times: dict[Layer, float], keys: list[Layer]) -> pd.Series:
    """A layer with no kernel took no time, unless its kernels may be among those not placed."""
    lost = sum(times.get(key, 0) for key in _LOST)
    absent = 0.0 if lost <= _LITTLE * sum(times.values()) else np.nan
    return pd.Series([times.get(key, 0.0 if key in _LOST else absent) for key in keys], dtype=float)


def _finders(before: Trace, after: Trace) -> tuple[list[Finder | None], list[str]]:
    traces = (before, after)
    if any(len(trace._records) != 1 for trace in traces):
        return [None, None], ["A trace has no nodes, or several methods, so rows pair by name."]
    first, second = (next(iter(trace._records.values())) for trace in traces)
    pairs = match(first.graph, second.graph)
    if not pairs.related:
        raise ValueError(
            f"{before.name!r} and {after.name!r} look like unrelated models, so no layers pair. "
            "Compare their table(by='op') instead."
        )
    if first._program and second._program:
        return [_by_origin(first), _by_origin(second)], []
    # Whichever side knows the layers names them for both.
    swapped = bool(second._program)
    known, other = (second, first) if swapped else (first, second)
    lead, twins = _by_origin(known), pairs.in_second if swapped else pairs.in_first
    flow = Dataflow(other.graph)

    def follow(name: str) -> Layer:
        twin = next(iter(twins(flow.signal[name])), None)
        return lead(twin) if twin else _LOST[1]

    return ([follow, lead] if swapped else [lead, follow]), []


def _by_origin(record: Record) -> Finder:
    flow = Dataflow(record.graph)

    def find(name: str) -> Layer:
        node: Node = record.graph[flow.signal[name]]  # A quantizer counts toward what it rounds.
        if node.kind == "weight":
            reader = next((n for n in flow.users[flow.source[name]] if n.kind == "op"), None)
            node = reader or node
        if node.kind == "item":
            node = record.graph[node.inputs[0]]
        if not record._program:
            return Layer(node.id, None, node.op)
        origin = node.origin
        return Layer(origin.name, node.module, origin.op) if origin else Layer(node.id, "", node.op)

    return find


def _times(
    trace: Trace, find: Finder | None, covered: dict[Layer, set[Layer]]
) -> dict[Layer, float]:
    """The median time of each layer in a run."""
    spans, layers = trace._spans, dict[Hashable, int]()

    def place(label: Label) -> int:
        if label.role != "kernel":
            layer = Layer(NO_KERNEL)
        elif find is None:
            layer = Layer(label.name)
        elif label.node is None:
            layer = Layer(UNATTRIBUTED)
        else:
            layer = find(label.node)
            covered[layer].update(map(find, label.covers))
        return -1 if label.role == "summary" else layers.setdefault(layer, len(layers))

    rows = np.array([place(label) for label in spans.labels], np.int64)[spans.label]
    run = np.zeros(len(spans), int) if spans.run is None else spans.run
    kept = trace._on_main_clock & (rows >= 0) & (run >= 0)
    events = pd.DataFrame({"row": rows, "run": run, "own": trace._own})[kept]
    medians = events.groupby(["row", "run"]).own.sum().unstack(fill_value=0).median(axis=1)
    scale = 1e-3 if trace._unit == "ms" else 1
    return {layer: medians[row] * scale for layer, row in layers.items() if row in medians.index}  # type: ignore[misc]


def _errors(layers: pd.DataFrame, groups: Iterable[list[Layer]]) -> pd.DataFrame:
    """The worst errors of the ops that run as one kernel, where name and module both agree."""
    if missing := [name for name in ("node", "module", *_ERRORS) if name not in layers]:
        raise ValueError(f"layers must be a layer_table, and has no column {missing[0]!r}.")
    rows: dict[Any, Any] = {row["node"]: row for row in layers.to_dict("records")}
    folded = layers.attrs.get("folded", {})
    found = []
    for group in groups:
        names = [x.layer for x in group if x.layer in rows and rows[x.layer]["module"] == x.module]
        names += [folded[name] for name in names if folded.get(name) in rows]
        found.append(
            pd.DataFrame([rows[name] for name in names], columns=_ERRORS, dtype=float).min()
        )
    return pd.DataFrame(found, columns=_ERRORS, dtype=float)
