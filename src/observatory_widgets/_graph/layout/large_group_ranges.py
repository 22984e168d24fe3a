"""Splits groups that have too many children to read into ranges."""

from __future__ import annotations

from itertools import groupby

from ..model import Graph
from .boxes import Box, numbered_stem, span_name
from .folding import Reads
from .inferred_blocks import find_blocks, live_tensor_counts
from .small_op_groups import SmallOpGrouper

_MOST_BLOCKS = 16  # Numbered siblings, such as a ModuleList's, beyond which they go in tens.
_MOST_CHILDREN = 96  # Keeps a decomposed attention whole, and bounds the cost of ordering.
_SHORTEST, _LONGEST = 12, 32
_FEWEST_CHILDREN = 5


def insert_ranges(root: Box, reads: Reads, graph: Graph) -> None:
    """Insert range boxes, in place, wherever a group is too long."""
    grouper = SmallOpGrouper(root, reads, graph)
    for box in list(root.walk()):
        if len(box.children) < _FEWEST_CHILDREN:
            continue
        inputs = [child for child in box.children if child.kind == "input"]
        outputs = [child for child in box.children if child.kind == "output"]
        body = [child for child in box.children if child.kind not in ("input", "output")]
        body = find_blocks(body, reads, graph) if graph.compiled else grouper.group(body)
        body = [
            ranged
            for stem, run in groupby(body, numbered_stem)
            for ranged in _in_tens(stem, list(run))
        ]
        while len(body) > _MOST_CHILDREN:
            body = _cut(body, reads)
        box.children = inputs + body + outputs


def _in_tens(stem: str | None, run: list[Box]) -> list[Box]:
    while stem is not None and len(run) > _MOST_BLOCKS:
        run = [_range(run[start : start + 10]) for start in range(0, len(run), 10)]
    return run


def _range(boxes: list[Box]) -> Box:
    if len(boxes) == 1:
        return boxes[0]
    types = {box.type for box in boxes}
    return Box("range", span_name(boxes), types.pop() if len(types) == 1 else "", children=boxes)


def _cut(boxes: list[Box], reads: Reads) -> list[Box]:
    """Cut where the fewest tensors pass, which is between blocks when there are any."""
    counts = live_tensor_counts(boxes, reads)

    ranges, start = [], 0
    while len(boxes) - start > _LONGEST:
        # The latest of equally good cuts, for the fewest ranges.
        end = min(range(start + _LONGEST, start + _SHORTEST - 1, -1), key=counts.__getitem__)
        ranges.append(_range(boxes[start:end]))
        start = end
    return [*ranges, _range(boxes[start:])]
