"""The time that each kernel of a program takes in one call, from a profile or a device's trace."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ..._core.numerals import significant
from ..._profiling.load import load_trace
from ..._profiling.trace import Trace, data_of
from ..._stages.stage import Stage

# Other work on the machine only ever adds time, so the faster runs are the ones that repeat.
_QUANTILE = 0.25


class KernelTime(NamedTuple):
    """One kernel. `node` is the candidate's, and `op` may be a step that a backend added to it."""

    node: str
    op: str
    is_portable: bool
    time: float


@dataclass(frozen=True)
class Times:
    """The kernels that have a node, and the time of a whole call.

    Attributes:
        unit: `ms` or `cycles`.
        is_local: Whether the times are this machine's, so that a rebuild can be compared.
    """

    trace: Trace
    kernels: tuple[KernelTime, ...]
    total: float
    unit: str
    is_local: bool

    def exceeds(self, kernels: Iterable[KernelTime], share: float, least_ms: float) -> bool:
        """Whether some kernels are above both floors. Cycles have only the relative one."""
        time = time_of(kernels)
        return time > 0 and time >= share * self.total and (self.unit != "ms" or time >= least_ms)

    def text(self, kernels: Iterable[KernelTime]) -> str:
        """Return the time of some kernels, with its share of a call."""
        time = time_of(kernels)
        return f"{significant(time, 3)} {self.unit} ({time / self.total:.0%} of a call)"


def time_of(kernels: Iterable[KernelTime]) -> float:
    """Return the time that some kernels take together."""
    return sum(kernel.time for kernel in kernels)


def read_times(trace: Trace, candidate: Stage, *, is_local: bool) -> Times:
    """Sum up the runs of the candidate's method."""
    data = data_of(trace)
    spans = data.spans
    is_counted = [
        x.role != "summary" and x.method in (None, candidate.method) for x in spans.labels
    ]
    rows = np.array(is_counted, bool)[spans.label] & data.on_main_clock
    runs = np.zeros(len(spans), int) if spans.run is None else spans.run
    events = pd.DataFrame({"label": spans.label, "run": runs, "time": data.own_times})
    by_run = events[rows & (runs >= 0)].pivot_table("time", "run", "label", "sum", fill_value=0)
    times = by_run.quantile(_QUANTILE) * (1e-3 if data.unit == "ms" else 1)
    kernels = []
    for index, time in zip(times.index, times, strict=True):
        label = spans.labels[index]
        if label.role == "kernel" and label.node in candidate.graph:
            assert label.node is not None
            kernels.append(
                KernelTime(label.node, label.op or "", label.runs_on == "portable", time)
            )
    return Times(trace, tuple(kernels), float(times.sum()), data.unit, is_local)


def given_times(trace: Any, candidate: Stage) -> Times:
    """Read a trace that the user passed, or raise if it is not of the candidate."""
    if isinstance(trace, str | os.PathLike):
        trace = load_trace(trace, candidate)
    if not isinstance(trace, Trace):
        raise TypeError(
            f"trace must be a Trace or the path of an ETDump, not {type(trace).__name__}."
        )
    times = read_times(trace, candidate, is_local=False)
    traced = data_of(trace).stages.get(candidate.method)
    if not times.kernels or (traced and traced.graph.digest != candidate.graph.digest):
        raise ValueError(
            f"The trace {trace.name!r} does not name the ops of {candidate.name!r}. Pass the "
            "path of an ETDump of that program, or give load_trace the same program as diagnose."
        )
    return times
