"""The sums that one sample adds to a stage's scores, and the scores of any group of samples."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

MAX_DB = 100.0
# Reordering float32 arithmetic stays above 100 dB. An error ten times larger is a real change.
SAME_DB = 80.0

SQNR, DIFFERING, KL, TOP1, PERPLEXITY = "sqnr_db", "differing", "kl", "top1", "perplexity"
ALL_OUTPUTS = ""

Ratios = Mapping[str, tuple[float, float]]
MetricValues = dict[str, dict[str, float]]
"""Values by metric, and then by output. `ALL_OUTPUTS` has the value of all outputs together."""


@dataclass(frozen=True)
class SampleSums:
    """The sums from one sample. Adding them over samples gives the scores.

    Attributes:
        digest: A checksum of its inputs, by which another run knows the same sample.
        energies: For each float output, the energy of the reference and that of the error.
        differing: For each integer or boolean output, how many values differ, and of how many.
        means: For `KL`, `TOP1` and `PERPLEXITY`, a sum and the number of predictions in it.
        divergences: Each output's summed KL divergence and count, if several may be logits.
        labels: A checksum of its labels, if it has any.
        is_constant: Whether each of its inputs has one value everywhere, as a dummy has.
    """

    digest: str
    energies: Ratios = field(default_factory=dict)
    differing: Ratios = field(default_factory=dict)
    means: Ratios = field(default_factory=dict)
    divergences: Ratios = field(default_factory=dict)
    labels: str = ""
    is_constant: bool = False


def scores_of(samples: Iterable[SampleSums]) -> MetricValues:
    """The scores of some samples together. A metric that has no values is left out."""
    samples = list(samples)
    energies = _sum_by_output([sample.energies for sample in samples])
    differing = _sum_by_output([sample.differing for sample in samples])
    scores = {
        SQNR: {output: decibels(*pair) for output, pair in energies.items()},
        DIFFERING: {output: wrong / total for output, (wrong, total) in differing.items() if total},
    }
    for metric, (total, count) in _sum_by_key([sample.means for sample in samples]).items():
        if count:
            scores[metric] = {ALL_OUTPUTS: from_mean(metric, total / count)}
    for output, (total, count) in _sum_by_key([sample.divergences for sample in samples]).items():
        if count:
            scores.setdefault(KL, {})[output] = total / count
    # Less than a billionth is float rounding.
    scores[KL] = {output: round(value, 9) for output, value in scores.get(KL, {}).items()}
    return {metric: values for metric, values in scores.items() if values}


def worst_output(scores: MetricValues, metric: str) -> tuple[str, float] | None:
    """The output with a metric's worst value, and that value. None if no output has the metric."""
    values = scores.get(metric, {})
    single = {output: value for output, value in values.items() if output != ALL_OUTPUTS}
    pairs = (single or values).items()
    return max(pairs, key=lambda pair: badness(metric, pair[1]), default=None)


def badness(metric: str, value: float) -> float:
    """A number that is larger where a metric is worse."""
    return -value if metric in (SQNR, TOP1) else value


def decibels(signal: float, noise: float) -> float:
    """The ratio of two energies in decibels, at most `MAX_DB`."""
    if noise == 0:
        return MAX_DB
    if signal == 0 or math.isinf(noise):
        return -math.inf
    return min(10 * (math.log10(signal) - math.log10(noise)), MAX_DB)


def from_mean(metric: str, mean: float) -> float:
    """The value to show for a metric, given the mean of what was summed."""
    if metric != PERPLEXITY:
        return mean
    try:
        return math.exp(mean)
    except OverflowError:
        return math.inf


def _sum_by_output(parts: list[Ratios]) -> Ratios:
    totals = _sum_by_key(parts)
    if totals:
        firsts, seconds = zip(*totals.values(), strict=True)
        totals[ALL_OUTPUTS] = (sum(firsts), sum(seconds))
    return totals


def _sum_by_key(parts: list[Ratios]) -> dict[str, tuple[float, float]]:
    totals: dict[str, tuple[float, float]] = {}
    for part in parts:
        for key, (first, second) in part.items():
            before = totals.get(key, (0.0, 0.0))
            totals[key] = (before[0] + first, before[1] + second)
    return totals
