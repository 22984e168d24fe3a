"""Snapshots every method that a view can switch to. The one to start with comes first."""

from __future__ import annotations

from typing import Any

from .._core.files import FileStage
from .._core.record import Record, as_record, methods_of, open_records, open_stage, take_records


def read_methods(stage: object, method: str | None, trusted: bool) -> dict[str, Record]:
    """A Record for each method of a stage."""
    opened = open_stage(stage, trusted=trusted)
    if method is None and isinstance(opened, Record):
        method = opened.method
    names = _order(methods_of(opened) or set(), method, [opened])
    records = [as_record(opened, method=name) for name in names]
    return {record.method: record for record in records}


def read_shared_methods(
    stages: Any, method: str | None, trusted: bool = False
) -> dict[str, list[Record]]:
    """The stages' Records, for each method that all of them have."""
    opened = open_records(stages, trusted=trusted)
    listed = [open_stage_of(found) for _, found in opened]
    offered = [methods_of(stage) or {"forward"} for stage in listed]
    found = {}
    for name in _order(set.intersection(*offered), method, listed):
        records = take_records(opened, name)
        found[name or records[0].method] = records
    return found


def open_stage_of(stages: list[Any]) -> Any:
    return stages[0] if len(stages) == 1 else next(stage for stage in stages if stage.main)


def _order(methods: set[str], first: str | None, stages: list[Any]) -> list[str | None]:
    """With None, each stage picks its own method or says why it cannot."""
    constants = {name for s in stages if isinstance(s, FileStage) for name in s.constants}
    ordered = sorted(methods, key=lambda name: (name != "forward", name in constants, name))
    if first is None:
        first = next(iter(ordered), None)
    return [first, *(name for name in ordered if name != first)]
