"""Finds a place for the nodes that folding would hide, when every node is drawn."""

from __future__ import annotations

from collections.abc import Sequence

from ..model import Graph, Node

_BEFORE, _AT, _AFTER = range(3)
_Position = tuple[int, int]  # The index of a main node, and the side of that node.


def place_unfolded(
    graph: Graph, nodes: Sequence[Node], main_nodes: Sequence[Node]
) -> list[tuple[Node, int]]:
    """Return sibling nodes in an order that can run, each with the index of its main node.

    A program lists all its weights first, far from their modules. Here a weight or a dequantize
    comes just before its first reader, and a quantize, item or assertion just after its source.

    Args:
        graph: The whole graph.
        nodes: The nodes of the program or of one subgraph, in program order.
        main_nodes: The nodes that keep their order: inputs, ops and outputs.
    """
    positions: dict[str, _Position] = {
        node.id: (index, _AT) for index, node in enumerate(main_nodes)
    }
    others = [node for node in nodes if node.id not in positions]

    def prepares_input(node: Node) -> bool:
        return bool(main_nodes) and main_nodes[positions[node.id][0]].kind == "input"

    for node in others:
        if node.kind == "output":
            positions[node.id] = (len(main_nodes) - 1, _AFTER)
        elif sources := [positions[name] for name in node.inputs if name in positions]:
            positions[node.id] = (max(sources)[0], _AFTER)
    for node in reversed(others):
        if node.id in positions and node.kind != "dequantize" and not prepares_input(node):
            continue
        readers = (_sibling(graph, user, node) for user in graph.users[node.id])
        if places := [positions[name] for name in readers if name in positions]:
            index, side = min(places)
            if node.id not in positions or (main_nodes and main_nodes[index].kind != "output"):
                positions[node.id] = (index, _BEFORE if side == _AT else side)

    by_module = {main.module: index for index, main in enumerate(main_nodes) if main.module}
    for node in others:
        if node.id not in positions:  # No op reads it.
            fallback = (by_module.get(node.module, len(main_nodes) - 1), _BEFORE)
            sources = [positions[name] for name in node.inputs if name in positions]
            positions[node.id] = max(sources, default=fallback)
    return [
        (node, positions[node.id][0]) for node in sorted(nodes, key=lambda node: positions[node.id])
    ]


def _sibling(graph: Graph, user: str, node: Node) -> str:
    """The user itself or, if it is inside a subgraph, its owner beside `node`."""
    while (owner := graph[user].owner) is not None and owner != node.owner:
        user = owner
    return user
