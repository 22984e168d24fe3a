"""Tells which op of a blob each of XNNPACK's timed kernels belongs to.

XNNPACK rewrites the graph as it loads it, and reports only names and times. It keeps the order, so
the list of ops is aligned with the list of kernels, as in an edit distance. A kernel gets an op
only if all of the cheapest alignments agree on it.
"""

from __future__ import annotations

import heapq
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import observatory_widgets as ow

_State = tuple[int, int]  # How many ops, and how many kernels, have been aligned.
# A state before some other state, with the op that got the kernel between the two, if any.
_Predecessor = tuple[_State, "int | None"]

# The kernels that each XNNPACK node may become, where they have other names than the node.
_KERNELS = {
    "conv2d": "convolution",
    "depthwise_conv2d": "convolution",
    "conv_transpose2d": "deconvolution",
    "fully_connected": "(dynamic)?fullyconnected",
    "batch_matrix_multiply": "batchmatrixmultiply",
    "avg_pooling2d": "averagepooling",
    "global_avg_pooling2d": "mean|globalaveragepooling",
    "max_pooling2d": "maxpooling",
    "arg_max_pooling2d": "argmaxpooling",
    "static_transpose": "transpose",
    "static_reshape": "staticreshape|staticexpanddims|fusedims|splitdims|copy",
    "static_slice": "slice",
    "static_constant_pad": "constantpad",
    "static_resize_bilinear2d": "resizebilinear",
    "concatenate": "copy|concatenate",
    "multiply": "multiply|square",
    "div": "divide",
    "gelu": "(approx)?gelu",
    "sin": "sine",
    "cos": "cosine",
}
_UNNAMED_KERNEL = re.compile("invalid.*|unknown.*|(unary|binary)elementwise|lookuptable|lut.*")
_PREPARING_KERNEL = re.compile("convert|pack.*")
_HEAVY_OP = re.compile(".*conv.*2d|fully_connected|batch_matrix_multiply|.*pooling2d|softmax")
_MATRIX_PRODUCT = re.compile(".*(conv.*2d|convolution|fullyconnected|batchmatrixmultiply)")
_REMOVABLE_OP = re.compile(
    "convert|copy|clamp|concatenate|static_(reshape|constant_pad|transpose|slice)"
)
_USUAL, _LIKELY, _RARE, _UNEXPECTED = 0, 1, 3, 8  # These are the costs of a move.
_MOST_STATES = 400_000


class _BlobOp(NamedTuple):
    id: str
    kind: str
    kernel_names: re.Pattern[str]
    has_activation: bool


def align_kernels(decoded: ow.DecodedBlob, kernels: Sequence[str]) -> list[str | None]:
    """Return the id of each kernel's op, or None where that is not certain."""
    nodes = decoded.graph.to_dict()["nodes"]
    ops = [_blob_op(node) for node in nodes if node["target"].startswith("xnnpack.")]
    names = [re.sub(r"[(#].*|\W", "", kernel).lower() for kernel in kernels]
    op_ids: list[str | None] = [None] * len(names)
    # XNNPACK neither adds nor drops a matrix product. Another count means another blob's kernels.
    if _count_products(op.kind.replace("_", "") for op in ops) != _count_products(names):
        return op_ids
    predecessors = _cheapest_alignments(ops, names)
    if predecessors is None:
        return op_ids

    candidates: dict[int, set[int | None]] = defaultdict(set)
    end = (len(ops), len(names))
    pending, seen = [end], {end}
    while pending:
        state = pending.pop()
        for before, op_index in predecessors[state]:
            if before[1] < state[1]:
                candidates[before[1]].add(op_index)
            if before not in seen:
                seen.add(before)
                pending.append(before)
    for kernel, (op_index, *rivals) in candidates.items():
        if op_index is not None and not rivals:
            op_ids[kernel] = ops[op_index].id
    return op_ids


def _count_products(names: Iterable[str]) -> int:
    return sum(bool(_MATRIX_PRODUCT.fullmatch(name)) for name in names)


def _blob_op(node: Mapping[str, Any]) -> _BlobOp:
    kind = re.sub(r"(?<=concatenate)\d", "", node["target"].removeprefix("xnnpack."))
    settings = node.get("arguments", {})
    pattern = _KERNELS.get(kind, kind.replace("_", ""))
    if kind in ("conv2d", "depthwise_conv2d") and settings.get("kernel") == "[1, 1]":
        pattern += "|fullyconnected"
    return _BlobOp(node["id"], kind, re.compile(pattern), "activation" in settings)


def _cheapest_alignments(
    ops: Sequence[_BlobOp], names: Sequence[str]
) -> dict[_State, list[_Predecessor]] | None:
    """Return each state's cheapest predecessors by Dijkstra's search, or None if it is too big."""
    end = (len(ops), len(names))
    costs = {(0, 0): 0}
    queue = [(0, 0, 0)]
    predecessors: dict[_State, list[_Predecessor]] = defaultdict(list)
    while queue and queue[0][0] <= costs.get(end, math.inf):
        cost, i, j = heapq.heappop(queue)
        if len(costs) > _MOST_STATES:
            return None
        if cost > costs[i, j]:
            continue
        for state, move_cost, op_index in _moves(ops, names, i, j):
            total = cost + move_cost
            if total < costs.get(state, math.inf):
                costs[state], predecessors[state] = total, []
                heapq.heappush(queue, (total, *state))
            if total == costs[state]:
                predecessors[state].append(((i, j), op_index))
    return predecessors


def _moves(
    ops: Sequence[_BlobOp], names: Sequence[str], i: int, j: int
) -> Iterator[tuple[_State, int, int | None]]:
    """Yield each state that can follow (i, j), with the cost and the op that gets kernel j."""
    skip_op, skip_kernel, pair = (i + 1, j), (i, j + 1), (i + 1, j + 1)
    op = ops[i] if i < len(ops) else None
    heavy = op is not None and _HEAVY_OP.fullmatch(op.kind)
    removable = op is not None and _REMOVABLE_OP.fullmatch(op.kind)
    if removable:
        yield skip_op, _LIKELY, None
    elif op:
        yield skip_op, _UNEXPECTED if heavy else _RARE, None
    if j == len(names):
        return
    name = names[j]
    yield skip_kernel, _UNEXPECTED, None
    if op and op.kernel_names.fullmatch(name):
        yield pair, _USUAL, i
    elif op and _UNNAMED_KERNEL.fullmatch(name) and not heavy:
        yield pair, _RARE if removable else _LIKELY, i
    elif op and name == "fullyconnected" and op.kind == "batch_matrix_multiply":
        yield pair, _LIKELY, i  # XNNPACK does this if the right operand is constant.
    if heavy and _PREPARING_KERNEL.fullmatch(name):
        yield skip_kernel, _LIKELY + 1, i
    if i and name == "clamp" and ops[i - 1].has_activation:
        yield skip_kernel, _LIKELY, i - 1
    if i and name == "copy" and ops[i - 1].kind == "concatenate":
        yield skip_kernel, _LIKELY, i - 1
