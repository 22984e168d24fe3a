"""Records every `SimpleADB` call of one capture, and reports each device when the capture ends."""

from __future__ import annotations

import contextlib
import itertools
import posixpath
import re
import sys
import textwrap
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import observatory_widgets as ow
from observatory_widgets import CapturedCall

from ..._helpers import counted
from ..sdk import EXPORT_UTILS
from .device import AdbDevice
from .process_recording import AdbProcess, recording_processes
from .workspace import DeviceRun, Transfer, Workspace, copy_inputs

_OUTPUT = re.compile(r"output_\d+_\d+\.raw")
_NO_RUN = "no successful run of ExecuTorch's runner that wrote there was seen in this capture"
LENS = "ADB"  # The name is also the heading of its tab.
_MAX_ROWS, _MAX_FAILURES, _MAX_CHARACTERS = 15, 20, 140


@dataclass
class _ExecuteCall:
    """A call of `execute` that is under way."""

    started: bool = False
    since: str | None = None
    step: int | None = None
    command: str = ""


class AdbSession:
    """`push`, `execute` and `command` are called before the matching method of `SimpleADB`."""

    def __init__(self, records: Any) -> None:
        self._records = records
        self._devices: dict[object, AdbDevice] = {}
        self._workspaces: dict[object, Workspace] = {}
        self._executing: dict[int, _ExecuteCall] = {}

    def push(self, call: CapturedCall) -> None:
        """Keep a copy of the samples if the push succeeds."""
        adb = call.args[0]
        if adb.skip_push:
            return
        if call.argument(4, "init_env") is not False:  # This push empties the folder.
            self._workspaces.pop(_workspace_key(adb), None)

        def ended(error: BaseException | None) -> None:
            if error is None and (inputs := call.argument(1, "inputs")) is not None:
                self._workspace(adb).inputs = copy_inputs(inputs, call.argument(2, "files"))

        call.afterwards(ended)

    def execute(self, call: CapturedCall) -> None:
        """Fetch the run's part of the log afterwards, whether or not it worked."""
        device, thread = self._device(call.args[0]), threading.get_ident()
        self._executing[thread] = run = _ExecuteCall()
        self._workspace(call.args[0]).last_run = None

        def ended(error: BaseException | None) -> None:
            self._executing.pop(thread, None)
            if run.since and run.step and not isinstance(error, KeyboardInterrupt):
                device.keep_logcat(run.since, run.step, run.command)

        call.afterwards(ended)

    def command(self, call: CapturedCall) -> None:
        """Record one run of adb."""
        adb, words = call.args[0], [str(word) for word in call.argument(1, "cmd")]
        device, run = self._device(adb), self._executing.get(threading.get_ident())
        # Within `execute`, the runner is the first command after the one that makes a folder.
        if (run and run.started) or words == ["shell", f"mkdir -p {adb.output_folder}"]:
            run = None
        if run:
            run.started = True
            run.since = device.clock()
        transfer = Transfer.of(words)
        recording = contextlib.ExitStack()
        processes = recording.enter_context(recording_processes(sys.modules[EXPORT_UTILS]))

        def ended(error: BaseException | None) -> None:
            recording.close()
            if not processes:
                return
            process = processes[0]
            step = _add_command(device, words, process, error)
            if run:
                run.step, run.command = step, " ".join(words)
            if process.exit_code == 0:
                device.read_details(process.argv[: len(process.argv) - len(words)])
                if transfer:
                    self._record_transfer(adb, transfer, step, process.seconds)
                elif words[:1] == ["shell"]:
                    line = " ".join(words[1:])
                    self._workspace(adb).note_command(line, adb.expected_output_shape)

        call.afterwards(ended)

    def close(self) -> None:
        """Add a record for each device."""
        used = [device for device in self._devices.values() if device.commands]
        for number, device in enumerate(used, 1):
            data = {
                "device": device.details,
                "commands": device.commands,
                "transfers": device.transfers,
                "logcat": device.logcats,
                "notes": list(dict.fromkeys(device.notes)),
            }
            name = f"adb (device {number})" if len(used) > 1 else "adb"
            self._records.report(name, LENS, device_blocks(data), data=data)

    def _record_transfer(self, adb: Any, transfer: Transfer, step: int, seconds: float) -> None:
        device, workspace = self._device(adb), self._workspace(adb)
        moved = transfer.moved_files()
        device.transfers.append(
            {"step": step, "direction": transfer.direction, "files": len(moved)}
            | {"bytes": sum(stamp.size for stamp in moved.values()), "seconds": round(seconds, 3)}
            | {"source": transfer.source, "destination": transfer.destination}
        )
        # Pulled files are read now, since the script may delete them.
        if transfer.direction == "pull":
            device.notes += collect_pulled_files(
                self._records, workspace.last_run, transfer.source, list(moved)
            )
        elif posixpath.normpath(transfer.destination) == workspace.folder:
            workspace.note_pushed(moved)

    def _device(self, adb: Any) -> AdbDevice:
        details = {"serial": str(adb.device_id), "compiled_for": str(adb.qnn_config.soc_model)}
        if adb.host_id:
            details["host"] = str(adb.host_id)
        return self._devices.setdefault((adb.host_id, adb.device_id), AdbDevice(details))

    def _workspace(self, adb: Any) -> Workspace:
        return self._workspaces.setdefault(_workspace_key(adb), Workspace(_workspace_key(adb)[-1]))


def _workspace_key(adb: Any) -> tuple[Any, Any, str]:
    return adb.host_id, adb.device_id, posixpath.normpath(str(adb.workspace))


def _add_command(
    device: AdbDevice, words: list[str], process: AdbProcess, error: BaseException | None
) -> int:
    step = len(device.commands) + 1
    row = {"step": step, "command": " ".join(words), "exit_code": process.exit_code}
    row |= {"seconds": round(process.seconds, 3), "output": str(process.output)}
    if process.exit_code is None:
        row["error"] = str(error) or type(error).__name__
    device.commands.append(row)
    return step


def collect_pulled_files(
    records: Any, run: DeviceRun | None, source: str, files: list[Path]
) -> Iterator[str]:
    """Add records for the files of one pull, and yield a note on each record or failure."""
    source = posixpath.normpath(source)
    if outputs := [path for path in files if _OUTPUT.fullmatch(path.name)]:
        try:
            if run is None or source != run.outputs:
                raise ValueError(f"{_NO_RUN}.")
            yield _collect_outputs(records, run, outputs)
        except ValueError as error:
            yield f"The outputs from {source} are no stage: {error}"
    for path in filter(_is_etdump, files):
        is_from_run = run and run.etdump in (source, posixpath.join(source, path.name))
        try:
            yield _collect_trace(records, run if is_from_run else None, path)
        except ValueError as error:
            yield f"The ETDump from {source} is no trace: {error}"


def _is_etdump(path: Path) -> bool:
    with path.open("rb") as file:
        head = file.read(12)
    # An ETDump may have its size in front of its header.
    return path.suffix == ".etdp" or b"ED00" in (head[4:8], head[8:12])


def _program(records: Any, run: DeviceRun) -> ow.Record:
    if run.program is None:
        raise ValueError("the program that ran was not seen being pushed in this capture.")
    if not run.program.is_intact():
        raise ValueError(f"{run.program.path.name} has changed since it was pushed.")
    return records.program(run.program.path, run.method)  # type: ignore[no-any-return]


def _collect_outputs(records: Any, run: DeviceRun, pulled: list[Path]) -> str:
    if run.inputs is None:
        raise ValueError(
            "the inputs that they came from are not known. Give them as a list to "
            "push(inputs=...) in this capture, or load the files with Recorded."
        )
    folder = min(pulled, key=lambda path: len(path.parts)).parent
    samples, total = run.inputs
    available = set(pulled)
    files = []
    for sample in range(len(samples)):  # Files of later samples are left from an earlier run.
        paths = (folder / f"output_{sample}_{output}.raw" for output in itertools.count())
        files.append(list(itertools.takewhile(lambda path: path in available, paths)))
    record = records.collect_outputs(
        "device", files, program=_program(records, run), inputs=samples, shapes=run.shapes
    )
    which = f"the first {len(samples)} of {total:,} samples" if total > len(samples) else "the run"
    return f"The outputs of {which} are the stage {record.name!r}."


def _collect_trace(records: Any, run: DeviceRun | None, path: Path) -> str:
    program, notes = None, []
    try:
        if run is None:
            raise ValueError(f"{_NO_RUN}.")
        program = _program(records, run)
    except ValueError as error:
        notes.append(f"Its kernels have no nodes: {error}")
    if run and run.dumps_intermediates:
        notes.append("The run also dumped intermediate outputs, which slows it down.")
    trace = ow.load_trace(path, program, method=program.method if program else None)
    trace.notes += notes
    blocks, data = profile_blocks(trace, program)
    record = records.report(
        "device profile", LENS, blocks, data=data, program=program, artifact=trace
    )
    return f"{path.name} is the trace {record.name!r}."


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
