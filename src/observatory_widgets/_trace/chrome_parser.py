"""Parses Chrome trace JSON, which need not be closed, and checks each event's fields."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

from .text import ACCEPTED, TOO_DEEP, is_cut_off, time_of, warn_cut_off

Event = dict[str, Any]

_OPENING = re.compile(r'\A\s*\[|"traceEvents"\s*:\s*\[')
_GAP = re.compile(r"\s*(,?)\s*")
# NaN in an event's arguments becomes text, since viewers refuse it as a number.
_DECODER = json.JSONDecoder(parse_constant=str)


def parse_chrome(path: Path, text: str, notes: list[str]) -> tuple[list[Event], dict[str, Any]]:
    """Return the events, whose times are numbers, and the file's other keys."""
    try:
        try:
            document = _DECODER.decode(text)
        except json.JSONDecodeError:
            document = _parse_unclosed(path, text, notes)
    except json.JSONDecodeError as error:
        raise ValueError(
            f"{path}, line {error.lineno}: this is not JSON ({error.msg}: column {error.colno}). "
            "Correct the line, or record the trace again."
        ) from None
    except RecursionError:
        raise ValueError(f"{path} cannot be read: {TOO_DEEP}.") from None
    except ValueError as error:  # A number of thousands of digits.
        raise ValueError(f"{path} cannot be read: {error}") from None
    header = document if isinstance(document, dict) else {"traceEvents": document}
    events = header.pop("traceEvents", None)
    if not isinstance(events, list):
        raise ValueError(f'{path} is JSON, but has no list of "traceEvents". {ACCEPTED}')
    for place, event in enumerate(events):
        try:
            _check_event(event)
        except ValueError as error:
            raise bad_event(path, text, place, str(error)) from None
    return [event for event in events if event], header


def bad_event(path: Path, text: str, place: int, cause: str) -> ValueError:
    """Make the error for an event, with its line."""
    opening = _OPENING.search(text)
    starts = walk_list(text, opening.end(), place + 1)[1] if opening else []
    line = text.count("\n", 0, starts[-1] if starts else 0) + 1
    return ValueError(f"{path}, line {line} (event {place + 1}): {cause}. Correct or remove it.")


def _check_event(event: Any) -> None:
    if type(event) is not dict:
        raise ValueError(f"a trace event is a JSON object, not {event!r:.40}")
    if not event:  # Some writers end with {}, so as to put a comma after every event.
        return
    phase = event.get("ph")
    if type(phase) is not str:
        raise ValueError('"ph" must give the type of the trace event')
    for key in ("pid", "tid", "name", "cat"):
        if type(event.get(key)) in (list, dict, bool):
            raise ValueError(f'"{key}" must be text or a number, not {event[key]!r:.40}')
    if phase in ("X", "B", "E") or (phase != "M" and "ts" in event):
        event["ts"] = time_of(event, "ts")
    if phase == "X" and "dur" in event:
        event["dur"] = time_of(event, "dur")
        if event["dur"] < 0 and event["dur"] != -1:  # -1 marks a span that had not ended.
            raise ValueError("the span ends before it begins")


def _parse_unclosed(path: Path, text: str, notes: list[str]) -> Any:
    """Parse a file whose list of events ends in a comma, or does not end."""
    opening = _OPENING.search(text)
    if opening is None:
        return _DECODER.decode(text)
    events, _, stop = walk_list(text, opening.end(), len(text))
    is_array = not opening[0].startswith('"')
    # Blanks stand for the events, so that an error after them has its true line.
    blanks = "\n" * text.count("\n", opening.end(), stop)
    head = text[: opening.end()] + blanks
    tail = text[stop:]
    closing = "]" if is_array else "]}"
    try:
        document = _DECODER.decode(head + (tail if tail.startswith("]") else closing))
        cut = not tail.startswith("]") and (bool(tail) or not is_array)
    except json.JSONDecodeError as error:
        if not is_cut_off(error):
            raise
        document = _DECODER.decode(head + closing)
        cut = True
    if cut:
        notes.append(warn_cut_off(path, text.count("\n") + 1))
    return events if is_array else {**document, "traceEvents": events}


def walk_list(text: str, at: int, limit: int) -> tuple[list[Any], list[int], int]:
    """Return up to `limit` complete items of a JSON list, their offsets, and the end offset."""
    items: list[Any] = []
    starts: list[int] = []
    while len(items) < limit:
        gap = _GAP.match(text, at)
        assert gap is not None
        at = gap.end()
        if at == len(text) or text[at] == "]":
            break
        if items and not gap[1]:
            raise json.JSONDecodeError("Expecting ',' delimiter", text, at)
        try:
            item, stop = _DECODER.raw_decode(text, at)
        except json.JSONDecodeError as error:
            if is_cut_off(error):
                break
            raise
        items.append(item)
        starts.append(at)
        at = stop
    return items, starts, at
