"""The conditions and their thresholds, as data that an editor can show."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

CATEGORIES = ("weight", "activation", "gradient")
CHANGES = ("changed_too_much", "changed_too_little", "unchanged")


class Threshold(NamedTuple):
    """A keyword of a condition. Without a default, it is not checked until it is set."""

    name: str
    help: str
    default: float | bool | None = None
    kind: Literal["number", "share", "flag"] = "number"


class Condition(NamedTuple):
    """What a watchpoint looks for."""

    name: str
    title: str
    help: str
    thresholds: tuple[Threshold, ...]


def _sizes(suffix: str, word: str) -> tuple[Threshold, ...]:
    measures = {"abs_mean": "Mean magnitude", "max": "Maximum", "min": "Minimum", "mean": "Mean"}
    return tuple(Threshold(f"{name}_{suffix}", f"{text} {word}") for name, text in measures.items())


_RATIO = "The mean change since the previous step, over the mean magnitude there."
CONDITIONS = {
    condition.name: condition
    for condition in (
        Condition(
            "nonfinite",
            "NaN or infinity",
            "Counts NaNs and infinities. Switch off −inf to pass over attention masks.",
            (
                Threshold("nan", "NaN", True, "flag"),
                Threshold("posinf", "+inf", True, "flag"),
                Threshold("neginf", "−inf", True, "flag"),
            ),
        ),
        Condition(
            "too_large", "Too large", "Any limit that is set is a hit.", _sizes("gt", "above")
        ),
        Condition(
            "too_small", "Too small", "Any limit that is set is a hit.", _sizes("lt", "below")
        ),
        Condition(
            "all_zero",
            "All zero",
            "The share of values that are zero.",
            (Threshold("share_ge", "Share at least", 1.0, "share"),),
        ),
        Condition(
            "out_of_range",
            "Out of range",
            "The share of values below the low bound or above the high one.",
            (
                Threshold("low", "Low bound"),
                Threshold("high", "High bound"),
                Threshold("share_gt", "Share above", 0.0, "share"),
            ),
        ),
        Condition(
            "changed_too_much",
            "Changed too much",
            _RATIO,
            (Threshold("ratio_gt", "Ratio above", 0.1),),
        ),
        Condition(
            "changed_too_little",
            "Changed too little",
            _RATIO,
            (Threshold("ratio_lt", "Ratio below", 1e-4),),
        ),
        Condition(
            "unchanged",
            "Unchanged",
            "No value moved by more than the tolerance since the previous step.",
            (
                Threshold("atol", "Absolute tolerance", 0.0),
                Threshold("rtol", "Relative tolerance", 0.0),
            ),
        ),
        Condition(
            "saturated",
            "Saturated",
            "The share of values that a quantizer clips.",
            (Threshold("share_gt", "Share above", 0.01, "share"),),
        ),
        Condition(
            "diverged",
            "Diverged",
            "The SQNR against the same value in the reference stage.",
            (Threshold("sqnr_lt", "SQNR below (dB)", 20.0),),
        ),
    )
}


def read_thresholds(condition: str, given: Mapping[str, Any]) -> dict[str, float]:
    """Check a condition's thresholds, and fill in the defaults. None counts as left out."""
    valid = {threshold.name: threshold for threshold in CONDITIONS[condition].thresholds}
    takes = f"{condition!r} takes {', '.join(valid)}."
    if unknown := [name for name in given if name not in valid]:
        raise ValueError(f"There is no threshold {unknown[0]!r}. {takes}")
    values = {n: t.default if given.get(n) is None else given[n] for n, t in valid.items()}
    found = {name: _read(valid[name], value) for name, value in values.items() if value is not None}
    if not found or (condition == "nonfinite" and not any(found.values())):
        raise ValueError(f"Set at least one threshold, or nothing can hit. {takes}")
    if condition == "out_of_range":
        if not found.keys() & {"low", "high"}:
            raise ValueError(f"Set low, high or both. {takes}")
        if found.get("low", -math.inf) > found.get("high", math.inf):
            raise ValueError(f"low={found['low']:g} is above high={found['high']:g}. Swap them.")
    if condition in CHANGES and (negative := [name for name in found if found[name] < 0]):
        raise ValueError(f"{negative[0]} cannot be negative. {takes}")
    return found


def _read(threshold: Threshold, value: Any) -> float:
    if threshold.kind == "flag":
        if not isinstance(value, bool):
            raise TypeError(f"{threshold.name} must be True or False, not {value!r}.")
        return value
    try:
        number = math.nan if isinstance(value, bool | str | bytes) else float(value)
    except (TypeError, ValueError, RuntimeError, OverflowError):
        number = math.nan
    if math.isnan(number):
        raise TypeError(f"{threshold.name} must be a number, not {value!r}.")
    if threshold.kind == "share" and not 0 <= number <= 1:
        raise ValueError(f"{threshold.name} is a share from 0 to 1, not {number:g}. 5% is 0.05.")
    return number
