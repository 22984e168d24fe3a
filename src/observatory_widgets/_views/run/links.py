"""Matches and diffs pairs of a run's graphs, ahead of anyone ticking them.

All pairs of a long run would take too long. Neighbours are always linked, and other pairs as far as
a budget goes. `js/src/views/run/graphs/match-routes.ts` gets from one graph to another by way of
those links.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ..._core.blocks import Failure
from ..._core.diff.pte_files import caveats, unknown_notes
from ..._core.record import Record
from ..._graph.diff.changes import NOT_COMPARED, changes
from ..._graph.matching.match import match
from ..._graph.model import Graph
from ..graph.wire import Json, encode_counterparts
from .blocks import attempt

# In nodes matched, and not in seconds, so that equal runs give equal pages.
BUDGET = 20_000
_OVERHEAD = 40  # What a pair costs however small it is.

Pair = tuple[int, int]


class Stage(NamedTuple):
    """A record that is drawn: the numbers of its graph and of its model, and its kind."""

    drawing: int
    model: int
    kind: str


class Links:
    """Remembers which pairs of graphs have been sent."""

    def __init__(self, graphs: Sequence[Graph]) -> None:
        self._graphs, self._left = graphs, BUDGET
        self._sent: set[Pair] = set()

    def plan(self, stages: Sequence[Stage]) -> list[Json]:
        """Link the pairs that are needed, and then the likeliest to be ticked."""
        left = self._left
        links = [link for pair in _neighbours(stages) for link in self.link(pair)]
        # What neighbours cost is granted again, so a large model's stages each meet its first.
        self._left = left + (left - self._left)
        for pair in _likeliest(stages):
            if self._left <= 0:
                break
            links += self.link(pair)
        return links

    def link(self, pair: Pair) -> list[Json]:
        """The link from one graph to another, unless the browser has it or needs none."""
        if pair in self._sent or pair[0] == pair[1]:
            return []
        self._sent.add(pair)
        first, second = (self._graphs[number] for number in pair)
        self._left -= len(first) + len(second) + _OVERHEAD
        found = attempt("", lambda: _encode(first, second))
        if isinstance(found, Failure):
            found = {"notes": [f"The graphs could not be matched. {found.error}"]}
        return [{"pair": pair, **found}]


def _neighbours(stages: Sequence[Stage]) -> Iterator[Pair]:
    """Each stage with the one before it, and each model's first with the last model's first."""
    last: dict[int, int] = {}
    first: list[int] = []
    for drawing, model, _ in stages:
        if model in last:
            yield last[model], drawing
        else:
            yield from ((other, drawing) for other in first[-1:])
            first.append(drawing)
        last[model] = drawing


def _likeliest(stages: Sequence[Stage]) -> Iterator[Pair]:
    """Like stages of two models, then each with its model's first, then the nearest."""
    first = {stage.model: stage for stage in reversed(stages)}
    last = {(stage.model, stage.kind): stage for stage in stages}
    for one, other in combinations(last.values(), 2):
        if one.kind == other.kind:
            yield one.drawing, other.drawing
    for stage in (*reversed(last.values()), *stages):
        yield first[stage.model].drawing, stage.drawing
    distinct = list(dict.fromkeys(stages))
    for alike in (True, False):
        for gap in range(1, len(distinct)):
            for one, other in zip(distinct, distinct[gap:], strict=False):
                if (one.model == other.model) == alike:
                    yield one.drawing, other.drawing


def _encode(first: Graph, second: Graph) -> Json:
    found = match(first, second)
    if not found.related:
        return {"notes": []}
    changed = changes(found)
    unknown = unknown_notes([change for change in changed if change.change == NOT_COMPARED])
    listed = [
        [c.change, first.position.get(c.before or ""), second.position.get(c.after or ""), c.detail]
        for c in changed
    ]
    return {
        "forward": _steps(first, second, found.in_second),
        "backward": _steps(second, first, found.in_first),
        "changes": listed,
        "notes": caveats(Record("", first), Record("", second)) + unknown,
    }


def _steps(source: Graph, target: Graph, find: Callable[[str], Sequence[str]]) -> Json:
    """Counterparts, each less the last main one. Repeated blocks then deflate to almost nothing."""
    rows, last = [], 0
    for row in encode_counterparts(source, target, find):
        rows.append([place - last for place in row])
        last = row[0] if row else last
    return rows
