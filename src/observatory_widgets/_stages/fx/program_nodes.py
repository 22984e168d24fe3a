"""Walks a program's FX graphs, nested ones too, and gives each node its id and its context."""

from __future__ import annotations

import operator
import re
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import fx
from torch.export import ExportedProgram
from torch.export.graph_signature import InputKind, OutputKind
from torch.utils import _pytree as pytree

from ..._core import upstream
from ..._graph.node import RESULT_NAMES
from .targets import OpTarget, target_of

_BRANCHES = {"cond": ("true", "false"), "while_loop": ("test", "body")}
_WRAPPERS = {
    "executorch_call_delegate",
    "invoke_subgraph",
    "wrap_with_autocast",
    "wrap_with_set_grad_enabled",
}


@dataclass(frozen=True)
class Attribute:
    """Something that the program holds: a tensor, a submodule, or a subgraph's handle."""

    path: str
    value: Any


@dataclass(eq=False)
class ProgramNode:
    """An FX node with its context in the whole program. It is valid until the FX graph changes.

    Attributes:
        id: The node's id in the Graph. Inside a subgraph it starts with the path to the subgraph.
        owner: The delegate call or control-flow op whose subgraph has this node.
        branch: Which of the owner's subgraphs that is, if it has several.
        args: The arguments, with a ProgramNode in place of each FX node.
        attribute: The weight, submodule or subgraph that the node reads or calls.
        loop_index: For an argument that changes with each iteration of a loop, its position.
        bodies: The subgraphs that this node calls.
        successor: For a buffer or input that a functional program updates, its new value.
    """

    id: str
    fx_node: fx.Node
    target: OpTarget
    owner: ProgramNode | None
    branch: str | None
    args: tuple[Any, ...] = ()
    kwargs: dict[str, Any] = field(default_factory=dict)
    inputs: list[ProgramNode] = field(default_factory=list)
    attribute: Attribute | None = None
    loop_index: int | None = None
    bodies: list[list[ProgramNode]] = field(default_factory=list)
    details: tuple[tuple[str, str], ...] = ()
    successor: ProgramNode | None = None

    @property
    def inline(self) -> bool:
        """Whether this only wraps its subgraph, which runs once and unconditionally."""
        return bool(self.bodies) and self.target.op in _WRAPPERS

    @property
    def named_args(self) -> dict[str, Any]:
        """The arguments by their schema's names, or by position where there is no schema."""
        names = self.target.parameters
        named = {names[i] if i < len(names) else str(i): arg for i, arg in enumerate(self.args)}
        return named | self.kwargs

    def outermost(self) -> ProgramNode:
        """Follow a subgraph's argument out to the operand that it stands for."""
        node = self
        while node.fx_node.op == "placeholder" and node.inputs and node.loop_index is None:
            node = node.inputs[0]
        return node


def walk(program: ExportedProgram | fx.GraphModule) -> list[ProgramNode]:
    """Return the top-level nodes in program order. Each holds its subgraphs in `bodies`."""
    nodes = _walk(program, "", None, None)
    if names := output_names(output_spec(program)):
        nodes[-1].details = ((RESULT_NAMES, ", ".join(names)),)
    return nodes


def flatten(nodes: list[ProgramNode]) -> list[ProgramNode]:
    """List nested nodes too, each subgraph right after its owner."""
    flat = []
    for node in nodes:
        flat.append(node)
        for body in node.bodies:
            flat += flatten(body)
    return flat


def pytree_info(graph: fx.Graph) -> Any:
    """The calling convention that an export gives a model's graph. Any other graph has None."""
    return getattr(upstream.member(graph, "_codegen"), "pytree_info", None)


def output_spec(artifact: Any) -> pytree.TreeSpec | None:
    """The structure of what a program or a graph module returns, or None if it is unknown."""
    if isinstance(artifact, ExportedProgram):
        return artifact.call_spec.out_spec  # type: ignore[no-any-return]
    info = pytree_info(artifact.graph) if isinstance(artifact, fx.GraphModule) else None
    return info.out_spec if info else None


def arguments(body: list[ProgramNode]) -> list[ProgramNode]:
    """The placeholders that a caller fills."""
    return [node for node in body if node.fx_node.op == "placeholder" and node.attribute is None]


def _walk(
    program: ExportedProgram | fx.GraphModule,
    prefix: str,
    owner: ProgramNode | None,
    branch: str | None,
) -> list[ProgramNode]:
    is_exported = isinstance(program, ExportedProgram)
    module = program.graph_module if isinstance(program, ExportedProgram) else program
    lifted = _lifted_attributes(program) if isinstance(program, ExportedProgram) else {}
    nodes: dict[fx.Node, ProgramNode] = {}
    # After memory planning, users of an op that fills a list read the allocation, not the op.
    writers: dict[fx.Node, ProgramNode] = {}

    for fx_node in module.graph.nodes:
        attribute = lifted.get(fx_node.name)
        if fx_node.op in ("get_attr", "call_module"):
            attribute = Attribute(fx_node.target, _get_attribute(module, fx_node.target))
        target = target_of(fx_node, attribute.value if attribute else None)
        node = ProgramNode(
            prefix + fx_node.name, fx_node, target, owner, branch, attribute=attribute
        )

        def read(source: fx.Node, reader: ProgramNode = node) -> Any:
            reader.inputs.append(writers.get(source) or nodes[source])
            return reader.inputs[-1]

        args = fx_node.args
        if is_exported and fx_node.op == "output":
            args = _user_outputs(program, fx_node)
        if fx_node.op != "placeholder":
            node.args, node.kwargs = fx.map_arg(args, read), dict(fx.map_arg(fx_node.kwargs, read))
        for name in target.out_parameters:
            if isinstance(out := fx_node.kwargs.get(name), fx.Node):
                writers[out] = node
        if target.higher_order:
            _walk_subgraphs(node)
        nodes[fx_node] = node
    if isinstance(program, ExportedProgram):
        _link_successors(program, list(nodes.values()))
    return list(nodes.values())


def _link_successors(program: ExportedProgram, nodes: list[ProgramNode]) -> None:
    named = {node.fx_node.name: node for node in nodes}
    attributes = {node.attribute.path: node for node in nodes if node.attribute}
    for spec in program.graph_signature.output_specs:
        if spec.kind == OutputKind.BUFFER_MUTATION and spec.target in attributes:
            attributes[spec.target].successor = named.get(spec.arg.name)
        elif spec.kind == OutputKind.USER_INPUT_MUTATION and spec.target in named:
            named[spec.target].successor = named.get(spec.arg.name)


def _get_attribute(module: fx.GraphModule, path: str) -> Any:
    try:
        return operator.attrgetter(path)(module)
    except AttributeError:
        raise ValueError(
            f"The module's graph uses {path!r}, which the module does not have. convert_pt2e "
            "rewrites the graph of the module that it is given: to keep that stage, take "
            "Record('prepared', prepared) before converting."
        ) from None


def _lifted_attributes(program: ExportedProgram) -> dict[str, Attribute]:
    attributes = {**program.constants, **program.state_dict}
    return {
        spec.arg.name: Attribute(spec.target or spec.arg.name, attributes.get(spec.target or ""))
        if spec.kind != InputKind.TOKEN
        else Attribute(spec.arg.name, torch.empty(0))
        for spec in program.graph_signature.input_specs
        if spec.kind != InputKind.USER_INPUT
    }


def _user_outputs(program: Any, node: fx.Node) -> tuple[Any, ...]:
    specs, leaves = program.graph_signature.output_specs, pytree.tree_leaves(node.args[0])
    if len(leaves) < len(specs):  # Emitting drops buffers from the outputs but not the specs.
        specs = [spec for spec in specs if spec.kind != OutputKind.BUFFER_MUTATION]
    results = zip(specs, leaves, strict=True)
    kinds = (OutputKind.USER_OUTPUT, OutputKind.LOSS_OUTPUT)
    return (tuple(result for spec, result in results if spec.kind in kinds),)


def _subgraph_of(arg: Any) -> ExportedProgram | fx.GraphModule | None:
    if not (isinstance(arg, ProgramNode) and arg.attribute):
        return None
    graph = getattr(arg.attribute.value, "original_module", arg.attribute.value)
    return graph if isinstance(graph, ExportedProgram | fx.GraphModule) else None


def _walk_subgraphs(node: ProgramNode) -> None:
    """Walk the subgraphs that `node` calls, and tie their arguments to its operands."""
    handles = [
        (i, graph) for i, arg in enumerate(node.args) if (graph := _subgraph_of(arg)) is not None
    ]
    if not handles:
        return
    op, trailing = node.target.op, node.args[handles[-1][0] + 1 :]
    operands = pytree.tree_leaves(trailing[1:] if op == "invoke_subgraph" else trailing)
    if op in _WRAPPERS or op == "cond":
        loop_variables = 0
    else:
        loop_variables = len(trailing[0]) if op in ("while_loop", "map_impl") else len(operands)

    for number, (position, graph) in enumerate(handles):
        handle = node.args[position]
        # Two subgraphs of one owner can hold the same names, so their handles tell them apart.
        if len(handles) == 1:
            prefix, branch = node.id, None
        else:
            uses_here = sum(handle is node.args[i] for i, _ in handles)
            is_reused = uses_here > 1 or len(handle.fx_node.users) > 1
            branch = _BRANCHES[op][number] if op in _BRANCHES else handle.fx_node.name
            prefix = f"{node.id}.{number}" if is_reused else handle.id
        body = _walk(graph, prefix + "/", node, branch)
        for index, (argument, operand) in enumerate(zip(arguments(body), operands, strict=False)):
            argument.args = (operand,)
            argument.inputs = [operand] if isinstance(operand, ProgramNode) else []
            argument.loop_index = index if index < loop_variables else None
        node.bodies.append(body)


def output_names(spec: pytree.TreeSpec | None) -> tuple[str, ...] | None:
    """A name for each leaf of a model's result, or None if no output has a name."""
    if spec is None:
        return None
    paths = _leaf_paths(spec)
    return tuple(paths) if any(re.search(r"[^\d.]", path) for path in paths) else None


def _leaf_paths(spec: pytree.TreeSpec) -> list[str]:
    if spec.is_leaf():
        return [""]
    keys: Any = getattr(spec.context, "_fields", spec.context)
    named = isinstance(keys, list | tuple) and len(keys) == spec.num_children
    if not (named and all(isinstance(key, str | int) for key in keys)):
        keys = range(spec.num_children)
    return [
        f"{key}.{path}".rstrip(".")
        for key, child in zip(keys, spec.children(), strict=True)
        for path in _leaf_paths(child)
    ]
