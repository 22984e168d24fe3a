"""What the ADB lens shows."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from typing import Any

import observatory_widgets as ow

from ..._helpers import counted

LENS = "ADB"  # The name is also the heading of its tab.
_MAX_ROWS, _MAX_FAILURES, _MAX_CHARACTERS = 15, 20, 140


def device_blocks(data: dict[str, Any]) -> Iterator[Any]:
    """Failures first, then the device, its commands and transfers, and what its runs printed."""
    commands = data["commands"]
    failed = [row for row in commands if row["exit_code"] != 0]
    yield ow.Headline("commands", len(commands))
    yield ow.Headline("failed", len(failed), worst="high")
    for row in failed[:_MAX_FAILURES]:
        code = row["exit_code"]
        ended = f"did not finish: {row['error']}" if code is None else f"exited with {code}"
        last = row["output"].strip().rpartition("\n")[2]
        message = f"adb {ended}. {_shorten(last)}".strip() + f"\n{_shorten(row['command'])}"
        yield ow.Text(message, title=f"Step {row['step']} failed", alert=row is failed[0])
    if data["notes"]:
        yield ow.Text("\n".join(data["notes"]), title="Notes")
    yield ow.Table(data["device"], title="Device")
    columns = ("step", "exit_code", "seconds", "command")
    yield ow.Table([{key: row[key] for key in columns} for row in commands], title="Commands")
    if data["transfers"]:
        yield ow.Table(data["transfers"], title="Transfers")
    logs = {log["step"]: log["text"] for log in data["logcat"]}
    for row in commands:
        # A successful transfer's output only repeats its row in the table.
        if row["output"].strip() and (row["exit_code"] != 0 or row["command"].startswith("shell")):
            transcript = f"$ adb {row['command']}\n{row['output'].rstrip()}"
            yield ow.Text(transcript, title=f"Output of step {row['step']}")
        if row["step"] in logs:
            text = logs[row["step"]].rstrip() or "Nothing was logged."
            yield ow.Text(text, title=f"Logcat of step {row['step']}")


def profile_blocks(trace: ow.Trace, program: ow.Record | None) -> tuple[list[Any], dict[str, Any]]:
    """The blocks and the data for a device's trace."""
    runs = trace.runs()
    table = trace.table(by="node" if program else None)
    unit = str(runs.columns[-1])
    median = float(runs[unit].median()) if len(runs) else None
    blocks: list[Any] = [ow.Headline("device latency", median, unit=unit, worst="high")]
    rows = table[[bool(program and node in program.graph) for node in table.node]]
    # Cycles go first, since only they tell the ops inside a delegate apart.
    for measure, name in (("cycles", "Device cycles"), ("ms", "Device time")):
        if (column := f"p50_{measure}") in rows:
            times = rows.groupby("node")[column].sum(min_count=1).dropna().to_dict()
            note = table.attrs["remainder"][column]
            layer = ow.Layer(name, times, kind="numeric", worst="high", unit=measure, note=note)
            if times:
                blocks.append(layer)
    percentiles = [c for c in table if str(c).startswith(("p50_", "p90_"))]
    shown = table[["name", "module", *percentiles, "share", "node"]].round(4)
    notes = [f"From the device's ETDump, of {counted(len(runs), 'run')}.", *table.attrs["notes"]]
    hidden = table.iloc[_MAX_ROWS:]
    for share, what in (("share", "time" if unit == "ms" else unit), ("cycle_share", "cycles")):
        if share in hidden and (count := hidden[share].count()):
            notes.append(f"{count:,} more rows have {hidden[share].sum():.1%} of the {what}.")
    blocks.append(ow.Table(shown.head(_MAX_ROWS), title="Slowest", notes=notes))
    return blocks, {f"p50_{unit}": median, "runs": len(runs), "nodes": shown.to_dict("records")}


def _shorten(text: str) -> str:
    # Only the end is cut, so that a secret keeps the option name by which it is later redacted.
    return textwrap.shorten(text, _MAX_CHARACTERS, placeholder=" …", break_on_hyphens=False)
