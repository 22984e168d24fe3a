"""Puts back the quantizers that a backend's passes took out of a graph, and keep as metadata.

Without these quantizers, a simulation would compute in float and look too accurate. Once they are
nodes, they are matched, measured and diagnosed like any other. The FX graph is not changed.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch import fx
from torch.fx.node import map_aggregate

from ..._core.plugins.registry import backends, guarded
from .program_nodes import ProgramNode, flatten
from .targets import target_of

DEQUANTIZE_SUFFIX = ".dequantize"
"""A node's id with this suffix is the id of the node that holds its quantized value."""

_DETAILS = (("folded", "The backend keeps this quantizer as an attribute of its node."),)

_FindQuantizer = Callable[[fx.Node, fx.Node | None], tuple[float, int, int, int] | None]


def unfolded(top_nodes: list[ProgramNode], *, finished: bool) -> list[ProgramNode]:
    """The nodes, with a quantize and a dequantize node for each quantizer that a plug-in knows."""
    nodes = flatten(top_nodes)
    # Only lowering folds them, and finding the plug-ins takes milliseconds.
    if not any(type(node.fx_node.target).__module__.startswith("executorch.") for node in nodes):
        return top_nodes
    delegates = [node for node in nodes if node.target.op == "executorch_call_delegate"]
    for plugin in backends():
        if hasattr(plugin, "folded_quantizer"):
            with guarded(plugin.name):
                # In a program with delegates, the ops outside them are not quantized.
                for call in delegates:
                    call.bodies = [_unfold(body, plugin.folded_quantizer) for body in call.bodies]
                if not (delegates or finished):
                    top_nodes = _unfold(top_nodes, plugin.folded_quantizer)
    return top_nodes


def _unfold(body: list[ProgramNode], find_quantizer: _FindQuantizer) -> list[ProgramNode]:
    float_nodes = {node for node in body if _is_float(node)}
    # The plug-in is asked first, so that an error in it leaves the nodes unchanged.
    on_result = {node: find_quantizer(node.fx_node, None) for node in float_nodes}
    on_edge = {
        (source, node): find_quantizer(source.fx_node, node.fx_node)
        for node in body
        for source in float_nodes.intersection(node.inputs)
    }
    scratch = fx.Graph()
    dequantized: dict[ProgramNode, ProgramNode] = {}
    new_body: list[ProgramNode] = []
    for node in body:
        reads = {}
        for source in dict.fromkeys(node.inputs):
            reads[source] = dequantized.get(source, source)
            if arguments := on_edge.get((source, node)):
                name = f"{source.id}.for_{node.fx_node.name}"
                new_body += _quantizer_pair(scratch, name, reads[source], source, arguments)
                reads[source] = new_body[-1]
        _redirect(node, reads)
        new_body.append(node)
        if arguments := on_result.get(node):
            new_body += _quantizer_pair(scratch, node.id, node, node, arguments)
            dequantized[node] = new_body[-1]
    return new_body


def _redirect(node: ProgramNode, reads: dict[ProgramNode, ProgramNode]) -> None:
    def read(arg: Any) -> Any:
        return reads.get(arg, arg) if isinstance(arg, ProgramNode) else arg

    if any(old is not new for old, new in reads.items()):
        node.inputs = list(map(read, node.inputs))
        node.args = map_aggregate(node.args, read)
        node.kwargs = dict(map_aggregate(node.kwargs, read))
        for argument in (inner for body in node.bodies for inner in body):
            _redirect(argument, reads)


def _quantizer_pair(
    scratch: fx.Graph,
    name: str,
    source: ProgramNode,
    neighbour: ProgramNode,
    arguments: tuple[float, int, int, int],
) -> Iterator[ProgramNode]:
    *_, low, high = arguments
    dtypes = (torch.uint8, torch.int8, torch.int32)
    dtype = next(t for t in dtypes if torch.iinfo(t).min <= low and high <= torch.iinfo(t).max)
    ops = torch.ops.quantized_decomposed
    for suffix, op in (
        (".quantize", ops.quantize_per_tensor),
        (DEQUANTIZE_SUFFIX, ops.dequantize_per_tensor),
    ):
        node = scratch.call_function(op.default)
        source = ProgramNode(
            name + suffix,
            node,
            target_of(node, None),
            neighbour.owner,
            neighbour.branch,
            args=(source, *arguments, dtype),
            inputs=[source],
            details=_DETAILS,
        )
        yield source


def _is_float(node: ProgramNode) -> bool:
    value, users = node.fx_node.meta.get("val"), node.fx_node.users
    # A backend may note only the first of an op's several results, as Qualcomm's does for `max`.
    if not users or any(user.target is operator.getitem for user in users):
        return False
    return torch.is_tensor(value) and value.dtype == torch.float32
