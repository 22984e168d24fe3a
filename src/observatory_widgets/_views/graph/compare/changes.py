"""The differences between a CompareView's first stage and each of the others."""

from __future__ import annotations

from collections.abc import Sequence

from ...._graph.diff.changes import NOT_COMPARED, OpChange
from ..overlays.layers import ColourRule, OverlayLayer
from ..pane import Pane

CHANGES = "Changes"
_RULE = ColourRule(
    categorical=True,
    categories=("removed", "added", "changed", "fused", NOT_COMPARED),
    slots=(5, 2, 1, 0, 6),  # Red, green, amber, blue and purple.
    description="How each stage differs from the first",
    rest="unchanged",
)


def change_layers(panes: Sequence[Pane], found: Sequence[Sequence[OpChange]]) -> list[OverlayLayer]:
    """A layer for each pane, given the changes that lead to each pane after the first."""
    named = len(found) > 1
    reference = [
        (c.before, c.change, f"{pane.name}: {_words(c)}" if named else _words(c))
        for pane, changes in zip(panes[1:], found, strict=True)
        for c in changes
    ]
    others = [
        [
            (c.after, c.change, f"took in {c.before}" if c.change == "fused" else _words(c))
            for c in cs
        ]
        for cs in found
    ]
    return [_layer(entries) for entries in (reference, *others)]


def _words(change: OpChange) -> str:
    if change.change in ("changed", NOT_COMPARED):
        return change.detail
    joint = " " if change.change == "fused" else ": "
    return joint.join(filter(None, (change.change, change.detail)))


def _layer(entries: Sequence[tuple[str | None, str, str]]) -> OverlayLayer:
    kinds: dict[str, list[str]] = {}
    details: dict[str, dict[str, None]] = {}
    for node, kind, detail in entries:
        if node is not None:
            kinds.setdefault(node, []).append(kind)
            details.setdefault(node, {})[detail] = None
    values = {node: max(found, key=_RULE.badness) for node, found in kinds.items()}
    texts = {node: "; ".join(found) for node, found in details.items()}
    return OverlayLayer(CHANGES, _RULE, values, {CHANGES: texts}, tooltip=(CHANGES,))


def change_stops(
    panes: Sequence[Pane], found: Sequence[Sequence[OpChange]]
) -> list[tuple[int, int]]:
    """The pane and node of each stop of "Next change", in the first stage's program order."""
    places: dict[tuple[int, int], int] = {}
    for index, changes in enumerate(found, 1):
        place = -1  # An added node comes after the change that is listed before it.
        for change in changes:
            if change.before is not None:
                place = panes[0].graph.position[change.before]
                places.setdefault((0, place), place)
            elif change.after is not None:
                places.setdefault((index, panes[index].graph.position[change.after]), place)
    return sorted(places, key=lambda stop: (places[stop], stop))
