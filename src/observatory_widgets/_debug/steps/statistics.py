"""Sums up a tensor of any dtype and size, in float64 and a piece at a time."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch

Index = tuple[int | slice, ...]

_PIECE = 1 << 17


class EntryStatistics(NamedTuple):
    """What a tensor holds. A complex value counts by its magnitude.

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
    """Indexes that cover a shape in order, each with few enough values to stay in cache."""
    count = math.prod(shape)
    if count <= _PIECE:
        yield from [()] * (count > 0)
    elif rows := _PIECE // (count // shape[0]):
        yield from ((slice(start, start + rows),) for start in range(0, shape[0], rows))
    else:
        yield from ((row, *rest) for row in range(shape[0]) for rest in parts(shape[1:]))


def pieces(*tensors: torch.Tensor) -> Iterator[tuple[torch.Tensor, ...]]:
    """Matching flat pieces of tensors of one shape, as float64 or complex128. Do not write them."""
    wide = torch.complex128 if any(tensor.is_complex() for tensor in tensors) else torch.float64
    for index in parts(tensors[0].shape):
        yield tuple(tensor[index].to(wide).reshape(-1) for tensor in tensors)


def real_pieces(tensor: torch.Tensor) -> Iterator[torch.Tensor]:
    """The pieces of one tensor, with magnitudes for complex values."""
    return (piece.abs() if piece.is_complex() else piece for (piece,) in pieces(tensor))


def statistics(tensor: torch.Tensor) -> EntryStatistics:
    """Measure a tensor."""
    low, high, total, size = math.inf, -math.inf, 0.0, 0.0
    nonfinite, negative, positive = NonFinite(), 0, 0
    for piece in real_pieces(tensor):
        negative += int(torch.count_nonzero(piece < 0))
        positive += int(torch.count_nonzero(piece > 0))
        if not math.isfinite(part := float(piece.sum())):
            nonfinite, piece = _counted(nonfinite, piece), piece[piece.isfinite()]
            part = float(piece.sum())
        if len(piece):
            least, most = torch.aminmax(piece)
            low, high = min(low, float(least)), max(high, float(most))
            total, size = total + part, size + float(piece.abs().sum())
    count = tensor.numel()
    finite = count - sum(nonfinite)
    numbers = (low, high, total / finite, size / finite) if finite else (math.nan,) * 4
    zeros = count - negative - positive - nonfinite.nan
    return EntryStatistics(count, *numbers, *nonfinite, zeros, negative, positive)


def count_nonfinite(tensor: torch.Tensor) -> NonFinite:
    """Count NaNs and infinities, at the cost of one sum if there are none."""
    nonfinite = NonFinite()
    if not (tensor.is_floating_point() or tensor.is_complex()):
        return nonfinite
    summable = tensor.itemsize > 1 and tensor.dtype != torch.complex32
    if summable and cmath.isfinite(tensor.sum().item()):
        return nonfinite
    for piece in real_pieces(tensor):
        nonfinite = _counted(nonfinite, piece)
    return nonfinite


def _counted(nonfinite: NonFinite, piece: torch.Tensor) -> NonFinite:
    masks = (piece.isnan(), piece.isposinf(), piece.isneginf())
    return NonFinite(
        *(n + int(torch.count_nonzero(m)) for n, m in zip(nonfinite, masks, strict=True))
    )
