"""The widget of a size table."""

from __future__ import annotations

from typing import Any

import pandas as pd
from ipywidgets import VBox

from ..._core.numerals import size_text
from ..._privacy.redactor import redact
from ..._storage.size_frame import SizeFrame
from ..shared.chart_view import ChartView
from ..table.view import TableView
from .wire import encode_size


class SizeView(ChartView):
    """Shows where the bytes of a program's file go, as a treemap nested by module.

    Args:
        program: An ExecutorchProgramManager, the path of a .pte or a Record of either. Or the
            result of `size_table`, or some of its rows.
        names: For a .pte, a stage of the same lowering that has the module names.
        method: The method to itemize. By default, all are.
        trusted: Whether to open an ETRecord or a .pt2, which can run code as it loads.
        height: The height in pixels.

    Attributes:
        table: The rows that are drawn.
        selected: The ids of the ops that read the selected weights. A click sets it.

    Examples:
        >>> size, graph = SizeView(program), GraphView(program)
        >>> link(size, graph)
    """

    table: pd.DataFrame

    def __init__(
        self,
        program: object,
        *,
        names: object = None,
        method: str | None = None,
        trusted: bool = False,
        height: int = 480,
    ) -> None:
        if not isinstance(program, pd.DataFrame | pd.Series):
            from ..._storage.size_table import size_table

            program = size_table(program, names=names, method=method, trusted=trusted)
        elif names is not None or method is not None:
            raise ValueError("A table is drawn as it is. Give names= and method= to size_table.")
        origin = program.made_from if isinstance(program, SizeFrame) else None
        if origin is None or not isinstance(program, SizeFrame) or {*origin.columns} - {*program}:
            raise ValueError(
                "SizeView draws the result of size_table, or some of its rows with all their "
                "columns. It groups by module itself, so pass the table from before grouping."
            )
        self.table = program
        self._data = encode_size(program, origin)
        super().__init__(origin.name, origin.graphs, self._data, height=height)

    def __repr__(self) -> str:
        return f"SizeView({self._name!r}, {size_text(self._data['root']['bytes'])})"

    def _preview(self, scale: float = 1) -> bytes:
        from .still import still

        return still(self._data, scale)


def mime_bundle(table: pd.DataFrame, **options: Any) -> dict[str, Any]:
    """Return the treemap above the rows, as widgets and as static HTML."""
    view = SizeView(table)
    rows = pd.DataFrame(table).copy()
    rows.attrs = {}  # The treemap has the notes.
    data: dict[str, Any] = VBox([view, TableView(rows, height=260)])._repr_mimebundle_(**options)
    data["text/plain"] = redact(repr(table))
    shown, _ = view._repr_mimebundle_() or ({}, {})
    if picture := shown.get("image/png"):
        image = f'<img alt="Treemap of the file" src="data:image/png;base64,{picture}">'
        data["image/png"] = picture
        if text := table._repr_html_():  # type: ignore[operator]
            data["text/html"] = image + redact(text)
    return data
