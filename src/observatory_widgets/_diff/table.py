"""The table of differences between two stages."""

from __future__ import annotations

from typing import Any

import pandas as pd

from .._core.numerals import plural
from .._core.tables import NotedFrame, stage_attrs
from .._graph.diff.changes import changes
from .._graph.matching.match import Match, match
from .._graph.model import Node, op_count
from .._records.arguments import as_pair, open_argument
from .._stages.reader import read_stage
from .._stages.stage import FileStage, Stage
from .pte_files import (
    Difference,
    caveats,
    contents,
    program_differences,
    pte_file,
    resized,
    unknown_notes,
)

_COLUMNS = ["change", "before", "after", "module", "op", "detail"]


def diff_table(
    before: Any, after: Any, *, method: str | None = None, trusted: bool = False
) -> pd.DataFrame:
    """List the ops that were added, removed, changed or fused between two stages.

    Ops are paired by the value that they compute, so a new name alone is no change. Weights and
    quantizers count as part of the op that they serve, and all their values are compared.
    Between two .pte files, delegates, constants, planned memory and methods have rows as well.

    Args:
        before: The earlier stage.
        after: The later stage.
        method: The method to compare, when the programs have several. Two .pte files are compared
            in all their methods by default.
        trusted: Whether to open a .pt2 or an ETRecord. Loading these can run code from the file.

    Returns:
        A row per difference, in program order. `change` is `added`, `removed`, `changed` or
        `fused`, or `not compared` for an op that may differ in something that a stage does not
        hold. `before` and `after` are node ids, missing where a stage has no such node; `module`
        and `op` place it; and `detail` says what differs. Two .pte files also get `method` and
        `subject`, which is `operator`, `delegate`, `constant`, `memory`, `method` or `file`.
    """
    stages = [open_argument(stage, trusted=trusted) for stage in (before, after)]
    one, other = map(pte_file, stages)
    if one and other:
        record_methods = [stage.method for stage in stages if isinstance(stage, Stage)]
        if method is not None or len(set(record_methods)) < 2:
            return _between_files(one, other, method or next(iter(record_methods), None))
    first, second = as_pair(*stages, method=method)
    found = match(first.graph, second.graph)
    rows = []
    listed = changes(found)
    for change, earlier, later, detail, _ in listed:
        node = first.graph[earlier] if earlier else second.graph[str(later)]
        rows.append((change, earlier, later, node.module, node.op, detail))
    table = NotedFrame(rows, columns=_COLUMNS)
    table.attrs |= stage_attrs({"before": first.graph, "after": second.graph})
    if notes := _notes(first, second, found) + unknown_notes(listed):
        table.attrs["notes"] = notes
    return table


def _between_files(one: FileStage, other: FileStage, method: str | None) -> pd.DataFrame:
    methods = sorted({*one.methods, *other.methods}, key=lambda name: (name != "forward", name))
    if method is not None and method not in methods:
        raise ValueError(
            f"Neither {one.path} nor {other.path} has a method {method!r}. Pick one of {methods}."
        )
    rows: list[tuple[Any, ...]] = []
    notes: list[str] = []
    graphs: dict[str, int] = {}
    chosen = [method] if method else methods
    for name in chosen:
        if name not in one.methods or name not in other.methods:
            change, file = ("removed", one) if name in one.methods else ("added", other)
            detail = _method_summary(read_stage(file, method=name))
            rows.append((change, None, None, "", None, detail, name, "method"))
            continue
        first = read_stage(one, name=one.path, method=name)
        second = read_stage(other, name=other.path, method=name)
        graphs = graphs or {"before": first.graph.digest, "after": second.graph.digest}
        ours, theirs = contents(first), contents(second)
        found = match(first.graph, second.graph)
        notes += _notes(first, second, found)
        for row in program_differences(found, ours, theirs):
            node = _node(first, second, row)
            place = (node.module, node.op) if node else ("", None)
            rows.append((row.change, row.before, row.after, *place, row.detail, name, row.subject))
    if method is None and one.digests and other.digests:
        whole = one.digests.file(), other.digests.file()
        sizes = whole[0].size, whole[1].size
        if sizes[0] != sizes[1] or (not rows and whole[0] != whole[1]):
            detail = resized(*sizes) if sizes[0] != sizes[1] else "the same size, but other bytes"
            rows.append(("changed", None, None, "", None, detail, None, "file"))
    table = NotedFrame(rows, columns=[*_COLUMNS, "method", "subject"])
    table.attrs["graphs"] = graphs
    if notes:
        table.attrs["notes"] = list(dict.fromkeys(notes))
    return table


def _node(first: Stage, second: Stage, row: Difference) -> Node | None:
    if row.before:
        return first.graph[row.before]
    return second.graph[row.after] if row.after else None


def _method_summary(stage: Stage) -> str:
    ops = op_count(stage.graph)
    return f"{plural(ops, 'op')}, {sum(contents(stage).arenas):,} bytes of planned memory"


def _notes(first: Stage, second: Stage, found: Match) -> list[str]:
    if found.related:
        return caveats(first, second)
    return [f"{first.name!r} and {second.name!r} look like unrelated models, so no ops are paired."]
