"""The lens that times a finished program."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from .._core.blocks import Block, Headline, Layer, Table, Text
from .._core.json_data import Json
from .._profiling.trace import Trace, data_of
from .._records.record import Record, entry_of, stage_of
from .measuring import earlier_stages, sample_sets, samples_of, why_no_samples, worst_sample

_COLUMNS = ["module", "op", "backend", "p50_ms", "p90_ms", "share", "node"]
_SIMULATED_RUNS = 3  # A run on a simulator may take seconds.


@dataclass
class LatencyLens:
    """Runs `profile`, and compares the result with that of the model's last finished program.

    Args:
        runs: How many runs to time.
        warmup: How many untimed runs to make first.
        threads: How many threads the runtime uses. By default it chooses.
        rows: How many of the slowest layers to list. The graph shows them all.
    """

    name: str = "latency"
    runs: int = 5
    warmup: int = 1
    threads: int | None = None
    rows: int = 15

    def observe(self, record: Record, records: Sequence[Record]) -> Json:
        """Time a finished program. Other stages are skipped."""
        compiled = stage_of(record).compiled
        if compiled is None:
            return None
        if not (sets := sample_sets(record)):
            return {"not_measured": why_no_samples(record)}
        samples = sets[0].samples
        from .._numerics.execution.interpreter import CannotLoadError, StageError
        from .._profiling.profile import profile
        from .._runtime.location import find_run_location
        from .._runtime.method import NoEtdumpError

        location = find_run_location(compiled)
        simulated = location.executed_on == "simulator"
        runs = min(self.runs, _SIMULATED_RUNS) if simulated else self.runs
        try:
            trace = profile(record, samples, runs=runs, warmup=self.warmup, threads=self.threads)
        except CannotLoadError as error:
            return {"not_measured": f"The runtime cannot load it: {error.reason}."}
        except StageError as error:
            if not isinstance(error.__cause__, NoEtdumpError):
                raise
            return {"not_measured": str(error)}
        if simulated:
            if data_of(trace).unit == "cycles":
                return _cycle_counts(trace, record) | {"rows": self.rows}
            return {"not_measured": f"{location.note}, whose time says nothing of a device."}
        entry_of(record).trace = trace
        times, table = trace.runs().ms, trace.table(by="node")
        table = _with_ops(table, record)[_COLUMNS].round(4)
        return {
            "p50_ms": times.median(),
            "p90_ms": times.quantile(0.9),
            "runs": len(times),
            "rows": self.rows,
            "nodes": table.to_dict("records"),
            "notes": table.attrs["notes"],
        } | _compare_earlier(trace, record, records)

    @staticmethod
    def present(record: Record, records: Sequence[Record]) -> Iterator[Block]:
        """Show the median time, each node's time, and the changes from the previous program."""
        data = record.data["latency"]
        if "not_measured" in data:
            yield Text(f"Not timed. {data['not_measured']}")
            return
        if "p50_cycles" in data:
            yield from _timing_layer("Cycles", data["nodes"], "cycles")
            total = f"The median of {data['runs']} runs has {data['p50_cycles']:,.0f} cycles."
            rows = _top_rows(data["nodes"], data["rows"], "op", ["p50_cycles", "share"])
            yield Table(rows, title="Most cycles", notes=[total, *data["notes"]])
            return
        yield Headline("latency", data["p50_ms"], unit="ms", worst="high")
        yield from _timing_layer("Time", data["nodes"], "ms")
        spread = f"Of {data['runs']} runs, the 90th percentile took {data['p90_ms']:.3g} ms."
        rows = _top_rows(data["nodes"], data["rows"], "op", ["p50_ms", "share"])
        yield Table(rows, title="Slowest", notes=[spread, *data["notes"]])
        if "layers" in data:
            title = f"Against {data['against']}"
            summed = ["before_ms", "after_ms", "saved_ms"]
            rows = _top_rows(data["layers"], data["rows"], "layer", summed)
            yield Table(rows, title=title, notes=data["layer_notes"])


def _timing_layer(name: str, rows: list[Json], unit: str) -> Iterator[Layer]:
    """Each node's median, with a note on the time that has no node."""
    from .._profiling.table import note_for_rows

    values: dict[str, float] = defaultdict(float)
    for row in rows:
        if row["node"]:
            values[row["node"]] += row[f"p50_{unit}"]
    if values:
        names, nodes = [row["op"] for row in rows], [row["node"] for row in rows]
        shares = [row["share"] or 0 for row in rows]
        note = note_for_rows(names, nodes, shares, "time" if unit == "ms" else unit)
        yield Layer(name, dict(values), kind="numeric", worst="high", unit=unit, note=note)


def _top_rows(rows: list[Json], count: int, title: str, summed: list[str]) -> list[Json]:
    """The first rows, and a row with the sums of the other rows, so that the table adds up."""
    first, hidden = rows[:count], rows[count:]
    if len(hidden) <= 1:
        return rows
    sums = pd.DataFrame(hidden, columns=summed, dtype=float).sum(skipna=False).round(4)
    return [*first, dict.fromkeys(rows[0]) | {title: f"({len(hidden):,} more)"} | sums.to_dict()]


def _with_ops(table: pd.DataFrame, record: Record) -> pd.DataFrame:
    pairs = zip(table.node, table.name, strict=True)
    return table.assign(op=[record.graph[n].op if n in record.graph else name for n, name in pairs])


def _cycle_counts(trace: Trace, record: Record) -> dict[str, Json]:
    """Return a simulator's cycle counts, under keys that differ from those for time."""
    table, runs = trace.table(), trace.runs().cycles
    nodes = _with_ops(table, record)[["module", "op", "p50_cycles", "share", "node"]].round(4)
    data = {"p50_cycles": runs.median(), "runs": len(runs), "nodes": nodes.to_dict("records")}
    return data | {"notes": table.attrs["notes"]}


def _compare_earlier(trace: Trace, record: Record, records: Sequence[Record]) -> dict[str, Json]:
    timed = [other for other in earlier_stages(record, records, "latency") if entry_of(other).trace]
    before = entry_of(timed[-1]).trace if timed else None
    if before is None:
        return {}
    try:
        table = before.compare(trace, _layer_errors(record))
    except ValueError:  # Two files may have too little in common to be paired.
        return {}
    layers = table.round(4).to_dict("records")
    return {"against": timed[-1].name, "layers": layers, "layer_notes": table.attrs["notes"]}


def _layer_errors(record: Record) -> pd.DataFrame | None:
    """Return the program's simulated layer table, on its worst sample."""
    reference, samples = record.reference, samples_of(record)
    if reference is None or "accuracy" not in record.data:
        return None
    if not (stage_of(reference).program and stage_of(record).program):
        return None
    from .._numerics.layers.table import layer_table

    return layer_table(reference, record, [samples[worst_sample(record) or 0]])
