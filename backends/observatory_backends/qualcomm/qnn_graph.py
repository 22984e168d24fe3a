"""Builds the graph of a partition as QNN gets it, after Qualcomm's layout and other passes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import torch

from observatory_widgets import Graph, Record

from .encodings import axis_order, encoding_of, keep_folded, producer_of

_LAYOUTS = {(0, 2, 1): "NWC", (0, 2, 3, 1): "NHWC", (0, 2, 3, 4, 1): "NDHWC"}


def qnn_graph(partition: Any) -> Graph:
    """Return a Graph and no runnable stage: the ops now read channels last, unlike torch's."""
    from executorch.backends.qualcomm.builders.node_visitor_manager import get_node_visitors

    # With no dump asked for, a builder names tensors and leaves the nodes as they are.
    builder = next(iter(get_node_visitors(partition).values()))
    nodes = {node.name: node for node in partition.graph.nodes}
    token = keep_folded.set(True)
    try:
        data = Record(None, partition).graph.to_dict(absolute_paths=True)
    finally:
        keep_folded.reset(token)
    for entry in data["nodes"]:
        node = nodes.get(entry["id"])
        if node is not None and node.users and isinstance(node.meta.get("val"), torch.Tensor):
            name = builder.get_tensor_name(*producer_of(node))
            if (encoding := encoding_of(node)) and entry["kind"] not in ("quantize", "dequantize"):
                entry["outputs"][0]["quantization"] = _quantization(encoding)
            details = _layout_details(node) | _encoding_details(entry)
            entry["details"] = {"QNN tensor": name} | details
    return Graph.from_dict(data)


def _layout_details(node: Any) -> dict[str, str]:
    order = axis_order(node)
    if node.meta.get("qnn_permute"):
        # An inserted permute has a neighbour's metadata. Its result has the layout of its users.
        orders = [user.meta["axis_order"] for user in node.users if user.meta.get("axis_order")]
        order = tuple(orders[0] if orders else sorted(order))
    if order not in _LAYOUTS or len(order) != node.meta["val"].ndim:
        return {}
    sizes = ", ".join(str(node.meta["val"].shape[axis]) for axis in order)
    return {"QNN layout": f"{_LAYOUTS[order]} [{sizes}]"}


def _quantization(encoding: Mapping[str, Any]) -> dict[str, Any]:
    low, high = encoding["quant_min"], encoding["quant_max"]
    scale, zero = (
        torch.as_tensor(encoding[key], dtype=torch.float64) for key in ("scale", "zero_point")
    )
    quantization = {
        "dtype": f"{'int' if low < 0 else 'uint'}{(high - low).bit_length()}",
        "granularity": "per_channel" if "axis" in encoding else "per_tensor",
        "scale": [float(scale.min()), float(scale.max())],
        "zero_point": [int(zero.min()), int(zero.max())],
        "limits": [low, high],
    }
    if "axis" in encoding:
        quantization["axis"] = encoding["axis"]
    return quantization


def _encoding_details(entry: dict[str, Any]) -> dict[str, str]:
    """QNN's own tools show the zero point negated, as an offset."""
    params = entry["outputs"][0].get("quantization", {})
    has_one_scale = params.get("granularity") == "per_tensor" and "scale" in params
    if entry["kind"] == "dequantize" or not has_one_scale:
        return {}
    return {"QNN encoding": f"scale {params['scale'][0]:.9g}, offset {-params['zero_point'][0]}"}
