"""Which tensors a graph has, and which of them each node reads."""

from __future__ import annotations

import difflib
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from ..._graph.model import Graph, Node
from ..._graph.ops import QUANTIZERS

_LISTED = 12
CATEGORIES = ("weight", "activation", "gradient")


class TensorKey(NamedTuple):
    """One result of the node that computes it, or the loss's gradient with respect to that."""

    node: str
    output: int = 0
    gradient: bool = False

    def __str__(self) -> str:
        name = f"{self.node}[{self.output}]" if self.output else self.node
        return f"The {'gradient' if self.gradient else 'value'} of {name}"


class TensorMap:
    """The tensors of a graph. A node that only passes a value on owns no tensor.

    Args:
        values: The nodes whose values the source has. By default, all that compute one.
        gradients: The nodes whose gradients it has, or True for any that gets one.
        compared: The nodes whose entries come with a reference's value.
    """

    def __init__(
        self,
        graph: Graph,
        values: Collection[str] | None = None,
        gradients: Collection[str] | bool = False,
        compared: Collection[str] = (),
    ) -> None:
        self.graph, self.compared = graph, set(compared)
        self.owners = {node.id for node in graph if self._forwarded_from(node, 0) is None}
        self.owners -= {node.id for node in graph if node.kind == "output" or node.inline}
        self.values = self.owners if values is None else self.owners.intersection(values)
        if isinstance(gradients, bool):
            gradients = [node.id for node in graph if gradients and _is_differentiable(node)]
        self.gradients = self.owners.intersection(gradients)

    def node(self, name: object) -> Node:
        """Return the node with an id, or raise a ValueError that lists the valid ids."""
        if not isinstance(name, str) or name not in self.graph:
            ids = suggest(str(name), self.graph.position)
            raise ValueError(f"There is no node {name!r}. The nodes are {ids}.")
        return self.graph[name]

    def key(self, name: str, output: int = 0) -> TensorKey:
        """Return the key of a node's result, following nodes that only pass it on."""
        while (passed := self._forwarded_from(self.graph[name], output)) is not None:
            name, output = passed
        return TensorKey(name, output)

    def results(self, name: str) -> list[TensorKey]:
        """Return the keys of all results of a node."""
        node = self.graph[name]
        count = len(self._returned_nodes(node) or node.outputs) or 1
        return [self.key(name, output) for output in range(count)]

    def operands(self, name: str) -> list[TensorKey]:
        """Return the distinct tensors that a node reads, in argument order."""
        keys = (key for source in self.graph[name].inputs for key in self.results(source))
        return list(dict.fromkeys(keys))

    def returned(self, name: str) -> list[TensorKey]:
        """Return what the subgraphs of a control-flow op return."""
        ends = (node for node in self.graph.members.get(name, ()) if node.kind == "output")
        return [key for end in ends for key in self.operands(end.id)]

    @cached_property
    def readers(self) -> dict[TensorKey, list[str]]:
        """The nodes that compute with each tensor."""
        readers = defaultdict(list)
        for node in self.graph:
            if node.id in self.owners and node.kind != "auxiliary":
                for key in self.operands(node.id):
                    readers[key].append(node.id)
        return dict(readers)

    def category(self, key: TensorKey) -> str:
        """Return `gradient`, `weight` or `activation`. A quantized weight is a weight."""
        node = self.graph[key.node]
        while node.kind in QUANTIZERS and node.inputs:
            node = self.graph[self.key(node.inputs[0]).node]
        if key.gradient:
            return "gradient"
        return "weight" if node.kind == "weight" else "activation"

    def _returned_nodes(self, node: Node) -> tuple[str, ...]:
        if node.inline and node.id in self.graph.members:
            return self.graph.members[node.id][-1].inputs
        return node.inputs if node.kind == "output" else ()

    def _forwarded_from(self, node: Node, output: int) -> tuple[str, int] | None:
        """Return the node and result that a node passes on, or None if it computes its own."""
        if returned := self._returned_nodes(node):
            return (returned[output], 0) if output < len(returned) else None
        if node.kind == "input" and node.inputs and node.index is None:
            return node.inputs[0], output
        if node.kind == "item" and node.index is not None and output == 0:
            source = self.graph[node.inputs[0]]
            index = node.index + len(source.outputs) if node.index < 0 else node.index
            # A traced graph declares no results, so this `getitem` may take a row of a tensor.
            declared = 0 <= index < len(source.outputs) and source.outputs[index].dtype
            if source.kind != "item" and (declared or (source.inline and index >= 0)):
                return source.id, index
        return None


def _is_differentiable(node: Node) -> bool:
    dtypes = [value.dtype or "float" for value in node.outputs] or ["float"]
    is_constant = node.kind == "auxiliary" or (node.kind == "weight" and node.op != "parameter")
    return not is_constant and any("float" in dtype or "complex" in dtype for dtype in dtypes)


def suggest(name: str, valid: Iterable[str]) -> str:
    """List valid names, the nearest first, and count those that do not fit in a message."""
    names = list(dict.fromkeys(valid))
    near = difflib.get_close_matches(name, names[:5000], 5)
    shown = list(dict.fromkeys([*near, *names[:_LISTED]]))[:_LISTED]
    more = f" and {len(names) - len(shown):,} more" if len(names) > len(shown) else ""
    return ", ".join(map(repr, shown)) + more or "none"
