"""Finds the delegate or kernel that computes something else than its ops do in Python."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from typing import Any, NamedTuple

import torch
from torch.utils import _pytree as pytree

from ..._core.measurement.model import POOR_DB
from ..._core.measurement.scores import SAME_DB
from ..._core.plugins.registry import backend_for
from ..._graph.dataflow import Dataflow
from ..._graph.diff.op_differences import have_same_values
from ..._graph.matching.match import Match, match
from ..._graph.matching.pte_pairing import matrices
from ..._graph.matching.units import Unit
from ..._graph.model import Node
from ..._graph.ops import CLAMPS, family, only_moves
from ..._graph.precision import is_quantized, parameters_of
from ..._numerics.execution.interpreter import StageError
from ..._numerics.layers.etdump_values import LoggedValueMatcher
from ..._numerics.layers.runtime_table import RuntimeComparison
from ..._numerics.layers.tapping import TappedProgram
from ..._numerics.metrics.lost_outputs import OutputsBySample
from ..._numerics.metrics.tensor_metrics import ErrorSums, is_float, sqnr
from ..._numerics.runners.runtime import RuntimeRunner
from ..._numerics.samples.feed import Feed
from ..._numerics.samples.sample import Sample
from ..._stages.fx.stage_nodes import lowered_modules
from ..._stages.fx.taps import lowering_whole
from ..._stages.program.program import Program, patched
from ..._stages.reader import read_stage
from ..finding import Finding, Impact, Score, impact_between, no_impact
from ..quantization.quantizers import reference_op
from ..thresholds import FINDING_DB, GOOD_DB
from ..trial.patches import Patches
from ..trial.trial import CANDIDATE, REFERENCE, Trial
from .float16 import has_16_bit_floats, uses_16_bit_floats

_MOST_SAMPLES = 4
_MOST_SUSPECTS = 4
_MOST_TAPPED = 8
_ONE_STEP = 1.01
_SAME_SKETCH = 0.005  # A sketch has three decimal places.

_LOWER_AGAIN = (
    "Lower the program again, and diagnose the result of to_executorch(), in which the ops inside "
    "a delegate can be tried."
)
_RETURN_INNER_VALUES = (
    "Return inner values from the model, and compare them with accuracy_table(per_output=True)."
)
_STALE = "Export the file again from this model, or pass the reference that it was made from."
_UNSURE = "Lower the reference again, and diagnose that. If the finding stays:"
_FRAGILE = (
    "Later layers amplify this, so judge the model by the runtime's numbers and not by the "
    "simulation's. runtime_layer_table(ep, ep, partitioner=...) shows how it grows."
)


def mismatch_findings(
    trial: Trial,
    runtime: RuntimeRunner,
    outputs: OutputsBySample,
    zeroed: Patches,
    simulated: Score,
) -> Iterator[Finding]:
    """Report the runtime's worst mismatch with Python, if the mismatches cost enough together.

    Args:
        zeroed: The patches that give Python the runtime's initial state.
    """
    graph = trial.candidate.graph
    quantized = any(map(is_quantized, graph))
    # A .pte file cannot be simulated, so it is compared with the reference, if it is as precise.
    stage, best_possible = CANDIDATE, simulated
    if not trial.can_simulate:
        stage, best_possible = REFERENCE, trial.score_of(trial.expected)
    if math.isnan(best_possible.sqnr_db) or trial.programs[stage].random:
        return
    if stage == REFERENCE and (quantized or uses_16_bit_floats(trial)):
        return
    program = patched(trial.programs[stage], zeroed, whole=True)
    in_python = trial.run(stage, program)
    sqnr_db = sqnr(in_python, outputs)
    sqnr_criteria = (each for each in trial.criteria if each.is_sqnr)
    worst_db = min(criterion.score(in_python, outputs) for criterion in sqnr_criteria)
    before = Score(sqnr_db, worst_db) if zeroed else trial.score_of(outputs)
    impact = impact_between(before, best_possible)
    # Kernels for integers and for 16-bit floats round in their own ways.
    least = GOOD_DB if quantized or has_16_bit_floats(graph) else SAME_DB
    turns_bad = impact.before.worst_db < POOR_DB <= impact.after.worst_db
    agrees = sqnr_db >= least and worst_db >= GOOD_DB and not turns_bad
    if agrees or impact.largest_db < FINDING_DB:
        if sqnr_db < GOOD_DB:
            trial.notes.append(f"The runtime agrees with the simulation to only {sqnr_db:.1f} dB.")
        return

    if stage == REFERENCE and (ops := _other_weights(trial.match)):
        detail = (
            f"The file has other weights than the reference for {trial.names.listed(ops)}. "
            f"The runtime agrees with the reference to {sqnr_db:.1f} dB."
        )
        yield Finding("changed_result", ops[0], no_impact(impact.before), detail, _STALE)
        return

    search = _MismatchSearch(trial, stage, program)
    try:
        for index, bound in enumerate(trial.samples[:_MOST_SAMPLES]):
            search.add(index, runtime.logged(index, bound[CANDIDATE])[1], in_python[index])
    except StageError as error:
        trial.notes.append(str(error))
    finding = search.finding(impact)
    finding = finding.with_remark(f"In all, the runtime agrees with Python to {sqnr_db:.1f} dB.")
    if stage == REFERENCE:
        remark = "The file may also have been made from a model that differs here."
        advice = f"{_UNSURE} {finding.advice[0].lower()}{finding.advice[1:]}"
        finding = finding.with_remark(remark)._replace(advice=advice)
    yield finding


class _MismatchSearch:
    """Gives Python the runtime's inputs for each instruction, and measures what then differs."""

    def __init__(self, trial: Trial, stage: int, program: Program) -> None:
        self._trial, self._stage, self._program = trial, stage, program
        self._pairing = LoggedValueMatcher(trial.candidate)
        self._graph = trial.candidate.graph
        self._local: dict[str, ErrorSums] = defaultdict(ErrorSums)  # Each node's own error.
        # For each instruction, the error that it alone causes at the output, and its bad results.
        self._at_output: dict[int, ErrorSums] = defaultdict(ErrorSums)
        self._results: dict[int, set[str]] = defaultdict(set)

    def add(self, index: int, logged: Any, simulated: list[Any]) -> None:
        """Compare one sample's values in Python with those that the runtime logged."""
        known = {}  # By the id of the step in Python.
        for instruction, results in self._pairing.values(logged).items():
            for name, value in results.items():
                step = name if self._stage == CANDIDATE else self._trial.to_reference.get(name)
                if torch.is_tensor(value):
                    known[step] = (instruction, name, value)
        mismatches: dict[int, dict[str, tuple[torch.Tensor, torch.Tensor]]] = defaultdict(dict)
        worst: dict[int, float] = {}
        run = self._trial.execution(self._stage, index, self._program)
        for step, in_python in run:
            if step not in known or not torch.is_tensor(in_python):
                continue
            instruction, name, in_runtime = known[step]
            if in_python.shape == in_runtime.shape:
                error = ErrorSums()
                node = self._graph[name]
                error.add(_dequantized(node, in_python), _dequantized(node, in_runtime))
                self._local[name].merge(error)
                if (score := error.scores()["sqnr_db"]) < SAME_DB:
                    mismatches[instruction][step] = (in_python.clone(), in_runtime)
                    worst[instruction] = min(score, worst.get(instruction, score))
                    self._results[instruction].add(name)
                run.override(step, in_runtime)
        for instruction in sorted(worst, key=worst.__getitem__)[:_MOST_SUSPECTS]:
            outputs = self._with_only(index, mismatches[instruction])
            for one, other in zip(simulated, outputs, strict=True):
                if is_float(one) and one.shape == other.shape:
                    self._at_output[instruction].add(one, other)

    def finding(self, impact: Impact) -> Finding:
        """Return the finding for the instruction that harms the output most."""
        if not self._at_output:
            return self._finding_without_logs(impact)
        costs = {i: (error.unmatched, error.noise) for i, error in self._at_output.items()}
        instruction = max(costs, key=costs.__getitem__)
        results = sorted(self._results[instruction])
        scores = {name: self._local[name].scores()["sqnr_db"] for name in results}
        name = min(scores, key=scores.__getitem__)
        call, node = self._pairing.nodes[instruction], reference_op(self._trial, name)
        who = f"The {call.backend} delegate {call.id}" if call.backend else f"The {call.op} kernel"
        layer = self._trial.names.listed([node])
        also = ""
        if others := len(self._results) - 1:
            also = f" {others} other delegates or kernels differ too, and the impact is for all."
        agreement = f"{scores[name]:.1f} dB against Python on the same inputs"
        detail = f"{who} gives {layer} with {agreement}.{also}"
        step = getattr(parameters_of(self._graph[name]), "scale", None)
        if step and self._local[name].largest <= step[1] * _ONE_STEP:
            detail += " No value is off by more than one step: it only rounds differently."
            return Finding("delegate_mismatch", node, impact, detail, _FRAGILE)
        if not call.backend:
            advice = f"Write {layer} another way, and report the kernel."
            return Finding("changed_result", node, impact, detail, advice)
        if sum(member.kind == "op" for member in self._graph.members.get(call.id, ())) == 1:
            return Finding("delegate_mismatch", node, impact, detail, _keep_out(layer))
        if found := self._inside(call):
            finding = self._finding_inside(call, found, impact)
            return finding._replace(detail=finding.detail + also)
        detail += " That is the delegate's result. The op at fault is this one or an earlier one."
        return Finding("delegate_mismatch", node, impact, detail, _LOWER_AGAIN)

    def _finding_without_logs(self, impact: Impact) -> Finding:
        """Search in the delegates. The runtime logs no 16-bit floats, and nothing before 1.5."""
        calls = [node for node in self._graph if node.backend]
        found = [(call, each) for call in calls[:_MOST_TAPPED] if (each := self._inside(call))]
        if found:
            return self._finding_inside(*min(found, key=lambda pair: pair[1].sqnr_db), impact)
        detail = "The runtime computes something else than Python does, and no value shows where."
        return Finding("unexplained", self._trial.output_node, impact, detail, _RETURN_INNER_VALUES)

    def _inside(self, call: Node) -> _OpMismatch | None:
        if not self._trial.can_simulate:
            return None
        try:
            return _worst_op(self._trial, call, _MOST_SAMPLES)
        except Exception as error:  # noqa: BLE001  A backend's compiler may raise anything.
            self._trial.notes.append(f"The ops inside {call.id} could not be tried: {error}")
            return None

    def _finding_inside(self, call: Node, found: _OpMismatch, impact: Impact) -> Finding:
        node = reference_op(self._trial, found.node)
        layer = self._trial.names.listed([node])
        detail = (
            f"Inside the {call.backend} delegate {call.id}, {layer} has {found.sqnr_db:.1f} dB "
            "against Python on the same inputs."
        )
        return Finding("delegate_mismatch", node, impact, detail, _keep_out(layer))

    def _with_only(self, index: int, mismatches: Mapping[str, tuple[Any, Any]]) -> list[Any]:
        """Return the outputs of a simulation in which one instruction has the runtime's error."""
        run = self._trial.execution(self._stage, index, self._program)
        for step, value in run:
            if step in mismatches:
                in_python, in_runtime = mismatches[step]
                moved = value + (in_runtime - in_python) if is_float(in_python) else in_runtime
                run.override(step, torch.where(in_python == in_runtime, value, moved))
        return list(pytree.tree_leaves(value))


def _keep_out(layer: str) -> str:
    return (
        f"Keep {layer} out of the delegate, or write it with other ops. Report it to the backend."
    )


def _dequantized(node: Node, value: torch.Tensor) -> torch.Tensor:
    """Return quantized integers as the numbers that they stand for."""
    if is_float(value):
        return value
    scheme = parameters_of(node)
    if scheme and scheme.scale and scheme.zero_point:
        return (value.double() - scheme.zero_point[0]) * scheme.scale[1]
    return value.double()


class _OpMismatch(NamedTuple):
    """A node of the candidate, and the backend's SQNR there against Python on the same inputs."""

    node: str
    sqnr_db: float


def _worst_op(trial: Trial, call: Node, runs: int) -> _OpMismatch | None:
    """Return the op of a delegate that differs most in the first runs, or None if all agree.

    A delegate logs only its results. So its partition is lowered again, for the same backend and
    with the same compile specs, with every inner value as a result.

    Raises:
        Exception: Whatever the backend raises if it does not take the partition again.
    """
    stage = trial.candidate
    lowered = lowered_modules(stage)[call.id]
    plugin = backend_for(str(call.backend))
    target = plugin.name if plugin else None
    partition = read_stage(lowered.original_module, name=stage.name, backend=target)
    names = [node.id for node in stage.graph.members[call.id] if node.kind == "input"]
    samples = []
    for index in range(min(runs, len(trial.samples))):
        values = {n: value for n, value in trial.execution(CANDIDATE, index) if n in names}
        samples.append(Sample(tuple(values[name] for name in names)))

    feed = Feed([partition, partition], samples)
    comparison = RuntimeComparison(feed, match(partition.graph, partition.graph))
    source, lower = lowered.original_module, lowering_whole(lowered)
    with feed.open("Tapping a delegate") as stream, ExitStack() as running:
        taps = None
        for index, _, (inputs, tap_inputs) in stream:
            taps = taps or TappedProgram(feed, source, lower, None, tap_inputs, running)
            comparison.add(index, inputs, taps.read(index, tap_inputs))

    flow = Dataflow(partition.graph)
    scores = {
        name: tally.scores()["sqnr_db"]
        for name, tally in comparison.local.items()
        if flow.graph[name].kind != "quantize"
    }
    differing = {name: score for name, score in scores.items() if score < SAME_DB}
    if not differing:
        return None
    name = min(differing, key=differing.__getitem__)
    return _OpMismatch(f"{call.id}/{_kernel(flow, comparison, name).id}", differing[name])


def _kernel(flow: Dataflow, comparison: RuntimeComparison, name: str) -> Node:
    """Return the op that does the work, for a value that was read after a fused clamp or a view."""
    node = flow.graph[flow.signal[name]]
    while family(node.op) in CLAMPS or only_moves(node) or node.kind == "item":
        before = flow.graph[flow.source[node.inputs[0]]]
        if before.id in comparison.holder or before.kind not in ("op", "item"):
            break
        node = before
    return node


def _other_weights(match: Match) -> list[Node]:
    """Return the reference's ops whose counterparts surely have other weights, in program order."""
    first, second = match.sides
    reference, candidate = matrices(first.units), matrices(second.units)
    graph = match.flows[1].graph

    def differences(unit: Unit, other: Unit) -> Iterator[bool]:
        # Folding a batch norm scales each filter. That changes the values, but not the sketch.
        folded = unit.exits[0].id in first.folded
        if not folded:
            pairs = ((w, graph[first.same[w.id]]) for w in unit.weights if w.id in first.same)
            yield from (have_same_values(*pair) is False for pair in pairs if _alike(*pair))
        by_filter = not (folded and "transpose" in unit.ops[0].op)
        have_matrices = unit in reference and other in candidate
        if by_filter and have_matrices and _alike(reference[unit], candidate[other]):
            rows = zip(reference[unit].sketch, candidate[other].sketch, strict=False)
            yield any(a and b and abs(a - b) > _SAME_SKETCH for a, b in rows)

    return [
        unit.ops[0]
        for unit in first.units.in_order
        if unit.is_op and unit in first.partner and any(differences(unit, first.partner[unit]))
    ]


def _alike(weight: Node, counterpart: Node) -> bool:
    one, other = weight.outputs[0], counterpart.outputs[0]
    return (one.shape, one.dtype) == (other.shape, other.dtype)
