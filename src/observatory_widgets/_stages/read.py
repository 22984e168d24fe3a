"""Recognizes an artifact and snapshots it."""

from __future__ import annotations

import sys
from typing import Any

import torch
from torch import fx
from torch.export import ExportedProgram

from .._graph.limits import check_size
from .._graph.model import Graph
from .._runtime.pte import Compiled, PteFile
from .describe import describe
from .program import Program, compile_program
from .signature import read_signature
from .sites import walk

_ACCEPTED = (
    "an ExportedProgram, a torch.fx.GraphModule (prepared and converted ones too), "
    "an EdgeProgramManager, an ExecutorchProgramManager, a Record, a Graph or an .onnx file"
)


def read(artifact: Any, method: str | None) -> tuple[str, Graph, str, Program, Compiled | None]:
    """Return what kind of stage an artifact is, its Graph, the method read and its Program."""
    # An artifact cannot come from ExecuTorch unless that is loaded, and loading it is slow.
    exir = sys.modules.get("executorch.exir")
    kind, runtime = None, None
    if isinstance(artifact, ExportedProgram | fx.GraphModule):
        method, source = _pick(method, {"forward"}), artifact
    elif exir and isinstance(artifact, exir.EdgeProgramManager | exir.ExecutorchProgramManager):
        method = _pick(method, artifact.methods)
        kind, source = "edge", artifact.exported_program(method)
        if isinstance(artifact, exir.ExecutorchProgramManager):
            kind, runtime = (
                "runtime",
                Compiled(PteFile("the program", lambda: artifact.buffer), method),
            )
    else:
        raise TypeError(_refusal(artifact))

    check_size(len(source.graph.nodes))
    sites = walk(source)
    graph = describe(sites)
    program = compile_program(sites, read_signature(source, sites))
    return (kind if runtime and kind else _kind_of(graph, kind)), graph, method, program, runtime


def _pick(method: str | None, methods: set[str]) -> str:
    if method is None and len(methods) == 1:
        return next(iter(methods))
    if (method or "forward") in methods:
        return method or "forward"
    problem = "has several methods" if method is None else f"has no method {method!r}"
    raise ValueError(
        f"The program {problem}. Pick one of {sorted(methods)}, "
        f"as in Record(name, program, method={min(methods)!r})."
    )


def _kind_of(graph: Graph, dialect: str | None) -> str:
    if any(node.backend for node in graph):
        return "lowered"
    if dialect:
        return dialect
    if any(node.kind == "observer" for node in graph):
        return "prepared"
    quantized = any(value.quantization for node in graph for value in node.outputs)
    return "quantized" if quantized else "float"


def _refusal(artifact: Any) -> str:
    message = f"A stage must be {_ACCEPTED}, not {type(artifact).__name__}."
    if isinstance(artifact, torch.nn.Module):
        return (
            f"{message} Export the module first: torch.export.export(model.eval(), example_args)."
        )
    if isinstance(artifact, list | tuple | dict):
        return f"{message} To see several stages together, use CompareView."
    return message
