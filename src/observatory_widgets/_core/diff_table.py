"""The table of differences between two stages."""

from __future__ import annotations

from typing import Any

import pandas as pd

from .._graph.diff import changes
from .._graph.matching import match
from .noted import NotedFrame
from .record import as_record, as_records

_COLUMNS = ["change", "before", "after", "module", "op", "detail"]


def diff_table(before: Any, after: Any, *, method: str | None = None) -> pd.DataFrame:
    """List the ops that were added, removed, changed or fused between two stages.

    Ops are paired by the value that they compute, so a new name alone is no change. Weights and
    quantizers count as part of the op that they serve.

    Args:
        before: The earlier stage.
        after: The later stage.
        method: The method to compare, when the programs have several.

    Returns:
        A row per difference, in program order. `change` is `added`, `removed`, `changed` or
        `fused`; `before` and `after` are node ids, missing where a stage has no such node; `module`
        and `op` place it; and `detail` says what differs.
    """
    first, second = as_records([as_record(stage, method=method) for stage in (before, after)])
    found = match(first.graph, second.graph)
    rows = []
    for change, earlier, later, detail in changes(found):
        node = first.graph[earlier] if earlier else second.graph[str(later)]
        rows.append((change, earlier, later, node.module, node.op, detail))
    table = NotedFrame(rows, columns=_COLUMNS)
    table.attrs["graphs"] = {"before": first.graph.digest, "after": second.graph.digest}
    if not found.related:
        note = (
            f"{first.name!r} and {second.name!r} look like unrelated models, so no ops are paired."
        )
        table.attrs["notes"] = [note]
    return table
