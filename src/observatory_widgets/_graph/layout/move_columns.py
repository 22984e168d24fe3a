"""Removes crossings by moving whole columns, which sweeps of one rank at a time cannot do.

This is global sifting. A column is a chain of boxes or a net's trunk.
All columns stand in one order, so no two of them ever cross.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations

Ranks = list[list[int]]
Links = Sequence[tuple[int, int, int]]  # The upper vertex, the lower vertex and the net.
# Two links, from columns a and b to columns c and d, cross when (a < b) != (c < d).
_Pair = tuple[int, int, int, int]

_MOST_PAIRS = 4_000  # A larger group has many crossings in any order, and sifting it is slow.
_EFFORT = 12_000  # The pairs of links to look at, over all starts.
_MOST_STARTS = 12
_WORTH_RESTARTING = 20  # Among more crossings than this, no one would notice one less.


def sift(ranks: Ranks, links: Links, first_lane: int) -> Ranks | None:
    """Return the best order of columns found, or None if there are too many links to try.

    The first and last ranks keep their order. The result is the same on every run.
    """
    level = {vertex: number for number, row in enumerate(ranks) for vertex in row}
    gaps: list[list[tuple[int, int]]] = [[] for _ in ranks]
    column = _columns(ranks, links, level, first_lane)
    for upper, lower, _ in links:
        gaps[level[upper]].append((column[upper], column[lower]))
    if sum(len(gap) * (len(gap) - 1) // 2 for gap in gaps) > _MOST_PAIRS:
        return None
    pairs = Counter(
        (a, b, c, d)
        for gap in gaps
        for (a, c), (b, d) in combinations(gap, 2)
        if a != b and c != d and (a, b) != (c, d)
    )
    sifter = _Sifter(pairs, ranks[0] + ranks[-1])
    best, fewest = {}, None
    for start in _start_orders(ranks, column, min(_MOST_STARTS, _EFFORT // (len(pairs) + 1))):
        place, count = sifter.improve(start)
        if fewest is None or count < fewest:
            best, fewest = place, count
        if fewest == 0 or fewest > _WORTH_RESTARTING:
            break
    return [sorted(row, key=lambda vertex: best[column[vertex]]) for row in ranks]


def _columns(ranks: Ranks, links: Links, level: dict[int, int], first_lane: int) -> dict[int, int]:
    """Name each vertex's column after its top vertex. A port is a column of its own."""
    leaving, entering = Counter(k[0] for k in links), Counter(k[1] for k in links)
    column = {vertex: vertex for vertex in level}
    for upper, lower, _ in sorted(links, key=lambda link: level[link[0]]):
        chained = leaving[upper] == 1 and entering[lower] == 1
        inner = level[upper] > 0 and level[lower] < len(ranks) - 1
        if inner and (chained or min(upper, lower) >= first_lane):
            column[lower] = column[upper]
    return column


def _start_orders(ranks: Ranks, column: dict[int, int], extra: int) -> Iterator[list[int]]:
    """Yield orders of the inner columns: the given one, its mirror image, then shuffled ones."""
    places: dict[int, list[float]] = {}
    for row in ranks[1:-1]:
        for x, vertex in enumerate(row):
            places.setdefault(column[vertex], []).append((x + 0.5) / len(row))
    order = sorted(places, key=lambda name: sum(places[name]) / len(places[name]))
    yield order
    yield order[::-1]
    shuffler = random.Random(0)
    for _ in range(extra):
        yield sorted(order, key=lambda _: shuffler.random())


class _Sifter:
    def __init__(self, pairs: Counter[_Pair], ports: list[int]) -> None:
        self._pairs = pairs
        self._ports = {port: index for index, port in enumerate(ports)}
        self._pairs_of: dict[int, list[tuple[_Pair, int]]] = {}
        for pair, weight in pairs.items():
            for name in set(pair):
                self._pairs_of.setdefault(name, []).append((pair, weight))

    def improve(self, start: list[int]) -> tuple[dict[int, int], int]:
        """Move each column in turn to its best place, until a round gains nothing."""
        order = list(start)
        # Ports share a rank only with each other, so their numbers may repeat those of columns.
        place = self._ports | {name: index for index, name in enumerate(order)}
        count = sum(
            weight
            for (a, b, c, d), weight in self._pairs.items()
            if (place[a] < place[b]) != (place[c] < place[d])
        )
        before = count + 1
        while 0 < count < before:
            before = count
            for name in start:
                old = place[name]
                costs = self._costs(name, place, len(order))
                new = costs.index(min(costs))
                if costs[new] < costs[old]:
                    count -= costs[old] - costs[new]
                    order.insert(new, order.pop(old))
                    place.update((order[i], i) for i in range(min(old, new), max(old, new) + 1))
        return place, count

    def _costs(self, name: int, place: dict[int, int], size: int) -> list[int]:
        """The crossings with a column at each place, less those with it at the far left."""
        old, steps = place[name], [0] * size
        place[name] = -1
        for (a, b, c, d), weight in self._pairs_of.get(name, ()):
            change = -weight if (place[a] < place[b]) != (place[c] < place[d]) else weight
            # The pair crosses or uncrosses each time that the column passes a partner.
            first = place[b] if name == a else place[a] if name == b else -1
            second = place[d] if name == c else place[c] if name == d else -1
            if first > second:
                first, second = second, first
            if first >= 0:
                steps[first + 1 if first < old else first] += change
                change = -change
            if second >= 0:
                steps[second + 1 if second < old else second] += change
        place[name] = old
        return list(accumulate(steps))
