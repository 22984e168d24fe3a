"""Runs a reference and a candidate in turns, comparing each value as soon as both have it."""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from typing import Any

from .._stages.program import Program
from .execution import Execution, StageError, Steps, copied
from .feed import Feed
from .isolation import Isolated
from .metrics import cast_float
from .probes import Probe
from .tally import Tally

_MISSING = object()


@dataclass
class Reading:
    """What a probe has measured.

    Attributes:
        ran: On how many samples the reference ran the op.
        skipped: On how many of those the candidate did not run its counterpart.
    """

    probe: Probe
    cumulative: Tally = field(default_factory=Tally)
    local: Tally = field(default_factory=Tally)
    ran: int = 0
    skipped: int = 0


class Lockstep:
    """Measures one candidate of a feed against its reference, a sample at a time."""

    def __init__(self, feed: Feed, stage: int, probes: Sequence[Probe]) -> None:
        self._feed, self._stage = feed, stage
        self.candidate = feed.records[stage]
        self._reference, self._candidate = feed.programs[0], feed.programs[stage]
        self.readings = {probe.node.id: Reading(probe) for probe in probes}
        self._targets = Counter(probe.target for probe in probes if probe.target)
        self._due: dict[str, list[tuple[Reading, Isolated]]] = defaultdict(list)
        for reading in self.readings.values():
            if isolated := reading.probe.isolated:
                self._due[isolated.before].append((reading, isolated))
        self._fed, self._expiry = _lifetimes(self._reference, self._due)

    def run(self, index: int, reference_inputs: list[Any], candidate_inputs: list[Any]) -> None:
        """Add one sample to the readings."""
        feed, held = self._feed, dict[str, Any]()
        local: dict[str, Any] = {}
        alone = feed.execution(self._stage, index)
        steps = iter(feed.execution(self._stage, index, candidate_inputs))
        follower = _Follower(steps, self._targets, self._candidate.volatile)

        def isolate(step: str) -> None:
            for reading, isolated in self._due.get(step, ()):
                value = _run_alone(alone, isolated, held, reading)
                # The result may be a view of what this very step is about to overwrite.
                overwrites = self._reference.steps[step].writes
                local[reading.probe.node.id] = copied(value) if overwrites else value

        runs: Counter[str] = Counter()
        for name, value in feed.execution(0, index, reference_inputs, before=isolate):
            if name in self._fed:
                held[name] = value
            if (reading := self.readings.get(name)) is not None:
                runs[name] += 1
                if (isolated := local.pop(name, _MISSING)) is not _MISSING:
                    reading.local.add(value, isolated)
                target = reading.probe.target
                if target and (other := follower.take(target)) is not _MISSING:
                    reading.cumulative.add(value, other)
            for done in self._expiry.get(name, ()):
                held.pop(done, None)
        self._count(runs, follower.finish())

    def _count(self, runs: Counter[str], their_runs: Counter[str]) -> None:
        for name, count in runs.items():
            reading = self.readings[name]
            reading.ran += 1
            theirs = their_runs[reading.probe.target] if reading.probe.target else count
            reading.skipped += theirs == 0
            if theirs not in (0, count):
                reading.cumulative.obstacle = (
                    f"ran {count} times in the reference and {theirs} in the candidate"
                )


class _Follower:
    """Advances the candidate on demand, and keeps the values that it passes on the way."""

    def __init__(self, steps: Steps, wanted: Counter[str], volatile: Container[str]) -> None:
        self._steps, self._wanted, self._volatile = steps, wanted, volatile
        self._waiting: dict[str, deque[Any]] = defaultdict(deque)
        self._runs: Counter[str] = Counter()

    def take(self, target: str) -> Any:
        """The next value of a node, which is good until the next call."""
        if self._waiting[target]:
            return self._waiting[target].popleft()
        for name, value in self._steps:
            self._runs[name] += 1
            if later := self._wanted.get(name, 0) - (name == target):
                self._waiting[name] += [copied(value) if name in self._volatile else value] * later
            if name == target:
                return value
        return _MISSING

    def finish(self) -> Counter[str]:
        """Run to the end, and return how often each node ran."""
        self._runs.update(name for name, _ in self._steps)
        return self._runs


def _run_alone(execution: Execution, part: Isolated, held: dict[str, Any], reading: Reading) -> Any:
    given = {}
    for name, (source, dtype) in part.feeds.items():
        if source not in held:  # It lies in a branch that the reference did not take.
            return _MISSING
        given[name] = cast_float(held[source], dtype)
    try:
        value = execution.compute(part.steps, given)
    except StageError as error:
        reading.local.obstacle = f"it does not run on the reference's inputs ({error.__cause__})"
        return _MISSING
    return value


def _lifetimes(
    program: Program, due: dict[str, list[tuple[Reading, Isolated]]]
) -> tuple[set[str], dict[str, list[str]]]:
    """Return the reference values that feed isolated runs, and after which step each can go."""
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
