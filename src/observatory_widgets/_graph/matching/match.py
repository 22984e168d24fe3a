"""Which nodes of two graphs hold the same value, and which only belong together."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cached_property

from ..dataflow import Dataflow
from ..model import Graph, Node
from ..ops import AFFINE, CLAMPS, COPIES, FOLDING_TARGETS, family
from ..precision import parameters_of
from .alignment import realigned
from .equivalence import Side, equate_ops, equate_quantizers
from .pairing import pair_units
from .pte_pairing import matrices, pair_by_weights
from .units import Unit, Units, is_matrix, same_shape, settings

# Two models are related if half of their ops correspond. An op of the same name but another
# shape counts for less, so that any two `nn.Sequential`s do not qualify.
_RELATED = 0.5
_RESHAPED = 0.4
# These ops change nothing if their result has the shape and the dtype of their input.
_MAY_DO_NOTHING = {"expand", "flatten", "slice", "squeeze", "to", "view"}


class Match:
    """The correspondence between two graphs. Make one with `match`.

    Attributes:
        same: For nodes of the first graph, the node of the second that holds the same value.
        folded: For nodes of the first graph that were fused with a later one, that later node.
    """

    def __init__(self, first: Side, second: Side) -> None:
        self._first, self._second = self.sides = first, second
        self.flows = first.units.flow, second.units.flow
        self.same, self.folded = first.same, first.folded
        self._forward, self._backward = _Counterparts(first, second), _Counterparts(second, first)

    def in_second(self, node_id: str) -> tuple[str, ...]:
        """The counterparts of a node of the first graph, the main one first."""
        return self._forward.of(node_id) if self.related else ()

    def in_first(self, node_id: str) -> tuple[str, ...]:
        """The counterparts of a node of the second graph, the main one first."""
        return self._backward.of(node_id) if self.related else ()

    @cached_property
    def related(self) -> bool:
        """Whether the graphs look like stages of one model."""
        if _fingerprints(self._first) & _fingerprints(self._second):
            return True
        if _quantizes(self._first, self._second) or _quantizes(self._second, self._first):
            return True
        if any(flow.graph.compiled for flow in self.flows) and _may_be_related(*self.sides):
            return True
        scores = [_op_scores(self._first, self._second), _op_scores(self._second, self._first)]
        total = sum(len(score) for score in scores)
        contained = any(score and min(score) == 1 for score in scores)
        return contained or sum(map(sum, scores)) >= _RELATED * total


def match(first: Graph, second: Graph) -> Match:
    """Work out how two stages of a model correspond."""
    old_units, new_units = Units(Dataflow(first)), Units(Dataflow(second))
    pairs = realigned(old_units, new_units, pair_units(old_units, new_units))
    old, new = Side(old_units, pairs), Side(new_units, {b: a for a, b in pairs.items()})
    equate_ops(old, new)
    infer_fusion(old, new)
    infer_fusion(new, old)
    equate_quantizers(old, new)
    return Match(old, new)


def _fingerprints(side: Side) -> set[int]:
    """Return the fingerprints of a graph's weight matrices."""
    graph = side.units.flow.graph
    return {n.fingerprint for n in graph if n.fingerprint is not None and is_matrix(n)}


def _quantizes(side: Side, other: Side) -> bool:
    """Whether `side` is `other` after `quantize_`, which keeps each weight's path and shape."""

    def parameters(stage: Side) -> list[Node]:
        return [node for node in stage.units.flow.graph if node.op == "parameter" and node.outputs]

    new, old = parameters(side), parameters(other)
    forms = [{(node.target, node.outputs[0].shape) for node in nodes} for nodes in (new, old)]
    is_quantized = any(map(parameters_of, new)) and not any(map(parameters_of, old))
    return is_quantized and forms[0] == forms[1]


def _may_be_related(first: Side, second: Side) -> bool:
    """Whether a .pte and another stage have matching weights, or inputs and outputs."""
    if pair_by_weights(first.units, second.units):
        return True
    old, new = matrices(first.units), matrices(second.units)
    has_undecoded = any(
        node.backend and not node.inline
        for side in (first, second)
        for node in side.units.flow.graph
    )
    if (old or new) and not has_undecoded:
        return sum(unit in first.partner for unit in old) >= _RELATED * max(len(old), len(new))
    ends = [_inputs_and_outputs(side.units.flow.graph) for side in (first, second)]
    return len(ends[0]) == len(ends[1]) and all(map(same_shape, *ends))


def _inputs_and_outputs(graph: Graph) -> list[Node]:
    inputs = [node for node in graph if node.kind == "input" and node.owner is None]
    return inputs + [graph[name] for name in graph.nodes[-1].inputs]


def _op_scores(side: Side, other: Side) -> list[float]:
    """For each op, return how well the other graph accounts for it, from 0 to 1."""

    def score(unit: Unit) -> float:
        if unit.place in side.rewritten:
            return 1
        if (partner := side.partner.get(unit)) is not None:
            return 1 if unit.fits(partner) else _RESHAPED
        result = side.result_of(unit)
        return float(
            result in side.same and other.units.by_node.get(side.same[result]) in other.partner
        )

    return [score(unit) for unit in side.units.in_order if unit.is_op]


class _Counterparts:
    """Finds the nodes to select in the other graph when a node of this graph is selected."""

    def __init__(self, side: Side, other: Side) -> None:
        self.side, self.other = side, other
        self.flow, self.graph = side.units.flow, side.units.flow.graph

    @cached_property
    def _absorbed(self) -> dict[Unit, list[Unit]]:
        """For each unit, the other graph's unpaired units that were fused into it."""
        absorbed = defaultdict(list)
        for unit in self.other.units.in_order:
            result = self.other.result_of(unit)
            holder = self.other.same.get(result, "")
            if unit in self.other.partner:
                continue
            # An op that was dropped for doing nothing has the same counterpart as the op before it.
            if self.side.same.get(holder) == result:
                absorbed[self.side.units.by_node[holder]].append(unit)
            elif unit.place in self.other.rewritten:
                absorbed[self.other.partner[self.other.rewritten[unit.place]]].append(unit)
        return absorbed

    def of(self, node_id: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._find(self.graph[node_id])))

    def _find(self, node: Node) -> list[str]:
        if node.inline:
            members = self.graph.members[node.id]
            return [name for inner in members if inner.kind == "op" for name in self._find(inner)]
        if self.flow.source[node.id] != node.id:
            return self._find(self.graph[self.flow.source[node.id]])
        if node.id in self.side.units.by_node:
            return self._find_for_op(node, self.side.units.by_node[node.id])
        if node.id in self.side.same:
            return [self.side.same[node.id]]
        if self.flow.signal[node.id] != node.id:
            return self._find(self.graph[self.flow.signal[node.id]])
        if node.kind == "weight":
            return [name for user in self.side.units.consumers(node) for name in self._find(user)]
        return []

    def _find_for_op(self, node: Node, unit: Unit) -> list[str]:
        match_id = self.side.same.get(self.side.folded.get(node.id, node.id))
        partner = self.side.partner.get(unit)
        if partner is None:
            match_id = match_id or self.side.same.get(self.side.result_of(unit))
            if match_id is not None:
                partner = self.other.units.by_node[match_id]
            elif unit.place in self.side.rewritten:
                partner = self.side.partner[self.side.rewritten[unit.place]]
            else:
                return []
        elif match_id and (node.kind == "item" or (len(unit.ops) > 1 and len(partner.ops) > 1)):
            return [match_id]
        # An op's result is most often its last node, and the one that a reader looks for.
        parts = sorted(partner.ops, key=lambda part: part.id == match_id)[::-1]
        fused = [part for u in self._absorbed.get(unit, ()) for part in u.ops]
        return [part.id for part in parts + fused]


def infer_fusion(side: Side, other: Side) -> None:
    """Find the ops of `side` that the other graph dropped or fused, and record where to.

    Nothing in a graph records that. After a batch norm is folded, for example, the convolution
    keeps its name and holds the batch norm's value.
    """
    graph = side.units.flow.graph
    for unit in side.units.in_order:
        producers = side.units.varying(unit) or unit.producers
        if unit in side.partner or not unit.is_op or len(producers) != 1 or len(unit.exits) != 1:
            continue
        result = unit.exits[0]
        operands = [node for node in unit.reads if side.units.by_node[node.id] is producers[0]]
        if result.id in side.same or len(operands) != 1 or operands[0].id not in side.same:
            continue
        before, counterpart = operands[0], side.same[operands[0].id]
        if _is_identity(unit, before):
            side.same[result.id] = counterpart
        elif _feeds_only(side, before, unit) and _is_fused_into(side, other, unit, counterpart):
            start = graph.position[other.same[counterpart]]
            for node in graph.nodes[start : graph.position[result.id]]:
                if side.same.get(node.id) == counterpart:
                    del side.same[node.id]
                    side.folded[node.id] = result.id
            side.same[result.id] = counterpart
            other.same[counterpart] = result.id
    for node_id, into in side.folded.items():
        while into in side.folded:
            into = side.folded[into]
        side.folded[node_id] = into


def _is_identity(unit: Unit, before: Node) -> bool:
    node = unit.ops[-1]
    if "dropout" in unit.op:
        return ("train", "True") not in node.arguments and family(node.op) != "native_dropout"
    return unit.op in COPIES or (
        unit.op in _MAY_DO_NOTHING and node.outputs == before.outputs != ()
    )


def _feeds_only(side: Side, node: Node, unit: Unit) -> bool:
    return all(side.units.by_node[user.id] is unit for user in side.units.consumers(node))


def _is_fused_into(side: Side, other: Side, unit: Unit, counterpart: str) -> bool:
    """Whether `counterpart`, in the other graph, does the work of `unit` as well as its own."""
    host = other.units.by_node[counterpart]
    original = other.partner.get(host)
    if original is None:
        return False
    node = other.units.flow.graph[counterpart]
    if original.op in FOLDING_TARGETS and unit.op in AFFINE:
        return _weights_changed(original, host, unit)
    fused = node.owner is not None and "activation" in dict(node.arguments)  # In a decoded blob.
    if unit.op in CLAMPS and (fused or _clips_at_zero(other, counterpart)):
        return True
    if unit.op == original.op:  # Two in a row were merged, as with transposes.
        return _normalized_settings(original.ops[-1]) != _normalized_settings(host.ops[-1])
    if not same_shape(node, original.exits[0]):
        return same_shape(node, unit.exits[0])
    # A fused kernel is named for its parts, as in `linear_relu`.
    added = {part.op for part in host.ops} - {part.op for part in original.ops}
    return any(unit.op in op.split("_") for op in added)


def _normalized_settings(node: Node) -> object:
    """Return an op's settings, in a form that is equal for a transpose and its permute."""
    op = family(node.op)
    shape = node.outputs[0].shape if node.outputs else None
    axes = [int(axis) for _, text in settings(node) for axis in re.findall(r"-?\d+", text)]
    if not shape or op not in ("permute", "transpose") or len(axes) < 2:
        return settings(node)
    axes = [axis % len(shape) for axis in axes]
    if op == "permute":
        return axes
    swap = {axes[0]: axes[1], axes[1]: axes[0]}
    return [swap.get(axis, axis) for axis in range(len(shape))]


def _weights_changed(original: Unit, host: Unit, unit: Unit) -> bool:
    """Whether the host's weights show, or could hide, that an affine op was folded into them."""
    checksums = [weight.checksum for weight in host.weights]
    if checksums and all(checksums) and checksums == [w.checksum for w in original.weights]:
        return False
    old_floats = {weight.fingerprint for weight in original.weights}
    floats = [weight.fingerprint for weight in host.weights if weight.fingerprint is not None]
    if not old_floats.issuperset(floats):
        return True
    hidden = len(floats) < len(host.weights)  # Quantized weights cannot be compared.
    return hidden and (unit.op == "batch_norm" or not floats)


def _clips_at_zero(side: Side, node_id: str) -> bool:
    """Whether a node's quantizer has no code for negative values, and so acts as a ReLU."""
    for node in side.units.flow.quantized(node_id):
        parameters = node.outputs[0].quantization
        if parameters and parameters.limits and parameters.zero_point:
            return parameters.zero_point[1] == parameters.limits[0]
    return False
