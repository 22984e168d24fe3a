"""Puts several runs into one, for a page that shows them all."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..._core.blocks import Block, Failure, Table, Text
from ..._graph.model import Graph
from ..._records.record import Record, distinct, record_of
from ..._records.run import Figure, Run
from ..._stages.stage import Stage
from .limits import MEASURES
from .summary import findings, last_line
from .verdicts import RemarkKind, Verdict

_BY_HEADLINE = {(each.lens, each.headline or each.name): each for each in MEASURES}


def merged(runs: Mapping[str, Run]) -> Run:
    """Return one run in which each given run is a region."""
    combined = Run()
    _add_runs(combined, runs)
    return combined


def compared(runs: Mapping[str, Run], table: Table, verdict: Verdict) -> Run:
    """Merge runs after a summary record, and mark each change and failure on its record."""
    worse = any(remark.fails or remark.kind is RemarkKind.WORSE for remark in verdict.remarks)
    blocks: list[Block] = [Text(last_line(verdict), alert=worse)]
    blocks += [Text("\n".join(lines), title=title) for title, lines in findings(verdict).items()]
    summary = record_of(Stage("Comparison", "comparison", Graph(())))
    summary.blocks = {"comparison": [*blocks, table]}
    combined = _ComparedRun(records=[summary], verdict=verdict, baseline=next(iter(runs)))
    for record, copied in _add_runs(combined, runs).items():
        combined.originals[copied] = record
        failures = [remark.text for remark in verdict.failures if remark.record is record]
        if failures:
            failed: list[Block] = [Failure("It failed the gate", text, "") for text in failures]
            copied.blocks = {"limits": failed} | copied.blocks
    return combined


@dataclass(eq=False, kw_only=True)
class _ComparedRun(Run):
    verdict: Verdict
    baseline: str
    originals: dict[Record, Record] = field(default_factory=dict)

    def figures(self) -> list[list[Figure]]:
        """Return the headline figures, with changes from the baseline's matching stage."""
        return [
            [self._from_baseline(self.originals.get(record, record), figure) for figure in figures]
            for record, figures in zip(self.records, super().figures(), strict=True)
        ]

    def _from_baseline(self, record: Record, figure: Figure) -> Figure:
        measure = _BY_HEADLINE.get((figure.lens, figure.headline.name))
        figure = figure._replace(change=None, since=self.baseline, mark="")
        if measure is None:
            return figure
        remarks = [r for r in self.verdict.remarks if r.record is record and r.measure is measure]
        if any(remark.fails for remark in remarks):
            figure = figure._replace(mark="failed")
        elif any(remark.kind is RemarkKind.WORSE for remark in remarks) and not self.verdict.limits:
            figure = figure._replace(mark="worse")
        change = self.verdict.changes.get((record, measure))
        if change is None or change.before == change.after:
            return figure
        since = f"{self.baseline}{change.where}"
        return figure._replace(change=change.after - change.before, since=since)


def _add_runs(combined: Run, runs: Mapping[str, Run]) -> dict[Record, Record]:
    """Add a copy of each record, and return the copies by their originals."""
    taken = {record.name for record in combined.records}
    copies: dict[Record, Record] = {}
    for label, run in runs.items():
        for record in run.records:
            copies[record] = copied = copy.copy(record)
            copied.name = distinct(f"{label}: {record.name}", taken)
            copied.region = (label, *record.region)
            copied.reference = record.reference and copies[record.reference]
            taken.add(copied.name)
            combined.records.append(copied)
        combined.errors += [replace(error, title=f"{label}: {error.title}") for error in run.errors]
    return copies
