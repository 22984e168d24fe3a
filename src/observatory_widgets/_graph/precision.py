"""Tells from a graph how many bits a stage computes with."""

from __future__ import annotations

from collections import Counter

from .dataflow import Dataflow
from .matching.units import is_matrix
from .model import Graph, Node, Quantization
from .ops import multiplies_by_weight


def parameters_of(node: Node) -> Quantization | None:
    """A node's own quantization parameters."""
    return node.outputs[0].quantization if node.outputs else None


def is_quantized(node: Node) -> bool:
    """Whether a node is, or decodes, a weight that is stored in few bits."""
    if scheme := parameters_of(node):
        return node.kind != "observer" or scheme.scale is not None
    return node.kind == "weight" and is_matrix(node) and node.outputs[0].dtype in ("int8", "uint8")


def holds_quantized_values(graph: Graph) -> bool:
    """Whether any weight or activation is quantized."""
    # A float model may keep a mask as uint8, and only the values would tell.
    masks = (node for node in graph if not node.parameters and not parameters_of(node))
    unsure = {node.id for node in masks if node.outputs and node.outputs[0].dtype == "uint8"}
    return any(is_quantized(node) for node in graph if node.id not in unsure)


def decodes_integer_weights(graph: Graph) -> bool:
    """Whether a layer's weight is computed from an integer matrix and floats, as with GPTQ."""
    if not any(map(_is_integer_matrix, graph)):
        return False
    constant = Dataflow(graph).constant
    from_integers, from_floats = set[str](), set[str]()
    for node in graph:
        reads = set(node.inputs)
        if node.id not in constant:
            if multiplies_by_weight(node.op) and reads & from_integers & from_floats:
                return True
            continue
        if _is_integer_matrix(node) or reads & from_integers:
            from_integers.add(node.id)
        is_float = node.kind == "weight" and any("float" in (v.dtype or "") for v in node.outputs)
        if is_float or reads & from_floats:
            from_floats.add(node.id)
    return False


def _is_integer_matrix(node: Node) -> bool:
    if node.kind != "weight" or not node.outputs or "int" not in (node.outputs[0].dtype or ""):
        return False
    return sum(size != 1 for size in node.outputs[0].shape or ()) > 1


def why_quantizers_are_fixed(graph: Graph) -> str | None:
    """Return a clause that says why quantizers cannot be switched off, or None if they can."""
    for node in graph:
        if node.library and node.kind == "op" and "int" in str(node.outputs[0].dtype):
            return f"runs integer kernels of {node.library}, whose rounding cannot be switched off"
    return None


def schemes_of(graph: Graph) -> set[str]:
    """The ways in which a graph quantizes."""
    return {params.scheme for node in graph if (params := parameters_of(node))}


def float_dtype(graph: Graph) -> str | None:
    """The dtype of most of a graph's float parameters, if it has any."""
    counts: Counter[str] = Counter()
    for node in graph:
        if node.parameters and node.outputs and "float" in (node.outputs[0].dtype or ""):
            counts[str(node.outputs[0].dtype)] += node.parameters
    return max(counts, key=counts.__getitem__, default=None)
