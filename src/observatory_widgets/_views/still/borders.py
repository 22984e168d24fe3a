"""Finds where tensors cross a delegate's border, as js/src/graph/delegate-borders.ts does."""

from __future__ import annotations

from collections.abc import Iterator

from ..._delegation.placement import delegate_of
from ..._graph.layout.boxes import Box
from ..._graph.layout.diagram import Diagram
from . import palette
from .frames import Frame, Placed
from .marks import Mark, Point, Triangle


class Borders:
    """The crossings of one graph. A closed group has those of the delegates that it hides."""

    def __init__(self, diagram: Diagram) -> None:
        self._diagram, self._calls = diagram, delegate_of(diagram.graph)

    def within(self, group: Box, frame: Frame) -> Iterator[Point]:
        """The ends of a group's edges that lie on a border."""
        calls, reads = self._calls, self._diagram.folding.reads

        def bordered(vertex: int) -> Placed | None:
            child = frame.children[vertex] if vertex < len(frame.children) else None
            return child if child and (not child.frame or child.box.kind == "delegate") else None

        for edge, wire in zip(frame.edges, frame.wires, strict=True) if calls else ():
            tensor = self._diagram.nets[group][wire.net]
            home = calls.get(tensor.node)
            if (maker := bordered(wire.upper)) and home and _holds(maker.box, home):
                yield edge.x1, edge.y1
            if reader := bordered(wire.lower):
                takers = {calls.get(leaf) for leaf in reader.box.leaves() if tensor in reads[leaf]}
                if any(call and _holds(reader.box, call) for call in takers):
                    yield edge.x2, edge.y2


def diamond(x: float, y: float) -> Iterator[Mark]:
    """The mark of a crossing."""
    for reach, colour in ((5.5, palette.CANVAS), (4, palette.TEXT)):
        for side in (-reach, reach):
            yield Triangle(((x - reach, y), (x + reach, y), (x, y + side)), colour)


def _holds(box: Box, node: str) -> bool:
    return any(inner.node == node for inner in box.walk())
