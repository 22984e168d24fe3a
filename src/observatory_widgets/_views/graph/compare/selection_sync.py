"""Finds the nodes of one pane that go with a node of another, as the browser does.

`js/src/graph/selection/controller.ts` does the same.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ...._graph.matching.match import Match, match
from ...shared.widget import ChoiceError
from ..pane import Pane

Sync = str | tuple[str, str]
"""`"auto"`, `"id"`, `"off"`, or the names of a layer and of one of its fields."""

Finder = Callable[[str], Sequence[str]]
_MODES = ("auto", "id", "off")


class PaneMatches:
    """A cache of the matches between panes. One match serves both directions."""

    def __init__(self) -> None:
        self._cache: dict[tuple[Pane, Pane], Match] = {}

    def between(self, first: Pane, second: Pane) -> Match:
        """Return the match from one pane to another."""
        if (first, second) not in self._cache:
            self._cache[first, second] = match(first.graph, second.graph)
        return self._cache[first, second]

    def find(self, source: Pane, target: Pane, node: str) -> Sequence[str]:
        """Return the counterparts of a node, with the main counterpart first."""
        if (target, source) in self._cache:
            return self._cache[target, source].in_first(node)
        return self.between(source, target).in_second(node)

    def finder(self, source: Pane, target: Pane, sync: Sync) -> Finder:
        """Return a function from a node of `source` to the nodes to select in `target`."""
        if isinstance(sync, tuple):
            return _finder_by_field(source, target, *sync)
        if sync == "id":
            return lambda node: [node] if node in target.graph else []
        return lambda node: self.find(source, target, node)


def _finder_by_field(source: Pane, target: Pane, layer: str, field: str) -> Finder:
    def texts(pane: Pane) -> dict[str, str]:
        by_node = pane.layers[layer].fields.get(field, {}) if layer in pane.layers else {}
        return {n: by_node[n] for n in sorted(by_node, key=pane.graph.position.__getitem__)}

    source_texts = texts(source)
    nodes_by_text: dict[str, list[str]] = {}
    for node, text in texts(target).items():
        nodes_by_text.setdefault(text, []).append(node)
    # A click selects an op, while the field may be on a node that is folded into it.
    texts_by_box: dict[str | None, list[str]] = {}
    for node, text in source_texts.items():
        texts_by_box.setdefault(source.diagram.folding.host.get(node), []).append(text)

    def find(node: str) -> list[str]:
        keys = [source_texts[node]] if node in source_texts else texts_by_box.get(node, [])
        return [name for key in keys for name in nodes_by_text.get(key, ())]

    return find


def read_sync(value: Any, panes: Sequence[Pane]) -> Sync:
    """Check a sync mode. A layer's name alone stands for the field that it colours by."""
    if isinstance(value, str) and value in _MODES:
        return value
    added = [layer for pane in panes for layer in pane.layers.values() if layer.column]
    if isinstance(value, str):
        value = next(((value, layer.column) for layer in added if layer.name == value), value)
    offered = list(dict.fromkeys((layer.name, key) for layer in added for key in layer.fields))
    if isinstance(value, tuple | list) and tuple(value) in offered:
        return value[0], value[1]
    raise ChoiceError(
        f"Cannot sync by {value!r}. Use 'auto', 'id', 'off', or (layer, field) for a layer from "
        f"add_layer{f': one of {offered}' if offered else ''}."
    )
