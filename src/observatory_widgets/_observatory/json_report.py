"""The short report for CI and language models, in the form of schemas/report.schema.json."""

from __future__ import annotations

import json
import math
import os
from collections.abc import Callable
from pathlib import Path

from .._core.io.writing import Content, write_output
from .._core.json_data import Json
from .._core.measurement.model import SampleSet, Status
from .._core.measurement.scores import SQNR
from .._core.measurement.sentences import samples_note
from .._records.lens import data_of, failure_of, number, rows_of
from .._records.record import Record
from .._records.run import COST_LENS, Figure, Run
from .._records.stored_measurement import LENS, measurement_of, needs_measuring
from .archive.file import scrubber_for
from .archive.parsing import REPORT_FORMAT

VERSION = 1
_MOST_ROWS, _MOST_LETTERS = 5, 600


def write_report(run: Run, path: str | os.PathLike[str], *, absolute_paths: bool = False) -> Path:
    """Write the report. An earlier file is replaced only once this one is whole."""
    report = _ReportBuilder(scrubber_for(run, absolute_paths=absolute_paths)).report(run)
    text = json.dumps(report, allow_nan=False, ensure_ascii=False, indent=1)
    return write_output(path, f"{text}\n".encode(), Content.REPORT)


class _ReportBuilder:
    def __init__(self, clean: Callable[[str], str]) -> None:
        self._clean = clean

    def report(self, run: Run) -> Json:
        records = list(map(self._record, run.records, run.figures()))
        alerts = [
            {"record": self._text(record.name), "lens": self._text(lens)}
            | {"text": self._text(": ".join(filter(None, [block.title, block.text])))}
            for record, lens, block in run.alerts()
        ]
        return {
            "format": REPORT_FORMAT,
            "version": VERSION,
            "title": self._text(run.title),
            "status": _status(run),
            "errors": [self._pick(vars(error), "title error") for error in run.errors],
            "alerts": alerts,
            "first_changing_pass": self._first_pass(run),
            "records": records,
        }

    def _first_pass(self, run: Run) -> Json:
        for record in run.records:
            if (data := data_of(record, "passes")).get("first") is True:
                fields = self._pick(data, "pass before note", "sqnr_db")
                return fields | {"after": self._text(record.name)}
        return None

    def _record(self, record: Record, figures: list[Figure]) -> Json:
        diagnosis = data_of(record, "diagnosis")
        failures = {lens: failure_of(record, lens) for lens in record.blocks}
        details = {
            "region": [self._text(part) for part in record.region],
            "accuracy": self._accuracy(record),
            "worst_layers": self._worst_layers(record),
            "diagnosis": self._text(diagnosis.get("summary")),
            "findings": [
                self._pick(row, "kind node module detail advice", "impact_db")
                for row in rows_of(diagnosis.get("findings"))[:_MOST_ROWS]
            ],
            "delegation": self._delegation(record),
            "size": self._pick(data_of(record, "size"), "", "bytes external_bytes planned_bytes"),
            "failed_lenses": [
                {"lens": self._text(lens), "error": self._text(failed.error)}
                for lens, failed in failures.items()
                if failed
            ],
        }
        return {
            "name": self._clean(record.name),
            "kind": self._text(record.kind),
            "method": self._text(record.method),
            "reference": self._clean(record.reference.name) if record.reference else None,
            "headlines": [
                {"lens": self._text(lens), "name": self._text(shown.name)}
                | {"value": _json_number(shown.value), "change": _json_number(change)}
                | ({"unit": self._text(shown.unit)} if shown.unit else {})
                for lens, shown, change, *_ in figures
            ],
        } | {key: value for key, value in details.items() if value}

    def _accuracy(self, record: Record) -> Json:
        if record.kind == "report" or not (record.reference or LENS in record.data):
            return None
        measurement = measurement_of(record)
        fields: dict[str, Json] = {
            "status": measurement.status.value,
            "reference_kind": measurement.reference_kind.value,
        }
        if measurement.reason:
            fields[measurement.status.value] = self._text(measurement.reason)
        if measurement.executed_on:
            fields["executed_on"] = self._text(measurement.executed_on)
        if not measurement.sets:
            return fields
        fields |= self._pick(
            data_of(record, LENS),
            "note inputs worst_output",
            "sqnr_db cosine max_abs_err top1_agreement kl_divergence top1 masked_token_accuracy "
            "perplexity samples samples_given worst_sample",
        )
        return fields | {"sample_sets": list(map(self._sample_set, measurement.sets))}

    def _sample_set(self, sample_set: SampleSet) -> Json:
        fields: dict[str, Json] = {"inputs": sample_set.source.value, "samples": sample_set.count}
        fields["sqnr_db"] = _json_number(sample_set.value(SQNR))
        if sample_set.is_part:
            fields["samples_given"] = sample_set.given
        if sample_set.is_part or sample_set.caveat:
            fields["note"] = self._text(samples_note(sample_set))
        return fields

    def _worst_layers(self, record: Record) -> Json:
        def errors(row: Json) -> list[float]:
            values = (number(row.get(key)) for key in ("local_sqnr_db", "sqnr_db"))
            return [math.inf if value is None else value for value in values]

        rows = sorted(rows_of(data_of(record, "layer_accuracy").get("layers")), key=errors)
        measured = [row for row in rows if min(errors(row)) < math.inf][:_MOST_ROWS]
        return [self._pick(r, "node module op note", "local_sqnr_db sqnr_db") for r in measured]

    def _delegation(self, record: Record) -> Json:
        data = data_of(record, "delegation")
        fields = self._pick(data, "summary", "fallback_share partitions ops")
        if fields and isinstance(data.get("portable"), list):
            rows = rows_of(data["portable"])
            fields["portable_ops"] = len(rows)
            fields["costliest_portable"] = [
                self._pick(row, "node module op reason hint", "macs") for row in rows[:_MOST_ROWS]
            ]
        return fields

    def _pick(self, data: dict[str, Json], texts: str, numbers: str = "") -> dict[str, Json]:
        """Pick non-empty texts and present numbers from `data`. Keys are separated by spaces."""
        picked = {key: text for key in texts.split() if (text := self._text(data.get(key)))}
        return picked | {key: _json_number(data[key]) for key in numbers.split() if key in data}

    def _text(self, value: Json) -> str:
        text = self._clean(value) if isinstance(value, str) else ""
        if len(text) <= _MOST_LETTERS:
            return text
        # A long error often ends with its cause.
        return f"{text[: _MOST_LETTERS * 2 // 3]} … {text[-_MOST_LETTERS // 3 + 3 :]}"


def _status(run: Run) -> str:
    """Return the run's overall status. It is `ok` only if every stage was measured."""
    if run.errors:
        return "failed"
    if any(failure_of(record, lens) for record in run.records for lens in record.blocks):
        return "incomplete"
    stages = [record for record in run.records if record.kind != "report"]
    statuses = {
        measurement_of(record).status for record in stages if needs_measuring(record, stages)
    }
    damaged = any(measurement_of(record).is_broken for record in stages)
    if damaged or any(lens != COST_LENS for _, lens, _ in run.alerts()):
        return "alert"
    if Status.NOT_MEASURED in statuses:
        return "incomplete"
    return "ok" if run.records else "empty"


def _json_number(raw: Json) -> Json:
    value = number(raw)
    if value is None or (isinstance(value, int) and abs(value) <= 2**53):
        return value
    return float(f"{value:.9g}") if math.isfinite(value) else str(value)
