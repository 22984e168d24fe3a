"""Ops that a backend runs as part of a neighbour, or not at all."""

from __future__ import annotations

from .dataflow import Dataflow
from .model import Node
from .ops import can_fuse, may_copy


def is_copy(flow: Dataflow, node: Node) -> bool:
    """Whether an op returns its input unchanged, so that lowering may drop it."""
    if node.kind != "op" or not node.inputs or not may_copy(node.op):
        return False
    sides = (node, flow.graph[node.inputs[0]])
    result, operand = ([(value.shape, value.dtype) for value in side.outputs] for side in sides)
    return result == operand and ("train", "True") not in node.arguments


def fused_user(flow: Dataflow, node: Node) -> Node | None:
    """Return the only reader of an op's result, if one kernel can run both ops."""
    op = flow.graph[node.inputs[0]] if node.kind == "item" else node
    users = flow.users[node.id]
    return users[0] if len(users) == 1 and can_fuse(op.op, users[0].op) else None
