"""Computes what a tensor panel shows, given a tensor and the panel's controls."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from numbers import Real

from ..._core.tensors.lazy_array import LazyArray, combine, difference_beyond, subtract
from ..._core.tensors.read import TensorData
from ..._core.tensors.statistics import ValueSummary, summarize
from .slices import HeatMap, SliceGrid, parse_slice, plane_of


@dataclass(frozen=True)
class TensorControls:
    """The controls of a panel. The default slice is the first plane with a NaN, if any."""

    slice: str | None = None
    dequantized: bool = True
    against: str | None = None
    atol: float = 0.0
    rtol: float = 0.0


@dataclass(frozen=True)
class NamedTensor:
    """A tensor, and functions that load the tensors which it can be compared with."""

    name: str
    tensor: TensorData
    others: Mapping[str, Callable[[], TensorData]] = field(default_factory=dict)
    # The summaries of the whole tensor are cached here, so that they outlive a change of slice.
    summaries: dict[Hashable, ValueSummary] = field(default_factory=dict)


class TensorDisplay:
    """A tensor as the controls show it. The constructor raises if they do not fit.

    Attributes:
        actual: The tensor's values, raw or dequantized.
        reference: The values of the tensor that it is compared with, if any.
        values: The numbers that are shown: `actual`, or the difference.
        coloured: `values`, with zero where a difference is within the tolerance.
    """

    def __init__(self, named: NamedTensor, controls: TensorControls) -> None:
        _check_controls(named, controls)
        self.named, self.controls = named, controls
        tensor, shape = named.tensor, named.tensor.raw.shape
        if controls.slice is not None:
            parse_slice(controls.slice, shape)  # A bad slice raises before any slow work.
        compared = None if controls.against is None else named.others[controls.against]()
        if compared and compared.raw.shape != shape:
            raise ValueError(
                f"Cannot compare with {controls.against}: its shape is {list(compared.raw.shape)}, "
                f"and this one's is {list(shape)}."
            )
        # Raw integers can be compared with integers, but not with a float stage's values.
        other_is_float = compared and compared.raw.dtype.kind in "fc" and not compared.real
        self.can_be_raw = bool(tensor.real and not other_is_float)
        self.raw = self.can_be_raw and not controls.dequantized
        self.actual = self.values = self.coloured = self._raw_or_real(tensor)
        self.reference = self._raw_or_real(compared) if compared else None
        if self.reference:
            self.values = combine(subtract, self.actual, self.reference)
            beyond = partial(difference_beyond, atol=controls.atol, rtol=controls.rtol)
            exact = not (controls.atol or controls.rtol)
            self.coloured = self.values if exact else combine(beyond, self.actual, self.reference)
        self.slice = self._first_slice() if controls.slice is None else controls.slice
        self.selection = parse_slice(self.slice, shape)
        self.grid = SliceGrid(self.selection)
        self._slice_summaries: dict[Hashable, ValueSummary] = {}

    def summary(self, *, sliced: bool) -> ValueSummary:
        """Return the statistics of the slice, or of the whole tensor."""
        return self._summarize(self.values, sliced)

    def _summarize(self, values: LazyArray, sliced: bool) -> ValueSummary:
        tolerance = None if values is self.values else (self.controls.atol, self.controls.rtol)
        key = (self.raw, self.controls.against, tolerance)
        cache = self.named.summaries
        if sliced and self.grid.of(values).size < values.size:
            cache, values = self._slice_summaries, self.grid.of(values)
        if key not in cache:
            cache[key] = summarize(values)
        return cache[key]

    def differing(self, *, sliced: bool) -> int:
        """Return how many elements differ by more than the tolerance."""
        summary = self._summarize(self.coloured, sliced)
        return summary.size - summary.counts["zeros"]

    @cached_property
    def scale(self) -> ValueSummary:
        """The summary whose range the colours span."""
        return self._summarize(self.coloured, sliced=True)

    @cached_property
    def heat(self) -> HeatMap | None:
        return self.grid.heat(self.coloured, self.scale) if self.scale.size else None

    def _first_slice(self) -> str:
        places = self.summary(sliced=False).places
        return plane_of(self.values.shape, places.get("nan", places.get("posinf", 0)))

    def _raw_or_real(self, tensor: TensorData) -> LazyArray:
        return tensor.raw if self.raw else tensor.real or tensor.raw


def _check_controls(named: NamedTensor, controls: TensorControls) -> None:
    for name, value in (("atol", controls.atol), ("rtol", controls.rtol)):
        if not (isinstance(value, Real) and math.isfinite(value) and value >= 0):
            raise ValueError(f"{name} must be a number, 0 or more, not {value!r}.")
    if not isinstance(controls.dequantized, bool):
        raise TypeError(f"dequantized is True or False, not {controls.dequantized!r}.")
    against, choices = controls.against, [None, *named.others]
    if not isinstance(against, str | None) or against not in choices:
        raise ValueError(
            f"There is nothing called {against!r} to compare with. Pick from {choices}."
        )
