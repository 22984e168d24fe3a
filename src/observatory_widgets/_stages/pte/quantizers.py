"""Reads the parameters of the quantize and dequantize kernels that a method calls."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import torch

from ..._core.plugins.registry import library_kernel
from ..._graph.model import Kind, Quantization
from ..._runtime.pte import PteFile
from ..fx.quantization import StoredWeight, is_scale_argument, narrowest, of_stored_weight
from ..quantizer_arguments import read_quantizer_arguments
from .values import is_constant, kind_of, literal, scalar_type_name, stored_data, value_range

_QUANTIZER = re.compile(r"(de)?quantize_(per_\w+)")
_READABLE = ("per_tensor", "per_channel", "per_channel_group", "per_token")


def kernel_kind(name: str) -> Kind:
    """Whether a kernel is an op of the model or a part of a quantizer."""
    if found := _match_quantizer(name):
        return "dequantize" if found[1] else "quantize"
    return "auxiliary" if "::choose_qparams" in name else "op"


def quantization_of(file: PteFile, name: str, arguments: Mapping[str, Any]) -> Quantization | None:
    """The parameters of a quantize or dequantize kernel, or None for any other kernel."""
    found = _match_quantizer(name)
    if not found or found[2] not in _READABLE:
        return None
    given = read_quantizer_arguments(name, arguments)
    if kind_of(given.dtype) != "Int":
        return None
    lows, highs = _value_range(file, given.quant_min), _value_range(file, given.quant_max)
    limits = (int(lows[0]), int(highs[1])) if lows and highs else None
    zero_points = _value_range(file, given.zero_point)
    return Quantization(
        narrowest(scalar_type_name(literal(given.dtype)), limits),
        given.granularity,
        dynamic=kind_of(given.scale) == "Tensor" and not is_constant(given.scale),
        scale=_value_range(file, given.scale),
        zero_point=zero_points and (int(zero_points[0]), int(zero_points[1])),
        limits=limits,
        axis=literal(given.axis) if kind_of(given.axis) == "Int" else None,
        group_size=literal(given.group_size) if kind_of(given.group_size) == "Int" else None,
    )


def stored_weight_of(
    file: PteFile, target: str, arguments: Mapping[str, Any], result: Any
) -> StoredWeight | None:
    """Describe the weight that a kernel such as `embedding_4bit` decodes by itself."""
    constants: dict[str, Any] = {}
    for name, entry in arguments.items():
        if kind_of(entry) in ("Int", "String"):
            constants[name] = literal(entry)
        elif is_constant(entry):
            dtype = getattr(torch, scalar_type_name(entry.scalar_type))
            data = stored_data(file, entry) if is_scale_argument(name) else None
            if data:
                constants[name] = torch.frombuffer(bytearray(data), dtype=dtype).view(entry.sizes)
            else:
                constants[name] = torch.empty(entry.sizes, dtype=dtype, device="meta")
    return of_stored_weight(target, constants, getattr(result, "sizes", ()))


def _match_quantizer(name: str) -> re.Match[str] | None:
    namespace, _, op = name.partition("::")
    if namespace == "quantized_decomposed" or library_kernel(name):
        return _QUANTIZER.fullmatch(op)
    return None


def _value_range(file: PteFile, entry: Any) -> Any:
    if kind_of(entry) in ("Int", "Double"):
        return (literal(entry),) * 2
    if is_constant(entry):
        return value_range(stored_data(file, entry), scalar_type_name(entry.scalar_type))
    return None
