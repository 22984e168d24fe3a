"""What a candidate's outputs are judged by. Each output counts, on the measures that suit it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import torch

from ..._core.measurement.model import POOR_DB, POOR_KL, POOR_SHARE
from ..._core.measurement.scores import MAX_DB
from ..._graph.output_heads import Head
from ..._numerics.metrics.labels import likelihoods, probabilities
from ..._numerics.metrics.logits import Logits
from ..._numerics.metrics.lost_outputs import OutputsBySample, OutputSlice
from ..._numerics.metrics.scoring import masked_values
from ..._numerics.metrics.tensor_metrics import is_float, sqnr

# Logits with this many classes are taken to go through a softmax, which ignores an offset. Fewer
# classes may go through a sigmoid.
_LEAST_VOCABULARY = 5000
# A part of an output may be this much worse than the limit for the whole.
_PART_MARGIN_DB = 10.0
_FEWEST_VALUES = 4
_FEWEST_IN_MASK = 30


@dataclass(frozen=True)
class Criterion:
    """The SQNR of one part of the outputs. Subclasses put other measures on the same scale.

    On that scale, every measure has its limit at `POOR_DB`, and halving an error regains 3 dB.
    """

    focus: OutputSlice
    is_sqnr: ClassVar[bool] = True

    def score(self, expected: OutputsBySample, outputs: OutputsBySample) -> float:
        """Return a score, higher for better. Outputs of the wrong shape get minus infinity."""
        if not all(map(_fits, expected, outputs)):
            return -math.inf
        return self._score(self._parts(expected), self._parts(outputs))

    def error(self, expected: OutputsBySample, outputs: OutputsBySample) -> OutputsBySample:
        """For each run and output, return the direction in which the score gets worse, or None."""
        return self.focus.error(expected, outputs)

    def text(self, score: float) -> str:
        """Return a score in the measure's own unit, as words that can follow "the output has"."""
        return f"an SQNR of {score:.1f} dB"

    def _parts(self, outputs: OutputsBySample) -> list[Any]:
        return [part for run in outputs for part in self.focus.pick(run)]

    def _score(self, expected: list[Any], values: list[Any]) -> float:
        wanted, got = [], []
        for one, other in zip(expected, values, strict=True):
            if (masked := masked_values(one, other)) is not None:
                one, other = one[~masked], other[~masked]
            wanted.append(one)
            got.append(other)
        return sqnr([wanted], [got])


@dataclass(frozen=True)
class VocabularySqnr(Criterion):
    """The better of two SQNRs: the plain one, and one without the offset that all tokens share."""

    axis: int

    def _score(self, expected: list[Any], values: list[Any]) -> float:
        centred = ([_centred(part, self.axis) for part in side] for side in (expected, values))
        return max(super()._score(expected, values), super()._score(*centred))


@dataclass(frozen=True)
class Divergence(Criterion):
    """The KL divergence of logits."""

    axis: int
    is_sqnr: ClassVar[bool] = False

    def error(self, expected: OutputsBySample, outputs: OutputsBySample) -> OutputsBySample:
        errors, index = self.focus.error(expected, outputs), self.focus.output or 0
        for reference, candidate, error in zip(expected, outputs, errors, strict=True):
            if error[index] is not None:
                wanted = probabilities(reference[index].movedim(self.axis, -1))
                got = probabilities(candidate[index].movedim(self.axis, -1))
                gradient = (got - wanted).nan_to_num().movedim(-1, self.axis)
                error[index] = gradient.to(error[index].dtype)
        return errors

    def text(self, score: float) -> str:
        return f"a KL divergence of {_off_scale(score, POOR_KL):.3g}"

    def _score(self, expected: list[Any], values: list[Any]) -> float:
        total = rows = 0.0
        for one, other in zip(expected, values, strict=True):
            sums = likelihoods(one.movedim(self.axis, -1), other.movedim(self.axis, -1), None)
            total += sums["kl_divergence"][0]
            rows += sums["kl_divergence"][1]
        return _on_scale(total / rows, POOR_KL)


class WorstRows(Criterion):
    """The SQNR that three quarters of the batch rows reach, since large rows hide small ones."""

    is_sqnr = False

    def error(self, expected: OutputsBySample, outputs: OutputsBySample) -> OutputsBySample:
        errors, index = self.focus.error(expected, outputs), self.focus.output or 0
        for reference, error in zip(expected, errors, strict=True):
            if error[index] is not None:
                weights = (1 / _row_energies(reference[index])).nan_to_num(0, 0)
                error[index] = (error[index].movedim(0, -1) * weights.float()).movedim(-1, 0)
        return errors

    def text(self, score: float) -> str:
        return f"an SQNR of {score - _PART_MARGIN_DB:.1f} dB or less in a quarter of its samples"

    def _score(self, expected: list[Any], values: list[Any]) -> float:
        signal = torch.cat([_row_energies(part) for part in expected])
        pairs = zip(expected, values, strict=True)
        noise = torch.cat([_row_energies(other.to(one.device) - one) for one, other in pairs])
        shares = (noise / signal)[signal > 0]
        if len(shares) < _FEWEST_VALUES:
            return MAX_DB
        share = float(shares.kthvalue(len(shares) - len(shares) // 4 + 1).values)
        return _on_scale(share, 10 ** ((_PART_MARGIN_DB - POOR_DB) / 10))


class Variation(Criterion):
    """The SQNR without the reference's mean, since a large offset would count as signal."""

    is_sqnr = False

    def text(self, score: float) -> str:
        return f"an SQNR of {score - _PART_MARGIN_DB:.1f} dB without its mean"

    def _score(self, expected: list[Any], values: list[Any]) -> float:
        finite = torch.cat([part[part.isfinite()] for part in expected]).double()
        # Values that vary by less than this are a constant with rounding.
        if len(finite) < 2 * _FEWEST_VALUES or not finite.std() > 1e-3 * finite.mean().abs():
            return MAX_DB
        mean = float(finite.mean())
        shifted = ([part.float() - mean for part in side] for side in (expected, values))
        return min(super()._score(*shifted) + _PART_MARGIN_DB, MAX_DB)


class ChangedIntegers(Criterion):
    """The share of integer or boolean values that differ."""

    is_sqnr = False

    def error(self, expected: OutputsBySample, outputs: OutputsBySample) -> OutputsBySample:
        return OutputSlice().error(expected, outputs)  # Integers have no gradient.

    def text(self, score: float) -> str:
        return f"{_off_scale(score, POOR_SHARE):.0%} of its values changed"

    def _score(self, expected: list[Any], values: list[Any]) -> float:
        wanted, got = (torch.cat([part.flatten() for part in side]) for side in (expected, values))
        total = len(wanted)
        if wanted.dtype == torch.bool:  # A sparse mask can be lost although few values change.
            total = max(min(int(wanted.sum()), int((~wanted).sum())), _FEWEST_IN_MASK)
        return _on_scale(min(int((wanted != got.to(wanted.device)).sum()) / total, 1), POOR_SHARE)


class ChangedRanking(ChangedIntegers):
    """The share of a ranking's first half that the candidate's first three quarters lack.

    Two nearly equal scores change places under the smallest error, and that is no damage.
    """

    def _score(self, expected: list[Any], values: list[Any]) -> float:
        missing = total = 0
        for one, other in zip(expected, values, strict=True):
            best = one[..., : math.ceil(one.shape[-1] / 2)].contiguous()
            kept = other[..., : math.ceil(one.shape[-1] * 3 / 4)].to(one.device).sort().values
            places = torch.searchsorted(kept, best).clamp(max=kept.shape[-1] - 1)
            missing += int((kept.gather(-1, places) != best).sum())
            total += best.numel()
        return _on_scale(missing / total, POOR_SHARE)


def criteria_for(
    expected: OutputsBySample, logits: Sequence[Logits], heads: Sequence[Head]
) -> Iterator[Criterion]:
    """Yield the criteria for a reference's outputs. `logits` has positions as its keys."""
    axes = dict(logits)
    for index, values in enumerate(zip(*expected, strict=True)):
        if not all(map(torch.is_tensor, values)) or not any(value.numel() for value in values):
            continue
        first, focus = values[0], OutputSlice(index)
        is_full = all(value.numel() for value in values)
        if not is_float(first):
            is_ranking = is_full and index < len(heads) and heads[index].is_ranking
            yield ChangedRanking(focus) if is_ranking else ChangedIntegers(focus)
        elif index in axes:
            # A confident softmax hides errors from the KL divergence, so the SQNR counts too.
            is_vocabulary = first.shape[axes[index]] >= _LEAST_VOCABULARY
            yield VocabularySqnr(focus, axes[index]) if is_vocabulary else Criterion(focus)
            yield Divergence(focus, axes[index])
        else:
            yield Criterion(focus)
            if not first.is_complex():
                yield Variation(focus)
            if is_full and first.ndim > 1 and first[0].numel() >= _FEWEST_VALUES:
                yield WorstRows(focus)


def _centred(logits: torch.Tensor, axis: int) -> torch.Tensor:
    return logits.float() - logits.float().nan_to_num(0, 0, 0).mean(axis, keepdim=True)


def _row_energies(values: torch.Tensor) -> torch.Tensor:
    return values.abs().nan_to_num(0, 0).flatten(1).double().square().sum(1)


def _fits(reference: list[Any], candidate: list[Any]) -> bool:
    return len(reference) == len(candidate) and all(
        torch.is_tensor(other) and one.shape == other.shape and is_float(one) == is_float(other)
        for one, other in zip(reference, candidate, strict=True)
        if torch.is_tensor(one)
    )


def _on_scale(value: float, limit: float) -> float:
    """Turn an error into decibels, so that `limit` becomes `POOR_DB`."""
    if value == 0:
        return MAX_DB
    return min(POOR_DB - 10 * math.log10(value / limit), MAX_DB)


def _off_scale(score: float, limit: float) -> float:
    return 0.0 if score >= MAX_DB else limit * 10 ** ((POOR_DB - score) / 10)
