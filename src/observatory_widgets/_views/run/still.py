"""A plain table of a run, for where widgets do not run."""

from __future__ import annotations

from html import escape

import pandas as pd

from ..._core.blocks import Failure
from ..._core.numerals import brief, with_unit
from ..._privacy.redactor import Redactor
from ..._records.device_identifiers import devices_used
from ..._records.run import Figure, Run


def still(run: Run, lens: str | None) -> str:
    """Return HTML with the errors, the alerts and each record's headline numbers."""
    lines = [f"{error.title}: {error.error}" for error in run.errors]
    lines += [f"{r.name}: {text.text}" for r, name, text in run.alerts() if lens in (None, name)]
    rows = []
    for record, figures in zip(run.records, run.figures(), strict=False):
        cells = {("", "record"): " / ".join([*record.region, record.name])}
        cells |= {(f.lens, f.headline.name): _text(f) for f in figures if lens in (None, f.lens)}
        failed = [
            name
            for name, blocks in record.blocks.items()
            if lens in (None, name) and any(isinstance(block, Failure) for block in blocks)
        ]
        rows.append(cells | ({("", "failed"): ", ".join(failed)} if failed else {}))
    keys = list(dict.fromkeys(key for row in rows for key in row))
    cells_by_row = [[row.get(key, "") for key in keys] for row in rows]
    clean = Redactor(devices=devices_used(run))
    table = pd.DataFrame(clean.data(cells_by_row), columns=[name for _, name in keys])
    body = table.to_html(index=False, border=0) if rows else "<p>Nothing is collected yet.</p>"
    return "".join(f"<p>{escape(clean(line))}</p>" for line in lines) + body


def _text(figure: Figure) -> str:
    def number(value: float, unit: str) -> str:
        is_count = isinstance(value, int) and unit != "B"
        return with_unit(f"{value:,}" if is_count else brief(value, 3, unit), unit)

    value, unit, change = figure.headline.value, figure.headline.unit, figure.change
    if value is None:
        return "not measured"
    if not change:
        return number(value, unit)
    step = number(change, "pt" if unit == "%" else unit)
    return f"{number(value, unit)} ({'+' if change > 0 else ''}{step})"
