"""What a notebook shows for a whole size table."""

from __future__ import annotations

from typing import Any

import pandas as pd
from ipywidgets import VBox

from ..._privacy.redactor import redact
from ..table.view import TableView
from .view import SizeView


def mime_bundle(table: pd.DataFrame, **options: Any) -> dict[str, Any]:
    """The treemap over the rows: as widgets, and as HTML for where widgets do not run."""
    view, rows = SizeView(table), pd.DataFrame(table).copy()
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
