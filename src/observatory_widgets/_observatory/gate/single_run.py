"""What `observatory run` says of its run as it ends."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..._core.blocks import Text
from ..._core.measurement.model import ReferenceKind, Status
from ..._core.measurement.sentences import REFERENCES, brief_text, narrow_float_text, samples_note
from ..._records.record import Record
from ..._records.run import Run
from ..._records.stored_measurement import LENS, measurement_of
from .measures import Limits
from .stage_pairing import StageRow
from .summary import findings, last_line
from .verdicts import Remark, RemarkKind, judge_alone


def accuracy_lines(run: Run) -> Iterator[str]:
    """Each stage's accuracy, then the alerts and the reasons for what was not measured."""
    stages = [record for record in run.records if record.kind != "report"]
    yield f"collected {len(stages)} stage{'' if len(stages) == 1 else 's'}"
    if not any(LENS in record.data or LENS in record.blocks for record in stages):
        yield "accuracy was not measured"
        return
    width = max(len(record.name) for record in stages)
    alerted = [record for record, lens, _ in run.alerts() if lens == LENS]
    told = {measurement_of(record).reason for record in alerted}
    notes: dict[str, None] = {}
    for record in stages:
        yield f"  {record.name:<{width}}  {_accuracy(record, stages)}"
        measurement = measurement_of(record)
        notes |= dict.fromkeys(map(samples_note, measurement.sets))
        if measurement.status is Status.NOT_MEASURED and measurement.reason not in told:
            notes[f"not measured: {measurement.reason}"] = None
    yield from notes
    yield from (f"alert at {record.name}: {block.text}" for record, _, block in run.alerts())


def check_limits(run: Run, limits: Limits, stages: Sequence[str]) -> tuple[bool, list[str]]:
    """Return whether a run passes, and the lines that say so. A failure becomes an alert."""
    names = [record.name for record in run.records]
    rows = [
        StageRow(each.name, [each]) for each in run.records if not stages or each.name in stages
    ]
    verdict = judge_alone("", run, rows, limits)
    for name in stages:
        if name not in names:
            text = f"--stage: the run has no stage {name!r}. It has {names}."
            verdict.remarks.append(Remark("", RemarkKind.UNCHECKED, text, fails=True))
    failures = findings(verdict).get("Failures", [])
    if failures and run.records:  # So that the report does not say "ok".
        first = next(filter(None, (each.record for each in verdict.failures)), run.records[-1])
        first.blocks["limits"] = [Text("\n".join(failures), title="Failed a limit", alert=True)]
    return not failures, [*(f"failed: {line}" for line in failures), last_line(verdict)]


def _accuracy(record: Record, stages: list[Record]) -> str:
    measurement = measurement_of(record)
    if record.reference is None and measurement.status is Status.MEASURED:
        if measurement.reference_kind is ReferenceKind.FLOAT:
            return f"the reference{narrow_float_text(record.graph)}"
        return f"the reference: {REFERENCES[measurement.reference_kind]}"
    text = brief_text(measurement)
    if measurement.sets and record.reference and sum(not each.reference for each in stages) > 1:
        text += f" against {measurement.reference!r}"
    return text
