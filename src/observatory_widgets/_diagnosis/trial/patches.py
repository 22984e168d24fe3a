"""Makes patches, which are steps that replace those of a Program."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import torch

from ..._graph.model import Node
from ..._numerics.execution.constants import constant_steps
from ..._numerics.execution.interpreter import Execution
from ..._stages.program.program import Program, Slot, Step, computing, make_block

Patches = Mapping[str, Step]

_CACHE_SHARE = 0.4  # The cache's size, as a share of the size of the reference's weights.
_LEAST_CACHE_BYTES = 8 << 20


def followed_by(step: Step, function: Callable[..., Any], reads: Sequence[str] = ()) -> Step:
    """Return a step that calls `function` on the original's result and the values of `reads`."""

    def call(others: Sequence[Any], /, *args: Any, **kwargs: Any) -> Any:
        with torch.no_grad():
            result = step.function(*args, **kwargs)
        return function(result, *others)

    args = (tuple(map(Slot, reads)), *step.args)
    return replace(step, function=call, args=args, reads=(*step.reads, *reads))


def with_argument(step: Step, node: Node, name: str, value: Any) -> Step:
    """Return the same call with another value for one of the arguments that its node lists."""
    if name in step.kwargs:
        return replace(step, kwargs=step.kwargs | {name: value})
    args = list(step.args)
    args[list(dict(node.arguments)).index(name)] = value
    return replace(step, args=tuple(args))


def dependencies(program: Program, name: str, patches: Patches) -> set[str]:
    """Return the ids of a node and of all nodes that its value depends on, after patching."""
    found, pending = set(), [name]
    while pending:
        name = pending.pop()
        if name not in found and name in program.steps:
            pending += patches.get(name, program.steps[name]).reads
        found.add(name)
    return found


def cache_room(reference: Program) -> float:
    """Return a cache size in bytes that leaves room to decode the reference's largest weight."""
    sizes = reference.weight_bytes
    return max(_CACHE_SHARE * sum(sizes) - max(sizes), _LEAST_CACHE_BYTES) if sizes else math.inf


def cached_constants(program: Program, room: float = math.inf) -> dict[str, Step]:
    """Return patches that cache, within `room` bytes, what is computed from weights alone."""
    fixed = {name: replace(step) for name, step in constant_steps(program).items()}
    reads = (name for step in program.main.steps if step.id not in fixed for name in step.reads)
    wanted = {name for name in reads if name in fixed and fixed[name].is_call}
    if not wanted:
        return {}

    only_constants = replace(program, main=make_block([], list(fixed.values())))
    cached = {}
    for name, value in Execution(only_constants, seed=0, where="The candidate"):
        if name in wanted and (size := getattr(value, "nbytes", 0)) <= room:
            cached[name] = computing(fixed[name], lambda value=value: value, ())
            room -= size
        del value  # This frees the value before the next one is decoded.
    return cached
