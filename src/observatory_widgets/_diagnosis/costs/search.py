"""Runs the cost checks on a finished program, and tries the fixes that the package can make."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import torch

from ..._core.numerals import significant, size_text
from ..._core.plugins.interface import Fix
from ..._delegation.placement import UNKNOWN, place
from ..._graph.model import Node
from ..._numerics.execution.call_series import CallInputs
from ..._numerics.execution.interpreter import StageError
from ..._profiling.load import lookups_for
from ..._profiling.profile import profile_inputs
from ..._profiling.trace import Trace
from ..._stages.stage import Stage
from ..._storage.memory_plan import memory_plan
from ..checks.runtime import RuntimeCheck
from ..finding import Cost, Finding, Score, no_impact
from ..trial.trial import CANDIDATE, Trial
from .buffer_copies import buffer_copies
from .memory import memory_suspects
from .rebuild import NotRebuiltError, Rebuilder
from .slow import DEFAULT_PARTITIONER, SlowKernels, untimed
from .suspect import CostSubject, Suspect, file_bytes
from .times import Times, read_times
from .weights import weight_suspects

_RUNS, _WARMUP = 12, 2
_WORTHWHILE = 0.25  # A fix must save this much of what its part costs.
_GATHER_REASONS = "Lower inside `with partition_reasons():` to get the partitioner's reason."


@dataclass(frozen=True)
class CostOptions:
    """The arguments of `diagnose` that concern costs. `times` is from its `trace`."""

    measure_time: bool
    times: Times | None
    rebuild: bool
    partitioner: Any


@dataclass
class CostReport:
    """The cost findings of a program.

    Attributes:
        trace: What the times are from, or None if time was not measured.
        code: The lines that apply all verified fixes together.
        is_checked: False if the program's tables or its profile could not be read.
    """

    findings: list[Finding] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    trace: Trace | None = None
    code: str = ""
    is_checked: bool = True


def find_suspects(subject: CostSubject, fallback: Finding | None = None) -> list[Suspect]:
    """Return what costs too much, ranked by its share of the time, the file or the memory."""
    plan = memory_plan(subject.finished.methods[0])
    suspects, taken = list(weight_suspects(subject)), set[str]()
    for suspect, nodes in buffer_copies(subject, plan):
        suspects.append(suspect)
        taken |= nodes
    suspects += memory_suspects(subject, plan, taken | subject.constant_nodes)
    if subject.times and subject.times.total:
        suspects += SlowKernels(subject, taken).suspects(fallback)
    elif fallback:
        suspects.append(untimed(fallback))
    return sorted(suspects, key=lambda suspect: -suspect.share)


def as_finding(suspect: Suspect, subject: CostSubject, reasoned: Node | None = None) -> Finding:
    """Return a finding with what a part costs now. `reasoned` may have the partitioner's reason."""
    detail, advice = suspect.detail, suspect.advice
    if node := reasoned or suspect.portable:
        if node.reason and node.reason != UNKNOWN:
            detail += f" Of {node.op}, the partitioner says: {node.reason.rstrip('.')}."
        if node.hint:
            detail += f" {node.hint.replace('this op', node.op, 1)}"
        if node.reason is None:
            advice += f" {_GATHER_REASONS}"
    time, size = suspect.time, suspect.amount
    if suspect.resource == "time":
        time, size = suspect.amount, math.nan
    is_in_ms = subject.times is not None and subject.times.unit == "ms"
    cost = Cost(suspect.resource, time if is_in_ms else math.nan, size)
    first, *others = suspect.ops
    return Finding(
        suspect.kind, first, no_impact(), detail, advice, others=tuple(others), cost=cost
    )


def shapes_of(calls: Sequence[Sequence[Any]]) -> list[list[tuple[int, ...] | None]]:
    """Return the shapes of the flat inputs of some calls."""
    return [[tuple(x.shape) if torch.is_tensor(x) else None for x in call] for call in calls]


def check_costs(
    trial: Trial,
    runtime: RuntimeCheck,
    options: CostOptions,
    fallbacks: list[Finding],
    score: Score,
) -> CostReport:
    """Explain a finished candidate's costs. `score` is what the findings before them leave."""
    try:
        return _CostSearch(trial, runtime, options).run(next(iter(fallbacks), None), score)
    except ValueError as error:  # The findings on accuracy hold without these.
        return CostReport(fallbacks, [f"Costs were not checked: {error}"], is_checked=False)


class _CostSearch:
    """Measures a finished candidate, and explains its costs."""

    def __init__(self, trial: Trial, runtime: RuntimeCheck, options: CostOptions) -> None:
        self._trial, self._runtime, self._options = trial, runtime, options
        self._report, self._kept = CostReport(), list[Fix]()
        calls = [bound[CANDIDATE] for bound in trial.samples]
        stages = (trial.reference, trial.candidate)
        self._subject = CostSubject(*stages, trial.match, shapes_of(calls), self._times())

    def run(self, fallback: Finding | None, score: Score) -> CostReport:
        report, times = self._report, self._subject.times
        for suspect in find_suspects(self._subject, fallback):
            report.findings.append(self._explain(suspect)._replace(impact=no_impact(score)))
        if times and any(node.branch for node in self._subject.candidate.graph):
            report.notes.append("A branch that the timed calls did not take has no time.")
        report.trace = times.trace if times else None
        if self._kept and self._rebuilder:
            report.code = self._rebuilder.code(*self._kept)
        return report

    def _times(self) -> Times | None:
        notes, runtime = self._report.notes, self._runtime
        if times := self._options.times:
            notes.append(f"Times are those of the trace {times.trace.name!r}.")
            return times
        if not self._options.measure_time:
            why = "measure_time is off"
        elif runtime.was_tried and runtime.outputs is None:
            why = "the program does not run"
        elif runtime.outputs is None or runtime.location.executed_on != "runtime":
            why = "the program does not run on this machine's CPU. Pass a device's ETDump as trace="
        else:
            try:
                trace = self._profile()
            except StageError as error:
                why = f"profiling failed. {str(error).rstrip('.')}"
            else:
                notes.append("Times are this machine's, for the first sample on one thread.")
                return read_times(trace, self._trial.candidate, is_local=True)
        notes.append(f"Time was not measured, since {why}.")
        return None

    def _profile(self) -> Trace:
        trial = self._trial
        lookups = lookups_for(trial.candidate, None, trial.candidate.method, False)
        first = trial.samples[0][CANDIDATE]
        samples = [first.series if isinstance(first, CallInputs) else first]
        return profile_inputs(trial.feed, CANDIDATE, samples, lookups, (_WARMUP, _RUNS), threads=1)

    @cached_property
    def _rebuilder(self) -> Rebuilder | None:
        if not self._options.rebuild:
            return None
        try:
            if self._runtime.outputs is None:
                raise NotRebuiltError("it does not run here")
            outputs, partitioner = self._runtime.outputs, self._options.partitioner
            return Rebuilder(self._trial, self._subject, outputs, partitioner)
        except NotRebuiltError as error:
            self._report.notes.append(f"No fix was tried on a rebuilt program, since {error}.")
            return None

    def _explain(self, suspect: Suspect) -> Finding:
        node = suspect.portable
        lacks_reason = node is not None and node.reason is None
        if not (suspect.fix or lacks_reason) or (rebuilder := self._rebuilder) is None:
            return as_finding(suspect, self._subject)
        reasoned = rebuilder.counterpart(node) if node and lacks_reason else None
        finding = as_finding(suspect, self._subject, reasoned)
        if suspect.fix is None or (suspect.fix is DEFAULT_PARTITIONER and rebuilder.is_faithful):
            return finding
        if suspect.fix in self._kept:
            return finding._replace(advice=f"An earlier finding has the fix. {suspect.fix.advice}")
        try:
            return self._with_saving(finding, suspect, rebuilder)
        except NotRebuiltError as error:
            return finding.with_remark(f"A fix was tried and not kept, since {error}.")

    def _with_saving(self, finding: Finding, suspect: Suspect, rebuilder: Rebuilder) -> Finding:
        """Return the finding with the saving of its fix. The later fixes build on this one."""
        assert suspect.fix is not None
        assert finding.cost is not None
        is_alike = rebuilder.is_faithful or DEFAULT_PARTITIONER in self._kept
        if suspect.fix is DEFAULT_PARTITIONER:
            before, after = self._subject.candidate, rebuilder.plain
        elif is_alike or suspect.resource == "file":
            before, after = rebuilder.latest.stage, rebuilder.with_fix(suspect.fix)
        elif rebuilder.has_default_partitioner:
            raise NotRebuiltError("the default partitioner delegates other ops. Pass partitioner=")
        else:
            raise NotRebuiltError("that partitioner delegates other ops than the program's did")
        cost, times = finding.cost._replace(code=rebuilder.code(suspect.fix)), self._subject.times
        effects = [
            f"the output goes from {self._runtime.score.sqnr_db:.1f} to {after.sqnr_db:.1f} dB"
        ]
        # This machine's saving says nothing of the device that a given trace is from.
        if suspect.resource != "time" or (times and times.is_local):
            saved = rebuilder.saving(suspect.resource, before, after.stage)
            if saved < _WORTHWHILE * suspect.amount:
                raise NotRebuiltError("it saved little" if saved > 0 else "it saved nothing")
            amounts = (saved, math.nan) if suspect.resource == "time" else (math.nan, saved)
            cost = Cost(suspect.resource, *amounts, is_saving=True, code=cost.code)
            effects.insert(0, _saving_text(suspect, saved))
        elif _work(before) == _work(after.stage):
            raise NotRebuiltError("it changed no op")
        growth = file_bytes(after.stage) - file_bytes(before)
        if growth > 0.01 * file_bytes(before):
            effects.insert(-1, f"the file grows by {size_text(growth)}")
        if after is not rebuilder.plain:
            rebuilder.latest = after
        self._kept.append(suspect.fix)
        remark = f"Rebuilt with the fix, {', '.join(effects[:-1])} and {effects[-1]}."
        if len(effects) == 1:
            remark = f"Rebuilt with the fix, {effects[0]}."
        return finding.with_remark(remark)._replace(advice=suspect.fix.advice, cost=cost)


def _work(stage: Stage) -> Counter[tuple[str, int | None]]:
    """Count the ops of a program in each partition, and outside them."""
    return Counter((row.op, row.partition) for row in place(stage.graph).rows)


def _saving_text(suspect: Suspect, saved: float) -> str:
    if suspect.resource == "time":
        return f"a call is {significant(saved, 3)} ms faster"
    return f"the {'file' if suspect.resource == 'file' else 'plan'} is {size_text(saved)} smaller"
