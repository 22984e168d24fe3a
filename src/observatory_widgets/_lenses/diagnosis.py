"""The lens that says why a stage lost accuracy."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .._core.blocks import Block, Text
from .._core.json_data import Json
from .._core.measurement.model import POOR_DB, Status
from .._core.measurement.scores import SQNR
from .._core.measurement.sentences import verdict_text
from .._core.numerals import plural
from .._graph.precision import why_quantizers_are_fixed
from .._records.record import Record, entry_of, stage_of
from .measuring import earlier_stages, measured, samples_of, worst_sample, worst_set

if TYPE_CHECKING:
    from .._diagnosis.result import Diagnosis

_DROP_DB = 3.0


@dataclass
class DiagnosisLens:
    """Runs `diagnose` on a stage that has lost accuracy, which takes many runs of the model.

    Args:
        below_db: Diagnose a stage whose SQNR is under this, and 3 dB under that of the stages that
            were diagnosed. The first stage to raise, to lose a slice or to be poor is diagnosed
            too. With None, every stage is.
        max_samples: How many of the samples to use.
    """

    name: str = "diagnosis"
    below_db: float | None = POOR_DB
    max_samples: int = 4

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """Diagnose a stage, unless it is accurate or no worse than a diagnosed stage."""
        reference, samples = record.reference, samples_of(record)
        if not (reference and stage_of(reference).program and stage_of(record).can_run):
            return None
        if not samples or not self._should_diagnose(record, records):
            return None
        from .._diagnosis.diagnose import diagnose_stages
        from .._diagnosis.result import details_of
        from .._numerics.samples.feed import Feed, buffers_that_start_differently

        stages = [stage_of(reference), stage_of(record)]
        if Feed(stages, samples, outputs_only=True).has_integers_for_floats:
            return None
        # Any op that reads such a buffer would get the blame.
        if paths := buffers_that_start_differently(*stages):
            summary = (
                f"In {record.name!r}, buffer {paths[0]} starts from other values than in "
                f"{reference.name!r}, so their outputs differ whatever their ops do. Running a "
                "module, as calibration does, fills its caches: reset them afterwards."
            )
            data = {"reference": reference.name, "summary": summary, "other_state": paths}
            return data | {"findings": [], "notes": []}
        if why := why_quantizers_are_fixed(record.graph):
            summary = f"{record.name!r} was not diagnosed, since it {why}."
            return {"reference": reference.name, "summary": summary, "findings": [], "notes": []}
        # The worst sample goes first, since it may lie past those that are used.
        worst = worst_sample(record) or 0
        ordered = [samples[worst], *samples[:worst], *samples[worst + 1 :]]
        logits = entry_of(record).logits
        result = diagnose_stages(stages, ordered, self.max_samples, logits=logits)
        return {
            "reference": reference.name,
            "summary": _summary(record, result),
            "findings": result.findings.to_dict("records"),
            "gains": details_of(result).gains,
            "notes": [*_sqnr_note(record, result), *result.findings.attrs["notes"]],
        }

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """Show the verdict, and each finding with its advice. Node ids are the reference's."""
        data = record.data["diagnosis"]
        findings = data["findings"]
        alerted = any(isinstance(b, Text) and b.alert for b in record.blocks.get("accuracy", ()))
        is_alert = not alerted and (bool(findings) or "other_state" in data)
        yield Text(data["summary"], alert=is_alert)
        for rank, row in enumerate(findings, 1):
            place = f"{row['node']} ({row['module']})" if row["module"] else row["node"]
            impact = "" if row["impact_db"] is None else f", {row['impact_db']:+.1f} dB"
            if gain := data["gains"][rank - 1]:
                impact += f", {gain}"
            title = f"{rank}. {row['kind'].replace('_', ' ')} at {place}{impact}"
            yield Text(f"{row['detail']}\n{row['advice']}", title=title)
        if data["notes"]:
            yield Text(" ".join(data["notes"]))

    def _should_diagnose(self, record: Record, records: Sequence[Record]) -> bool:
        if self.below_db is None:
            return True
        explained = earlier_stages(record, records, self.name)
        if (new := measured(record)) is None:
            return not explained
        earlier = [old for old in map(measured, explained) if old]
        if new.status is Status.RAISED:
            return not any(old.status is Status.RAISED for old in earlier)
        if (sqnr_db := new.value(SQNR)) is None:
            return False
        if new.is_broken and new.reference_is_not_finite:
            return False  # The reference is at fault, and the accuracy lens says where.
        if new.misreads or (new.wiped and not any(old.wiped for old in earlier)):
            return True
        if new.is_poor(self.below_db) and not any(old.is_poor(self.below_db) for old in earlier):
            return True
        scores = (old.value(SQNR) for old in earlier)
        lowest = min((score for score in scores if score is not None), default=math.inf)
        return sqnr_db < min(self.below_db, lowest - _DROP_DB)


def _summary(record: Record, diagnosis: Diagnosis) -> str:
    """Summarize with the accuracy lens's figure, so that the report has one figure per stage."""
    measurement, count = measured(record), len(diagnosis.findings)
    if measurement is None or measurement.status is Status.NOT_MEASURED:
        return diagnosis.summary
    causes = plural(count, "cause") if count else "no single cause"
    return f"{verdict_text(measurement)} The diagnosis found {causes}."


def _sqnr_note(record: Record, result: Diagnosis) -> list[str]:
    """Return a note with the diagnosis's SQNR, if it differs from the accuracy lens's."""
    measurement = measured(record)
    reported_db = measurement.value(SQNR) if measurement else None
    if not math.isfinite(result.sqnr_db) or f"{reported_db or 0:.1f}" == f"{result.sqnr_db:.1f}":
        return []
    used, cached = result.findings.attrs["samples"], worst_set(record)
    total = len(cached.samples)
    samples = f"{used} of the {total} samples from " if used < total else ""
    return [
        f"Impacts are measured on {samples}the {cached.source}, with all outputs together. That "
        f"gives {result.sqnr_db:.1f} dB."
    ]
