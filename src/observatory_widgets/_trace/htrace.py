"""Reads an HTrace log. A span gets its level and its track from its place in the tree."""

from __future__ import annotations

import contextlib
import json
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .chrome_parser import walk_list
from .spans import LEVELS, Role, SpanLabel, Spans, Track
from .text import MAX_TIME, TOO_DEEP, is_cut_off, time_of, warn_cut_off

RUN_SCOPE = "run-scope"
WORKER = re.compile(r"worker-scope-(\d+)")
OPERATOR = re.compile(r"#\d+ \((.+)\)")
_LOST_THREAD = "parent missing"
_ROLES: tuple[Role, ...] = ("kernel", "scope", "summary")
_Indices = NDArray[np.intp]
ROOT, LOST = -1, -2
_NO_ID = -1  # `hash` never returns this value.
_BATCH = 2**18  # Characters.


class Log(NamedTuple):
    """The tree of an HTrace log, which is kept to write its events.

    Attributes:
        scope: The place of the span's ancestor just below the network, or its own, or -1.
        operator: The same for its operator.
    """

    lines: Lines
    scope: _Indices
    operator: _Indices


def read_htrace(path: Path, text: str) -> tuple[Spans, list[str]]:
    notes: list[str] = []
    lines = parse_lines(path, text, notes)
    names, name, parent = lines.names, lines.name, lines.parent
    top, depth = _top_ancestors(parent)
    if (looped := parent[top] >= 0).any():
        raise bad_line(path, lines.line[top[looped]].min(), "the span is its own ancestor")

    workers = [WORKER.search(text) for text in names]
    runs = np.array([RUN_SCOPE in text for text in names])[name]
    named_scope = runs | np.array([match is not None for match in workers])[name]
    childless = np.bincount(parent[parent >= 0], minlength=len(name)) == 0
    # Only its name and its children tell how deep a span with a lost parent lay.
    work = childless | np.array([bool(OPERATOR.fullmatch(text)) for text in names])[name]
    depth += np.where(parent == LOST, np.where(work & ~named_scope, 2, 1), 0)[top]
    scope, operator = (_ancestor(parent, depth, wanted) for wanted in (1, 2))

    processes, process = _processes(lines)
    process = process[top]
    # Thread 0 is the network's own.
    threads: dict[str | None, int] = {None: 0, _LOST_THREAD: 1}
    of_name = np.zeros(len(names), np.intp)
    for place in np.unique(name[(depth == 1) & ~runs]).tolist():
        worker = workers[place]
        of_name[place] = threads.setdefault(worker[1] if worker else names[place], len(threads))
    thread = np.where(scope >= 0, of_name[name[scope]], depth > 0)
    keys, track = np.unique(process * len(threads) + thread, return_inverse=True)
    tids = list(threads)
    tracks = [
        Track(pid, pid if tids[at] is None else str(tids[at]), processes[pid], _tid_name(tids[at]))
        for pid, at in (divmod(key, len(threads)) for key in keys.tolist())
    ]

    level = np.where((depth == 1) & runs, 0, np.minimum(depth, 3))
    role = ((level == 0) | ((level == 1) & (named_scope | ~childless))).astype(np.intp)
    # A network with workers becomes a summary, because the workers already count its time.
    role += (level == 0) & np.isin(process, process[thread > 0])
    # One integer packs a name, one of 3 roles and one of 4 levels.
    keys, label = np.unique((name * 3 + role) * 4 + level, return_inverse=True)
    labels = [
        htrace_label(names[key // 12], _ROLES[key // 4 % 3], key % 4) for key in keys.tolist()
    ]

    if lines.lost:
        notes.append(
            f"Spans whose parent is not in the log are kept in processes of their own: "
            f"{len(lines.lost):,}, the first in line {lines.line[min(lines.lost)]}."
        )
    origin = lines.begin.min().item()
    spans = Spans(
        labels=labels,
        tracks=tracks,
        label=label.astype(np.int32),
        track=track.astype(np.int32),
        start=(lines.begin - origin).astype(np.float64),
        duration=(lines.end - lines.begin).astype(np.float64),
        origin=origin,
        source=Log(lines, scope, operator),
    )
    return spans, notes


def htrace_label(name: str, role: Role, level: int) -> SpanLabel:
    """Label a span. Caffe2 puts an operator's type in its name."""
    operator = OPERATOR.fullmatch(name)
    return SpanLabel(name, role, LEVELS[level], op=operator[1] if operator else None)


def _tid_name(tid: str | None) -> str:
    if tid is None:
        return "network"
    return f"worker {tid}" if tid.isdigit() else tid


def _processes(lines: Lines) -> tuple[list[str], _Indices]:
    """Return the process names, and the process number of each span that has no parent."""
    roots = np.flatnonzero(lines.parent == ROOT)
    process = np.zeros(len(lines.name), np.intp)
    process[roots] = np.arange(len(roots))
    names = [lines.names[name] for name in lines.name[roots].tolist()]
    numbers: dict[int, int] = {}
    for place, parent in lines.lost.items():
        if parent not in numbers:
            numbers[parent] = len(names)
            names.append(f"missing parent of line {lines.line[place]}")
        process[place] = numbers[parent]
    return names, process


def _top_ancestors(parent: _Indices) -> tuple[_Indices, _Indices]:
    """Return each span's topmost ancestor and the distance to it, by pointer jumping."""
    top = np.where(parent < 0, np.arange(len(parent)), parent)
    distance = (parent >= 0).astype(np.intp)
    for _ in range(len(parent).bit_length()):
        remaining = distance[top]
        if not remaining.any():
            break
        top, distance = top[top], distance + remaining
    return top, distance


def _ancestor(parent: _Indices, depth: _Indices, level: int) -> _Indices:
    top, _ = _top_ancestors(np.where(depth > level, parent, ROOT))
    return np.where(depth[top] == level, top, -1)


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
        if flat := _parse_batch(path, numbers, lines, names, notes if is_last else None):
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
    key, parent_id, name, begin, end, line = columns
    ids, id_index = np.unique(parent_id, return_inverse=True)
    rows = firsts[np.searchsorted(key[firsts], ids) % len(key)]
    parent = np.where(ids == _NO_ID, ROOT, np.where(key[rows] == ids, rows, LOST))[id_index]
    orphans = np.flatnonzero(parent == LOST)
    lost = dict(zip(orphans.tolist(), id_index[orphans].tolist(), strict=True))
    return Lines(list(names), name, begin, end, parent, lost, line)


def _parse_batch(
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
        try:  # This is a fast path for the usual line. Others go through `_checked_fields`.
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
                key, begin, end, name, parent = _checked_fields(json.loads(line))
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
        parent_id = _NO_ID if parent is None else hash(parent)
        flat += hash(key), parent_id, names.setdefault(name, len(names)), begin, end, number
    return flat


def bad_line(path: Path, number: int, cause: str) -> ValueError:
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


def _checked_fields(span: Any) -> tuple[str, float, float, str, str | None]:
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
