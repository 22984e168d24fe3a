"""Scores a stage's outputs on one sample, and adds the scores up to a row of the table."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import torch

from ..._core.measurement.scores import from_mean
from ..._stages.fx.values import is_plain
from ..execution.interpreter import copied
from ..runners.runner import NamedOutputs, OutputMismatchError
from .labels import CLASS_METRICS, Counts, Target, classify
from .tensor_metrics import (
    HIGHER_IS_BETTER,
    WORST_SCORES,
    ComparisonTotals,
    Metric,
    is_float,
    takes_label,
)

BUILT_IN = HIGHER_IS_BETTER | CLASS_METRICS
"""Every built-in metric, with whether higher is better."""
_OTHER_COLUMNS = {"worst_sample", "executed_on", "note", "method"}
_SUFFIXES = ("_min", "_max", "_worst_sample")
# A mask value is -1e4 or lower, and is many times larger than the output's other values.
_HIGHEST_MASK, _MASK_GAP = -5e3, 20


@dataclass
class Scores:
    """Errors, and other metrics as a sum and a count, for some outputs of some samples.

    Attributes:
        non_finite: How many of the stage's values are NaN or infinite.
        is_lost: Whether an output has no finite value at all.
        masked: How many values are a large negative mask on both sides, and so are left out.
    """

    totals: ComparisonTotals = field(default_factory=ComparisonTotals)
    means: Counts = field(default_factory=dict)
    non_finite: int = 0
    is_lost: bool = False
    masked: int = 0

    def merge(self, other: Scores) -> None:
        """Add the scores of `other` to this object."""
        self.totals.merge(other.totals)
        self.non_finite += other.non_finite
        self.masked += other.masked
        self.is_lost |= other.is_lost
        for name, (total, count) in other.means.items():
            before = self.means.get(name, (0.0, 0))
            self.means[name] = (before[0] + total, before[1] + count)

    def values(self) -> dict[str, float]:
        """Each metric by name."""
        means = {
            name: from_mean(name, total / count) if count else math.nan
            for name, (total, count) in self.means.items()
        }
        return (WORST_SCORES if self.is_lost else self.totals.scores()) | means

    def remark(self) -> str:
        """Describe any difference that the metrics do not show."""
        if remark := self.totals.remark():
            return remark
        if self.is_lost:
            return "an output has no finite value"
        return f"{self.masked:,} masked values are left out" if self.masked else ""


class RowTotals:
    """The total over samples, and each metric's extremes, in constant memory."""

    def __init__(self, higher_is_better: Mapping[str, bool]) -> None:
        self._higher_is_better = higher_is_better
        self.total = Scores()
        self._lowest: dict[str, tuple[float, int]] = {}
        self._highest: dict[str, tuple[float, int]] = {}
        self._failed: dict[str, int] = {}

    def add(self, sample: int, scores: Scores) -> None:
        self.total.merge(scores)
        for name, value in scores.values().items():
            if math.isnan(value):
                # A NaN is a failure if integers differ or a metric returned it, but not if the
                # sample had nothing to score.
                count = scores.means[name][1] if name in scores.means else scores.totals.unequal
                if count:
                    self._failed.setdefault(name, sample)
                continue
            if name not in self._lowest or value < self._lowest[name][0]:
                self._lowest[name] = (value, sample)
            if name not in self._highest or value > self._highest[name][0]:
                self._highest[name] = (value, sample)

    def worst_sample(self, name: str) -> int | None:
        """The first sample on which a metric was at its worst."""
        extremes = self._lowest if self._higher_is_better.get(name, True) else self._highest
        return self._failed.get(name, extremes[name][1] if name in extremes else None)

    def spread(self) -> dict[str, Any]:
        """The `_min`, `_max` and `_worst_sample` columns."""
        columns: dict[str, Any] = {}
        for name in self.total.values():
            has_value = name in self._lowest and name not in self._failed
            columns[f"{name}_min"] = self._lowest[name][0] if has_value else math.nan
            columns[f"{name}_max"] = self._highest[name][0] if has_value else math.nan
            columns[f"{name}_worst_sample"] = self.worst_sample(name)
        return columns


def read_metrics(metrics: Metric | Iterable[Metric] | None) -> list[Metric]:
    """Check the `metrics` argument, and return it as a list."""
    checked = list(metrics) if isinstance(metrics, Iterable) else list(filter(None, [metrics]))
    taken = _OTHER_COLUMNS | {name + suffix for name in BUILT_IN for suffix in ("", *_SUFFIXES)}
    for metric in checked:
        if not isinstance(metric, Metric):
            raise TypeError(
                f"metrics takes a list of Metric(name, function), not of {type(metric).__name__}. "
                "The built-in metrics are always there."
            )
        columns = {metric.name + suffix for suffix in ("", *_SUFFIXES)}
        if clash := columns & taken:
            raise ValueError(f"The table already has a column {min(clash)!r}. Rename the Metric.")
        taken |= columns
    return checked


def score_outputs(
    reference: NamedOutputs,
    outputs: NamedOutputs,
    target: Target,
    metrics: list[Metric],
    where: str,
) -> dict[Any, Scores]:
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
                value = _call_metric(metric, expected, outputs[key], target.label, where)
                scores.means[metric.name] = (value, 1)
    return scored


def masked_values(expected: Any, output: Any) -> torch.Tensor | None:
    """Where both sides hold a mask value such as -1e9, whose energy would hide any other error."""
    for value in (expected, output):
        is_real = is_float(value) and is_plain(value) and value.is_floating_point()
        if not is_real or not value.numel():
            return None
    if expected.shape != output.shape or not expected.min() <= _HIGHEST_MASK:
        return None
    is_low = expected <= _HIGHEST_MASK
    unmasked = expected[~is_low]
    if not unmasked.numel() or not unmasked.abs().max() * _MASK_GAP <= -expected[is_low].max():
        return None
    masked = is_low & expected.isfinite() & (output <= _HIGHEST_MASK) & output.isfinite()
    return masked if masked.any() else None


def _call_metric(metric: Metric, reference: Any, output: Any, label: Any, where: str) -> float:
    reference, output, label = copied((reference, output, label))  # The metric may write to them.
    try:
        extra = {"label": label} if takes_label(metric) else {}
        return float(metric.function(reference, output, **extra))
    except Exception as error:
        raise ValueError(
            f"{where} could not be scored with the metric {metric.name!r}, which must take the "
            f"reference's output and the stage's and return one number: {error!r}"
        ) from error
