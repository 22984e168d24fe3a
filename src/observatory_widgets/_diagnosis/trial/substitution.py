"""Puts one layer of the reference in the place of its counterpart in the candidate.

That restores a layer whatever was done to it: folded and quantized weights, a packed weight
format, a lower precision or a wrong rewrite.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..._graph.matching.units import is_matrix, same_shape
from ..._graph.model import Node
from ..._numerics.execution.interpreter import Execution
from ..._numerics.layers.probes import float_type
from ..._numerics.metrics.tensor_metrics import cast_float
from ..._stages.program.program import Step, computing
from .trial import Trial


@dataclass(frozen=True)
class Substitute:
    """A layer of the reference that can run on the candidate's values.

    Attributes:
        ops: The reference's ops that it consists of, such as a convolution and its batch norm.
        constants: The reference's weights that it reads, and the ops that compute on them alone.
        replaced: The candidate's nodes whose work it does. The first holds the result.
        reads: The candidate's nodes that feed it.
        run: Takes their values, and returns the result in the reference's dtype.
    """

    ops: tuple[Node, ...]
    constants: tuple[Node, ...]
    replaced: tuple[Node, ...]
    reads: tuple[str, ...]
    run: Callable[..., Any]
    original: Step

    def __call__(self, *values: Any) -> Any:
        """The result, in the dtype that the candidate has there."""
        return cast_float(self.run(*values), float_type(self.replaced[0]))

    @property
    def step(self) -> Step:
        """The patch that puts it in place."""
        return computing(self.original, self, self.reads)


def substitute(trial: Trial, name: str, depth: int = 0) -> Substitute | None:
    """Cut out the layer that ends in a node of the reference, if both stages allow that.

    With a `depth`, it takes in that many layers before it too.
    """
    (ours, theirs), (reference, candidate) = trial.match.flows, trial.programs
    name = trial.match.folded.get(name, name)
    target = _twin(trial, name)
    if target is None or name not in reference.steps or target not in candidate.steps:
        return None

    steps: dict[str, Step] = {}
    feeds: dict[str, str] = {}
    pending = deque([(name, depth + 1)])
    while pending:
        read, left = pending.popleft()
        fixed = read in ours.constant and read not in reference.volatile
        twin = None if fixed else _twin(trial, ours.source[read])
        if read in steps:
            continue
        if twin and not (left and read in reference.steps):
            feeds[read] = twin
        elif read not in reference.steps or read in reference.state.values():
            return None
        else:
            steps[read] = reference.steps[read]
            pending += [(further, left - bool(twin)) for further in steps[read].reads]
    state = set(candidate.state.values())
    if any(step.blocks for step in steps.values()) or state & {*candidate.steps[target].writes}:
        return None

    nearest, replaced = _walk_back(trial, target)
    reads = tuple(nearest.get(theirs.signal[twin], twin) for twin in feeds.values())
    if any(candidate.order.get(read, -1) >= candidate.order[target] for read in reads):
        return None
    ordered = sorted(steps.values(), key=lambda step: reference.order[step.id])
    types = {fed: float_type(ours.graph[fed]) for fed in feeds}

    def run(*values: Any) -> Any:
        given = {
            fed: cast_float(value, types[fed]) for fed, value in zip(feeds, values, strict=True)
        }
        return Execution(reference, seed=0, where="The reference").compute(ordered, given)

    nodes = [ours.graph[step.id] for step in ordered]
    ops = [node for node in nodes if node.kind == "op" and node.id not in ours.constant]
    constants = tuple(node for node in nodes if node.id in ours.constant)
    return Substitute(
        tuple(ops or nodes[-1:]), constants, replaced, reads, run, candidate.steps[target]
    )


def main_op(trial: Trial, layer: Substitute) -> Node:
    """The op of a layer that uses its weights."""
    flow = trial.match.flows[0]

    def weighted(op: Node) -> bool:
        return any(node.id in flow.constant and is_matrix(node) for node in flow.operands(op))

    return next(filter(weighted, layer.ops), layer.ops[0])


def _twin(trial: Trial, name: str) -> str | None:
    """The candidate's node that holds a value, in its shape, and is no mere stand-in for it."""
    first, second = trial.match.sides
    twin = first.same.get(name)
    if twin is None or second.same.get(twin) != name:
        return None
    ours, theirs = trial.match.flows
    return twin if same_shape(ours.graph[name], theirs.graph[twin]) else None


def _walk_back(trial: Trial, target: str) -> tuple[dict[str, str], tuple[Node, ...]]:
    """The last node that holds each value which the candidate's layer reads, and its nodes."""
    flow, program = trial.match.flows[1], trial.programs[1]
    known = trial.match.sides[1].same
    nearest: dict[str, str] = {}
    inside = {target: flow.graph[target]}
    queue = deque(program.steps[target].reads)
    while queue:
        name = queue.popleft()
        signal = flow.signal[name]
        fixed = name in flow.constant and name not in program.volatile
        if not fixed and signal in known and _twin(trial, known[signal]):
            if flow.graph[flow.source[name]].kind != "quantize":
                nearest.setdefault(signal, name)
        elif name not in inside and name in program.steps:
            inside[name] = flow.graph[name]
            queue += program.steps[name].reads
    return nearest, tuple(inside.values())
