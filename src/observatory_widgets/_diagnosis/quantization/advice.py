"""Says what to change about quantizers, for the ops and the backend at hand."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ..._core.plugins.interface import Backend
from ..._core.plugins.registry import backend_for, backend_named, backends, guarded
from ..._graph.dataflow import Dataflow
from ..._graph.model import Node
from ..._graph.ops import QUANTIZERS, family
from ..._stages.program.program import computing
from ..checks.quantized_share import is_quantized_op
from ..trial.patches import Patches
from ..trial.trial import CANDIDATE, Trial
from .causes import Cause
from .quantizers import Quantizer, charged


def ops_to_keep(
    trial: Trial, causes: Sequence[Cause], quantizers: Sequence[Quantizer]
) -> list[Node]:
    """The ops that must be in float for some causes to go, in program order.

    An activation stays quantized as long as any op that writes or reads its integers does.
    """
    ours = trial.match.flows[0]
    weighted = {quantizer.node.id for quantizer in quantizers if quantizer.layer}
    static = {quantizer.node.id for quantizer in quantizers if quantizer.is_static_activation}
    members = [member for cause in causes for member in cause.members]
    ops = [m.node for m in members if m.layer or (m.is_static_activation and m.node.kind == "op")]
    # A fused activation has the quantizer, and the op before it has the weights.
    ops += [
        source
        for member in members
        if member.is_static_activation
        for source in ours.operands(member.node)
        if source.id in weighted - static
    ]
    ops += [reader for member in members for _, reader in _readers(trial, member)]
    unique = {op.id: op for op in ops if op.kind == "op"}
    return sorted(unique.values(), key=lambda op: ours.graph.position[op.id])


def _readers(trial: Trial, quantizer: Quantizer) -> Iterator[tuple[str, Node]]:
    """The reference's ops that read an activation as integers, each with the step it reads."""
    ours, theirs = trial.match.flows
    for step in quantizer.off if quantizer.source else ():
        for user in theirs.users[step.id]:
            op = charged(trial, user.id)
            has_weight = any(source.id in ours.constant for source in ours.operands(op))
            if (has_weight and is_quantized_op(trial, op)) or _is_between_quantizers(theirs, user):
                yield step.id, op


def _is_between_quantizers(flow: Dataflow, op: Node) -> bool:
    reads = (flow.graph[flow.source[name]] for name in op.inputs)
    writes = any(user.kind in QUANTIZERS for user in flow.users[op.id])
    return writes and all(node.kind in QUANTIZERS for node in reads)


def weight_advice(trial: Trial, causes: Sequence[Cause], kept: Sequence[Node]) -> str:
    """For weights that are rounded too coarsely."""
    names, lead = trial.names.listed(kept), causes[0].lead
    if lead.bits >= 8:
        return f"Keep {names} in float."
    return f"Give {names} 8-bit weights, or keep {'them' if kept[1:] else 'it'} in float."


def activation_advice(
    trial: Trial, causes: Sequence[Cause], kept: Sequence[Node], helps: Callable[[Patches], bool]
) -> str:
    """For activations, with each cheaper way of the target backend's that is measured to help.

    Args:
        helps: Tells whether some patches, on top of removing the causes, keep most of the gain.
    """
    if not kept:
        return "Leave this activation unquantized."
    sentences = [f"Keep {trial.names.listed(kept)} in float."]
    parameters = causes[0].lead.parameters
    present = (parameters.dtype, parameters.dynamic) if parameters else ("", False)
    for backend in target_backends(trial):
        if not hasattr(backend, "finer_activation"):
            continue
        with guarded(backend.name):
            ways = {op.id: backend.finer_activation(family(op.op), *present) for op in kept}
            able = {name: way for name, way in ways.items() if way}
            if able and helps(_rounded_otherwise(trial, causes, able)):
                ops = [op for op in kept if op.id in able]
                which = trial.names.listed(ops, 3) if kept[1:] else "it"
                words = next(iter(able.values()))[0]
                sentences.append(f"On {backend.name}, {which} can be quantized {words} instead.")
    return " ".join(sentences)


def _rounded_otherwise(
    trial: Trial, causes: Sequence[Cause], ways: dict[str, tuple[str, Callable[[Any], Any]]]
) -> Patches:
    steps = trial.programs[CANDIDATE].steps
    return {
        name: computing(steps[name], ways[reader.id][1], [member.source])
        for cause in causes
        for member in cause.members
        for name, reader in _readers(trial, member)
        if reader.id in ways
    }


def target_backends(trial: Trial) -> list[Backend]:
    """The plug-ins of the candidate's delegates or target, or else all that are in use."""
    stage = trial.stages[CANDIDATE]
    if ids := sorted({node.backend for node in stage.graph if node.backend}):
        return list(filter(None, map(backend_for, ids)))
    return [backend_named(stage.backend)] if stage.backend else backends()
