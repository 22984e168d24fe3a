"""What the time in a range went to. `js/src/views/timeline/spans/totals.ts` works out the same."""

from __future__ import annotations

import numpy as np
import pandas as pd

from .chart import TICKS, Chart, Depth


def totals(
    chart: Chart, unit: str, depth: Depth, within: tuple[float, float] | None
) -> pd.DataFrame:
    """A row for each name and node. An instant of a thread goes to the innermost span drawn."""
    low, high = np.rint(np.multiply(within, TICKS)) if within else (0, np.inf)
    start, end = chart.start, chart.end
    instant = (start == end) & (low <= start) & (start <= high)
    inside = (start < high) & (end > low) | instant
    chosen = np.flatnonzero(inside & chart.shown(unit, depth) & chart.has_role("kernel", "scope"))
    own = chart.own(chosen, high)
    if low > 0:
        own -= chart.own(chosen, low)
    labels, label = chart.spans.labels, chart.spans.label[chosen]
    column, per = ("own_ms", 1000 * TICKS) if unit == "us" else ("own_cycles", TICKS)
    by_label = pd.DataFrame(
        {
            "name": [each.name for each in labels],
            "node": [each.node for each in labels],
            "module": [each.module for each in labels],
            "role": [each.role for each in labels],
            "calls": np.bincount(label, minlength=len(labels)),
            column: np.bincount(label, own, len(labels)) / per,
        }
    )
    keys = ["name", "node", "module", "role"]
    table = by_label[by_label.calls > 0].groupby(keys, as_index=False, dropna=False).sum()
    table["share"] = table[column] / (table[column].sum() or np.nan)
    return table.sort_values(column, ascending=False, kind="stable", ignore_index=True)
