"""Groups the small ops between a model's blocks, so that the blocks stand out."""

from __future__ import annotations

import re
from collections import Counter
from itertools import groupby

from ..model import Graph
from .boxes import Box, numbered_stem, span_name
from .folding import Reads

_LOOSE_SHARE = 0.25  # Ops outside any module are grouped if they are at most this share.
_LOOSE_LENGTHS = range(6, 97)  # A run of so many such ops becomes a range.
_BACKBONE_SHARE = 0.7  # A child with this share of the ops is the backbone of its group.
_HEAD_LENGTHS = range(4, 97)  # A run of so many layers beside a backbone becomes a range.
_LEAD_IN_LENGTHS = range(1, 4)  # A run of so many ops joins the block that it feeds.
_FEWEST_LEAD_INS = 3
_SHORT = 12  # A group with no more children than this can be seen whole.
_ASSIGNED = re.compile(r"(\w{3,}) *=(?!=)")  # A name such as `x` would say less than the ops do.


class SmallOpGrouper:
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
        return self._lead_ins(body) if len(body) > _SHORT else body

    def _group_loose(self, run: list[Box]) -> list[Box]:
        """Group ops outside any module. If most come from one line, use its variable's name."""
        if len(run) not in _LOOSE_LENGTHS:
            return run
        lines = Counter(self._graph[box.node].source for box in run if box.node)
        line, count = lines.most_common(1)[0]
        if line and 2 * count > len(run) and (variable := _ASSIGNED.match(line.code)):
            return [Box("range", variable[1], children=run)]
        return [Box("range", span_name(run), children=run)]

    def _lead_ins(self, body: list[Box]) -> list[Box]:
        """Join each block of a U-Net or a DenseNet with the pooling or `cat` that feeds it."""
        joined: list[Box] = []
        ops: list[Box] = []
        count = 0
        for box in body:
            if _is_op(box):
                ops.append(box)
                continue
            if (
                len(ops) in _LEAD_IN_LENGTHS
                and numbered_stem(box) is not None
                and self._feed_only(ops, box)
            ):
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
