"""Lowers a copy of a partition to TOSA again, and follows each node to the operators it becomes."""

from __future__ import annotations

import copy
import threading
from typing import Any, NamedTuple
from unittest.mock import patch

from torch import fx

# Arm's passes copy this key from a node to its replacement, and never read it. The parts of a
# decomposed op share one handle, so each node of the copied program gets a new number.
_MARK = "debug_handle"
_patch_lock = threading.Lock()


class TosaOperator(NamedTuple):
    """One TOSA operator: its kind, such as `CONV2D`, and the partition's node if that is known."""

    kind: str
    node: str | None


def to_tosa(lowered_module: Any) -> tuple[bytes, list[str], list[TosaOperator]]:
    """Return the TOSA graph, Vela's flags, and the operators. A graph with branches lists none."""
    from executorch.backends.arm.ethosu import EthosUCompileSpec
    from executorch.backends.arm.tosa import backend

    spec = EthosUCompileSpec._from_list(lowered_module.compile_specs)  # noqa: SLF001
    # Dumps are switched off, so that the files of the user's own lowering stay as they are.
    tosa_spec = backend.TOSABackend.filter_tosa_compile_specs(spec)
    tosa_spec = tosa_spec.dump_intermediate_artifacts_to(None).dump_debug_info(None)

    program = copy.deepcopy(lowered_module.original_module)
    names = {}
    pairs = zip(lowered_module.original_module.graph.nodes, program.graph.nodes, strict=True)
    for number, (original, node) in enumerate(pairs, 1):
        node.meta.pop(_MARK, None)
        if node.op == "call_function":
            node.meta[_MARK] = number
            names[number] = original.name

    origins: dict[str, str | None] = {}
    serialize, replace = backend.process_call_function, fx.Node.replace_all_uses_with
    thread = threading.current_thread()

    def serializing(node: fx.Node, *args: Any, **kwargs: Any) -> Any:
        if threading.current_thread() is thread:
            origins[node.name] = names.get(node.meta.get(_MARK, 0))
        return serialize(node, *args, **kwargs)

    def replacing(self: fx.Node, replace_with: fx.Node, *args: Any, **kwargs: Any) -> Any:
        if threading.current_thread() is thread and _MARK in self.meta and not replace_with.users:
            _mark_replacement(self, replace_with)
        return replace(self, replace_with, *args, **kwargs)

    with (
        _patch_lock,
        patch.object(backend, "process_call_function", serializing),
        patch.object(fx.Node, "replace_all_uses_with", replacing),
    ):
        tosa = bytes(backend.TOSABackend._preprocess(program, tosa_spec).processed_bytes)  # noqa: SLF001
    return tosa, list(spec.compiler_flags), _operators(tosa, origins)


def _mark_replacement(old: fx.Node, new: fx.Node) -> None:
    """Copy an op's mark to the new nodes that replace it. Some passes give those no metadata."""
    fresh = new.op == "call_function" and len(new.users) <= 1 and new not in old.all_input_nodes
    if fresh and _MARK not in new.meta:
        new.meta[_MARK] = old.meta[_MARK]
        for source in new.all_input_nodes:
            _mark_replacement(old, source)


def _operators(tosa: bytes, origins: dict[str, str | None]) -> list[TosaOperator]:
    from tosa.Op import Op
    from tosa.TosaGraph import TosaGraph

    graph = TosaGraph.GetRootAs(tosa)
    if graph.RegionsLength() != 1:  # Vela counts operators within each region, and names none.
        return []
    block = graph.Regions(0).Blocks(0)
    kinds = {number: name for name, number in vars(Op).items()}
    operators = []
    for op in map(block.Operators, range(block.OperatorsLength())):
        node = origins.get(op.Outputs(0).decode()) if op.OutputsLength() else None
        operators.append(TosaOperator(kinds[op.Op()], node))
    return operators
