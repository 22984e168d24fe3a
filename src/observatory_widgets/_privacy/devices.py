"""Hides a device's serial number, its adb host and its system log in text."""

from __future__ import annotations

import os
import re

from .credentials import HIDDEN

_VALUE = r"""[^\s"',;<>\])]+"""
_GAP = r"""(?:["'], ["']| )"""  # Between the words of a command, or of a list that was printed.
# The options that choose a device come before adb's command.
_ADB_OPTIONS = re.compile(rf"\badb(?:\.exe)?(?:{_GAP}(?:-[sHLPt]{_GAP}{_VALUE}|-[ade]\b)){{1,6}}")
_ADB_CHOICE = re.compile(rf"(-[sHL]{_GAP}){_VALUE}")
_NAMED = re.compile(
    rf"(\badb{_GAP}(?:connect|disconnect|pair){_GAP}|\bANDROID_SERIAL=|--serial(?:=|{_GAP})"
    rf"|\.serialno\]: \[|\bdevice '(?=[^'\s]{{1,80}}' not found)){_VALUE}"
)
# Lines in the formats of logcat that name a process: threadtime, time and brief. The ADB lens
# writes the runner's own lines without a process id, so those stay.
_TIME = r"(?:(?:\d{4}-)?\d\d-\d\d \d\d:\d\d:\d\d|\d{1,12})\.\d{3,9}"
_LOG_LINE = (
    rf" {{0,12}}(?:{_TIME} +\d+ +\d+ [VDIWEFA] |(?:{_TIME} )?[VDIWEF]/[^\n(]{{1,80}}\( *\d+\): ).*"
)
_LOGCAT = re.compile(rf"^{_LOG_LINE}(?:\n{_LOG_LINE})*", re.MULTILINE)


def hide_devices(text: str) -> str:
    """Replace serial numbers and hosts with `***`, and leave out the lines of a system log."""
    if " " not in text and "=" not in text:
        return text
    text = _ADB_OPTIONS.sub(lambda match: _ADB_CHOICE.sub(rf"\1{HIDDEN}", match[0]), text)
    text = _NAMED.sub(rf"\1{HIDDEN}", text)
    return _LOGCAT.sub("(Lines of the device's system log are left out.)", text)


def environment_devices() -> set[str]:
    """The serial number and the host that adb takes from the environment."""
    names = ("ANDROID_SERIAL", "ANDROID_ADB_SERVER_ADDRESS", "ADB_SERVER_SOCKET")
    return {os.environ[name] for name in names if name in os.environ}
