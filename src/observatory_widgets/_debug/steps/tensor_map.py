"""Which tensors a graph has, which each node reads, and which a `nodes` argument names."""

from __future__ import annotations

import difflib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any, NamedTuple

from ..._graph.model import Graph, Node
from ..._graph.ops import QUANTIZERS
from .quantizer_parameters import is_quantize_op

_LISTED = 12
CATEGORIES = ("weight", "activation", "gradient")
NO_GRADIENTS = "There are no gradients. Pass loss= to the Debugger, also before dumping."
_ANY = -1  # As an output number, this stands for every result of a node.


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


@dataclass
class TensorSelection:
    """Some tensors, each with the node and the result that the user knows it as."""

    labels: dict[TensorKey, TensorKey] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def label(self, key: TensorKey) -> TensorKey | None:
        """Return the key that the user knows a tensor by, or None if it is not selected."""
        if (key.node, _ANY, key.gradient) in self.labels:
            return key
        return self.labels.get(key)

    def nodes(self, *, gradient: bool) -> list[str]:
        """Return the nodes whose values, or whose gradients, are selected."""
        return list(dict.fromkeys(key.node for key in self.labels if key.gradient == gradient))


def read_nodes(nodes: Any) -> tuple[str, ...] | None:
    """Return a `nodes` argument as a tuple of names. None stays None."""
    if nodes is None:
        return None
    names = tuple(nodes) if isinstance(nodes, Iterable) and not isinstance(nodes, str) else (nodes,)
    if not names or not all(isinstance(name, str) for name in names):
        raise TypeError(
            f"nodes takes node ids, module patterns such as 'encoder.*' or a category "
            f"({', '.join(CATEGORIES)}), alone or in a list, not {nodes!r}."
        )
    return names


def select(
    tensor_map: TensorMap,
    nodes: tuple[str, ...] | None,
    *,
    quantizers: bool = False,
    fits: Callable[[TensorKey], bool] | None = None,
    needs: str = "a value",
    strict: bool = True,
) -> TensorSelection:
    """Select the tensors that ids and patterns name. Category names narrow the selection.

    Args:
        quantizers: Whether an id stands for the quantizers that read the node's value.
        fits: Tells which tensors can be used.
        needs: What `fits` requires, in words for error messages.
        strict: Whether a name that selects nothing is an error.
    """
    categories = [name for name in nodes or () if name in CATEGORIES]
    names = [name for name in nodes or () if name not in CATEGORIES] or ["*"]
    if strict and "gradient" in categories and not tensor_map.gradients:
        raise ValueError(NO_GRADIENTS)

    def usable(name: str) -> dict[TensorKey, TensorKey]:
        labels = {}
        for key, label in _resolve(tensor_map, name, quantizers).items():
            for gradient, available in ((False, tensor_map.values), (True, tensor_map.gradients)):
                variant = key._replace(gradient=gradient)
                in_category = not categories or tensor_map.category(variant) in categories
                if key.node in available and in_category and (fits is None or fits(variant)):
                    labels[variant] = label._replace(gradient=gradient)
        return labels

    selection = TensorSelection(notes=_ambiguity_notes(tensor_map, names))
    for name in names:
        if not (matches := usable(name)) and strict:
            valid = [tensor_map.graph[key.node] for key in usable("*")]
            message = _no_match_message(name, valid, categories, needs)
            if tensor_map.values != tensor_map.owners:
                message += " The dump holds only some of the nodes."
            raise ValueError(message)
        selection.labels |= matches
    return selection


def _resolve(tensor_map: TensorMap, name: str, quantizers: bool) -> dict[TensorKey, TensorKey]:
    graph = tensor_map.graph
    if name not in graph:
        ids = [node.id for node in graph if _is_data(tensor_map, node) and _matches(node, name)]
    elif quantizers and not is_quantize_op(graph[name]):
        readers = tensor_map.readers
        ids = [reader for key in tensor_map.results(name) for reader in readers.get(key, ())]
        ids += graph[name].inputs[:1] if graph[name].kind == "dequantize" else ()
    elif name in tensor_map.owners:
        ids = [name]
    else:
        return {key: TensorKey(name, output) for output, key in enumerate(tensor_map.results(name))}
    return {TensorKey(node, _ANY): TensorKey(node) for node in ids}


def _is_data(tensor_map: TensorMap, node: Node) -> bool:
    """Return whether patterns select a node. Sizes, assertions and unused weights need an id."""
    is_number = bool(node.outputs) and all(v.dtype in ("int", "bool", "str") for v in node.outputs)
    is_number = is_number and node.outputs[0].shape is None
    is_unused = node.kind == "weight" and not tensor_map.graph.users[node.id]
    return not (is_number or is_unused or node.kind == "auxiliary")


def _matches(node: Node, pattern: str) -> bool:
    paths = [scope.path for scope in node.scopes]
    if node.kind == "weight":
        paths.append(node.target)
    module = pattern.removesuffix(".")  # A trailing dot marks a module's path.
    in_module = any(fnmatchcase(path, module) or fnmatchcase(path, f"{module}.*") for path in paths)
    return in_module or fnmatchcase(node.id, pattern)


def _ambiguity_notes(tensor_map: TensorMap, names: list[str]) -> list[str]:
    """Return a note for each name that is both a node's id and a module's path."""
    graph = tensor_map.graph
    return [
        f"{name!r} is both a node and a module, and selects the node. The module is '{name}.'."
        for name in names
        if name in graph
        and any(n.kind == "op" and n.id != name and _matches(n, f"{name}.") for n in graph)
    ]


def _no_match_message(name: str, valid: list[Node], categories: list[str], needs: str) -> str:
    among = f" in the category {' or '.join(categories)}" if categories else ""
    if not valid:
        return f"No node{among} has {needs}."
    modules = suggest(name, (node.module for node in valid if node.module))
    return (
        f"{name!r} names no node{among} that has {needs}. The nodes are "
        f"{suggest(name, (node.id for node in valid))}. The modules are {modules}. "
        f"The categories are {', '.join(CATEGORIES)}."
    )
