"""The distinct graphs of a run, and the links (matches and diffs) between pairs of them.

Linking all pairs of a long run would take too long. Neighbours are always linked, and other pairs
within a budget. The browser connects the remaining pairs by following several links.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ..._core.blocks import Failure
from ..._diff.pte_files import caveats, unknown_notes
from ..._graph.diff.changes import NOT_COMPARED, changes
from ..._graph.matching.match import match
from ..._graph.model import Graph, Node
from ..._records.record import Record
from ..._stages.reader import read_stage
from ..graph.pane import Pane
from ..graph.wire import encode_counterparts, encode_fallbacks, encode_pane
from ..shared.wire import Json
from .blocks import attempt, encode_colouring

# The budget counts matched nodes and not seconds, so that equal runs give equal pages.
BUDGET = 20_000
_OVERHEAD = 40  # The fixed cost of each pair.

GraphPair = tuple[int, int]


class DistinctGraphs:
    """Encodes each distinct graph once. A graph's number is its index in `graphs`."""

    def __init__(self) -> None:
        self.graphs: list[Graph] = []
        self._numbers: dict[tuple[Node, ...], int] = {}
        self._layers: list[list[str]] = []
        self._unsent: list[Json] = []

    def add(self, graph: Graph) -> int:
        """Return a graph's number."""
        if (number := self._numbers.get(graph.nodes)) is not None:
            return number
        # Only the graph is used, so that a live run and its archive are drawn alike.
        pane = Pane(Record("", graph), fold=True)
        # The count of ops is left out, since a headline number beside the graph has it.
        summary = f"{graph.parameters:,} parameters" if graph.parameters > 1 else ""
        self._unsent.append(
            {
                "pane": encode_pane("", summary, pane.diagram),
                "lead": encode_fallbacks(pane),
                "compiled": graph.compiled,
                "checksums": all(
                    node.checksum for node in graph if node.kind == "weight" and not node.inputs
                ),
                "layers": [encode_colouring(graph, layer) for layer in pane.layers.values()],
            }
        )
        self._numbers[graph.nodes] = len(self.graphs)
        self.graphs.append(graph)
        self._layers.append(list(pane.layers))
        return len(self.graphs) - 1

    def layers(self, number: int) -> list[str]:
        """Return the names of the layers that a graph has by itself."""
        return self._layers[number]

    def take(self) -> list[Json]:
        """Return the graphs that have been added since the last call."""
        unsent, self._unsent = self._unsent, []
        return unsent


class DrawnRecord(NamedTuple):
    """A record that is drawn: the numbers of its graph and of its model, and its kind."""

    drawing: int
    model: int
    kind: str


class GraphLinks:
    """Remembers which pairs of graphs have been sent."""

    def __init__(self, graphs: Sequence[Graph]) -> None:
        self._graphs, self._budget_left = graphs, BUDGET
        self._sent: set[GraphPair] = set()

    def plan(self, stages: Sequence[DrawnRecord]) -> list[Json]:
        """Link all neighbours, and then the pairs that the user is most likely to compare."""
        before = self._budget_left
        links = [link for pair in _neighbour_pairs(stages) for link in self.link(pair)]
        # The budget grows by the neighbours' cost, so that large models also get further links.
        self._budget_left = before + (before - self._budget_left)
        for pair in _likeliest_pairs(stages):
            if self._budget_left <= 0:
                break
            links += self.link(pair)
        return links

    def link(self, pair: GraphPair) -> list[Json]:
        """Return a pair's link in a list, which is empty if the browser does not need the link."""
        if pair in self._sent or pair[0] == pair[1]:
            return []
        self._sent.add(pair)
        first, second = (self._graphs[number] for number in pair)
        self._budget_left -= len(first) + len(second) + _OVERHEAD
        encoded = attempt("", lambda: _encode_link(first, second))
        if isinstance(encoded, Failure):
            encoded = {"notes": [f"The graphs could not be matched. {encoded.error}"]}
        return [{"pair": pair, **encoded}]


def _neighbour_pairs(stages: Sequence[DrawnRecord]) -> Iterator[GraphPair]:
    """Pair each stage with the one before, and each model's first with the previous model's."""
    last: dict[int, int] = {}
    first: list[int] = []
    for drawing, model, _ in stages:
        if model in last:
            yield last[model], drawing
        else:
            if first:
                yield first[-1], drawing
            first.append(drawing)
        last[model] = drawing


def _likeliest_pairs(stages: Sequence[DrawnRecord]) -> Iterator[GraphPair]:
    """Yield stages of one kind, then each stage with its model's first, then nearby stages."""
    first = {stage.model: stage for stage in reversed(stages)}
    last = {(stage.model, stage.kind): stage for stage in stages}
    for earlier, later in combinations(last.values(), 2):
        if earlier.kind == later.kind:
            yield earlier.drawing, later.drawing
    for stage in (*reversed(last.values()), *stages):
        yield first[stage.model].drawing, stage.drawing
    distinct = list(dict.fromkeys(stages))
    for same_model in (True, False):
        for gap in range(1, len(distinct)):
            for earlier, later in zip(distinct, distinct[gap:], strict=False):
                if (earlier.model == later.model) == same_model:
                    yield earlier.drawing, later.drawing


def _encode_link(first: Graph, second: Graph) -> Json:
    node_match = match(first, second)
    if not node_match.related:
        return {"notes": []}
    changed = changes(node_match)
    unknown = unknown_notes([change for change in changed if change.change == NOT_COMPARED])
    listed = [
        [c.change, first.position.get(c.before or ""), second.position.get(c.after or ""), c.detail]
        for c in changed
    ]
    return {
        "forward": _delta_encoded(first, second, node_match.in_second),
        "backward": _delta_encoded(second, first, node_match.in_first),
        "changes": listed,
        "notes": caveats(read_stage(first), read_stage(second)) + unknown,
    }


def _delta_encoded(source: Graph, target: Graph, find: Callable[[str], Sequence[str]]) -> Json:
    """Encode counterparts as differences, so that repeated blocks deflate well."""
    rows = []
    last = 0
    for row in encode_counterparts(source, target, find):
        rows.append([place - last for place in row])
        last = row[0] if row else last
    return rows
