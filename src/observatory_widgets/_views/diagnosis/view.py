"""The widget of a Diagnosis, which measures what the browser asks about."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import traitlets
from ipywidgets import VBox

from ..._core.saved_output import WIDGET_TYPE
from ..._diagnosis.result import Diagnosis, details_of
from ..._graph.limits import collector_paused
from ..._privacy.redactor import redact
from ..._records.record import record_of
from ..graph.base import GraphWidget
from ..graph.overlays.layers import finding_layer
from ..graph.pane import Pane, PaneSet
from ..graph.view import GraphView
from ..shared.chart_view import ChartView
from ..shared.linking import link
from ..shared.page import BUNDLE, PageSection
from ..shared.scripts import is_in_marimo
from ..shared.wire import Json, pack
from .cost_charts import chart_of, with_tabs
from .wire import encode_report, encode_tensor, number

_BUNDLE = BUNDLE.with_name("diagnosis.js")


class DiagnosisView(GraphView):
    """Shows the reference's graph with the findings, charts and keep-in-float switches."""

    _bundle = _BUNDLE
    _report = traitlets.Unicode().tag(sync=True)
    # Requests are traits and not messages, so that a busy kernel sees only the last one. Each
    # answer repeats its request, which lets the browser ignore stale answers.
    _asked = traitlets.Dict().tag(sync=True)
    _inspection = traitlets.Dict().tag(sync=True)
    _kept = traitlets.List(traitlets.Unicode()).tag(sync=True)
    _outcome = traitlets.Dict().tag(sync=True)
    _resource = traitlets.Unicode().tag(sync=True)  # That of the finding which is open.

    def __init__(self, diagnosis: Diagnosis) -> None:
        self._diagnosis = diagnosis
        self._tensors: dict[str, Json] = {}
        self._charts: dict[str, ChartView] = {}
        self._box: VBox | None = None
        stage, first = details_of(diagnosis).trial.reference, diagnosis.findings.node.tolist()[:1]
        report = encode_report(diagnosis, stage.graph)
        # The first finding's charts are sent now, since under Run All the kernel answers late.
        report["inspections"] = {node: self._inspect(node) for node in first}
        with collector_paused():
            panes = PaneSet({stage.method: [Pane(record_of(stage), fold=True)]})
            traits: Json = {"_report": pack(report), "_state": {"noPanel": True}}
            GraphWidget.__init__(self, panes, height=400, **traits)
        self._add_measurements()
        self.selected = diagnosis.findings.nodes.iloc[0] if _is_first_a_cost(diagnosis) else first

    def __repr__(self) -> str:
        return repr(self._diagnosis)

    def charts(self, resources: Sequence[str]) -> dict[str, ChartView]:
        """Return the linked charts of some resources, without a timeline if there are no times."""
        for resource in resources:
            if resource not in self._charts and (chart := chart_of(self._diagnosis, resource)):
                self._charts[resource] = chart
                self._internals.on_close.append(chart.close)
                link(self, chart)
        return {name: self._charts[name] for name in resources if name in self._charts}

    def display_bundle(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """Return what a notebook shows: this view, above the charts that its findings refer to."""
        bundle = self._repr_mimebundle_(**kwargs)
        if is_in_marimo():  # It cannot show tabs of ipywidgets.
            return bundle
        resources = self._diagnosis.findings.get("resource", ())
        charts = self.charts(list(dict.fromkeys(r for r in resources if isinstance(r, str))))
        if bundle and charts:
            self._box = self._box or with_tabs(self, charts)
            bundle[0][WIDGET_TYPE] = self._box._repr_mimebundle_(**kwargs)[WIDGET_TYPE]
        return bundle

    def _page_title(self) -> str:
        return f"Diagnosis: {' · '.join(r.name for r in details_of(self._diagnosis).trial.stages)}"

    def _page_section(self) -> PageSection:
        """Return the page's state, with the histograms of the findings and of the selection."""
        report = encode_report(self._diagnosis, self._pane.graph)
        nodes = dict.fromkeys([*self._diagnosis.findings.node, *self.selected[:1], *self._tensors])
        report["inspections"] = {node: self._inspect(node) for node in nodes}
        traits = super()._page_section().state | self._get_traits("_kept", "_outcome")
        traits |= {"_report": pack(report), "_asked": {}, "_inspection": {}}
        return PageSection(_BUNDLE, traits)

    def _preview(self) -> bytes:
        from .still import still

        return still(self._diagnosis)

    def _add_measurements(self) -> None:
        findings = self._diagnosis.findings
        if len(findings):
            layer = finding_layer(findings.kind.tolist(), findings.nodes.tolist())
            self._internals.panes.add_layers({self._pane: layer})
        if (table := details_of(self._diagnosis).layers) is not None:
            self.add_layer("Cumulative SQNR", table[["node", "sqnr_db"]])
            self.add_layer("Local SQNR", table[["node", "local_sqnr_db"]])
            self._shown = [name for name in self._shown if name != "Cumulative SQNR"]

    def _inspect(self, node: str) -> Json:
        def measure() -> Json:
            if node not in self._tensors:
                self._tensors[node] = [
                    encode_tensor(t) for t in details_of(self._diagnosis).inspect(node)
                ]
            return {"tensors": self._tensors[node]}

        return _result_or_error(measure)

    @traitlets.observe("_asked")
    def _send_inspection(self, change: Any) -> None:
        self._inspection = change.new | self._inspect(change.new["node"])

    @traitlets.observe("_kept")
    def _send_outcome(self, change: Any) -> None:
        def measure() -> Json:
            return {"sqnr": number(self._diagnosis.what_if(keep_float=change.new))}

        self._outcome = {"kept": change.new} | _result_or_error(measure) if change.new else {}


def _is_first_a_cost(diagnosis: Diagnosis) -> bool:
    return isinstance(next(iter(diagnosis.findings.get("resource", ())), None), str)


def _result_or_error(measure: Callable[[], Json]) -> Json:
    """Return a measurement or its error, since an exception would leave the browser waiting."""
    try:
        return measure()
    except Exception as error:  # noqa: BLE001 - A model may raise anything.
        return {"error": redact(f"{type(error).__name__}: {error}")}
