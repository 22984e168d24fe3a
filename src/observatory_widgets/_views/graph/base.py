"""What the views of graphs have in common."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import traitlets

from ..._core.io.overwriting import Content, write_output
from ..._graph.limits import collector_paused
from ..shared.page import BUNDLE, Part, write_page
from ..shared.rerun import succeed
from .overlays.layered_view import ChoiceError, Layered
from .pane import Pane
from .partitions import PARTITION
from .wire import Json, encode_lead, pack

if TYPE_CHECKING:
    from ..still import Picture

__all__ = ["ChoiceError", "View"]


class View(Layered):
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
                    pane.lead and encode_lead(pane.graph, pane.lead) for pane in panes
                ]
            return pack(document, self._redactor())

    def _encode(self) -> Json:
        raise NotImplementedError

    def _selections(self) -> list[list[str]]:
        """The ids that are selected in each pane."""
        raise NotImplementedError

    def _part(self) -> Part:
        names = ("_shown", "_state", "method", "colour_by", "selected", "_selection", "sync")
        traits = {name: getattr(self, name) for name in names if self.has_trait(name)}
        traits["_document"] = self._document or self._pack_document()
        return Part(BUNDLE, traits | {"_layers": self._encode_layers()})

    def _picture(self, depth: float | None = None) -> Picture:
        from .still import still

        scale = self._scales()[self.colour_by] if self.colour_by else None
        with collector_paused():
            return still(self._panes, self._selections(), scale, depth)

    def _preview(self) -> bytes:
        return self._picture().png()

    def _predecessor(self) -> Any:
        """Take over the camera, groups and colours of this cell's last view, if it was alike."""
        previous = succeed(self, hash(self._document))
        if previous is not None:
            self._state = previous._state
            self._inherit_colour(previous)
        return previous

    @traitlets.validate("method")
    def _check_method(self, proposal: Any) -> Any:
        if proposal.value not in self._sheets:
            raise ChoiceError(f"There is no method {proposal.value!r}. Pick from {self.methods}.")
        return proposal.value
