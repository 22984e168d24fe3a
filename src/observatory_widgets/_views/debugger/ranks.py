"""The tensors in which the ranks of a dump differ, as a list in pages."""

from __future__ import annotations

import math
from typing import Any

import pandas as pd

from ..graph.wire import Json
from .wire import figure, paged


class RankList:
    """A page of the result of `compare_ranks`."""

    def __init__(self, table: pd.DataFrame) -> None:
        self.table, self.page = table, 0
        self.chosen: int | None = None

    def row(self, index: int) -> dict[Any, Any]:
        """One row, in Python's own types."""
        return self.table.iloc[[index]].to_dict("records")[0]

    def encode(self) -> Json:
        """The page that is shown."""
        indices, page = paged(range(len(self.table)), self.page)
        rows = [_encode(index, self.row(index)) for index in indices]
        return page | {"rows": rows, "notes": self.table.attrs["notes"], "chosen": self.chosen}


def _encode(index: int, row: dict[Any, Any]) -> Json:
    facts = [f"{figure(row['nonfinite'])} not finite"] * bool(row["nonfinite"])
    facts += [f"{row['sqnr_db']:.1f} dB"] * math.isfinite(row["sqnr_db"])
    facts += [f"off by up to {figure(row['max_abs_err'])}"] * math.isfinite(row["max_abs_err"])
    whose = "gradient, rank" if row["category"] == "gradient" else "rank"
    what = f"{whose} {row['rank']} against {row['against']}: {', '.join(facts) or row['note']}"
    return {"index": index, "what": what} | {key: row[key] for key in ("node", "module", "step")}
