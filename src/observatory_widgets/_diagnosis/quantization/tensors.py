"""Collects the float values that a quantizer is given, and their quantized values."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import torch

from ..._graph.matching.units import same_shape
from ..._graph.model import Node
from ..._graph.ops import family
from ..._numerics.metrics.tensor_metrics import is_float, sqnr
from ..trial.patches import followed_by
from ..trial.substitution import weights_of
from ..trial.trial import CANDIDATE, REFERENCE, Trial
from .estimate_loss import Loss
from .quantizers import Quantizer, switched_off

_CHANNELS_SECOND = ("convolution", "batch_norm", "group_norm", "max_pool1d", "avg_pool1d")
_MOST_ACTIVATION_VALUES = 1 << 23  # Later samples add little to the statistics of an activation.
_MOST_WEIGHT_VALUES = 1 << 21  # Explaining a weight takes several copies of it.
_LARGEST_CHANNELS = 64


@dataclass(frozen=True)
class TensorPair:
    """One tensor before and after quantizing, as float32 with a row for each channel.

    Attributes:
        axis: The axis of channels in the original tensor.
        channels: Each row's channel, if the tensor is so large that only some were taken.
    """

    exact: torch.Tensor
    rounded: torch.Tensor
    axis: int
    channels: torch.Tensor | None = None

    @property
    def sqnr_db(self) -> float:
        """The SQNR of the rounded values."""
        return sqnr([[self.exact]], [[self.rounded]])

    def channel(self, row: torch.Tensor) -> int:
        """Return the number of a row's channel."""
        return int(row if self.channels is None else self.channels[row])


def activation_pair(
    trial: Trial, quantizer: Quantizer, quantizers: Sequence[Quantizer], axis: int | None = None
) -> TensorPair | None:
    """Return an activation over all samples, computed with all `quantizers` switched off.

    Its rows lie along `axis`, which defaults to the axis of channels.
    """
    seen: list[tuple[Any, Any]] = []

    def keep(rounded: Any, exact: Any) -> Any:
        if sum(pair[0].numel() for pair in seen) < _MOST_ACTIVATION_VALUES:
            seen.append((exact.clone(), rounded))
        return exact.clone()

    name = quantizer.off[0].id
    watch = followed_by(trial.programs[CANDIDATE].steps[name], keep, [quantizer.source])
    for _ in trial.values(CANDIDATE, name, switched_off(quantizers) | {name: watch}):
        pass
    return as_pair(seen, channel_axis(trial, quantizer.node) if axis is None else axis)


def visit_pairs(
    trial: Trial,
    chosen: Sequence[Quantizer],
    quantizers: Sequence[Quantizer],
    visit: Callable[[Quantizer, TensorPair | None], None],
) -> None:
    """Call `visit` with the tensor of each chosen quantizer, from one run on the first sample."""

    def watch(quantizer: Quantizer, rounded: Any, exact: Any) -> Any:
        visit(quantizer, as_pair([(exact, rounded)], channel_axis(trial, quantizer.node)))
        return exact.clone()

    patches = switched_off(quantizers)
    steps = trial.programs[CANDIDATE].steps
    for quantizer in chosen:
        if quantizer.layer:
            visit(quantizer, weight_pair(trial, quantizer))
        else:
            name = quantizer.off[0].id
            watching = functools.partial(watch, quantizer)
            patches[name] = followed_by(steps[name], watching, [quantizer.source])
    if any(quantizer.source for quantizer in chosen):
        trial.execution(CANDIDATE, 0, trial.patched_candidate(patches)).outputs()


def channel_axis(trial: Trial, node: Node) -> int:
    """Return the axis of a result's channels, which is 1 after a convolution and otherwise -1."""
    flow = trial.reference_flow
    rank = len(node.outputs[0].shape or ()) if node.outputs else 0
    while family(node.op) not in (*_CHANNELS_SECOND, "linear", "layer_norm"):
        varying = (each for each in flow.operands(node) if each.id not in flow.constant)
        source = next((each for each in varying if same_shape(each, node)), None)
        if source is None:
            return 1 if rank > 3 else -1
        node = source
    return 1 if family(node.op) in _CHANNELS_SECOND else -1


def as_pair(seen: Iterable[tuple[Any, Any]], axis: int) -> TensorPair | None:
    """Join the float and the rounded values of several samples into one pair."""
    pairs = [(a, b) for a, b in seen if is_float(a) and is_float(b) and a.shape == b.shape]
    pairs = [(a, b) for a, b in pairs if a.numel() and not a.is_complex()]
    if not pairs:
        return None
    axis %= max(pairs[0][0].ndim, 1)
    rows = [
        [torch.atleast_1d(t).movedim(axis, 0).unsqueeze(-1).flatten(1) for t in p] for p in pairs
    ]
    alike = [pair for pair in rows if len(pair[0]) == len(rows[0][0])]
    exact, rounded = (torch.cat(side, dim=1).float() for side in zip(*alike, strict=True))
    return TensorPair(exact, rounded, axis)


def range_uses(trial: Trial, losses: Mapping[Quantizer, Loss]) -> dict[Quantizer, float]:
    """Return the share of its range that each quantizer's values fill, for fixed ranges."""
    uses = {}
    for quantizer, loss in losses.items():
        if quantizer.span is None:
            continue
        ends = (loss.low, loss.high)
        if quantizer.layer:
            found = _float_weight(trial, quantizer)
            ends = (float(found[0].min()), float(found[0].max())) if found else (0, 0)
        # A side of the range that is almost empty, as below zero before a ReLU, is ignored.
        least = max(map(abs, quantizer.span)) / 8
        sides = zip(ends, quantizer.span, strict=True)
        if (use := max((end / room for end, room in sides if abs(room) > least), default=0)) > 0:
            uses[quantizer] = use
    return uses


def weight_pair(
    trial: Trial, quantizer: Quantizer, *, most_values: float = _MOST_WEIGHT_VALUES
) -> TensorPair | None:
    """Return a layer's weight. Above `most_values`, it has the largest and some other channels."""
    if (found := _float_weight(trial, quantizer)) is None:
        return None
    exact, axis = found
    rounded = trial.constant(CANDIDATE, quantizer.candidate_node.id)
    if exact.numel() <= most_values or exact.ndim < 2:
        return as_pair([(exact, rounded)], axis)
    others = [other for other in range(exact.ndim) if other != axis]
    peaks = torch.maximum(exact.amax(others), -exact.amin(others))
    stride = math.ceil(exact.numel() / most_values)
    spread = torch.arange(0, len(peaks), stride, device=peaks.device)
    channels = torch.cat([spread, peaks.topk(min(_LARGEST_CHANNELS, len(peaks))).indices]).unique()
    exact, rounded = (each.index_select(axis, channels) for each in (exact, rounded))
    pair = as_pair([(exact, rounded)], axis)
    return pair and replace(pair, channels=channels)


def _float_weight(trial: Trial, quantizer: Quantizer) -> tuple[torch.Tensor, int] | None:
    """Return the reference's weight in the form that was quantized, and its axis of channels."""
    op = quantizer.node
    shape = quantizer.candidate_node.outputs[0].shape or ()
    floats = (node for node in weights_of(trial.reference_flow, op) if node.outputs)
    weight = next((n for n in floats if n.outputs[0].shape in (shape, shape[::-1])), None)
    if weight is None or quantizer.layer is None or not shape:
        return None
    exact = trial.constant(REFERENCE, weight.id)
    exact = exact if tuple(exact.shape) == shape else exact.T
    axis = 1 if "transpose" in op.op or ("transposed", "True") in op.arguments else 0
    after = quantizer.layer.ops[quantizer.layer.ops.index(op) + 1 :]
    if norm := next((node for node in after if family(node.op) == "batch_norm"), None):
        found = norm_statistics(trial, norm)
        if found is None or len(found.gain) != exact.shape[axis]:
            return None
        exact = (exact.movedim(axis, -1) * found.gain).movedim(-1, axis)
    elif any(family(node.op) in ("mul", "div", "neg") for node in after):
        return None  # Something else was folded into the weight.
    return (exact, axis) if exact.is_floating_point() and exact.numel() else None


class NormStatistics(NamedTuple):
    """The constants of a batch norm. `gain` is the factor that it applies to each channel."""

    variance: torch.Tensor
    eps: float
    gain: torch.Tensor


def norm_statistics(trial: Trial, norm: Node) -> NormStatistics | None:
    """Return the constants of a batch norm in the reference, if it has running statistics."""
    given, graph = dict(norm.arguments), trial.reference.graph
    if given.get("running_var") not in graph:
        return None
    variance = trial.constant(REFERENCE, given["running_var"])
    eps = float(given.get("eps", 1e-5))
    weight = trial.constant(REFERENCE, given["weight"]) if given.get("weight") in graph else 1
    return NormStatistics(variance, eps, weight / (variance + eps).sqrt())


def bias_pair(trial: Trial, quantizer: Quantizer) -> TensorPair | None:
    """Return the bias of a quantized layer in both stages, if nothing was folded into it."""
    reference, candidate = trial.match.flows
    bias = dict(quantizer.node.arguments).get("bias")
    if quantizer.layer is None or len(quantizer.layer.ops) > 1 or bias not in reference.constant:
        return None
    for node in quantizer.layer.replaced:
        if (counterpart := dict(node.arguments).get("bias")) in candidate.constant:
            values = (trial.constant(REFERENCE, bias), trial.constant(CANDIDATE, counterpart))
            return as_pair([values], 0)
    return None
