"""Turns a measured cause into a finding, with its evidence and advice."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import NamedTuple

import torch

from .._numerics.slices import Focus
from .causes import Cause
from .evidence import KEEP_FLOAT, explain, shared_scale
from .finding import Finding, listed
from .patches import followed_by
from .quantizers import Quantizer, charged, switched_off
from .tensors import pair_of
from .thresholds import FINDING_DB
from .trial import CANDIDATE, REFERENCE, Trial, regained


class Measured(NamedTuple):
    """The SQNR of a part of the outputs with and without a cause.

    Attributes:
        gone: The quantizers that were off both times.
        whole: The SQNR of all outputs before.
    """

    cause: Cause
    gone: Sequence[Quantizer]
    focus: Focus
    before: float
    after: float
    whole: float


def report(trial: Trial, quantizers: Sequence[Quantizer], measured: Measured) -> Finding:
    """Explain a cause."""
    cause, _, focus, before, after, whole = measured
    lead, pair = cause.lead, pair_of(trial, cause.lead, quantizers, whole=False)
    clipping_matters = functools.partial(_clipping_matters, trial, measured)
    kind, detail, advice = explain(cause, pair, trial.match.flows[REFERENCE], clipping_matters)
    if focus.output is not None:
        lost = (
            f"The whole reads {whole:.1f} dB, but {focus} is wiped out at {before:.1f} dB. "
            "The impact is measured there."
        )
        plain = kind in ("outlier", "shared_scale", "rounding") and not cause.is_underused
        if lead.source and (plain or (cause.joins and not cause.is_misset)):
            kind, detail, advice = shared_scale(cause, lost)
        else:
            detail += f" {lost}"
    if rest := [member.node for member in cause.members if member.node is not lead.node]:
        detail += f" The same holds for the quantizer of {listed(rest)}."
    if KEEP_FLOAT in advice and (bound := _bound(trial, cause, quantizers)):
        advice = advice.replace(KEEP_FLOAT, f"keep {bound} in float")
    return Finding(kind, lead.node, regained(before, after), detail, advice, after, lead.tensor)


def _bound(trial: Trial, cause: Cause, quantizers: Sequence[Quantizer]) -> str:
    """An activation stays quantized as long as any op that writes or reads it is."""
    ours, theirs = trial.match.flows
    weighted = {quantizer.node.id for quantizer in quantizers if quantizer.layer}
    rounded = {quantizer.node.id for quantizer in quantizers if quantizer.source}
    static = [member for member in cause.members if member.source and member.span]
    readers = (user for m in static for step in m.off for user in theirs.users[step.id])
    ops = [member.node for member in static if member.node.kind == "op"]
    ops += [op for user in readers if (op := charged(trial, user.id)).id in weighted]
    # A fused activation has the quantizer, and the op before it has the weights.
    ops += [n for op in ops for n in ours.operands(op) if n.id in weighted - rounded]
    return listed(sorted(ops, key=lambda op: ours.graph.position[op.id]), 6) if ops else ""


def _clipping_matters(trial: Trial, measured: Measured) -> bool:
    """Whether much is regained by letting only the values outside the range through."""
    cause, gone, focus, before, after, _ = measured
    patches = switched_off(gone)
    for member in cause.members:
        for off in member.off if member.span else ():
            unclip = functools.partial(_unclipped, *member.span or ())
            step = trial.programs[CANDIDATE].steps[off.id]
            patches[off.id] = followed_by(step, unclip, [member.source])
    score = focus.sqnr(trial.expected, trial.outputs(patches))
    return regained(before, score) >= min(FINDING_DB, regained(before, after) / 2)


def _unclipped(low: float, high: float, rounded: torch.Tensor, exact: torch.Tensor) -> torch.Tensor:
    return torch.where((exact < low) | (exact > high), exact, rounded)
