"""Signatures by which the nodes and the weights of two stages are recognized as the same."""

from __future__ import annotations

import math
import re
import statistics
import zlib
from collections.abc import Iterable, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from ..dataflow import Dataflow
from ..model import Graph, Node
from ..ops import QUANTIZERS, family
from .units import ARGUMENT_TOKEN

TENSOR = "a tensor"
_SIGNATURES: WeakKeyDictionary[Graph, dict[str, int]] = WeakKeyDictionary()
_ROWS = 16
_FEWEST = 4
_TOLERANCE = 0.1


def nameless_arguments(node: Node) -> dict[str, str]:
    """A node's arguments, with `a tensor` in place of each node's id."""
    inputs = set(node.inputs)

    def hide(token: re.Match[str]) -> str:
        return TENSOR if token[0] in inputs else token[0]

    return {name: ARGUMENT_TOKEN.sub(hide, text) for name, text in node.arguments}


def node_signatures(graph: Graph) -> dict[str, int]:
    """For each node, a checksum of its op and of all the ops, weights and scales that lead to it.

    Two exports of one program have the same signatures, whatever their nodes are called.
    """
    if graph in _SIGNATURES:
        return _SIGNATURES[graph]
    flow = Dataflow(graph)
    checksums: dict[str, int] = {}
    inputs = [node.id for node in graph if node.kind == "input" and not node.inputs]
    positions = {name: position for position, name in enumerate(inputs)}
    for node in graph:
        if flow.source[node.id] != node.id:
            checksums[node.id] = checksums[flow.source[node.id]]
            continue
        operands = node.inputs[:1] if node.kind in QUANTIZERS else node.inputs
        sources = [checksums[name] for name in operands if graph[name].kind != "auxiliary"]
        if node.inline:  # Its results come later in the graph, and each has a signature of its own.
            sources = []
        text = repr((node.kind, positions.get(node.id), _own_part(node), sources))
        checksums[node.id] = zlib.crc32(text.encode(errors="replace"))
    _SIGNATURES[graph] = checksums
    return checksums


def _own_part(node: Node) -> Iterable[object]:
    if node.kind == "weight":
        return node.outputs, node.fingerprint
    if node.kind in QUANTIZERS:
        return [value.quantization for value in node.outputs]
    # An export leaves out an argument that is None, and finishing a program adds the `out` tensors.
    arguments = [
        (name, text)
        for name, text in nameless_arguments(node).items()
        if text != "None" and not (name.startswith("out") and TENSOR in text)
    ]
    return family(node.op), node.module, sorted(arguments)


def sketched_rows(shape: Sequence[int]) -> slice | None:
    """Which slices along the first axis make a weight's sketch, or None if it is too small."""
    if len(shape) < 2 or shape[0] < _FEWEST or math.prod(shape[1:]) < _FEWEST:
        return None
    step = max(1, shape[0] // _ROWS)
    return slice(0, step * _ROWS, step)


def sketch(rows: Any) -> tuple[float, ...]:
    """Return a few numbers that identify some float64 rows of a weight matrix in any stage.

    Each is a row's sum divided by the row's norm, or 0 if the row is zero or not finite. Scaling or
    permuting the row does not change it, and rounding changes it by the relative error. Unrelated
    rows differ by about 0.6.
    """
    sums = zip(rows.sum(1).tolist(), (rows * rows).sum(1).tolist(), strict=True)
    return tuple(
        round(abs(total) / math.sqrt(squares), 3) if 0 < squares < math.inf else 0.0
        for total, squares in sums
    )


def alike(first: Sequence[float], second: Sequence[float]) -> bool:
    """Whether two sketches are of one weight."""
    gaps = [abs(a - b) for a, b in zip(first, second, strict=False) if a and b]
    if len(first) != len(second) or len(gaps) < _FEWEST:
        return False
    return (statistics.median(gaps) if len(gaps) > 3 * _FEWEST else max(gaps)) < _TOLERANCE
