"""Makes tensors of the bytes that the runtime keeps them in."""

from __future__ import annotations

import math
from collections.abc import Sequence

import torch


def tensor_from_bytes(
    data: bytes | memoryview, dtype: torch.dtype, shape: Sequence[int], dim_order: Sequence[int]
) -> torch.Tensor:
    """Copy the memory of a runtime's tensor, whose axes lie in `dim_order`, outermost first."""
    if sorted(dim_order) != list(range(len(shape))):
        raise ValueError(f"{list(dim_order)} is no order of {len(shape)} axes.")
    if len(data) != math.prod(shape) * dtype.itemsize:
        raise ValueError(f"{len(data):,} bytes do not make a tensor of shape {tuple(shape)}.")
    flat = torch.frombuffer(bytearray(data), dtype=dtype) if data else torch.empty(0, dtype=dtype)
    in_memory_order = flat.reshape([shape[axis] for axis in dim_order])
    return in_memory_order.permute([dim_order.index(axis) for axis in range(len(shape))])
