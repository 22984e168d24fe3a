"""Decides which model of a run a new record is a stage of."""

from __future__ import annotations

from collections.abc import Sequence

from .._graph.matching.match import match
from .._graph.matching.weight_signatures import alike
from .._graph.model import Graph, Value
from .._records.record import Record, stage_of

_BY_CHANCE = 0.25  # Of the matrices of two unrelated models, far fewer look alike.


def find_reference(record: Record, records: Sequence[Record]) -> Record | None:
    """The first stage of the same model and method, or None if this is that.

    Two methods of a model share their weights, so it is their inputs and outputs that tell.
    """
    ranked, records = [], [other for other in records if other.kind != "report"]
    for order, root in enumerate(other for other in records if other.reference is None):
        family = [other for other in records if (other.reference or other) is root]
        methods = {other.method for other in family if stage_of(other).has_methods}
        if stage_of(record).has_methods and methods and record.method not in methods:
            continue
        inputs, outputs = (
            _shape_agreement(ends(root.graph), ends(record.graph)) for ends in (_inputs, _outputs)
        )
        # A later stage whose outputs have changed is still of this model, and must say so.
        if inputs and (outputs or record.kind != "float"):
            ranked.append(((inputs + outputs, order), root))
    if not len(record.graph):  # Outputs from a device are of whatever model came last.
        return (records[-1].reference or records[-1]) if records else None
    best = max((score[0] for score, _ in ranked), default=0)
    found = [(match(root.graph, record.graph), score, root) for score, root in ranked]
    related = [
        (score[0], _shared_weight_count(root.graph, record.graph), len(pairs.same), score[1], root)
        for pairs, score, root in found
        if pairs.related or (record.graph.compiled and score[0] == best == 4)
    ]
    if len(related) > 1:  # Quantizing may leave no weight as it was.
        related = [
            e for e in related if not have_unrelated_weights(e[-1].graph, record.graph)
        ] or related
    return max(related, key=lambda entry: entry[:-1])[-1] if related else None


def have_unrelated_weights(one: Graph, other: Graph) -> bool:
    """Whether both have weight matrices and share none, not even rounded or with scaled rows."""
    ours, theirs = ([node for node in graph if node.sketch] for graph in (one, other))
    if {n.fingerprint for n in ours} & {n.fingerprint for n in theirs} - {None}:
        return False
    kin = sum(
        any(a.outputs[0].shape == b.outputs[0].shape and alike(a.sketch, b.sketch) for b in theirs)
        for a in ours
    )
    return kin < _BY_CHANCE * min(len(ours), len(theirs))


def _inputs(graph: Graph) -> list[Value]:
    nodes = (node for node in graph if node.kind == "input" and node.owner is None)
    return [node.outputs[0] if node.outputs else Value() for node in nodes]


def _outputs(graph: Graph) -> list[Value]:
    results = graph.nodes[-1].inputs if len(graph) else ()
    return [next(iter(graph[name].outputs), Value()) for name in results]


def _shape_agreement(ours: list[Value], theirs: list[Value]) -> int:
    """2 for the same shapes, 1 where that cannot be told, and 0 for others."""
    if len(ours) != len(theirs):
        return 0
    fit = 2
    for one, other in zip(ours, theirs, strict=True):
        if one.shape is None or other.shape is None:
            fit = min(fit, 1 + (one.shape == other.shape))
        elif len(one.shape) != len(other.shape):
            return 0
        else:
            for a, b in zip(one.shape, other.shape, strict=True):
                symbols = isinstance(a, str) + isinstance(b, str)
                fit = min(fit, 2 if a == b or symbols == 2 else symbols)
    return fit


def _shared_weight_count(one: Graph, other: Graph) -> int:
    """How many weights they have in common, which tells two models of one architecture apart."""
    return len({n.fingerprint for n in one} & {n.fingerprint for n in other} - {None})
