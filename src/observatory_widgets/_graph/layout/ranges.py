"""Puts runs of boxes into ranges, so that a long group can be read.

A range holds small ops between blocks, ten numbered blocks, or a part of a very long group. In a
.pte, which has no modules, it holds a block that is inferred from the dataflow.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise

from ..model import Graph
from .boxes import Box, numbered_stem, span_name
from .folding import Reads

_MOST_BLOCKS = 16  # Numbered siblings, such as a ModuleList's, beyond which they go in tens.
_MOST_CHILDREN = 96  # Keeps a decomposed attention whole, and bounds the cost of ordering.
_SHORTEST_CUT, _LONGEST_CUT = 12, 32
_FEWEST_CHILDREN = 5
_LOOSE_SHARE = 0.25  # Ops outside any module are grouped if they are at most this share.
_LOOSE_LENGTHS = range(6, 97)  # A run of so many such ops becomes a range.
_BACKBONE_SHARE = 0.7  # A child with this share of the ops is the backbone of its group.
_HEAD_LENGTHS = range(4, 97)  # A run of so many layers beside a backbone becomes a range.
_LEAD_IN_LENGTHS = range(1, 4)  # A run of so many ops joins the block that it feeds.
_FEWEST_LEAD_INS = 3
_SHORT = 12  # A group with no more children than this can be seen whole.
_ASSIGNED = re.compile(r"(\w{3,}) *=(?!=)")  # A name such as `x` would say less than the ops do.
_FEWEST_BOXES = 16  # A shorter group can be seen whole.
_SHORTEST_BLOCK = 3
_MAIN_OPS = ("conv", "linear", "addmm", "mm", "bmm", "softmax", "embedding", "gelu")


def insert_ranges(root: Box, reads: Reads, graph: Graph) -> None:
    """Insert range boxes, in place, wherever a group is too long."""
    grouper = _SmallOpGrouper(root, reads, graph)
    for box in list(root.walk()):
        if len(box.children) < _FEWEST_CHILDREN:
            continue
        inputs = [child for child in box.children if child.kind == "input"]
        outputs = [child for child in box.children if child.kind == "output"]
        body = [child for child in box.children if child.kind not in ("input", "output")]
        body = _find_blocks(body, reads, graph) if graph.compiled else grouper.group(body)
        body = [
            ranged
            for stem, run in groupby(body, numbered_stem)
            for ranged in _in_tens(stem, list(run))
        ]
        while len(body) > _MOST_CHILDREN:
            body = _cut_into_ranges(body, reads)
        box.children = inputs + body + outputs


def _in_tens(stem: str | None, run: list[Box]) -> list[Box]:
    while stem is not None and len(run) > _MOST_BLOCKS:
        run = [_range_box(run[start : start + 10]) for start in range(0, len(run), 10)]
    return run


def _range_box(boxes: list[Box]) -> Box:
    if len(boxes) == 1:
        return boxes[0]
    types = {box.type for box in boxes}
    return Box("range", span_name(boxes), types.pop() if len(types) == 1 else "", children=boxes)


def _cut_into_ranges(boxes: list[Box], reads: Reads) -> list[Box]:
    """Cut where the fewest tensors pass, which is between blocks when there are any."""
    counts = _live_tensor_counts(boxes, reads)

    ranges, start = [], 0
    while len(boxes) - start > _LONGEST_CUT:
        # The latest of equally good cuts, for the fewest ranges.
        ends = range(start + _LONGEST_CUT, start + _SHORTEST_CUT - 1, -1)
        end = min(ends, key=counts.__getitem__)
        ranges.append(_range_box(boxes[start:end]))
        start = end
    return [*ranges, _range_box(boxes[start:])]


class _SmallOpGrouper:
    """Puts runs of small ops into range boxes, in one group of a diagram at a time."""

    def __init__(self, root: Box, reads: Reads, graph: Graph) -> None:
        self._reads, self._graph = reads, graph
        self._readers = Counter(tensor.node for tensors in reads.values() for tensor in tensors)
        self._size: dict[Box, int] = {}
        for box in reversed(list(root.walk())):
            if box.children:
                self._size[box] = sum(self._size.get(child, 1) for child in box.children)

    def group(self, body: list[Box]) -> list[Box]:
        """Return the same boxes in the same order, with runs of small ones inside ranges."""
        sizes = [self._size.get(box, 1) for box in body]
        if sum(map(_is_loose, body)) <= _LOOSE_SHARE * sum(sizes):
            runs = ((loose, list(run)) for loose, run in groupby(body, _is_loose))
            body = [
                box for loose, run in runs for box in (self._group_loose(run) if loose else run)
            ]
        if max(sizes, default=0) > _BACKBONE_SHARE * sum(sizes):
            runs = ((op, list(run)) for op, run in groupby(body, _is_op))
            body = [box for op, run in runs for box in (_group_head(run) if op else run)]
        return self._join_lead_ins(body) if len(body) > _SHORT else body

    def _group_loose(self, run: list[Box]) -> list[Box]:
        """Group ops outside any module. If most come from one line, use its variable's name."""
        if len(run) not in _LOOSE_LENGTHS:
            return run
        lines = Counter(self._graph[box.node].source for box in run if box.node)
        line, count = lines.most_common(1)[0]
        if line and 2 * count > len(run) and (variable := _ASSIGNED.match(line.code)):
            return [Box("range", variable[1], children=run)]
        return [Box("range", span_name(run), children=run)]

    def _join_lead_ins(self, body: list[Box]) -> list[Box]:
        """Join each block of a U-Net or a DenseNet with the pooling or `cat` that feeds it."""
        joined: list[Box] = []
        ops: list[Box] = []
        count = 0
        for box in body:
            if _is_op(box):
                ops.append(box)
                continue
            is_numbered = numbered_stem(box) is not None
            if len(ops) in _LEAD_IN_LENGTHS and is_numbered and self._feed_only(ops, box):
                kind = f"{ops[-1].name} + {box.type}"
                joined.append(Box("range", box.name, kind, children=[*ops, box]))
                count += 1
            else:
                joined += [*ops, box]
            ops = []
        return joined + ops if count >= _FEWEST_LEAD_INS else body

    def _feed_only(self, ops: list[Box], block: Box) -> bool:
        """Whether the results of `ops` are read only by each other and by the block."""
        inside = (node for box in (*ops, block) for node in box.leaves())
        read = Counter(tensor.node for node in inside for tensor in self._reads[node])
        return all(0 < read[op.node] == self._readers[op.node] for op in ops if op.node)


def _is_op(box: Box) -> bool:
    return box.kind == "op"


def _is_loose(box: Box) -> bool:
    return box.kind == "op" and not box.path


def _group_head(run: list[Box]) -> list[Box]:
    """Group the stem or the classifier beside a backbone, and name it after its layers."""
    if len(run) not in _HEAD_LENGTHS:
        return run
    return [Box("range", span_name([box for box in run if box.path] or run), children=run)]


def _live_tensor_counts(boxes: Sequence[Box], reads: Reads) -> list[int]:
    """For each box, count the earlier tensors that it or a later box reads."""
    place = {node: index for index, box in enumerate(boxes) for node in box.leaves()}
    last_use = {t: index for node, index in place.items() for t in reads[node] if t.node in place}
    change = [0] * (len(boxes) + 1)
    for tensor, index in last_use.items():
        change[place[tensor.node] + 1] += 1
        change[index + 1] -= 1
    return list(accumulate(change))


def _find_blocks(boxes: list[Box], reads: Reads, graph: Graph) -> list[Box]:
    """Put each residual block, or the like, in a range that says what it holds."""
    if len(boxes) < _FEWEST_BOXES:
        return boxes
    boxes = _move_constants_down(boxes, reads)
    cuts = [index for index, count in enumerate(_live_tensor_counts(boxes, reads)) if count <= 1]
    grouped: list[Box] = []
    number = 0
    for start, stop in pairwise(cuts):
        run = boxes[start:stop]
        if _SHORTEST_BLOCK <= len(run) < len(boxes) / 2:
            number += 1
            run = [Box("range", f"block {number}", summarize_ops(run, graph), children=run)]
        grouped += run
    return grouped


def _move_constants_down(boxes: list[Box], reads: Reads) -> list[Box]:
    """Move each op that needs no input next to its first user. Partitioning hoists these."""
    place = {node: index for index, box in enumerate(boxes) for node in box.leaves()}
    sources = [
        {place.get(t.node, -1) for node in box.leaves() for t in reads[node]} - {index}
        for index, box in enumerate(boxes)
    ]
    constant: set[int] = set()
    for index, box_sources in enumerate(sources):
        if box_sources <= constant:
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
