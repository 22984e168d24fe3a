"""Decides which pane each of a table's columns of node ids is about."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence, Set

import pandas as pd

from ...._core.table_stages import digests_of, is_made_for
from ..pane import Pane

Find = Callable[[Pane, Pane, str], Sequence[str]]
"""Leads from a node of one pane to its counterparts in another."""


def assign(
    columns: Mapping[str, Set[str]],
    table: pd.DataFrame,
    panes: Sequence[Pane],
    find: Find | None,
    advice: str,
) -> dict[str, Pane]:
    """A pane of its own for each column that fits one: by digest, or else by its ids.

    Raises:
        ValueError: A column fits several stages equally, and it matters which is meant.
    """
    chosen: dict[str, Pane] = {}
    digests = digests_of(table)
    free, waiting = list(panes), [name for name, ids in columns.items() if ids]
    for name in [name for name in waiting if name in digests]:
        same = [pane for pane in free if pane.graph.digest == digests[name]]
        if not same:  # Another export of that stage will do.
            same = [p for p in free if is_made_for(table, digests[name], p.graph, None)]
        if same and _share(columns[name], same[0]):
            chosen[name] = same[0]
            free.remove(same[0])
            waiting.remove(name)

    while waiting:
        fits = {name: _best(name, columns, free) for name in waiting}
        # The surest column goes first, since the pane that it takes may settle the others.
        name = min(waiting, key=lambda name: (-fits[name][0], len(fits[name][1])))
        share, fitting = fits[name]
        # Stages share names by chance, so a second column must fit whole.
        if not share or (chosen and share < 1):
            break
        first, *rivals = fitting
        # Numbers that compare two stages say nothing of a third, however alike its nodes are.
        if find and len(columns) == 1 and len(digests) < 2:
            rivals = [pane for pane in rivals if not _agree(columns[name], first, pane, find)]
        chosen[name] = only([first, *rivals], advice)
        free.remove(chosen[name])
        waiting.remove(name)
    return {name: chosen[name] for name in columns if name in chosen}


def only(panes: Sequence[Pane], advice: str) -> Pane:
    """The first of some panes, provided that they all show one graph."""
    if panes[1:] and len({pane.graph.digest for pane in panes}) > 1:
        raise ValueError(
            f"The node ids fit the stages {[pane.name for pane in panes]} equally well, and "
            f"nothing tells which they are about. {advice}"
        )
    return panes[0]


def _best(
    name: str, columns: Mapping[str, Set[str]], panes: Sequence[Pane]
) -> tuple[float, list[Pane]]:
    """The greatest share of a column's ids that any pane has, and the panes that have it."""
    # A later stage keeps most names of an earlier one, so only its new names tell the two apart.
    later = list(columns.values())[list(columns).index(name) + 1 :]
    telling = [ids for ids in later if ids - columns[name]]
    shares = {
        pane: _share(columns[name], pane)
        for pane in panes
        if not any(_share(ids, pane) == 1 for ids in telling)
    }
    best = max(shares.values(), default=0)
    return best, [pane for pane, share in shares.items() if share == best]


def _share(ids: Set[str], pane: Pane) -> float:
    return sum(node in pane.graph for node in ids) / len(ids)


def _agree(ids: Set[str], first: Pane, other: Pane, find: Find) -> bool:
    """Whether the ids name the same layers in two panes, so that either may stand for both."""
    host = other.diagram.folding.host
    found = {node: find(first, other, node) for node in ids if node in first.graph}
    return any(found.values()) and all(
        host.get(node, node) in {host.get(twin, twin) for twin in twins}
        for node, twins in found.items()
        if twins
    )
