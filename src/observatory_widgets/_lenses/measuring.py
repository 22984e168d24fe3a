"""Helpers for the lenses that run a stage: its samples, its earlier stages and measuring it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from .._core.measurement.model import Measurement, SampleSource, Status
from .._records.record import Record, entry_of, first_record, stage_of
from .._records.stored_measurement import LENS, measurement_of, unmeasured
from .._stages.stage import Stage

if TYPE_CHECKING:
    from .._numerics.accuracy.measure_set import SetResult
    from .._numerics.samples.sample_cache import CachedSamples

_NO_INPUTS = "The stage has no example inputs. Pass Observatory(inputs=...), or --inputs."
_NO_SIGNAL = (
    "Its samples cannot show any damage, since the outputs are empty or all zeros, or the inputs "
    "are a constant. Export with a real sample, or pass --inputs."
)


def sample_sets(record: Record) -> list[CachedSamples]:
    return entry_of(record).sample_sets


def why_no_samples(record: Record) -> str:
    """Return why a record has no samples, and how to give it some."""
    return entry_of(record).input_error or _NO_INPUTS


def worst_set(record: Record) -> CachedSamples:
    """Return the sample set on which a record is least accurate."""
    return entry_of(record).worst_samples or sample_sets(record)[0]


def samples_of(record: Record) -> list[Any]:
    """Return the samples of the record's worst set, or an empty list."""
    return worst_set(record).samples if sample_sets(record) else []


def worst_sample(record: Record) -> int | None:
    """Return the index of the worst sample in the worst set, or None if it was not measured."""
    data = record.data.get(LENS, {})
    index: int | None = data.get("lowering", data).get("worst_sample")
    return index


def measured(record: Record) -> Measurement | None:
    """Return a record's measurement against its reference, or None if the lens did not run."""
    return measurement_of(record).against_reference if LENS in record.data else None


def earlier_stages(record: Record, records: Sequence[Record], lens: str) -> list[Record]:
    """The earlier stages of a record's model that a lens has data for."""
    root = record.reference or record
    return [r for r in records if r is not record and (r.reference or r) is root and lens in r.data]


def measure(
    record: Record,
    against: Sequence[tuple[Record, CachedSamples]],
    most: int | None = None,
    logits: Any = None,
) -> tuple[Measurement, list[SetResult]]:
    """Measure a stage on each pair of a reference and a sample set. The worst result is first."""
    from .._numerics.accuracy.measure_set import measure_set
    from .._numerics.execution.interpreter import CannotLoadError, StageError, program_of
    from .._numerics.runners.runner import OutputMismatchError

    stages = [stage_of(record), *(stage_of(reference) for reference, _ in against)]
    if not all(item.can_run or not len(item.graph) for item in stages):
        return unmeasured(record, "A bare graph cannot be run."), []
    if reason := stages[0].why_unmeasurable or stage_of(first_record(record)).why_unmeasurable:
        return unmeasured(record, reason), []
    if not against:
        return unmeasured(record, why_no_samples(record)), []
    if reason := _other_input_types(stage_of(record.reference or record), stages[0]):
        return unmeasured(record, reason), []
    try:
        for stage in stages:
            if stage.program:
                program_of(stage)
    except ValueError as error:  # Something has changed the weights that the stage shares.
        return unmeasured(record, str(error)), []
    results = []
    for reference, cached in against:
        try:
            results.append(measure_set(reference, record, cached, most, logits))
        except CannotLoadError as error:
            return unmeasured(record, f"The runtime cannot load it: {error.reason}."), []
        except (StageError, OutputMismatchError) as error:
            # The user did not ask for the repeated call, which may fail because a cache is full.
            if cached.source != SampleSource.REPEATED:
                return unmeasured(record, str(error), Status.RAISED), []
    results = sorted((r for r in results if r.sample_set.scores), key=lambda r: r.sample_set.rank)
    if not results:
        return unmeasured(record, _NO_SIGNAL), []
    sets = tuple(result.sample_set for result in results)
    status = Status.NOT_FINITE if any(item.non_finite for item in sets) else Status.MEASURED
    measurement = replace(
        unmeasured(record, "", status),
        executed_on=results[0].row["executed_on"],
        sets=sets,
        misreads=any(result.misreads for result in results),
    )
    return measurement, results


def _other_input_types(reference: Stage, stage: Stage) -> str | None:
    """Why a stage that takes integers for the reference's floats cannot be measured."""
    if not (reference.program and stage.program):
        return None
    pairs = zip(reference.program.signature.inputs, stage.program.signature.inputs, strict=False)
    for original, lowered in pairs:
        was_float = original.dtype and original.dtype.is_floating_point
        is_integer = lowered.dtype and not lowered.dtype.is_floating_point
        if was_float and is_integer and lowered.encoding is None:
            return (
                f"It takes {lowered.name} as integers of an unknown scale, and the reference takes "
                "floats. Set limits on an earlier stage with --stage."
            )
    return None
