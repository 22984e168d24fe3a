"""Joins each begin event of a thread with its end event."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any

from .chrome_json import Event


def pairs(events: Sequence[Event], places: list[int]) -> Iterator[tuple[int, int]]:
    """Yield the places of each B event and its E, given those of one thread in file order.

    An end closes the innermost open span of its name, or else the innermost of all.
    """
    in_order = all(events[a]["ts"] <= events[b]["ts"] for a, b in pairwise(places))
    opened: dict[int, None] = {}  # A stack from which any item can be taken.
    by_name: dict[Any, list[int]] = {}

    def close(end: int) -> tuple[int, int]:
        begins = by_name.get(events[end].get("name"))
        if not begins or "name" not in events[end]:
            begins = by_name[events[opened.popitem()[0]].get("name")]
        opened.pop(begins[-1], None)
        return begins.pop(), end

    for _, together in groupby(
        sorted(places, key=lambda i: events[i]["ts"]), lambda i: events[i]["ts"]
    ):
        rest = []
        for place in together:
            event = events[place]
            # In a shuffled file, order says nothing: a named end closes what began earlier.
            if (
                not in_order
                and event["ph"] == "E"
                and "name" in event
                and by_name.get(event["name"])
            ):
                yield close(place)
            else:
                rest.append(place)
        if not in_order:
            rest.sort(key=lambda i: events[i]["ph"] == "E" and "name" in events[i])
        for place in rest:
            if events[place]["ph"] == "B":
                opened[place] = None
                by_name.setdefault(events[place].get("name"), []).append(place)
            elif opened:
                yield close(place)
