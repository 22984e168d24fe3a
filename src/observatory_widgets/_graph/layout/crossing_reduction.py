"""Ranks the boxes of one group and orders them so that few edges cross, whatever their sizes."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from typing import NamedTuple

from grandalf.graphs import Edge, Vertex, graph_core
from grandalf.layouts import Layer, SugiyamaLayout, VertexViewer

from .move_columns import sift

_SWEEPS = 2


class Net(NamedTuple):
    """One tensor: the vertex that makes it, and those that read it."""

    source: int
    targets: tuple[int, ...]


class GroupShape(NamedTuple):
    """The structure of a group without its names, so that equal blocks are ordered once.

    Vertices are numbered: children in program order, then entry ports, then exit ports. Ports are
    numbered from left to right and keep that order, which the enclosing group chose.
    """

    children: int
    entries: int
    exits: int
    nets: tuple[Net, ...]
    pinned: tuple[int, ...] = ()  # Children that stay at the top: the program's inputs.


class NetSegment(NamedTuple):
    """A piece of a net between two neighbouring ranks."""

    upper: int
    lower: int
    net: int


class RankOrder(NamedTuple):
    """A group's vertices by rank, from left to right, and the links between them.

    The first rank holds the entry ports and the last the exit ports. Vertices numbered after the
    ports are lanes, which carry a net past a rank. All readers of a net share its lanes.
    """

    ranks: list[list[int]]
    links: list[NetSegment]


def order(shape: GroupShape) -> RankOrder:
    """Arrange a group with few crossings. The result is the same on every run."""
    rank = _assign_ranks(shape)
    ranks: list[list[int]] = [[] for _ in range(max(rank[: shape.children], default=0) + 2)]
    for vertex, level in enumerate(rank):
        ranks[level].append(vertex)

    links, lane = [], len(rank)
    for index, (source, targets) in enumerate(shape.nets):
        trunk = {rank[source]: source}
        for level in range(rank[source] + 1, max(rank[target] for target in targets)):
            ranks[level].append(lane)
            links.append(NetSegment(trunk[level - 1], lane, index))
            trunk[level] = lane
            lane += 1
        links += [NetSegment(trunk[rank[target] - 1], target, index) for target in targets]
    swept, count = _sweep(ranks, links)
    sifted = sift(swept, links, len(rank)) if count else None
    # On a tie the sifted order wins, since its chains and trunks can all be drawn straight.
    if sifted and crossings(sifted, links) <= count:
        return RankOrder(sifted, links)
    return RankOrder(swept, links)


def crossings(ranks: Sequence[Sequence[int]], links: Sequence[NetSegment]) -> int:
    """Count the pairs of links that cross."""
    place = {vertex: x for row in ranks for x, vertex in enumerate(row)}
    below: dict[int, list[int]] = {vertex: [] for vertex in place}
    for upper, lower, _ in links:
        below[upper].append(place[lower])
    count = 0
    for row in ranks:
        ends: list[int] = []
        for vertex in row:
            for x in sorted(below[vertex]):
                at = bisect(ends, x)
                count += len(ends) - at
                ends.insert(at, x)
    return count


def _assign_ranks(shape: GroupShape) -> list[int]:
    count = shape.children
    rank = [1] * count + [0] * shape.entries
    anchored = {*shape.pinned, *range(count, len(rank))}
    readers: list[list[int]] = [[] for _ in rank]
    for source, targets in shape.nets:
        readers[source] += [target for target in targets if target < count]
    for vertex in [*range(count, len(rank)), *range(count)]:
        for reader in readers[vertex]:
            rank[reader] = max(rank[reader], rank[vertex] + 1)
        if vertex in anchored:
            anchored.update(readers[vertex])
    # What is made from constants alone sits just above its first use.
    for vertex in reversed(range(count)):
        if vertex not in anchored and readers[vertex]:
            rank[vertex] = min(rank[reader] for reader in readers[vertex]) - 1
    return rank + [max(rank, default=0) + 1] * shape.exits


def _sweep(ranks: list[list[int]], links: list[NetSegment]) -> tuple[list[list[int]], int]:
    """Sweep grandalf's crossing reduction over the inner ranks.

    Returns:
        The best order seen, and its number of crossings.
    """
    best, fewest = ranks, crossings(ranks, links)
    if fewest == 0:
        return best, fewest
    layout = _sugiyama(ranks, links)
    inner = layout.layers[1:-1]
    for direction in (-1, 1) * _SWEEPS:
        layout.dirv = direction
        for layer in inner[::-direction]:
            layer.order()
        rows = [[vertex.data for vertex in layer] for layer in layout.layers]
        if (count := crossings(rows, links)) < fewest:
            best, fewest = rows, count
        if fewest == 0:
            break
    return best, fewest


def _sugiyama(ranks: list[list[int]], links: list[NetSegment]) -> SugiyamaLayout:
    # grandalf's own set-up is skipped: it needs a connected graph, gives each reader of a net its
    # own lanes, visits sets in an order that varies, and changes the recursion limit.
    core = graph_core()
    vertices = {number: core.sV.add(Vertex(number)) for row in ranks for number in row}
    for vertex in vertices.values():
        vertex.view = VertexViewer()
    for upper, lower, _ in links:
        Edge(vertices[upper], vertices[lower]).attach()
    layout = SugiyamaLayout(core)
    layout.alt_e = []
    layout.layers = [Layer(vertices[number] for number in row) for row in ranks]
    for level, layer in enumerate(layout.layers):
        for vertex in layer:
            layout.grx[vertex].rank = level
        layer.setup(layout)
    return layout
