"""Removes the ops that PyTorch's decomposition of attention adds, and that backends do not take."""

from __future__ import annotations

import math

import torch
from torch import fx
from torch.fx.experimental.symbolic_shapes import statically_known_true, sym_eq

from ..._core import upstream
from .graph_edits import ATEN, add_op

DECOMPOSED = (
    ATEN.scaled_dot_product_attention.default,
    upstream.flash_attention,
    upstream.safe_softmax,
    upstream.math_attention,
    ATEN.matmul.default,
    ATEN.where.ScalarSelf,
)
_SOFTMAXES = (ATEN._softmax.default, ATEN.softmax.int)
_EXPANDS = (ATEN.expand.default, ATEN.expand_copy.default)
_MASK_OPS = (ATEN.scalar_tensor.default, ATEN.where.self)


def simplify(graph: fx.Graph) -> None:
    """Edit a functional graph in which the ops of `DECOMPOSED` have been decomposed."""
    masks: dict[object, fx.Node] = {}
    for node in list(graph.nodes):
        if node.target in _EXPANDS and _keeps_shape(node):
            node.replace_all_uses_with(node.all_input_nodes[0])
        elif node.target is ATEN.mul.Scalar and node.meta["val"].is_floating_point():
            node.target = ATEN.mul.Tensor  # Backends take only this form.
        elif softmax := _guarded_softmax(node):
            # Without the guard, a row that is wholly masked with minus infinity would give NaN.
            scores = softmax.all_input_nodes[0]
            lowest = torch.finfo(scores.meta["val"].dtype).min
            softmax.update_arg(0, add_op(softmax, softmax, ATEN.clamp.default, scores, lowest))
            node.replace_all_uses_with(softmax)
        elif node.target in _MASK_OPS:  # Each layer turns the same boolean mask into numbers.
            key = (node.target, node.args, node.meta["val"].dtype)
            if masks.setdefault(key, node) is not node:
                node.replace_all_uses_with(masks[key])
    graph.eliminate_dead_code()


def _keeps_shape(node: fx.Node) -> bool:
    before, after = node.all_input_nodes[0].meta["val"].shape, node.meta["val"].shape
    return len(before) == len(after) and statically_known_true(sym_eq(before, after))


def _guarded_softmax(node: fx.Node) -> fx.Node | None:
    """Return the softmax whose wholly masked rows a node sets to zero, if it does that."""
    if node.target is not ATEN.where.self or len(node.all_input_nodes) != 3:
        return None
    condition, zeros, softmax = node.all_input_nodes
    if softmax.target not in _SOFTMAXES:
        return None
    if zeros.target is not ATEN.zeros_like.default and zeros.args != (softmax, 0):
        return None
    while condition.target in (ATEN.logical_not.default, ATEN.any.dim, ATEN.all.dim):
        condition = condition.all_input_nodes[0]
    is_guard = condition.target is ATEN.eq.Scalar and condition.args[1] == -math.inf
    return softmax if is_guard and condition.args[0] is softmax.args[0] else None
