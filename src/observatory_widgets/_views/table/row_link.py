"""Finds which nodes a table's rows are about."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd

from ..graph.compare.view import CompareView
from ..graph.overlays.row_placement import assign_panes
from ..graph.view import GraphView
from ..shared.wire import Json

_USUAL = ("node", "id", "before", "after", "candidate_node")


class _IdColumn(NamedTuple):
    """A column of ids, with None where its pane has no such node."""

    pane: int
    ids: list[str | None]


class RowLink:
    """Leads from rows to nodes and back.

    A table of two stages has a column of ids for each. Each goes with the pane of its stage.
    A table of several methods has a column `method`, since their nodes share names.
    """

    def __init__(self, table: pd.DataFrame, view: GraphView | CompareView, on: str | None) -> None:
        self.views = view.views if isinstance(view, CompareView) else (view,)
        self._view = view
        names = list(table.columns)
        if on is not None and on not in names:
            raise ValueError(f"The table has no column {on!r}. Its columns are {names}.")
        wanted = [on] if on else [name for name in _USUAL if name in names] or names[:1]
        columns = {name: table.iloc[:, names.index(name)].tolist() for name in wanted}
        self._methods = _methods(table, view)
        self._keys: dict[str, list[_IdColumn]] = {}
        for method in (name for name in view.methods if name in self._methods):
            own = {
                name: [
                    c if m == method else None for c, m in zip(cells, self._methods, strict=True)
                ]
                for name, cells in columns.items()
            }
            self._keys[method] = _id_columns(own, table, view, method)
        if not any(self._keys.values()) and len(table):
            raise ValueError(
                f"No node of the view is named in {' or '.join(map(repr, wanted))}. Pass the "
                "column of node ids as on=, and a view of the stage that the table is about."
            )

    def show(self) -> None:
        """Go back to a method that the table is about."""
        if self._keys and self._view.method not in self._keys:
            self._view.method = next(iter(self._keys))

    def select(self, rows: Sequence[int]) -> None:
        """Select the rows' nodes, in the pane that has the most of them."""
        self.show()
        if methods := [self._methods[row] for row in rows if self._methods[row] in self._keys]:
            self._view.method = methods[-1]
        choices = [(key.pane, [n for r in rows if (n := key.ids[r])]) for key in self._shown]
        pane, ids = max(choices, key=lambda choice: len(choice[1]), default=(0, []))
        self.views[pane].selected = ids

    def rows(self) -> list[int]:
        """The rows whose nodes are selected, or are folded into a box that is."""
        found: set[int] = set()
        for pane, ids in self._shown:
            chosen, host = set(self.views[pane].selected), self._host(pane)
            found.update(
                row
                for row, name in enumerate(ids)
                if name and (name in chosen or host.get(name) in chosen)
            )
        return sorted(found)

    def encode(self) -> Json:
        """The same knowledge, for a page that has no kernel."""
        return [
            {"pane": pane, "ids": ids, "hosts": [n and self._host(pane).get(n, n) for n in ids]}
            for pane, ids in self._shown
        ]

    @property
    def _shown(self) -> list[_IdColumn]:
        return self._keys.get(self._view.method, [])

    def _host(self, pane: int) -> Mapping[str, str]:
        return self.views[pane]._pane.diagram.folding.host


def _methods(table: pd.DataFrame, view: GraphView | CompareView) -> list[str]:
    """The method that each row is about. A column of that name may also mean something else."""
    if list(table.columns).count("method") == 1 and table["method"].isin(view.methods).any():
        return [str(name) for name in table["method"]]
    stated = table.attrs.get("method")
    return [stated if stated in view.methods else view.method] * len(table)


def _id_columns(
    columns: Mapping[str, list[Any]],
    table: pd.DataFrame,
    view: GraphView | CompareView,
    method: str,
) -> list[_IdColumn]:
    panes = view._sheets[method]
    find = view._comparisons[method].matches.find if isinstance(view, CompareView) else None
    given = {name: {n for n in cells if isinstance(n, str)} for name, cells in columns.items()}
    advice = "Pass the view of one stage, as in TableView(frame, compare.views[1])."
    return [
        _IdColumn(
            panes.index(pane),
            [n if isinstance(n, str) and n in pane.graph else None for n in columns[name]],
        )
        for name, pane in assign_panes(given, table, panes, find, advice).items()
    ]
