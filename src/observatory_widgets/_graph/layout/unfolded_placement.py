"""Finds a place for the nodes that folding would hide, when every node is drawn."""

from __future__ import annotations

from collections.abc import Sequence

from ..model import Graph, Node

_BEFORE, _AT, _AFTER = range(3)
_Position = tuple[int, int]  # A lead's number, and the side of it.


def place_unfolded(
    graph: Graph, nodes: Sequence[Node], leads: Sequence[Node]
) -> list[tuple[Node, int]]:
    """Return sibling nodes in an order that can run, each with the number of the lead it joins.

    A program lists all its weights first, far from their modules. Here a weight or a dequantize
    comes just before its first reader, and a quantize, item or assertion just after its source.

    Args:
        graph: The whole graph.
        nodes: The nodes of the program or of one subgraph, in program order.
        leads: Those of them that keep their order: inputs, ops and outputs.
    """
    seats: dict[str, _Position] = {node.id: (index, _AT) for index, node in enumerate(leads)}
    others = [node for node in nodes if node.id not in seats]

    def prepares_input(node: Node) -> bool:
        return bool(leads) and leads[seats[node.id][0]].kind == "input"

    for node in others:
        if node.kind == "output":
            seats[node.id] = (len(leads) - 1, _AFTER)
        elif sources := [seats[name] for name in node.inputs if name in seats]:
            seats[node.id] = (max(sources)[0], _AFTER)
    for node in reversed(others):
        if node.id in seats and node.kind != "dequantize" and not prepares_input(node):
            continue
        readers = (_sibling(graph, user, node) for user in graph.users[node.id])
        if places := [seats[name] for name in readers if name in seats]:
            index, side = min(places)
            if node.id not in seats or (leads and leads[index].kind != "output"):
                seats[node.id] = (index, _BEFORE if side == _AT else side)

    by_module = {lead.module: index for index, lead in enumerate(leads) if lead.module}
    for node in others:
        if node.id not in seats:  # No op reads it.
            spare = (by_module.get(node.module, len(leads) - 1), _BEFORE)
            sources = [seats[name] for name in node.inputs if name in seats]
            seats[node.id] = max(sources, default=spare)
    return [(node, seats[node.id][0]) for node in sorted(nodes, key=lambda node: seats[node.id])]


def _sibling(graph: Graph, user: str, node: Node) -> str:
    """The user itself or, if it is inside a subgraph, its owner beside `node`."""
    while (owner := graph[user].owner) is not None and owner != node.owner:
        user = owner
    return user
