"""The table of errors per layer."""

from __future__ import annotations

import contextlib
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from typing import Any

import pandas as pd

from ..._core.interrupts import may_be_partial
from ..._core.tables import NotedFrame, stage_attrs
from ..._graph.matching.match import Match, match
from ..._graph.model import Graph
from ..._records.arguments import as_pair
from ..._stages.stage import Stage
from ..execution.call_series import inputs_by_run
from ..parallel.run import JobOutcome, check_executor, run_job
from ..parallel.worker import FeedJob, MeasureItem
from ..samples.feed import Feed
from .lockstep import LayerTotals, Lockstep, ProbeTotals
from .probes import Probe, plan_probes

_NUMBERS = ["sqnr_db", "local_sqnr_db", "psnr_db", "cosine", "mse", "max_abs_err"]
_COLUMNS = ["node", "module", "op", "candidate_node", *_NUMBERS, "note"]
_TRACED = ("cond", "while_loop", "map_impl")


@may_be_partial()
def layer_table(
    reference: Any,
    candidate: Any,
    inputs: Any = None,
    *,
    executor: Executor | None = None,
    method: str | None = None,
    trusted: bool = False,
) -> pd.DataFrame:
    """Compare two stages of a model op by op, by running both in Python.

    Args:
        reference: The stage that is taken to be right.
        candidate: The stage to check.
        inputs: One sample or an iterable of them. Defaults to the reference's example inputs.
        executor: Spreads the samples over its workers: any `concurrent.futures.Executor`.
        method: The method to run, in programs that have several. Only its `Calls` are measured.
        trusted: Whether to open .pt2 and ETRecord files, which can run code as they load.

    Returns:
        A row per op of the reference, in program order. `candidate_node` holds the value that was
        compared, which is the one after the op's output quantizer. `sqnr_db` and the other metrics
        include the error that arrives from earlier layers. `local_sqnr_db` is this op alone, fed
        the reference's inputs. Where numbers are missing, `note` says why.

    Raises:
        ValueError: If a sample does not fit, or the stages are not of one model.
        KeyboardInterrupt: After an interrupt. Its `partial` is the table of the samples so far, or
            None. The `RuntimeError` of an executor that fails has `partial` too.
    """
    check_executor(executor)
    first, second = as_pair(reference, candidate, method=method, trusted=trusted)
    (table,), outcome = _measure(first, [second], inputs, executor, method)
    outcome.raise_if_stopped(table)
    return table


@may_be_partial()
def layer_tables(
    reference: Stage, candidates: Sequence[Stage], inputs: Any
) -> dict[str, pd.DataFrame]:
    """Return `layer_table` for each candidate by its name, reading the inputs once."""
    tables, outcome = _measure(reference, candidates, inputs, None, None)
    by_name = {stage.name: table for stage, table in zip(candidates, tables, strict=True)}
    outcome.raise_if_stopped(by_name)
    return by_name


def _measure(
    reference: Stage,
    candidates: Sequence[Stage],
    inputs: Any,
    executor: Executor | None,
    method: str | None,
) -> tuple[list[pd.DataFrame], JobOutcome]:
    feed = Feed([reference, *candidates], inputs, method=method)
    plans = [
        plan_probes(feed.programs[0], feed.programs[n], match_or_raise(reference, stage))
        for n, stage in enumerate(candidates, 1)
    ]
    job = _LayerJob(feed, plans)
    runs = job.runs()

    def merge(index: int, parts: list[dict[str, LayerTotals]]) -> None:
        for run, part in zip(runs, parts, strict=True):
            run.merge(part)

    with feed.open("Comparing layers") as samples:
        outcome = run_job(job, ((index, bound) for index, _, bound in samples), merge, executor)
    feed.count = outcome.done
    tables = [tabulate(run, feed) for run in runs]
    for table in tables:
        outcome.mark(table)
    return tables, outcome


class _LayerJob(FeedJob):
    """The job of the layer table, with the probes for each candidate."""

    def __init__(self, feed: Feed, plans: list[list[Probe]]) -> None:
        super().__init__(feed)
        self._plans = plans

    def runs(self) -> list[Lockstep]:
        return [Lockstep(self.feed, n, probes) for n, probes in enumerate(self._plans, 1)]

    @contextlib.contextmanager
    def start(self) -> Iterator[MeasureItem]:
        runs = self.runs()

        def measure(index: int, bound: list[Any]) -> list[dict[str, LayerTotals]]:
            parts = [defaultdict[str, LayerTotals](LayerTotals) for _ in runs]
            for reference, *candidates in inputs_by_run(bound):
                for run, part, inputs in zip(runs, parts, candidates, strict=True):
                    for name, totals in run.measure(index, reference, inputs).items():
                        part[name].merge(totals)
            return list(map(dict, parts))

        yield measure


def tabulate(run: Lockstep, feed: Feed) -> pd.DataFrame:
    """Return the table of what a lock-step run has measured."""
    run_count = max((reading.ran for reading in run.readings.values()), default=0)
    runs = (run_count, "samples" if run_count == feed.count else "calls")
    rows = [_make_row(reading, feed.stages[0].graph, runs) for reading in run.readings.values()]
    table = layer_frame(rows, feed, run.candidate)
    table.attrs |= {"executed_on": "simulation", "notes": feed.notes() + feed.simulated()}
    table.attrs["caveats"] = feed.simulated()
    # For each op that was folded into a later op, the row that measures both.
    table.attrs["folded"] = {
        r.probe.node.id: r.probe.folded for r in run.readings.values() if r.probe.folded
    }
    return table


def layer_frame(rows: list[dict[str, Any]], feed: Feed, candidate: Stage) -> pd.DataFrame:
    """Build the layer table from rows, with the stages of its node ids in `attrs`."""
    table = NotedFrame(rows, columns=_COLUMNS).astype(dict.fromkeys(_NUMBERS, float))
    graphs = {"node": feed.stages[0].graph, "candidate_node": candidate.graph}
    table.attrs = {"samples": feed.count, **stage_attrs(graphs)}
    return table


def match_or_raise(reference: Stage, candidate: Stage) -> Match:
    """Match two stages, or raise if they are not of one model."""
    pairs = match(reference.graph, candidate.graph)
    if not pairs.related:
        raise ValueError(
            f"Stages {reference.name!r} and {candidate.name!r} look like unrelated models: most of "
            "their ops do not correspond, so no sample can be compared layer by layer. "
            "Pass two stages of one model, or compare their outputs with accuracy_table."
        )
    return pairs


def _make_row(reading: ProbeTotals, graph: Graph, runs: tuple[int, str]) -> dict[str, Any]:
    node, scores = reading.probe.node, reading.cumulative.scores()
    local = math.nan if reading.cumulative.obstacle else reading.local.scores()["sqnr_db"]
    if reading.ran == reading.skipped:
        local = math.nan
    return {
        "node": node.id,
        "module": node.module,
        "op": node.op,
        "candidate_node": reading.probe.target,
        "local_sqnr_db": local,
        "note": _row_note(reading, graph, runs, math.isnan(local)),
        **scores,
    }


def _row_note(reading: ProbeTotals, graph: Graph, runs: tuple[int, str], lacks_local: bool) -> str:
    if reading.ran == 0:
        node = reading.probe.node
        while node.owner:
            node = graph[node.owner]
            if not node.inline and node.op not in _TRACED:
                return f"runs inside {node.id} ({node.op}), whose steps cannot be watched"
        return "branch not taken"
    if reading.probe.target is None:
        return reading.probe.reason
    if reading.ran == reading.skipped:
        return "branch not taken by the candidate"
    notes = [reading.cumulative.remark()]
    if (compared := reading.ran - reading.skipped) < runs[0]:
        notes.append(f"compared on {compared} of {runs[0]} {runs[1]}, where both took this branch")
    if lacks_local and not notes[0]:
        why = reading.local.obstacle or "the reference has no value to stand in for its inputs"
        notes.append(f"no local error: {reading.local.remark() if reading.local.unequal else why}")
    elif reading.probe.isolated and reading.probe.isolated.includes:
        notes.append(f"the local error includes {', '.join(reading.probe.isolated.includes)}")
    return "; ".join(filter(None, notes))
