"""The lens for what a backend's compiler expects a program to cost."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .._core.blocks import Block, Headline, Layer, Table, Text
from .._core.json_data import Json
from .._delegation.estimates import CYCLES, SRAM, estimates
from .._records.record import Record, entry_of, stage_of

_COLUMNS = ["module", "op", CYCLES, "share", SRAM, "kernels", "node", "note"]


@dataclass
class EstimatesLens:
    """Runs `estimate_table` on a stage whose backend gives estimates, such as Ethos-U.

    Args:
        rows: How many of the costliest layers to list. The graph shows them all.
    """

    name: str = "estimates"
    rows: int = 15

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """Collect the estimates. A delegate that an earlier stage had is not compiled again."""
        if record.kind not in ("lowered", "runtime") or not stage_of(record).program:
            return None
        cache = {k: v for other in records for k, v in entry_of(other).estimates.items()}
        try:
            table = estimates(stage_of(record), cache)
        except ImportError as error:
            return {"not_measured": str(error)}
        if table is None:
            return None
        entry_of(record).estimates = cache
        totals = {key: table.attrs[key] for key in (CYCLES, SRAM, "estimated_by", "notes")}
        return totals | {"rows": self.rows, "nodes": table[_COLUMNS].round(4).to_dict("records")}

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """Show the totals, cycles and SRAM on the graph, and tables of the costliest layers."""
        data = record.data["estimates"]
        if "not_measured" in data:
            yield Text(f"Not estimated. {data['not_measured']}")
            return
        yield Headline("estimated cycles", data[CYCLES], worst="high")
        yield Headline("estimated SRAM", data[SRAM], unit="B", worst="high")
        rows = sorted(data["nodes"], key=lambda row: -row[CYCLES])
        placed = [row for row in rows if row["node"]]
        for name, key, unit in (("Estimated cycles", CYCLES, ""), ("Estimated SRAM", SRAM, "B")):
            keys = (key, "kernels", "note")
            valued = (row for row in placed if row[key] is not None)
            if values := {row["node"]: {k: row[k] for k in keys} for row in valued}:
                yield Layer(name, values, column=key, kind="numeric", worst="high", unit=unit)
        yield Table(placed[: data["rows"]], title="Costliest, by estimate", notes=data["notes"])
        columns = (CYCLES, "share", SRAM, "kernels", "note")
        unplaced = [{key: row[key] for key in columns} for row in rows if not row["node"]]
        if unplaced:
            yield Table(unplaced, title="On no node")
