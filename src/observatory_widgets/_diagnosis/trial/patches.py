"""Steps that stand in for those of a Program."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import torch

from ..._graph.model import Node
from ..._numerics.execution.interpreter import Execution
from ..._stages.program.program import Program, Slot, Step, computing, make_block

Patches = Mapping[str, Step]

_HELD_SHARE = 0.4
_ALWAYS_HELD = 8 << 20


def followed_by(step: Step, function: Callable[..., Any], reads: Sequence[str] = ()) -> Step:
    """A step that gives `function` the original's result, and the values of other nodes."""

    def call(others: Sequence[Any], /, *args: Any, **kwargs: Any) -> Any:
        with torch.no_grad():
            result = step.function(*args, **kwargs)
        return function(result, *others)

    args = (tuple(map(Slot, reads)), *step.args)
    return replace(step, function=call, args=args, reads=(*step.reads, *reads))


def with_argument(step: Step, node: Node, name: str, value: Any) -> Step:
    """The same call with another value for one of the arguments that its node lists."""
    if name in step.kwargs:
        return replace(step, kwargs=step.kwargs | {name: value})
    args = list(step.args)
    args[list(dict(node.arguments)).index(name)] = value
    return replace(step, args=tuple(args))


def constants(program: Program, reference: Program | None = None) -> dict[str, Step]:
    """Patches that hold what is computed from weights alone, so that no run decodes them again.

    Given the reference, they hold only so much that, with the largest weight decoded beside them,
    they stay well within the size of its weights.
    """
    sizes = reference.weight_bytes if reference else []
    room = max(_HELD_SHARE * sum(sizes) - max(sizes), _ALWAYS_HELD) if sizes else math.inf
    fixed: dict[str, Step] = {}
    wanted: set[str] = set()
    for step in program.main.steps:
        changing = step.id in program.volatile or step.id in program.random or step.blocks
        if fixed.keys() >= set(step.reads) and not changing and step is not program.main.steps[-1]:
            fixed[step.id] = replace(step)
        else:
            wanted.update(name for name in step.reads if name in fixed and fixed[name].is_call)

    alone = replace(program, main=make_block([], list(fixed.values())))
    held = {}
    for name, value in Execution(alone, seed=0, where="The candidate") if wanted else ():
        if name in wanted and (size := getattr(value, "nbytes", 0)) <= room:
            held[name], room = computing(fixed[name], lambda value=value: value, ()), room - size
        del value  # Or it would stay while the next is decoded.
    return held
