"""The widget of a Debugger."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import traitlets

from ..._graph.limits import collector_paused
from ..._privacy.redactor import redact
from ..._records.record import Record
from ..graph.base import GraphWidget
from ..graph.pane import Pane
from ..graph.view import GraphView
from ..shared.page import BUNDLE, PageSection
from ..shared.wire import Json
from ..tensor.panel import TensorPanelWidget
from . import commands
from .lists import LAYER, HitList, hit_layer
from .ports import PortFocus, PortList
from .wire import describe, encode_run, encode_watching

if TYPE_CHECKING:
    from ..._debug.control.session import DebugSession
    from ..._debug.debugger import Debugger
    from .lists import RankList

_BUNDLE = BUNDLE.with_name("debugger.js")
_MOST_LIVE_HITS = 20_000  # Grouping more than these at each report would slow the run.


class DebuggerView(GraphView, TensorPanelWidget):
    """The graph of a Debugger, among its controls, watchpoints, hits and tensors.

    It follows whatever is done to the debugger from Python, and can be linked as a GraphView can.
    """

    _session: DebugSession
    _hit_list: HitList
    _esm = _BUNDLE.read_text(encoding="utf-8")
    _run = traitlets.Dict().tag(sync=True)
    _watching = traitlets.Dict().tag(sync=True)
    _hits = traitlets.Dict().tag(sync=True)
    _ranks: Json = traitlets.Dict(None, allow_none=True).tag(sync=True)
    _ports = traitlets.Dict(None, allow_none=True).tag(sync=True)

    def __init__(self, debugger: Debugger) -> None:
        self._debugger, self._session = debugger, debugger._session
        # JupyterLab can be set to serve widgets on one thread and cells on another.
        self._lock = threading.RLock()
        self._answering: int | None = None
        self._driven = False  # Whether the run goes on as the browser asks, and not in a cell.
        self._position: object = None
        self._hit_list = HitList(self._session)
        self._rank_list: RankList | None = None
        self._values = PortList(self._session, lambda: self._pane.diagram.folding.host)
        self._focus = PortFocus()
        self._against: str | None = None  # The comparison that the next tensor is to be shown with.
        GraphWidget.__init__(
            self, self._draw(), height=400, colour_by=LAYER, _state={"noPanel": True}
        )
        stop: Any = self._session.listen(self._changed)
        self._on_close.append(stop)
        self._refresh()

    def __repr__(self) -> str:
        return repr(self._debugger)

    def _draw(self) -> dict[str, list[Pane]]:
        with collector_paused():
            pane = Pane(Record(self._session.name, self._session.graph), fold=True)
        pane.layers[LAYER] = hit_layer(self._session)
        return {"forward": [pane]}

    def _answer(self, request: Json) -> str:
        if request["do"] in ("choose", "scroll", "save"):
            with self._lock:
                traits, message = self._values.panel.answer(request)
                self._publish(traits)
            return message
        with self._one_change():
            return commands.COMMANDS[request["do"]](self, request) or ""

    @contextlib.contextmanager
    def _one_change(self) -> Iterator[None]:
        """Send only the outcome of a command, and not each state on its way."""
        self._answering = threading.get_ident()
        try:
            yield
        finally:
            self._answering = None
            self._refresh()

    def _changed(self) -> None:
        if self._answering != threading.get_ident():
            self._refresh()

    def _refresh(self) -> None:
        session = self._session
        with self._lock, self.hold_sync():
            running = session.status == "running"
            self._driven &= running
            self._run = encode_run(session, self._driven)
            if running:
                self._position = None
                # A run may write to the tensor that is shown, or need its memory.
                self._publish(
                    self._values.clear("Pause the run to see tensors.") | {"_ports": None}
                )
                if not self._hits or len(session.hits) < _MOST_LIVE_HITS:
                    self._hits = self._hit_list.encode()
                self._watching = encode_watching(session)
                return
            if (session.name, session.graph.digest) != (self._pane.name, self._pane.graph.digest):
                self._change_graph()
            self._follow_run()
            self._mark()
            self._watching, self._hits = encode_watching(session), self._hit_list.encode()
            self._ranks = self._rank_list and self._rank_list.encode()
            self._show_values()

    def _follow_run(self) -> None:
        """Look at the place where the run has stopped, or at the hit that stopped it."""
        session, hits = self._session, self._session.hits
        position = (describe(session), session.status == "hit" and len(hits))
        if position == self._position:
            return
        self._position, self._hit_list.chosen = position, None
        first = len(hits)
        while first and (hits[first - 1].step, hits[first - 1].node) == (
            session.step,
            session.node,
        ):
            first -= 1
        if session.status == "hit" and hits:
            commands.show_hit(self, {"index": min(first, len(hits) - 1)})
        elif session.status in ("paused", "failed") and session.node is not None:
            port = ("gradient", session.node, 0) if session.backward else None
            self._look(PortFocus(session.node, port=port))
        else:
            self._look(PortFocus(self._focus.node))

    def _look(self, focus: PortFocus) -> None:
        self._focus = focus
        if self.selected[:1] != [focus.node]:
            self.selected = [] if focus.node is None else [focus.node]

    def _mark(self) -> None:
        layer = hit_layer(self._session)
        if layer != self._pane.layers.get(LAYER):
            self._pane.layers[LAYER] = layer
            self._layers_changed()

    def _show_values(self) -> None:
        against, self._against = self._against, None
        self._publish(self._values.show(self._focus, against))

    def _change_graph(self) -> None:
        # Another rank may have other weights or scales, and is otherwise the same graph.
        if self._session.graph.position != self._pane.graph.position:
            self._look(PortFocus())
            self._state = {key: value for key, value in self._state.items() if key != "panes"}
        if self._session.name != self._pane.name:
            self._position = self._rank_list = None
        self._sheets = self._draw()
        self._document = self._pack_document()
        self._layers_changed()

    @traitlets.validate("_run", "_watching", "_hits", "_ranks", "_ports")
    def _redact(self, proposal: Any) -> Json:
        """These quote errors, and a notebook or a page stores them."""
        return redact(proposal.value)

    @traitlets.observe("selected")
    def _follow_selection(self, change: Any) -> None:
        node = next(iter(change.new), None)
        with self._lock:
            if node != self._focus.node:
                self._focus, self._hit_list.chosen = PortFocus(node, self._focus.step), None
                if self._session.status != "running":
                    self._hits = self._hit_list.encode()
                    self._show_values()

    def _part(self) -> PageSection:
        with self._lock:
            names = ("height", "_watching", "_ranks", "_ports")
            traits = super()._part().state | {name: getattr(self, name) for name in names}
            traits |= {
                "_run": self._run | {"driven": False},
                "_hits": redact(self._hit_list.for_page()),
            }
            return PageSection(_BUNDLE, traits | self._values.panel.for_page(self._tensor))

    def _preview(self) -> bytes:
        from .still import still

        return still(self)

    def _closed(self) -> None:
        super()._closed()
        self._values.clear("")
        if self._driven:  # Nothing would ask for the rest of the run.
            self._session.pause()
