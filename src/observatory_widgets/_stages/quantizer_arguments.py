"""Reads the arguments of a quantize or dequantize op, whose names differ from op to op."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple


class QuantizerArguments(NamedTuple):
    """The arguments that say how an op quantizes. An argument that the op lacks is None.

    Each is in the form that the caller gave: a node, an entry of a .pte file, or a real value.

    Attributes:
        dtype: The type of the integers.
        granularity: Which values share a scale, as far as the op's name tells. It does not apply
            to an op that has a `block_size`.
    """

    scale: Any
    zero_point: Any
    quant_min: Any
    quant_max: Any
    dtype: Any
    granularity: Any
    axis: Any
    group_size: Any
    block_size: Any


def read_quantizer_arguments(op: str, arguments: Mapping[str, Any]) -> QuantizerArguments:
    """Pick the quantization parameters out of the arguments of an op, which are given by name."""
    granularity = "per_tensor"
    for unit in ("group", "channel", "token"):
        if op.endswith(unit):
            granularity = f"per_{unit}"
    return QuantizerArguments(
        scale=arguments.get("scale", arguments.get("scales")),
        zero_point=arguments.get("zero_point", arguments.get("zero_points")),
        quant_min=arguments.get("quant_min"),
        quant_max=arguments.get("quant_max"),
        dtype=arguments.get("dtype", arguments.get("input_dtype", arguments.get("output_dtype"))),
        granularity=granularity,
        axis=arguments.get("axis", arguments.get("ch_axis")),
        group_size=arguments.get("group_size"),
        block_size=arguments.get("block_size"),
    )
