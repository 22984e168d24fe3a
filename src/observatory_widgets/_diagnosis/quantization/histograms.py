"""The histograms and errors per channel of one layer, as plain numbers."""

from __future__ import annotations

from typing import NamedTuple

import torch

from ..trial.trial import CANDIDATE, REFERENCE, Trial
from .keep_float import Keeper
from .tensors import Pair, as_pair, channel_axis, pair_of

_BINS = 96
_TAIL = 0.005


class Histogram(NamedTuple):
    """Counts of the float and of the candidate's values, in equal bins across `span`."""

    span: tuple[float, float]
    exact: list[int]
    rounded: list[int]


class Inspection(NamedTuple):
    """One tensor of a layer, in float and as the candidate has it.

    Attributes:
        title: Which tensor it is, and how it is quantized.
        whole: The histogram of all finite values.
        bulk: A closer one, if most values fill only a few bins of that.
        levels: How many different values the candidate has within `bulk`.
        lost: How many of the candidate's values are NaN or infinite where the float ones are not.
        clip: The range that the quantizer can hold, if that is fixed; per channel, the widest.
        axis: The tensor's axis that the last three run along.
        peaks: Each channel's largest float magnitude.
        errors: Each channel's root-mean-square error.
        sizes: Each channel's root-mean-square float value.
    """

    title: str
    whole: Histogram
    bulk: Histogram | None
    levels: int
    lost: int
    clip: tuple[float, float] | None
    axis: int
    peaks: list[float]
    errors: list[float]
    sizes: list[float]


def inspect(trial: Trial, keeper: Keeper, name: str) -> list[Inspection]:
    """A layer's quantized tensors and, if its result is not one of them, that in both stages."""
    layer, found = keeper.layer(name), []
    own = [quantizer for quantizer in keeper.quantizers if quantizer.node.id in layer]
    for quantizer in sorted(own, key=lambda quantizer: quantizer.tensor):
        if pair := pair_of(trial, quantizer, keeper.quantizers):
            title = f"{'Weight' if quantizer.layer else 'Output'}, {quantizer.scheme}"
            found.append(_describe(title, pair, quantizer.span))
    last = trial.match.folded.get(name, name)
    if not any(quantizer.source for quantizer in own) and (twin := trial.match.same.get(last)):
        sides = (
            trial.values(stage, [n], {}) for stage, n in ((REFERENCE, last), (CANDIDATE, twin))
        )
        seen = ((ours, theirs) for (_, ours), (_, theirs) in zip(*sides, strict=False))
        if pair := as_pair(seen, channel_axis(trial, trial.stages[REFERENCE].graph[last])):
            found.insert(
                0, _describe("Output, not quantized, with the error that arrives", pair, None)
            )
    return found


def _describe(title: str, pair: Pair, clip: tuple[float, float] | None) -> Inspection:
    finite = [side[side.isfinite()].double() for side in (pair.exact, pair.rounded)]
    ends = [*(clip or ()), *(float(end) for side in finite if len(side) for end in side.aminmax())]
    low, high = min(ends, default=0), max(ends, default=0)
    span = (low, high) if low < high else (low - 1, high + 1)
    close = _bulk(finite[0], finite[1], span[1] - span[0])
    whole, bulk = _histogram(finite, span), _histogram(finite, close) if close else None
    levels = len(finite[1][finite[1].clamp(*close) == finite[1]].unique()) if close else 0
    lost = int((pair.exact.isfinite() & ~pair.rounded.isfinite()).sum())
    values = pair.exact.nan_to_num(0, 0, 0).double()
    same = pair.exact.isclose(pair.rounded, 0, 0, equal_nan=True)
    error = torch.where(same, 0, pair.rounded - pair.exact).double()
    errors, sizes = (side.square().mean(1).sqrt().tolist() for side in (error, values))
    peaks = values.abs().amax(1).tolist()
    return Inspection(title, whole, bulk, levels, lost, clip, pair.axis, peaks, errors, sizes)


def _histogram(sides: list[torch.Tensor], span: tuple[float, float]) -> Histogram:
    exact, rounded = (torch.histc(side, _BINS, *span).long().tolist() for side in sides)
    return Histogram(span, exact, rounded)


def _bulk(values: torch.Tensor, rounded: torch.Tensor, width: float) -> tuple[float, float] | None:
    """The narrow stretch that holds the ordinary values, if there is one."""
    # Outliers are few, and go with the tails. A mask may be most of the values, so the second
    # try looks for a cluster around zero.
    for pool, widest in ((values, width / 4), (values[values.abs() < width / 16], width / 32)):
        if len(pool) > len(values) / 10:
            tail = int(len(pool) * _TAIL)
            low, high = (float(pool.kthvalue(k).values) for k in (tail + 1, len(pool) - tail))
            if 0 < high - low < widest:
                if len(rounded):  # All of them may have been rounded to a level outside it.
                    level = float(rounded[(rounded - (low + high) / 2).abs().argmin()])
                    low, high = min(low, level), max(high, level)
                return low - (high - low) / 8, high + (high - low) / 8
    return None
