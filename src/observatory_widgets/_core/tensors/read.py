"""Reads any torch tensor or array as a LazyArray, without a copy where that is possible."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any

import numpy as np

from ..numerals import significant
from .lazy_array import Array, LazyArray, combine

_MOST_DENSE = 1 << 28  # Elements of a sparse tensor, which has to be made dense.


@dataclass(frozen=True)
class TensorData:
    """A tensor as it is stored and, if it is quantized, the real numbers that it stands for."""

    raw: LazyArray
    dtype: str
    real: LazyArray | None = None
    scheme: str = ""


def read_tensor(
    value: Any, scale: Any = None, zero_point: Any = None, axis: int | None = None
) -> TensorData:
    """Read a torch tensor, an array, a number or nested lists, and how it is quantized."""
    torch = sys.modules.get("torch")
    is_torch = torch is not None and isinstance(value, torch.Tensor)
    tensor = _from_torch(value, torch) if is_torch else _from_array(value)
    if scale is None:
        if zero_point is not None or axis is not None:
            raise ValueError("zero_point= and axis= describe a quantizer, so give its scale= too.")
        return tensor
    if tensor.raw.dtype.kind not in "iu" and not tensor.dtype.startswith("float8"):
        raise ValueError(
            f"scale= is for a quantized tensor's integers, and this is {tensor.dtype}."
        )
    return _with_scales(tensor, scale, 0 if zero_point is None else zero_point, axis)


def _from_array(value: Any) -> TensorData:
    if isinstance(value, np.ma.MaskedArray):
        raise TypeError("The mask of a masked array would be lost. Pass array.filled(numpy.nan).")
    try:
        array = np.asarray(value)
    except (ValueError, TypeError, RuntimeError) as error:
        raise TypeError(f"This {type(value).__name__} is not one tensor: {error}") from None
    dtype = array.dtype
    if dtype.type.__module__.startswith("ml_dtypes"):  # JAX's bfloat16, float8 and int4.
        kinds = {"int": np.int8, "uin": np.uint8, "com": np.complex64, "bco": np.complex64}
        wide: Any = kinds.get(dtype.name[:3], np.float32)
    elif dtype.kind in "biufc":
        wide = dtype.newbyteorder("=")
    else:
        what = f"an array of {dtype}" if array is value else type(value).__name__
        raise TypeError(f"Expected a tensor, an array or numbers, not {what}.")
    return TensorData(LazyArray((array,), lambda part: part.astype(wide, copy=False)), dtype.name)


def _from_torch(value: Any, torch: Any) -> TensorData:
    dtype = str(value.dtype).removeprefix("torch.")
    if value.is_meta or hasattr(value, "fake_mode"):
        raise ValueError("This tensor has a shape but no values. Run the model on real inputs.")
    if value.is_nested:
        raise TypeError("A nested tensor has no one shape. Pass one of tensor.unbind().")
    value = value.detach().cpu()
    if value.is_quantized:
        integers = replace(_from_array(value.int_repr().numpy()), dtype=dtype)
        if value.qscheme() in (torch.per_tensor_affine, torch.per_tensor_symmetric):
            return _with_scales(integers, value.q_scale(), value.q_zero_point(), None)
        scales, zero_points = value.q_per_channel_scales(), value.q_per_channel_zero_points()
        return _with_scales(integers, scales, zero_points, value.q_per_channel_axis())
    if value.layout != torch.strided:
        if value.numel() > _MOST_DENSE:
            raise ValueError(
                f"A sparse tensor is shown as dense, up to {_MOST_DENSE:,} elements, and this "
                f"has {value.numel():,}. Pass its .values(), or a part of it."
            )
        value = value.to_dense()
    try:
        return TensorData(_view_as_array(value.resolve_conj().resolve_neg(), dtype, torch), dtype)
    except (TypeError, RuntimeError) as error:
        raise TypeError(
            f"Cannot read a {type(value).__name__} of {dtype}: {error} Convert it first, with "
            ".dequantize(), .float() or .view(torch.uint8)."
        ) from None


def _view_as_array(value: Any, dtype: str, torch: Any) -> LazyArray:
    """Wrap a tensor's memory. Dtypes that NumPy lacks are viewed as bits and widened on read."""
    if dtype == "complex32":
        pairs = torch.view_as_real(value).numpy()
        return LazyArray((pairs[..., 0], pairs[..., 1]), _complex)
    if dtype == "bfloat16":
        bits = value.view(torch.int16).numpy()
        return LazyArray((bits,), lambda part: (part.astype(np.int32) << 16).view(np.float32))
    if dtype.startswith("float8"):
        codes = torch.arange(256, dtype=torch.uint8, device="cpu")
        table = codes.view(value.dtype).float().numpy()
        return LazyArray((value.view(torch.uint8).numpy(),), table.take)
    return LazyArray((value.numpy(),))


def _complex(real: Array, imaginary: Array) -> Array:
    joined = real.astype(np.complex64)
    joined.imag = imaginary
    return joined


def _with_scales(tensor: TensorData, scale: Any, zero_point: Any, axis: int | None) -> TensorData:
    shape = tensor.raw.shape
    if axis is not None and not (isinstance(axis, Integral) and -len(shape) <= axis < len(shape)):
        raise ValueError(f"A tensor of shape {list(shape)} has no axis {axis!r}.")
    scales, zeros = (read_tensor(numbers).raw.read() for numbers in (scale, zero_point))
    scheme = f"scale {_range_text(scales, 4)}, zero point {_range_text(zeros, 10)}"
    scheme += "" if axis is None or scales.size == 1 else f", along axis {axis}"
    expanded = (_expand("scale", scales, shape, axis), _expand("zero_point", zeros, shape, axis))
    return TensorData(tensor.raw, tensor.dtype, dequantized(tensor.raw, *expanded), scheme)


def dequantized(codes: LazyArray, scales: LazyArray, zeros: LazyArray) -> LazyArray:
    """Return the real numbers, computed in float32 as torch's ops do."""
    steps = combine(lambda code, zero: code.astype(np.float64) - zero, codes, zeros)
    return combine(lambda step, scale: np.float32(step) * np.float32(scale), steps, scales)


def by_block(numbers: Array, shape: tuple[int, ...], block: Sequence[int]) -> LazyArray:
    """Expand one number per block to one per element, without repeating them in memory."""
    if all(count in (1, size) for count, size in zip(numbers.shape, shape, strict=False)):
        return LazyArray((np.broadcast_to(numbers, shape),))
    axes = np.indices(shape, sparse=True)
    places = (np.broadcast_to(axis // step, shape) for axis, step in zip(axes, block, strict=True))
    return LazyArray(tuple(places), lambda *index: numbers[index])


def _range_text(numbers: Array, digits: int) -> str:
    ends = (numbers.min(), numbers.max()) if numbers.size else ()
    return " to ".join(dict.fromkeys(significant(float(end), digits) for end in ends))


def _expand(name: str, numbers: Array, shape: tuple[int, ...], axis: int | None) -> LazyArray:
    """Expand one number per tensor, per channel or per block to the tensor's shape."""
    if numbers.size == 1:
        return by_block(numbers.reshape(()), shape, ())
    if axis is not None and numbers.shape == (shape[axis],):
        counts = [size if n == axis % len(shape) else 1 for n, size in enumerate(shape)]
        return by_block(numbers.reshape(counts), shape, ())
    sizes = list(zip(numbers.shape, shape, strict=False))
    if numbers.ndim != len(shape) or any(not count or size % count for count, size in sizes):
        raise ValueError(
            f"A {name} of shape {list(numbers.shape)} does not fit a tensor of shape "
            f"{list(shape)}. Give one number, one for each channel with axis=, or an array with "
            "as many axes as the tensor and one number for each block."
        )
    return by_block(numbers, shape, [size // count for count, size in sizes])
