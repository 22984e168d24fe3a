"""Finds the weights of a graph module that a pass is handed without its ExportedProgram."""

from __future__ import annotations

import copy
import dataclasses
import inspect
import sys
from collections.abc import Iterable, Iterator
from typing import Any

from torch import fx
from torch.export import ExportedProgram, ExportGraphSignature


def is_program(value: Any) -> bool:
    """Whether a value is something that a pass works on."""
    return isinstance(value, ExportedProgram | fx.GraphModule) or _is_manager(value)


def find_parent_program(module: fx.GraphModule, known: Iterable[Any]) -> ExportedProgram | None:
    """The program whose weights are the module's first inputs, if that is sure.

    A pass manager passes no program along, so the callers' variables are searched too.
    """
    if hasattr(module.graph._codegen, "pytree_info"):  # It holds its weights itself.
        return None
    names = _inputs(module)
    alike = []
    for program in _programs([*known, *_variables()]):
        if program.graph_module is module:
            return program
        if [spec.arg.name for spec in program.graph_signature.input_specs] == names:
            alike.append(program)
    weights = {tuple(t.data_ptr() for t in program.state_dict.values()) for program in alike}
    return alike[0] if len(weights) == 1 else None


def with_parent_program(module: fx.GraphModule, host: ExportedProgram | None) -> Any:
    """A shallow copy of the host with this graph, or the module if they no longer fit."""
    names = _inputs(module)
    if host is None or len(names) != len(host.graph_signature.input_specs):
        return module
    specs = [
        dataclasses.replace(spec, arg=dataclasses.replace(spec.arg, name=name))
        for spec, name in zip(host.graph_signature.input_specs, names, strict=True)
    ]
    program = copy.copy(host)
    program._graph_module = module
    program._graph_signature = ExportGraphSignature(specs, list(host.graph_signature.output_specs))
    return program


def _inputs(module: fx.GraphModule) -> list[str]:
    return [node.name for node in module.graph.nodes if node.op == "placeholder"]


def _variables() -> Iterator[Any]:
    frame = inspect.currentframe()
    while frame := frame and frame.f_back:
        yield from list(frame.f_locals.values())


def _programs(values: Iterable[Any]) -> Iterator[ExportedProgram]:
    for value in values:
        # Not isinstance, which would wake a lazy object by asking for its class.
        if issubclass(type(value), ExportedProgram):
            yield value
        elif _is_manager(value):
            yield from map(value.exported_program, value.methods)


def _is_manager(value: Any) -> bool:
    exir = sys.modules.get("executorch.exir")
    return exir is not None and issubclass(type(value), exir.EdgeProgramManager)
