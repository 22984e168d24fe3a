"""Says why a quantizer loses what it does, from the values that it is given."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch

from ..._core.numerals import significant
from ..._graph.dataflow import Dataflow
from ..._graph.model import Node
from ..._graph.ops import family
from ..finding import Kind
from ..thresholds import UNEVEN_RATIO, UNUSED_RANGE
from ..trial.trial import Trial
from .causes import Cause
from .quantizers import Quantizer
from .tensors import TensorPair, visit_pairs

_MASKING = ("masked_fill", "masked_fill_", "where")
_WEIGHT_SCALE_TOO_LARGE = "Quantize the weight again: its scale is too large."
_SCALE_TOO_LARGE = "Calibrate again on inputs like these: the scale is too large for them."


class Reason(NamedTuple):
    """The part of a finding that explains it.

    Attributes:
        fix: Advice that is particular to this reason, if there is any.
        suggests_float: Whether to advise keeping the layers in float, or in a finer scheme.
        axis: The axis whose channels `detail` names, if that is not the tensor's axis of channels.
    """

    kind: Kind
    detail: str
    fix: str = ""
    suggests_float: bool = True
    axis: int | None = None


def reasons_of(
    trial: Trial, causes: Sequence[Cause], quantizers: Sequence[Quantizer]
) -> dict[Cause, Reason]:
    """Return the reasons for many causes, from one run. Clipping is judged by its local error."""
    flow = trial.reference_flow
    by_lead = {cause.lead: cause for cause in causes}
    reasons = {cause: explain(cause, None, flow, lambda _: False) for cause in causes}

    def visit(lead: Quantizer, pair: TensorPair | None) -> None:
        def is_mostly_clipped(pair: TensorPair) -> bool:
            error = (pair.rounded - pair.exact).square()
            return bool(error[beyond_range(lead, pair.exact)].sum() > error.sum() / 2)

        reasons[by_lead[lead]] = explain(by_lead[lead], pair, flow, is_mostly_clipped)

    visit_pairs(trial, list(by_lead), quantizers, visit)
    return reasons


def beyond_range(quantizer: Quantizer, values: torch.Tensor) -> torch.Tensor:
    """Return a mask of the clipped values. A value within a step of the range is only rounded."""
    low, high = quantizer.span or (-math.inf, math.inf)
    scale = quantizer.parameters.scale if quantizer.parameters else None
    step = scale[1] if scale else 0.0
    return (values < low - step) | (values > high + step)


def explain(
    cause: Cause,
    pair: TensorPair | None,
    flow: Dataflow,
    clipping_matters: Callable[[TensorPair], bool],
) -> Reason:
    """Pick the reason that fits the values best.

    Args:
        flow: The reference's dataflow.
        clipping_matters: Measures whether clipping alone does most of the damage.
    """
    lead = cause.lead
    what = f"The {'weight' if lead.layer else 'output'} ({lead.scheme})"
    if pair is None:
        detail = f"{what} alone brings the layer's result down to {cause.sqnr_db:.1f} dB."
        return Reason("rounding", detail)
    if cause.is_underused:
        return _underused(cause, pair, what)
    if lead.layer:
        return _explain_weight(cause, pair, what)
    if mask := _mask(cause, pair, flow):
        return mask
    if beyond_range(lead, pair.exact).any() and clipping_matters(pair):
        return _clipping(cause, pair, what)
    return _outlier(cause, pair) or _rounding(pair, what)


def _explain_weight(cause: Cause, pair: TensorPair, what: str) -> Reason:
    error = (pair.rounded - pair.exact).square()
    # With a scale for each channel or group, the largest decoded value marks the end of the range.
    ends = pair.rounded.abs().amax(1, keepdim=True)
    steps = 2 ** (cause.lead.bits - 1)
    at_end = pair.rounded.abs() >= 0.99 * ends * (steps - 1) / steps  # One side has a step less.
    beyond = (pair.exact.abs() > 1.5 * ends) & at_end & (ends > 0)
    exceeds_range = ends.max() > 0 and pair.exact.abs().max() > 1.25 * ends.max()
    if exceeds_range and error[beyond].sum() > error.sum() / 2:
        return _clipping(cause, pair, what)
    can_count = cause.range_use is None and "int" in cause.lead.scheme and cause.lead.bits <= 8
    if can_count and (used := _steps_used(pair)) < steps * UNUSED_RANGE:
        detail = f"{what} uses only {used:.0f} of the {steps} steps on either side of zero"
        detail += f", so {_erased_text(pair)}."
        return Reason("rounding", detail, _WEIGHT_SCALE_TOO_LARGE, suggests_float=False)
    peaks = pair.exact.abs().amax(1)
    has_channels = family(cause.node.op) in ("linear", "convolution")
    ratio = _unevenness(peaks)
    if cause.lead.is_per_tensor and has_channels and ratio >= UNEVEN_RATIO:
        return Reason(
            "uneven_channels",
            f"{what} has one scale for all channels, and channel {pair.channel(peaks.argmax())} is "
            f"{ratio:,.0f} times the median one, so {_erased_text(pair)}.",
            "Quantize weights per channel.",
            suggests_float=False,
        )
    size = pair.exact.abs()
    columns, axis = size.mean(0), None
    if (ratio := _unevenness(columns)) >= UNEVEN_RATIO and cause.node.op == "linear":
        where = f"input channel {int(columns.argmax())} is {ratio:,.0f} times the median one"
        axis = 1 - pair.axis
    elif (ratio := float(size.max() / size.mean())) >= 4 * UNEVEN_RATIO:
        channel = pair.channel(peaks.argmax())
        where = f"a value in channel {channel} is {ratio:,.0f} times the mean size"
    else:
        return _rounding(pair, what)
    detail = f"{what} has an outlier: {where}, so {_erased_text(pair)}."
    return Reason("outlier", detail, axis=axis)


def _steps_used(pair: TensorPair) -> float:
    """Estimate how many steps a weight's widest channel spans, for unknown scales."""
    size = pair.rounded.abs()
    smallest = size.where(size > 0, math.inf).amin(1)
    # Beside an outlier all values may round to zero, and then only their errors show the step.
    step = torch.minimum(smallest, 2 * (pair.rounded - pair.exact).abs().amax(1))
    return float((size.amax(1) / step).nan_to_num(0).max())


def _underused(cause: Cause, pair: TensorPair, what: str) -> Reason:
    low, high = cause.lead.span or (0, 0)
    return Reason(
        "rounding",
        f"{what} has a range of {_brief(low)} to {_brief(high)}, but its values fill only "
        f"{cause.range_use:.1%} of that ({_extent_text(pair)}), so they are rounded coarsely: "
        f"{_erased_text(pair)}.",
        _WEIGHT_SCALE_TOO_LARGE if cause.lead.layer else _SCALE_TOO_LARGE,
        suggests_float=False,
    )


def _clipping(cause: Cause, pair: TensorPair, what: str) -> Reason:
    low, high = cause.lead.span or map(float, torch.aminmax(pair.rounded))
    share = float(((pair.exact < low) | (pair.exact > high)).float().mean())
    return Reason(
        "clipping",
        f"{what} is clipped to {_brief(low)} to {_brief(high)}, but its values run "
        f"{_extent_text(pair)}, and {100 * share:.2g}% of them lie outside.",
        "Quantize the weight again: its scale is too small."
        if cause.lead.layer
        else "Calibrate on inputs that reach these values, or use a min-max observer.",
        suggests_float=False,
    )


def _mask(cause: Cause, pair: TensorPair, flow: Dataflow) -> Reason | None:
    """Detect a mask: one very negative constant, from a masking op or before a softmax."""
    if pair.exact.isneginf().any() and cause.lead.span:
        return Reason(
            "mask",
            f"A mask constant of -inf is clipped to {_brief(cause.lead.span[0])}, the low end "
            "of the output's range, so that what it should hide is let through.",
            "Mask with a finite constant, such as -20.",
        )
    values = pair.exact.nan_to_num(0)
    peak = float(values.abs().max())
    masked, rest = values[values.abs() > peak / 2], values[values.abs() <= peak / 2]
    if not len(rest) or rest.abs().max() * UNEVEN_RATIO > peak or masked.max() > 0:
        return None
    if not any(m.node.op in _MASKING or _feeds_softmax(flow, m.node) for m in cause.members):
        return None
    step = cause.lead.parameters.scale if cause.lead.parameters else None
    return Reason(
        "mask",
        f"A mask constant of about {_brief(masked.median())} sets the output's range"
        f"{f', so one step is {_brief(step[1])}' if step else ''}. The other values are at most "
        f"{_brief(rest.abs().max())} in size, and {_erased_text(pair, values.abs() <= peak / 2)}.",
        "Mask with a milder constant, such as -20.",
    )


def _feeds_softmax(flow: Dataflow, node: Node, hops: int = 4) -> bool:
    return any(
        "softmax" in user.op
        or "attention" in user.op
        or (hops and _feeds_softmax(flow, user, hops - 1))
        for user in flow.users[node.id]
        if user.op not in ("linear", "addmm", "matmul", "bmm")
        if "attention" not in user.op or node.id not in user.inputs[:3]  # Query, key and value.
    )


def _outlier(cause: Cause, pair: TensorPair) -> Reason | None:
    size = pair.exact.nan_to_num(0, 0, 0).abs()
    peaks = size.amax(1)
    ratio, top = _unevenness(peaks), int(peaks.argmax())
    if cause.joins:
        largest = f"the largest in channel {top} (axis {pair.axis})"
        return shared_scale(f"They run {_extent_text(pair)}, {largest}, and {_erased_text(pair)}.")
    if ratio >= UNEVEN_RATIO:
        others = int((peaks >= peaks[top] / 2).sum()) - 1
        close = f", and {others} more come close" if others else ""
        detail = (
            f"Channel {top} (axis {pair.axis}) of the output reaches {_brief(peaks[top])}, "
            f"or {ratio:,.0f} times the median channel{close}. "
            f"That outlier sets the activation's scale, so {_erased_text(pair)}."
        )
        return Reason("outlier", detail)
    # Bell-shaped values reach about five times their mean size, and heavy tails four times that.
    if (peak_to_mean := float(peaks[top] / size[size > 0].mean())) >= 4 * UNEVEN_RATIO:
        detail = (
            f"A few outlier values reach {_brief(peaks[top])}, {peak_to_mean:,.0f} times the mean "
            f"size, the largest in channel {top}. They set the activation's scale, so "
            f"{_erased_text(pair)}."
        )
        return Reason("outlier", detail)
    return None


def shared_scale(evidence: str) -> Reason:
    """Return the reason for a tensor whose small values are lost beside its large values."""
    return Reason(
        "shared_scale",
        f"Values of very different size share the output's one scale. {evidence}",
        "Return the parts as separate outputs, or bring them to one size before they are joined.",
    )


def _rounding(pair: TensorPair, what: str) -> Reason:
    detail = f"{what} is rounded to {pair.sqnr_db:.1f} dB within a range that fits it"
    return Reason("rounding", f"{detail}, and the model is sensitive to that.")


def _unevenness(peaks: torch.Tensor) -> float:
    """Return the ratio of the largest value to the median of those above zero."""
    positive = peaks[peaks > 0]
    return float(positive.max() / positive.median()) if len(positive) else 1.0


def _extent_text(pair: TensorPair) -> str:
    return f"from {_brief(pair.exact.min())} to {_brief(pair.exact.max())}"


def _erased_text(pair: TensorPair, among: torch.Tensor | bool = True) -> str:
    nonzero = (pair.exact != 0) & among
    share = int((nonzero & (pair.rounded == 0)).sum()) / max(int(nonzero.sum()), 1)
    return f"{share:.0%} of the values round to zero"


def _brief(value: float | torch.Tensor) -> str:
    return significant(float(value), 3)
