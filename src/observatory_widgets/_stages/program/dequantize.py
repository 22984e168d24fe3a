"""Decodes per-channel weights to the same bits as PT2E's reference op, several times faster.

The reference op subtracts in int64 and may multiply in float64, so it makes up to four copies of a
weight, most of them eight bytes wide. That can take longer than the layer itself.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import torch

_PER_CHANNEL = "quantized_decomposed.dequantize_per_channel.default"
_POSITIONAL_ARGUMENTS = 7
_LARGEST_ZERO_POINT = 1 << 16  # The difference from such a zero point is exact in float32.


def faster_form(name: str, op: Callable[..., Any]) -> Callable[..., Any]:
    """Return a function that gives the results of the op with this qualified name."""
    return functools.partial(dequantize_per_channel, op) if name == _PER_CHANNEL else op


def original_op(function: Callable[..., Any]) -> Callable[..., Any]:
    """Return the op that `faster_form` was given. Any other function stays as it is."""
    if isinstance(function, functools.partial) and function.func is dequantize_per_channel:
        return function.args[0]  # type: ignore[no-any-return]
    return function


def dequantize_per_channel(op: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Decode in float32 where that is exact. `op` handles all other calls, and raises their errors.

    The product of a small integer and a float32 scale is exact in float64. Rounding that product
    to float32 therefore gives what a float32 multiplication gives.
    """
    is_usual = len(args) == _POSITIONAL_ARGUMENTS and kwargs in ({}, {"out_dtype": torch.float32})
    if not (is_usual and _is_exact_in_float32(*args)):
        return op(*args, **kwargs)
    integers, scales, zero_points, axis = args[:4]
    shape = [1] * integers.ndim
    shape[axis] = -1
    values = integers.to(torch.float32, memory_format=torch.contiguous_format)
    if zero_points is not None and zero_points.any():
        values.sub_(zero_points.float().view(shape))
    return values.mul_(scales.float().view(shape))


def _is_exact_in_float32(
    integers: Any, scales: Any, zero_points: Any, axis: int, low: int, high: int, dtype: torch.dtype
) -> bool:
    """Whether a call is valid, and float32 arithmetic gives its values and its memory layout."""
    parameters = [scales] if zero_points is None else [scales, zero_points]
    if not all(map(_is_plain_on_cpu, [integers, *parameters])):
        return False
    if integers.dtype != dtype or dtype not in (torch.int8, torch.uint8):
        return False
    if low < torch.iinfo(dtype).min or high > torch.iinfo(dtype).max:
        return False
    if not (0 <= axis < integers.ndim and integers.numel() and _has_default_strides(integers)):
        return False
    if any(each.shape != (integers.shape[axis],) for each in parameters):
        return False
    if zero_points is not None:
        # The reference op wraps around if it subtracts in a narrower type.
        if zero_points.dtype not in (torch.int32, torch.int64):
            return False
        if zero_points.float().abs().max() > _LARGEST_ZERO_POINT:
            return False
    if scales.dtype == torch.float64:
        return torch.equal(scales.float().double(), scales)
    return bool(scales.dtype == torch.float32)


def _is_plain_on_cpu(value: Any) -> bool:
    """Whether a value is a dense CPU tensor of no subclass, which needs no gradient."""
    if type(value) is not torch.Tensor:
        return False
    return value.is_cpu and value.layout == torch.strided and not value.requires_grad


def _has_default_strides(tensor: torch.Tensor) -> bool:
    """Whether a tensor is contiguous, even on axes of size 1, which a convolution looks at."""
    expected = 1
    for size, stride in zip(tensor.shape[::-1], tensor.stride()[::-1], strict=True):
        if stride != expected:
            return False
        expected *= size
    return True
