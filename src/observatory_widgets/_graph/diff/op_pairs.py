"""Pairs the single ops inside matched units, and tells whether two ops read the same values."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from difflib import SequenceMatcher

from ..dataflow import Dataflow
from ..matching.equivalence import Side
from ..matching.signatures import nameless_arguments
from ..matching.units import Unit
from ..model import Node
from ..ops import VIEWS, family, is_in_place, may_alias

_CONSTANT = frozenset(["constant"])


class Correspondence:
    """The pairs of single ops that follow from a match of units.

    A pass gives an op that it inserts the metadata of its neighbour, so that both are in one unit.

    Attributes:
        units: For each unit of the first stage, the unit that stands in its place.
        new_ops: The second stage's op for each op of the first, by id. Rewritten ops have none.
        inserted: The ids of the second stage's ops that are in a paired unit, and yet are new.
        dropped: The ids of the first stage's ops that are in a paired unit, and yet are gone.
        reordered: The ids of the first stage's ops that changed places with an in-place write.
    """

    def __init__(self, first: Side, second: Side) -> None:
        self.first, self.second = first, second
        self.units = first.partner | _replaced_units(first, second)
        self.new_ops: dict[str, Node] = {}
        self.inserted: set[str] = set()
        self.dropped: set[str] = set()
        for unit, new in self.units.items():
            if new_ops := _pair_ops(unit.ops, new.ops):
                self.new_ops |= new_ops
                self.dropped.update(node.id for node in unit.ops if node.id not in new_ops)
                self.inserted |= {n.id for n in new.ops} - {n.id for n in new_ops.values()}
        self._originals = {new_op.id: name for name, new_op in self.new_ops.items()}
        self._old_units = {new: unit for unit, new in self.units.items()}
        self.reordered = reordered_around_writes(first.units.flow, second.units.flow, self.new_ops)
        own_names = {name: name for name in self.new_ops}
        self._sources = (
            _sources(first, own_names, {unit: unit for unit in self.units}, self.dropped),
            _sources(second, self._originals, self._old_units, self.inserted),
        )

    def is_removed(self, node: Node) -> bool:
        """Whether an op of the first stage has no counterpart."""
        unit = self.first.units.by_node.get(node.id)
        return unit is not None and (unit not in self.units or node.id in self.dropped)

    def is_added(self, node: Node) -> bool:
        """Whether an op of the second stage has no counterpart."""
        unit = self.second.units.by_node.get(node.id)
        return unit is not None and (unit not in self._old_units or node.id in self.inserted)

    def is_rewired(self, source: Node, new: Node) -> bool:
        """Whether two operands are different values. Added and removed ops are looked through."""
        if (self.is_removed(source) and source.id in self.first.units.flow.constant) or (
            self.is_added(new) and new.id in self.second.units.flow.constant
        ):
            return False
        unit, new_unit = (
            self.first.units.by_node.get(source.id),
            self.second.units.by_node.get(new.id),
        )
        is_same_unit = unit is not None and self.units.get(unit) is new_unit
        if is_same_unit and source.kind == new.kind == "item" and source.index != new.index:
            return True
        if not is_same_unit and self.first.same.get(source.id) == new.id:
            return False
        return self._sources[0][source.id].isdisjoint(self._sources[1][new.id])

    def earlier_name(self, node: Node) -> str:
        """What the first stage calls a value of the second, if it has that value."""
        if node.kind == "item" and node.id not in self.second.same:
            return node.id
        return self._originals.get(node.id) or self.second.same.get(node.id, node.id)


def _replaced_units(first: Side, second: Side) -> dict[Unit, Unit]:
    """Pair the unpaired units that compute the same value with different ops."""
    pairs = {}
    for unit in first.units.in_order:
        new_unit = second.units.by_node.get(first.same.get(unit.exits[0].id, ""))
        if new_unit and unit not in first.partner and new_unit not in second.partner:
            pairs[unit] = new_unit
    return pairs


def _pair_ops(old: Sequence[Node], new: Sequence[Node]) -> dict[str, Node]:
    """Pair the ops of two units. Return no pairs if each unit has ops that the other lacks."""
    if len(old) == len(new) == 1:
        return {old[0].id: new[0]}
    counts, new_counts = (Counter(node.op for node in side) for side in (old, new))
    if sum((counts - new_counts).values()) and sum((new_counts - counts).values()):
        return {}
    new_ops: dict[str, Node] = {}
    for op in counts & new_counts:
        group, new_group = ([node for node in side if node.op == op] for side in (old, new))
        if len(group) != len(new_group):  # The arguments tell which of them is new or gone.
            a, b = ([repr(nameless_arguments(n)) for n in side] for side in (group, new_group))
            runs = SequenceMatcher(None, a, b, autojunk=False).get_matching_blocks()
            group = [group[run.a + step] for run in runs for step in range(run.size)]
            new_group = [new_group[run.b + step] for run in runs for step in range(run.size)]
        new_ops |= {node.id: new_op for node, new_op in zip(group, new_group, strict=True)}
    return new_ops


def _sources(
    side: Side, names: dict[str, str], units: dict[Unit, Unit], unpaired: set[str]
) -> dict[str, frozenset[Hashable]]:
    """For each node, the nearest ops or units that lead to it and that both stages have."""
    flow = side.units.flow
    sources = dict[str, frozenset[Hashable]]()
    for node in flow.graph:
        unit = side.units.by_node.get(node.id)
        if node.id in names:
            sources[node.id] = frozenset([names[node.id]])
        elif unit in units and node.id not in unpaired and node.kind != "item":
            sources[node.id] = frozenset([units[unit]])
        elif node.id in flow.constant and node.kind != "item":
            sources[node.id] = _CONSTANT
        elif unit is not None:
            operands = (sources.get(x.id, _CONSTANT) for x in flow.operands(node))
            sources[node.id] = frozenset().union(*(x for x in operands if x != _CONSTANT))
            sources[node.id] = sources[node.id] or _CONSTANT
        else:
            sources[node.id] = frozenset([node.id])
    return sources


def reordered_around_writes(
    first: Dataflow, second: Dataflow, new_ops: Mapping[str, Node]
) -> set[str]:
    """Return the ids of the ops that changed places with a write to memory that they may read.

    No edge shows that `z[0].mul_(2)` changes what a later `z.sum()` reads. Only their order does.

    Args:
        new_ops: The op of the second stage for each op of the first, by id.
    """
    writers = {
        name for name, op in new_ops.items() if is_in_place(first.graph[name]) and is_in_place(op)
    }
    if not writers:
        return set()
    base: dict[str, str] = {}  # For each node, the node that owns its memory.
    readers: dict[str, list[str]] = defaultdict(list)  # By that owner.
    for node in first.graph:
        operands = [base.get(operand.id, operand.id) for operand in first.operands(node)]
        base[node.id] = operands[0] if operands and may_alias(node) else node.id
        if node.id in new_ops and family(node.op) not in VIEWS:
            for owner in operands:
                readers[owner].append(node.id)

    before = first.graph.position
    after = {name: second.graph.position[new_op.id] for name, new_op in new_ops.items()}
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
