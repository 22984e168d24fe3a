"""Finds the multiplies that are not quantized, or that no delegate took."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import torch
from torch.utils import _pytree as pytree

from ..._core.plugins.interface import Backend
from ..._core.plugins.registry import backend_for, backend_named, backends, guarded
from ..._delegation.placement import UNKNOWN, percent, place
from ..._graph.costs import multiplies
from ..._graph.layer_names import LayerNames
from ..._graph.model import Node
from ..._graph.precision import is_quantized, parameters_of
from ..._stages.fx.annotations import was_converted
from ..finding import Finding, Score, no_impact
from ..quantization.quantizers import find_quantizers, reference_op
from ..thresholds import FALLBACK_SHARE, QUANTIZED_SHARE
from ..trial.substitution import weights_of
from ..trial.trial import REFERENCE, Trial

_LEAST_GROUP = 32  # XNNPACK takes no smaller group.


class Coverage(NamedTuple):
    """The multiplies of each of the reference's matrix ops, and which of those are in float."""

    counts: Mapping[str, int]
    in_float: list[str]

    @property
    def float_share(self) -> float:
        """The share of multiplies in float, which is 0 for a model that has none."""
        return self.share_of(self.in_float)

    def share_of(self, ops: Iterable[str]) -> float:
        """Return the share of the multiplies that some ops do."""
        return sum(self.counts.get(name, 0) for name in ops) / (sum(self.counts.values()) or 1)


def coverage(trial: Trial) -> Coverage:
    """Count the multiplies. Symbolic sizes are taken from the first sample."""
    graph = trial.reference.graph
    counts = multiplies(graph)
    if None in counts.values():
        run = next(trial.executions(REFERENCE))
        firsts = ((name, next(iter(pytree.tree_leaves(value)), None)) for name, value in run)
        seen = {name: tuple(value.shape) for name, value in firsts if torch.is_tensor(value)}
        counts = multiplies(graph, seen)
    flow = trial.reference_flow
    known = {name: count for name, count in counts.items() if count and name not in flow.constant}
    return Coverage(known, [name for name in known if not is_quantized_op(trial, graph[name])])


def coverage_findings(trial: Trial, score: Score) -> Iterator[Finding]:
    """Report a candidate that was meant to be quantized, and is still mostly float."""
    stage, graph = trial.candidate, trial.reference.graph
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
    first, *rest = heavy
    yield Finding("not_quantized", first, no_impact(score), detail, advice, others=tuple(rest))


def _why_skipped(trial: Trial, heavy: list[Node]) -> str:
    """Return advice on why the quantizer left the costliest op in float."""
    graph, first = trial.reference.graph, heavy[0]
    name = trial.names.listed([first])
    if rewrite := _rewrite_advice(trial, first):
        return f"The quantizer passes over {name}. {rewrite}"
    schemes = filter(None, map(parameters_of, trial.candidate.graph))
    sizes = {scheme.group_size for scheme in schemes if scheme.group_size}
    widths = {
        op: int((graph[op.inputs[1]].outputs[0].shape or (0,))[-1])
        for op in heavy
        if op.op == "linear" and op.inputs[1] in trial.reference_flow.constant
    }
    indivisible = [op for op, width in widths.items() if sizes and all(width % n for n in sizes)]
    is_supported = any(node.op == first.op and is_quantized_op(trial, node) for node in graph)
    if first.op != "linear" and not is_supported:
        return (
            f"No {first.op} is quantized, so the quantizer may not support that op. Write {name} "
            "with linear layers, or use a quantizer that supports it."
        )
    if first not in indivisible:
        return f"Check that the quantizer's config and its filter include {name}."
    bad_widths = sorted({widths[op] for op in indivisible})
    fitting = math.gcd(*bad_widths, *sizes)
    fix = f"a group size of {fitting}" if fitting >= _LEAST_GROUP else "per-channel weights"
    return (
        f"The group size {min(sizes)} does not divide the input width of "
        f"{trial.names.listed(indivisible)}, which is {' or '.join(map(str, bad_widths))}. "
        f"Use {fix} there."
    )


def _rewrite_advice(trial: Trial, op: Node) -> str:
    """Return advice to write a product with a weight as a linear layer, or "" for other ops."""
    is_product = op.op in ("matmul", "mm", "bmm", "addmm", "einsum")
    if is_product and weights_of(trial.reference_flow, op):
        return f"Write this {op.op} as an nn.Linear with a weight of its own."
    return ""


def is_quantized_op(trial: Trial, op: Node) -> bool:
    """An op is quantized if its weight is or, where it has none, if all its operands are."""
    flow = trial.candidate_flow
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


def delegation_findings(trial: Trial, score: Score) -> Iterator[Finding]:
    """Report the multiplies that fell back. They cost time, so they have no impact in dB."""
    graph = trial.candidate.graph
    placement = place(graph)
    rows = [row for row in placement.costliest if row.macs != 0]
    if not rows:
        return
    # With no delegate, only a partitioner's reasons show that one was wanted.
    refusal = _refused_dtype(trial, rows[0].node) if trial.candidate.compiled else ""
    if not placement.delegates and placement.unexplained and not refusal:
        if trial.candidate.compiled:
            trial.notes.append("Nothing was delegated: every multiply runs on portable kernels.")
        return
    ops = [reference_op(trial, row.node) for row in rows]
    share = placement.share
    if share is None:  # The sizes are symbolic, so they are taken from a run of the reference.
        found = coverage(trial)
        order = sorted(range(len(rows)), key=lambda i: -found.counts.get(ops[i].id, 0))
        rows, ops = [rows[i] for i in order], [ops[i] for i in order]
        share = found.share_of({op.id for op in ops})
    if share < FALLBACK_SHARE:
        return
    worst = rows[0]
    # A file's op may have no sure counterpart, and its neighbour must not take the blame.
    if all(trial.match.in_first(row.node) for row in rows):
        names = trial.names.listed(ops)
    else:
        names = LayerNames(graph).listed(graph[row.node] for row in rows)
    detail = f"{percent(share)} of the multiplies run on portable kernels: {names}."
    if worst.reason != UNKNOWN:
        detail += f" The partitioner says: {str(worst.reason).rstrip('.')}."
    detail = " ".join(filter(None, [detail, worst.hint]))
    is_known = bool(trial.match.in_first(worst.node))
    fix = refusal or (_rewrite_advice(trial, ops[0]) if is_known else "")
    if not fix and worst.reason == UNKNOWN:
        fix = "Lower inside `with partition_reasons():` to get the partitioner's reason."
    advice = f"{fix} delegation_table lists all that fell back.".lstrip()
    node = ops[0] if is_known else trial.output_node
    yield Finding("not_delegated", node, no_impact(score), detail, advice)


def _refused_dtype(trial: Trial, name: str) -> str:
    """Return why a backend in use refuses the dtype of one of the candidate's ops, or ""."""
    outputs = trial.candidate.graph[name].outputs
    for backend in target_backends(trial):
        if outputs and hasattr(backend, "explain_dtype"):
            with guarded(backend.name):
                if sentence := backend.explain_dtype(str(outputs[0].dtype)):
                    return sentence
    return ""


def target_backends(trial: Trial) -> list[Backend]:
    """Return the plug-ins of the candidate's delegates or target, or else all that are in use."""
    stage = trial.candidate
    if ids := sorted({node.backend for node in stage.graph if node.backend}):
        return list(filter(None, map(backend_for, ids)))
    return [backend_named(stage.backend)] if stage.backend else backends()
