"""Tells which op of a blob each of XNNPACK's timed kernels belongs to.

XNNPACK rewrites the graph as it loads it, and reports only names and times. It keeps the order, so
the two lists are aligned at least cost, and a kernel is placed only if every such alignment agrees.
"""

from __future__ import annotations

import heapq
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import observatory_widgets as ow

Op = Mapping[str, Any]
_Move = tuple[int, int, int, "int | None"]  # Ops and kernels passed, the cost, and the op charged.

# By XNNPACK's node, the kernels that it may become, where those are not just its name.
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
_UNNAMED = re.compile("invalid.*|unknown.*|(unary|binary)elementwise|lookuptable|lut.*")
_PREPARES = re.compile("convert|pack.*")
_HEAVY = re.compile(".*conv.*2d|fully_connected|batch_matrix_multiply|.*pooling2d|softmax")
_PRODUCT = re.compile(".*(conv.*2d|convolution|fullyconnected|batchmatrixmultiply)")
_DROPPED = re.compile(
    "convert|copy|clamp|concatenate|static_(reshape|constant_pad|transpose|slice)"
)
_USUAL, _LIKELY, _RARE, _STRANGE = 0, 1, 3, 8
_MOST_STATES = 400_000


def align_kernels(decoded: ow.DecodedBlob, kernels: Sequence[str]) -> list[str | None]:
    """Return the id of each kernel's op, or None where that is not sure."""
    nodes = decoded.graph.to_dict()["nodes"]
    ops = [_described(node) for node in nodes if node["target"].startswith("xnnpack.")]
    names = [re.sub(r"[(#].*|\W", "", kernel).lower() for kernel in kernels]
    end = (len(ops), len(names))
    # XNNPACK neither adds nor drops a matrix product, so these would be another blob's kernels.
    products = [op["kind"].replace("_", "") for op in ops], names
    if len({sum(bool(_PRODUCT.fullmatch(name)) for name in each) for each in products}) > 1:
        return [None] * len(names)

    # Each state is a count of ops and of kernels. Cheap ones are few, so most are never reached.
    costs, queue = {(0, 0): 0}, [(0, 0, 0)]
    came: dict[tuple[int, int], list[tuple[tuple[int, int], int | None]]] = defaultdict(list)
    while queue and queue[0][0] <= costs.get(end, queue[0][0]):
        cost, i, j = heapq.heappop(queue)
        if len(costs) > _MOST_STATES:
            return [None] * len(names)
        for di, dj, step, op in _moves(ops, names, i, j) if cost == costs[i, j] else ():
            state, total = (i + di, j + dj), cost + step
            if total < costs.get(state, total + 1):
                costs[state], came[state] = total, []
                heapq.heappush(queue, (total, *state))
            if total == costs[state]:
                came[state].append(((i, j), op))

    charged: dict[int, set[int | None]] = defaultdict(set)
    pending, seen = [end], {end}
    while pending:
        for before, op in came[state := pending.pop()]:
            if before[1] < state[1]:
                charged[before[1]].add(op)
            if before not in seen:
                seen.add(before)
                pending.append(before)
    sure = (charged[j].pop() if len(charged[j]) == 1 else None for j in range(len(names)))
    return [None if op is None else ops[op]["id"] for op in sure]


def _described(node: Op) -> Op:
    kind = re.sub(r"(?<=concatenate)\d", "", node["target"].removeprefix("xnnpack."))
    settings = node.get("arguments", {})
    pattern = _KERNELS.get(kind, kind.replace("_", ""))
    if kind in ("conv2d", "depthwise_conv2d") and settings.get("kernel") == "[1, 1]":
        pattern += "|fullyconnected"
    return {"id": node["id"], "kind": kind, "runs": re.compile(pattern), "settings": settings}


def _moves(ops: Sequence[Op], names: Sequence[str], i: int, j: int) -> Iterator[_Move]:
    op, name = ops[i] if i < len(ops) else None, names[j] if j < len(names) else None
    heavy = op is not None and bool(_HEAVY.fullmatch(op["kind"]))
    dropped = op is not None and bool(_DROPPED.fullmatch(op["kind"]))
    if op:
        yield 1, 0, _LIKELY if dropped else _STRANGE if heavy else _RARE, None
    if name is None:
        return
    yield 0, 1, _STRANGE, None
    if op and op["runs"].fullmatch(name):
        yield 1, 1, _USUAL, i
    elif op and _UNNAMED.fullmatch(name) and not heavy:
        yield 1, 1, _RARE if dropped else _LIKELY, i
    elif op and name == "fullyconnected" and op["kind"] == "batch_matrix_multiply":
        yield 1, 1, _LIKELY, i  # With a constant on the right.
    if heavy and _PREPARES.fullmatch(name):
        yield 0, 1, _LIKELY + 1, i
    last = ops[i - 1] if i else None
    if last and name == "clamp" and "activation" in last["settings"]:
        yield 0, 1, _LIKELY, i - 1
    if last and name == "copy" and last["kind"] == "concatenate":
        yield 0, 1, _LIKELY, i - 1
