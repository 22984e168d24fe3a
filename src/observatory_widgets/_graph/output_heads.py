"""Reads from a graph which outputs are class scores, and on which axis the classes lie."""

from __future__ import annotations

import re
from typing import NamedTuple

from .dataflow import Dataflow
from .matching.units import is_matrix
from .model import Graph, Node
from .ops import MATRIX_PRODUCTS, family

_HEAD_MODULE = re.compile(r"\w*logits?\w*|classifier|(lm|mlm|cls|class|ctc)_head|vocab_projector")
# These ops turn logits into logits. Some models cap theirs with tanh, or mask some classes.
_KEEPS_LOGITS = re.compile(
    r"add|sub|mul|div|tanh|to|clone|dropout|detach|alias|masked_fill|where|view|flatten|select"
    r"|(un)?squeeze|slice|index|mean|permute|transpose|t|upsample\w+|(adaptive_)?avg_pool\dd"
)
_MOST_HOPS = 12


class Head(NamedTuple):
    """What the ops that make an output say about it.

    Attributes:
        is_logits: Whether a module's name, a softmax over its features or the vocabulary
            shows it to be class scores.
        axis: The axis along which the last layer writes its features, if that is known.
        is_ranking: Whether it holds the indices that a sort along its last axis gives.
    """

    is_logits: bool = False
    axis: int | None = None
    is_ranking: bool = False


def heads_of(graph: Graph) -> list[Head]:
    """Return a `Head` for each output."""
    if not len(graph):
        return []
    flow = Dataflow(graph)
    end = graph.nodes[-1]
    heads = [_head(flow, graph[flow.signal[name]], _MOST_HOPS) for name in end.inputs]
    # A constant result, such as None, is not among the inputs. It is the argument `value N`.
    for name, _ in end.arguments:
        if match := re.fullmatch(r"value (\d+)", name):
            heads.insert(int(match[1]), Head())
    return heads


def _head(flow: Dataflow, node: Node, hops: int) -> Head:
    """Walk back from a node, through at most `hops` ops, to the layer that writes its features."""
    op, shape = family(node.op), _shape(node)
    if not shape or not hops:
        return Head()
    sort = flow.graph[node.inputs[0]] if node.kind == "item" else node
    if sort.op in ("topk", "sort", "argsort"):
        return Head(is_ranking=_dim(sort, shape) == len(shape) - 1)
    if op in MATRIX_PRODUCTS:
        if flow.constant.isdisjoint(node.inputs):  # Attention multiplies two activations.
            return Head()
        return Head(_is_in_head(node) or _is_vocabulary(flow.graph, shape[-1]), len(shape) - 1)
    if op == "convolution":
        return Head(_is_in_head(node), 1)
    sources = [n for n in flow.operands(node) if n.id not in flow.constant]
    if op == "where":
        sources = [n for n in sources if n.outputs and n.outputs[0].dtype != "bool"]
    if not sources:
        return Head()
    source = sources[0]
    before = _head(flow, source, hops - 1)
    axis = None if before.axis is None else _axis_after(node, _shape(source), before.axis)
    if axis is None:
        return Head()
    if op in ("softmax", "log_softmax"):
        return Head(_dim(node, shape) == axis, axis)
    is_gate = op == "mul" and len(sources) > 1 and bool(_shape(sources[1]))
    return Head(before.is_logits and bool(_KEEPS_LOGITS.fullmatch(op)) and not is_gate, axis)


def _axis_after(node: Node, before: tuple[int | str, ...], axis: int) -> int | None:
    """Return the position that an axis of an op's input has in the op's result."""
    op, after, args = family(node.op), _shape(node), dict(node.arguments)
    if op == "permute":
        order = [int(dim) % len(before) for dim in re.findall(r"-?\d+", args.get("dims", ""))]
        return order.index(axis) if axis in order else None
    if op in ("transpose", "t"):
        dim0 = int(args.get("dim0", 0)) % len(before)
        dim1 = int(args.get("dim1", 1)) % len(before)
        return {dim0: dim1, dim1: dim0}.get(axis, axis)
    places = [place for place, size in enumerate(after) if size == before[axis]]
    if axis == len(before) - 1 and len(after) - 1 in places:
        return len(after) - 1
    if len(before) == len(after) and axis in places:
        return axis
    return places[0] if len(places) == 1 else None


def _dim(node: Node, shape: tuple[int | str, ...]) -> int | None:
    """Return the axis that an op works along, which by default is the last."""
    dim = dict(node.arguments).get("dim", "-1")
    return int(dim) % len(shape) if dim.lstrip("-").isdigit() else None


def _is_in_head(node: Node) -> bool:
    return any(_HEAD_MODULE.fullmatch(part) for part in node.module.lower().split("."))


def _is_vocabulary(graph: Graph, width: int | str) -> bool:
    """Whether a layer gives one score for each token that the model takes."""
    for node in graph:
        if node.op == "embedding" and node.inputs and is_matrix(table := graph[node.inputs[0]]):
            rows, columns = _shape(table)[:2]
            if _reads_an_input(graph, node) and rows == width != columns:
                return True
    return False


def _reads_an_input(graph: Graph, node: Node) -> bool:
    """Whether an embedding's indices are an input, as tokens are and positions are not."""
    indices = graph[node.inputs[-1]]
    while family(indices.op) in ("view", "to", "clone") and indices.inputs:
        indices = graph[indices.inputs[0]]
    return indices.kind == "input"


def _shape(node: Node) -> tuple[int | str, ...]:
    return (node.outputs[0].shape or ()) if len(node.outputs) == 1 else ()
