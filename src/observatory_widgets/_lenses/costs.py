"""The lens that says why a finished program is slow or large."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .._core.blocks import Block, Table, Text
from .._core.json_data import Json
from .._graph.matching.match import match
from .._records.record import Record, entry_of, stage_of
from .._records.run import COST_LENS
from .measuring import sample_sets

_NEXT_STEP = (
    "Each figure is what that part costs now. In a notebook, diagnose also tries the fixes and "
    "measures what they save."
)


@dataclass
class CostsLens:
    """Runs the cost checks of `diagnose`, with the latency lens's times. It rebuilds nothing."""

    name: str = COST_LENS

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """Find the needless costs of a finished program. Other stages are skipped."""
        stage = stage_of(record)
        if stage.compiled is None:
            return None
        from .._diagnosis.costs.search import as_finding, find_suspects
        from .._diagnosis.costs.suspect import CostSubject
        from .._diagnosis.costs.times import read_times

        reference, trace = stage_of(record.reference or record), entry_of(record).trace
        times = read_times(trace, stage, is_local=True) if trace else None
        pairs = match(reference.graph, stage.graph)
        subject = CostSubject(reference, stage, pairs, _input_shapes(record), times)
        rows = []
        for finding in (as_finding(suspect, subject) for suspect in find_suspects(subject)):
            op, cost = finding.node, finding.cost
            assert cost is not None
            row = {
                "kind": finding.kind,
                "node": next(iter(pairs.in_second(op.id)), None),
                "module": op.module,
                "source": op.source and f"{op.source.file}:{op.source.line}",
                "resource": cost.resource,
                "impact_ms": cost.ms,
                "impact_bytes": cost.size,
            }
            rows.append(
                row | {"cost": cost.text, "detail": finding.detail, "advice": finding.advice}
            )
        return {"findings": rows, "is_timed": times is not None}

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """Show each finding as an alert, so that the report leads with it."""
        data = record.data[COST_LENS]
        timing = "Times are this machine's." if data["is_timed"] else "Time was not measured."
        if not data["findings"]:
            what = "time, file or memory" if data["is_timed"] else "file or memory"
            yield Text(f"No part takes a needless share of the {what}. {timing}")
            return
        for row in data["findings"]:
            place = f" at {row['module']}" if row["module"] else ""
            title = f"{row['kind'].replace('_', ' ').capitalize()}{place}"
            yield Text(f"{row['detail']} {row['advice']}", title=title, alert=True)
        columns = ("kind", "module", "cost", "source", "node")
        rows = [{name: row[name] for name in columns} for row in data["findings"]]
        yield Table(rows, title="Costs", notes=[_NEXT_STEP, timing])


def _input_shapes(record: Record) -> list[list[tuple[int, ...] | None]]:
    """Return the input shapes of all of a record's samples, if any of its sizes is dynamic."""
    from .._diagnosis.costs.search import shapes_of
    from .._numerics.execution.call_series import measured_calls
    from .._numerics.samples.feed import Feed

    inputs = (value for node in record.graph if node.kind == "input" for value in node.outputs)
    if not any(isinstance(size, str) for value in inputs for size in value.shape or ()):
        return []
    stages, shapes = [stage_of(record.reference or record), stage_of(record)], []
    for cached in sample_sets(record):
        with Feed(stages, cached.samples, outputs_only=True).open("Reading samples") as stream:
            for _, _, bound in stream:
                shapes += shapes_of(measured_calls(bound[1]))
    return shapes
