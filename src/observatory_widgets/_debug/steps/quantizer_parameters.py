"""The scales and zero points that a quantizer really used in one step."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch

from ..._graph.model import Node
from ..._stages.fx.quantization import QuantizerArguments, read_quantizer_arguments
from .statistics import Index, parts


@dataclass(frozen=True, eq=False)
class Affine:
    """How real numbers map to integers.

    Attributes:
        scale: One number, or one for each block, laid out as the blocks are.
        zero_point: The integer that stands for zero, in the same layout as `scale`.
        limits: The smallest and the largest integer.
        block: How many values along each axis share a scale. Empty if all of them do.
    """

    scale: torch.Tensor
    zero_point: torch.Tensor
    limits: tuple[int, int]
    block: tuple[int, ...] = ()

    def describe(self) -> str:
        """Return the parameters in words."""
        axes = [axis for axis, size in enumerate(self.scale.shape) if size > 1]
        if not axes:
            granularity = "per tensor"
        elif len(axes) == 1 and self.block[axes[0]] == 1:
            granularity = f"per channel (axis {axes[0]})"
        else:
            granularity = f"per block of {'×'.join(map(str, self.block))}"
        numbers = f"scale {_range_text(self.scale)}, zero point {_range_text(self.zero_point)}"
        return f"{granularity}, {numbers}, integers from {self.limits[0]} to {self.limits[1]}"

    def applies_to(self, tensor: torch.Tensor) -> bool:
        """Return whether a tensor holds the stored integers, and not what they stand for."""
        return not tensor.is_floating_point() or tensor.itemsize == 1

    def dequantize(self, tensor: torch.Tensor, index: Index = ()) -> torch.Tensor:
        """Return the real numbers that `tensor[index]` stands for, reading only that part."""
        scale, zero_point = self._qparams_at(tensor.shape, index)
        return (tensor[index].double() - zero_point) * scale

    def clipped(self, tensor: torch.Tensor) -> float:
        """Return the share of real numbers that round to an integer past the limits."""
        count = 0
        for index in parts(tensor.shape):
            scale, zero_point = self._qparams_at(tensor.shape, index)
            rounded = (tensor[index].double() / scale).round() + zero_point
            count += int(((rounded < self.limits[0]) | (rounded > self.limits[1])).sum())
        return count / max(tensor.numel(), 1)

    def _qparams_at(self, shape: Sequence[int], index: Index) -> tuple[torch.Tensor, torch.Tensor]:
        pair = [self.scale, self.zero_point]
        for axis in reversed(range(len(self.block))):
            part = index[axis] if axis < len(index) else slice(None)
            if isinstance(part, int):
                pair = [t.select(axis, part % shape[axis] // self.block[axis]) for t in pair]
            elif self.scale.shape[axis] > 1:
                blocks = torch.arange(shape[axis], device=self.scale.device)[part]
                pair = [t.index_select(axis, blocks // self.block[axis]) for t in pair]
        scale, zero_point = pair
        return scale.double(), zero_point.double()


def is_quantize_op(node: Node) -> bool:
    """Return whether a node quantizes real numbers, and so may clip them."""
    if node.kind == "observer":
        return any(value.quantization and value.quantization.scale for value in node.outputs)
    return node.kind == "quantize" or "fake_quant" in node.op


def grid(shape: Sequence[int], block: Sequence[int]) -> tuple[int, ...]:
    """Return how many blocks there are along each axis."""
    return tuple(-(-size // step) for size, step in zip(shape, block, strict=False))


def read_affine(op: str, arguments: Mapping[str, Any], shape: Sequence[int]) -> Affine | None:
    """Return the parameters in a quantizer's arguments, or None if it is not affine."""
    parsed = read_quantizer_arguments(op, arguments)
    limits = _integer_limits(parsed)
    if parsed.scale is None or limits is None or "tinygemm" in op or "float8" in op:
        return None
    scale = _copy(parsed.scale)
    zero_point = torch.zeros_like(scale) if parsed.zero_point is None else _copy(parsed.zero_point)
    if scale.numel() == zero_point.numel() == 1:
        return Affine(scale.reshape(()), zero_point.reshape(()), limits)
    block = list(shape)
    if parsed.block_size:
        block = list(parsed.block_size)
    elif parsed.granularity in ("per_group", "per_token"):
        block = [1] * (len(shape) - 1) + [min(parsed.group_size or shape[-1], shape[-1])]
    elif parsed.axis is not None:
        block[parsed.axis] = 1
    if len(block) != len(shape) or min(block, default=0) < 1:
        return None
    sizes = grid(shape, block)
    if not scale.numel() == zero_point.numel() == math.prod(sizes):
        return None
    return Affine(scale.reshape(sizes), zero_point.reshape(sizes), limits, tuple(block))


def declared_affine(node: Node, output: int) -> Affine | None:
    """Return the parameters that the graph records, or None unless they are per tensor."""
    params = node.outputs[output].quantization if output < len(node.outputs) else None
    if not (params and params.scale and params.limits) or params.granularity != "per_tensor":
        return None
    zero_point = params.zero_point[0] if params.zero_point else 0
    return Affine(_copy(params.scale[0]), _copy(zero_point), params.limits)


def _integer_limits(parsed: QuantizerArguments) -> tuple[int, int] | None:
    if parsed.quant_min is not None and parsed.quant_max is not None:
        return int(parsed.quant_min), int(parsed.quant_max)
    if parsed.dtype in (torch.int8, torch.uint8, torch.int16, torch.int32):
        return torch.iinfo(parsed.dtype).min, torch.iinfo(parsed.dtype).max
    return None


def _copy(value: Any) -> torch.Tensor:
    if isinstance(value, torch.Tensor):
        return value.detach().clone()
    return torch.tensor(value, dtype=torch.float64)


def _range_text(values: torch.Tensor) -> str:
    low, high = float(values.min()), float(values.max())
    return f"{low:.6g}" if low == high else f"{low:.6g} to {high:.6g}"
