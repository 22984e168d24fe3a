"""What the views of graphs have in common."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import traitlets

from ..._core.io.overwriting import Content, write_output
from ..._graph.limits import collector_paused
from ..._graph.model import node_ids
from ..._privacy.redactor import Redactor
from ..shared.page import BUNDLE, PageSection, write_page
from ..shared.rerun import replace_previous_view
from ..shared.widget import ChoiceError, PreviewWidget
from ..shared.wire import Json, pack
from .overlays.layers import ColourScale, OverlayLayer, shared_scales
from .pane import Pane
from .partitions import PARTITION
from .wire import encode_fallbacks, encode_layers

if TYPE_CHECKING:
    from ..still.graph.picture import Picture


class Layered(PreviewWidget):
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

    def _all_layers(self) -> list[OverlayLayer]:
        panes = (pane for panes in self._sheets.values() for pane in panes)
        return [layer for pane in panes for layer in pane.layers.values()]

    def _family(self) -> Sequence[Layered]:
        """The views that show any of these panes. The first shows them all."""
        return [self]

    def _scales(self) -> dict[str, ColourScale]:
        return shared_scales(self._family()[0]._all_layers())

    def _encode_layers(self) -> str:
        sheets = [[(p.graph, p.layers) for p in panes] for panes in self._sheets.values()]
        scales = self._scales()
        return pack(encode_layers([scales[name] for name in self.layers], sheets), self._redactor())

    def _redactor(self) -> Redactor:
        """One that keeps the names by which the browser and Python refer to things."""
        graphs = (pane.graph for panes in self._sheets.values() for pane in panes)
        return Redactor(names={*node_ids(graphs), *self.layers, *self._sheets})

    def _add_layers(self, layers: Mapping[Pane, OverlayLayer | None]) -> None:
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


class GraphWidget(Layered):
    """A widget that the bundle draws: a row of panes for each method.

    Attributes:
        height: The height in pixels.
        method: The method that is shown.
    """

    # Given a path, anywidget would watch it and keep every instance alive to tell it of changes.
    _esm = BUNDLE.read_text(encoding="utf-8")
    _document = traitlets.Unicode().tag(sync=True)
    # Cameras, open groups and switches. Only the browser reads it.
    _state = traitlets.Dict().tag(sync=True)
    height = traitlets.Int(600, min=200).tag(sync=True)
    method = traitlets.Unicode().tag(sync=True)

    def __init__(self, sheets: Mapping[str, Sequence[Pane]], **traits: Any) -> None:
        self._sheets = sheets
        self._on_close: list[Callable[[], None]] = []
        if not traits.get("colour_by") and PARTITION in self.layers:
            traits["colour_by"] = PARTITION
        super().__init__(method=next(iter(sheets)), **traits)

    @property
    def methods(self) -> list[str]:
        """What `method` can be set to."""
        return sorted(self._sheets)

    def to_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the view, with its layers and selection, as one file that works offline.

        Returns:
            The path that was written.
        """
        return write_page(path, " · ".join(pane.name for pane in self._panes), [self._part()])

    def to_svg(self, path: str | os.PathLike[str], *, depth: float | None = None) -> Path:
        """Write a picture of the view, with its colours and selection. It needs no browser.

        Args:
            path: The file to write.
            depth: How many levels of groups are open; `math.inf` opens all. By default, those
                of the first view.

        Returns:
            The path that was written.
        """
        return write_output(path, self._picture(depth).svg().encode(), Content.PICTURE)

    def to_png(
        self, path: str | os.PathLike[str], *, depth: float | None = None, scale: float = 2
    ) -> Path:
        """Write the picture of `to_svg` as a PNG, with `scale` pixels for each of the screen's."""
        return write_output(path, self._picture(depth).png(scale), Content.PICTURE)

    def _closed(self) -> None:
        self._document = self._layers = ""

    @property
    def _panes(self) -> Sequence[Pane]:
        return self._sheets[self.method]

    # As defaults, these are ready for whoever sends the view: marimo does so before `open`.
    @traitlets.default("_document")
    def _first_document(self) -> str:
        return self._pack_document()

    @traitlets.default("_layers")
    def _first_layers(self) -> str:
        return self._encode_layers()

    def _pack_document(self) -> str:
        with collector_paused():
            document = self._encode()
            for sheet in document["sheets"]:
                panes = self._sheets[sheet["method"]]
                sheet["leads"] = [
                    pane.fallbacks and encode_fallbacks(pane.graph, pane.fallbacks)
                    for pane in panes
                ]
            return pack(document, self._redactor())

    def _encode(self) -> Json:
        raise NotImplementedError

    def _selections(self) -> list[list[str]]:
        """The ids that are selected in each pane."""
        raise NotImplementedError

    def _part(self) -> PageSection:
        names = ("_shown", "_state", "method", "colour_by", "selected", "_selection", "sync")
        traits = {name: getattr(self, name) for name in names if self.has_trait(name)}
        traits["_document"] = self._document or self._pack_document()
        return PageSection(BUNDLE, traits | {"_layers": self._encode_layers()})

    def _picture(self, depth: float | None = None) -> Picture:
        from .still import still

        scale = self._scales()[self.colour_by] if self.colour_by else None
        with collector_paused():
            return still(self._panes, self._selections(), scale, depth)

    def _preview(self) -> bytes:
        return self._picture().png()

    def _predecessor(self) -> Any:
        """Take over the camera, groups and colours of this cell's last view, if it was alike."""
        previous = replace_previous_view(self, hash(self._document))
        if previous is not None:
            self._state = previous._state
            self._inherit_colour(previous)
        return previous

    @traitlets.validate("method")
    def _check_method(self, proposal: Any) -> Any:
        if proposal.value not in self._sheets:
            raise ChoiceError(f"There is no method {proposal.value!r}. Pick from {self.methods}.")
        return proposal.value
