"""Finds where float16 or bfloat16 overflows, or is too coarse."""

from __future__ import annotations

import functools
from dataclasses import replace
from typing import Any

import torch
from torch.utils import _pytree as pytree

from .._graph.model import Node
from .._numerics.isolation import float_type
from .._numerics.metrics import is_float
from .._stages.program import Step
from .._stages.quantization import dtype_name
from .finding import Finding, listed
from .patches import computing
from .substitution import substitute
from .thresholds import FINDING_DB, GOOD_DB
from .trial import CANDIDATE, REFERENCE, Trial

_NARROW = (torch.float16, torch.bfloat16)
_SUSPECTS = 3


def is_narrow(trial: Trial) -> bool:
    """Whether the candidate computes in 16 bits where the reference does not."""
    ours, theirs = ({float_type(node) for node in record.graph} for record in trial.records)
    return bool(theirs.difference(ours).intersection(_NARROW))


def imprecision(trial: Trial, rows: list[Any]) -> Finding | None:
    """The op that suffers most from 16 bits, as one does whose operands nearly cancel."""
    poor = [row for row in rows if row.sqnr_db < GOOD_DB and row.local_sqnr_db < GOOD_DB]
    for row in sorted(poor, key=lambda row: row.local_sqnr_db)[:_SUSPECTS]:
        # What it lost may have been rounded away in the ops just before it.
        for layer in filter(None, (substitute(trial, row.node, depth) for depth in range(3))):
            impact, after = trial.mend({layer.step.id: layer.step}, least=FINDING_DB)
            if impact >= FINDING_DB:
                detail = f"In 16-bit floats this op alone keeps only {row.local_sqnr_db:.1f} dB."
                advice = f"Run {listed(list(layer.ops))} in float32."
                return Finding(
                    "rounding",
                    trial.records[REFERENCE].graph[row.node],
                    impact,
                    detail,
                    advice,
                    after,
                )
    return None


def overflow(trial: Trial, rows: list[Any]) -> Finding | None:
    """The first op whose result is not finite, given the rows of a layer table."""
    ours, theirs = (record.graph for record in trial.records)
    row = next((row for row in rows if "NaN or infinite on one side" in row.note), None)
    dtype = row and float_type(theirs[row.candidate_node])
    if row is None or dtype not in _NARROW:
        return None
    values = (value for _, value in trial.values(REFERENCE, [row.node], {}) if is_float(value))
    peak = max((float(value.nan_to_num(0, 0, 0).abs().max()) for value in values), default=0)
    limit, patches = torch.finfo(dtype).max, {}
    if layer := substitute(trial, row.node):
        steps = list(trial.programs[CANDIDATE].steps.values())
        later = steps[trial.programs[CANDIDATE].order[layer.step.id] + 1 :]
        patches = {step.id: _widened(step, theirs[step.id]) for step in later if step.is_call}
        result = functools.partial(_narrowed, layer.run, dtype)
        patches[layer.step.id] = computing(layer.step, result, layer.reads)
    impact, after = trial.mend(patches)
    name = dtype_name(dtype)
    return Finding(
        "overflow",
        ours[row.node],
        impact,
        f"Its result reaches {peak:.4g}, and {name} overflows at {limit:.5g}."
        if peak > limit
        else f"It is the first op to give NaN or infinity in {name}. Its result would fit, so "
        f"an operand, a constant or a step inside it overflows or underflows.",
        "Run this op in float32, up to where its values are small again, or scale its input down."
        + " bfloat16 has the range of float32." * (dtype == torch.float16),
        after,
    )


def _widened(step: Step, node: Node) -> Step:
    """The step, able to take values that were kept in float32 for being too large."""
    dtype = float_type(node)

    def wide(*args: Any, **kwargs: Any) -> Any:
        def up(leaf: Any) -> Any:
            if isinstance(leaf, torch.dtype):
                return torch.float32 if leaf in _NARROW else leaf
            return leaf.float() if is_float(leaf) and leaf.dtype in _NARROW else leaf

        args, kwargs = pytree.tree_map(up, (args, kwargs))
        return step.function(*args, **kwargs)

    def call(*args: Any, **kwargs: Any) -> Any:
        tensors = [leaf for leaf in pytree.tree_leaves((args, kwargs)) if is_float(leaf)]
        if dtype and any(_overflows(tensor, torch.float16) for tensor in tensors):
            return _narrowed(wide, dtype, *args, **kwargs)
        return step.function(*args, **kwargs)

    if node.kind == "auxiliary" and not node.outputs:  # It may assert the narrow dtype.
        return computing(step, lambda: None, ())
    return replace(step, function=call)


def _overflows(value: torch.Tensor, dtype: torch.dtype) -> bool:
    return value.dtype not in _NARROW and bool((value.isfinite() & value.to(dtype).isinf()).any())


def _narrowed(function: Any, dtype: torch.dtype, /, *args: Any, **kwargs: Any) -> Any:
    value = function(*args, **kwargs)
    return value.to(dtype) if is_float(value) and not _overflows(value, dtype) else value
