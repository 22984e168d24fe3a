"""Values on nodes, and the colour scale that the panes of a view share for them."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ...._core.numerals import digits_for

Datum = float | str | None
"""A number or a category. None means that the node was not measured."""

PALETTE = 9
"""How many categories get a colour of their own. The rest share a grey."""


@dataclass(frozen=True)
class ColourRule:
    """How values become colours. The values of all panes decide what is not set here.

    Attributes:
        categories: Categories in order of severity, the worst first.
        slots: The place of each of `categories` in the palette, where colours have a meaning.
        rest: The legend's text for nodes without a value. By default they are "not measured".
        series: A noun, such as "partition", if the categories after the first are numbered. Those
            take the remaining `slots` in turn, and a box ignores the nodes folded into it.
    """

    categorical: bool = False
    worst: Literal["high", "low"] = "high"
    limits: tuple[float, float] | None = None
    log: bool = False
    unit: str = ""
    categories: tuple[str, ...] = ()
    slots: tuple[int, ...] = ()
    description: str = ""
    rest: str = ""
    series: str = ""

    def badness(self, value: Datum) -> tuple[bool, float]:
        """Return a sort key that puts missing values first and the worst value last."""
        if value is None:
            return False, 0
        if isinstance(value, str):
            known = value in self.categories
            return True, -(self.categories.index(value) if known else len(self.categories))
        return True, value if self.worst == "high" else -value


@dataclass(frozen=True)
class OverlayLayer:
    """Named values on the nodes of one pane. Layers of one name share a colour scale.

    Attributes:
        values: The value that colours each node.
        fields: Texts, by field and then by node.
        label: The fields that are written on boxes.
        tooltip: The fields that the tooltip and the panel list.
        column: The field that `values` came from. Built-in layers have none.
        note: A line beside the legend, such as how much of a total is on no node.
    """

    name: str
    rule: ColourRule
    values: Mapping[str, Datum]
    fields: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    label: tuple[str, ...] = ()
    tooltip: tuple[str, ...] = ()
    column: str | None = None
    note: str = ""


@dataclass(frozen=True)
class ColourScale:
    """A rule with its range or categories filled in. Numbers are clamped to the range.

    Attributes:
        categories: Every category, or None for numbers.
        ranked: Whether categories come worst first. Otherwise they come commonest first.
        digits: The significant digits that suit the range of the numbers.
    """

    name: str
    unit: str
    good: float
    bad: float
    description: str = ""
    log: bool = False
    rest: str = ""
    categories: tuple[str, ...] | None = None
    slots: tuple[int, ...] = ()
    ranked: bool = False
    digits: int = 3
    series: str = ""

    def severity(self, value: float) -> float:
        """Return a value's place on the scale, from 0 at `good` to 1 at `bad`."""
        low, high = sorted((self.good, self.bad))
        transform = math.log if self.log else float
        good, bad, place = map(transform, (self.good, self.bad, min(max(value, low), high)))
        return (place - good) / (bad - good)


def shared_scales(layers: Iterable[OverlayLayer]) -> dict[str, ColourScale]:
    """Return one scale for each layer name, so that a value has one colour in all panes."""
    named: dict[str, list[OverlayLayer]] = {}
    for layer in layers:
        named.setdefault(layer.name, []).append(layer)
    return {name: _scale(name, found) for name, found in named.items()}


def _scale(name: str, layers: Sequence[OverlayLayer]) -> ColourScale:
    values = [value for layer in layers for value in layer.values.values() if value is not None]
    rule = layers[0].rule
    if rule.categorical:
        ranked = [category for layer in layers for category in layer.rule.categories]
        common = [str(category) for category, _ in Counter(values).most_common()]
        categories = tuple(dict.fromkeys(ranked + common))
        chosen = rule.slots or tuple(range(PALETTE))
        further = chosen[1:] if rule.series else (PALETTE,)
        slots = (chosen + further * len(categories))[: len(categories)]
        palette = (categories, slots, bool(ranked))
        return ColourScale(
            name, "", 0, 1, rule.description, False, rule.rest, *palette, 3, rule.series
        )
    stated = [end for layer in layers for end in layer.rule.limits or ()]
    low, high = _span(stated or [float(value) for value in values], rule.log)
    good, bad = (low, high) if rule.worst == "high" else (high, low)
    unit = next((layer.rule.unit for layer in layers if layer.rule.unit), "")
    digits = digits_for(low, high)
    return ColourScale(name, unit, good, bad, rule.description, rule.log, rule.rest, digits=digits)


def _span(numbers: Iterable[float], log: bool) -> tuple[float, float]:
    usable = [n for n in numbers if math.isfinite(n) and (n > 0 or not log)] or [1]
    low, high = min(usable), max(usable)
    if low < high:
        return low, high
    return (low / 10, low) if log else (min(low, 0), max(low, 0) if low else 1)
