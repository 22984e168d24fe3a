"""Writes spans as Chrome trace JSON, for Perfetto and chrome://tracing."""

from __future__ import annotations

import contextlib
import gzip
import json
import math
import os
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from .._core.io.atomic import replacing
from .._core.io.overwriting import Content, protect_original
from .._privacy.redactor import Redactor, redact
from .chrome import Document
from .chrome_events import chrome_events
from .htrace import Log
from .htrace_events import htrace_events
from .htrace_lines import LOST
from .native import native_events, native_header
from .spans import LEVELS, Level, Spans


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
        header, events = None, htrace_events(spans, spans.source, keep)
    elif isinstance(spans.source, Document):
        header = redact(spans.source.header)
        events = chrome_events(spans, spans.source, keep, *_bounds(start_time, end_time))
    else:
        spans = _redacted(spans)
        header, events = native_header(spans), native_events(spans, keep)

    with replacing(path, durable=False) as plain, contextlib.ExitStack() as stack:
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
    """Refuse what `write_chrome` would, before a trace is read."""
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
    # In a large float, a bound is as blurred as the file's own times were.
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
