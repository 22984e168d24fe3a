"""What SizeView and MemoryView have in common."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import traitlets

from ..._core.io.overwriting import Content, write_output
from ..._graph.model import Graph, node_ids
from ..._privacy.redactor import Redactor
from ..graph.pane import Pane, UnknownNodeError
from ..graph.view import GraphView
from .page import BUNDLE, PageSection, write_page
from .widget import ChoiceError, PreviewWidget
from .wire import Json, pack

_BUNDLE = BUNDLE.with_name("storage.js")


class _UndrawnPane(Pane):
    """A graph that is matched with others but never laid out, so that it may be of any size."""

    def __init__(self, name: str, graph: Graph) -> None:
        self.name, self.graph = name, graph


class ChartView(PreviewWidget):
    """A widget of a finished program whose marks stand for nodes of its graphs.

    Attributes:
        height: The height in pixels.
        method: The method whose nodes `selected` names.
        selected: The ids of the selected nodes, as the program's GraphView has them.
    """

    _esm = _BUNDLE.read_text(encoding="utf-8")
    _document = traitlets.Unicode().tag(sync=True)
    # The theme, and where the user has gone. Only the browser reads it.
    _state = traitlets.Dict().tag(sync=True)
    height = traitlets.Int(480, min=200).tag(sync=True)
    method = traitlets.Unicode().tag(sync=True)
    selected = traitlets.List(traitlets.Unicode()).tag(sync=True)
    _following = False  # Set while a selection spreads through linked views.

    def __init__(self, name: str, graphs: Mapping[str, Graph], data: Json, **traits: Any) -> None:
        self._name = name
        self._panes = {method: _UndrawnPane(name, graph) for method, graph in graphs.items()}
        self._on_close: list[Callable[[], None]] = []
        self._partners: list[Iterable[object]] = []  # The views of each link that it is in.
        document = pack(data, Redactor(names={*node_ids(graphs.values()), *graphs}))
        super().__init__(_document=document, **{"method": next(iter(graphs))} | traits)

    @property
    def methods(self) -> list[str]:
        """What `method` can be set to."""
        return sorted(self._panes)

    def to_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the view as one file that works offline.

        A GraphView of the same program that is linked to it is written below, and stays linked.

        Returns:
            The path that was written.
        """
        graphs = (view for link in self._partners for view in link if isinstance(view, GraphView))
        graph = next((view for view in graphs if self._shows_same(view._pane)), None)
        part = self._part()
        if graph is None:
            return write_page(path, self._name, [part])
        linked = PageSection(part.bundle, part.state | {"linked": True})
        return write_page(path, self._name, [linked, graph._part()])

    def to_png(self, path: str | os.PathLike[str], *, scale: float = 2) -> Path:
        """Write a picture of the whole view. It needs no browser.

        Returns:
            The path that was written.
        """
        return write_output(path, self._preview(scale), Content.PICTURE)

    @property
    def _pane(self) -> Pane:
        return self._panes[self.method]

    def _shows_same(self, pane: Pane) -> bool:
        return pane.graph is self._pane.graph or pane.graph.digest == self._pane.graph.digest

    def _part(self) -> PageSection:
        names = ("_document", "_state", "method", "selected")
        return PageSection(_BUNDLE, {name: getattr(self, name) for name in names})

    def _preview(self, scale: float = 1) -> bytes:
        raise NotImplementedError

    @traitlets.validate("method")
    def _check_method(self, proposal: Any) -> Any:
        if proposal.value not in self._panes:
            raise ChoiceError(f"There is no method {proposal.value!r}. Pick from {self.methods}.")
        return proposal.value

    @traitlets.validate("selected")
    def _check_selected(self, proposal: Any) -> list[str]:
        graph = self._pane.graph
        for name in proposal.value:
            if name not in graph:
                near = get_close_matches(name, graph.position, cutoff=0.5)
                guess = f"Did you mean {', '.join(map(repr, near))}? " if near else ""
                raise UnknownNodeError(
                    f"The method {self.method!r} of {self._name!r} has no node {name!r}. "
                    f"{guess}The `node` column of `.table` has the ids."
                )
        return list(dict.fromkeys(proposal.value))

    @traitlets.observe("method")
    def _leave_method(self, _: Any) -> None:
        if "selected" not in self._property_lock:  # The browser may send both in one message.
            self.selected = []
