"""The base class of SizeView, MemoryView and TimelineView."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import traitlets

from ..._core.io.writing import Content, write_output
from ..._graph.model import Graph
from ..graph.pane import Pane, PaneSet, UnknownNodeError, did_you_mean
from ..graph.view import GraphView
from .page import BUNDLE, PageSection, write_page
from .stage_view import StageView, ViewInternals, page_section, pane_of
from .wire import Json, pack

_BUNDLE = BUNDLE.with_name("storage.js")


class _UndrawnPane(Pane):
    """A graph that is matched with others but never laid out, so that it may be of any size."""

    def __init__(self, name: str, graph: Graph) -> None:
        self.name, self.graph, self.layers = name, graph, {}


class ChartView(StageView):
    """A chart whose bars or tiles stand for nodes of a program's graphs.

    Attributes:
        height: The height in pixels.
        method: The method whose nodes `selected` names.
        selected: The ids of the selected nodes, as the program's GraphView has them.
    """

    _bundle = _BUNDLE
    # The browser counts the user's choices, since choosing a node again changes no other trait.
    _clicks = traitlets.Int().tag(sync=True)
    height = traitlets.Int(480, min=200).tag(sync=True)
    selected = traitlets.List(traitlets.Unicode()).tag(sync=True)

    def __init__(self, name: str, graphs: Mapping[str, Graph], data: Json, **traits: Any) -> None:
        self._name = name
        panes = PaneSet({method: [_UndrawnPane(name, graph)] for method, graph in graphs.items()})
        self._internals = ViewInternals(panes, panes)
        document = pack(data, panes.redactor())
        super().__init__(_document=document, method=next(iter(graphs)), **traits)

    def to_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the view as one file that works offline, and return its path.

        A GraphView of the same model that is linked to it is written below, and stays linked.
        """
        section = self._page_section()
        for view in (view for link in self._internals.links for view in link):
            if isinstance(view, GraphView) and (state := self._page_link(view)):
                section.state.update(state)
                return write_page(path, self._name, [section, page_section(view)])
        return write_page(path, self._name, [section])

    def to_png(self, path: str | os.PathLike[str], *, scale: float = 2) -> Path:
        """Write a picture of the whole view, and return its path. It needs no browser."""
        return write_output(path, self._preview(scale), Content.PICTURE)

    def _page_link(self, graph: GraphView) -> Json:
        """Return the state that links this view to a graph on a page, or None if it cannot be."""
        return {"linked": True} if self._pane.has_same_graph(pane_of(graph)) else None

    def _page_section(self) -> PageSection:
        return PageSection(_BUNDLE, self._get_traits("_document", "_state", "method", "selected"))

    def _preview(self, scale: float = 1) -> bytes:
        raise NotImplementedError

    @traitlets.validate("selected")
    def _check_selected(self, proposal: Any) -> list[str]:
        for name in proposal.value:
            if name not in self._pane.graph:
                raise UnknownNodeError(self._unknown_node_message(name))
        return list(dict.fromkeys(proposal.value))

    def _unknown_node_message(self, name: str) -> str:
        return (
            f"The method {self.method!r} of {self._name!r} has no node {name!r}. "
            f"{did_you_mean(name, self._pane.graph)}The `node` column of `.table` has the ids."
        )
