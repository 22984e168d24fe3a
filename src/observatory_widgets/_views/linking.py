"""Keeps the selections of several views on the same layers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any

from .._graph.matching import match
from .graph_view import GraphView


class Counterparts:
    """The matches between every two of some views."""

    def __init__(self, views: Sequence[GraphView]) -> None:
        self.views = tuple(views)
        self.unrelated: list[tuple[str, str]] = []
        self.find: dict[tuple[GraphView, GraphView], Callable[[str], Sequence[str]]] = {}
        for first, second in combinations(views, 2):
            found = match(first.record.graph, second.record.graph)
            self.find[first, second], self.find[second, first] = found.in_second, found.in_first
            if not found.related:
                self.unrelated.append((first.record.name, second.record.name))

    def spread(self, source: GraphView) -> None:
        """Select the counterparts of `source`'s selection in the other views.

        Matches are not one to one, so an echo would grow the selection that started it. A view is
        therefore marked until the selection has spread, and no link sets a marked view.
        """
        marked = [view for view in self.views if not view._following]
        for view in marked:
            view._following = True
        try:
            for view in marked:
                if view is not source:
                    find = self.find[source, view]
                    view.selected = [name for node in source.selected for name in find(node)]
        finally:
            for view in marked:
                view._following = False


class Link:
    """A live connection between the selections of views, as made by `link`."""

    def __init__(self, counterparts: Counterparts) -> None:
        self._counterparts = counterparts
        self._linked = list(counterparts.views)
        for view in self._linked:
            view.observe(self._follow, "selected")

    def __repr__(self) -> str:
        return f"Link({', '.join(repr(view.record.name) for view in self._linked)})"

    def unlink(self) -> None:
        """Stop following. Each view keeps what it has selected."""
        while self._linked:
            self._linked.pop().unobserve(self._follow, "selected")

    def _follow(self, change: Any) -> None:
        self._counterparts.spread(change.owner)


def link(*views: GraphView) -> Link:
    """Make a selection in any of the views select its counterparts in the others.

    The views may be in different cells. The first that has a selection passes it on at once.

    Args:
        *views: Two or more GraphViews of stages of one model.

    Returns:
        An object whose `unlink()` undoes this.

    Raises:
        TypeError: An argument is not a GraphView.
        ValueError: There are fewer than two different views, or they show unrelated models.
    """
    for view in views:
        if not isinstance(view, GraphView):
            raise TypeError(
                f"link takes GraphViews, as in link(a, b), not {type(view).__name__}. "
                "A CompareView's are in its `.views`."
            )
    distinct = list(dict.fromkeys(views))
    if len(distinct) < 2:
        raise ValueError("link needs at least two different views.")
    counterparts = Counterparts(distinct)
    if counterparts.unrelated:
        first, second = counterparts.unrelated[0]
        raise ValueError(f"{first!r} and {second!r} are unrelated models: no layers match.")
    if source := next((view for view in distinct if view.selected), None):
        counterparts.spread(source)
    return Link(counterparts)
