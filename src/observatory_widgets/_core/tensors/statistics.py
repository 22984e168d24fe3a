"""The statistics and the histogram of a tensor, computed exactly and a piece at a time."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .lazy_array import Array, LazyArray

COUNTS = ("nan", "posinf", "neginf", "zeros", "negative", "positive")
_BINS = 64


@dataclass
class ValueSummary:
    """Counts of all values, and statistics of the finite ones. Complex ones use `abs`.

    Attributes:
        low: The minimum, in the dtype of the values, or None if no value is finite.
        places: The flat index of the first `min`, `max`, `nan`, `posinf` and `neginf`.
        std: With Bessel's correction, as in `torch.std`. It is NaN for a single value.
        bins: Counts from `low` on, in steps of `width`.
    """

    size: int
    counts: Counter[str] = field(default_factory=Counter)
    places: dict[str, int] = field(default_factory=dict)
    low: Any = None
    high: Any = None
    mean: float = math.nan
    std: float = math.nan
    bins: list[int] = field(default_factory=list)
    width: float = 0

    @property
    def finite(self) -> int:
        return self.size - self.counts["nan"] - self.counts["posinf"] - self.counts["neginf"]

    @property
    def whole_numbers(self) -> bool:
        return isinstance(self.low, np.integer)

    @property
    def unit(self) -> float:
        """A power of two near the largest magnitude. Dividing by it keeps sums finite."""
        if self.whole_numbers:
            return 1.0
        return math.ldexp(1, math.frexp(max(-float(self.low), float(self.high)))[1] - 1)

    @property
    def span(self) -> float:
        """The distance from `low` to `high`, divided by `unit`."""
        return float(self.above_low(np.array([self.high]))[0])

    def above_low(self, numbers: Array) -> Array:
        """Return `(numbers - low) / unit`, without rounding large integers first."""
        if self.whole_numbers:
            return np.array((numbers - self.low).view(f"u{numbers.itemsize}"), np.float64)
        above: Array = np.divide(numbers, self.unit, dtype=np.float64)
        above -= float(self.low) / self.unit
        return above


def as_real(piece: Array) -> Array:
    """Convert a piece to a real dtype that NumPy computes with quickly."""
    if piece.dtype.kind == "c":
        return np.where(np.isnan(piece), np.nan, np.abs(piece.astype(np.complex128)))
    if piece.dtype.kind == "b":
        return piece.astype(np.uint8)
    if piece.dtype.kind == "f" and piece.itemsize not in (4, 8):
        return piece.astype(np.float32 if piece.itemsize < 4 else np.float64)
    return piece


def count_values(values: LazyArray) -> ValueSummary:
    """Return a summary that has only the counts, the extremes and their places."""
    summary = ValueSummary(values.size)
    with np.errstate(all="ignore"):
        for offset, piece in values.pieces():
            _count_piece(summary, offset, as_real(piece))
    return summary


def summarize(values: LazyArray) -> ValueSummary:
    """Return a whole summary, which takes a second pass for the mean, `std` and histogram."""
    summary = count_values(values)
    if summary.low is not None:
        with np.errstate(all="ignore"):
            _add_distribution(summary, values)
    return summary


def means(summary: ValueSummary, values: LazyArray) -> tuple[float, float]:
    """Return the mean of the finite values, and their mean magnitude."""
    sums, magnitudes = [], []
    for numbers in _finite_pieces(summary, values):
        sums.append(_scaled_sum(numbers, summary.unit))
        if summary.low < 0:
            sizes = np.abs(numbers, dtype=np.float64 if summary.whole_numbers else None)
            magnitudes.append(_scaled_sum(sizes, summary.unit))
    return _mean(summary, sums), _mean(summary, magnitudes or sums)


def _finite_pieces(summary: ValueSummary, values: LazyArray) -> Iterator[Array]:
    for _, piece in values.pieces():
        numbers = as_real(piece)
        if summary.finite < summary.size:
            numbers = numbers[np.isfinite(numbers)]
        if numbers.size:
            yield numbers


def _scaled_sum(numbers: Array, unit: float) -> float:
    if numbers.dtype == np.float64:  # Only doubles can overflow a double.
        return float((numbers / unit).sum())
    return float(numbers.sum(dtype=np.float64)) / unit


def _mean(summary: ValueSummary, sums: list[float]) -> float:
    return math.fsum(sums) / summary.finite * summary.unit if sums else math.nan


def _count_piece(summary: ValueSummary, offset: int, piece: Array) -> None:
    counts, places = summary.counts, summary.places
    counts["negative"] += int(np.count_nonzero(piece < 0))
    counts["positive"] += int(np.count_nonzero(piece > 0))
    counts["zeros"] += int(np.count_nonzero(piece == 0))
    argmin, argmax = piece.argmin(), piece.argmax()
    if not (np.isfinite(piece[argmin]) and np.isfinite(piece[argmax])):
        nonfinite = {"nan": np.isnan(piece), "posinf": piece == np.inf, "neginf": piece == -np.inf}
        for name, mask in nonfinite.items():
            if count := int(np.count_nonzero(mask)):
                counts[name] += count
                places.setdefault(name, offset + int(mask.argmax()))
        finite = np.flatnonzero(np.isfinite(piece))
        if not finite.size:
            return
        argmin, argmax = finite[piece[finite].argmin()], finite[piece[finite].argmax()]
    if summary.low is None or piece[argmin] < summary.low:
        summary.low, places["min"] = piece[argmin], offset + int(argmin)
    if summary.high is None or piece[argmax] > summary.high:
        summary.high, places["max"] = piece[argmax], offset + int(argmax)


def _add_distribution(summary: ValueSummary, values: LazyArray) -> None:
    span, unit = summary.span, summary.unit
    if summary.whole_numbers:
        # Each bin covers equally many integers, or a uniform spread would look uneven.
        width = float(math.ceil((span + 1) / _BINS))
        count = math.ceil((span + 1) / width)
    else:
        width, count = (span / _BINS, _BINS) if span else (1, 1)
    bins = np.zeros(count + 1, np.int64)
    sums = []
    seen, centre, squares = 0, 0.0, 0.0
    for numbers in _finite_pieces(summary, values):
        sums.append(_scaled_sum(numbers, unit))
        above = summary.above_low(numbers)
        bins += np.bincount((above / width).astype(np.intp), minlength=count + 1)
        # This is Chan's update of the variance, which avoids the cancellation in a sum of squares.
        mean = float(above.mean())
        above -= mean
        share = numbers.size / (seen + numbers.size)
        squares += float(np.einsum("i,i", above, above)) + (mean - centre) ** 2 * seen * share
        seen, centre = seen + numbers.size, centre + (mean - centre) * share
    bins[-2] += bins[-1]  # The greatest value lies on the last edge.
    summary.bins, summary.width = bins[:-1].tolist(), width * unit if span else 0
    summary.mean = _mean(summary, sums)
    if seen > 1:
        summary.std = math.sqrt(squares / (seen - 1)) * unit
