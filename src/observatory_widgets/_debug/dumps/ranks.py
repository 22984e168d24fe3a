"""Finds where the ranks of a dump differ, and which of them is at fault if that can be told."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from ..._core.tables import NotedFrame
from ..._numerics.progress import progress
from ..steps.entries import TensorEntry
from ..steps.tensor_map import TensorMap, TensorSelection
from ..watch.conditions import difference
from .reading import RankDump

_OUTVOTED, _NOT_FINITE = "most ranks agree on another value", "it has NaN or +inf, unlike the other"


class RankDifference(NamedTuple):
    step: int
    node: str
    module: str
    category: str
    output: int
    call: int
    rank: int
    against: int
    sqnr_db: float
    max_abs_err: float
    nonfinite: int
    note: str


def compare_ranks(
    parts: Sequence[RankDump], selection: TensorSelection, steps: Sequence[int], atol: float
) -> pd.DataFrame:
    """Return a row for each tensor and rank that differs from the rank taken to be right."""
    tensor_map = parts[0].tensor_map
    rows = list[RankDifference]()
    notes = list[str]()
    ids = [(node.id, node.target) for node in tensor_map.graph]
    for part in parts[1:]:
        if [(node.id, node.target) for node in part.tensor_map.graph] != ids:
            raise ValueError(
                f"Ranks {parts[0].rank} and {part.rank} ran different graphs under one name, so "
                "their nodes cannot be compared. Dump each with its own graph=."
            )
    shared_values = set.intersection(*(part.tensor_map.values for part in parts))
    shared_gradients = set.intersection(*(part.tensor_map.gradients for part in parts))
    compared = 0
    with progress("Comparing ranks", "step", len(steps)) as bar:
        for step in steps:
            frames = {part.rank: frame for part in parts if (frame := part.stored(step))}
            places = {(e.key, e.call): None for frame in frames.values() for e in frame.entries}
            for key, call in places:
                shared = shared_gradients if key.gradient else shared_values
                if len(frames) > 1 and selection.label(key) and key.node in shared:
                    compared += 1
                    entries = {rank: frame.get(key, call) for rank, frame in frames.items()}
                    rows += _differing_ranks(tensor_map, entries, atol)
            bar.update()
    if len({part.total for part in parts}) > 1:
        counts = ", ".join(f"rank {part.rank} has {part.total}" for part in parts)
        notes.append(f"A step is compared among the ranks that have it: {counts}.")
    rows = _without_chance_votes(tensor_map, rows)
    table = NotedFrame(rows, columns=list(RankDifference._fields))
    blamed = next((row for row in rows if row.note in (_OUTVOTED, _NOT_FINITE)), None)
    notes = _verdict_notes(tensor_map, rows, blamed, compared) + notes
    table.attrs = {"suspect": blamed.rank if blamed else None, "notes": notes}
    return table


def _differing_ranks(
    tensor_map: TensorMap, by_rank: Mapping[int, TensorEntry | None], atol: float
) -> Iterator[RankDifference]:
    entries = {rank: entry for rank, entry in by_rank.items() if entry}
    groups: list[list[int]] = []
    for rank, entry in entries.items():
        group = next((g for g in groups if _error(entries[g[0]], entry)[1] <= atol), None)
        if group is None:
            groups.append(group := [])
        group.append(rank)
    if len(groups[0]) == len(by_rank):
        return
    trusted = min(groups, key=lambda group: (_has_nan_or_posinf(entries[group[0]]), -len(group)))
    base = entries[trusted[0]]
    place: tuple[Any, ...] = (base.step, base.node, tensor_map.graph[base.node].module)
    place += (tensor_map.category(base.key), base.output, base.call)
    for rank, tensor in by_rank.items():
        if tensor is None:
            result: tuple[Any, ...] = (math.nan, math.nan, 0, "it did not run there")
            yield RankDifference._make((*place, rank, trusted[0], *result))
        elif rank not in trusted:
            note = "" if tensor.shape == base.shape else f"its shape is {list(tensor.shape)}"
            if _has_nan_or_posinf(tensor) and not _has_nan_or_posinf(base):
                note = _NOT_FINITE
            elif 2 * len(trusted) > len(by_rank):
                note = _OUTVOTED
            result = (*_error(base, tensor), sum(tensor.nonfinite()), note)
            yield RankDifference._make((*place, rank, trusted[0], *result))


def _without_chance_votes(
    tensor_map: TensorMap, rows: list[RankDifference]
) -> list[RankDifference]:
    """Drop the votes of steps with different batches, where ranks may agree by chance."""
    inputs = (row for row in rows if _is_input(tensor_map, row))
    varied = {row.step for row in inputs if row.note not in (_OUTVOTED, _NOT_FINITE)}
    return [
        row._replace(note="")
        if row.note == _OUTVOTED and row.step in varied and row.category != "weight"
        else row
        for row in rows
    ]


def _is_input(tensor_map: TensorMap, row: RankDifference) -> bool:
    node = tensor_map.graph[row.node]
    return row.category == "activation" and node.kind == "input" and node.owner is None


def _error(base: TensorEntry, entry: TensorEntry) -> tuple[float, float]:
    """Return the SQNR and the largest absolute error of `entry` against `base`."""
    if base.shape != entry.shape:
        return math.nan, math.nan
    if 0 in base.shape:
        return math.nan, 0.0
    scores = difference(base.load(), entry.load()).scores()
    return scores["sqnr_db"], scores["max_abs_err"]


def _has_nan_or_posinf(entry: TensorEntry) -> bool:
    """Return whether there is a NaN or +inf. A −inf may be a mask that only one batch needs."""
    return bool(entry.nonfinite().nan or entry.nonfinite().posinf)


def _verdict_notes(
    tensor_map: TensorMap, rows: list[RankDifference], blamed: RankDifference | None, compared: int
) -> list[str]:
    if not compared:
        return ["No tensor was dumped by more than one rank, so nothing was compared."]
    if not rows:
        return [f"The ranks agree on all {compared:,} tensors."]
    first = rows[0]
    notes = [f"The ranks first differ at {first.node} in step {first.step}."]
    if blamed:
        where = f"at {blamed.node} in step {blamed.step}, {blamed.note}"
        notes.insert(0, f"Rank {blamed.rank} is the suspect: {where}.")
    else:
        notes.append("No majority and no NaN tells which of them is right.")
    if any(_is_input(tensor_map, row) for row in rows):
        notes.append(
            "The ranks had different inputs, so their activations and gradients differ too. "
            "Compare what should agree with nodes='weight'."
        )
    return notes
