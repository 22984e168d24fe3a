"""A runtime's kernels lie in one flat row. This adds the flame chart of the modules they are in."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._trace.spans import SpanLabel, Spans

_PART_END = re.compile(r"\.(?!\d)|$")  # `layers.0` is one part.


def with_modules(spans: Spans) -> Spans:
    """Add a track of summaries, each over a stretch of kernels that are in one module."""
    paths = [_prefixes(label.module) if label.role == "kernel" else [] for label in spans.labels]
    known = [path for path in paths if path]
    # A module that holds no other is as long as its kernel, and one that holds all is the run.
    holders = {prefix for path in known for prefix in path[:-1]}
    holders -= set.intersection(*map(set, known)) if known else set()
    if not holders:
        return spans
    covers: dict[tuple[str | None, str], dict[str, None]] = {}
    for label, path in zip(spans.labels, paths, strict=True):
        for prefix in filter(holders.__contains__, path):
            nodes = filter(None, (label.node, *label.covers))
            covers.setdefault((label.method, prefix), {}).update(dict.fromkeys(nodes))
    places = {key: len(spans.labels) + place for place, key in enumerate(covers)}

    kernels = np.flatnonzero(np.array([bool(path) for path in paths])[spans.label])
    kernels = kernels[np.lexsort((spans.start[kernels], spans.track[kernels]))]
    sources, track = np.unique(spans.track[kernels], return_inverse=True)
    run = np.full(len(spans), -1, np.int32) if spans.run is None else spans.run
    start, end = spans.start[kernels], (spans.start + spans.duration)[kernels]
    columns: list[tuple[NDArray[Any], ...]] = [
        (spans.label, spans.track, spans.start, spans.duration, run)
    ]
    for depth in range(max(map(len, known))):
        keys = zip((x.method for x in spans.labels), paths, strict=True)
        held = np.array([places.get((m, p[depth]), -1) if p[depth:] else -1 for m, p in keys])
        owner = held[spans.label[kernels]]
        firsts = np.flatnonzero(np.diff([owner, track, run[kernels]], prepend=-2).any(axis=0))
        lengths = np.maximum.reduceat(end, firsts) - start[firsts]
        found = (owner[firsts], len(spans.tracks) + track[firsts], start[firsts], lengths)
        columns.append(tuple(c[owner[firsts] >= 0] for c in (*found, run[kernels[firsts]])))

    labels = [
        SpanLabel(
            last_part(path), "summary", "worker", module=path, method=method, covers=tuple(nodes)
        )
        for (method, path), nodes in covers.items()
    ]
    tracks = [spans.tracks[index] for index in sources]
    which, track, start, duration, run = map(np.concatenate, zip(*columns, strict=True))
    return replace(
        spans,
        labels=[*spans.labels, *labels],
        tracks=[*spans.tracks, *(t._replace(thread=f"{t.thread}, by module") for t in tracks)],
        label=which.astype(np.int32),
        track=track.astype(np.int32),
        start=start,
        duration=duration,
        run=None if spans.run is None else run,
    )


def _prefixes(module: str | None) -> list[str]:
    return [module[: end.start()] for end in _PART_END.finditer(module)] if module else []


def last_part(module: str) -> str:
    """A module's own name, without its path."""
    return _PART_END.split(module)[-2]
