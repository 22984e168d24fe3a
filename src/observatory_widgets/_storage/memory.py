"""A method's memory plan as plain data: its arenas, and each tensor with its node and lifetime."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from .._graph.model import Node
from .._stages.pte.values import address, byte_size, value_of
from .flow import inner_maker
from .lifetimes import Life, lifetimes, live_bytes
from .programs import Method


@dataclass(frozen=True)
class Tensor:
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
class Plan:
    """The plan of one method. `steps` has what each instruction is called."""

    steps: list[str]
    arenas: list[Arena]
    tensors: list[Tensor]
    notes: list[str]


def memory_plan(method: Method) -> Plan:
    """Read the plan of a method.

    Raises:
        ValueError: If it places a tensor in an arena that it does not have.
    """
    plan, listing = method.compiled.plan, method.read.listing
    lives = sorted(lifetimes(plan, listing), key=lambda life: (life.first, life.index))
    tensors = [_tensor(method, life) for life in lives]
    sizes, arenas = plan.non_const_buffer_sizes or [0], []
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
    return Plan(steps, arenas, tensors, list(_notes(method, tensors)))


def _tensor(method: Method, life: Life) -> Tensor:
    graph, entry = method.graph, method.read.listing.values[life.index]
    node, delegate, holders = method.placeholders.get(life.index), None, list[Node]()
    if life.maker and (name := method.instructions.get(life.maker[0])):
        node, position = graph[name], life.maker[1]
        picks = [graph[user] for user in graph.users[name] if graph[user].kind == "item"]
        if node.backend or node.id not in graph.members:
            holders = [pick for pick in picks if pick.index == position]
        holders += [node] if not picks else []
        if node.backend:
            delegate, way = node.id, inner_maker(graph, node, position)
            holders, node = [*holders, *way], way[0] if way else node
    elif node:
        holders = [node]
    users = (graph[user] for holder in holders for user in graph.users[holder.id])
    holders += [user for user in users if user.op == "view" and user.owner == holders[0].owner]
    related = dict.fromkeys([*(holder.id for holder in holders), *[delegate] * bool(delegate)])
    value, (arena, offset) = value_of(entry), address(entry) or (None, None)
    known = node is not None and (method.record is not None or bool(node.module))
    return Tensor(
        node=node.id if node else None,
        module=node.module if node and known and not node.backend else None,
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


def _notes(method: Method, tensors: list[Tensor]) -> Iterator[str]:
    if method.read.delegates:
        yield (
            "A delegate's own scratch memory, its inner tensors and its packed weights are not in "
            "the plan, so the program needs more than is shown."
        )
    if outside := [tensor for tensor in tensors if tensor.arena is None]:
        roles = " and ".join(dict.fromkeys(f"{tensor.role}s" for tensor in outside))
        size = sum(tensor.bytes or 0 for tensor in outside)
        least = "at least " * any(tensor.bytes is None for tensor in outside)
        yield f"Some {roles} are not planned ({least}{size:,} bytes): see the rows with no arena."
    if any(isinstance(size, str) for tensor in tensors for size in tensor.shape):
        yield "Dynamic shapes are planned at their upper bounds."
    jumps = method.read.listing.jumps
    if any(to > at for at, to in jumps.items()):
        yield "Both branches of a cond are drawn though one runs, so the peak is an upper bound."
    if any(to <= at for at, to in jumps.items()):
        yield "A loop is drawn once."
    if method.record is None and tensors:
        yield "A .pte has no module names."
