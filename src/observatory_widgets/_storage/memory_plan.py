"""A method's memory plan as plain data: its arenas, and each tensor with its node and lifetime."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .._graph.model import Node
from .._stages.pte.instructions import InstructionList, leaves
from .._stages.pte.values import address, byte_size, is_constant, kind_of, value_of
from .finished_program import Method
from .weight_owners import inner_maker

_VIEW = "executorch_prim::et_view"
_FILLS = ("aten::copy_", "executorch_prim::et_copy_index")


@dataclass(frozen=True)
class PlannedTensor:
    """A tensor with memory of its own. One that the plan leaves out has no arena and no offset.

    Attributes:
        node: The node that computes it, which may be inside `delegate`.
        related: The other nodes that hold it, such as its views.
    """

    node: str | None
    module: str | None
    op: str | None
    role: str
    shape: tuple[int | str, ...]
    dtype: str | None
    bytes: int | None
    arena: int | None
    offset: int | None
    first: int
    last: int
    delegate: str | None
    related: tuple[str, ...]


@dataclass(frozen=True)
class Arena:
    """A buffer that the runtime is given, and how much of it is in use at each instruction."""

    id: int
    size: int
    live: list[int]

    @property
    def peak(self) -> int:
        """The first instruction at which the most is live."""
        return self.live.index(max(self.live))


@dataclass(frozen=True)
class MemoryPlan:
    """The plan of one method. `steps` has what each instruction is called."""

    steps: list[str]
    arenas: list[Arena]
    tensors: list[PlannedTensor]
    notes: list[str]

    def at_peak(self) -> list[PlannedTensor]:
        """Return the tensors that are live at the peak of their arena."""
        peaks = {arena.id: arena.peak for arena in self.arenas}
        return [t for t in self.tensors if t.first <= peaks.get(t.arena or 0, -1) <= t.last]


def memory_plan(method: Method) -> MemoryPlan:
    """Read the plan of a method.

    Raises:
        ValueError: If it places a tensor in an arena that it does not have.
    """
    plan, listing = method.compiled.plan, method.read.listing
    lives = sorted(lifetimes(plan, listing), key=lambda life: (life.first, life.index))
    tensors = [_planned_tensor(method, life) for life in lives]
    sizes = plan.non_const_buffer_sizes or [0]
    arenas = []
    for tensor in tensors:
        if tensor.arena is not None and not 0 < tensor.arena < len(sizes):
            raise method.compiled.file.damaged("a tensor is planned in an arena that it lacks")
    steps = [
        method.instructions.get(at) or method.read.instructions[at] or "free"
        for at in range(len(listing.steps))
    ] or ["none"]
    for number, size in enumerate(sizes[1:], 1):  # The first entry is reserved.
        inside = [t for t in tensors if t.arena == number]
        blocks = [(t.offset or 0, t.bytes or 0, t.first, t.last) for t in inside]
        if size or blocks:
            arenas.append(Arena(number, size, live_bytes(blocks, len(steps))))
    return MemoryPlan(steps, arenas, tensors, list(_notes(method, tensors)))


def _planned_tensor(method: Method, life: Lifetime) -> PlannedTensor:
    graph = method.graph
    entry = method.read.listing.values[life.index]
    node = method.placeholders.get(life.index)
    delegate = None
    holders: list[Node] = []
    if life.maker and (name := method.instructions.get(life.maker[0])):
        node, position = graph[name], life.maker[1]
        getitems = [graph[user] for user in graph.users[name] if graph[user].kind == "item"]
        if node.backend or node.id not in graph.members:
            holders = [item for item in getitems if item.index == position]
        if not getitems:
            holders.append(node)
        if node.backend:
            delegate = node.id
            inside = inner_maker(graph, node, position)
            holders += inside
            node = inside[0] if inside else node
    elif node:
        holders = [node]
    users = (graph[user] for holder in holders for user in graph.users[holder.id])
    holders += [user for user in users if user.op == "view" and user.owner == holders[0].owner]
    related = dict.fromkeys([*(holder.id for holder in holders), delegate])
    value = value_of(entry)
    arena, offset = address(entry) or (None, None)
    has_module = node is not None and (method.stage is not None or bool(node.module))
    return PlannedTensor(
        node=node.id if node else None,
        module=node.module if node and has_module and not node.backend else None,
        op=node.op if node else None,
        role=life.role,
        shape=value.shape or (),
        dtype=value.dtype,
        bytes=None if "?" in (value.shape or ()) else byte_size(entry),
        arena=arena,
        offset=offset,
        first=life.first,
        last=life.last,
        delegate=delegate,
        related=tuple(name for name in related if name and not (node and name == node.id)),
    )


def _notes(method: Method, tensors: list[PlannedTensor]) -> Iterator[str]:
    if method.read.delegates:
        yield (
            "A delegate's own scratch memory, its inner tensors and its packed weights are not in "
            "the plan, so the program needs more than is shown."
        )
    if outside := [tensor for tensor in tensors if tensor.arena is None]:
        roles = " and ".join(dict.fromkeys(f"{tensor.role}s" for tensor in outside))
        size = sum(tensor.bytes or 0 for tensor in outside)
        least = "at least " if any(tensor.bytes is None for tensor in outside) else ""
        yield f"Some {roles} are not planned ({least}{size:,} bytes): see the rows with no arena."
    if any(isinstance(size, str) for tensor in tensors for size in tensor.shape):
        yield "Dynamic shapes are planned at their upper bounds."
    jumps = method.read.listing.jumps
    if any(to > at for at, to in jumps.items()):
        yield "Both branches of a cond are drawn though one runs, so the peak is an upper bound."
    if any(to <= at for at, to in jumps.items()):
        yield "A loop is drawn once."
    if method.stage is None and tensors:
        yield "A .pte has no module names."


@dataclass
class Lifetime:
    """A value with memory of its own, and the instructions at which that is in use.

    Attributes:
        maker: The instruction that first writes it, and which of its results it is.
    """

    index: int
    role: str
    first: int
    last: int
    maker: tuple[int, int] | None = None


def lifetimes(plan: Any, listing: InstructionList) -> list[Lifetime]:
    """Return the lifetime of every tensor that is neither a constant nor a view."""
    values = listing.values
    end = max(len(listing.steps) - 1, 0)
    lives = {i: Lifetime(i, "input", 0, 0) for i in plan.inputs if kind_of(values[i]) == "Tensor"}
    # A mutable buffer keeps its value between runs. Like all placeholders, it has a low index.
    states: dict[object, int] = {}
    mutated = {index for call in listing.calls for index in call.mutated}
    for index in range(min(plan.inputs or listing.written - mutated, default=len(values))):
        place = address(values[index]) or index
        is_mutable = kind_of(values[index]) == "Tensor" and not is_constant(values[index])
        if is_mutable and place not in states:
            lives[index] = Lifetime(index, "state", 0, end)
            states[place] = index
    holders = {index: [life] for index, life in lives.items()}

    def use(index: int, at: int) -> list[Lifetime]:
        if index not in holders:
            place = address(values[index])
            base = states.get(place, listing.bases.get(index))
            if place and base is None:  # No op has written it, so it holds state.
                states[place] = index
                lives[index] = Lifetime(index, "state", 0, end)
                holders[index] = [lives[index]]
                return holders[index]
            holders[index] = [] if base is None else use(base, at)
        for life in holders[index]:
            life.last = max(life.last, at)
        return holders[index]

    for at, (step, call) in enumerate(zip(listing.steps, listing.calls, strict=True)):
        operator = plan.operators[step.op_index].name if kind_of(step) == "KernelCall" else ""
        # A scan starts by copying into its carry, which is no view of what lay there before.
        filled = call.results if operator in _FILLS else ()
        arguments = leaves(values, call.arguments.values())
        read = [index for index in arguments if index in holders or index not in filled]
        sources = [life for index in read for life in use(index, at)]
        for position, index in enumerate(call.results):
            if kind_of(values[index]) != "Tensor":
                continue
            if operator == _VIEW:
                holders[index] = sources
            elif index not in holders:
                lives[index] = Lifetime(index, "activation", at, at, (at, position))
                holders[index] = [lives[index]]
            if kind_of(step) == "MoveCall":  # It copies no data, so the source must stay too.
                holders[index] = [*holders[index], *sources]
            if index in lives:
                lives[index].last = max(lives[index].last, at)
            elif operator != _VIEW:
                use(index, at)
    for index in leaves(values, plan.outputs):
        for life in use(index, end)[:1]:
            life.role = "output" if life.role == "activation" else life.role

    # Inner loops first. What crosses a loop's border is needed in every round.
    for stop, start in sorted(listing.jumps.items()):
        if start > stop:  # A forward jump is a branch, and no loop.
            continue
        for life in lives.values():
            within = start <= life.first and life.last <= stop and life.maker is not None
            if life.first <= stop and start <= life.last and not within:
                life.first, life.last = min(life.first, start), max(life.last, stop)
    return list(lives.values())


def live_bytes(blocks: Sequence[tuple[int, int, int, int]], steps: int) -> list[int]:
    """The bytes in use at each instruction, given each tensor's offset, size, first and last.

    Memory that several live tensors share, as the branches of a `cond` do, counts once.
    """
    edges = np.unique([edge for offset, size, _, _ in blocks for edge in (offset, offset + size)])
    widths = np.diff(edges)
    covered = np.zeros(len(widths), np.int64)
    changes: list[list[tuple[int, int, int]]] = [[] for _ in range(steps + 1)]
    for offset, size, first, last in blocks:
        low, high = np.searchsorted(edges, (offset, offset + size))
        changes[first].append((low, high, 1))
        changes[last + 1].append((low, high, -1))
    live = []
    for due in changes[:steps]:
        for low, high, change in due:
            covered[low:high] += change
        live.append(int(widths[covered > 0].sum()))
    return live
