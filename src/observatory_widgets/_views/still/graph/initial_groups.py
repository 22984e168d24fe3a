"""Chooses the groups that a picture shows open."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator

from ...._graph.layout.boxes import Box
from .placement import GroupLayout

_HEIGHT = 1000
_WRAPPER_SHARE = 0.7  # A group with this share of the model opens even if it overflows.
_MOST_ATTEMPTS = 24
_MOST_REVEALED = 8


def initial_groups(
    root: Box, frame: Callable[[Collection[Box]], GroupLayout], width: float
) -> set[Box]:
    """Open the largest groups while the picture fits a page."""
    opened, refused = {root}, set[Box]()
    opened.update(_wrappers(root, _WRAPPER_SHARE * len(root.leaves())))
    for _ in range(_MOST_ATTEMPTS):
        # Like blocks open together: one open layer among six closed ones would look special.
        batches: dict[tuple[str, str], list[Box]] = {}
        for box in _frontier(root, opened):
            if box not in refused:
                batches.setdefault((box.kind, box.type), []).append(box)
        if not batches:
            break
        batch = max(batches.values(), key=lambda boxes: sum(len(box.leaves()) for box in boxes))
        size = frame(opened.union(batch))
        (opened if size.width <= width and size.height <= _HEIGHT else refused).update(batch)
    return opened


def groups_like_leader(
    root: Box, opened: Collection[Box], leader: Box, led: Collection[Box]
) -> set[Box]:
    """Open or close the groups that another stage has too as they are there, which is `led`."""
    theirs = {key: box in led for box, key in _keys(leader)}
    return {root} | {box for box, key in _keys(root) if theirs.get(key, box in opened)}


def groups_around(root: Box, selected: Collection[str]) -> set[Box]:
    """The groups around a selection, unless it is so long that the whole graph would open."""
    opened: set[Box] = set()
    if 0 < len(selected) <= _MOST_REVEALED:
        _reveal(root, selected, opened)
    return opened


def groups_to_depth(group: Box, depth: float, compared: bool) -> Iterator[Box]:
    """A group, and some levels of the groups inside it."""
    yield group
    for box in group.children if depth >= 1 else ():
        if box.children:
            # A delegate is in one stage only, and would put its modules a level deeper there.
            free = compared and box.kind == "delegate"
            yield from groups_to_depth(box, depth if free else depth - 1, compared)


def _keys(group: Box, module: str = "") -> Iterator[tuple[Box, tuple[str, ...]]]:
    """What tells each group from its like in another stage.

    The same keys are in js/src/graph/navigation/pane-group.ts.
    """
    for box in group.children:
        if box.children and box.kind == "module":
            yield box, (box.path,)
            yield from _keys(box, box.path)
        elif box.children:
            yield box, (module, box.kind, box.node or box.name)
            yield from _keys(box, module)


def _wrappers(group: Box, least: float) -> list[Box]:
    for box in group.children:
        if box.children and box.kind != "range" and len(box.leaves()) > least:
            return [box, *_wrappers(box, least)]
    return []


def _frontier(group: Box, opened: Collection[Box]) -> list[Box]:
    inner = (_frontier(box, opened) if box in opened else [box] for box in group.children)
    return [box for boxes in inner for box in boxes if box.children]


def _reveal(box: Box, selected: Collection[str], opened: set[Box]) -> bool:
    holding = [child for child in box.children if _reveal(child, selected, opened)]
    if holding:
        opened.add(box)
    return bool(holding) or box.node in selected
