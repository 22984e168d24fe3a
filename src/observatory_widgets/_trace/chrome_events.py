"""The events of a trace that was read from Chrome JSON, to write it again."""

from __future__ import annotations

import json
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from .._privacy.redactor import Redactor
from .chrome import HOME, Document
from .chrome_json import Event
from .chrome_labels import args_of
from .nesting import lanes
from .spans import Spans

_ASYNC = frozenset("bneSTpF")


def chrome_events(
    spans: Spans, source: Document, keep: NDArray[np.bool_], low: float, high: float
) -> Iterator[str]:
    """Yield the JSON of the spans to keep, and of the other events from `low` to `high`."""
    lane = np.full(len(spans), -1)
    lane[keep] = lanes(spans, np.flatnonzero(keep))
    lane_at = dict(zip(source.places, lane.tolist(), strict=True))
    # The events of one async span stay or go together.
    times: dict[str, list[float]] = {}
    for event in source.events:
        if event["ph"] in _ASYNC and "ts" in event:
            times.setdefault(_async_id(event), []).append(event["ts"])
    touching = {key for key, each in times.items() if max(each) >= low and min(each) <= high}
    clean = Redactor()
    for place, event in enumerate(source.events):
        if place in lane_at:
            wanted = lane_at[place] >= 0
        elif event["ph"] == "M" or "ts" not in event:
            wanted = True
        elif event["ph"] in _ASYNC:
            wanted = _async_id(event) in touching
        else:
            never_ends = event["ph"] in ("B", "X")
            wanted = event["ts"] <= high and (never_ends or event["ts"] >= low)
        if wanted:
            placed = _moved(event, lane_at[place]) if lane_at.get(place) else event
            yield json.dumps(clean.data(placed))


def _moved(event: Event, lane: int) -> Event:
    """Put a span that does not nest on a thread of its own, since Perfetto would drop it."""
    home = event.get("tid", 0)
    return event | {"tid": f"{home} (overlap {lane})", "args": args_of(event) | {HOME: home}}


def _async_id(event: Event) -> str:
    return repr([event.get(key) for key in ("cat", "id", "id2", "scope")])
