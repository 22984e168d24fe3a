"""What each op costs, worked out from shapes and dtypes."""

from __future__ import annotations

import functools
import math
import re
from collections.abc import Callable, Mapping, Sequence

from .dataflow import Dataflow
from .matching.units import is_matrix
from .model import Graph, Node, Value
from .ops import family

Shape = tuple[int, ...]

_BITS = re.compile(r"\d+")
# The rules below cover every op of these libraries that multiplies matrices.
_KNOWN_LIBRARIES = (
    *("aten.", "operator.", "dim_order_ops.", "memory.", "higher_order."),
    *("ai.onnx.", "executorch_prim.", "xnnpack."),
)


def multiplies(graph: Graph, seen: Mapping[str, Shape] | None = None) -> dict[str, int | None]:
    """The multiply-accumulates in one run of each matrix op. Element-wise work is not counted.

    The count is None where a size is symbolic or only bounded, for a custom op that takes a
    matrix, and for a delegate that cannot be opened.
    `seen` has the shapes of a real run, by node id, which replace the graph's.
    """
    counts: dict[str, int | None] = {}
    seen = seen or {}
    for node in graph:
        if node.kind != "op" or node.id in graph.members:
            continue
        if node.backend:  # A delegate whose inside is unknown.
            counts[node.id] = None
        elif rule := _rule_for(node.op):
            shapes = [seen.get(name) or _shape(graph[name]) for name in node.inputs]
            result = seen.get(node.id) or _shape(node)
            try:
                counts[node.id] = rule(node, shapes, result)  # type: ignore[arg-type]
            except (TypeError, LookupError, ZeroDivisionError):  # A shape is unknown or odd.
                counts[node.id] = None
        elif _may_multiply(graph, node):
            counts[node.id] = None
    return counts


def _may_multiply(graph: Graph, node: Node) -> bool:
    """Whether an op that has no rule is a custom one that takes a matrix."""
    if node.target.startswith(_KNOWN_LIBRARIES):
        return False
    operands = [graph[name] for name in node.inputs]
    if node.library:  # Its plug-in names the matrix ops, but may not know one that is newer.
        operands = [operand for operand in operands if operand.kind == "weight"]
    return any(map(is_matrix, operands))


def parameter_bytes(graph: Graph, flow: Dataflow | None = None) -> dict[str, int | None]:
    """The bytes of learned weights that each op reads, at their quantized width.

    A shared weight counts for each of its readers. Scales and zero points do not count.
    """
    flow = flow or Dataflow(graph)
    made_of: dict[str, frozenset[str]] = {}  # The weights that each constant is made of.
    sizes: dict[str, int | None] = {}
    for node in graph:
        if node.kind == "weight" and not node.inputs:
            learned = node.op == "parameter" or node.parameters
            made_of[node.id] = frozenset([node.id] if learned else ())
        elif node.kind in ("op", "item") and node.id not in graph.members:
            weights = frozenset().union(*(made_of.get(n.id, ()) for n in flow.operands(node)))
            if node.id in flow.constant:  # Such as a transpose: the bytes count for its reader.
                made_of[node.id] = weights
            elif weights:
                counts = [stored_bytes(_first_tied(graph, graph[name])) for name in weights]
                sizes[node.id] = None if None in counts else sum(filter(None, counts))
    return sizes


def _first_tied(graph: Graph, weight: Node) -> Node:
    """Return the first of some tied weights. Only that node has their number of values."""
    first = graph[weight.tied_to] if weight.tied_to and weight.tied_to in graph else weight
    return first if first.outputs == weight.outputs else weight


def stored_bytes(weight: Node) -> int | None:
    """The bytes of one weight at its quantized width, or None if its shape or dtype is unknown."""
    value = weight.outputs[0] if weight.outputs else Value()
    dtype = value.quantization.dtype if value.quantization else value.dtype
    bits = _BITS.search("8" if dtype == "bool" else dtype or "")
    shape = _shape(weight)
    if bits is None or shape is None:
        return None
    count = max(math.prod(shape), weight.parameters)  # A packed weight has more than its shape.
    return (count * int(bits[0]) + 7) // 8


def _shape(node: Node) -> Shape | None:
    shape = node.outputs[0].shape if node.outputs else None
    if shape is None or not all(isinstance(size, int) and size >= 0 for size in shape):
        return None
    return shape  # type: ignore[return-value]


def _convolution(node: Node, shapes: Sequence[Shape], result: Shape) -> int:
    transposed = "transpose" in node.op.lower() or ("transposed", "True") in node.arguments
    # Each result, or each input of a transposed convolution, meets the weights of one channel.
    axis = node.weight_layout.find("I" if transposed else "O") if node.weight_layout else 0
    per_channel = math.prod(size for place, size in enumerate(shapes[1]) if place != axis)
    return math.prod(shapes[0] if transposed else result) * per_channel


def _product_rule(left: int) -> Callable[[Node, Sequence[Shape], Shape], int]:
    """Return the rule for a product that sums over the last dimension of operand `left`."""
    return lambda node, shapes, result: math.prod(result) * shapes[left][-1]


def _gemm(node: Node, shapes: Sequence[Shape], result: Shape) -> int:
    return math.prod(shapes[0]) * result[-1]


def _attention(node: Node, shapes: Sequence[Shape], result: Shape) -> int:
    query, key, value = shapes[:3]
    return math.prod(query[:-1]) * key[-2] * (query[-1] + value[-1])


def _recurrent(node: Node, shapes: Sequence[Shape], result: Shape) -> int:
    states = 2 if node.op == "lstm" else 1
    matrices = [shape for shape in shapes[1 + states :] if len(shape) == 2]
    return math.prod(shapes[0][:-1]) * sum(map(math.prod, matrices))


def _einsum(node: Node, shapes: Sequence[Shape], result: Shape) -> int | None:
    terms = dict(node.arguments)["equation"].strip("'").replace(" ", "").split("->")[0].split(",")
    if len(terms) != 2:  # More operands are contracted in an order of torch's choosing.
        return 0 if len(terms) == 1 else None
    sizes: dict[object, int] = {}
    for term, shape in zip(terms, shapes, strict=False):
        head, _, tail = term.partition("...")
        axes = [*head, *range(len(head) + len(tail) - len(shape), 0), *tail]
        for name, size in zip(axes, shape, strict=False):
            sizes[name] = max(sizes.get(name, 0), size)
    return math.prod(sizes.values())


def _unknown(node: Node, shapes: Sequence[Shape], result: Shape) -> None:
    return None


Rule = Callable[[Node, Sequence[Shape], Shape], int | None]
_RULES: dict[str, Rule] = {
    "convolution|Conv|ConvTranspose|ConvInteger": _convolution,
    "linear|(linalg_)?matmul|mm|bmm|mv|dot|inner|int_mm|MatMul|MatMulInteger": _product_rule(0),
    "addmm|baddbmm|addmv": _product_rule(1),
    "Gemm": _gemm,
    "scaled_dot_product_.*attention.*": _attention,
    "lstm|gru|rnn_tanh|rnn_relu": _recurrent,
    "einsum|Einsum": _einsum,
    "bilinear|trilinear|linalg_multi_dot|chain_matmul|outer|ger|tensordot|addbmm|.*_cell"
    "|.*multi_head_attention|transformer_.*"
    "|weight_int.*_mm.*|scaled_mm|QLinear(Conv|MatMul)|LSTM|GRU|RNN|Attention": _unknown,
}


@functools.lru_cache(maxsize=4096)
def _rule_for(op: str) -> Rule | None:
    return next((rule for names, rule in _RULES.items() if re.fullmatch(names, family(op))), None)
