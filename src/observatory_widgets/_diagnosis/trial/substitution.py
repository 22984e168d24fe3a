"""Puts one layer of the reference in the place of its counterpart in the candidate.

That restores a layer whatever was done to it: folded and quantized weights, a packed weight
format, a lower precision or a wrong rewrite.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..._graph.dataflow import Dataflow
from ..._graph.matching.units import is_matrix, same_shape
from ..._graph.model import Node
from ..._numerics.execution.interpreter import Execution
from ..._numerics.layers.probes import float_type
from ..._numerics.metrics.tensor_metrics import cast_float
from ..._stages.program.program import Step, computing
from .trial import CANDIDATE, REFERENCE, Trial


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
        """Return the result, in the dtype that the candidate has there."""
        return cast_float(self.run(*values), float_type(self.replaced[0]))

    @property
    def step(self) -> Step:
        """The step that runs this layer in the candidate."""
        return computing(self.original, self, self.reads)


def substituted(*layers: Substitute | None) -> dict[str, Step]:
    """Return the patches that put layers into the candidate. A None is skipped."""
    return {layer.original.id: layer.step for layer in layers if layer}


def substitute(trial: Trial, name: str, depth: int = 0) -> Substitute | None:
    """Return the reference's layer that ends in a node, or None if it cannot be substituted.

    The result also includes the `depth` layers before that one.
    """
    flow = trial.reference_flow
    reference, candidate = trial.programs
    name = trial.match.folded.get(name, name)
    target = _counterpart(trial, name)
    if target is None or name not in reference.steps or target not in candidate.steps:
        return None

    steps: dict[str, Step] = {}
    feeds: dict[str, str] = {}
    pending = deque([(name, depth + 1)])
    while pending:
        read, layers_left = pending.popleft()
        if read in steps:
            continue
        fixed = read in flow.constant and read not in reference.volatile
        counterpart = None if fixed else _counterpart(trial, flow.source[read])
        if counterpart and not (layers_left and read in reference.steps):
            feeds[read] = counterpart
        elif read not in reference.steps or read in reference.state.values():
            return None
        else:
            steps[read] = reference.steps[read]
            if counterpart:
                layers_left -= 1
            pending += [(further, layers_left) for further in steps[read].reads]
    state = set(candidate.state.values())
    if any(step.blocks for step in steps.values()) or state & {*candidate.steps[target].writes}:
        return None

    nearest, replaced = _walk_back(trial, target)
    reads = tuple(nearest.get(trial.candidate_flow.signal[fed], fed) for fed in feeds.values())
    if any(candidate.order.get(read, -1) >= candidate.order[target] for read in reads):
        return None
    ordered = sorted(steps.values(), key=lambda step: reference.order[step.id])
    types = {fed: float_type(flow.graph[fed]) for fed in feeds}

    def run(*values: Any) -> Any:
        pairs = zip(feeds, values, strict=True)
        given = {fed: cast_float(value, types[fed]) for fed, value in pairs}
        return Execution(reference, seed=0, where="The reference").compute(ordered, given)

    nodes = [flow.graph[step.id] for step in ordered]
    ops = [node for node in nodes if node.kind == "op" and node.id not in flow.constant]
    constants = tuple(node for node in nodes if node.id in flow.constant)
    return Substitute(
        tuple(ops or nodes[-1:]), constants, replaced, reads, run, candidate.steps[target]
    )


def main_op(trial: Trial, layer: Substitute) -> Node:
    """Return the op of a layer that uses its weights."""
    flow = trial.reference_flow
    weighted = (op for op in layer.ops if any(map(is_matrix, weights_of(flow, op))))
    return next(weighted, layer.ops[0])


def weights_of(flow: Dataflow, op: Node) -> list[Node]:
    """Return the operands of an op that do not depend on the inputs."""
    return [node for node in flow.operands(op) if node.id in flow.constant]


def _counterpart(trial: Trial, name: str) -> str | None:
    """Return the candidate's node that is matched one to one with a node, and has its shape."""
    counterpart = trial.match.sides[REFERENCE].same.get(name)
    if counterpart is None or trial.to_reference.get(counterpart) != name:
        return None
    fits = same_shape(trial.reference.graph[name], trial.candidate.graph[counterpart])
    return counterpart if fits else None


def _walk_back(trial: Trial, target: str) -> tuple[dict[str, str], tuple[Node, ...]]:
    """Walk back from a node of the candidate to the nearest values that the reference has too.

    Returns:
        For each such value the last node that holds it, and the nodes that lie in between.
    """
    flow, program = trial.candidate_flow, trial.programs[CANDIDATE]
    nearest: dict[str, str] = {}
    inside = {target: flow.graph[target]}
    queue = deque(program.steps[target].reads)
    while queue:
        name = queue.popleft()
        signal = flow.signal[name]
        is_constant = name in flow.constant and name not in program.volatile
        in_reference = trial.to_reference.get(signal)
        if not is_constant and in_reference and _counterpart(trial, in_reference):
            # A quantize node holds integers, which cannot stand for the float value.
            if flow.graph[flow.source[name]].kind != "quantize":
                nearest.setdefault(signal, name)
        elif name not in inside and name in program.steps:
            inside[name] = flow.graph[name]
            queue += program.steps[name].reads
    return nearest, tuple(inside.values())
