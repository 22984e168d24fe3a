"""Uses the observers of a prepared model to choose clipping ranges and to correct biases."""

from __future__ import annotations

import copy
from collections.abc import Collection, MutableMapping, Sequence
from typing import Any

import torch
from torch import fx
from torchao.quantization.pt2e.observer import HistogramObserver, MinMaxObserver

from ..._numerics.samples.sample import Calls, Sample
from .channel_statistics import measure_channels
from .graph_edits import channel_axis, constant_of, run_calls

Observers = MutableMapping[Any, Any]  # By node, or by a node and one of its readers.

_BINS = 1024
_TINY_SCALE = 2.0**-30


class FixedRangeObserver(MinMaxObserver):  # type: ignore[misc]
    """An observer whose range was chosen beforehand."""

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return x


def _tensor_of(key: Any) -> fx.Node:
    return key[0] if isinstance(key, tuple) else key  # type: ignore[no-any-return]


def _activation_observers(observers: Observers, ops: Collection[fx.Node]) -> dict[Any, list[Any]]:
    """Return the keys of each static activation observer that some ops read or write through."""
    keys: dict[Any, list[Any]] = {}
    for key, observer in observers.items():
        if type(observer) in (HistogramObserver, MinMaxObserver):
            keys.setdefault(observer, []).append(key)
    return {
        observer: own
        for observer, own in keys.items()
        if all(_tensor_of(key).op != "get_attr" for key in own)
        and any((key[1] if isinstance(key, tuple) else key) in ops for key in own)
    }


def _replace(observers: Observers, keys: Sequence[Any], kind: type) -> Any:
    old = observers[keys[0]]
    limits = {"quant_min": old.quant_min, "quant_max": old.quant_max}
    new = kind(dtype=old.dtype, qscheme=old.qscheme, eps=_TINY_SCALE, **limits)
    observers.update(dict.fromkeys(keys, new))
    return new


def keep_whole_ranges(observers: Observers, layers: Collection[fx.Node]) -> None:
    """Let rescaled layers clip nothing, since their rare large values now look like any others.

    Their weights may also have become small, so the lower bound on a scale is removed.
    """
    for keys in _activation_observers(observers, layers).values():
        _replace(observers, keys, MinMaxObserver)
    for layer in layers:
        if hasattr(observer := observers.get((layer.args[1], layer)), "eps"):
            observer.eps.fill_(_TINY_SCALE)  # type: ignore[union-attr]


def choose_ranges(
    model: fx.GraphModule,
    samples: Sequence[Sample | Calls],
    observers: Observers,
    ops: Collection[fx.Node],
) -> None:
    """Give each activation the range whose clipping and rounding cost least at the output.

    A value's error is weighted by the square of the outputs' gradient with respect to it.
    """
    groups = list(_activation_observers(observers, ops).values())
    spans = _spans(model, samples, {_tensor_of(key) for keys in groups for key in keys})
    weights = _weighted_histograms(model, samples, spans)
    for keys in groups:
        nodes = dict.fromkeys(map(_tensor_of, keys))
        if all(node in weights and weights[node].sum() > 0 for node in nodes):
            values = torch.cat([torch.linspace(*spans[node], _BINS) for node in nodes])
            observer = _replace(observers, keys, FixedRangeObserver)
            levels = observer.quant_max - observer.quant_min
            low, high = _best_range(values, torch.cat([weights[node] for node in nodes]), levels)
            observer.min_val.fill_(low)
            observer.max_val.fill_(high)


def _spans(
    model: fx.GraphModule, samples: Sequence[Sample | Calls], nodes: Collection[fx.Node]
) -> dict[fx.Node, tuple[float, float]]:
    spans: dict[fx.Node, tuple[float, float]] = {}

    def visit(node: fx.Node, value: Any) -> Any:
        if node in nodes and torch.is_tensor(value) and value.is_floating_point() and value.numel():
            low, high = map(float, value.nan_to_num().aminmax())
            before = spans.get(node, (0, 0))
            spans[node] = (min(low, before[0]), max(high, before[1]))
        return value

    with torch.no_grad():
        list(run_calls(model, samples, visit))
    return {node: span for node, span in spans.items() if 0 < span[1] - span[0] < 1e30}


def _weighted_histograms(
    model: fx.GraphModule,
    samples: Sequence[Sample | Calls],
    spans: dict[fx.Node, tuple[float, float]],
) -> dict[fx.Node, torch.Tensor]:
    """Return each node's histogram, in which a value counts as its squared gradient."""
    histograms = {node: torch.zeros(_BINS, dtype=torch.float64) for node in spans}
    generator, starts = torch.Generator().manual_seed(0), []

    def visit(node: fx.Node, value: Any) -> Any:
        if node not in spans:
            return value.detach() if isinstance(value, torch.nn.Parameter) else value
        if not value.requires_grad:
            starts.append(value.detach().requires_grad_())
            value = starts[-1].clone()
        low, high = spans[node]
        bins = ((value.detach().float() - low) * ((_BINS - 1) / (high - low))).round_()
        bins = bins.nan_to_num_().clamp_(0, _BINS - 1).short().flatten()

        def add(gradient: torch.Tensor) -> None:
            squares = gradient.flatten().float().square().nan_to_num_(0, 0, 0)
            histograms[node] += bins.bincount(squares, _BINS)

        value.register_hook(add)
        return value

    with torch.enable_grad():
        for outputs in run_calls(model, samples, visit):
            ends = [output for output in outputs if getattr(output, "requires_grad", False)]
            # Every output counts alike, whatever its size.
            probes = [
                torch.randn(end.shape, generator=generator) / end.detach().norm().clamp(min=1e-30)
                for end in ends
            ]
            if ends:
                torch.autograd.grad(ends, starts, probes, allow_unused=True)
            starts.clear()
    return histograms


def _best_range(values: torch.Tensor, weights: torch.Tensor, levels: int) -> tuple[float, float]:
    shares = torch.logspace(0, -2, 40, dtype=torch.float64)
    lows, highs = shares * values.min(), shares * values.max()
    # Other samples have more values at the ends than these, so clipping counts more than it shows.
    caution = 16
    below = ((lows[:, None] - values).clamp(min=0).square() * weights).sum(1) * caution
    above = ((values - highs[:, None]).clamp(min=0).square() * weights).sum(1) * caution
    rounding = ((highs - lows[:, None]) / levels).square() / 12 * weights.sum()
    low, high = divmod(int((below[:, None] + above + rounding).argmin()), len(shares))
    return float(lows[low]), float(highs[high])


def correct_biases(
    model: fx.GraphModule,
    samples: Sequence[Sample | Calls],
    observers: Observers,
    layers: Collection[fx.Node],
) -> None:
    """Subtract from each layer's bias the mean error that rounding its weight adds.

    Each layer must have a bias that is not shared with the user's model.
    """
    rounded = [layer for layer in layers if (layer.args[1], layer) in observers]
    inputs = {layer: layer.all_input_nodes[0] for layer in rounded}
    axes = {x: channel_axis(layer) for layer, x in inputs.items()}
    statistics = measure_channels(model, samples, axes)
    for layer, x in inputs.items():
        weight, bias = (constant_of(model, arg) for arg in layer.args[1:3])
        if weight is None or bias is None or x not in statistics or axes[x] != channel_axis(layer):
            continue
        error = _rounded(weight.float(), observers[layer.args[1], layer]) - weight
        error = error.flatten(2).sum(2) if error.ndim > 2 else error
        means = statistics[x].mean.view(-1, 1, error.shape[1])  # A row for each group.
        bias -= (error.view(len(means), -1, error.shape[1]) * means).sum(2).flatten().to(bias.dtype)


def _rounded(weight: torch.Tensor, observer: Any) -> torch.Tensor:
    observer = copy.deepcopy(observer)
    observer(weight)
    scale, zero = observer.calculate_qparams()
    if scale.numel() not in (1, len(weight)):  # Blocks have their own ways to round.
        return weight
    scale, zero = (each.view(-1, *[1] * (weight.ndim - 1)) for each in (scale, zero))
    integers = ((weight / scale).round() + zero).clamp(observer.quant_min, observer.quant_max)
    return (integers - zero) * scale  # type: ignore[no-any-return]
