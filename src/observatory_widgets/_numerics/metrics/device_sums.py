"""Compares tensors on the accelerator that holds them, without waiting for it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import torch

_PIECE = 1 << 22  # Large enough to fill a GPU, and 32 MB in float64.


def on_host(tensor: torch.Tensor) -> bool:
    """Whether a tensor's values can be read without waiting for an accelerator."""
    return tensor.is_cpu


def moved(value: Any, device: torch.device | None) -> Any:
    """Put a tensor on a device, if there is one. Anything else stays as it is."""
    return value.to(device) if device and isinstance(value, torch.Tensor) else value


def together(first: torch.Tensor, second: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Both tensors on one device: the accelerator, if either is on one that has float64."""
    if first.is_cpu and second.is_cpu:
        return first, second
    device = second.device if first.is_cpu else first.device
    device = torch.device("cpu") if device.type == "mps" else device
    return first.to(device), second.to(device)


def error_sums(reference: torch.Tensor, candidate: torch.Tensor) -> list[torch.Tensor]:
    """For each chunk of two tensors, return a vector of the `ErrorSums` fields after `count`."""
    wide = torch.complex128 if reference.is_complex() or candidate.is_complex() else torch.float64
    pieces = (tensor.reshape(-1).split(_PIECE) for tensor in (reference, candidate))
    pairs = zip(*pieces, strict=True) if reference.numel() else ()
    return [_chunk_sums(expected.to(wide), actual.to(wide)) for expected, actual in pairs]


def _chunk_sums(reference: torch.Tensor, candidate: torch.Tensor) -> torch.Tensor:
    # Asking whether all values are finite, or picking those that are, would wait for the device.
    finite = reference.isfinite() & candidate.isfinite()
    both_nan = reference.isnan() & candidate.isnan()
    equal = (reference == candidate) | both_nan
    reference, candidate = reference.where(finite, 0), candidate.where(finite, 0)
    difference = candidate - reference
    return torch.stack(
        [
            torch.vdot(reference, reference).real,
            torch.vdot(candidate, candidate).real,
            torch.vdot(difference, difference).real,
            torch.vdot(reference, candidate).real,
            reference.abs().amax(),
            difference.abs().amax(),
            (~(finite | equal)).sum(dtype=torch.float64),
            both_nan.sum(dtype=torch.float64),
        ]
    )


def fetch(vectors: Sequence[torch.Tensor]) -> list[list[float]]:
    """The values of float64 vectors, with one copy to the host for each device."""
    by_device = defaultdict(list)
    for vector in vectors:
        by_device[vector.device].append(vector)
    values = {device: iter(torch.cat(group).tolist()) for device, group in by_device.items()}
    return [[next(values[vector.device]) for _ in range(len(vector))] for vector in vectors]
