"""The view of a DataFrame whose rows are nodes."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd
import traitlets

from ..graph.compare.view import CompareView
from ..graph.overlays.row_placement import assign_panes, is_about
from ..graph.pane import Pane
from ..graph.view import GraphView
from ..shared.page import BUNDLE, PageSection, write_page
from ..shared.stage_view import internals, page_section, pane_of, reveal_selection
from ..shared.widget import ChoiceError, PreviewWidget
from ..shared.wire import Json, pack
from .still import MOST_ROWS, still
from .wire import as_table, encode_columns

_BUNDLE = BUNDLE.with_name("table.js")
_ID_COLUMNS = ("node", "id", "before", "after", "candidate_node")


class TableView(PreviewWidget):
    """Shows a DataFrame that can be sorted and filtered, and selects its rows in a graph.

    Args:
        frame: A DataFrame or Series of up to 500,000 rows and 5 million cells. It is not changed.
        view: A GraphView or CompareView. Selecting a row selects its node there, and the reverse.
        on: The column of node ids. By default it is `node`, `id`, `before`, `after`,
            `candidate_node` or the index, whichever the view knows.
        height: The greatest height in pixels.

    Attributes:
        selected: The positions of the selected rows, as `frame.iloc` takes them.

    Raises:
        ValueError: The table is about another graph than the view shows.

    Examples:
        >>> view = GraphView(exported)
        >>> VBox([view, TableView(layer_table(exported, quantized), view)])
    """

    _bundle = _BUNDLE
    _document = traitlets.Unicode().tag(sync=True)
    # The sort and the filter. Only the browser reads it.
    _state = traitlets.Dict().tag(sync=True)
    # The browser counts the user's choices, since choosing a row again changes no other trait.
    _clicks = traitlets.Int().tag(sync=True)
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
        self._shape = table.shape
        self._following = False
        self._link = None if view is None else RowLink(table, view, on)
        self._head = table.head(MOST_ROWS).copy()
        self._notes = [str(note) for note in frame.attrs.get("notes", ())]
        contents = {
            "rows": len(table),
            "columns": encode_columns(table),
            "notes": self._notes,
        }
        redactor = None if view is None else internals(view).panes.redactor()
        super().__init__(height=height, _document=pack(contents, redactor))
        if self._link:
            self._follow()
            for widget in (self, *self._link.views):
                widget.observe(self._follow, "selected")

    def __repr__(self) -> str:
        return "TableView({:,} rows, {:,} columns)".format(*self._shape)

    def to_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the table under its linked graph as an offline page, and return its path."""
        state = self._get_traits("_document", "_state", "selected")
        if self._link is None:
            return write_page(path, "Table", [PageSection(_BUNDLE, state)])
        self._link.show_own_method()
        graph = self._link.view
        state["keys"] = pack(self._link.encode(), internals(graph).panes.redactor())
        state["method"] = graph.method
        title = " · ".join(pane_of(view).name for view in self._link.views)
        return write_page(path, title, [page_section(graph), PageSection(_BUNDLE, state)])

    def _preview(self) -> bytes:
        return still(self._head, self._shape[0], self._notes)

    def _release(self) -> None:
        if self._link:
            for view in self._link.views:
                view.unobserve(self._follow, "selected")
        self._link = None
        self._document = ""

    def _follow(self, change: Any = None) -> None:
        # Several rows may share a node, so a selection that came back from the graph would grow.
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

    @traitlets.observe("_clicks")
    def _reveal(self, _: Any) -> None:
        if self._link:
            for view in {self._link.view, *self._link.views}:
                reveal_selection(view)

    @traitlets.validate("selected")
    def _check_selected(self, proposal: Any) -> list[int]:
        for row in proposal.value:
            if not 0 <= row < self._shape[0]:
                raise ChoiceError(f"There is no row {row}: the table has {self._shape[0]:,}.")
        return list(dict.fromkeys(proposal.value))


class _IdColumn(NamedTuple):
    """A column of ids, with None where its pane has no such node."""

    pane: int
    ids: list[str | None]


class RowLink:
    """Maps a table's rows to a view's nodes, and back.

    A table of two stages has a column of ids for each. Each column goes with its stage's pane.
    A table of several methods has a column `method`, since their nodes share names.
    """

    def __init__(self, table: pd.DataFrame, view: GraphView | CompareView, on: str | None) -> None:
        self.views = view.views if isinstance(view, CompareView) else (view,)
        self.view = view
        names = list(table.columns)
        if on is not None and on not in names:
            raise ValueError(f"The table has no column {on!r}. Its columns are {names}.")
        id_names = [on] if on else [name for name in _ID_COLUMNS if name in names] or names[:1]
        columns = {name: table.iloc[:, names.index(name)].tolist() for name in id_names}
        self._methods = _methods(table, view)
        self._by_method: dict[str, list[_IdColumn]] = {}
        related = False
        for method in (name for name in view.methods if name in self._methods):
            in_method = [m == method for m in self._methods]
            masked = {
                name: [cell if keep else None for cell, keep in zip(cells, in_method, strict=True)]
                for name, cells in columns.items()
            }
            panes = internals(view).panes.by_method[method]
            assigned = _panes_by_column(masked, table, view, panes)
            related |= any(is_about(table, masked[name], pane) for name, pane in assigned.items())
            self._by_method[method] = [
                _IdColumn(panes.index(pane), _known_ids(masked[name], pane))
                for name, pane in assigned.items()
            ]
        if not any(self._by_method.values()) and len(table):
            raise ValueError(
                f"No node of the view is named in {' or '.join(map(repr, id_names))}. Pass the "
                "column of node ids as on=, and a view of the stage that the table is about."
            )
        if len(table) and not related:
            raise ValueError(
                f"The table is about another graph than {pane_of(self.views[0]).name!r}, although "
                "some node ids fit. Pass a view of the stage that the table is about. To link by "
                "these ids anyway, keep only the rows of this graph's nodes, drop any column "
                "`module`, and call table.attrs.clear()."
            )

    def show_own_method(self) -> None:
        """Switch the view to a method that the table is about, unless it shows one."""
        if self._by_method and self.view.method not in self._by_method:
            self.view.method = next(iter(self._by_method))

    def select(self, rows: Sequence[int]) -> None:
        """Select the rows' nodes, in the pane that has the most of them."""
        self.show_own_method()
        if methods := [self._methods[row] for row in rows if self._methods[row] in self._by_method]:
            self.view.method = methods[-1]
        choices = [(key.pane, [n for r in rows if (n := key.ids[r])]) for key in self._shown_ids]
        pane, ids = max(choices, key=lambda choice: len(choice[1]), default=(0, []))
        self.views[pane].selected = ids

    def rows(self) -> list[int]:
        """Return the rows whose nodes are selected, or are folded into a selected box."""
        rows: set[int] = set()
        for pane, ids in self._shown_ids:
            selected, host = set(self.views[pane].selected), self._host(pane)
            for row, name in enumerate(ids):
                if name and (name in selected or host.get(name) in selected):
                    rows.add(row)
        return sorted(rows)

    def encode(self) -> Json:
        """Return the ids of the rows, for a saved page that has no kernel."""
        return [
            {"pane": pane, "ids": ids, "hosts": [n and self._host(pane).get(n, n) for n in ids]}
            for pane, ids in self._shown_ids
        ]

    @property
    def _shown_ids(self) -> list[_IdColumn]:
        return self._by_method.get(self.view.method, [])

    def _host(self, pane: int) -> Mapping[str, str]:
        return pane_of(self.views[pane]).diagram.folding.host


def _methods(table: pd.DataFrame, view: GraphView | CompareView) -> list[str]:
    """Return the method of each row. A `method` column is ignored if it names no method."""
    if list(table.columns).count("method") == 1 and table["method"].isin(view.methods).any():
        return [str(name) for name in table["method"]]
    stated = table.attrs.get("method")
    return [stated if stated in view.methods else view.method] * len(table)


def _panes_by_column(
    columns: Mapping[str, list[Any]],
    table: pd.DataFrame,
    view: GraphView | CompareView,
    panes: Sequence[Pane],
) -> dict[str, Pane]:
    ids = {name: {n for n in cells if isinstance(n, str)} for name, cells in columns.items()}
    advice = "Pass the view of one stage, as in TableView(frame, compare.views[1])."
    return assign_panes(ids, table, panes, internals(view).matches.find, advice)


def _known_ids(cells: Sequence[Any], pane: Pane) -> list[str | None]:
    return [cell if isinstance(cell, str) and cell in pane.graph else None for cell in cells]
