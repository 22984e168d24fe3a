"""Finds the weights of a graph module that a pass is handed without its ExportedProgram."""

from __future__ import annotations

import copy
import dataclasses
import inspect
import sys
import traceback
from collections.abc import Iterable, Iterator
from typing import Any

from torch import fx
from torch.export import ExportedProgram, ExportGraphSignature

from ..._core import upstream
from .program_nodes import pytree_info


def is_program(value: Any) -> bool:
    """Whether a value is something that a pass works on."""
    return isinstance(value, ExportedProgram | fx.GraphModule) or _is_manager(value)


def find_parent_program(module: fx.GraphModule, owners: Iterable[Any]) -> ExportedProgram | None:
    """The program whose weights are the module's first inputs, or None if that is uncertain.

    A pass manager passes no program along, so the callers' variables are searched too.
    """
    if pytree_info(module.graph) is not None:  # Such a module has its own weights.
        return None
    names = _input_names(module)
    candidates = []
    for program in _exported_programs_in([*owners, *_callers_variables()]):
        if program.graph_module is module:
            return program
        if [spec.arg.name for spec in program.graph_signature.input_specs] == names:
            candidates.append(program)
    weights = {tuple(t.data_ptr() for t in program.state_dict.values()) for program in candidates}
    return candidates[0] if len(weights) == 1 else None


def with_parent_program(module: fx.GraphModule, parent: ExportedProgram | None) -> Any:
    """A shallow copy of the parent with this graph, or the module if they no longer fit."""
    names = _input_names(module)
    if parent is None or len(names) != len(parent.graph_signature.input_specs):
        return module
    specs = [
        dataclasses.replace(spec, arg=dataclasses.replace(spec.arg, name=name))
        for spec, name in zip(parent.graph_signature.input_specs, names, strict=True)
    ]
    program = copy.copy(parent)
    upstream.set_member(program, "_graph_module", module)
    signature = ExportGraphSignature(specs, list(parent.graph_signature.output_specs))
    upstream.set_member(program, "_graph_signature", signature)
    return program


def _input_names(module: fx.GraphModule) -> list[str]:
    return [node.name for node in module.graph.nodes if node.op == "placeholder"]


def _callers_variables() -> Iterator[Any]:
    for frame, _ in traceback.walk_stack(inspect.currentframe()):
        yield from list(frame.f_locals.values())


def _exported_programs_in(values: Iterable[Any]) -> Iterator[ExportedProgram]:
    for value in values:
        # isinstance would ask a lazy object for its class, and so make it load.
        if issubclass(type(value), ExportedProgram):
            yield value
        elif _is_manager(value):
            yield from map(value.exported_program, value.methods)


def _is_manager(value: Any) -> bool:
    exir = sys.modules.get("executorch.exir")
    return exir is not None and issubclass(type(value), exir.EdgeProgramManager)
