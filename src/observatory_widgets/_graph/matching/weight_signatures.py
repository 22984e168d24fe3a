"""A few numbers that identify a weight matrix after quantizing, folding and reordering.

Each is a row's sum over its length as a vector. Scaling a row or shuffling it leaves that as it
is, rounding moves it by the relative error, and between unrelated rows it differs by about 0.6.
"""

from __future__ import annotations

import math
import statistics
from collections.abc import Sequence
from typing import Any

_ROWS = 16
_FEWEST = 4
_TOLERANCE = 0.1


def sketched_rows(shape: Sequence[int]) -> slice | None:
    """Which slices along the first axis make a weight's sketch, or None if it is too small."""
    if len(shape) < 2 or shape[0] < _FEWEST or math.prod(shape[1:]) < _FEWEST:
        return None
    step = max(1, shape[0] // _ROWS)
    return slice(0, step * _ROWS, step)


def sketch(rows: Any) -> tuple[float, ...]:
    """The sketch of those rows, given as a two-dimensional array of float64. 0 is for no value."""
    sums = zip(rows.sum(1).tolist(), (rows * rows).sum(1).tolist(), strict=True)
    return tuple(
        round(abs(total) / math.sqrt(squares), 3) if 0 < squares < math.inf else 0.0
        for total, squares in sums
    )


def alike(first: Sequence[float], second: Sequence[float]) -> bool:
    """Whether two sketches are of one weight."""
    gaps = [abs(a - b) for a, b in zip(first, second, strict=False) if a and b]
    if len(first) != len(second) or len(gaps) < _FEWEST:
        return False
    return (statistics.median(gaps) if len(gaps) > 3 * _FEWEST else max(gaps)) < _TOLERANCE
