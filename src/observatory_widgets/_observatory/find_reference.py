"""Decides which model of a run a new record is a stage of."""

from __future__ import annotations

from collections.abc import Sequence

from .._graph.matching.match import match
from .._graph.matching.signatures import alike
from .._graph.model import Graph, Value
from .._records.record import Record, stage_of

_BY_CHANCE = 0.25  # In unrelated models, a far smaller share of the matrices look alike.


def find_reference(record: Record, records: Sequence[Record]) -> Record | None:
    """Return the first stage of the record's model and method, or None if it starts a model.

    The methods of a model share their weights, so they are told apart by input and output shapes.
    """
    records = [other for other in records if other.kind != "report"]
    if not len(record.graph):  # Outputs from a device belong to the latest model.
        return (records[-1].reference or records[-1]) if records else None
    candidates = []
    for order, root in enumerate(other for other in records if other.reference is None):
        stages = [other for other in records if (other.reference or other) is root]
        methods = {other.method for other in stages if stage_of(other).has_methods}
        if stage_of(record).has_methods and methods and record.method not in methods:
            continue
        inputs = _shape_agreement(_input_values(root.graph), _input_values(record.graph))
        outputs = _shape_agreement(_output_values(root.graph), _output_values(record.graph))
        # A later stage whose outputs have changed still belongs to this model, and is reported.
        if inputs and (outputs or record.kind != "float"):
            candidates.append((root, inputs + outputs, order))
    ranks: dict[Record, tuple[int, ...]] = {}
    for root, agreement, order in candidates:
        pairs = match(root.graph, record.graph)
        # A .pte may hide its ops in delegates, so equal input and output shapes are enough.
        if pairs.related or (record.graph.compiled and agreement == 4):
            # Shared weights tell two models of one architecture apart.
            shared = fingerprints(root.graph) & fingerprints(record.graph)
            ranks[root] = (agreement, len(shared), len(pairs.same), order)
    related = list(ranks)
    if len(related) > 1:  # Quantization may have changed every weight.
        similar = [root for root in related if not have_unrelated_weights(root.graph, record.graph)]
        related = similar or related
    return max(related, key=ranks.__getitem__, default=None)


def have_unrelated_weights(first: Graph, second: Graph) -> bool:
    """Whether both graphs have weight matrices and share none, even after rounding or scaling."""
    lefts, rights = ([node for node in graph if node.sketch] for graph in (first, second))
    if {n.fingerprint for n in lefts} & {n.fingerprint for n in rights} - {None}:
        return False
    similar_count = sum(
        any(a.outputs[0].shape == b.outputs[0].shape and alike(a.sketch, b.sketch) for b in rights)
        for a in lefts
    )
    return similar_count < _BY_CHANCE * min(len(lefts), len(rights))


def _input_values(graph: Graph) -> list[Value]:
    nodes = (node for node in graph if node.kind == "input" and node.owner is None)
    return [node.outputs[0] if node.outputs else Value() for node in nodes]


def _output_values(graph: Graph) -> list[Value]:
    results = graph.nodes[-1].inputs if len(graph) else ()
    return [next(iter(graph[name].outputs), Value()) for name in results]


def _shape_agreement(firsts: list[Value], seconds: list[Value]) -> int:
    """Return 2 if the shapes are the same, 0 if they differ, and 1 if that is not known."""
    if len(firsts) != len(seconds):
        return 0
    agreement = 2
    for first, second in zip(firsts, seconds, strict=True):
        if first.shape is None or second.shape is None:
            if first.shape != second.shape:
                agreement = 1
        elif len(first.shape) != len(second.shape):
            return 0
        else:
            for a, b in zip(first.shape, second.shape, strict=True):
                if isinstance(a, str) != isinstance(b, str):  # Only one size is symbolic.
                    agreement = 1
                elif a != b and not isinstance(a, str):
                    return 0
    return agreement


def fingerprints(graph: Graph) -> set[int | None]:
    """Return the checksums of a graph's weights."""
    return {node.fingerprint for node in graph} - {None}
