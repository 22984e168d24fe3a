"""Finds quantized weights that were made from other values than the reference has."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch

from ..._graph.model import Node
from ..._graph.ops import family
from ..._numerics.metrics.tensor_metrics import sqnr
from ..finding import Finding, between
from ..thresholds import BIT_DB, COARSE_DB, GOOD_DB
from ..trial.trial import Trial
from .estimate_loss import Loss
from .quantizers import Quantizer, switched_off
from .tensors import Pair, bias_pair, norm_statistics, weight_pair

_DEFAULT_EPS = 1e-5
_EPS_EXPLAINS_DB = 10.0
_OUTWARD_SHARE = 0.1
_ANOTHER_MODEL = (
    "Export the float model again after its last change, quantize that export, and compare the two."
)


class _Change(NamedTuple):
    quantizer: Quantizer
    node: Node
    detail: str
    advice: str


def changed_weights(
    trial: Trial, losses: Mapping[Quantizer, Loss]
) -> tuple[Finding, list[Quantizer]] | None:
    """One finding for all such weights, if they harm the output, and their quantizers."""
    suspects = [q for q, loss in losses.items() if q.layer and loss.sqnr_db < _expected_db(q)]
    changes = [change for quantizer in suspects if (change := _change(trial, quantizer))]
    if not changes:
        return None
    changed = [change.quantizer for change in changes]
    # Scales that were calibrated with the other weights would clip, and hide what these cost.
    others = switched_off(quantizer for quantizer in losses if quantizer not in changed)
    alone = trial.score(others)
    if alone.worst_db >= GOOD_DB:
        return None
    first, *rest = sorted(changes, key=lambda change: losses[change.quantizer].sqnr_db)
    nodes = tuple(change.node for change in rest)
    impact = between(trial.score({}), trial.score(switched_off(changed)))
    finding = Finding(
        "changed_result", first.node, impact, first.detail, first.advice, "weight", nodes
    )
    if rest:
        finding = finding.remarked(f"The weights of {trial.names.listed(nodes)} differ too.")
    if impact.after.worst_db >= GOOD_DB:
        return finding, changed
    finding = finding._replace(impact=between(alone, trial.score(switched_off(losses))))
    remark = (
        "Measured with the other quantizers off, since they were calibrated with these weights."
    )
    return finding.remarked(remark), list(losses)


def _expected_db(quantizer: Quantizer) -> float:
    """A layer whose result is better than this needs no look at its weight."""
    return GOOD_DB if quantizer.bits >= 8 else COARSE_DB - BIT_DB


def _change(trial: Trial, quantizer: Quantizer) -> _Change | None:
    pair, what = weight_pair(trial, quantizer, whole=False), f"The weight ({quantizer.scheme})"
    if pair is None:
        return None
    if change := _lost_eps(trial, quantizer, pair):
        return change
    if gain := _common_gain(pair):
        detail = f"{what} decodes to {gain:.3g} times its float values."
        advice = "Check any step that edits scales or weights after quantizing, and quantize again."
        return _Change(quantizer, quantizer.node, detail, advice)
    if _is_beyond_rounding(quantizer, pair):
        detail = (
            f"{what} is {pair.sqnr_db:.1f} dB from the reference's, which is more than rounding "
            "explains. One of the two was trained or edited after the other was made."
        )
        return _Change(quantizer, quantizer.node, detail, _ANOTHER_MODEL)
    biases = bias_pair(trial, quantizer)
    if biases and biases.sqnr_db < COARSE_DB and pair.sqnr_db >= GOOD_DB:
        detail = f"The bias is {biases.sqnr_db:.1f} dB from the reference's."
        return _Change(quantizer, quantizer.node, detail, _ANOTHER_MODEL)
    return None


def _lost_eps(trial: Trial, quantizer: Quantizer, pair: Pair) -> _Change | None:
    """A batch norm that was folded with the default eps scales each channel by a known factor."""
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
    return _Change(quantizer, norm, detail, advice)


def _common_gain(pair: Pair) -> float | None:
    """Rounding and clipping never make all weights larger or smaller by one factor."""
    gain = float((pair.rounded * pair.exact).sum() / pair.exact.square().sum())
    if not gain or math.isnan(gain) or abs(gain - 1) < 0.1:
        return None
    return gain if sqnr([[pair.exact * gain]], [[pair.rounded]]) >= COARSE_DB / 2 else None


def _is_beyond_rounding(quantizer: Quantizer, pair: Pair) -> bool:
    """Clipping moves a value towards zero, and rounding moves it by half a step at most."""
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
