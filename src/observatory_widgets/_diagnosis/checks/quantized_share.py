"""How much of a model's work is quantized."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import torch
from torch.utils import _pytree as pytree

from ..._graph.costs import multiplies
from ..._graph.model import Node
from ..._graph.precision import is_quantized, parameters_of
from ..._stages.fx.annotations import was_converted
from ..finding import Finding, Score, no_impact
from ..quantization.quantizers import find_quantizers
from ..thresholds import QUANTIZED_SHARE
from ..trial.trial import CANDIDATE, REFERENCE, Trial

_LEAST_GROUP = 32  # XNNPACK takes no smaller group.


class Coverage(NamedTuple):
    """The multiplies of each of the reference's matrix ops, and which of those are in float."""

    counts: Mapping[str, int]
    in_float: list[str]

    @property
    def float_share(self) -> float:
        """The share of multiplies in float, which is 0 for a model that has none."""
        return sum(self.counts[name] for name in self.in_float) / (sum(self.counts.values()) or 1)


def coverage(trial: Trial) -> Coverage:
    """Count with the first sample's sizes, where the graph's are symbolic."""
    graph = trial.stages[REFERENCE].graph
    counts = multiplies(graph)
    if None in counts.values():
        run = next(trial.executions(REFERENCE))
        firsts = ((name, next(iter(pytree.tree_leaves(value)), None)) for name, value in run)
        seen = {name: tuple(value.shape) for name, value in firsts if torch.is_tensor(value)}
        counts = multiplies(graph, seen)
    flow = trial.match.flows[REFERENCE]
    known = {name: count for name, count in counts.items() if count and name not in flow.constant}
    return Coverage(known, [name for name in known if not is_quantized_op(trial, graph[name])])


def coverage_findings(trial: Trial, score: Score) -> Iterator[Finding]:
    """Report a candidate that was meant to be quantized, and is still mostly float."""
    stage, graph = trial.stages[CANDIDATE], trial.stages[REFERENCE].graph
    has_observers = any(node.kind == "observer" for node in stage.graph)
    has_quantizers = bool(find_quantizers(trial))
    if not (has_quantizers or has_observers or was_converted(stage.artifact)):
        return
    found = coverage(trial)
    if 1 - found.float_share >= QUANTIZED_SHARE:
        return
    heavy = [graph[name] for name in sorted(found.in_float, key=lambda name: -found.counts[name])]
    if has_quantizers:
        names = trial.names.listed(heavy)
        detail = f"{found.float_share:.0%} of the multiplies are not quantized: {names}."
        advice = _why_skipped(trial, heavy)
    elif has_observers:
        detail = "Nothing is quantized yet: the candidate has only observers."
        advice = "Calibrate it, and call convert_pt2e."
    else:
        detail = "convert_pt2e quantized nothing, so a match with the reference says nothing."
        advice = "Give the quantizer a config, as with set_global, and check that it has these ops."
    yield Finding(
        "not_quantized", heavy[0], no_impact(score), detail, advice, others=tuple(heavy[1:])
    )


def _why_skipped(trial: Trial, heavy: list[Node]) -> str:
    graph, first = trial.stages[REFERENCE].graph, heavy[0]
    name = trial.names.listed([first])
    if rewrite := rewrite_advice(trial, first):
        return f"The quantizer passes over {name}. {rewrite}"
    schemes = filter(None, map(parameters_of, trial.stages[CANDIDATE].graph))
    sizes = {scheme.group_size for scheme in schemes if scheme.group_size}
    widths = {
        op: int((graph[op.inputs[1]].outputs[0].shape or (0,))[-1])
        for op in heavy
        if op.op == "linear" and op.inputs[1] in trial.match.flows[REFERENCE].constant
    }
    misfits = [op for op, width in widths.items() if sizes and all(width % n for n in sizes)]
    is_supported = any(node.op == first.op and is_quantized_op(trial, node) for node in graph)
    if first.op != "linear" and not is_supported:
        return (
            f"No {first.op} is quantized, so the quantizer may not support that op. Write {name} "
            "with linear layers, or use a quantizer that supports it."
        )
    if first not in misfits:
        return f"Check that the quantizer's config and its filter include {name}."
    odd = sorted({widths[op] for op in misfits})
    fitting = math.gcd(*odd, *sizes)
    fix = f"a group size of {fitting}" if fitting >= _LEAST_GROUP else "per-channel weights"
    return (
        f"The group size {min(sizes)} does not divide the input width of "
        f"{trial.names.listed(misfits)}, which is {' or '.join(map(str, odd))}. Use {fix} there."
    )


def rewrite_advice(trial: Trial, op: Node) -> str:
    """How to write a product with a weight so that backends take it, unless it is written so."""
    flow = trial.match.flows[REFERENCE]
    has_weight = any(source.id in flow.constant for source in flow.operands(op))
    if op.op in ("matmul", "mm", "bmm", "addmm", "einsum") and has_weight:
        return f"Write this {op.op} as an nn.Linear with a weight of its own."
    return ""


def is_quantized_op(trial: Trial, op: Node) -> bool:
    """An op is quantized if its weight is or, where it has none, if all its operands are."""
    flow = trial.match.flows[CANDIDATE]
    parts = [flow.graph[name] for name in trial.match.in_second(op.id)]
    if op.scopes and not any(part.op == op.op for part in parts):
        # A weight format's own matmul is several ops, of which only the last is paired.
        parts += [node for node in flow.graph if node.kind == "op" and node.scopes == op.scopes]
    inside = {part.id for part in parts}
    reads = [flow.source[name] for part in parts for name in part.inputs]
    outer = [flow.graph[name] for name in reads if name not in inside]
    if any(node.id in flow.constant and is_quantized(node) for node in outer):
        return True
    operands = [node for node in outer if node.kind != "auxiliary"]
    return "attention" not in op.op and bool(operands) and all(map(is_quantized, operands))
