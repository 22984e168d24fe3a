"""Turns a finished program back into an exported one, which can be changed and lowered again."""

from __future__ import annotations

import operator
from typing import Any

import torch
from torch import fx, nn
from torch.export import ExportedProgram
from torch.fx.node import map_aggregate

from .._graph.ops import VIEWS, family
from .._numerics.samples.sample import Sample
from .._stages.fx.program_nodes import ProgramNode, arguments, walk
from .recipe import Bounds, export_with_bounds

_ATEN = torch.ops.aten
_KEPT_METADATA = ("nn_module_stack", "stack_trace")
_CHANNELS_LAST = {(0, 2, 3, 1): torch.channels_last, (0, 2, 3, 4, 1): torch.channels_last_3d}
# Lowering replaces these ATen ops by its own, which take a dim order in place of a memory format.
_WITH_MEMORY_FORMAT = {
    "_to_dim_order_copy": _ATEN._to_copy.default,  # noqa: SLF001  This is the op's name.
    "_clone_dim_order": _ATEN.clone.default,
    "_empty_dim_order": _ATEN.empty.memory_format,
}
_ON_SIZES = {name: getattr(operator, name) for name in ("add", "sub", "mul", "floordiv", "neg")}


def inline_delegates(
    finished: ExportedProgram, inputs: list[Any], bounds: Bounds
) -> ExportedProgram:
    """Return a program with the same ops, weights and quantizers, and no delegate.

    Args:
        inputs: The flat inputs to export with.
        bounds: Their dynamic sizes.

    Raises:
        ValueError: If the program has a branch or a loop.
    """
    builder, nodes = _GraphBuilder(), walk(finished)
    for node in arguments(nodes):
        builder.values[node] = builder.graph.placeholder(node.fx_node.name)
    builder.graph.output(builder.add_block(nodes))
    module = fx.GraphModule(builder.weights, builder.graph)
    return export_with_bounds(module, Sample(tuple(inputs)), bounds)


class _GraphBuilder:
    """Copies the nodes of a program and of its delegates into one graph of ATen ops."""

    def __init__(self) -> None:
        self.graph, self.weights = fx.Graph(), nn.Module()
        self.values: dict[ProgramNode, Any] = {}

    def add_block(self, nodes: list[ProgramNode]) -> tuple[Any, ...]:
        """Add a graph's nodes, and return its results."""
        for node in nodes[:-1]:
            if node not in self.values:
                self.values[node] = self._add(node)
        return tuple(self._read(nodes[-1].args[0]))

    def _read(self, arguments: Any) -> Any:
        return map_aggregate(
            arguments, lambda a: self.values[a] if isinstance(a, ProgramNode) else a
        )

    def _add(self, node: ProgramNode) -> Any:
        if node.inline:
            return self.add_block(node.bodies[0])
        if node.bodies:
            raise ValueError(f"it has a {node.target.op}")
        if node.attribute:
            return self._add_weight(node)
        if node.fx_node.op == "placeholder":
            return self._read(node.args[0])
        if node.target.function is None:  # An allocation.
            return None
        args = self._read(node.args)
        if node.target.op == "getitem" and isinstance(args[0], tuple):
            return args[0][args[1]]
        outs = node.target.out_parameters
        kwargs = {key: self._read(arg) for key, arg in node.kwargs.items() if key not in outs}
        added = self.graph.call_function(_aten_function(node, kwargs), tuple(args), kwargs)
        added.meta = {k: v for k, v in node.fx_node.meta.items() if k in _KEPT_METADATA}
        return added

    def _add_weight(self, node: ProgramNode) -> fx.Node | None:
        assert node.attribute is not None
        value, name = node.attribute.value, f"{node.fx_node.name}_{len(self.values)}"
        if not torch.is_tensor(value):  # A delegate's handle.
            return None
        if isinstance(value, nn.Parameter):
            self.weights.register_parameter(name, value)
        else:
            self.weights.register_buffer(name, value)
        return self.graph.get_attr(name)


def _aten_function(node: ProgramNode, kwargs: dict[str, Any]) -> Any:
    """Return the function that export has for a node, and change the keywords to suit it."""
    function, op = node.target.function, node.target.op
    if node.target.name.startswith("executorch_prim."):
        return _ON_SIZES.get(op, function)
    if op == "view_copy":
        return torch.reshape
    if family(op) in VIEWS and op.endswith("_copy"):  # Export would clone before each of these.
        view = getattr(_ATEN, op.removesuffix("_copy"))
        return getattr(view, str(function).rpartition(".")[2], view)
    if op in _WITH_MEMORY_FORMAT:
        order = tuple(kwargs.pop("dim_order", None) or ())
        kwargs["memory_format"] = _CHANNELS_LAST.get(order, torch.contiguous_format)
        kwargs.pop("non_blocking", None)
        function = _WITH_MEMORY_FORMAT[op]
    # An op that wrote to an `out` tensor took its dtype from there.
    schema = getattr(function, "_schema", None)
    takes_dtype = schema and any(a.name == "dtype" and a.kwarg_only for a in schema.arguments)
    if node.target.out_parameters and takes_dtype and kwargs.get("dtype") is None:
        kwargs["dtype"] = node.fx_node.meta["val"].dtype
    return function
