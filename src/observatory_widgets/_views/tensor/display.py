"""What is shown of a tensor, given what the user has chosen."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from numbers import Real

from ..._core.tensors.lazy_array import LazyArray, combine, difference_beyond, subtract
from ..._core.tensors.read import TensorData
from ..._core.tensors.statistics import ValueSummary, summarize
from .grid import HeatMap, SliceGrid
from .slices import parse_slice, plane_of


@dataclass(frozen=True)
class TensorControls:
    """The controls of a tensor panel. No slice means the first plane with a NaN, or the first."""

    slice: str | None = None
    dequantized: bool = True
    against: str | None = None
    atol: float = 0.0
    rtol: float = 0.0


@dataclass(frozen=True)
class NamedTensor:
    """A tensor, and how to get each of those that it can be compared with."""

    name: str
    tensor: TensorData
    others: Mapping[str, Callable[[], TensorData]] = field(default_factory=dict)
    # Those of the whole tensor, which outlast a change of slice.
    summaries: dict[Hashable, ValueSummary] = field(default_factory=dict)


class TensorDisplay:
    """A subject under a choice. A choice that does not fit raises here.

    Attributes:
        ours: The tensor's values, raw or dequantized.
        theirs: Those that they are compared with, if any.
        values: What is shown: ours, or the difference.
        marked: What is coloured: the same, but zero where a difference is within the tolerance.
    """

    def __init__(self, named: NamedTensor, controls: TensorControls) -> None:
        _check(named, controls)
        self.named, self.controls = named, controls
        tensor, shape = named.tensor, named.tensor.raw.shape
        if controls.slice is not None:
            parse_slice(controls.slice, shape)  # Before any long work.
        other = None if controls.against is None else named.others[controls.against]()
        if other and other.raw.shape != shape:
            raise ValueError(
                f"Cannot compare with {controls.against}: its shape is {list(other.raw.shape)}, "
                f"and this one's is {list(shape)}."
            )
        # Integers can be subtracted from integers, but not from the real numbers of a float stage.
        self.can_be_raw = bool(
            tensor.real and not (other and other.raw.dtype.kind in "fc" and not other.real)
        )
        self.raw = self.can_be_raw and not controls.dequantized
        self.ours = self.values = self.marked = self._form(tensor)
        self.theirs = self._form(other) if other else None
        if self.theirs:
            self.values = combine(subtract, self.ours, self.theirs)
            outside = partial(difference_beyond, atol=controls.atol, rtol=controls.rtol)
            exact = not (controls.atol or controls.rtol)
            self.marked = self.values if exact else combine(outside, self.ours, self.theirs)
        self.slice = self._first_slice() if controls.slice is None else controls.slice
        self.selection = parse_slice(self.slice, shape)
        self.grid = SliceGrid(self.selection)

    def summary(self, *, sliced: bool, marked: bool = False) -> ValueSummary:
        """The statistics of the slice, or of the whole tensor."""
        marked = marked and self.marked is not self.values
        values, controls = self.marked if marked else self.values, self.controls
        if sliced and self.grid.of(values).size < values.size:
            known, values = self._sliced, self.grid.of(values)
        else:
            known = self.named.summaries
        key = (self.raw, controls.against, marked and (controls.atol, controls.rtol))
        if key not in known:
            known[key] = summarize(values)
        return known[key]

    def differing(self, *, sliced: bool) -> int:
        """How many elements differ by more than the tolerance."""
        summary = self.summary(sliced=sliced, marked=True)
        return summary.size - summary.counts["zeros"]

    @cached_property
    def scale(self) -> ValueSummary:
        """What the colours span."""
        return self.summary(sliced=True, marked=True)

    @cached_property
    def heat(self) -> HeatMap | None:
        return self.grid.heat(self.marked, self.scale) if self.scale.size else None

    @cached_property
    def _sliced(self) -> dict[Hashable, ValueSummary]:
        return {}

    def _first_slice(self) -> str:
        places = self.summary(sliced=False).places
        return plane_of(self.values.shape, places.get("nan", places.get("posinf", 0)))

    def _form(self, tensor: TensorData) -> LazyArray:
        return tensor.raw if self.raw else tensor.real or tensor.raw


def _check(named: NamedTensor, controls: TensorControls) -> None:
    for name, value in (("atol", controls.atol), ("rtol", controls.rtol)):
        if not (isinstance(value, Real) and math.isfinite(value) and value >= 0):
            raise ValueError(f"{name} must be a number, 0 or more, not {value!r}.")
    if not isinstance(controls.dequantized, bool):
        raise TypeError(f"dequantized is True or False, not {controls.dequantized!r}.")
    if not isinstance(controls.against, str | None) or controls.against not in [
        None,
        *named.others,
    ]:
        raise ValueError(
            f"There is nothing called {controls.against!r} to compare with. "
            f"Pick from {[None, *named.others]}."
        )
