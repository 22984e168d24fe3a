"""How a measure of one stage changed from the baseline, or why that cannot be said."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ..._core.measurement.model import Measurement, ReferenceKind, SampleSet
from ..._core.measurement.scores import (
    ALL_OUTPUTS,
    PERPLEXITY,
    TOP1,
    MetricValues,
    SampleSums,
    scores_of,
    worst_output,
)
from ..._core.measurement.sentences import of_output, reference_text, verdict_text
from ..._graph.precision import float_dtype
from ..._records.lens import data_of
from ..._records.record import Record
from ..._records.stored_measurement import measurement_of
from .limits import DIFFERING_MEASURE, SQNR_MEASURE, GateMeasure

_SHARE = "Give both the same --inputs, or seed the script's example inputs and calibration data"
_NO_SHARED_SAMPLES = f"the two runs share no samples. {_SHARE}"
_ONLY_CONSTANTS = (
    f"the runs share only constant samples, such as zeros, which hide damage. {_SHARE}"
)


@dataclass(frozen=True)
class MeasureChange:
    """A measure's value in the baseline and in a later run.

    Attributes:
        where: The output and the samples, as a phrase, unless the values are the stages' own.
    """

    before: float
    after: float
    where: str = ""


@dataclass(frozen=True)
class NotComparable:
    """Why two values cannot be compared, as a clause that includes the fix."""

    reason: str


def change_of(
    measure: GateMeasure, before: Record, after: Record
) -> MeasureChange | NotComparable | None:
    """Compare a stage with the baseline's. None means that there is nothing to compare."""
    if measure.metric:
        return _accuracy_change(measure, before, after)
    then, now = measure.of(before), measure.of(after)
    if then is not None and now is not None:
        return MeasureChange(then, now)
    why = data_of(after, measure.lens).get("not_measured")
    if then is not None:
        lost = f"it was {measure.text(then)}, and is no longer measured"
        return NotComparable(f"{lost}: {why}" if why else lost)
    if now is not None:
        return NotComparable("the baseline lacks it. Record the baseline again")
    return NotComparable(f"neither run has it: {why}") if why else None


def shared_count(before: Measurement, after: Measurement) -> int:
    """How many of a stage's samples the baseline has too."""
    return sum(count for _, count, _, _ in _shared_scores(before, after, None))


def _shares_only_constants(before: Measurement, after: Measurement) -> bool:
    """Whether the samples that both have are constants, and a stage has others too."""
    old_digests = {sample.digest for group in before.sets for sample in group.samples}
    samples = [sample for group in after.sets for sample in group.samples]
    shared = [sample for sample in samples if sample.digest in old_digests]
    return 0 < len(shared) < len(samples) and all(sample.is_constant for sample in shared)


def _accuracy_change(
    measure: GateMeasure, old: Record, new: Record
) -> MeasureChange | NotComparable | None:
    before, after, metric = measurement_of(old), measurement_of(new), measure.metric
    assert metric is not None
    if after.is_broken or not after.sets:  # `check_stage` reports this.
        return None
    is_own_reference = old.reference is None and new.reference is None
    if is_own_reference and metric not in (TOP1, PERPLEXITY):
        return None
    if after.value(metric) is None:
        # The first release gave equal integers an SQNR, and a share of 0 to models without any.
        is_first_release = any(not each.samples for each in before.sets)
        is_spurious = is_first_release and measure in (SQNR_MEASURE, DIFFERING_MEASURE)
        if before.value(metric) is None or is_spurious:
            return None
        return NotComparable("the baseline has it, and this run does not. Has it lost its labels?")
    if before.is_broken or not before.sets:
        return NotComparable(f"the baseline has no figure for it. {verdict_text(before)}")
    if before.value(metric) is None:
        return NotComparable("the baseline lacks it. Record the baseline again")
    if (now := _describe_reference(new, after)) != (then := _describe_reference(old, before)):
        return NotComparable(
            f"it is against {now} ({reference_text(after)}), and was against {then}. "
            "Record the baseline again"
        )
    changes = [
        MeasureChange(measure.in_unit(then_value), measure.in_unit(now_value), where)
        for where, then_value, now_value in _value_pairs(metric, before, after)
    ]
    if not changes:
        is_labelled = metric in (TOP1, PERPLEXITY) and shared_count(before, after)
        reason = "the two runs have other labels" if is_labelled else _NO_SHARED_SAMPLES
        return NotComparable(reason)
    if _shares_only_constants(before, after):
        return NotComparable(_ONLY_CONSTANTS)
    return max(changes, key=lambda change: measure.loss(change.before, change.after))


def _describe_reference(record: Record, measurement: Measurement) -> str:
    """Describe a stage's reference. Errors against different kinds cannot be compared."""
    if record.reference is None:
        return "itself"
    if measurement.reference_kind is ReferenceKind.NOT_FLOAT:
        return "a quantized stage"
    return f"a {float_dtype(record.reference.graph) or 'float32'} model"


def _value_pairs(
    metric: str, before: Measurement, after: Measurement
) -> Iterator[tuple[str, float, float]]:
    """For each output on each set's shared samples, yield a description and both values."""
    for group, count, then, now in _shared_scores(before, after, metric):
        if metric not in then or metric not in now:
            continue
        samples = ""
        if count < group.count:
            samples = f" on {count} shared of {group.count} samples from the {group.source}"
        elif len(after.sets) > 1:
            samples = f" on the {group.source}"
        for output, old, new in _pair_outputs(metric, then, now):
            yield f"{of_output(now, output)}{samples}", old, new


def _pair_outputs(
    metric: str, then: MetricValues, now: MetricValues
) -> Iterator[tuple[str, float, float]]:
    old, new = then[metric], now[metric]
    for output in new:
        if output in old and (output == ALL_OUTPUTS or old.keys() == new.keys()):
            yield output, old[output], new[output]
    # Outputs that were added, removed or renamed cannot be paired, so the two worst are compared.
    if old.keys() != new.keys() and len(old) > 1 and len(new) > 1:
        was, worst = worst_output(then, metric), worst_output(now, metric)
        assert was is not None
        assert worst is not None
        yield worst[0], was[1], worst[1]


def _shared_scores(
    before: Measurement, after: Measurement, metric: str | None
) -> Iterator[tuple[SampleSet, int, MetricValues, MetricValues]]:
    """For each set of `after`, yield the set, the shared sample count and both runs' scores."""

    def counts(sample: SampleSums) -> bool:
        return metric is None or metric in scores_of([sample])

    def key(sample: SampleSums) -> tuple[str, str]:
        return sample.digest, sample.labels if metric in (TOP1, PERPLEXITY) else ""

    old = {key(s): s for group in before.sets for s in group.samples if counts(s)}
    for new in after.sets:
        if shared := [s for s in new.samples if key(s) in old and counts(s)]:
            yield new, len(shared), scores_of(old[key(s)] for s in shared), scores_of(shared)
            continue
        # An archive of the first release has only the scores of its whole set.
        for old_set in before.sets:
            is_same = (old_set.digest, old_set.count) == (new.digest, new.count)
            if is_same and not (old_set.samples and new.samples):
                yield new, new.count, old_set.scores, new.scores
