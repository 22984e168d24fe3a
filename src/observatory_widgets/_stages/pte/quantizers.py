"""Reads the parameters of the quantize and dequantize kernels that a method calls."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from ..._graph.model import Kind, Quantization
from ..._runtime.pte import PteFile
from ..quantization import narrowest
from .values import dtype_of, is_constant, kind_of, literal, span, stored_data

_QUANTIZER = re.compile(r"quantized_decomposed::(de)?quantize_(per_\w+)")
_GRANULARITIES = {"per_channel_group": "per_group"} | {
    name: name for name in ("per_tensor", "per_channel", "per_token")
}


def kernel_kind(name: str) -> Kind:
    """Whether a kernel is an op of the model or a part of a quantizer."""
    if found := _QUANTIZER.fullmatch(name):
        return "dequantize" if found[1] else "quantize"
    return "auxiliary" if "::choose_qparams" in name else "op"


def quantization_of(file: PteFile, name: str, arguments: Mapping[str, Any]) -> Quantization | None:
    """The parameters of such a kernel, from the entries that it is given, by name."""
    found = _QUANTIZER.fullmatch(name)
    numbers = {k: literal(v) for k, v in arguments.items() if kind_of(v) == "Int"}
    if not found or found[2] not in _GRANULARITIES or "dtype" not in numbers:
        return None
    scale = arguments.get("scale", arguments.get("scales"))
    limits = numbers["quant_min"], numbers["quant_max"]
    granularity: Any = _GRANULARITIES[found[2]]
    return Quantization(
        narrowest(dtype_of(numbers["dtype"]), limits),
        granularity,
        dynamic=kind_of(scale) == "Tensor" and not is_constant(scale),
        scale=_span(file, scale),
        zero_point=_span(file, arguments.get("zero_point", arguments.get("zero_points"))),
        limits=limits,
        axis=numbers.get("axis"),
        group_size=numbers.get("group_size"),
    )


def _span(file: PteFile, entry: Any) -> Any:
    if kind_of(entry) in ("Int", "Double"):
        return (literal(entry),) * 2
    if is_constant(entry):
        return span(stored_data(file, entry), dtype_of(entry.scalar_type))
    return None
