"""Writes a tensor's values and statistics in few digits."""

from __future__ import annotations

_MOST_WHOLE = 1e7  # From here on, an exponent is shorter.


def significant(value: float, digits: int) -> str:
    """Round to some significant digits, but keep the whole part: 65504 is not written as 65500."""
    if 10**digits - 0.5 <= abs(value) < _MOST_WHOLE:
        return f"{value:.0f}"
    return f"{value:.{digits}g}"
