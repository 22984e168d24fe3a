"""Finds the caches and other buffers that every call copies whole."""

from __future__ import annotations

from collections.abc import Iterator

from ..._core.numerals import size_text
from ..._core.plugins.interface import Fix
from ..._graph.dataflow import Dataflow
from ..._graph.model import Node
from ..._graph.node import element_count
from ..._graph.ops import CONCATENATIONS, family, is_in_place, only_moves
from ..._storage.memory_plan import MemoryPlan
from ..thresholds import COST_SHARE, LEAST_FILE_BYTES, LEAST_MEMORY_BYTES, LEAST_MS
from .suspect import CostSubject, Suspect, planned_bytes
from .times import time_of

# These write a part of their first operand, and return a copy of all of it.
_SCATTERS = {"index_put", "slice_scatter", "select_scatter", "scatter", "index_copy"}
_MOSTLY = 0.9  # A cache that grows by a concatenation is nearly all of the result.
_IN_PLACE = Fix(
    "Call prepare_cache_writes before lowering, and finish with run_reinplace_pass=True.",
    code="from observatory_widgets import prepare_cache_writes\nep = prepare_cache_writes(ep)",
    backend_config={"run_reinplace_pass": "True"},
)
_ADVICE = (
    "Keep the cache in a buffer, write it as cache[:, :, positions] = new with a tensor of "
    "positions, and finish with run_reinplace_pass=True. Or make it no longer than you need."
)


def buffer_copies(subject: CostSubject, plan: MemoryPlan) -> Iterator[tuple[Suspect, set[str]]]:
    """Yield one suspect for all such buffers, if they cost enough, with the nodes that copy."""
    flow, sizes = subject.match.flows[1], _held_bytes(plan)
    copies = {name: _copies_of(flow, flow.graph[name]) for name in sizes}
    copies = {name: nodes for name, nodes in copies.items() if nodes}
    total = sum(sizes[name] for name in copies)
    if total < LEAST_FILE_BYTES:
        return
    nodes = {node.id: node for each in copies.values() for node in each}
    writers = sorted(nodes.values(), key=lambda node: not _is_partial_write(node))
    ops = subject.ops_for(node.id for node in writers)
    first, *others = sorted(copies, key=lambda name: -sizes[name])
    held = _in_reference(subject, flow.graph[first])
    which = f"'{held.target if held.kind == 'weight' else held.id}'"
    if ops[0].kind == "output" and held.id in subject.reference.graph:
        ops = subject.match.flows[0].users[held.id][:1] or ops
    if others:
        which += f" and {len(others)} more"
    detail = f"Every call copies all {size_text(total)} of {which}"
    fix = _IN_PLACE if any(node.op == "index_put" for node in writers) else None
    if times := subject.times:
        kernels = [kernel for kernel in times.kernels if kernel.node in nodes]
        time = time_of(kernels)
        if times.exceeds(kernels, COST_SHARE, LEAST_MS):
            text = (f"{detail}: {times.text(kernels)}.", _ADVICE)
            yield (
                Suspect("buffer_copy", ops, "time", time, time / times.total, *text, fix),
                {*nodes},
            )
    elif sizes[first] >= LEAST_MEMORY_BYTES and _is_partial_write(writers[0]):
        share = sizes[first] / (planned_bytes(subject.candidate) + subject.file_bytes)
        text = (f"{detail}, and the copy needs memory of its own.", _ADVICE)
        yield Suspect("buffer_copy", ops, "memory", sizes[first], share, *text, fix), {*nodes}


def _held_bytes(plan: MemoryPlan) -> dict[str, int]:
    """Return the size of each buffer that the method changes, and of each input."""
    held = (tensor for tensor in plan.tensors if tensor.role in ("state", "input"))
    return {tensor.node: tensor.bytes for tensor in held if tensor.node and tensor.bytes}


def _copies_of(flow: Dataflow, held: Node) -> list[Node]:
    """Return the ops that copy a tensor on the way to a write, and the writes themselves."""
    reached, writes = {held.id: held}, []
    pending = [held]
    while pending:
        source = pending.pop()
        for user in flow.users[source.id]:
            is_first = flow.source[user.inputs[0]] == source.id
            is_write = (is_first and _is_partial_write(user)) or _appends_to(source, user)
            is_write |= user.op == "copy_" and is_first and source is held
            if (is_write or only_moves(user)) and user.id not in reached:
                reached[user.id] = user
                pending.append(user)
                if is_write:
                    writes.append(user)
    needed = {node.id: node for node in writes}
    for node in sorted(reached.values(), key=lambda node: -flow.graph.position[node.id]):
        if node is not held and any(user.id in needed for user in flow.users[node.id]):
            needed[node.id] = node
    return list(needed.values())


def _is_partial_write(node: Node) -> bool:
    return node.op in _SCATTERS and not is_in_place(node)


def _appends_to(source: Node, user: Node) -> bool:
    before, after = element_count(source), element_count(user)
    return family(user.op) in CONCATENATIONS and bool(
        before and after and before >= _MOSTLY * after
    )


def _in_reference(subject: CostSubject, held: Node) -> Node:
    """Return the reference's node for a buffer. A .pte has no names, so there its size tells."""
    graph = subject.reference.graph
    if name := subject.match.sides[1].same.get(held.id):
        return graph[name]
    if not subject.candidate.graph.compiled:
        return held
    buffers = (node for node in graph if node.op == "buffer")
    return next((node for node in buffers if element_count(node) == element_count(held)), held)
