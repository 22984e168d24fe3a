"""Scores one stage's outputs on one sample."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import torch

from ..._stages.fx.values import is_plain
from ..execution.interpreter import copied
from ..runners.runner import NamedOutputs, OutputMismatchError
from .errors import HIGHER_IS_BETTER, Metric, is_float, takes_label
from .labels import CLASS_METRICS, Target, classify
from .row_totals import Scores

BUILT_IN = HIGHER_IS_BETTER | CLASS_METRICS
"""Every built-in metric, with whether higher is better."""
_OTHER_COLUMNS = {"worst_sample", "executed_on", "note", "method"}
_SUFFIXES = ("_min", "_max", "_worst_sample")
# The mildest mask in use is -1e4. One is also far below every other value of its output.
_HIGHEST_MASK, _MASK_GAP = -5e3, 20


def read_metrics(metrics: Metric | Iterable[Metric] | None) -> list[Metric]:
    """Check the `metrics` argument."""
    found = list(metrics) if isinstance(metrics, Iterable) else [metrics] if metrics else []
    taken = _OTHER_COLUMNS | {name + suffix for name in BUILT_IN for suffix in ("", *_SUFFIXES)}
    for metric in found:
        if not isinstance(metric, Metric):
            raise TypeError(
                f"metrics takes a list of Metric(name, function), not of {type(metric).__name__}. "
                "The built-in metrics are always there."
            )
        columns = {metric.name + suffix for suffix in ("", *_SUFFIXES)}
        if clash := columns & taken:
            raise ValueError(f"The table already has a column {min(clash)!r}. Rename the Metric.")
        taken |= columns
    return found


def score_outputs(
    reference: NamedOutputs,
    outputs: NamedOutputs,
    target: Target,
    metrics: list[Metric],
    where: str,
) -> dict[Any, Scores]:
    """Score each output."""
    logits = target.logits[0] if target.logits else None
    scored = {}
    for key, expected in reference.items():
        scores = scored[key] = Scores()
        if (masked := masked_values(expected, outputs[key])) is None:
            scores.totals.add(expected, outputs[key])
        else:
            scores.totals.add(expected[~masked], outputs[key][~masked])
            scores.masked = int(masked.sum())
        if scores.totals.obstacle:
            raise OutputMismatchError(
                f"{where} cannot be compared at output {key}: {scores.totals.obstacle}."
            )
        if is_float(outputs[key]) and is_plain(outputs[key]):
            scores.non_finite = int((~outputs[key].isfinite()).sum())
            scores.is_lost = 0 < scores.non_finite == outputs[key].numel()
        if logits and key == logits.key:
            scores.means |= classify(
                logits.of(reference), logits.of(outputs), target.classes, tokens=target.is_token
            )
        if is_float(expected) or not any(map(is_float, reference.values())):
            for metric in metrics:
                value = _measure(metric, expected, outputs[key], target.label, where)
                scores.means[metric.name] = (value, 1)
    return scored


def masked_values(expected: Any, output: Any) -> torch.Tensor | None:
    """Where both sides hold a mask value such as -1e9, whose energy would hide any other error."""
    for value in (expected, output):
        if not (
            is_float(value) and is_plain(value) and value.is_floating_point() and value.numel()
        ):
            return None
    if expected.shape != output.shape or not expected.min() <= _HIGHEST_MASK:
        return None
    is_low = expected <= _HIGHEST_MASK
    others = expected[~is_low]
    if not others.numel() or not others.abs().max() * _MASK_GAP <= -expected[is_low].max():
        return None
    masked = is_low & expected.isfinite() & (output <= _HIGHEST_MASK) & output.isfinite()
    return masked if masked.any() else None


def _measure(metric: Metric, reference: Any, output: Any, label: Any, where: str) -> float:
    reference, output, label = copied((reference, output, label))  # It may work in place.
    try:
        extra = {"label": label} if takes_label(metric) else {}
        return float(metric.function(reference, output, **extra))
    except Exception as error:
        raise ValueError(
            f"{where} could not be scored with the metric {metric.name!r}, which must take the "
            f"reference's output and the stage's and return one number: {error!r}"
        ) from error
