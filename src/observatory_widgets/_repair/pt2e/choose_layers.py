"""Chooses the layers to change next, by simulating their removal from the quantized model."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from torch import fx

from ..._diagnosis.finding import regained
from ..._diagnosis.quantization.causes import Cause, group_causes
from ..._diagnosis.quantization.estimate_loss import measure_losses
from ..._diagnosis.quantization.quantizers import Quantizer, find_quantizers, switched_off
from ..._numerics.metrics.lost_outputs import OutputSlice
from ..._stages.fx.annotations import annotation_of, fused_with, reads_integers, writes_integers
from .flow import Attempt

_Ops = frozenset[fx.Node]

_TRIED = 6
_WORTHWHILE_DB = 1.0
# Every change is given this extra cost, as a share of the multiplies. Without it, a change that
# moves no multiplies to float would always win, however little it regains.
_FIXED_COST = 0.02


class Move(NamedTuple):
    """Ops to take out of plain quantization, and the simulated SQNR with those ops in float."""

    ops: tuple[fx.Node, ...]
    tensor: str
    sqnr_db: float
    readers: _Ops  # The ops that read a quantized result of one of `ops`.


class Budget(NamedTuple):
    """What a move may cost."""

    float_share: float  # The share of the multiplies that may still go to float.
    free_targets: Collection[str]  # Ops whose activations an option can fix without float.


class _Suspect(NamedTuple):
    ops: _Ops
    tensor: str
    estimate: float


class Planner:
    """Chooses the next move for one attempt, by the SQNR of one part of the outputs."""

    def __init__(self, attempt: Attempt, focus: OutputSlice) -> None:
        self._attempt, self._focus = attempt, focus
        self._nodes = {node.name: node for node in attempt.model.graph.nodes}
        trial = attempt.trial
        self.sqnr_db = focus.sqnr(trial.expected, attempt.outputs)
        quantizers = find_quantizers(trial)
        error = focus.error(trial.expected, attempt.outputs)
        self._losses, _ = measure_losses(trial, quantizers, error)
        self._causes = group_causes(trial, self._losses)
        self._ops_of = {quantizer: self._annotated_ops(quantizer) for quantizer in quantizers}

    def best_move(self, budget: Budget) -> Move | None:
        """Return the move that regains most for its cost, or None if no move helps."""
        suspects = self._suspects(self._causes, budget)
        moves = self._single_moves(suspects)
        if move := self._best_worthwhile(moves):
            return move
        # The error is spread, or several causes hide each other. Try 1, 2, 4, ... of them at once.
        for count, ops in enumerate(self._accumulated(suspects, budget), 1):
            if ops and (count.bit_count() == 1 or count == len(suspects)):
                moves.append(self._move(ops, "activation"))
                if self._gain(moves[-1]) >= _WORTHWHILE_DB:
                    break
        return max((move for move in moves if self._gain(move) > 0.1), key=self._gain, default=None)

    def _suspects(self, causes: Iterable[Cause], budget: Budget) -> list[_Suspect]:
        """Return the suspects that fit the budget, by their estimated gain for their cost."""
        suspects = (s for s in map(self._suspect, causes) if s.ops)
        affordable = [s for s in suspects if self._fits(s.ops, s.tensor, budget)]
        return sorted(affordable, key=lambda s: -s.estimate / (self._share(s.ops) + _FIXED_COST))

    def _single_moves(self, suspects: list[_Suspect]) -> list[Move]:
        by_estimate = sorted(suspects, key=lambda suspect: -suspect.estimate)
        tried = dict.fromkeys([*suspects[: _TRIED // 2], *by_estimate[:_TRIED]])
        return [self._move(suspect.ops, suspect.tensor) for suspect in tried]

    def _best_worthwhile(self, moves: list[Move]) -> Move | None:
        worthwhile = (move for move in moves if self._gain(move) >= _WORTHWHILE_DB)
        return max(worthwhile, key=self._gain_per_cost, default=None)

    def _accumulated(self, suspects: list[_Suspect], budget: Budget) -> Iterator[_Ops]:
        """After each suspect, yield the ops of all suspects so far that fit the budget together."""
        ops: _Ops = frozenset()
        for suspect in suspects:
            if self._fits(ops | suspect.ops, "activation", budget):
                ops |= suspect.ops
            yield ops

    def _fits(self, ops: Iterable[fx.Node], tensor: str, budget: Budget) -> bool:
        if tensor == "activation":
            ops = (op for op in ops if str(op.target) not in budget.free_targets)
        return self._share(ops) <= budget.float_share

    def _annotated_ops(self, quantizer: Quantizer) -> _Ops:
        """Return the ops that must all be in float for a quantizer to disappear."""
        ops: list[fx.Node] = []  # The list stays empty for a quantizer inside a loop's body.
        if quantizer.layer:
            parts = filter(None, (self._nodes.get(node.id) for node in quantizer.layer.replaced))
            ops = [node for node in parts if node.op == "call_function" and annotation_of(node)]
        elif source := self._nodes.get(quantizer.source):
            ops = list(filter(reads_integers, self._readers(quantizer)))
            if writes_integers(source):
                ops.append(source)
        fused = (part for op in ops for part in fused_with(op))
        return frozenset(part for part in fused if part.op == "call_function")

    def _readers(self, quantizer: Quantizer) -> list[fx.Node]:
        return [user for step in quantizer.off for user in self._nodes[step.id].users]

    def _suspect(self, cause: Cause) -> _Suspect:
        ops = frozenset().union(*(self._ops_of[member] for member in cause.members))
        estimate = sum(self._losses[quantizer].estimate for quantizer in self._freed(ops))
        # Without gradients every estimate is 0, and the quantizers' own noise ranks them.
        return _Suspect(ops, cause.lead.tensor, estimate or 10 ** (-cause.sqnr_db / 10) * 1e-30)

    def _freed(self, ops: _Ops) -> list[Quantizer]:
        """Return the quantizers that disappear if some ops are in float."""
        return [quantizer for quantizer, own in self._ops_of.items() if own and own <= ops]

    def _move(self, ops: _Ops, tensor: str) -> Move:
        ordered = tuple(node for node in self._nodes.values() if node in ops)
        freed = self._freed(ops)
        inner = [q for q in freed if self._nodes.get(q.source) in ops]
        readers = frozenset(user for quantizer in inner for user in self._readers(quantizer))
        trial = self._attempt.trial
        sqnr_db = self._focus.sqnr(trial.expected, trial.outputs(switched_off(freed)))
        return Move(ordered, tensor, sqnr_db, readers)

    def _share(self, ops: Iterable[fx.Node]) -> float:
        """Return the share of the multiplies that some ops would add to those in float."""
        match, coverage = self._attempt.trial.match, self._attempt.coverage
        names = {name for op in ops for name in match.in_first(op.name)}
        return coverage.share_of(names.difference(coverage.in_float))

    def _gain(self, move: Move) -> float:
        return regained(self.sqnr_db, move.sqnr_db)

    def _gain_per_cost(self, move: Move) -> float:
        return min(self._gain(move), 100) / (self._share(move.ops) + _FIXED_COST)
