"""Measures a stage on one set of an Observatory's samples, and keeps what each sample gave."""

from __future__ import annotations

import hashlib
import math
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import torch
from torch.utils import _pytree as pytree

from .._core.arguments import as_records
from .._core.interrupts import all_or_nothing
from .._core.measurement.model import NonFinite, SampleSet, Source, WipedSlice
from .._core.measurement.scores import KL, PERPLEXITY, TOP1, SampleSums, scores_of
from .._core.record import Record
from .._graph.dataflow import Dataflow
from .accuracy import run_comparison
from .comparison import ComparedCall, Comparison
from .feed import Feed
from .held import Held
from .labels import Labels
from .non_finite import find_non_finite
from .recorded import Recorded
from .scoreboard import Scores
from .slices import joined_parts, wiped_out

_MEANS = {
    "kl_divergence": KL,
    "top1": TOP1,
    "masked_token_accuracy": TOP1,
    "perplexity": PERPLEXITY,
}
# Slices are looked for in the first outputs only, since those are held in memory together.
_MOST_SLICED_VALUES = 1 << 23


@dataclass(frozen=True)
class SetResult:
    """What one set of samples gave.

    Attributes:
        row: The stage's row of `accuracy_table`.
        misreads: As in `Measurement`.
    """

    held: Held
    sample_set: SampleSet
    row: dict[str, Any]
    misreads: bool


def measure_set(
    reference: Record, record: Record, held: Held, most: int | None, logits: Any
) -> SetResult:
    """Compare a stage with its reference on the first `most` samples."""
    samples = held.samples[:most]
    is_part = held.truncated or len(samples) < len(held.samples)
    feed = Feed(as_records([reference, record]), samples, outputs_only=True)
    labels = None if held.labels is None else Labels(held.labels, spare=is_part)
    # A model's first stage is asked for its outputs again and again, so they are kept.
    is_first = reference.reference is None and not isinstance(reference, Recorded)
    gathered = _Gathered()
    memo = held.outputs if is_first else None
    with all_or_nothing():
        job = Comparison(feed, [], logits, memo, held.latest, gathered.add)
        table = run_comparison(job, labels, [], None)
    sums = gathered.sums()
    sample_set = SampleSet(
        Source(held.source),
        held.digest,
        len(samples),
        scores_of(sums),
        sums,
        is_part,
        held.given if held.truncated else len(held.samples),
        held.left_out,
        () if gathered.non_finite else gathered.wiped(reference),
        gathered.non_finite,
    )
    row = {str(column): value for column, value in table.to_dict("records")[-1].items()}
    return SetResult(held, sample_set, row, gathered.misreads)


class _Gathered:
    """What the comparison saw of the stage, call by call."""

    def __init__(self) -> None:
        self.non_finite: NonFinite | None = None
        self.misreads = False
        self._digests: dict[int, Any] = defaultdict(lambda: hashlib.blake2b(digest_size=8))
        self._scores: dict[int, dict[str, Scores]] = defaultdict(lambda: defaultdict(Scores))
        self._broken: set[tuple[int, str]] = set()
        self._kept: list[ComparedCall] = []
        self._kept_values = 0

    def add(self, call: ComparedCall) -> None:
        self.misreads |= call.misreads
        for leaf in pytree.tree_leaves(list(call.inputs)):
            self._digests[call.sample].update(_as_bytes(leaf))
        for key, expected in call.expected.items():
            self._scores[call.sample][str(key)].merge(call.scores[key])
            if found := find_non_finite(str(key), call.sample, expected, call.outputs[key]):
                if not found.is_mask:
                    self._broken.add((call.sample, str(key)))
                if self.non_finite is None or (self.non_finite.is_mask and not found.is_mask):
                    self.non_finite = found
        if self._kept_values < _MOST_SLICED_VALUES:
            self._kept.append(call)
            self._kept_values += sum(v.numel() for v in call.outputs.values() if torch.is_tensor(v))

    def sums(self) -> tuple[SampleSums, ...]:
        return tuple(map(self._sums, self._scores))

    def wiped(self, reference: Record) -> tuple[WipedSlice, ...]:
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
        return tuple(found)

    def _sums(self, sample: int) -> SampleSums:
        energies, differing, means = {}, {}, dict[str, tuple[float, float]]()
        for output, scores in self._scores[sample].items():
            error, tally = scores.tally.error, scores.tally
            if error.count:
                is_broken = error.unmatched or (sample, output) in self._broken
                energies[output] = (error.signal, math.inf if is_broken else error.noise)
            if tally.discrete:
                differing[output] = (tally.unequal, tally.discrete)
            means |= {_MEANS[name]: pair for name, pair in scores.means.items() if name in _MEANS}
        return SampleSums(self._digests[sample].hexdigest(), energies, differing, means)


def _as_bytes(value: Any) -> bytes:
    if not torch.is_tensor(value):
        return repr(value).encode()
    dense = value.detach().cpu().to_dense()
    data = dense.new_empty(dense.shape).copy_(dense).reshape(-1).view(torch.uint8)
    return repr((value.dtype, tuple(value.shape))).encode() + data.numpy().tobytes()
