"""Puts the stages of several runs in rows: by their names, or as the user says, never by guess."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..._core.record import Record
from ..._core.run import Run


class Row(NamedTuple):
    """One stage, with its record in each run that has it."""

    name: str
    records: list[Record | None]


def line_up(
    runs: Mapping[str, Run], pairs: Sequence[str] = (), stages: Sequence[str] = ()
) -> list[Row]:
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
    rows = {name: Row(name, [None] * len(runs)) for name in first}
    for index, (label, records) in enumerate(zip(runs, named, strict=True)):
        given = [(ours, theirs) for ours, theirs in aliases if index and theirs in records]
        homes = {theirs: ours for ours, theirs in given}
        if len({*homes.values()}) < len(given):
            raise ValueError(f"--pair gives a stage two partners in {label}. Leave one out.")
        for name, record in records.items():
            displaced = name not in homes and name in homes.values()
            home = f"{name} (of {label})" if displaced else homes.get(name, name)
            rows.setdefault(home, Row(home, [None] * len(runs))).records[index] = record
    for name in stages:
        if name not in first:
            raise ValueError(f"--stage: the first run has no stage {name!r}. It has {first}.")
    return [row for row in rows.values() if not stages or row.name in stages]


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
