"""Decodes the bytes of a Vulkan delegate to the chain of ops that it runs."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import observatory_widgets as ow

from .._blobs import BlobGraphBuilder, read_root, split_blob

OP_NUMBER = "op number"  # The detail that has an op's place in the chain.

_SCHEMA = "backends/vulkan/serialization/schema.fbs"
# This op moves a constant to the GPU. An op that reads its result is shown reading the constant.
_PREPACK = "et_vk.prepack.default"
# A fused op takes the arguments of the first of its parts, and then more.
_FUSED = {"et_vk.conv_with_clamp.default": "aten.convolution.default"}
_WEIGHT_NAMES = {"weight": "weight", "mat2": "weight", "bias": "bias", "scales": "scales"}


def decode(blob: bytes) -> ow.DecodedBlob:
    """Read a delegate's ops. Vulkan's op numbers are not debug handles, so no handles are given.

    Raises:
        ValueError: If the blob is damaged.
    """
    tables, constants = split_blob(blob, b"VH00")
    if tables[4:8] != b"VK00":
        raise ValueError("it does not start as a Vulkan graph does")
    try:
        return _VulkanDecoder(read_root(tables, _SCHEMA, "VkGraph"), constants).run()
    except LookupError:
        raise ValueError("an op in it uses a value that it does not define") from None


def op_name(target: str) -> str:
    """The short name of an op, such as `convolution` for `et_vk.conv_with_clamp.default`."""
    parts = _FUSED.get(target, target).split(".")
    name = parts[1] if len(parts) > 2 else parts[0]
    return name or "op"


class _VulkanDecoder(BlobGraphBuilder):
    def __init__(self, root: Mapping[str, Any], constants_start: int) -> None:
        super().__init__()
        self.root, self.constants_start = root, constants_start
        self.values: dict[int, tuple[str, dict[str, Any]]] = {
            key: entry["value"] for key, entry in enumerate(root["values"])
        }
        self.packed: dict[int, int] = {}  # The constant behind each result of a prepack op.

    def run(self) -> ow.DecodedBlob:
        for key in self.root["input_ids"]:
            self.producers[key] = self.add("input", "input", outputs=[self._value(key)])
        for call in self.root["chain"]:
            *operands, result = call["args"] or [-1]
            if call["name"] == _PREPACK:
                self.packed[result] = operands[0]
            else:
                self._add_op(call["name"], call["node_id"], operands, result)
        self.add("output", "output", inputs=[self._read(key) for key in self.root["output_ids"]])
        return ow.DecodedBlob(ow.Graph.from_dict({"nodes": self.nodes}), stored=self.stored)

    def _add_op(self, target: str, number: int, operands: list[int], result: int) -> None:
        op, names = op_name(target), _argument_names(_FUSED.get(target, target))
        inputs: list[str] = []
        arguments = {}
        for position, key in enumerate(operands):
            role = names[position] if position < len(names) else str(position)
            arguments[role] = self._argument(key, role, inputs)
        kind, fields = self.values[result]
        results = fields["items"] if kind == "ValueList" else [result]
        if kind == "VkTensor":
            arguments["storage"] = f"{fields['storage_type']}, {fields['memory_layout']}".lower()
        outputs = [self._value(key) for key in results]
        about = {"op": op, "target": target, "details": {OP_NUMBER: str(number)}}
        name = self.add(op, "op", inputs=inputs, outputs=outputs, arguments=arguments, **about)
        if kind == "ValueList":
            self.add_getitems(name, results, outputs)
        else:
            self.producers[result] = name

    def _argument(self, key: int, role: str, inputs: list[str], *, nested: bool = False) -> str:
        """An argument as text. The nodes that it reads are added to `inputs`."""
        kind, fields = self.values[key]
        if kind == "VkTensor" or key in self.producers:
            inputs.append(self._read(key, role))
            return inputs[-1]
        if kind == "ValueList" and not nested:
            items = (self._argument(item, role, inputs, nested=True) for item in fields["items"])
            return f"[{', '.join(items)}]"
        value: Any = next(iter(fields.values()), None)
        if kind == "Bool":
            return repr(bool(value))
        return repr(list(value) if "List" in kind else value)

    def _read(self, key: int, role: str = "") -> str:
        """Return the id of the node that holds a value. A constant gets its node on first use."""
        if key not in self.producers:
            key = self.packed.get(key, key)
        if key in self.producers:
            return self.producers[key]
        tensor = self.values[key][1]
        if tensor["constant_id"] < 0:
            raise LookupError(key)
        stem = _WEIGHT_NAMES.get(role, "constant")
        name = self.add_weight(key, stem, self._value(key), parameters=math.prod(tensor["dims"]))
        entry = self.root["constants"][tensor["constant_id"]]
        if entry["length"]:
            place = self.constants_start + entry["offset"], entry["length"]
            self.stored[name] = [entry.get("named_key") or place]
        return name

    def _value(self, key: int) -> dict[str, Any]:
        kind, fields = self.values[key]
        if kind != "VkTensor":
            return {}
        return {"shape": list(fields["dims"]), "dtype": fields["datatype"].lower()}


def _argument_names(target: str) -> list[str]:
    """The names of an ATen op's arguments. Vulkan's own ops are defined in its package."""
    import torch

    namespace, _, qualified = target.partition(".")
    name, _, overload = qualified.partition(".")
    if namespace != "aten" or not name.isidentifier():
        return []
    for schema in torch._C._jit_get_schemas_for_operator(f"aten::{name}"):  # noqa: SLF001
        if (schema.overload_name or "default") == overload:
            return [argument.name for argument in schema.arguments]
    return []
