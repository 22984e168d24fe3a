"""What is shown of a tensor, given what the user has chosen."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from numbers import Real

from .reading import Tensor
from .sheet import Heat, Sheet
from .slices import parse_slice, plane_of
from .summary import Summary, summarize
from .values import Values, beyond, combine, subtract


@dataclass(frozen=True)
class Choice:
    """The controls of a tensor panel. No slice means the first plane with a NaN, or the first."""

    slice: str | None = None
    dequantized: bool = True
    against: str | None = None
    atol: float = 0.0
    rtol: float = 0.0


@dataclass(frozen=True)
class Subject:
    """A tensor, and how to get each of those that it can be compared with."""

    name: str
    tensor: Tensor
    others: Mapping[str, Callable[[], Tensor]] = field(default_factory=dict)
    # Those of the whole tensor, which outlast a change of slice.
    summaries: dict[Hashable, Summary] = field(default_factory=dict)


class Sight:
    """A subject under a choice. A choice that does not fit raises here.

    Attributes:
        ours: The tensor's values, raw or dequantized.
        theirs: Those that they are compared with, if any.
        values: What is shown: ours, or the difference.
        marked: What is coloured: the same, but zero where a difference is within the tolerance.
    """

    def __init__(self, subject: Subject, choice: Choice) -> None:
        _check(subject, choice)
        self.subject, self.choice = subject, choice
        tensor, shape = subject.tensor, subject.tensor.raw.shape
        if choice.slice is not None:
            parse_slice(choice.slice, shape)  # Before any long work.
        other = None if choice.against is None else subject.others[choice.against]()
        if other and other.raw.shape != shape:
            raise ValueError(
                f"Cannot compare with {choice.against}: its shape is {list(other.raw.shape)}, "
                f"and this one's is {list(shape)}."
            )
        # Integers can be subtracted from integers, but not from the real numbers of a float stage.
        self.can_be_raw = bool(
            tensor.real and not (other and other.raw.dtype.kind in "fc" and not other.real)
        )
        self.raw = self.can_be_raw and not choice.dequantized
        self.ours = self.values = self.marked = self._form(tensor)
        self.theirs = self._form(other) if other else None
        if self.theirs:
            self.values = combine(subtract, self.ours, self.theirs)
            outside = partial(beyond, atol=choice.atol, rtol=choice.rtol)
            exact = not (choice.atol or choice.rtol)
            self.marked = self.values if exact else combine(outside, self.ours, self.theirs)
        self.slice = self._first_slice() if choice.slice is None else choice.slice
        self.selection = parse_slice(self.slice, shape)
        self.sheet = Sheet(self.selection)

    def summary(self, *, sliced: bool, marked: bool = False) -> Summary:
        """The statistics of the slice, or of the whole tensor."""
        marked = marked and self.marked is not self.values
        values, choice = self.marked if marked else self.values, self.choice
        if sliced and self.sheet.of(values).size < values.size:
            known, values = self._sliced, self.sheet.of(values)
        else:
            known = self.subject.summaries
        key = (self.raw, choice.against, marked and (choice.atol, choice.rtol))
        if key not in known:
            known[key] = summarize(values)
        return known[key]

    def differing(self, *, sliced: bool) -> int:
        """How many elements differ by more than the tolerance."""
        summary = self.summary(sliced=sliced, marked=True)
        return summary.size - summary.counts["zeros"]

    @cached_property
    def scale(self) -> Summary:
        """What the colours span."""
        return self.summary(sliced=True, marked=True)

    @cached_property
    def heat(self) -> Heat | None:
        return self.sheet.heat(self.marked, self.scale) if self.scale.size else None

    @cached_property
    def _sliced(self) -> dict[Hashable, Summary]:
        return {}

    def _first_slice(self) -> str:
        places = self.summary(sliced=False).places
        return plane_of(self.values.shape, places.get("nan", places.get("posinf", 0)))

    def _form(self, tensor: Tensor) -> Values:
        return tensor.raw if self.raw else tensor.real or tensor.raw


def _check(subject: Subject, choice: Choice) -> None:
    for name, value in (("atol", choice.atol), ("rtol", choice.rtol)):
        if not (isinstance(value, Real) and math.isfinite(value) and value >= 0):
            raise ValueError(f"{name} must be a number, 0 or more, not {value!r}.")
    if not isinstance(choice.dequantized, bool):
        raise TypeError(f"dequantized is True or False, not {choice.dequantized!r}.")
    if not isinstance(choice.against, str | None) or choice.against not in [None, *subject.others]:
        raise ValueError(
            f"There is nothing called {choice.against!r} to compare with. "
            f"Pick from {[None, *subject.others]}."
        )
