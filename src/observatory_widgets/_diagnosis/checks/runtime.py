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
from ..finding import FAILED, Finding, Score, impact_between, no_impact, regained
from ..quantization.quantizers import reference_op
from ..thresholds import FINDING_DB, MISSET_DB
from ..trial.patches import Patches
from ..trial.trial import CANDIDATE, REFERENCE, Trial
from .delegate_mismatch import mismatch_findings

_MOST_TRIED = 8
_CHECK_LOG = "Check the op that the log names, and that the inputs are within the exported sizes."


class RuntimeCheck(NamedTuple):
    """The runtime's outputs for the inputs as they were given, and the causes that only it shows.

    Attributes:
        outputs: None if the program did not run.
        why_not_tried: Why this machine cannot try the program, as a clause, or "" if it can.
    """

    score: Score
    outputs: OutputsBySample | None
    findings: list[Finding]
    location: RunLocation
    why_not_tried: str = ""

    @property
    def was_tried(self) -> bool:
        """Whether the runtime ran the program, or refused it because the program is faulty."""
        return not self.why_not_tried


def check_runtime(trial: Trial, simulated: Score) -> RuntimeCheck:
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
            return RuntimeCheck(Score(), None, [], location, why.rstrip(". "))
        except MissingKernelError as error:
            findings = list(_missing_kernels(trial, error))
            return RuntimeCheck(Score(), None, findings, runtime.location)
        except StageError as error:
            finding = Finding("raises", trial.output_node, no_impact(), str(error), _CHECK_LOG)
            return RuntimeCheck(Score(), None, [finding], runtime.location)
        given, findings = _check_input_layout(trial, runtime, outputs)
        zeroed, lost = _lost_state(trial, runtime.lost, outputs, simulated)
        findings += [*lost, *mismatch_findings(trial, runtime, outputs, zeroed, simulated)]
        if not findings:
            trial.notes += [f"In the runtime, {remark}." for remark in runtime.remarks]
    score = trial.score_of(given) if given else Score()
    return RuntimeCheck(score, given, findings, runtime.location)


def _missing_kernels(trial: Trial, error: MissingKernelError) -> Iterator[Finding]:
    """Yield a finding for each missing kernel, on the first op that needs it."""
    reference, graph = (record.graph for record in trial.stages)
    for kernel in error.kernels:
        target = kernel.replace("::", ".")
        needing = [node for node in graph if node.target in (target, f"{target}.default")]
        ops = [reference_op(trial, node.id) for node in needing if trial.match.in_first(node.id)]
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
        first, *others = ops or [trial.output_node]
        yield Finding("raises", first, no_impact(), detail, advice, others=tuple(others))


def _outputs(trial: Trial, runtime: RuntimeRunner, *, as_given: bool = False) -> OutputsBySample:
    samples = enumerate(trial.samples)
    return [runtime.outputs(i, bound[CANDIDATE], as_given=as_given) for i, bound in samples]


def _check_input_layout(
    trial: Trial, runtime: RuntimeRunner, outputs: OutputsBySample
) -> tuple[OutputsBySample | None, list[Finding]]:
    """Return the outputs for the inputs' own strides, or None if refused, and any finding."""
    reordered = {
        position: bound[CANDIDATE][position]
        for bound in trial.samples
        for position in runtime.out_of_order(bound[CANDIDATE])
    }
    if not reordered:
        return outputs, []
    given: OutputsBySample | None
    try:
        given = _outputs(trial, runtime, as_given=True)
        effect = "reads its memory in the exported order all the same, and gives no error"
    except StageError:
        given, effect = None, "refuses it"
    impact = impact_between(trial.score_of(given) if given else FAILED, trial.score_of(outputs))
    if impact.largest_db < MISSET_DB:
        return outputs, []

    inputs, graph = trial.programs[CANDIDATE].signature.inputs, trial.reference.graph
    position = min(reordered)
    names = trial.programs[REFERENCE].main.variables
    node = graph[inputs[position].name if inputs[position].name in names else names[position]]
    was_contiguous = inputs[position].order == tuple(range(len(inputs[position].order)))
    exported = "contiguous" if was_contiguous else "channels_last"
    fed = _layout_name(reordered[position])
    state = f"is {fed}" if fed else f"has the strides {reordered[position].stride()}"
    detail = f"Input {node.id} {state}, but was exported {exported}. The runtime {effect}."
    if others := [inputs[other].name for other in reordered if other != position]:
        detail += f" The layout of {', '.join(others)} differs too."
    call = "contiguous()" if was_contiguous else "contiguous(memory_format=torch.channels_last)"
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
        return trial.run(stage, patched(program, zeroed(paths), whole=True))

    def agreement(paths: Sequence[str]) -> float:
        return sqnr(simulate(paths), outputs)

    lost, best = list(suspects), agreement(suspects)
    if 1 < len(suspects) <= _MOST_TRIED:
        for path in suspects:
            fewer = [other for other in lost if other != path]
            if (score := agreement(fewer)) >= best:
                lost, best = fewer, score
    if not lost or regained(agreement([]), best) < FINDING_DB:
        return {}, []

    impact = impact_between(trial.score_of(outputs), Score(best, best))
    if trial.can_simulate:
        impact = impact_between(trial.score_of(simulate(lost)), simulated)
    flow = trial.reference_flow
    buffer = next((n for n in flow.graph if n.kind == "weight" and n.target == lost[0]), None)
    node = next(iter(flow.users[buffer.id]), buffer) if buffer else trial.output_node
    detail = (
        f"The model changes {' and '.join(lost)}, so the program keeps no initial value for "
        f"{'them' if len(lost) > 1 else 'it'}. Started from zeros too, Python agrees with the "
        f"runtime to {best:.1f} dB. On a device it starts from whatever is in memory."
    )
    names = [path.replace(".", "_").lower() for path in lost]
    advice = (
        f"Give to_executorch ExecutorchBackendConfig(passes=[InitializedMutableBufferPass({names})"
        "]), with the pass from executorch.exir.passes.init_mutable_pass."
    )
    return zeroed(lost), [Finding("lost_state", node, impact, detail, advice)]
