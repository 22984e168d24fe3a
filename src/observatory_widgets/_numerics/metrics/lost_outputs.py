"""Finds parts of the outputs that are wiped out although the overall SQNR is good."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch

from ..._core.measurement.sentences import consecutive, index_ranges
from ..._graph.dataflow import Dataflow
from ..._graph.ops import CONCATENATIONS, family
from .tensor_metrics import is_float, sqnr

OutputsBySample = list[list[Any]]  # For each sample, every output.

# Below this SQNR fewer than three bits are left, which is worse than any int4 scheme.
RUINED_DB = 15.0
# Fewer values than this may lie near zero by chance.
_MIN_VALUES = 4
# A slice that is lost to 8-bit rounding is about a hundred times smaller than the rest.
_SMALL_RATIO = 32
# A channel that is this many times smaller than the median channel holds only float noise.
_DEAD_RATIO = 1e5
# A slice with at least this many values is not constant by chance.
_FEWEST_CONSTANT = 8
# Values that vary by less than this share of their size are a constant with rounding.
_LEAST_SPREAD = 1e-3


@dataclass(frozen=True)
class OutputSlice:
    """The part of the outputs that is scored: all of them, one, or some indices of one."""

    output: int | None = None
    axis: int = 0
    indices: tuple[int, ...] = ()

    def __str__(self) -> str:
        if not self.indices:
            return f"output {self.output}"
        return f"output {self.output} at {index_ranges(self.indices)} on axis {self.axis}"

    def sqnr(self, expected: OutputsBySample, outputs: OutputsBySample) -> float:
        return sqnr([self.pick(v) for v in expected], [self.pick(v) for v in outputs])

    def is_flat(self, outputs: OutputsBySample) -> bool:
        """Whether this part has one value everywhere, on every sample."""
        values = torch.cat([part.flatten() for sample in outputs for part in self.pick(sample)])
        return bool((values == values[0]).all())

    def has_collapsed(self, expected: OutputsBySample, outputs: OutputsBySample) -> bool:
        """Whether this part has become constant. With an offset, its SQNR can still be high."""
        exact = [part for sample in expected for part in self.pick(sample)]
        if not all(is_float(part) and not part.is_complex() for part in exact):
            return False
        values = torch.cat([part.flatten() for part in exact])
        if len(values) < _FEWEST_CONSTANT or not self.is_flat(outputs):
            return False
        return bool(values.max() - values.min() > _LEAST_SPREAD * values.abs().max())

    def error(self, expected: OutputsBySample, outputs: OutputsBySample) -> OutputsBySample:
        """Each output's error, with zeros or None outside this part."""
        errors: OutputsBySample = []
        for references, candidates in zip(expected, outputs, strict=True):
            errors.append([None] * len(candidates))
            for index, (exact, actual) in enumerate(zip(references, candidates, strict=False)):
                if self.output in (None, index) and _comparable(exact, actual):
                    errors[-1][index] = self._zero_outside((actual - exact).nan_to_num(1, 1, -1))
        return errors

    def pick(self, values: Sequence[Any]) -> Sequence[Any]:
        """This part of one sample's outputs."""
        if self.output is None:
            return values
        value = values[self.output]
        if self.indices:
            value = value.index_select(self.axis, torch.tensor(self.indices))
        return [value]

    def _zero_outside(self, error: torch.Tensor) -> torch.Tensor:
        if not self.indices:
            return error
        others = [index for index in range(error.shape[self.axis]) if index not in self.indices]
        return error.index_fill(self.axis, torch.tensor(others), 0)


def wiped_out(
    flow: Dataflow | None, expected: OutputsBySample, outputs: OutputsBySample
) -> list[OutputSlice]:
    """The outputs, or their largest slices, whose error is at least half of their signal.

    Args:
        flow: The reference's graph, which tells where an output was joined from parts.
    """
    lost = []
    for index in range(len(expected[0])):
        pairs = [(ref[index], out[index]) for ref, out in zip(expected, outputs, strict=True)]
        if not all(_comparable(*pair) and not pair[0].is_complex() for pair in pairs):
            continue
        enough = sum(int(exact.count_nonzero()) for exact, _ in pairs) >= _MIN_VALUES
        if enough and OutputSlice(index).sqnr(expected, outputs) <= 3:
            lost.append(OutputSlice(index))
            continue
        rank = pairs[0][0].ndim
        axes = range(1, rank) if rank > 1 else range(rank)  # The batch axis is skipped.
        slices = (OutputSlice(index, axis, _wiped_along(pairs, axis)) for axis in axes)
        joined = joined_parts(flow, index, len(expected[0])) if flow else ()
        parts = [part for part in joined if _is_lost(part, expected, outputs)]
        lost += parts or [piece for piece in slices if piece.indices][-1:]
    return lost


def joined_parts(flow: Dataflow, index: int, count: int) -> Iterator[OutputSlice]:
    """Yield the slice of each input of the `cat` that makes an output, however small it is."""
    results = flow.graph.nodes[-1].inputs if len(flow.graph) else ()
    node = flow.graph[flow.signal[results[index]]] if len(results) == count else None
    if node is None or family(node.op) not in CONCATENATIONS:
        return
    shapes = [flow.graph[name].outputs[0].shape or () for name in node.inputs]
    axis = int(dict(node.arguments).get("dim", 0)) % len(node.outputs[0].shape or [0])
    sizes = [shape[axis] if axis < len(shape) else 0 for shape in shapes]
    if all(isinstance(size, int) for size in sizes):
        for start, stop in itertools.pairwise([0, *itertools.accumulate(map(int, sizes))]):
            if stop > start:
                yield OutputSlice(index, axis, tuple(range(start, stop)))


def _is_lost(part: OutputSlice, expected: OutputsBySample, outputs: OutputsBySample) -> bool:
    """Whether a part is much smaller than the rest of its output, and has a very low SQNR."""

    def peak(focus: OutputSlice) -> float:
        return max(float(focus.pick(values)[0].abs().max()) for values in expected)

    small = 0 < peak(part) * _SMALL_RATIO <= peak(OutputSlice(part.output))
    return small and part.sqnr(expected, outputs) < RUINED_DB


def _wiped_along(pairs: Sequence[tuple[Any, Any]], axis: int) -> tuple[int, ...]:
    """Return the indices along an axis at which an output is wiped out."""
    if len({tensor.shape[axis] for tensor, _ in pairs}) > 1:
        return ()
    exact, actual = (
        torch.cat([value.movedim(axis, 0).unsqueeze(-1).flatten(1) for value in side], 1).float()
        for side in zip(*pairs, strict=True)
    )
    signal, noise = exact.square().mean(1), (actual - exact).square().mean(1)
    # A channel that is mostly zero in the reference is ignored.
    wiped = (noise >= signal / 2) & ((exact != 0).float().mean(1) > 0.5)
    if wiped.all() or not wiped.any():
        return ()
    # Channels that hold only float noise are ignored too. all-MiniLM-L6-v2 has three.
    wiped &= signal * _DEAD_RATIO**2 > signal[~wiped].median()
    # Channels are compared by their variance, or by their energy if they have only one value.
    spread = exact.var(1) if exact.shape[1] > 1 else signal
    is_small = spread * _SMALL_RATIO**2 <= spread[~wiped].mean()
    is_constant = (actual == actual[:, :1]).all(1) & (exact.shape[1] >= _FEWEST_CONSTANT)
    wiped &= is_small | is_constant
    runs = consecutive(wiped.nonzero().flatten().tolist())
    return tuple(index for run in runs if len(run) * exact.shape[1] >= _MIN_VALUES for index in run)


def _comparable(left: Any, right: Any) -> bool:
    return is_float(left) and is_float(right) and left.shape == right.shape and left.numel() > 0
