"""Picks the runner's lines out of a device's log, which has those of every process."""

from __future__ import annotations

import re

_LINE = re.compile(
    r" *(?P<time>(?:\d\d-\d\d )?[\d:.]+) +(?:(?:(?P<user>\w+) +)?(?P<process>\d+) +\d+ +)?"
    r"(?P<level>[VDIWEFA]) (?P<tag>[^:]*):(?P<message>.*)"
)
_PROGRAM = re.compile(r"(?:^|[\s;&])(?:\./([\w.+-]+)|\S*/([\w.+-]+)(?= +--model_path))")
_CRASH = re.compile(r"pid: (\d+), .{0,80}>>> (\S+)")
_RUNTIME_TAG = re.compile(r"executorch|qnn", re.IGNORECASE)
_ADB_USERS = ("shell", "root", "2000", "0")  # Each app runs as a user of its own.


def runner_lines(log: str, command: str) -> tuple[list[str], int]:
    """The lines of a command's program, without process ids, and the number of other lines.

    The runner's process id is not known, so it is taken from the lines that carry the program's
    name: as their tag, which is Android's default, or in the report of a crash. Failing that, it
    is the one process of adb's user that logs under the runtime's tags.
    """
    programs = {local or other for local, other in _PROGRAM.findall(command)}
    texts = [text for text in log.splitlines() if text.strip() and not text.startswith("-----")]
    lines = [line for line in map(_LINE.match, texts) if line]
    own: set[str | None] = set()
    for line in lines:
        crash = _CRASH.search(line["message"])
        if line["process"] and line["tag"].strip() in programs:
            own.add(line["process"])
        elif crash and crash[2].rpartition("/")[2] in programs:
            own |= {crash[1], line["process"]}  # Another process writes the report.
    if own:
        kept = [line for line in lines if line["process"] in own]
    else:
        kept = [
            line for line in lines if line["user"] in _ADB_USERS and _RUNTIME_TAG.match(line["tag"])
        ]
        if len({line["process"] for line in kept}) > 1:  # Someone else is using the device too.
            kept = []
    shown = [line.expand(r"\g<time> \g<level> \g<tag>:\g<message>") for line in kept]
    return shown, len(texts) - len(kept)
