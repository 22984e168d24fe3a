"""Turns what a user passes as a stage, or as several, into Stages or Records.

Analyses call `as_stage`, `as_pair` and `as_stages`. Views and Observatories hand Records back to
the user, so they call `open_records` and `take_records`.
"""

from __future__ import annotations

import copy
import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from .._core.io.file_kinds import is_path
from .._graph.model import Graph
from .._stages.reader import main_stage, methods_of, open_stage, open_stages, read_stage
from .._stages.stage import FileStage, ObservatoryInfo, Stage
from .record import Record, distinct, entry_of, first_record, stage_of

OpenedRecords = list[tuple[str | None, list[Any]]]
"""For each item of a `records` argument, the name that it was given and its opened stages."""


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


def unwrap(argument: Any) -> Any:
    """Return a Record's Stage, with what its Observatory knows. Other arguments pass through."""
    if not isinstance(argument, Record):
        return argument
    entry = entry_of(argument)
    if not (entry.data or entry.samples or entry.reference):
        return stage_of(argument)
    info = ObservatoryInfo(
        samples=entry.samples,
        worst_samples=entry.worst_samples,
        reference_graph=entry.reference.graph if entry.reference else None,
        # Copies of a record share its `data`, so that dict identifies a model's first record.
        model=first_record(argument).data if entry.data else None,
    )
    return replace(stage_of(argument), observatory=info)


def open_argument(argument: Any, *, trusted: bool = False) -> Any:
    """Return one stage, opened, for a caller that goes on to choose its methods."""
    return open_stage(unwrap(argument), trusted=trusted)


def as_stage(argument: Any, *, method: str | None = None, trusted: bool = False) -> Stage:
    """Return the Stage for anything that is accepted as one."""
    return read_stage(unwrap(argument), method=method, trusted=trusted)


def as_pair(
    first: Any, second: Any, *, method: str | None = None, trusted: bool = False
) -> tuple[Stage, Stage]:
    """Return two Stages with distinct names. An ETRecord counts as one stage."""
    opened = [open_stage(argument, trusted=trusted) for argument in (first, second)]
    first_stage, second_stage = as_stages(opened, method=method)
    return first_stage, second_stage


def as_stages(records: Any, *, method: str | None = None) -> list[Stage]:
    """Return Stages with distinct names for a list of stages or a dict of them by name."""
    return [unwrap(record) for record in as_records(records, method=method)]


def as_stages_of_any_method(records: Any, *, method: str | None, trusted: bool) -> list[Stage]:
    """Return Stages like `as_stages`, for samples that may name the methods that they call.

    Where the user would have had to pick a method, one is taken provisionally.
    """
    opened = open_records(records, trusted=trusted)
    provisional = _provisional_method(opened) if method is None else None
    stages = [unwrap(record) for record in take_records(opened, provisional or method)]
    if provisional is None:
        return stages
    return [replace(stage, is_method_provisional=bool(stage.method_source)) for stage in stages]


def as_record(argument: Any, *, method: str | None = None) -> Record:
    """Return a Record of an opened stage. A Record that holds the method is returned as it is."""
    if isinstance(argument, Record) and method in (None, argument.method):
        return argument
    return Record(None, argument, method=method)


def as_records(records: Any, *, method: str | None = None, trusted: bool = False) -> list[Record]:
    """Return Records with distinct names for a list of stages, a dict of them, or a file."""
    return take_records(open_records(records, trusted=trusted), method)


def open_records(records: Any, *, trusted: bool = False) -> OpenedRecords:
    """Open each item of a list of stages, of a dict of them by name, or a single file."""
    if isinstance(records, Mapping):
        items = list(records.items())
    elif is_path(records):
        items = [(None, records)]
    elif isinstance(records, Iterable) and not _is_one_stage(records):
        items = [(None, item) for item in records if not _is_report(item)]
    else:
        raise TypeError(
            f"Expected a list of stages or a dict of them by name, not {type(records).__name__}. "
            "For example: [ep_float, ep_quant]."
        )
    if not items:
        raise ValueError("No stages were given. Pass at least one, as in [ep_float, ep_quant].")
    return [(name, open_stages(item, trusted=trusted)) for name, item in items]


def take_records(opened: OpenedRecords, method: str | None) -> list[Record]:
    """Return a new Record, with a distinct name, for one method of each opened stage.

    A stage that does not name its methods is taken as it is, whatever `method` says.
    """
    by_name: dict[str, Record] = {}
    for given_name, stages in opened:
        for record in _take_method(stages, method):
            stem = read_stage(stage_of(record), name=given_name).name  # This checks the given name.
            if given_name is not None and len(stages) > 1:
                stem = f"{given_name}: {record.name}"
            name = distinct(stem, by_name)
            by_name[name] = copy.copy(record)
            by_name[name].name = name
    return list(by_name.values())


def unread_methods(opened: Any) -> set[str]:
    """Return the methods of an opened stage that compute something. A Record has none unread."""
    if isinstance(opened, Record | Stage):
        return set()
    methods = methods_of(opened) or set()
    return methods - opened.constants if isinstance(opened, FileStage) else methods


def _take_method(stages: list[Any], method: str | None) -> list[Record]:
    """Return a Record for the main stage, and for each other stage that has the same method."""
    main = main_stage(stages)
    record = as_record(main, method=None if methods_of(unwrap(main)) is None else method)
    return [
        record if stage is main else as_record(stage, method=record.method)
        for stage in stages
        if stage is main or record.method in stage.methods
    ]


def _provisional_method(opened: OpenedRecords) -> str | None:
    """Return a method that the stages share, if some stage has several and none is `forward`."""
    mains = [unwrap(main_stage(stages)) for _, stages in opened]
    for names in map(unread_methods, mains):
        if len(names) > 1 and "forward" not in names:
            shared = names.intersection(*(methods_of(main) or names for main in mains))
            return min(shared or names)
    return None


def _is_report(item: Any) -> bool:
    """Whether an item is a record with no model in it, such as a device's log."""
    return isinstance(item, Record) and item.kind == "report"


def _is_one_stage(iterable: Any) -> bool:
    """Whether an iterable is a single artifact. An `nn.Sequential` is iterable, and callable."""
    return isinstance(iterable, bytes | Graph) or callable(iterable)
