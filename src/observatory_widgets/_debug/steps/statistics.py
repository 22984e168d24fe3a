"""The debugger's statistics of a tensor, and the splitting of torch tensors into pieces."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch

from ..._core.tensors.lazy_array import LazyArray
from ..._core.tensors.read import read_tensor
from ..._core.tensors.statistics import COUNTS, count_values, means

Index = tuple[int | slice, ...]

_PIECE = 1 << 17


class EntryStatistics(NamedTuple):
    """The statistics of one tensor. A complex value counts by its magnitude.

    The extremes and the means are over the finite values, and NaN if there are none.
    """

    count: int  # type: ignore[assignment]  # It hides tuple.count, which nothing needs.
    min: float
    max: float
    mean: float
    abs_mean: float
    nan: int
    posinf: int
    neginf: int
    zeros: int
    negative: int
    positive: int


class NonFinite(NamedTuple):
    """How many values are not finite."""

    nan: int = 0
    posinf: int = 0
    neginf: int = 0


def parts(shape: Sequence[int]) -> Iterator[Index]:
    """Yield indexes that cover a shape in order, each small enough to stay in the CPU cache."""
    count = math.prod(shape)
    if count == 0:
        return
    if count <= _PIECE:
        yield ()
    elif rows := _PIECE // (count // shape[0]):
        yield from ((slice(start, start + rows),) for start in range(0, shape[0], rows))
    else:
        yield from ((row, *inner) for row in range(shape[0]) for inner in parts(shape[1:]))


def pieces(*tensors: torch.Tensor) -> Iterator[tuple[torch.Tensor, ...]]:
    """Yield read-only flat pieces of tensors of one shape, as float64 or complex128."""
    wide = torch.complex128 if any(tensor.is_complex() for tensor in tensors) else torch.float64
    for index in parts(tensors[0].shape):
        yield tuple(tensor[index].to(wide).reshape(-1) for tensor in tensors)


def _values(tensor: torch.Tensor) -> LazyArray:
    values = read_tensor(tensor).raw
    if tensor.dtype == torch.float16:  # torch widens these several times faster than NumPy.
        return LazyArray(values.parts, lambda part: torch.from_numpy(part).float().numpy())
    return values


def statistics(tensor: torch.Tensor) -> EntryStatistics:
    values = _values(tensor)
    summary = count_values(values)
    low, high = (math.nan if end is None else float(end) for end in (summary.low, summary.high))
    counts = (summary.counts[name] for name in COUNTS)
    return EntryStatistics(summary.size, low, high, *means(summary, values), *counts)


def count_nonfinite(tensor: torch.Tensor) -> NonFinite:
    """Count NaNs and infinities, at the cost of one sum if there are none."""
    can_sum = tensor.itemsize > 1 and tensor.dtype != torch.complex32
    if can_sum and cmath.isfinite(tensor.sum().item()):
        return NonFinite()
    counts = count_values(_values(tensor)).counts
    return NonFinite(counts["nan"], counts["posinf"], counts["neginf"])
