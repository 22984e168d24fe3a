"""`Trace`, the public result of `profile` and `load_trace`."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Mapping, Sequence
from pathlib import Path
from typing import Literal

import numpy as np
import pandas as pd

from .._core.numerals import plural
from .._core.tables import stage_attrs
from .._stages.stage import Stage
from .._trace.spans import Level, SpanLabel, Spans
from .compare import compare
from .table import TraceData, remainder_notes, tabulate

_KEYS: dict[str, Callable[[SpanLabel], Hashable]] = {
    "node": lambda label: label.node and (label.method, label.node),
    "module": lambda label: label.module,
    "op": lambda label: label.op or label.name,
    "backend": lambda label: label.runs_on,
}


class Trace:
    """The timed spans that `profile` or `load_trace` gives, and `TimelineView` draws.

    Attributes:
        name: The program's or the file's name.
        notes: What a reader must know about the numbers.
    """

    def __init__(
        self,
        name: str,
        spans: Spans,
        stages: Mapping[str, Stage] | None = None,
        notes: Sequence[str] = (),
    ) -> None:
        self.name = name
        self._data = TraceData(spans, dict(stages or {}))
        self.notes = list(notes)

    def __repr__(self) -> str:
        runs = len(self.runs())
        return f"Trace({self.name!r}, {plural(runs, 'run')})" if runs else f"Trace({self.name!r})"

    def runs(self) -> pd.DataFrame:
        """A row for each execution, with `method` and its own time in `ms`, or in `cycles`.

        A trace that has no runs, as most Chrome traces, gives no rows.
        """
        spans = self._data.spans
        run = np.full(len(spans), -1) if spans.run is None else spans.run
        methods = np.array([label.method for label in spans.labels], object)[spans.label]
        times = {
            "run": run,
            "method": methods,
            "start": spans.start,
            "end": spans.start + spans.duration,
        }
        grouped = pd.DataFrame(times)[(run >= 0) & self._data.on_main_clock].groupby("run")
        took = (grouped.end.max() - grouped.start.min()) * (1e-3 if self._data.unit == "ms" else 1)
        return pd.DataFrame({"method": grouped.method.first(), self._data.unit: took})

    def table(self, by: Literal["node", "module", "op", "backend"] | None = None) -> pd.DataFrame:
        """Say where the time goes. No instant is counted twice.

        Args:
            by: What to group kernels by. A group's time in one run then counts as one call.

        Returns:
            A row for each kernel or group, the costliest first, with `name`, `node`, `module`,
            `op`, `backend`, `calls`, `mean_ms`, `p50_ms`, `p90_ms`, `total_ms` and `share`. Times
            are of one call, without the spans inside it. The time between kernels is the row
            `(no kernel)`, so shares add up to 1. Cycles have columns that end in `_cycles`.
        """
        if by is not None and by not in _KEYS:
            raise ValueError(f"by must be one of {list(_KEYS)}, not {by!r}.")
        table = tabulate(self._data.spans, self._data.own_times, _KEYS[by] if by else None)
        table.attrs["notes"] = [*self.notes, *self._unplaced_note()]
        table.attrs["caveats"] = list(self.notes)
        table.attrs["remainder"] = remainder_notes(table)
        if len(self._data.stages) == 1:
            (stage,) = self._data.stages.values()
            table.attrs |= stage_attrs({"node": stage.graph})
        return table

    def compare(self, other: Trace, layers: pd.DataFrame | None = None) -> pd.DataFrame:
        """Line this trace up with a later one of the same model, layer by layer.

        Args:
            other: The later trace, such as that of the quantized program.
            layers: A `layer_table` whose reference is the export that both were made from.

        Returns:
            A row for each layer, the largest change first, with `layer`, `module`, `op`, the
            median times `before_ms` and `after_ms`, `saved_ms` and `speedup`. With `layers`, it
            also has the worst `local_sqnr_db` and `sqnr_db` of the ops that run as that layer.

        Raises:
            ValueError: If the traces count other units, or are of unrelated models.
        """
        if not isinstance(other, Trace):
            raise TypeError(f"compare takes another Trace, not {type(other).__name__}.")
        return compare(self._data, data_of(other), (self.name, other.name), layers)

    def to_chrome(self, path: str | os.PathLike[str], *, display: Level = "kernel") -> Path:
        """Write JSON that Perfetto and chrome://tracing open, and that `load_trace` reads again.

        Args:
            path: The file to write.
            display: The deepest level to keep: `network`, `worker`, `operator` or `kernel`.

        Returns:
            The path that was written.
        """
        from .._trace.write import write_chrome

        return write_chrome(self._data.spans, path, display=display)

    def _unplaced_note(self) -> list[str]:
        unplaced = self._data.unplaced_share
        if not unplaced:
            return []
        share = f"{unplaced:.1%}" if unplaced >= 0.001 else "Under 0.1%"
        if self._data.unit == "cycles":
            return [
                f"{share} of the cycles have no node: the backend added the op, or none is sure."
            ]
        return [f"{share} of the kernels' time has no node, since which one is not sure."]


def data_of(trace: Trace) -> TraceData:
    """Return the data behind a trace, which is not part of the public API."""
    return trace._data  # noqa: SLF001
