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
    aliases = list(dict.fromkeys(_parse_pair(pair, first, later) for pair in pairs))
    rows = {name: StageRow(name, [None] * len(runs)) for name in first}
    for index, (label, records) in enumerate(zip(runs, named, strict=True)):
        links = [(old, new) for old, new in aliases if index and new in records]
        partners = {new: old for old, new in links}
        if len({*partners.values()}) < len(links):
            raise ValueError(f"--pair gives a stage two partners in {label}. Leave one out.")
        partners = _pair_up(named[0], records, partners) if index else {n: n for n in records}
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


def _pair_up(
    first: Mapping[str, Record], later: Mapping[str, Record], user_pairs: Mapping[str, str]
) -> dict[str, str]:
    """Map the names of a later run's stages to the names of their partners in the first run.

    The number in `final program #2` only counts the stages before it, so one more build in a
    script changes it. Stages of one name are paired by what they were made from instead, and a
    float stage is never paired with a quantized one.
    """
    olds, news = ({name: _pairing_key(r) for name, r in run.items()} for run in (first, later))
    old_kinds, new_kinds = ({n: _stage_family(r) for n, r in run.items()} for run in (first, later))
    candidates = [
        ([a == b for a, b in zip(olds[old], news[new], strict=True)], old, new)
        for old, new in itertools.product(first, later)
        if old_kinds[old] == new_kinds[new]
    ]
    partners = dict(user_pairs)
    for _, old, new in sorted(candidates, key=lambda entry: entry[0], reverse=True):
        if new not in partners and old not in partners.values():
            partners[new] = old
    return partners


def _stage_family(record: Record) -> tuple[str, bool]:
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


def _parse_pair(pair: str, first: list[str], later: list[str]) -> tuple[str, str]:
    # A name may itself have an equals sign, as in `bits=4`.
    cuts = [(pair[:at], pair[at + 1 :]) for at, letter in enumerate(pair) if letter == "="]
    matches = [(old, new) for old, new in cuts if old in first and new in later]
    if len(matches) != 1:
        raise ValueError(
            f"--pair takes A=B, not {pair!r}. A is a stage of the first run, one of {first}, "
            f"and B of a later run, one of {later}."
        )
    return matches[0]
