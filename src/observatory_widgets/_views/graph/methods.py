"""Reads every method that a view can switch to. The method to show first comes first."""

from __future__ import annotations

from typing import Any

from ..._diff.pte_files import pte_file
from ..._graph.model import COMPILED_OUTPUT, Graph, Node
from ..._records.arguments import as_record, open_records, take_records, unwrap
from ..._records.record import Record, record_of
from ..._stages.reader import main_stage, methods_of, open_stage, read_without_checksums
from ..._stages.stage import FileStage, Stage


def read_methods(stage: object, method: str | None, trusted: bool) -> dict[str, Record]:
    """Return a Record for each method of a stage."""
    opened = open_stage(stage, trusted=trusted)
    names = _ordered_methods(methods_of(unwrap(opened)) or set(), method, [unwrap(opened)])
    if isinstance(opened, Record):
        records = [as_record(opened, method=name) for name in names]
    else:
        records = [record_of(read_without_checksums(opened, name)) for name in names]
    return {record.method: record for record in records}


def read_shared_methods(stages: Any, method: str | None, trusted: bool) -> dict[str, list[Record]]:
    """Return the Records of each method that all stages have, or that any .pte file has."""
    opened = open_records(stages, trusted=trusted)
    mains = [unwrap(main_stage(group)) for _, group in opened]
    offered = [methods_of(stage) for stage in mains]
    shared = set.intersection(*(methods or {"forward"} for methods in offered))
    if method is None and not shared and None in offered and any(offered):
        # A program without method names is paired with the only method of the others.
        shared = set.intersection(*filter(None, offered))
        shared = shared if len(shared) == 1 else set()
    names = _ordered_methods(shared, method, mains)
    if None in offered:
        names = names[:1]  # A program without method names can stand for only one method.
    if not all(map(pte_file, mains)):
        by_name = [(name, take_records(opened, name)) for name in names]
        return {name or records[0].method: records for name, records in by_name}

    all_names = _ordered_methods(set.union(*filter(None, offered)), method, mains)
    if method is not None and not any(method in (methods or ()) for methods in offered):
        take_records(opened, method)  # This raises an error that lists the methods.
    return {
        name: take_records([(key, [_or_placeholder(pte, name)]) for key, (pte,) in opened], None)
        for name in dict.fromkeys([*names, *all_names])
        if name is not None
    }


def _or_placeholder(stage: Any, method: str) -> Record:
    """Return a method of a .pte, or an empty placeholder if the file lacks that method."""
    if method in (methods_of(unwrap(stage)) or ()):
        return as_record(stage, method=method)
    record = Record(stage.name, Graph((Node("output", "output", "output", COMPILED_OUTPUT),)))
    record.method = method
    return record


def _ordered_methods(methods: set[str], first: str | None, stages: list[Any]) -> list[str | None]:
    """Order the methods. A None in the result lets each stage pick its own default."""
    constants = {name for s in stages if isinstance(s, FileStage) for name in s.constants}
    ordered = sorted(methods, key=lambda name: (name != "forward", name in constants, name))
    of_records = [s.method for s in stages if isinstance(s, Stage) and s.method in methods]
    first = first or next(iter(of_records + ordered), None)
    return [first, *(name for name in ordered if name != first)]
