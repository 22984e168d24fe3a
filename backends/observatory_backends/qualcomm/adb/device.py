"""Keeps the record of one device, and reads its properties and logcat without changing it."""

from __future__ import annotations

import re
import subprocess
from dataclasses import dataclass, field
from typing import Any

from .process_recording import TruncatedOutput

_MAX_LOGCAT_BYTES = 64_000
_TIMEOUT_SECONDS = 15
_PROPERTIES = {
    "manufacturer": "ro.product.manufacturer",
    "model": "ro.product.model",
    "soc": "ro.soc.model",
    "platform": "ro.board.platform",
    "abi": "ro.product.cpu.abi",
    "android": "ro.build.version.release",
    "api_level": "ro.build.version.sdk",
    "build": "ro.build.fingerprint",
}
_LINE = re.compile(
    r" *(?P<time>(?:\d\d-\d\d )?[\d:.]+) +(?:(?:(?P<user>\w+) +)?(?P<process>\d+) +\d+ +)?"
    r"(?P<level>[VDIWEFA]) (?P<tag>[^:]*):(?P<message>.*)"
)
_PROGRAM = re.compile(r"(?:^|[\s;&])(?:\./([\w.+-]+)|\S*/([\w.+-]+)(?= +--model_path))")
_CRASH = re.compile(r"pid: (\d+), .{0,80}>>> (\S+)")
_RUNTIME_TAG = re.compile(r"executorch|qnn", re.IGNORECASE)
_ADB_USERS = ("shell", "root", "2000", "0")  # Each app runs as a user of its own.


@dataclass
class AdbDevice:
    """What happened on one device.

    Attributes:
        prefix: The start of an adb command for this device, taken from the first that succeeded.
    """

    details: dict[str, str]
    prefix: list[str] | None = None
    commands: list[dict[str, Any]] = field(default_factory=list)
    transfers: list[dict[str, Any]] = field(default_factory=list)
    logcats: list[dict[str, Any]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def read_details(self, prefix: list[str]) -> None:
        """Read the device's properties, unless that has been done."""
        if self.prefix is None:
            self.prefix = prefix
            listing = self._run_adb("The device's details", "shell", "getprop") or ""
            props = dict(re.findall(r"^\[([^]]+)\]: \[(.+)\]\s*$", listing, re.MULTILINE))
            self.details |= {name: props[key] for name, key in _PROPERTIES.items() if key in props}

    def clock(self) -> str | None:
        """The device's time in the form that `logcat -T` takes. The host's clock may differ."""
        if (answer := self._run_adb("The logcat", "shell", "date +%s.%N")) is None:
            return None
        if match := re.match(r"\s*(\d+)\.(\d{3})?", answer):  # An old `date` has no %N.
            return f"{match[1]}.{match[2] or '000'}"
        self.notes.append("The logcat could not be read: the device did not tell its time.")
        return None

    def keep_logcat(self, since: str, step: int, command: str) -> None:
        """Keep the lines that the command of a step has logged since a given time."""
        log = self._run_adb(
            "The logcat", "logcat", "-d", "-v", "threadtime", "-v", "uid", "-T", since
        )
        if log is not None:
            lines, left_out = runner_lines(log, command)
            output = TruncatedOutput(_MAX_LOGCAT_BYTES)
            output.add("".join(f"{line}\n" for line in lines).encode())
            if left_out:
                self.notes.append(
                    f"Logcat lines of other processes were left out of step {step}: {left_out:,}. "
                    "adb logcat -d shows them."
                )
            self.logcats.append({"step": step, "text": str(output)})

    def _run_adb(self, what: str, *words: str) -> str | None:
        """Return what adb prints. If it fails, note that `what` could not be read."""
        if self.prefix is None:
            return None
        try:
            return subprocess.run(
                [*self.prefix, *words],
                stdin=subprocess.DEVNULL,  # `adb shell` would consume the script's input.
                capture_output=True,
                timeout=_TIMEOUT_SECONDS,
                check=True,
            ).stdout.decode(errors="replace")
        except subprocess.CalledProcessError as error:
            stderr = error.stderr.decode(errors="replace").strip()[:200].rstrip(".")
            cause = stderr or f"adb exited with {error.returncode}"
        except subprocess.TimeoutExpired:
            cause = f"no answer came in {_TIMEOUT_SECONDS} s"
        except OSError as error:
            cause = str(error)
        self.notes.append(f"{what} could not be read: {cause}.")
        return None


def runner_lines(log: str, command: str) -> tuple[list[str], int]:
    """The lines of a command's program, without process ids, and the number of other lines.

    The log has the lines of every process, and the runner's process id is not known. The id is
    taken from lines that have the program's name as their tag, or in a crash report. If there are
    none, the runner is the only process of adb's user that logs under the runtime's tags.
    """
    programs = {local or remote for local, remote in _PROGRAM.findall(command)}
    texts = [text for text in log.splitlines() if text.strip() and not text.startswith("-----")]
    lines = [line for line in map(_LINE.match, texts) if line]
    runner_ids: set[str | None] = set()
    for line in lines:
        crash = _CRASH.search(line["message"])
        if line["process"] and line["tag"].strip() in programs:
            runner_ids.add(line["process"])
        elif crash and crash[2].rpartition("/")[2] in programs:
            runner_ids |= {crash[1], line["process"]}  # Another process writes the report.
    if runner_ids:
        selected = [line for line in lines if line["process"] in runner_ids]
    else:
        from_adb = [line for line in lines if line["user"] in _ADB_USERS]
        selected = [line for line in from_adb if _RUNTIME_TAG.match(line["tag"])]
        if len({line["process"] for line in selected}) > 1:  # Someone else is using the device too.
            selected = []
    shown = [line.expand(r"\g<time> \g<level> \g<tag>:\g<message>") for line in selected]
    return shown, len(texts) - len(selected)
