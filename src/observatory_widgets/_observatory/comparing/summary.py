"""A comparison as blocks, which the terminal prints and the page shows, and runs as one run."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ..._core.blocks import Block, Table, Text
from ..._core.record import Record
from ..._core.run import Run
from ..._graph.model import Graph
from ..readings import failure_of
from ..saved.scrubbing import encodable
from ..saved.values import distinct
from .lineup import Row
from .measures import DIFFERING, MEASURES, Measure
from .verdicts import Limits, Remark, is_comparable


def labels_for(files: Sequence[str]) -> list[str]:
    """A name for each file: as few of its path's last parts as tell it from the others."""
    paths = [Path(file).absolute().parts[1:] for file in files]
    labels: list[str] = []
    for parts in paths:
        others = [other for other in paths if other != parts]
        sizes = range(1, len(parts))
        size = next((n for n in sizes if all(o[-n:] != parts[-n:] for o in others)), len(parts))
        labels.append(distinct(encodable("/".join(parts[-size:])), labels))
    return labels


def numbers(labels: Sequence[str], rows: Sequence[Row]) -> Table:
    """A row for each measure of each stage, and a column for each run."""
    columns = ["stage", "measure"]
    for label in labels:
        columns.append(distinct(label, columns))
    lines = []
    for row in rows:
        names = [record.name if record else None for record in row.records]
        shown = [measure for measure in MEASURES if _is_shown(measure, row)]
        if not shown or set(names) - {row.name, None}:
            lines.append([row.name, "stage", *(name or "no such stage" for name in names)])
        lines += [
            [row.name, measure.name, *(_cell(measure, row, n) for n in range(len(labels)))]
            for measure in shown
        ]
    by_column = {column: [line[n] for line in lines] for n, column in enumerate(columns)}
    return Table(by_column, title=f"Against {labels[0]}")


def findings(remarks: Sequence[Remark]) -> dict[str, list[str]]:
    """The remarks as sentences, under their headings."""
    found: dict[str, list[str]] = {"Failures": [], "Regressions": [], "Notes": []}
    for remark in remarks:
        heading = "Failures" if remark.fails else "Regressions" if remark.regression else "Notes"
        found[heading].append(f"{remark.run}: {remark.text}")
    return {heading: lines for heading, lines in found.items() if lines}


def verdict(remarks: Sequence[Remark], limits: Limits) -> str:
    """The last line."""
    if failed := sum(remark.fails for remark in remarks):
        return f"Failed: {failed} check{'s' * (failed != 1)} did not pass."
    if limits:
        return f"Passed: {' '.join(f'--{m.option} {most:g}' for m, most in limits.items())}."
    count = sum(remark.regression for remark in remarks)
    return f"{count or 'No'} regression{'s' * (count != 1)} found. No limit was set."


def summary(table: Table, remarks: Sequence[Remark], limits: Limits) -> Record:
    """The record that leads the page."""
    worse = any(remark.fails or remark.regression for remark in remarks)
    blocks: list[Block] = [Text(verdict(remarks, limits), alert=worse)]
    blocks += [Text("\n".join(lines), title=title) for title, lines in findings(remarks).items()]
    record = Record("Comparison", Graph(()))
    record.kind, record.blocks = "comparison", {"comparison": [*blocks, table]}
    return record


def merged(runs: Mapping[str, Run], *leading: Record) -> Run:
    """One run, with each of these as a region."""
    whole = Run(records=list(leading))
    taken = {record.name for record in leading}
    for label, run in runs.items():
        copies: dict[Record | None, Record] = {}
        for record in run.records:
            copies[record] = twin = copy.copy(record)
            twin.name = distinct(f"{label}: {record.name}", taken)
            twin.region, twin.reference = (label, *record.region), copies.get(record.reference)
            taken.add(twin.name)
            whole.records.append(twin)
        whole.errors += [replace(error, title=f"{label}: {error.title}") for error in run.errors]
    return whole


def _is_shown(measure: Measure, row: Row) -> bool:
    values = [measure.of(record) for record in row.records]
    if measure is DIFFERING:
        return any(values)
    first = next(other for other in MEASURES if other.lens == measure.lens)
    failed = measure is first and any(r and failure_of(r, measure.lens) for r in row.records)
    return failed or any(value is not None for value in values)


def _cell(measure: Measure, row: Row, index: int) -> str:
    first, record = row.records[0], row.records[index]
    if record is None:
        return "no such stage"
    if (value := measure.of(record)) is None:
        return "failed" if failure_of(record, measure.lens) else "not measured"
    before = measure.of(first)
    if first is None or before in (None, value) or not is_comparable(measure, first, record):
        return measure.text(value)
    assert before is not None
    return f"{measure.text(value)} ({measure.change_text(before, value)})"
