"""What a program takes and returns, as plain data."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import fx
from torch.export import ExportedProgram
from torch.utils import _pytree as pytree

from ..fx.program_nodes import ProgramNode, arguments, output_names, pytree_info
from ..fx.values import values_of


@dataclass(frozen=True)
class Encoding:
    """How the integers that a program takes or returns stand for real numbers."""

    scale: float
    zero_point: int
    low: int
    high: int

    def quantize(self, value: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
        """Round as `quantized_decomposed.quantize_per_tensor` does."""
        steps = (value.float() * (1.0 / self.scale)).round()
        return (steps + self.zero_point).clamp(self.low, self.high).to(dtype)

    def dequantize(self, value: torch.Tensor) -> torch.Tensor:
        """The real numbers, in float32."""
        return (value.float() - self.zero_point) * self.scale


@dataclass(frozen=True)
class Input:
    """One leaf of the inputs.

    Attributes:
        kind: `tensor`; `constant` for a value that export baked in; `any` where nothing is known.
        sizes: Each dimension, as an int or a sympy expression.
        shape: The same, as the user would write it.
        order: The dimensions from the outermost in memory to the innermost.
        device: Where a tensor must be, if the stage runs in Python.
        encoding: The scale and zero point, if it holds integers that stand for real numbers.
    """

    name: str
    kind: str
    constant: Any = None
    dtype: torch.dtype | None = None
    sizes: tuple[Any, ...] = ()
    shape: tuple[int | str, ...] = ()
    order: tuple[int, ...] = ()
    device: torch.device | None = None
    encoding: Encoding | None = None


@dataclass(frozen=True)
class Signature:
    """A program's calling convention.

    Attributes:
        parameters: The structure of each argument by name, positional ones first.
        defaults: The values of arguments that may be left out.
        inputs: The leaves of those arguments, in order.
        ranges: The bounds of each symbolic size.
        output_names: A name for each output, where the model returns them by name.
        example: The positional and keyword arguments that it was exported with.
        device: Where most of its weights are, or else its first input.
        output_encodings: For each output, as `Input.encoding`. Empty if no output has one.
    """

    parameters: Mapping[str, pytree.TreeSpec]
    defaults: Mapping[str, Any]
    inputs: tuple[Input, ...]
    ranges: Mapping[Any, tuple[float, float]]
    output_names: tuple[str, ...] | None
    example: tuple[tuple[Any, ...], dict[str, Any]] | None
    device: torch.device | None = None
    output_encodings: tuple[Encoding | None, ...] = ()


def read_signature(
    program: ExportedProgram | fx.GraphModule, nodes: list[ProgramNode]
) -> Signature:
    """Snapshot a program's calling convention."""
    placeholders = [node.fx_node for node in arguments(nodes)]
    example = None
    if isinstance(program, ExportedProgram):
        in_spec, out_spec = program.call_spec
        calls = program.module_call_graph
        names = calls[0].signature.forward_arg_names if calls and calls[0].signature else None
        example = program.example_inputs
    else:
        names, in_spec, out_spec = pytree_info(program.graph) or (None, None, None)

    leaf = pytree.tree_structure(0)
    if in_spec is None or in_spec.num_leaves != len(placeholders):
        parameters = {str(fx_node.target): leaf for fx_node in placeholders}
    else:
        parameters = _arg_specs(in_spec, names, [fx_node.name for fx_node in placeholders])
    inputs, device = _with_devices([_read_input(fx_node) for fx_node in placeholders], nodes)
    return Signature(
        parameters,
        defaults={str(fx_node.target): fx_node.args[0] for fx_node in placeholders if fx_node.args},
        inputs=inputs,
        ranges=_size_ranges(program, placeholders),
        output_names=output_names(out_spec),
        example=pytree.tree_map_only(torch.Tensor, lambda t: t.detach().clone(), example),
        device=device,
    )


def _with_devices(inputs: list[Input], nodes: list[ProgramNode]) -> tuple[tuple[Input, ...], Any]:
    """Return the inputs, each on the device that it must be on, and the program's main device."""
    weight_counts: Counter[torch.device] = Counter()
    for node in nodes:
        weight = node.attribute.value if node.attribute else None
        if isinstance(weight, torch.Tensor) and weight.ndim and weight.numel():
            weight_counts[weight.device] += weight.numel()  # A scalar works with any device.
    declared = [leaf.device for leaf in inputs if leaf.device]
    if not weight_counts:
        return tuple(inputs), next(iter(declared), None)
    device = max(weight_counts, key=weight_counts.__getitem__)
    # A module that was moved after export still declares its inputs on the old device.
    if weight_counts.keys().isdisjoint(declared):
        inputs = [replace(leaf, device=device) for leaf in inputs]
    return tuple(inputs), device


def _arg_specs(spec: pytree.TreeSpec, names: Any, leaves: list[str]) -> dict[str, pytree.TreeSpec]:
    children = spec.children()
    if [child.type for child in children] != [tuple, dict]:  # make_fx has no keyword part.
        return dict(zip(names, children, strict=False))
    positional, keywords = children[0].children(), children[1]
    parameters, offset = {}, 0
    for index, child in enumerate(positional):
        if names and index < len(names):
            parameters[names[index]] = child
        else:
            parameters[leaves[offset] if child.is_leaf() else f"arg{index}"] = child
        offset += child.num_leaves
    return parameters | dict(zip(keywords.context, keywords.children(), strict=True))


def _read_input(node: fx.Node) -> Input:
    value = node.meta.get("val")
    if isinstance(value, torch.Tensor):
        sizes = tuple(size if isinstance(size, int) else size.node.expr for size in value.shape)
        # Asking a symbolic stride for its value would add a guard to the user's program.
        strides = [s if isinstance(s, int) else s.node.hint or 0 for s in value.stride()]
        order = tuple(sorted(range(value.ndim), key=lambda axis: -strides[axis]))
        shape = values_of(value)[0].shape or ()
        return Input(node.name, "tensor", None, value.dtype, sizes, shape, order, value.device)
    if "val" in node.meta and (value is None or isinstance(value, int | float | str)):
        return Input(node.name, "constant", value)
    return Input(node.name, "any")


def _size_ranges(program: Any, placeholders: list[fx.Node]) -> dict[Any, tuple[float, float]]:
    bounds = dict(getattr(program, "range_constraints", {}))
    for node in placeholders:
        for size in getattr(node.meta.get("val"), "shape", ()):
            if isinstance(size, torch.SymInt):
                for variable in size.node.expr.free_symbols:
                    bounds.setdefault(variable, size.node.shape_env.var_to_range[variable])
    return {key: (float(bound.lower), float(bound.upper)) for key, bound in bounds.items()}
