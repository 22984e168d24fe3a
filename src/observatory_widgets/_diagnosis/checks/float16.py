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
from ..finding import Finding, no_impact
from ..thresholds import FINDING_DB, GOOD_DB
from ..trial.substitution import substitute
from ..trial.trial import CANDIDATE, REFERENCE, Trial

_NARROW = (torch.float16, torch.bfloat16)
_SUSPECTS = 3
_MOST_ALONE = 6


def is_narrow(trial: Trial) -> bool:
    """Whether the candidate computes in 16 bits where the reference does not."""
    ours, theirs = ({float_type(node) for node in stage.graph} for stage in trial.stages)
    return bool(theirs.difference(ours).intersection(_NARROW))


def has_narrow_floats(graph: Graph) -> bool:
    """Whether any op computes in 16-bit floats."""
    return any(node.kind == "op" and float_type(node) in _NARROW for node in graph)


def imprecision(trial: Trial, rows: list[Any]) -> Finding | None:
    """The op that suffers most from 16 bits, as one does whose operands nearly cancel."""
    poor = [row for row in rows if row.sqnr_db < GOOD_DB and row.local_sqnr_db < GOOD_DB]
    for row in sorted(poor, key=lambda row: row.local_sqnr_db)[:_SUSPECTS]:
        # What it lost may have been rounded away in the ops just before it.
        for layer in filter(None, (substitute(trial, row.node, depth) for depth in range(3))):
            impact = trial.mend({layer.step.id: layer.step}, least=FINDING_DB)
            if not math.isnan(impact.db):
                detail = f"In 16-bit floats this op alone keeps only {row.local_sqnr_db:.1f} dB."
                ops = tuple(n for n in (*layer.constants, *layer.ops) if n.kind == "op")
                advice = f"Run {trial.names.listed(ops)} in float32."
                if weights := [repr(n.target) for n in layer.constants if n.kind == "weight"]:
                    advice += f" Keep {', '.join(weights)} in float32 too."
                node = trial.stages[REFERENCE].graph[row.node]
                return Finding("rounding", node, impact, detail, advice, keep_float=ops)
    return None


def overflow(trial: Trial, rows: list[Any]) -> Finding | None:
    """The first op that overflows and harms the output, given the rows of a layer table."""
    flow, theirs = trial.match.flows[REFERENCE], trial.stages[CANDIDATE].graph
    bad = {row.node: row for row in rows if row.one_sided}
    types = {name: float_type(theirs[row.candidate_node]) for name, row in bad.items()}
    origins = [
        flow.graph[name]
        for name in bad
        if types[name] in _NARROW and not any(n.id in bad for n in flow.operands(flow.graph[name]))
    ]
    # A mask that becomes -inf still masks, and one overflow may hide that another was mended.
    tries = [[origin] for origin in origins[:_MOST_ALONE]] + [origins] * (len(origins) > 1)
    for ops in tries:
        tried = trial.fork() if ops[1:] else trial
        impact = tried.mend(_kept_wide(trial, ops), least=FINDING_DB)
        if not math.isnan(impact.db):
            break
    else:
        if not origins or trial.sqnr({}) > -math.inf:
            return None
        ops, impact = origins[-1:], no_impact()
    if ops[1:]:
        reached = impact.after.sqnr_db
        needed = (
            op
            for op in ops
            if trial.sqnr(_kept_wide(trial, [o for o in ops if o is not op]))
            <= reached - FINDING_DB
        )
        ops = ops[ops.index(next(needed, ops[0])) :]
        impact = trial.mend(_kept_wide(trial, ops))

    dtype = types[ops[0].id] or torch.float16
    values = (value for _, value in trial.values(REFERENCE, [ops[0].id], {}) if is_float(value))
    peak = max((float(value.nan_to_num(0, 0, 0).abs().max()) for value in values), default=0)
    limit, name = torch.finfo(dtype).max, dtype_name(dtype)
    detail = (
        f"Its result reaches {peak:.4g}, and {name} overflows at {limit:.5g}."
        if peak > limit
        else f"It is the first op to give NaN or infinity in {name}. Its result would fit, so "
        "an operand, a constant or a step inside it overflows or underflows."
    )
    if ops[1:]:
        detail += f" Also not finite, and counted in the impact: {trial.names.listed(ops[1:])}."
    place = trial.names.listed(ops[:1])
    if ops[0].module and trial.names.of(ops[0]) != ops[0].module:
        place += f" in '{ops[0].module}'"
    advice = f"Run {place} in float32, up to where its values are small again, or scale its input."
    if dtype == torch.float16:
        advice += " bfloat16 has the range of float32."
    return Finding("overflow", ops[0], impact, detail, advice, others=tuple(ops[1:]))


def _kept_wide(trial: Trial, ops: Sequence[Node]) -> dict[str, Step]:
    """Patches that run ops in float32, and keep their results so for as long as they are large."""
    program, graph = trial.programs[CANDIDATE], trial.stages[CANDIDATE].graph
    layers = [layer for op in ops if (layer := substitute(trial, op.id))]
    first = min((program.order[layer.step.id] for layer in layers), default=len(program.steps))
    later = list(program.steps.values())[first:]
    patches = {step.id: _widened(step, graph[step.id]) for step in later if step.is_call}
    for layer in layers:
        result = functools.partial(_narrowed, layer.run, float_type(layer.replaced[0]))
        patches[layer.step.id] = computing(layer.step, result, layer.reads)
    return patches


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


def _narrowed(function: Any, dtype: Any, /, *args: Any, **kwargs: Any) -> Any:
    value = function(*args, **kwargs)
    return value.to(dtype) if is_float(value) and not _overflows(value, dtype) else value
