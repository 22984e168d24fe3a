"""The part of a view that keeps its layers, and tells the browser when they change."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import traitlets

from ...._graph.model import node_ids
from ...._privacy.redactor import Redactor
from ...shared.drawn_widget import Pictured
from ..pane import Pane
from ..wire import encode_layers, pack
from .layers import Layer, Scale, shared_scales


class ChoiceError(traitlets.TraitError, ValueError):
    """An attribute was set to something that the view does not offer."""


class Layered(Pictured):
    """A widget with a row of panes for each method, and layers on those panes.

    Attributes:
        colour_by: The name of the layer that colours the boxes, or None.
    """

    _sheets: Mapping[str, Sequence[Pane]]
    _layers = traitlets.Unicode().tag(sync=True)
    # The layers that are written on boxes.
    _shown = traitlets.List(traitlets.Unicode()).tag(sync=True)
    colour_by = traitlets.Unicode(None, allow_none=True).tag(sync=True)
    # What was last picked in the browser, if anything. What code set, the code will set again.
    _picked: tuple[str | None, ...] = ()
    # The layers that a re-run cell has yet to add again, which must not undo that pick.
    _expected: frozenset[str] = frozenset()

    @property
    def layers(self) -> list[str]:
        """The names of the layers, which `colour_by` can be set to."""
        return list(dict.fromkeys(layer.name for layer in self._all_layers()))

    def remove_layer(self, name: str) -> None:
        """Take a layer off the view."""
        self._check_layer(name)
        for panes in self._sheets.values():
            for pane in panes:
                pane.layers.pop(name, None)
        self._layers_changed()

    def _all_layers(self) -> list[Layer]:
        panes = (pane for panes in self._sheets.values() for pane in panes)
        return [layer for pane in panes for layer in pane.layers.values()]

    def _family(self) -> Sequence[Layered]:
        """The views that show any of these panes. The first shows them all."""
        return [self]

    def _scales(self) -> dict[str, Scale]:
        return shared_scales(self._family()[0]._all_layers())

    def _encode_layers(self) -> str:
        sheets = [[(p.graph, p.layers) for p in panes] for panes in self._sheets.values()]
        scales = self._scales()
        return pack(encode_layers([scales[name] for name in self.layers], sheets), self._redactor())

    def _redactor(self) -> Redactor:
        """One that keeps the names by which the browser and Python refer to things."""
        graphs = (pane.graph for panes in self._sheets.values() for pane in panes)
        return Redactor(names={*node_ids(graphs), *self.layers, *self._sheets})

    def _add_layers(self, layers: Mapping[Pane, Layer | None]) -> None:
        """Put one layer on some panes, take its namesake off those with None, and show it."""
        added = [layer for layer in layers.values() if layer]
        new = added[0]
        replaced = {id(pane.layers.get(new.name)) for pane in layers}
        kept = [old for old in self._family()[0]._all_layers() if id(old) not in replaced]
        for other in (*kept, *added):
            ours, theirs = ((r.categorical, r.worst, r.log) for r in (new.rule, other.rule))
            if other.name == new.name and ours != theirs:
                raise ValueError(
                    f"Another pane or method has a layer {new.name!r} with another kind, worst "
                    "end or log setting. They would share a scale: match them, or rename one."
                )
        for pane, layer in layers.items():
            if layer:
                pane.layers[new.name] = layer
            else:
                pane.layers.pop(new.name, None)
        self._layers_changed(new.name)

    def _layers_changed(self, added: str | None = None) -> None:
        for view in self._family():
            names = view.layers
            with view.hold_sync():
                if view.comm is not None:
                    view._layers = view._encode_layers()
                view._shown = [n for n in dict.fromkeys([*view._shown, added]) if n in names]
                view.colour_by = next((n for n in (added, view.colour_by) if n in names), None)
                if added in view._expected:
                    view._expected -= {added}
                    view._restore_pick()
                view._layers_published()

    def _inherit_colour(self, previous: Layered) -> None:
        """Keep the colours that were picked in the view which this one replaces."""
        if previous._picked == (previous.colour_by,):
            self._picked, self._expected = previous._picked, frozenset(previous.layers)
            self._restore_pick()

    def _restore_pick(self) -> None:
        if self._picked[0] in (None, *self.layers):
            self.colour_by = self._picked[0]

    @traitlets.observe("colour_by")
    def _note_pick(self, change: Any) -> None:
        if "colour_by" in self._property_lock:
            self._picked = (change.new,)

    def _layers_published(self) -> None:
        """Drop any setting that names a layer which has gone."""

    def _check_layer(self, name: str) -> None:
        if name not in self.layers:
            raise ChoiceError(f"There is no layer {name!r}. The layers are {self.layers}.")

    @traitlets.validate("colour_by")
    def _check_colour_by(self, proposal: Any) -> Any:
        if proposal.value is not None:
            self._check_layer(proposal.value)
        return proposal.value
