"""The more accurate quantizer setting that `repair` may try on the HTP: 16-bit activations."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from observatory_widgets import QuantizerOption

from .._helpers import module_if_instance
from .sdk import PACKAGE

_KEY = "quantization_annotation"
_WEIGHTED = ("conv", "linear")


def quantizer_options(quantizer: Any) -> list[QuantizerOption]:
    """Offer 16-bit activations for every op that the quantizer has a rule for."""
    module = module_if_instance(quantizer, f"{PACKAGE}.quantizer.quantizer", "QnnQuantizer")
    if module is None or quantizer.backend.name != "kHtpBackend":
        return []
    targets = {str(op) for op in quantizer.quant_ops}
    rewrite = functools.partial(_annotate_in_16_bits, module, quantizer)
    return [QuantizerOption("activations_16bit", "activation", targets, rewrite, whole=True)]


def _annotate_in_16_bits(module: Any, quantizer: Any, node: Any, annotation: Any) -> Any:
    """Annotate an op again with its own rule, since many ops have constraints at 16 bits."""
    usual = quantizer._get_submodule_qconfig(node)  # noqa: SLF001
    config = replace(usual, quant_dtype=module.QuantDtype.use_16a8w).quant_config
    before = node.meta.pop(_KEY)
    try:
        quantizer._rules_map[node.target].annotate_fn(node, config)  # noqa: SLF001
        wider = node.meta.get(_KEY, annotation)
    finally:
        node.meta[_KEY] = before
    if not node.target.__name__.startswith(_WEIGHTED):
        return wider
    # Weights stay as they were. A bias that is derived follows the input's new scale.
    specs = annotation.input_qspec_map
    weights = {
        arg: specs[arg] for arg in node.args[1:3] if arg in node.all_input_nodes and arg in specs
    }
    return replace(wider, input_qspec_map=wider.input_qspec_map | weights)


def finer_activation(op: str, dtype: str, dynamic: bool) -> tuple[str, Callable[[Any], Any]] | None:
    """The HTP has kernels for 16-bit activations."""
    return ("with 16-bit activations", _round_to_16_bits) if dtype in ("int8", "uint8") else None


def _round_to_16_bits(values: Any) -> Any:
    finite = values.nan_to_num(0, 0, 0)
    step = float(finite.max().clamp(min=0) - finite.min().clamp(max=0)) / (2**16 - 1)
    return (values / step).round() * step if step else values
