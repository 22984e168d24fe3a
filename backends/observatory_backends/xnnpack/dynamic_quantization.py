"""How XNNPACK quantizes an activation at run time, whatever granularity the graph asks for."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

_LOWEST, _HIGHEST = -128, 127
# How many trailing dimensions share a scale: `num_nonbatch_dims` in the delegate's graph.
_SHARED_DIMENSIONS = {"linear": 1, "convolution": 3}


def dynamic_quantizer(op: str, weight: str) -> Callable[[Any], Any] | None:
    """Return XNNPACK's rounding: a scale per row for a linear layer, per image for a conv."""
    # The partitioner refuses a dynamic op whose weight has a single scale.
    if op not in _SHARED_DIMENSIONS or weight not in ("per_channel", "per_group"):
        return None
    return functools.partial(_rounded, _SHARED_DIMENSIONS[op])


def finer_activation(op: str, dtype: str, dynamic: bool) -> tuple[str, Callable[[Any], Any]] | None:
    """Offer to quantize a static linear layer dynamically. XNNPACK has no 16-bit kernels."""
    if op != "linear" or dynamic:
        return None
    return "dynamically", functools.partial(_rounded, _SHARED_DIMENSIONS[op])


def _rounded(dimensions: int, values: Any) -> Any:
    """Round to asymmetric int8 over a range that includes zero. The scale has no lower bound."""
    if not values.numel():
        return values
    axes = tuple(range(-min(dimensions, max(values.ndim - 1, 1)), 0))
    exact = values.float()
    low = exact.amin(axes, keepdim=True).clamp(max=0)
    high = exact.amax(axes, keepdim=True).clamp(min=0)
    scale = (high - low) / (_HIGHEST - _LOWEST)
    scale = scale.masked_fill(scale == 0, 1)
    zero_point = (_LOWEST - low / scale).round().clamp(_LOWEST, _HIGHEST)
    integers = ((exact / scale).round() + zero_point).clamp(_LOWEST, _HIGHEST)
    return ((integers - zero_point) * scale).to(values.dtype)
