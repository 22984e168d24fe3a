"""Reads logits as probabilities: their KL divergence, and the likelihood of the labels."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

import torch

IGNORED = -100  # As in torch.nn.CrossEntropyLoss.

# Rows are taken in float64, about this many values at a time: a prompt's logits can fill gigabytes.
_PIECE = 1 << 18
_SUM_TOLERANCE = 0.01
_HALF_AN_8_BIT_STEP = 2.0**-9


def likelihoods(
    reference: torch.Tensor, logits: torch.Tensor, label: torch.Tensor | None
) -> dict[str, tuple[float, float]]:
    """For each measure, its sum in nats and the number of rows in that.

    The sum for `perplexity` is of the labels' negative log-likelihoods: see `from_mean`.
    """
    rows = max(1, _PIECE // logits.shape[-1])
    divergence = surprise = torch.zeros((), dtype=torch.float64, device=logits.device)
    labels = None if label is None else iter(label.reshape(-1).split(rows))
    pieces = (each.reshape(-1, each.shape[-1]).split(rows) for each in (reference, logits))
    normalized = _are_probabilities(reference)
    for expected, values in zip(*pieces, strict=True):
        pair = (expected.double(), values.double())
        p, q = (each.log_softmax(-1) for each in (_logarithms(*pair) if normalized else pair))
        # A class that the reference rules out adds nothing, though 0 times infinity is NaN.
        terms = torch.where(p.isneginf(), 0, p.exp() * (p - q))
        by_row = terms.sum(-1).clamp(min=0).nan_to_num(math.inf, math.inf)
        # A row of padding may rule out every class on both sides.
        is_padding = expected.isneginf().all(-1) & values.isneginf().all(-1)
        divergence = divergence + by_row.masked_fill(is_padding, 0).sum()
        if labels is not None:
            losses = torch.nn.functional.nll_loss(q, next(labels), reduction="none")
            surprise = surprise + losses.nan_to_num(math.inf, math.inf).sum()
    sums = {"kl_divergence": (float(divergence), float(math.prod(logits.shape[:-1])))}
    if label is not None:
        sums["perplexity"] = (float(surprise), int((label != IGNORED).sum()))
    return sums


def _logarithms(expected: torch.Tensor, values: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Logits for two sets of probabilities. A zero may be a small value that was rounded away."""
    smallest = values.masked_fill(values <= 0, 1).min()
    rounded_away = torch.minimum(expected, (smallest / 2).clamp(max=_HALF_AN_8_BIT_STEP))
    return expected.log(), torch.where(values <= 0, rounded_away, values).log()


def probabilities(logits: torch.Tensor) -> torch.Tensor:
    """The softmax over the last axis, unless the values have been through one."""
    return logits.float() if _are_probabilities(logits) else logits.float().softmax(-1)


def _are_probabilities(values: torch.Tensor) -> bool:
    """A second softmax would flatten these, and hide nearly all of the divergence."""
    return bool(values.min() >= 0 and (values.sum(-1).float() - 1).abs().max() < _SUM_TOLERANCE)


def echoes(label: torch.Tensor, inputs: Iterable[Any]) -> int:
    """How many labels count, if each is the very token that was fed at its position."""
    scored = label != IGNORED
    for fed in inputs:
        fits = torch.is_tensor(fed) and not fed.is_floating_point() and fed.numel() == label.numel()
        if fits and (fed.reshape(label.shape).to(label.device) == label)[scored].all():
            return int(scored.sum())
    return 0
