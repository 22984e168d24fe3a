"""Copies the graph modules of PT2E's quantization-aware training, in forms that can be measured."""

from __future__ import annotations

import copy
import itertools
from typing import Any

import torch
from torch import fx

from ..fx.targets import target_of


def without_fake_quantization(prepared: fx.GraphModule) -> fx.GraphModule:
    """The float model in eval mode. It has its own weights, since training may go on."""
    tensors = itertools.chain(prepared.parameters(), prepared.buffers())
    module = copy.deepcopy(prepared, {id(tensor): _clone_data(tensor) for tensor in tensors})
    for submodule in _graph_modules(module):
        for node in submodule.graph.find_nodes(op="call_module"):
            if hasattr(submodule.get_submodule(node.target), "calculate_qparams"):
                node.replace_all_uses_with(node.args[0])
                submodule.graph.erase_node(node)
        for name, child in list(submodule.named_children()):
            if hasattr(child, "calculate_qparams"):
                delattr(submodule, name)
        _set_eval_mode(submodule)
    return module


def in_eval_mode(module: fx.GraphModule) -> fx.GraphModule:
    """Return a module if it is in eval mode, or else an eval-mode copy that shares its weights."""
    nodes = (node for submodule in _graph_modules(module) for node in submodule.graph.nodes)
    if not any(map(_eval_arguments, nodes)):
        return module
    tensors = itertools.chain(module.parameters(), module.buffers())
    module = copy.deepcopy(module, {id(tensor): tensor for tensor in tensors})
    for submodule in _graph_modules(module):
        _set_eval_mode(submodule)
    return module


def _clone_data(tensor: torch.Tensor) -> torch.Tensor:
    """A copy without the gradient, which `copy.deepcopy` may copy too."""
    data = tensor.detach().clone()
    return torch.nn.Parameter(data, False) if isinstance(tensor, torch.nn.Parameter) else data


def _graph_modules(module: fx.GraphModule) -> list[fx.GraphModule]:
    return [submodule for submodule in module.modules() if isinstance(submodule, fx.GraphModule)]


def _set_eval_mode(module: fx.GraphModule) -> None:
    """Change only the flags. `move_exported_model_to_eval` would also reset batch norm epsilons."""
    for node in list(module.graph.nodes):
        for name, value in _eval_arguments(node).items():
            if name in node.kwargs:
                node.update_kwarg(name, value)
            else:
                node.update_arg(target_of(node, None).parameters.index(name), value)
        if _counts_batches(node):
            module.graph.erase_node(node)
    module.recompile()


def _eval_arguments(node: fx.Node) -> dict[str, Any]:
    """The arguments of a node that would be different in eval mode, with their values there."""
    if node.op != "call_function":
        return {}
    target = target_of(node, None)
    arguments = dict(zip(target.parameters, node.args, strict=False)) | dict(node.kwargs)
    if "batch_norm" in target.op and arguments.get("running_mean") is None:
        return {}  # It uses the batch's statistics in both modes.
    eval_values = {"train": False, "training": False, "dropout_p": 0.0}
    return {name: value for name, value in eval_values.items() if arguments.get(name)}


def _counts_batches(node: fx.Node) -> bool:
    if node.target is not torch.ops.aten.add_.Tensor or node.users:
        return False
    return str(getattr(node.args[0], "target", "")).endswith("num_batches_tracked")
