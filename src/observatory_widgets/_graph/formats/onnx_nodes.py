"""Translates an ONNX graph, whose edges are tensor names, into nodes."""

from __future__ import annotations

import math
from collections import ChainMap, Counter
from dataclasses import replace
from typing import Any

import onnx

from ..limits import check_size
from ..model import Graph, Kind, Node, Value
from .assembly import assemble
from .onnx_values import (
    attribute_text,
    fingerprint,
    input_names,
    quantization_of,
    scopes_of,
    stored_value,
    typed_value,
)

_KINDS: dict[str, Kind] = {
    "Constant": "weight",
    "QuantizeLinear": "quantize",
    "DequantizeLinear": "dequantize",
}
_BRANCHES = {"then_branch": "true", "else_branch": "false"}


def read_nodes(graph: onnx.GraphProto) -> Graph:
    """Return the Graph of a model's main graph, with its subgraphs."""
    check_size(len(graph.node) + len(graph.initializer))
    reader = _Reader()
    reader.read(graph, ChainMap(), None, None)
    return assemble(reader.finish())


class _Reader:
    def __init__(self) -> None:
        self._nodes: dict[str, Node] = {}
        self._taken: Counter[str] = Counter()
        self._tensors: dict[str, onnx.TensorProto] = {}

    def read(
        self,
        graph: onnx.GraphProto,
        makers: ChainMap[str, str],
        owner: str | None,
        branch: str | None,
    ) -> None:
        """Add a graph's nodes. `makers` leads from a tensor's name to the id of its node."""
        place: dict[str, Any] = {"owner": owner, "branch": branch}
        typed = {v.name: typed_value(v.type) for v in (*graph.value_info, *graph.output)}
        for tensor in [*graph.initializer, *(sparse.values for sparse in graph.sparse_initializer)]:
            name = makers[tensor.name] = self._id(tensor.name)
            self._tensors[name] = tensor
            values = (stored_value(tensor),)
            self._add(Node(name, "weight", "parameter", tensor.name, outputs=values, **place))
        for index, given in enumerate(graph.input):
            if given.name not in makers.maps[0]:  # Older files list weights as inputs too.
                name = makers[given.name] = self._id(given.name)
                values, loop = (typed_value(given.type),), index if owner else None
                self._add(Node(name, "input", "input", name, outputs=values, index=loop, **place))

        # Ids are given out first, because some tools write nodes out of order.
        ids = [self._id(node.name or node.op_type) for node in graph.node]
        for name, node in zip(ids, graph.node, strict=True):
            for index, result in enumerate(node.output):
                makers[result] = name if len(node.output) == 1 else self._id(f"{name}:{index}")
        for name, node in zip(ids, graph.node, strict=True):
            self._add_op(name, node, makers, typed, place)
        results = tuple(makers.get(value.name, value.name) for value in graph.output)
        self._add(Node(self._id("output"), "output", "output", "output", results, **place))

    def _add_op(
        self,
        name: str,
        proto: onnx.NodeProto,
        makers: ChainMap[str, str],
        typed: dict[str, Value],
        place: dict[str, Any],
    ) -> None:
        inputs = tuple(makers.get(tensor, tensor) for tensor in proto.input if tensor)
        outputs = tuple(typed.get(tensor, Value()) for tensor in proto.output)
        kind = _KINDS.get(proto.op_type, "op")
        if kind == "weight" and proto.attribute and proto.attribute[0].HasField("t"):
            self._tensors[name] = proto.attribute[0].t
        elif kind in ("quantize", "dequantize") and inputs and outputs:
            stored = self._nodes.get(inputs[0])
            integers = stored.outputs[0] if kind == "dequantize" and stored else outputs[0]
            tensors = [self._tensors.get(source) for source in inputs[1:]]
            found = quantization_of(proto, integers.dtype, *tensors)
            outputs = (replace(outputs[0], quantization=found),)
            if stored and stored.kind == "weight" and kind == "dequantize":
                self._add(replace(stored, outputs=(replace(integers, quantization=found),)))

        named = zip(input_names(proto), proto.input, strict=False)
        operands = [(key, makers.get(tensor, tensor)) for key, tensor in named if tensor]
        subgraphs = {a.name: a.g for a in proto.attribute if a.HasField("g")}
        settings = [(a.name, attribute_text(a)) for a in proto.attribute if a.name not in subgraphs]
        node = Node(
            name,
            kind,
            proto.op_type,
            f"{proto.domain or 'ai.onnx'}.{proto.op_type}",
            inputs,
            outputs,
            (*operands, *settings),
            scopes_of(proto),
            **place,
        )
        self._add(node)
        for key, subgraph in subgraphs.items():
            self.read(subgraph, makers.new_child(), name, _BRANCHES.get(key, key))
        for index, tensor in enumerate(proto.output if len(outputs) > 1 else ()):
            if tensor:
                item = (makers[tensor], "item", "getitem", "getitem", (name,), (outputs[index],))
                self._add(Node(*item, scopes=node.scopes, index=index, **place))  # type: ignore[arg-type]

    def finish(self) -> list[Node]:
        """Count the learned values. ONNX stores shapes, indices and scales in the same way."""
        read = {
            source
            for node in self._nodes.values()
            for source in (node.inputs if node.kind == "op" else node.inputs[:1])
        }
        for name in self._tensors:
            if (total := fingerprint(self._tensors[name])) is not None:  # It is of all the values.
                self._add(replace(self._nodes[name], fingerprint=total, checksum=f"{total:08x}"))
        for name, node in self._nodes.items():
            if node.op == "parameter":
                value = node.outputs[0]
                learned = name in read and value.shape and value.dtype not in ("int64", "bool")
                count = math.prod(self._tensors[name].dims) if learned else 0
                self._add(replace(node, op=node.op if learned else "buffer", parameters=count))
        return list(self._nodes.values())

    def _add(self, node: Node) -> None:
        self._nodes[node.id] = node

    def _id(self, wanted: str) -> str:
        name = wanted or "unnamed"
        while self._taken[name]:
            name = f"{wanted}_{self._taken[wanted]}"
            self._taken[wanted] += 1
        self._taken[name] += 1
        return name
