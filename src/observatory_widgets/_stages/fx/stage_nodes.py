"""Looks up the FX nodes of a Stage, for what its Graph does not hold."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from ..._graph.model import Node
from ..stage import Stage
from .program_nodes import ProgramNode, flatten, walk


def program_nodes_of(stage: Stage) -> list[ProgramNode]:
    """The nodes of a stage's program that its Graph has too. A .pte file has none."""
    if stage.program is None:
        return []
    program = stage.artifact
    if hasattr(program, "exported_program"):
        program = program.exported_program(stage.method)
    return [node for node in flatten(walk(program)) if node.id in stage.graph]


def nodes_by_handle(stage: Stage) -> dict[int, list[Node]]:
    """The ops and quantizers with each debug handle, in program order."""
    by_handle = defaultdict(list)
    for node in program_nodes_of(stage):
        is_op = stage.graph[node.id].kind in ("op", "quantize", "dequantize") and not node.bodies
        if is_op and "debug_handle" in node.fx_node.meta:
            by_handle[node.fx_node.meta["debug_handle"]].append(stage.graph[node.id])
    return dict(by_handle)


def lowered_modules(stage: Stage) -> dict[str, Any]:
    """The `LoweredBackendModule` of each delegate call, by node id."""
    return {
        node.id: node.args[0].attribute.value
        for node in program_nodes_of(stage)
        if node.target.op == "executorch_call_delegate" and stage.graph[node.id].backend
    }
