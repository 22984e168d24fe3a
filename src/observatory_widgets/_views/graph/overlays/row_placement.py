"""Works out which nodes, in which panes, the rows of a layer are about."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence, Set
from typing import Any

import pandas as pd

from ...._core.tables import digests_of, is_made_for, signed_digests
from ..pane import Pane
from .layer_input import ID_COLUMNS

Rows = list[tuple[str, int]]
"""Node ids, each with the number of a row."""

_ADVICE = "Name the stages, as in add_layer(name, {stage: values})."
Find = Callable[[Pane, Pane, str], Sequence[str]]
"""Returns the counterparts in a second pane of a node in a first pane."""


def rows_for_pane(frame: pd.DataFrame, pane: Pane) -> Rows:
    """Return the rows for one pane. A `layer_table` may be used for either of its stages."""
    return _rows_by_own_pane(frame, _id_columns(frame), [pane], None)[pane]


def rows_by_pane(frame: pd.DataFrame, panes: Sequence[Pane], find: Find) -> dict[Pane, Rows]:
    """Return the rows for each pane.

    A `layer_table` was measured on two stages, so it goes to their panes and no other. Other
    values are carried to the counterparts in every pane.
    """
    columns = _id_columns(frame)
    own_rows = _rows_by_own_pane(frame, columns, panes, find)
    if len(columns) > 1:  # The table has the node ids of both stages.
        return own_rows
    ((own_pane, rows),) = own_rows.items()
    targets = [pane for pane in panes if pane is not own_pane]
    if len(digests_of(frame)) > 1:  # It was measured on two stages, but has only one's node ids.
        targets = _panes_of_other_stage(frame, own_pane, targets)[:1]
    return own_rows | {
        pane: [(name, row) for node, row in rows for name in find(own_pane, pane, node)[:1]]
        for pane in targets
    }


def _panes_of_other_stage(frame: pd.DataFrame, own_pane: Pane, panes: list[Pane]) -> list[Pane]:
    """Return the panes that show the second of the two stages on which a table was measured."""
    digests = digests_of(frame).values()
    others = [d for d in digests if not is_made_for(frame, d, own_pane.graph, None)] or digests
    return [p for p in panes if any(is_made_for(frame, d, p.graph, None) for d in others)]


def _rows_by_own_pane(
    frame: pd.DataFrame, columns: dict[str, Rows], panes: Sequence[Pane], find: Find | None
) -> dict[Pane, Rows]:
    ids = {name: {node for node, _ in rows} for name, rows in columns.items()}
    assigned = assign_panes(ids, frame, panes, find, _ADVICE) or {next(iter(ids)): panes[0]}
    for name, pane in assigned.items():
        pane.check([node for node, _ in columns[name]])
        _check_stage(frame, name, ids[name], pane)
    return {pane: columns[name] for name, pane in assigned.items()}


def _check_stage(frame: pd.DataFrame, column: str, ids: Set[str], pane: Pane) -> None:
    """Refuse a table that was made for another graph, whose node ids may fit by chance."""
    digests = digests_of(frame)
    made_for = [digests[column]] if column in digests else list(digests.values())
    if made_for and not any(is_made_for(frame, d, pane.graph, ids) for d in made_for):
        raise ValueError(
            f"These values were made for another graph than {pane.name!r}. The node ids fit, but "
            "the ops, weights or scales behind them differ. Show the stage that the table is "
            "about, or make the table for this one. To put the values on these ids anyway, call "
            "table.attrs.clear() first."
        )


def is_about(table: pd.DataFrame, cells: Sequence[Any], pane: Pane) -> bool:
    """Return whether a column of ids is about a pane's graph, and does not fit it only by chance.

    A table from this package knows its stages. Of any other table, at least half of the rows must
    name a node of the graph, and must not put that node in another module.
    """
    rows = [(node, row) for row, node in enumerate(cells) if isinstance(node, str) and node]
    graph = pane.graph
    if digests := signed_digests(table):
        ids = {node for node, _ in rows}
        return any(is_made_for(table, d, graph, nodes) for d in digests for nodes in (ids, None))
    has_modules = list(table.columns).count("module") == 1
    modules = table["module"].tolist() if has_modules else [None] * len(table)

    def fits(node: str, module: object) -> bool:
        if node not in graph:
            return False
        if not (isinstance(module, str) and module and graph[node].module):
            return True
        # A row may name any of the modules around its node.
        return f"{graph[node].module}.".startswith(f"{module}.")

    return 2 * sum(fits(node, modules[row]) for node, row in rows) >= len(rows)


def _id_columns(frame: pd.DataFrame) -> dict[str, Rows]:
    names = [name for name in ID_COLUMNS if name in frame]
    has_two_stages = "node" in names and "candidate_node" in names
    names = ["node", names[-1]] if has_two_stages else names[:1]
    columns = {name: _numbered_ids(frame[name]) for name in names}
    return columns or {str(frame.index.name): _numbered_ids(frame.index)}


def _numbered_ids(ids: pd.Series[Any] | pd.Index[Any]) -> Rows:
    rows = [(node, row) for row, node in enumerate(ids) if isinstance(node, str) and node]
    if stray := [node for node in ids.dropna() if not isinstance(node, str)]:
        raise ValueError(
            f"A layer's keys must be node ids, not {stray[0]!r}. "
            "In a DataFrame they are the index, or a column named `node` or `id`."
        )
    return rows


def assign_panes(
    columns: Mapping[str, Set[str]],
    table: pd.DataFrame,
    panes: Sequence[Pane],
    find: Find | None,
    advice: str,
) -> dict[str, Pane]:
    """Give each column of ids a different pane: by the graph's digest, or else by the ids.

    Raises:
        ValueError: A column fits several stages equally, and it matters which is meant.
    """
    assigned: dict[str, Pane] = {}
    digests = digests_of(table)
    free, waiting = list(panes), [name for name, ids in columns.items() if ids]
    for name in [name for name in waiting if name in digests]:
        matching = [pane for pane in free if pane.graph.digest == digests[name]]
        if not matching:  # Another export of the same stage is accepted.
            matching = [p for p in free if is_made_for(table, digests[name], p.graph, None)]
        if matching and _coverage(columns[name], matching[0]):
            assigned[name] = matching[0]
            free.remove(matching[0])
            waiting.remove(name)

    while waiting:
        fits = {name: _best_panes(name, columns, free) for name in waiting}
        # The column with the best fit goes first, since that leaves fewer panes for the others.
        name = min(waiting, key=lambda name: (-fits[name][0], len(fits[name][1])))
        share, fitting = fits[name]
        # Stages share ids by chance, so all ids of a second column must fit.
        if not share or (assigned and share < 1):
            break
        first, *rivals = fitting
        # A table that compares two stages never applies to a third, even if the nodes match.
        if find and len(columns) == 1 and len(digests) < 2:
            rivals = [p for p in rivals if not _name_same_layers(columns[name], first, p, find)]
        assigned[name] = _only_pane([first, *rivals], advice)
        free.remove(assigned[name])
        waiting.remove(name)
    return {name: assigned[name] for name in columns if name in assigned}


def _only_pane(panes: Sequence[Pane], advice: str) -> Pane:
    """Return the first pane, or raise if the panes show different graphs."""
    if len(panes) > 1 and len({pane.graph.digest for pane in panes}) > 1:
        raise ValueError(
            f"The node ids fit the stages {[pane.name for pane in panes]} equally well, and "
            f"nothing tells which they are about. {advice}"
        )
    return panes[0]


def _best_panes(
    name: str, columns: Mapping[str, Set[str]], panes: Sequence[Pane]
) -> tuple[float, list[Pane]]:
    """Return the largest share of a column's ids that any pane has, and those panes."""
    # A later stage keeps most names of an earlier one, so only its new names tell the two apart.
    later = list(columns.values())[list(columns).index(name) + 1 :]
    distinct = [ids for ids in later if ids - columns[name]]
    possible = [pane for pane in panes if not any(_coverage(ids, pane) == 1 for ids in distinct)]
    shares = {pane: _coverage(columns[name], pane) for pane in possible}
    best = max(shares.values(), default=0)
    return best, [pane for pane, share in shares.items() if share == best]


def _coverage(ids: Set[str], pane: Pane) -> float:
    return sum(node in pane.graph for node in ids) / len(ids)


def _name_same_layers(ids: Set[str], first: Pane, second: Pane, find: Find) -> bool:
    """Return whether the ids name the same layers in both panes."""
    host = second.diagram.folding.host
    counterparts = {node: find(first, second, node) for node in ids if node in first.graph}
    return any(counterparts.values()) and all(
        host.get(node, node) in {host.get(name, name) for name in names}
        for node, names in counterparts.items()
        if names
    )
