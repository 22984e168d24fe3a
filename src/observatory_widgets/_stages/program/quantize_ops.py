"""Computes PT2E's most common quantize ops to the same bits, with fewer copies.

The reference ops make a new tensor for each piece of arithmetic, and the per-channel one works in
int64 and float64. That can take longer than the layer itself. Each function here takes the
reference op first, and leaves all unusual or invalid calls to that op.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import torch

Op = Callable[..., Any]

_LIMITS = {torch.int8: (-128, 127), torch.uint8: (0, 255)}
_FLOAT32_RESULT: tuple[dict[str, Any], ...] = ({}, {"out_dtype": torch.float32})
_LARGEST_ZERO_POINT = 1 << 16  # The difference from such a zero point is exact in float32.


def faster_form(name: str, op: Op) -> Op:
    """Return a function that gives the results of the op with this qualified name."""
    return functools.partial(_FASTER[name], op) if name in _FASTER else op


def original_op(function: Op) -> Op:
    """Return the op that `faster_form` was given. Any other function stays as it is."""
    if isinstance(function, functools.partial) and function.func in _FASTER.values():
        return function.args[0]  # type: ignore[no-any-return]
    return function


def _quantize_per_tensor(op: Op, /, *args: Any, **kwargs: Any) -> Any:
    if kwargs or not (_is_per_tensor(args) and args[0].dtype == torch.float32):
        return op(*args, **kwargs)
    values, scale, zero_point, low, high, dtype = args
    return (values * (1.0 / scale)).round_().add_(zero_point).clamp_(low, high).to(dtype)


def _dequantize_per_tensor(op: Op, /, *args: Any, **kwargs: Any) -> Any:
    if not (kwargs in _FLOAT32_RESULT and _is_per_tensor(args) and args[0].dtype == args[-1]):
        return op(*args, **kwargs)
    integers, scale, zero_point = args[:3]
    return integers.float().sub_(zero_point).mul_(scale)


def _dequantize_per_channel(op: Op, /, *args: Any, **kwargs: Any) -> Any:
    """Decode in float32.

    The product of a small integer and a float32 scale is exact in float64. Rounding that product
    to float32 therefore gives what a float32 multiplication gives.
    """
    if not (kwargs in _FLOAT32_RESULT and _is_per_channel(args) and _fit_float32(*args[1:3])):
        return op(*args, **kwargs)
    integers, scales, zero_points, axis = args[:4]
    shape = [1] * integers.ndim
    shape[axis] = -1
    values = integers.float()
    if zero_points is not None and zero_points.any():
        values.sub_(zero_points.float().view(shape))
    return values.mul_(scales.float().view(shape))


_FASTER: dict[str, Op] = {
    "quantized_decomposed.quantize_per_tensor.default": _quantize_per_tensor,
    "quantized_decomposed.dequantize_per_tensor.default": _dequantize_per_tensor,
    "quantized_decomposed.dequantize_per_channel.default": _dequantize_per_channel,
}


def _is_per_tensor(args: tuple[Any, ...]) -> bool:
    """Whether these are a usual tensor, a scale, a zero point, and the range of an 8-bit dtype."""
    if len(args) != 6 or type(args[1]) is not float or type(args[2]) is not int:
        return False
    return _is_usual(args[0]) and _is_8_bit_range(*args[3:])


def _is_per_channel(args: tuple[Any, ...]) -> bool:
    """Whether these are 8-bit integers, their scales, zero points and axis, and their range."""
    if len(args) != 7:
        return False
    integers, scales, zero_points, axis, low, high, dtype = args
    parameters = [scales] if zero_points is None else [scales, zero_points]
    if not (all(map(_is_usual, [integers, *parameters])) and _is_8_bit_range(low, high, dtype)):
        return False
    if integers.dtype != dtype or not 0 <= axis < integers.ndim:
        return False
    return all(each.shape == (integers.shape[axis],) for each in parameters)


def _is_8_bit_range(low: int, high: int, dtype: torch.dtype) -> bool:
    return dtype in _LIMITS and _LIMITS[dtype][0] <= low <= high <= _LIMITS[dtype][1]


def _fit_float32(scales: torch.Tensor, zero_points: torch.Tensor | None) -> bool:
    """Whether float32 holds the scales, and the differences from the zero points, exactly."""
    if zero_points is not None:
        # The reference op wraps around if it subtracts in a narrower type.
        if zero_points.dtype not in (torch.int32, torch.int64):
            return False
        if zero_points.float().abs().max() > _LARGEST_ZERO_POINT:
            return False
    if scales.dtype == torch.float64:
        return torch.equal(scales.float().double(), scales)
    return scales.dtype == torch.float32


def _is_usual(value: Any) -> bool:
    """Whether a value is a plain CPU tensor that has values and default strides, and no gradient.

    The strides must be the default ones even on axes of size 1. Otherwise the reference op's result
    may have other strides, and a convolution chooses its algorithm by them.
    """
    if type(value) is not torch.Tensor or value.layout != torch.strided:
        return False
    if value.requires_grad or not (value.is_cpu and value.numel()):
        return False
    expected = 1
    for size, stride in zip(value.shape[::-1], value.stride()[::-1], strict=True):
        if stride != expected:
            return False
        expected *= size
    return True
