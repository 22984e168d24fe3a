"""Within corresponding ops, finds the nodes that hold the same value."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property

from ..model import Node
from ..ops import QUANTIZERS, family
from .units import Unit, Units, same_shape, settings


@dataclass
class Side:
    """What is known about one graph's nodes in relation to the other graph.

    Attributes:
        partner: The corresponding unit.
        same: The node that holds the same value.
        folded: For a node whose value is no longer computed, the later node whose value is.
    """

    units: Units
    partner: dict[Unit, Unit]
    same: dict[str, str] = field(default_factory=dict)
    folded: dict[str, str] = field(default_factory=dict)

    def result_of(self, unit: Unit) -> str:
        """Return the id of a unit's result, or of the later node that the result was fused with."""
        return self.folded.get(unit.exits[0].id, unit.exits[0].id)

    @cached_property
    def rewritten(self) -> dict[tuple[str, int], Unit]:
        """The result unit of each module call that the other graph computes with other ops."""
        return {
            unit.place: unit
            for unit, other in self.partner.items()
            if unit.place[0] and unit.op != other.op
        }


def equate(first: Side, second: Side, one: Node, other: Node) -> None:
    """Record that two nodes hold the same value, unless either already has a counterpart."""
    if one.id not in first.same and other.id not in second.same:
        first.same[one.id], second.same[other.id] = other.id, one.id


def equate_ops(first: Side, second: Side) -> None:
    """Equate the results of corresponding units, and whatever feeds the same argument of both."""
    swapped = _swapped(first, second)
    for unit, other in first.partner.items():
        if unit not in swapped:
            _equate_results(first, second, unit, other)
    for unit in reversed(first.units.all):
        if (partner := first.partner.get(unit)) is not None:
            _equate_operands(first, second, unit, partner, swapped)
    for unit, other in first.partner.items():
        if unit not in swapped:
            _equate_leftovers(first, second, unit, other)


def equate_quantizers(first: Side, second: Side) -> None:
    """Equate weights by the op that reads them, and quantizers by the value that they take."""
    for unit, other in first.partner.items():
        for weight in unit.weights:
            fitting = [
                w for w in other.weights if w.id not in second.same and same_shape(weight, w)
            ]
            if fitting:
                named = (w for w in fitting if w.target == weight.target)
                equate(first, second, weight, next(named, fitting[0]))

    flow, other_flow = first.units.flow, second.units.flow
    for node in flow.graph:
        if node.kind not in QUANTIZERS:
            continue
        source = first.same.get(flow.source[node.inputs[0]])
        twins = [user for user in other_flow.users.get(source or "", ()) if user.op == node.op]
        if twins:
            alike = [twin for twin in twins if twin.outputs == node.outputs] or twins
            twin = next((twin for twin in alike if twin.id not in second.same), alike[0])
            first.same[node.id] = twin.id
            second.same.setdefault(twin.id, node.id)


def _swapped(first: Side, second: Side) -> set[Unit]:
    """Ops that a pass put in the opposite order, so that neither keeps its value."""
    found = set()
    for unit, other in first.partner.items():
        for producer in unit.producers:
            moved = first.partner.get(producer)
            if moved and other in moved.producers and moved not in other.producers:
                found |= {unit, producer}
    return found


def _equate_results(first: Side, second: Side, unit: Unit, other: Unit) -> None:
    if len(unit.ops) == len(other.ops) == 1 and _arity(unit.ops[0]) == _arity(other.ops[0]):
        equate(first, second, unit.ops[0], other.ops[0])
    else:
        _equate_insides(first, second, unit, other)
    for one, two in ((unit, other), (other, unit)):
        # An in-place op on a view becomes the op plus a write-back of the whole tensor.
        if len(one.nodes) == 1 and one.nodes[0].op.endswith("_"):
            twins = [node for node in two.nodes if family(node.op) == one.op]
            if len(twins) == 1:
                pair = (one.nodes[0], twins[0]) if one is unit else (twins[0], one.nodes[0])
                equate(first, second, *pair)

    items = {(n.inputs[0], n.index): n for n in other.nodes if n.kind == "item"}
    for node in unit.nodes:
        if node.kind == "item" and node.inputs[0] in first.same:
            twin = items.get((first.same[node.inputs[0]], node.index))
            if twin:
                equate(first, second, node, twin)


def _arity(node: Node) -> int:
    return max(len(node.outputs), 1)


def _equate_insides(first: Side, second: Side, unit: Unit, other: Unit) -> None:
    """Equate the parts that two decompositions of one op compute in the same way."""
    if len(unit.ops) == 1 or len(other.ops) == 1:
        return
    expressions: dict[Hashable, int] = {}

    def number(side: Side, member: Unit) -> dict[int, Node]:
        numbers: dict[str, int] = {}
        for node in member.nodes:
            operands = []
            for source in side.units.flow.operands(node):
                outer = side.units.of.get(source.id)
                if outer is not member and side is first:
                    outer = first.partner.get(outer) if outer else None
                shapes = tuple(value.shape for value in source.outputs)
                operands.append(numbers.get(source.id, (outer, shapes)))
            expression = (family(node.op), settings(node), tuple(operands))
            numbers[node.id] = expressions.setdefault(expression, len(expressions))
        counts = Counter(numbers.values())
        return {numbers[n.id]: n for n in member.nodes if counts[numbers[n.id]] == 1}

    ours, theirs = number(first, unit), number(second, other)
    for expression, node in ours.items():
        if expression in theirs:
            equate(first, second, node, theirs[expression])


def _equate_operands(
    first: Side, second: Side, unit: Unit, other: Unit, swapped: set[Unit]
) -> None:
    """Equate values that corresponding ops read in the same position."""
    ours, theirs = unit.reads, other.reads
    if len(unit.ops) == len(other.ops) == 1 and family(unit.ops[0].op) == family(other.ops[0].op):
        ours = first.units.flow.operands(unit.ops[0])
        theirs = second.units.flow.operands(other.ops[0])
    else:  # A decomposition reads in any order, so only a single unmatched operand can be paired.
        ours = [node for node in ours if node.id not in first.same]
        theirs = [node for node in theirs if node.id not in second.same]
        if len(ours) > 1:
            return
    if len(ours) != len(theirs):
        return
    for node, twin in zip(ours, theirs, strict=True):
        maker, other_maker = first.units.of.get(node.id), second.units.of.get(twin.id)
        if maker is None or other_maker is None or not same_shape(node, twin):
            continue
        replaced = maker not in first.partner and other_maker not in second.partner
        traded = maker in swapped and second.partner.get(other_maker) in swapped
        if replaced or traded or first.partner.get(maker) is other_maker:
            equate(first, second, node, twin)


def _equate_leftovers(first: Side, second: Side, unit: Unit, other: Unit) -> None:
    """Equate the results of two units by shape, where their readers did not decide it."""
    for node in unit.exits:
        fitting = [twin for twin in other.exits if same_shape(node, twin)]
        same_shaped = [
            result for result in unit.exits if fitting and same_shape(result, fitting[0])
        ]
        if len(fitting) == len(same_shaped) == 1:
            equate(first, second, node, fitting[0])
        elif len(unit.exits) == len(other.exits) == 1 and _size(node) != _size(other.exits[0]):
            # The op itself changed. With equal sizes, a final view only moved to the next op.
            equate(first, second, node, other.exits[0])
        elif len(unit.exits) == 1 and (viewed := _viewed(second, other, node)):
            equate(first, second, node, viewed)


def _viewed(side: Side, unit: Unit, like: Node) -> Node | None:
    """Return the node that has the shape of `like`, before the views that end a unit."""
    found = set()
    for node in unit.exits:
        while family(node.op) in ("view", "squeeze", "unsqueeze") and not same_shape(like, node):
            source = side.units.flow.operands(node)[0]
            if side.units.of.get(source.id) is not unit:
                return None
            node = source
        found.add(node)
    return found.pop() if len(found) == 1 and same_shape(like, *found) else None


def _size(node: Node) -> list[int]:
    shapes = (value.shape or () for value in node.outputs)
    return [math.prod(size for size in shape if isinstance(size, int)) for shape in shapes]
