"""Finds the op, the module and the line of a model that an exception or an FX node points to."""

from __future__ import annotations

import linecache
import re
import traceback
from collections.abc import Collection, Iterable, Iterator
from types import FrameType
from typing import Any, NamedTuple

import torch
from torch import fx, nn

from ..._core import upstream
from ..._graph.node import Source
from .describe import origin_of, scopes_of, source_in, source_of

_QUANTIZER = re.compile(r"(?:de)?quantize_(?:per|affine)|choose_qparams")
_ASSIGNED = re.compile(r"\s*(\w+)(?:: [^=]*)? = ")
_GENERATED = "<eval_with_key>"

Frames = list[tuple[FrameType, int]]  # With each frame's line, the innermost first.


class Place(NamedTuple):
    """A place in a model.

    Attributes:
        origin: The name of the op in the model's first export. None before there is one.
        module: The path of the innermost module, which is empty for the root. None if unknown.
    """

    origin: str | None = None
    module: str | None = None
    source: Source | None = None


def origin_name(node: fx.Node) -> str:
    """The name of the op in the first export that a node came from, or else its own."""
    return origin_of(node, "").name


def op_name(node: fx.Node) -> str:
    """A node's operator without its overload, such as `aten::add`, in any dialect."""
    schema = getattr(node.target, "_schema", None)
    return schema.name if schema else ""


def is_quantizer(node: fx.Node) -> bool:
    """Whether a node quantizes, dequantizes or chooses a scale."""
    return bool(_QUANTIZER.match(op_name(node).partition("::")[2]))


def place_of(node: fx.Node) -> Place:
    """Return the place of an op. A quantizer has that of the op which it serves."""
    writer = node.all_input_nodes[0] if "::quantize" in op_name(node) else node
    if is_quantizer(node) and len(node.all_input_nodes) == 1 and op_name(writer):
        node = writer
    while (is_quantizer(node) or not op_name(node)) and not _has_subgraph(node):
        users = [user for user in node.users if user.op != "output"]
        if not users:
            break
        node = users[0]
    scopes = scopes_of(node)
    return Place(origin_name(node), scopes[-1].path if scopes else "", source_of(node))


def _has_subgraph(node: fx.Node) -> bool:
    return isinstance(node.target, upstream.HigherOrderOperator)


def causes(error: BaseException) -> list[BaseException]:
    """An error and those that led to it, the first one raised first."""
    chain: list[BaseException] = []
    current: BaseException | None = error
    while current is not None and current not in chain:
        chain.insert(0, current)
        current = current.__cause__ or current.__context__
    return chain


def frames_of(error: BaseException) -> Frames:
    """The frames of an error and of its causes."""
    walks = (list(traceback.walk_tb(each.__traceback__))[::-1] for each in causes(error))
    return [entry for walk in walks for entry in walk]


def traced_place(frames: Frames, model: nn.Module) -> Place:
    """Return the module and the line that were running, while a model was called or exported."""
    # Export wraps a module in a proxy, which has the module's own `__dict__`.
    paths = {id(vars(module)): path for path, module in model.named_modules()}
    owners = (frame.f_locals.get("self") for frame, _ in frames)
    modules = (id(vars(owner)) for owner in owners if isinstance(owner, nn.Module))
    path = next((paths[key] for key in modules if key in paths), None)
    if path is None:
        return Place()
    inside = []
    for frame, line in frames:
        inside.append((frame.f_code.co_filename, line))
        is_root = getattr(frame.f_locals.get("self"), "__dict__", None) is vars(model)
        if is_root and frame.f_code.co_name == "forward":
            break
    return Place(None, path, source_among(inside))


def source_among(lines: Iterable[tuple[str, int]]) -> Source | None:
    """Return the innermost line of the user's, of some files and lines with the innermost first."""
    sources = [Source(file, line, linecache.getline(file, line).strip()) for file, line in lines]
    return source_in(sources[::-1])


def nodes_with_ops(frames: Frames, ops: Collection[str]) -> list[fx.Node]:
    """Return the nodes that call some operators, in the innermost graph that has any."""
    for graph in _graphs_in(frames):
        graphs = [graph, *_subgraphs(graph)]
        if nodes := [node for each in graphs for node in each.nodes if op_name(node) in ops]:
            return nodes
    return []


def node_being_handled(frames: Frames) -> fx.Node | None:
    """Return the node that a graph was running, or that a pass was working on."""
    for frame, line in frames:
        values, code = frame.f_locals, frame.f_code
        if code.co_filename.startswith(_GENERATED) and hasattr(values.get("self"), "graph"):
            assigned = _ASSIGNED.match(linecache.getline(code.co_filename, line))
            nodes = {node.name: node for node in values["self"].graph.nodes}
            if assigned and assigned[1] in nodes:
                return nodes[assigned[1]]  # type: ignore[no-any-return]
        for name in ("node", "n", *code.co_varnames[: code.co_argcount]):
            if isinstance(node := values.get(name), fx.Node) and node.op == "call_function":
                return node
    return None


def float_operand(node: fx.Node) -> fx.Node | None:
    """Return the float constant that a quantizer gave an op of integers in place of a number."""
    dtype = getattr(node.meta.get("val"), "dtype", torch.float32)
    if dtype.is_floating_point or op_name(node) not in ("aten::add", "aten::mul"):
        return None
    for operand in node.all_input_nodes:
        while operand.op == "call_module":  # An observer.
            operand = operand.all_input_nodes[0]
        if operand.op == "get_attr" and operand.meta["val"].is_floating_point():
            return operand
    return None


def integer_op_made_float(node: fx.Node) -> fx.Node | None:
    """Return the nearest op at or before a node whose integers a quantizer has made floats."""
    queue, seen = [node], {node}
    for current in queue:
        if float_operand(current):
            return current
        for source in current.all_input_nodes:
            dtype = getattr(source.meta.get("val"), "dtype", torch.int64)
            if source not in seen and not dtype.is_floating_point:
                seen.add(source)
                queue.append(source)
    return None


def _graphs_in(frames: Frames) -> Iterator[fx.Graph]:
    for frame, _ in frames:
        for value in frame.f_locals.values():
            if isinstance(value, fx.GraphModule | torch.export.ExportedProgram):
                yield value.graph


def _subgraphs(graph: fx.Graph) -> list[fx.Graph]:
    owner: Any = graph.owning_module
    children = owner.modules() if owner is not None else ()
    return [c.graph for c in children if isinstance(c, fx.GraphModule) and c is not owner]


def is_in_training_mode(node: fx.Node) -> bool:
    """Whether an op, such as a batch norm, was exported with its `training` argument set."""
    names = [each.name for each in getattr(getattr(node.target, "_schema", None), "arguments", ())]
    given = dict(zip(names, node.args, strict=False)) | dict(node.kwargs)
    return bool(given.get("training") or (given.get("train") and given.get("p")))
