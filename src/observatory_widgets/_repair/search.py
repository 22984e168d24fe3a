"""Changes a few layers at a time until the target is reached, then undoes what was not needed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from .._core.plugins.interface import QuantizerOption
from .._diagnosis.finding import regained
from .._diagnosis.quantization.quantizers import find_quantizers
from .._pipeline.adjusted_quantizer import FLOAT
from .._pipeline.layer_patterns import EVERY_OP
from .attempt import Attempt, Change, Requantizer
from .choose_layers import Budget, Move, Planner

_MOST_STEPS = 16
_NEGLIGIBLE_DB = 0.1
_ROUNDING = 1e-9


_ChooseMove = Callable[[Planner, Budget], Move | None]


class RepairStep(NamedTuple):
    """One row of `Repair.steps`."""

    change: str
    sqnr_db: float
    float_share: float
    size_bytes: int


class RepairSearch:
    """Keeps the best attempt so far, and the steps that led to it."""

    def __init__(
        self,
        requantizer: Requantizer,
        options: Sequence[QuantizerOption],
        goal: float,
        most_float: float,
    ) -> None:
        self._requantizer, self._goal, self._most_float = requantizer, goal, most_float
        self._weight_options = [option for option in options if option.mends == "weight"]
        self._activation_options = [option for option in options if option.mends == "activation"]
        self.steps: list[RepairStep] = []
        self._accept("none", requantizer.attempt([]))

    def run(self, headroom: float) -> None:
        """Search until the goal is reached or nothing helps.

        Args:
            headroom: How far beyond the goal to go on fixing quantizers that round to zero.
        """
        if self.best.sqnr_db >= self._goal:
            return
        self._try_weight_options()
        self._improve(self._goal, Planner.best_move)
        if self.best.sqnr_db >= self._goal:
            self._prune()
            self._improve(self._goal + headroom, Planner.best_move_against_erasing)

    def _accept(self, change: str, attempt: Attempt) -> None:
        self.best = attempt
        share = attempt.coverage.float_share
        self.steps.append(RepairStep(change, attempt.sqnr_db, share, attempt.size_bytes))

    def _try_weight_options(self) -> None:
        """Try each finer weight scale on all layers at once, since it costs almost nothing."""
        coarse = {
            quantizer.node.target
            for quantizer in find_quantizers(self.best.trial)
            if quantizer.layer and quantizer.is_per_tensor
        }
        for option in self._weight_options:
            if self.best.sqnr_db < self._goal and coarse.intersection(option.targets):
                attempt = self._requantizer.attempt([*self.best.changes, {option.name: [EVERY_OP]}])
                if regained(self.best.sqnr_db, attempt.sqnr_db) > _NEGLIGIBLE_DB:
                    self._accept(f"{option.name}: every layer", attempt)

    def _improve(self, goal: float, choose: _ChooseMove) -> None:
        """Make one move after another, until the goal is reached or no move helps."""
        targets = {target for option in self._activation_options for target in option.targets}
        while self.best.sqnr_db < goal and len(self.steps) <= _MOST_STEPS:
            room = max(self._most_float - self.best.coverage.float_share, 0) + _ROUNDING
            planner = Planner(self.best)
            # First assume that the backend's options will do, and then that float is needed.
            budgets = [Budget(room, ())]
            if self._activation_options:
                budgets.insert(0, Budget(room, targets))
            moves = (choose(planner, budget) for budget in budgets)
            if not any(move and self._try_move(move, room, goal) for move in moves):
                return

    def _try_move(self, move: Move, room: float, goal: float) -> bool:
        """Accept the cheapest change that makes a move well. Return whether any change helped."""
        before = best = self.best
        # An op that has had its option can only go to float.
        used = {name for change in before.changes for names in change.values() for name in names}
        # An option is enough if it reaches the goal, or regains most of what float would.
        enough = min(goal, move.sqnr_db - max(1, regained(before.sqnr_db, move.sqnr_db) / 3))
        options = self._activation_options if move.tensor == "activation" else []
        for change in _changes(move, options, used):
            attempt = self._requantizer.attempt([*before.changes, change])
            affordable = attempt.coverage.float_share <= before.coverage.float_share + room
            if affordable and attempt.sqnr_db > best.sqnr_db:
                best = attempt
                if attempt.sqnr_db >= enough:
                    break
        if best is not before:
            self._accept(self._describe(best.changes[-1]), best)
        return best is not before

    def _prune(self) -> None:
        """Undo each change that the later ones have made unnecessary."""
        for change in self.best.changes[-2::-1]:
            attempt = self._requantizer.attempt([c for c in self.best.changes if c is not change])
            if attempt.sqnr_db >= self._goal:
                self._accept(f"undo {self._describe(change)}", attempt)

    def _describe(self, change: Change) -> str:
        graph = self._requantizer.reference.graph

        def name(op: str) -> str:
            has_multiplies = op in self.best.coverage.counts
            return f"{op} ({graph[op].module})" if has_multiplies and graph[op].module else op

        return "; ".join(
            f"{key}: {', '.join(map(name, ops))}" for key, ops in change.items() if ops
        )


def _changes(move: Move, options: Sequence[QuantizerOption], used: set[str]) -> Iterator[Change]:
    """Yield the changes that can make a move, the cheapest first."""
    for option in options:
        able = [op for op in move.ops if str(op.target) in option.targets and op.name not in used]
        if option.whole and able:
            rest = [op.name for op in move.ops if op not in able and op.name not in used]
            yield {option.name: [op.name for op in able], FLOAT: rest}
            continue
        # An option may fix the op that makes a bad value, but not an op that has to read it.
        producers = [op for op in able if op not in move.readers]
        for chosen in [able] if producers == able else [able, producers]:
            if chosen:
                rest = [op.name for op in move.ops if op not in chosen]
                yield {option.name: [op.name for op in chosen], FLOAT: rest}
    yield {FLOAT: [op.name for op in move.ops]}
