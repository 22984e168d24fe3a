"""Traces the ops of a delegate's blob back to the nodes that they were made from."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from .._core.plugins.interface import DecodedBlob
from .._graph.costs import multiplies
from .._graph.dataflow import Dataflow
from .._graph.fusion import fused_user
from .._graph.model import Graph, Node
from .._graph.ops import LAYOUT_CONVERSIONS, QUANTIZERS, family

_REBUILT = {"conv2d": ("batch_norm",), "linear": ("addmm", "mm", "bmm")}

_ADDED_BY_BACKENDS = LAYOUT_CONVERSIONS | {"view", "constant_pad_nd"}
Handles = Mapping[int, Sequence[Node]]


def sources_of(
    decoded: DecodedBlob,
    flow: Dataflow,
    by_handle: Handles,
    call: str | None,
    covers: Iterable[str],
) -> dict[str, list[Node]]:
    """The nodes of a stage that each op of a blob may have come from.

    Args:
        call: The stage's node for the delegate, if it has one.
        covers: The ids of the nodes that the delegate stands for.
    """
    graph = decoded.graph
    twins: dict[tuple[int, str], list[Node]] = defaultdict(list)
    for name, handle in decoded.handles.items():
        twins[handle, graph[name].op].append(graph[name])
    found = _without_handles(decoded, flow, by_handle, [flow.graph[name] for name in covers])
    for (handle, _), ops in twins.items():
        nodes = [n for n in by_handle.get(handle, ()) if not call or n.owner == call]
        alike = [node for node in nodes if family(node.op) == family(ops[0].op)] or [
            node for node in nodes if (node.kind in QUANTIZERS) == (ops[0].kind in QUANTIZERS)
        ]
        # The parts of one decomposed op share its handle, and keep their order.
        in_order = len(alike) == len(ops) > 1 and all(map(same_size, alike, ops))
        for index, op in enumerate(ops):
            # Every program counts handles from 1, so an ETRecord's node must also be as large.
            sized = [node for node in alike if same_size(node, op)]
            found[op.id] = [alike[index]] if in_order else sized or (alike if call else [])
    return found


def _without_handles(
    decoded: DecodedBlob, flow: Dataflow, by_handle: Handles, inside: Sequence[Node]
) -> dict[str, list[Node]]:
    """Pair the ops that a backend rebuilt, and so gave no handle, with the nodes left over.

    A batch norm with nothing to fold into becomes a convolution, and a decomposed linear whole.
    """
    graph, handles = decoded.graph, decoded.handles
    claimed = {handles[name] for name in multiplies(graph) if name in handles}
    taken = {node.id for handle in claimed for node in by_handle.get(handle, ())}
    taken |= {user.id for node in inside if (user := fused_user(flow, node))}
    found: dict[str, list[Node]] = {}
    for rebuilt, families in _REBUILT.items():
        ops = [op for op in graph if op.op == rebuilt and op.id not in handles]
        nodes = [n for n in inside if family(n.op) in families and n.id not in taken]
        if len(nodes) == len(ops) and all(map(same_size, nodes, ops)):
            found |= {op.id: [node] for op, node in zip(ops, nodes, strict=True)}
    return found


def same_size(one: Node, other: Node) -> bool:
    """Whether two nodes give as many values, as far as that is known."""
    shapes = [node.outputs[0].shape or () for node in (one, other) if node.outputs]
    known = [math.prod(map(int, s)) for s in shapes if all(isinstance(size, int) for size in s)]
    return len(set(known)) < 2


def with_neighbours(graph: Graph, node: Node) -> Iterator[Node]:
    """Yield an op and, while it only converts or moves values, the next op that it serves."""
    yield node
    backward = node.op in ("to_nchw", "dequantize")
    while node.kind in QUANTIZERS or node.op in _ADDED_BY_BACKENDS:
        nearest = node.inputs[:1] if backward else graph.users[node.id][:1]
        if not nearest:
            return
        node = graph[nearest[0]]
        yield node
