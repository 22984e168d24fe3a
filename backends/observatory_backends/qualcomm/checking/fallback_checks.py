"""Checks the ops that no partitioner took, which stay on the CPU."""

from __future__ import annotations

import contextlib
from collections.abc import Collection, Iterator
from typing import Any

import torch
from executorch.exir.program import _program
from torch import fx
from torch.utils import _pytree as pytree

from .findings import QnnFinding, Severity, finding
from .node_origins import op_of

_IGNORED_OPS = ("getitem", "executorch_call_delegate")
_REWRITE = "Write it with ops that QNN has, or name an op package for it in the compile spec."


def check_fallback_ops(
    method: str, program: Any, qnn: list[Any], builders: Collection[str], stuck: Collection[fx.Node]
) -> Iterator[QnnFinding]:
    """Find the ops that have no builder, and those that lowering refuses to leave on the CPU.

    Args:
        qnn: The method's `QnnPartitioner`s.
        stuck: What `undecomposed_nodes` found.
    """
    for node in program.graph.nodes:
        op = op_of(node)
        if node.op != "call_function" or op in _IGNORED_OPS:
            continue
        skipped = any(node.name in p.skip_node_id_set or op in p.skip_node_op_set for p in qnn)
        lacks_builder = op not in builders and not skipped
        if node in stuck:
            why = "is skipped" if skipped else "was turned down by QNN"
            if lacks_builder:
                why = "has no QNN builder"
            detail = (
                f"{op} {why}, and a partitioner kept it from being decomposed, so lowering "
                "raises that it was not decomposed or delegated."
            )
            advice = "Decompose it first with run_decompositions, or write it with simpler ops."
            yield finding("no_builder" if lacks_builder else "raises", method, node, detail, advice)
        elif lacks_builder and _makes_tensors(node):
            severity, outcome = _outcome_on_cpu(node)
            detail = f"{op} has no QNN builder, so it stays on the CPU{outcome}"
            advice = _REWRITE
            if severity == "warning":
                advice += f" To accept that, pass skip_node_op_set={{{op!r}}}."
            yield finding("no_builder", method, node, detail, advice, severity)


def _makes_tensors(node: fx.Node) -> bool:
    return any(isinstance(leaf, torch.Tensor) for leaf in pytree.tree_leaves(node.meta.get("val")))


def _outcome_on_cpu(node: fx.Node) -> tuple[Severity, str]:
    target: Any = node.target
    if not hasattr(target, "to_out_variant"):  # Control flow needs no kernel.
        return "warning", "."
    try:
        schema = target.to_out_variant()._schema
    except RuntimeError:
        return "error", ". It has no out variant, so to_executorch() raises."
    from executorch.runtime import Runtime

    kernel = f"{schema.name}.{schema.overload_name}"
    if target.namespace == "aten" and kernel not in Runtime.get().operator_registry.operator_names:
        return "error", f". ExecuTorch has no kernel {kernel}, so the program fails to load."
    return "warning", ", and may split the graph."


def undecomposed_nodes(program: Any, partitioner: Any) -> list[fx.Node]:
    """The nodes that a partitioner kept from being decomposed and then did not take.

    ExecuTorch's check raises at the first such node, so it is repeated without those found so far.
    """
    ops, applies = partitioner.ops_to_not_decompose(program)
    if not _program._can_skip_using_EDGE_DO_NOT_DECOMP(partitioner, program):
        ops = _program._remove_invalid_ops_for_not_decompose(ops)
    stuck: list[fx.Node] = []
    last_checked: list[fx.Node] = []

    def counts(node: fx.Node) -> bool:
        last_checked[:] = [node]
        return node not in stuck and (applies is None or applies(node))

    for _ in range(len(program.graph.nodes)):
        with contextlib.suppress(RuntimeError):
            _program._sanity_check_graph_for_non_decomp_ops("", program, set(ops), counts, True)
            break
        stuck += last_checked
    return stuck
