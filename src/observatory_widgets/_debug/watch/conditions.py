"""The built-in conditions of watchpoints: their thresholds, and the check of one tensor."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from numbers import Real
from typing import Any, Literal, NamedTuple

import numpy as np
import torch

from ..._numerics.metrics.tensor_metrics import ErrorSums
from ..steps.entries import NanOrigin, StepFrame, TensorEntry
from ..steps.statistics import pieces
from ..steps.tensor_map import TensorMap

CHANGE_CONDITIONS = ("changed_too_much", "changed_too_little", "unchanged")
Limits = Mapping[str, float]

_HAS_NAN = "it holds NaN, which is neither within a limit nor beyond it"


class Threshold(NamedTuple):
    """A keyword argument of a condition. One without a default is checked only if set."""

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


def _bounds(suffix: str, word: str) -> tuple[Threshold, ...]:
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
            "too_large", "Too large", "Any limit that is set is a hit.", _bounds("gt", "above")
        ),
        Condition(
            "too_small", "Too small", "Any limit that is set is a hit.", _bounds("lt", "below")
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
            "No value changed by more than the tolerance since the previous step.",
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


def read_thresholds(condition: str, passed: Mapping[str, Any]) -> dict[str, float]:
    """Check a condition's thresholds, and fill in the defaults. None counts as left out."""
    valid = {threshold.name: threshold for threshold in CONDITIONS[condition].thresholds}
    takes = f"{condition!r} takes {', '.join(valid)}."
    if unknown := [name for name in passed if name not in valid]:
        raise ValueError(f"There is no threshold {unknown[0]!r}. {takes}")
    values = {n: t.default if passed.get(n) is None else passed[n] for n, t in valid.items()}
    limits = {
        name: _parse(valid[name], value) for name, value in values.items() if value is not None
    }
    if not limits or (condition == "nonfinite" and not any(limits.values())):
        raise ValueError(f"Set at least one threshold, or nothing can hit. {takes}")
    if condition == "out_of_range":
        if not limits.keys() & {"low", "high"}:
            raise ValueError(f"Set low, high or both. {takes}")
        if limits.get("low", -math.inf) > limits.get("high", math.inf):
            raise ValueError(f"low={limits['low']:g} is above high={limits['high']:g}. Swap them.")
    if condition in CHANGE_CONDITIONS and (negative := [n for n in limits if limits[n] < 0]):
        raise ValueError(f"{negative[0]} cannot be negative. {takes}")
    return limits


def _parse(threshold: Threshold, value: Any) -> float:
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


class Violation(NamedTuple):
    """A threshold that was crossed."""

    measure: str
    actual: float
    threshold: float
    origin: NanOrigin | None = None


class CannotCheckError(Exception):
    """A condition cannot be decided for a tensor. The message is the reason."""


class CheckContext(NamedTuple):
    """What a check may need besides the tensor: the graph, this step and the last one."""

    tensor_map: TensorMap
    frame: StepFrame
    previous: StepFrame | None


def applies(condition: str, entry: TensorEntry) -> bool:
    """Return whether a condition says anything about a tensor."""
    if condition in CHANGE_CONDITIONS:
        return entry.step > 0
    if condition == "diverged":
        return "float" in entry.dtype or "complex" in entry.dtype
    return True


def call_predicate(
    predicate: Callable[[torch.Tensor], Any], tensor: torch.Tensor
) -> list[Violation]:
    """Call a user's predicate, and return a violation if its answer is true."""
    with torch.random.fork_rng(devices=[]):
        answer = predicate(tensor)
    if isinstance(answer, torch.Tensor | np.ndarray) and math.prod(answer.shape) != 1:
        raise TypeError("A predicate must return one truth value or number. Add .any() or .all().")
    if not answer:
        return []
    number = answer.item() if isinstance(answer, torch.Tensor | np.ndarray | np.generic) else answer
    return [Violation("", float(number) if isinstance(number, Real) else 1.0, math.nan)]


def clipped_share(entry: TensorEntry, tensor_map: TensorMap, frame: StepFrame) -> float:
    """Return the share of its input that a quantizer clipped."""
    if entry.clipped is None:
        if entry.affine is None:
            raise CannotCheckError("the quantizer's scale is not known")
        operand = entry.operand
        if operand is None:
            keys = tensor_map.operands(entry.node)
            source = frame.before(keys[0], entry.position) if keys else None
            if source is None or source.shape != entry.shape:
                raise CannotCheckError("the quantizer's input was not recorded")
            if frame.overwrites(source, entry.position):
                raise CannotCheckError("the quantizer's input was overwritten in place")
            operand = source.load()
        entry.clipped = entry.affine.clipped(operand)
    return entry.clipped


def difference(reference: torch.Tensor, value: torch.Tensor) -> ErrorSums:
    """Return the error between two tensors of one shape."""
    error = ErrorSums()
    for pair in pieces(reference, value):
        error.add(*pair)
    return error


def _nonfinite(limits: Limits, entry: TensorEntry, context: CheckContext) -> Iterator[Violation]:
    nonfinite = entry.nonfinite()
    if any(nonfinite):
        counts = {kind: n for kind, n in nonfinite._asdict().items() if n and limits[kind]}
        if kind := next(iter(counts), None):
            yield Violation(kind, sum(counts.values()), 0, (entry.origins or {}).get(kind))


def _too_large_or_small(
    limits: Limits, entry: TensorEntry, context: CheckContext
) -> Iterator[Violation]:
    stats = entry.statistics()
    has_finite = stats.count > stats.nan + stats.posinf + stats.neginf
    # Infinities count as values here, since an overflow is too large. NaNs have no size.
    infinities = [inf for inf, n in ((math.inf, stats.posinf), (-math.inf, stats.neginf)) if n]
    values = [*infinities, stats.min, stats.max] if has_finite else infinities
    measures = {
        "abs_mean": math.inf if infinities else stats.abs_mean,
        "max": max(values, default=math.nan),
        "min": min(values, default=math.nan),
        "mean": sum(infinities) if infinities else stats.mean,
    }
    crossed = []
    for name, limit in limits.items():
        actual = measures[name.rpartition("_")[0]]
        if actual > limit if name.endswith("_gt") else actual < limit:
            crossed.append(Violation(name, actual, limit))
    if stats.nan and not crossed:
        raise CannotCheckError(_HAS_NAN)
    yield from crossed


def _all_zero(limits: Limits, entry: TensorEntry, context: CheckContext) -> Iterator[Violation]:
    stats = entry.statistics()
    if (share := stats.zeros / stats.count) >= limits["share_ge"]:
        yield Violation("share_ge", share, limits["share_ge"])


def _out_of_range(limits: Limits, entry: TensorEntry, context: CheckContext) -> Iterator[Violation]:
    low, high = limits.get("low", -math.inf), limits.get("high", math.inf)
    tensor = entry.load()
    reals = (piece.abs() if piece.is_complex() else piece for (piece,) in pieces(tensor))
    count = sum(int(((piece < low) | (piece > high)).sum()) for piece in reals)
    if (share := count / tensor.numel()) > limits["share_gt"]:
        yield Violation("share_gt", share, limits["share_gt"])
    elif entry.nonfinite().nan:
        raise CannotCheckError(_HAS_NAN)


def _changed(limits: Limits, entry: TensorEntry, context: CheckContext) -> Iterator[Violation]:
    earlier = _previous_entry(entry, context)
    change = size = 0.0
    for changed, before in _changes(earlier, entry):
        change, size = change + float(changed.sum()), size + float(before.sum())
    ratio = change / size if size else math.inf if change else 0.0
    ((name, limit),) = limits.items()
    if ratio > limit if name == "ratio_gt" else ratio < limit:
        yield Violation(name, ratio, limit)


def _unchanged(limits: Limits, entry: TensorEntry, context: CheckContext) -> Iterator[Violation]:
    earlier = _previous_entry(entry, context)
    excess = 0.0
    for changed, before in _changes(earlier, entry):
        excess = max(excess, float((changed - limits["rtol"] * before).max()))
        if excess > limits["atol"]:
            return
    yield Violation("atol", excess, limits["atol"])


def _previous_entry(entry: TensorEntry, context: CheckContext) -> TensorEntry:
    earlier = context.previous.get(entry.key, entry.call) if context.previous else None
    if earlier is None:
        raise CannotCheckError("the previous step has no such value")
    if earlier.shape != entry.shape:
        raise CannotCheckError("the previous step's value has another shape")
    return earlier


def _changes(
    earlier: TensorEntry, entry: TensorEntry
) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
    """Yield pieces of |now - before| and |before|. A NaN or infinity that stays is unchanged."""
    for before, now in pieces(earlier.load(), entry.load()):
        changed, size = (now - before).abs(), before.abs()
        if not math.isfinite(changed.sum()):
            same = (now == before) | (now.isnan() & before.isnan())
            changed = changed.nan_to_num(math.inf, math.inf).masked_fill(same, 0)
            size = size.nan_to_num(0, 0)
        yield changed, size


def _saturated(limits: Limits, entry: TensorEntry, context: CheckContext) -> Iterator[Violation]:
    if (share := clipped_share(entry, context.tensor_map, context.frame)) > limits["share_gt"]:
        yield Violation("share_gt", share, limits["share_gt"])


def _diverged(limits: Limits, entry: TensorEntry, context: CheckContext) -> Iterator[Violation]:
    if entry.reference is None:
        # Decomposing gives an op results that the reference lacks, such as a layer norm's mean.
        results = context.tensor_map.results(entry.node)
        siblings = (context.frame.get(key, entry.call) for key in results)
        if any(sibling and sibling.reference for sibling in siblings):
            return
        raise CannotCheckError("the reference did not compute this value")
    if entry.reference.shape != entry.shape:
        raise CannotCheckError("the reference's value has another shape")
    sqnr = difference(entry.reference.load(), entry.load()).scores()["sqnr_db"]
    if math.isnan(sqnr):
        raise CannotCheckError("neither it nor the reference's value has a finite number")
    if sqnr < limits["sqnr_lt"]:
        yield Violation("sqnr_lt", sqnr, limits["sqnr_lt"])


CHECKS = {
    "nonfinite": _nonfinite,
    "too_large": _too_large_or_small,
    "too_small": _too_large_or_small,
    "all_zero": _all_zero,
    "out_of_range": _out_of_range,
    "changed_too_much": _changed,
    "changed_too_little": _changed,
    "unchanged": _unchanged,
    "saturated": _saturated,
    "diverged": _diverged,
}
