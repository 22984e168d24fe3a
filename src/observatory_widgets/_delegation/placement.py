"""Where each op of a lowered graph runs, and what the ops outside the delegates cost."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from .._core.numerals import plural
from .._graph.costs import multiplies
from .._graph.dataflow import Dataflow
from .._graph.model import Graph, Node
from .._graph.ops import may_be_random

UNKNOWN = "unknown"

_CONVERSIONS = ("quantize", "dequantize")
_ALIASES = ("memory.view", "executorch_prim.et_view")
_CONSTANT = "Its result never changes, and is computed again on every run."
_UNEXPLAINED = "No reasons were gathered. To get them, lower inside `with partition_reasons():`."


@dataclass(frozen=True)
class OpPlacement:
    """One op, and where it runs.

    Attributes:
        backend: None where it runs on portable kernels.
        partition: Its delegate's place among all the delegate calls, counting from 0. None for an
            op outside the delegates, which a backend's own kernel may still run.
        macs: Multiply-accumulates. Element-wise work counts as 0, and None is unknown.
        reason: The reason that the partitioner gave, or `unknown`. None for a delegated op.
        elements: How many values it writes, which is the cost of an op that does not multiply.
        hint: What else is known about an op that fell back.
    """

    node: str
    module: str
    op: str
    backend: str | None
    partition: int | None
    macs: int | None
    reason: str | None
    elements: int | None
    hint: str | None


@dataclass(frozen=True)
class Placement:
    """Every op of one method.

    Attributes:
        delegates: The partition of each delegate call, by node id.
        caveats: What limits the count of multiplies.
        unexplained: How to gather reasons, if ops fell back and none were gathered.
    """

    rows: tuple[OpPlacement, ...]
    delegates: Mapping[str, int]
    caveats: tuple[str, ...]
    unexplained: str

    @cached_property
    def costliest(self) -> list[OpPlacement]:
        """The ops on portable kernels: by multiplies, then the uncounted, then by size."""
        portable = (row for row in self.rows if row.backend is None)
        return sorted(portable, key=lambda r: (-(r.macs or 0), r.macs == 0, -(r.elements or 0)))

    @cached_property
    def libraries(self) -> Counter[str]:
        """How many ops outside the delegates each backend runs on kernels of its own."""
        return Counter(row.backend for row in self.rows if row.backend and row.partition is None)

    @cached_property
    def share(self) -> float | None:
        """The part of all multiplies that fell back. None if it is unknown, or there are none."""
        portable = [row.macs for row in self.costliest if row.macs != 0]
        delegated = [row.macs for row in self.rows if row.backend and row.macs != 0]
        if not portable and not delegated:
            return None
        if not portable:
            return 0.0
        if not delegated and any(portable):
            return 1.0
        if None in portable or None in delegated:
            return None
        return sum(filter(None, portable)) / sum(filter(None, portable + delegated))

    @property
    def headline(self) -> str:
        """The share, as a sentence without its full stop."""
        if not (self.delegates or self.libraries):
            return "Nothing was delegated"
        if not self.costliest:
            return "No op runs on portable kernels" if self.libraries else "Every op was delegated"
        if self.share is not None:
            return f"{percent(self.share)} of multiplies fell back to portable kernels"
        if any(row.macs is None for row in self.rows):
            return "The share of multiplies that fell back is unknown"
        return "No op multiplies matrices"

    @property
    def tally(self) -> str:
        """How many ops fell back, and how many partitions there are."""
        count = len(self.delegates)
        parts = [f"{len(self.costliest):,} of {len(self.rows):,} ops on portable kernels"]
        parts += [f"{ops:,} on {name} kernels" for name, ops in self.libraries.items()]
        if count or not self.libraries:
            parts.append(plural(count, "partition"))
        return ", ".join(parts)


def place(graph: Graph) -> Placement:
    """Return the backend, the partition and the cost of each op in a graph.

    A quantize or dequantize is an op on portable kernels, where it is a pass over a tensor. Inside
    a delegate it only gives its neighbour's type, unless the delegate holds nothing else.
    """
    delegates = {node.id: i for i, node in enumerate(n for n in graph if n.backend)}
    calls = delegate_of(graph)
    counts = multiplies(graph)
    constant = _constant_ids(graph)
    with_ops = {calls.get(node.id) for node in graph if node.kind == "op" and not node.backend}
    rows, undecoded = [], set()
    for node in graph:
        call = calls.get(node.id)
        only_gives_type = call and call in with_ops and node.kind != "op"
        if node.backend and not any(map(_is_executed, graph.members.get(node.id, ()))):
            undecoded.add(node.id)
        elif node.backend or not _is_executed(node) or only_gives_type:
            continue
        hints = [node.hint, _CONSTANT if node.id in constant and _output_size(node) else None]
        backend = graph[call].backend if call else node.library
        rows.append(
            OpPlacement(
                node=node.id,
                module=node.module,
                op=node.op,
                backend=backend,
                partition=delegates[call] if call else None,
                macs=None if node.id in undecoded else _macs(node, counts),
                reason=None if backend else node.reason or UNKNOWN,
                elements=_output_size(node),
                hint=None if call else " ".join(filter(None, hints)) or None,
            )
        )
    explained = all(row.backend for row in rows) or any(node.reason for node in graph)
    if not delegates and any(node.library for node in graph):
        explained = True  # Passes chose the kernels, so there is no partitioner to ask.
    caveats = _caveats(graph, rows, undecoded)
    return Placement(tuple(rows), delegates, caveats, "" if explained else _UNEXPLAINED)


def delegate_of(graph: Graph) -> dict[str, str]:
    """Map each node inside a delegate, and each delegate call, to the id of that call."""
    calls: dict[str, str] = {}
    for node in graph:
        if node.backend:
            calls[node.id] = node.id
        elif node.owner in calls:
            calls[node.id] = calls[node.owner]
    return calls


def percent(share: float) -> str:
    """Format a share as a percentage. Only exactly 0 and 1 are written as 0% and 100%."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    return f"{share:.1%}".replace(".0%", "%")


def _is_executed(node: Node) -> bool:
    """Whether the runtime executes a node."""
    if node.kind == "auxiliary":
        return node.op.startswith("choose_qparams")
    if node.target == "operator.literal":  # A number that a .pte holds, as in a constant method.
        return False
    return node.kind in _CONVERSIONS or (node.kind == "op" and not node.inline)


def _constant_ids(graph: Graph) -> set[str]:
    """Return the nodes that have the same value on every run. Buffers may change."""
    flow, ids = Dataflow(graph), set[str]()
    for node in graph:
        if node.kind == "weight":
            fixed = node.op in ("parameter", "constant")
        else:
            fixed = node.id in flow.constant and node.id not in graph.members and not node.backend
            fixed &= not may_be_random(node.op) and all(n.id in ids for n in flow.operands(node))
        if fixed:
            ids.add(node.id)
    return ids


def _macs(node: Node, counts: Mapping[str, int | None]) -> int | None:
    # A quantized embedding counts as a custom op that takes a matrix, but it only looks rows up.
    return 0 if node.op.startswith("embedding") else counts.get(node.id, 0)


def _output_size(node: Node) -> int | None:
    if node.target.startswith(_ALIASES):
        return 0
    shapes = [value.shape for value in node.outputs if value.shape is not None]
    if any(isinstance(size, str) for shape in shapes for size in shape):
        return None
    return sum(math.prod(map(int, shape)) for shape in shapes)


def _caveats(graph: Graph, rows: list[OpPlacement], undecoded: set[str]) -> tuple[str, ...]:
    caveats = []
    if undecoded:
        caveats.append(
            f"The ops in {len(undecoded):,} of the delegates cannot be read, so each is one row "
            "with unknown multiplies."
        )
    if uncounted := sum(row.macs is None and row.node not in undecoded for row in rows):
        caveats.append(
            f"The multiplies of {uncounted:,} of the ops are unknown: a size is symbolic, "
            "or there is no rule for the op."
        )
    if any(row.macs != 0 and _is_conditional(graph, graph[row.node]) for row in rows):
        caveats.append("Every branch and loop body is counted once, however often it runs.")
    return tuple(caveats)


def _is_conditional(graph: Graph, node: Node) -> bool:
    while node.owner is not None:
        node = graph[node.owner]
        if not (node.inline or node.backend):
            return True
    return False
