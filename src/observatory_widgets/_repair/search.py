"""Changes a few layers at a time until the target is reached, then undoes what was not needed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from .._core.plugins.interface import QuantizerOption
from .._diagnosis.finding import regained
from .._diagnosis.quantization.quantizers import find_quantizers
from .adjusted import EVERY_OP, FLOAT
from .attempt import Attempt, Change, Workshop
from .moves import Move, Planner

_MOST_STEPS = 16
_NEGLIGIBLE_DB = 0.1
_ROUNDING = 1e-9


class Step(NamedTuple):
    """One row of the search's record."""

    change: str
    sqnr_db: float
    float_share: float
    size_bytes: int


class Search:
    """Keeps the best attempt so far, and the steps that led to it."""

    def __init__(
        self, workshop: Workshop, options: Sequence[QuantizerOption], goal: float, most_float: float
    ) -> None:
        self._workshop, self._options = workshop, options
        self._goal, self._most_float = goal, most_float
        self.steps: list[Step] = []
        self._take("none", workshop.attempt([]))

    def run(self, headroom: float) -> None:
        """Search until the goal is reached or nothing helps.

        Args:
            headroom: How far beyond the goal to go on mending quantizers that erase their values.
        """
        if self.best.sqnr_db >= self._goal:
            return
        self._try_everywhere()
        self._climb(self._goal, only_erasing=False)
        if self.best.sqnr_db >= self._goal:
            self._prune()
            self._climb(self._goal + headroom, only_erasing=True)

    def _climb(self, goal: float, *, only_erasing: bool) -> None:
        while self.best.sqnr_db < goal and len(self.steps) <= _MOST_STEPS:
            if not self._advance(goal, only_erasing):
                return

    def _take(self, change: str, attempt: Attempt) -> None:
        self.best = attempt
        self.steps.append(
            Step(change, attempt.sqnr_db, attempt.coverage.float_share, attempt.size_bytes)
        )

    def _try_everywhere(self) -> None:
        """A finer weight scale costs next to nothing, so it need not be confined to one layer."""
        coarse = {
            quantizer.node.target
            for quantizer in find_quantizers(self.best.trial)
            if quantizer.layer and quantizer.parameters
            if quantizer.parameters.granularity == "per_tensor"
        }
        for option in (option for option in self._options if option.mends == "weight"):
            if self.best.sqnr_db < self._goal and coarse.intersection(option.targets):
                attempt = self._workshop.attempt([*self.best.changes, {option.name: [EVERY_OP]}])
                if regained(self.best.sqnr_db, attempt.sqnr_db) > _NEGLIGIBLE_DB:
                    self._take(f"{option.name}: every layer", attempt)

    def _advance(self, goal: float, only_erasing: bool) -> bool:
        before = self.best
        cheaper = [option for option in self._options if option.mends == "activation"]
        # An op that has had its option can only go to float.
        used = {name for change in before.changes for names in change.values() for name in names}
        spared = {"weight": (), "activation": {t for option in cheaper for t in option.targets}}
        room = max(self._most_float - before.coverage.float_share, 0) + _ROUNDING
        planner = Planner(before, only_erasing)
        for targets in (spared, dict.fromkeys(spared, ()))[not cheaper :]:
            if (move := planner.best(room, targets)) and self._make(
                move, cheaper, used, room, goal
            ):
                return True
        return False

    def _make(
        self,
        move: Move,
        options: Sequence[QuantizerOption],
        used: set[str],
        room: float,
        goal: float,
    ) -> bool:
        before, fallback = self.best, None
        # An option will do if it reaches the goal, or regains most of what float would.
        enough = min(goal, move.sqnr_db - max(1, regained(before.sqnr_db, move.sqnr_db) / 3))
        for change in _changes(move, options, used):
            attempt = self._workshop.attempt([*before.changes, change])
            affordable = attempt.coverage.float_share <= before.coverage.float_share + room
            if affordable and attempt.sqnr_db > (fallback[1] if fallback else before).sqnr_db:
                fallback = (change, attempt)
                if attempt.sqnr_db >= enough:
                    break
        if fallback:
            self._take(self._describe(fallback[0]), fallback[1])
        return fallback is not None

    def _prune(self) -> None:
        """A later change may have made an earlier one needless."""
        for change in self.best.changes[-2::-1]:
            attempt = self._workshop.attempt([c for c in self.best.changes if c is not change])
            if attempt.sqnr_db >= self._goal:
                self._take(f"undo {self._describe(change)}", attempt)

    def _describe(self, change: Change) -> str:
        graph = self._workshop.reference.graph

        def name(op: str) -> str:
            return (
                f"{op} ({graph[op].module})"
                if op in self.best.coverage.counts and graph[op].module
                else op
            )

        return "; ".join(
            f"{key}: {', '.join(map(name, ops))}" for key, ops in change.items() if ops
        )


def _changes(
    move: Move, options: Sequence[QuantizerOption], used: set[str]
) -> Iterator[Mapping[str, list[str]]]:
    """The ways to make a move, the cheapest first."""
    for option in options if move.tensor == "activation" else ():
        able = [op for op in move.ops if str(op.target) in option.targets and op.name not in used]
        if option.whole and able:
            rest = [op.name for op in move.ops if op not in able and op.name not in used]
            yield {option.name: [op.name for op in able], FLOAT: rest}
            continue
        # An option may mend the op that makes a bad value, and not one that has to read it.
        for chosen in dict.fromkeys(
            (tuple(able), tuple(op for op in able if op not in move.readers))
        ):
            if chosen:
                rest = [op.name for op in move.ops if op not in chosen]
                yield {option.name: [op.name for op in chosen], FLOAT: rest}
    yield {FLOAT: [op.name for op in move.ops]}
