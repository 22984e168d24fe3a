"""Decodes a large quantized weight a few rows at a time.

Torch's ops make two or three float copies on the way, and one vocabulary's matrix can be most of
a model. The values are the same to the bit.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import torch

from ..fx.program_nodes import ProgramNode
from ..fx.quantization import quantizer_kind
from ..quantizer_arguments import read_quantizer_arguments

_VALUES_PER_PIECE = 1 << 18
_MIN_VALUES = 1 << 22


def decodes_by_row(node: ProgramNode) -> bool:
    """Whether a node decodes a large matrix in which no row needs another's parameters."""
    if quantizer_kind(node) != "dequantize" or node.fx_node.op != "call_function":
        return False
    shape = getattr(node.args[0].fx_node.meta.get("val"), "shape", ())
    if len(shape) != 2 or not all(isinstance(size, int) for size in shape):
        return False
    given = read_quantizer_arguments(node.target.op, node.named_args)
    by_row = (
        (given.block_size and given.block_size[0] == 1)
        or (given.granularity == "per_channel" and given.axis == 0)
        or node.target.op.endswith(("group", "per_tensor"))
    )
    return by_row and math.prod(shape) >= _MIN_VALUES


def by_rows(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Call a dequantize op on a few rows at a time, and join the results."""
    rows, columns = args[0].shape
    tensors = [arg for arg in (*args, *kwargs.values()) if torch.is_tensor(arg)]
    if any(each.numel() > 1 and len(each) != rows for each in tensors):
        return function(*args, **kwargs)

    def cut(arg: Any, part: slice) -> Any:
        return arg[part] if torch.is_tensor(arg) and arg.numel() > 1 else arg

    result = None
    step = max(1, _VALUES_PER_PIECE // columns)
    for start in range(0, rows, step):
        part = slice(start, start + step)
        piece = function(
            *(cut(arg, part) for arg in args), **{key: cut(v, part) for key, v in kwargs.items()}
        )
        if result is None:
            result = piece.new_empty(rows, columns)
        result[part] = piece
    return result
