"""Collects the nodes of each branch or loop, and finds or makes the node that holds a value."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..._graph.model import COMPILED_OUTPUT, Kind, Node, Scope
from ..._runtime.pte import PteFile
from ..fx.quantization import WEIGHT_ARGUMENTS, StoredWeight, is_scale_argument
from .instructions import InstructionList
from .values import (
    REFERENCES,
    address,
    fingerprint_of,
    is_constant,
    is_external,
    kind_of,
    literal,
    sketch_of,
    stored_data,
    value_of,
)


class Region:
    """A method's top level, or one body of a `cond` or a loop.

    Attributes:
        producers: The node that holds each value that was made here, by the value's index.
        captured: The argument that stands for each node outside, by that node's id.
    """

    def __init__(
        self, parent: Region | None = None, owner: str | None = None, branch: str | None = None
    ) -> None:
        self.parent, self.owner, self.branch = parent, owner, branch
        self.top: Region = parent.top if parent else self
        self.nodes: list[Node] = []
        self.producers: dict[int, Node] = {}
        self.captured: dict[str, Node] = {}
        self._prefix = ""
        if owner:
            self._prefix = f"{owner}.{branch}/" if branch else f"{owner}/"
        self._counts: Counter[str] = Counter()
        self._taken: set[str] = set()

    def name(self, stem: str) -> str:
        """Reserve a new id, numbered as FX would number it."""
        name = stem = stem.replace("/", "_") or "op"
        while name in self._taken:
            self._counts[stem] += 1
            name = f"{stem}_{self._counts[stem]}"
        self._taken.add(name)
        return self._prefix + name

    def add(self, name: str, kind: Kind, op: str, target: str, **fields: Any) -> Node:
        """Append a node, under an id from `name`."""
        self.nodes.append(
            Node(name, kind, op, target, owner=self.owner, branch=self.branch, **fields)
        )
        return self.nodes[-1]

    def find(self, index: int) -> Node | None:
        """The node in this region that holds a value. An outer value becomes an argument."""
        if index in self.producers:
            return self.producers[index]
        outer = self.parent.find(index) if self.parent else None
        if outer is None:
            return None
        if outer.id not in self.captured:
            argument = Node(self.name("input"), "input", "input", "input", (outer.id,))
            self.captured[outer.id] = replace(
                argument, outputs=outer.outputs, owner=self.owner, branch=self.branch
            )
        return self.captured[outer.id]

    def close(self, results: list[Node]) -> list[Node]:
        """Add the output node, and return all of the region's nodes in order."""
        inputs = tuple(node.id for node in results)
        target = "output" if self.parent else COMPILED_OUTPUT
        self.add(self.name("output"), "output", "output", target, inputs=inputs)
        return [*self.captured.values(), *self.nodes]


class Operands:
    """The values of one method, as nodes.

    Attributes:
        makers: The id of the first node that holds each value.
    """

    def __init__(self, file: PteFile, listing: InstructionList) -> None:
        self.file, self.listing = file, listing
        self.makers: dict[int, str] = {}
        self._first: dict[object, str] = {}

    def bind(self, region: Region, index: int, node: Node) -> Node:
        """Note that a node holds a value from here on."""
        region.producers[index] = node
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
            name = top.name("variable")
            start = (("value", repr(literal(entry))),)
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
        is_contiguous = list(entry.dim_order) == sorted(entry.dim_order)
        module = path.rpartition(".")[0]
        return top.add(
            name,
            "weight",
            op,
            path or op,
            outputs=(value,),
            arguments=tuple(notes.items()),
            scopes=(Scope(module, ""),) if module else (),
            parameters=math.prod(entry.sizes) if op == "constant" and first == name else 0,
            tied_to=None if first == name else first,
            fingerprint=fingerprint_of(data, value.dtype) if is_contiguous else None,
            sketch=sketch_of(data, value.dtype, entry.sizes),
        )


def mark_quantized(nodes: list[Node], decoded_by: Mapping[str, StoredWeight]) -> list[Node]:
    """Give integer weights their quantization, and stop counting scales as model parameters.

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
