"""Parses the lines of an HTrace log into columns, and finds each span's parent."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Sequence
from itertools import accumulate, pairwise, repeat
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .chrome_json import walk_list
from .text import MAX_TIME, TOO_DEEP, is_cut_off, time_of, warn_cut_off

ROOT, LOST = -1, -2


class Lines(NamedTuple):
    """Each array has an entry for each span, in file order.

    Attributes:
        name: Its place in `names`.
        parent: Its parent's place, or `ROOT`, or `LOST` if the log lacks it.
        lost: For each span whose parent is lost, that parent's id.
        line: Its line number.
    """

    names: list[str]
    name: NDArray[np.intp]
    begin: NDArray[Any]
    end: NDArray[Any]
    parent: NDArray[np.intp]
    lost: dict[int, str]
    line: NDArray[np.intp]


def parse_lines(path: Path, text: str, notes: list[str]) -> Lines:
    """Parse a log, and add to `notes` what was skipped."""
    decode = json.JSONDecoder().raw_decode
    places: dict[str | None, int] = {}
    names: dict[str, int] = {}
    flat: list[Any] = []  # Five values a span. A million tuples would keep the collector busy.
    line_numbers, lines = _split(text)
    repeats = 0
    for number, line in zip(line_numbers, lines, strict=True):
        try:  # The usual line, at the least cost. `_fields` judges all others.
            span, stop = decode(line)
            key, begin, end, name, parents = span["a"], span["b"], span["e"], span["d"], span["p"]
            parent = parents[0] if parents else None
            usual = (
                stop == len(line)
                and type(begin) is type(end) is int
                and 0 <= begin <= end < MAX_TIME
                and type(key) is type(name) is str
                and type(parents) is list
                and (type(parent) is str or not parents)
            )
        except (ValueError, LookupError, TypeError, RecursionError):
            usual = False
        if not usual:
            if not line.strip():
                continue
            try:
                key, begin, end, name, parent = _fields(json.loads(line))
            except json.JSONDecodeError as error:
                if (
                    number == line_numbers[-1]
                    and line.lstrip().startswith("{")
                    and is_cut_off(error)
                ):
                    notes.append(warn_cut_off(path, number))
                    break
                cause = f"this is not JSON ({error.msg}: column {error.colno})"
                raise bad_line(path, number, cause) from None
            except RecursionError:
                raise bad_line(path, number, TOO_DEEP) from None
            except ValueError as error:
                raise bad_line(path, number, str(error)) from None
        count = len(places)
        place = places.setdefault(key, count)
        fields = names.setdefault(name, len(names)), begin, end, parent, number
        if place == count:
            flat += fields
        elif tuple(flat[5 * place : 5 * place + 4]) == fields[:4]:
            repeats += 1
        else:
            cause = f"the id {key!r:.40} belongs to another span, in line {flat[5 * place + 4]}"
            raise bad_line(path, number, cause)
    if not flat:
        raise ValueError(f"{path} has no whole span: line {len(lines)} is cut off.")
    if repeats:
        notes.append(f"Lines that repeat an earlier span are counted once: {repeats:,}.")
    places[None] = ROOT
    ids = flat[3::5]
    found = np.fromiter(map(places.get, ids, repeat(LOST)), np.intp, len(ids))
    lost = {place: ids[place] for place in np.flatnonzero(found == LOST).tolist()}
    name, begin, end, numbers = (np.array(flat[column::5]) for column in (0, 1, 2, 4))
    return Lines(list(names), name, begin, end, found, lost, numbers)


def bad_line(path: Path, number: int, cause: str) -> ValueError:
    """Make the error for a line."""
    return ValueError(f"{path}, line {number}: {cause}. Correct or remove the line.")


def _split(text: str) -> tuple[Sequence[int], list[str]]:
    """Return the lines and their numbers. Of one JSON list, as `jq -s` makes, return the items."""
    if text.lstrip().startswith("[") and text.endswith("]"):
        with contextlib.suppress(ValueError, RecursionError):
            items, starts, stop = walk_list(text, text.index("[") + 1, len(text))
            if items and stop == len(text) - 1:
                gaps = (text.count("\n", *ends) for ends in pairwise([0, *starts]))
                return [above + 1 for above in accumulate(gaps)], list(map(json.dumps, items))
    lines = text.split("\n")
    return range(1, len(lines) + 1), lines


def _fields(span: Any) -> tuple[str, float, float, str, str | None]:
    if not isinstance(span, dict):
        raise ValueError("an HTrace log has one JSON object on each line, and this is none")
    if type(span.get("a")) not in (str, int):
        raise ValueError('"a" must be the id of the span')
    begin, end = time_of(span, "b"), time_of(span, "e")
    if end < begin:
        raise ValueError("the span never ended" if end == 0 else "the span ends before it begins")
    if type(span.get("d")) is not str:
        raise ValueError('"d" must be the description of the span, as text')
    parents = [] if span.get("p") is None else span["p"]
    if type(parents) is not list or any(type(parent) not in (str, int) for parent in parents):
        raise ValueError('"p" must be a list of parent ids')
    return str(span["a"]), begin, end, span["d"], str(parents[0]) if parents else None
