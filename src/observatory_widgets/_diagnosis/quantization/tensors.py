"""The float values that a quantizer is given, beside what it makes of them."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import torch

from ..._graph.matching.units import same_shape
from ..._graph.model import Node
from ..._graph.ops import family
from ..._numerics.metrics.tensor_metrics import is_float, sqnr
from ..._stages.program.program import patched
from ..trial.patches import followed_by
from ..trial.trial import CANDIDATE, REFERENCE, Trial
from .estimate_loss import Loss
from .quantizers import Quantizer, switched_off

_CHANNELS_SECOND = ("convolution", "batch_norm", "group_norm", "max_pool1d", "avg_pool1d")
_MOST_VALUES = 1 << 23  # Of one activation. Later samples add little to its statistics.
_MOST_EXPLAINED = 1 << 21  # Of one weight. Explaining it takes several copies.
_LOUDEST_ROWS = 64


@dataclass(frozen=True)
class Pair:
    """One tensor before and after, as float32 with a row for each channel, which is `axis`.

    Attributes:
        channels: The channel that each row is, if the tensor is too large to have them all.
    """

    exact: torch.Tensor
    rounded: torch.Tensor
    axis: int
    channels: torch.Tensor | None = None

    @property
    def sqnr_db(self) -> float:
        """How far the two are apart."""
        return sqnr([[self.exact]], [[self.rounded]])

    def channel(self, row: torch.Tensor) -> int:
        """The number of a row's channel."""
        return int(row if self.channels is None else self.channels[row])


def pair_of(
    trial: Trial, quantizer: Quantizer, quantizers: Sequence[Quantizer], *, whole: bool = True
) -> Pair | None:
    """The tensor of one of the quantizers, or None if it cannot be had.

    Unless `whole`, a large weight gives only its loudest channels and an even spread of the rest.
    """
    if quantizer.layer:
        return weight_pair(trial, quantizer, whole=whole)
    seen: list[tuple[Any, Any]] = []

    def keep(rounded: Any, exact: Any) -> Any:
        if sum(pair[0].numel() for pair in seen) < _MOST_VALUES:
            seen.append((exact.clone(), rounded))
        return exact.clone()

    name = quantizer.off[0].id
    watch = followed_by(trial.programs[CANDIDATE].steps[name], keep, [quantizer.source])
    for _ in trial.values(CANDIDATE, [name], switched_off(quantizers) | {name: watch}):
        pass
    return as_pair(seen, channel_axis(trial, quantizer.node))


def visit_pairs(
    trial: Trial,
    chosen: Sequence[Quantizer],
    quantizers: Sequence[Quantizer],
    visit: Callable[[Quantizer, Pair | None], None],
) -> None:
    """Show `visit` the tensors of many quantizers, one at a time and from a single run."""

    def watch(quantizer: Quantizer, rounded: Any, exact: Any) -> Any:
        visit(quantizer, as_pair([(exact, rounded)], channel_axis(trial, quantizer.node)))
        return exact.clone()

    patches, steps = switched_off(quantizers), trial.programs[CANDIDATE].steps
    for quantizer in chosen:
        if quantizer.layer:
            visit(quantizer, weight_pair(trial, quantizer, whole=False))
        else:
            name = quantizer.off[0].id
            watching = functools.partial(watch, quantizer)
            patches[name] = followed_by(steps[name], watching, [quantizer.source])
    if any(quantizer.source for quantizer in chosen):
        program = patched(trial.programs[CANDIDATE], {**trial.constants, **patches})
        next(trial.executions(CANDIDATE, program)).outputs()


def channel_axis(trial: Trial, node: Node) -> int:
    """Where a result has its channels: second after a convolution, and else last."""
    flow, rank = trial.match.flows[0], len(node.outputs[0].shape or ()) if node.outputs else 0
    while family(node.op) not in (*_CHANNELS_SECOND, "linear", "layer_norm"):
        sources = [
            n for n in flow.operands(node) if n.id not in flow.constant and same_shape(n, node)
        ]
        if not sources:
            return 1 if rank > 3 else -1
        node = sources[0]
    return 1 if family(node.op) in _CHANNELS_SECOND else -1


def as_pair(seen: Iterable[tuple[Any, Any]], axis: int) -> Pair | None:
    """Lay the values of several samples side by side."""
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
    return Pair(exact, rounded, axis)


def range_uses(trial: Trial, losses: Mapping[Quantizer, Loss]) -> dict[Quantizer, float]:
    """How much of its range each quantizer's values fill, where the range is fixed."""
    uses = {}
    for quantizer, loss in losses.items():
        if quantizer.span is None:
            continue
        ends = (loss.low, loss.high)
        if quantizer.layer:
            found = _float_weight(trial, quantizer)
            ends = (float(found[0].min()), float(found[0].max())) if found else (0, 0)
        # A side with next to no room, such as the negative one before a ReLU, tells nothing.
        least = max(map(abs, quantizer.span)) / 8
        sides = zip(ends, quantizer.span, strict=True)
        if (use := max((end / room for end, room in sides if abs(room) > least), default=0)) > 0:
            uses[quantizer] = use
    return uses


def weight_pair(trial: Trial, quantizer: Quantizer, *, whole: bool) -> Pair | None:
    """A layer's weight, as `pair_of` gives it."""
    if (found := _float_weight(trial, quantizer)) is None:
        return None
    exact, axis = found
    rounded = trial.constant(CANDIDATE, quantizer.held_by.id)
    if whole or exact.numel() <= _MOST_EXPLAINED or exact.ndim < 2:
        return as_pair([(exact, rounded)], axis)
    others = [other for other in range(exact.ndim) if other != axis]
    peaks = torch.maximum(exact.amax(others), -exact.amin(others))
    spread = torch.arange(0, len(peaks), -(-exact.numel() // _MOST_EXPLAINED), device=peaks.device)
    channels = torch.cat([spread, peaks.topk(min(_LOUDEST_ROWS, len(peaks))).indices]).unique()
    pair = as_pair(
        [(exact.index_select(axis, channels), rounded.index_select(axis, channels))], axis
    )
    return pair and replace(pair, channels=channels)


def _float_weight(trial: Trial, quantizer: Quantizer) -> tuple[torch.Tensor, int] | None:
    """The reference's weight in the form that was quantized, and its axis of channels."""
    flow = trial.match.flows[0]
    op, held = quantizer.node, quantizer.held_by
    shape = held.outputs[0].shape or ()
    floats = (n for n in flow.operands(op) if n.id in flow.constant and n.outputs)
    weight = next((n for n in floats if n.outputs[0].shape in (shape, shape[::-1])), None)
    if weight is None or quantizer.layer is None or not shape:
        return None
    exact = trial.constant(REFERENCE, weight.id)
    exact = exact if tuple(exact.shape) == shape else exact.T
    axis = int("transpose" in op.op or ("transposed", "True") in op.arguments)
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
    """The constants of a batch norm.

    Attributes:
        gain: What it multiplies each channel by.
    """

    variance: torch.Tensor
    eps: float
    gain: torch.Tensor


def norm_statistics(trial: Trial, norm: Node) -> NormStatistics | None:
    """Of one of the reference's batch norms, if it has running statistics."""
    given, graph = dict(norm.arguments), trial.stages[REFERENCE].graph
    if given.get("running_var") not in graph:
        return None
    variance, eps = trial.constant(REFERENCE, given["running_var"]), float(given.get("eps", 1e-5))
    weight = trial.constant(REFERENCE, given["weight"]) if given.get("weight") in graph else 1
    return NormStatistics(variance, eps, weight / (variance + eps).sqrt())


def bias_pair(trial: Trial, quantizer: Quantizer) -> Pair | None:
    """The bias of a quantized layer in both stages, if nothing was folded into it."""
    ours, theirs = trial.match.flows
    bias = dict(quantizer.node.arguments).get("bias")
    if quantizer.layer is None or len(quantizer.layer.ops) > 1 or bias not in ours.constant:
        return None
    for node in quantizer.layer.replaced:
        if (twin := dict(node.arguments).get("bias")) in theirs.constant:
            values = (trial.constant(REFERENCE, bias), trial.constant(CANDIDATE, twin))
            return as_pair([values], 0)
    return None
