"""Keeps the selections of several views on the same layers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from typing import Any

from .graph_view import GraphView
from .syncing import Matches, Sync


def spread(source: GraphView, views: Sequence[GraphView], matches: Matches, sync: Sync) -> None:
    """Select the counterparts of `source`'s selection in the other views.

    Matches are not one to one, so an echo would grow the selection that started it. A view is
    therefore marked until the selection has spread, and no link sets a marked view.
    """
    marked = [view for view in views if not view._following and sync != "off"]
    for view in marked:
        view._following = True
    try:
        for view in marked:
            if view is not source:
                find = matches.finder(source._pane, view._pane, sync)
                view.selected = [name for node in source.selected for name in find(node)]
    finally:
        for view in marked:
            view._following = False


class Link:
    """A live connection between the selections of views, as made by `link`."""

    def __init__(self, views: Sequence[GraphView], matches: Matches) -> None:
        self._matches = matches
        self._linked = {view: partial(self._drop, view) for view in views}
        for view, drop in self._linked.items():
            view.observe(self._follow, "selected")
            view._on_close.append(drop)

    def __repr__(self) -> str:
        return f"Link({', '.join(repr(view.record.name) for view in self._linked)})"

    def unlink(self) -> None:
        """Stop following. Each view keeps what it has selected."""
        for view, drop in list(self._linked.items()):
            view._on_close.remove(drop)
            drop()

    def _drop(self, view: GraphView) -> None:
        del self._linked[view]
        view.unobserve(self._follow, "selected")
        self._matches = Matches()  # The old ones hold the view's graph.

    def _follow(self, change: Any) -> None:
        spread(change.owner, list(self._linked), self._matches, "auto")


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
    matches = Matches()
    for first, second in combinations((view._pane for view in distinct), 2):
        if not matches.between(first, second).related:
            raise ValueError(
                f"{first.name!r} and {second.name!r} are unrelated models: no layers match."
            )
    if source := next((view for view in distinct if view.selected), None):
        spread(source, distinct, matches, "auto")
    return Link(distinct, matches)
