"""Estimates what each way to quantize each layer adds to the KL divergence, from gradients.

With labels drawn from the model's own predictions, a weight's squared gradient is its Fisher
information. Half of that times its squared rounding error is its share of the divergence.
"""

from __future__ import annotations

import contextlib
import copy
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import nn
from torch.utils import _pytree as pytree

from ..._numerics.metrics.logits import Logits
from ..._numerics.samples.sample import Calls, Sample, calls_of, copy_sample
from .schemes import Scheme, alternatives

_DRAWS = 4  # Backward passes for each call.
_MOST_BACKWARD_PASSES = 128


def estimate_costs(
    module: nn.Module,
    paths: Sequence[str],
    samples: Sequence[Sample | Calls],
    logits: Logits,
    given: Scheme,
    bar: Any,
) -> dict[str, dict[Scheme, float]]:
    """Return the estimated divergence of each scheme of some layers, up to a common factor."""
    information = _fisher_information(module, paths, samples, logits, bar)
    costs = {}
    for path in paths:
        layer, weights = module.get_submodule(path), information.pop(path, 0)
        assert isinstance(layer, nn.Linear)
        weight = layer.weight.detach().float()
        costs[path] = {
            scheme: float((_rounding_error(weight, scheme).square_().mul_(weights)).sum())
            for scheme in alternatives(given, layer)
        }
    return costs


def _rounding_error(weight: torch.Tensor, scheme: Scheme) -> torch.Tensor:
    """Return the error of torchao's symmetric rounding."""
    groups, top = (
        weight.view(len(weight), -1, scheme.group or weight.shape[1]),
        1 << (scheme.bits - 1),
    )
    scales = (groups.abs().amax(2, keepdim=True) / (top - 0.5)).clamp(min=1e-30)
    return (
        (groups / scales).round_().clamp_(-top, top - 1).mul_(scales).sub_(groups).view_as(weight)
    )


def _fisher_information(
    module: nn.Module,
    paths: Sequence[str],
    samples: Sequence[Sample | Calls],
    logits: Logits,
    bar: Any,
) -> dict[str, torch.Tensor]:
    information: dict[str, torch.Tensor] = {}
    generator, passes = torch.Generator().manual_seed(0), 0
    for sample in samples:
        working = copy_sharing_weights(module)
        for call in calls_of(copy_sample(sample)):
            if passes >= _MOST_BACKWARD_PASSES:
                return information
            bar.set_postfix_str("measuring each layer's sensitivity", refresh=False)
            records, output = _recorded_call(working, paths, call, logits)
            ends = [result for _, _, result in records]
            squares = [torch.zeros_like(end, dtype=torch.float32) for end in ends]
            chances = output.detach().float().softmax(-1)
            for _ in range(_DRAWS):
                drawn = torch.multinomial(chances, 1, generator=generator)
                probe = chances.scatter_add(1, drawn, -torch.ones(drawn.shape)).to(output.dtype)
                found = torch.autograd.grad(output, ends, probe, True, materialize_grads=True)
                for total, gradient in zip(squares, found, strict=True):
                    total += gradient.float().square()
            passes += _DRAWS
            for (path, x, _), total in zip(records, squares, strict=True):
                rows = x.reshape(-1, x.shape[-1]).float().square()
                product = total.reshape(len(rows), -1).T @ rows
                information[path] = product.add_(information.get(path, 0))
            for buffer in working.buffers():  # A cache must not tie the next call to this one.
                buffer.detach_()
    return information


def _recorded_call(
    module: nn.Module, paths: Sequence[str], call: Sample, logits: Logits
) -> tuple[list[tuple[str, torch.Tensor, torch.Tensor]], torch.Tensor]:
    """Run with gradients. Return each layer's input and result, and the logits as rows."""
    records = []

    def record(path: str, args: Any, result: torch.Tensor) -> torch.Tensor:
        result = result if result.requires_grad else result.detach().requires_grad_()
        records.append((path, args[0].detach(), result))
        return result.clone()  # The model may change it in place.

    with contextlib.ExitStack() as hooks, torch.enable_grad():
        for path in paths:
            layer = module.get_submodule(path)
            hooks.enter_context(
                layer.register_forward_hook(lambda _, a, r, p=path: record(p, a, r))
            )
        output = pytree.tree_leaves(module(*call.args, **call.kwargs))[logits.key]
        return records, output.movedim(logits.axis, -1).reshape(-1, output.shape[logits.axis])


def copy_sharing_weights(module: nn.Module) -> nn.Module:
    """Return a copy with its own buffers. Its parameters are new, but share the user's memory."""
    shared: Mapping[int, Any] = {
        id(weight): nn.Parameter(weight.detach(), requires_grad=False)
        for weight in module.parameters()
    }
    return copy.deepcopy(module, dict(shared))
