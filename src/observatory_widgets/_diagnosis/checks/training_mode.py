"""Finds ops that were left in training mode, or that draw random numbers."""

from __future__ import annotations

import functools
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import torch

from ..._graph.model import Node
from ..._graph.ops import family
from ..._numerics.execution.random_state import seeded
from ..._stages.program.program import Step, computing
from ..finding import Finding, Impact, impact_between
from ..quantization.quantizers import reference_op
from ..trial.patches import with_argument
from ..trial.trial import CANDIDATE, REFERENCE, Trial

_EVAL = {"train": False, "training": False, "dropout_p": 0.0}


class _Op(NamedTuple):
    """An op of either stage that draws random numbers, or is a batch norm."""

    stage: int
    node: Node
    in_reference: Node
    step: Step
    is_random: bool


def mode_findings(trial: Trial) -> Iterator[Finding]:
    """Report such ops, and patch the trial so that they do not distort later measurements."""
    if found := _patch_ops(trial, _in_eval):
        ops, stages, impact = found
        detail = (
            f"Left in training mode in {stages}: {trial.names.listed(ops)}. "
            "Dropout then zeroes values at random, and batch norm uses each batch's statistics."
        )
        advice = "Call model.eval() before exporting, or move_exported_model_to_eval after QAT."
        yield Finding("training_mode", ops[0], impact, detail, advice, others=tuple(ops[1:]))
    if found := _patch_ops(trial, _seeded):
        ops, _, impact = found
        detail = (
            f"Random numbers are drawn by {trial.names.listed(ops)}, so no two runs agree. "
            "The impact is measured with the same numbers in both stages."
        )
        advice = "Pass the noise in as an input, if the stages must agree."
        yield Finding("random", ops[0], impact, detail, advice, others=tuple(ops[1:]))


def _patch_ops(
    trial: Trial, change: Callable[[_Op], Step | None]
) -> tuple[list[Node], str, Impact] | None:
    """Apply `change` to both stages. Return the changed ops, their stages' names and the impact."""
    changed = [(op, step) for op in _suspects(trial) if (step := change(op))]
    if not changed:
        return None
    before = trial.score({})
    for stage in (REFERENCE, CANDIDATE):
        patches = {step.id: step for op, step in changed if op.stage == stage}
        trial.apply_patches(stage, patches)
        program = trial.programs[stage]
        program.random = tuple(name for name in program.random if name not in patches)
    stages = " and ".join(dict.fromkeys(repr(trial.stages[op.stage].name) for op, _ in changed))
    return [op.in_reference for op, _ in changed], stages, impact_between(before, trial.score({}))


def _suspects(trial: Trial) -> Iterator[_Op]:
    for stage, program in enumerate(trial.programs):
        for node in trial.stages[stage].graph:
            is_random = node.id in program.random
            if is_random or family(node.op) == "batch_norm":
                in_reference = reference_op(trial, node.id) if stage == CANDIDATE else node
                yield _Op(stage, node, in_reference, program.steps[node.id], is_random)


def _in_eval(op: _Op) -> Step | None:
    given = dict(op.node.arguments)
    if "Dropout" in op.node.op:  # A symbolic trace keeps dropout as a module.
        return computing(op.step, torch.clone, op.step.reads[:1])
    # Without running statistics, a batch norm always uses those of the batch.
    has_statistics = given.get("running_var", "None") != "None"
    if not (op.is_random or (given.get("training") == "True" and has_statistics)):
        return None
    name = next((name for name in _EVAL if name in given), None)
    return with_argument(op.step, op.node, name, _EVAL[name]) if name else None


def _seeded(op: _Op) -> Step | None:
    if not op.is_random:
        return None
    seed = zlib.crc32(op.in_reference.id.encode())
    return replace(op.step, function=functools.partial(_draw, seed, op.step.function))


def _draw(seed: int, function: Any, /, *args: Any, **kwargs: Any) -> Any:
    with seeded(seed):
        return function(*args, **kwargs)
