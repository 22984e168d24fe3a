"""The view of a DataFrame whose rows are nodes."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import anywidget
import pandas as pd
import traitlets

from ..graph.compare.view import CompareView
from ..graph.view import GraphView
from ..shared.page import BUNDLE, PageSection, write_page
from ..shared.widget import ChoiceError
from ..shared.wire import pack
from .row_link import RowLink
from .wire import as_table, encode_columns

_BUNDLE = BUNDLE.with_name("table.js")


class TableView(anywidget.AnyWidget):
    """Shows a DataFrame that can be sorted and filtered, and selects its rows in a graph.

    Args:
        frame: A DataFrame or Series of up to 500,000 rows and 5 million cells. It is not changed.
        view: A GraphView or CompareView. Selecting a row selects its node there, and the reverse.
        on: The column of node ids. By default it is `node`, `id`, `before`, `after`,
            `candidate_node` or the index, whichever the view knows.
        height: The greatest height in pixels.

    Attributes:
        selected: The positions of the selected rows, as `frame.iloc` takes them.

    Example:
        >>> view = GraphView(exported)
        >>> VBox([view, TableView(layer_table(exported, quantized), view)])
    """

    _esm = _BUNDLE.read_text(encoding="utf-8")
    _document = traitlets.Unicode().tag(sync=True)
    # The sort and the filter. Only the browser reads it.
    _state = traitlets.Dict().tag(sync=True)
    height = traitlets.Int(320, min=120).tag(sync=True)
    selected = traitlets.List(traitlets.CInt()).tag(sync=True)

    def __init__(
        self,
        frame: pd.DataFrame | pd.Series[Any],
        view: GraphView | CompareView | None = None,
        *,
        on: str | None = None,
        height: int = 320,
    ) -> None:
        if not isinstance(view, GraphView | CompareView | None):
            raise TypeError(f"view must be a GraphView or CompareView, not {type(view).__name__}.")
        table = as_table(frame)
        self._shape, self._view, self._following = table.shape, view, False
        self._link = None if view is None else RowLink(table, view, on)
        contents = {
            "rows": len(table),
            "columns": encode_columns(table),
            "notes": [str(note) for note in frame.attrs.get("notes", ())],
        }
        super().__init__(height=height, _document=pack(contents, view and view._redactor()))
        if self._link:
            self._follow()
            for widget in (self, *self._link.views):
                widget.observe(self._follow, "selected")

    def __repr__(self) -> str:
        return "TableView({:,} rows, {:,} columns)".format(*self._shape)

    def to_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the table, under its graph and still linked to it, as one file that works offline.

        Returns:
            The path that was written.
        """
        state = {name: getattr(self, name) for name in ("_document", "_state", "selected")}
        if self._link is None or self._view is None:
            return write_page(path, "Table", [PageSection(_BUNDLE, state)])
        self._link.show()
        state["keys"] = pack(self._link.encode(), self._view._redactor())
        title = " · ".join(view._pane.name for view in self._link.views)
        return write_page(path, title, [self._view._part(), PageSection(_BUNDLE, state)])

    def close(self) -> None:
        """Remove the table from the notebook, and unlink it."""
        if getattr(self, "comm", None) is not None:
            for pane in self._link.views if self._link else ():
                pane.unobserve(self._follow, "selected")
            super().close()
            self.layout.close()
            self._link, self._view, self._document = None, None, ""

    def _follow(self, change: Any = None) -> None:
        # Several rows may share a node, so an echo would grow the selection that started it.
        if self._link is None or self._following:
            return
        self._following = True
        try:
            if change and change.owner is self:
                self._link.select(change.new)
            else:
                self.selected = self._link.rows()
        finally:
            self._following = False

    @traitlets.validate("selected")
    def _check_selected(self, proposal: Any) -> list[int]:
        for row in proposal.value:
            if not 0 <= row < self._shape[0]:
                raise ChoiceError(f"There is no row {row}: the table has {self._shape[0]:,}.")
        return list(dict.fromkeys(proposal.value))
