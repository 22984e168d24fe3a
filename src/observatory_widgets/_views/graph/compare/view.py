"""The view of several stages side by side."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import pandas as pd
import traitlets

from ...._graph.search import search
from ...shared.linking import propagate_selection
from ...shared.widget import ChoiceError
from ...shared.wire import Json
from ..base import GraphWidget
from ..overlays.layer_input import LayerOptions, as_frame, read_layer
from ..overlays.row_placement import rows_by_pane, rows_for_pane
from ..pane import PaneSet, node_table, read_shared_methods
from ..view import GraphView, PaneView
from .changes import StageComparison
from .selection_sync import PaneMatches, Sync, read_sync

if TYPE_CHECKING:
    from typing_extensions import Unpack


class CompareView(GraphWidget):
    """Shows stages side by side. Selecting a node selects its counterparts in the other panes.

    Args:
        records: The stages, as a list or as a dict by name. The first is the reference. An
            ETRecord's path, alone or among them, stands for all of its stages.
        inputs: One sample or many. If given, each layer is coloured by its error against the
            reference, as `layer_table` measures it. Otherwise the colours show what changed.
        method: The method to show first, and that `inputs` are for, if the stages share several.
        trusted: Whether to open a .pt2 or ETRecord file, which can run code as it loads.
        height: The height in pixels.
        fold: Whether weights and quantize pairs are folded into the op that they serve.
        sync: The first value of the attribute.

    Attributes:
        views: A GraphView for each pane. Read and set selections through these.
        sync: What a selection selects in the other panes: its counterparts (`"auto"`), nodes of
            the same id (`"id"`), nodes with the same text in a layer's field (`(layer, field)`),
            or nothing (`"off"`). Unless it is off, panes also share their zoom and open groups.

    Examples:
        >>> compare = CompareView([exported, quantized, lowered], inputs=samples)
        >>> compare.views[0].selected = ["conv2d"]
        >>> compare.views[1].selected
    """

    views: tuple[GraphView, ...]
    sync = traitlets.Union([traitlets.Unicode("auto"), traitlets.Tuple()]).tag(sync=True)
    # The ids selected in every pane, and the pane that the selection started in.
    _selection = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        records: Sequence[object] | Mapping[str, object] | str | os.PathLike[str],
        inputs: object = None,
        *,
        method: str | None = None,
        trusted: bool = False,
        height: int = 720,
        fold: bool = True,
        sync: Sync = "auto",
    ) -> None:
        methods = read_shared_methods(records, method, trusted)
        matches = PaneMatches()
        self._comparisons = {
            name: StageComparison(stages, inputs if index == 0 else None, fold, matches)
            for index, (name, stages) in enumerate(methods.items())
        }
        by_method = {name: comparison.panes for name, comparison in self._comparisons.items()}
        panes = PaneSet(by_method)
        colour_by = next((c.colour_by for c in self._comparisons.values() if c.colour_by), None)
        count = len(next(iter(by_method.values())))
        sets = [PaneSet({name: [row[i]] for name, row in by_method.items()}) for i in range(count)]
        notes = {name: comparison.notes for name, comparison in self._comparisons.items()}
        self.views = tuple(PaneView(pane, panes, notes, colour_by=colour_by) for pane in sets)
        self._updating = False
        traits = {"sync": read_sync(sync, ()), "_selection": self._selection_state(0)}
        super().__init__(panes, height=height, colour_by=colour_by, **traits)
        self._internals.matches = matches
        self.observe(self._on_click, "_selection")
        self.observe(self._on_sync, "sync")
        for view in (self, *self.views):
            view.observe(lambda change: self._show_method(change.new), "method")
        for view in self.views:
            view.observe(lambda change: self._select(change.owner, change.new), "selected")
        self._continue_from_last_run("_selection")

    def __repr__(self) -> str:
        panes = "; ".join(f"{pane.name!r}, {pane.summary}" for pane in self._panes)
        return f"CompareView({panes})"

    def search(self, text: str) -> pd.DataFrame:
        """What the search box finds: each pane's `GraphView.search`, with a column `stage`."""
        hits = search([pane.graph for pane in self._panes], text)
        table = node_table(node for nodes in hits for node in nodes)
        names = [pane.name for pane, nodes in zip(self._panes, hits, strict=True) for _ in nodes]
        table.insert(0, "stage", names)
        return table

    def add_layer(self, name: str, values: object, **options: Unpack[LayerOptions]) -> None:
        """Put values on the nodes of several panes, on one scale, and colour by them.

        Args:
            name: What the menu calls the layer.
            values: A dict from stage names to what `GraphView.add_layer` takes. Or a
                `layer_table`, which goes on its two stages. Or values by the node ids of one
                stage, which its counterparts show too.
            **options: As for `GraphView.add_layer`.

        Raises:
            ValueError: The ids fit several stages equally, and nothing tells which is meant.
        """
        panes = {pane.name: pane for pane in self._panes}
        nested = (Mapping, pd.Series, pd.DataFrame)
        if isinstance(values, Mapping) and any(
            key in panes and isinstance(value, nested) for key, value in values.items()
        ):
            if unknown := [key for key in values if key not in panes]:
                raise ValueError(f"There is no stage {unknown[0]!r}. The stages are {[*panes]}.")
            frames = {panes[key]: as_frame(value) for key, value in values.items()}
            rows = {pane: rows_for_pane(frame, pane) for pane, frame in frames.items()}
        else:
            frame = as_frame(values)
            rows = rows_by_pane(frame, self._panes, self._internals.matches.find)
            frames = dict.fromkeys(rows, frame)
        layers = {pane: read_layer(name, frames[pane], rows[pane], options) for pane in rows}
        self._internals.panes.add_layers({pane: layers.get(pane) for pane in self._panes})

    def close(self) -> None:
        """Remove the view from the notebook, along with any pane that is shown on its own."""
        for view in getattr(self, "views", ()):
            view.close()
        super().close()

    def _unknown_attribute_message(self, name: str) -> str:
        if name == "selected":
            return "A CompareView has a selection for each pane. Set compare.views[0].selected."
        return super()._unknown_attribute_message(name)

    def _encode_sheets(self) -> list[Json]:
        return [comparison.encode(method) for method, comparison in self._comparisons.items()]

    def _send_layers(self, added: str | None) -> None:
        with self.hold_sync():
            super()._send_layers(added)
            try:
                read_sync(self.sync, self._panes)
            except ChoiceError:  # The field that `sync` names was removed.
                self.sync = "auto"

    @traitlets.validate("sync")
    def _check_sync(self, proposal: Any) -> Sync:
        return read_sync(proposal.value, self._panes)

    def _notes(self) -> list[str]:
        return self._comparisons[self.method].notes

    def _selections(self) -> list[list[str]]:
        return [list(view.selected) for view in self.views]

    def _selection_state(self, pane: int) -> Json:
        return {"pane": pane, "ids": self._selections()}

    def _show_method(self, method: str) -> None:
        if all(view.method == method for view in (self, *self.views)):
            return
        updating, self._updating = self._updating, True
        try:
            with self.hold_sync():
                for view in (self, *self.views):
                    view.method = method
                self._selection = self._selection_state(0)
        finally:
            self._updating = updating

    def _on_sync(self, _: Any) -> None:
        view = self.views[self._selection["pane"]]
        self._select(view, view.selected)

    def _on_click(self, change: Any) -> None:
        if not self._updating:
            self._show_method(self.method)  # The same message may also change the method.
        pane = change.new["pane"]
        self._select(self.views[pane], change.new["ids"][pane], change.new["ids"])

    def _select(self, view: GraphView, ids: list[str], ids_by_pane: Json = ()) -> None:
        """Select `ids` in one pane, update the other panes, and send the browser one message."""
        if self._updating:
            return
        self._updating = True
        try:
            view.selected = ids
            # With sync off, each pane has its own selection. One message may change several of
            # them, since the browser merges the clicks that it gets while the kernel is busy.
            if self.sync == "off":
                for pane_view, pane_ids in zip(self.views, ids_by_pane, strict=False):
                    pane_view.selected = pane_ids
            propagate_selection(view, self.views, self._internals.matches, self.sync)
            self._selection = self._selection_state(self.views.index(view))
        finally:
            self._updating = False
