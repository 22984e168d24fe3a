"""Watchpoints as a dump's index holds them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..steps.node_selection import TensorSelection
from ..watch.watchpoints import Watchpoint


class SavedWatchpoint(NamedTuple):
    """The id of a watchpoint, and the arguments of `watch` that make it again."""

    id: int
    condition: str
    nodes: tuple[str, ...] | None
    thresholds: dict[str, float]


def encode_watchpoints(watchpoints: Iterable[Watchpoint]) -> list[dict[str, Any]]:
    """Those with a built-in condition. A function is code, which a dump never holds."""
    return [
        {
            "id": watchpoint.id,
            "condition": watchpoint.condition,
            "nodes": watchpoint.nodes,
            "thresholds": {
                name: value if math.isfinite(value) else str(value)
                for name, value in watchpoint.thresholds.items()
            },
        }
        for watchpoint in watchpoints
        if watchpoint.predicate is None
    ]


def decode_watchpoint(row: Mapping[str, Any]) -> SavedWatchpoint:
    """Read an entry that the schema has accepted."""
    thresholds = {
        name: float(value) if isinstance(value, str) else value
        for name, value in row["thresholds"].items()
    }
    nodes = None if row["nodes"] is None else tuple(row["nodes"])
    return SavedWatchpoint(row["id"], row["condition"], nodes, thresholds)


def watchpoint_notes(watchpoints: Iterable[Watchpoint], dumped: TensorSelection) -> list[str]:
    """What the watchpoints checked in the run, and will not check in a dump of some tensors."""
    held = {(key.node, key.gradient) for key in dumped.labels}
    notes = []
    for watchpoint in watchpoints:
        keys = watchpoint.selection.labels
        if watchpoint.predicate is not None:
            notes.append(
                f"Watchpoint {watchpoint.id} was the function {watchpoint.condition}, which a dump "
                "cannot hold. Add it again with watch()."
            )
        elif missing := [key for key in keys if (key.node, key.gradient) not in held]:
            notes.append(
                f"The dump lacks {len(missing):,} of the {len(keys):,} tensors of watchpoint "
                f"{watchpoint.id}, such as {missing[0].node}, so they are not checked."
            )
    return notes
