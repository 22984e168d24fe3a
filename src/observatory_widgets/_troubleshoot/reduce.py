"""Shrinks a list of ops to a few that still fail. It knows nothing about models."""

from __future__ import annotations

import bisect
from collections.abc import Callable, Sequence

Fails = Callable[[Sequence[str]], bool]

_AROUND_A_CUT = 5
_MOST_NEEDED = 8


def reduce(ops: Sequence[str], fails: Fails) -> list[str] | None:
    """Return some of the ops that fail by themselves, in order, or None if not even all do.

    If one op causes the failure, the calls of `fails` together get about as many ops as there are.
    """
    failing, cuts = _halve(list(ops), fails)
    if not fails(failing):
        return None
    if len(failing) == 1:
        return failing
    # Ops that fail only together were parted by one of the cuts, and are usually neighbours.
    near = {op for cut in cuts for op in failing[max(cut - _AROUND_A_CUT, 0) : cut + _AROUND_A_CUT]}
    if fails(around := [op for op in failing if op in near]):
        failing = around
    return _needed(failing, fails)


def _halve(ops: list[str], fails: Fails) -> tuple[list[str], list[int]]:
    """Bisect, and try only first halves. Return one op that fails, or the last list that did.

    The positions are where that list was cut without a failure.
    """
    cuts, start = list[int](), 0
    while len(ops) - start > 1:
        middle = (start + len(ops)) // 2
        if fails(ops[start:middle]):
            ops, cuts, start = ops[start:middle], [], 0
        else:
            cuts.append(middle)
            start = middle
    return (ops[start:], []) if fails(ops[start:]) else (ops, cuts)


def _needed(rest: list[str], fails: Fails) -> list[str]:
    """Find the last op that the failure needs, then the one before it, and so on."""
    needed: list[str] = []
    while rest and len(needed) < _MOST_NEEDED:
        counts = range(1, len(rest))
        last = bisect.bisect_left(counts, True, key=lambda count: fails(rest[:count] + needed))
        rest, needed = rest[:last], [rest[last], *needed]
        if fails(needed):
            return needed
        tails = (rest[-size:] for size in (1, 4, 16) if size < len(rest))
        rest = next((tail for tail in tails if fails(tail + needed)), rest)
    return rest + needed
