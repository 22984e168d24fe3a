"""Opens a profile in any format."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from .._core.plugins.registry import all_backends, backend_for, guarded
from .._records.arguments import as_stage, open_argument
from .._stages.reader import methods_of
from .._trace.read import is_etdump, read_text_trace
from .._trace.spans import Spans
from .clock import MICROSECONDS, check_clock, infer_unit, unwrapped
from .etdump_spans import SpanBuilder, name_of
from .trace import Trace, data_of

if TYPE_CHECKING:
    from .node_lookup import NodeLookup


def load_trace(
    path: str | os.PathLike[str],
    program: Any = None,
    *,
    etrecord: Any = None,
    unit: Literal["ns", "us", "ms", "s", "cycles"] | None = None,
    method: str | None = None,
    trusted: bool = False,
) -> Trace:
    """Read an ETDump, an HTrace log or Chrome trace JSON. The format is told from the content.

    Args:
        path: The file. The text formats may be gzipped.
        program: For an ETDump, what was run, to name the nodes: an ExecutorchProgramManager, a
            .pte or an ETRecord. Only the first two tell the kernels inside a delegate apart.
        etrecord: Beside a .pte, its ETRecord, which knows the modules.
        unit: What an ETDump's clock counts, which it does not say. By default the backends tell:
            it is cycles with Cortex-M's kernels, and otherwise nanoseconds.
        method: The method that was run. By default each run is told by its instructions.
        trusted: Whether to open an ETRecord, which can run code as it loads.

    Raises:
        ValueError: If the file is damaged or no trace, or is not from that program. Also if the
            unit is in doubt and was not given.
    """
    name = Path(path).name
    if not is_etdump(path):
        if any(option is not None for option in (program, etrecord, unit, method)):
            raise ValueError(
                f"{name} is no ETDump, so leave out program, etrecord, unit and method."
            )
        spans, notes = read_text_trace(path)
        return Trace(name, spans, notes=notes)
    if unit is not None and unit not in MICROSECONDS:
        raise ValueError(f"unit must be one of {list(MICROSECONDS)}, not {unit!r}.")
    blocks = profile_events(path)
    lookups = lookups_for(program, etrecord, method, trusted)
    check_clock(name, blocks)
    listed = [lookup.backends() for lookup in lookups.values()]
    backend_ids = {backend for backends in listed for backend in backends or ()}
    recognized = _backends_by_event(blocks) if not listed or None in listed else {}
    clock: str | None = unit
    notes = []
    if clock is None:
        clock, notes = infer_unit(name, blocks, _clock_units(backend_ids, recognized.values()))
    trace = from_events(name, unwrapped(blocks, clock), lookups, clock, recognized=recognized)
    trace.notes += notes
    if any(lookup.program for lookup in lookups.values()) and _unmatched_share(trace) > 0.5:
        trace.notes.append("Most kernels do not fit this program. Is it the one that was run?")
    return trace


def _backends_by_event(blocks: Sequence[Sequence[Any]]) -> dict[str, str]:
    """The backend of each event whose name a plug-in knows."""
    names = {name_of(event) for events in blocks for event in events}
    backends: dict[str, str] = {}
    for plugin in all_backends():
        if hasattr(plugin, "backend_of_event"):
            with guarded(plugin.name):
                backends |= {n: backend for n in names if (backend := plugin.backend_of_event(n))}
    return backends


def _clock_units(certain: set[str], guessed: Iterable[str]) -> dict[str, Sequence[str]]:
    """Return the units that each backend allows. A guessed backend also allows `ns`."""
    by_backend: dict[str, Sequence[str]] = {}
    for backend in sorted({*certain, *guessed}):
        if units := getattr(backend_for(backend), "clock_units", ()):
            by_backend[backend] = units if backend in certain else (*units, "ns")
    return by_backend


def _unmatched_share(trace: Trace) -> float:
    """The share of time without a node, unless a plug-in explains its delegate's events."""
    backends = {
        label.backend for label in data_of(trace).spans.labels if label.backend and not label.node
    }
    if any(hasattr(backend_for(backend), "read_event") for backend in backends):
        return 0.0
    return data_of(trace).unplaced_share


def profile_events(path: str | os.PathLike[str]) -> list[list[Any]]:
    """The timed events of each block of an ETDump."""
    from .._runtime.etdump_tensors import read_etdump

    blocks = (block.events or () for block in read_etdump(path).run_data)
    return [[event.profile_event for event in block if event.profile_event] for block in blocks]


def from_events(
    name: str,
    blocks: Sequence[Sequence[Any]],
    lookups: dict[str, NodeLookup],
    unit: str,
    *,
    simulated: bool = False,
    recognized: Mapping[str, str] | None = None,
) -> Trace:
    """Build a trace from blocks of an ETDump. A simulator's trace keeps only its cycles."""
    builder = SpanBuilder(name, lookups, unit, recognized or {})
    builder.add(blocks)
    portable = builder.keep_cycles() if simulated else None
    spans, notes = builder.spans(), list(builder.notes)
    if portable:
        notes.append(f"Ops outside the delegates have no cycles, and are left out: {portable:,}.")
    if free := _zero_cycle_ops(spans):
        notes.append(
            f"Ops with 0 cycles: {free:,}. Such an op may be fused into a neighbour that has the "
            "cycles of both, as a ReLU has its convolution's."
        )
    stages = {method: lookup.stage for method, lookup in builder.used.items()}
    inside = [label for label in spans.labels if len(label.place) > 1]
    unplaced = bool(inside) and not any(label.node for label in inside)
    if not lookups:
        notes.append("Pass the program that was run, to name the nodes.")
    elif unplaced and any(lookup.program is None for lookup in builder.used.values()):
        notes.append(
            "An ETRecord lacks the delegates' blobs, so the kernels inside them have no nodes. "
            "Pass the .pte as the program, and this as etrecord=."
        )
    elif any(not stage.program for stage in stages.values()):
        notes.append("A .pte has no module names. For those, pass its manager or etrecord=.")
    return Trace(name, spans, stages, notes)


def lookups_for(
    program: Any, etrecord: Any, method: str | None, trusted: bool
) -> dict[str, NodeLookup]:
    """Return a `NodeLookup` for each method of a finished program, its ETRecord or both."""
    artifacts = [open_argument(x, trusted=trusted) for x in (program, etrecord) if x is not None]
    if not artifacts:
        return {}
    from .node_lookup import NodeLookup

    shared = set.intersection(*(methods_of(opened) or {"forward"} for opened in artifacts))
    lookups = {}
    methods = [method] if method else sorted(shared)
    for name in methods:
        stages = [as_stage(opened, method=name) for opened in artifacts]
        for stage in stages:
            stage.require_live()
        finished = next((stage for stage in stages if stage.compiled), None)
        edge = next((stage for stage in stages if stage.file and stage.file.maps), None)
        if sum(map(bool, (finished, edge))) < len(stages):
            raise TypeError(
                "Only the result of to_executorch(), its .pte file and its ETRecord know the "
                "instructions that a profile refers to."
            )
        if not finished or (finished.compiled and finished.compiled.plan.chains[0].instructions):
            lookups[name] = NodeLookup(finished, edge)
    if not lookups:
        raise ValueError("The program has no method with instructions that its ETRecord has too.")
    return lookups


def _zero_cycle_ops(spans: Spans) -> int:
    """How many of the model's ops report cycles, and none above 0."""
    counted = spans.in_cycles
    free = np.setdiff1d(spans.label[counted], spans.label[counted & (spans.duration > 0)])
    return sum(bool(spans.labels[index].node) for index in free)
