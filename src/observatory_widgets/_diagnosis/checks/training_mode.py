"""Finds ops that were left in training mode, or that draw random numbers."""

from __future__ import annotations

import functools
import zlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import torch

from ..._graph.model import Node
from ..._graph.ops import family
from ..._numerics.execution.random_state import seeded
from ..._stages.program.program import Step, computing
from ..finding import Finding, Impact, between
from ..quantization.quantizers import charged
from ..trial.patches import with_argument
from ..trial.trial import CANDIDATE, REFERENCE, Trial

_EVAL = {"train": False, "training": False, "dropout_p": 0.0}


def mode_findings(trial: Trial) -> Iterator[Finding]:
    """Report such ops, and amend the trial so that they do not drown later measurements."""
    if nodes := _amendments(trial, _in_eval):
        impact = _apply(trial, nodes)
        ops = [op for _, op, _ in nodes]
        stages = " and ".join(dict.fromkeys(repr(trial.stages[stage].name) for stage, *_ in nodes))
        yield Finding(
            "training_mode",
            ops[0],
            impact,
            f"Left in training mode in {stages}: {trial.names.listed(ops)}. "
            "Dropout then zeroes values at random, and batch norm uses each batch's statistics.",
            "Call model.eval() before exporting, or move_exported_model_to_eval after QAT.",
            others=tuple(ops[1:]),
        )
    if nodes := _amendments(trial, _seeded):
        impact = _apply(trial, nodes)
        ops = [op for _, op, _ in nodes]
        yield Finding(
            "random",
            ops[0],
            impact,
            f"Random numbers are drawn by {trial.names.listed(ops)}, so no two runs agree. "
            "The impact is measured with the same numbers in both stages.",
            "Pass the noise in as an input, if the stages must agree.",
            others=tuple(ops[1:]),
        )


def _amendments(trial: Trial, change: Any) -> list[tuple[int, Node, Step]]:
    """For each op to change: its stage, the reference's op for it, and its new step."""
    found = []
    for stage_index, (stage, program) in enumerate(zip(trial.stages, trial.programs, strict=True)):
        for node in stage.graph:
            if node.id in program.random or family(node.op) == "batch_norm":
                op = charged(trial, node.id) if stage_index else node
                if step := change(program.steps[node.id], node, op, node.id in program.random):
                    found.append((stage_index, op, step))
    return found


def _apply(trial: Trial, amendments: list[tuple[int, Node, Step]]) -> Impact:
    before = trial.score({})
    for stage in (REFERENCE, CANDIDATE):
        patches = {step.id: step for owner, _, step in amendments if owner == stage}
        trial.amend(stage, patches)
        program = trial.programs[stage]
        program.random = tuple(name for name in program.random if name not in patches)
    return between(before, trial.score({}))


def _in_eval(step: Step, node: Node, op: Node, random: bool) -> Step | None:
    given = dict(node.arguments)
    if "Dropout" in node.op:  # A module of a symbolic trace.
        return computing(step, torch.clone, step.reads[:1])
    # Without running statistics, a batch norm always uses those of the batch.
    if not random and (
        given.get("training") != "True" or given.get("running_var", "None") == "None"
    ):
        return None
    name = next((name for name in _EVAL if name in given), None)
    return with_argument(step, node, name, _EVAL[name]) if name else None


def _seeded(step: Step, node: Node, op: Node, random: bool) -> Step | None:
    seed = zlib.crc32(op.id.encode())
    return replace(step, function=functools.partial(_draw, seed, step.function)) if random else None


def _draw(seed: int, function: Any, /, *args: Any, **kwargs: Any) -> Any:
    with seeded(seed):
        return function(*args, **kwargs)
