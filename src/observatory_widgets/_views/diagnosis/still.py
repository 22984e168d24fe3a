"""A diagnosis as a PNG, for where widgets do not run."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import pandas as pd

from ..._core.measurement.scores import MAX_DB
from ..still import palette
from ..still.chart import Axis, badge, dot, wrap
from ..still.marks import Line, Mark, Rect, TextMark
from ..still.png import write_png

if TYPE_CHECKING:
    from ..._diagnosis.result import Diagnosis

_WIDTH, _MARGIN, _CHART = 860, 14, 170
_MOST_FINDINGS = 5


def still(diagnosis: Diagnosis) -> bytes:
    """The verdict, the first findings and the error along the model."""
    marks: list[Mark] = []
    y = 20.0

    def say(text: str, colour: str, size: float = 12, bold: bool = False, indent: int = 0) -> None:
        nonlocal y
        for line in wrap(text, _WIDTH - 2 * _MARGIN - indent, size, bold):
            marks.append(TextMark(_MARGIN + indent, y, line, colour, size, bold))
            y += size + 6

    say(diagnosis.summary, palette.TEXT, 13, True)
    findings = diagnosis.findings.head(_MOST_FINDINGS)
    for rank, row in enumerate(findings.to_dict("records"), 1):
        y += 8
        marks += badge((_MARGIN + 8, y), rank, palette.ERROR)
        place = f"{row['node']} ({row['module']})" if row["module"] else row["node"]
        impact = f", {row['impact_db']:+.1f} dB" if math.isfinite(row["impact_db"]) else ""
        if gain := diagnosis._gains[rank - 1]:
            impact += f", {gain.replace('→', 'to')}"
        say(f"{row['kind'].replace('_', ' ')} at {place}{impact}", palette.TEXT, 12, True, 24)
        say(row["detail"], palette.TEXT, indent=24)
        say(row["advice"], palette.MUTED, indent=24)
    y += 8
    if more := len(diagnosis.findings) - len(findings):
        say(f"{more} more in .findings", palette.MUTED)
    if (layers := diagnosis._layers) is not None and layers.sqnr_db.notna().any():
        marks += _chart(layers, findings.node.tolist(), y + 6)
        y += _CHART + 24
    for note in diagnosis.findings.attrs["notes"]:
        say(note, palette.MUTED, 11)
    height = math.ceil(y)
    return write_png([Rect(0, 0, _WIDTH, height, fill=palette.CANVAS), *marks], _WIDTH, height, 1)


def _chart(layers: pd.DataFrame, blamed: Sequence[str], top: float) -> Iterator[Mark]:
    least = min(max(layers.sqnr_db.min(), -40), MAX_DB)
    x = Axis(-0.5, len(layers) - 0.5, 60, _WIDTH - _MARGIN)
    y = Axis(min(0, least), max(60, least + 20), top + _CHART, top + 38)
    yield TextMark(_MARGIN, top, "SQNR along the model", palette.TEXT, 12, True)
    yield Line(((180, top), (196, top)), palette.ACCENT, 1.5)
    yield TextMark(202, top, "cumulative", palette.MUTED)
    yield dot((284, top), 2, palette.ERROR)
    yield TextMark(292, top, "local", palette.MUTED)
    for tick in y.ticks():
        yield Line(((x.start, y.place(tick)), (x.end, y.place(tick))), palette.RULE)
        yield TextMark(x.start - 6, y.place(tick), f"{tick:g} dB", palette.MUTED, align="end")
    places = {node: x.place(index) for index, node in enumerate(layers.node)}
    for rank, node in reversed(list(enumerate(blamed, 1))):
        if node in places:
            yield Line(((places[node], y.end - 8), (places[node], y.start)), palette.BORDER)
            yield from badge((places[node], y.end - 14), rank, palette.ERROR)
    # Once error has entered, an op that is still exact lies on a side path, such as a mask's.
    aside = (layers.sqnr_db >= MAX_DB) & (layers.sqnr_db < MAX_DB).cummax()
    cumulative, local = (
        tuple((x.place(n), y.place(db)) for n, db in enumerate(column) if not math.isnan(db))
        for column in (layers.sqnr_db.mask(aside), layers.local_sqnr_db)
    )
    yield from (dot(point, 2, palette.ERROR) for point in local)
    yield Line(cumulative, palette.ACCENT, 1.5)
