"""Finds the node of a stage's graph that each instruction of its program runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .._graph.model import Graph, Node
from .._stages.pte.graph import MethodGraph, method_graph
from .._stages.stage import Stage

_CONTROL_FLOW = {"cond", "loop", "map_impl", "scan", "while_loop"}
_NO_INSTRUCTION = ("memory.", "operator.", "executorch_prim.et_view")


def instruction_nodes(stage: Stage) -> dict[int, str]:
    """The id in `stage.graph` of each instruction's node, leaving out what is not sure.

    Jumps, and the bookkeeping inside a loop, have the node of their `cond` or loop.
    """
    assert stage.compiled is not None
    read = method_graph(stage.compiled)
    own = {at: node for at, node in enumerate(read.instructions) if node is not None}
    if stage.graph is read.graph:
        return own
    pairs = _pair(read, stage.graph)
    found = {at: pairs.get(node) or pairs.get(read.graph[node].owner) for at, node in own.items()}
    return {at: node for at, node in found.items() if node is not None}


def _pair(read: MethodGraph, graph: Graph) -> dict[str | None, str]:
    """The FX node of each node of the file. Emitting keeps their order, and adds some for loops."""
    emitted, wanted = list(_emitting(read.graph)), list(_emitting(graph))
    early = _match_in_order(wanted, emitted)
    late = _match_in_order(wanted[::-1], emitted[::-1])[::-1]
    if len(early) != len(wanted):
        return {}
    # A node that has the same place at the earliest and at the latest can have no other.
    return {a: node.id for node, a, b in zip(wanted, early, late, strict=True) if a == b}


def _emitting(graph: Graph) -> Iterator[Node]:
    delegated: set[str | None] = set()
    for node in graph:
        if node.backend or node.owner in delegated:
            delegated.add(node.id)
        runs = node.kind not in ("input", "weight", "output", "item") and "." in node.target
        handle = node.op in ("get_attr", "variable")
        if runs and not (
            handle or node.owner in delegated or node.target.startswith(_NO_INSTRUCTION)
        ):
            yield node


def _match_in_order(wanted: Sequence[Node], among: Sequence[Node]) -> list[str]:
    """Match each wanted node with the next of its kind, for as long as there is one."""
    rest, found = iter(among), []
    for node in wanted:
        if (match := next((other for other in rest if _kind(other) == _kind(node)), None)) is None:
            break
        found.append(match.id)
    return found


def _kind(node: Node) -> str:
    flow = node.target.startswith("higher_order.") and node.op in _CONTROL_FLOW
    return "loop" if flow and node.op != "cond" else node.target
