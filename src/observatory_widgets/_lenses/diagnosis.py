"""The lens that says why a stage lost accuracy."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .._core.blocks import Block, Failure, Text
from .._core.plain import Json
from .._core.record import Record
from .measuring import earlier, samples_of

_DROP_DB = 3.0


@dataclass
class Diagnosis:
    """Runs `diagnose` on a stage that has lost accuracy, which takes many runs of the model.

    Args:
        below_db: Diagnose a stage that raises, or whose SQNR is under this and 3 dB under that of
            the last stage that was diagnosed. With None, every stage is.
        max_samples: How many of the samples to use.
    """

    name: str = "diagnosis"
    below_db: float | None = 20.0
    max_samples: int = 4

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """Pass over a stage that is fine, or no worse than one that was explained."""
        reference, samples = record.reference, samples_of(record)
        if not (reference and reference._program and (record._program or record._compiled)):
            return None
        if not samples or not self._is_due(record, records):
            return None
        from .._diagnosis.diagnose import diagnose
        from .._numerics.feed import other_state

        if paths := other_state(reference, record):  # Whatever reads one would get the blame.
            summary = (
                f"In {record.name!r}, buffer {paths[0]} starts from other values than in "
                f"{reference.name!r}, so their outputs differ whatever their ops do. Running a "
                "module, as calibration does, fills its caches: reset them afterwards."
            )
            data = {"reference": reference.name, "summary": summary, "other_state": paths}
            return data | {"findings": [], "notes": []}
        # The worst sample goes first, since it may lie past those that are used.
        worst = record.data.get("accuracy", {}).get("worst_sample") or 0
        ordered = [samples[worst], *samples[:worst], *samples[worst + 1 :]]
        found = diagnose(reference, record, ordered, max_samples=self.max_samples)
        return {
            "reference": reference.name,
            "summary": found.summary,
            "findings": found.findings.to_dict("records"),
            "notes": found.findings.attrs["notes"],
        }

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """The verdict, and each finding with its advice. Nodes are the reference's."""
        data = record.data["diagnosis"]
        findings = data["findings"]
        yield Text(data["summary"], alert=bool(findings) or "other_state" in data)
        for rank, row in enumerate(findings, 1):
            place = f"{row['node']} ({row['module']})" if row["module"] else row["node"]
            impact = "" if row["impact_db"] is None else f", {row['impact_db']:+.1f} dB"
            title = f"{rank}. {row['kind'].replace('_', ' ')} at {place}{impact}"
            yield Text(f"{row['detail']}\n{row['advice']}", title=title)
        if data["notes"]:
            yield Text(" ".join(data["notes"]))

    def _is_due(self, record: Record, records: Sequence[Record]) -> bool:
        if self.below_db is None:
            return True
        if any(isinstance(block, Failure) for block in record.blocks.get("accuracy", ())):
            return not any("accuracy" not in r.data for r in earlier(record, records, self.name))
        if (ours := record.data.get("accuracy")) is None:
            return not earlier(record, records, self.name)
        if "not_measured" in ours or ours["sqnr_db"] is None:
            return False
        if "memory layout" in ours["note"] or "initial value" in ours["note"]:
            return True
        seen = (
            r.data.get("accuracy", {}).get("sqnr_db") for r in earlier(record, records, self.name)
        )
        lowest = min((score for score in seen if score is not None), default=math.inf)
        return bool(ours["sqnr_db"] < min(self.below_db, lowest - _DROP_DB))
