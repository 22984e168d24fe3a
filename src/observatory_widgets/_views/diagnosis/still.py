"""A diagnosis as a PNG, for where widgets do not run."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence

import pandas as pd

from ..._core.measurement.scores import MAX_DB
from ..._diagnosis.result import Diagnosis, details_of
from ..still import palette
from ..still.chart import MARGIN, WIDTH, Axis, TextFlow, badge, dot, y_ticks
from ..still.marks import Line, Mark, TextMark

# The line breaks over more ops than this, where it would suggest values that they lack.
_LONGEST_STEP = 5
_CHART_HEIGHT = 170
_MOST_FINDINGS = 5


def still(diagnosis: Diagnosis) -> bytes:
    """Return a PNG of the summary, the first findings and the SQNR along the model."""
    page = TextFlow()
    page.write(diagnosis.summary, size=13, bold=True)
    findings = diagnosis.findings.head(_MOST_FINDINGS)
    for rank, row in enumerate(findings.to_dict("records"), 1):
        page.y += 8
        page.marks += badge((MARGIN + 8, page.y), rank, palette.ERROR)
        place = f"{row['node']} ({row['module']})" if row["module"] else row["node"]
        impact = f", {row['impact_db']:+.1f} dB" if math.isfinite(row["impact_db"]) else ""
        if gain := details_of(diagnosis).gains[rank - 1]:
            impact += f", {gain.replace('→', 'to')}"
        page.write(f"{row['kind'].replace('_', ' ')} at {place}{impact}", bold=True, indent=24)
        page.write(row["detail"], indent=24)
        page.write(row["advice"], palette.MUTED, indent=24)
    page.y += 8
    if more := len(diagnosis.findings) - len(findings):
        page.write(f"{more} more in .findings", palette.MUTED)
    if (layers := details_of(diagnosis).layers) is not None and layers.sqnr_db.notna().any():
        page.marks += _chart(layers, findings.node.tolist(), page.y + 6)
        page.y += _CHART_HEIGHT + 24
    for note in diagnosis.findings.attrs["notes"]:
        page.write(note, palette.MUTED, 11)
    return page.png()


def _chart(layers: pd.DataFrame, blamed: Sequence[str], top: float) -> Iterator[Mark]:
    lowest_db = min(max(layers.sqnr_db.min(), -40), MAX_DB)
    x = Axis(-0.5, len(layers) - 0.5, 60, WIDTH - MARGIN)
    y = Axis(min(0, lowest_db), max(60, lowest_db + 20), top + _CHART_HEIGHT, top + 38)
    yield TextMark(MARGIN, top, "SQNR along the model", palette.TEXT, 12, True)
    yield Line(((180, top), (196, top)), palette.ACCENT, 1.5)
    yield TextMark(202, top, "cumulative")
    yield dot((284, top), 2, palette.ERROR)
    yield TextMark(292, top, "local")
    ticks = y.ticks()
    bounds = {max(ticks): "≥ "} | ({min(ticks): "≤ "} if layers.sqnr_db.min() < min(ticks) else {})
    yield from y_ticks(x, y, ticks, lambda db: f"{bounds.get(db, '')}{db:g} dB")
    places = {node: x.place(index) for index, node in enumerate(layers.node)}
    for rank, node in reversed(list(enumerate(blamed, 1))):
        if node in places:
            yield Line(((places[node], y.end - 8), (places[node], y.start)), palette.BORDER)
            yield from badge((places[node], y.end - 14), rank, palette.ERROR)
    # An op that is exact after the first error lies on a side path, such as that of a mask.
    on_side_path = (layers.sqnr_db >= MAX_DB) & (layers.sqnr_db < MAX_DB).cummax()
    cumulative, local = (
        [(n, (x.place(n), y.place(db))) for n, db in enumerate(column) if not math.isnan(db)]
        for column in (layers.sqnr_db.mask(on_side_path), layers.local_sqnr_db)
    )
    yield from (dot(point, 2, palette.ERROR) for _, point in local)
    for (first, start), (second, end) in itertools.pairwise(cumulative):
        if second - first <= _LONGEST_STEP:
            yield Line((start, end), palette.ACCENT, 1.5)
