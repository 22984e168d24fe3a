"""What a view shows of a lowered stage: partition colours and a summary of fallbacks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ..._core.numerals import brief
from ..._delegation.placement import OpPlacement, Placement
from ..._graph.model import Graph
from .overlays.layers import ColourRule, Datum, OverlayLayer

PARTITION = "Partition"
PORTABLE = "portable"

# Ops that fell back are vermilion. Partitions take the cool colours in turn.
_SLOTS = (5, 0, 2, 6, 4)
_MOST_LISTED = 30


class FallbackLine(NamedTuple):
    """One op that runs on portable kernels, or several such ops that are alike."""

    nodes: list[str]
    name: str
    cost: str
    reason: str
    hint: str


class FallbackSummary(NamedTuple):
    """`share` is the share of multiplies that fell back. `ops` lists the costliest ops."""

    headline: str
    tally: str
    share: float | None
    ops: list[FallbackLine]
    notes: list[str]


def partition_layer(graph: Graph, placement: Placement, host: Mapping[str, str]) -> OverlayLayer:
    """Colour each op by where it runs. `host` is the box that shows each node."""
    names = {
        number: f"{str(graph[call].backend).removesuffix('Backend')} #{number}"
        for call, number in placement.delegates.items()
    }
    values: dict[str, Datum] = {call: names[n] for call, n in placement.delegates.items()}
    folded = defaultdict(list)
    for row in placement.rows:
        if row.partition is None:
            values[row.node] = row.backend or PORTABLE
        else:
            values[row.node] = names[row.partition]
        if row.backend is None and host.get(row.node, row.node) != row.node:
            folded[host[row.node]].append(row.op)
    fields = {
        "Reason": {row.node: row.reason for row in placement.rows if row.reason},
        "Hint": {row.node: row.hint for row in placement.rows if row.hint},
        "Also portable": {box: ", ".join(dict.fromkeys(ops)) for box, ops in folded.items()},
    }
    rule = ColourRule(
        categorical=True,
        categories=(PORTABLE, *names.values(), *placement.libraries),
        slots=_SLOTS,
        description="Which backend runs each layer, if any",
        no_value_label="not lowered",
        series="" if placement.libraries and not names else "partition",
    )
    return OverlayLayer(PARTITION, rule, values, fields, tooltip=tuple(fields))


def summarize_fallbacks(placement: Placement) -> FallbackSummary:
    """Return the share of work that fell back, and the ops that cost most."""
    alike = defaultdict(list)
    for row in placement.costliest:
        alike[row.op, row.macs, row.elements, row.reason, row.hint].append(row)
    ops = [_fallback_line(rows) for rows in list(alike.values())[:_MOST_LISTED]]
    notes = list(filter(None, [*placement.caveats, placement.unexplained]))
    return FallbackSummary(placement.headline, placement.tally, placement.share, ops, notes)


def _fallback_line(rows: list[OpPlacement]) -> FallbackLine:
    row = rows[0]
    place = ".".join(row.module.split(".")[-4:])
    name, cost = f"{row.op} in {place}" if place else row.op, _cost_text(row)
    if len(rows) > 1:
        name, cost = f"{len(rows):,} × {row.op}", f"{cost} each"
    return FallbackLine([row.node for row in rows], name, cost, row.reason or "", row.hint or "")


def _cost_text(row: OpPlacement) -> str:
    if row.macs != 0:
        return "unknown multiplies" if row.macs is None else f"{brief(row.macs, 3, '')} multiplies"
    if row.elements is None:
        return "symbolic size"
    return "1 value" if row.elements == 1 else f"{brief(row.elements, 3, '')} values"
