"""Runs a finished candidate in the runtime, and finds what only goes wrong there."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch

from ..._numerics.execution.interpreter import CannotLoadError, MissingKernelError, StageError
from ..._numerics.metrics.lost_outputs import OutputsBySample
from ..._numerics.metrics.tensor_metrics import sqnr
from ..._numerics.runners.runtime import RuntimeRunner
from ..._runtime.location import RunLocation
from ..._stages.program.program import computing, patched
from ..finding import FAILED, Finding, Score, between, no_impact, regained
from ..quantization.quantizers import charged
from ..thresholds import FINDING_DB, MISSET_DB
from ..trial.patches import Patches
from ..trial.trial import CANDIDATE, REFERENCE, Trial
from .delegate_mismatch import disagreement

_MOST_TRIED = 8
_FAILED = "Check the op that the log names, and that the inputs are within the exported sizes."


class Checkup(NamedTuple):
    """What the runtime gave for the inputs as they were given, and why.

    Attributes:
        outputs: None if the program did not run.
        obstacle: Why this machine cannot try the program, as a clause, or nothing if it could.
    """

    score: Score
    outputs: OutputsBySample | None
    findings: list[Finding]
    location: RunLocation
    obstacle: str = ""

    @property
    def was_tried(self) -> bool:
        """Whether the runtime ran the program, or refused it for a fault of the program's."""
        return not self.obstacle


def check_runtime(trial: Trial, simulated: Score) -> Checkup:
    """Run the candidate in the runtime, if this machine has its backends."""
    with RuntimeRunner(trial.feed, CANDIDATE) as runtime:
        try:
            runtime.require_kernels()
            outputs = _outputs(trial, runtime)
        except CannotLoadError as error:
            if not trial.can_simulate:
                raise
            location = runtime.location
            why = f"{location.note}. {location.advice}" if location.note else error.reason
            return Checkup(Score(), None, [], location, why.rstrip(". "))
        except MissingKernelError as error:
            return Checkup(Score(), None, list(_missing_kernels(trial, error)), runtime.location)
        except StageError as error:
            end = trial.stages[REFERENCE].graph.nodes[-1]
            finding = Finding("raises", end, no_impact(), str(error), _FAILED)
            return Checkup(Score(), None, [finding], runtime.location)
        score = trial.score_of(outputs)
        given, findings = _layout(trial, runtime, outputs)
        zeroed, lost = _lost_state(trial, runtime.lost, outputs, simulated)
        findings += [*lost, *disagreement(trial, runtime, outputs, zeroed, simulated)]
        if not findings:
            trial.notes += [f"In the runtime, {remark}." for remark in runtime.remarks]
    if given is not outputs:
        score = trial.score_of(given) if given else Score()
    return Checkup(score, given, findings, runtime.location)


def _missing_kernels(trial: Trial, error: MissingKernelError) -> Iterator[Finding]:
    """A finding for each kernel, on the first op that needs it."""
    reference, graph = (stage.graph for stage in trial.stages)
    for kernel in error.kernels:
        target = kernel.replace("::", ".")
        needing = [node for node in graph if node.target in (target, f"{target}.default")]
        ops = [charged(trial, node.id) for node in needing if trial.match.in_first(node.id)]
        # An op of a .pte file may have no sure counterpart, and is then known by its name.
        stem = target.split(".")[1].strip("_")
        named = [op for op in reference if op.kind == "op" and f"{stem}_".startswith(f"{op.op}_")]
        ops = ops or [op for op in named if len(op.op) == max(len(each.op) for each in named)]
        detail = f"The program cannot load, because the runtime has no kernel {kernel}."
        advice = "Load a library with that kernel, with torch.ops.load_library."
        if ops:
            names = trial.names.listed(ops)
            detail += f" It is needed by {names}."
            advice = (
                f"Write {names} with other ops, or lower it to a backend that has it. If your "
                "device has a library with that kernel, load it with torch.ops.load_library."
            )
        first, *others = ops or [reference.nodes[-1]]
        yield Finding("raises", first, no_impact(), detail, advice, others=tuple(others))


def _outputs(trial: Trial, runtime: RuntimeRunner, as_given: bool = False) -> OutputsBySample:
    samples = enumerate(trial.samples)
    return [runtime.outputs(i, bound[CANDIDATE], as_given=as_given) for i, bound in samples]


def _layout(
    trial: Trial, runtime: RuntimeRunner, outputs: OutputsBySample
) -> tuple[OutputsBySample | None, list[Finding]]:
    """The outputs for the inputs as they were given, or None if the runtime refuses those."""
    strange = {
        position: bound[CANDIDATE][position]
        for bound in trial.samples
        for position in runtime.out_of_order(bound[CANDIDATE])
    }
    if not strange:
        return outputs, []
    given: OutputsBySample | None
    try:
        given = _outputs(trial, runtime, as_given=True)
        effect = "reads its memory in the exported order all the same, and gives no error"
    except StageError:
        given, effect = None, "refuses it"
    impact = between(trial.score_of(given) if given else FAILED, trial.score_of(outputs))
    if max(impact.db, regained(impact.before.worst_db, impact.after.worst_db)) < MISSET_DB:
        return outputs, []

    inputs, graph = trial.programs[CANDIDATE].signature.inputs, trial.stages[REFERENCE].graph
    position = min(strange)
    names = trial.programs[REFERENCE].main.variables
    node = graph[inputs[position].name if inputs[position].name in names else names[position]]
    was_plain = inputs[position].order == tuple(range(len(inputs[position].order)))
    exported, fed = "contiguous" if was_plain else "channels_last", _layout_name(strange[position])
    state = f"is {fed}" if fed else f"has the strides {strange[position].stride()}"
    detail = f"Input {node.id} {state}, but was exported {exported}. The runtime {effect}."
    if others := [inputs[other].name for other in strange if other != position]:
        detail += f" The layout of {', '.join(others)} differs too."
    call = "contiguous()" if was_plain else "contiguous(memory_format=torch.channels_last)"
    advice = f"Pass {node.id}.{call}"
    advice += f", or export with a {fed} example." if fed else "."
    return given, [Finding("input_layout", node, impact, detail, advice)]


def _layout_name(value: torch.Tensor) -> str:
    if value.is_contiguous():
        return "contiguous"
    return "channels_last" if value.is_contiguous(memory_format=torch.channels_last) else ""


def _lost_state(
    trial: Trial, suspects: Sequence[str], outputs: OutputsBySample, simulated: Score
) -> tuple[Patches, list[Finding]]:
    """Find the buffers that, started from zeros in Python too, make it agree with the runtime."""
    if not suspects or (trial.can_simulate and math.isnan(simulated.sqnr_db)):
        return {}, []
    stage = CANDIDATE if trial.can_simulate else REFERENCE
    program = trial.programs[stage]

    def zeroed(paths: Sequence[str]) -> Patches:
        steps = (program.steps[program.state[path]] for path in paths)
        return {s.id: computing(s, torch.zeros_like(s.function()).clone, ()) for s in steps}

    def simulate(paths: Sequence[str]) -> OutputsBySample:
        runs = trial.executions(stage, patched(program, zeroed(paths), whole=True))
        return [run.outputs() for run in runs]

    def agreement(paths: Sequence[str]) -> float:
        return sqnr(simulate(paths), outputs)

    lost, best = list(suspects), agreement(suspects)
    for path in suspects if 1 < len(suspects) <= _MOST_TRIED else ():
        fewer = [other for other in lost if other != path]
        if (score := agreement(fewer)) >= best:
            lost, best = fewer, score
    if not lost or regained(agreement([]), best) < FINDING_DB:
        return {}, []

    impact = between(trial.score_of(outputs), Score(best, best))
    if trial.can_simulate:
        impact = between(trial.score_of(simulate(lost)), simulated)
    flow = trial.match.flows[REFERENCE]
    held = next((n for n in flow.graph if n.kind == "weight" and n.target == lost[0]), None)
    node = next(iter(flow.users[held.id]), held) if held else flow.graph.nodes[-1]
    detail = (
        f"The model changes {' and '.join(lost)}, so the program keeps no initial value for "
        f"{'them' if lost[1:] else 'it'}. Started from zeros too, Python agrees with the runtime "
        f"to {best:.1f} dB. On a device it starts from whatever is in memory."
    )
    names = [path.replace(".", "_").lower() for path in lost]
    advice = (
        f"Give to_executorch ExecutorchBackendConfig(passes=[InitializedMutableBufferPass({names})"
        "]), with the pass from executorch.exir.passes.init_mutable_pass."
    )
    return zeroed(lost), [Finding("lost_state", node, impact, detail, advice)]
