"""Puts the stages of several runs in rows, by their names and by what they were made from."""

from __future__ import annotations

import itertools
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..._graph.precision import float_dtype, holds_quantized_values, schemes_of
from ..._records.record import Record, first_record
from ..._records.run import Run


class StageRow(NamedTuple):
    """One stage, with its record in each run that has it."""

    name: str
    records: list[Record | None]


def pair_stages(
    runs: Mapping[str, Run], pairs: Sequence[str] = (), stages: Sequence[str] = ()
) -> list[StageRow]:
    """The first run's stages in order, and then those that only later runs have.

    Args:
        pairs: Each is `A=B`: the first run's stage A is called B in a later one.
        stages: The first run's stages to keep. By default, all of every run.

    Raises:
        ValueError: If a name is that of no stage, or two stages of a run would share a row.
    """
    named = [{record.name: record for record in run.records} for run in runs.values()]
    first, later = list(named[0]), list(dict.fromkeys(name for run in named[1:] for name in run))
    aliases = list(dict.fromkeys(_split(pair, first, later) for pair in pairs))
    rows = {name: StageRow(name, [None] * len(runs)) for name in first}
    for index, (label, records) in enumerate(zip(runs, named, strict=True)):
        given = [(ours, theirs) for ours, theirs in aliases if index and theirs in records]
        partners = {theirs: ours for ours, theirs in given}
        if len({*partners.values()}) < len(given):
            raise ValueError(f"--pair gives a stage two partners in {label}. Leave one out.")
        partners = _partners(named[0], records, partners) if index else {n: n for n in records}
        for name, record in records.items():
            row_name = partners.get(name) or (f"{name} (of {label})" if name in first else name)
            row = rows.setdefault(row_name, StageRow(row_name, [None] * len(runs)))
            row.records[index] = record
    for name in stages:
        if name not in first:
            raise ValueError(f"--stage: the first run has no stage {name!r}. It has {first}.")
    return [row for row in rows.values() if not stages or row.name in stages]


class _PairingKey(NamedTuple):
    """What a stage was made from. An earlier field counts for more when partners are chosen.

    Attributes:
        model: The shapes of the inputs and the weights of its model's first stage.
        weights: The checksums of those weights.
        graph: A checksum of its own ops and scales.
    """

    region: tuple[str, ...]
    model: tuple[object, ...]
    weights: frozenset[int | None]
    schemes: set[str]
    dtype: str | None
    backends: frozenset[str | None]
    graph: int
    name: str


def _partners(
    first: Mapping[str, Record], later: Mapping[str, Record], told: Mapping[str, str]
) -> dict[str, str]:
    """Map the names of a later run's stages to the names of their partners in the first run.

    The number in `final program #2` only counts the stages before it, so one more build in a
    script changes it. Stages of one name are paired by what they were made from instead, and a
    float stage is never paired with a quantized one.
    """
    ours, theirs = ({name: _pairing_key(r) for name, r in run.items()} for run in (first, later))
    our_kinds, their_kinds = ({n: _kind(r) for n, r in run.items()} for run in (first, later))
    candidates = [
        ([a == b for a, b in zip(ours[one], theirs[other], strict=True)], one, other)
        for one, other in itertools.product(first, later)
        if our_kinds[one] == their_kinds[other]
    ]
    partners = dict(told)
    for _, one, other in sorted(candidates, key=lambda each: each[0], reverse=True):
        if other not in partners and one not in partners.values():
            partners[other] = one
    return partners


def _kind(record: Record) -> tuple[str, bool]:
    is_quantized = record.kind == "quantized" or holds_quantized_values(record.graph)
    return re.sub(r"( #\d+)+$", "", record.name), is_quantized


def _pairing_key(record: Record) -> _PairingKey:
    start = [node for node in first_record(record).graph if node.kind in ("input", "weight")]
    return _PairingKey(
        record.region,
        tuple(value.shape for node in start for value in node.outputs),
        frozenset(node.fingerprint for node in start),
        schemes_of(record.graph),
        float_dtype(record.graph),
        frozenset(node.backend for node in record.graph),
        record.graph.digest,
        record.name,
    )


def _split(pair: str, first: list[str], later: list[str]) -> tuple[str, str]:
    # A name may itself have an equals sign, as in `bits=4`.
    cuts = [(pair[:at], pair[at + 1 :]) for at, letter in enumerate(pair) if letter == "="]
    found = [(ours, theirs) for ours, theirs in cuts if ours in first and theirs in later]
    if len(found) != 1:
        raise ValueError(
            f"--pair takes A=B, not {pair!r}. A is a stage of the first run, one of {first}, "
            f"and B of a later run, one of {later}."
        )
    return found[0]
