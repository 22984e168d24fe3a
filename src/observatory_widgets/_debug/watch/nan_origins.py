"""Finds the op that made a NaN or an infinity, as opposed to those that passed it on."""

from __future__ import annotations

import itertools
from collections.abc import Iterable

from ..steps.entries import MissingValueError, NanOrigin, StepFrame, TensorEntry
from ..steps.statistics import NonFinite
from ..steps.tensor_map import TensorKey, TensorMap

_WORDS = {"nan": "NaN", "posinf": "+inf", "neginf": "−inf"}
_OPPOSITE = {"posinf": "neginf", "neginf": "posinf"}
# These never turn an infinity of one sign into one of the other.
_KEEP_SIGN = ("exp", "add", "where", "masked_fill", "cat", "log", "sum", "to", "_to_copy")


def trace_origins(entry: TensorEntry, tensor_map: TensorMap, frame: StepFrame) -> None:
    """Set an entry's origins. The origins of all earlier entries must have been set."""
    if entry.origins is not None:
        return
    try:
        nonfinite = entry.nonfinite()
    except MissingValueError:
        return
    kinds = itertools.compress(NonFinite._fields, nonfinite)
    find = _of_grad if entry.gradient else _of_value
    entry.origins = {kind: find(entry, kind, tensor_map, frame) for kind in kinds}


def _of_value(entry: TensorEntry, kind: str, tensor_map: TensorMap, frame: StepFrame) -> NanOrigin:
    node, word = tensor_map.graph[entry.node], _WORDS[kind]
    if node.kind in ("input", "weight") and not node.inputs:
        return NanOrigin(node.id, f"The {node.kind} {node.id} holds {word}.")
    sources, unknown = _nearest_sources(entry, tensor_map, frame)
    if not (node.inputs or frame.complete):  # Without edges, any value may be an input.
        sources, unknown = frame.entries[: entry.position], ["an input or a weight"]
    may_flip_sign = node.op.rstrip("_") not in _KEEP_SIGN
    for source_kind in (kind, _OPPOSITE.get(kind, kind) if may_flip_sign else kind):
        if origin := _first_origin(sources, [source_kind]):
            return origin
    if unknown:
        doubt = f"It may come from {unknown[0]}, whose value is not known."
        return NanOrigin(node.id, f"{word} is first seen at {node.id}. {doubt}")
    if any(text in ("nan", "inf", "-inf") for _, text in node.arguments):
        return NanOrigin(node.id, f"{node.id} has {word} as an argument, so it may be meant.")
    if kind == "nan" and (infinity := _first_origin(sources, _OPPOSITE)):
        note = f"{node.id} made NaN while it read an infinity from {infinity.node}."
        return NanOrigin(node.id, note)
    return NanOrigin(node.id, f"{node.id} made {word}, which was in none of its inputs.")


def _nearest_sources(
    entry: TensorEntry, tensor_map: TensorMap, frame: StepFrame
) -> tuple[list[TensorEntry], list[str]]:
    """Return the nearest known values that an entry depends on, and the nodes without a value."""
    node = tensor_map.graph[entry.node]
    # A loop's variable, like the loop's result, is what a subgraph returned in some round.
    owner = node.owner if node.kind == "input" and node.owner else node.id
    returned = [e for key in tensor_map.returned(owner) for e in frame.calls(key)]
    if node.kind == "input":
        returned = [] if tensor_map.graph[owner].op == "map_impl" else returned
    sources = [e for e in returned if e.position < entry.position]
    unknown = [e.node for e in sources if e.origins is None]
    pending, seen = tensor_map.operands(node.id)[::-1], set[TensorKey]()
    while pending:
        if (key := pending.pop()) in seen:
            continue
        seen.add(key)
        source = frame.before(key, entry.position)
        if source and source.origins is not None:
            sources += [*frame.overwrites(source, entry.position), source]
        elif source or not (frame.complete or tensor_map.graph[key.node].kind == "auxiliary"):
            unknown.append(key.node)
            pending += tensor_map.operands(key.node)[::-1]
    return sources, unknown


def _of_grad(entry: TensorEntry, kind: str, tensor_map: TensorMap, frame: StepFrame) -> NanOrigin:
    """Find the origin for a gradient, which the backward pass of the value's readers makes."""
    key, word = entry.key._replace(gradient=False), _WORDS[kind]
    readers = tensor_map.readers.get(key, [])
    results = [result for reader in readers for result in tensor_map.results(reader)]
    incoming = [e for result in results for e in frame.calls(result._replace(gradient=True))]
    # Any kind counts, since kinds change on the way: an infinite gradient times zero is NaN.
    if origin := _first_origin(incoming, [kind, *_WORDS]):
        return origin
    operands = [key, *(operand for reader in readers for operand in tensor_map.operands(reader))]
    values = [e for name in (*operands, *results) for e in frame.calls(name)]
    if origin := _first_origin(values, ["nan", "posinf"]):
        return origin
    if any(e.origins is None for e in (*incoming, *values)):
        return NanOrigin(None, f"What made {word} cannot be told, since values were dropped.")
    suspects = [f"the backward pass of {reader}" for reader in readers]
    returned = key in tensor_map.operands(tensor_map.graph.nodes[-1].id)
    if returned:
        suspects.append("the loss")
    elif not readers:
        suspects.append("a control-flow op")
    certain = len(suspects) == len(readers) == 1
    return NanOrigin(
        readers[0] if certain else None, f"{word} was made by {' or '.join(suspects)}."
    )


def _first_origin(entries: list[TensorEntry], kinds: Iterable[str]) -> NanOrigin | None:
    origins = ((entry.origins or {}).get(kind) for kind in kinds for entry in entries)
    return next(filter(None, origins), None)
