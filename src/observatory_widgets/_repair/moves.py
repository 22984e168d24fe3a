"""Chooses the layers to change next, by simulating their removal from the quantized model."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from torch import fx

from .._diagnosis.finding import regained
from .._diagnosis.quantization.causes import Cause, group
from .._diagnosis.quantization.estimate_loss import survey
from .._diagnosis.quantization.quantizers import Quantizer, find_quantizers, switched_off
from .._numerics.metrics.lost_outputs import OutputSlice
from .._stages.fx.annotations import annotation_of, fused_with, reads_integers, writes_integers
from .attempt import Attempt

_TRIED = 6
_WORTHWHILE_DB = 1.0
# What any change costs, as a share of the multiplies, so that free ones are not taken for nothing.
_FIXED_COST = 0.02


class Move(NamedTuple):
    """Ops to take out of plain quantization, and the SQNR with them in float."""

    ops: tuple[fx.Node, ...]
    tensor: str
    sqnr_db: float
    readers: frozenset[fx.Node]  # Those that read a quantized result of another of them.


@dataclass(frozen=True)
class _Suspect:
    ops: frozenset[fx.Node]
    tensor: str
    estimate: float


class Planner:
    """Knows which ops keep each quantizer of one attempt in place."""

    def __init__(self, attempt: Attempt, only_erasing: bool) -> None:
        self._only_erasing = only_erasing
        self._attempt, trial = attempt, attempt.trial
        self._nodes = {node.name: node for node in attempt.model.graph.nodes}
        quantizers = find_quantizers(trial)
        error = OutputSlice().error(trial.expected, trial.outputs({}))
        self._losses, _ = survey(trial, quantizers, error)
        self._causes = group(trial, self._losses)
        if only_erasing:
            self._causes = [cause for cause in self._causes if self._erases(cause)]
        self._holders = {quantizer: self._held_by(quantizer) for quantizer in quantizers}

    def best(self, room: float, spared: Mapping[str, Collection[str]]) -> Move | None:
        """The move that regains most for its cost.

        Args:
            room: The share of the multiplies that may still go to float.
            spared: For weights and for activations, the targets that have a cheaper option.
        """

        def fits(ops: Iterable[fx.Node], tensor: str) -> bool:
            return self._share(op for op in ops if str(op.target) not in spared[tensor]) <= room

        suspects = [s for s in map(self._suspect, self._causes) if s.ops and fits(s.ops, s.tensor)]
        suspects.sort(key=lambda s: -s.estimate / (self._share(s.ops) + _FIXED_COST))
        loudest = sorted(suspects, key=lambda suspect: -suspect.estimate)
        tried = dict.fromkeys([*suspects[: _TRIED // 2], *loudest[:_TRIED]])
        moves = [self._move(suspect.ops, suspect.tensor) for suspect in tried]
        if good := [move for move in moves if self._gain(move) >= _WORTHWHILE_DB]:
            return max(good, key=self._value)

        ops: frozenset[fx.Node] = frozenset()
        if self._only_erasing:
            # They are few, and may hide each other, so all are tried at once.
            for suspect in suspects:
                ops |= suspect.ops if fits(ops | suspect.ops, "activation") else frozenset()
            joint = self._move(ops, "activation") if ops else None
            return joint if joint and self._gain(joint) >= _WORTHWHILE_DB else None

        # The error is spread, or several causes hide each other: take more and more at once.
        for count, suspect in enumerate(suspects, 1):
            if fits(ops | suspect.ops, "activation"):
                ops |= suspect.ops
            if ops and (count & (count - 1) == 0 or count == len(suspects)):
                moves.append(self._move(ops, "activation"))
                if self._gain(moves[-1]) >= _WORTHWHILE_DB:
                    break
        return max((move for move in moves if self._gain(move) > 0.1), key=self._gain, default=None)

    def _erases(self, cause: Cause) -> bool:
        """Whether a scale that was set by calibration rounds most values to zero."""
        return cause.lead.span is not None and self._losses[cause.lead].erased_share > 0.5

    def _held_by(self, quantizer: Quantizer) -> frozenset[fx.Node]:
        """The ops whose annotations ask for a quantizer. It goes once all of them are in float."""
        if quantizer.layer:
            parts = (self._nodes.get(node.id) for node in quantizer.layer.replaced)
            ops = [
                node
                for node in parts
                if node and node.op == "call_function" and annotation_of(node)
            ]
        elif quantizer.source in self._nodes:
            readers = (user for step in quantizer.off for user in self._nodes[step.id].users)
            source = self._nodes[quantizer.source]
            ops = [*filter(reads_integers, readers), *[source] * writes_integers(source)]
        else:  # It is inside a loop's body.
            ops = []
        return frozenset(
            part for op in ops for part in fused_with(op) if part.op == "call_function"
        )

    def _suspect(self, cause: Cause) -> _Suspect:
        ops = frozenset().union(*(self._holders[member] for member in cause.members))
        estimate = sum(self._losses[quantizer].estimate for quantizer in self._freed(ops))
        # With no gradients, the quantizer's own noise has to do.
        return _Suspect(ops, cause.lead.tensor, estimate or 10 ** (-cause.sqnr_db / 10) * 1e-30)

    def _freed(self, ops: frozenset[fx.Node]) -> list[Quantizer]:
        return [quantizer for quantizer, held in self._holders.items() if held and held <= ops]

    def _move(self, ops: frozenset[fx.Node], tensor: str) -> Move:
        ordered = tuple(node for node in self._nodes.values() if node in ops)
        freed = self._freed(ops)
        inner = [q for q in freed if self._nodes.get(q.source) in ops]
        readers = frozenset(u for q in inner for step in q.off for u in self._nodes[step.id].users)
        return Move(ordered, tensor, self._attempt.trial.sqnr(switched_off(freed)), readers)

    def _share(self, ops: Iterable[fx.Node]) -> float:
        trial, (counts, in_float) = self._attempt.trial, self._attempt.coverage
        names = {name for op in ops for name in trial.match.in_first(op.name)}.difference(in_float)
        return sum(counts.get(name, 0) for name in names) / (sum(counts.values()) or 1)

    def _gain(self, move: Move) -> float:
        return regained(self._attempt.sqnr_db, move.sqnr_db)

    def _value(self, move: Move) -> float:
        return min(self._gain(move), 100) / (self._share(move.ops) + _FIXED_COST)
