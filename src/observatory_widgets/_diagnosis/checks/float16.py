"""Finds where float16 or bfloat16 overflows, or is too coarse."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch
from torch.utils import _pytree as pytree

from ..._graph.model import Graph, Node
from ..._numerics.layers.probes import float_type
from ..._numerics.metrics.tensor_metrics import is_float
from ..._stages.fx.quantization import dtype_name
from ..._stages.program.program import Step, computing
from ..finding import Finding, Impact, no_impact
from ..thresholds import FINDING_DB, GOOD_DB
from ..trial.substitution import substitute, substituted
from ..trial.trial import CANDIDATE, REFERENCE, Trial

_HALF_TYPES = (torch.float16, torch.bfloat16)
_SUSPECTS = 3
_MOST_ALONE = 6


def uses_16_bit_floats(trial: Trial) -> bool:
    """Whether the candidate computes in 16 bits where the reference does not."""
    reference, candidate = ({float_type(node) for node in record.graph} for record in trial.stages)
    return bool(candidate.difference(reference).intersection(_HALF_TYPES))


def has_16_bit_floats(graph: Graph) -> bool:
    """Whether any op computes in 16-bit floats."""
    return any(node.kind == "op" and float_type(node) in _HALF_TYPES for node in graph)


def precision_finding(trial: Trial, rows: list[Any]) -> Finding | None:
    """Report the op that loses most in 16 bits, such as one whose operands nearly cancel."""
    poor = [row for row in rows if row.sqnr_db < GOOD_DB and row.local_sqnr_db < GOOD_DB]
    for row in sorted(poor, key=lambda row: row.local_sqnr_db)[:_SUSPECTS]:
        # The precision may have been lost in the ops just before it, so those are tried too.
        for layer in filter(None, (substitute(trial, row.node, depth) for depth in range(3))):
            impact = trial.try_patches(substituted(layer), least=FINDING_DB)
            if not math.isnan(impact.db):
                detail = f"In 16-bit floats this op alone keeps only {row.local_sqnr_db:.1f} dB."
                ops = tuple(n for n in (*layer.constants, *layer.ops) if n.kind == "op")
                advice = f"Run {trial.names.listed(ops)} in float32."
                if weights := [repr(n.target) for n in layer.constants if n.kind == "weight"]:
                    advice += f" Keep {', '.join(weights)} in float32 too."
                node = trial.reference.graph[row.node]
                return Finding("rounding", node, impact, detail, advice, keep_float=ops)
    return None


def overflow_finding(trial: Trial, rows: list[Any]) -> Finding | None:
    """Report the first op that overflows and harms the output, given a layer table's rows."""
    flow, graph = trial.reference_flow, trial.candidate.graph
    not_finite = {row.node: float_type(graph[row.candidate_node]) for row in rows if row.one_sided}
    narrow = (flow.graph[name] for name, dtype in not_finite.items() if dtype in _HALF_TYPES)
    origins = [op for op in narrow if not any(n.id in not_finite for n in flow.operands(op))]
    if found := _widen_harmful(trial, origins):
        ops, impact = found
    elif origins and not trial.sqnr({}) > -math.inf:
        ops, impact = origins[-1:], no_impact()
    else:
        return None

    dtype = not_finite[ops[0].id] or torch.float16
    values = filter(is_float, trial.values(REFERENCE, ops[0].id, {}))
    peak = max((float(value.nan_to_num(0, 0, 0).abs().max()) for value in values), default=0)
    limit, name = torch.finfo(dtype).max, dtype_name(dtype)
    detail = (
        f"Its result reaches {peak:.4g}, and {name} overflows at {limit:.5g}."
        if peak > limit
        else f"It is the first op to give NaN or infinity in {name}. Its result would fit, so "
        "an operand, a constant or a step inside it overflows or underflows."
    )
    if len(ops) > 1:
        detail += f" Also not finite, and counted in the impact: {trial.names.listed(ops[1:])}."
    place = trial.names.listed(ops[:1])
    if ops[0].module and trial.names.of(ops[0]) != ops[0].module:
        place += f" in '{ops[0].module}'"
    advice = f"Run {place} in float32, up to where its values are small again, or scale its input."
    if dtype == torch.float16:
        advice += " bfloat16 has the range of float32."
    return Finding("overflow", ops[0], impact, detail, advice, others=tuple(ops[1:]))


def _widen_harmful(trial: Trial, origins: list[Node]) -> tuple[list[Node], Impact] | None:
    """Patch the overflows that harm the output, and return them. A mask that is -inf does not."""
    for op in origins[:_MOST_ALONE]:
        impact = trial.try_patches(_kept_wide(trial, [op]), least=FINDING_DB)
        if not math.isnan(impact.db):
            return [op], impact
    if len(origins) < 2:
        return None
    # One overflow may hide the gain from fixing another, so all are tried together.
    joint = trial.fork().try_patches(_kept_wide(trial, origins), least=FINDING_DB)
    if math.isnan(joint.db):
        return None

    def is_needed(op: Node) -> bool:
        others = [other for other in origins if other is not op]
        return trial.sqnr(_kept_wide(trial, others)) <= joint.after.sqnr_db - FINDING_DB

    first = next(filter(is_needed, origins), origins[0])
    ops = origins[origins.index(first) :]
    return ops, trial.try_patches(_kept_wide(trial, ops))


def _kept_wide(trial: Trial, ops: Sequence[Node]) -> dict[str, Step]:
    """Return patches that run ops in float32, and keep values in float32 while they are large."""
    program, graph = trial.programs[CANDIDATE], trial.candidate.graph
    layers = [layer for op in ops if (layer := substitute(trial, op.id))]
    first = min((program.order[layer.step.id] for layer in layers), default=len(program.steps))
    later = list(program.steps.values())[first:]
    patches = {step.id: _widened(step, graph[step.id]) for step in later if step.is_call}
    for layer in layers:
        result = functools.partial(_narrowed, layer.run, float_type(layer.replaced[0]))
        patches[layer.step.id] = computing(layer.step, result, layer.reads)
    return patches


def _widened(step: Step, node: Node) -> Step:
    """Return a step that also takes values which were kept in float32 for being too large."""
    dtype = float_type(node)

    def wide(*args: Any, **kwargs: Any) -> Any:
        def to_float32(leaf: Any) -> Any:
            if isinstance(leaf, torch.dtype):
                return torch.float32 if leaf in _HALF_TYPES else leaf
            return leaf.float() if is_float(leaf) and leaf.dtype in _HALF_TYPES else leaf

        args, kwargs = pytree.tree_map(to_float32, (args, kwargs))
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
    return value.dtype not in _HALF_TYPES and bool(
        (value.isfinite() & value.to(dtype).isinf()).any()
    )


def _narrowed(function: Any, dtype: Any, /, *args: Any, **kwargs: Any) -> Any:
    """Call a function, and cast its result to `dtype` unless that would overflow."""
    value = function(*args, **kwargs)
    return value.to(dtype) if is_float(value) and not _overflows(value, dtype) else value
