"""Chooses the values that can be made outputs without changing what a delegate computes."""

from __future__ import annotations

from ..._graph.dataflow import Dataflow
from ..._graph.fusion import fused_user, is_copy
from ..._graph.model import Node
from ..._graph.ops import only_moves


def tap_sites(flow: Dataflow) -> dict[str, str]:
    """For each node to measure, the node to return: itself, or the last copy of it.

    A delegate drops copies, and then refuses to return one tensor under two names.
    """
    sites = {}
    for node in flow.graph:
        if _obstacle(flow, node) is None and (site := _last_copy(flow, node)):
            sites[node.id] = site.id
    return sites


def why_untapped(flow: Dataflow, name: str) -> str:
    """The reason that a node has no tap."""
    node = flow.graph[flow.signal[name]]
    return _obstacle(flow, node) or "it is copied, and a delegate cannot return both"


def _obstacle(flow: Dataflow, node: Node) -> str | None:
    users = flow.users[node.id]
    if node.owner:
        return f"it runs inside {node.owner}"
    if (
        len(node.outputs) != 1
        or node.outputs[0].shape is None
        or any(u.kind == "item" for u in users)
    ):
        return "its result is not one tensor"
    if node.id in flow.constant:
        return "it does not depend on the inputs"
    if node.id not in flow.live:
        return "no output depends on it"
    if _is_static(node):
        return "its integers are there already" if _requantizes(flow, node) else None
    if only_moves(node) or node.kind not in ("op", "item"):
        return "it only moves or casts values"
    # The float value before a quantizer or a clamp exists only if the op is torn from it.
    if any(map(_is_static, users)) or fused_user(flow, node):
        return "a delegate may hold no such tensor"
    return None


def _last_copy(flow: Dataflow, node: Node) -> Node | None:
    while copies := [(user, copy) for user in flow.users[node.id] if (copy := _copy(flow, user))]:
        user, copy = copies[0]
        if flow.users[node.id] != [user] or (copy is not user and len(flow.users[user.id]) > 1):
            return None
        node = copy
    return node


def _copy(flow: Dataflow, user: Node) -> Node | None:
    """The node that has the very values which this one reads, once lowering has dropped a copy.

    A copy of integers, as a quantized dropout is, reads: dequantize, copy, quantize.
    """
    if user.kind != "dequantize":
        return user if is_copy(flow, user) else None
    pending = [node for node in flow.users[user.id] if is_copy(flow, node)]
    while pending:
        for node in flow.users[pending.pop().id]:
            if _is_static(node) and _requantizes(flow, node):
                return node
            pending += [node] * is_copy(flow, node)
    return None


def _is_static(node: Node) -> bool:
    scheme = node.outputs[0].quantization if node.kind == "quantize" else None
    return scheme is not None and not scheme.dynamic


def _requantizes(flow: Dataflow, node: Node) -> bool:
    """Whether a quantizer only gets back integers that were moved, so that lowering drops it."""
    before = flow.graph[node.inputs[0]]
    while only_moves(before):
        before = flow.graph[before.inputs[0]]
    is_decoded = before.kind == "dequantize"
    return is_decoded and before.outputs[0].quantization == node.outputs[0].quantization
