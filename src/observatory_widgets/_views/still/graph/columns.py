"""Gives the vertices of a group their horizontal places, by a small linear program."""

from __future__ import annotations

import functools
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from highspy import Highs

from ...._graph.layout.diagram import Arrangement

_GAP = 16
_NARROW = 0.01  # How much a pixel of width matters, beside a pixel that a wire moves sideways.


class Slot(NamedTuple):
    """The room that a vertex takes, and where wires meet it, from its left side."""

    width: float = 0
    entries: tuple[float, ...] = (0,)
    exits: tuple[float, ...] = (0,)


@functools.lru_cache(maxsize=256)
def place_columns(plan: Arrangement, slots: tuple[Slot, ...]) -> list[float]:
    """Return each vertex's left side, so that wires run as straight as the order allows."""
    count = len(slots)
    width = count + len(plan.wires)
    # Variables: each left side, each wire's sideways reach, and the width. Rows are "at most".
    rows: list[tuple[dict[int, int], float]] = []
    for row in filter(None, plan.ranks):
        rows += [({a: 1, b: -1}, -slots[a].width - _GAP) for a, b in pairwise(row)]
        rows.append(({row[-1]: 1, width: -1}, -slots[row[-1]].width))
    for reach, (upper, start, lower, end, _) in enumerate(plan.wires, count):
        offset = _port(slots[upper].exits, start) - _port(slots[lower].entries, end)
        rows.append(({upper: 1, lower: -1, reach: -1}, -offset))
        rows.append(({upper: -1, lower: 1, reach: -1}, offset))

    solver = Highs()  # type: ignore[no-untyped-call]
    solver.silent()
    for cost in [0] * count + _weights(plan) + [_NARROW]:
        solver.addCol(cost, 0, np.inf, 0, np.empty(0, np.int32), np.empty(0))
    for terms, bound in rows:
        variables, signs = np.array(list(terms), np.int32), np.array(list(terms.values()), float)
        solver.addRow(-np.inf, bound, len(terms), variables, signs)
    solver.run()
    places = solver.getSolution().col_value[:count]
    left = min(places)
    return [round(place - left, 2) for place in places]


def _port(places: tuple[float, ...], port: int) -> float:
    """A closed box has one place for all of its ports."""
    return places[min(port, len(places) - 1)]


def _weights(plan: Arrangement) -> list[float]:
    """Chains matter most, then lanes, then the other wires between boxes."""
    first_lane = plan.shape.children + plan.shape.entries + plan.shape.exits
    leaving = Counter(wire.upper for wire in plan.wires)
    entering = Counter(wire.lower for wire in plan.wires)
    weights: list[float] = []
    for wire in plan.wires:
        lanes = (wire.upper >= first_lane) + (wire.lower >= first_lane)
        chain = leaving[wire.upper] == entering[wire.lower] == 1
        weights.append((200 if chain else 6, 1, 20)[lanes])
    return weights
