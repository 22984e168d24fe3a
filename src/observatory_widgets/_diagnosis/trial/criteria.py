"""What a candidate's outputs are judged by. Each output counts, on the measure that suits it."""

from __future__ import annotations

import enum
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch

from ..._core.measurement.model import POOR_DB, POOR_KL, POOR_SHARE
from ..._core.measurement.scores import MAX_DB
from ..._numerics.metrics.errors import is_float, sqnr
from ..._numerics.metrics.likelihood import likelihoods, probabilities
from ..._numerics.metrics.logits import Logits
from ..._numerics.metrics.lost_outputs import OutputsBySample, OutputSlice
from ..._numerics.metrics.scoring import masked_values

# This many classes surely go through a softmax, which ignores an offset. Fewer may have a sigmoid.
_LEAST_VOCABULARY = 5000
_FEWEST_IN_MASK = 30


class Measure(enum.Enum):
    """How a criterion compares two outputs."""

    SQNR = enum.auto()
    KL = enum.auto()
    DIFFERING = enum.auto()


@dataclass(frozen=True)
class Criterion:
    """One measure of one part of the outputs, on a scale of decibels.

    The KL divergence and the share of integers that differ are put on that scale so that their
    limits are at `POOR_DB`, and halving either regains 3 dB.

    Attributes:
        logits: The part's class axis, if it holds logits. Those of a vocabulary get the better of
            two SQNRs: the plain one, and one without the offset that all classes share.
    """

    focus: OutputSlice = field(default_factory=OutputSlice)
    measure: Measure = Measure.SQNR
    logits: Logits | None = None

    def score(self, expected: OutputsBySample, outputs: OutputsBySample) -> float:
        """Higher is better. Outputs that do not fit the reference's get minus infinity."""
        if not all(map(_fits, expected, outputs)):
            return -math.inf
        if self.measure is Measure.KL:
            return _on_scale(self._divergence(expected, outputs), POOR_KL)
        if self.measure is Measure.DIFFERING:
            return _on_scale(self._differing(expected, outputs), POOR_SHARE)
        pairs = [self._unmasked(*run) for run in zip(expected, outputs, strict=True)]
        plain = sqnr([ours for ours, _ in pairs], [theirs for _, theirs in pairs])
        if self.logits is None or self.logits.of(expected[0]).shape[-1] < _LEAST_VOCABULARY:
            return plain
        centred = (
            [[_centred(self.logits.of(run))] for run in side] for side in (expected, outputs)
        )
        return max(plain, sqnr(*centred))

    def error(self, expected: OutputsBySample, outputs: OutputsBySample) -> OutputsBySample:
        """For each run and output, the direction in which the score gets worse, or None."""
        if self.measure is Measure.DIFFERING:  # Integers have no gradient.
            return OutputSlice().error(expected, outputs)
        errors = self.focus.error(expected, outputs)
        if self.measure is Measure.SQNR or self.logits is None:
            return errors
        index, axis = self.logits
        for ours, theirs, error in zip(expected, outputs, errors, strict=True):
            if error[index] is not None:
                wanted, got = (probabilities(self.logits.of(side)) for side in (ours, theirs))
                error[index] = (got - wanted).nan_to_num().movedim(-1, axis).to(error[index].dtype)
        return errors

    def text(self, score: float) -> str:
        """A score in the measure's own unit."""
        if self.measure is Measure.KL:
            return f"a KL divergence of {_off_scale(score, POOR_KL):.3g}"
        if self.measure is Measure.DIFFERING:
            return f"{_off_scale(score, POOR_SHARE):.0%} of its integers changed"
        return f"an SQNR of {score:.1f} dB"

    def _divergence(self, expected: OutputsBySample, outputs: OutputsBySample) -> float:
        assert self.logits is not None
        sums = [
            likelihoods(self.logits.of(ours), self.logits.of(theirs), None)["kl_divergence"]
            for ours, theirs in zip(expected, outputs, strict=True)
        ]
        return sum(total for total, _ in sums) / sum(count for _, count in sums)

    def _differing(self, expected: OutputsBySample, outputs: OutputsBySample) -> float:
        ours, theirs = (
            torch.cat([part.flatten() for run in side for part in self.focus.pick(run)])
            for side in (expected, outputs)
        )
        differing, total = int((ours != theirs.to(ours.device)).sum()), len(ours)
        if ours.dtype == torch.bool:  # A sparse mask can be lost although few of its values change.
            total = max(min(int(ours.sum()), int((~ours).sum())), _FEWEST_IN_MASK)
        return min(differing / total, 1.0)

    def _unmasked(self, ours: list[Any], theirs: list[Any]) -> tuple[list[Any], list[Any]]:
        """The values of one run whose SQNR counts."""
        wanted, got = [], []
        for one, other in zip(self.focus.pick(ours), self.focus.pick(theirs), strict=True):
            if (masked := masked_values(one, other)) is not None:
                one, other = one[~masked], other[~masked]
            wanted.append(one)
            got.append(other)
        return wanted, got


def criteria_for(expected: OutputsBySample, logits: Sequence[Logits]) -> list[Criterion]:
    """The criteria for a reference's outputs, of which some are logits, by position."""
    return list(_criteria(expected, {each.key: each for each in logits}))


def _criteria(expected: OutputsBySample, logits: dict[int, Logits]) -> Iterator[Criterion]:
    for index, values in enumerate(zip(*expected, strict=True)):
        if not all(map(torch.is_tensor, values)) or not any(value.numel() for value in values):
            continue
        if not is_float(values[0]):
            yield Criterion(OutputSlice(index), Measure.DIFFERING)
            continue
        # A confident softmax hides errors from the KL divergence, so the SQNR of logits counts too.
        yield Criterion(OutputSlice(index), Measure.SQNR, logits.get(index))
        if index in logits:
            yield Criterion(OutputSlice(index), Measure.KL, logits[index])


def _centred(logits: torch.Tensor) -> torch.Tensor:
    return logits.float() - logits.float().nan_to_num(0, 0, 0).mean(-1, keepdim=True)


def _fits(ours: list[Any], theirs: list[Any]) -> bool:
    return len(ours) == len(theirs) and all(
        torch.is_tensor(other) and one.shape == other.shape and is_float(one) == is_float(other)
        for one, other in zip(ours, theirs, strict=True)
        if torch.is_tensor(one)
    )


def _on_scale(value: float, limit: float) -> float:
    if value == 0:
        return MAX_DB
    return min(POOR_DB - 10 * math.log10(value / limit), MAX_DB)


def _off_scale(score: float, limit: float) -> float:
    return 0.0 if score >= MAX_DB else limit * 10 ** ((POOR_DB - score) / 10)
