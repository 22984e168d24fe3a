"""Finds blocks in a graph that has no modules, by cutting where only one tensor is live."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise

from ..model import Graph
from .boxes import Box
from .folding import Reads

_FEWEST_BOXES = 16  # A shorter group can be seen whole.
_SHORTEST = 3
_MAIN_OPS = ("conv", "linear", "addmm", "mm", "bmm", "softmax", "embedding", "gelu")


def live_tensor_counts(boxes: Sequence[Box], reads: Reads) -> list[int]:
    """For each box, count the earlier tensors that it or a later box reads."""
    place = {node: index for index, box in enumerate(boxes) for node in box.leaves()}
    last_use = {t: index for node, index in place.items() for t in reads[node] if t.node in place}
    change = [0] * (len(boxes) + 1)
    for tensor, index in last_use.items():
        change[place[tensor.node] + 1] += 1
        change[index + 1] -= 1
    return list(accumulate(change))


def find_blocks(boxes: list[Box], reads: Reads, graph: Graph) -> list[Box]:
    """Put each residual block, or the like, in a range that says what it holds."""
    if len(boxes) < _FEWEST_BOXES:
        return boxes
    boxes = _move_constants_down(boxes, reads)
    cuts = [index for index, count in enumerate(live_tensor_counts(boxes, reads)) if count <= 1]
    found: list[Box] = []
    number = 0
    for start, stop in pairwise(cuts):
        run = boxes[start:stop]
        if _SHORTEST <= len(run) < len(boxes) / 2:
            number += 1
            run = [Box("range", f"block {number}", summarize_ops(run, graph), children=run)]
        found += run
    return found


def _move_constants_down(boxes: list[Box], reads: Reads) -> list[Box]:
    """Move each op that needs no input next to its first user. Partitioning hoists these."""
    place = {node: index for index, box in enumerate(boxes) for node in box.leaves()}
    sources = [
        {place.get(t.node, -1) for node in box.leaves() for t in reads[node]} - {index}
        for index, box in enumerate(boxes)
    ]
    constant: set[int] = set()
    for index, found in enumerate(sources):
        if found <= constant:
            constant.add(index)
    target: dict[int, int] = {}
    for index in reversed(range(len(boxes))):
        here = target.setdefault(index, index)
        for source in sources[index] & constant:
            target[source] = min(target.get(source, here), here)
    return [boxes[index] for index in sorted(target, key=lambda index: (target[index], index))]


def summarize_ops(run: list[Box], graph: Graph) -> str:
    """Name the main ops in some boxes, as in `3 linear, softmax`."""
    nodes = (graph[name] for box in run for name in box.leaves())
    counts = Counter(node.op.strip("_") for node in nodes if node.kind == "op")
    main_ops = [op for op in counts if op.startswith(_MAIN_OPS)] or list(counts)
    return ", ".join(op if counts[op] == 1 else f"{counts[op]} {op}" for op in main_ops[:3])
