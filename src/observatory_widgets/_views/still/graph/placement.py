"""Places the boxes and edges of the open groups."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...._graph.layout.boxes import Box
from ...._graph.layout.diagram import Arrangement, Diagram, Wire
from .columns import Slot, place_columns

HEADER = 24
_PADDING, _GAP, _PORT_SPACING = 12, 18, 14


class BoxSize(NamedTuple):
    """A closed box. `aside` is the room for a label to its right, `title` for its header."""

    width: float
    height: float
    aside: float = 0
    title: float = 0


@dataclass
class PlacedBox:
    box: Box
    width: float
    height: float
    frame: GroupLayout | None
    x: float = 0
    y: float = 0


class PlacedEdge(NamedTuple):
    """No box lies between the heights `top` and `y2`, where an edge moves sideways."""

    x1: float
    y1: float
    top: float
    x2: float
    y2: float
    arrow: bool


class GroupLayout(NamedTuple):
    """An open group, measured from its top left corner."""

    width: float
    height: float
    entries: tuple[float, ...]
    exits: tuple[float, ...]
    children: list[PlacedBox]
    edges: list[PlacedEdge]
    wires: list[Wire]  # What each edge draws.


def lay_out(
    diagram: Diagram, group: Box, opened: Container[Box], size: Callable[[Box], BoxSize]
) -> GroupLayout:
    """Lay out a group and the open groups inside it."""
    plan = diagram.arrangements[group]
    slots = [Slot()] * sum(map(len, plan.ranks))
    closed = [box for box in group.children if box not in opened]
    shared = max((size(b).width for b in closed if b.kind not in ("input", "output")), default=0)
    children = []
    for vertex, box in enumerate(group.children):
        if box in opened:
            frame = lay_out(diagram, box, opened, size)
            children.append(PlacedBox(box, frame.width, frame.height, frame))
            slots[vertex] = Slot(frame.width, frame.entries, frame.exits)
        else:
            width = size(box).width if box.kind in ("input", "output") else shared
            children.append(PlacedBox(box, width, size(box).height, None))
            slots[vertex] = Slot(width + size(box).aside, (width / 2,), (width / 2,))

    xs = place_columns(plan, tuple(slots))
    title = 0 if group is diagram.root else size(group).title
    shift = max([_PADDING, *(title - xs[port] for port in plan.ranks[0][:1])])
    xs = [x + shift for x in xs]
    drawn, height = _stack(plan, children, xs, 0 if group is diagram.root else HEADER)
    width = max(title, *(x + slot.width + _PADDING for x, slot in zip(xs, slots, strict=True)))
    entries, exits = (tuple(xs[port] for port in plan.ranks[end]) for end in (0, -1))
    return GroupLayout(width, height, entries, exits, children, list(drawn.values()), list(drawn))


def _stack(
    plan: Arrangement, children: Sequence[PlacedBox], xs: Sequence[float], header: float
) -> tuple[dict[Wire, PlacedEdge], float]:
    ends = _ends(plan, children, xs)
    leaving = defaultdict(list)
    for wire in plan.wires:
        leaving[wire.upper].append(wire)
    edges, y = {}, 0.0
    for level, row in enumerate(plan.ranks[:-1]):
        bottoms = dict.fromkeys(row, y)
        for vertex in row:
            if vertex < len(children):
                children[vertex].x, children[vertex].y = xs[vertex], y
                bottoms[vertex] += children[vertex].height
        top = max([header, *bottoms.values()])
        wires = [wire for vertex in row for wire in leaving[vertex]]
        reach = max((abs(ends[wire][0] - ends[wire][1]) for wire in wires), default=0)
        border = level in (0, len(plan.ranks) - 2) and reach < 1
        y = top + round(min((10 if border else _GAP) + reach / 14, 72))
        for wire in wires:
            arrow = wire.lower < len(children) and children[wire.lower].frame is None
            edges[wire] = PlacedEdge(
                ends[wire][0], bottoms[wire.upper], top, ends[wire][1], y, arrow
            )
    return edges, y


def _ends(
    plan: Arrangement, children: Sequence[PlacedBox], xs: Sequence[float]
) -> dict[Wire, list[float]]:
    """Where each wire starts and ends. A closed box keeps its middle for its straightest wire."""
    ends: dict[Wire, list[float]] = {wire: [] for wire in plan.wires}
    fans = defaultdict(list)
    for wire in plan.wires:
        for side, (vertex, port) in enumerate((wire[:2], wire[2:4])):
            child = children[vertex] if vertex < len(children) else None
            if child and child.frame:
                offset = (child.frame.exits, child.frame.entries)[side][port]
            else:
                offset = child.width / 2 if child else 0
                fans[vertex, side].append((port, wire))
            ends[wire].append(xs[vertex] + offset)
    reach = {wire: abs(start - end) for wire, (start, end) in ends.items()}
    for (vertex, side), fan in fans.items():
        if last := max(port for port, _ in fan):
            port, wire = min(fan, key=lambda entry: reach[entry[1]])
            middle = port if reach[wire] < 1 else last / 2
            room = children[vertex].width / 2 - 10
            step = min(_PORT_SPACING, room / max(middle, last - middle))
            for port, wire in fan:
                ends[wire][side] += (port - middle) * step
    return ends
