"""Turns what calls are given as a stage, or as several, into Records."""

from __future__ import annotations

import copy
import os
from collections.abc import Iterable, Mapping
from typing import Any

from .._graph.model import Graph
from .io.file_kinds import FileStage, is_path
from .record import Record, main_stage, methods_of, open_stage, open_stages


def read_stages(
    path: str | os.PathLike[str], *, method: str | None = None, trusted: bool = False
) -> list[Record]:
    """Read every stage of a model file.

    An ETRecord has the exported program, the edge program and any others that were added to it.
    A .pte, .pt2 or .onnx file has one stage.

    Args:
        path: The file. Its type is told from its content.
        method: The method to take. A stage of an ETRecord that lacks it is left out.
        trusted: Whether to open a .pt2 or an ETRecord. Loading these can run code from the file.

    Raises:
        ValueError: If the file is empty, truncated, of another type or not trusted.
        FileNotFoundError: If there is no such file.
    """
    if not is_path(path):
        raise TypeError(f"read_stages takes the path of a file, not {type(path).__name__}.")
    return as_records(path, method=method, trusted=trusted)


def as_record(stage: Any, *, method: str | None = None, trusted: bool = False) -> Record:
    """Return a Record for anything that is accepted as a stage."""
    if isinstance(stage, Record) and method in (None, stage.method):
        return stage
    return Record(None, stage, method=method, trusted=trusted)


def as_pair(
    first: Any, second: Any, *, method: str | None = None, trusted: bool = False
) -> tuple[Record, Record]:
    """Return Records with distinct names for two stages. An ETRecord counts as one."""
    opened = [open_stage(stage, trusted=trusted) for stage in (first, second)]
    one, other = as_records(opened, method=method)
    return one, other


def open_records(records: Any, *, trusted: bool = False) -> list[tuple[str | None, list[Any]]]:
    """For each entry of a `records` argument, its name if it has one, and its opened stages."""
    if isinstance(records, Mapping):
        entries = list(records.items())
    elif is_path(records):
        entries = [(None, records)]
    elif isinstance(records, Iterable) and not _is_one_stage(records):
        entries = [(None, stage) for stage in records if not _is_report(stage)]
    else:
        raise TypeError(
            f"Expected a list of stages or a dict of them by name, not {type(records).__name__}. "
            "For example: [ep_float, ep_quant]."
        )
    if not entries:
        raise ValueError("No stages were given. Pass at least one, as in [ep_float, ep_quant].")
    return [(name, open_stages(stage, trusted=trusted)) for name, stage in entries]


def as_records(records: Any, *, method: str | None = None, trusted: bool = False) -> list[Record]:
    """Return Records with distinct names for a list of stages, a dict of them by name, or a file.

    A stage that has no methods of its own is taken as it is, whatever `method` says.
    """
    return take_records(open_records(records, trusted=trusted), method)


def any_method_records(records: Any, *, method: str | None, trusted: bool) -> list[Record]:
    """The same, where samples may name their methods, so that none has to be picked yet."""
    opened = open_records(records, trusted=trusted)
    for stage in (main_stage(stages) for _, stages in opened if method is None):
        names = set() if isinstance(stage, Record) else methods_of(stage) or set()
        names -= stage.constants if isinstance(stage, FileStage) else set()
        if len(names) > 1 and "forward" not in names:
            taken = take_records(opened, _shared_method(opened, names))
            for record in taken:
                record._undecided = record._source is not None
            return taken
    return take_records(opened, method)


def _shared_method(opened: list[tuple[str | None, list[Any]]], names: set[str]) -> str:
    offered = (methods_of(main_stage(stages)) or names for _, stages in opened)
    return min(names.intersection(*offered) or names)


def take_records(opened: list[tuple[str | None, list[Any]]], method: str | None) -> list[Record]:
    """Take one method of what `open_records` gave."""
    named: dict[str, Record] = {}
    for given, stages in opened:
        for record in _take(stages, method):
            stem = Record(given, record).name
            if given is not None and len(stages) > 1:
                stem = f"{given}: {record.name}"
            name, count = stem, 1
            while name in named:
                count += 1
                name = f"{stem} #{count}"
            named[name] = copy.copy(record)  # A copy keeps its class.
            named[name].name = name
    return list(named.values())


def _take(stages: list[Any], method: str | None) -> list[Record]:
    main = main_stage(stages)
    record = as_record(main, method=None if methods_of(main) is None else method)
    return [
        record if stage is main else as_record(stage, method=record.method)
        for stage in stages
        if stage is main or record.method in stage.methods
    ]


def _is_report(stage: Any) -> bool:
    """Whether it is a record that only tells of something, such as a device's log."""
    return isinstance(stage, Record) and stage.kind == "report"


def _is_one_stage(iterable: Any) -> bool:
    return isinstance(iterable, bytes | Graph) or callable(iterable)  # As nn.Sequential is.
