"""Chooses the groups that a picture shows open."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator

from ...._graph.layout.boxes import Box
from .placement import GroupLayout

_HEIGHT = 1000
_DOMINANT_SHARE = 0.7  # A group with this share of the model opens even if it overflows.
_MOST_ATTEMPTS = 24
_MOST_REVEALED = 8


def initial_groups(
    root: Box, layout: Callable[[Collection[Box]], GroupLayout], width: float
) -> set[Box]:
    """Return the groups to open: the largest first, while the picture fits a page."""
    opened, too_large = {root}, set[Box]()
    opened.update(_dominant_groups(root, _DOMINANT_SHARE * len(root.leaves())))
    for _ in range(_MOST_ATTEMPTS):
        # Blocks of one type open together, or the one open block would look special.
        batches: dict[tuple[str, str], list[Box]] = {}
        for box in _closed_groups(root, opened):
            if box not in too_large:
                batches.setdefault((box.kind, box.type), []).append(box)
        if not batches:
            break
        batch = max(batches.values(), key=lambda boxes: sum(len(box.leaves()) for box in boxes))
        size = layout(opened.union(batch))
        if size.width <= width and size.height <= _HEIGHT:
            opened.update(batch)
        else:
            too_large.update(batch)
    return opened


def groups_like_leader(
    root: Box, opened: Collection[Box], leader: Box, leader_opened: Collection[Box]
) -> set[Box]:
    """Return `opened`, changed so that each group is open where the leader's group is."""
    is_open = {key: box in leader_opened for box, key in _group_keys(leader)}
    return {root} | {box for box, key in _group_keys(root) if is_open.get(key, box in opened)}


def groups_around(root: Box, selected: Collection[str]) -> set[Box]:
    """Return the groups that contain a selection, or none if the selection is large."""
    opened: set[Box] = set()
    if 0 < len(selected) <= _MOST_REVEALED:
        _reveal(root, selected, opened)
    return opened


def groups_to_depth(group: Box, depth: float, compared: bool) -> Iterator[Box]:
    """Yield a group and `depth` levels of the groups inside it."""
    yield group
    for box in group.children:
        if box.children and depth >= 1:
            # Other stages have no delegate box, so it does not count as a level beside them.
            free = compared and box.kind == "delegate"
            yield from groups_to_depth(box, depth if free else depth - 1, compared)


def _group_keys(group: Box, module: str = "") -> Iterator[tuple[Box, tuple[str, ...]]]:
    """Yield each group with a key that is the same for that group in another stage.

    The same keys are in js/src/graph/navigation/pane-group.ts.
    """
    for box in group.children:
        if box.children and box.kind == "module":
            yield box, (box.path,)
            yield from _group_keys(box, box.path)
        elif box.children:
            yield box, (module, box.kind, box.node or box.name)
            yield from _group_keys(box, module)


def _dominant_groups(group: Box, least: float) -> list[Box]:
    for box in group.children:
        if box.children and box.kind != "range" and len(box.leaves()) > least:
            return [box, *_dominant_groups(box, least)]
    return []


def _closed_groups(group: Box, opened: Collection[Box]) -> list[Box]:
    inner = (_closed_groups(box, opened) if box in opened else [box] for box in group.children)
    return [box for boxes in inner for box in boxes if box.children]


def _reveal(box: Box, selected: Collection[str], opened: set[Box]) -> bool:
    """Add the groups around the selected nodes to `opened`, and return whether there are any."""
    holding = [child for child in box.children if _reveal(child, selected, opened)]
    if holding:
        opened.add(box)
    return bool(holding) or box.node in selected
