"""The widget of a trace."""

from __future__ import annotations

import math
import os
from functools import partial
from numbers import Integral, Real
from typing import Any

import pandas as pd
import traitlets

from ..._core.numerals import plural
from ..._graph.limits import collector_paused
from ..._graph.model import Graph
from ..._profiling.trace import Trace, data_of
from ..._trace.spans import LEVELS
from ..graph.view import GraphView
from ..shared.chart_view import ChartView
from ..shared.page import BUNDLE, PageSection
from ..shared.widget import ChoiceError
from ..shared.wire import Json
from .chart import Depth, arrange, totals
from .graph_link import add_time_layers, counterparts
from .wire import encode_columns, encode_trace

_BUNDLE = BUNDLE.with_name("timeline.js")


class TimelineView(ChartView):
    """Shows a trace as a flame chart, with a track for each process and thread.

    It opens on the median run, if the trace has runs. Linking it to a GraphView also colours that
    graph by time.

    Args:
        trace: A Trace, or the path of a file that `load_trace` reads.
        height: The height in pixels.
        depth: The finest level to draw: `"network"`, `"worker"`, `"operator"` or `"kernel"`. A
            number draws that many rows of each track instead.

    Attributes:
        trace: The Trace.
        selected: The ids of the nodes whose spans are selected. A click sets it.
        range: The start and end of the selected range, or None. It is in `unit`, and counts from
            the first span, as the axis does.
        unit: The axis that is shown: `"us"`, or `"cycles"` for tracks that are counted in those.
        colour_by: `"op"` or `"backend"`.

    Raises:
        ValueError: If the trace has more than two million spans.

    Examples:
        >>> timeline, graph = TimelineView(profile(program, sample)), GraphView(exported)
        >>> link(timeline, graph)
        >>> timeline.range = (0, 1500)
        >>> timeline.totals
    """

    _bundle = _BUNDLE
    _columns = traitlets.Unicode().tag(sync=True)
    trace: Trace
    depth = traitlets.Any("kernel").tag(sync=True)
    range = traitlets.Any(None).tag(sync=True)
    unit = traitlets.Unicode("us").tag(sync=True)
    colour_by = traitlets.Unicode("op").tag(sync=True)

    def __init__(
        self, trace: Trace | str | os.PathLike[str], *, height: int = 480, depth: Depth = "kernel"
    ) -> None:
        depth = _read_depth(depth)
        self.trace = trace = _as_trace(trace)
        graphs = {method: stage.graph for method, stage in data_of(trace).stages.items()}
        with collector_paused():
            self._chart = arrange(trace.name, data_of(trace).spans)
            self._data = encode_trace(trace.name, trace.notes, self._chart, graphs)
            self._units = [axis["unit"] for axis in self._data["axes"]] or ["us"]
            traits = {"height": height, "depth": depth, "unit": self._units[0]}
            traits["_columns"] = encode_columns(self._chart)
            super().__init__(trace.name, graphs or {"": Graph(())}, self._data, **traits)
        colour = partial(add_time_layers, trace, self._chart, self._internals.panes)
        self._internals.on_link.append(colour)

    def __repr__(self) -> str:
        # Times and counts of spans are left out, since they differ between profiles.
        tracks = sum(track["count"] > 0 for track in self._data["tracks"])
        return f"TimelineView({self._name!r}, {plural(tracks, 'track')})"

    @property
    def totals(self) -> pd.DataFrame:
        """A row for each name in `range`, or in the whole trace, as the panel lists them.

        The columns are `name`, `node`, `module`, `role`, `calls`, `own_ms` (or `own_cycles`) and
        `share`. Kernels of different nodes are kept apart. Each instant of a thread counts once,
        for the innermost span that `depth` draws there. Threads that work at the same time add up,
        so the sum can be longer than the range.
        """
        return totals(self._chart, self.unit, self.depth, self.range)

    def _page_link(self, graph: GraphView) -> Json:
        return {"counterparts": counterparts(self._internals.panes, graph)}

    def _page_section(self) -> PageSection:
        traits = self._get_traits("_columns", "depth", "range", "unit", "colour_by")
        return PageSection(_BUNDLE, super()._page_section().state | traits)

    def _preview(self, scale: float = 1) -> bytes:
        from .still import still

        return still(self._chart, self._data, self.depth, self.colour_by, scale)

    def _unknown_node_message(self, name: str) -> str:
        advice = "The `node` column of the trace's table() has the ids."
        if not len(self._pane.graph):
            advice = "The trace came without a program."
        return f"{self._name!r} has no node {name!r}. {advice}"

    @traitlets.validate("depth")
    def _check_depth(self, proposal: Any) -> Depth:
        return _read_depth(proposal.value)

    @traitlets.validate("range")
    def _check_range(self, proposal: Any) -> tuple[float, float] | None:
        if (ends := proposal.value) is None:
            return None
        pair = isinstance(ends, tuple | list) and len(ends) == 2
        numbers = pair and all(isinstance(end, Real) for end in ends)
        if numbers and -math.inf < ends[0] < ends[1] < math.inf:
            return float(ends[0]), float(ends[1])
        raise ChoiceError(f"`range` must be None, or a start and a later end, not {ends!r}.")

    @traitlets.validate("unit", "colour_by")
    def _check_choice(self, proposal: Any) -> Any:
        name = proposal.trait.name
        offered = self._units if name == "unit" else list(self._data["colours"])
        if proposal.value not in offered:
            raise ChoiceError(f"`{name}` must be one of {offered}, not {proposal.value!r}.")
        return proposal.value

    @traitlets.observe("unit")
    def _clear_range(self, _: Any) -> None:
        self.range = None


def _read_depth(depth: object) -> Depth:
    if isinstance(depth, Integral) and not isinstance(depth, bool) and int(depth) > 0:
        return int(depth)
    if isinstance(depth, str) and depth in LEVELS:
        return LEVELS[LEVELS.index(depth)]
    raise ChoiceError(f"`depth` must be one of {list(LEVELS)} or a count of rows, not {depth!r}.")


def _as_trace(source: object) -> Trace:
    if isinstance(source, Trace):
        return source
    if isinstance(source, str | os.PathLike):
        from ..._profiling.load import load_trace

        return load_trace(source)
    raise TypeError(
        f"TimelineView takes a Trace or the path of a trace file, not {type(source).__name__}. "
        "For a program, pass profile(program, inputs)."
    )
