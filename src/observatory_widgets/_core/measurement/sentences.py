"""Puts a Measurement into words, the same in the report, the console and the gate."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from ..._graph.model import Graph
from ..._graph.precision import float_dtype
from ..numerals import plural
from .model import POOR_KL, Measurement, ReferenceKind, SampleSet, SampleSource, Status, WipedSlice
from .scores import DIFFERING, KL, PERPLEXITY, SQNR, TOP1, MetricValues, worst_output

_MOST_RANGES = 4
REFERENCES = {
    ReferenceKind.BEFORE_QUANTIZE: "the model as it was before quantize_",
    ReferenceKind.FAKE_QUANT_OFF: "the trained model with fake quantization off",
    ReferenceKind.NOT_FLOAT: "which is not the float model",
}
_CAVEATS = {
    SampleSource.DEVICE: "They may not be those of the other stages.",
    SampleSource.DEVICE_CALLS: "They are taken to have run once each and on one load.",
}
_PLACES = {
    "simulation": "in Python",
    "simulator": "on a simulator",
    "runtime": "in the runtime",
    "device": "on a device",
}


def reference_text(measurement: Measurement) -> str:
    """The reference's name, and what it is unless it is the plain float model."""
    what = REFERENCES.get(measurement.reference_kind)
    return f"{measurement.reference!r}, {what}" if what else repr(measurement.reference)


def narrow_float_text(graph: Graph) -> str:
    """Return the words to add to a reference's name if it is float16 or bfloat16."""
    if (dtype := float_dtype(graph)) not in ("float16", "bfloat16"):
        return ""
    return f", in {dtype}. The cost of any cast before its export is not measured"


def samples_text(sample_set: SampleSet) -> str:
    """Name the measured samples, as in `the first 2 of 16 samples from the calibration`."""
    if sample_set.source is SampleSource.REPEATED:
        return f"the {sample_set.source}"
    count = plural(sample_set.count, "sample")
    if sample_set.is_part and sample_set.given:
        count = f"the first {sample_set.count:,} of {sample_set.given:,} samples"
    elif sample_set.is_part:
        count = f"the first {count}"
    return f"{count} from the {sample_set.source}"


def samples_note(sample_set: SampleSet) -> str:
    """A sentence or two on which samples were measured."""
    sentences = [f"Measured on {samples_text(sample_set)}.", sample_set.caveat]
    if sample_set.samples and all(sample.is_constant for sample in sample_set.samples):
        sentences.append("Each input has one value everywhere, which can hide damage.")
    return " ".join(filter(None, [*sentences, _CAVEATS.get(sample_set.source)]))


def of_output(scores: MetricValues, output: str) -> str:
    """Return text such as ` of output 1`. It is empty for a sole output and for `ALL_OUTPUTS`."""
    names = {name for metric in (SQNR, DIFFERING) for name in scores.get(metric, ()) if name}
    return f" of output {output}" if output and len(names) > 1 else ""


def index_ranges(indices: Sequence[int]) -> str:
    """Return indices as ranges, such as `0 to 3, 7`."""
    runs = consecutive(indices)
    shown = [f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs[:_MOST_RANGES]]
    if len(runs) > _MOST_RANGES:
        shown.append("…")
    return ", ".join(shown)


def consecutive(indices: Sequence[int]) -> list[list[int]]:
    """Split rising indices into runs that have no gap."""
    groups = itertools.groupby(enumerate(indices), lambda entry: entry[1] - entry[0])
    return [[index for _, index in run] for _, run in groups]


def wiped_text(part: WipedSlice) -> str:
    """A sentence on a slice that is wiped out."""
    if not part.indices:
        return f"Output {part.output} is one value everywhere, while the reference's values vary."
    if part.axis is None:
        return (
            f"Output {part.output} is wiped out on samples {index_ranges(part.indices)}, which "
            f"have {part.sqnr_db:.1f} dB. The other samples are larger, and hide that."
        )
    effect = "is one value everywhere" if part.is_constant else f"has {part.sqnr_db:.1f} dB"
    return (
        f"Output {part.output} is wiped out at {index_ranges(part.indices)} on axis {part.axis}: "
        f"that slice {effect}."
    )


def verdict_text(measurement: Measurement) -> str:
    """Return sentences that give a stage's main figures, or say why there are none."""
    if measurement.status is Status.NOT_MEASURED:
        return f"Not measured. {measurement.reason}"
    if measurement.status is not Status.MEASURED:
        return measurement.reason or "An output is NaN or infinite."
    sentences = []
    if worst := measurement.worst_set(SQNR):
        output, sqnr_db = worst_output(worst.scores, SQNR) or ("", 0)
        sentences.append(
            f"The SQNR{of_output(worst.scores, output)} is {sqnr_db:.1f} dB against "
            f"{measurement.reference!r}, on {samples_text(worst)}."
        )
    if (divergence := measurement.value(KL) or 0) > POOR_KL:
        sentences.append(f"The KL divergence of the logits is {divergence:.3g}.")
    if (worst := measurement.worst_set(DIFFERING)) and (worst.value(DIFFERING) or not sentences):
        output, share = worst_output(worst.scores, DIFFERING) or ("", 0)
        sentences.append(
            f"Of the integer or boolean values{of_output(worst.scores, output)}, {share:.1%} "
            f"differ from those of {measurement.reference!r}, on {samples_text(worst)}."
        )
    return " ".join([*sentences, *map(wiped_text, measurement.wiped)])


def brief_text(measurement: Measurement) -> str:
    """One short line: the figures, where the stage ran, and on which samples."""
    if measurement.status is not Status.MEASURED:
        return str(measurement.status).replace("_", " ")
    worst, parts = measurement.sets[0], []
    if worst_sqnr := worst_output(worst.scores, SQNR):
        output, sqnr_db = worst_sqnr
        parts.append(f"SQNR{of_output(worst.scores, output)} {sqnr_db:.1f} dB")
    formats = {
        DIFFERING: "{:.1%} of integers differ",
        KL: "KL {:.3g}",
        TOP1: "top-1 {:.1%}",
        PERPLEXITY: "perplexity {:.4g}",
    }
    for metric, form in formats.items():
        if (value := measurement.value(metric)) is not None:
            parts.append(form.format(value))
    if measurement.wiped:
        parts.append("a part is wiped out")
    place = _PLACES.get(measurement.executed_on or "", measurement.executed_on)
    return f"{', '.join(parts)} ({place}, on the {worst.source})"
