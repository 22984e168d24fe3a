"""Writes spans as Chrome trace JSON, for Perfetto and chrome://tracing."""

from __future__ import annotations

import contextlib
import gzip
import json
import math
import os
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from .._core.io.writing import Content, protect_original, replacing
from .._privacy.redactor import Redactor, redact
from .chrome_parser import Event
from .chrome_reader import ORIGINAL_THREAD, Document, args_of
from .htrace import LOST, ROOT, Log
from .nesting import lanes
from .own_format import native_events, native_header
from .spans import LEVELS, Level, Spans

_ASYNC = frozenset("bneSTpF")
_BATCH = 4096


def write_chrome(
    spans: Spans,
    path: str | os.PathLike[str],
    *,
    display: Level = "kernel",
    start_time: float | None = None,
    end_time: float | None = None,
) -> Path:
    """Write the file whole or not at all, gzipped if its name ends in .gz, and return its path.

    Args:
        spans: What to write.
        path: Where to write it.
        display: The deepest level to keep.
        start_time: Drop spans that end before this, on the clock of the events' `ts`.
        end_time: Drop spans that begin after this.

    Raises:
        ValueError: If an argument is not valid.
    """
    path = Path(path)
    check_options(path, display, start_time, end_time)
    protect_original(path, Content.TRACE)
    keep = shown_at(spans, display) & in_window(spans, start_time, end_time)
    header: dict[str, Any] | None
    if isinstance(spans.source, Log):
        header = None
        events = _htrace_events(spans, spans.source, keep)
    elif isinstance(spans.source, Document):
        header = redact(spans.source.header)
        events = _chrome_events(spans, spans.source, keep, *_bounds(start_time, end_time))
    else:
        spans = _redacted(spans)
        header, events = native_header(spans), native_events(spans, keep)

    with replacing(path) as plain, contextlib.ExitStack() as stack:
        file: BinaryIO | gzip.GzipFile = plain
        if path.suffix == ".gz":
            file = stack.enter_context(gzip.GzipFile("", "wb", fileobj=plain))
        # The events come last, so that a file that is cut off keeps its header.
        start = "[" if header is None else json.dumps(header | {"traceEvents": []})[:-2]
        file.write(start.encode())
        separator = "\n"
        while batch := ",\n".join(islice(events, 4096)):
            file.write((separator + batch).encode("ascii"))
            separator = ",\n"
        file.write(b"\n]\n" if header is None else b"\n]}\n")
    return path


def check_options(path: Path, display: str, start: float | None, end: float | None) -> None:
    """Raise ValueError for options that `write_chrome` would refuse."""
    if display not in LEVELS:
        raise ValueError(f"display must be one of {', '.join(LEVELS)}, not {display!r}.")
    low, high = _bounds(start, end)
    if not low <= high:
        raise ValueError(f"start_time ({low}) must be a number no later than end_time ({high}).")
    if (path.exists() and not path.is_file()) or not path.parent.is_dir():
        raise ValueError(f"Cannot write {path}: give a regular file in a folder that exists.")


def shown_at(spans: Spans, display: Level) -> NDArray[np.bool_]:
    """Which spans are no deeper than a level."""
    levels = np.array([LEVELS.index(label.level) for label in spans.labels], np.intp)
    shown: NDArray[np.bool_] = levels[spans.label] <= LEVELS.index(display)
    if isinstance(spans.source, Log):
        shown |= spans.source.lines.parent == LOST  # Their level is only a guess.
    return shown


def in_window(spans: Spans, start: float | None, end: float | None) -> NDArray[np.bool_]:
    """Which spans touch a stretch of time."""
    low, high = (bound - clock_of(spans) for bound in _bounds(start, end))
    # A large float loses precision, so the bounds are rounded like the file's own times.
    low, high = round(low, 3), round(high, 3)
    return ((spans.start + spans.duration).round(3) >= low) & (spans.start.round(3) <= high)


def clock_of(spans: Spans) -> float:
    """Return the `ts` that is written for a start of 0."""
    return spans.origin if isinstance(spans.source, Log | Document) else 0


def _redacted(spans: Spans) -> Spans:
    clean = Redactor()
    labels = [label._replace(name=clean(label.name)) for label in spans.labels]
    tracks = [t._replace(process=clean(t.process), thread=clean(t.thread)) for t in spans.tracks]
    return replace(spans, labels=tuple(labels), tracks=tuple(tracks))


def _bounds(start: float | None, end: float | None) -> tuple[float, float]:
    return -math.inf if start is None else start, math.inf if end is None else end


def _chrome_events(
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
    touching = {key for key, ts in times.items() if max(ts) >= low and min(ts) <= high}
    clean = Redactor()
    for place, event in enumerate(source.events):
        if place in lane_at:
            include = lane_at[place] >= 0
        elif event["ph"] == "M" or "ts" not in event:
            include = True
        elif event["ph"] in _ASYNC:
            include = _async_id(event) in touching
        else:
            never_ends = event["ph"] in ("B", "X")
            include = event["ts"] <= high and (never_ends or event["ts"] >= low)
        if include:
            placed = _on_overlap_thread(event, lane_at[place]) if lane_at.get(place) else event
            yield json.dumps(clean.data(placed))


def _on_overlap_thread(event: Event, lane: int) -> Event:
    """Put a span that does not nest on a thread of its own, since Perfetto would drop it."""
    thread = event.get("tid", 0)
    return event | {
        "tid": f"{thread} (overlap {lane})",
        "args": args_of(event) | {ORIGINAL_THREAD: thread},
    }


def _async_id(event: Event) -> str:
    return repr([event.get(key) for key in ("cat", "id", "id2", "scope")])


def _htrace_events(spans: Spans, log: Log, keep: NDArray[np.bool_]) -> Iterator[str]:
    """Yield the JSON of each event: a network, then each scope with its operators in turn."""
    lines = log.lines
    process = np.array([track.pid for track in spans.tracks])[spans.track]
    # The networks in the window count from 0. What is left of the others comes after them.
    order = [*process[keep & (lines.parent == ROOT)].tolist(), *np.unique(process[keep]).tolist()]
    pids = {old: new for new, old in enumerate(dict.fromkeys(order))}
    numbers = [pids.get(track.pid, -1) for track in spans.tracks]
    places = [
        f'"pid":{pid},"tid":{json.dumps(track.tid) if isinstance(track.tid, str) else pid}'
        for pid, track in zip(numbers, spans.tracks, strict=True)
    ]

    ids = np.flatnonzero(keep)
    operator = log.operator[ids]
    kernel = (operator >= 0) & (operator != ids)
    by_tree = np.lexsort(
        (
            np.where(kernel, spans.start[ids], -1),
            (log.scope[ids] + 1) * (len(spans) + 1) + operator + 1,
            np.array(numbers)[spans.track[ids]],
        )
    )
    ids, operator, kernel = ids[by_tree], operator[by_tree], kernel[by_tree]
    first = kernel.copy()
    first[1:] &= ~kernel[:-1] | (operator[1:] != operator[:-1])
    owner = np.where(kernel, lines.name[operator], -1)

    names = [json.dumps(name)[1:-1] for name in redact(list(lines.names))]
    columns = lines.name[ids], lines.begin[ids], lines.end[ids], spans.track[ids], owner, first
    for at in range(0, len(ids), _BATCH):
        batch = (column[at : at + _BATCH].tolist() for column in columns)
        for name, begin, end, track, launcher, opens in zip(*batch, strict=True):
            if launcher < 0 or opens:
                title = f"{names[launcher]}-GPU" if opens else names[name]
                mark = '"desc":"NEW OPERATOR",' if opens else ""
                yield (
                    f'{{"name":"{title}","ph":"X","ts":{begin},"dur":{end - begin},{places[track]},'
                    f'"args":{{{mark}"Start timestamp":{begin},"End timestamp":{end}}}}}'
                )
            if launcher >= 0:
                yield (
                    f'{{"name":"{names[launcher]}-GPU","ph":"i","ts":{begin},{places[track]},'
                    f'"args":{{"desc":"{names[name]}"}}}}'
                )
