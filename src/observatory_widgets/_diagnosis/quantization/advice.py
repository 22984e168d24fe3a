"""Turns measured causes into a finding, with its evidence and advice."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import torch

from ..._core.plugins.registry import guarded
from ..._graph.dataflow import Dataflow
from ..._graph.model import Node
from ..._graph.ops import QUANTIZERS, family, only_moves
from ..._numerics.metrics.lost_outputs import OutputsBySample, OutputSlice
from ..._stages.program.program import computing
from ..checks.coverage import is_quantized_op, target_backends
from ..finding import Finding, Impact, impact_between, regained
from ..thresholds import FINDING_DB
from ..trial.criteria import Criterion, Divergence
from ..trial.patches import Patches, followed_by
from ..trial.substitution import weights_of
from ..trial.trial import CANDIDATE, Trial
from .causes import Cause, members_of
from .evidence import Reason, beyond_range, explain, shared_scale
from .quantizers import Quantizer, is_rounded_twice, reference_op, switched_off
from .tensors import activation_pair, weight_pair


class Ablation(NamedTuple):
    """The outputs before and after some causes are removed.

    Attributes:
        causes: The removed causes. The finding names the first.
        already_off: The quantizers that were off both times.
        criterion: The criterion that the causes harm.
    """

    causes: Sequence[Cause]
    already_off: Sequence[Quantizer]
    criterion: Criterion
    before: OutputsBySample
    after: OutputsBySample


def report(
    trial: Trial, quantizers: Sequence[Quantizer], ablation: Ablation, reason: Reason | None = None
) -> Finding:
    """Explain the first cause, unless its `reason` is known, and advise on all of them."""
    cause, criterion = ablation.causes[0], ablation.criterion
    lead = cause.lead
    if reason is None:
        pair = weight_pair(trial, lead) if lead.layer else activation_pair(trial, lead, quantizers)
        flow = trial.reference_flow
        reason = explain(cause, pair, flow, lambda _: _clipping_matters(trial, ablation))
    impact, remark = _impact(trial, ablation)
    is_plain = reason.kind in ("outlier", "shared_scale", "rounding") and not cause.is_underused
    is_joined = cause.joins and not cause.is_misset
    if criterion.focus.indices and lead.source and (is_plain or is_joined):
        axis = _matching_axis(trial, criterion.focus, lead.node)
        reason, remark = shared_scale(remark)._replace(axis=axis), ""
    sentences = [reason.detail]
    if rest := [m.node for m in cause.members if m.source and m.node is not lead.node]:
        sentences.append(f"The same holds for the quantizer of {trial.names.listed(rest)}.")

    kept = _ops_to_keep(trial, ablation.causes, quantizers)
    advice = [reason.fix]
    if reason.suggests_float and lead.layer:
        advice.append(_weight_advice(trial, ablation.causes, kept))
    elif reason.suggests_float:
        helps = functools.partial(_keeps_the_gain, trial, ablation)
        advice.append(_activation_advice(trial, ablation.causes, kept, helps))
    detail = " ".join(filter(None, [*sentences, remark]))
    fixes = " Or else: ".join(filter(None, advice))
    others = tuple(other.node for other in ablation.causes[1:])
    finding = Finding(reason.kind, lead.node, impact, detail, fixes, lead.tensor, others)
    return finding._replace(keep_float=tuple(kept), axis=reason.axis)


def _matching_axis(trial: Trial, focus: OutputSlice, node: Node) -> int | None:
    """Return the axis of a node's result that goes with the sliced axis of an output, if any."""
    size = trial.expected[0][focus.output or 0].shape[focus.axis]
    shape = (node.outputs[0].shape if node.outputs else None) or ()
    fitting = [axis for axis, length in enumerate(shape) if length == size]
    if focus.axis in fitting:
        return focus.axis
    return fitting[0] if len(fitting) == 1 else None


def _impact(trial: Trial, ablation: Ablation) -> tuple[Impact, str]:
    """Return the impact, and a sentence if the SQNR of all outputs does not show the harm."""
    criterion = ablation.criterion
    sides = (ablation.before, ablation.after)
    impact = impact_between(*map(trial.score_of, sides))
    before, after = (criterion.score(trial.expected, outputs) for outputs in sides)
    is_reported = trial.metric is not None and trial.metric.name == "kl_divergence"
    if isinstance(criterion, Divergence) and is_reported and trial.has_one_output:
        return impact, ""
    if not criterion.is_sqnr:
        name = trial.name_of(criterion.focus)
        return impact, (
            f"With this cause {name} has {criterion.text(before)}, and without it "
            f"{criterion.text(after)}."
        )
    if criterion.focus == OutputSlice() or (trial.has_one_output and not criterion.focus.indices):
        return impact, ""
    state = "is wiped out at" if criterion.focus.indices else "has"
    return impact._replace(db=regained(before, after)), (
        f"All outputs together read {impact.before.sqnr_db:.1f} dB, but "
        f"{trial.name_of(criterion.focus)} {state} {before:.1f} dB. The impact is measured there."
    )


def _gain(trial: Trial, ablation: Ablation, outputs: OutputsBySample) -> float:
    scores = (ablation.criterion.score(trial.expected, each) for each in (ablation.before, outputs))
    return regained(*scores)


def _keeps_the_gain(trial: Trial, ablation: Ablation, patches: Patches) -> bool:
    """Whether a cheaper change than float regains at least two thirds as many decibels."""
    removed = switched_off([*ablation.already_off, *members_of(ablation.causes)])
    outputs = trial.outputs({**removed, **patches})
    return _gain(trial, ablation, outputs) >= _gain(trial, ablation, ablation.after) * 2 / 3


def _clipping_matters(trial: Trial, ablation: Ablation) -> bool:
    """Whether much is regained by letting only the values outside the range through."""
    patches = switched_off([*ablation.already_off, *members_of(ablation.causes[1:])])
    steps = trial.programs[CANDIDATE].steps
    for member in (member for member in ablation.causes[0].members if member.span):
        unclipped = functools.partial(_unclipped, member)
        for off in member.off:
            patches[off.id] = followed_by(steps[off.id], unclipped, [member.source])
    gain = _gain(trial, ablation, trial.outputs(patches))
    return gain >= min(FINDING_DB, _gain(trial, ablation, ablation.after) / 2)


def _unclipped(quantizer: Quantizer, rounded: torch.Tensor, exact: torch.Tensor) -> torch.Tensor:
    return torch.where(beyond_range(quantizer, exact), exact, rounded)


def _ops_to_keep(
    trial: Trial, causes: Sequence[Cause], quantizers: Sequence[Quantizer]
) -> list[Node]:
    """Return the ops that must be in float to remove some causes, in program order.

    An activation stays quantized as long as any op that writes or reads its integers does.
    """
    flow = trial.reference_flow
    weighted = {quantizer.node.id for quantizer in quantizers if quantizer.layer}
    static = {quantizer.node.id for quantizer in quantizers if quantizer.is_static_activation}
    members = members_of(causes)
    ops = [m.node for m in members if m.layer or (m.is_static_activation and m.node.kind == "op")]
    # A fused activation has the quantizer, and the op before it has the weights.
    ops += [
        source
        for member in members
        if member.is_static_activation
        for source in flow.operands(member.node)
        if source.id in weighted - static
    ]
    ops += [reader for member in members for _, reader in _readers(trial, member)]
    for member in (m for m in members if m.layer and is_rounded_twice(trial, m)):
        sources = [flow.graph[name] for name in member.node.inputs if name in flow.constant]
        for source in sources:
            sources += (flow.graph[name] for name in source.inputs)
        ops += [source for source in sources if not only_moves(source)]
    unique = {op.id: op for op in ops if op.kind == "op"}
    return sorted(unique.values(), key=lambda op: flow.graph.position[op.id])


def _readers(trial: Trial, quantizer: Quantizer) -> Iterator[tuple[str, Node]]:
    """Yield each step that dequantizes an activation, with each quantized op that reads it."""
    if not quantizer.source:
        return
    flow = trial.candidate_flow
    for step in quantizer.off:
        for user in flow.users[step.id]:
            op = reference_op(trial, user.id)
            has_weight = weights_of(trial.reference_flow, op)
            if (has_weight and is_quantized_op(trial, op)) or _is_between_quantizers(flow, user):
                yield step.id, op


def _is_between_quantizers(flow: Dataflow, op: Node) -> bool:
    reads = (flow.graph[flow.source[name]] for name in op.inputs)
    writes = any(user.kind in QUANTIZERS for user in flow.users[op.id])
    return writes and all(node.kind in QUANTIZERS for node in reads)


def _weight_advice(trial: Trial, causes: Sequence[Cause], kept: Sequence[Node]) -> str:
    """Return the advice for weights that are rounded too coarsely."""
    names, lead = trial.names.listed(kept), causes[0].lead
    if lead.bits >= 8:
        return f"Keep {names} in float."
    return f"Give {names} 8-bit weights, or keep {'them' if len(kept) > 1 else 'it'} in float."


def _activation_advice(
    trial: Trial, causes: Sequence[Cause], kept: Sequence[Node], helps: Callable[[Patches], bool]
) -> str:
    """Return the advice for activations, with each finer scheme of a backend that helps.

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
            schemes = {op.id: backend.finer_activation(family(op.op), *present) for op in kept}
            offered = {name: scheme for name, scheme in schemes.items() if scheme}
            if offered and helps(_rounded_otherwise(trial, causes, offered)):
                ops = [op for op in kept if op.id in offered]
                which = trial.names.listed(ops, 3) if len(kept) > 1 else "it"
                words = next(iter(offered.values()))[0]
                sentences.append(f"On {backend.name}, {which} can be quantized {words} instead.")
    return " ".join(sentences)


def _rounded_otherwise(
    trial: Trial, causes: Sequence[Cause], schemes: dict[str, tuple[str, Callable[[Any], Any]]]
) -> Patches:
    """Return patches that round the causes' activations with the scheme of each reader."""
    steps = trial.programs[CANDIDATE].steps
    return {
        name: computing(steps[name], schemes[reader.id][1], [member.source])
        for member in members_of(causes)
        for name, reader in _readers(trial, member)
        if reader.id in schemes
    }
