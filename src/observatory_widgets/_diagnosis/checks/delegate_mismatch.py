"""Finds the delegate or kernel that computes something else than its ops do in Python."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

import torch
from torch.utils import _pytree as pytree

from ..._core.measurement.model import POOR_DB
from ..._core.measurement.scores import SAME_DB
from ..._graph.model import Node
from ..._graph.precision import is_quantized, parameters_of
from ..._numerics.execution.interpreter import Execution, StageError
from ..._numerics.layers.etdump_values import LoggedValueMatcher
from ..._numerics.metrics.lost_outputs import OutputsBySample
from ..._numerics.metrics.tensor_metrics import ErrorSums, is_float, sqnr
from ..._numerics.runners.runtime import RuntimeRunner
from ..._stages.program.program import Program, patched
from ..finding import Finding, Kind, Score, between, no_impact, regained
from ..quantization.quantizers import charged
from ..thresholds import FINDING_DB, GOOD_DB
from ..trial.patches import Patches
from ..trial.trial import CANDIDATE, REFERENCE, Trial
from .float16 import has_narrow_floats, is_narrow
from .inside_delegate import Departure, worst_op
from .stale_pte import other_weights

_MOST_SAMPLES = 4
_MOST_SUSPECTS = 4
_MOST_TAPPED = 8
_ONE_STEP = 1.01

_Verdict = tuple[Kind, Node, str, str]


def disagreement(
    trial: Trial,
    runtime: RuntimeRunner,
    outputs: OutputsBySample,
    zeroed: Patches,
    simulated: Score,
) -> Iterator[Finding]:
    """Report the runtime's worst departure, if together they cost more than all else does.

    Args:
        zeroed: What gives Python the runtime's initial state.
    """
    graph = trial.stages[CANDIDATE].graph
    quantized = any(map(is_quantized, graph))
    # A file has nothing to simulate. As precise as the reference, it should compute the same.
    stage, ceiling = CANDIDATE, simulated
    if not trial.can_simulate:
        stage, ceiling = REFERENCE, trial.score_of(trial.expected)
    if math.isnan(ceiling.sqnr_db) or trial.programs[stage].random:
        return
    if stage == REFERENCE and (quantized or is_narrow(trial)):
        return
    program = patched(trial.programs[stage], zeroed, whole=True)
    in_python = [run.outputs() for run in trial.executions(stage, program)]
    gap = sqnr(in_python, outputs)
    sqnr_criteria = (each for each in trial.criteria if each.is_sqnr)
    worst_gap = min(criterion.score(in_python, outputs) for criterion in sqnr_criteria)
    impact = between(Score(gap, worst_gap) if zeroed else trial.score_of(outputs), ceiling)
    # Kernels for integers and for 16-bit floats round in their own ways.
    least = GOOD_DB if quantized or has_narrow_floats(graph) else SAME_DB
    gain = max(impact.db, regained(impact.before.worst_db, impact.after.worst_db))
    turns_bad = impact.before.worst_db < POOR_DB <= impact.after.worst_db
    if (gap >= least and worst_gap >= GOOD_DB and not turns_bad) or gain < FINDING_DB:
        if gap < GOOD_DB:
            trial.notes.append(f"The runtime agrees with the simulation to only {gap:.1f} dB.")
        return

    if stage == REFERENCE and (ops := other_weights(trial.match)):
        detail = (
            f"The file has other weights than the reference for {trial.names.listed(ops)}. "
            f"The runtime agrees with the reference to {gap:.1f} dB."
        )
        yield Finding("changed_result", ops[0], no_impact(impact.before), detail, _STALE)
        return

    search = _Search(trial, stage, program)
    try:
        for index, bound in enumerate(trial.samples[:_MOST_SAMPLES]):
            search.add(index, runtime.logged(index, bound[CANDIDATE])[1], in_python[index])
    except StageError as error:
        trial.notes.append(str(error))
    kind, node, detail, advice = search.verdict()
    detail += f" In all, the runtime agrees with Python to {gap:.1f} dB."
    if stage == REFERENCE:
        detail += " The file may also have been made from a model that differs here."
        advice = f"{_UNSURE} {advice[0].lower()}{advice[1:]}"
    yield Finding(kind, node, impact, detail, advice)


class _Search:
    """Gives Python the runtime's inputs for each instruction, and follows what then differs."""

    def __init__(self, trial: Trial, stage: int, program: Program) -> None:
        self._trial, self._stage, self._program = trial, stage, program
        self._pairing = LoggedValueMatcher(trial.stages[CANDIDATE])
        self._graph = trial.stages[CANDIDATE].graph
        self._local: dict[str, ErrorSums] = defaultdict(ErrorSums)
        self._alone: dict[int, ErrorSums] = defaultdict(ErrorSums)  # At the output, by instruction.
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
                (error := ErrorSums()).add(*(_real(self._graph[name], v) for v in (ours, theirs)))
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

    def verdict(self) -> _Verdict:
        """The kind, node, detail and advice of the finding."""
        if not self._alone:
            return self._without_logs()
        costs = {i: (error.unmatched, error.noise) for i, error in self._alone.items()}
        instruction = max(costs, key=costs.__getitem__)
        scores = {
            name: self._local[name].scores()["sqnr_db"] for name in self._results[instruction]
        }
        name = min(sorted(scores), key=scores.__getitem__)
        call, node = self._pairing.nodes[instruction], charged(self._trial, name)
        who = f"The {call.backend} delegate {call.id}" if call.backend else f"The {call.op} kernel"
        layer, also = self._trial.names.listed([node]), ""
        if others := len(self._results) - 1:
            also = f" {others} other delegates or kernels differ too, and the impact is for all."
        detail = (
            f"{who} gives {layer} with {scores[name]:.1f} dB against Python on the same inputs."
        )
        detail += also
        step = getattr(parameters_of(self._graph[name]), "scale", None)
        if step and self._local[name].largest <= step[1] * _ONE_STEP:
            detail += " No value is off by more than one step: it only rounds differently."
            return "delegate_mismatch", node, detail, _FRAGILE
        if not call.backend:
            return (
                "changed_result",
                node,
                detail,
                f"Write {layer} another way, and report the kernel.",
            )
        members = self._graph.members.get(call.id, ())
        if sum(member.kind == "op" for member in members) == 1:
            return "delegate_mismatch", node, detail, _keep_out(layer)
        if found := self._inside(call):
            kind, node, detail, advice = self._blamed(call, found)
            return kind, node, detail + also, advice
        detail += " That is the delegate's result. The op at fault is this one or an earlier one."
        return "delegate_mismatch", node, detail, _LOWER_AGAIN

    def _without_logs(self) -> _Verdict:
        """The runtime logs no 16-bit floats, and before version 1.5 nothing at all."""
        calls = [node for node in self._graph if node.backend]
        found = [(call, each) for call in calls[:_MOST_TAPPED] if (each := self._inside(call))]
        if found:
            return self._blamed(*min(found, key=lambda pair: pair[1].sqnr_db))
        end = self._trial.stages[REFERENCE].graph.nodes[-1]
        detail = "The runtime computes something else than Python does, and no value shows where."
        return "unexplained", end, detail, _CUT

    def _inside(self, call: Node) -> Departure | None:
        if not self._trial.can_simulate:
            return None
        try:
            return worst_op(self._trial, call, _MOST_SAMPLES)
        except Exception as error:  # noqa: BLE001  A backend's compiler may raise anything.
            self._trial.notes.append(f"The ops inside {call.id} could not be tried: {error}")
            return None

    def _blamed(self, call: Node, found: Departure) -> _Verdict:
        node = charged(self._trial, found.node)
        layer = self._trial.names.listed([node])
        detail = (
            f"Inside the {call.backend} delegate {call.id}, {layer} has {found.sqnr_db:.1f} dB "
            "against Python on the same inputs."
        )
        return "delegate_mismatch", node, detail, _keep_out(layer)

    def _run(self, index: int) -> Execution:
        return self._trial.execution(self._stage, index, self._program)

    def _with_only(self, index: int, departures: Mapping[str, tuple[Any, Any]]) -> list[Any]:
        """The outputs of a simulation in which one instruction departs as in the runtime."""
        for step, value in (run := self._run(index)):
            if step in departures:
                ours, theirs = departures[step]
                moved = value + (theirs - ours) if is_float(ours) else theirs
                run.override(step, torch.where(ours == theirs, value, moved))
        return list(pytree.tree_leaves(value))


def _keep_out(layer: str) -> str:
    return (
        f"Keep {layer} out of the delegate, or write it with other ops. Report it to the backend."
    )


_LOWER_AGAIN = (
    "Lower the program again, and diagnose the result of to_executorch(), in which the ops inside "
    "a delegate can be tried."
)
_CUT = "Return inner values from the model, and compare them with accuracy_table(per_output=True)."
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
