"""Keeps the selections of several views on the same layers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import combinations, product
from typing import Any

from ..._profiling.trace import data_of
from ..graph.compare.selection_sync import PaneMatches, Sync
from ..graph.view import GraphView
from ..timeline.view import TimelineView
from .chart_view import ChartView
from .stage_view import internals, pane_of, reveal_selection

Linkable = GraphView | ChartView


def propagate_selection(
    source: Linkable, views: Sequence[Linkable], matches: PaneMatches, sync: Sync
) -> None:
    """Select the counterparts of `source`'s selection in the other views.

    Matches are not one to one, so a selection that came back to its source would grow. Each view
    is therefore marked as `following` during the call, and no link changes a marked view.
    """
    if sync == "off":
        return
    marked = [view for view in views if not internals(view).following]
    for view in marked:
        internals(view).following = True
    try:
        for view in marked:
            if view is not source:
                _follow_method(source, view)
                by = "id" if _is_chart_of_same_graph(source, view) else sync
                find = matches.finder(pane_of(source), pane_of(view), by)
                view.selected = [name for node in source.selected for name in find(node)]
    finally:
        for view in marked:
            internals(view).following = False


def _follow_method(source: Linkable, view: Linkable) -> None:
    """Switch to the source's method if either view is a chart, which can span methods."""
    has_chart = isinstance(source, ChartView) or isinstance(view, ChartView)
    if has_chart and source.method in view.methods:
        view.method = source.method


def _is_chart_of_same_graph(first: Linkable, second: Linkable) -> bool:
    has_chart = isinstance(first, ChartView) or isinstance(second, ChartView)
    return has_chart and pane_of(first).has_same_graph(pane_of(second))


class ViewLink:
    """A live connection between the selections of views, as made by `link`."""

    def __init__(self, views: Sequence[Linkable], matches: PaneMatches) -> None:
        self._matches = matches
        self._linked = {view: partial(self._drop, view) for view in views}
        for view, drop in self._linked.items():
            view.observe(self._follow, "selected")
            view.observe(self._reveal, "_clicks")
            internals(view).on_close.append(drop)
            internals(view).links.append(self._linked)

    def __repr__(self) -> str:
        return f"Link({', '.join(repr(pane_of(view).name) for view in self._linked)})"

    def unlink(self) -> None:
        """Stop following. Each view keeps what it has selected."""
        for view, drop in list(self._linked.items()):
            internals(view).on_close.remove(drop)
            drop()

    def _drop(self, view: Linkable) -> None:
        internals(view).links = [v for v in internals(view).links if v is not self._linked]
        del self._linked[view]
        view.unobserve(self._follow, "selected")
        view.unobserve(self._reveal, "_clicks")
        self._matches = PaneMatches()  # The cached matches would keep the view's graph alive.

    def _follow(self, change: Any) -> None:
        propagate_selection(change.owner, list(self._linked), self._matches, "auto")

    def _reveal(self, _: Any) -> None:
        for view in self._linked:
            if isinstance(view, GraphView):
                reveal_selection(view)


def link(*views: Linkable) -> ViewLink:
    """Make a selection in any of the views select its counterparts in the others.

    The views may be in different cells. The first that has a selection passes it on at once.
    A TimelineView also colours each GraphView by its times, in a layer called `Time`.

    Args:
        *views: Two or more GraphViews, MemoryViews, SizeViews or TimelineViews of one model.

    Returns:
        An object whose `unlink()` undoes this.

    Raises:
        TypeError: An argument is none of those.
        ValueError: There are fewer than two different views, they show unrelated models, or a
            timeline's trace names no nodes.
    """
    for view in views:
        if not isinstance(view, Linkable):
            raise TypeError(
                "link takes GraphViews, MemoryViews, SizeViews and TimelineViews, as in "
                f"link(a, b), not {type(view).__name__}. A CompareView's are in its `.views`."
            )
        if isinstance(view, TimelineView) and not data_of(view.trace).stages:
            raise ValueError(
                f"The trace {view.trace.name!r} names no nodes, so there is nothing to link by. "
                "Make it with profile(), or give load_trace the program of an ETDump."
            )
    distinct = list(dict.fromkeys(views))
    if len(distinct) < 2:
        raise ValueError("link needs at least two different views.")
    matches = PaneMatches()
    source = next((view for view in distinct if view.selected), None)
    for view in distinct:
        _follow_method(source or distinct[0], view)
    for left, right in combinations(distinct, 2):
        first, second = pane_of(left), pane_of(right)
        if not _is_chart_of_same_graph(left, right) and not matches.between(first, second).related:
            raise ValueError(
                f"{first.name!r} and {second.name!r} are unrelated models: no layers match."
            )
    for view, graph in product(distinct, distinct):
        if isinstance(graph, GraphView):
            for callback in internals(view).on_link:
                callback(graph, matches)
    if source:
        propagate_selection(source, distinct, matches, "auto")
    return ViewLink(distinct, matches)
