"""How much of a model's work is quantized."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import torch
from torch.utils import _pytree as pytree

from .._graph.costs import multiplies
from .._graph.model import Node
from .._graph.precision import is_quantized
from .finding import Finding, listed
from .thresholds import QUANTIZED_SHARE
from .trial import CANDIDATE, REFERENCE, Trial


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
    graph = trial.records[REFERENCE].graph
    counts = multiplies(graph)
    if None in counts.values():
        run = next(trial.executions(REFERENCE))
        firsts = ((name, next(iter(pytree.tree_leaves(value)), None)) for name, value in run)
        seen = {name: tuple(value.shape) for name, value in firsts if torch.is_tensor(value)}
        counts = multiplies(graph, seen)
    flow = trial.match.flows[REFERENCE]
    known = {name: count for name, count in counts.items() if count and name not in flow.constant}
    return Coverage(known, [name for name in known if not _is_quantized(trial, graph[name])])


def coverage_findings(trial: Trial, sqnr_db: float) -> Iterator[Finding]:
    """Report a candidate that agrees with the reference mostly because it is still float."""
    found, graph = coverage(trial), trial.records[REFERENCE].graph
    if 1 - found.float_share >= QUANTIZED_SHARE:
        return
    heavy = [graph[name] for name in sorted(found.in_float, key=lambda name: -found.counts[name])]
    nodes = trial.records[CANDIDATE].graph
    if any(map(is_quantized, nodes)):
        detail = f"{found.float_share:.0%} of the multiplies are not quantized: {listed(heavy)}."
        advice = (
            f"The quantizer passes over this {heavy[0].op}. Write it as an op that the backend "
            "takes, such as nn.Linear, or widen the quantizer's config."
        )
    elif any(node.kind == "observer" for node in nodes):
        detail = "Nothing is quantized yet: the candidate has only observers."
        advice = "Calibrate it, and call convert_pt2e."
    else:
        detail = "Nothing is quantized, so a match with the reference says nothing."
        advice = "Give the quantizer a config, as with set_global, and check that it has these ops."
    yield Finding("not_quantized", heavy[0], math.nan, detail, advice, sqnr_db)


def _is_quantized(trial: Trial, op: Node) -> bool:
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
