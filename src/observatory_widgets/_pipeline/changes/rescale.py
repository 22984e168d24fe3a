"""Moves per-channel scale from activations into weights, which leaves the float result the same.

An activation has one scale for all channels, so a few large channels erase the others. Dividing
each channel by a factor, and multiplying the weights that read it by the same, evens them out. This
is SmoothQuant if the division goes into a norm, and cross-layer equalization if into another layer.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence

import torch
from torch import fx

from ..._numerics.samples.sample import Calls, Sample
from ..._stages.fx.places import op_name
from .channel_statistics import Channels, measure_channels
from .graph_edits import (
    ATEN,
    add_op,
    channel_axis,
    constant_of,
    has_weight,
    new_constant,
    set_argument,
)

_RELUS = (ATEN.relu.default, ATEN.relu_.default)
_STRENGTHS = (0.25, 0.5, 0.75, 1.0)
# A channel's range covers this many standard deviations, although calibration may show fewer.
_DEVIATIONS = 5
_SMALLEST_SHARE = 1 / 16  # A channel is taken to be at least this share of the median one.
# A multiplication of its own costs time, so it must remove this share of the layer's error.
_WORTH_AN_OP = 0.3


def rescale(
    model: fx.GraphModule,
    samples: Sequence[Sample | Calls],
    *,
    folded: Collection[fx.Node],
    free: Collection[fx.Node],
    dynamic: Collection[fx.Node],
) -> list[fx.Node]:
    """Even out the channels around some layers, and return the layers that were changed.

    Args:
        folded: Layers whose input is rescaled only if the op before them can take the factors.
        free: Layers that may also get a float multiplication before and after them.
        dynamic: Those whose input gets a scale for each row, and whose output is float.
    """
    layers = [node for node in model.graph.nodes if node in (*folded, *free)]
    readers: dict[fx.Node, list[fx.Node]] = {}
    for layer in (
        layer for layer in layers if has_weight(model, layer) and _is_dense(model, layer)
    ):
        readers.setdefault(layer.all_input_nodes[0], []).append(layer)
    groups = {x: group for x, group in readers.items() if len(set(map(channel_axis, group))) == 1}
    writers = {x: _writer(model, x, group) for x, group in groups.items()}
    ends = [
        layer
        for group in groups.values()
        for layer in group
        if layer in free and layer not in dynamic and _can_scale_output(layer, writers.values())
    ]
    axes = {x: channel_axis(group[0]) for x, group in groups.items()} | dict.fromkeys(ends, -1)
    statistics = measure_channels(model, samples, axes)

    changed = []
    for x, group in ((x, group) for x, group in groups.items() if x in statistics):
        may_add = all(layer in free and layer.target is ATEN.linear.default for layer in group)
        if not (writers[x] or (may_add and not _is_written_between(group))):
            continue
        weights = torch.cat([_by_input(model, layer) for layer in group])
        factors, gain = _best_factors(statistics[x], weights, per_row=group[0] in dynamic)
        if gain > (0 if writers[x] else _WORTH_AN_OP):
            _divide_input(model, x, group, writers[x], factors)
            changed += [*group, *filter(None, [writers[x]])]
    for layer in (layer for layer in ends if layer in statistics):
        _divide_output(model, layer, statistics[layer])
        changed.append(layer)
    return changed


def _is_dense(model: fx.GraphModule, layer: fx.Node) -> bool:
    """Whether a layer is ungrouped or depthwise, so that its weight has an axis for the input."""
    groups = layer.args[6] if len(layer.args) > 6 else 1
    weight = _weight(model, layer)
    return bool(groups == 1 or (groups == len(weight) and weight.shape[1] == 1))


def _weight(model: fx.GraphModule, node: fx.Node, position: int = 1) -> torch.Tensor:
    weight = constant_of(model, node.args[position])
    assert weight is not None
    return weight


def _is_depthwise(layer: fx.Node) -> bool:
    return len(layer.args) > 6 and bool(layer.args[6] != 1)


def _by_input(model: fx.GraphModule, layer: fx.Node) -> torch.Tensor:
    """Return a weight as a matrix of outputs by inputs, with the size of each kernel."""
    weight = _weight(model, layer).float()
    sizes = weight.flatten(2).norm(dim=2) if weight.ndim > 2 else weight
    return torch.diag(sizes[:, 0]) if _is_depthwise(layer) else sizes


def _writer(model: fx.GraphModule, x: fx.Node, group: Sequence[fx.Node]) -> fx.Node | None:
    """Return the norm or layer whose weights can divide an activation that only a group reads."""
    if not set(x.users) <= set(group):
        return None
    if x.target is ATEN.layer_norm.default and channel_axis(group[0]) == -1:
        has_gain = len(x.args) > 2 and constant_of(model, x.args[2]) is not None
        return x if has_gain and _weight(model, x, 2).ndim == 1 else None
    source = x.all_input_nodes[0] if x.target in _RELUS else x
    if not has_weight(model, source) or (source is not x and len(source.users) > 1):
        return None
    return source if channel_axis(source) == channel_axis(group[0]) else None


def _is_written_between(layers: Sequence[fx.Node]) -> bool:
    """Whether an in-place op lies between the first and the last of some layers."""
    node = layers[0]
    while node is not layers[-1]:
        node = node.next
        if op_name(node).endswith("_"):
            return True
    return False


def _can_scale_output(layer: fx.Node, writers: Collection[fx.Node | None]) -> bool:
    is_fused = any(user.target in _RELUS for user in layer.users)
    return layer.target is ATEN.linear.default and not is_fused and layer not in writers


def _extents(channels: Channels, centre: torch.Tensor | float = 0) -> torch.Tensor:
    """Return how far each channel reaches from a centre, with room for other samples."""
    seen = (channels.high - centre).maximum(centre - channels.low)
    extents = seen.maximum((channels.mean - centre).abs() + _DEVIATIONS * channels.deviation)
    live = extents[extents > 0]
    return extents.clamp(min=float(live.median()) * _SMALLEST_SHARE) if len(live) else extents + 1


def _best_factors(
    channels: Channels, weights: torch.Tensor, *, per_row: bool
) -> tuple[torch.Tensor, float]:
    """Return the factors with the least rounding error, and the share of it that they remove."""
    extents, energies = _extents(channels), channels.squares / channels.count
    columns = weights.square().sum(0)

    def error(factors: torch.Tensor) -> float:
        if per_row:
            rows = channels.rows / factors
            span = (rows.amax(1).clamp(min=0) - rows.amin(1).clamp(max=0)).square().mean()
        else:
            high, low = (channels.high / factors).max(), (channels.low / factors).min()
            span = (high.clamp(min=0) - low.clamp(max=0)).square()
        from_input = span * (columns * factors.square()).sum()
        spans = 2 * (weights * factors).abs().amax(1)
        return float(from_input + spans.square().sum() * (energies / factors.square()).sum())

    sizes = columns.sqrt().clamp(min=float(columns.sqrt().median()) * _SMALLEST_SHARE + 1e-12)
    choices = [extents**strength / sizes ** (1 - strength) for strength in _STRENGTHS]
    best = min(choices, key=error)
    before = error(torch.ones_like(best))
    return best / best.median(), 1 - error(best) / before if before else 0


def _scale_rows(model: fx.GraphModule, node: fx.Node, position: int, by: torch.Tensor) -> None:
    """Multiply each output channel of an op's weight, and of the bias after it."""
    for at in (position, position + 1):
        if at < len(node.args) and node.args[at] is not None:
            value = _weight(model, node, at)
            scaled = value * by.view(-1, *[1] * (value.ndim - 1))
            set_argument(model, node, at, scaled.to(value.dtype))


def _divide_input(
    model: fx.GraphModule,
    x: fx.Node,
    group: Sequence[fx.Node],
    writer: fx.Node | None,
    factors: torch.Tensor,
) -> None:
    if writer:
        _scale_rows(
            model, writer, 2 if writer.target is ATEN.layer_norm.default else 1, 1 / factors
        )
    else:
        first, source = group[0], group[0].all_input_nodes[0]
        inverse = new_constant(model, first, (1 / factors).to(_weight(model, first).dtype))
        divided = add_op(first, first, ATEN.mul.Tensor, source, inverse)
        del divided.meta["from_node"]  # It holds no value of the float model.
        for layer in group:
            layer.update_arg(0, divided)
    for layer in group:
        weight = _weight(model, layer)
        shape = [-1, 1] if _is_depthwise(layer) else [1, -1]
        scaled = weight * factors.view(*shape, *[1] * (weight.ndim - 2))
        set_argument(model, layer, 1, scaled.to(weight.dtype))


def _divide_output(model: fx.GraphModule, layer: fx.Node, channels: Channels) -> None:
    """Make every channel of a layer's result fill its range, and multiply it back in float."""
    extents = _extents(channels)
    factors, users, after = extents / extents.median(), list(layer.users), layer.next
    _scale_rows(model, layer, 1, 1 / factors)
    constant = new_constant(model, after, factors.to(_weight(model, layer).dtype))
    restored = add_op(after, layer, ATEN.mul.Tensor, layer, constant)
    for user in users:
        user.replace_input_with(layer, restored)
