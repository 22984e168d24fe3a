"""Places the boxes and edges of the open groups, exactly as the browser does.

The browser must lay out a group that the user opens without a kernel, and a still picture must be
drawn without a browser. Running the TypeScript from Python would need a JavaScript engine as a
dependency. So this module repeats the algorithm of `js/src/graph/layout/`, and
`tests/views/test_placement.py` checks that both give the same positions.
"""

from __future__ import annotations

import functools
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from itertools import pairwise
from statistics import median_high
from typing import NamedTuple

from ...._graph.layout.boxes import Box
from ...._graph.layout.diagram import Arrangement, Diagram, Wire

HEADER = 24
_PADDING, _GAP, _PORT_SPACING = 12, 18, 14
_ROUNDS = 6
_SIDE_WIRE_DIVISOR = 64  # A wire that no input reaches matters this many times less.


class BoxSize(NamedTuple):
    """A closed box. `aside` is the room for a label on its right, and `title` for its header."""

    width: float
    height: float
    aside: float = 0
    title: float = 0


@dataclass
class PlacedBox:
    """A box inside its group. Only an open group has a `layout`."""

    box: Box
    width: float
    height: float
    layout: GroupLayout | None
    x: float = 0
    y: float = 0


class PlacedEdge(NamedTuple):
    """An edge that moves sideways between the heights `top` and `y2`, where no box lies."""

    x1: float
    y1: float
    top: float
    x2: float
    y2: float
    arrow: bool
    wire: Wire


class GroupLayout(NamedTuple):
    """An open group, measured from its top left corner."""

    width: float
    height: float
    entries: tuple[float, ...]
    exits: tuple[float, ...]
    children: list[PlacedBox]
    edges: list[PlacedEdge]


def lay_out(
    diagram: Diagram, group: Box, opened: Container[Box], size: Callable[[Box], BoxSize]
) -> GroupLayout:
    """Lay out a group and the open groups inside it."""
    plan, boxes = diagram.arrangements[group], group.children
    inputs = frozenset(vertex for vertex, box in enumerate(boxes) if box.kind == "input")
    # Boxes that have a rank to themselves share one width, which gives a chain even sides.
    closed = {vertex: box for vertex, box in enumerate(boxes) if box not in opened}
    rows = ([closed[vertex] for vertex in row if vertex in closed] for row in plan.ranks)
    alone = {row[0] for row in rows if len(row) == 1 and row[0].kind not in ("input", "output")}
    shared_width = max((size(box).width for box in alone), default=0)

    slots = [VertexSlot(0, 12, (0,), (0,))] * sum(map(len, plan.ranks))
    children = []
    for vertex, box in enumerate(boxes):
        if box in opened:
            inner = lay_out(diagram, box, opened, size)
            children.append(PlacedBox(box, inner.width, inner.height, inner))
            slots[vertex] = VertexSlot(inner.width, 16, inner.entries, inner.exits)
        else:
            width = shared_width if box in alone else size(box).width
            children.append(PlacedBox(box, width, size(box).height, None))
            entries, exits = _closed_ports(plan, inputs)[vertex]
            ports = _port_offsets(width, *entries), _port_offsets(width, *exits)
            slots[vertex] = VertexSlot(width + size(box).aside, 16, *ports)

    xs = place_columns(plan, inputs, tuple(slots))
    title = 0 if group is diagram.root else size(group).title
    origin = min([min(xs) - _PADDING, *(xs[port] - title for port in plan.ranks[0][:1])])
    xs = [x - origin for x in xs]
    edges, height = _stack_ranks(plan, children, slots, xs, 0 if group is diagram.root else HEADER)
    width = max(title, *(x + slot.width + _PADDING for x, slot in zip(xs, slots, strict=True)))
    top_ports, bottom_ports = (tuple(xs[port] for port in plan.ranks[end]) for end in (0, -1))
    return GroupLayout(width, height, top_ports, bottom_ports, children, edges)


@functools.lru_cache(maxsize=256)
def _closed_ports(plan: Arrangement, inputs: frozenset[int]) -> list[list[tuple[int, float]]]:
    """For each child's top and bottom, return the last port and the port that is in the middle.

    The middle goes to the port of the straight wire, if there is one.
    """
    last: dict[tuple[int, str], int] = defaultdict(int)
    for wire in plan.wires:
        last[wire.lower, "top"] = max(last[wire.lower, "top"], wire.lower_port)
        last[wire.upper, "bottom"] = max(last[wire.upper, "bottom"], wire.upper_port)
    middle = {side: port / 2 for side, port in last.items()}
    for wire in straight_wires(plan, inputs):
        middle[wire.lower, "top"], middle[wire.upper, "bottom"] = wire.lower_port, wire.upper_port
    return [
        [(last[child, side], middle.get((child, side), 0)) for side in ("top", "bottom")]
        for child in range(plan.shape.children)
    ]


@functools.lru_cache(maxsize=1024)
def _port_offsets(width: float, last: int, middle: float) -> tuple[float, ...]:
    step = min(_PORT_SPACING, (width / 2 - 10) / max(middle, last - middle, 1))
    return tuple(width / 2 + (port - middle) * step for port in range(last + 1))


def _stack_ranks(
    plan: Arrangement,
    children: Sequence[PlacedBox],
    slots: Sequence[VertexSlot],
    xs: Sequence[float],
    header: float,
) -> tuple[list[PlacedEdge], float]:
    """Set the position of each child, and return the edges and the group's height."""
    leaving = defaultdict(list)
    for wire in plan.wires:
        x1 = xs[wire.upper] + slots[wire.upper].exits[wire.upper_port]
        x2 = xs[wire.lower] + slots[wire.lower].entries[wire.lower_port]
        leaving[wire.upper].append((wire, x1, x2))
    edges = []
    y = 0.0
    for level, row in enumerate(plan.ranks[:-1]):
        bottoms = dict.fromkeys(row, y)
        for vertex in row:
            if vertex < len(children):
                children[vertex].x, children[vertex].y = xs[vertex], y
                bottoms[vertex] += children[vertex].height
        top = max([header, y, *bottoms.values()])
        wires = [wire for vertex in row for wire in leaving[vertex]]
        # A wire that travels far sideways needs more height to be told from its neighbours.
        reach = max((abs(x2 - x1) for _, x1, x2 in wires), default=0)
        least = 10 if level in (0, len(plan.ranks) - 2) and reach <= 1 else _GAP
        y = top + math.floor(min(least + max(reach - 120, 0) / 9, 72) + 0.5)
        for wire, x1, x2 in wires:
            arrow = wire.lower < len(children) and children[wire.lower].layout is None
            edges.append(PlacedEdge(x1, bottoms[wire.upper], top, x2, y, arrow, wire))
    return edges, y


class VertexSlot(NamedTuple):
    """The width of a vertex, its margin, and the offsets of its ports from its left side."""

    width: float
    margin: float
    entries: Sequence[float]
    exits: Sequence[float]


class _Chain(NamedTuple):
    """A linked list of wires, with their total weight."""

    weight: float = 0
    link: tuple[Wire, _Chain] | None = None

    def wires(self) -> Iterator[Wire]:
        chain = self
        while chain.link:
            wire, chain = chain.link
            yield wire


def _heaviest(*chains: _Chain) -> _Chain:
    return max(chains, key=lambda chain: chain.weight, default=_Chain())


@functools.lru_cache(maxsize=256)
def straight_wires(plan: Arrangement, inputs: frozenset[int]) -> list[Wire]:
    """Return the wires to draw straight, from the top down. `inputs` are the model's inputs."""
    rank = {vertex: level for level, row in enumerate(plan.ranks) for vertex in row}
    order = {vertex: index for row in plan.ranks for index, vertex in enumerate(row)}
    wires_below: list[list[Wire]] = [[] for _ in plan.ranks]
    for wire in plan.wires:
        wires_below[rank[wire.upper]].append(wire)
    downwards = [wire for wires in wires_below for wire in wires]

    weights = _weights(plan, order)
    # The data path stays straight. Weights, masks and tables join it from the side.
    reached = {*plan.ranks[0], *inputs}
    for wire in downwards:
        if wire.upper in reached:
            reached.add(wire.lower)
        else:
            weights[wire] /= _SIDE_WIRE_DIVISOR
    for wire in _main_path(plan, downwards, weights).wires():
        weights[wire] += 1e6
    chains = (_heaviest_parallel(wires, order, weights) for wires in wires_below)
    return [wire for chain in chains for wire in chain.wires()]


def _weights(plan: Arrangement, order: dict[int, int]) -> dict[Wire, float]:
    """Return how much it matters that each wire is straight."""
    # A lane is a vertex without a box, which carries a long edge through a rank.
    lanes = {v for row in plan.ranks[1:-1] for v in row if v >= plan.shape.children}
    leaving = Counter(wire.upper for wire in plan.wires)
    entering = Counter(wire.lower for wire in plan.wires)
    weights: dict[Wire, float] = {}
    fans = defaultdict(list)
    for wire in plan.wires:
        is_only_wire = leaving[wire.upper] == entering[wire.lower] == 1
        if wire.upper in lanes and wire.lower in lanes:
            weights[wire] = 1e4
        elif wire.upper in lanes or wire.lower in lanes:
            weights[wire] = 20 if is_only_wire else 1
        else:
            weights[wire] = 1e8 if is_only_wire else 30
            fans["out of", wire.upper].append(wire)
            fans["into", wire.lower].append(wire)
    # The middle wire of a fan is preferred, so that the fan spreads evenly.
    for fan in fans.values():
        fan.sort(key=lambda wire: (order[wire.upper], order[wire.lower]))
        weights[fan[(len(fan) - 1) // 2]] += 2
    return weights


def _main_path(plan: Arrangement, downwards: list[Wire], weights: dict[Wire, float]) -> _Chain:
    """Return the path from an entry to an exit that passes the most boxes.

    Drawn straight, the path keeps a stack of open blocks from drifting sideways.
    """
    best = dict.fromkeys(plan.ranks[0], _Chain())
    for wire in downwards:
        if wire.upper in best:
            before = best[wire.upper]
            boxes = 1 if wire.lower < plan.shape.children else 0
            tie_break = min(weights[wire], 40) / 1e5
            path = _Chain(before.weight + boxes + tie_break, (wire, before))
            best[wire.lower] = _heaviest(best.get(wire.lower, _Chain()), path)
    return _heaviest(*(best[vertex] for vertex in plan.ranks[-1] if vertex in best))


def _heaviest_parallel(
    wires: list[Wire], order: dict[int, int], weights: dict[Wire, float]
) -> _Chain:
    """Return the heaviest set of wires between two ranks that neither cross nor share an end.

    This is a heaviest increasing subsequence, found with a Fenwick tree over the lower ends.
    """
    width = max((order[wire.lower] + 1 for wire in wires), default=0)
    tree = [_Chain()] * (width + 1)

    def best_before(index: int) -> _Chain:
        best = tree[index]
        while index := index & (index - 1):
            best = _heaviest(best, tree[index])
        return best

    # Wires from one vertex are taken from right to left, so that no chain has two of them.
    for wire in sorted(wires, key=lambda wire: (order[wire.upper], -order[wire.lower])):
        before = best_before(order[wire.lower])
        chain = _Chain(before.weight + weights[wire], (wire, before))
        index = order[wire.lower] + 1
        while index <= width:
            tree[index] = _heaviest(tree[index], chain)
            index += index & -index
    return best_before(width)


@dataclass(eq=False)
class _VertexColumn:
    """Vertices that straight wires join, and that therefore move together.

    Attributes:
        left: The neighbours on the left, each with the least distance to keep. `right` is alike.
        pulls: The columns that wires lead to, each with the distance at which the wire is straight.
    """

    x: float = 0
    left: list[tuple[_VertexColumn, float]] = field(default_factory=list)
    right: list[tuple[_VertexColumn, float]] = field(default_factory=list)
    pulls: list[tuple[_VertexColumn, float]] = field(default_factory=list)

    def least_x(self, default: float) -> float:
        return max((column.x + distance for column, distance in self.left), default=default)

    def slide(self) -> None:
        """Move towards the other ends of the column's wires, as far as its neighbours allow."""
        most_x = min((column.x - distance for column, distance in self.right), default=math.inf)
        ideal = median_high([column.x + distance for column, distance in self.pulls] or [most_x])
        if math.isfinite(ideal):
            self.x = min(max(ideal, self.least_x(-math.inf)), most_x)


@functools.lru_cache(maxsize=256)
def place_columns(
    plan: Arrangement, inputs: frozenset[int], slots: tuple[VertexSlot, ...]
) -> list[float]:
    """Return the left side of each vertex."""
    columns = [_VertexColumn() for _ in slots]
    offsets = [0.0] * len(slots)

    def straight_offset(wire: Wire) -> float:
        start = offsets[wire.upper] + slots[wire.upper].exits[wire.upper_port]
        return start - slots[wire.lower].entries[wire.lower_port]

    for wire in straight_wires(plan, inputs):
        columns[wire.lower] = columns[wire.upper]
        offsets[wire.lower] = straight_offset(wire)
    for wire in plan.wires:
        upper, lower = columns[wire.upper], columns[wire.lower]
        if upper is not lower:
            distance = straight_offset(wire) - offsets[wire.lower]
            lower.pulls.append((upper, distance))
            upper.pulls.append((lower, -distance))
    # Straight wires never cross, so "is left of" has no cycle.
    sorter: TopologicalSorter[_VertexColumn] = TopologicalSorter(dict.fromkeys(columns, ()))
    for a, b in (pair for row in plan.ranks for pair in pairwise(row)):
        distance = offsets[a] + slots[a].width + max(slots[a].margin, slots[b].margin) - offsets[b]
        columns[a].right.append((columns[b], distance))
        columns[b].left.append((columns[a], distance))
        sorter.add(columns[b], columns[a])

    left_to_right = list(sorter.static_order())
    for column in left_to_right:
        column.x = column.least_x(0)
    for _ in range(_ROUNDS // 2):
        for column in [*reversed(left_to_right), *left_to_right]:
            column.slide()
    return [column.x + offset for column, offset in zip(columns, offsets, strict=True)]
