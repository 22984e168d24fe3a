"""Follows values across delegate borders, subgraph arguments and quantizers."""

from __future__ import annotations

from functools import cached_property

from .model import Graph, Node
from .ops import QUANTIZERS, can_fuse, may_copy


class Dataflow:
    """A graph's edges, without the nodes that only pass a value on.

    Attributes:
        source: For each node, the node that computes its value. That is another node for a
            subgraph's argument, and for a result that is picked from a delegate.
        signal: Like `source`, but it also looks back through quantizers.
        users: The nodes that compute with each source's value, assertions aside.
        constant: The nodes that do not depend on the program's inputs.
    """

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.source: dict[str, str] = {}
        self.signal: dict[str, str] = {}
        self.users: dict[str, list[Node]] = {node.id: [] for node in graph}
        self.constant: set[str] = set()
        for node in graph:
            self._add(node)

    @cached_property
    def live(self) -> set[str]:
        """The nodes that an output depends on."""
        live = {node.id for node in self.graph if node.kind == "output"}
        for node in reversed(self.graph.nodes):
            if node.id in live:
                live.update(node.inputs)
        return live

    def operands(self, node: Node) -> list[Node]:
        """Return the nodes that compute a node's operands, skipping quantizers on the way."""
        inputs = node.inputs[:1] if node.kind in QUANTIZERS else node.inputs
        signals = (self.graph[self.signal[source]] for source in inputs)
        return [signal for signal in signals if signal.kind != "auxiliary"]

    def is_pass_through(self, node: Node) -> bool:
        """Whether a node only passes values into or out of a subgraph."""
        if node.kind == "output":
            return node.owner is not None and self.graph[node.owner].inline
        return node.inline or self.source[node.id] != node.id

    def quantized(self, node_id: str) -> list[Node]:
        """The nodes that hold a value after its static quantizer, or [] if there is none.

        Converting gives each user a dequantize node of its own, so there may be several.
        """
        nodes: list[Node] = []
        users = self.users[node_id]
        while (results := self._quantizer_results(users)) and (not nodes or len(users) == 1):
            nodes = results
            users = [user for result in results for user in self.users[result.id]]
        return nodes

    def _quantizer_results(self, users: list[Node]) -> list[Node]:
        """Return the nodes that hold the result of a static quantizer among `users`."""
        for user in users:
            parameters = user.outputs[0].quantization if user.kind in QUANTIZERS else None
            if parameters is None or parameters.dynamic:
                continue
            if user.kind == "quantize":
                return [node for node in self.users[user.id] if node.kind == "dequantize"]
            if user.kind == "dequantize":
                return [node for node in users if node.kind == "dequantize"]
            if parameters.scale is not None:  # A fake-quantizer; a plain observer changes nothing.
                return [user]
        return []

    def _add(self, node: Node) -> None:
        passed = self._passed_source(node)
        source = self.source[node.id] = self.source[passed] if passed else node.id
        if passed:
            self.signal[node.id] = self.signal[source]
        elif node.kind in QUANTIZERS:
            self.signal[node.id] = self.signal[node.inputs[0]]
        else:
            self.signal[node.id] = node.id

        inputs = [passed] if passed else node.inputs
        if (node.kind != "input" or passed) and self.constant.issuperset(inputs):
            self.constant.add(node.id)
        if node.kind != "auxiliary" and not self.is_pass_through(node):
            read = node.inputs[:1] if node.kind in QUANTIZERS else node.inputs
            for name in dict.fromkeys(self.source[name] for name in read):
                self.users[name].append(node)

    def _passed_source(self, node: Node) -> str | None:
        """Return the id of the node whose value `node` only passes on, or None if it computes."""
        if node.kind == "input" and node.inputs and node.index is None:
            return node.inputs[0]
        if node.kind == "weight" and node.inputs:  # The integers inside a quantized tensor.
            return node.inputs[0]
        if node.kind == "item" and node.index is not None and self.graph[node.inputs[0]].inline:
            results = self.graph.members[node.inputs[0]][-1].inputs
            return results[node.index] if node.index < len(results) else None
        return None


def is_copy(flow: Dataflow, node: Node) -> bool:
    """Whether an op returns its input unchanged, so that lowering may drop it."""
    if node.kind != "op" or not node.inputs or not may_copy(node.op):
        return False
    sides = (node, flow.graph[node.inputs[0]])
    result, operand = ([(value.shape, value.dtype) for value in side.outputs] for side in sides)
    return result == operand and ("train", "True") not in node.arguments


def fused_user(flow: Dataflow, node: Node) -> Node | None:
    """Return the only reader of an op's result, if one kernel can run both ops."""
    op = flow.graph[node.inputs[0]] if node.kind == "item" else node
    users = flow.users[node.id]
    return users[0] if len(users) == 1 and can_fuse(op.op, users[0].op) else None
