"""Rows and own times, against a count made instant by instant."""

import itertools
import random

import numpy as np
import pytest

from observatory_widgets._trace.nesting import depths, self_times
from observatory_widgets._trace.spans import SpanLabel, Spans, Track

SUMMARY, SCOPE, KERNEL = range(3)


def spans_of(rows):
    """Each row is (track, start, duration, role)."""
    track, start, duration, label = np.array(rows, float).reshape(-1, 4).T
    labels = [SpanLabel(role, role) for role in ("summary", "scope", "kernel")]
    tracks = [Track(0, tid, "", "") for tid in range(3)]
    return Spans(labels, tracks, label.astype(np.int32), track.astype(np.int32), start, duration)


def tangled(rng):
    longest = rng.choice([3, 10, 60])
    return [
        (rng.randrange(3), rng.randrange(60), rng.randrange(longest), rng.randrange(3))
        for _ in range(rng.randrange(50))
    ]


def nested(rng):
    def fill(track, start, end):
        cuts = sorted(rng.randint(start, end) for _ in range(rng.randrange(5)))
        for left, right in itertools.pairwise(cuts):
            yield track, left, right - left, rng.randrange(3)
            if right - left > 1:
                yield from fill(track, left, right)

    rows = [row for track in range(3) for row in fill(track, 0, 120)]
    return rng.sample(rows, len(rows))


def outermost_first(rows):
    return sorted(range(len(rows)), key=lambda i: (rows[i][1], -rows[i][2], rows[i][3]))


@pytest.mark.parametrize("make", [nested, tangled])
def test_each_instant_goes_to_the_innermost_span(make):
    for seed in range(100):
        rows = make(random.Random(seed))
        owners = {}
        for i in outermost_first(rows):
            track, start, duration, role = rows[i]
            if role != SUMMARY:
                owners.update({(track, t): i for t in range(start, start + duration)})
        expected = [list(owners.values()).count(i) for i in range(len(rows))]
        assert self_times(spans_of(rows)).tolist() == expected, seed


@pytest.mark.parametrize("make", [nested, tangled])
def test_a_span_takes_the_first_free_row_below_its_holder(make):
    for seed in range(200):
        rows = make(random.Random(seed))
        placed = {}
        for i in outermost_first(rows):
            track, start, duration, _ = rows[i]
            ends = {j: rows[j][1] + rows[j][2] for j in placed if rows[j][0] == track}
            still_open = [j for j in ends if ends[j] > start]
            holders = [placed[j] for j in still_open if ends[j] >= start + duration]
            taken = {placed[j] for j in still_open}
            below = itertools.count(holders[-1] + 1 if holders else 0)
            placed[i] = next(row for row in below if row not in taken)
        assert depths(spans_of(rows)).tolist() == [placed[i] for i in range(len(rows))], seed


def test_a_rounding_error_is_no_overlap():
    assert 0.1 + 0.2 > 0.3
    spans = spans_of([(0, 0.1, 0.2, KERNEL), (0, 0.3, 1, KERNEL)])
    assert depths(spans).tolist() == [0, 0]
    assert self_times(spans) == pytest.approx([0.2, 1])


def test_no_spans():
    assert len(depths(spans_of([]))) == len(self_times(spans_of([]))) == 0
