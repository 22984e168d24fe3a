"""What a backend plug-in says about an op in its own library of kernels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass


@dataclass(frozen=True)
class Kernel:
    """An op that a backend puts into the program itself, outside any delegate. Provisional.

    Attributes:
        op: Torch's name for what it computes, such as `conv2d` or `quantize_per_tensor`. The op is
            drawn, matched and counted under that name.
        arguments: The names of its arguments, without `out`. A .pte does not store them, and a
            quantize or dequantize op needs them to show its scale.
        weight_layout: The axes of a convolution's weight, such as `OHWI`, where they are not in
            torch's order. `O` stands for the output channels and `I` for the input channels.
    """

    op: str
    _: KW_ONLY
    arguments: Sequence[str] = ()
    weight_layout: str | None = None
