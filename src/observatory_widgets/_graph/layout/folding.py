"""Decides which nodes get a box, and which box shows each of the others."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..model import Graph, Node


class NodeResult(NamedTuple):
    """One result of a node that has a box."""

    node: str
    result: int = 0


Reads = Mapping[str, Sequence[NodeResult]]


@dataclass(frozen=True)
class Folding:
    """A graph reduced to its inputs, ops and outputs.

    Attributes:
        reads: For each node that has a box, the tensors that reach it through folded nodes.
        frames: The owners of one subgraph, such as delegate calls. They are drawn around their
            ops, and edges run through their borders.
        host: The box or frame that shows each node. A weight that nothing uses may have none.
        constants: The folded nodes that depend on no box: weights and what decodes them.
    """

    reads: Reads
    frames: frozenset[str]
    host: Mapping[str, str]
    constants: frozenset[str]


def fold(graph: Graph) -> Folding:
    """Fold weights into the op that uses them, and quantize pairs into the op that they follow."""
    frames = frozenset(
        owner
        for owner, members in graph.members.items()
        if any(node.kind == "op" for node in members)
        and all(node.branch is None for node in members)
    )
    boxes = [node for node in graph if node.id not in frames and always_has_box(node)]
    flow = _ResultTracer(graph, frames, {node.id for node in boxes})
    constants = frozenset(node for node, tensors in flow.carried.items() if not tensors)
    reads = {node.id: flow.through(_operands(graph, node)) for node in boxes}
    return Folding(reads, frames, _hosts(graph, flow), constants)


def leave_unfolded(graph: Graph) -> Folding:
    """Give every node a box of its own. The owner of one subgraph is still a frame around it."""
    results = {
        owner: members[-1].id
        for owner, members in graph.members.items()
        if all(node.branch is None for node in members)
    }

    def tensor(name: str, reader: Node) -> NodeResult:
        while name in results:
            name = results[name]
        return NodeResult(name, reader.index or 0) if reader.kind == "item" else NodeResult(name)

    operands = {node.id: list(_operands(graph, node)) for node in graph}
    for owner in results:
        # A frame has no ports of its own, so its first box takes what no argument stands for.
        members = graph.members[owner]
        passed_on = {name for node in members if node.kind == "input" for name in node.inputs}
        operands[members[0].id] += [name for name in operands.pop(owner) if name not in passed_on]
    reads = {
        node: tuple(dict.fromkeys(tensor(name, graph[node]) for name in names))
        for node, names in operands.items()
    }
    host = {node.id: node.id for node in graph}
    return Folding(reads, frozenset(results), host, fold(graph).constants)


def always_has_box(node: Node) -> bool:
    """Whether a node has a box even when the graph is folded."""
    if node.kind == "input":
        return node.owner is None
    if node.kind == "output":
        return node.owner is None or node.branch is not None
    return node.kind == "op"


def _operands(graph: Graph, node: Node) -> Iterable[str]:
    """Return a node's inputs. A `cond` or a loop also reads the results of its branches."""
    branches = [member for member in graph.members.get(node.id, ()) if member.branch is not None]
    passed_on = {name for member in branches if member.kind == "input" for name in member.inputs}
    results = [member.id for member in branches if member.kind == "output"]
    return [name for name in node.inputs if name not in passed_on] + results


class _ResultTracer:
    """Follows each box's results through the nodes that have no box."""

    def __init__(self, graph: Graph, frames: frozenset[str], boxes: set[str]) -> None:
        self.frames = frames
        self.boxes = boxes
        self.results = {n.owner: n.inputs for n in graph if n.kind == "output"}
        self.carried: dict[str, tuple[NodeResult, ...]] = {}
        for node in graph:
            if node.id not in frames:
                self.carried[node.id] = self._carried_by(node)

    def through(self, names: Iterable[str]) -> tuple[NodeResult, ...]:
        tensors: list[NodeResult] = []
        for name in names:
            if name in self.frames:
                tensors += self.through(self.results.get(name, ()))
            else:
                tensors += self.carried.get(name, ())
        return tuple(dict.fromkeys(tensors))

    def _carried_by(self, node: Node) -> tuple[NodeResult, ...]:
        if node.id in self.boxes:
            return (NodeResult(node.id),)
        if node.kind == "item" and node.index is not None:
            whole = node.inputs[0]
            if whole in self.frames:
                return self.through(self.results.get(whole, ())[node.index :][:1])
            if whole in self.boxes:
                return (NodeResult(whole, node.index),)
        return self.through(node.inputs)


def _hosts(graph: Graph, flow: _ResultTracer) -> dict[str, str]:
    host = {name: name for name in flow.boxes | flow.frames}
    for node in graph:
        tensors = flow.carried.get(node.id)
        if node.id in host or not tensors or node.kind == "output":
            continue
        # A delegate's border often splits a quantize pair, and both halves belong with the op
        # whose value they hold. But what is in a branch or a loop stays there.
        producer, owner = tensors[0].node, node.owner
        if owner is None or graph[owner].inline or graph.position[producer] > graph.position[owner]:
            host[node.id] = producer

    by_module = {n.module: n.id for n in reversed(graph.nodes) if n.id in flow.boxes and n.module}
    for node in reversed(graph.nodes):
        if node.id in host:
            continue
        # An op inside a subgraph says more about a weight than the subgraph's owner does.
        users = sorted(graph.users[node.id], key=graph.members.__contains__)
        choices = [*(host.get(user) for user in users), node.owner, by_module.get(node.module)]
        if box_id := next(filter(None, choices), None):
            host[node.id] = box_id
    return host
