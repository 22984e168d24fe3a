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
    """Set an entry's origins. Those of the entries before it must have been set."""
    if entry.origins is not None:
        return
    try:
        nonfinite = entry.nonfinite()
    except MissingValueError:
        return
    kinds = itertools.compress(NonFinite._fields, nonfinite)
    find = _backward if entry.gradient else _forward
    entry.origins = {kind: find(entry, kind, tensor_map, frame) for kind in kinds}


def _forward(entry: TensorEntry, kind: str, tensor_map: TensorMap, frame: StepFrame) -> NanOrigin:
    node, word = tensor_map.graph[entry.node], _WORDS[kind]
    if node.kind in ("input", "weight") and not node.inputs:
        return NanOrigin(node.id, f"The {node.kind} {node.id} holds {word}.")
    sources, unknown = _sources(entry, tensor_map, frame)
    if not (node.inputs or frame.complete):  # Without edges, any value may be an input.
        sources, unknown = frame.entries[: entry.position], ["an input or a weight"]
    flips = node.op.rstrip("_") not in _KEEP_SIGN
    for wanted in (kind, _OPPOSITE.get(kind, kind) if flips else kind):
        if origin := _first(sources, [wanted]):
            return origin
    if unknown:
        doubt = f"It may come from {unknown[0]}, whose value is not known."
        return NanOrigin(node.id, f"{word} is first seen at {node.id}. {doubt}")
    if any(text in ("nan", "inf", "-inf") for _, text in node.arguments):
        return NanOrigin(node.id, f"{node.id} has {word} as an argument, so it may be meant.")
    if kind == "nan" and (infinity := _first(sources, _OPPOSITE)):
        note = f"{node.id} made NaN while it read an infinity from {infinity.node}."
        return NanOrigin(node.id, note)
    return NanOrigin(node.id, f"{node.id} made {word}, which was in none of its inputs.")


def _sources(
    entry: TensorEntry, tensor_map: TensorMap, frame: StepFrame
) -> tuple[list[TensorEntry], list[str]]:
    """Return the nearest known values that an entry depends on, and the unknown ones passed."""
    node = tensor_map.graph[entry.node]
    # A loop's variable, like the loop's result, is what a subgraph returned in some round.
    owner = node.owner if node.kind == "input" and node.owner else node.id
    returned = [each for key in tensor_map.returned(owner) for each in frame.calls(key)]
    if node.kind == "input":
        returned = [] if tensor_map.graph[owner].op == "map_impl" else returned
    found = [each for each in returned if each.position < entry.position]
    unknown = [each.node for each in found if each.origins is None]
    pending, seen = tensor_map.operands(node.id)[::-1], set[TensorKey]()
    while pending:
        if (key := pending.pop()) in seen:
            continue
        seen.add(key)
        source = frame.before(key, entry.position)
        if source and source.origins is not None:
            found += [*frame.overwrites(source, entry.position), source]
        elif source or not (frame.complete or tensor_map.graph[key.node].kind == "auxiliary"):
            unknown.append(key.node)
            pending += tensor_map.operands(key.node)[::-1]
    return found, unknown


def _backward(entry: TensorEntry, kind: str, tensor_map: TensorMap, frame: StepFrame) -> NanOrigin:
    """Find the origin for a gradient, which the backward pass of the value's readers makes."""
    key, word = entry.key._replace(gradient=False), _WORDS[kind]
    readers = tensor_map.readers.get(key, [])
    results = [result for reader in readers for result in tensor_map.results(reader)]
    incoming = [each for result in results for each in frame.calls(result._replace(gradient=True))]
    # Any kind counts, since kinds change on the way: an infinite gradient times zero is NaN.
    if origin := _first(incoming, [kind, *_WORDS]):
        return origin
    operands = [key, *(operand for reader in readers for operand in tensor_map.operands(reader))]
    values = [each for name in (*operands, *results) for each in frame.calls(name)]
    if origin := _first(values, ["nan", "posinf"]):
        return origin
    if any(each.origins is None for each in (*incoming, *values)):
        return NanOrigin(None, f"What made {word} cannot be told, since values were dropped.")
    makers = [f"the backward pass of {reader}" for reader in readers]
    returned = key in tensor_map.operands(tensor_map.graph.nodes[-1].id)
    if returned:
        makers.append("the loss")
    elif not readers:
        makers.append("a control-flow op")
    sure = len(makers) == len(readers) == 1
    return NanOrigin(readers[0] if sure else None, f"{word} was made by {' or '.join(makers)}.")


def _first(entries: list[TensorEntry], kinds: Iterable[str]) -> NanOrigin | None:
    found = ((entry.origins or {}).get(kind) for kind in kinds for entry in entries)
    return next(filter(None, found), None)
