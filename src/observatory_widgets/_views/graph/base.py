"""The base class of GraphView and CompareView."""

from __future__ import annotations

import os
from collections.abc import Hashable, Sequence
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary

import traitlets

from ..._core.io.writing import Content, write_output
from ..._core.saved_output import kernel_request
from ..._graph.limits import collector_paused
from ..shared.page import BUNDLE, PageSection, write_page
from ..shared.stage_view import StageView, ViewInternals
from ..shared.widget import ChoiceError
from ..shared.wire import Json, pack
from .overlays.builtin import PARTITION
from .overlays.layers import ColourScale, shared_scales
from .pane import PaneSet
from .wire import encode_overlays

if TYPE_CHECKING:
    from ..still.graph.picture import Picture

_View = TypeVar("_View")

# `_views` is keyed by cell, content and order in the cell. Neither table keeps a view alive.
_views: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
_runs: WeakKeyDictionary[Any, str] = WeakKeyDictionary()


class GraphWidget(StageView):
    """A widget that draws a row of graphs for each method, with layers of values on them.

    Attributes:
        height: The height in pixels.
        method: The method that is shown.
        colour_by: The name of the layer that colours the boxes, or None.
    """

    _bundle = BUNDLE
    _layers = traitlets.Unicode().tag(sync=True)
    # The names of the layers whose values are written on boxes.
    _shown = traitlets.List(traitlets.Unicode()).tag(sync=True)
    colour_by = traitlets.Unicode(None, allow_none=True).tag(sync=True)
    height = traitlets.Int(600, min=200).tag(sync=True)
    # The `colour_by` that the user last picked in the browser, or an empty tuple if there is none.
    _picked: tuple[str | None, ...] = ()
    # The layers that a re-run cell will add again. Adding those must not undo the user's pick.
    _pending_layers: frozenset[str] = frozenset()

    def __init__(self, panes: PaneSet, all_panes: PaneSet | None = None, **traits: Any) -> None:
        self._internals = ViewInternals(panes, all_panes or panes)
        if not traits.get("colour_by") and PARTITION in self.layers:
            traits["colour_by"] = PARTITION
        super().__init__(method=next(iter(panes.by_method)), **traits)
        self._internals.all_panes.listeners.append(self._send_layers)

    @property
    def layers(self) -> list[str]:
        """The names of the layers, which `colour_by` can be set to."""
        return list(dict.fromkeys(layer.name for layer in self._internals.panes.layers()))

    def remove_layer(self, name: str) -> None:
        """Take a layer off the view."""
        self._check_layer(name)
        for pane in self._internals.panes.panes():
            pane.layers.pop(name, None)
        self._internals.all_panes.layers_changed()

    def to_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the view, with its layers and selection, as an offline page. Return its path."""
        return write_page(path, self._page_title(), [self._page_section()])

    def to_svg(self, path: str | os.PathLike[str], *, depth: float | None = None) -> Path:
        """Write a picture of the view with its colours and selection, and return its path.

        Args:
            path: The file to write.
            depth: How many levels of groups are open; `math.inf` opens all. By default, those
                of the first view.
        """
        return write_output(path, self._picture(depth).svg().encode(), Content.PICTURE)

    def to_png(
        self, path: str | os.PathLike[str], *, depth: float | None = None, scale: float = 2
    ) -> Path:
        """Write the picture of `to_svg` as a PNG, with `scale` pixels for each of the screen's."""
        return write_output(path, self._picture(depth).png(scale), Content.PICTURE)

    def _page_title(self) -> str:
        return " · ".join(pane.name for pane in self._panes)

    def _release(self) -> None:
        self._document = self._layers = ""

    def _encode_sheets(self) -> list[Json]:
        """Return what the browser draws for each method."""
        raise NotImplementedError

    def _notes(self) -> Sequence[str]:
        """Return the notes above the method that is shown."""
        raise NotImplementedError

    def _selections(self) -> list[list[str]]:
        """Return the ids that are selected in each pane."""
        raise NotImplementedError

    # These two traits are computed as defaults, because marimo sends a view before `open` runs.
    @traitlets.default("_document")
    def _pack_document(self) -> str:
        with collector_paused():
            return pack({"sheets": self._encode_sheets()}, self._internals.panes.redactor())

    @traitlets.default("_layers")
    def _pack_layers(self) -> str:
        panes, scales = self._internals.panes, self._scales()
        encoded = encode_overlays([scales[name] for name in self.layers], panes.by_method.values())
        return pack(encoded, panes.redactor())

    def _scales(self) -> dict[str, ColourScale]:
        return shared_scales(self._internals.all_panes.layers())

    def _send_layers(self, added: str | None) -> None:
        """Send the layers to the browser, and colour by the layer named `added`."""
        names = self.layers
        with self.hold_sync():
            if self.comm is not None:
                self._layers = self._pack_layers()
            self._shown = [name for name in dict.fromkeys([*self._shown, added]) if name in names]
            self.colour_by = next((name for name in (added, self.colour_by) if name in names), None)
            if added in self._pending_layers:
                self._pending_layers -= {added}
                self._restore_pick()

    def _page_section(self) -> PageSection:
        names = ("_shown", "_state", "method", "colour_by", "selected", "_selection", "sync")
        traits = self._get_traits(*filter(self.has_trait, names))
        traits["_document"] = self._document or self._pack_document()
        return PageSection(BUNDLE, traits | {"_layers": self._pack_layers()})

    def _picture(self, depth: float | None = None) -> Picture:
        from .still import still

        scale = self._scales()[self.colour_by] if self.colour_by else None
        with collector_paused():
            return still(self._panes, self._selections(), scale, depth, self._notes())

    def _preview(self) -> bytes:
        return self._picture().png()

    def _continue_from_last_run(self, selection_trait: str) -> None:
        """Copy the camera, open groups, colours and selection from this cell's previous view."""
        if previous := replace_previous_view(self, hash(self._document)):
            self._copy_settings(previous, selection_trait)

    def _copy_settings(self, previous: GraphWidget, selection_trait: str) -> None:
        self._state = previous._state
        if previous._picked == (previous.colour_by,):
            self._picked = previous._picked
            self._pending_layers = frozenset(previous.layers)
            self._restore_pick()
        if previous.method == self.method:
            self.set_trait(selection_trait, getattr(previous, selection_trait))

    def _restore_pick(self) -> None:
        if self._picked[0] in (None, *self.layers):
            self.colour_by = self._picked[0]

    @traitlets.observe("colour_by")
    def _remember_pick(self, change: Any) -> None:
        if "colour_by" in self._property_lock:  # The change came from the browser.
            self._picked = (change.new,)

    def _check_layer(self, name: str) -> None:
        if name not in self.layers:
            raise ChoiceError(f"There is no layer {name!r}. The layers are {self.layers}.")

    @traitlets.validate("colour_by")
    def _check_colour_by(self, proposal: Any) -> Any:
        if proposal.value is not None:
            self._check_layer(proposal.value)
        return proposal.value


def replace_previous_view(view: _View, content: Hashable) -> _View | None:
    """Register a view, and return the cell's earlier view of the same content, if any."""
    request = kernel_request()
    cell, run = request.get("metadata", {}).get("cellId"), request.get("header", {}).get("msg_id")
    if not cell:
        return None
    places = ((cell, content, order) for order in count())
    place = next(p for p in places if p not in _views or _runs[_views[p]] != run)
    previous: _View | None = _views.get(place)
    _views[place], _runs[view] = view, run
    return previous
