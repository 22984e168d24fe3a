"""The more accurate quantizer settings that `repair` may try for XNNPACK."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from observatory_widgets import QuantizerOption

from .._helpers import module_if_instance

_QUANTIZERS = "executorch.backends.xnnpack.quantizer.xnnpack_quantizer"
_CONVOLUTIONS = ("aten.conv1d.default", "aten.conv2d.default")
_LINEAR = "aten.linear.default"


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
