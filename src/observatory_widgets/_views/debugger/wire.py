"""A session's position and watchpoints as strict JSON. `js/src/views/debugger/wire.ts` reads it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, TypeVar

from ..._core.numerals import plural, significant
from ..._debug.control.session import DebugSession
from ..._debug.watch.conditions import CONDITIONS
from ..shared.wire import Json

_Row = TypeVar("_Row")

PAGE = 50


def number_in_text(value: float, digits: int = 4) -> str:
    """Write a number for a sentence: whole numbers in full, and others to `digits` digits."""
    if math.isnan(value):
        return "NaN"
    if abs(value) < 1e9 and (value == int(value) or abs(value) >= 10**digits):
        return f"{value:,.0f}"
    return significant(value, digits)


def paged(rows: Sequence[_Row], page: int, size: int = PAGE) -> tuple[Sequence[_Row], Json]:
    """Return the rows of the nearest existing page, and its number and the count of pages."""
    pages = max(1, math.ceil(len(rows) / size))
    page = min(max(page, 0), pages - 1)
    return rows[page * size : (page + 1) * size], {"page": page, "pages": pages}


def describe(session: DebugSession) -> tuple[str, str]:
    """Return the status and the position of a run, in words."""
    status = "Stopped at a hit" if session.status == "hit" else session.status.capitalize()
    steps = "" if session.total is None else plural(session.total, "step")
    if session.step is None:
        return status, steps
    position = f"step {session.step:,}"
    if session.status == "finished":
        return status, f"after {position}"
    if session.total not in (None, 1):
        position += f" ({steps} in all)"
    if session.node is not None:
        position += f" · {'backward at' if session.backward else 'after'} {session.node}"
    return status, position


def encode_run(session: DebugSession, driven: bool) -> Json:
    """Encode the position of a run. This is sent several times a second, so it is small."""
    progress = session.fraction if session.step is not None else 0
    if session.total:
        progress = ((session.step or 0) + progress) / session.total
    return {
        "status": session.status,
        "words": describe(session),
        "error": session.error if session.status == "failed" else "",
        "progress": 1 if session.status == "finished" else min(progress, 1),
        "driven": driven,
        "hits": len(session.hits),
        "notes": [*session.notes, *_dropped_notes(session)],
        "graphs": list(session.graphs),
        "graph": session.name,
        "ranks": list(session.ranks),
        "rank": session.rank,
    }


def _dropped_notes(session: DebugSession) -> list[str]:
    dropped = [] if session.status == "running" else session.dropped()
    if not dropped:
        return []
    first, last, count = dropped[0].step, dropped[-1].step, sum(row.tensors for row in dropped)
    steps = f"step {first}" if first == last else f"steps {first} to {last}"
    return [
        f"{count:,} of the values of {steps} were dropped to stay within the budget of "
        f"{number_in_text(session.budget / 2**20)} MiB. The table .dropped lists them."
    ]


def encode_watching(session: DebugSession) -> Json:
    """Encode the watchpoints, and the conditions that the editor offers."""
    unavailable, unchecked = session.unavailable(), session.unchecked()
    conditions = [
        {
            "name": name,
            "title": condition.title,
            "help": condition.help,
            "unavailable": unavailable.get(name, ""),
            "thresholds": [
                {"name": t.name, "help": t.help, "kind": t.kind, "default": _as_text(t.default)}
                for t in condition.thresholds
            ],
        }
        for name, condition in CONDITIONS.items()
    ]
    watchpoints = [
        {
            "id": point.id,
            "condition": point.condition,
            "predicate": point.predicate is not None,
            "nodes": ", ".join(point.nodes or ()),
            "thresholds": {k: _as_text(v) for k, v in point.thresholds.items() if v is not None},
            "count": point.count,
            "unchecked": [
                f"Not checked {plural(count, 'time')}, as at {node}: {reason}"
                for owner, reason, count, node in unchecked
                if owner == point.id
            ],
        }
        for point in session.watchpoints.values()
    ]
    return {"conditions": conditions, "watchpoints": watchpoints, "outdated": session.outdated}


def _as_text(value: Any) -> str | None:
    """Write a threshold with all its digits, since the editor sends it back."""
    return None if value is None else str(value).lower().removesuffix(".0")


def apply_form(session: DebugSession, form: Json) -> None:
    """Add or change a watchpoint, from the texts that were typed into the editor."""
    nodes = [word.strip() for word in form["nodes"].split(",") if word.strip()] or None
    thresholds = {name: _parse_threshold(name, typed) for name, typed in form["thresholds"].items()}
    if form.get("id") is not None:
        session.change(form["id"], nodes=nodes, thresholds=thresholds)
    else:
        typed_in = {name: value for name, value in thresholds.items() if value is not None}
        session.watch(form["condition"], nodes, typed_in)


def _parse_threshold(name: str, typed: str | bool) -> float | bool | None:
    if isinstance(typed, bool):
        return typed
    try:
        return float(typed.replace("−", "-")) if typed.strip() else None
    except ValueError:
        raise ValueError(f"{name} must be a number, such as 0.5 or 1e4, not {typed!r}.") from None
