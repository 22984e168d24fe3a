"""Measures a stage on one of an Observatory's sample sets, and keeps the sums of each sample."""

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
from ..._core.measurement.model import POOR_DB, NonFiniteOutput, SampleSet, SampleSource, WipedSlice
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
from ..execution.call_series import CallSeries
from ..execution.interpreter import copied
from ..metrics.labels import Labels, likelihoods
from ..metrics.lost_outputs import OutputSlice, joined_parts, wiped_out
from ..metrics.non_finite import find_non_finite
from ..metrics.scoring import Scores
from ..metrics.tensor_metrics import ErrorSums
from ..runners.runtime import RuntimeRunner
from ..samples.feed import Feed
from ..samples.sample_cache import CachedSamples
from .job import AccuracyJob, ComparedCall
from .table import run_comparison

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
    """The result of measuring a stage on one sample set.

    Attributes:
        row: The stage's row of `accuracy_table`.
        misreads: As in `Measurement`.
    """

    cached: CachedSamples
    sample_set: SampleSet
    row: dict[str, Any]
    misreads: bool


def measure_set(
    reference: Record, record: Record, cached: CachedSamples, most: int | None, logits: Any
) -> SetResult:
    """Compare a stage with its reference on the first `most` samples."""
    samples = cached.samples[:most]
    is_part = cached.truncated or len(samples) < len(cached.samples)
    feed = Feed(as_stages([reference, record]), samples, outputs_only=True)
    labels = None if cached.labels is None else Labels(cached.labels, spare=is_part)
    # The outputs of a model's first stage are cached, since every later stage needs them.
    is_first = reference.reference is None and feed.stages[0].recorded is None
    gathered = _SetTotals()
    memo = cached.outputs if is_first else None
    with all_or_nothing():
        job = AccuracyJob(feed, [], logits, memo, cached.latest, gathered.add)
        table = run_comparison(job, labels, [], None)
        # An input that the model writes to counts as one more output.
        for sample, name, expected, value in written_inputs(feed):
            gathered.samples[sample].scores[name].totals.add(expected, value)
    sums = tuple(totals.sums() for totals in gathered.samples.values())
    # Observers change no value, so a prepared stage has no damage to hide.
    if record.reference and record.kind != "prepared":
        is_quantized = record.kind == "quantized" or holds_quantized_values(record.graph)
        sums = tuple(item for item in sums if not _cannot_show_damage(item, is_quantized))
    sample_set = SampleSet(
        SampleSource(cached.source),
        cached.digest,
        len(samples),
        scores_of(sums),
        sums,
        is_part,
        cached.given if cached.truncated else len(cached.samples),
        " ".join(filter(None, [cached.left_out, gathered.one_size_note(feed.stages[0])])),
        () if gathered.non_finite else (*gathered.wiped(feed.stages[0]), *gathered.lost_samples()),
        gathered.non_finite,
    )
    row = {str(column): value for column, value in table.to_dict("records")[-1].items()}
    return SetResult(cached, sample_set, row, gathered.misreads)


def _cannot_show_damage(sample: SampleSums, is_quantized: bool) -> bool:
    """Whether a sample's outputs agree only because the sample is trivial, as zeros are."""
    if sample.differing:
        return False
    if all(pair == (0, 0) for pair in sample.energies.values()):
        return True
    is_exact = all(decibels(*pair) >= SAME_DB for pair in sample.energies.values())
    return is_exact and is_quantized and sample.is_constant


class _SetTotals:
    """Collects the compared calls of one sample set."""

    def __init__(self) -> None:
        self.non_finite: NonFiniteOutput | None = None
        self.misreads = False
        self.samples: dict[int, _SampleTotals] = defaultdict(_SampleTotals)
        self._first_calls: list[ComparedCall] = []
        self._kept_values = 0
        self._shapes: set[tuple[Any, ...]] = set()

    def add(self, call: ComparedCall) -> None:
        self.misreads |= call.misreads
        self._shapes.add(tuple(getattr(leaf, "shape", None) for leaf in call.inputs))
        totals = self.samples[call.sample]
        totals.add(call)
        for key, expected in call.expected.items():
            if problem := find_non_finite(str(key), call.sample, expected, call.outputs[key]):
                if not problem.is_mask:
                    totals.broken.add(str(key))
                if self.non_finite is None or (self.non_finite.is_mask and not problem.is_mask):
                    self.non_finite = problem
        if self._kept_values < _MOST_SLICED_VALUES:
            self._first_calls.append(call)
            self._kept_values += sum(v.numel() for v in call.outputs.values() if torch.is_tensor(v))

    def wiped(self, reference: Stage) -> tuple[WipedSlice, ...]:
        """Return the slices of outputs that are wiped out, and the outputs that became constant."""
        keys = list(self._first_calls[0].expected)
        expected = [[call.expected[key] for key in keys] for call in self._first_calls]
        outputs = [[call.outputs[key] for key in keys] for call in self._first_calls]
        flow, slices = Dataflow(reference.graph), []
        for part in wiped_out(flow, expected, outputs):
            if part.output is not None and part.indices:  # A whole output has an SQNR of its own.
                is_joined = part in joined_parts(flow, part.output, len(keys))
                is_constant = is_joined and part.is_flat(outputs) and not part.is_flat(expected)
                place = str(keys[part.output]), part.axis, part.indices
                slices.append(WipedSlice(*place, part.sqnr(expected, outputs), is_constant))
        for index, key in enumerate(keys):
            whole = OutputSlice(index)
            if whole.has_collapsed(expected, outputs):
                slices.append(WipedSlice(str(key), None, (), 0.0, False))
        return tuple(slices)

    def lost_samples(self) -> Iterator[WipedSlice]:
        """For each output with a good overall SQNR, yield the samples on which it is wiped out."""
        by_output: dict[str, dict[int, ErrorSums]] = defaultdict(dict)
        for sample, totals in self.samples.items():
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
    """The sums over the calls of one sample.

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
                # A single value, such as one token id, does not count as constant.
                self._is_constant &= len(values) > 1 and bool((values == values[0]).all())
        if call.target.classes is not None:
            self._labels += _as_bytes(call.target.classes)
        for key, scores in call.scores.items():
            self.scores[str(key)].merge(scores)
        if len(call.target.logits) > 1:
            for head in call.target.logits:
                sums = likelihoods(head.of(call.expected), head.of(call.outputs), None)
                added, rows = sums["kl_divergence"]
                total, count = self._divergences.get(str(head.key), (0.0, 0.0))
                self._divergences[str(head.key)] = (total + added, count + rows)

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


def written_inputs(feed: Feed) -> Iterator[tuple[int, str, Any, Any]]:
    """Yield the sample index, name and both final values of each input that both stages write."""
    reference, stage = feed.programs
    positions = sorted(reference.written_inputs.keys() & stage.written_inputs.keys())
    if not positions:
        return
    with feed.open("Comparing written inputs") as stream:
        for index, _, bound in stream:
            if not isinstance(bound[0], CallSeries):
                expected = _python_writes(feed, 0, index, bound[0])
                from_runtime = _runtime_writes(feed, index, bound[1])
                actual = from_runtime or _python_writes(feed, 1, index, bound[1])
                for position in positions:
                    name = reference.signature.inputs[position].name
                    yield index, name, expected[position], actual[position]


def _python_writes(feed: Feed, stage_index: int, index: int, inputs: list[Any]) -> dict[int, Any]:
    program = feed.programs[stage_index]
    nodes, values = set(program.written_inputs.values()), {}
    for name, value in feed.execution(stage_index, index, inputs):
        if name in nodes:  # An input that is written in place has its last value after the run.
            values[name] = value if name in program.main.variables else copied(value)
    return {position: values[name] for position, name in program.written_inputs.items()}


def _runtime_writes(feed: Feed, index: int, inputs: list[Any]) -> dict[int, Any] | None:
    if feed.stages[1].compiled is None:
        return None
    with RuntimeRunner(feed, 1) as runtime:
        if runtime.location.obstacle:
            return None
        positions, values = sorted(feed.programs[1].written_inputs), runtime.written(index, inputs)
    return dict(zip(positions, values, strict=True)) if len(values) == len(positions) else None
