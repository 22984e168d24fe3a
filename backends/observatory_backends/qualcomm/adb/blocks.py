"""What the ADB lens shows."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from typing import Any

import observatory_widgets as ow

LENS = "ADB"  # The name is also the heading of its tab.
_MOST_ROWS, _MOST_TEXTS, _MOST_LETTERS = 15, 20, 140


def device_blocks(data: dict[str, Any]) -> Iterator[Any]:
    """Failures first, then the device, its commands and transfers, and what its runs printed."""
    commands = data["commands"]
    failed = [row for row in commands if row["exit_code"] != 0]
    yield ow.Headline("commands", len(commands))
    yield ow.Headline("failed", len(failed), worst="high")
    for row in failed[:_MOST_TEXTS]:
        code = row["exit_code"]
        ended = f"did not finish: {row['error']}" if code is None else f"exited with {code}"
        last = row["output"].strip().rpartition("\n")[2]
        told = f"adb {ended}. {_short(last)}".strip() + f"\n{_short(row['command'])}"
        yield ow.Text(told, title=f"Step {row['step']} failed", alert=row is failed[0])
    if data["notes"]:
        yield ow.Text("\n".join(data["notes"]), title="Notes")
    yield ow.Table(data["device"], title="Device")
    columns = ("step", "exit_code", "seconds", "command")
    yield ow.Table([{key: row[key] for key in columns} for row in commands], title="Commands")
    if data["transfers"]:
        yield ow.Table(data["transfers"], title="Transfers")
    logs = {log["step"]: log["text"] for log in data["logcat"]}
    for row in commands:
        # All that a transfer prints when it works is in its row.
        if row["output"].strip() and (row["exit_code"] != 0 or row["command"].startswith("shell")):
            said = f"$ adb {row['command']}\n{row['output'].rstrip()}"
            yield ow.Text(said, title=f"Output of step {row['step']}")
        if row["step"] in logs:
            text = logs[row["step"]].rstrip() or "Nothing was logged."
            yield ow.Text(text, title=f"Logcat of step {row['step']}")


def profile_blocks(trace: ow.Trace, program: ow.Record | None) -> tuple[list[Any], dict[str, Any]]:
    """The blocks and the data for a device's trace."""
    runs, table = trace.runs(), trace.table(by="node" if program else None)
    unit, blocks = str(runs.columns[-1]), list[Any]()
    median = float(runs[unit].median()) if len(runs) else None
    blocks.append(ow.Headline("device latency", median, unit=unit, worst="high"))
    rows = table[[bool(program and node in program.graph) for node in table.node]]
    # Cycles go first, since only they tell the ops inside a delegate apart.
    for counted, name in (("cycles", "Device cycles"), ("ms", "Device time")):
        if (column := f"p50_{counted}") in rows:
            times = rows.groupby("node")[column].sum(min_count=1).dropna().to_dict()
            note = table.attrs["remainder"][column]
            layer = ow.Layer(name, times, kind="numeric", worst="high", unit=counted, note=note)
            blocks += [layer] if times else []
    kept = [c for c in table if str(c).startswith(("p50_", "p90_"))]
    shown = table[["name", "module", *kept, "share", "node"]].round(4)
    notes = [f"From the device's ETDump, of {len(runs):,} run{'s' * (len(runs) != 1)}."]
    notes += table.attrs["notes"]
    rest = table.iloc[_MOST_ROWS:]
    for share, what in (("share", "time" if unit == "ms" else unit), ("cycle_share", "cycles")):
        if share in rest and (count := rest[share].count()):
            notes.append(f"{count:,} more rows have {rest[share].sum():.1%} of the {what}.")
    blocks.append(ow.Table(shown.head(_MOST_ROWS), title="Slowest", notes=notes))
    return blocks, {f"p50_{unit}": median, "runs": len(runs), "nodes": shown.to_dict("records")}


def _short(text: str) -> str:
    # The start is kept, in whole words, so that a secret is never parted from its option's name.
    return textwrap.shorten(text, _MOST_LETTERS, placeholder=" …", break_on_hyphens=False)
