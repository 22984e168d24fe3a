"""Computes a sketch: a few numbers that identify a weight matrix in any stage.

Each number is a row's sum divided by the row's norm. Scaling or permuting the row does not change
it, and rounding changes it by the relative error. Unrelated rows differ by about 0.6.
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
    """Return the sketch of some rows of float64. A row that is zero or not finite gives 0."""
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
