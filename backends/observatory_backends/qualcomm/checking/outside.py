"""The findings about ops that no partitioner took."""

from __future__ import annotations

import contextlib
from collections.abc import Collection, Iterator
from typing import Any

import torch
from executorch.exir.program import _program
from torch import fx
from torch.utils import _pytree as pytree

from .finding import Finding, Severity, finding
from .places import op_of
from .rehearsal import qnn_of

_PLUMBING = ("getitem", "executorch_call_delegate")
_REWRITE = "Write it with ops that QNN has, or name an op package for it in the compile spec."


def of_leftovers(
    method: str, program: Any, partitioners: list[Any], builders: Collection[str], *, whole: bool
) -> Iterator[Finding]:
    """Ops that have no builder, and those that lowering refuses to leave on the CPU.

    Args:
        whole: Whether the partitioners' ops were kept from being decomposed.
    """
    stuck = [node for each in partitioners if whole for node in _undecomposed(program, each)]
    for node in program.graph.nodes:
        if node.op != "call_function" or (op := op_of(node)) in _PLUMBING:
            continue
        skipped = any(
            node.name in each.skip_node_id_set or op in each.skip_node_op_set
            for each in qnn_of(partitioners)
        )
        if node in stuck:
            why = "is skipped" if skipped else "was turned down by QNN"
            why = why if op in builders or skipped else "has no QNN builder"
            detail = (
                f"{op} {why}, and a partitioner kept it from being decomposed, so lowering "
                "raises that it was not decomposed or delegated."
            )
            advice = "Decompose it first with run_decompositions, or write it with simpler ops."
            kind: Any = "raises" if op in builders or skipped else "no_builder"
            yield finding(kind, method, node, detail, advice)
        elif op not in builders and not skipped and _makes_tensors(node):
            severity, outcome = _on_cpu(node)
            detail = f"{op} has no QNN builder, so it stays on the CPU{outcome}"
            accept = f" To accept that, pass skip_node_op_set={{{op!r}}}."
            advice = _REWRITE + accept * (severity == "warning")
            yield finding("no_builder", method, node, detail, advice, severity)


def _makes_tensors(node: fx.Node) -> bool:
    return any(isinstance(leaf, torch.Tensor) for leaf in pytree.tree_leaves(node.meta.get("val")))


def _on_cpu(node: fx.Node) -> tuple[Severity, str]:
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


def _undecomposed(program: Any, partitioner: Any) -> list[fx.Node]:
    """The nodes at which the last step of lowering raises, found by asking it again and again."""
    ops, applies = partitioner.ops_to_not_decompose(program)
    if not _program._can_skip_using_EDGE_DO_NOT_DECOMP(partitioner, program):
        ops = _program._remove_invalid_ops_for_not_decompose(ops)
    stuck: list[fx.Node] = []
    asked: list[fx.Node] = []

    def counts(node: fx.Node) -> bool:
        asked[:] = [node]
        return node not in stuck and (applies is None or applies(node))

    for _ in range(len(program.graph.nodes)):
        with contextlib.suppress(RuntimeError):
            _program._sanity_check_graph_for_non_decomp_ops("", program, set(ops), counts, True)
            break
        stuck += asked
    return stuck
