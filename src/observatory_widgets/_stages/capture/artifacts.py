"""Finds the programs in what a watched function takes and returns."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from typing import Any


def modules_of(artifact: Any) -> dict[str | None, Any]:
    """The graph module of each method, by name. A program that names no method has the key None.

    A graph module identifies a stage, since it outlives the managers that are built around it.
    """
    if isinstance(artifact, Mapping):
        return {name: m for name, each in artifact.items() for m in modules_of(each).values()}
    if _is_instance(artifact, "torch.fx", "GraphModule"):
        return {None: artifact}
    if _is_instance(artifact, "torch.export", "ExportedProgram"):
        return {None: artifact.graph_module}
    managers = ("EdgeProgramManager", "ExecutorchProgramManager")
    if any(_is_instance(artifact, "executorch.exir", manager) for manager in managers):
        methods = sorted(artifact.methods, key=lambda name: (name == "forward", name))
        return {name: artifact.exported_program(name).graph_module for name in methods}
    return {}


def is_module(value: Any) -> bool:
    """Whether a value is a `torch.nn.Module`."""
    return _is_instance(value, "torch.nn", "Module")


def is_subgraph(value: Any) -> bool:
    """Whether a value is a graph module that lacks the calling convention of an exported model."""
    is_graph = _is_instance(value, "torch.fx", "GraphModule")
    return is_graph and not hasattr(value.graph._codegen, "pytree_info")  # noqa: SLF001


def etrecord_programs(etrecord: Any) -> Iterator[tuple[str, Any]]:
    """Each program that an ETRecord is about to save, with a name."""
    programs_by_name = {
        "exported": etrecord.exported_program,
        "edge": etrecord.edge_dialect_program,
    }
    for name, programs in (programs_by_name | (etrecord.graph_map or {})).items():
        if isinstance(programs, Mapping):
            yield from ((f"{name}/{method}", program) for method, program in programs.items())
        elif programs is not None:
            yield name, programs


def _is_instance(artifact: Any, module: str, name: str) -> bool:
    return isinstance(artifact, getattr(sys.modules.get(module), name, ()))
