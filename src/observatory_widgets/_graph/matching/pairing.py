"""Finds, for each op of one stage, the op of another stage that it corresponds to."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence

from ..ops import INCIDENTAL
from .pte_pairing import pair_by_dataflow, pair_by_weights
from .units import Unit, Units, is_matrix, settings

_ORDINAL = re.compile(r"_(\d+)$")

Key = Callable[[Unit], Hashable]
Skips = Callable[[Unit], bool]

# Ways to tell apart ops of one type that read the same values, the most reliable first.
_TIE_BREAKERS: tuple[Key, ...] = (
    lambda unit: unit.place,
    lambda unit: unit.weights[-1].fingerprint if unit.weights else None,
    lambda unit: unit.place[0].rpartition(".")[2],
    lambda unit: settings(unit.ops[0]) if len(unit.ops) == 1 else None,
)


def pair_units(first: Units, second: Units) -> dict[Unit, Unit]:
    """Pair units by their origin, and where that is not shared by dataflow and by module."""
    return _UnitPairer(first, second).run()


def _grouped(units: Iterable[Unit], key: Key) -> dict[Hashable, list[Unit]]:
    groups = defaultdict(list)
    for unit in units:
        groups[key(unit)].append(unit)
    return dict(groups)


def _export_order(unit: Unit) -> tuple[str, int]:
    """A sort key for source order, from the number in an op's first name, such as `add_3`."""
    origin = unit.nodes[0].origin
    match = _ORDINAL.search(origin.name) if origin else None
    return (origin.op if origin else "", int(match[1]) if match else 0)


def _skip_none(unit: Unit) -> bool:
    return False


def _is_incidental(unit: Unit) -> bool:
    return unit.op in INCIDENTAL


def _has_no_matrix(unit: Unit) -> bool:
    """Whether a unit is an op with no weight matrix."""
    return unit.is_op and not any(map(is_matrix, unit.weights))


def _matrix_key(unit: Unit) -> Hashable:
    """Return a key from the op and its float weight matrices, or None if it has none."""
    digests = frozenset(weight.fingerprint for weight in unit.weights if is_matrix(weight))
    return (unit.op, digests) if digests and None not in digests else None


def _module_results(units: Units) -> dict[Hashable, Unit]:
    """For each module call from which one value leaves, the unit that yields it."""
    leaving = (
        unit
        for unit in units.in_order
        if unit.is_op
        and unit.place[0]
        and any(
            units.by_node[u.id].place != unit.place for n in unit.exits for u in units.consumers(n)
        )
    )
    calls = _grouped(leaving, lambda unit: unit.ops[-1].scopes[-1])
    return {call: group[0] for call, group in calls.items() if len(group) == 1}


class _UnitPairer:
    def __init__(self, first: Units, second: Units) -> None:
        self.first, self.second = first, second
        self.pairs: dict[Unit, Unit] = {}
        self.taken: dict[Unit, Unit] = {}
        self.second_ends = _grouped(
            (u for u in second.in_order if not u.is_op), lambda u: u.context
        )
        self.first_ends = _grouped((u for u in first.in_order if not u.is_op), lambda u: u.context)

    def run(self) -> dict[Unit, Unit]:
        ops = [unit for unit in self.first.in_order if unit.is_op]
        new_ops = [unit for unit in self.second.in_order if unit.is_op]
        self._pair_ends(None, None)
        compiled = [units.flow.graph.compiled for units in (self.first, self.second)]
        if any(compiled):
            for unit, partner in pair_by_weights(self.first, self.second).items():
                self._pair(unit, partner)
            pair_by_dataflow(self.first, self.second, self.pairs, self._pair)
            if not all(compiled):  # A .pte orders its ops differently from the export.
                return self.pairs
        by_origin = _grouped(new_ops, lambda unit: (unit.nodes[0].origin, unit.place[0]))
        for unit in ops:
            matches = self._unpaired(by_origin.get((unit.nodes[0].origin, unit.place[0]), ()))
            if matches and unit.nodes[0].origin:
                self._pair(unit, matches[0])
        if self._unpaired(new_ops) and any(unit not in self.pairs for unit in ops):
            self._pair_by_structure(ops, new_ops)
        return self.pairs

    def _pair_by_structure(self, ops: list[Unit], new_ops: list[Unit]) -> None:
        """Pair the remaining ops by their weights, their producers and their modules."""
        skip_rules: tuple[Skips, ...] = (_skip_none, _is_incidental, _has_no_matrix)
        fed_by = {skips: self._by_feeders(new_ops, skips) for skips in skip_rules}
        siblings = _grouped(ops, self._sibling_key)
        weighted = _grouped(new_ops, _matrix_key)
        for matrix, group in _grouped(ops, _matrix_key).items():
            if matrix and len(group) == 1:
                self._pair_in_order(group, weighted.get(matrix, ()))
        placed = _grouped(new_ops, lambda unit: (unit.op, unit.context, unit.place))
        neighbours = _grouped(ops, lambda unit: (unit.op, unit.context, unit.place))

        results = {unit: call for call, unit in _module_results(self.first).items()}
        new_results = _module_results(self.second)

        def by_dataflow(unit: Unit, skips: Skips) -> None:
            if unit not in self.pairs:
                feeders = _feeders(self.first, unit, lambda u: u not in self.pairs or skips(u))
                key = (unit.op, self._context(unit), frozenset(map(self.pairs.get, feeders)))
                self._pair_similar(
                    siblings[self._sibling_key(unit)], fed_by[skips].get(key, ()), _TIE_BREAKERS
                )

        for unit in ops:
            by_dataflow(unit, _skip_none)
            by_dataflow(unit, _is_incidental)
            if unit not in self.pairs:
                alike = neighbours[unit.op, unit.context, unit.place]
                candidates = placed.get((unit.op, self._context(unit), unit.place), ())
                if candidates and not self._belongs_elsewhere(candidates[0], unit, alike):
                    self._pair_in_order(alike, candidates, only=unit)
            result = new_results.get(results.get(unit))
            is_unpaired = unit not in self.pairs
            if result and is_unpaired and not self._belongs_elsewhere(result, unit, [unit]):
                self._pair_results(unit, result)
            if not _has_no_matrix(unit):
                by_dataflow(unit, _has_no_matrix)
        for unit in reversed(self.first.in_order):
            if unit in self.pairs:
                self._pair_producers(unit, self.pairs[unit])

    def _belongs_elsewhere(self, partner: Unit, unit: Unit, alike: Sequence[Unit]) -> bool:
        """Whether `partner` has the module path of `unit`, but corresponds to another op.

        That happens when a layer is removed from a list, and the later layers move up.
        """
        feeders = [self.taken.get(feeder) for feeder in self.second.varying(partner)]
        if len(feeders) != 1 or feeders[0] is None or feeders[0] in unit.producers:
            return False
        readers = (
            self.first.by_node[u.id] for n in feeders[0].exits for u in self.first.consumers(n)
        )
        return any(r.op == partner.op and r not in self.pairs and r not in alike for r in readers)

    def _pair_results(self, unit: Unit, partner: Unit) -> None:
        """Pair the results of one module call, even if different ops compute them."""
        is_free = partner not in self.taken
        if is_free and unit.fits(partner) and self._context(unit) == partner.context:
            self._pair(unit, partner)

    def _pair_producers(self, unit: Unit, partner: Unit) -> None:
        """Pair the unpaired producers of two paired units. This is how constants get paired."""
        new = _grouped(self._unpaired(partner.producers), lambda producer: producer.op)
        old = (producer for producer in unit.producers if producer not in self.pairs)
        for op, group in _grouped(old, lambda producer: producer.op).items():
            if len(group) == 1:
                self._pair_in_order(group, new.get(op, ()))

    def _sibling_key(self, unit: Unit) -> Hashable:
        return (unit.op, unit.context, _feeders(self.first, unit, _skip_none))

    def _by_feeders(self, units: list[Unit], skips: Skips) -> dict[Hashable, list[Unit]]:
        return _grouped(units, lambda u: (u.op, u.context, _feeders(self.second, u, skips)))

    def _context(self, unit: Unit) -> Hashable:
        """The context in the second graph that corresponds to a unit's in the first."""
        return unit.context and (self.pairs.get(unit.context[0]), unit.context[1])

    def _pair_similar(
        self, old: Sequence[Unit], new: Sequence[Unit], tie_breakers: Sequence[Key]
    ) -> None:
        """Pair similar units by the first tie-breaker that separates them, or else by order."""
        for number, tie_breaker in enumerate(tie_breakers):
            old = [unit for unit in old if unit not in self.pairs]
            new = self._unpaired(new)
            if not old or not new:
                return
            by_value = _grouped(new, tie_breaker)
            for value, group in _grouped(old, tie_breaker).items():
                if value is not None and value in by_value:
                    self._pair_similar(group, by_value[value], tie_breakers[number + 1 :])
        self._pair_in_order(old, new)

    def _pair_in_order(
        self, old: Sequence[Unit], new: Sequence[Unit], only: Unit | None = None
    ) -> None:
        """Pair similar units by their order, if both graphs have equally many."""
        old = sorted((unit for unit in old if unit not in self.pairs), key=_export_order)
        new = sorted(self._unpaired(new), key=_export_order)
        if len(old) != len(new):
            return
        for unit, partner in zip(old, new, strict=True):
            if only in (None, unit) and (unit.place == partner.place or unit.fits(partner)):
                self._pair(unit, partner)

    def _unpaired(self, units: Iterable[Unit]) -> list[Unit]:
        return [unit for unit in units if unit not in self.taken]

    def _pair(self, unit: Unit, partner: Unit) -> None:
        self.pairs[unit] = partner
        self.taken[partner] = unit
        members = self.first.flow.graph.members.get(unit.nodes[0].id, ())
        for branch in {node.branch for node in members}:
            self._pair_ends((unit, branch), (partner, branch))

    def _pair_ends(self, context: Hashable, new_context: Hashable) -> None:
        """Pair the inputs and outputs of the programs, or of two corresponding subgraphs."""
        for kind in ("input", "output"):
            old = [u for u in self.first_ends.get(context, ()) if u.nodes[0].kind == kind]
            new = [u for u in self.second_ends.get(new_context, ()) if u.nodes[0].kind == kind]
            if context is None:
                old = [unit for unit in old if not _is_weight_in(self.second, unit)]
                new = [unit for unit in new if not _is_weight_in(self.first, unit)]
            named = {unit.nodes[0].id: unit for unit in new}
            if context is None and all(unit.nodes[0].id in named for unit in old):
                new = [named[unit.nodes[0].id] for unit in old]
            for unit, partner in zip(old, new, strict=False):
                self._pair(unit, partner)


def _is_weight_in(units: Units, unit: Unit) -> bool:
    """Whether an input is a weight in `units`. A `graph_module` takes weights as inputs."""
    graph, node = units.flow.graph, unit.nodes[0]
    return node.kind == "input" and node.id in graph and graph[node.id].kind == "weight"


def _feeders(units: Units, unit: Unit, skips: Skips) -> frozenset[Unit]:
    """The producers of a unit, looking past those that `skips` picks."""
    feeders = set()
    # Constants count only where there is nothing else: passes fold, merge and drop them freely.
    for producer in units.varying(unit) or unit.producers:
        seen = {unit}
        while producer not in seen and producer.is_op and skips(producer):
            seen.add(producer)
            before = units.varying(producer)
            if len(before) != 1:
                break
            producer = before[0]
        feeders.add(producer)
    return frozenset(feeders)
