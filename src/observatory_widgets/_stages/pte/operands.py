"""Finds the node that holds a value, and makes those that no instruction stands for."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..._graph.model import Node, Scope
from ..._runtime.pte import PteFile
from ..fx.quantization import WEIGHT_ARGUMENTS, StoredWeight, is_scale_argument
from .listing import Listing
from .regions import Region
from .values import (
    REFERENCES,
    address,
    is_constant,
    is_external,
    kind_of,
    literal,
    sample,
    sketch_of,
    stored_data,
    value_of,
)


class Operands:
    """The values of one method, as nodes.

    Attributes:
        makers: The id of the first node that holds each value.
    """

    def __init__(self, file: PteFile, listing: Listing) -> None:
        self.file, self.listing = file, listing
        self.makers: dict[int, str] = {}
        self._first: dict[object, str] = {}

    def bind(self, region: Region, index: int, node: Node) -> Node:
        """Note that a node holds a value from here on."""
        region.holders[index] = node
        self.makers.setdefault(index, node.id)
        return node

    def node(self, region: Region, index: int) -> Node | None:
        """The node that holds a value, or None for a literal."""
        if found := region.find(index):
            return found
        entry, top = self.listing.values[index], region.top
        outputs = (value_of(entry),)
        if index in self.listing.bases and (base := self.node(region, self.listing.bases[index])):
            arguments = (("self", base.id), ("size", str(list(entry.sizes))))
            fields = {"inputs": (base.id,), "outputs": outputs, "arguments": arguments}
            view = region.add(region.name("view"), "op", "view", "memory.view", **fields)
            return self.bind(region, index, view)
        if kind_of(entry) == "Tensor" and (is_constant(entry) or math.prod(entry.sizes)):
            self.bind(top, index, self._weight(top, entry))
        elif index in self.listing.written:  # Such as a loop's counter, before its first step.
            name, start = top.name("variable"), (("value", repr(literal(entry))),)
            made = top.add(name, "auxiliary", "variable", name, outputs=outputs, arguments=start)
            self.bind(top, index, made)
        return region.find(index)

    def text(self, region: Region, index: int, inputs: list[str]) -> str:
        """Write a value as it would be typed, and add the nodes in it to `inputs`."""
        entry = self.listing.values[index]
        if kind_of(entry) in REFERENCES:
            parts = (self._item(region, i, inputs) if i >= 0 else "None" for i in entry.items)
            return f"[{', '.join(parts)}]"
        return self._item(region, index, inputs)

    def _item(self, region: Region, index: int, inputs: list[str]) -> str:
        if node := self.node(region, index):
            inputs.append(node.id)
            return node.id
        entry = self.listing.values[index]
        return "None" if kind_of(entry) == "Tensor" else repr(literal(entry))

    def _weight(self, top: Region, entry: Any) -> Node:
        value, data = value_of(entry), stored_data(self.file, entry)
        path = getattr(entry.extra_tensor_info, "fully_qualified_name", None) or ""
        op = "constant" if is_constant(entry) else "buffer"
        name = top.name(path.replace(".", "_") or op)
        notes = {"data": "in a .ptd file"} if is_external(entry) else {}
        if op == "buffer":
            notes["initial value"] = "stored" if data or notes else "not stored"
        # The emitter stores equal tensors once, so these may be a view, a tie or a coincidence.
        storage = address(entry) or (path if is_external(entry) else entry.data_buffer_idx)
        first = self._first.setdefault(storage, name) if storage else name
        plain = list(entry.dim_order) == sorted(entry.dim_order)
        home = path.rpartition(".")[0]
        return top.add(
            name,
            "weight",
            op,
            path or op,
            outputs=(value,),
            arguments=tuple(notes.items()),
            scopes=(Scope(home, ""),) if home else (),
            parameters=math.prod(entry.sizes) if op == "constant" and first == name else 0,
            tied_to=None if first == name else first,
            fingerprint=sample(data, value.dtype) if plain else None,
            sketch=sketch_of(data, value.dtype, entry.sizes),
        )


def mark_quantized(nodes: list[Node], decoded_by: Mapping[str, StoredWeight]) -> list[Node]:
    """Give stored integers the parameters that decode them. Those count as no parameters.

    Args:
        decoded_by: The weights that ops decode by themselves, by the id of the op.
    """
    decoders = [node for node in nodes if node.kind == "dequantize" and node.inputs]
    schemes = {node.inputs[0]: node.outputs[0].quantization for node in decoders if node.outputs}
    scales = {name for node in decoders for name in node.inputs[1:]}
    unpacked_counts = {}
    for node in (node for node in nodes if node.id in decoded_by):
        for name, source in node.arguments:
            if name in WEIGHT_ARGUMENTS:
                schemes[source], unpacked_counts[source] = decoded_by[node.id]
            elif is_scale_argument(name):
                scales.add(source)
    marked = []
    for node in nodes:
        if node.parameters and node.id in unpacked_counts:
            node = replace(node, parameters=unpacked_counts[node.id])
        if node.kind == "weight" and node.outputs and schemes.get(node.id):
            node = replace(node, outputs=(replace(node.outputs[0], quantization=schemes[node.id]),))
        elif node.kind == "weight" and node.id in scales:
            node = replace(node, parameters=0)
        marked.append(node)
    return marked
