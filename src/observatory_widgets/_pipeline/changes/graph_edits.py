"""Reads, edits and runs the float module that `prepare_pt2e` hands to a quantizer."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from torch import fx, nn
from torch.utils import _pytree as pytree

from ..._core import upstream
from ..._numerics.samples.sample import Calls, Sample, calls_of, copy_sample
from ..._stages.fx.program_nodes import pytree_info

ATEN = torch.ops.aten
CONVOLUTIONS = (ATEN.conv1d.default, ATEN.conv2d.default, ATEN.conv3d.default)
ADDED = "observatory_added"  # In the metadata of the ops that these changes add. They stay float.


def constant_of(model: fx.GraphModule, node: Any) -> torch.Tensor | None:
    """Return the tensor that an argument is, if it is a plain weight of the model."""
    if not isinstance(node, fx.Node) or node.op != "get_attr":
        return None
    value = operator.attrgetter(str(node.target))(model)
    return value.detach() if type(value) in (torch.Tensor, nn.Parameter) else None


def has_weight(model: fx.GraphModule, node: fx.Node) -> bool:
    """Whether a node is a linear layer or a convolution, with a fixed weight and bias."""
    if node.target not in (ATEN.linear.default, *CONVOLUTIONS):
        return False
    return all(arg is None or constant_of(model, arg) is not None for arg in node.args[1:3])


def channel_axis(layer: fx.Node) -> int:
    """The axis of a layer's input and output that has its channels, counted from the end."""
    return -1 if layer.target is ATEN.linear.default else -2 - CONVOLUTIONS.index(layer.target)


def new_constant(model: fx.GraphModule, before: fx.Node, value: torch.Tensor) -> fx.Node:
    """Add a weight to the model, and return a node for it."""
    names = (f"{before.name}_constant_{number}" for number in itertools.count())
    name = next(name for name in names if not hasattr(model, name))
    model.register_parameter(name, nn.Parameter(value.contiguous(), requires_grad=False))
    with model.graph.inserting_before(before):
        node = model.graph.get_attr(name)
    examples = (each.meta.get("val") for each in model.graph.nodes)
    mode = next(each.fake_mode for each in examples if hasattr(each, "fake_mode"))
    node.meta["val"] = mode.from_tensor(value.contiguous(), static_shapes=True)
    return node


def set_argument(model: fx.GraphModule, node: fx.Node, position: int, value: torch.Tensor) -> None:
    """Give an op a new weight. The old one is shared with the user's model, and stays as it is."""
    args = [*node.args, *[None] * (position + 1 - len(node.args))]
    old, args[position] = args[position], new_constant(model, node, value)
    node.args = tuple(args)
    if isinstance(old, fx.Node) and not old.users:
        model.graph.erase_node(old)


def add_op(before: fx.Node, like: fx.Node, target: Any, *args: Any) -> fx.Node:
    """Insert an op that belongs to the same layer as another."""
    with before.graph.inserting_before(before):
        node = before.graph.call_function(target, args)
    kept = ("nn_module_stack", "stack_trace", "from_node")
    node.meta = {key: like.meta[key] for key in kept if key in like.meta} | {ADDED: True}
    examples = fx.node.map_arg(args, lambda each: each.meta["val"])
    mode = next(
        each.fake_mode for each in pytree.tree_leaves(examples) if hasattr(each, "fake_mode")
    )
    with mode:
        node.meta["val"] = target(*pytree.tree_map_only(torch.Tensor, _in_mode(mode), examples))
    return node


def _in_mode(mode: Any) -> Callable[[Any], Any]:
    def convert(tensor: Any) -> Any:
        is_same = getattr(tensor, "fake_mode", None) is mode
        return tensor if is_same else torch.empty(tensor.shape, dtype=tensor.dtype)

    return convert


def run_calls(
    model: fx.GraphModule, samples: Sequence[Sample | Calls], visit: Callable[[fx.Node, Any], Any]
) -> Iterator[list[Any]]:
    """Yield each call's outputs. `visit` gets each node's value, and returns the one to go on with.

    Each sample works on a copy of the buffers.
    """
    buffers: dict[str, Any] = {}

    class Visitor(fx.Interpreter):
        def run_node(self, node: fx.Node) -> Any:
            value = super().run_node(node)
            if node.op == "get_attr" and type(value) is torch.Tensor:
                value = buffers.setdefault(str(node.target), value.clone())
            return visit(node, value)

    for sample in samples:
        buffers.clear()
        for call in calls_of(copy_sample(sample)):
            # This orders keywords and dicts as the export has them.
            leaves = upstream.tree_flatten_spec(
                (call.args, dict(call.kwargs)), pytree_info(model.graph).in_spec
            )
            yield pytree.tree_leaves(Visitor(model).run(*leaves, enable_io_processing=False))
            buffers.update({name: buffer.detach() for name, buffer in buffers.items()})


def with_own_buffers(module: Any) -> Any:
    """Give a program's module copies of the buffers and constants that it shares with the user's.

    A run may write to the buffers, and a quantizer to the constants: Qualcomm's replaces the
    infinities of masks.
    """
    for owner in module.modules():
        for name, value in [*owner.named_buffers(recurse=False), *vars(owner).items()]:
            if torch.is_tensor(value):
                setattr(owner, name, value.clone())
    return module
