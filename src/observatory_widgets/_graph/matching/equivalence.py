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


def equate(first: Side, second: Side, node: Node, match: Node) -> None:
    """Record that two nodes hold the same value, unless either already has a counterpart."""
    if node.id not in first.same and match.id not in second.same:
        first.same[node.id], second.same[match.id] = match.id, node.id


def equate_ops(first: Side, second: Side) -> None:
    """Equate the results of corresponding units, and whatever feeds the same argument of both."""
    swapped = _swapped_units(first, second)
    for unit, match in first.partner.items():
        if unit not in swapped:
            _equate_results(first, second, unit, match)
    for unit in reversed(first.units.in_order):
        if (partner := first.partner.get(unit)) is not None:
            _equate_operands(first, second, unit, partner, swapped)
    for unit, match in first.partner.items():
        if unit not in swapped:
            _equate_leftovers(first, second, unit, match)


def equate_quantizers(first: Side, second: Side) -> None:
    """Equate weights by the op that reads them, and quantizers by the value that they take."""
    for unit, partner in first.partner.items():
        for weight in unit.weights:
            fitting = [
                w for w in partner.weights if w.id not in second.same and same_shape(weight, w)
            ]
            if fitting:
                named = (w for w in fitting if w.target == weight.target)
                equate(first, second, weight, next(named, fitting[0]))

    flow, second_flow = first.units.flow, second.units.flow
    for node in flow.graph:
        if node.kind not in QUANTIZERS:
            continue
        source = first.same.get(flow.source[node.inputs[0]])
        readers = [user for user in second_flow.users.get(source or "", ()) if user.op == node.op]
        if readers:
            alike = [match for match in readers if match.outputs == node.outputs] or readers
            match = next((match for match in alike if match.id not in second.same), alike[0])
            first.same[node.id] = match.id
            second.same.setdefault(match.id, node.id)


def _swapped_units(first: Side, second: Side) -> set[Unit]:
    """Ops that a pass put in the opposite order, so that neither keeps its value."""
    swapped = set()
    for unit, partner in first.partner.items():
        for producer in unit.producers:
            moved = first.partner.get(producer)
            if moved and partner in moved.producers and moved not in partner.producers:
                swapped |= {unit, producer}
    return swapped


def _equate_results(first: Side, second: Side, unit: Unit, partner: Unit) -> None:
    if len(unit.ops) == len(partner.ops) == 1 and _arity(unit.ops[0]) == _arity(partner.ops[0]):
        equate(first, second, unit.ops[0], partner.ops[0])
    else:
        _equate_parts(first, second, unit, partner)
    for in_place, decomposed in ((unit, partner), (partner, unit)):
        # An in-place op on a view becomes the op plus a write-back of the whole tensor.
        if len(in_place.nodes) == 1 and in_place.nodes[0].op.endswith("_"):
            parts = [node for node in decomposed.nodes if family(node.op) == in_place.op]
            if len(parts) == 1:
                op = in_place.nodes[0]
                pair = (op, parts[0]) if in_place is unit else (parts[0], op)
                equate(first, second, *pair)

    items = {(n.inputs[0], n.index): n for n in partner.nodes if n.kind == "item"}
    for node in unit.nodes:
        if node.kind == "item" and node.inputs[0] in first.same:
            item = items.get((first.same[node.inputs[0]], node.index))
            if item:
                equate(first, second, node, item)


def _arity(node: Node) -> int:
    return max(len(node.outputs), 1)


def _equate_parts(first: Side, second: Side, unit: Unit, partner: Unit) -> None:
    """Equate the parts that two decompositions of one op compute in the same way."""
    if len(unit.ops) == 1 or len(partner.ops) == 1:
        return
    expressions: dict[Hashable, int] = {}

    def number(side: Side, member: Unit) -> dict[int, Node]:
        numbers: dict[str, int] = {}
        for node in member.nodes:
            operands = []
            for source in side.units.flow.operands(node):
                outer = side.units.by_node.get(source.id)
                if outer is not member and side is first:
                    outer = first.partner.get(outer) if outer else None
                shapes = tuple(value.shape for value in source.outputs)
                operands.append(numbers.get(source.id, (outer, shapes)))
            expression = (family(node.op), settings(node), tuple(operands))
            numbers[node.id] = expressions.setdefault(expression, len(expressions))
        counts = Counter(numbers.values())
        return {numbers[n.id]: n for n in member.nodes if counts[numbers[n.id]] == 1}

    first_nodes, second_nodes = number(first, unit), number(second, partner)
    for expression, node in first_nodes.items():
        if expression in second_nodes:
            equate(first, second, node, second_nodes[expression])


def _equate_operands(
    first: Side, second: Side, unit: Unit, partner: Unit, swapped: set[Unit]
) -> None:
    """Equate values that corresponding ops read in the same position."""
    old, new = unit.reads, partner.reads
    are_single_ops = len(unit.ops) == len(partner.ops) == 1
    if are_single_ops and family(unit.ops[0].op) == family(partner.ops[0].op):
        old = first.units.flow.operands(unit.ops[0])
        new = second.units.flow.operands(partner.ops[0])
    else:  # A decomposition reads in any order, so only a single unmatched operand can be paired.
        old = [node for node in old if node.id not in first.same]
        new = [node for node in new if node.id not in second.same]
        if len(old) > 1:
            return
    if len(old) != len(new):
        return
    for node, match in zip(old, new, strict=True):
        source, new_source = first.units.by_node.get(node.id), second.units.by_node.get(match.id)
        if source is None or new_source is None or not same_shape(node, match):
            continue
        replaced = source not in first.partner and new_source not in second.partner
        traded = source in swapped and second.partner.get(new_source) in swapped
        if replaced or traded or first.partner.get(source) is new_source:
            equate(first, second, node, match)


def _equate_leftovers(first: Side, second: Side, unit: Unit, partner: Unit) -> None:
    """Equate the results of two units by shape, where their readers did not decide it."""
    for node in unit.exits:
        fitting = [n for n in partner.exits if same_shape(node, n)]
        same_shaped = [n for n in unit.exits if fitting and same_shape(n, fitting[0])]
        if len(fitting) == len(same_shaped) == 1:
            equate(first, second, node, fitting[0])
        elif len(unit.exits) == len(partner.exits) == 1 and _numel(node) != _numel(
            partner.exits[0]
        ):
            # The op itself changed. With equal sizes, a final view only moved to the next op.
            equate(first, second, node, partner.exits[0])
        elif len(unit.exits) == 1 and (viewed := _before_views(second, partner, node)):
            equate(first, second, node, viewed)


def _before_views(side: Side, unit: Unit, like: Node) -> Node | None:
    """Return the node that has the shape of `like`, before the views that end a unit."""
    nodes = set()
    for node in unit.exits:
        while family(node.op) in ("view", "squeeze", "unsqueeze") and not same_shape(like, node):
            source = side.units.flow.operands(node)[0]
            if side.units.by_node.get(source.id) is not unit:
                return None
            node = source
        nodes.add(node)
    return nodes.pop() if len(nodes) == 1 and same_shape(like, *nodes) else None


def _numel(node: Node) -> list[int]:
    shapes = (value.shape or () for value in node.outputs)
    return [math.prod(size for size in shape if isinstance(size, int)) for shape in shapes]
