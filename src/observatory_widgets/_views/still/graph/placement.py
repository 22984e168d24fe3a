"""Places the boxes and edges of the open groups, exactly as the browser does.

The browser must lay out a group that the user opens without a kernel, and a still picture must be
drawn without a browser. Running the TypeScript from Python would need a JavaScript engine as a
dependency. So this module and `columns.py` repeat `js/src/graph/layout/group-layout.ts` and what
it calls. `tests/views/test_placement.py` checks that both give the same positions.
"""

from __future__ import annotations

import functools
import math
from collections import defaultdict
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...._graph.layout.boxes import Box
from ...._graph.layout.diagram import Arrangement, Diagram, Wire
from .columns import VertexSlot, place_columns, straight_wires

HEADER = 24
_PADDING, _GAP, _PORT_SPACING = 12, 18, 14
_LANE = VertexSlot(0, 12, (0,), (0,))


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
    rows = (
        [boxes[v] for v in row if v < len(boxes) and boxes[v] not in opened] for row in plan.ranks
    )
    alone = {row[0] for row in rows if len(row) == 1 and row[0].kind not in ("input", "output")}
    shared_width = max((size(box).width for box in alone), default=0)

    slots = [_LANE] * sum(map(len, plan.ranks))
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
