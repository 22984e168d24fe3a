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
    file_nodes = {at: node for at, node in enumerate(read.instructions) if node is not None}
    if stage.graph is read.graph:
        return file_nodes
    pairs = _pair_nodes(read, stage.graph)
    nodes = {at: pairs.get(n) or pairs.get(read.graph[n].owner) for at, n in file_nodes.items()}
    return {at: node for at, node in nodes.items() if node is not None}


def _pair_nodes(read: MethodGraph, graph: Graph) -> dict[str | None, str]:
    """Map the file's node ids to FX node ids. Emitting keeps the order, and adds loop nodes."""
    emitted, fx_nodes = list(_emitted_nodes(read.graph)), list(_emitted_nodes(graph))
    early = _match_in_order(fx_nodes, emitted)
    late = _match_in_order(fx_nodes[::-1], emitted[::-1])[::-1]
    if len(early) != len(fx_nodes):
        return {}
    # A pair is certain if matching from the front and from the back give the same node.
    return {a: node.id for node, a, b in zip(fx_nodes, early, late, strict=True) if a == b}


def _emitted_nodes(graph: Graph) -> Iterator[Node]:
    delegated: set[str | None] = set()
    for node in graph:
        if node.backend or node.owner in delegated:
            delegated.add(node.id)
        runs = node.kind not in ("input", "weight", "output", "item") and "." in node.target
        handle = node.op in ("get_attr", "variable")
        skipped = handle or node.owner in delegated or node.target.startswith(_NO_INSTRUCTION)
        if runs and not skipped:
            yield node


def _match_in_order(nodes: Sequence[Node], candidates: Sequence[Node]) -> list[str]:
    """Return the id of the next candidate that fits each node. Stop at a node that has none."""
    remaining, ids = iter(candidates), []
    for node in nodes:
        match = next((n for n in remaining if _match_key(n) == _match_key(node)), None)
        if match is None:
            break
        ids.append(match.id)
    return ids


def _match_key(node: Node) -> str:
    flow = node.target.startswith("higher_order.") and node.op in _CONTROL_FLOW
    return "loop" if flow and node.op != "cond" else node.target
