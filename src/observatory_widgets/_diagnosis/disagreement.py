"""Finds the delegate or kernel that computes something else than its ops do in Python."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

import torch

from .._core.measurement.scores import MAX_DB, SAME_DB
from .._graph.model import Node
from .._graph.precision import is_quantized, parameters_of
from .._numerics.dumps import Pairing
from .._numerics.execution import Execution, StageError
from .._numerics.metrics import Error, is_float, sqnr
from .._numerics.runtime import Runtime
from .._numerics.slices import Outputs
from .._stages.program import Program, patched
from .drift import tolerance
from .finding import Finding, listed
from .patches import Patches
from .precision import is_narrow
from .quantizers import charged
from .staleness import other_weights
from .thresholds import FINDING_DB, GOOD_DB
from .trial import CANDIDATE, REFERENCE, Trial, regained

_MOST_SAMPLES = 4
_MOST_SUSPECTS = 4
_ONE_STEP = 1.01


def disagreement(
    trial: Trial, runtime: Runtime, outputs: Outputs, zeroed: Patches, simulated_db: float
) -> Iterator[Finding]:
    """Report the runtime's worst departure, if together they cost more than all else does.

    Args:
        zeroed: What gives Python the runtime's initial state.
    """
    quantized = any(map(is_quantized, trial.records[CANDIDATE].graph))
    # A file has nothing to simulate. As precise as the reference, it should compute the same.
    coarser = quantized or is_narrow(trial)
    stage, ceiling = (CANDIDATE, simulated_db) if trial.can_simulate else (REFERENCE, MAX_DB)
    if math.isnan(ceiling) or trial.programs[stage].random or (coarser and stage == REFERENCE):
        return
    program = patched(trial.programs[stage], zeroed, whole=True)
    simulated = [run.outputs() for run in trial.executions(stage, program)]
    gap = sqnr(simulated, outputs)
    score = gap if zeroed else sqnr(trial.expected, outputs)
    if gap >= (GOOD_DB if quantized else tolerance(trial)) or regained(score, ceiling) < FINDING_DB:
        if gap < GOOD_DB:
            trial.notes.append(f"The runtime agrees with the simulation to only {gap:.1f} dB.")
        return

    if stage == REFERENCE and (ops := other_weights(trial.match)):
        detail = (
            f"The file has other weights than the reference for {listed(ops)}. "
            f"The runtime agrees with the reference to {gap:.1f} dB."
        )
        yield Finding("changed_result", ops[0], math.nan, detail, _STALE, score)
        return

    search = _Search(trial, stage, program)
    try:
        for index, bound in enumerate(trial.samples[:_MOST_SAMPLES]):
            search.add(index, runtime.logged(index, bound[CANDIDATE])[1], simulated[index])
    except StageError as error:
        trial.notes.append(str(error))
    kind, node, detail, advice = search.verdict()
    detail += f" In all, the runtime agrees with Python to {gap:.1f} dB."
    if stage == REFERENCE:
        detail += " The file may also have been made from a model that differs here."
        advice = f"{_UNSURE} {advice[0].lower()}{advice[1:]}"
    yield Finding(kind, node, regained(score, ceiling), detail, advice, ceiling)


class _Search:
    """Gives Python the runtime's inputs for each instruction, and follows what then differs."""

    def __init__(self, trial: Trial, stage: int, program: Program) -> None:
        self._trial, self._stage, self._program = trial, stage, program
        self._pairing = Pairing(trial.records[CANDIDATE])
        self._graph = trial.records[CANDIDATE].graph
        self._local: dict[str, Error] = defaultdict(Error)
        self._alone: dict[int, Error] = defaultdict(Error)  # At the output, by instruction.
        self._results: dict[int, set[str]] = defaultdict(set)

    def add(self, index: int, logged: Any, simulated: list[Any]) -> None:
        same = self._trial.match.sides[1].same
        known = {
            (name if self._stage == CANDIDATE else same.get(name)): (instruction, name, value)
            for instruction, results in self._pairing.values(logged).items()
            for name, value in results.items()
            if torch.is_tensor(value)
        }
        departures: dict[int, dict[str, tuple[torch.Tensor, torch.Tensor]]] = defaultdict(dict)
        worst: dict[int, float] = {}
        for step, ours in (run := self._run(index)):
            if step not in known or not torch.is_tensor(ours):
                continue
            instruction, name, theirs = known[step]
            if ours.shape == theirs.shape:
                (error := Error()).add(*(_real(self._graph[name], v) for v in (ours, theirs)))
                self._local[name].merge(error)
                if (score := error.scores()["sqnr_db"]) < SAME_DB:
                    departures[instruction][step] = (ours.clone(), theirs)
                    worst[instruction] = min(score, worst.get(instruction, score))
                    self._results[instruction].add(name)
                run.override(step, theirs)
        for instruction in sorted(worst, key=worst.__getitem__)[:_MOST_SUSPECTS]:
            outputs = self._with_only(index, departures[instruction])
            for one, other in zip(simulated, outputs, strict=True):
                if is_float(one) and one.shape == other.shape:
                    self._alone[instruction].add(one, other)

    def verdict(self) -> tuple[Any, Node, str, str]:
        """The kind, node, detail and advice of the finding."""
        if not self._alone:
            end = self._trial.records[REFERENCE].graph.nodes[-1]
            return "delegate_mismatch", end, "No value that the runtime logs shows where.", _TAP
        costs = {i: (error.unmatched, error.noise) for i, error in self._alone.items()}
        instruction = max(costs, key=costs.__getitem__)
        scores = {
            name: self._local[name].scores()["sqnr_db"] for name in self._results[instruction]
        }
        name = min(sorted(scores), key=scores.__getitem__)
        call, node = self._pairing.nodes[instruction], charged(self._trial, name)
        who = f"The {call.backend} delegate {call.id}" if call.backend else f"The {call.op} kernel"
        detail = (
            f"{who} gives {node.id} with {scores[name]:.1f} dB against Python on the same inputs."
        )
        if others := len(self._results) - 1:
            detail += f" {others} other delegates or kernels differ too, and the impact is for all."
        step = getattr(parameters_of(self._graph[name]), "scale", None)
        if step and self._local[name].largest <= step[1] * _ONE_STEP:
            detail += " No value is off by more than one step: it only rounds differently."
            return "delegate_mismatch", node, detail, _FRAGILE
        if call.backend:
            return "delegate_mismatch", node, detail, _TAP
        return "changed_result", node, detail, "Write this op another way, and report the kernel."

    def _run(self, index: int) -> Execution:
        return self._trial.execution(self._stage, index, self._program)

    def _with_only(self, index: int, departures: Mapping[str, tuple[Any, Any]]) -> list[Any]:
        """The outputs of a simulation in which one instruction departs as in the runtime."""
        for step, value in (run := self._run(index)):
            if step in departures:
                ours, theirs = departures[step]
                moved = value + (theirs - ours) if is_float(ours) else theirs
                run.override(step, torch.where(ours == theirs, value, moved))
        return list(torch.utils._pytree.tree_leaves(value))


_TAP = (
    "Find the op with runtime_layer_table(ep, ep, partitioner=...), where ep is the program that "
    "you lower. Then keep that op out of the delegate."
)
_STALE = "Export the file again from this model, or pass the reference that it was made from."
_UNSURE = "Lower the reference again, and diagnose that. If the finding stays:"
_FRAGILE = (
    "Later layers amplify this, so judge the model by the runtime's numbers and not by the "
    "simulation's. runtime_layer_table(ep, ep, partitioner=...) shows how it grows."
)


def _real(node: Node, value: torch.Tensor) -> torch.Tensor:
    """Quantized integers as the numbers that they stand for."""
    if is_float(value):
        return value
    scheme = parameters_of(node)
    if scheme and scheme.scale and scheme.zero_point:
        return (value.double() - scheme.zero_point[0]) * scheme.scale[1]
    return value.double()
