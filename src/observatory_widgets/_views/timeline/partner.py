"""What a timeline gives a graph that is linked to it: its times, and ids for a page's link."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..graph_view import GraphView
from ..layers import Layer, Rule
from ..numerals import brief
from ..pane import Pane
from ..syncing import Finder, Matches
from ..wire import Json
from .chart import TICKS, Chart
from .wire import method_of

_LAYERS = {"cycles": ("Cycles", "cycles", TICKS), "us": ("Time", "ms", 1000 * TICKS)}


class _Pair(NamedTuple):
    """A method of the trace, and the graph's method that goes with it."""

    ours: str
    theirs: str
    pane: Pane
    there: Finder
    back: Finder


def add_time_layers(
    name: str, chart: Chart, panes: Mapping[str, Pane], graph: GraphView, matches: Matches
) -> None:
    """Put each kernel's time on one node of the graph, so that the values add up."""
    pairs, labels = list(_pairs(panes, graph, matches)), chart.spans.labels
    graphs = {method: pane.graph for method, pane in panes.items()}
    for unit in reversed(chart.units):
        title, symbol, per = _LAYERS[unit]
        runs = Counter(run.method or next(iter(panes)) for run in chart.runs(unit))
        about = f"The mean of a run of {name}" if runs else f"The total in {name}"
        # Linking again replaces this trace's layer, but neither another's nor the user's.
        if any(x.name == title and x.rule.description != about for x in graph._all_layers()):
            title = f"{title} in {name}"
        rule = Rule(unit=symbol, description=about, rest="no kernel of its own")
        layers: dict[Pane, Layer | None] = {}
        for pair in pairs:
            values: dict[str, float] = defaultdict(float)
            whole = 0.0
            for index in np.flatnonzero(chart.kernel_ticks[unit]).tolist():
                label = labels[index]
                if method_of(label, graphs) == pair.ours:
                    spent = float(chart.kernel_ticks[unit][index]) / per / (runs[pair.ours] or 1)
                    whole += spent
                    if label.node and label.node in graphs[pair.ours]:
                        for node in pair.there(label.node)[:1]:
                            values[node] += spent
            if values:
                shares = {n: f"{brief(100 * v / whole, 3, '%')}%" for n, v in values.items()}
                fields = {"Share of kernels": shares}
                # The panel spells out every digit, and a mean of timings has few.
                rounded = {node: float(f"{value:.4g}") for node, value in values.items()}
                layers[pair.pane] = Layer(title, rule, rounded, fields, (), tuple(fields), title)
        if layers:
            graph._add_layers(layers)


def counterparts(panes: Mapping[str, Pane], graph: GraphView) -> Json:
    """Both directions of the match, for a page. `js/src/timeline/page-link.ts` has the type."""

    def listed(pane: Pane, find: Finder) -> Iterable[Sequence[object]]:
        return [[node.id, found] for node in pane.graph if (found := list(find(node.id)))]

    return [
        {
            "ours": pair.ours,
            "theirs": pair.theirs,
            "there": listed(panes[pair.ours], pair.there),
            "back": listed(pair.pane, pair.back),
        }
        for pair in _pairs(panes, graph, Matches())
    ]


def _pairs(panes: Mapping[str, Pane], graph: GraphView, matches: Matches) -> Iterator[_Pair]:
    # A lone export is called `forward`, whatever the program went on to call it.
    names = [(method, method) for method in panes if method in graph.methods]
    for ours, theirs in names or [(method, graph.method) for method in panes]:
        source, (target,) = panes[ours], graph._sheets[theirs]
        same = source.graph is target.graph or source.graph.digest == target.graph.digest
        if same or matches.between(source, target).related:
            sync = "id" if same else "auto"
            there, back = matches.finder(source, target, sync), matches.finder(target, source, sync)
            yield _Pair(ours, theirs, target, there, back)
