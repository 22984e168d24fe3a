"""Holds the reasons that `partition_reasons` gathered, and adds them to the graph of a .pte."""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .._graph.model import Graph
from .._graph.ops import family
from .placement import UNKNOWN, place

_Shapes = tuple[tuple[int | str, ...] | None, ...]
_Key = tuple[str, tuple[tuple[int | None, ...], ...]]

# Writing a .pte adds and removes these, so they do not tell one program from another.
_CHANGED_BY_EMITTING = {
    "view",
    "et_view",
    "copy",
    "clone",
    "alias",
    "slice",
    "to",
    "cond",
    "map_impl",
    "scan",
}


class LeftOut(NamedTuple):
    """An op that a partitioner left out, under the name that it had then."""

    node: str
    op: str
    shapes: _Shapes
    reason: str
    hint: str | None


class Reasons:
    """The ops that partitioners left out. Iterating gives each `node`, `op` and `reason`."""

    def __init__(self) -> None:
        self.by_call: list[list[LeftOut]] = []

    def __iter__(self) -> Iterator[LeftOut]:
        return (left for call in self.by_call for left in call)

    def __repr__(self) -> str:
        explained = [left.reason != UNKNOWN for left in self]
        return f"Reasons({len(explained):,} ops left out, {sum(explained):,} with a reason)"


def with_reasons(graph: Graph, reasons: Reasons) -> Graph | None:
    """Return a .pte's graph with reasons, or None if no gathered lowering fits its ops.

    A .pte has no names, so ops are told apart by kind and shape. Where ops that look alike were
    given different reasons, none of them gets one.
    """
    portable = (graph[row.node] for row in place(graph).costliest)
    keys = {node.id: _key(node.op, tuple(v.shape for v in node.outputs)) for node in portable}
    file_keys = _stable_keys(keys.values())
    fitting = [
        c for c in reasons.by_call if _stable_keys(_key(o.op, o.shapes) for o in c) == file_keys
    ]
    if not fitting:
        return None
    verdicts: dict[_Key, set[tuple[str, str | None]]] = defaultdict(set)
    for left_out in (left_out for call in fitting for left_out in call):
        verdicts[_key(left_out.op, left_out.shapes)].add((left_out.reason, left_out.hint))
    nodes = list(graph.nodes)
    for name, key in keys.items():
        reason, hint = next(iter(verdicts[key])) if len(verdicts[key]) == 1 else (UNKNOWN, None)
        nodes[graph.position[name]] = dataclasses.replace(graph[name], reason=reason, hint=hint)
    return Graph(tuple(nodes))


def _key(op: str, shapes: _Shapes) -> _Key:
    tensors = (shape for shape in shapes if shape is not None)
    return family(op), tuple(tuple(n if isinstance(n, int) else None for n in s) for s in tensors)


def _stable_keys(keys: Iterable[_Key]) -> set[_Key]:
    return {(op, shapes) for op, shapes in keys if shapes and op not in _CHANGED_BY_EMITTING}
