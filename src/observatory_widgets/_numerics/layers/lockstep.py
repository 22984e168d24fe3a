"""Runs a reference and a candidate in turns, comparing each value as soon as both have it."""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..._stages.program.program import Program
from ..execution.constants import with_late_constants
from ..execution.interpreter import Execution, StageError, Steps, copied
from ..metrics.device_sums import moved
from ..metrics.tensor_metrics import ComparisonTotals, SqnrSums, cast_float, read_back
from ..samples.feed import Feed
from .probes import IsolatedLayer, Probe

_MISSING = object()


@dataclass
class LayerTotals:
    """The cumulative and local error of one op, over some samples.

    Attributes:
        local: The error of the op alone, which is scored only by its SQNR.
        ran: On how many samples the reference ran the op.
        skipped: On how many of those the candidate did not run its counterpart.
    """

    cumulative: ComparisonTotals = field(default_factory=ComparisonTotals)
    local: ComparisonTotals = field(default_factory=lambda: ComparisonTotals(SqnrSums()))
    ran: int = 0
    skipped: int = 0

    def merge(self, other: LayerTotals) -> None:
        """Add the totals of `other` to this object."""
        self.cumulative.merge(other.cumulative)
        self.local.merge(other.local)
        self.ran += other.ran
        self.skipped += other.skipped


@dataclass(kw_only=True)
class ProbeTotals(LayerTotals):
    """A probe, and its totals over all samples so far."""

    probe: Probe


class Lockstep:
    """Measures one candidate of a feed against its reference, a sample at a time."""

    def __init__(self, feed: Feed, stage_index: int, probes: Sequence[Probe]) -> None:
        self._feed, self._stage = feed, stage_index
        self.candidate = feed.stages[stage_index]
        self._reference, self._candidate = feed.programs[0], feed.programs[stage_index]
        self.readings = {probe.node.id: ProbeTotals(probe=probe) for probe in probes}
        self._targets = Counter(probe.target for probe in probes if probe.target)
        self._candidate = with_late_constants(self._candidate, exclude=self._targets)
        self._isolate_before: dict[str, list[tuple[ProbeTotals, IsolatedLayer]]] = defaultdict(list)
        for reading in self.readings.values():
            if isolated := reading.probe.isolated:
                self._isolate_before[isolated.before].append((reading, isolated))
        self._needed_values, self._free_after = _lifetimes(self._reference, self._isolate_before)
        source, target = (p.signature.device for p in (self._reference, self._candidate))
        self._device = None if source == target else target

    def merge(self, part: dict[str, LayerTotals]) -> None:
        """Add a result of `measure`, from any process, to the totals."""
        for name, totals in part.items():
            self.readings[name].merge(totals)

    def measure(
        self, index: int, reference_inputs: list[Any], candidate_inputs: list[Any]
    ) -> dict[str, LayerTotals]:
        """Return each op's errors on one sample, without adding them to the totals."""
        feed = self._feed
        part: dict[str, LayerTotals] = defaultdict(LayerTotals)
        reference_values: dict[str, Any] = {}
        local: dict[str, Any] = {}
        isolated_run = feed.execution(self._stage, index)
        steps = iter(feed.execution(self._stage, index, candidate_inputs, program=self._candidate))
        candidate_run = _CandidateRun(steps, self._targets, self._candidate.volatile)

        def isolate(step: str) -> None:
            for reading, isolated in self._isolate_before.get(step, ()):
                totals = part[reading.probe.node.id]
                value = _run_alone(isolated_run, isolated, reference_values, totals, self._device)
                # The result may be a view of what this very step is about to overwrite.
                overwrites = self._reference.steps[step].writes
                local[reading.probe.node.id] = copied(value) if overwrites else value

        runs: Counter[str] = Counter()
        for name, value in feed.execution(0, index, reference_inputs, before=isolate):
            if name in self._needed_values:
                reference_values[name] = value
            if (reading := self.readings.get(name)) is not None:
                runs[name] += 1
                if (isolated := local.pop(name, _MISSING)) is not _MISSING:
                    part[name].local.add(value, reading.probe.real(isolated))
                target = reading.probe.target
                if target and (actual := candidate_run.take(target)) is not _MISSING:
                    part[name].cumulative.add(value, reading.probe.real(actual))
            for expired in self._free_after.get(name, ()):
                reference_values.pop(expired, None)
        self._count_runs(part, runs, candidate_run.finish())
        read_back(each for layer in part.values() for each in (layer.cumulative, layer.local))
        return dict(part)

    def _count_runs(
        self, part: dict[str, LayerTotals], runs: Counter[str], target_runs: Counter[str]
    ) -> None:
        for name, count in runs.items():
            totals, target = part[name], self.readings[name].probe.target
            target_count = target_runs[target] if target else count
            totals.ran, totals.skipped = 1, int(target_count == 0)
            if target_count not in (0, count):
                totals.cumulative.obstacle = (
                    f"ran {count} times in the reference and {target_count} in the candidate"
                )


class _CandidateRun:
    """Advances the candidate on demand, and keeps the values that will be asked for later."""

    def __init__(self, steps: Steps, wanted: Counter[str], volatile: Container[str]) -> None:
        self._steps, self._wanted, self._volatile = steps, wanted, volatile
        self._waiting: dict[str, deque[Any]] = defaultdict(deque)
        self._runs: Counter[str] = Counter()

    def take(self, target: str) -> Any:
        """Return a node's next value, which is valid until `take` is called again."""
        if self._waiting[target]:
            return self._waiting[target].popleft()
        for name, value in self._steps:
            self._runs[name] += 1
            takers = self._wanted.get(name, 0)
            if name == target:
                takers -= 1
            if takers:
                self._waiting[name] += [copied(value) if name in self._volatile else value] * takers
            if name == target:
                return value
        return _MISSING

    def finish(self) -> Counter[str]:
        """Run to the end, and return how often each node ran."""
        self._runs.update(name for name, _ in self._steps)
        return self._runs


def _run_alone(
    execution: Execution,
    layer: IsolatedLayer,
    reference_values: dict[str, Any],
    totals: LayerTotals,
    device: Any,
) -> Any:
    inputs = {}
    for name, (source, dtype) in layer.feeds.items():
        if source not in reference_values:  # It lies in a branch that the reference did not take.
            return _MISSING
        inputs[name] = moved(cast_float(reference_values[source], dtype), device)
    try:
        value = execution.compute(layer.steps, inputs)
    except StageError as error:
        totals.local.obstacle = f"it does not run on the reference's inputs ({error.__cause__})"
        return _MISSING
    return value


def _lifetimes(
    program: Program, due: dict[str, list[tuple[ProbeTotals, IsolatedLayer]]]
) -> tuple[set[str], dict[str, list[str]]]:
    """Return the reference's nodes that isolated runs read, and those to free after each step."""
    top = {step.id for step in program.main.steps}
    last: dict[str, str] = {}
    inside: list[str] = []
    for name in program.steps:
        inside += [fed for _, part in due.get(name, ()) for fed, _ in part.feeds.values()]
        if name in top:  # A loop's body runs again, so its feeds last until the loop is over.
            last |= dict.fromkeys(inside, name)
            inside = []
    expiry = defaultdict(list)
    for fed, name in last.items():
        expiry[name].append(fed)
    return set(last), expiry
