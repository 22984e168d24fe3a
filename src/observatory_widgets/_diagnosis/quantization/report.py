"""Turns measured causes into a finding, with its evidence and advice."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import NamedTuple

import torch

from ..._numerics.metrics.lost_outputs import OutputsBySample, OutputSlice
from ..finding import Finding, Impact, between, regained
from ..thresholds import FINDING_DB
from ..trial.criteria import Criterion, Divergence
from ..trial.patches import Patches, followed_by
from ..trial.trial import CANDIDATE, REFERENCE, Trial
from .advice import activation_advice, ops_to_keep, weight_advice
from .causes import Cause
from .evidence import Reason, beyond_range, explain, shared_scale
from .quantizers import Quantizer, switched_off
from .tensors import pair_of


class Measured(NamedTuple):
    """The outputs with some causes and without them.

    Attributes:
        causes: The first is the one that is charged.
        gone: The quantizers that were off both times.
        criterion: What the causes were found to harm.
    """

    causes: Sequence[Cause]
    gone: Sequence[Quantizer]
    criterion: Criterion
    before: OutputsBySample
    after: OutputsBySample


def report(
    trial: Trial, quantizers: Sequence[Quantizer], measured: Measured, reason: Reason | None = None
) -> Finding:
    """Explain the first cause, unless its `reason` is known, and advise on all of them."""
    cause, criterion = measured.causes[0], measured.criterion
    lead = cause.lead
    if reason is None:
        pair = pair_of(trial, lead, quantizers, whole=False)
        clipping_matters = functools.partial(_clipping_matters, trial, measured)
        reason = explain(cause, pair, trial.match.flows[REFERENCE], clipping_matters)
    impact, remark = _impact(trial, measured)
    is_plain = reason.kind in ("outlier", "shared_scale", "rounding") and not cause.is_underused
    is_joined = cause.joins and not cause.is_misset
    if criterion.focus.indices and lead.source and (is_plain or is_joined):
        reason, remark = shared_scale(remark), ""
    sentences = [reason.detail]
    if rest := [
        member.node for member in cause.members if member.source and member.node is not lead.node
    ]:
        sentences.append(f"The same holds for the quantizer of {trial.names.listed(rest)}.")

    kept = ops_to_keep(trial, measured.causes, quantizers)
    advice = [reason.fix]
    if reason.suggests_float and lead.layer:
        advice.append(weight_advice(trial, measured.causes, kept))
    elif reason.suggests_float:
        helps = functools.partial(_keeps_the_gain, trial, measured)
        advice.append(activation_advice(trial, measured.causes, kept, helps))
    return Finding(
        reason.kind,
        lead.node,
        impact,
        " ".join(filter(None, [*sentences, remark])),
        " Or else: ".join(filter(None, advice)),
        lead.tensor,
        tuple(other.node for other in measured.causes[1:]),
        tuple(kept),
    )


def _impact(trial: Trial, measured: Measured) -> tuple[Impact, str]:
    """The impact, and a sentence if the SQNR of all outputs does not show the harm."""
    criterion, sides = measured.criterion, (measured.before, measured.after)
    impact = between(*map(trial.score_of, sides))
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


def _gain(trial: Trial, measured: Measured, outputs: OutputsBySample) -> float:
    scores = (measured.criterion.score(trial.expected, each) for each in (measured.before, outputs))
    return regained(*scores)


def _keeps_the_gain(trial: Trial, measured: Measured, patches: Patches) -> bool:
    """Whether a cheaper change than float regains at least two thirds as many decibels."""
    members = [member for cause in measured.causes for member in cause.members]
    outputs = trial.outputs({**switched_off([*measured.gone, *members]), **patches})
    return _gain(trial, measured, outputs) >= _gain(trial, measured, measured.after) * 2 / 3


def _clipping_matters(trial: Trial, measured: Measured) -> bool:
    """Whether much is regained by letting only the values outside the range through."""
    others = [member for cause in measured.causes[1:] for member in cause.members]
    patches = switched_off([*measured.gone, *others])
    for member in measured.causes[0].members:
        for off in member.off if member.span else ():
            step = trial.programs[CANDIDATE].steps[off.id]
            patches[off.id] = followed_by(
                step, functools.partial(_unclipped, member), [member.source]
            )
    gain = _gain(trial, measured, trial.outputs(patches))
    return gain >= min(FINDING_DB, _gain(trial, measured, measured.after) / 2)


def _unclipped(quantizer: Quantizer, rounded: torch.Tensor, exact: torch.Tensor) -> torch.Tensor:
    return torch.where(beyond_range(quantizer, exact), exact, rounded)
