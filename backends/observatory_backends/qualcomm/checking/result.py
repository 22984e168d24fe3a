"""What `check` returns, and how it is shown."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

import pandas as pd

from .finding import Finding, counted

_CONTEXTS = "context method partition ops first_node last_node precompiled weight_sharing socs"
_MOST_SHOWN = 20
_COLOURS = {"error": "#d55e00", "warning": "#e69f00"}
_CELL = "padding:4px 10px;text-align:left;vertical-align:top;border:1px solid #8886"


class Findings(pd.DataFrame):
    """A row per finding. It prints them in full, and then the context binaries."""

    @property
    def contexts(self) -> pd.DataFrame:
        """A row per partition. Those with one number in `context` share a context binary."""
        return pd.DataFrame(self.attrs["contexts"], columns=_CONTEXTS.split())

    def __repr__(self) -> str:
        if not self._is_whole():
            return super().__repr__()
        lines = [self._summary()]
        for number, row in enumerate(self._shown(), 1):
            lines.append(f"{number}. {row.severity}: {row.kind}{_place(row)}")
            told = [*filter(None, [row.source]), *row.detail.splitlines(), row.advice]
            lines += [f"   {line}" for line in told]
        for number, parts in self._binaries():
            members = ", ".join(f"{p['method']}[{p['partition']}]" for p in parts)
            lines.append(f"Context binary {number} ({_nature(parts)}): {members}")
        return "\n".join([*lines, *self._notes()])

    def _repr_html_(self) -> str | None:
        if not self._is_whole():
            return super()._repr_html_()  # type: ignore[misc, no-any-return]
        notes = (f"<div><small>{escape(note)}</small></div>" for note in self._notes())
        parts = [f"<p><b>{self._summary()}</b></p>", *map(_card, self._shown()), self._grid()]
        # Without those classes, Jupyter would read a line of code with dollars as mathematics.
        opening = '<div class="tex2jax_ignore mathjax_ignore" style="max-width:60rem">'
        return "".join([opening, *parts, *notes, "</div>"])

    def _is_whole(self) -> bool:
        return list(self.columns) == list(Finding._fields) and "contexts" in self.attrs

    def _shown(self) -> list[Finding]:
        return [Finding(*row) for row in self.head(_MOST_SHOWN).itertuples(index=False)]

    def _summary(self) -> str:
        counts = self["severity"].value_counts().sort_index()
        return f"{', '.join(counted(n, str(kind)) for kind, n in counts.items()) or 'No findings'}."

    def _notes(self) -> Iterator[str]:
        if len(self) > _MOST_SHOWN:
            yield f"The first {_MOST_SHOWN} are shown. The DataFrame has all {len(self):,}."
        if self["kind"].eq("partition_count").any():
            yield "The binaries are as they would be paired. None is made until the counts agree."
        yield from self.attrs["notes"]

    def _binaries(self) -> list[tuple[int, list[dict[str, Any]]]]:
        grouped: dict[int, list[dict[str, Any]]] = {}
        for part in self.attrs["contexts"]:
            grouped.setdefault(part["context"], []).append(part)
        return list(grouped.items())

    def _grid(self) -> str:
        """A row for each binary, and a column for each method."""
        methods = list(dict.fromkeys(part["method"] for part in self.attrs["contexts"]))
        rows = ["".join(f'<th style="{_CELL}">{escape(h)}</th>' for h in ["", *methods])]
        for number, parts in self._binaries():
            head = f"<b>Context binary {number}</b><br><small>{escape(_nature(parts))}</small>"
            cells = [f'<td style="{_CELL}">{head}</td>']
            for method in methods:
                ours = "<br>".join(_partition(p) for p in parts if p["method"] == method)
                tint = ";background:#0072b22b" if ours else ""
                cells.append(f'<td style="{_CELL}{tint}">{ours or "none"}</td>')
            rows.append("".join(cells))
        body = "".join(f'<tr style="background:none">{row}</tr>' for row in rows)
        style = "border-collapse:collapse;margin:12px 0 6px;color:inherit;font-size:inherit"
        return f'<table style="{style}">{body}</table>' if methods else ""


def tabulate(rows: Sequence[Finding], contexts: list[dict[str, Any]], notes: list[str]) -> Findings:
    """Errors go first. An op that was decomposed gives the same finding once."""
    ordered = sorted(dict.fromkeys(rows), key=lambda row: row.severity)
    table = Findings(ordered, columns=list(Finding._fields), dtype=object)
    table.attrs = {"contexts": contexts, "notes": notes}
    return table


def _place(row: Finding) -> str:
    where = [(" in {}", row.method), (" at {}", row.node), (" ({})", row.module)]
    return "".join(form.format(text) for form, text in where if text)


def _nature(parts: list[dict[str, Any]]) -> str:
    if parts[0]["precompiled"]:
        return "precompiled"
    sharing = "weights shared" if parts[0]["weight_sharing"] else "weight sharing off"
    return str(parts[0]["socs"]) + f"; {sharing}" * (len(parts) > 1)


def _partition(part: dict[str, Any]) -> str:
    ends = " … ".join(dict.fromkeys(filter(None, [part["first_node"], part["last_node"]])))
    size = counted(part["ops"], "op")
    return f"partition {part['partition']}, {size}<br><small>{escape(ends)}</small>"


def _card(row: Finding) -> str:
    head = f"<b>{row.severity.capitalize()}: {escape(row.kind)}</b>{escape(_place(row))}"
    source = f"<code>{escape(row.source)}</code>" if row.source else ""
    lines = filter(None, [head, source, escape(row.detail), f"<i>{escape(row.advice)}</i>"])
    style = f"border-left:3px solid {_COLOURS.get(row.severity, '#888')};padding:2px 10px"
    style += ";margin:8px 0;white-space:pre-wrap;overflow-wrap:anywhere;line-height:1.45"
    return f'<div style="{style}">{"<br>".join(lines)}</div>'
