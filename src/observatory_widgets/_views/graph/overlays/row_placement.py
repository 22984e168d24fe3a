"""Works out which nodes, in which panes, the rows of a layer are about."""

from __future__ import annotations

from collections.abc import Sequence, Set
from typing import Any

import pandas as pd

from ...._core.table_stages import digests_of, is_made_for
from ..pane import Pane
from .layer_input import ID_COLUMNS
from .stage_choice import Find, assign

Rows = list[tuple[str, int]]
"""Node ids, each with the number of a row."""

_ADVICE = "Name the stages, as in add_layer(name, {stage: values})."


def place(frame: pd.DataFrame, pane: Pane) -> Rows:
    """The rows for one pane. A `layer_table` has ids for two stages, and either may be meant."""
    return _homes(frame, _columns(frame), [pane], None)[pane]


def place_across(frame: pd.DataFrame, panes: Sequence[Pane], find: Find) -> dict[Pane, Rows]:
    """The rows for each pane.

    A `layer_table` was measured on two stages, so it goes to their panes and no other. Other
    values are carried to the counterparts in every pane.
    """
    columns = _columns(frame)
    homes = _homes(frame, columns, panes, find)
    if len(columns) > 1:
        return homes
    ((home, rows),) = homes.items()
    others = [pane for pane in panes if pane is not home]
    digests = digests_of(frame).values()
    if len(digests) > 1 and others:  # A `layer_table` that has lost one column of ids.
        rest = [each for each in digests if not is_made_for(frame, each, home.graph, None)]
        measured = [
            pane
            for pane in others
            if any(is_made_for(frame, each, pane.graph, None) for each in rest or digests)
        ]
        others = measured[:1]
    return homes | {
        pane: [(found, row) for node, row in rows for found in find(home, pane, node)[:1]]
        for pane in others
    }


def _homes(
    frame: pd.DataFrame, columns: dict[str, Rows], panes: Sequence[Pane], find: Find | None
) -> dict[Pane, Rows]:
    ids = {name: {node for node, _ in rows} for name, rows in columns.items()}
    chosen = assign(ids, frame, panes, find, _ADVICE) or {next(iter(ids)): panes[0]}
    for name, pane in chosen.items():
        pane.check([node for node, _ in columns[name]])
        _check_stage(frame, name, ids[name], pane)
    return {pane: columns[name] for name, pane in chosen.items()}


def _check_stage(frame: pd.DataFrame, column: str, ids: Set[str], pane: Pane) -> None:
    """Stages share most node ids, so that a table's ids fit many graphs that it is not about."""
    digests = digests_of(frame)
    known = [digests[column]] if column in digests else list(digests.values())
    if known and not any(is_made_for(frame, each, pane.graph, ids) for each in known):
        raise ValueError(
            f"These values were made for another graph than {pane.name!r}. The node ids fit, but "
            "the ops, weights or scales behind them differ. Show the stage that the table is "
            "about, or make the table for this one. To put the values on these ids anyway, call "
            "table.attrs.clear() first."
        )


def _columns(frame: pd.DataFrame) -> dict[str, Rows]:
    names = [name for name in ID_COLUMNS if name in frame]
    both = "node" in names and "candidate_node" in names
    found = {name: _rows(frame[name]) for name in (["node", names[-1]] if both else names[:1])}
    return found or {str(frame.index.name): _rows(frame.index)}


def _rows(ids: pd.Series[Any] | pd.Index[Any]) -> Rows:
    rows = [(node, row) for row, node in enumerate(ids) if isinstance(node, str) and node]
    if stray := [node for node in ids.dropna() if not isinstance(node, str)]:
        raise ValueError(
            f"A layer's keys must be node ids, not {stray[0]!r}. "
            "In a DataFrame they are the index, or a column named `node` or `id`."
        )
    return rows
