"""Pairs the ops of two graphs that are nearly the same, as a text diff pairs lines.

Pairing by dataflow goes forward from the inputs, and takes the first op that fits. Where a block
was taken out of a row of like blocks, that is an op of the wrong block. Aligning the two programs
as sequences finds the smallest edit.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Hashable, Iterable, Sequence
from difflib import SequenceMatcher

from ..model import Node
from .signatures import nameless_arguments
from .units import Unit, Units

Pairs = dict[Unit, Unit]

_MOST_CHANGED = 0.1  # The share of the smaller graph's ops that the larger may lack.
_FIRST, _SECOND = 0, 1  # Which of the two graphs a gap is in.
_MOST_GAPS = 8
_POSITIONS_TRIED = 8
_MOST_COMPARISONS = 2_000_000  # The time of an alignment grows with the pairs of equal ops.


def realigned(first: Units, second: Units, pairs: Pairs) -> Pairs:
    """Return the pairs from aligning the programs if those give a smaller diff, or `pairs`."""
    if first.flow.graph.compiled or second.flow.graph.compiled:
        return pairs
    return _Alignment(first, second).improve(pairs)


def _is_program_end(unit: Unit) -> bool:
    return not unit.is_op and unit.context is None


def _calls(unit: Unit) -> Iterable[tuple[str, int]]:
    return ((scope.path, scope.call) for scope in unit.ops[-1].scopes)


class _Alignment:
    def __init__(self, first: Units, second: Units) -> None:
        self.first, self.second = first, second
        self.old, self.new = (
            [unit for unit in side.in_order if not _is_program_end(unit)]
            for side in (first, second)
        )
        weights = [w for side in (first, second) for unit in side.in_order for w in unit.weights]
        self.has_checksums = all(weight.checksum for weight in weights)
        numbers: dict[Hashable, int] = {}
        self.label = {
            unit: numbers.setdefault(self._label(unit), len(numbers))
            for unit in (*first.in_order, *second.in_order)
        }
        self.module_sizes = [
            Counter(call for unit in units for call in _calls(unit))
            for units in (self.old, self.new)
        ]

    def improve(self, pairs: Pairs) -> Pairs:
        if not self._are_nearly_the_same():
            return pairs
        cost = self._cost(pairs)
        if cost == (0, 0):
            return pairs
        ends = {unit: partner for unit, partner in pairs.items() if _is_program_end(unit)}
        aligned = self._align(ends)
        # An alignment takes ops that changed their order for removed and added ones.
        if aligned is None or len(aligned) < len(pairs):
            return pairs
        return aligned if self._cost(aligned) < cost else pairs

    def _label(self, unit: Unit) -> Hashable:
        """Return a key that is equal for two units which do the same to their operands."""
        if not unit.is_op:
            return unit.nodes[0].kind, unit.nodes[0].branch
        ops = tuple((node.op, *nameless_arguments(node).items()) for node in unit.ops)
        return ops, unit.nodes[0].branch, tuple(map(self._weight_key, unit.weights))

    def _weight_key(self, weight: Node) -> Hashable:
        return weight.checksum if self.has_checksums else (weight.fingerprint, weight.sketch)

    def _are_nearly_the_same(self) -> bool:
        old, new = (Counter(map(self.label.get, side)) for side in (self.old, self.new))
        smaller, shared = min(old.total(), new.total()), (old & new).total()
        return shared > 0 and smaller - shared <= max(1, _MOST_CHANGED * smaller)

    def _align(self, ends: Pairs) -> Pairs | None:
        if (runs := self._equal_runs()) is None:
            return None
        pairs = dict(ends)
        gaps = []
        done, new_done = 0, 0
        for start, new_start, length in runs:
            old, new = self.old[done:start], self.new[new_done:new_start]
            if old and new:
                pairs |= _pair_unique_ops(old, new)
            elif old:
                gaps.append((_FIRST, done, start))
            elif new:
                gaps.append((_SECOND, new_done, new_start))
            done, new_done = start + length, new_start + length
            pairs |= zip(self.old[start:done], self.new[new_start:new_done], strict=True)
        if len(gaps) > _MOST_GAPS:
            return None
        for side, start, end in gaps:
            pairs = self._place_gap(pairs, side, start, end)
        return pairs

    def _equal_runs(self) -> list[tuple[int, int, int]] | None:
        """Return both starts and the length of each run of equal units, or None if too slow."""
        old, new = ([self.label[unit] for unit in side] for side in (self.old, self.new))
        head = _common_length(old, new)
        tail = _common_length(old[head:][::-1], new[head:][::-1])
        old, new = old[head : len(old) - tail], new[head : len(new) - tail]
        counts = Counter(new)
        if sum(counts[label] for label in old) > _MOST_COMPARISONS:
            return None
        *middle, _ = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
        return [
            (0, 0, head),
            *((head + start, head + new_start, length) for start, new_start, length in middle),
            (head + len(old), head + len(new), tail),
        ]

    def _place_gap(self, pairs: Pairs, side: int, start: int, end: int) -> Pairs:
        """Move a run of unpaired units to the position that gives the smallest diff.

        Among repeated ops, such as equal blocks, several positions are possible.
        """
        units = self.new if side == _SECOND else self.old
        length = end - start
        partners = _reversed(pairs) if side == _SECOND else pairs
        if any(unit in partners for unit in units[start:end]):  # An earlier gap has moved.
            return pairs

        def can_swap(paired: int, free: int) -> bool:
            is_paired = 0 <= paired < len(units) and units[paired] in partners
            return is_paired and self.label[units[paired]] == self.label[units[free]]

        low, high = start, start
        while can_swap(low - 1, low - 1 + length):
            low -= 1
        while can_swap(high + length, high):
            high += 1
        if low == high:
            return pairs
        span = units[low : high + length]
        span_partners = [partners[unit] for unit in span if unit in partners]
        outside = {unit: partner for unit, partner in partners.items() if unit not in span}

        def moved(offset: int) -> Pairs:
            remaining = span[:offset] + span[offset + length :]
            moved_pairs = outside | dict(zip(remaining, span_partners, strict=True))
            return _reversed(moved_pairs) if side == _SECOND else moved_pairs

        def estimated_cost(offset: int) -> tuple[int, int, int]:
            gap = span[offset : offset + length]
            # Of places that are equally good, the last keeps the most module paths as they were.
            return self._split_modules(side, gap), _edges_into(gap), -offset

        offsets = sorted(range(high - low + 1), key=estimated_cost)[:_POSITIONS_TRIED]
        return min(map(moved, offsets), key=self._cost)

    def _cost(self, pairs: Pairs) -> tuple[int, int]:
        """How many units differ, and how many modules lose or gain only a part of their ops."""
        back = _reversed(pairs)
        removed = [unit for unit in self.old if unit not in pairs]
        added = [unit for unit in self.new if unit not in back]
        old = _paired_sources(self.first, {unit: unit for unit in pairs})
        new = _paired_sources(self.second, back)
        differing = len(removed) + len(added)
        for unit, partner in pairs.items():
            reads = [old[self.first.by_node[node.id]] for node in unit.reads]
            new_reads = [new[self.second.by_node[node.id]] for node in partner.reads]
            is_rewired = len(reads) != len(new_reads) or any(
                (a or b) and a.isdisjoint(b) for a, b in zip(reads, new_reads, strict=True)
            )
            if is_rewired or self.label[unit] != self.label[partner]:
                differing += 1
        return differing, self._split_modules(_FIRST, removed) + self._split_modules(_SECOND, added)

    def _split_modules(self, side: int, units: Iterable[Unit]) -> int:
        """Count the module calls of which `units` hold some ops, but not all."""
        counts = Counter(call for unit in units for call in _calls(unit))
        return sum(count < self.module_sizes[side][call] for call, count in counts.items())


def _paired_sources(units: Units, names: Pairs) -> dict[Unit, frozenset[Unit]]:
    """For each unit, its name in `names`, or else those of the nearest units that lead to it."""
    sources = {unit: frozenset([name]) for unit, name in names.items()}
    for unit in units.in_order:
        if unit not in sources:
            sources[unit] = frozenset().union(*(sources.get(p, ()) for p in unit.producers))
    return sources


def _edges_into(units: Sequence[Unit]) -> int:
    inside: Container[Unit] = set(units)
    return len({p for unit in units for p in unit.producers if p not in inside})


def _pair_unique_ops(old: Sequence[Unit], new: Sequence[Unit]) -> Pairs:
    """Within runs that differ, pair the units that are the only ones of their op on both sides."""
    counts, new_counts = (Counter(unit.op for unit in side) for side in (old, new))
    unique = {u.op: u for u in new if new_counts[u.op] == 1}
    return {unit: unique[unit.op] for unit in old if counts[unit.op] == 1 and unit.op in unique}


def _common_length(old: Sequence[int], new: Sequence[int]) -> int:
    differing = (n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))


def _reversed(pairs: Pairs) -> Pairs:
    return {partner: unit for unit, partner in pairs.items()}
