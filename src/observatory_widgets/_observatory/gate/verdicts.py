"""Decides whether a run passes. A limit passes only on what was measured."""

from __future__ import annotations

import enum
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..._core.blocks import Text
from ..._core.measurement.model import Measurement, Status, WipedSlice
from ..._core.measurement.scores import worst_output
from ..._core.measurement.sentences import of_output, verdict_text, wiped_text
from ..._privacy.redactor import Redactor
from ..._records.lens import data_of, failure_of
from ..._records.record import Record
from ..._records.run import COST_LENS, Run
from ..._records.stored_measurement import LENS, measurement_of, needs_measuring
from ..find_reference import fingerprints
from .changes import MeasureChange, NotComparable, change_of, shared_count
from .layers_behind import layers_behind
from .limits import (
    DIFFERING_MEASURE,
    MEASURES,
    SIZE_MEASURE,
    SQNR_MEASURE,
    GateMeasure,
    Limits,
    limit_on,
)
from .stage_pairing import StageRow

_EDGE_SHARE = 0.25
_MOST_LETTERS = 500


class RemarkKind(enum.Enum):
    """The kind of a remark. The value is the heading for remarks that do not fail the run."""

    WORSE = "Regressions"
    UNCHECKED = "Not checked"
    NOTE = "Notes"


@dataclass(frozen=True)
class Remark:
    """One result of checking a run or one of its stages.

    Attributes:
        stage: The stage's name in the table, if it is about one.
        record: That stage's record, unless the run lacks it.
        measure: The measure that it is about, if any.
    """

    run: str
    kind: RemarkKind
    text: str
    fails: bool = False
    stage: str = ""
    record: Record | None = None
    measure: GateMeasure | None = None


@dataclass
class Verdict:
    """The limits, and all remarks from checking them.

    Attributes:
        changes: How each measure of each record of a later run changed from the baseline.
    """

    limits: Limits
    remarks: list[Remark] = field(default_factory=list)
    changes: dict[tuple[Record, GateMeasure], MeasureChange] = field(default_factory=dict)

    @property
    def failures(self) -> list[Remark]:
        """The remarks that fail the gate."""
        return [remark for remark in self.remarks if remark.fails]

    def has_failed(self, record: Record, measure: GateMeasure) -> bool:
        return any(item.record is record and item.measure is measure for item in self.failures)


def judge_alone(label: str, run: Run, rows: Sequence[StageRow], limits: Limits) -> Verdict:
    """Check one run against the limits that need no baseline."""
    verdict = Verdict(limits)
    checker = _RunChecker(label, run, verdict)
    checker.check_errors()
    for row in rows:
        if record := row.records[0]:
            checker.check_stage(row.name, record, None)
    checker.finish()
    return verdict


def judge_against_first(
    runs: Mapping[str, Run], rows: Sequence[StageRow], limits: Limits
) -> Verdict:
    """Compare each run with the first, which is the baseline."""
    (base, baseline), *others = runs.items()
    verdict = Verdict(limits)
    for error in baseline.errors:
        text = _one_line(f"{error.title}: {error.error}")
        verdict.remarks.append(Remark(base, RemarkKind.NOTE, text))
    for index, (label, run) in enumerate(others, 1):
        checker = _RunChecker(label, run, verdict)
        checker.check_errors()
        for row in rows:
            before, after = row.records[0], row.records[index]
            if after:
                checker.check_stage(row.name, after, before)
            if before and after:
                checker.check_changes(row.name, before, after)
            elif before:
                checker.note_gone(row.name)
            elif after:
                checker.check_new(row.name, after, baseline)
        checker.finish()
    return verdict


class _RunChecker:
    """Adds the remarks on one run to a verdict."""

    def __init__(self, label: str, run: Run, verdict: Verdict) -> None:
        self._label, self._run, self._verdict, self._limits = label, run, verdict, verdict.limits
        self._gated = bool(verdict.limits)
        self._options_checked: set[str] = set()

    def check_errors(self) -> None:
        for error in self._run.errors:
            self._remark(RemarkKind.WORSE, f"{error.title}: {error.error}", fails=self._gated)

    def check_stage(self, name: str, record: Record, before: Record | None) -> None:
        """Check a stage's status, its lenses' failures and the absolute limits."""
        if record.kind == "report":
            return
        self._check_accuracy(name, record, before)
        for lens in dict.fromkeys(measure.lens for measure in MEASURES if not measure.metric):
            if raised := failure_of(record, lens):
                text = f"{lens} could not be measured: {raised.error}"
                fails = self._limits.depend_on(lens)
                self._remark(RemarkKind.UNCHECKED, text, name, record, fails=fails)
        for measure in MEASURES:
            if (bound := limit_on(measure, self._limits.absolute)) is not None:
                self._check_bound(name, record, measure, bound)

    def check_changes(self, name: str, before: Record, after: Record) -> None:
        """Compare a stage with its partner in the baseline."""
        for measure in MEASURES:
            change = change_of(measure, before, after)
            if isinstance(change, MeasureChange):
                self._check_change(name, before, after, measure, change)
            elif change and not failure_of(after, measure.lens):
                self._note_unchecked(name, after, measure, change)
        self._check_conditions(name, before, after)

    def check_new(self, name: str, record: Record, baseline: Run) -> None:
        """Check a stage that the baseline lacks. It fails if it has an alert."""
        lenses = (each for lens, each in record.blocks.items() if lens != COST_LENS)
        blocks = (block for each in lenses for block in each)
        alerts = [block.text for block in blocks if isinstance(block, Text) and block.alert]
        measurement = measurement_of(record).against_reference
        if measurement.is_poor() or measurement.wiped:  # Only the first such stage has the alert.
            alerts.append(verdict_text(measurement))
        if alerts:
            text = f"the stage is new, and has an alert. {alerts[0]}"
            self._remark(RemarkKind.WORSE, text, name, record, fails=self._gated)
        elif baseline.errors:
            text = "not compared, since the first run failed, and has no such stage"
            self._remark(RemarkKind.UNCHECKED, text, name, record, fails=self._gated)
        else:
            text = "not compared, since the first run has no such stage"
            self._remark(RemarkKind.NOTE, text, name)

    def note_gone(self, name: str) -> None:
        text = "the stage is gone. If it has another name here, say so with --pair"
        if any(record.name == name for record in self._run.records):
            text = (
                "the stage is gone. The one of that name here was made from something else, such "
                "as a float model for a quantized one. To compare the two, say so with --pair"
            )
        self._remark(RemarkKind.WORSE, text, name, fails=self._gated)

    def finish(self) -> None:
        """Fail each limit that no stage had a value for, unless the run has already failed."""
        options = {measure.option: measure for measure in self._limits.relative}
        options |= {measure.bound: measure for measure in self._limits.absolute}
        has_failed = any(each.run == self._label for each in self._verdict.failures)
        for option, measure in options.items():
            if option not in self._options_checked and not has_failed:
                text = f"--{option} checked nothing: no stage's {measure.name} could be checked"
                if measure.needs:
                    text += f". It needs {measure.needs}"
                self._remark(RemarkKind.UNCHECKED, text, fails=True)

    def _check_accuracy(self, name: str, record: Record, before: Record | None) -> None:
        new = measurement_of(record)
        old = measurement_of(before) if before else None
        has_limit = self._limits.depend_on(LENS)
        if new.status is Status.NOT_MEASURED:
            if needs_measuring(record, self._run.records):
                text = f"accuracy is not measured. {new.reason}"
                kind = RemarkKind.WORSE if old and old.sets else RemarkKind.UNCHECKED
                # A program that ran in the baseline and no longer loads fails any limit.
                has_run = old and old.executed_on not in (None, "simulation")
                stopped = bool(has_run and LENS in record.data and not new.executed_on)
                fails = has_limit or (stopped and self._gated)
                self._remark(kind, text, name, record, SQNR_MEASURE, fails=fails)
        elif new.status is not Status.MEASURED:
            had_mask = old and old.status is Status.NOT_FINITE and not old.is_broken
            fails = self._gated if new.is_broken else has_limit
            if new.is_broken or not had_mask:
                text = verdict_text(new)
                self._remark(RemarkKind.WORSE, text, name, record, SQNR_MEASURE, fails=fails)
        else:
            self._check_slices(name, record, new, old)

    def _check_slices(
        self, name: str, record: Record, current: Measurement, baseline: Measurement | None
    ) -> None:
        """Fail a wiped-out slice if it is new, is constant or is below the SQNR limit."""
        bound = self._limits.absolute.get(SQNR_MEASURE)
        for part in current.wiped:
            is_known = baseline is not None and any(_covers(old, part) for old in baseline.wiped)
            is_new = baseline is not None and not is_known
            text = wiped_text(part)
            if is_known:
                text += " The first run has that too."
            fails = (is_new or part.is_constant) and self._limits.depend_on(LENS)
            if bound is not None and part.sqnr_db < bound:
                text, fails = f"{text} That is past --{SQNR_MEASURE.bound} {bound:g}", True
            kind = RemarkKind.WORSE if is_new else RemarkKind.NOTE
            self._remark(kind, text, name, record, SQNR_MEASURE, fails=fails)

    def _check_bound(self, name: str, record: Record, measure: GateMeasure, bound: float) -> None:
        if measure.metric and (record.reference is None or measurement_of(record).is_broken):
            return
        if (value := measure.of(record)) is None:
            should_have_size = measure is SIZE_MEASURE and record.kind == "runtime"
            if should_have_size and not failure_of(record, "size"):
                why = "Its .ptd is missing or ambiguous." if data_of(record, "size") else ""
                text = f"file size is not measured. {why or 'The size lens did not run.'}"
                self._remark(RemarkKind.UNCHECKED, text, name, record, measure, fails=True)
            return
        self._mark_checked(measure, record, measure.bound, SQNR_MEASURE.bound)
        past = f"past --{measure.bound} {bound:.12g}"
        is_past = value < bound if measure.higher_is_better else value > bound
        if is_past:
            text = f"{measure.name}{_worst_place(measure, record)} is {measure.text(value)}, {past}"
            self._remark(RemarkKind.WORSE, text, name, record, measure, fails=True)

    def _check_change(
        self, name: str, old: Record, record: Record, measure: GateMeasure, change: MeasureChange
    ) -> None:
        self._verdict.changes[record, measure] = change
        self._mark_checked(measure, record, measure.option, SQNR_MEASURE.option)
        before, after = change.before, change.after
        limit = limit_on(measure, self._limits.relative)
        loss = measure.loss(before, after)
        fails = limit is not None and loss > limit
        is_visible = loss > 0 and abs(after - before) >= 10**-measure.digits / 2
        if fails or (is_visible and not measure.noisy):
            direction = "fell" if after < before else "rose"
            text = f"{measure.name}{change.where} {direction} from {measure.text(before)} to "
            text += f"{measure.text(after)} ({measure.change_text(before, after)})"
            if limit is not None:
                text += f", {'past' if fails else 'within'} --{measure.option} {limit:g}"
            if layers := layers_behind(measure, old, record):
                text += f". {layers}"
            self._remark(RemarkKind.WORSE, text, name, record, measure, fails=fails)

    def _note_unchecked(
        self, name: str, record: Record, measure: GateMeasure, why: NotComparable
    ) -> None:
        is_limited = limit_on(measure, self._limits.relative) is not None
        # Without a limit of its own, each other metric would repeat what SQNR says.
        if is_limited or measure is SQNR_MEASURE or not measure.metric:
            text = f"{measure.name} is not compared, since {why.reason}"
            self._remark(RemarkKind.UNCHECKED, text, name, record, measure, fails=is_limited)

    def _check_conditions(self, name: str, old: Record, new: Record) -> None:
        """Remark on changes of the kind, method, run location, reference weights or samples."""
        for key in ("kind", "method"):
            if (was := getattr(old, key)) != (now := getattr(new, key)):
                self._remark(RemarkKind.NOTE, f"its {key} is {now}, and was {was}", name)
        before, after = measurement_of(old), measurement_of(new)
        if before.executed_on and after.executed_on and before.executed_on != after.executed_on:
            text = f"executed on {after.executed_on}, and before on {before.executed_on}"
            if after.executed_on == "simulation":
                why = data_of(new, LENS).get("note") or "only simulated"
                text += f": {why}"
                self._remark(RemarkKind.WORSE, text, name, new, SQNR_MEASURE, fails=self._gated)
            else:
                self._remark(RemarkKind.NOTE, text, name)
        if not (before.sets and after.sets and old.reference and new.reference):
            return
        if fingerprints(old.reference.graph) != fingerprints(new.reference.graph):
            self._remark(RemarkKind.NOTE, "measured against a reference with other weights", name)
        shared, count = shared_count(before, after), sum(each.count for each in after.sets)
        if 0 < shared < count:
            text = f"compared on {shared} of its {count} samples, as the first run lacks the rest"
            self._remark(RemarkKind.NOTE, text, name)

    def _mark_checked(
        self, measure: GateMeasure, record: Record, option: str, implied: str
    ) -> None:
        self._options_checked.add(option)
        # For a stage with only integer outputs, this check also satisfies the SQNR limit.
        if measure is DIFFERING_MEASURE and SQNR_MEASURE.of(record) is None:
            self._options_checked.add(implied)

    def _remark(
        self,
        kind: RemarkKind,
        text: str,
        stage: str = "",
        record: Record | None = None,
        measure: GateMeasure | None = None,
        *,
        fails: bool = False,
    ) -> None:
        remark = Remark(self._label, kind, _one_line(text), fails, stage, record, measure)
        self._verdict.remarks.append(remark)


def _covers(old: WipedSlice, new: WipedSlice) -> bool:
    """Whether the baseline had lost this slice too. A few extra indices are tolerated."""
    if (old.output, old.axis, bool(old.indices)) != (new.output, new.axis, bool(new.indices)):
        return False
    return len(set(new.indices) - set(old.indices)) <= len(old.indices) * _EDGE_SHARE


def _worst_place(measure: GateMeasure, record: Record) -> str:
    """The samples and the output that a stage's worst value is from."""
    if not measure.metric or (worst := measurement_of(record).worst_set(measure.metric)) is None:
        return ""
    output, _ = worst_output(worst.scores, measure.metric) or ("", 0)
    return f"{of_output(worst.scores, output)} on the {worst.source}"


def _one_line(text: str) -> str:
    line = " ".join(Redactor()(text).split()).rstrip(".")
    return f"{line[:_MOST_LETTERS]}…" if len(line) > _MOST_LETTERS else f"{line}."
