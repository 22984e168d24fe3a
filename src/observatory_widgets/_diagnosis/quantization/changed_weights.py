"""Finds quantized weights that were made from other values than the reference has."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

import torch

from ..._graph.model import Node
from ..._graph.ops import family
from ..._numerics.metrics.tensor_metrics import sqnr
from ..finding import Finding, impact_between, no_impact
from ..thresholds import BIT_DB, COARSE_DB, GOOD_DB
from ..trial.trial import Trial
from .estimate_loss import Loss
from .quantizers import Quantizer, is_rounded_twice, switched_off
from .tensors import TensorPair, bias_pair, norm_statistics, weight_pair

_DEFAULT_EPS = 1e-5
_EPS_EXPLAINS_DB = 10.0
_OUTWARD_SHARE = 0.1
_EXPORT_AGAIN = (
    "Export the float model again after its last change, quantize that export, and compare the two."
)


def changed_weights(
    trial: Trial, losses: Mapping[Quantizer, Loss]
) -> tuple[Finding, list[Quantizer]] | None:
    """Return one finding for all such weights and the quantizers to remove, if they do harm."""
    suspects = [q for q, loss in losses.items() if q.layer and loss.sqnr_db < _expected_db(q)]
    findings = {q: finding for q in suspects if (finding := _explain_change(trial, q))}
    if not findings:
        return None
    changed = list(findings)
    # Scales that were calibrated with the other weights would clip, and hide what these cost.
    others = switched_off(quantizer for quantizer in losses if quantizer not in changed)
    alone = trial.score(others)
    if alone.worst_db >= GOOD_DB:
        return None
    first, *rest = sorted(changed, key=lambda quantizer: losses[quantizer].sqnr_db)
    nodes = tuple(findings[quantizer].node for quantizer in rest)
    impact = impact_between(trial.score({}), trial.score(switched_off(changed)))
    finding = findings[first]._replace(impact=impact, others=nodes)
    if rest:
        finding = finding.with_remark(f"The weights of {trial.names.listed(nodes)} differ too.")
    if impact.after.worst_db >= GOOD_DB:
        return finding, changed
    finding = finding._replace(impact=impact_between(alone, trial.score(switched_off(losses))))
    remark = (
        "Measured with the other quantizers off, since they were calibrated with these weights."
    )
    return finding.with_remark(remark), list(losses)


def _expected_db(quantizer: Quantizer) -> float:
    """Return the SQNR of a layer's result above which its weight is not examined."""
    return GOOD_DB if quantizer.bits >= 8 else COARSE_DB - BIT_DB


def _explain_change(trial: Trial, quantizer: Quantizer) -> Finding | None:
    pair = weight_pair(trial, quantizer)
    what = f"The weight ({quantizer.scheme})"
    if pair is None or is_rounded_twice(trial, quantizer):
        return None
    if finding := _lost_eps(trial, quantizer, pair):
        return finding
    advice = _EXPORT_AGAIN
    if gain := _common_gain(pair):
        detail = f"{what} decodes to {gain:.3g} times its float values."
        advice = "Check any step that edits scales or weights after quantizing, and quantize again."
    elif _is_beyond_rounding(quantizer, pair):
        detail = (
            f"{what} is {pair.sqnr_db:.1f} dB from the reference's, which is more than rounding "
            "explains. One of the two was trained or edited after the other was made."
        )
    else:
        biases = bias_pair(trial, quantizer)
        if not (biases and biases.sqnr_db < COARSE_DB and pair.sqnr_db >= GOOD_DB):
            return None
        detail = f"The bias is {biases.sqnr_db:.1f} dB from the reference's."
    return Finding("changed_result", quantizer.node, no_impact(), detail, advice, "weight")


def _lost_eps(trial: Trial, quantizer: Quantizer, pair: TensorPair) -> Finding | None:
    """Detect a batch norm that was folded with the default eps, by its factor for each channel."""
    ops: Sequence[Node] = quantizer.layer.ops if quantizer.layer else ()
    norm = next((op for op in ops if family(op.op) == "batch_norm"), None)
    found = norm_statistics(trial, norm) if norm else None
    if norm is None or found is None or found.eps == _DEFAULT_EPS:
        return None
    gains = ((found.variance + found.eps) / (found.variance + _DEFAULT_EPS)).sqrt()
    rows = gains if pair.channels is None else gains[pair.channels]
    explained = sqnr([[pair.exact * rows[:, None]]], [[pair.rounded]])
    if explained < pair.sqnr_db + _EPS_EXPLAINS_DB:
        return None
    name = trial.names.listed([norm])
    detail = (
        f"The batch norm {name} was folded with an eps of {_DEFAULT_EPS:g}, and its own is "
        f"{found.eps:g}. That scales its channels by {float(gains.min()):.3g} to "
        f"{float(gains.max()):.3g}. prepare_qat_pt2e loses eps when it fuses a batch norm."
    )
    advice = (
        f"Fold {name} into its convolution before you export for QAT, or train the float model "
        f"with an eps of {_DEFAULT_EPS:g}."
    )
    return Finding("changed_result", norm, no_impact(), detail, advice, "weight")


def _common_gain(pair: TensorPair) -> float | None:
    """Return the factor by which all weights are off, if any. Rounding never causes one."""
    gain = float((pair.rounded * pair.exact).sum() / pair.exact.square().sum())
    if not gain or math.isnan(gain) or abs(gain - 1) < 0.1:
        return None
    return gain if sqnr([[pair.exact * gain]], [[pair.rounded]]) >= COARSE_DB / 2 else None


def _is_beyond_rounding(quantizer: Quantizer, pair: TensorPair) -> bool:
    """Whether weights moved away from zero by over half a step, which quantizing never does."""
    parameters = quantizer.parameters
    if parameters is None or "int" not in parameters.dtype:
        return False
    if parameters.scale:
        step = parameters.scale[1]
    else:
        step = float(pair.rounded.abs().max()) / max(2 ** (quantizer.bits - 1) - 1, 1)
    inward = torch.clamp(pair.rounded, pair.exact.clamp(max=0), pair.exact.clamp(min=0))
    outward = float((pair.rounded - inward).square().mean())
    error = float((pair.rounded - pair.exact).square().mean())
    return outward > (step / 2) ** 2 and outward > _OUTWARD_SHARE * error
