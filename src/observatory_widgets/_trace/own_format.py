"""Writes and reads Chrome trace JSON with extra keys that preserve labels, tracks and runs."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from .chrome_parser import Event, bad_event
from .nesting import lanes
from .spans import LEVELS, Role, SpanLabel, Spans, Track

_KEY, _VERSION = "observatory", 1
_SHOWN = ("node", "module", "op", "backend", "method")


def native_header(spans: Spans) -> dict[str, Any]:
    """Return the keys that go beside the events."""
    extras = {
        "version": _VERSION,
        "origin": spans.origin,
        "runs": spans.run is not None,
        "labels": list(spans.labels),
        "tracks": list(spans.tracks),
    }
    # As one string, which viewers list as metadata without taking it apart.
    text = json.dumps(extras, default=lambda number: number.item())
    return {"displayTimeUnit": "ns", "otherData": {_KEY: text}}


def native_events(spans: Spans, keep: NDArray[np.bool_]) -> Iterator[str]:
    """Yield the JSON of each event. Times count from the trace's origin."""
    indices = np.flatnonzero(keep)
    # Viewers drop a span that overlaps another of its thread without nesting.
    rows = list(zip(spans.track[indices].tolist(), lanes(spans, indices).tolist(), strict=True))
    pids: dict[tuple[int | str, str], int] = {}
    places = {}
    for tid, (number, lane) in enumerate(sorted(set(rows)), 1):
        track = spans.tracks[number]
        unit = " (cycles, not time)" if track.unit == "cycles" else ""
        if (track.pid, unit) not in pids:
            # A viewer takes a thread whose id is its process's for the main one.
            pid = pids[track.pid, unit] = 10 ** len(str(len(rows))) + len(pids)
            yield from _metadata("process", pid, tid, track.process + unit, len(pids))
        pid = pids[track.pid, unit]
        thread = f"{track.thread} (overlap)" if lane else track.thread
        yield from _metadata("thread", pid, tid, thread + unit, tid)
        places[number, lane] = (
            f'"pid":{pid},"tid":{tid},"args":{{"unit":"{track.unit}","track":{number}'
        )

    heads = [f'{{"name":{json.dumps(x.name)},"cat":"{x.level}","ph":"X"' for x in spans.labels]
    tails = [
        json.dumps({"label": i} | {key: getattr(x, key) for key in _SHOWN if getattr(x, key)})[1:]
        for i, x in enumerate(spans.labels)
    ]
    runs = [""] * len(indices) if spans.run is None else [f'"run":{n},' for n in spans.run[indices]]
    columns = (column[indices].tolist() for column in (spans.label, spans.start, spans.duration))
    for row, run, label, start, duration in zip(rows, runs, *columns, strict=True):
        yield f'{heads[label]},"ts":{start},"dur":{duration},{places[row]},{run}{tails[label]}}}'


def _metadata(kind: str, pid: int, tid: int, name: str, index: int) -> Iterator[str]:
    for key, value in (("name", name), ("sort_index", index)):
        event = {"name": f"{kind}_{key}", "ph": "M", "pid": pid, "tid": tid, "args": {key: value}}
        yield json.dumps(event)


def read_native(path: Path, text: str, events: list[Event], header: dict[str, Any]) -> Spans | None:
    """Return the spans of a file that this module wrote, or None for any other file."""
    other_data = header.get("otherData")
    if not isinstance(other_data, dict) or _KEY not in other_data:
        return None
    try:
        extras = json.loads(other_data[_KEY])
        labels, tracks = list(map(_label, extras["labels"])), list(map(_track, extras["tracks"]))
        origin = extras["origin"] + 0
        runs = bool(extras["runs"])
        readable = extras["version"] == _VERSION
    except (ValueError, LookupError, TypeError, RecursionError):
        readable = False
    if not readable:
        raise ValueError(
            f'{path} has an "otherData.{_KEY}" that is damaged, or of a later version. Write the '
            "file again, or remove that key to read it as a plain trace."
        )
    limits = {"label": range(len(labels)), "track": range(len(tracks))}
    if runs:
        limits["run"] = range(-1, 2**31)
    slices = []
    for place, event in enumerate(events):
        if event["ph"] == "M":
            continue
        args = event.get("args")
        if not (
            event["ph"] == "X"
            and event.get("dur", -1) >= 0
            and isinstance(args, dict)
            and all(type(args.get(key)) is int and args[key] in limits[key] for key in limits)
        ):
            raise bad_event(path, text, place, f'"otherData.{_KEY}" does not describe this event')
        slices.append(event)
    columns = {key: np.array([e["args"][key] for e in slices], np.int32) for key in limits}
    start, duration = (np.array([e[key] for e in slices], np.float64) for key in ("ts", "dur"))
    return Spans(
        labels=labels,
        tracks=tracks,
        label=columns["label"],
        track=columns["track"],
        start=start,
        duration=duration,
        run=columns.get("run"),
        origin=origin,
    )


def _label(fields: list[Any]) -> SpanLabel:
    label = SpanLabel(*fields)
    texts = [label.name, *label.covers, *(getattr(label, key) or "" for key in _SHOWN)]
    typed = all(type(x) is str for x in texts) and all(type(x) is int for x in label.place)
    if not typed or label.role not in get_args(Role) or label.level not in LEVELS:
        raise ValueError(fields)
    return label._replace(covers=tuple(label.covers), place=tuple(label.place))


def _track(fields: list[Any]) -> Track:
    track = Track(*fields)
    if track.unit not in ("us", "cycles") or any(type(x) not in (int, str) for x in track):
        raise ValueError(fields)
    return track
