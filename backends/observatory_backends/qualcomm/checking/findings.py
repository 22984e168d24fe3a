"""The findings that `check` returns, and how they are shown."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any, Literal, NamedTuple

import pandas as pd
from torch import fx

from ..._helpers import counted
from .node_origins import node_that_raised, op_of, origin_of

FindingKind = Literal[
    "no_builder", "io_mismatch", "partition_count", "mixed_contexts", "multi_output", "raises"
]
Severity = Literal["error", "warning"]
_MAX_CHARACTERS = 400
_EARLIER_PASSES = re.compile(r" after the following passes: \[.*?\]")
_CONTEXTS = "context method partition ops first_node last_node precompiled weight_sharing socs"
_MAX_SHOWN = 20
_COLOURS = {"error": "#d55e00", "warning": "#e69f00"}
_CELL = "padding:4px 10px;text-align:left;vertical-align:top;border:1px solid #8886"


class QnnFinding(NamedTuple):
    """An error stops the lowering or spoils the run. With a warning, the program still works."""

    kind: FindingKind
    severity: Severity
    method: str | None
    node: str | None
    module: str | None
    source: str | None
    detail: str
    advice: str


def finding(
    kind: FindingKind,
    method: str | None,
    node: fx.Node | None,
    detail: str,
    advice: str,
    severity: Severity = "error",
) -> QnnFinding:
    """A finding at the op of the user's program that a lowered node came from."""
    return QnnFinding(kind, severity, method, *origin_of(node), detail, advice)


def error_finding(
    method: str | None, error: Exception, node: fx.Node | None = None, *, delegated: bool = True
) -> QnnFinding:
    """A finding for an error that has no kind of its own.

    Args:
        delegated: Whether a partition raised it. Otherwise, skipping the op may not help.
    """
    cause = error.__cause__  # A pass manager names the pass, and hides what it raised.
    node = node or node_that_raised(cause or error)
    message = _EARLIER_PASSES.sub("", str(error))
    if cause:
        message += f", from {cause!r}"
    message = " ".join(message.split())
    if len(message) > _MAX_CHARACTERS:
        message = f"{message[:_MAX_CHARACTERS]} …"
    where = f" at {op_of(node)} ({node.name})" if node else ""
    advice = "Lower the program to see the whole traceback."
    if node:
        advice = skip_advice(node) if delegated else f"Write it with other ops. {advice}"
    detail = f"Lowering raises {type(error).__name__}{where}: {message}"
    return finding("raises", method, node, detail, advice)


def skip_advice(node: fx.Node) -> str:
    """The advice to leave an op on the CPU."""
    return f"Keep the op on the CPU with skip_node_op_set={{{op_of(node)!r}}}."


class Findings(pd.DataFrame):
    """A row per finding. It prints them in full, and then the context binaries."""

    @property
    def contexts(self) -> pd.DataFrame:
        """A row per partition. Those with one number in `context` share a context binary."""
        return pd.DataFrame(self.attrs["contexts"], columns=_CONTEXTS.split())

    def __repr__(self) -> str:
        if not self._has_all_columns():
            return super().__repr__()
        lines = [self._summary()]
        for number, row in enumerate(self._shown(), 1):
            lines.append(f"{number}. {row.severity}: {row.kind}{_location_text(row)}")
            details = [*filter(None, [row.source]), *row.detail.splitlines(), row.advice]
            lines += [f"   {line}" for line in details]
        for number, parts in self._binaries():
            members = ", ".join(f"{p['method']}[{p['partition']}]" for p in parts)
            lines.append(f"Context binary {number} ({_binary_text(parts)}): {members}")
        return "\n".join([*lines, *self._notes()])

    def _repr_html_(self) -> str | None:
        if not self._has_all_columns():
            return super()._repr_html_()  # type: ignore[misc, no-any-return]
        notes = (f"<div><small>{escape(note)}</small></div>" for note in self._notes())
        parts = [
            f"<p><b>{self._summary()}</b></p>",
            *map(_finding_html, self._shown()),
            self._grid(),
        ]
        # Without those classes, Jupyter would read a line of code with dollars as mathematics.
        opening = '<div class="tex2jax_ignore mathjax_ignore" style="max-width:60rem">'
        return "".join([opening, *parts, *notes, "</div>"])

    def _has_all_columns(self) -> bool:
        return list(self.columns) == list(QnnFinding._fields) and "contexts" in self.attrs

    def _shown(self) -> list[QnnFinding]:
        return [QnnFinding(*row) for row in self.head(_MAX_SHOWN).itertuples(index=False)]

    def _summary(self) -> str:
        counts = self["severity"].value_counts().sort_index()
        return f"{', '.join(counted(n, str(kind)) for kind, n in counts.items()) or 'No findings'}."

    def _notes(self) -> Iterator[str]:
        if len(self) > _MAX_SHOWN:
            yield f"The first {_MAX_SHOWN} are shown. The DataFrame has all {len(self):,}."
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
            head = f"<b>Context binary {number}</b><br><small>{escape(_binary_text(parts))}</small>"
            cells = [f'<td style="{_CELL}">{head}</td>']
            for method in methods:
                content = "<br>".join(_partition_html(p) for p in parts if p["method"] == method)
                tint = ";background:#0072b22b" if content else ""
                cells.append(f'<td style="{_CELL}{tint}">{content or "none"}</td>')
            rows.append("".join(cells))
        body = "".join(f'<tr style="background:none">{row}</tr>' for row in rows)
        style = "border-collapse:collapse;margin:12px 0 6px;color:inherit;font-size:inherit"
        return f'<table style="{style}">{body}</table>' if methods else ""


def tabulate(
    rows: Sequence[QnnFinding], contexts: list[dict[str, Any]], notes: list[str]
) -> Findings:
    """Make the table, with errors first. A finding that several nodes repeat is listed once."""
    ordered = sorted(dict.fromkeys(rows), key=lambda row: row.severity)
    table = Findings(ordered, columns=list(QnnFinding._fields), dtype=object)
    table.attrs = {"contexts": contexts, "notes": notes}
    return table


def _location_text(row: QnnFinding) -> str:
    where = [(" in {}", row.method), (" at {}", row.node), (" ({})", row.module)]
    return "".join(form.format(text) for form, text in where if text)


def _binary_text(parts: list[dict[str, Any]]) -> str:
    if parts[0]["precompiled"]:
        return "precompiled"
    sharing = "weights shared" if parts[0]["weight_sharing"] else "weight sharing off"
    socs = str(parts[0]["socs"])
    return f"{socs}; {sharing}" if len(parts) > 1 else socs


def _partition_html(part: dict[str, Any]) -> str:
    ends = " … ".join(dict.fromkeys(filter(None, [part["first_node"], part["last_node"]])))
    size = counted(part["ops"], "op")
    return f"partition {part['partition']}, {size}<br><small>{escape(ends)}</small>"


def _finding_html(row: QnnFinding) -> str:
    head = f"<b>{row.severity.capitalize()}: {escape(row.kind)}</b>{escape(_location_text(row))}"
    source = f"<code>{escape(row.source)}</code>" if row.source else ""
    lines = filter(None, [head, source, escape(row.detail), f"<i>{escape(row.advice)}</i>"])
    style = f"border-left:3px solid {_COLOURS.get(row.severity, '#888')};padding:2px 10px"
    style += ";margin:8px 0;white-space:pre-wrap;overflow-wrap:anywhere;line-height:1.45"
    return f'<div style="{style}">{"<br>".join(lines)}</div>'
