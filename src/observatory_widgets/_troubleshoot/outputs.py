"""Judges the runtime's outputs against the model's, for their precision."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch

from .._core.measurement.model import POOR_DB
from .._diagnosis.thresholds import FLOAT32_DB, GOOD_DB
from .._diagnosis.trial.criteria import Criterion, criteria_for
from .._graph.dataflow import Dataflow
from .._graph.model import Graph
from .._graph.output_heads import heads_of
from .._graph.precision import holds_quantized_values, is_quantized
from .._numerics.metrics.logits import find_logits
from .._numerics.metrics.lost_outputs import OutputsBySample, OutputSlice, wiped_out
from .._numerics.metrics.tensor_metrics import is_float
from .._stages.stage import Stage

_ONE_SAMPLE_DB = POOR_DB - 10
_ROUNDING_MARGIN_DB = 12.0
_ENOUGH_VALUES = 8  # Fewer values may all be near zero by chance.


class Judgement(NamedTuple):
    """What the comparison found.

    Attributes:
        problem: A clause on what is wrong, or "" if the outputs are right.
        sample: The index of the run that is worst.
        is_measured: False if an output of the model gives nothing to compare with.
        limit_db: The SQNR that a wrong output needed.
    """

    problem: str = ""
    sample: int = 0
    is_measured: bool = True
    limit_db: float = POOR_DB


def limits_for(stages: Sequence[Stage], count: int, executed_on: str) -> list[float]:
    """Return the least SQNR at which each output is right, from the values that it depends on."""
    # An accelerator may compute a float32 graph in float16.
    limits = [GOOD_DB if executed_on == "simulator" else FLOAT32_DB] * count
    for graph in (stage.graph for stage in stages):
        by_node = _limit_by_node(graph)
        results = graph.nodes[-1].inputs[-count:]  # Changed buffers come before the outputs.
        if len(results) < count:  # Some outputs are constants, so the positions are not known.
            results = (graph.nodes[-1].id,) * count
        limits = [min(limit, by_node[name]) for limit, name in zip(limits, results, strict=False)]
    return limits


def lowest_limit(stages: Sequence[Stage], executed_on: str) -> float:
    """Return the limit for a value that may depend on anything in a program."""
    limits = (limit for stage in stages for limit in _limit_by_node(stage.graph).values())
    return min(GOOD_DB if executed_on == "simulator" else FLOAT32_DB, *limits)


def allow_for_rounding(
    limits: Sequence[float], expected: OutputsBySample, nudged: OutputsBySample
) -> list[float]:
    """Lower the limits of outputs that float32 itself cannot compute well, as after cancellation.

    Args:
        nudged: The model's outputs for inputs that differ only in their last bits.
    """
    lowered = []
    for index, limit in enumerate(limits):
        part = Criterion(OutputSlice(index))
        if is_float(expected[0][index]) and math.isfinite(noise := part.score(expected, nudged)):
            limit = min(limit, noise - _ROUNDING_MARGIN_DB)
        lowered.append(limit)
    return lowered


def _limit_by_node(graph: Graph) -> dict[str, float]:
    has_integers, own = holds_quantized_values(graph), {}
    for node in graph:
        dtypes = {value.dtype for value in node.outputs}
        is_coarse = "bfloat16" in dtypes or (has_integers and is_quantized(node))
        own[node.id] = POOR_DB if is_coarse else GOOD_DB if "float16" in dtypes else FLOAT32_DB
    for node in reversed(graph.nodes):  # A delegate or a loop is as coarse as anything inside it.
        if node.owner:
            own[node.owner] = min(own[node.owner], own[node.id])
    for node in graph:
        own[node.id] = min(own[name] for name in (node.id, *node.inputs))
    return own


def judge(
    reference: Graph | None,
    expected: OutputsBySample,
    outputs: OutputsBySample,
    limits: Sequence[float],
) -> Judgement:
    """Compare the outputs of every run, each output by itself."""
    for index, (wanted, got) in enumerate(zip(expected, outputs, strict=True)):
        if misfit := _misfit(wanted, got):
            return Judgement(misfit, index)
    heads = heads_of(reference) if reference else []
    logits = find_logits(dict(enumerate(expected[0])), heads, None, labelled=False)
    criteria = list(criteria_for(expected, logits, heads))
    unmeasurable = {
        index
        for run in expected
        for index, value in enumerate(run)
        if (is_float(value) and value.numel() and value.isnan().all()) or limits[index] < POOR_DB
    }
    for criterion in criteria:
        index = criterion.focus.output or 0
        if index in unmeasurable:
            continue
        if found := _check(criterion, expected, outputs, limits[index]):
            return found
    for part in wiped_out(Dataflow(reference), expected, outputs) if reference else ():
        if part.output not in unmeasurable:
            return Judgement(f"a part of {_name(part, expected)} is wiped out")
    has_values = bool(criteria) or any(isinstance(value, int | float) for value in expected[0])
    return Judgement(is_measured=has_values and not unmeasurable)


def _check(
    criterion: Criterion, expected: OutputsBySample, outputs: OutputsBySample, limit_db: float
) -> Judgement | None:
    """Judge one output by one criterion, over all runs and then in its worst run."""
    index, name = criterion.focus.output or 0, _name(criterion.focus, expected)
    pairs = list(zip(expected, outputs, strict=True))
    scores = [criterion.score([wanted], [got]) for wanted, got in pairs]
    worst = scores.index(min(scores))
    if limit_db == FLOAT32_DB and not is_float(expected[0][index]):
        for run, (wanted, got) in enumerate(pairs):
            if count := int((wanted[index] != got[index]).sum()):
                return Judgement(f"{count} of the integers in {name} differ", run)

    score, needed, where = criterion.score(expected, outputs), POOR_DB, ""
    if criterion.is_sqnr and limit_db > POOR_DB:
        score, needed = scores[worst], limit_db
    elif (
        criterion.is_sqnr and score >= POOR_DB and expected[worst][index].numel() >= _ENOUGH_VALUES
    ):
        # Samples with large values would hide a ruined one with small values.
        score, needed, where = scores[worst], _ONE_SAMPLE_DB, " on one sample"
    if score >= needed:
        return None
    problem = f"{name} has {criterion.text(score)}{where}"
    if score == -math.inf:
        problem = f"{name} is not finite, or not zero where the model's is"
    elif criterion.is_sqnr:
        problem += f", and needs {needed:g} dB at this precision"
    return Judgement(problem, worst, limit_db=needed)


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
    kind = str(value.dtype).removeprefix("torch.") if is_float(value) else "integer"
    return f"a tensor of {kind} values with the shape {list(value.shape)}"
