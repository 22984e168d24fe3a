"""Arrays that are computed a piece at a time, so that no tensor is ever copied whole."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..io.writing import replacing

Array = NDArray[Any]

PIECE = 1 << 16
"""How many elements are handled at once. Their temporaries stay in the processor's cache."""


@dataclass(frozen=True, eq=False)
class LazyArray:
    """An elementwise function of some arrays of one shape, which may be views or broadcasts."""

    parts: tuple[Array, ...]
    compute: Callable[..., Any] = np.asarray

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.parts[0].shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def dtype(self) -> np.dtype[Any]:
        return LazyArray(tuple(np.empty(0, p.dtype) for p in self.parts), self.compute).read().dtype

    def __getitem__(self, index: tuple[Any, ...]) -> LazyArray:
        # The ellipsis keeps a lone element an array.
        return LazyArray(tuple(part[(*index, ...)] for part in self.parts), self.compute)

    def read(self) -> Array:
        """Compute the whole array at once."""
        with np.errstate(all="ignore"):
            return np.asarray(self.compute(*self.parts))

    def pieces(self) -> Iterator[tuple[int, Array]]:
        """Yield flat pieces with their offsets. Each is whole rows, or a part of one row."""
        shape = self.shape
        offset = 0
        if self.size <= PIECE:
            if self.size:
                yield 0, self.read().ravel()
            return
        axis = next(a for a in range(len(shape)) if math.prod(shape[a + 1 :]) <= PIECE)
        step = PIECE // math.prod(shape[axis + 1 :])
        for outer in np.ndindex(shape[:axis]):
            for start in range(0, shape[axis], step):
                piece = self[(*outer, slice(start, start + step))].read().ravel()
                yield offset, piece
                offset += piece.size

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Write a .npy file. A failure leaves whatever was there before."""
        target = Path(path).expanduser()
        if (real := Path(os.path.realpath(target))).suffix != ".npy":
            raise ValueError(f"The file's name must end in .npy, and {real.name!r} does not.")
        header = {"descr": self.dtype.str, "fortran_order": False, "shape": self.shape}
        with replacing(target) as file:
            np.lib.format.write_array_header_1_0(file, header)
            file.writelines(piece.tobytes() for _, piece in self.pieces())
        return Path(path)


def combine(function: Callable[..., Any], first: LazyArray, second: LazyArray) -> LazyArray:
    """Return the lazy result of an elementwise function of two lazy arrays."""
    split = len(first.parts)

    def compute(*parts: Array) -> Any:
        left, right = first.compute(*parts[:split]), second.compute(*parts[split:])
        return function(np.asarray(left), np.asarray(right))

    return LazyArray(first.parts + second.parts, compute)


def subtract(values: Array, reference: Array) -> Array:
    """Subtract in double precision. Two NaNs, or two equal infinities, differ by zero."""
    if values.dtype.kind in "iu" and reference.dtype.kind in "iu":
        # Integers are split in halves: a double would round large ones, and an integer would wrap.
        (high, low), (reference_high, reference_low) = _halves(values), _halves(reference)
        return np.asarray((high - reference_high) * 2.0**32 + (low - reference_low))
    wide = np.result_type(values, reference, np.float64)
    is_equal = (values == reference) | (np.isnan(values) & np.isnan(reference))
    return np.where(is_equal, 0, values.astype(wide) - reference.astype(wide))


def difference_beyond(values: Array, reference: Array, *, atol: float, rtol: float) -> Array:
    """Return the difference where it exceeds the tolerance of `numpy.isclose`, else zero."""
    difference = subtract(values, reference)
    allowed = atol + rtol * np.abs(reference.astype(difference.dtype))
    return np.where(np.isfinite(difference) & (np.abs(difference) <= allowed), 0, difference)


def _halves(integers: Array) -> tuple[Array, Array]:
    wide = integers.astype(np.uint64 if integers.dtype.kind == "u" else np.int64)
    high, low = np.divmod(wide, wide.dtype.type(2**32))
    return high.astype(np.float64), low.astype(np.float64)
