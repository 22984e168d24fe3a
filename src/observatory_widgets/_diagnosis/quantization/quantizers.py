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
from ..trial.patches import dependencies
from ..trial.substitution import Substitute, main_op, substitute
from ..trial.trial import CANDIDATE, Trial


@dataclass(frozen=True, eq=False)
class Quantizer:
    """One place where the candidate rounds: an activation, or all the weights of one layer.

    Attributes:
        node: The reference's op that is blamed: the activation's producer or the weight's user.
        candidate_node: The node that quantizes the activation, or holds the decoded weight.
        source: The candidate's node that holds the activation in float. It is "" for weights.
        off: The steps that replace the quantizer when it is switched off.
        layer: For weights, the reference's layer that those steps run.
    """

    tensor: Literal["activation", "weight"]
    node: Node
    candidate_node: Node
    parameters: Quantization | None
    off: tuple[Step, ...]
    source: str = ""
    layer: Substitute | None = None

    @property
    def scheme(self) -> str:
        """The quantization scheme, in words."""
        if self.parameters:
            return self.parameters.scheme
        return str(self.candidate_node.outputs[0].dtype)

    @property
    def bits(self) -> int:
        """The width of its values."""
        found = re.search(r"\d+", self.scheme.split()[0])
        return int(found[0]) if found else 8

    @property
    def is_per_tensor(self) -> bool:
        """Whether one scale serves the whole tensor."""
        return self.parameters is not None and self.parameters.granularity == "per_tensor"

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
    """Return the patches that take quantizers out of the candidate."""
    return {step.id: step for quantizer in quantizers for step in quantizer.off}


def find_quantizers(trial: Trial) -> list[Quantizer]:
    """Return the quantizers that only the candidate has, in program order."""
    order = trial.programs[CANDIDATE].order
    found = [*_activations(trial), *_weights(trial)]
    return sorted(found, key=lambda quantizer: order[quantizer.off[0].id])


def is_rounded_twice(trial: Trial, quantizer: Quantizer) -> bool:
    """Whether a weight is computed from other quantized constants, as a frozen batch norm's is.

    Their errors then reach it, so it may be far from the reference's although nothing was edited.
    """
    graph, weight = trial.candidate.graph, quantizer.candidate_node.id
    sources = dependencies(trial.programs[CANDIDATE], weight, {}) - {weight}
    return any(graph[name].kind == "dequantize" for name in sources if name in graph)


def reference_op(trial: Trial, name: str) -> Node:
    """Return the reference's op for a node of the candidate, or else for the node before that."""
    reference, candidate = trial.match.flows
    node = candidate.graph[candidate.signal[name]]
    counterpart = trial.to_reference.get(node.id) or next(iter(trial.match.in_first(node.id)), None)
    if counterpart:
        op = reference.graph[counterpart]
        return reference.graph[reference.source[op.inputs[0]]] if op.kind == "item" else op
    varying = [source for source in node.inputs if source not in candidate.constant]
    return reference_op(trial, varying[0]) if varying else trial.output_node


def _activations(trial: Trial) -> Iterator[Quantizer]:
    reference, candidate = trial.match.flows
    program = trial.programs[CANDIDATE]
    for node in candidate.graph:
        fixed = node.id in candidate.constant and candidate.signal[node.id] not in program.volatile
        if node.kind not in ("quantize", "observer") or fixed or not is_quantized(node):
            continue
        counterpart = trial.to_reference.get(node.id)
        if counterpart and parameters_of(reference.graph[counterpart]) == parameters_of(node):
            continue
        decoders = [user for user in candidate.users[node.id] if user.kind == "dequantize"]
        source = node.inputs[0]
        off = []
        for decoder in [node] if node.kind == "observer" else decoders:
            # A later in-place op must not change the float value, which other ops still read.
            function = torch.clone if decoder.id in program.volatile else identity
            off.append(computing(program.steps[decoder.id], function, [source]))
        parameters = parameters_of(node)
        if parameters and any(step.id in program.rounded_as for step in off):
            parameters = replace(parameters, granularity="per_token")
        producer = reference_op(trial, source)
        # A view has no quantizer of its own in a dynamic model, so the op before it is blamed.
        while parameters and parameters.dynamic and only_moves(producer) and producer.inputs:
            producer = reference.graph[reference.signal[producer.inputs[0]]]
        if off:
            yield Quantizer("activation", producer, node, parameters, tuple(off), source)


def _weights(trial: Trial) -> Iterator[Quantizer]:
    reference, candidate = trial.match.flows
    for node in reference.graph:
        is_op = node.kind in ("op", "item")
        if not is_op or node.id in reference.constant or node.id in trial.match.folded:
            continue
        if (layer := substitute(trial, node.id)) is None:
            continue
        stored = [n for n in layer.replaced if n.id in candidate.constant and is_quantized(n)]
        if stored and not all(_in_both(trial, weight) for weight in stored):
            # The decoded weight is nearer to the op than its integers, and so comes first.
            weight = next(filter(is_matrix, stored), stored[0])
            op = main_op(trial, layer)
            yield Quantizer("weight", op, weight, parameters_of(weight), (layer.step,), layer=layer)


def _in_both(trial: Trial, weight: Node) -> bool:
    """Whether the reference has the same weight, quantized in the same way."""
    counterpart = trial.to_reference.get(weight.id)
    return counterpart is not None and trial.reference.graph[counterpart].outputs == weight.outputs
