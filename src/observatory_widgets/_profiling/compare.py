"""Compares the times of two traces layer by layer, optionally with each layer's error."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .._core.tables import NotedFrame
from .._graph.dataflow import Dataflow
from .._graph.matching.match import match
from .._graph.model import Node
from .._graph.ops import QUANTIZERS, only_moves
from .._stages.stage import Stage
from .._trace.chrome_reader import is_step
from .._trace.spans import SpanLabel, Spans
from .table import NO_KERNEL, UNATTRIBUTED, TraceData

_ERRORS = ["local_sqnr_db", "sqnr_db"]


class LayerKey(NamedTuple):
    """An op of the first export where that is known, and otherwise a node or a kernel's name."""

    layer: str
    module: str | None = None
    op: str | None = None
    method: str | None = None


_UNPAIRED = "(unpaired)"
_NO_LAYER = (UNATTRIBUTED, _UNPAIRED)
_NEGLIGIBLE_SHARE = 0.01

Finder = Callable[[str], LayerKey]
Finders = dict[str | None, Finder]


def compare(
    before: TraceData, after: TraceData, names: tuple[str, str], layers: pd.DataFrame | None
) -> pd.DataFrame:
    """See `Trace.compare`."""
    if before.unit != after.unit:
        raise ValueError(
            f"{names[0]!r} counts {before.unit} and {names[1]!r} {after.unit}, which "
            "cannot be compared without the clock's rate."
        )
    counts = [len(_methods(trace)) for trace in (before, after)]
    by_method = min(counts) > 0 and max(counts) > 1
    finders, notes = _finders(before, after, names, by_method)
    covered: dict[LayerKey, set[LayerKey]] = defaultdict(set)
    first, second = (
        _median_times(trace, finder, covered, by_method)
        for trace, finder in zip((before, after), finders, strict=True)
    )
    keys = list(dict.fromkeys([*first, *second]))
    columns = list(LayerKey._fields if by_method else LayerKey._fields[:-1])
    table = NotedFrame([key[: len(columns)] for key in keys], columns=columns)
    old, new = (_time_column(times, keys) for times in (first, second))
    unit = before.unit
    table[f"before_{unit}"] = old
    table[f"after_{unit}"] = new
    table[f"saved_{unit}"] = old - new
    table["speedup"] = (old / new).where((old > 0) & (new > 0))
    if layers is not None:
        table[_ERRORS] = _worst_errors(layers, [[key, *covered[key]] for key in keys])
        notes += layers.attrs.get("notes", ())
    if _time_in_no_layer(first) or _time_in_no_layer(second):
        notes.append("Some time is in no layer's row, so a layer may take longer than it shows.")
    if any(_run_numbers(trace.spans) is None for trace in (before, after)):
        notes.append("A trace that has no runs counts as one.")
    order = (old - new).abs().sort_values(ascending=False, kind="stable").index
    table = table.loc[order].reset_index(drop=True)
    table.attrs["notes"] = notes
    return table


def _methods(trace: TraceData) -> set[str]:
    return {label.method for label in trace.spans.labels if label.method}


def _time_in_no_layer(times: dict[LayerKey, float]) -> float:
    return sum(time for key, time in times.items() if key.layer in _NO_LAYER)


def _time_column(times: dict[LayerKey, float], keys: list[LayerKey]) -> pd.Series:
    """Return each layer's time. A missing layer has 0, or NaN if much time is unattributed."""
    absent = 0.0 if _time_in_no_layer(times) <= _NEGLIGIBLE_SHARE * sum(times.values()) else np.nan
    ran = {None, *(key.method for key in times)}

    def default(key: LayerKey) -> float:
        if key.method not in ran:
            return np.nan
        return 0.0 if key.layer in _NO_LAYER else absent

    return pd.Series([times.get(key, default(key)) for key in keys], dtype=float)


def _finders(
    before: TraceData, after: TraceData, names: tuple[str, str], by_method: bool
) -> tuple[list[Finders], list[str]]:
    """Return for each trace a function per method that maps a node to its layer, and notes."""
    old, new = before.stages, after.stages
    if not (old and new):
        return [{}, {}], ["A trace has no nodes, so rows pair by name."]
    old_finders: Finders = {}
    new_finders: Finders = {}
    if by_method:
        old_finders = {name: _origin_finder(stage) for name, stage in old.items()}
        new_finders = {name: _origin_finder(stage) for name, stage in new.items()}
        pairs = [(name, name) for name in old if name in new]
    else:
        pairs = list(zip(old, new, strict=True))
    for a, b in pairs:
        old_finders[a], new_finders[b] = _paired_finders(old[a], new[b], *names)
    return [old_finders, new_finders], []


def _paired_finders(first: Stage, second: Stage, *names: str) -> tuple[Finder, Finder]:
    pairs = match(first.graph, second.graph)
    if not pairs.related:
        raise ValueError(
            f"{names[0]!r} and {names[1]!r} look like unrelated models, so no layers pair. "
            "Compare their table(by='op') instead."
        )
    if first.program and second.program:
        return _origin_finder(first), _origin_finder(second)
    # The stage that has module names provides the layers for both traces.
    swapped = bool(second.program)
    named, unnamed = (second, first) if swapped else (first, second)
    layer_of = _origin_finder(named)
    counterparts = pairs.in_second if swapped else pairs.in_first
    flow = Dataflow(unnamed.graph)

    def by_match(name: str) -> LayerKey:
        paired = time_counterpart(flow, name, counterparts, lambda n: layer_of(n).op or "")
        return LayerKey(_UNPAIRED) if paired is None else layer_of(paired)

    return (by_match, layer_of) if swapped else (layer_of, by_match)


def time_counterpart(
    flow: Dataflow, name: str, matches: Callable[[str], Sequence[str]], op_of: Callable[[str], str]
) -> str | None:
    """Return the node of the other stage that a node's time is attributed to, or None if unsure.

    Args:
        matches: The counterparts of a node in the other stage, the main one first.
        op_of: The op of a node in the other stage.
    """
    node = _main_op(flow, flow.graph[flow.signal[name]])
    if (counterpart := next(iter(matches(node.id)), None)) is None:
        return None
    # A delegate that was timed as a whole pairs with one of its ops, but did the work of all.
    if node.backend and op_of(counterpart) != node.op:
        return None
    # A view is matched with any op that has the same values, but does not do that op's work.
    if only_moves(node) and not only_moves(replace(node, op=op_of(counterpart))):
        return None
    return counterpart


def _main_op(flow: Dataflow, node: Node) -> Node:
    """Return the op that a weight's preparation or a change of layout is done for."""
    if node.op == "to_nchw":
        return flow.graph[flow.signal[node.inputs[0]]]
    while users := flow.users[node.id]:
        prepares = node.op == "to_nhwc" or node.kind in QUANTIZERS
        if not (prepares or (node.id in flow.constant and len(users) == 1)):
            break
        if users[0].kind == "output":
            break
        node = users[0]
    return node


def _origin_finder(stage: Stage) -> Finder:
    flow = Dataflow(stage.graph)

    def find(name: str) -> LayerKey:
        node: Node = stage.graph[flow.signal[name]]  # A quantizer counts toward its input.
        if node.kind == "weight":
            reader = next((n for n in flow.users[flow.source[name]] if n.kind == "op"), None)
            node = reader or node
        if node.kind == "item":
            node = stage.graph[node.inputs[0]]
        if not stage.program:
            return LayerKey(node.id, None, node.op)
        if node.origin:
            return LayerKey(node.origin.name, node.module, node.origin.op)
        return LayerKey(node.id, "", node.op)

    return find


def _run_numbers(spans: Spans) -> NDArray[np.integer] | None:
    """Return each span's run, or its torch.profiler step. None if the trace has neither."""
    if spans.run is not None:
        return spans.run
    steps = np.array([is_step(label) for label in spans.labels], bool)[spans.label]
    starts = np.unique(spans.start[steps])
    return np.searchsorted(starts, spans.start, "right") - 1 if len(starts) else None


def _median_times(
    trace: TraceData, finders: Finders, covered: dict[LayerKey, set[LayerKey]], by_method: bool
) -> dict[LayerKey, float]:
    """The median time of each layer, over the runs that it took part in."""
    spans = trace.spans
    layers: dict[LayerKey, int] = {}

    def row_of(label: SpanLabel) -> int:
        find, covers = finders.get(label.method), []
        if label.role != "kernel":
            layer = LayerKey(NO_KERNEL)
        elif not finders:
            layer = LayerKey(label.name)
        elif find is None or label.node is None:
            layer = LayerKey(UNATTRIBUTED)
        else:
            layer, covers = find(label.node), list(map(find, label.covers))
        layer = layer._replace(method=label.method if by_method else None)
        covered[layer].update(covers)
        return -1 if label.role == "summary" else layers.setdefault(layer, len(layers))

    rows = np.array([row_of(label) for label in spans.labels], np.int64)[spans.label]
    if (run := _run_numbers(spans)) is None:
        run = np.zeros(len(spans), int)
    counted = trace.on_main_clock & (rows >= 0) & (run >= 0)
    events = pd.DataFrame({"row": rows, "run": run, "own": trace.own_times})[counted]
    medians = events.groupby(["row", "run"]).own.sum().groupby("row").median()
    scale = 1e-3 if trace.unit == "ms" else 1
    return {layer: medians[row] * scale for layer, row in layers.items() if row in medians.index}


def _worst_errors(layers: pd.DataFrame, groups: Iterable[list[LayerKey]]) -> pd.DataFrame:
    """Return each group's lowest SQNR, from the rows of `layers` with its name and module."""
    if missing := [name for name in ("node", "module", *_ERRORS) if name not in layers]:
        raise ValueError(f"layers must be a layer_table, and has no column {missing[0]!r}.")
    rows: dict[Any, Any] = {row["node"]: row for row in layers.to_dict("records")}
    folded = layers.attrs.get("folded", {})
    worst = []
    for group in groups:
        names = [x.layer for x in group if x.layer in rows and rows[x.layer]["module"] == x.module]
        names += [folded[name] for name in names if folded.get(name) in rows]
        errors = pd.DataFrame([rows[name] for name in names], columns=_ERRORS, dtype=float)
        worst.append(errors.min())
    return pd.DataFrame(worst, columns=_ERRORS, dtype=float)
