"""Finds costly ops that no delegate took."""

from __future__ import annotations

import math
from collections.abc import Iterator

from .._delegation.placement import UNKNOWN, percent, place
from .coverage import coverage
from .finding import Finding, listed
from .quantizers import charged
from .thresholds import FALLBACK_SHARE
from .trial import CANDIDATE, Trial


def delegation_findings(trial: Trial, sqnr_db: float) -> Iterator[Finding]:
    """Report the multiplies that fell back. They cost time, so they have no impact in dB."""
    placement = place(trial.records[CANDIDATE].graph)
    rows = [row for row in placement.costliest if row.macs != 0]
    if not rows:
        return
    # With no delegate, only a partitioner's reasons show that one was wanted.
    if not placement.delegates and placement.unexplained:
        if trial.records[CANDIDATE]._compiled:
            trial.notes.append("Nothing was delegated: every multiply runs on portable kernels.")
        return
    ops, share = [charged(trial, row.node) for row in rows], placement.share
    if share is None:  # Sizes are symbolic, and the reference's run on a sample has real ones.
        counts = coverage(trial).counts
        order = sorted(range(len(rows)), key=lambda i: -counts.get(ops[i].id, 0))
        rows, ops = [rows[i] for i in order], [ops[i] for i in order]
        share = sum(counts.get(name, 0) for name in {op.id for op in ops})
        share /= sum(counts.values()) or 1
    if share < FALLBACK_SHARE:
        return
    worst = rows[0]
    # A file's op may have no sure counterpart, and its neighbour must not take the blame.
    paired = all(trial.match.in_first(row.node) for row in rows)
    names = listed(ops if paired else [trial.records[CANDIDATE].graph[row.node] for row in rows])
    detail = f"{percent(share)} of the multiplies run on portable kernels: {names}."
    if worst.reason != UNKNOWN:
        detail += f" The partitioner says: {str(worst.reason).rstrip('.')}."
    detail = " ".join(filter(None, [detail, worst.hint]))
    advice = (
        f"Write this {worst.op} as an op that the backend takes, such as nn.Linear with a weight "
        "of its own. delegation_table lists all that fell back."
    )
    node = ops[0] if trial.match.in_first(worst.node) else trial.records[0].graph.nodes[-1]
    yield Finding("not_delegated", node, math.nan, detail, advice, sqnr_db)
