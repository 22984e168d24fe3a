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
"""How many categories get a colour of their own. Further categories share a grey."""


@dataclass(frozen=True)
class ColourRule:
    """How values become colours. The values of all panes decide what is not set here.

    Attributes:
        categories: Categories in order of severity, the worst first.
        slots: The place of each of `categories` in the palette, where colours have a meaning.
        no_value_label: The legend's text for nodes without a value. Defaults to "not measured".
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
    no_value_label: str = ""
    series: str = ""

    def badness(self, value: Datum) -> tuple[bool, float]:
        """Return a sort key that puts missing values first and the worst value last."""
        if value is None:
            return False, 0
        if isinstance(value, str):
            is_ranked = value in self.categories
            return True, -(self.categories.index(value) if is_ranked else len(self.categories))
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
    """A rule with the range or categories of all panes. The browser gets these fields by name.

    Attributes:
        rest: The rule's `no_value_label`.
        categories: Every category, or None for numbers.
        ranked: Whether categories come worst first. Otherwise they come commonest first.
        digits: The significant digits that suit the range of the numbers.
    """

    name: str
    unit: str = ""
    good: float = 0
    bad: float = 1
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
    by_name: dict[str, list[OverlayLayer]] = {}
    for layer in layers:
        by_name.setdefault(layer.name, []).append(layer)
    return {
        name: _categorical_scale(group) if group[0].rule.categorical else _numeric_scale(group)
        for name, group in by_name.items()
    }


def _categorical_scale(layers: Sequence[OverlayLayer]) -> ColourScale:
    """Return a scale with the ranked categories first, and then the commonest categories."""
    rule = layers[0].rule
    ranked = [category for layer in layers for category in layer.rule.categories]
    common = [str(category) for category, _ in Counter(_all_values(layers)).most_common()]
    categories = tuple(dict.fromkeys(ranked + common))
    first_slots = rule.slots or tuple(range(PALETTE))
    # When the colours run out, a series repeats them, and other categories become grey.
    repeated_slots = first_slots[1:] if rule.series else (PALETTE,)
    return ColourScale(
        name=layers[0].name,
        description=rule.description,
        rest=rule.no_value_label,
        categories=categories,
        slots=(first_slots + repeated_slots * len(categories))[: len(categories)],
        ranked=bool(ranked),
        series=rule.series,
    )


def _numeric_scale(layers: Sequence[OverlayLayer]) -> ColourScale:
    """Return a scale that spans the layers' limits, or else their values."""
    rule = layers[0].rule
    limits = [end for layer in layers for end in layer.rule.limits or ()]
    low, high = _value_range(limits or map(float, _all_values(layers)), rule.log)
    return ColourScale(
        name=layers[0].name,
        unit=next((layer.rule.unit for layer in layers if layer.rule.unit), ""),
        good=low if rule.worst == "high" else high,
        bad=high if rule.worst == "high" else low,
        description=rule.description,
        log=rule.log,
        rest=rule.no_value_label,
        digits=digits_for(low, high),
    )


def _all_values(layers: Sequence[OverlayLayer]) -> list[float | str]:
    return [value for layer in layers for value in layer.values.values() if value is not None]


def _value_range(numbers: Iterable[float], log: bool) -> tuple[float, float]:
    usable = [n for n in numbers if math.isfinite(n) and (n > 0 or not log)] or [1]
    low, high = min(usable), max(usable)
    if low < high:
        return low, high
    return (low / 10, low) if log else (min(low, 0), max(low, 0) if low else 1)


def finding_layer(kinds: Sequence[str], nodes: Sequence[Sequence[str]]) -> OverlayLayer:
    """Return the layer that marks each finding's nodes with its number and its kind."""
    labels = [f"{rank}. {kind.replace('_', ' ')}" for rank, kind in enumerate(kinds, 1)]
    orange = 5  # The palette's nearest to the colour of the findings' numbers.
    slots = (orange,) * len(labels)
    rule = ColourRule(
        categorical=True, categories=tuple(labels), slots=slots, no_value_label="no finding"
    )
    # Reversed, so that a node with several findings keeps its first.
    rows = reversed(list(zip(nodes, labels, strict=True)))
    return OverlayLayer("Finding", rule, {node: label for blamed, label in rows for node in blamed})


def layer_note(remarks: Iterable[str]) -> str:
    """Join remarks into the line beside a legend. Each but the last ends with a full stop."""
    texts = [remark for remark in remarks if remark]
    return " ".join([*(f"{text.removesuffix('.')}." for text in texts[:-1]), *texts[-1:]])
