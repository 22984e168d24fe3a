"""The histograms and errors per channel of one layer, as plain numbers."""

from __future__ import annotations

from typing import NamedTuple

import torch

from .keeping import Keeper
from .tensors import Pair, as_pair, pair_of
from .trial import CANDIDATE, REFERENCE, Trial

_BINS = 96


class Inspection(NamedTuple):
    """One tensor of a layer, in float and as the candidate has it.

    Attributes:
        title: Which tensor it is, and how it is quantized.
        span: The ends of the histograms, which have equal bins. Only finite values count.
        clip: The range that the quantizer can hold, if that is fixed; per channel, the widest.
        axis: The tensor's axis that the last three run along.
        peaks: Each channel's largest float magnitude.
        errors: Each channel's root-mean-square error.
        sizes: Each channel's root-mean-square float value.
    """

    title: str
    span: tuple[float, float]
    exact: list[int]
    rounded: list[int]
    clip: tuple[float, float] | None
    axis: int
    peaks: list[float]
    errors: list[float]
    sizes: list[float]


def inspect(trial: Trial, keeper: Keeper, name: str) -> list[Inspection]:
    """A layer's quantized tensors or, if its result is not quantized, that result in both stages."""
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
        if pair := as_pair(seen, trial.records[REFERENCE].graph[last]):
            found.insert(
                0, _describe("Output, not quantized, with the error that arrives", pair, None)
            )
    return found


def _describe(title: str, pair: Pair, clip: tuple[float, float] | None) -> Inspection:
    finite = [side[side.isfinite()].double() for side in (pair.exact, pair.rounded)]
    ends = [*(clip or ()), *(float(end) for side in finite if len(side) for end in side.aminmax())]
    low, high = min(ends, default=0), max(ends, default=0)
    span = (low, high) if low < high else (low - 1, high + 1)
    exact, rounded = (torch.histc(side, _BINS, *span).long().tolist() for side in finite)
    values = pair.exact.nan_to_num(0, 0, 0).double()
    error = torch.where(pair.exact == pair.rounded, 0, pair.rounded - pair.exact).double()
    errors, sizes = (side.square().mean(1).sqrt().tolist() for side in (error, values))
    peaks = values.abs().amax(1).tolist()
    return Inspection(title, span, exact, rounded, clip, pair.axis, peaks, errors, sizes)
