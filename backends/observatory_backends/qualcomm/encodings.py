"""What Qualcomm's passes leave on FX nodes: how each tensor is quantized, and laid out."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any

_QUANTIZERS = ("quantize_per_", "quantize_affine")

keep_folded: ContextVar[bool] = ContextVar("keep_folded", default=False)
"""While this is set, `folded_quantizer` reports nothing, so a graph is read as QNN gets it."""


def folded_quantizer(node: Any, user: Any) -> tuple[float, int, int, int] | None:
    """Return the quantizer that `FoldQDQ` erased from a node's result or its edge to a user."""
    if user is None:
        args = encoding_of(node)
    else:
        args = _quantizer_arguments(node.meta.get("requantize", {}).get(user.name))
    # A node that still has its quantize node needs no second one.
    if not args or "axis" in args or keep_folded.get() or any(map(_quantizes, node.users)):
        return None
    return float(args["scale"]), int(args["zero_point"]), args["quant_min"], args["quant_max"]


def encoding_of(node: Any) -> Mapping[str, Any] | None:
    """Return how QNN quantizes a node's result, or None. An op's results share one encoding."""
    return _quantizer_arguments(producer_of(node)[0].meta.get("quant_attrs"))


def producer_of(node: Any) -> tuple[Any, int]:
    """The node whose QNN op writes a node's value, and which of its results that is."""
    return (node.args[0], node.args[1]) if node.target is operator.getitem else (node, 0)


def axis_order(node: Any) -> tuple[int, ...]:
    """The axes of a node's value in the order that QNN has them, such as NHWC's (0, 2, 3, 1)."""
    rank = node.meta["val"].ndim
    order = producer_of(node)[0].meta.get("axis_order")
    return tuple(order) if order and rank > 1 else tuple(range(rank))


def _quantizer_arguments(attrs: Mapping[str, Any] | None) -> Mapping[str, Any] | None:
    if not attrs or attrs.get("block_size") or attrs.get("group_size"):
        return None
    args = {key: attrs.get(key) for key in ("scale", "zero_point", "quant_min", "quant_max")}
    if attrs.get("scales") is not None:
        zero = attrs.get("zero_points")
        zero = 0 if zero is None else zero
        args |= {"scale": attrs["scales"], "zero_point": zero, "axis": attrs["axis"]}
    return None if any(value is None for value in args.values()) else args


def _quantizes(node: Any) -> bool:
    name = getattr(node.target, "__name__", "")
    return "dequantize" not in name and any(part in name for part in _QUANTIZERS)
