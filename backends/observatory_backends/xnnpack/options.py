"""How XNNPACK quantizes activations at run time, and the settings that `repair` may try."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from observatory_widgets import QuantizerOption

from .._helpers import module_if_instance

_QUANTIZERS = "executorch.backends.xnnpack.quantizer.xnnpack_quantizer"
_CONVOLUTIONS = ("aten.conv1d.default", "aten.conv2d.default")
_LINEAR = "aten.linear.default"
_LOWEST, _HIGHEST = -128, 127
# How many trailing dimensions share a scale: `num_nonbatch_dims` in the delegate's graph.
_SHARED_DIMENSIONS = {"linear": 1, "convolution": 3}


def quantizer_options(quantizer: Any) -> list[QuantizerOption]:
    """Offer per-channel weights, and dynamic activations for linear layers."""
    xnnpack = module_if_instance(quantizer, _QUANTIZERS, "XNNPACKQuantizer")
    if xnnpack is None:
        return []
    config = xnnpack.get_symmetric_quantization_config(is_per_channel=True, is_dynamic=True)

    def per_channel(node: Any, annotation: Any) -> Any:
        specs, weight = annotation.input_qspec_map, node.args[1]
        if specs.get(weight) is None or "per_channel" in str(specs[weight].qscheme):
            return annotation
        limits = {"quant_min": specs[weight].quant_min, "quant_max": specs[weight].quant_max}
        finer = replace(config.weight, **limits)
        return replace(annotation, input_qspec_map=specs | {weight: finer})

    def dynamic(node: Any, annotation: Any) -> Any:
        finer = per_channel(node, annotation)
        specs = finer.input_qspec_map | {node.args[0]: config.input_activation}
        return replace(finer, input_qspec_map=specs, output_qspec=None)

    return [
        QuantizerOption("per_channel", "weight", (_LINEAR, *_CONVOLUTIONS), per_channel),
        QuantizerOption("dynamic", "activation", (_LINEAR,), dynamic),
    ]


def dynamic_quantizer(op: str, weight: str) -> Callable[[Any], Any] | None:
    """Return XNNPACK's rounding: a scale per row for a linear layer, per image for a conv."""
    # The partitioner refuses a dynamic op whose weight has a single scale.
    if op not in _SHARED_DIMENSIONS or weight not in ("per_channel", "per_group"):
        return None
    return functools.partial(_rounded, _SHARED_DIMENSIONS[op])


def finer_activation(op: str, dtype: str, dynamic: bool) -> tuple[str, Callable[[Any], Any]] | None:
    """Offer to quantize a static linear layer dynamically. XNNPACK has no 16-bit kernels."""
    if op != "linear" or dynamic:
        return None
    return "dynamically", functools.partial(_rounded, _SHARED_DIMENSIONS[op])


def _rounded(dimensions: int, values: Any) -> Any:
    """Round to asymmetric int8 over a range that includes zero. The scale has no lower bound."""
    if not values.numel():
        return values
    axes = tuple(range(-min(dimensions, max(values.ndim - 1, 1)), 0))
    exact = values.float()
    low = exact.amin(axes, keepdim=True).clamp(max=0)
    high = exact.amax(axes, keepdim=True).clamp(min=0)
    scale = (high - low) / (_HIGHEST - _LOWEST)
    scale = scale.masked_fill(scale == 0, 1)
    zero_point = (_LOWEST - low / scale).round().clamp(_LOWEST, _HIGHEST)
    integers = ((exact / scale).round() + zero_point).clamp(_LOWEST, _HIGHEST)
    return ((integers - zero_point) * scale).to(values.dtype)
