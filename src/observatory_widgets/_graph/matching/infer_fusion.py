"""Infers which ops a pass absorbed into their neighbours. Nothing in a graph records that.

After a batch norm is folded, the convolution keeps its name and holds the batch norm's value.
"""

from __future__ import annotations

import re

from ..model import Node
from ..ops import AFFINE, CLAMPS, COPIES, FOLDING_TARGETS, family
from .equivalence import Side
from .units import Unit, same_shape, settings

# These ops change nothing if their result has the shape and the dtype of their input.
_MAY_DO_NOTHING = {"expand", "flatten", "slice", "squeeze", "to", "view"}


def infer_fusion(side: Side, other: Side) -> None:
    """Find the ops of `side` that the other graph dropped or fused, and record where to."""
    graph = side.units.flow.graph
    for unit in side.units.all:
        producers = side.units.varying(unit) or unit.producers
        if unit in side.partner or not unit.is_op or len(producers) != 1 or len(unit.exits) != 1:
            continue
        result = unit.exits[0]
        operands = [node for node in unit.reads if side.units.of[node.id] is producers[0]]
        if result.id in side.same or len(operands) != 1 or operands[0].id not in side.same:
            continue
        before, counterpart = operands[0], side.same[operands[0].id]
        if _is_identity(unit, before):
            side.same[result.id] = counterpart
        elif _feeds_only(side, before, unit) and _is_fused_into(side, other, unit, counterpart):
            start = graph.position[other.same[counterpart]]
            for node in graph.nodes[start : graph.position[result.id]]:
                if side.same.get(node.id) == counterpart:
                    del side.same[node.id]
                    side.folded[node.id] = result.id
            side.same[result.id] = counterpart
            other.same[counterpart] = result.id
    for node_id, into in side.folded.items():
        while into in side.folded:
            into = side.folded[into]
        side.folded[node_id] = into


def _is_identity(unit: Unit, before: Node) -> bool:
    node = unit.ops[-1]
    if "dropout" in unit.op:
        return ("train", "True") not in node.arguments and family(node.op) != "native_dropout"
    return unit.op in COPIES or (
        unit.op in _MAY_DO_NOTHING and node.outputs == before.outputs != ()
    )


def _feeds_only(side: Side, node: Node, unit: Unit) -> bool:
    return all(side.units.of[user.id] is unit for user in side.units.consumers(node))


def _is_fused_into(side: Side, other: Side, unit: Unit, counterpart: str) -> bool:
    """Whether `counterpart`, in the other graph, does the work of `unit` as well as its own."""
    host = other.units.of[counterpart]
    original = other.partner.get(host)
    if original is None:
        return False
    node = other.units.flow.graph[counterpart]
    if original.op in FOLDING_TARGETS and unit.op in AFFINE:
        return _weights_changed(original, host, unit)
    fused = node.owner is not None and "activation" in dict(node.arguments)  # In a decoded blob.
    if unit.op in CLAMPS and (fused or _clips_at_zero(other, counterpart)):
        return True
    if unit.op == original.op:  # Two in a row were merged, as with transposes.
        return _normalized_settings(original.ops[-1]) != _normalized_settings(host.ops[-1])
    if not same_shape(node, original.exits[0]):
        return same_shape(node, unit.exits[0])
    # A fused kernel is named for its parts, as in `linear_relu`.
    added = {part.op for part in host.ops} - {part.op for part in original.ops}
    return any(unit.op in op.split("_") for op in added)


def _normalized_settings(node: Node) -> object:
    """Return an op's settings, in a form that is equal for a transpose and its permute."""
    op = family(node.op)
    shape = node.outputs[0].shape if node.outputs else None
    axes = [int(axis) for _, text in settings(node) for axis in re.findall(r"-?\d+", text)]
    if not shape or op not in ("permute", "transpose") or len(axes) < 2:
        return settings(node)
    axes = [axis % len(shape) for axis in axes]
    if op == "permute":
        return axes
    swap = {axes[0]: axes[1], axes[1]: axes[0]}
    return [swap.get(axis, axis) for axis in range(len(shape))]


def _weights_changed(original: Unit, host: Unit, unit: Unit) -> bool:
    """Whether the host's weights show, or could hide, that an affine op was folded into them."""
    checksums = [weight.checksum for weight in host.weights]
    if checksums and all(checksums) and checksums == [w.checksum for w in original.weights]:
        return False
    old_floats = {weight.fingerprint for weight in original.weights}
    floats = [weight.fingerprint for weight in host.weights if weight.fingerprint is not None]
    if not old_floats.issuperset(floats):
        return True
    hidden = len(floats) < len(host.weights)  # Quantized weights cannot be compared.
    return hidden and (unit.op == "batch_norm" or not floats)


def _clips_at_zero(side: Side, node_id: str) -> bool:
    """Whether a node's quantizer has no code for negative values, and so acts as a ReLU."""
    for node in side.units.flow.quantized(node_id):
        parameters = node.outputs[0].quantization
        if parameters and parameters.limits and parameters.zero_point:
            return parameters.zero_point[1] == parameters.limits[0]
    return False
