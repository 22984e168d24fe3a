"""The spans behind a `Trace`, and the values that its tables and views derive from them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from .._stages.stage import Stage
from .._trace.nesting import self_times
from .._trace.spans import Spans


@dataclass(frozen=True, eq=False)
class TraceData:
    """A trace's spans, with the stage that names the nodes of each method."""

    spans: Spans
    stages: Mapping[str, Stage]

    @cached_property
    def own_times(self) -> NDArray[np.float64]:
        """Each span's time without the spans inside it."""
        return self_times(self.spans)

    @cached_property
    def unit(self) -> str:
        """The unit of tables: `cycles` if no track has times, and otherwise `ms`."""
        units = {track.unit for track in self.spans.tracks}
        return "cycles" if units == {"cycles"} else "ms"

    @cached_property
    def on_main_clock(self) -> NDArray[np.bool_]:
        """Whether each span is counted in `unit`."""
        cycles = np.array([track.unit == "cycles" for track in self.spans.tracks], bool)
        return (cycles == (self.unit == "cycles"))[self.spans.track]  # type: ignore[no-any-return]

    @cached_property
    def unplaced_share(self) -> float:
        """The share of the kernels' time that has no node, or 0 for a trace without stages."""
        spans = self.spans
        totals = np.bincount(spans.label, self.own_times * self.on_main_clock, len(spans.labels))
        label_times = zip(spans.labels, totals, strict=True)
        kernels = [(label, time) for label, time in label_times if label.role == "kernel"]
        unplaced = sum(time for label, time in kernels if not label.node)
        total = sum(time for _, time in kernels)
        return float(unplaced / total) if self.stages and unplaced else 0.0
