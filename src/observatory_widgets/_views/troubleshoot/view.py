"""The widget of a Troubleshooting."""

from __future__ import annotations

import traitlets

from ..._graph.limits import collector_paused
from ..._graph.model import Graph, Node, Scope
from ..._records.record import Record
from ..._troubleshoot.result import Troubleshooting, report_of
from ..graph.base import GraphWidget
from ..graph.overlays.layers import finding_layer
from ..graph.pane import Pane, PaneSet
from ..graph.view import GraphView
from ..shared.page import BUNDLE, PageSection
from ..shared.wire import Json, pack
from .wire import encode_report

_BUNDLE = BUNDLE.with_name("troubleshoot.js")
_NOT_EXPORTED = "not_exported"


class TroubleshootView(GraphView):
    """Shows the steps and the findings beside the float graph, with the failing op selected."""

    _bundle = _BUNDLE
    _report = traitlets.Unicode().tag(sync=True)

    def __init__(self, result: Troubleshooting) -> None:
        self._result, graph = result, report_of(result).graph
        self._encoded = encode_report(result, "" if graph else _NOT_EXPORTED)
        record = Record("float", graph or _failing_module(result))
        with collector_paused():
            panes = PaneSet({"forward": [Pane(record, fold=True)]})
            traits: Json = {"_report": pack(self._encoded), "_state": {"noPanel": True}}
            GraphWidget.__init__(self, panes, height=400, **traits)
        if graph and result.findings.nodes.map(len).any():
            layer = finding_layer(result.findings.kind.tolist(), result.findings.nodes.tolist())
            self._internals.panes.add_layers({self._pane: layer})
        self.selected = [each["node"] for each in self._encoded["findings"][:1] if each["node"]]

    def __repr__(self) -> str:
        return repr(self._result)

    def _page_title(self) -> str:
        return "Troubleshooting"

    def _page_section(self) -> PageSection:
        return PageSection(_BUNDLE, super()._page_section().state | {"_report": self._report})

    def _preview(self) -> bytes:
        from .still import still

        return still(self._encoded)


def _failing_module(result: Troubleshooting) -> Graph:
    """Return one box for the module at which export stopped, since there is no graph."""
    place = next((problem.place for problem in report_of(result).problems), None)
    scopes = (Scope(place.module, ""),) if place and place.module else ()
    source = place.source if place else None
    return Graph((Node(_NOT_EXPORTED, "op", "not exported", "", scopes=scopes, source=source),))
