"""Finds ops that give another result with no quantizer to blame: rewrites, and low precision."""

from __future__ import annotations

import contextlib
import functools
import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import torch
from torch.utils import _pytree as pytree

from .._graph.model import Node
from .._numerics.execution import StageError
from .._numerics.isolation import float_type
from .._numerics.metrics import is_float
from .._stages.program import Step
from .._stages.quantization import dtype_name
from .finding import Finding, listed
from .patches import computing
from .quantizers import find_quantizers, switched_off
from .substitution import substitute
from .thresholds import FINDING_DB, GOOD_DB, SAME_DB
from .trial import CANDIDATE, REFERENCE, Trial, regained

_NARROW = (torch.float16, torch.bfloat16)
_MOST_FINDINGS = 3


def is_narrow(trial: Trial) -> bool:
    """Whether the candidate computes in 16 bits where the reference does not."""
    ours, theirs = ({float_type(node) for node in record.graph} for record in trial.records)
    return bool(theirs.difference(ours).intersection(_NARROW))


def tolerance(trial: Trial) -> float:
    """The output SQNR above which a candidate without its quantizers needs no explanation."""
    return GOOD_DB if is_narrow(trial) else SAME_DB


def drift_findings(trial: Trial) -> Iterator[Finding]:
    """Report the first op that differs, amend the trial to restore it, and look again."""
    for _ in range(_MOST_FINDINGS):
        unquantized = switched_off(find_quantizers(trial))
        if trial.sqnr(unquantized) >= tolerance(trial):
            return
        rows = list(trial.layers(unquantized).itertuples())
        finding = _overflow(trial, rows) or _difference(trial, rows)
        if finding is None:
            return
        yield finding
        if math.isnan(finding.impact_db):
            return


def _mend(
    trial: Trial, patches: dict[str, Step], *, least: float = -math.inf
) -> tuple[float, float]:
    """Return what patches regain and reach, and keep them if that is at least `least`."""
    with contextlib.suppress(StageError):
        before, after = trial.sqnr({}), trial.sqnr(patches) if patches else math.nan
        if regained(before, after) >= least:
            trial.amend(CANDIDATE, patches)
        return regained(before, after), after
    return math.nan, math.nan


def _overflow(trial: Trial, rows: list[Any]) -> Finding | None:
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
    impact, after = _mend(trial, patches)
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


def _difference(trial: Trial, rows: list[Any]) -> Finding | None:
    graph, limit, narrow = trial.records[REFERENCE].graph, tolerance(trial), is_narrow(trial)
    differing = [row for row in rows if _differs(row, limit)]
    if not differing:
        return None
    first = min(differing, key=lambda row: row.local_sqnr_db) if narrow else differing[0]
    alike = [row for row in differing if row is first or (row.op == first.op and not narrow)]
    layers = [layer for row in alike if (layer := substitute(trial, row.node))]
    least = FINDING_DB if narrow else -math.inf
    impact, after = _mend(trial, {layer.step.id: layer.step for layer in layers}, least=least)
    score = first.note if math.isnan(first.sqnr_db) else f"{first.sqnr_db:.1f} dB"
    if narrow:
        detail = f"In 16-bit floats this op alone keeps only {first.local_sqnr_db:.1f} dB."
        advice = "Run this op in float32."
        return (
            Finding("rounding", graph[first.node], impact, detail, advice, after)
            if impact >= least
            else None
        )

    # An op that a pass dropped has no row of its own to differ in.
    lost = [op for layer in layers[:1] for op in layer.ops[:-1] if op.id not in trial.match.same]
    lost = [op for op in lost if op.id not in trial.match.folded]
    node = next(iter(lost), graph[first.node])
    detail = f"It is the first op whose result differs ({score}), with no quantizer to blame."
    if lost:
        detail = f"The candidate has no such op, and {first.node} after it differs ({score})."
    if alike[1:]:
        detail += f" So it is with {listed([graph[row.node] for row in alike[1:]])}."
    advice = "Check the pass that rewrote this op or its weights; diff_table shows what changed."
    return Finding("changed_result", node, impact, detail, advice, after)


def _differs(row: Any, limit: float) -> bool:
    """Whether an op is at fault itself, and does not merely pass an error on."""
    if math.isnan(row.sqnr_db):
        return "values differ" in row.note or "shape differs" in row.note
    return bool(row.sqnr_db < limit and not row.local_sqnr_db >= limit)
