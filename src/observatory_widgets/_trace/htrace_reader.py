"""Gives each span of an HTrace log its level and track, from its place in the tree."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .htrace_parser import LOST, ROOT, Lines, bad_line, parse_lines
from .spans import LEVELS, Role, SpanLabel, Spans, Track

RUN_SCOPE = "run-scope"
WORKER = re.compile(r"worker-scope-(\d+)")
OPERATOR = re.compile(r"#\d+ \((.+)\)")
_LOST_THREAD = "parent missing"
_ROLES: tuple[Role, ...] = ("kernel", "scope", "summary")
_Indices = NDArray[np.intp]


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
    """Read the text of a log."""
    notes: list[str] = []
    lines = parse_lines(path, text, notes)
    names, name, parent = lines.names, lines.name, lines.parent
    top, depth = _climb(parent)
    if (looped := parent[top] >= 0).any():
        raise bad_line(path, lines.line[top[looped]].min(), "the span is its own ancestor")

    workers = [WORKER.search(text) for text in names]
    runs = np.array([RUN_SCOPE in text for text in names])[name]
    named_scope = runs | np.array([found is not None for found in workers])[name]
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
        Track(pid, pid if tids[at] is None else str(tids[at]), processes[pid], _title(tids[at]))
        for pid, at in (divmod(key, len(threads)) for key in keys.tolist())
    ]

    level = np.where((depth == 1) & runs, 0, np.minimum(depth, 3))
    role = ((level == 0) | ((level == 1) & (named_scope | ~childless))).astype(np.intp)
    role += (level == 0) & np.isin(
        process, process[thread > 0]
    )  # Its workers already count that time.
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
        labels,
        tracks,
        label.astype(np.int32),
        track.astype(np.int32),
        (lines.begin - origin).astype(np.float64),
        (lines.end - lines.begin).astype(np.float64),
        origin=origin,
        source=Log(lines, scope, operator),
    )
    return spans, notes


def htrace_label(name: str, role: Role, level: int) -> SpanLabel:
    """Label a span. Caffe2 puts an operator's type in its name."""
    operator = OPERATOR.fullmatch(name)
    return SpanLabel(name, role, LEVELS[level], op=operator[1] if operator else None)


def _title(tid: str | None) -> str:
    if tid is None:
        return "network"
    return f"worker {tid}" if tid.isdigit() else tid


def _processes(lines: Lines) -> tuple[list[str], _Indices]:
    """Name the processes, and number that of each span that has no parent in the log."""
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


def _climb(parent: _Indices) -> tuple[_Indices, _Indices]:
    """Return each span's topmost ancestor and the distance to it, by pointer jumping."""
    top = np.where(parent < 0, np.arange(len(parent)), parent)
    distance = (parent >= 0).astype(np.intp)
    for _ in range(len(parent).bit_length()):
        further = distance[top]
        if not further.any():
            break
        top, distance = top[top], distance + further
    return top, distance


def _ancestor(parent: _Indices, depth: _Indices, wanted: int) -> _Indices:
    top, _ = _climb(np.where(depth > wanted, parent, ROOT))
    return np.where(depth[top] == wanted, top, -1)
