"""Groups a graph's nodes into units.

A unit is one op of the first export, together with all the nodes that it was decomposed into.
Stages have different nodes but mostly the same units, so matching pairs units first.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cached_property

from ..dataflow import Dataflow
from ..model import Node
from ..ops import family

ARGUMENT_TOKEN = re.compile(r"[^\s\[\],]+")


def settings(node: Node) -> tuple[tuple[str, str], ...]:
    """Return the arguments of a node that are constants, such as a stride."""
    inputs = set(node.inputs)
    return tuple(
        pair for pair in node.arguments if inputs.isdisjoint(ARGUMENT_TOKEN.findall(pair[1]))
    )


def is_matrix(weight: Node) -> bool:
    """Whether a weight has two dimensions or more, unlike a bias or a scale."""
    return any(len(value.shape or ()) > 1 for value in weight.outputs)


def same_shape(first: Node, second: Node) -> bool:
    """Whether two nodes' results may have the same shapes. Symbols and unknowns fit anything."""
    if not first.outputs or not second.outputs:
        return True
    if len(first.outputs) != len(second.outputs):
        return False
    for left, right in zip(first.outputs, second.outputs, strict=True):
        if left.shape is None or right.shape is None:
            continue
        if len(left.shape) != len(right.shape):
            return False
        for a, b in zip(left.shape, right.shape, strict=True):
            if a != b and isinstance(a, int) and isinstance(b, int):
                return False
    return True


@dataclass(eq=False)
class Unit:
    """One op of the first export as it stands in this graph, or an input or output.

    Attributes:
        nodes: What the op has become, in program order, with the items picked from it.
        context: The control-flow op that it runs under, and the branch.
        reads: The values that it takes from other units.
        producers: The units that it reads from.
        exits: Its nodes that others read, or else its last.
    """

    nodes: list[Node]
    context: tuple[Unit, str | None] | None
    reads: list[Node] = field(default_factory=list)
    producers: list[Unit] = field(default_factory=list)
    weights: list[Node] = field(default_factory=list)
    exits: list[Node] = field(default_factory=list)

    @cached_property
    def op(self) -> str:
        """The family of the op in the first export."""
        head = self.nodes[0]
        return family(head.origin.op if head.origin else head.op)

    @property
    def is_op(self) -> bool:
        return self.nodes[0].kind not in ("input", "output")

    @cached_property
    def ops(self) -> list[Node]:
        """Its nodes without the items."""
        return [node for node in self.nodes if node.kind != "item"]

    @cached_property
    def place(self) -> tuple[str, int]:
        """Its module, and which call of that module."""
        scopes = self.ops[-1].scopes
        return (scopes[-1].path, scopes[-1].call) if scopes else ("", 0)

    def fits(self, other: Unit) -> bool:
        """Whether the two yield something of the same shape."""
        return any(same_shape(a, b) for a in self.exits for b in other.exits)


class Units:
    """All units of a graph, in an order where producers come first."""

    def __init__(self, flow: Dataflow) -> None:
        self.flow = flow
        self.by_node: dict[str, Unit] = {}
        by_key: dict[object, Unit] = {}
        for node in flow.graph:
            if node.kind not in ("op", "item", "input", "output") or flow.is_pass_through(node):
                continue
            unit = self.by_node.get(flow.source[node.inputs[0]]) if node.kind == "item" else None
            if unit is None:
                key = self._unit_key(node, by_key)
                if key not in by_key:
                    by_key[key] = Unit([], self._context(node))
                unit = by_key[key]
            unit.nodes.append(node)
            self.by_node[node.id] = unit
        for unit in by_key.values():
            self._connect(unit)
        self.in_order = sorted(by_key.values(), key=self._start)

    def varying(self, unit: Unit) -> list[Unit]:
        """The producers whose values depend on the program's inputs."""
        reads = (node for node in unit.reads if node.id not in self.flow.constant)
        return list(dict.fromkeys(self.by_node[node.id] for node in reads))

    def consumers(self, node: Node) -> list[Node]:
        """The ops and outputs that read a node, directly or through quantizers."""
        readers = []
        for user in self.flow.users[node.id]:
            readers += [user] if user.id in self.by_node else self.consumers(user)
        return readers

    def _unit_key(self, node: Node, by_key: dict[object, Unit]) -> object:
        """A key that all nodes made from one exported op share. Any other node has its own id."""
        key = (node.origin, self._region(node))
        if not node.origin or (key in by_key and self._repeats(node, by_key[key])):
            return node.id
        return key

    def _repeats(self, node: Node, unit: Unit) -> bool:
        """Whether a node is a separate op, although it has the same origin as a unit.

        That happens when a rewrite such as QAT inserts one pattern in several places.
        """
        if node.origin is None or not node.op == node.origin.op == unit.nodes[0].op:
            return False
        return all(self.by_node.get(source.id) is not unit for source in self.flow.operands(node))

    def _connect(self, unit: Unit) -> None:
        operands = {source.id: source for n in unit.nodes for source in self.flow.operands(n)}
        unit.weights = [node for node in operands.values() if node.kind == "weight"]
        unit.reads = [
            node for node in operands.values() if self.by_node.get(node.id, unit) is not unit
        ]
        unit.producers = list(dict.fromkeys(self.by_node[node.id] for node in unit.reads))
        unit.exits = [
            node
            for node in unit.nodes
            if any(self.by_node[user.id] is not unit for user in self.consumers(node))
        ] or unit.nodes[-1:]

    def _start(self, unit: Unit) -> int:
        # A decomposition's work on weights can be scheduled long before the rest of it.
        varying = (node for node in unit.nodes if node.id not in self.flow.constant)
        return self.flow.graph.position[next(varying, unit.nodes[0]).id]

    def _region(self, node: Node) -> str | None:
        """Return the subgraph's owner, ignoring delegates, since a unit can span their border."""
        while node.owner and self.flow.graph[node.owner].backend:
            node = self.flow.graph[node.owner]
        return node.owner

    def _context(self, node: Node) -> tuple[Unit, str | None] | None:
        while node.owner and self.flow.graph[node.owner].inline:
            node = self.flow.graph[node.owner]
        return (self.by_node[node.owner], node.branch) if node.owner else None
