"""What the browser can ask of a debugger. The view sends the outcome of each."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from ..shared.wire import Json
from .lists import RankList
from .ports import PortFocus
from .wire import apply_form

if TYPE_CHECKING:
    from .view import DebuggerView

# Seconds of work for each request. A kernel serves one message at a time, so a Pause could not get
# into a longer run, and a thread would race with the user's cells.
_SLICE = 0.25


def _start(view: DebuggerView, request: Json) -> None:
    goal = request["goal"]
    view._session.start(goal, request.get("node") if goal == "to" else None)
    view._driven = True
    _advance(view, request)


def _advance(view: DebuggerView, _: Json) -> str:
    session = view._session
    try:
        if view._driven and session.status == "running":
            session.advance(_SLICE)
    except Exception:
        if session.status != "failed":  # Otherwise the view shows the session's own account.
            raise
    return "more" if view._driven and session.status == "running" else ""


def show_hit(view: DebuggerView, request: Json) -> None:
    """Look at the tensor of a hit, or at the op that made its NaN."""
    if request["index"] >= len(view._session.hits):
        raise ValueError("That hit is no longer in the list.")
    view._hit_list.reveal(request["index"])
    hit = view._session.hits[request["index"]]
    if request.get("origin") and hit.origin:
        view._look(PortFocus(hit.origin, hit.step))
    else:
        view._look(_focus(hit.node, hit.step, hit.call, hit.category, hit.output))


def _focus(node: str, step: int, call: int, category: str, output: int) -> PortFocus:
    return PortFocus(
        node, step, call, ("gradient" if category == "gradient" else "output", node, output)
    )


def _show_port(view: DebuggerView, request: Json) -> None:
    view._focus = replace(view._focus, port=view._values.listed[request["index"]])


def _show_step(view: DebuggerView, request: Json) -> None:
    typed = request["step"].strip()
    if typed and not typed.isdecimal():
        raise ValueError(f"A step is a whole number, from 0, not {typed!r}.")
    view._focus = replace(view._focus, step=int(typed) if typed else None, call=-1)


def _compare_ranks(view: DebuggerView, request: Json) -> None:
    view._rank_list = view._rank_list or RankList(view._debugger.compare_ranks())
    view._rank_list.page = request["page"]


def _show_difference(view: DebuggerView, request: Json) -> None:
    if not (ranks := view._rank_list):
        return
    ranks.chosen, row = request["index"], ranks.row(request["index"])
    view._session.select(rank=row["rank"])
    view._follow_run()
    view._look(_focus(*(row[key] for key in ("node", "step", "call", "category", "output"))))
    view._against = f"rank {row['against']}"


COMMANDS: dict[str, Callable[[DebuggerView, Json], str | None]] = {
    "start": _start,
    "advance": _advance,
    "pause": lambda view, _: view._session.pause(),
    "restart": lambda view, _: view._session.restart(),
    "terminate": lambda view, _: view._session.terminate(),
    "recheck": lambda view, _: view._session.recheck(),
    "select": lambda view, asked: view._session.select(asked.get("rank"), asked.get("graph")),
    "watch": lambda view, form: apply_form(view._session, form),
    "unwatch": lambda view, asked: view._session.unwatch(asked["id"]),
    "list": lambda view, asked: view._hit_list.turn(asked),
    "hit": show_hit,
    "port": _show_port,
    "step": _show_step,
    "ranks": _compare_ranks,
    "difference": _show_difference,
}
