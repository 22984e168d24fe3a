"""Hands out the bytes of a stretch of a file, each at most once."""

from __future__ import annotations

from bisect import bisect_left, bisect_right


class Ledger:
    """The bytes from 0 to `size`, and which of them have been taken.

    Attributes:
        left: How many nobody has taken.
    """

    def __init__(self, size: int) -> None:
        self.size = self.left = size
        self._edges: list[int] = []  # The starts and stops of what is taken, in turn.

    def take(self, start: int, stop: int) -> int:
        """Take a range, and return how many of its bytes were still free."""
        start, stop = max(start, 0), min(stop, self.size)
        if start >= stop:
            return 0
        first, last = bisect_left(self._edges, start), bisect_right(self._edges, stop)
        points = [start, *self._edges[first:last], stop]
        free = sum(points[n + 1] - points[n] for n in range(first % 2, len(points) - 1, 2))
        self._edges[first:last] = [start] * (first % 2 == 0) + [stop] * (last % 2 == 0)
        self.left -= free
        return free
