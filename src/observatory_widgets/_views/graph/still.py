"""Turns the panes of a view into a Picture. Views import it late, since it loads Pillow."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from numbers import Real

from ..._core.numerals import brief, with_unit
from ..still.graph.drawing import GraphPanel, Swatch, groups_to_depth
from ..still.graph.picture import Legend, Picture
from ..still.palette import CATEGORIES, ramp_colour
from .compare.changes import CHANGES
from .overlays.layers import ColourScale, Datum, shared_scales
from .pane import Pane


def still(
    panes: Sequence[Pane],
    selected: Sequence[Collection[str]],
    scale: ColourScale | None,
    depth: float | None,
    notes: Sequence[str] = (),
) -> Picture:
    """Return a picture of the panes, with groups open to `depth` or else as in the first view."""
    if depth is not None and not (isinstance(depth, Real) and float(depth) >= 0):
        raise ValueError(f"depth must be 0 or more, or math.inf to open everything, not {depth!r}.")
    if scale and not any(scale.name in pane.layers for pane in panes):
        # The layer belongs to another method, so the changes are shown, as in the widget.
        changes = [pane.layers[CHANGES] for pane in panes if CHANGES in pane.layers]
        scale = shared_scales(changes).get(CHANGES)
    compared = len(panes) > 1
    panels = [
        GraphPanel(
            pane.diagram,
            pane.name,
            pane.summary,
            swatches=_swatches(pane, scale) if scale else None,
            selected=ids,
            opened=None
            if depth is None
            else set(groups_to_depth(pane.diagram.root, depth, compared)),
            gaps=not (scale and scale.rest),
            fallbacks=pane.fallbacks,
        )
        for pane, ids in zip(panes, selected, strict=True)
    ]
    if scale is None:
        return Picture(panels, Legend("Notes", notes=notes) if notes else None)
    own = (pane.layers[scale.name].note for pane in panes if scale.name in pane.layers)
    return Picture(panels, _legend(scale, panes)._replace(notes=[*dict.fromkeys([*own, *notes])]))


def _swatches(pane: Pane, scale: ColourScale) -> dict[str, Swatch]:
    places = {name: place for place, name in enumerate(scale.categories or ())}

    def swatch(value: str | float) -> Swatch:
        if isinstance(value, str):
            place = places[value]
            peer = bool(scale.series and place)
            text = value.rpartition(" ")[2] if peer else value
            return Swatch(-place, CATEGORIES[scale.slots[place]], text, peer=peer)
        text = brief(value, scale.digits, scale.unit)
        rank, extreme = (value, "max") if scale.bad > scale.good else (-value, "min")
        return Swatch(rank, ramp_colour(scale.severity(value)), text, extreme)

    layer = pane.layers.get(scale.name)
    values: dict[str, Datum] = dict(layer.values) if layer else {}
    if scale.series:
        host = pane.diagram.folding.host
        values = {node: value for node, value in values.items() if host.get(node) == node}
    return {node: swatch(value) for node, value in values.items() if value is not None}


def _legend(scale: ColourScale, panes: Sequence[Pane]) -> Legend:
    if scale.categories is None:
        good, bad = (brief(end, scale.digits, scale.unit) for end in (scale.good, scale.bad))
        return Legend(scale.name, ends=(with_unit(good, scale.unit), with_unit(bad, scale.unit)))
    layers = [pane.layers[scale.name] for pane in panes if scale.name in pane.layers]
    in_use = {value for layer in layers for value in layer.values.values()}
    if scale.series:
        return _series_legend(scale, in_use)
    names: dict[int, str] = {}
    for slot, name in zip(scale.slots, scale.categories, strict=True):
        if name in in_use:
            names[slot] = "others" if slot in names else name
    return Legend(scale.name, colours=[(name, CATEGORIES[slot]) for slot, name in names.items()])


def _series_legend(scale: ColourScale, in_use: Collection[Datum]) -> Legend:
    first, *peers = zip(scale.categories or (), (CATEGORIES[s] for s in scale.slots), strict=True)
    colours = list(dict.fromkeys(colour for name, colour in peers if name in in_use))
    entries = [first] if first[0] in in_use else []
    entries += [("", colour) for colour in colours[:-1]]
    entries += [(f"delegated, by {scale.series}", colour) for colour in colours[-1:]]
    return Legend(scale.name, colours=entries, crossings=bool(colours))
