"""Runs a model in Python, and judges the runtime's outputs against that, for their precision."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch import nn
from torch.utils import _pytree as pytree

from .._core.measurement.model import POOR_DB
from .._diagnosis.thresholds import GOOD_DB
from .._diagnosis.trial.criteria import Criterion, criteria_for
from .._graph.dataflow import Dataflow
from .._graph.model import Graph
from .._graph.output_heads import heads_of
from .._graph.precision import holds_quantized_values
from .._numerics.metrics.logits import find_logits
from .._numerics.metrics.lost_outputs import OutputsBySample, OutputSlice, wiped_out
from .._numerics.metrics.tensor_metrics import is_float
from .._numerics.samples.sample import Calls, Sample, calls_of, map_tensors, with_its_strides
from .._stages.stage import Stage

# Reordering float32 sums costs far less, and computing anything in float16 costs more.
FLOAT32_DB = 70.0


class Judgement(NamedTuple):
    """What the comparison found.

    Attributes:
        problem: A clause on what is wrong, or "" if the outputs are right.
        sample: The index of the run that is worst.
        is_measured: False if the model's own outputs give nothing to compare with.
    """

    problem: str = ""
    sample: int = 0
    is_measured: bool = True


def run_each(module: nn.Module, samples: Sequence[Sample | Calls]) -> Iterator[OutputsBySample]:
    """Yield the flat outputs of each sample's calls. Each sample starts from the same buffers."""
    initial = [
        (owner, name, buffer, buffer.clone())
        for owner in module.modules()
        for name, buffer in owner.named_buffers(recurse=False)
    ]
    for sample in samples:
        with torch.no_grad():
            calls = calls_of(map_tensors(with_its_strides, sample))
            results = (pytree.tree_leaves(module(*call.args, **call.kwargs)) for call in calls)
            outputs = [list(map(_plain, leaves)) for leaves in results]
            for owner, name, buffer, value in initial:
                if type(buffer) is torch.Tensor and not torch.equal(buffer, value):
                    buffer.copy_(value)
                setattr(owner, name, buffer)
        yield outputs


def _plain(leaf: Any) -> Any:
    if torch.is_tensor(leaf):
        return leaf.detach().clone()
    return leaf if isinstance(leaf, int | float | str) else None


def limit_for(stages: Sequence[Stage], executed_on: str) -> float:
    """Return the least SQNR at which the outputs of a finished program are right."""
    dtypes = {value.dtype for stage in stages for node in stage.graph for value in node.outputs}
    if "bfloat16" in dtypes or any(holds_quantized_values(stage.graph) for stage in stages):
        return POOR_DB
    # An accelerator may compute a float32 graph in float16.
    return GOOD_DB if "float16" in dtypes or executed_on == "simulator" else FLOAT32_DB


def judge(
    reference: Graph, expected: OutputsBySample, outputs: OutputsBySample, limit_db: float
) -> Judgement:
    """Compare the outputs of every run, each output by itself."""
    for index, (wanted, got) in enumerate(zip(expected, outputs, strict=True)):
        if misfit := _misfit(wanted, got):
            return Judgement(misfit, index)
    heads = heads_of(reference)
    logits = find_logits(dict(enumerate(expected[0])), heads, None, labelled=False)
    criteria = list(criteria_for(expected, logits, heads))
    floats = [value for run in expected for value in run if is_float(value) and value.numel()]
    if any(value.isnan().all() for value in floats):
        return Judgement(is_measured=False)
    if not criteria:
        return Judgement(is_measured=any(isinstance(v, int | float) for v in expected[0]))

    def judged(criterion: Criterion, score: float, needed: str) -> Judgement:
        runs = range(len(expected))
        worst = min(runs, key=lambda run: criterion.score([expected[run]], [outputs[run]]))
        name = _name(criterion.focus, expected)
        if score == -math.inf:
            return Judgement(f"{name} is not finite, or not zero where the model's is", worst)
        return Judgement(f"{name} has {criterion.text(score)}{needed}", worst)

    for criterion in criteria:
        index = criterion.focus.output or 0
        if criterion.is_sqnr and limit_db > POOR_DB:
            score = min(map(criterion.score, zip(expected), zip(outputs)))  # type: ignore[arg-type]
            if score < limit_db:
                return judged(criterion, score, f", and this precision needs {limit_db:g} dB")
        elif (score := criterion.score(expected, outputs)) < POOR_DB:
            needed = f", and needs {POOR_DB:g} dB" if criterion.is_sqnr else ""
            return judged(criterion, score, needed)
        elif limit_db == FLOAT32_DB and not is_float(expected[0][index]):
            for run, (wanted, got) in enumerate(zip(expected, outputs, strict=True)):
                if count := int((wanted[index] != got[index]).sum()):
                    name = _name(criterion.focus, expected)
                    return Judgement(f"{count} of the integers in {name} differ", run)
    if lost := wiped_out(Dataflow(reference), expected, outputs):
        return Judgement(f"a part of {_name(lost[0], expected)} is wiped out")
    return Judgement()


def _name(focus: OutputSlice, expected: OutputsBySample) -> str:
    return "the output" if len(expected[0]) == 1 else f"output {focus.output}"


def _misfit(wanted: list[Any], got: list[Any]) -> str:
    if len(wanted) != len(got):
        return f"the program has {len(got)} outputs, and the model has {len(wanted)}"
    for index, (one, other) in enumerate(zip(wanted, got, strict=True)):
        if torch.is_tensor(one):
            forms = [_form(one), _form(other)]
            if forms[0] != forms[1]:
                return f"output {index} is {forms[1]}, and the model's is {forms[0]}"
        elif isinstance(one, int | float) and not math.isclose(one, other, rel_tol=1e-4):
            return f"output {index} is {other}, and the model's is {one}"
    return ""


def _form(value: Any) -> str:
    if not torch.is_tensor(value):
        return "no tensor"
    return f"{'a float' if is_float(value) else 'an integer'} tensor of shape {list(value.shape)}"
