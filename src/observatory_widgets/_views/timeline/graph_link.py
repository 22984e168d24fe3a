"""Links a timeline to a graph: puts its times on the nodes, and matches ids for a saved page."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..._core.numerals import brief
from ..._graph.dataflow import Dataflow
from ..._graph.model import Graph
from ..._profiling.trace import Trace
from ..._trace.spans import SpanLabel
from ..graph.compare.selection_sync import Finder, PaneMatches
from ..graph.overlays.layers import ColourRule, OverlayLayer, layer_note
from ..graph.pane import Pane, PaneSet
from ..shared.stage_view import StageView, internals
from ..shared.wire import Json
from .chart import TICKS, FlameChart
from .wire import method_of

_LAYERS = {"cycles": ("Cycles", "cycles", TICKS), "us": ("Time", "ms", 1000 * TICKS)}


class _MethodPair(NamedTuple):
    """A method of the trace, and the graph's method that goes with it."""

    trace_method: str
    graph_method: str
    source: Graph
    pane: Pane
    to_graph: Finder
    to_trace: Finder


def add_time_layers(
    trace: Trace, chart: FlameChart, panes: PaneSet, graph: StageView, matches: PaneMatches
) -> None:
    """Put each kernel's time on one node of the graph, and say how much time is on none.

    A node's time and share are the `p50_ms` and `share` of the trace's `table(by="node")`.
    """
    pairs = list(_method_pairs(panes, graph, matches))
    name, labels = trace.name, chart.spans.labels
    graphs = {method: pane.graph for method, (pane,) in panes.by_method.items()}
    for unit in reversed(chart.units):
        title, symbol, per = _LAYERS[unit]
        about = f"The median of the runs of {name}" if chart.runs(unit) else f"The total in {name}"
        # Linking again replaces this trace's layer. Any other layer of that name is kept.
        existing = internals(graph).panes.layers()
        if any(x.name == title and x.rule.description != about for x in existing):
            title = f"{title} in {name}"
        rule = ColourRule(unit=symbol, description=about, no_value_label="no kernel known")
        layers: dict[Pane, OverlayLayer | None] = {}
        for pair in pairs:
            mask = np.array([method_of(x, graphs) == pair.trace_method for x in labels], bool)
            times = np.where(mask, chart.own_ticks[unit], 0)
            if times.any():
                what = "cycles" if unit == "cycles" else "time"
                nodes, remainder = _nodes_by_label(pair, labels, times, what)
                note = layer_note([remainder, f"From the trace {name!r}", *trace.notes])
                by_run = _ticks_by_node(chart.own_ticks_by_run[unit], nodes)
                values = {node: float(np.median(ticks)) / per for node, ticks in by_run.items()}
                shares = {node: 100 * sum(ticks) / times.sum() for node, ticks in by_run.items()}
                fields = {
                    "Share of all runs": {n: f"{brief(s, 3, '%')}%" for n, s in shares.items()}
                }
                layer = OverlayLayer(title, rule, values, fields, (), tuple(fields), title, note)
                layers[pair.pane] = layer
        if layers:
            internals(graph).all_panes.add_layers(layers)


def _ticks_by_node(sums: pd.DataFrame, nodes: Mapping[int, str]) -> dict[str, list[float]]:
    """Return each node's time in each run that it took part in. `nodes` is by label."""
    by_run = sums.ticks.groupby([sums.label.map(nodes), sums.run]).sum()
    return {str(node): ticks.tolist() for node, ticks in by_run.groupby(level=0)}


def _nodes_by_label(
    pair: _MethodPair, labels: Sequence[SpanLabel], times: NDArray[np.float64], what: str
) -> tuple[dict[int, str], str]:
    """Return each label's node in the linked graph, and a note on the unattributed time."""
    from ..._profiling.compare import time_counterpart
    from ..._profiling.table import remainder_note

    source, target = pair.source, pair.pane.graph
    flow = Dataflow(source)

    def attributed_node(name: str | None) -> str | None:
        if name is None or name not in source:
            return None
        if source.digest == target.digest:
            return name
        if source.compiled or source[name].backend:
            return time_counterpart(flow, name, pair.to_graph, lambda n: target[n].op)
        return next(iter(pair.to_graph(name)), None)

    nodes: dict[int, str] = {}
    without_node = between = 0.0
    for index in np.flatnonzero(times).tolist():
        if labels[index].role != "kernel":
            between += times[index]
        elif node := attributed_node(labels[index].node):
            nodes[index] = node
        else:
            without_node += times[index]
    return nodes, remainder_note(without_node / times.sum(), between / times.sum(), what)


def counterparts(panes: PaneSet, graph: StageView) -> Json:
    """Return the match in both directions, which a saved page needs to stay linked.

    `js/src/views/timeline/graph-link.ts` has the type.
    """

    def listed(pane: Pane, find: Finder) -> Iterable[Sequence[object]]:
        return [[node.id, ids] for node in pane.graph if (ids := list(find(node.id)))]

    return [
        {
            "ours": pair.trace_method,
            "theirs": pair.graph_method,
            "there": listed(panes.by_method[pair.trace_method][0], pair.to_graph),
            "back": listed(pair.pane, pair.to_trace),
        }
        for pair in _method_pairs(panes, graph, PaneMatches())
    ]


def _method_pairs(panes: PaneSet, graph: StageView, matches: PaneMatches) -> Iterator[_MethodPair]:
    names = [(method, method) for method in panes.by_method if method in graph.methods]
    # A single exported method is called `forward`, even if the lowered program renamed it.
    for trace_method, graph_method in names or [(m, graph.method) for m in panes.by_method]:
        source = panes.by_method[trace_method][0]
        target = internals(graph).panes.by_method[graph_method][0]
        sync = "id" if source.has_same_graph(target) else "auto"
        if sync == "id" or matches.between(source, target).related:
            there, back = matches.finder(source, target, sync), matches.finder(target, source, sync)
            yield _MethodPair(trace_method, graph_method, source.graph, target, there, back)
