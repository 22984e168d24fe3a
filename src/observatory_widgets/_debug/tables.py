"""A session's state as DataFrames."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import pandas as pd

from .._core.noted_frame import NotedFrame
from .._core.table_stages import stage_attrs
from .control.session import Session
from .steps.entries import Entry, Missing
from .steps.statistics import Statistics
from .watch.watchpoints import Hit

_HIT_TYPES = dict.fromkeys(["step", "watchpoint", "output", "call"], int) | {"outdated": bool}


def hit_table(session: Session, hits: Sequence[Hit]) -> pd.DataFrame:
    """Some hits, with all that could make them mislead in the notes."""
    rows = [(*hit[:-2], session.is_outdated(hit)) for hit in hits]
    table = NotedFrame(rows, columns=[*Hit._fields[:-2], "outdated"])
    table = table.astype({**_HIT_TYPES, "actual": float, "threshold": float})
    notes = ["The watchpoints have changed: call recheck()."] * session.outdated
    notes += [
        f"Watchpoint {number} did not check {count:,} tensors, such as {first}: {reason}."
        for number, reason, count, first in session.unchecked()
    ]
    table.attrs = {"notes": notes + session.notes, **stage_attrs({"node": session.graph})}
    return table


def watchpoint_table(session: Session) -> pd.DataFrame:
    """The watchpoints that are set."""
    rows = [
        (w.id, w.condition, w.nodes, dict(w.thresholds), w.count)
        for w in session.watchpoints.values()
    ]
    return pd.DataFrame(rows, columns=["watchpoint", "condition", "nodes", "thresholds", "tensors"])


def statistics_table(entries: Iterable[Entry]) -> pd.DataFrame:
    """A row for each step's value of one tensor."""
    rows: list[dict[str, Any]] = []
    for entry in entries:
        try:
            rows.append({"step": entry.step, **entry.statistics()._asdict(), "note": ""})
        except Missing as why:
            rows.append({"step": entry.step, "note": str(why)})
    return pd.DataFrame(rows, columns=["step", *Statistics._fields, "note"])
