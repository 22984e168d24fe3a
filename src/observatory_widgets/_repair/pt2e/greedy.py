"""Changes a few layers at a time until the goal is met, then undoes what was not needed."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from torch import fx

from ..._core.plugins.interface import QuantizerOption
from ..._diagnosis.finding import regained
from ..._numerics.metrics.lost_outputs import OutputSlice
from ..._pipeline.adjusted_quantizer import FLOAT
from ..._stages.fx.places import origin_name
from ..candidate import Candidate, Exclusion
from ..goal import ACCURACY, SIZE_LIMITS
from ..pool import CandidatePool
from ..workers import describe_error
from .choose_layers import Budget, Move, Planner
from .flow import Attempt, Change, Pt2eFlow

_MOST_STEPS = 16
_PLANNING = 3  # Choosing a move takes about as long as this many simulations.


class GreedySearch:
    """Adds a candidate to the pool for each change that it tries, from one candidate on."""

    def __init__(
        self,
        pool: CandidatePool,
        flow: Pt2eFlow,
        options: Sequence[QuantizerOption],
        start: Candidate,
    ) -> None:
        self._pool, self._flow, self._options, self._start = pool, flow, options, start
        self._best = start
        self._attempt: Attempt | None = None
        self._changed: set[str] = set()  # An op that has had its option can only go to float.
        self._by_origin = {origin_name(node): node for node in flow.module.graph.nodes}

    def run(self) -> Candidate:
        """Return the last candidate that was an improvement."""
        for _ in range(_MOST_STEPS):
            if self._is_accurate(self._best) or not self._pool.has_time(_PLANNING):
                break
            try:
                if not self._step():
                    break
            except Exception as error:  # noqa: BLE001  The candidates so far are still of use.
                self._pool.notes.append(f"The search by layer ended early: {describe_error(error)}")
                break
        if not self._pool.misses(self._best):
            self._prune()
        return self._best

    def _is_accurate(self, candidate: Candidate) -> bool:
        """Whether it meets the target. One that does so in Python is built, to make sure."""
        if not self._pool.misses(candidate) and self._pool.has_time(0):
            self._pool.build(candidate)
        return not candidate.error and not self._pool.goal.accuracy_misses(candidate.accuracy)

    def _step(self) -> bool:
        """Make the best move. Return whether any helped."""
        attempt = self._attempt or self._flow.attempt(self._best.plan)
        accuracy = self._best.accuracy
        focus = next(iter(accuracy.wiped), accuracy.worst)
        planner = Planner(attempt, focus)
        room = self._pool.goal.float_limit(self._pool.given) - attempt.coverage.float_share
        # First assume that the backend's options will do, and then that float is needed.
        budgets = [Budget(max(room, 0), ())]
        if self._options:
            targets = {target for option in self._options for target in option.targets}
            budgets.insert(0, Budget(max(room, 0), targets))
        moves = map(planner.best_move, budgets)
        return any(move and self._try_move(move, focus, planner.sqnr_db) for move in moves)

    def _try_move(self, move: Move, focus: OutputSlice, before_db: float) -> bool:
        """Accept the cheapest change that makes a move well. Return whether any change helped."""
        parent, best_db, changed = self._best, before_db, set[str]()
        # An option is enough if it meets the target, or regains most of what float would.
        enough = move.sqnr_db - max(1, regained(before_db, move.sqnr_db) / 3)
        options = self._options if move.tensor == "activation" else []
        used = [op for op in move.ops if origin_name(op) in self._changed]
        for ops in _changes(move, options, used):
            change = {key: self._names(nodes) for key, nodes in ops.items() if nodes}
            candidate = Candidate(_describe(change), (*parent.plan, change), parent)
            attempt = self._flow.attempt(candidate.plan)
            misses = {
                m.name for m in self._pool.misses(self._pool.add(candidate, attempt.simulated))
            }
            sqnr_db = focus.sqnr(attempt.trial.expected, attempt.outputs)
            new_misses = misses - {miss.name for miss in self._pool.misses(parent)}
            if sqnr_db > best_db and new_misses <= {ACCURACY, *SIZE_LIMITS}:
                self._best, self._attempt, best_db = candidate, attempt, sqnr_db
                changed = {origin_name(op) for nodes in ops.values() for op in nodes}
                if sqnr_db >= enough or ACCURACY not in misses:
                    break
            if not self._pool.has_time():
                break
        self._changed |= changed
        return self._best is not parent

    def _names(self, ops: Sequence[fx.Node]) -> list[str]:
        nodes = (self._by_origin.get(origin_name(op)) for op in ops)
        return list(dict.fromkeys(self._flow.patterns.name_of(node) for node in nodes if node))

    def _prune(self) -> None:
        """Undo each change that the later ones have made unnecessary."""
        for change in self._best.plan[len(self._start.plan) : -1][::-1]:
            plan = tuple(other for other in self._best.plan if other is not change)
            smaller = Candidate(f"undo {_describe(change)}", plan, self._best)
            if not (self._pool.simulate([smaller]) and self._is_accurate(smaller)):
                continue
            if not self._pool.misses(smaller) and (smaller.built or not self._pool.lower):
                self._best.excluded = Exclusion.MORE_THAN_NEEDED
                self._best = smaller


def _describe(change: Change) -> str:
    return "; ".join(f"{key}: {', '.join(names)}" for key, names in change.items())


def _changes(
    move: Move, options: Sequence[QuantizerOption], used: Collection[fx.Node]
) -> Iterator[dict[str, list[fx.Node]]]:
    """Yield the changes that can make a move, the cheapest first."""
    for option in options:
        able = [op for op in move.ops if str(op.target) in option.targets and op not in used]
        if option.whole and able:
            rest = [op for op in move.ops if op not in able and op not in used]
            yield {option.name: able, FLOAT: rest}
            continue
        # An option may fix the op that makes a bad value, but not an op that has to read it.
        producers = [op for op in able if op not in move.readers]
        for chosen in [able] if producers == able else [able, producers]:
            if chosen:
                rest = [op for op in move.ops if op not in chosen]
                yield {option.name: chosen, FLOAT: rest}
    yield {FLOAT: list(move.ops)}
