"""Builds the part of a graph's drawing that is the same whichever groups are open."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

from ..limits import check_size, collector_paused
from ..model import Graph
from ..ops import JOINS
from . import folding as folds
from .boxes import Box
from .crossing_reduction import GroupShape, Net, RankOrder, crossings, order
from .folding import Folding, NodeResult, Reads
from .grouping import group
from .ranges import insert_ranges

_MAX_PARALLEL = 4  # Trying to swap a pair of nets can cost an ordering of the groups at its ends.
_FEWEST_BLOCKS = 4
_BLOCK_DEPTH = 3  # Readers closer together than this many ops are parts of one block.


class Wire(NamedTuple):
    """A link with the ports that it joins, counted from the left of each box."""

    upper: int
    upper_port: int
    lower: int
    lower_port: int
    net: int


@dataclass(frozen=True, eq=False)
class Arrangement:
    """The order of the boxes and wires inside a group. Groups of equal structure share one.

    Attributes:
        entries: For each child, the nets at its top ports, from left to right.
        exits: For each child, the nets at its bottom ports.
        crossings: The pairs of wires that cross.
        parallel: Pairs of nets that have the same source and the same targets.
    """

    shape: GroupShape
    ranks: list[list[int]]
    wires: list[Wire]
    entries: list[list[int]]
    exits: list[list[int]]
    crossings: int
    parallel: list[tuple[int, int]]


@dataclass(frozen=True)
class Diagram:
    """A graph that is folded, grouped and ordered.

    Attributes:
        stubs: The tensors that a node's box shows as labels, with no edge.
        arrangements: Each group's inside. Groups of one shape share one object.
        nets: The tensor that each net of a group carries.
    """

    graph: Graph
    folding: Folding
    root: Box
    stubs: Mapping[str, Sequence[NodeResult]]
    arrangements: Mapping[Box, Arrangement]
    nets: Mapping[Box, Sequence[NodeResult]]


def draw(graph: Graph, *, fold: bool = True) -> Diagram:
    """Fold, group and order a graph.

    Args:
        graph: The graph to draw.
        fold: Whether weights, quantize pairs and the like go into the box of the op they serve.

    Raises:
        ValueError: If the graph has more than `limits.MOST_NODES` nodes.
    """
    check_size(len(graph))
    with collector_paused():
        return _draw(graph, folds.fold(graph) if fold else folds.leave_unfolded(graph))


def _draw(graph: Graph, folding: Folding) -> Diagram:
    root = group(graph, folding)
    stubs = find_stubs(graph, root.leaves(), folding.reads)
    edges = {
        node: [tensor for tensor in tensors if tensor not in stubs.get(node, ())]
        for node, tensors in folding.reads.items()
    }
    insert_ranges(root, edges, graph)
    arranger = _Arranger(root, edges)
    arranger.arrange(root, [], [])
    return Diagram(graph, folding, root, stubs, arranger.arrangements, arranger.nets)


class _Arranger:
    """Orders groups from the outside in, so that no edges cross at a group's border."""

    def __init__(self, root: Box, edges: Reads) -> None:
        self.arrangements: dict[Box, Arrangement] = {}
        self.nets: dict[Box, list[NodeResult]] = {}
        self._by_shape: dict[GroupShape, Arrangement] = {}
        self._place = {node: index for index, node in enumerate(root.leaves())}
        self._start: dict[Box, int] = {}
        self._needs: dict[Box, set[NodeResult]] = {}
        for box in reversed(list(root.walk())):
            if box.children:
                start = self._start[box] = self._start[box.children[0]]
                needed = (tensor for child in box.children for tensor in self._needs[child])
                self._needs[box] = {t for t in needed if self._place[t.node] < start}
            elif box.node is not None:
                self._start[box] = self._place[box.node]
                self._needs[box] = set(edges[box.node])

    def arrange(self, box: Box, entries: list[NodeResult], exits: list[NodeResult]) -> None:
        layout, tensors = self._arrange_group(box, entries, exits)
        self.arrangements[box], self.nets[box] = layout, tensors

        def ports(child: int) -> tuple[Box, list[NodeResult], list[NodeResult]]:
            tops, bottoms = layout.entries[child], layout.exits[child]
            return box.children[child], [tensors[n] for n in tops], [tensors[n] for n in bottoms]

        groups = [index for index, child in enumerate(box.children) if child.children]

        def crossings_at_ends(net: Net) -> int:
            ends = (end for end in groups if end == net.source or end in net.targets)
            return sum(self._arrange_group(*ports(end))[0].crossings for end in ends)

        # Two nets with the same ends can trade places at no cost here, to suit the groups inside.
        for a, b in layout.parallel:
            if before := crossings_at_ends(layout.shape.nets[a]):
                tensors[a], tensors[b] = tensors[b], tensors[a]
                if crossings_at_ends(layout.shape.nets[a]) >= before:
                    tensors[a], tensors[b] = tensors[b], tensors[a]
        for child in groups:
            self.arrange(*ports(child))

    def _arrange_group(
        self, box: Box, entries: list[NodeResult], exits: list[NodeResult]
    ) -> tuple[Arrangement, list[NodeResult]]:
        count = len(box.children)
        targets: dict[NodeResult, list[int]] = {}
        for index, child in enumerate(box.children):
            for tensor in self._needs[child]:
                targets.setdefault(tensor, []).append(index)
        for port, tensor in enumerate(exits, count + len(entries)):
            targets.setdefault(tensor, []).append(port)

        ports = {tensor: port for port, tensor in enumerate(entries, count)}
        made = sorted(targets.keys() - ports.keys(), key=lambda t: (self._place[t.node], t.result))
        starts = [self._start[child] for child in box.children]
        sources = ports | {t: bisect(starts, self._place[t.node]) - 1 for t in made}
        nets = tuple(Net(source, tuple(targets[tensor])) for tensor, source in sources.items())
        pinned = tuple(i for i, child in enumerate(box.children) if child.kind == "input")
        shape = GroupShape(count, len(entries), len(exits), nets, pinned)
        if shape not in self._by_shape:
            self._by_shape[shape] = _assign_ports(shape, order(shape))
        return self._by_shape[shape], list(sources)


def _assign_ports(shape: GroupShape, plan: RankOrder) -> Arrangement:
    """Give each box one port per tensor, in the order of the other ends."""
    x = {vertex: index for row in plan.ranks for index, vertex in enumerate(row)}
    tops: dict[int, dict[int, int]] = {vertex: {} for vertex in x}
    bottoms: dict[int, dict[int, int]] = {vertex: {} for vertex in x}
    for upper, _, net in sorted(plan.links, key=lambda link: (x[link.lower], link.net)):
        bottoms[upper].setdefault(net, len(bottoms[upper]))
    for _, lower, net in sorted(plan.links, key=lambda k: (x[k.upper], bottoms[k.upper][k.net])):
        tops[lower].setdefault(net, len(tops[lower]))
    wires = [Wire(a, bottoms[a][net], b, tops[b][net], net) for a, b, net in plan.links]
    entries, exits = ([list(side[c]) for c in range(shape.children)] for side in (tops, bottoms))
    nets = shape.nets
    parallel = ((a, b) for a, b in pairwise(range(len(nets))) if nets[a] == nets[b])
    to_try = list(islice(parallel, _MAX_PARALLEL))
    return Arrangement(shape, plan.ranks, wires, entries, exits, crossings(*plan), parallel=to_try)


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
        if len(nodes) >= fewest and _block_count(sorted(height[node] for node in nodes)) >= fewest:
            for node in nodes[:-1]:
                stubs.setdefault(node, []).append(tensor)
    return stubs


def _block_count(heights: list[int]) -> int:
    """Estimate how many blocks some readers are in, from their sorted heights in the graph."""
    count, reached = 0, 0
    for height in heights:
        if height >= reached:
            count, reached = count + 1, height + _BLOCK_DEPTH
    return count
