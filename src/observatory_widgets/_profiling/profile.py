"""Times a finished program in the ExecuTorch runtime."""

from __future__ import annotations

import functools
import itertools
from dataclasses import replace
from typing import Any

from .._core.numerals import plural
from .._core.plugins.registry import ask, backend_for
from .._numerics.execution.call_series import CallSeries, measured_calls, position_of
from .._numerics.progress import progress
from .._numerics.runners.runtime import RuntimeRunner
from .._numerics.samples.feed import Feed
from .._numerics.samples.sample import copy_sample
from .._records.arguments import as_stage
from .._runtime.pte import DelegateChange, with_delegates
from .._stages.stage import Stage
from .load import from_events, lookups_for, profile_events
from .node_lookup import NodeLookup
from .trace import Trace, data_of

_MAX_EVENTS = 1_000_000
_COUNTED = (
    "The numbers are the cycles that it counts, and no time. They vary from run to run, and a "
    "device's will differ."
)
_SIMULATED = "The times are how long it took to simulate, and say nothing of a device."


def profile(
    program: Any,
    inputs: Any = None,
    *,
    runs: int = 20,
    warmup: int = 3,
    threads: int | None = None,
    etrecord: Any = None,
    method: str | None = None,
    trusted: bool = False,
) -> Trace:
    """Run a program in the real runtime, on this machine's CPU, and time each kernel.

    The program is loaded once, so buffers that it changes carry on from run to run. Where
    `Calls` need earlier ones, it is loaded for each sample. Each call of the method is then a run,
    but for a sample's first, which warms up. Where the delegates run on a simulator that counts
    cycles, the trace has those and no times.

    Args:
        program: An ExecutorchProgramManager, the path of a .pte, or a Record of either.
        inputs: One sample, or several to take in turn. An Observatory's record has them.
        runs: How many runs to time.
        warmup: How many runs to make first, which are left out.
        threads: How many threads the runtime uses. By default it chooses.
        etrecord: For a .pte, its ETRecord, which knows the modules.
        method: The method to run, if there are several.
        trusted: Whether to open the ETRecord, which can run code as it loads.

    Raises:
        TypeError: If the program has not been through `to_executorch`.
        RuntimeError: If the runtime fails, crashes or lacks what the program needs.

    Examples:
        >>> profile(lowered.to_executorch(), sample).table(by="module").head()
    """
    counts = [("runs", runs, 1), ("warmup", warmup, 0)]
    if threads is not None:
        counts.append(("threads", threads, 1))
    for name, count, minimum in counts:
        if not isinstance(count, int) or count < minimum:
            raise ValueError(f"{name} must be a whole number from {minimum}, not {count!r}.")
    stage = as_stage(program, method=method, trusted=trusted)
    stage.require_live()
    if stage.compiled is None:
        raise TypeError(
            f"profile runs a finished program, and {stage.name!r} is not one. "
            "Pass the result of to_executorch(), or a .pte file."
        )
    if (runs + warmup) * sum(node.kind == "op" for node in stage.graph) > _MAX_EVENTS:
        raise ValueError(f"So many runs would time over {_MAX_EVENTS:,} ops. Ask for fewer.")
    lookups = lookups_for(stage, etrecord, stage.method, trusted)

    feed = Feed([stage], inputs, outputs_only=True, method=method)
    samples = [copy_sample(bound[0]) for _, _, bound in feed.first(runs, "runs")]
    return profile_inputs(feed, 0, samples, lookups, (warmup, runs), threads)


def profile_inputs(
    feed: Feed,
    stage_index: int,
    samples: list[Any],
    lookups: dict[str, NodeLookup],
    counts: tuple[int, int],
    threads: int | None,
) -> Trace:
    """Time a stage of a feed on inputs that are bound to it. `counts` are `warmup` and `runs`."""
    stage, (warmup, runs) = feed.stages[stage_index], counts
    runner = RuntimeRunner(feed, stage_index, _with_events(stage))
    with progress("Timing", "program", 1), runner as runtime:
        calls = [call for sample in samples for call in measured_calls(sample)]
        if not calls:
            raise ValueError(f"None of the first {runs} samples calls this method.")
        if any(map(position_of, calls)):
            blocks, used, notes = _timed_calls(runtime, samples, warmup, runs, threads)
        else:
            etdump, used = runtime.timed(calls, warmup, runs, threads)
            blocks, notes = profile_events(etdump)[-runs:], []
    simulated = runtime.location.executed_on == "simulator"
    trace = from_events(stage.name, blocks, lookups, "ns", simulated=simulated)
    setting = f"Timed on this machine's CPU with {plural(used, 'thread')}; a device will differ."
    if simulated:
        unit = data_of(trace).unit
        setting = f"{runtime.location.note}. {_COUNTED if unit == 'cycles' else _SIMULATED}"
    remarks = [f"In the runtime, {remark}." for remark in runtime.remarks]
    trace.notes[:0] = [setting, *feed.notes(), *notes, *remarks]
    return trace


def _with_events(stage: Stage) -> Stage:
    """The program, or a copy whose delegates have been told to report each op."""
    assert stage.compiled is not None
    changes, find = dict[int, DelegateChange](), functools.cache(backend_for)
    for index, delegate in enumerate(stage.compiled.plan.delegates):
        if specs := ask(find(delegate.id), "profiling_specs", delegate.compile_specs):
            changes[index] = None, specs
    if changes:
        return replace(stage, compiled=with_delegates(stage.compiled, changes))
    return stage


def _timed_calls(
    runtime: RuntimeRunner, samples: list[Any], warmup: int, runs: int, threads: int | None
) -> tuple[list[Any], int, list[str]]:
    """The events of each run, the number of threads, and notes."""
    all_series = (
        sample if isinstance(sample, CallSeries) else CallSeries(index, [(sample, None, True)])
        for index, sample in enumerate(samples)
    )
    to_time = [series for series in all_series if measured_calls(series)]
    timed: list[tuple[list[Any], bool]] = []
    for series in itertools.cycle(to_time):
        cold = len(measured_calls(series)) == 1  # Otherwise the first call is a warm-up.
        skipped = 0 if cold else 1
        last = measured_calls(series)[: skipped + warmup + runs - len(timed)][-1]
        calls = series.calls[: position_of(last) + 1]
        etdump, used = runtime.timed_calls(calls, threads)
        blocks = profile_events(etdump)[-len(calls) :]
        measured = [block for call, block in zip(calls, blocks, strict=True) if call.measured]
        timed += [(block, cold) for block in measured[skipped:]]
        if len(timed) == warmup + runs:
            break
    firsts = sum(first for _, first in timed[warmup:])
    note = (
        f"{firsts} of the {runs} runs came first after a load, which is slower. "
        "Each sample needs a load, to start from fresh buffers."
    )
    return [block for block, _ in timed[warmup:]], used, [note] if firsts else []
