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
from .node_signatures import nameless_arguments
from .units import Unit, Units

Pairs = dict[Unit, Unit]

_MOST_CHANGED = 0.1  # The share of the smaller graph's ops that the other may lack.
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
        self.ours, self.theirs = (
            [unit for unit in side.all if not _is_program_end(unit)] for side in (first, second)
        )
        weights = [w for side in (first, second) for unit in side.all for w in unit.weights]
        self.has_checksums = all(weight.checksum for weight in weights)
        numbers: dict[Hashable, int] = {}
        self.label = {
            unit: numbers.setdefault(self._label(unit), len(numbers))
            for unit in (*first.all, *second.all)
        }
        self.module_sizes = [
            Counter(call for unit in units for call in _calls(unit))
            for units in (self.ours, self.theirs)
        ]

    def improve(self, pairs: Pairs) -> Pairs:
        if not self._are_nearly_the_same():
            return pairs
        cost = self._cost(pairs)
        if cost == (0, 0):
            return pairs
        ends = {unit: other for unit, other in pairs.items() if _is_program_end(unit)}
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
        return ops, unit.nodes[0].branch, tuple(map(self._identify, unit.weights))

    def _identify(self, weight: Node) -> Hashable:
        return weight.checksum if self.has_checksums else (weight.fingerprint, weight.sketch)

    def _are_nearly_the_same(self) -> bool:
        ours, theirs = (Counter(map(self.label.get, side)) for side in (self.ours, self.theirs))
        smaller, shared = min(ours.total(), theirs.total()), (ours & theirs).total()
        return shared > 0 and smaller - shared <= max(1, _MOST_CHANGED * smaller)

    def _align(self, ends: Pairs) -> Pairs | None:
        if (runs := self._equal_runs()) is None:
            return None
        pairs = dict(ends)
        gaps = []
        done, other_done = 0, 0
        for start, other_start, length in runs:
            ours, theirs = self.ours[done:start], self.theirs[other_done:other_start]
            if ours and theirs:
                pairs |= _by_op(ours, theirs)
            elif ours:
                gaps.append((_FIRST, done, start))
            elif theirs:
                gaps.append((_SECOND, other_done, other_start))
            done, other_done = start + length, other_start + length
            pairs |= zip(self.ours[start:done], self.theirs[other_start:other_done], strict=True)
        if len(gaps) > _MOST_GAPS:
            return None
        for side, start, end in gaps:
            pairs = self._place_gap(pairs, side, start, end)
        return pairs

    def _equal_runs(self) -> list[tuple[int, int, int]] | None:
        """The start on each side and the length of each run of equal units. The last ends both."""
        ours, theirs = ([self.label[unit] for unit in side] for side in (self.ours, self.theirs))
        head = _common_length(ours, theirs)
        tail = _common_length(ours[head:][::-1], theirs[head:][::-1])
        ours, theirs = ours[head : len(ours) - tail], theirs[head : len(theirs) - tail]
        counts = Counter(theirs)
        if sum(counts[label] for label in ours) > _MOST_COMPARISONS:
            return None
        *middle, _ = SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks()
        return [
            (0, 0, head),
            *((head + start, head + other, length) for start, other, length in middle),
            (head + len(ours), head + len(theirs), tail),
        ]

    def _place_gap(self, pairs: Pairs, side: int, start: int, end: int) -> Pairs:
        """Move a run of unpaired units to the position that gives the smallest diff.

        Among repeated ops, such as equal blocks, several positions are possible.
        """
        units = self.theirs if side == _SECOND else self.ours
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
        others = [partners[unit] for unit in span if unit in partners]
        rest = {unit: other for unit, other in partners.items() if unit not in span}

        def moved(offset: int) -> Pairs:
            kept = span[:offset] + span[offset + length :]
            found = rest | dict(zip(kept, others, strict=True))
            return _reversed(found) if side == _SECOND else found

        def estimated_cost(offset: int) -> tuple[int, int, int]:
            gap = span[offset : offset + length]
            # Of places that are equally good, the last keeps the most module paths as they were.
            return self._split_modules(side, gap), _edges_into(gap), -offset

        offsets = sorted(range(high - low + 1), key=estimated_cost)[:_POSITIONS_TRIED]
        return min(map(moved, offsets), key=self._cost)

    def _cost(self, pairs: Pairs) -> tuple[int, int]:
        """How many units differ, and how many modules lose or gain only a part of their ops."""
        back = _reversed(pairs)
        removed = [unit for unit in self.ours if unit not in pairs]
        added = [unit for unit in self.theirs if unit not in back]
        ours = _paired_sources(self.first, {unit: unit for unit in pairs})
        theirs = _paired_sources(self.second, back)
        differing = len(removed) + len(added)
        for unit, other in pairs.items():
            reads = [ours[self.first.of[node.id]] for node in unit.reads]
            other_reads = [theirs[self.second.of[node.id]] for node in other.reads]
            is_rewired = len(reads) != len(other_reads) or any(
                (one or two) and one.isdisjoint(two)
                for one, two in zip(reads, other_reads, strict=True)
            )
            if is_rewired or self.label[unit] != self.label[other]:
                differing += 1
        return differing, self._split_modules(_FIRST, removed) + self._split_modules(_SECOND, added)

    def _split_modules(self, side: int, units: Iterable[Unit]) -> int:
        """Count the module calls of which `units` hold some ops, but not all."""
        counts = Counter(call for unit in units for call in _calls(unit))
        return sum(count < self.module_sizes[side][call] for call, count in counts.items())


def _paired_sources(units: Units, names: Pairs) -> dict[Unit, frozenset[Unit]]:
    """For each unit, its name in `names`, or else those of the nearest units that lead to it."""
    found = {unit: frozenset([name]) for unit, name in names.items()}
    for unit in units.all:
        if unit not in found:
            found[unit] = frozenset().union(*(found.get(each, ()) for each in unit.producers))
    return found


def _edges_into(units: Sequence[Unit]) -> int:
    inside: Container[Unit] = set(units)
    return len({each for unit in units for each in unit.producers if each not in inside})


def _by_op(ours: Sequence[Unit], theirs: Sequence[Unit]) -> Pairs:
    """Within runs that differ, pair the units that are the only ones of their op on both sides."""
    counts, other_counts = (Counter(unit.op for unit in side) for side in (ours, theirs))
    unique = {other.op: other for other in theirs if other_counts[other.op] == 1}
    return {unit: unique[unit.op] for unit in ours if counts[unit.op] == 1 and unit.op in unique}


def _common_length(ours: Sequence[int], theirs: Sequence[int]) -> int:
    differing = (n for n, (one, two) in enumerate(zip(ours, theirs, strict=False)) if one != two)
    return next(differing, min(len(ours), len(theirs)))


def _reversed(pairs: Pairs) -> Pairs:
    return {other: unit for unit, other in pairs.items()}
