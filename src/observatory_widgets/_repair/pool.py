"""The candidates of one search: it simulates them, builds the finalists, and picks the best."""

from __future__ import annotations

import math
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from functools import cached_property
from typing import Any, NamedTuple

from .._stages.fx.taps import Lower
from .building import measure_program
from .candidate import Candidate, Flow, NotExportedError, Simulated
from .goal import ACCURACY, SIZE_LIMITS, Goal, Miss
from .workers import Workers, describe_error, simulate

# Without a time limit, a search takes at most this many times as long as the given build did.
_BUILDS = 9
_LEAST_SECONDS = 120
_MOST_FINALISTS = 2


class _Standing(NamedTuple):
    """How good a candidate is. Each field matters more than all after it."""

    works: bool
    meets_the_goal: bool
    is_within_limits: bool
    nearness_to_limits: float
    accuracy: tuple[float, ...]


class _Artifacts(NamedTuple):
    candidate: Candidate
    model: Any
    program: Any


class CandidatePool:
    """Holds every candidate's measurements, and the model and program of only the best one.

    Args:
        lower: Lowers an exported program. Without it, nothing is built.
        bar: A progress bar, which counts candidates.
    """

    def __init__(
        self,
        flow: Flow,
        goal: Goal,
        lower: Lower | None,
        executor: Executor | None,
        time_limit: float | None,
        bar: Any,
    ) -> None:
        self.flow, self.goal, self.lower = flow, goal, lower
        self._executor, self._time_limit, self._bar = executor, time_limit, bar
        self._start = time.monotonic()
        self._simulate_seconds = self._build_seconds = 0.0
        self.candidates: list[Candidate] = []
        self.notes: list[str] = []
        self._kept: _Artifacts | None = None

    @property
    def given(self) -> Candidate:
        """The candidate with no change."""
        return self.candidates[0]

    def start(self, plan: Any) -> Candidate:
        """Measure and build the given setting. An error in it is the user's to see."""
        self._show("the given setting")
        given = self.add(Candidate("none", plan), self.flow.simulate(plan))
        self._simulate_seconds = time.monotonic() - self._start
        self.build(given)
        self._build_seconds = time.monotonic() - self._start - self._simulate_seconds
        return given

    def add(self, candidate: Candidate, result: Simulated | str) -> Candidate:
        """Add a candidate that has been simulated, or has raised an error in that."""
        if isinstance(result, str):
            candidate.error = result
        else:
            candidate.simulated = result
        self.candidates.append(candidate)
        self._bar.update()
        return candidate

    def has_time(self, simulations: int = 1, builds: int = 1) -> bool:
        """Whether some more work fits into the time limit. If not, the result gets a note."""
        pipeline = self._simulate_seconds + self._build_seconds
        limit = self._time_limit or max(_BUILDS * pipeline, _LEAST_SECONDS)
        needed = simulations * self._simulate_seconds + builds * self._build_seconds
        if time.monotonic() - self._start + needed <= limit:
            return True
        self.notes.append("The search ran out of time. With a higher time_limit it tries more.")
        return False

    def simulate(self, new: Iterable[Candidate]) -> list[Candidate]:
        """Simulate the candidates whose plans are new, while there is time, and return those."""
        waiting: list[Candidate] = []
        for candidate in new:
            if all(candidate.plan != other.plan for other in (*self.candidates, *waiting)):
                waiting.append(candidate)
        if not waiting or not self.has_time():
            return []
        plans, done = [candidate.plan for candidate in waiting], list[Candidate]()
        results = (simulate(self.flow, plan) for plan in plans)
        if self._executor:
            results = self._workers.simulate(plans)  # type: ignore[assignment]
        for candidate in waiting:
            if done and not self.has_time():
                break
            self._show(candidate.change)
            done.append(self.add(candidate, next(results)))
        results.close()
        return done

    def build(self, candidate: Candidate) -> None:
        """Make a candidate's program, and measure it in the runtime."""
        if self.lower is None or candidate.built or candidate.error:
            return
        self._show(f"building: {candidate.change}")
        made = self._make(candidate)
        if self.best([each for each in self.candidates if each.built]) is candidate:
            self._kept = made

    def _make(self, candidate: Candidate) -> _Artifacts:
        model, program = self.flow.quantize(candidate.plan), None
        try:
            if self.lower and not candidate.error:
                program = self.flow.finish(model, candidate.plan, self.lower)
                candidate.built = candidate.built or measure_program(program, self.flow.scorer)
        except NotExportedError as error:
            self.lower = None
            self.notes.append(f"Nothing was lowered, because the module does not export: {error}")
        except Exception as error:  # noqa: BLE001  Lowering raises many types.
            candidate.error, program = describe_error(error), None
        return _Artifacts(candidate, model, program)

    def settle(self) -> bool:
        """Build the best candidates that meet the goal in Python, until one does in the runtime."""
        for _ in range(_MOST_FINALISTS):
            best = self.best()
            if self.misses(best) or best.built or self.lower is None or not self.has_time(0):
                break
            self.build(best)
        best = self.best()
        return not self.misses(best) and (best.built is not None or self.lower is None)

    def choose(self) -> Candidate:
        """Return the final choice. The best candidate is built even if the time is up."""
        self.build(self.best())
        if self.has_time(0):
            self.build(self.best())
        built = [each for each in self.candidates if each.built and not each.excluded]
        return self.best(built)

    def best(self, among: Sequence[Candidate] = ()) -> Candidate:
        """Return the most accurate candidate within the limits, or else the nearest to them."""
        allowed = (each for each in among or self.candidates if not each.excluded)
        return max(allowed, key=self._standing, default=self.given)

    def _standing(self, candidate: Candidate) -> _Standing:
        misses = self.misses(candidate)
        limits = [miss for miss in misses if miss.name != ACCURACY]
        excess = round(sum(miss.excess for miss in limits), 2)
        rank = self.goal.rank(candidate.accuracy)
        return _Standing(not candidate.error, not misses, not limits, -excess, rank)

    def size_of(self, candidate: Candidate) -> float:
        """Return a file's size. If it was not built, this is an estimate from its weights."""
        if candidate.built:
            return candidate.built.size_bytes
        if candidate.error and not candidate.simulated.weight_bytes:
            return math.nan
        return candidate.simulated.weight_bytes + self.overhead_bytes

    @property
    def overhead_bytes(self) -> int:
        """How much larger than its weights the given file is."""
        built = self.given.built
        return built.size_bytes - self.given.simulated.weight_bytes if built else 0

    def misses(self, candidate: Candidate) -> list[Miss]:
        """Return all that keeps a candidate from meeting the goal, as far as it was measured."""
        sizes = self.size_of(candidate), self.size_of(self.given)
        misses = self.goal.accuracy_misses(candidate.accuracy)
        misses += self.goal.limit_misses(candidate, self.given, sizes)
        if candidate.error:
            misses.append(Miss("build", f"it does not build or run ({candidate.error})"))
        return misses

    def only_too_large(self) -> list[Candidate]:
        """Return the candidates that would win if they were smaller, the best first."""
        best, found = self.best(), []
        for candidate in self.candidates:
            limits = {miss.name for miss in self.misses(candidate)} - {ACCURACY}
            if limits and limits <= set(SIZE_LIMITS) and not candidate.excluded:
                found.append(candidate)
        found.sort(key=lambda each: self.goal.rank(each.accuracy), reverse=True)
        if best in found:
            return found
        return [
            each for each in found if self.goal.rank(each.accuracy) > self.goal.rank(best.accuracy)
        ]

    def artifacts(self, candidate: Candidate) -> tuple[Any, Any]:
        """Return a candidate's model and its program, which is None if it cannot be built."""
        if self._kept is None or self._kept.candidate is not candidate:
            self._kept = None  # The earlier model is freed before the next is made.
            self._kept = self._make(candidate)
        return self._kept.model, self._kept.program

    def end(self) -> None:
        """Drop what only the search needed."""
        self._executor = self._bar = None
        vars(self).pop("_workers", None)

    @cached_property
    def _workers(self) -> Workers:
        assert self._executor is not None
        return Workers(self._executor, self.flow)

    def _show(self, text: str) -> None:
        self._bar.set_postfix_str(text[:60], refresh=False)
