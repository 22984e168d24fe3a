"""The histograms and errors per channel of one layer, as plain numbers."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple

import torch

from ..trial.trial import CANDIDATE, REFERENCE, Trial
from .keep_float import QuantizedLayers
from .tensors import TensorPair, activation_pair, as_pair, channel_axis, weight_pair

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
        bulk: A narrower histogram, if most values fill only a few bins of `whole`.
        levels: How many different values the candidate has within `bulk`.
        lost: How many of the candidate's values are NaN or infinite where the float ones are not.
        clip: The range that the quantizer can hold, if that is fixed; per channel, the widest.
        axis: The tensor's axis of channels.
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


def inspect(
    trial: Trial, quantized: QuantizedLayers, name: str, axes: Mapping[tuple[str, str | None], int]
) -> list[Inspection]:
    """Describe a layer's quantized tensors, and its result even if that is not quantized.

    Args:
        axes: The axes that findings name, by node id and by `weight` or `activation`.
    """
    layer = quantized.layer(name)
    own = [quantizer for quantizer in quantized.quantizers if quantizer.node.id in layer]
    found = []
    last = trial.match.folded.get(name, name)
    counterpart = trial.match.same.get(last)
    if counterpart and not any(quantizer.source for quantizer in own):
        sides = (trial.values(REFERENCE, last, {}), trial.values(CANDIDATE, counterpart, {}))
        axis = channel_axis(trial, trial.reference.graph[last])
        if pair := as_pair(zip(*sides, strict=False), axis):
            title = "Output, not quantized, with the error that arrives"
            found.append(_describe(title, pair, None))
    for quantizer in sorted(own, key=lambda quantizer: quantizer.tensor):
        named = axes.get((quantizer.node.id, quantizer.tensor))
        if quantizer.layer:
            title, pair = "Weight", weight_pair(trial, quantizer, most_values=math.inf)
            if pair and named not in (None, pair.axis):  # Only a matrix has its other axis named.
                pair = TensorPair(pair.exact.T, pair.rounded.T, 1 - pair.axis)
        else:
            title, pair = "Output", activation_pair(trial, quantizer, quantized.quantizers, named)
        if pair:
            found.append(_describe(f"{title}, {quantizer.scheme}", pair, quantizer.span))
    return found


def _describe(title: str, pair: TensorPair, clip: tuple[float, float] | None) -> Inspection:
    finite = [side[side.isfinite()].double() for side in (pair.exact, pair.rounded)]
    ends = [*(clip or ()), *(float(end) for side in finite if len(side) for end in side.aminmax())]
    low, high = min(ends, default=0), max(ends, default=0)
    span = (low, high) if low < high else (low - 1, high + 1)
    narrow = _bulk(finite[0], finite[1], span[1] - span[0])
    whole = _histogram(finite, span)
    bulk = _histogram(finite, narrow) if narrow else None
    levels = len(finite[1][finite[1].clamp(*narrow) == finite[1]].unique()) if narrow else 0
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
    """Return the narrow range that holds the ordinary values, if there is one."""
    # The first try cuts off the tails, which removes outliers. A mask may be most of the values, so
    # the second try looks for a cluster around zero.
    for pool, widest in ((values, width / 4), (values[values.abs() < width / 16], width / 32)):
        if len(pool) > len(values) / 10:
            tail = int(len(pool) * _TAIL)
            low, high = (float(pool.kthvalue(k).values) for k in (tail + 1, len(pool) - tail))
            if 0 < high - low < widest:
                # The values may all have been rounded to a level outside the range.
                if len(rounded):
                    level = float(rounded[(rounded - (low + high) / 2).abs().argmin()])
                    low, high = min(low, level), max(high, level)
                return low - (high - low) / 8, high + (high - low) / 8
    return None
