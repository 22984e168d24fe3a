"""Runs a module on samples as torch itself would."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch import nn
from torch.utils import _pytree as pytree

from .._numerics.metrics.lost_outputs import OutputsBySample
from .._numerics.samples.sample import Calls, Sample, calls_of, map_tensors, with_its_strides


def run_each(module: nn.Module, samples: Sequence[Sample | Calls]) -> Iterator[OutputsBySample]:
    """Yield the flat outputs of each sample's calls. Each sample starts from the same buffers."""
    initial = [
        (owner, name, buffer, buffer.clone())
        for owner in module.modules()
        for name, buffer in owner.named_buffers(recurse=False)
    ]
    for sample in samples:
        with torch.no_grad():
            calls = calls_of(map_tensors(with_its_strides, sample))
            results = (pytree.tree_leaves(module(*call.args, **call.kwargs)) for call in calls)
            outputs = [list(map(_plain, leaves)) for leaves in results]
            for owner, name, buffer, value in initial:
                if type(buffer) is torch.Tensor and not torch.equal(buffer, value):
                    buffer.copy_(value)
                setattr(owner, name, buffer)
        yield outputs


def _plain(leaf: Any) -> Any:
    if torch.is_tensor(leaf):
        return leaf.detach().clone()
    return leaf if isinstance(leaf, int | float | str) else None
