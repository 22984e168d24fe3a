"""Pairs the ops of a .pte with another stage's, where weights, dataflow and shapes leave no doubt.

A .pte has no module paths and no origins, and its ops are decomposed, fused and reordered.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable

from ..model import Node
from ..node import element_count
from ..ops import LAYOUT_CONVERSIONS, MATRIX_PRODUCTS, RESHAPES, TRANSPOSES
from .signatures import alike
from .units import Unit, Units, is_matrix, same_shape, settings

_KINDS = dict.fromkeys(MATRIX_PRODUCTS, "linear") | {
    "adaptive_avg_pool2d": "mean",
    "max_pool2d_with_indices": "max_pool2d",
    "hardtanh": "clamp",
    "relu6": "clamp",
    "pad": "constant_pad_nd",
    "concat": "cat",
}
_LAYOUTS = RESHAPES | TRANSPOSES | LAYOUT_CONVERSIONS
_LAYOUTS |= {"alias", "clone", "copy", "detach", "dropout", "to"}
_FUSIBLE = {"batch_norm", "clamp", "relu"}
_WEIGHTED = ("convolution", "embedding", "linear")


def kind(unit: Unit) -> str:
    """One name for the spellings of an op in an export, in a kernel and in a delegate."""
    return _KINDS.get(unit.op, unit.op)


def matrices(units: Units) -> dict[Unit, Node]:
    """The weight matrix of each convolution, linear layer and embedding."""
    by_unit = {}
    for unit in units.in_order:
        if kind(unit) in _WEIGHTED:
            # A linear layer's weight may come through a transpose.
            constants = [p for p in unit.producers if p.nodes[0].id in units.flow.constant]
            weights = [w for u in (unit, *constants) for w in u.weights if is_matrix(w)]
            if len(weights) > 1:  # A bias may be stored as a matrix of one row.
                weights = [w for w in weights if (w.outputs[0].shape or ())[:-1] != (1,)]
            if len(weights) == 1:
                by_unit[unit] = weights[0]
    return by_unit


def pair_by_weights(first: Units, second: Units) -> dict[Unit, Unit]:
    """Pair the ops whose matrix each stage has exactly once."""

    def key(unit: Unit, weight: Node) -> Hashable:
        return kind(unit), weight.outputs[0].shape

    by_key = defaultdict(list)
    for match, weight in matrices(second).items():
        by_key[key(match, weight)].append((match, weight.sketch))
    candidates = {
        unit: [match for match, sketch in by_key[key(unit, weight)] if alike(weight.sketch, sketch)]
        for unit, weight in matrices(first).items()
        if weight.sketch
    }
    claims = Counter(match for matches in candidates.values() for match in matches)
    unique = {unit: matches[0] for unit, matches in candidates.items() if len(matches) == 1}
    return {unit: match for unit, match in unique.items() if claims[match] == 1}


def pair_by_dataflow(
    first: Units, second: Units, pairs: dict[Unit, Unit], pair: Callable[[Unit, Unit], None]
) -> None:
    """Pair an op with the only one of its kind and size that reads the same paired ops.

    `pair` must add to `pairs`.
    """
    back = {match: unit for unit, match in pairs.items()}
    old_edges, new_edges = _PairedEdges(first, pairs), _PairedEdges(second, back)
    for unit in first.in_order:
        if unit in pairs or not unit.is_op or not (feeders := old_edges.feeders(unit)):
            continue
        context = unit.context and (pairs.get(unit.context[0]), unit.context[1])
        candidates = old_edges.readers(feeders, unit, unit.context)
        matches = new_edges.readers(frozenset(pairs[f] for f in feeders), unit, context)
        if len(candidates) == len(matches) == 1:
            pair(unit, matches[0])
            back[matches[0]] = unit
            if unit.nodes[0].id in first.flow.graph.members:  # Its subgraphs' ends are paired too.
                back.update({match: unit for unit, match in pairs.items()})


class _PairedEdges:
    """One graph's edges between paired ops, seen through what lowering adds, drops or fuses."""

    def __init__(self, units: Units, paired: dict[Unit, Unit]) -> None:
        self.units, self.paired = units, paired
        self.users: dict[Unit, list[Unit]] = defaultdict(list)
        for unit in units.in_order:
            for producer in units.varying(unit):
                self.users[producer].append(unit)

    def _is_skipped(self, unit: Unit) -> bool:
        """Whether a unit is unpaired, and of a kind that lowering may add, drop or fuse."""
        return unit not in self.paired and (kind(unit) in _LAYOUTS or kind(unit) in _FUSIBLE)

    def feeders(self, unit: Unit) -> frozenset[Unit] | None:
        """The paired ops that feed a unit, or None if anything else does."""
        feeders = set()
        for producer in self.units.varying(unit):
            # A reshape holds the same value only if it is of the very same tensor.
            while self._is_skipped(producer) and kind(unit) not in _LAYOUTS:
                if len(before := self.units.varying(producer)) != 1:
                    return None
                producer = before[0]
            if producer not in self.paired:
                return None
            feeders.add(producer)
        return frozenset(feeders)

    def readers(self, feeders: frozenset[Unit], like: Unit, context: Hashable) -> list[Unit]:
        """The unpaired ops that have these feeders, and could be `like`."""
        waiting = [min(feeders, key=lambda unit: len(self.users[unit]))]
        seen: dict[Unit, None] = {}
        while waiting:
            for user in self.users[waiting.pop()]:
                if user not in seen:
                    seen[user] = None
                    if self._is_skipped(user):
                        waiting.append(user)
        return [
            unit
            for unit in seen
            if unit not in self.paired
            and kind(unit) == kind(like)
            and unit.context == context
            and _fits(unit, like)
            and self.feeders(unit) == feeders
        ]


def _fits(unit: Unit, partner: Unit) -> bool:
    """Whether two units of one kind have results of the same size, or the same layout."""
    a, b = unit.ops[-1], partner.ops[-1]
    if kind(unit) in _LAYOUTS:
        return same_shape(a, b) and (kind(unit) == "view" or settings(a) == settings(b))
    sizes = {element_count(a), element_count(b)}
    return None in sizes or len(sizes) == 1
