"""A DataFrame that shows the notes in its `attrs` under itself."""

from __future__ import annotations

import html

import pandas as pd


class NotedFrame(pd.DataFrame):
    """Prints `attrs["notes"]` below the table, so that caveats stay with the numbers."""

    @property
    def _constructor(self) -> type[NotedFrame]:
        return NotedFrame

    def __repr__(self) -> str:
        # Pandas would name this class when there are no rows.
        return "\n".join([repr(pd.DataFrame(self)), *self.attrs.get("notes", ())])

    def _repr_html_(self) -> str | None:
        table: str | None = super()._repr_html_()  # type: ignore[misc]
        notes = (f"<p><small>{html.escape(n)}</small></p>" for n in self.attrs.get("notes", ()))
        return table and table + "".join(notes)
