"""Takes a snapshot of one method of a torch or ExecuTorch object."""

from __future__ import annotations

import functools
import sys
from collections.abc import Mapping
from typing import Any

import torch
from torch import fx
from torch.export import ExportedProgram
from torch.utils import _pytree as pytree

from .._graph.limits import check_size
from .._graph.model import Graph, Node
from .._graph.precision import decodes_integer_weights
from .._runtime.ptd import ExternalWeights
from .._runtime.pte import Compiled, PteFile
from .fx.describe import describe
from .fx.folded_quantizers import unfolded
from .fx.program_nodes import ProgramNode, flatten, walk
from .fx.quantization import is_quantized_without_parameters
from .program import effects
from .program.dynamic_rounding import rounded_as_backends
from .program.integer_io import with_encodings
from .program.signature import read_signature
from .program.snapshot import compile_program
from .pte.graph import method_graph
from .stage import Stage

_ACCEPTED = (
    "an ExportedProgram, a torch.fx.GraphModule (prepared and converted ones too), "
    "a dict of those by method, "
    "an EdgeProgramManager, an ExecutorchProgramManager, a Record, a Graph, "
    "or the path of a .pte, .bpte, .pt2, ETRecord or .onnx file"
)


def read_method(artifact: Any, method: str) -> Stage:
    """Return the Stage of one method, named for its kind and without checksums of its weights."""
    if isinstance(artifact, Compiled):
        return Stage("runtime", "runtime", method_graph(artifact).graph, method, compiled=artifact)
    # An artifact cannot come from ExecuTorch unless that is loaded, and loading it is slow.
    exir = sys.modules.get("executorch.exir")
    is_edge, compiled = False, None
    if isinstance(artifact, ExportedProgram | fx.GraphModule):
        source = artifact
    elif isinstance(artifact, Mapping):
        source = programs_of(artifact)[method]
    elif exir and isinstance(artifact, exir.EdgeProgramManager | exir.ExecutorchProgramManager):
        is_edge = True
        source = artifact.exported_program(method)
        if isinstance(artifact, exir.ExecutorchProgramManager):
            weights = functools.partial(ExternalWeights.of_manager, artifact)
            compiled = Compiled(PteFile("the program", lambda: artifact.buffer, weights), method)
    else:
        raise TypeError(_type_error_text(artifact))

    check_size(len(source.graph.nodes))
    if any(type(node.target).__name__ == "EdgeOpOverload" for node in source.graph.nodes):
        is_edge = True
    nodes = unfolded(walk(source), finished=compiled is not None)
    graph = describe(nodes)
    shared = written_by_others(artifact, method)
    signature = with_encodings(read_signature(source, nodes), graph, compiled)
    program = compile_program(nodes, signature, shared)
    program = rounded_as_backends(graph, program)
    if compiled:
        kind = "runtime"
    elif any(node.backend for node in graph):
        kind = "lowered"
    elif is_edge:
        kind = "edge"
    else:
        kind = _quantization_step(graph, nodes)
    return Stage(kind, kind, graph, method, program, compiled, lacks_checksums=True)


def _quantization_step(graph: Graph, nodes: list[ProgramNode]) -> str:
    """Return `float`, `prepared` or `quantized` for a graph of ATen ops."""
    if any(node.kind == "observer" for node in graph):
        return "prepared"
    quantized = any(value.quantization for node in graph for value in node.outputs)
    if quantized or any(map(_is_in_fake_quantizer, graph)) or decodes_integer_weights(graph):
        return "quantized"
    return "quantized" if any(map(is_quantized_without_parameters, flatten(nodes))) else "float"


def _is_in_fake_quantizer(node: Node) -> bool:
    """Whether an op is part of an eager fake quantizer, which export turns into arithmetic."""
    if node.kind != "op" or not node.scopes or node.op in ("linear", "embedding"):
        return False
    return "FakeQuantize" in node.scopes[-1].type


def _type_error_text(artifact: Any) -> str:
    """Return why an object is not a stage, with advice for the common mistakes."""
    message = f"A stage must be {_ACCEPTED}, not {type(artifact).__name__}."
    if isinstance(artifact, torch.nn.Module):
        return (
            f"{message} Export the module first: torch.export.export(model.eval(), example_args)."
        )
    if isinstance(artifact, bytes | bytearray):
        return f"{message} Write a program's bytes to a .pte file, and pass its path."
    if type(artifact).__name__ == "Repair":
        return f"{message} Pass its .model."
    leaves = pytree.tree_leaves(artifact)
    if leaves and all(isinstance(leaf, torch.Tensor) for leaf in leaves):
        return f"{message} These look like inputs, which come after the stages."
    if isinstance(artifact, list | tuple | dict):
        return (
            f"{message} A call on two stages takes them one by one, as in layer_table(reference, "
            "candidate, inputs). To see several stages together, use CompareView."
        )
    return message


def programs_of(artifact: Any) -> dict[str, ExportedProgram | fx.GraphModule]:
    """Each method's program. Empty for an artifact that does not name its methods."""
    if not isinstance(artifact, Mapping):
        names = artifact.methods if hasattr(artifact, "exported_program") else ()
        return {name: artifact.exported_program(name) for name in names}
    for name, program in artifact.items():
        if not isinstance(program, ExportedProgram | fx.GraphModule):
            raise TypeError(
                "A dict stands for one stage if it holds the exported program of each method, and "
                f"{name!r} is of type {type(program).__name__}. To see several stages together, "
                "use CompareView."
            )
    return dict(artifact)


def stamps(artifact: Any) -> dict[str, int]:
    """For each method, a number that changes when a pass rewrites its graph."""
    return {
        name: hash(tuple((node.name, str(node.target)) for node in program.graph.nodes))
        for name, program in programs_of(artifact).items()
    }


def written_by_others(artifact: Any, method: str) -> set[str]:
    """The paths of the buffers that other methods change. They are not constants in this method."""
    paths: set[str] = set()
    for name, program in programs_of(artifact).items():
        if name != method:
            nodes = flatten(walk(program))
            volatile = effects.volatile(nodes)
            paths.update(
                node.attribute.path
                for node in nodes
                if node.attribute and (node in volatile or node.successor)
            )
    return paths
