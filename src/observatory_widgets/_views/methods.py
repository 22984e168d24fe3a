"""Snapshots every method that a view can switch to. The one to start with comes first."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, ValuesView
from typing import Any

from .._core.record import Record, as_record, as_records


def read_methods(stage: object, method: str | None, trusted: bool) -> dict[str, Record]:
    """A Record for each method of a stage."""
    records = [as_record(stage, method=name) for name in _order(_methods(stage), method)]
    return {record.method: record for record in records}


def read_shared_methods(stages: Any, method: str | None) -> dict[str, list[Record]]:
    """The stages' Records, for each method that all of them have."""
    if isinstance(stages, Iterator | ValuesView):
        stages = list(stages)
    if not isinstance(stages, Mapping | list | tuple) or not stages:
        records = as_records(stages)  # Reads other collections, and explains what is not one.
        return read_shared_methods(records, method)

    listed = list(stages.values() if isinstance(stages, Mapping) else stages)
    found = {}
    for name in _order(set.intersection(*map(_methods, listed)), method):
        taken = [as_record(stage, method=name) for stage in listed]
        named = dict(zip(stages, taken, strict=True)) if isinstance(stages, Mapping) else taken
        found[taken[0].method] = as_records(named)
    return found


def _methods(stage: object) -> set[str]:
    if isinstance(stage, Record):
        return {stage.method}
    methods = getattr(stage, "methods", None)
    return set(methods) if isinstance(methods, set | frozenset) else {"forward"}


def _order(methods: set[str], first: str | None) -> list[str | None]:
    """With None, each stage picks its own method or says why it cannot."""
    if first is None:
        first = "forward" if "forward" in methods else min(methods, default=None)
    return [first, *sorted(methods - {first})]
