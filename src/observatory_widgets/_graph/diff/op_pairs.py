"""Pairs the single ops inside matched units, and tells whether two ops read the same values."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from difflib import SequenceMatcher

from ..dataflow import Dataflow
from ..matching.equivalence import Side
from ..matching.node_signatures import nameless_arguments
from ..matching.units import Unit
from ..model import Node
from ..ops import VIEWS, family, is_in_place, may_alias

_CONSTANT = frozenset(["constant"])


class Correspondence:
    """The pairs of single ops that follow from a match of units.

    A pass gives an op that it inserts the metadata of its neighbour, so that both are in one unit.

    Attributes:
        units: For each unit of the first stage, the unit that stands in its place.
        twins: The same for each op, by id. The ops of a unit that was rewritten have none.
        inserted: The ids of the second stage's ops that are in a paired unit, and yet are new.
        dropped: The ids of the first stage's ops that are in a paired unit, and yet are gone.
        reordered: The ids of the first stage's ops that changed places with an in-place write.
    """

    def __init__(self, first: Side, second: Side) -> None:
        self.first, self.second = first, second
        self.units = first.partner | _replaced(first, second)
        self.twins: dict[str, Node] = {}
        self.inserted: set[str] = set()
        self.dropped: set[str] = set()
        for unit, other in self.units.items():
            if twins := _twins(unit.ops, other.ops):
                self.twins |= twins
                self.dropped.update(node.id for node in unit.ops if node.id not in twins)
                self.inserted |= {n.id for n in other.ops} - {n.id for n in twins.values()}
        self._originals = {twin.id: name for name, twin in self.twins.items()}
        self._back = {other: unit for unit, other in self.units.items()}
        self.reordered = reordered_around_writes(first.units.flow, second.units.flow, self.twins)
        own_names = {name: name for name in self.twins}
        self._sources = (
            _sources(first, own_names, {unit: unit for unit in self.units}, self.dropped),
            _sources(second, self._originals, self._back, self.inserted),
        )

    def is_removed(self, node: Node) -> bool:
        """Whether an op of the first stage has no counterpart."""
        unit = self.first.units.of.get(node.id)
        return unit is not None and (unit not in self.units or node.id in self.dropped)

    def is_added(self, node: Node) -> bool:
        """Whether an op of the second stage has no counterpart."""
        unit = self.second.units.of.get(node.id)
        return unit is not None and (unit not in self._back or node.id in self.inserted)

    def is_rewired(self, source: Node, other: Node) -> bool:
        """Whether two operands are different values. Added and removed ops are looked through."""
        if (self.is_removed(source) and source.id in self.first.units.flow.constant) or (
            self.is_added(other) and other.id in self.second.units.flow.constant
        ):
            return False
        unit, other_unit = self.first.units.of.get(source.id), self.second.units.of.get(other.id)
        is_same_unit = unit is not None and self.units.get(unit) is other_unit
        if is_same_unit and source.kind == other.kind == "item" and source.index != other.index:
            return True
        if not is_same_unit and self.first.same.get(source.id) == other.id:
            return False
        return self._sources[0][source.id].isdisjoint(self._sources[1][other.id])

    def earlier_name(self, other: Node) -> str:
        """What the first stage calls a value of the second, if it has that value."""
        if other.kind == "item" and other.id not in self.second.same:
            return other.id
        return self._originals.get(other.id) or self.second.same.get(other.id, other.id)


def _replaced(first: Side, second: Side) -> dict[Unit, Unit]:
    """Pair the unpaired units that compute the same value with different ops."""
    found = {}
    for unit in first.units.all:
        other = second.units.of.get(first.same.get(unit.exits[0].id, ""))
        if other and unit not in first.partner and other not in second.partner:
            found[unit] = other
    return found


def _twins(ours: Sequence[Node], theirs: Sequence[Node]) -> dict[str, Node]:
    """Pair the ops of two units. Return no pairs if each unit has ops that the other lacks."""
    if len(ours) == len(theirs) == 1:
        return {ours[0].id: theirs[0]}
    counts, other_counts = (Counter(node.op for node in side) for side in (ours, theirs))
    if sum((counts - other_counts).values()) and sum((other_counts - counts).values()):
        return {}
    twins: dict[str, Node] = {}
    for op in counts & other_counts:
        group, others = ([node for node in side if node.op == op] for side in (ours, theirs))
        if len(group) != len(others):  # The arguments tell which of them is new or gone.
            a, b = ([repr(nameless_arguments(n)) for n in side] for side in (group, others))
            runs = SequenceMatcher(None, a, b, autojunk=False).get_matching_blocks()
            group = [group[run.a + step] for run in runs for step in range(run.size)]
            others = [others[run.b + step] for run in runs for step in range(run.size)]
        twins |= {node.id: twin for node, twin in zip(group, others, strict=True)}
    return twins


def _sources(
    side: Side, names: dict[str, str], units: dict[Unit, Unit], unpaired: set[str]
) -> dict[str, frozenset[Hashable]]:
    """For each node, the nearest ops or units that lead to it and that both stages have."""
    flow = side.units.flow
    found = dict[str, frozenset[Hashable]]()
    for node in flow.graph:
        unit = side.units.of.get(node.id)
        if node.id in names:
            found[node.id] = frozenset([names[node.id]])
        elif unit in units and node.id not in unpaired and node.kind != "item":
            found[node.id] = frozenset([units[unit]])
        elif node.id in flow.constant and node.kind != "item":
            found[node.id] = _CONSTANT
        elif unit is not None:
            operands = (found.get(each.id, _CONSTANT) for each in flow.operands(node))
            found[node.id] = frozenset().union(*(each for each in operands if each != _CONSTANT))
            found[node.id] = found[node.id] or _CONSTANT
        else:
            found[node.id] = frozenset([node.id])
    return found


def reordered_around_writes(
    first: Dataflow, second: Dataflow, twins: Mapping[str, Node]
) -> set[str]:
    """Return the ids of the ops that changed places with a write to memory that they may read.

    No edge shows that `z[0].mul_(2)` changes what a later `z.sum()` reads. Only their order does.

    Args:
        twins: The op of the second stage for each op of the first, by id.
    """
    writers = {
        name for name, twin in twins.items() if is_in_place(first.graph[name]) and is_in_place(twin)
    }
    if not writers:
        return set()
    base: dict[str, str] = {}  # For each node, the node that owns its memory.
    readers: dict[str, list[str]] = defaultdict(list)  # By that owner.
    for node in first.graph:
        operands = [base.get(operand.id, operand.id) for operand in first.operands(node)]
        base[node.id] = operands[0] if operands and may_alias(node) else node.id
        if node.id in twins and family(node.op) not in VIEWS:
            for owner in operands:
                readers[owner].append(node.id)

    before = first.graph.position
    after = {name: second.graph.position[twin.id] for name, twin in twins.items()}
    # Most memory is read in the same order by both stages, and needs no pairwise check.
    reordered = {
        owner for owner, ops in readers.items() if ops != sorted(ops, key=after.__getitem__)
    }
    return {
        reader
        for writer in writers
        if base[writer] in reordered
        for reader in readers[base[writer]]
        if (before[reader] < before[writer]) != (after[reader] < after[writer])
    }
