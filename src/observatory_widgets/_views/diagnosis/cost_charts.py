"""The timeline, size and memory views of a diagnosed program."""

from __future__ import annotations

from typing import Any

from ipywidgets import Tab, VBox

from ..._diagnosis.result import Diagnosis, details_of
from ..._profiling.trace import data_of
from ..._records.record import record_of
from ..memory.view import MemoryView
from ..shared.chart_view import ChartView
from ..size.view import SizeView
from ..timeline.view import TimelineView

_HEIGHT = 320
_TITLES = {"time": "Timeline", "file": "File", "memory": "Memory"}


def chart_of(diagnosis: Diagnosis, resource: str) -> ChartView | None:
    """Return the candidate's chart for a resource, or None if there are no times to show."""
    program, trace = record_of(details_of(diagnosis).candidate), diagnosis.trace
    if resource == "file":
        return SizeView(program, height=_HEIGHT)
    if resource == "memory":
        return MemoryView(program, height=_HEIGHT)
    return TimelineView(trace, height=_HEIGHT) if trace and data_of(trace).stages else None


def with_tabs(graph: Any, charts: dict[str, ChartView]) -> VBox:
    """Return the diagnosis above its charts. A finding's tab opens when it is selected."""
    tabs = Tab(list(charts.values()), titles=[_TITLES[name] for name in charts])
    resources = list(charts)

    def show_tab(change: Any) -> None:
        if change.new in resources:
            tabs.selected_index = resources.index(change.new)

    graph.observe(show_tab, "_resource")
    return VBox([graph, tabs])
