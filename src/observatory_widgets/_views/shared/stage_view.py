"""The base class of views that show the nodes of a stage, and the state that they share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import traitlets

from ..graph.compare.selection_sync import PaneMatches
from ..graph.pane import Pane, PaneSet
from .page import PageSection
from .widget import ChoiceError, PreviewWidget


@dataclass
class ViewInternals:
    """What links, tables and other views may use of a view, although it is not public API.

    Attributes:
        panes: The view's panes for each method.
        all_panes: For one of a CompareView's `.views`, the CompareView's panes. Otherwise `panes`.
        links: For each link that the view is in, the views of that link.
        on_link: Functions to call with each GraphView that the view is linked to.
        following: Whether a selection is being passed on to or from the view at this moment.
    """

    panes: PaneSet
    all_panes: PaneSet
    matches: PaneMatches = field(default_factory=PaneMatches)
    links: list[Iterable[StageView]] = field(default_factory=list)
    on_link: list[Callable[[StageView, PaneMatches], None]] = field(default_factory=list)
    on_close: list[Callable[[], object]] = field(default_factory=list)
    following: bool = False


class StageView(PreviewWidget):
    """A widget that shows one method of a program at a time.

    Attributes:
        method: The method that is shown.
    """

    _internals: ViewInternals
    _document = traitlets.Unicode().tag(sync=True)
    # Cameras, open groups, switches and the theme. Only the browser reads this trait.
    _state = traitlets.Dict().tag(sync=True)
    # Each rise of this number makes a graph bring its selection into view.
    _reveals = traitlets.Int().tag(sync=True)
    method = traitlets.Unicode().tag(sync=True)

    @property
    def methods(self) -> list[str]:
        """What `method` can be set to."""
        return sorted(self._internals.panes.by_method)

    def close(self) -> None:
        """Remove the view from the notebook, and unlink it from other views."""
        while hasattr(self, "_internals") and self._internals.on_close:
            self._internals.on_close.pop()()
        super().close()

    @property
    def _panes(self) -> Sequence[Pane]:
        return self._internals.panes.by_method[self.method]

    @property
    def _pane(self) -> Pane:
        return self._panes[0]

    def _page_section(self) -> PageSection:
        raise NotImplementedError

    @traitlets.validate("method")
    def _check_method(self, proposal: Any) -> Any:
        if proposal.value not in self.methods:
            raise ChoiceError(f"There is no method {proposal.value!r}. Pick from {self.methods}.")
        return proposal.value

    @traitlets.observe("method")
    def _clear_selection(self, _: Any) -> None:
        # The browser may send a method and a selection in one message.
        if self.has_trait("selected") and "selected" not in self._property_lock:
            self.set_trait("selected", [])


def internals(view: StageView) -> ViewInternals:
    return view._internals


def pane_of(view: StageView) -> Pane:
    """Return the first pane of the method that a view shows."""
    return internals(view).panes.by_method[view.method][0]


def reveal_selection(view: StageView) -> None:
    """Bring a graph's selection into view, even if the selection has not changed."""
    view._reveals += 1


def page_section(view: StageView) -> PageSection:
    """Return what a saved page needs to show a view as it is now."""
    return view._page_section()
