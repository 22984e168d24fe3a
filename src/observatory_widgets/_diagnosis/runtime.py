"""Runs a finished candidate in the runtime, and finds what only goes wrong there."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import torch

from .._numerics.execution import CannotLoadError, StageError
from .._numerics.metrics import sqnr
from .._numerics.runtime import Runtime
from .._numerics.slices import Outputs
from .._runtime.venue import Venue
from .._stages.program import computing, patched
from .disagreement import disagreement
from .finding import Finding
from .patches import Patches
from .thresholds import FINDING_DB, MISSET_DB
from .trial import CANDIDATE, REFERENCE, Trial, regained

_MOST_TRIED = 8


class Checkup(NamedTuple):
    """The output SQNR in the runtime, with the inputs as they were given, and its causes."""

    sqnr_db: float
    findings: list[Finding]
    venue: Venue


def check_runtime(trial: Trial, simulated_db: float) -> Checkup | None:
    """Return None, and leave a note, if this machine cannot run the candidate."""
    with Runtime(trial.feed, CANDIDATE) as runtime:
        try:
            outputs = _outputs(trial, runtime)
        except StageError as error:
            if not trial.can_simulate:
                raise
            if isinstance(error, CannotLoadError):
                venue = runtime.venue
                why = f"{venue.note}. {venue.advice}" if venue.note else error.reason
                trial.notes.append(f"The runtime was not tried: {why.rstrip('. ')}.")
                return None
            end, advice = trial.records[REFERENCE].graph.nodes[-1], _FAILED
            finding = Finding("raises", end, math.nan, str(error), advice, math.nan)
            return Checkup(math.nan, [finding], runtime.venue)
        score = sqnr(trial.expected, outputs)
        given, findings = _layout(trial, runtime, score)
        zeroed, lost = _lost_state(trial, runtime.lost, outputs, simulated_db)
        findings += [*lost, *disagreement(trial, runtime, outputs, zeroed, simulated_db)]
        if not findings:
            trial.notes += [f"In the runtime, {remark}." for remark in runtime.remarks]
    return Checkup(given, findings, runtime.venue)


_FAILED = "Check the op that the log names, and that the inputs are within the exported sizes."


def _outputs(trial: Trial, runtime: Runtime, as_given: bool = False) -> Outputs:
    samples = enumerate(trial.samples)
    return [runtime.outputs(i, bound[CANDIDATE], as_given=as_given) for i, bound in samples]


def _layout(trial: Trial, runtime: Runtime, score: float) -> tuple[float, list[Finding]]:
    misread = {
        position: bound[CANDIDATE][position]
        for bound in trial.samples
        for position in runtime.misread(bound[CANDIDATE])
    }
    if not misread:
        return score, []
    try:
        given = sqnr(trial.expected, _outputs(trial, runtime, as_given=True))
        effect = "reads its memory in the exported order all the same, and gives no error"
    except StageError:
        given, effect = -math.inf, "refuses it"
    if regained(given, score) < MISSET_DB:
        return score, []

    inputs, graph = trial.programs[CANDIDATE].signature.inputs, trial.records[REFERENCE].graph
    position = min(misread)
    names = trial.programs[REFERENCE].main.variables
    node = graph[inputs[position].name if inputs[position].name in names else names[position]]
    was_plain = inputs[position].order == tuple(range(len(inputs[position].order)))
    exported, fed = ("contiguous", "channels_last")[:: 1 if was_plain else -1]
    detail = f"Input {node.id} is {fed}, but was exported {exported}. The runtime {effect}."
    if others := [inputs[other].name for other in misread if other != position]:
        detail += f" So it is with {', '.join(others)}."
    call = "contiguous()" if was_plain else "contiguous(memory_format=torch.channels_last)"
    advice = f"Pass {node.id}.{call}, or export with a {fed} example."
    return given, [Finding("input_layout", node, regained(given, score), detail, advice, score)]


def _lost_state(
    trial: Trial, suspects: Sequence[str], outputs: Outputs, simulated_db: float
) -> tuple[Patches, list[Finding]]:
    """Find the buffers that, started from zeros in Python too, make it agree with the runtime."""
    if not suspects or (trial.can_simulate and math.isnan(simulated_db)):
        return {}, []
    stage = CANDIDATE if trial.can_simulate else REFERENCE
    program = trial.programs[stage]

    def zeroed(paths: Sequence[str]) -> Patches:
        steps = (program.steps[program.state[path]] for path in paths)
        return {s.id: computing(s, torch.zeros_like(s.function()).clone, ()) for s in steps}

    def simulate(paths: Sequence[str]) -> Outputs:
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

    before, after = sqnr(trial.expected, outputs), best
    if trial.can_simulate:
        before, after = sqnr(trial.expected, simulate(lost)), simulated_db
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
    return zeroed(lost), [
        Finding("lost_state", node, regained(before, after), detail, advice, after)
    ]
