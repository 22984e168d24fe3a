"""Derives when each planned tensor is live, which the file does not record."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .._stages.pte.instructions import InstructionList, leaves
from .._stages.pte.values import address, is_constant, kind_of

_VIEW = "executorch_prim::et_view"
_FILLS = ("aten::copy_", "executorch_prim::et_copy_index")


@dataclass
class Life:
    """A value with memory of its own, and the instructions at which that is in use.

    Attributes:
        maker: The instruction that first writes it, and which of its results it is.
    """

    index: int
    role: str
    first: int
    last: int
    maker: tuple[int, int] | None = None


def lifetimes(plan: Any, listing: InstructionList) -> list[Life]:
    """The life of every tensor that is no constant and no view, planned or not."""
    values, end = listing.values, max(len(listing.steps) - 1, 0)
    lives = {i: Life(i, "input", 0, 0) for i in plan.inputs if kind_of(values[i]) == "Tensor"}
    # A mutable buffer keeps its value between runs. Like all placeholders, it has a low index.
    states: dict[object, int] = {}
    mutated = {index for call in listing.calls for index in call.mutated}
    for index in range(min(plan.inputs or listing.written - mutated, default=len(values))):
        place = address(values[index]) or index
        if kind_of(values[index]) == "Tensor" and not (
            is_constant(values[index]) or place in states
        ):
            lives[index], states[place] = Life(index, "state", 0, end), index
    holders = {index: [life] for index, life in lives.items()}

    def use(index: int, at: int) -> list[Life]:
        if index not in holders:
            place = address(values[index])
            base = states.get(place, listing.bases.get(index))
            if place and base is None:  # Nothing has written it, so it is from an earlier run.
                states[place] = index
                lives[index] = Life(index, "state", 0, end)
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
        given = leaves(values, call.arguments.values())
        read = [index for index in given if index in holders or index not in filled]
        sources = [life for index in read for life in use(index, at)]
        for position, index in enumerate(call.results):
            if kind_of(values[index]) != "Tensor":
                continue
            if operator == _VIEW:
                holders[index] = sources
            elif index not in holders:
                lives[index] = Life(index, "activation", at, at, (at, position))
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
        for life in lives.values() if start <= stop else ():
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
