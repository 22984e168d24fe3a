"""The widget of a Debugger."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import traitlets

from ..._debug.control.session import DebugSession
from ..._graph.limits import collector_paused
from ..._privacy.redactor import redact
from ..._records.record import Record
from ..graph.base import GraphWidget
from ..graph.pane import Pane, PaneSet
from ..graph.view import GraphView
from ..shared.page import BUNDLE, PageSection
from ..shared.stage_view import reveal_selection
from ..shared.wire import Json
from ..tensor.panel import TensorPanelWidget
from .lists import LAYER, HitList, RankList, hit_layer
from .ports import PortFocus, PortList
from .wire import apply_form, describe, encode_run, encode_watching

if TYPE_CHECKING:
    from ..._debug.debugger import Debugger

_BUNDLE = BUNDLE.with_name("debugger.js")
_MOST_LIVE_HITS = 20_000  # Grouping more hits than this at each report would slow the run.
# A kernel serves one message at a time, so a run advances in slices that a Pause can come between.
# A thread is no alternative, since it would race with the user's cells.
_SLICE_SECONDS = 0.25


class DebuggerView(GraphView, TensorPanelWidget):
    """The graph of a Debugger, among its controls, watchpoints, hits and tensors.

    It follows whatever is done to the debugger from Python, and can be linked as a GraphView can.
    """

    _bundle = _BUNDLE
    _run = traitlets.Dict().tag(sync=True)
    _watching = traitlets.Dict().tag(sync=True)
    _hits = traitlets.Dict().tag(sync=True)
    _ranks: Json = traitlets.Dict(None, allow_none=True).tag(sync=True)
    _ports: Json = traitlets.Dict(None, allow_none=True).tag(sync=True)

    def __init__(self, debugger: Debugger, session: DebugSession) -> None:
        self._debugger, self._session = debugger, session
        # JupyterLab can be set to serve widgets on one thread and cells on another.
        self._lock = threading.RLock()
        self._command_thread: int | None = None
        self._browser_drives = False  # Whether the browser advances the run.
        self._position: object = None
        self._hit_list = HitList(session)
        self._rank_list: RankList | None = None
        self._port_list = PortList(session, lambda: self._pane.diagram.folding.host)
        self._focus = PortFocus()
        self._against: str | None = None  # What to compare the next shown tensor with.
        panes = PaneSet(self._make_panes())
        GraphWidget.__init__(self, panes, height=400, colour_by=LAYER, _state={"noPanel": True})
        self._internals.on_close.append(session.listeners.add(self._on_session_change))
        self._refresh()

    def __repr__(self) -> str:
        return repr(self._debugger)

    def _make_panes(self) -> dict[str, list[Pane]]:
        with collector_paused():
            pane = Pane(Record(self._session.name, self._session.graph), fold=True)
        pane.layers[LAYER] = hit_layer(self._session, pane.diagram.folding.host)
        return {"forward": [pane]}

    def _answer(self, request: Json) -> str:
        if request["do"] in ("choose", "scroll", "save"):
            with self._lock:
                traits, message = self._port_list.panel.answer(request)
                self._publish(traits)
            return message
        # The browser gets only the outcome of a command, and none of the states on the way.
        self._command_thread = threading.get_ident()
        try:
            return self._run_command(request) or ""
        finally:
            self._command_thread = None
            self._refresh()

    def _run_command(self, request: Json) -> str | None:
        session = self._session
        commands: dict[str, Callable[[], str | None]] = {
            "start": lambda: self._start(request["goal"], request.get("node")),
            "advance": self._advance,
            "pause": session.pause,
            "restart": session.restart,
            "terminate": session.terminate,
            "recheck": session.recheck,
            "select": lambda: session.select(request.get("rank"), request.get("graph")),
            "watch": lambda: apply_form(session, request),
            "unwatch": lambda: session.unwatch(request["id"]),
            "list": lambda: self._hit_list.turn(request),
            "hit": lambda: self._show_hit(request),
            "port": lambda: self._show_port(request["index"]),
            "step": lambda: self._show_step(request["step"].strip()),
            "ranks": lambda: self._compare_ranks(request["page"]),
            "difference": lambda: self._show_difference(request["index"]),
        }
        return commands[request["do"]]()

    def _start(self, goal: str, node: str | None) -> None:
        self._session.start(goal, node)
        self._browser_drives = True
        self._advance()

    def _advance(self) -> str:
        """Run for one slice of time, and return "more" if the browser should ask again."""
        try:
            if self._browser_drives and self._session.status == "running":
                self._session.advance(_SLICE_SECONDS)
        except Exception:
            if self._session.status != "failed":  # The view shows a failed session's error.
                raise
        return "more" if self._browser_drives and self._session.status == "running" else ""

    def _show_hit(self, request: Json) -> None:
        """Show the tensor of a hit or, if `origin` is asked for, the op that made its NaN."""
        if request["index"] >= len(self._session.hits):
            raise ValueError("That hit is no longer in the list.")
        self._hit_list.reveal(request["index"])
        hit = self._session.hits[request["index"]]
        if request.get("origin") and hit.origin:
            self._set_focus(PortFocus(hit.origin, hit.step))
        else:
            self._set_focus(_focus_on_result(hit._asdict()))
        reveal_selection(self)

    def _show_port(self, index: int) -> None:
        self._focus = replace(self._focus, port=self._port_list.listed[index])

    def _show_step(self, typed: str) -> None:
        if typed and not typed.isdecimal():
            raise ValueError(f"A step is a whole number, from 0, not {typed!r}.")
        self._focus = replace(self._focus, step=int(typed) if typed else None, call=-1)

    def _compare_ranks(self, page: int) -> None:
        self._rank_list = self._rank_list or RankList(self._debugger.compare_ranks())
        self._rank_list.page = page

    def _show_difference(self, index: int) -> None:
        if self._rank_list:
            self._rank_list.chosen = index
            row = self._rank_list.row(index)
            self._session.select(rank=row["rank"])
            self._follow_run()
            self._set_focus(_focus_on_result(row))
            reveal_selection(self)
            self._against = f"rank {row['against']}"

    def _on_session_change(self) -> None:
        if self._command_thread != threading.get_ident():
            self._refresh()

    def _refresh(self) -> None:
        session = self._session
        with self._lock, self.hold_sync():
            running = session.status == "running"
            self._browser_drives &= running
            self._run = encode_run(session, self._browser_drives)
            if running:
                self._position = None
                # A run may write to the tensor that is shown, or need its memory.
                self._publish(self._port_list.clear("Pause the run to see tensors."))
                self._ports = None
                if not self._hits or len(session.hits) < _MOST_LIVE_HITS:
                    self._hits = self._hit_list.encode()
                self._watching = encode_watching(session)
                return
            if (session.name, session.graph.digest) != (self._pane.name, self._pane.graph.digest):
                self._change_graph()
            self._follow_run()
            self._update_hit_layer()
            self._watching, self._hits = encode_watching(session), self._hit_list.encode()
            self._ranks = self._rank_list and self._rank_list.encode()
            self._show_values()

    def _follow_run(self) -> None:
        """Focus on the node at which the run has stopped, or on the hit that stopped it."""
        session, hits = self._session, self._session.hits
        position = (describe(session), session.status == "hit" and len(hits))
        if position == self._position:
            return
        self._position = position
        self._hit_list.chosen = None
        first = len(hits)  # This becomes the index of the first hit at the current node.
        here = (session.step, session.node)
        while first and (hits[first - 1].step, hits[first - 1].node) == here:
            first -= 1
        if session.status == "hit" and hits:
            self._show_hit({"index": min(first, len(hits) - 1)})
        elif session.status in ("paused", "failed") and session.node is not None:
            port = ("gradient", session.node, 0) if session.backward else None
            self._set_focus(PortFocus(session.node, port=port))
        else:
            self._set_focus(PortFocus(self._focus.node))

    def _set_focus(self, focus: PortFocus) -> None:
        self._focus = focus
        if self.selected[:1] != [focus.node]:
            self.selected = [] if focus.node is None else [focus.node]

    def _update_hit_layer(self) -> None:
        layer = hit_layer(self._session, self._pane.diagram.folding.host)
        if layer != self._pane.layers.get(LAYER):
            self._pane.layers[LAYER] = layer
            self._internals.panes.layers_changed()

    def _show_values(self) -> None:
        against, self._against = self._against, None
        self._publish(self._port_list.show(self._focus, against))

    def _change_graph(self) -> None:
        # Another rank may have other weights or scales, and is otherwise the same graph.
        if self._session.graph.position != self._pane.graph.position:
            self._set_focus(PortFocus())
            self._state = {key: value for key, value in self._state.items() if key != "panes"}
        if self._session.name != self._pane.name:
            self._position = self._rank_list = None
        self._internals.panes.by_method = self._make_panes()
        self._document = self._pack_document()
        self._internals.panes.layers_changed()

    @traitlets.validate("_run", "_watching", "_hits", "_ranks", "_ports")
    def _redact(self, proposal: Any) -> Json:
        """Redact the traits that quote errors, since notebooks and pages store them."""
        return redact(proposal.value)

    @traitlets.observe("selected")
    def _follow_selection(self, change: Any) -> None:
        node = next(iter(change.new), None)
        with self._lock:
            if node != self._focus.node:
                self._focus = PortFocus(node, self._focus.step)
                self._hit_list.chosen = None
                if self._session.status != "running":
                    self._hits = self._hit_list.encode()
                    self._show_values()

    def _page_section(self) -> PageSection:
        with self._lock:
            traits = super()._page_section().state
            traits |= self._get_traits("height", "_watching", "_ranks", "_ports")
            traits["_run"] = self._run | {"driven": False}
            traits["_hits"] = redact(self._hit_list.for_page())
            return PageSection(_BUNDLE, traits | self._port_list.panel.for_page(self._tensor))

    def _preview(self) -> bytes:
        from .still import still

        traits = self._get_traits("_run", "_watching", "_tensor", "_cells")
        return still(self._session, traits, self._picture().png())

    def _release(self) -> None:
        super()._release()
        self._port_list.clear("")
        if self._browser_drives:  # The browser will no longer ask for the rest of the run.
            self._session.pause()


def _focus_on_result(row: Json) -> PortFocus:
    """Return the focus on the tensor that a hit or a row of `compare_ranks` names."""
    role = "gradient" if row["category"] == "gradient" else "output"
    return PortFocus(row["node"], row["step"], row["call"], (role, row["node"], row["output"]))
