"""The statistics and the histogram of some Values, exact and in two passes."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .lazy_array import Array, LazyArray

COUNTS = ("nan", "posinf", "neginf", "zeros", "negative", "positive")
_BINS = 64


@dataclass
class ValueSummary:
    """All but the counts are of the finite values. Complex numbers count by their magnitude.

    Attributes:
        low: The least, in the dtype of the values, or None if none is finite.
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
    def whole_numbers(self) -> bool:
        return isinstance(self.low, np.integer)

    @property
    def unit(self) -> float:
        """A power of two near the largest magnitude, in which no sum or square overflows."""
        if self.whole_numbers:
            return 1.0
        return math.ldexp(1, math.frexp(max(-float(self.low), float(self.high)))[1] - 1)

    @property
    def span(self) -> float:
        """From the least to the greatest, in units."""
        return float(self.above_low(np.array([self.high]))[0])

    def above_low(self, numbers: Array) -> Array:
        """How far each lies above the least, in units. Large integers keep their differences."""
        if self.whole_numbers:
            return np.array((numbers - self.low).view(f"u{numbers.itemsize}"), np.float64)
        above: Array = np.divide(numbers, self.unit, dtype=np.float64)
        above -= float(self.low) / self.unit
        return above


def as_real(piece: Array) -> Array:
    """Numbers that can be ordered, and that numpy is quick with."""
    if piece.dtype.kind == "c":
        return np.where(np.isnan(piece), np.nan, np.abs(piece.astype(np.complex128)))
    if piece.dtype.kind == "b":
        return piece.astype(np.uint8)
    if piece.dtype.kind == "f" and piece.itemsize not in (4, 8):
        return piece.astype(np.float32 if piece.itemsize < 4 else np.float64)
    return piece


def summarize(values: LazyArray) -> ValueSummary:
    """Count the values, and then bin them between the ends that were found."""
    summary = ValueSummary(values.size)
    with np.errstate(all="ignore"):
        for offset, piece in values.pieces():
            _count(summary, offset, as_real(piece))
        if summary.low is not None:
            _add_distribution(summary, values)
    return summary


def _count(summary: ValueSummary, offset: int, piece: Array) -> None:
    counts, places = summary.counts, summary.places
    counts["negative"] += int(np.count_nonzero(piece < 0))
    counts["positive"] += int(np.count_nonzero(piece > 0))
    counts["zeros"] += int(np.count_nonzero(piece == 0))
    least, most = piece.argmin(), piece.argmax()
    if not (np.isfinite(piece[least]) and np.isfinite(piece[most])):
        odd = {"nan": np.isnan(piece), "posinf": piece == np.inf, "neginf": piece == -np.inf}
        for name, found in odd.items():
            if count := int(np.count_nonzero(found)):
                counts[name] += count
                places.setdefault(name, offset + int(found.argmax()))
        finite = np.flatnonzero(np.isfinite(piece))
        if not finite.size:
            return
        least, most = finite[piece[finite].argmin()], finite[piece[finite].argmax()]
    if summary.low is None or piece[least] < summary.low:
        summary.low, places["min"] = piece[least], offset + int(least)
    if summary.high is None or piece[most] > summary.high:
        summary.high, places["max"] = piece[most], offset + int(most)


def _add_distribution(summary: ValueSummary, values: LazyArray) -> None:
    span, unit = summary.span, summary.unit
    if summary.whole_numbers:
        # Every bin holds as many integers as the next, or an even spread would look like a comb.
        width = float(math.ceil((span + 1) / _BINS))
        count = math.ceil((span + 1) / width)
    else:
        width, count = (span / _BINS, _BINS) if span else (1, 1)
    odd = any(summary.counts[name] for name in COUNTS[:3])
    bins, totals = np.zeros(count + 1, np.int64), []
    seen, centre, squares = 0, 0.0, 0.0
    for _, piece in values.pieces():
        numbers = as_real(piece)
        numbers = numbers[np.isfinite(numbers)] if odd else numbers
        if not numbers.size:
            continue
        if numbers.dtype == np.float64:
            totals.append(float((numbers / unit).sum()))
        else:
            totals.append(float(numbers.sum(dtype=np.float64)) / unit)
        above = summary.above_low(numbers)
        bins += np.bincount((above / width).astype(np.intp), minlength=count + 1)
        # Chan's update, which does not cancel as a sum of squares would.
        mean = float(above.mean())
        above -= mean
        share = numbers.size / (seen + numbers.size)
        squares += float(np.einsum("i,i", above, above)) + (mean - centre) ** 2 * seen * share
        seen, centre = seen + numbers.size, centre + (mean - centre) * share
    bins[-2] += bins[-1]  # The greatest value lies on the last edge.
    summary.bins, summary.width = bins[:-1].tolist(), width * unit if span else 0
    summary.mean = math.fsum(totals) / seen * unit
    if seen > 1:
        summary.std = math.sqrt(squares / (seen - 1)) * unit
