"""Measures one tensor for one condition."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
import torch

from ..._numerics.metrics.errors import Error
from ..steps.entries import Entry, Frame, Missing, Origin
from ..steps.statistics import pieces, real_pieces
from ..steps.tensor_index import Wiring
from .catalog import CHANGES

Limits = Mapping[str, float]

_NAN_HAS_NO_SIZE = "it holds NaN, which is neither within a limit nor beyond it"


class Crossing(NamedTuple):
    """A threshold that was crossed."""

    measure: str
    actual: float
    threshold: float
    origin: Origin | None = None


class Unchecked(Exception):
    """A condition cannot be decided for a tensor. The message is the reason."""


class Place(NamedTuple):
    """What lies around a tensor."""

    wiring: Wiring
    frame: Frame
    previous: Frame | None


def crossings(condition: str, limits: Limits, entry: Entry, place: Place) -> list[Crossing]:
    """The thresholds that a tensor crosses. An empty one crosses none."""
    if 0 in entry.shape:
        return []
    try:
        return list(_CHECKS[condition](limits, entry, place))
    except Missing:
        raise Unchecked("a value that it needs was dropped") from None


def applies(condition: str, entry: Entry) -> bool:
    """Whether a condition says anything about a tensor."""
    if condition in CHANGES:
        return entry.step > 0
    if condition == "diverged":
        return "float" in entry.dtype or "complex" in entry.dtype
    return True


def ask(predicate: Callable[[torch.Tensor], Any], entry: Entry) -> list[Crossing]:
    """Call a user's predicate, on a copy, since it may write to what it is given."""
    if 0 in entry.shape:
        return []
    try:
        tensor = entry.load().clone()
    except Missing:
        raise Unchecked("a value that it needs was dropped") from None
    with torch.random.fork_rng(devices=[]):
        answer = predicate(tensor)
    if isinstance(answer, torch.Tensor | np.ndarray) and math.prod(answer.shape) != 1:
        raise TypeError("A predicate must return one truth value or number. Add .any() or .all().")
    if not answer:
        return []
    number = answer.item() if isinstance(answer, torch.Tensor | np.ndarray | np.generic) else answer
    return [Crossing("", float(number) if isinstance(number, Real) else 1.0, math.nan)]


def clipped_share(entry: Entry, wiring: Wiring, frame: Frame) -> float:
    """The share of its input that a quantizer clipped."""
    if entry.clipped is None:
        if entry.affine is None:
            raise Unchecked("the quantizer's scale is not known")
        operand = entry.operand
        if operand is None:
            keys = wiring.operands(entry.node)
            source = frame.before(keys[0], entry.position) if keys else None
            if source is None or source.shape != entry.shape:
                raise Unchecked("the quantizer's input was not recorded")
            if frame.overwrites(source, entry.position):
                raise Unchecked("the quantizer's input was overwritten in place")
            operand = source.load()
        entry.clipped = entry.affine.clipped(operand)
    return entry.clipped


def difference(reference: torch.Tensor, value: torch.Tensor) -> Error:
    """How far apart two tensors of one shape are."""
    error = Error()
    for pair in pieces(reference, value):
        error.add(*pair)
    return error


def _nonfinite(limits: Limits, entry: Entry, place: Place) -> Iterator[Crossing]:
    faults = entry.faults()
    if any(faults):
        counts = {kind: n for kind, n in faults._asdict().items() if n and limits[kind]}
        if kind := next(iter(counts), None):
            yield Crossing(kind, sum(counts.values()), 0, (entry.origins or {}).get(kind))


def _size(limits: Limits, entry: Entry, place: Place) -> Iterator[Crossing]:
    found = entry.statistics()
    finite = found.count > found.nan + found.posinf + found.neginf
    # An overflow is the largest value of all, so infinities count here. NaNs cannot.
    ends = [math.inf] * bool(found.posinf) + [-math.inf] * bool(found.neginf)
    values = [*ends, found.min, found.max] if finite else ends
    measures = {
        "abs_mean": math.inf if ends else found.abs_mean,
        "max": max(values, default=math.nan),
        "min": min(values, default=math.nan),
        "mean": sum(ends) if ends else found.mean,
    }
    crossed = []
    for name, limit in limits.items():
        actual = measures[name[:-3]]
        if actual > limit if name.endswith("_gt") else actual < limit:
            crossed.append(Crossing(name, actual, limit))
    if found.nan and not crossed:
        raise Unchecked(_NAN_HAS_NO_SIZE)
    yield from crossed


def _all_zero(limits: Limits, entry: Entry, place: Place) -> Iterator[Crossing]:
    found = entry.statistics()
    if (share := found.zeros / found.count) >= limits["share_ge"]:
        yield Crossing("share_ge", share, limits["share_ge"])


def _out_of_range(limits: Limits, entry: Entry, place: Place) -> Iterator[Crossing]:
    low, high, tensor = limits.get("low", -math.inf), limits.get("high", math.inf), entry.load()
    count = sum(int(((piece < low) | (piece > high)).sum()) for piece in real_pieces(tensor))
    if (share := count / tensor.numel()) > limits["share_gt"]:
        yield Crossing("share_gt", share, limits["share_gt"])
    elif entry.faults().nan:
        raise Unchecked(_NAN_HAS_NO_SIZE)


def _changed(limits: Limits, entry: Entry, place: Place) -> Iterator[Crossing]:
    earlier = _earlier(entry, place)
    change = size = 0.0
    for moved, before in _movements(earlier, entry):
        change, size = change + float(moved.sum()), size + float(before.sum())
    ratio = change / size if size else math.inf if change else 0.0
    ((name, limit),) = limits.items()
    if ratio > limit if name == "ratio_gt" else ratio < limit:
        yield Crossing(name, ratio, limit)


def _unchanged(limits: Limits, entry: Entry, place: Place) -> Iterator[Crossing]:
    earlier = _earlier(entry, place)
    excess = 0.0
    for moved, before in _movements(earlier, entry):
        excess = max(excess, float((moved - limits["rtol"] * before).max()))
        if excess > limits["atol"]:
            return
    yield Crossing("atol", excess, limits["atol"])


def _earlier(entry: Entry, place: Place) -> Entry:
    earlier = place.previous.get(entry.key, entry.call) if place.previous else None
    if earlier is None:
        raise Unchecked("the previous step has no such value")
    if earlier.shape != entry.shape:
        raise Unchecked("the previous step's value has another shape")
    return earlier


def _movements(earlier: Entry, entry: Entry) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
    """Pieces of |now - before| and |before|. A NaN or infinity that stays has not moved."""
    for before, now in pieces(earlier.load(), entry.load()):
        moved, size = (now - before).abs(), before.abs()
        if not math.isfinite(moved.sum()):
            same = (now == before) | (now.isnan() & before.isnan())
            moved = moved.nan_to_num(math.inf, math.inf).masked_fill(same, 0)
            size = size.nan_to_num(0, 0)
        yield moved, size


def _saturated(limits: Limits, entry: Entry, place: Place) -> Iterator[Crossing]:
    if (share := clipped_share(entry, place.wiring, place.frame)) > limits["share_gt"]:
        yield Crossing("share_gt", share, limits["share_gt"])


def _diverged(limits: Limits, entry: Entry, place: Place) -> Iterator[Crossing]:
    if entry.reference is None:
        # Decomposing gives an op results that the reference lacks, such as a layer norm's mean.
        others = (place.frame.get(key, entry.call) for key in place.wiring.results(entry.node))
        if any(other and other.reference for other in others):
            return
        raise Unchecked("the reference did not compute this value")
    if entry.reference.shape != entry.shape:
        raise Unchecked("the reference's value has another shape")
    sqnr = difference(entry.reference.load(), entry.load()).scores()["sqnr_db"]
    if math.isnan(sqnr):
        raise Unchecked("neither it nor the reference's value has a finite number")
    if sqnr < limits["sqnr_lt"]:
        yield Crossing("sqnr_lt", sqnr, limits["sqnr_lt"])


_CHECKS = {
    "nonfinite": _nonfinite,
    "too_large": _size,
    "too_small": _size,
    "all_zero": _all_zero,
    "out_of_range": _out_of_range,
    "changed_too_much": _changed,
    "changed_too_little": _changed,
    "unchanged": _unchanged,
    "saturated": _saturated,
    "diverged": _diverged,
}
