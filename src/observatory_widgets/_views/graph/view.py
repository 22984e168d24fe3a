"""The view of one stage."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import pandas as pd
import traitlets

from ..._graph.limits import collector_paused
from ..._graph.search import search
from ..._records.record import Record, take_checksums
from ..shared.wire import Json
from .base import GraphWidget
from .overlays.layer_input import LayerOptions, as_frame, read_layer
from .overlays.row_placement import rows_for_pane
from .pane import Pane, PaneSet, node_table, read_methods
from .wire import encode_sheet

if TYPE_CHECKING:
    from typing_extensions import Unpack


class GraphView(GraphWidget):
    """Shows one stage as a graph of layers, grouped by module.

    A lowered stage is coloured by partition, under a summary of what fell back to portable kernels.

    Args:
        stage: A Record, ExportedProgram, GraphModule, EdgeProgramManager,
            ExecutorchProgramManager, Graph or file.
        method: The method to show first, when the program has several.
        trusted: Whether to open a .pt2 or ETRecord file, which can run code as it loads.
        height: The height in pixels.
        fold: Whether weights and quantize pairs are folded into the op that they serve. With
            False, every node has a box.

    Attributes:
        selected: The ids of the selected nodes. A click sets it, and setting it reveals them.

    Examples:
        >>> view = GraphView(torch.export.export(model, args))
        >>> view.selected = view.search("op:linear").id.tolist()
    """

    selected = traitlets.List(traitlets.Unicode()).tag(sync=True)

    def __init__(
        self,
        stage: object,
        *,
        method: str | None = None,
        trusted: bool = False,
        height: int = 600,
        fold: bool = True,
    ) -> None:
        with collector_paused():
            records = read_methods(stage, method, trusted)
            panes = PaneSet({name: [Pane(record, fold)] for name, record in records.items()})
            super().__init__(panes, height=height)
        self._continue_from_last_run("selected")

    def __repr__(self) -> str:
        return f"GraphView({self._pane.name!r}, {self._pane.summary})"

    @property
    def record(self) -> Record:
        """The stage, at the method that is shown."""
        take_checksums(self._pane.record)
        return self._pane.record

    @property
    def nodes(self) -> pd.DataFrame:
        """A row for every node in program order, folded and nested ones too.

        The columns are `id`, `op`, `target`, `module`, `shape`, `dtype`, `kind` and `owner`. A
        node with several results has a tuple of shapes and a tuple of dtypes.
        """
        return node_table(self._pane.graph)

    def search(self, text: str) -> pd.DataFrame:
        """The rows of `nodes` that the search box finds for a text, with layers before weights.

        Args:
            text: Words that must all match, such as `op:conv dtype:int8 -module:stem`. A word
                with no field is looked for in the name, op, module, class, shape and dtype.

        Raises:
            ValueError: Nothing matches because a field is misspelt.
        """
        return node_table(search([self._pane.graph], text)[0])

    def add_layer(self, name: str, values: object, **options: Unpack[LayerOptions]) -> None:
        """Put values on nodes, and colour by them. A layer of the same name is replaced.

        Args:
            name: What the menu calls the layer.
            values: A dict, Series or DataFrame by node id. A DataFrame has its ids in a column
                `node` or `id`, or else in its index. A `layer_table` fits either of its stages.
                NaN and None are shown as not measured.
            **options: Any of the following.

        Keyword Args:
            column: The column to colour by. Defaults to `sqnr_db` or `p50_ms`, or else to the
                first numeric one.
            kind: `"numeric"` or `"categorical"`. Defaults to what the values are.
            worst: Whether `"high"` or `"low"` numbers are bad. High, except for SQNR and cosine.
            limits: The low and high ends of the scale. Defaults to the range of the values, or
                to 0 and 40 for SQNR.
            log: Whether the scale is logarithmic.
            unit: The unit of the numbers.
            categories: Categories in order, the worst first.
            label: The columns to write on boxes. Defaults to the value.
            tooltip: The columns to list in the tooltip and the panel. Defaults to all.
            note: A line beside the legend. For a trace's table, it defaults to the share of the
                time that is on no node.

        Raises:
            ValueError: An id or a column is unknown, or the options do not fit the values.
        """
        frame = as_frame(values)
        layer = read_layer(name, frame, rows_for_pane(frame, self._pane), options)
        self._internals.all_panes.add_layers({self._pane: layer})

    def _notes(self) -> list[str]:
        return self._notes_of(self.method)

    def _notes_of(self, method: str) -> list[str]:
        (pane,) = self._internals.panes.by_method[method]
        return _file_notes(pane)

    def _selections(self) -> list[list[str]]:
        return [self.selected]

    def _encode_sheets(self) -> list[Json]:
        by_method = self._internals.panes.by_method.items()
        return [encode_sheet(name, panes, notes=self._notes_of(name)) for name, panes in by_method]

    @traitlets.validate("selected")
    def _check_selected(self, proposal: Any) -> list[str]:
        self._pane.check(proposal.value)
        return list(dict.fromkeys(proposal.value))


def _file_notes(pane: Pane) -> list[str]:
    file = pane.stage.file
    if file and file.maps and file.main:
        return ["This is the ETRecord's edge program. CompareView shows all of its stages."]
    return []


class PaneView(GraphView):
    """One of a CompareView's `.views`. The browser gets it only if it is also shown on its own."""

    _constructed = False
    _requested = False

    def __init__(
        self, panes: PaneSet, all_panes: PaneSet, notes: Mapping[str, list[str]], **traits: Any
    ) -> None:
        self._comparison_notes = notes
        # The large traits start empty, since marimo sends every widget as soon as it is made.
        GraphWidget.__init__(self, panes, all_panes, _document="", _layers="", **traits)
        self._constructed = True

    def _notes_of(self, method: str) -> list[str]:
        return self._comparison_notes[method]

    def open(self) -> None:
        """Send the view to the browser, once a display or a container has requested it."""
        if self._requested:
            super().open()

    @property
    def model_id(self) -> str:
        """The widget's id in the browser. Reading it sends the view there."""
        if self._constructed and not self._requested:
            self._requested = True
            self._document, self._layers = self._pack_document(), self._pack_layers()
            self.open()
        return str(super().model_id)
