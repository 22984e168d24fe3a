"""Measures a stage on one set of an Observatory's samples, and keeps what each sample gave."""

from __future__ import annotations

import hashlib
import math
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch.utils import _pytree as pytree

from ..._core.interrupts import all_or_nothing
from ..._core.measurement.model import POOR_DB, NonFinite, SampleSet, SampleSource, WipedSlice
from ..._core.measurement.scores import (
    KL,
    PERPLEXITY,
    SAME_DB,
    TOP1,
    SampleSums,
    decibels,
    scores_of,
)
from ..._graph.dataflow import Dataflow
from ..._graph.precision import holds_quantized_values
from ..._records.arguments import as_stages
from ..._records.record import Record
from ..._stages.stage import Stage
from ..metrics.errors import ErrorSums
from ..metrics.labels import Labels
from ..metrics.likelihood import likelihoods
from ..metrics.lost_outputs import OutputSlice, joined_parts, wiped_out
from ..metrics.non_finite import find_non_finite
from ..metrics.row_totals import Scores
from ..samples.feed import Feed
from ..samples.sample_cache import CachedSamples
from .job import AccuracyJob, ComparedCall
from .table import run_comparison
from .written_inputs import written_inputs

_MEANS = {
    "kl_divergence": KL,
    "top1": TOP1,
    "masked_token_accuracy": TOP1,
    "perplexity": PERPLEXITY,
}
# Slices are looked for in the first outputs only, since those are held in memory together.
_MOST_SLICED_VALUES = 1 << 23
# Fewer values of one sample may all lie near zero by chance.
_FEWEST_VALUES = 8


@dataclass(frozen=True)
class SetResult:
    """What one set of samples gave.

    Attributes:
        row: The stage's row of `accuracy_table`.
        misreads: As in `Measurement`.
    """

    held: CachedSamples
    sample_set: SampleSet
    row: dict[str, Any]
    misreads: bool


def measure_set(
    reference: Record, record: Record, held: CachedSamples, most: int | None, logits: Any
) -> SetResult:
    """Compare a stage with its reference on the first `most` samples."""
    samples = held.samples[:most]
    is_part = held.truncated or len(samples) < len(held.samples)
    feed = Feed(as_stages([reference, record]), samples, outputs_only=True)
    labels = None if held.labels is None else Labels(held.labels, spare=is_part)
    # A model's first stage is asked for its outputs again and again, so they are kept.
    is_first = reference.reference is None and feed.records[0].recorded is None
    gathered = _SetTotals()
    memo = held.outputs if is_first else None
    with all_or_nothing():
        job = AccuracyJob(feed, [], logits, memo, held.latest, gathered.add)
        table = run_comparison(job, labels, [], None)
        for sample, name, expected, value in written_inputs(feed):
            gathered.add_written(sample, name, expected, value)
    sums = gathered.sums()
    # Observers change no value, so a prepared stage has no damage to hide.
    if record.reference and record.kind != "prepared":
        is_quantized = record.kind == "quantized" or holds_quantized_values(record.graph)
        sums = tuple(each for each in sums if not _cannot_show_damage(each, is_quantized))
    sample_set = SampleSet(
        SampleSource(held.source),
        held.digest,
        len(samples),
        scores_of(sums),
        sums,
        is_part,
        held.given if held.truncated else len(held.samples),
        " ".join(filter(None, [held.left_out, gathered.one_size_note(feed.records[0])])),
        () if gathered.non_finite else (*gathered.wiped(feed.records[0]), *gathered.lost_samples()),
        gathered.non_finite,
    )
    row = {str(column): value for column, value in table.to_dict("records")[-1].items()}
    return SetResult(held, sample_set, row, gathered.misreads)


def _cannot_show_damage(sample: SampleSums, is_quantized: bool) -> bool:
    """Whether a sample gave equal outputs only because it could not give others, as zeros may."""
    if sample.differing:
        return False
    if all(pair == (0, 0) for pair in sample.energies.values()):
        return True
    is_exact = all(decibels(*pair) >= SAME_DB for pair in sample.energies.values())
    return is_exact and is_quantized and sample.is_constant


class _SetTotals:
    """What the comparison saw of the stage, call by call."""

    def __init__(self) -> None:
        self.non_finite: NonFinite | None = None
        self.misreads = False
        self._samples: dict[int, _SampleTotals] = defaultdict(_SampleTotals)
        self._kept: list[ComparedCall] = []
        self._kept_values = 0
        self._shapes: set[tuple[Any, ...]] = set()

    def add(self, call: ComparedCall) -> None:
        self.misreads |= call.misreads
        self._shapes.add(tuple(getattr(leaf, "shape", None) for leaf in call.inputs))
        totals = self._samples[call.sample]
        totals.add(call)
        for key, expected in call.expected.items():
            if found := find_non_finite(str(key), call.sample, expected, call.outputs[key]):
                if not found.is_mask:
                    totals.broken.add(str(key))
                if self.non_finite is None or (self.non_finite.is_mask and not found.is_mask):
                    self.non_finite = found
        if self._kept_values < _MOST_SLICED_VALUES:
            self._kept.append(call)
            self._kept_values += sum(v.numel() for v in call.outputs.values() if torch.is_tensor(v))

    def add_written(self, sample: int, name: str, expected: Any, value: Any) -> None:
        """Count what is written into an input as one more output."""
        self._samples[sample].scores[name].totals.add(expected, value)

    def sums(self) -> tuple[SampleSums, ...]:
        return tuple(totals.sums() for totals in self._samples.values())

    def wiped(self, reference: Stage) -> tuple[WipedSlice, ...]:
        keys = list(self._kept[0].expected)
        expected = [[call.expected[key] for key in keys] for call in self._kept]
        outputs = [[call.outputs[key] for key in keys] for call in self._kept]
        flow, found = Dataflow(reference.graph), []
        for part in wiped_out(flow, expected, outputs):
            if part.output is not None and part.indices:  # A whole output has an SQNR of its own.
                is_joined = part in joined_parts(flow, part.output, len(keys))
                is_constant = is_joined and part.is_flat(outputs) and not part.is_flat(expected)
                place = str(keys[part.output]), part.axis, part.indices
                found.append(WipedSlice(*place, part.sqnr(expected, outputs), is_constant))
        for index, key in enumerate(keys):
            whole = OutputSlice(index)
            if whole.has_collapsed(expected, outputs):
                found.append(WipedSlice(str(key), None, (), 0.0, False))
        return tuple(found)

    def lost_samples(self) -> Iterator[WipedSlice]:
        """For each output that scores well, the samples on which it is wiped out all the same."""
        by_output: dict[str, dict[int, ErrorSums]] = defaultdict(dict)
        for sample, totals in self._samples.items():
            for output, scores in totals.scores.items():
                by_output[output][sample] = scores.totals.error
        for output, errors in by_output.items():
            lost = {
                sample: error
                for sample, error in errors.items()
                if error.count >= _FEWEST_VALUES and error.noise >= error.signal / 2 > 0
            }
            if lost and _sqnr(errors.values()) >= POOR_DB:
                yield WipedSlice(output, None, tuple(lost), _sqnr(lost.values()), False)

    def one_size_note(self, reference: Stage) -> str:
        if reference.program and reference.program.signature.ranges and len(self._shapes) == 1:
            return "The model has dynamic sizes, and these samples try only one."
        return ""


def _sqnr(errors: Collection[ErrorSums]) -> float:
    return decibels(sum(error.signal for error in errors), sum(error.noise for error in errors))


class _SampleTotals:
    """What the calls of one sample add up to.

    Attributes:
        broken: The outputs that hold a NaN or an infinity, other than a mask.
        scores: The errors by output.
    """

    def __init__(self) -> None:
        self.broken: set[str] = set()
        self._inputs, self._labels = hashlib.blake2b(digest_size=8), b""
        self._is_constant = True
        self.scores: dict[str, Scores] = defaultdict(Scores)
        self._divergences: dict[str, tuple[float, float]] = {}

    def add(self, call: ComparedCall) -> None:
        for leaf in pytree.tree_leaves(list(call.inputs)):
            self._inputs.update(_as_bytes(leaf))
            if torch.is_tensor(leaf) and leaf.numel():
                values = leaf.to_dense().reshape(-1)
                # One token id or one number is an input like any other.
                self._is_constant &= len(values) > 1 and bool((values == values[0]).all())
        if call.classes is not None:
            self._labels += _as_bytes(call.classes)
        for key, scores in call.scores.items():
            self.scores[str(key)].merge(scores)
        for each in call.logits if len(call.logits) > 1 else ():
            added = likelihoods(each.of(call.expected), each.of(call.outputs), None)[
                "kl_divergence"
            ]
            total, count = self._divergences.get(str(each.key), (0.0, 0.0))
            self._divergences[str(each.key)] = (total + added[0], count + added[1])

    def sums(self) -> SampleSums:
        energies, differing, means = {}, {}, dict[str, tuple[float, float]]()
        for output, scores in self.scores.items():
            error, totals = scores.totals.error, scores.totals
            if error.count:
                is_broken = error.unmatched or output in self.broken
                energies[output] = (error.signal, math.inf if is_broken else error.noise)
            if totals.discrete:
                differing[output] = (totals.unequal, totals.discrete)
            means |= {_MEANS[name]: pair for name, pair in scores.means.items() if name in _MEANS}
        labels = f"{zlib.crc32(self._labels):08x}" if self._labels else ""
        digest = self._inputs.hexdigest()
        return SampleSums(
            digest, energies, differing, means, self._divergences, labels, self._is_constant
        )


def _as_bytes(value: Any) -> bytes:
    if not torch.is_tensor(value):
        return repr(value).encode()
    dense = value.detach().cpu().to_dense()
    data = dense.new_empty(dense.shape).copy_(dense).reshape(-1).view(torch.uint8)
    return repr((value.dtype, tuple(value.shape))).encode() + data.numpy().tobytes()
