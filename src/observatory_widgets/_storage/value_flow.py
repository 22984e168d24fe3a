"""Follows a value through the nodes that only pass it on."""

from __future__ import annotations

from collections.abc import Iterator

from .._graph.model import Graph, Node

_PASSING = ("quantize", "dequantize", "item", "input")


def readers(graph: Graph, node: Node) -> tuple[list[Node], list[Node]]:
    """The ops that read a weight, and the quantizers, views and arguments on its way to them."""
    ops, between = dict[str, Node](), {node.id: node}
    pending = [node]
    while pending:
        for user in map(graph.__getitem__, graph.users[pending.pop().id]):
            if user.kind in _PASSING or user.target == "memory.view":
                if user.id not in between:
                    between[user.id] = user
                    pending.append(user)
            elif user.kind == "op" and user.id not in graph.members:
                ops[user.id] = user
    return sorted(ops.values(), key=lambda op: graph.position[op.id]), list(between.values())


def weights(graph: Graph, op: Node) -> Iterator[tuple[Node, bool]]:
    """Each weight that an op reads, however it is reshaped first, and whether it is quantized."""
    for node in map(graph.__getitem__, dict.fromkeys(op.inputs)):
        quantized = False
        while node.inputs and (node.kind in _PASSING or len(node.inputs) == 1):
            quantized |= node.kind == "dequantize"
            node = graph[node.inputs[0]]
        if node.kind == "weight":
            yield node, quantized


def inner_maker(graph: Graph, call: Node, result: int) -> list[Node]:
    """Return the nodes from the op that computes a delegate's result to the delegate's output."""
    outputs = [node for node in graph.members.get(call.id, ()) if node.kind == "output"]
    if len(outputs) != 1 or result >= len(outputs[0].inputs):
        return []
    path = [graph[outputs[0].inputs[result]]]
    while path[0].kind != "input" and _passes_on(path[0]):
        path.insert(0, graph[path[0].inputs[0]])
    return path if path[0].kind == "op" else []


def _passes_on(node: Node) -> bool:
    return bool(node.inputs) and (node.kind in _PASSING or "inserted" in dict(node.arguments))
