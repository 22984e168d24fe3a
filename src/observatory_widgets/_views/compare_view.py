"""The view of several stages side by side."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import traitlets

from .._core.record import Record, as_records
from .base import View
from .graph_view import GraphView, PaneView
from .layers import Layer, error_layers
from .linking import Counterparts
from .page import write_page
from .wire import Json, encode_counterparts, encode_document


class CompareView(View):
    """Shows stages side by side. Selecting a node selects its counterparts in the other panes.

    Args:
        records: The stages, as a list or as a dict by name. The first is the reference.
        inputs: One sample or many. If given, each layer is coloured by its error against the
            reference, as `layer_table` measures it.
        height: The height in pixels.

    Attributes:
        views: A GraphView for each pane. Read and set selections through these.

    Example:
        >>> compare = CompareView([exported, quantized, lowered], inputs=samples)
        >>> compare.views[0].selected = ["conv2d"]
        >>> compare.views[1].selected
    """

    # The ids selected in every pane, and the pane that the selection started in.
    _selection = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        records: Sequence[object] | Mapping[str, object],
        *,
        inputs: object = None,
        height: int = 720,
    ) -> None:
        stages = as_records(records)
        layers, notes = _measure(stages, inputs)
        self.views: tuple[GraphView, ...] = tuple(map(PaneView, stages, layers))
        self._counterparts = Counterparts(self.views)
        self._updating = False
        notes += [
            f"{first} and {second} are unrelated models, so their selections do not follow."
            for first, second in self._counterparts.unrelated
        ]
        document = encode_document(
            [view._pane() for view in self.views],
            [[self._encode_match(a, b) for b in self.views] for a in self.views],
            notes,
        )
        super().__init__(height=height, _document=document, _selection=self._selected(0))
        self.observe(self._on_click, "_selection")
        for view in self.views:
            view.observe(self._on_select, "selected")

    def __repr__(self) -> str:
        panes = "; ".join(f"{view.record.name!r}, {view._summary}" for view in self.views)
        return f"CompareView({panes})"

    def to_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the view, with its colours and selection, as one file that works offline.

        Returns:
            The path that was written.
        """
        title = " · ".join(view.record.name for view in self.views)
        return write_page(path, title, self._document, self._selection)

    def close(self) -> None:
        """Remove the view from the notebook, along with any pane that is shown on its own."""
        for view in getattr(self, "views", ()):
            view.close()
        super().close()

    def _encode_match(self, source: GraphView, target: GraphView) -> Json:
        if source is target:
            return []
        find = self._counterparts.find[source, target]
        return encode_counterparts(source.record.graph, target.record.graph, find)

    def _selected(self, pane: int) -> Json:
        return {"pane": pane, "ids": [list(view.selected) for view in self.views]}

    def _on_click(self, change: Any) -> None:
        pane = change.new["pane"]
        self._select(self.views[pane], change.new["ids"][pane])

    def _on_select(self, change: Any) -> None:
        self._select(change.owner, change.new)

    def _select(self, view: GraphView, ids: list[str]) -> None:
        """Select in one pane, let the others follow, and tell the browser once."""
        if self._updating:
            return
        self._updating = True
        try:
            view.selected = ids
            self._counterparts.spread(view)
            self._selection = self._selected(self.views.index(view))
        finally:
            self._updating = False


def _measure(stages: Sequence[Record], inputs: object) -> tuple[list[list[Layer]], list[str]]:
    if inputs is None:
        return [[] for _ in stages], []
    if len(stages) < 2:
        raise ValueError(
            "`inputs` colours stages by their error against the first: give two or more."
        )
    from .._numerics.layers import layer_tables  # Imports torch.

    tables = layer_tables(stages[0], stages[1:], inputs)
    notes = dict.fromkeys(note for table in tables for note in table.attrs.get("notes", ()))
    names = [stage.name for stage in stages[1:]]
    return error_layers(dict(zip(names, tables, strict=True))), list(notes)
