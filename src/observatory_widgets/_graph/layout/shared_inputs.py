"""Finds the values that feed every block, such as a mask. They are drawn as labels, not edges."""

from __future__ import annotations

from collections.abc import Sequence

from ..model import Graph
from ..ops import JOINS
from .folding import NodeResult, Reads

_FEWEST_BLOCKS = 4
_BLOCK_DEPTH = 3  # Readers closer together than this many ops are parts of one block.


def find_stubs(graph: Graph, order: Sequence[str], reads: Reads) -> dict[str, list[NodeResult]]:
    """Return, for each box, the tensors that it shows as a label in place of an edge.

    The first reader of such a tensor keeps its edge, so the picture stays connected.
    """
    height = dict.fromkeys(order, 0)
    readers: dict[NodeResult, list[str]] = {}
    for node in reversed(order):
        for tensor in reads[node]:
            height[tensor.node] = max(height[tensor.node], height[node] + 1)
            # Dense skip connections end in joins, and must stay visible. An assertion has no
            # readers, so its height would be mistaken for that of another block.
            if graph[node].op not in JOINS and graph[node].kind not in ("output", "auxiliary"):
                readers.setdefault(tensor, []).append(node)

    stubs: dict[str, list[NodeResult]] = {}
    for tensor, nodes in readers.items():
        # A weight has a box only when nothing is folded. Tied, its edge would span the model.
        fewest = 2 if graph[tensor.node].kind == "weight" else _FEWEST_BLOCKS
        if len(nodes) >= fewest and _blocks(sorted(height[node] for node in nodes)) >= fewest:
            for node in nodes[:-1]:
                stubs.setdefault(node, []).append(tensor)
    return stubs


def _blocks(heights: list[int]) -> int:
    """Estimate how many blocks some readers are in, from their sorted heights in the graph."""
    count, reached = 0, 0
    for height in heights:
        if height >= reached:
            count, reached = count + 1, height + _BLOCK_DEPTH
    return count
