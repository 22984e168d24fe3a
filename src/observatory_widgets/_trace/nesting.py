"""Which span lies inside which: the rows of a flame chart, and each span's own time."""

from __future__ import annotations

import heapq
from bisect import bisect_right, insort
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .spans import LEVELS, Spans, threads_of

# Moments closer than this count as equal, since a start plus a duration has rounding error.
_TICKS_PER_UNIT = 10_000
_ROLES = ("summary", "scope", "kernel")


class _Sorted(NamedTuple):
    """Spans from the outermost in, on one axis on which the tracks follow one another."""

    order: NDArray[np.intp]
    first: NDArray[np.intp]  # Places in `moments`.
    last: NDArray[np.intp]
    moments: NDArray[np.float64]


def depths(spans: Spans) -> NDArray[np.int32]:
    """Return each span's row in its track's flame chart, from 0.

    A span takes the first free row below the innermost span that holds it whole, so two spans
    of one row never overlap, even where the trace does not nest.
    """
    order, first, last, _ = _sort_spans(spans, np.arange(len(spans)))
    rows, tangled = _nesting_depths(first, last)
    rows[tangled] = _pack_rows(first[tangled].tolist(), last[tangled].tolist())
    result = np.empty(len(spans), np.int32)
    result[order] = rows
    return result


def lanes(spans: Spans, indices: NDArray[np.intp]) -> NDArray[np.int32]:
    """Return a lane for each span in `indices`, so that the spans of one lane nest."""
    order, first, last, _ = _sort_spans(spans, indices)
    tangled = _nesting_depths(first, last)[1]
    result = np.zeros(len(spans), np.int32)
    inner: list[int] = []  # The ends of the open spans of lane 0.
    spare: list[tuple[int, int]] = []  # (last, lane) of the others, as a heap.
    for span, begin, end in zip(*(x[tangled].tolist() for x in (order, first, last)), strict=True):
        while inner and inner[-1] <= begin:
            inner.pop()
        if not inner or end <= inner[-1]:
            inner.append(end)
            continue
        lane = heapq.heappop(spare)[1] if spare and spare[0][0] <= begin else len(spare) + 1
        heapq.heappush(spare, (end, lane))
        result[span] = lane
    return result[indices]


def self_times(spans: Spans) -> NDArray[np.float64]:
    """Return each span's own time, in its track's unit.

    Each instant of a thread goes to the open span that began last, and is not a summary. Of two
    that began together it goes to the shorter, and of two equal ones to a kernel before a scope.
    """
    spans = replace(spans, track=np.array(threads_of(spans.tracks), np.int32)[spans.track])
    counted = np.array([label.role != "summary" for label in spans.labels], bool)
    order, first, last, moments = _sort_spans(spans, np.flatnonzero(counted[spans.label]))
    # Two blocks of 2**power steps cover a span. Each round halves the blocks, and hands on to
    # both halves the latest span that covers the whole.
    powers = np.frexp(last - first)[1] - 1
    owner = np.full(len(moments), -1)
    for power in range(int(powers.max(initial=-1)), -1, -1):
        width = 1 << power
        owner[width:] = np.maximum(owner[width:], owner[:-width])
        batch = np.flatnonzero(powers == power)
        np.maximum.at(owner, first[batch], batch)
        np.maximum.at(owner, last[batch] - width, batch)
    steps = np.flatnonzero(owner >= 0)
    lengths = moments[steps + 1] - moments[steps]
    return np.bincount(order[owner[steps]], lengths, len(spans)).astype(np.float64)


def _sort_spans(spans: Spans, indices: NDArray[np.intp]) -> _Sorted:
    start = spans.start[indices]
    times = np.concatenate([start, start + spans.duration[indices]])
    tracks = np.tile(spans.track[indices], 2)
    ticks = np.rint(times * _TICKS_PER_UNIT)
    by_time = np.lexsort((ticks, tracks))
    new = np.ones(len(times), bool)
    new[1:] = (np.diff(ticks[by_time]) != 0) | (np.diff(tracks[by_time]) != 0)
    places = np.empty(len(times), np.intp)
    places[by_time] = np.cumsum(new) - 1
    first, last = np.split(places, 2)
    inward = [(_ROLES.index(x.role) * len(LEVELS) + LEVELS.index(x.level)) for x in spans.labels]
    ties = np.array(inward, np.int8)[spans.label[indices]]
    order = np.lexsort((ties, first * len(times) - last))
    return _Sorted(indices[order], first[order], last[order], times[by_time[new]])


def _nesting_depths(
    first: NDArray[np.intp], last: NDArray[np.intp]
) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Count the spans that are open as each begins, and mark the stretches that do not nest."""
    count = len(first)
    place = np.arange(count)
    lasting = last > first
    rows = np.cumsum(lasting) - lasting - np.searchsorted(np.sort(last[lasting]), first, "right")
    keys = np.sort(rows * count + place)
    above = keys[np.searchsorted(keys, (rows - 1) * count + place) - 1] % max(count, 1)
    stretch = np.cumsum(rows == 0)
    return rows, np.isin(stretch, stretch[(rows > 0) & (last[above] < last)])


def _pack_rows(firsts: list[int], lasts: list[int]) -> list[int]:
    """Return a row for each span of a stretch that does not nest, so that no row has overlaps."""
    rows: list[int] = []
    holders: list[tuple[int, int]] = []  # (last, row) of spans that each hold the next.
    taken: list[tuple[int, int]] = []  # The same, of all open spans, as a heap.
    free: list[int] = []
    height = 0
    for first, last in zip(firsts, lasts, strict=True):
        while taken and taken[0][0] <= first:
            insort(free, heapq.heappop(taken)[1])
        while holders and (holders[-1][0] < last or holders[-1][0] <= first):
            holders.pop()
        at = bisect_right(free, holders[-1][1]) if holders else 0
        if at < len(free):
            row = free.pop(at)
        else:
            row, height = height, height + 1
        holders.append((last, row))
        heapq.heappush(taken, (last, row))
        rows.append(row)
    return rows
