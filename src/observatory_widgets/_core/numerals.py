"""Writes numbers as text. `js/src/shared/numbers.ts` has `brief` too, and a test compares them."""

from __future__ import annotations

import math
from decimal import ROUND_HALF_UP, Context, Decimal

_MOST_WHOLE = 1e7  # From here on, an exponent is shorter.
_FEWEST_DIGITS, _MOST_DIGITS = 3, 15
_PREFIXES = ("", "k", "M", "G", "T")


def plural(count: int, noun: str) -> str:
    """Return a count with its noun, such as `1 op` or `1,200 ops`."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def significant(value: float, digits: int) -> str:
    """Round to some significant digits, but keep the whole part: 65504 is not written as 65500."""
    if 10**digits - 0.5 <= abs(value) < _MOST_WHOLE:
        return f"{value:.0f}"
    return f"{value:.{digits}g}"


def digits_for(low: float, high: float) -> int:
    """Return the significant digits that tell apart 100 steps between `low` and `high`."""
    nearness = math.log10(max(abs(low), abs(high))) - math.log10(high - low)
    return math.ceil(min(max(nearness + 2, _FEWEST_DIGITS), _MOST_DIGITS))


def brief(value: float, digits: int, unit: str) -> str:
    """Return a number in few digits, such as `1.5k`, without its unit."""
    sign = "\u2212" if value < 0 else ""
    size = abs(value)
    if math.isinf(size):
        return f"{sign}∞"
    # A cosine just below 1 must not be written as 1, which would mean that nothing is lost.
    while size < 1 and _round(size, digits) == 1 and digits < _MOST_DIGITS:
        digits += 1
    rounded = _round(size, digits)
    power = rounded.adjusted()
    # Other units may have a prefix already, and "1.5k ms" would be confusing.
    if unit in ("", "B") and digits <= power < 15:
        return f"{sign}{rounded.scaleb(-(power // 3) * 3):f}{_PREFIXES[power // 3]}"
    if -4 < power < max(digits, 6):
        return f"{sign}{_round(size, max(digits, power + 1)):,f}"
    return f"{sign}{rounded.scaleb(-power):f}e{power}"


def with_unit(number: str, unit: str) -> str:
    """Append a unit to a number that `brief` wrote."""
    if unit == "B" and number[-1] in _PREFIXES:
        return f"{number[:-1]} {number[-1]}B"
    return f"{number} {unit}".strip()


def _round(size: float, digits: int) -> Decimal:
    return Context(digits, ROUND_HALF_UP).create_decimal(Decimal(size)).normalize()


def size_text(size: float) -> str:
    """Return a number of bytes in three digits and a decimal unit."""
    return with_unit(brief(size, 3, "B"), "B")
