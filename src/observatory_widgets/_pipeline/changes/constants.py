"""Computes the values that do not depend on the inputs once, and stores them as weights."""

from __future__ import annotations

import operator
from typing import Any

import torch
from torch import fx

from ..._stages.fx.places import is_quantizer
from .graph_edits import constant_of, new_constant


def fold(model: fx.GraphModule, changing: set[str]) -> None:
    """Replace the constant parts of a functional graph. Quantized weights stay quantized.

    Args:
        changing: The paths of the buffers that the model writes to.
    """
    values: dict[fx.Node, Any] = {}
    for node in model.graph.nodes:
        if node.op == "get_attr":
            weight = None if node.target in changing else constant_of(model, node)
            if weight is not None and weight.dtype not in (torch.int8, torch.uint8):
                values[node] = weight
        elif _is_pure(node) and all(source in values for source in node.all_input_nodes):
            args, kwargs = fx.node.map_arg((node.args, node.kwargs), values.__getitem__)
            values[node] = node.target(*args, **kwargs)
    for node, value in values.items():
        is_result = node.op != "get_attr" and any(user not in values for user in node.users)
        if is_result and torch.is_tensor(value):
            stored = new_constant(model, node, value.clone())
            node.replace_all_uses_with(stored, lambda user: user not in values)
    model.graph.eliminate_dead_code()
    for node in model.graph.find_nodes(op="get_attr"):
        if not node.users:
            model.graph.erase_node(node)


def _is_pure(node: fx.Node) -> bool:
    if node.target is operator.getitem:
        return True
    is_aten = getattr(node.target, "namespace", "") == "aten"
    return is_aten and not is_quantizer(node) and not node.is_impure()
