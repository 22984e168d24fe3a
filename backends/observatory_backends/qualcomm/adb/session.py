"""Listens to every `SimpleADB` of one capture, and reports each device as that ends."""

from __future__ import annotations

import contextlib
import posixpath
import sys
import threading
from dataclasses import dataclass
from typing import Any

from observatory_widgets import CapturedCall

from . import HOME
from .blocks import LENS, device_blocks
from .device import Device
from .overhearing import Process, overheard
from .pulled import take
from .transfers import Transfer
from .workspace import Workspace, copied


@dataclass
class _Executing:
    """A call of `execute` that is under way."""

    started: bool = False
    since: str | None = None
    step: int | None = None
    command: str = ""


class Session:
    """Its three listeners are called before the method of `SimpleADB` that they are for."""

    def __init__(self, records: Any) -> None:
        self._records = records
        self._devices: dict[object, Device] = {}
        self._workspaces: dict[object, Workspace] = {}
        self._executing: dict[int, _Executing] = {}

    def push(self, call: CapturedCall) -> None:
        """Keep the samples, once they have arrived."""
        adb = call.args[0]
        if adb.skip_push:
            return
        if call.argument(4, "init_env") is not False:  # It empties the folder.
            self._workspaces.pop(_place(adb), None)

        def ended(error: BaseException | None) -> None:
            if error is None and (inputs := call.argument(1, "inputs")) is not None:
                self._workspace(adb).inputs = copied(inputs, call.argument(2, "files"))

        call.afterwards(ended)

    def execute(self, call: CapturedCall) -> None:
        """Fetch the run's part of the log afterwards, whether or not it worked."""
        device, thread = self._device(call.args[0]), threading.get_ident()
        self._executing[thread] = run = _Executing()
        self._workspace(call.args[0]).last = None

        def ended(error: BaseException | None) -> None:
            self._executing.pop(thread, None)
            if run.since and run.step and not isinstance(error, KeyboardInterrupt):
                device.keep_logcat(run.since, run.step, run.command)

        call.afterwards(ended)

    def command(self, call: CapturedCall) -> None:
        """Record one run of adb."""
        adb, words = call.args[0], [str(word) for word in call.argument(1, "cmd")]
        device, run = self._device(adb), self._executing.get(threading.get_ident())
        # `execute` first makes a folder, and the script's callback may give more commands.
        if (run and run.started) or words == ["shell", f"mkdir -p {adb.output_folder}"]:
            run = None
        if run:
            run.started, run.since = True, device.clock()
        transfer, listening = Transfer.of(words), contextlib.ExitStack()

        def ended(error: BaseException | None) -> None:
            listening.close()
            if not heard:
                return
            process = heard[0]
            step = _log(device, words, process, error)
            if run:
                run.step, run.command = step, " ".join(words)
            if process.exit_code == 0:
                device.meet(process.argv[: len(process.argv) - len(words)])
                if transfer:
                    self._transferred(adb, transfer, step, process.seconds)
                elif words[:1] == ["shell"]:
                    self._workspace(adb).ran(" ".join(words[1:]), adb.expected_output_shape)

        heard = listening.enter_context(overheard(sys.modules[HOME]))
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

    def _transferred(self, adb: Any, transfer: Transfer, step: int, seconds: float) -> None:
        device, space, moved = self._device(adb), self._workspace(adb), transfer.moved()
        device.transfers.append(
            {"step": step, "direction": transfer.direction, "files": len(moved)}
            | {"bytes": sum(stamp.size for stamp in moved.values()), "seconds": round(seconds, 3)}
            | {"source": transfer.source, "destination": transfer.destination}
        )
        if transfer.direction == "pull":  # Now, since the script's callback may delete them.
            device.notes += take(self._records, space.last, transfer.source, list(moved))
        elif posixpath.normpath(transfer.destination) == space.folder:
            space.received(moved)

    def _device(self, adb: Any) -> Device:
        details = {"serial": str(adb.device_id), "compiled_for": str(adb.qnn_config.soc_model)}
        if adb.host_id:
            details["host"] = str(adb.host_id)
        return self._devices.setdefault((adb.host_id, adb.device_id), Device(details))

    def _workspace(self, adb: Any) -> Workspace:
        return self._workspaces.setdefault(_place(adb), Workspace(_place(adb)[-1]))


def _place(adb: Any) -> tuple[Any, Any, str]:
    return adb.host_id, adb.device_id, posixpath.normpath(str(adb.workspace))


def _log(device: Device, words: list[str], process: Process, error: BaseException | None) -> int:
    step = len(device.commands) + 1
    row = {"step": step, "command": " ".join(words), "exit_code": process.exit_code}
    row |= {"seconds": round(process.seconds, 3), "output": str(process.output)}
    if process.exit_code is None:
        row["error"] = str(error) or type(error).__name__
    device.commands.append(row)
    return step
