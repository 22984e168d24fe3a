"""Checks what a program writes besides its outputs: its inputs and its buffers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch.export import ExportedProgram
from torch.utils import _pytree as pytree

from .._core import upstream
from .._numerics.execution.call_series import measured_calls
from .._numerics.runners.runtime import RuntimeRunner
from .._numerics.samples.feed import Feed
from .._numerics.samples.sample import Calls, Sample, copy_sample
from .._pipeline.eager import run_each
from .._stages.fx.mutation import may_change_buffers
from .._stages.stage import Stage
from .outputs import Judgement, judge, lowest_limit


def judge_side_effects(
    program: ExportedProgram,
    stages: Sequence[Stage],
    samples: Sequence[Sample | Calls],
    finished: Any,
) -> Judgement:
    """Judge them on the first samples. `Calls` already show the buffers in their own outputs.

    Args:
        stages: The float program and the finished one.
    """
    calls = [copy_sample(sample) for sample in samples[:2] if isinstance(sample, Sample)]
    if not calls:
        return Judgement()
    if finished.exported_program().graph_signature.user_inputs_to_mutate:
        found = _judge_inputs(program, stages, calls[0])
        if found.problem:
            return found._replace(
                problem=f"an input that the model changes is wrong: {found.problem}"
            )
    if may_change_buffers(program):
        found = _judge_buffers(program, stages, Calls([calls[0], calls[-1]]))
        if found.problem:
            problem = f"a buffer is updated wrongly, so on a second call {found.problem}"
            return found._replace(problem=problem, sample=0)
    return Judgement()


def _judge_inputs(program: ExportedProgram, stages: Sequence[Stage], call: Sample) -> Judgement:
    own = copy_sample(call)
    tensors = list(filter(torch.is_tensor, pytree.tree_leaves((own.args, dict(own.kwargs)))))
    versions = list(map(_write_count, tensors))
    module = program.module(check_guards=False)
    saved = [(buffer, buffer.clone()) for buffer in module.buffers()]
    with torch.no_grad():
        module(*own.args, **own.kwargs)
        for buffer, value in saved:
            buffer.copy_(value)
    changed = [t for t, before in zip(tensors, versions, strict=True) if _write_count(t) != before]
    feed = Feed(stages, [call])
    with RuntimeRunner(feed, 1) as runner, feed.open("Running") as stream:
        if runner.location.plugin_runners:
            return Judgement()
        written = [runner.written(index, bound[1]) for index, _, bound in stream]
    limit = lowest_limit(stages, runner.location.executed_on)
    return judge(None, [changed], written, [limit] * len(changed))


def _judge_buffers(program: ExportedProgram, stages: Sequence[Stage], calls: Calls) -> Judgement:
    (expected,) = run_each(program.module(check_guards=False), [calls])
    feed = Feed(stages, [calls])
    with RuntimeRunner(feed, 1) as runner, feed.open("Running") as stream:
        if runner.location.plugin_runners:
            return Judgement()
        outputs = [
            runner.outputs(0, inputs) for _, _, b in stream for inputs in measured_calls(b[1])
        ]
    limit = lowest_limit(stages, runner.location.executed_on)
    return judge(stages[0].graph, expected, outputs, [limit] * len(expected[0]))


def _write_count(tensor: torch.Tensor) -> int:
    return int(upstream.member(tensor, "_version"))
