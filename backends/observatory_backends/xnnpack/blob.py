"""Decodes the bytes of an XNNPACK delegate to the fused ops that it runs."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from typing import Any

import observatory_widgets as ow

from .._blobs import BlobGraphBuilder, read_root, split_blob

_SCHEMA = "backends/xnnpack/serialization/schema.fbs"
_INPUT, _OUTPUT = 1, 2  # These are bits of a tensor's `flags`.
_MAX_UNUSED_INPUTS = 1024
_DTYPES = {"fp32": "float32", "pfp32": "float32", "fp16": "float16", "bf16": "bfloat16"}
_GRANULARITIES = {
    "PerTensorQuant": "per_tensor",
    "PerChannelQuant": "per_channel",
    "PerChannelGroupQuant": "per_group",
    "PerTokenDynamicQuant": "per_token",
}
_Layout = tuple[tuple[int, ...], tuple[int, ...]]

_NO_HANDLE = 65535
_NO_VALUE = 0xFFFFFFFF
_TORCH_NAMES = {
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


def decode(blob: bytes) -> ow.DecodedBlob:
    """Read a delegate's ops. Images have XNNPACK's NHWC shapes, and weights have torch's.

    Raises:
        ValueError: If the blob is damaged, or holds an op that the installed ExecuTorch lacks.
    """
    tables, constants = split_blob(blob, b"XH00")
    if tables[4:8] not in (b"XN00", b"XN01"):
        raise ValueError("it does not start as an XNNPACK graph does")
    try:
        return _XnnpackDecoder(read_root(tables, _SCHEMA, "XNNGraph"), constants).run()
    except LookupError:
        raise ValueError("an op in it uses a value that it does not define") from None


class _XnnpackDecoder(BlobGraphBuilder):
    def __init__(self, root: Mapping[str, Any], constants_start: int) -> None:
        super().__init__()
        self.root, self.constants_start = root, constants_start
        self.tensors: dict[int, dict[str, Any]] = {}
        for value in root["xvalues"]:
            _, fields = value["xvalue_union"]
            tensor = fields.get("tensor_value") or fields
            self.tensors[tensor["id_out"]] = tensor | {"quant": fields.get("quant_params")}
        self.handles: dict[str, int] = {}
        self.scale_dtypes: dict[str, str] = {}
        self.dim_orders: dict[str, tuple[int, ...]] = {}

    def run(self) -> ow.DecodedBlob:
        tensors = self.tensors.items()
        outputs = {t["external_id"]: key for key, t in tensors if t["flags"] & _OUTPUT}
        # Inputs are numbered before outputs, so the first output's id is the number of inputs.
        input_count = min(outputs, default=self.root["num_externs"])
        if input_count > len(self.tensors) + _MAX_UNUSED_INPUTS:
            raise ValueError(f"it claims to have {input_count:,} inputs")
        # An input that no op reads has no value, but still has its place in the call.
        names = [self.add("input", "input") for _ in range(input_count)]
        for key, tensor in tensors:
            if tensor["flags"] & _INPUT:
                self.producers[key] = names[tensor["external_id"]]
                self.nodes[tensor["external_id"]]["outputs"] = [_value(tensor)]
        for node in self.root["xnodes"]:
            self._add_op(node)
        self.add("output", "output", inputs=[self._read(outputs[key]) for key in sorted(outputs)])
        graph = ow.Graph.from_dict({"nodes": self.nodes})
        return ow.DecodedBlob(graph, self.handles, self.stored, self.scale_dtypes, self.dim_orders)

    def _add_op(self, node: Mapping[str, Any]) -> None:
        member, fields = node["xnode_union"]
        reads, writes = _operands(node)
        layouts = {"filter": _filter_layout(member, fields)}
        sources = {name: self._read(key, name, layouts.get(name)) for name, key in reads.items()}
        outputs = [_value(self.tensors[key]) for key in writes]
        op, settings = _op_name(node), _settings(node)
        kind = "op"
        if member == "XNNConvert":
            before = _value(self.tensors[reads["input"]]).get("quantization")
            if "quantization" in outputs[0]:
                op = kind = "quantize"
            elif before:
                op = kind = "dequantize"
                outputs[0]["quantization"] = before
        name = self.add(
            f"{op}_{settings['activation']}" if "activation" in settings else op,
            kind,
            op=op,
            target=f"xnnpack.{_snake_case(member)}",
            inputs=list(sources.values()),
            outputs=outputs,
            arguments=sources | settings,
        )
        if node["debug_handle"] != _NO_HANDLE:
            self.handles[name] = node["debug_handle"]
        if len(writes) == 1:
            self.producers[writes[0]] = name
        else:
            self.add_getitems(name, writes, outputs)

    def _read(self, key: int, role: str = "", layout: _Layout | None = None) -> str:
        """Return the id of the node that holds a value. A constant gets its node on first use."""
        tensor = self.tensors[key]
        if key in self.producers or not tensor["constant_buffer_idx"]:
            return self.producers[key]
        value, arguments = _value(tensor), {}
        shape, order = layout or ((), ())
        if shape and math.prod(shape) == math.prod(tensor["dims"]):
            arguments["stored as"] = str(value["shape"])
            value["shape"] = list(shape)
            if "axis" in value.get("quantization", ()):
                value["quantization"]["axis"] = order[value["quantization"]["axis"]]
        stem = {"filter": "weight", "bias": "bias"}.get(role, "constant")
        parameter_count = math.prod(tensor["dims"])
        name = self.add_weight(key, stem, value, arguments=arguments, parameters=parameter_count)
        if order:
            self.dim_orders[name] = order
        if self.root["constant_data"]:
            self.stored[name] = [self._data_location(tensor["constant_buffer_idx"])]
            scheme, parameters = tensor["quant"] or ("", dict[str, Any]())
            if parameters.get("scale_buffer_idx"):
                self.stored[name].append(self._data_location(parameters["scale_buffer_idx"]))
                self.scale_dtypes[name] = (
                    "bfloat16" if scheme == "PerChannelGroupQuant" else "float32"
                )
        return name

    def _data_location(self, index: int) -> str | tuple[int, int]:
        entry = self.root["constant_data"][index]
        return entry.get("named_key") or (self.constants_start + entry["offset"], entry["size"])


def _value(tensor: Mapping[str, Any]) -> dict[str, Any]:
    name = tensor["datatype"].removeprefix("xnn_datatype_")
    dtype = _DTYPES.get(name) or name.lstrip("qcdbp")
    value: dict[str, Any] = {"shape": list(tensor["dims"]), "dtype": dtype}
    if tensor["quant"]:
        scheme, fields = tensor["quant"]
        params = value["quantization"] = {"dtype": dtype, "granularity": _GRANULARITIES[scheme]}
        if scheme == "PerTensorQuant":
            params |= {"scale": [fields["scale"]] * 2, "zero_point": [fields["zero_point"]] * 2}
        elif scheme == "PerTokenDynamicQuant":
            params["dynamic"] = True
        else:
            if fields["scale"]:
                params["scale"] = [min(fields["scale"]), max(fields["scale"])]
            size = fields.get("group_size")
            params |= {"group_size": size} if size else {"axis": fields["channel_dim"]}
    return value


def _snake_case(member: str) -> str:
    """Convert a node's type to snake case, as in `fully_connected` for `XNNFullyConnected`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", member.removeprefix("XNN")).lower()


def _op_name(node: Mapping[str, Any]) -> str:
    """Torch's name for what a node computes."""
    member, fields = node["xnode_union"]
    # A transpose that the model asked for keeps its debug handle.
    if node["debug_handle"] == _NO_HANDLE and fields.get("perm") in _LAYOUTS:
        return _LAYOUTS[fields["perm"]]
    if member == "XNNClamp":
        return _activation(node) or "clamp"
    return _TORCH_NAMES.get(member.removeprefix("XNN").rstrip("2345")) or _snake_case(member)


def _activation(node: Mapping[str, Any]) -> str | None:
    """The name of the clamp on a node's result, if it has one."""
    low, high = _limits(node)
    return _ACTIVATIONS.get((low, high), "clamp") if low > -math.inf or high < math.inf else None


def _operands(node: Mapping[str, Any]) -> tuple[dict[str, int], list[int]]:
    """The values that a node reads, by name, and those that it writes."""
    member, fields = node["xnode_union"]
    ids = {k[:-3]: v for k, v in fields.items() if k.endswith("_id") and v != _NO_VALUE}
    writes = [ids.pop(name) for name in list(ids) if name.startswith("output")]
    if member.startswith("XNNConcatenate"):  # The slots that it does not use may hold anything.
        ids = {f"input{i + 1}": ids[f"input{i + 1}"] for i in range(int(member[-1]))}
    return ids, writes


def _settings(node: Mapping[str, Any]) -> dict[str, str]:
    """A node's arguments other than tensors, as text. A height and a width become one pair."""
    member, fields = node["xnode_union"]
    settings: dict[str, Any] = {}
    for name, value in fields.items():
        stem, _, side = name.rpartition("_")
        if side in ("height", "width", "top", "right", "bottom", "left"):
            stem = {"subsampling": "stride", "new": "size"}.get(stem, stem)
            settings.setdefault(stem, []).append(value)
        elif side != "id" and name != "num_dims" and (value or name != "flags"):
            settings[name] = list(value) if isinstance(value, tuple) else value
    if not any(settings.get("adjustment", ())):
        settings.pop("adjustment", None)
    if fused := _activation(node):
        if member != "XNNClamp":
            settings["activation"] = fused
        if fused == "clamp":
            settings["min"], settings["max"] = _limits(node)
    if _op_name(node) in _LAYOUTS.values():
        settings["inserted"] = "by XNNPACK, which keeps images channels last"
    return {name: str(value) for name, value in settings.items()}


def _filter_layout(member: str, fields: Mapping[str, Any]) -> _Layout | None:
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
