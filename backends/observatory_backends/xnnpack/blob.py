"""Decodes the bytes of an XNNPACK delegate to the fused ops that it runs."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import observatory_widgets as ow

from .._blob_graph import BlobGraphBuilder, split_blob
from .._flatbuffers import read_root
from . import ops

_SCHEMA = "backends/xnnpack/serialization/schema.fbs"
_INPUT, _OUTPUT = 1, 2  # These are bits of a tensor's `flags`.
_DTYPES = {"fp32": "float32", "pfp32": "float32", "fp16": "float16", "bf16": "bfloat16"}
_GRANULARITIES = {
    "PerTensorQuant": "per_tensor",
    "PerChannelQuant": "per_channel",
    "PerChannelGroupQuant": "per_group",
    "PerTokenDynamicQuant": "per_token",
}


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
            fields = value["xvalue_union"][1]
            tensor = fields.get("tensor_value") or fields
            self.tensors[tensor["id_out"]] = tensor | {"quant": fields.get("quant_params")}
        self.handles: dict[str, int] = {}
        self.scales: dict[str, str] = {}
        self.orders: dict[str, tuple[int, ...]] = {}

    def run(self) -> ow.DecodedBlob:
        tensors = self.tensors.items()
        results = {t["external_id"]: key for key, t in tensors if t["flags"] & _OUTPUT}
        count = min(results, default=self.root["num_externs"])
        if count > len(self.tensors) + 1024:
            raise ValueError(f"it claims to have {count:,} inputs")
        # An input that no op reads has no value, but still has its place in the call.
        names = [self.add("input", "input") for _ in range(count)]
        for key, tensor in tensors:
            if tensor["flags"] & _INPUT:
                self.producers[key] = names[tensor["external_id"]]
                self.nodes[tensor["external_id"]]["outputs"] = [_value(tensor)]
        for node in self.root["xnodes"]:
            self._op(node)
        self.add("output", "output", inputs=[self._read(results[key]) for key in sorted(results)])
        graph = ow.Graph.from_dict({"nodes": self.nodes})
        return ow.DecodedBlob(graph, self.handles, self.stored, self.scales, self.orders)

    def _op(self, node: Mapping[str, Any]) -> None:
        member, fields = node["xnode_union"]
        reads, writes = ops.operands(node)
        layouts = {"filter": ops.filter_layout(member, fields)}
        sources = {name: self._read(key, name, layouts.get(name)) for name, key in reads.items()}
        outputs = [_value(self.tensors[key]) for key in writes]
        op, settings = ops.op_name(node), ops.settings(node)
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
            target=f"xnnpack.{ops.snake(member)}",
            inputs=list(sources.values()),
            outputs=outputs,
            arguments=sources | settings,
        )
        if node["debug_handle"] != ops.NO_HANDLE:
            self.handles[name] = node["debug_handle"]
        if len(writes) == 1:
            self.producers[writes[0]] = name
        else:
            self.add_getitems(name, writes, outputs)

    def _read(self, key: int, role: str = "", layout: ops.Layout | None = None) -> str:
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
            self.orders[name] = order
        if self.root["constant_data"]:
            self.stored[name] = [self._data_location(tensor["constant_buffer_idx"])]
            scheme, parameters = tensor["quant"] or ("", dict[str, Any]())
            if parameters.get("scale_buffer_idx"):
                self.stored[name].append(self._data_location(parameters["scale_buffer_idx"]))
                self.scales[name] = "bfloat16" if scheme == "PerChannelGroupQuant" else "float32"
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
        found = value["quantization"] = {"dtype": dtype, "granularity": _GRANULARITIES[scheme]}
        if scheme == "PerTensorQuant":
            found |= {"scale": [fields["scale"]] * 2, "zero_point": [fields["zero_point"]] * 2}
        elif scheme == "PerTokenDynamicQuant":
            found["dynamic"] = True
        else:
            if fields["scale"]:
                found["scale"] = [min(fields["scale"]), max(fields["scale"])]
            size = fields.get("group_size")
            found |= {"group_size": size} if size else {"axis": fields["channel_dim"]}
    return value
