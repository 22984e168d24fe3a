"""Translates the names, operands and settings of XNNPACK's nodes to torch's terms."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from typing import Any

Layout = tuple[tuple[int, ...], tuple[int, ...]]

NO_HANDLE = 65535
_NO_VALUE = 0xFFFFFFFF
_NAMES = {
    "ArgMaxPooling2d": "max_pool2d_with_indices",
    "AvgPooling2d": "avg_pool2d",
    "BatchMatrixMultiply": "bmm",
    "Ceiling": "ceil",
    "Concatenate": "cat",
    "ConvTranspose2d": "conv_transpose2d",
    "DepthwiseConv2d": "conv2d",
    "FullyConnected": "linear",
    "GlobalAvgPooling2d": "mean",
    "LeakyReLU": "leaky_relu",
    "MaxPooling2d": "max_pool2d",
    "Multiply": "mul",
    "Negate": "neg",
    "PReLU": "prelu",
    "ReciprocalSquareRoot": "rsqrt",
    "SquareRoot": "sqrt",
    "StaticConstantPad": "constant_pad_nd",
    "StaticReshape": "view",
    "StaticResizeBilinear2D": "upsample_bilinear2d",
    "StaticSlice": "slice",
    "StaticTranspose": "permute",
    "Subtract": "sub",
}
_LAYOUTS = {(0, 2, 3, 1): "to_nhwc", (0, 3, 1, 2): "to_nchw"}
_ACTIVATIONS = {(0.0, math.inf): "relu", (0.0, 6.0): "relu6"}


def snake(member: str) -> str:
    """Convert a node's type to snake case, as in `fully_connected` for `XNNFullyConnected`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", member.removeprefix("XNN")).lower()


def op_name(node: Mapping[str, Any]) -> str:
    """Torch's name for what a node computes."""
    member, fields = node["xnode_union"]
    # A transpose that the model asked for keeps its debug handle.
    if node["debug_handle"] == NO_HANDLE and fields.get("perm") in _LAYOUTS:
        return _LAYOUTS[fields["perm"]]
    if member == "XNNClamp":
        return activation(node) or "clamp"
    return _NAMES.get(member.removeprefix("XNN").rstrip("2345")) or snake(member)


def activation(node: Mapping[str, Any]) -> str | None:
    """The name of the clamp on a node's result, if it has one."""
    low, high = _limits(node)
    return _ACTIVATIONS.get((low, high), "clamp") if low > -math.inf or high < math.inf else None


def operands(node: Mapping[str, Any]) -> tuple[dict[str, int], list[int]]:
    """The values that a node reads, by name, and those that it writes."""
    member, fields = node["xnode_union"]
    ids = {k[:-3]: v for k, v in fields.items() if k.endswith("_id") and v != _NO_VALUE}
    writes = [ids.pop(name) for name in list(ids) if name.startswith("output")]
    if member.startswith("XNNConcatenate"):  # The slots that it does not use may hold anything.
        ids = {f"input{i + 1}": ids[f"input{i + 1}"] for i in range(int(member[-1]))}
    return ids, writes


def settings(node: Mapping[str, Any]) -> dict[str, str]:
    """A node's arguments other than tensors, as text. A height and a width become one pair."""
    member, fields = node["xnode_union"]
    found: dict[str, Any] = {}
    for name, value in fields.items():
        stem, _, side = name.rpartition("_")
        if side in ("height", "width", "top", "right", "bottom", "left"):
            stem = {"subsampling": "stride", "new": "size"}.get(stem, stem)
            found.setdefault(stem, []).append(value)
        elif side != "id" and name != "num_dims" and (value or name != "flags"):
            found[name] = list(value) if isinstance(value, tuple) else value
    if not any(found.get("adjustment", ())):
        found.pop("adjustment", None)
    if fused := activation(node):
        if member != "XNNClamp":
            found["activation"] = fused
        if fused == "clamp":
            found["min"], found["max"] = _limits(node)
    if op_name(node) in _LAYOUTS.values():
        found["inserted"] = "by XNNPACK, which keeps images channels last"
    return {name: str(value) for name, value in found.items()}


def filter_layout(member: str, fields: Mapping[str, Any]) -> Layout | None:
    """The shape that torch gives a convolution's weight, and the order in which it is stored."""
    if "kernel_height" not in fields:
        return None
    ins, outs = fields["group_input_channels"], fields["group_output_channels"]
    first, second = (ins, outs) if member == "XNNConvTranspose2d" else (outs, ins)
    shape = (first * fields["groups"], second, fields["kernel_height"], fields["kernel_width"])
    swapped = member in ("XNNConvTranspose2d", "XNNDepthwiseConv2d")
    return shape, (1, 2, 3, 0) if swapped else (0, 2, 3, 1)


def _limits(node: Mapping[str, Any]) -> tuple[float, float]:
    limits = node["output_min_max"]
    return (limits["output_min"], limits["output_max"]) if limits else (-math.inf, math.inf)
