"""Formats a verdict as a table and as lines of text, for the terminal and the page."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..._core.blocks import Table, Text
from ..._core.measurement.model import ReferenceKind, Status
from ..._core.measurement.sentences import REFERENCES, brief_text, narrow_float_text, samples_note
from ..._records.lens import failure_of
from ..._records.record import Record, distinct
from ..._records.run import Run
from ..._records.stored_measurement import LENS, measurement_of
from ..archive.scrubbing import encodable
from .limits import DIFFERING_MEASURE, KL_MEASURE, MEASURES, SQNR_MEASURE, GateMeasure, Limits
from .stage_pairing import StageRow
from .verdicts import Remark, RemarkKind, Verdict, judge_alone


def labels_for(files: Sequence[str]) -> list[str]:
    """Label each file with the shortest end of its path that no other file has."""
    paths = [Path(file).absolute().parts[1:] for file in files]
    labels: list[str] = []
    for parts in paths:
        others = [other for other in paths if other != parts]
        sizes = range(1, len(parts))
        size = next((n for n in sizes if all(o[-n:] != parts[-n:] for o in others)), len(parts))
        labels.append(distinct(encodable("/".join(parts[-size:])), labels))
    return labels


def numbers(labels: Sequence[str], rows: Sequence[StageRow], verdict: Verdict) -> Table:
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
        for measure in shown:
            cells = [_cell_text(measure, record, row.records[0], verdict) for record in row.records]
            lines.append([row.name, measure.name, *cells])
    by_column = {column: [line[n] for line in lines] for n, column in enumerate(columns)}
    return Table(by_column, title=f"Against {labels[0]}" if len(labels) > 1 else labels[0])


def findings(verdict: Verdict) -> dict[str, list[str]]:
    """The remarks as sentences, under their headings. Stages with the same remark share a line."""
    stages: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for remark in verdict.remarks:
        heading = "Failures" if remark.fails else remark.kind.value
        stages[heading, remark.run, remark.text].append(remark.stage)
    by_heading: dict[str, list[str]] = {"Failures": []} | {kind.value: [] for kind in RemarkKind}
    for (heading, run, text), names in stages.items():
        parts = [run, ", ".join(dict.fromkeys(names)), text]
        by_heading[heading].append(": ".join(filter(None, parts)))
    return {heading: lines for heading, lines in by_heading.items() if lines}


def last_line(verdict: Verdict) -> str:
    """Return the sentence that says whether the runs passed."""
    if failed := len(verdict.failures):
        return f"Failed: {_count_text(failed, 'check')} did not pass."
    if verdict.limits:
        return f"Passed: {verdict.limits}."
    kinds = [remark.kind for remark in verdict.remarks]
    text = f"{_count_text(kinds.count(RemarkKind.WORSE), 'regression')} found"
    if unchecked := kinds.count(RemarkKind.UNCHECKED):
        text += f", and {_count_text(unchecked, 'check')} could not be made"
    return f"{text}. No limit was set."


def _count_text(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number or 'No'} {noun}s"


def _is_shown(measure: GateMeasure, row: StageRow) -> bool:
    records = [record for record in row.records if record and record.kind != "report"]
    values = [measure.of(record) for record in records]
    if measure is DIFFERING_MEASURE:
        without_floats = [record for record in records if SQNR_MEASURE.of(record) is None]
        return any(values) or any(measure.of(record) == 0 for record in without_floats)
    if measure is SQNR_MEASURE and any(_status_text(record) for record in records):
        return True
    if measure is KL_MEASURE and not any(record.reference for record in records):
        return False  # A model's first stage has no error.
    first = next(other for other in MEASURES if other.lens == measure.lens)
    failed = measure is first and any(failure_of(record, measure.lens) for record in records)
    return failed or any(value is not None for value in values)


def _status_text(record: Record) -> str | None:
    """Return the status to show in place of a stage's accuracy, or None if it has a number."""
    measurement = measurement_of(record)
    if measurement.is_broken or measurement.status is Status.NOT_MEASURED:
        return measurement.status.value.replace("_", " ")
    return None


def _cell_text(
    measure: GateMeasure, record: Record | None, first: Record | None, verdict: Verdict
) -> str:
    if record is None:
        return "no such stage"
    value, change = measure.of(record), verdict.changes.get((record, measure))
    if measure.metric and (state := _status_text(record)):
        text = state
    elif measure is SQNR_MEASURE and value is not None and record.reference is None:
        text = "the reference"
    elif value is None:
        text = "failed" if failure_of(record, measure.lens) else "not measured"
    elif change and abs(change.after - change.before) >= 10**-measure.digits / 2:
        moved = measure.change_text(change.before, change.after)
        if (change.before, change.after) != (measure.of(first), value):
            # The worst change need not be at the worst output, or on the worst samples.
            moved += change.where or " on shared samples"
        text = f"{measure.text(value)} ({moved})"
    else:
        text = measure.text(value)
    return f"FAILED: {text}" if verdict.has_failed(record, measure) else text


def accuracy_lines(run: Run) -> Iterator[str]:
    """Each stage's accuracy, then the alerts and the reasons for what was not measured."""
    stages = [record for record in run.records if record.kind != "report"]
    yield f"collected {len(stages)} stage{'' if len(stages) == 1 else 's'}"
    if not any(LENS in record.data or LENS in record.blocks for record in stages):
        yield "accuracy was not measured"
        return
    width = max(len(record.name) for record in stages)
    alerted = [record for record, lens, _ in run.alerts() if lens == LENS]
    reported = {measurement_of(record).reason for record in alerted}
    notes: dict[str, None] = {}
    for record in stages:
        yield f"  {record.name:<{width}}  {_accuracy_text(record, stages)}"
        measurement = measurement_of(record)
        notes |= dict.fromkeys(map(samples_note, measurement.sets))
        if measurement.status is Status.NOT_MEASURED and measurement.reason not in reported:
            notes[f"not measured: {measurement.reason}"] = None
    yield from notes
    yield from (f"alert at {record.name}: {block.text}" for record, _, block in run.alerts())


def check_limits(run: Run, limits: Limits, stages: Sequence[str]) -> tuple[bool, list[str]]:
    """Return whether a run passes, and the lines that say so. A failure becomes an alert."""
    names = [record.name for record in run.records]
    selected = [record for record in run.records if not stages or record.name in stages]
    rows = [StageRow(record.name, [record]) for record in selected]
    verdict = judge_alone("", run, rows, limits)
    for name in stages:
        if name not in names:
            text = f"--stage: the run has no stage {name!r}. It has {names}."
            verdict.remarks.append(Remark("", RemarkKind.UNCHECKED, text, fails=True))
    failures = findings(verdict).get("Failures", [])
    if failures and run.records:  # So that the report does not say "ok".
        first = next(filter(None, (remark.record for remark in verdict.failures)), run.records[-1])
        first.blocks["limits"] = [Text("\n".join(failures), title="Failed a limit", alert=True)]
    return not failures, [*(f"failed: {line}" for line in failures), last_line(verdict)]


def _accuracy_text(record: Record, stages: list[Record]) -> str:
    measurement = measurement_of(record)
    if record.reference is None and measurement.status is Status.MEASURED:
        if measurement.reference_kind is ReferenceKind.FLOAT:
            return f"the reference{narrow_float_text(record.graph)}"
        return f"the reference: {REFERENCES[measurement.reference_kind]}"
    text = brief_text(measurement)
    if measurement.sets and record.reference and sum(not each.reference for each in stages) > 1:
        text += f" against {measurement.reference!r}"
    return text
