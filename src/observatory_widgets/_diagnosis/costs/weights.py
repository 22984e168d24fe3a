"""Finds the large weights that a file holds in float, or holds more than once."""

from __future__ import annotations

import json
import math
import zlib
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

import torch

from ..._core.numerals import size_text
from ..._core.plugins.interface import Fix
from ..._delegation.placement import percent
from ..._graph.model import Node
from ..._graph.node import element_count
from ..._graph.precision import holds_quantized_values
from ..._storage.file_parts import ByteRange, FilePart
from ..._storage.size_table import own_parts
from ..._storage.weight_owners import weights
from ..thresholds import COST_SHARE, LEAST_FILE_BYTES
from .suspect import CostSubject, Suspect, large_groups

_FLOAT_DTYPES = ("float32", "float16", "bfloat16", "float64")


@dataclass(frozen=True, eq=False)
class StoredMatrix:
    """One copy of a weight in the file, with the reference's op and weight if they are known."""

    part: FilePart
    bytes: int
    op: Node | None
    weight: Node | None


def weight_suspects(subject: CostSubject) -> Iterator[Suspect]:
    """Yield the weights that were left in float, and then those that are stored twice."""
    parts = (part for part in own_parts(subject.finished) if part.kind in ("weight", "external"))
    matrices = [_stored(subject, part) for part in parts if len(part.value.shape or ()) > 1]
    matrices.sort(key=lambda matrix: -matrix.bytes)
    if holds_quantized_values(subject.candidate.graph):
        yield from _left_in_float(subject, matrices)
    yield from _stored_twice(subject, matrices)


def _stored(subject: CostSubject, part: FilePart) -> StoredMatrix:
    count = math.prod(int(size) for size in part.value.shape or ())
    size = part.bytes
    if part.kind == "external":
        size = count * getattr(torch, str(part.value.dtype), torch.int8).itemsize
    graph = subject.reference.graph
    for owner in part.owners:
        ops = [node for node in graph if node.kind == "op" and node.module == owner.module]
        if owner.method == subject.candidate.method and owner.node in subject.candidate.graph:
            ops[:0] = filter(None, [subject.op_for(str(owner.node))])
        for op in ops:
            fitting = [each for each, _ in weights(graph, op) if element_count(each) == count]
            # An LSTM has several weights of one size, which only their names tell apart.
            named = [w for w in fitting if not fitting[1:] or w.target.endswith(f".{owner.name}")]
            if fitting:
                weight = graph[named[0].tied_to or named[0].id] if len(named) == 1 else None
                return StoredMatrix(part, size, op, weight)
    return StoredMatrix(part, size, None, None)


def _is_large(subject: CostSubject, size: int) -> bool:
    return size >= max(LEAST_FILE_BYTES, COST_SHARE * subject.file_bytes)


def _left_in_float(subject: CostSubject, matrices: list[StoredMatrix]) -> Iterator[Suspect]:
    # A float matrix with no weight in the reference is a quantizer's scales, or a folded constant.
    ops = {m: m.op for m in matrices if m.op and m.part.value.dtype in _FLOAT_DTYPES}
    keys = (lambda m: m if ops[m].op == "embedding" else ops[m].op, lambda m: ops[m].op)
    for group in large_groups(ops, keys, lambda g: _is_large(subject, sum(m.bytes for m in g))):
        layers = [layer for m in group for layer in _sharing(subject, ops[m], m.weight)]
        size = sum(m.bytes for m in group)
        names, share = subject.names.listed(layers), size / subject.file_bytes
        is_table = layers[0].op == "embedding"
        detail = (
            f"The {'table' if is_table else 'weight'}{'s' if group[1:] else ''} of {names} stayed "
            f"in {group[0].part.value.dtype}: {size_text(size)}, or {percent(share)} of the file."
        )
        advice = (
            f"Unless it is in float for accuracy, include {names} in the quantizer's config and "
            "its filter."
        )
        fix = None
        if is_table:
            advice = "Store the table in int8, with quantize_embeddings before lowering."
            paths = [
                f"{op.module}:embedding" if subject.names.of(op) != op.module else op.module
                for op in layers
            ]
            call = f"ep = quantize_embeddings(ep, {json.dumps(list(dict.fromkeys(paths)))})"
            fix = Fix(advice, code=f"from observatory_widgets import quantize_embeddings\n{call}")
        yield Suspect("float_weight", layers, "file", size, share, detail, advice, fix)


def _sharing(subject: CostSubject, op: Node, weight: Node | None) -> list[Node]:
    """Return an op, and those of its kind that read the same weight. All must change together."""
    graph = subject.reference.graph
    others = (node for node in graph if node.op == op.op and node is not op and weight)
    names = {weight.id} if weight else set()
    return [
        op,
        *(n for n in others if any((w.tied_to or w.id) in names for w, _ in weights(graph, n))),
    ]


def _stored_twice(subject: CostSubject, matrices: list[StoredMatrix]) -> Iterator[Suspect]:
    by_weight: dict[Hashable, list[StoredMatrix]] = defaultdict(list)
    for matrix in matrices:
        by_weight[matrix.weight.id if matrix.weight else _identity(subject, matrix)].append(matrix)
    repeated = [copies for copies in by_weight.values() if len(copies) > 1]
    for is_by_methods in (False, True):
        group = [copies for copies in repeated if _has_several_methods(copies) == is_by_methods]
        extra = sum(matrix.bytes for copies in group for matrix in copies[1:])
        if not _is_large(subject, extra):
            continue
        ops = list({m.op.id: m.op for copies in group for m in copies[::-1] if m.op}.values())
        ops = ops or [subject.reference.graph.nodes[-1]]
        share = extra / subject.file_bytes
        cost = f"The extra copies take {size_text(extra)}, or {percent(share)} of the file."
        if is_by_methods:
            detail = (
                f"Several methods store their own copy of the weights of {subject.listed(ops)}."
            )
            advice = (
                "Quantize and delegate these layers in the same way in every method, since only "
                "equal bytes are shared. Or export one method with dynamic sizes."
            )
        else:
            detail = f"{subject.listed(ops)} share a weight, but each stores its own copy."
            advice = (
                "A delegate keeps its own copy of a weight. Quantize each of these layers so that "
                "both copies shrink, or use a kernel that shares them, as torchao's "
                "EmbeddingQuantizer does."
            )
        yield Suspect("duplicate_weight", ops, "file", extra, share, f"{detail} {cost}", advice)


def _identity(subject: CostSubject, matrix: StoredMatrix) -> Hashable:
    """Return a key for the bytes of a weight whose counterpart in the reference is not known."""
    place = matrix.part.place
    if isinstance(place, ByteRange) and place.buffer is None:
        data = memoryview(subject.finished.methods[0].compiled.file.data)
        return matrix.bytes, zlib.crc32(data[place.start : place.stop])
    return matrix


def _has_several_methods(copies: list[StoredMatrix]) -> bool:
    return len({frozenset(owner.method for owner in m.part.owners) for m in copies}) > 1
