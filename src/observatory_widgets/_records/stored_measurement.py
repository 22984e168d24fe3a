"""Keeps a Measurement in the accuracy lens's data, and reads it from there.

Archives of the first release hold only a row of the accuracy table. They are read as they are, and
this module works out the Measurement that such a row stands for.
"""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING

from .._core.measurement.model import (
    Measurement,
    NonFiniteOutput,
    ReferenceKind,
    SampleSet,
    SampleSource,
    Status,
    WipedSlice,
)
from .._core.measurement.scores import (
    ALL_OUTPUTS,
    DIFFERING,
    KL,
    PERPLEXITY,
    SQNR,
    TOP1,
    SampleSums,
    scores_of,
)
from .._graph.precision import holds_quantized_values
from .lens import failure_of
from .record import Record, entry_of, first_record

if TYPE_CHECKING:  # Every command imports this as it starts, and must not wait for pandas.
    from .._core.json_data import Json

LENS = "accuracy"
_LENS_DID_NOT_RUN = "The accuracy lens did not run. Leave out --no-accuracy, or switch the lens on."
_UNREADABLE = "Its accuracy data is not that of the built-in lens. Record the run again with it."
_FIRST_RELEASE_DIFFERING = re.compile(r"([\d,]{1,24}) of ([\d,]{1,24}) integer or boolean values")


def to_data(measurement: Measurement) -> dict[str, Json]:
    data: dict[str, Json] = {
        "status": measurement.status,
        "reference": measurement.reference,
        "reference_kind": measurement.reference_kind,
        "sample_sets": [_set_to_data(each) for each in measurement.sets],
        "misreads": measurement.misreads,
    }
    if measurement.executed_on:
        data["executed_on"] = measurement.executed_on
    if measurement.reason:  # The key is `not_measured`, `not_finite` or `raised`.
        data[measurement.status.value] = measurement.reason
    if measurement.lowering:
        data["lowering"] = to_data(measurement.lowering)
    return data


def measurement_of(record: Record) -> Measurement:
    """Return a record's accuracy. Missing or unreadable data gives the status `NOT_MEASURED`."""
    if LENS not in record.data:
        failed = failure_of(record, LENS)
        return unmeasured(
            record, f"The accuracy lens failed: {failed.error}" if failed else _LENS_DID_NOT_RUN
        )
    data = record.data[LENS]
    try:
        return _from_data(data) if "status" in data else _from_first_release(data, record)
    except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError):
        return unmeasured(record, _UNREADABLE)  # A file, or another lens, may hold anything.


def unmeasured(record: Record, reason: str, status: Status = Status.NOT_MEASURED) -> Measurement:
    """Return a measurement that has a reason and no scores."""
    reference = record.reference or record
    return Measurement(status, reference.name, reference_kind(reference), reason)


def needs_measuring(record: Record, records: Sequence[Record]) -> bool:
    """Whether a record can have an error. A float model that starts a run is only a reference."""
    if record.kind == "report":
        return False
    data = record.data.get(LENS)
    if isinstance(data, dict) and "apart" in data:  # It may be a damaged stage of another model.
        return not any(later.reference is record for later in records)
    return bool(record.reference) or reference_kind(record) is ReferenceKind.NOT_FLOAT


def reference_kind(reference: Record) -> ReferenceKind:
    """Return whether, and in which sense, a reference is the float model."""
    # A .pte does not say what its delegates did to the weights.
    capture = entry_of(reference).capture
    may_be_quantized = reference.kind == "runtime" or capture.no_float_reference
    if may_be_quantized or reference.kind == "quantized" or holds_quantized_values(reference.graph):
        return ReferenceKind.NOT_FLOAT
    return capture.float_reference


def against_float(measurement: Measurement, record: Record) -> Measurement:
    """The measurement, or "not measured" if the record's model has no float stage."""
    first = first_record(record)
    if measurement.status is not Status.MEASURED:
        return measurement
    if reference_kind(first) is not ReferenceKind.NOT_FLOAT:
        return measurement
    what = "a finished program" if first.kind == "runtime" else "quantized already"
    reason = entry_of(first).capture.no_float_reference or (
        f"The model's first stage, {first.name!r}, is {what}, so the cost of quantization is not "
        "known. Quantize in the same run, or collect the float model's export first."
    )
    return replace(
        unmeasured(record, reason),
        executed_on=measurement.executed_on,
        lowering=measurement if record.reference else None,
    )


def _set_to_data(sample_set: SampleSet) -> dict[str, Json]:
    data = asdict(sample_set)
    del data["scores"]  # The scores are computed again from the samples.
    data["samples"] = [{k: v for k, v in sample.items() if v} for sample in data["samples"]]
    return data


def _from_data(data: Json) -> Measurement:
    status = Status(data["status"])
    sets = tuple(map(_set_from_data, data["sample_sets"]))
    if status is Status.MEASURED and not (sets and all(each.scores for each in sets)):
        raise ValueError("A measurement has no scores.")
    return Measurement(
        status=status,
        reference=str(data["reference"]),
        reference_kind=ReferenceKind(data["reference_kind"]),
        reason=str(data.get(status.value, "")),
        executed_on=_text(data.get("executed_on")),
        sets=sets,
        misreads=bool(data["misreads"]),
        lowering=_from_data(data["lowering"]) if "lowering" in data else None,
    )


def _set_from_data(data: Json) -> SampleSet:
    samples = tuple(
        SampleSums(
            digest=str(sample["digest"]),
            energies=_ratios(sample.get("energies", {})),
            differing=_ratios(sample.get("differing", {})),
            means=_ratios(sample.get("means", {})),
            divergences=_ratios(sample.get("divergences", {})),
            labels=str(sample.get("labels", "")),
            is_constant=bool(sample.get("is_constant")),
        )
        for sample in data["samples"]
    )
    wiped = tuple(
        WipedSlice(
            output=str(part["output"]),
            axis=None if part["axis"] is None else int(part["axis"]),
            indices=tuple(map(int, part["indices"])),
            sqnr_db=float(part["sqnr_db"]),
            is_constant=bool(part["is_constant"]),
        )
        for part in data["wiped"]
    )
    return SampleSet(
        source=SampleSource(data["source"]),
        digest=int(data["digest"]),
        count=int(data["count"]),
        scores=scores_of(samples),
        samples=samples,
        is_part=bool(data["is_part"]),
        given=None if data["given"] is None else int(data["given"]),
        caveat=str(data["caveat"]),
        wiped=wiped,
        non_finite=NonFiniteOutput(**data["non_finite"]) if data["non_finite"] else None,
    )


def _ratios(data: Json) -> dict[str, tuple[float, float]]:
    return {key: (float(first), float(second)) for key, (first, second) in data.items()}


def _from_first_release(row: Json, record: Record) -> Measurement:
    if reason := row.get("not_measured") or row.get("apart"):
        return unmeasured(record, str(reason))
    values = {
        SQNR: row["sqnr_db"],
        KL: row.get("kl_divergence"),
        TOP1: row.get("top1", row.get("masked_token_accuracy")),
        PERPLEXITY: row.get("perplexity"),
        DIFFERING: 0,
    }
    # That release kept the count of differing integers only in its note.
    if counts := _FIRST_RELEASE_DIFFERING.search(row["note"]):
        wrong, total = (int(part.replace(",", "")) for part in counts.groups())
        values[DIFFERING] = wrong / total
    elif values[SQNR] is None:
        return unmeasured(record, "It has no output values to compare.")
    scores = {name: {ALL_OUTPUTS: float(v)} for name, v in values.items() if v is not None}
    sample_set = SampleSet(
        SampleSource(row["inputs"]), row["inputs_digest"], int(row["samples"]), scores
    )
    status = Status.NOT_FINITE if row["max_abs_err"] == math.inf else Status.MEASURED
    measurement = replace(
        unmeasured(record, "", status), executed_on=_text(row["executed_on"]), sets=(sample_set,)
    )
    return against_float(measurement, record)


def _text(value: Json) -> str | None:
    return value if isinstance(value, str) else None
