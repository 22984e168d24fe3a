"""Parses the lines of an HTrace log into columns, and finds each span's parent."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .chrome_parser import walk_list
from .text import MAX_TIME, TOO_DEEP, is_cut_off, time_of, warn_cut_off

ROOT, LOST = -1, -2
_NO_ID = -1  # `hash` never returns this value.
_BATCH = 2**18  # Characters.


class Lines(NamedTuple):
    """Each array has an entry for each span, in file order.

    Attributes:
        name: Its place in `names`.
        parent: Its parent's place, or `ROOT`, or `LOST` if the log lacks it.
        lost: For each span whose parent is lost, a number for that parent.
        line: Its line number.
    """

    names: list[str]
    name: NDArray[np.intp]
    begin: NDArray[Any]
    end: NDArray[Any]
    parent: NDArray[np.intp]
    lost: dict[int, int]
    line: NDArray[np.intp]


def parse_lines(path: Path, text: str, notes: list[str]) -> Lines:
    """Parse a log, and add to `notes` what was skipped."""
    names: dict[str, int] = {}
    batches = []
    for numbers, lines, is_last in _batches(text):
        if flat := _parse(path, numbers, lines, names, notes if is_last else None):
            batches.append([np.array(flat[column::6]) for column in range(6)])
    if not batches:
        raise ValueError(f"{path} has no whole span: its only line is cut off.")
    columns = [np.concatenate(parts) for parts in zip(*batches, strict=True)]
    key, *fields, line = columns
    _, firsts, group = np.unique(key, return_index=True, return_inverse=True)
    if len(firsts) < len(key):
        first = firsts[group]
        for place in np.flatnonzero(np.any([x != x[first] for x in fields], axis=0))[:1]:
            cause = f"its id belongs to another span, in line {line[first[place]]}"
            raise bad_line(path, line[place], cause)
        notes.append(f"Lines that repeat a span are counted once: {len(key) - len(firsts):,}.")
        columns = [column[np.sort(firsts)] for column in columns]
        firsts = np.argsort(columns[0])
    key, wanted, name, begin, end, line = columns
    ids, id_index = np.unique(wanted, return_inverse=True)
    found = firsts[np.searchsorted(key[firsts], ids) % len(key)]
    parent = np.where(ids == _NO_ID, ROOT, np.where(key[found] == ids, found, LOST))[id_index]
    orphans = np.flatnonzero(parent == LOST)
    lost = dict(zip(orphans.tolist(), id_index[orphans].tolist(), strict=True))
    return Lines(list(names), name, begin, end, parent, lost, line)


def _parse(
    path: Path,
    numbers: Sequence[int],
    lines: list[str],
    names: dict[str, int],
    notes: list[str] | None,
) -> list[float]:
    """Return six numbers for each span. Only the batch that ends the file is given `notes`."""
    decode = json.JSONDecoder().raw_decode
    flat: list[float] = []
    for number, line in zip(numbers, lines, strict=True):
        try:  # This is a fast path for the usual line. `_fields` checks all other lines.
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
                unfinished = line.lstrip().startswith("{") and is_cut_off(error)
                if unfinished and notes is not None and number == numbers[-1]:
                    notes.append(warn_cut_off(path, number))
                    break
                cause = f"this is not JSON ({error.msg}: column {error.colno})"
                raise bad_line(path, number, cause) from None
            except RecursionError:
                raise bad_line(path, number, TOO_DEEP) from None
            except ValueError as error:
                raise bad_line(path, number, str(error)) from None
        # Hashes stand for ids, since a dict of a million strings outgrows the processor's cache.
        # That any two of a million share all 64 bits has a chance of 1 in 30 million.
        wanted = _NO_ID if parent is None else hash(parent)
        flat += hash(key), wanted, names.setdefault(name, len(names)), begin, end, number
    return flat


def bad_line(path: Path, number: int, cause: str) -> ValueError:
    """Make the error for a line."""
    return ValueError(f"{path}, line {number}: {cause}. Correct or remove the line.")


def _batches(text: str) -> Iterator[tuple[Sequence[int], list[str], bool]]:
    """Yield line numbers, lines and whether they are the last."""
    if text.lstrip().startswith("[") and text.endswith("]"):  # One list, as `jq -s` makes.
        with contextlib.suppress(ValueError, RecursionError):
            items, starts, stop = walk_list(text, text.index("[") + 1, len(text))
            if items and stop == len(text) - 1:
                gaps = (text.count("\n", *ends) for ends in pairwise([0, *starts]))
                yield [n + 1 for n in accumulate(gaps)], list(map(json.dumps, items)), True
                return
    at, number = 0, 1
    while at < len(text):
        stop = text.find("\n", at + _BATCH)
        lines = (text[at:] if stop < 0 else text[at:stop]).split("\n")
        yield range(number, number + len(lines)), lines, stop < 0
        at = len(text) if stop < 0 else stop + 1
        number += len(lines)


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
