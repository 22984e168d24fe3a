"""The lens that compares a stage's outputs with its reference's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from .._core.blocks import Block, Headline, Table, Text
from .._core.json_data import Json
from .._core.measurement.model import POOR_DB, POOR_KL, POOR_SHARE, Measurement, SampleSet, Status
from .._core.measurement.scores import DIFFERING, KL, PERPLEXITY, SQNR, TOP1, decibels, worst_output
from .._core.measurement.sentences import (
    narrow_float_text,
    of_output,
    reference_text,
    samples_note,
    samples_text,
    verdict_text,
)
from .._records.record import Record, entry_of, first_record, stage_of
from .._records.stored_measurement import LENS, against_float, measurement_of, to_data, unmeasured
from .measuring import earlier_stages, measure, measured, sample_sets

if TYPE_CHECKING:
    from .._numerics.accuracy.measure_set import SetResult

_COLUMNS = (
    *("sqnr_db", "worst_output", "inputs", "samples", "executed_on", "kl_divergence"),
    *("top1", "top5", "masked_token_accuracy", "perplexity", "top1_agreement"),
    *("psnr_db", "cosine", "mse", "max_abs_err", "worst_sample", "note"),
)
_LABELLED = ("top1", "top5", "masked_token_accuracy", "perplexity")
_WORSE_DB = 3.0
_MOST_OUTPUTS = 20


@dataclass
class AccuracyLens:
    """Compares a stage's outputs with its reference's, and leads with the worst output.

    Args:
        max_samples: How many of the samples to use. By default, all.
        logits: The output that holds the logits, as for `accuracy_table`.
        alert_below_db: An output under this SQNR is an alert, at the stage that loses it.
    """

    name: str = LENS
    max_samples: int | None = None
    logits: int | str | tuple[int | str, int] | None = None
    alert_below_db: float = POOR_DB

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """Measure a stage. A model's first stage is compared with a second run of itself."""
        # The runtime's worker process starts now, so that it is ready when lowering has finished.
        if record.kind == "edge" and stage_of(record).program:
            from .._runtime.worker_pool import start_ahead

            start_ahead()
        entry = entry_of(record)
        entry.logits = self.logits
        pairs = [(record.reference or record, cached) for cached in sample_sets(record)]
        measurement, results = measure(record, pairs, self.max_samples, self.logits)
        if measurement.status is Status.NOT_FINITE:
            reason = _non_finite_text(record, records, results)
            measurement = replace(measurement, reason=reason)
        entry.worst_samples = results[0].cached if results else None
        data = to_data(verdict := against_float(measurement, record))
        if verdict.lowering:
            data["lowering"] |= _summarize_sets(results)
        elif verdict.sets:
            data |= _summarize_sets(results)
        if why_separate := entry.why_separate:
            if measurement.status is Status.MEASURED:  # It was compared only with itself.
                data = to_data(unmeasured(record, why_separate))
            data["apart"] = why_separate
        return data

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """Show the verdict, a row per sample set, a row per output and the earlier stages."""
        data, measurement = record.data[LENS], measurement_of(record)
        if "apart" not in data:
            yield from _headlines(measurement)
        if record.reference or measurement.status is not Status.MEASURED:
            is_alert = _is_new_damage(record, records)
            yield Text(verdict_text(measurement), alert=is_alert)
        shown, rows = measurement.against_reference, data.get("lowering", data)
        if not shown.sets:
            return
        title = f"Against {reference_text(shown)}{narrow_float_text(first_record(record).graph)}"
        if not record.reference:
            title = "Against a second run of itself, since it is the reference"
        yield Table(_align_columns(rows["rows"]), title=title, notes=rows["notes"])
        if outputs := _output_rows(shown.sets[0]):
            yield Table(outputs, title=f"Each output, on {samples_text(shown.sets[0])}")
        if before := _earlier_rows(record, records):
            yield Table(before, title="The stages before it")

    def alert_if_unexplained(self, record: Record, records: Sequence[Record]) -> None:
        """Make a poor result an alert if no lens has raised one. Call it after all lenses ran."""
        blocks = [block for group in record.blocks.values() for block in group]
        if any(isinstance(block, Text) and block.alert for block in blocks):
            return
        current, before = measured(record), _previous_result(record, records)
        if current is None or current.status is not Status.MEASURED:
            return
        if not current.is_poor(self.alert_below_db):
            return
        if before and before.is_poor(self.alert_below_db) and not _is_worse(current, before):
            return
        verdict, shown = Text(verdict_text(current)), record.blocks[LENS]
        record.blocks[LENS] = [replace(verdict, alert=True), *(b for b in shown if b != verdict)]


def _previous_result(record: Record, records: Sequence[Record]) -> Measurement | None:
    """Return the measurement of the model's previous stage, if there is one."""
    before = earlier_stages(record, records, LENS)
    return measured(before[-1]) if before else None


def _is_worse(current: Measurement, before: Measurement) -> bool:
    now, then = current.value(SQNR), before.value(SQNR)
    if now is not None and then is not None and now < then - _WORSE_DB:
        return True
    limits = {DIFFERING: POOR_SHARE, KL: POOR_KL}
    return any(
        (current.value(metric) or 0) > max(2 * (before.value(metric) or 0), limit)
        for metric, limit in limits.items()
    )


def _is_new_damage(record: Record, records: Sequence[Record]) -> bool:
    """Whether a stage has a failure or a wiped-out slice that the previous stage did not have."""
    new, before = measurement_of(record).against_reference, _previous_result(record, records)
    if new.status is Status.NOT_MEASURED:
        errors = [entry_of(stage).input_error for stage in earlier_stages(record, records, LENS)]
        return bool(entry_of(record).input_error) and not any(errors)
    if new.status is Status.MEASURED:
        return bool(new.wiped) and not (before and before.wiped)
    return before is None or (before.status, before.is_broken) != (new.status, new.is_broken)


def _non_finite_text(record: Record, records: Sequence[Record], results: list[SetResult]) -> str:
    from .._numerics.metrics.non_finite import origin_text

    result = next(result for result in results if result.sample_set.non_finite)
    problem = result.sample_set.non_finite
    assert problem is not None
    first = (record.reference or record) if problem.in_reference else record
    what = "−inf, which may be a mask," if problem.is_mask else "NaN or infinite values"
    text = (
        f"Output {problem.output} of {first.name!r} has {what} on sample {problem.sample} from the "
        f"{result.sample_set.source}."
    )
    before = _previous_result(record, records)
    if problem.in_reference and before and before.status is Status.NOT_FINITE:
        return before.reason
    if stage_of(first).program is None:
        return text
    origin = origin_text(stage_of(first), result.cached.samples[problem.sample])
    return f"{text} {origin or 'It is finite in Python, so a kernel or a delegate is the cause.'}"


def _summarize_sets(results: list[SetResult]) -> dict[str, Json]:
    """Return the worst set's row, plus the labelled scores of any set and a row for each set."""
    rows = [_set_row(result) for result in results]
    labelled = {key: row[key] for row in reversed(rows) for key in _LABELLED if key in row}
    notes = list(dict.fromkeys(samples_note(result.sample_set) for result in results))
    notes += [note for result in results for note in result.cached.notes]
    brief = [{key: row[key] for key in _COLUMNS if key in row} for row in rows]
    return labelled | rows[0] | {"rows": brief, "notes": notes}


def _set_row(result: SetResult) -> dict[str, Json]:
    sample_set = result.sample_set
    row = result.row | {"inputs": sample_set.source, "inputs_digest": sample_set.digest}
    row["samples"] = sample_set.count
    if sample_set.is_part:
        row["samples_given"] = sample_set.given
    if worst := worst_output(sample_set.scores, SQNR):
        output, row["sqnr_db"] = worst
        by_sample = [decibels(*sums.energies.get(output, (1, 0))) for sums in sample_set.samples]
        if len(by_sample) == sample_set.count:  # Otherwise some have no call of this method.
            row["worst_sample"] = by_sample.index(min(by_sample))
        if of_output(sample_set.scores, output):
            row["worst_output"] = output
    if KL in sample_set.scores:
        row["kl_divergence"] = sample_set.value(KL)
    return row


def _headlines(measurement: Measurement) -> Iterator[Headline]:
    sqnr_db = measurement.value(SQNR)
    if sqnr_db is not None or not measurement.sets:
        yield Headline("SQNR", sqnr_db, unit="dB", worst="low")
    if (share := measurement.value(DIFFERING)) is not None and (share or sqnr_db is None):
        yield Headline("integers that differ", 100 * share, unit="%", worst="high")
    if (top1 := measurement.value(TOP1)) is not None:
        yield Headline("top-1", 100 * top1, unit="%", worst="low")
    if (perplexity := measurement.value(PERPLEXITY)) is not None:
        yield Headline("perplexity", perplexity, worst="high")


def _align_columns(rows: list[dict[str, Json]]) -> list[dict[str, Json]]:
    columns = [key for key in ("stage", *_COLUMNS) if any(key in row for row in rows)]
    return [{key: row.get(key) for key in columns} for row in rows]


def _output_rows(sample_set: SampleSet) -> list[dict[str, Json]]:
    """Return a row for each of the worst outputs, or none if the model has only one output."""
    floats, integers = (
        {output: value for output, value in sample_set.scores.get(metric, {}).items() if output}
        for metric in (SQNR, DIFFERING)
    )
    if len(floats) + len(integers) < 2:
        return []
    rows: list[dict[str, Json]] = [
        {"output": output, "% that differ": 100 * share} for output, share in integers.items()
    ]
    worst = sorted(floats, key=floats.__getitem__)[:_MOST_OUTPUTS]
    return [{"output": output, "sqnr_db": floats[output]} for output in worst] + rows


def _earlier_rows(record: Record, records: Sequence[Record]) -> list[dict[str, Json]]:
    """Return the worst row of each earlier stage, the latest stage first."""
    rows = []
    for stage in reversed(earlier_stages(record, records, LENS)):
        data = stage.data[LENS].get("lowering", stage.data[LENS])
        rows += [{"stage": stage.name} | row for row in data.get("rows", [])[:1]]
    return _align_columns(rows)
