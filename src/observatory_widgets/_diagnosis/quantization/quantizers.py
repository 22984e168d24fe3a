"""Lists a candidate's quantizers, and how each can be switched off."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

import torch

from ..._graph.matching.units import is_matrix
from ..._graph.model import Node, Quantization
from ..._graph.ops import only_moves
from ..._graph.precision import is_quantized, parameters_of
from ..._stages.program.program import Step, computing, identity
from ..trial.substitution import Substitute, main_op, substitute
from ..trial.trial import Trial


@dataclass(frozen=True, eq=False)
class Quantizer:
    """One place where the candidate rounds: an activation, or all the weights of one layer.

    Attributes:
        node: The reference's op that is charged: the activation's producer or the weight's user.
        held_by: The candidate's node that quantizes the activation, or holds the decoded weight.
        source: The candidate's node that holds the activation before that.
        off: The steps that stand in for it when it is switched off.
        layer: For weights, the reference's layer that those steps run.
    """

    tensor: Literal["activation", "weight"]
    node: Node
    held_by: Node
    parameters: Quantization | None
    off: tuple[Step, ...]
    source: str = ""
    layer: Substitute | None = None

    @property
    def scheme(self) -> str:
        """How it rounds, in words."""
        return self.parameters.scheme if self.parameters else str(self.held_by.outputs[0].dtype)

    @property
    def bits(self) -> int:
        """The width of its values."""
        found = re.search(r"\d+", self.scheme.split()[0])
        return int(found[0]) if found else 8

    @property
    def is_static_activation(self) -> bool:
        """Whether it rounds an activation with a scale that was fixed beforehand."""
        return bool(self.source) and self.span is not None

    @property
    def span(self) -> tuple[float, float] | None:
        """The lowest and highest value that its widest channel can hold, if that is fixed."""
        found = self.parameters
        if found is None or found.scale is None or found.limits is None:
            return None
        low, high = found.zero_point or (0, 0)
        return found.scale[1] * (found.limits[0] - high), found.scale[1] * (found.limits[1] - low)


def switched_off(quantizers: Iterable[Quantizer]) -> dict[str, Step]:
    """The patches that take quantizers out of the candidate."""
    return {step.id: step for quantizer in quantizers for step in quantizer.off}


def find_quantizers(trial: Trial) -> list[Quantizer]:
    """The quantizers that the candidate has and the reference has not, in program order."""
    order = trial.programs[1].order
    found = [*_activations(trial), *_weights(trial)]
    return sorted(found, key=lambda quantizer: order[quantizer.off[0].id])


def charged(trial: Trial, name: str) -> Node:
    """The reference's op for a node of the candidate or, if it has none, for the one before it."""
    ours, theirs = trial.match.flows
    node = theirs.graph[theirs.signal[name]]
    if twin := trial.match.sides[1].same.get(node.id) or next(
        iter(trial.match.in_first(node.id)), None
    ):
        found = ours.graph[twin]
        return ours.graph[ours.source[found.inputs[0]]] if found.kind == "item" else found
    varying = [source for source in node.inputs if source not in theirs.constant]
    return charged(trial, varying[0]) if varying else ours.graph.nodes[-1]


def _activations(trial: Trial) -> Iterator[Quantizer]:
    (ours, theirs), program = trial.match.flows, trial.programs[1]
    for node in theirs.graph:
        fixed = node.id in theirs.constant and theirs.signal[node.id] not in program.volatile
        if node.kind not in ("quantize", "observer") or fixed or not is_quantized(node):
            continue
        twin = trial.match.sides[1].same.get(node.id)
        if twin and parameters_of(ours.graph[twin]) == parameters_of(node):
            continue
        decoders = [user for user in theirs.users[node.id] if user.kind == "dequantize"]
        source = node.inputs[0]
        off = tuple(
            # An in-place op after it must not reach the value that other ops still read.
            computing(
                program.steps[n.id], torch.clone if n.id in program.volatile else identity, [source]
            )
            for n in ([node] if node.kind == "observer" else decoders)
        )
        parameters = parameters_of(node)
        if parameters and any(step.id in program.rounded_as for step in off):
            parameters = replace(parameters, granularity="per_token")
        producer = charged(trial, source)
        # A view has no quantizer of its own in a dynamic model, so the op before it is charged.
        while parameters and parameters.dynamic and only_moves(producer) and producer.inputs:
            producer = ours.graph[ours.signal[producer.inputs[0]]]
        if off:
            yield Quantizer("activation", producer, node, parameters, off, source)


def _weights(trial: Trial) -> Iterator[Quantizer]:
    ours, theirs = trial.match.flows
    for node in ours.graph:
        if (
            node.kind not in ("op", "item")
            or node.id in ours.constant
            or node.id in trial.match.folded
        ):
            continue
        if (layer := substitute(trial, node.id)) is None:
            continue
        stored = [n for n in layer.replaced if n.id in theirs.constant and is_quantized(n)]
        if stored and not all(_in_both(trial, weight) for weight in stored):
            # The decoded weight is nearer to the op than its integers, and so comes first.
            weight = next(filter(is_matrix, stored), stored[0])
            op = main_op(trial, layer)
            yield Quantizer("weight", op, weight, parameters_of(weight), (layer.step,), layer=layer)


def _in_both(trial: Trial, weight: Node) -> bool:
    twin = trial.match.sides[1].same.get(weight.id)
    return twin is not None and trial.stages[0].graph[twin].outputs == weight.outputs
