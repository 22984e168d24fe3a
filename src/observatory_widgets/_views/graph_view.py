"""The view of one stage."""

from __future__ import annotations

import os
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd
import traitlets

from .._core.record import Record, as_record
from .._graph.diagram import draw
from .._graph.model import Node
from .base import View
from .layers import Layer
from .page import write_page
from .wire import Json, encode_document, encode_pane


class UnknownNodeError(traitlets.TraitError, ValueError):
    """A selection names a node that the graph does not have."""


class GraphView(View):
    """Shows one stage as a graph of layers, grouped by module.

    Args:
        stage: A Record, ExportedProgram, GraphModule, EdgeProgramManager or
            ExecutorchProgramManager.
        method: The method to show, when the program has several.
        height: The height in pixels.

    Attributes:
        record: The stage that is shown.
        selected: The ids of the selected nodes. A click sets it, and setting it reveals them.

    Example:
        >>> view = GraphView(torch.export.export(model, args))
        >>> view.selected = ["linear"]
    """

    selected = traitlets.List(traitlets.Unicode()).tag(sync=True)

    def __init__(self, stage: object, *, method: str | None = None, height: int = 600) -> None:
        self.record: Record = as_record(stage, method=method)
        self._layers: Sequence[Layer] = ()
        self._following = False  # Set while a selection spreads through linked views.
        super().__init__(height=height)

    def __repr__(self) -> str:
        return f"GraphView({self.record.name!r}, {self._summary})"

    @property
    def nodes(self) -> pd.DataFrame:
        """A row for every node in program order, folded and nested ones too.

        The columns are `id`, `op`, `target`, `module`, `shape`, `dtype`, `kind` and `owner`. A
        node with several results has a tuple of shapes and a tuple of dtypes.
        """
        rows = [
            (n.id, n.op, n.target, n.module, _each(n, "shape"), _each(n, "dtype"), n.kind, n.owner)
            for n in self.record.graph
        ]
        columns = ["id", "op", "target", "module", "shape", "dtype", "kind", "owner"]
        return pd.DataFrame(rows, columns=columns)

    def to_html(self, path: str | os.PathLike[str]) -> Path:
        """Write the view, with its selection, as one file that works offline.

        Returns:
            The path that was written.
        """
        selection = {"pane": 0, "ids": [self.selected]}
        return write_page(path, self.record.name, encode_document([self._pane()]), selection)

    def open(self) -> None:
        """Send the view to the browser. This happens by itself."""
        if self.comm is None:
            self._document = encode_document([self._pane()])
        super().open()

    def _pane(self) -> Json:
        return encode_pane(self.record.name, self._summary, draw(self.record.graph), self._layers)

    @cached_property
    def _summary(self) -> str:
        graph = self.record.graph
        counts = {"op": sum(node.kind == "op" for node in graph), "parameter": graph.parameters}
        return ", ".join(f"{n:,} {noun}{'' if n == 1 else 's'}" for noun, n in counts.items())

    @traitlets.validate("selected")
    def _check_selected(self, proposal: Any) -> list[str]:
        for name in proposal.value:
            if name not in self.record.graph:
                raise UnknownNodeError(
                    f"{self.record.name!r} has no node {name!r}. {self._hint(name)}"
                )
        return list(dict.fromkeys(proposal.value))

    def _hint(self, name: str) -> str:
        graph = self.record.graph
        # A module's path, or a nested node's own name, is an easy thing to type in its place.
        near = [n.id for n in graph if n.kind == "op" and name in (n.module, n.id.split("/")[-1])]
        near = near[:3] or get_close_matches(name, graph.position, cutoff=0.5)
        guess = f"Did you mean {', '.join(map(repr, near))}? " if near else ""
        return f"{guess}The `id` column of `.nodes` lists them all."


class PaneView(GraphView):
    """A GraphView that another view draws. It is sent only if it is also shown on its own."""

    def __init__(self, record: Record, layers: Sequence[Layer]) -> None:
        self._held_back = True
        super().__init__(record)
        self._layers = layers

    def open(self) -> None:
        """Send the view to the browser, once something has asked for it."""
        if not self._held_back:
            super().open()

    @property
    def model_id(self) -> str:
        """The widget's id in the browser, which a display or a container asks for."""
        if self._held_back:
            self._held_back = False
            self.open()
        return str(super().model_id)


def _each(node: Node, field: str) -> object:
    values = tuple(getattr(value, field) for value in node.outputs)
    return values[0] if len(values) == 1 else values or None
