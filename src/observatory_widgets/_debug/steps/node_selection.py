"""Turns a `nodes` argument into the tensors that it names."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any

from ..._graph.model import Node
from .quantizer_parameters import clips
from .tensor_map import CATEGORIES, TensorKey, TensorMap, suggest

NO_GRADIENTS = "There are no gradients. Pass loss= to the Debugger, also before dumping."
_ANY = -1  # As an output number, this stands for every result of a node.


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
    elif quantizers and not clips(graph[name]):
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
