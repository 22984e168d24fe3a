"""The view of one stage."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import pandas as pd
import traitlets

from ..._graph.limits import collector_paused
from ..._graph.search import search
from ..._records.record import Record, take_checksums
from ..shared.wire import Json
from .base import GraphWidget, Layered
from .methods import read_methods
from .overlays.layer_input import LayerOptions, as_frame, read_layer
from .overlays.row_placement import rows_for_pane
from .pane import Pane, node_table
from .wire import encode_pane, encode_sheet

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

    Example:
        >>> view = GraphView(torch.export.export(model, args))
        >>> view.selected = view.search("op:linear").id.tolist()
    """

    selected = traitlets.List(traitlets.Unicode()).tag(sync=True)
    _following = False  # Set while a selection spreads through linked views.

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
            super().__init__({name: [Pane(r, fold)] for name, r in records.items()}, height=height)
        if (previous := self._predecessor()) and previous.method == self.method:
            self.selected = previous.selected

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
        """The rows of `nodes` that the search box finds for a text.

        Args:
            text: Words that must all match, such as `op:conv dtype:int8 -module:stem`. A word
                with no field is looked for in the name, op, module, shape and dtype.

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
            column: The column to colour by. Defaults to `sqnr_db`, or the first numeric one.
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
        frame, pane = as_frame(values), self._pane
        self._add_layers({pane: read_layer(name, frame, rows_for_pane(frame, pane), options)})

    @property
    def _pane(self) -> Pane:
        return self._panes[0]

    def _selections(self) -> list[list[str]]:
        return [self.selected]

    def _encode(self) -> Json:
        sheets = [
            encode_sheet(
                method, [encode_pane(pane.name, pane.summary, pane.diagram)], notes=_notes(pane)
            )
            for method, (pane,) in self._sheets.items()
        ]
        return {"sheets": sheets}

    @traitlets.validate("selected")
    def _check_selected(self, proposal: Any) -> list[str]:
        self._pane.check(proposal.value)
        return list(dict.fromkeys(proposal.value))

    @traitlets.observe("method")
    def _leave_method(self, _: Any) -> None:
        if "selected" not in self._property_lock:  # The browser may send both in one message.
            self.selected = []


def _notes(pane: Pane) -> list[str]:
    file = pane.stage.file
    if file and file.maps and file.main:
        return ["This is the ETRecord's edge program. CompareView shows all of its stages."]
    return []


class PaneView(GraphView):
    """A GraphView that another view draws. It is sent only if it is also shown on its own."""

    _made = False

    def __init__(
        self, sheets: Mapping[str, Sequence[Pane]], owner: GraphWidget, **traits: Any
    ) -> None:
        self._held_back, self._owner = True, owner
        # Empty until asked for, since marimo sends every widget as soon as it is made.
        GraphWidget.__init__(self, sheets, _document="", _layers="", **traits)
        self._made = True

    def open(self) -> None:
        """Send the view to the browser, once something has asked for it."""
        if not self._held_back:
            super().open()

    @property
    def model_id(self) -> str:
        """The widget's id in the browser, which a display or a container asks for."""
        if self._held_back and self._made:
            self._held_back = False
            self._document, self._layers = self._pack_document(), self._encode_layers()
            self.open()
        return str(super().model_id)

    def _family(self) -> Sequence[Layered]:
        return self._owner._family()
