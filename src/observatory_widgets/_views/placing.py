"""Works out which nodes, in which panes, the rows of a layer are about."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import pandas as pd

from .layer_input import ID_COLUMNS
from .pane import Pane

Rows = list[tuple[str, int]]
"""Node ids, each with the number of a row."""


def place(frame: pd.DataFrame, pane: Pane) -> Rows:
    """The rows for one pane. A `layer_table` has ids for two stages, and either may be meant."""
    rows = _rows(frame)
    if "node" in frame and "candidate_node" in frame:
        theirs = _rows(frame, "candidate_node")
        # Stages share most names, so only a name that the reference lacks tells them apart.
        telling = {node for node, _ in theirs} - {node for node, _ in rows}
        if theirs and _fits(theirs, pane) and (telling or not _fits(rows, pane)):
            return theirs
    pane.check([node for node, _ in rows])
    return rows


def place_across(
    frame: pd.DataFrame, panes: Sequence[Pane], find: Callable[[Pane, Pane, str], Sequence[str]]
) -> dict[Pane, Rows]:
    """The rows for each pane, starting from the first that has all the ids.

    A `layer_table` was measured on one candidate, so it goes to that pane and no other. Other
    values are carried to the counterparts in every pane.
    """
    rows = _rows(frame)
    home = next((pane for pane in panes if _fits(rows, pane)), panes[0])
    home.check([node for node, _ in rows])
    others = [pane for pane in panes if pane is not home]
    if "node" in frame and "candidate_node" in frame:
        theirs = _rows(frame, "candidate_node")
        fitting = [pane for pane in others if _fits(theirs, pane)]
        return {home: rows} | dict.fromkeys(fitting[:1], theirs)
    carried = {
        pane: [(found, row) for node, row in rows for found in find(home, pane, node)[:1]]
        for pane in others
    }
    return {home: rows} | carried


def _rows(frame: pd.DataFrame, column: str | None = None) -> Rows:
    column = column or next((name for name in ID_COLUMNS if name in frame), None)
    ids = frame.index if column is None else frame[column]
    rows = [(node, row) for row, node in enumerate(ids) if isinstance(node, str) and node]
    if stray := [node for node in ids.dropna() if not isinstance(node, str)]:
        raise ValueError(
            f"A layer's keys must be node ids, not {stray[0]!r}. "
            "In a DataFrame they are the index, or a column named `node` or `id`."
        )
    return rows


def _fits(rows: Rows, pane: Pane) -> bool:
    return all(node in pane.graph for node, _ in rows)
