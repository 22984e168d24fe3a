"""Tells whether a float .pte was made from other weights than the reference has."""

from __future__ import annotations

from collections.abc import Iterator

from ..._graph.diff.op_differences import have_same_values
from ..._graph.matching.match import Match
from ..._graph.matching.pte_pairing import matrices
from ..._graph.matching.units import Unit
from ..._graph.model import Node

_SAME_SKETCH = 0.005  # A sketch has three decimal places.


def other_weights(match: Match) -> list[Node]:
    """The reference's ops whose counterparts surely have other weights, in program order."""
    first, second = match.sides
    ours, theirs = matrices(first.units), matrices(second.units)
    graph = match.flows[1].graph

    def differences(unit: Unit, other: Unit) -> Iterator[bool]:
        # Folding a batch norm scales each filter, and only a sketch of filters is blind to that.
        folded = unit.exits[0].id in first.folded
        for weight in () if folded else unit.weights:
            if weight.id in first.same and _alike(weight, twin := graph[first.same[weight.id]]):
                yield have_same_values(weight, twin) is False
        by_filter = not (folded and "transpose" in unit.ops[0].op)
        if by_filter and unit in ours and other in theirs and _alike(ours[unit], theirs[other]):
            rows = zip(ours[unit].sketch, theirs[other].sketch, strict=False)
            yield any(a and b and abs(a - b) > _SAME_SKETCH for a, b in rows)

    return [
        unit.ops[0]
        for unit in first.units.all
        if unit.is_op and unit in first.partner and any(differences(unit, first.partner[unit]))
    ]


def _alike(weight: Node, twin: Node) -> bool:
    one, other = weight.outputs[0], twin.outputs[0]
    return (one.shape, one.dtype) == (other.shape, other.dtype)
