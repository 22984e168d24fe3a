"""Ops that a backend runs as part of a neighbour, or not at all."""

from __future__ import annotations

import re

from .dataflow import Dataflow
from .matching.units import family
from .model import Node

CLAMPS = frozenset({"clamp", "clamp_min", "hardtanh", "relu", "relu6"})
_KERNELS = {"add", "addmm", "batch_norm", "convolution", "div", "linear", "mm", "mul", "sub"}
_COPIES = re.compile("alias|clone|detach|lift_fresh|.*dropout.*|to")
_VIEWS = re.compile(
    "view(_as)?|(un)?flatten|(un)?squeeze|expand(_as)?|slice|select|narrow"
    "|t|transpose|permute|movedim|swapaxes|numpy_T|mT"
)


def is_copy(flow: Dataflow, node: Node) -> bool:
    """Whether an op returns its input's very values, so that lowering may drop it."""
    if node.kind != "op" or not node.inputs or not _COPIES.fullmatch(family(node.op)):
        return False
    forms = ([(v.shape, v.dtype) for v in n.outputs] for n in (node, flow.graph[node.inputs[0]]))
    return next(forms) == next(forms) and ("train", "True") not in node.arguments


def only_moves(node: Node) -> bool:
    """Whether an op has no arithmetic, so that lowering may merge it or drop it."""
    return node.kind == "op" and any(kind.fullmatch(family(node.op)) for kind in (_COPIES, _VIEWS))


def fused_user(flow: Dataflow, node: Node) -> Node | None:
    """The batch norm or clamp that alone reads an op's result, and that one kernel may take in."""
    op = flow.graph[node.inputs[0]] if node.kind == "item" else node
    users = flow.users[node.id]
    if len(users) != 1 or ((kind := family(op.op)) not in _KERNELS and "pool" not in kind):
        return None
    user = family(users[0].op)
    folds = user == "batch_norm" and kind in ("convolution", "linear", "addmm")
    return users[0] if folds or user in CLAMPS else None
