"""Takes a debugger's value as a tensor for the panel."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from ..tensor.reading import Tensor, by_block, dequantized, read_tensor
from ..tensor.values import combine

if TYPE_CHECKING:
    from ..._debug.steps.entries import Entry


def read_entry(entry: Entry) -> Tensor:
    """An entry's value, with both its forms if it is quantized."""
    value, affine = entry.load(), entry.affine
    tensor = read_tensor(value)
    if affine is None:
        return tensor
    scales, zeros = (
        by_block(read_tensor(numbers).raw.read(), tensor.raw.shape, affine.block)
        for numbers in (affine.scale, affine.zero_point)
    )
    if affine.applies_to(value):
        real = dequantized(tensor.raw, scales, zeros)
        return replace(tensor, real=real, scheme=affine.describe())
    # A dequantizer's result gives its integers back, if its floats have the digits for them.
    if tensor.dtype != "float32" or max(map(abs, affine.limits)) > 2**16:
        return tensor
    whole = combine(lambda real, scale: np.rint(real / scale), tensor.raw, scales)
    codes = combine(lambda step, zero: (step + zero).astype(np.int32), whole, zeros)
    close = partial(np.isclose, rtol=1e-6, atol=0)
    fits = combine(close, dequantized(codes, scales, zeros), tensor.raw)
    if not all(piece.all() for _, piece in fits.pieces()):
        return tensor
    return Tensor(codes, tensor.dtype, tensor.raw, affine.describe())
