"""Walks a program's FX graphs, nested ones too, and gives each node its id and its context."""

from __future__ import annotations

import operator
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import fx
from torch.export import ExportedProgram
from torch.export.graph_signature import InputKind, OutputKind
from torch.utils import _pytree as pytree

from .targets import Target, target_of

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
class Site:
    """An FX node in its place in the whole program. It is valid until the FX graph changes."""

    id: str
    node: fx.Node
    target: Target
    owner: Site | None
    branch: str | None
    args: tuple[Any, ...] = ()  # The node's arguments, with a Site for each FX node.
    kwargs: dict[str, Any] = field(default_factory=dict)
    inputs: list[Site] = field(default_factory=list)
    attribute: Attribute | None = None
    loop_index: int | None = None
    bodies: list[list[Site]] = field(default_factory=list)
    details: tuple[tuple[str, str], ...] = ()
    successor: Site | None = None  # For a functional program's buffer or input, its last value.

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

    def outermost(self) -> Site:
        """Follow a subgraph's argument out to the operand that it stands for."""
        site = self
        while site.node.op == "placeholder" and site.inputs and site.loop_index is None:
            site = site.inputs[0]
        return site


def walk(program: ExportedProgram | fx.GraphModule) -> list[Site]:
    """Return the top-level sites in program order. Each holds its subgraphs in `bodies`."""
    return _walk(program, "", None, None)


def flatten(sites: list[Site]) -> list[Site]:
    """List nested sites too, each subgraph right after its owner."""
    flat = []
    for site in sites:
        flat.append(site)
        for body in site.bodies:
            flat += flatten(body)
    return flat


def arguments(body: list[Site]) -> list[Site]:
    """The placeholders that a caller fills."""
    return [site for site in body if site.node.op == "placeholder" and site.attribute is None]


def _walk(
    program: ExportedProgram | fx.GraphModule, prefix: str, owner: Site | None, branch: str | None
) -> list[Site]:
    exported = isinstance(program, ExportedProgram)
    module = program.graph_module if isinstance(program, ExportedProgram) else program
    lifted = _lifted(program) if isinstance(program, ExportedProgram) else {}
    sites: dict[fx.Node, Site] = {}
    # After memory planning, users of an op that fills a list read the allocation, not the op.
    writers: dict[fx.Node, Site] = {}

    for node in module.graph.nodes:
        attribute = lifted.get(node.name)
        if node.op in ("get_attr", "call_module"):
            attribute = Attribute(node.target, _held(module, node.target))
        target = target_of(node, attribute.value if attribute else None)
        site = Site(prefix + node.name, node, target, owner, branch, attribute=attribute)

        def read(source: fx.Node, reader: Site = site) -> Any:
            reader.inputs.append(writers.get(source) or sites[source])
            return reader.inputs[-1]

        args = _user_outputs(program, node) if exported and node.op == "output" else node.args
        if node.op != "placeholder":
            site.args, site.kwargs = fx.map_arg(args, read), dict(fx.map_arg(node.kwargs, read))
        for name in target.out_parameters:
            if isinstance(out := node.kwargs.get(name), fx.Node):
                writers[out] = site
        if target.higher_order:
            _enter(site)
        sites[node] = site
    if isinstance(program, ExportedProgram):
        _link_successors(program, list(sites.values()))
    return list(sites.values())


def _link_successors(program: ExportedProgram, sites: list[Site]) -> None:
    named = {site.node.name: site for site in sites}
    held = {site.attribute.path: site for site in sites if site.attribute}
    for spec in program.graph_signature.output_specs:
        if spec.kind == OutputKind.BUFFER_MUTATION and spec.target in held:
            held[spec.target].successor = named.get(spec.arg.name)
        elif spec.kind == OutputKind.USER_INPUT_MUTATION and spec.target in named:
            named[spec.target].successor = named.get(spec.arg.name)


def _held(module: fx.GraphModule, path: str) -> Any:
    try:
        return operator.attrgetter(path)(module)
    except AttributeError:
        raise ValueError(
            f"The module's graph uses {path!r}, which the module does not have. convert_pt2e "
            "rewrites the graph of the module that it is given: to keep that stage, take "
            "Record('prepared', prepared) before converting."
        ) from None


def _lifted(program: ExportedProgram) -> dict[str, Attribute]:
    held = {**program.constants, **program.state_dict}
    return {
        spec.arg.name: Attribute(spec.target or spec.arg.name, held.get(spec.target or ""))
        if spec.kind != InputKind.TOKEN
        else Attribute(spec.arg.name, torch.empty(0))
        for spec in program.graph_signature.input_specs
        if spec.kind != InputKind.USER_INPUT
    }


def _user_outputs(program: Any, node: fx.Node) -> tuple[Any, ...]:
    specs, leaves = program.graph_signature.output_specs, pytree.tree_leaves(node.args[0])
    if len(leaves) < len(specs):  # Emitting drops the buffers from the graph's outputs alone.
        specs = [spec for spec in specs if spec.kind != OutputKind.BUFFER_MUTATION]
    results = zip(specs, leaves, strict=True)
    kinds = (OutputKind.USER_OUTPUT, OutputKind.LOSS_OUTPUT)
    return (tuple(result for spec, result in results if spec.kind in kinds),)


def _subgraph(arg: Any) -> ExportedProgram | fx.GraphModule | None:
    if not (isinstance(arg, Site) and arg.attribute):
        return None
    held = getattr(arg.attribute.value, "original_module", arg.attribute.value)
    return held if isinstance(held, ExportedProgram | fx.GraphModule) else None


def _enter(site: Site) -> None:
    """Walk the subgraphs that `site` calls, and tie their arguments to its operands."""
    handles = [
        (i, graph) for i, arg in enumerate(site.args) if (graph := _subgraph(arg)) is not None
    ]
    if not handles:
        return
    op, rest = site.target.op, site.args[handles[-1][0] + 1 :]
    operands = pytree.tree_leaves(rest[1:] if op == "invoke_subgraph" else rest)
    if op in _WRAPPERS or op == "cond":
        varying = 0
    else:
        varying = len(rest[0]) if op in ("while_loop", "map_impl") else len(operands)

    for number, (position, graph) in enumerate(handles):
        handle = site.args[position]
        # Two subgraphs of one owner can hold the same names, so their handles tell them apart.
        if len(handles) == 1:
            prefix, branch = site.id, None
        else:
            shared = (
                sum(handle is site.args[i] for i, _ in handles) > 1 or len(handle.node.users) > 1
            )
            branch = _BRANCHES[op][number] if op in _BRANCHES else handle.node.name
            prefix = f"{site.id}.{number}" if shared else handle.id
        body = _walk(graph, prefix + "/", site, branch)
        for index, (argument, operand) in enumerate(zip(arguments(body), operands, strict=False)):
            argument.args = (operand,)
            argument.inputs = [operand] if isinstance(operand, Site) else []
            argument.loop_index = index if index < varying else None
        site.bodies.append(body)
