"""Removes credentials, device identifiers and absolute paths from text and from JSON data."""

from __future__ import annotations

import os
import re
from collections.abc import Container, Iterable
from typing import Any

from .credentials import HIDDEN, environment_secrets, hide_credentials, is_credential
from .paths import CautiousPathShortener, PathShortener

_SHORTEST_DEVICE = 4  # A shorter serial number would be found in ordinary text.
_BASE64 = re.compile(r"[A-Za-z0-9+/]{128,}={0,2}")
_NUMBERS = {int, float, bool, type(None)}
_SEQUENCES = (list, tuple)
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


class Redactor:
    """Cleans the texts of one file or view. Cleaning a text again changes nothing.

    Args:
        absolute_paths: Whether paths stay as they are. Credentials never do.
        names: Texts that stay because other data refers to them, such as node ids.
        devices: Serial numbers and hosts to hide wherever they occur.
    """

    _shortener: type[PathShortener] = CautiousPathShortener

    def __init__(
        self,
        *,
        absolute_paths: bool = False,
        names: Container[str] = (),
        devices: Iterable[str] = (),
    ) -> None:
        self._names = names
        self._shorten = None if absolute_paths else self._shortener(names)
        self._cache: dict[str, str] = {}
        # The longest come first, since one may be the start of another.
        self._secrets = sorted(environment_secrets(), key=lambda value: (-len(value), value))
        serials = {s for s in {*devices, *environment_devices()} if len(s) >= _SHORTEST_DEVICE}
        choices = "|".join(map(re.escape, sorted(serials, reverse=True)))
        self._devices = re.compile(rf"(?<![^\W_])(?:{choices})(?![^\W_])") if serials else None

    def __call__(self, text: str) -> str:
        if text not in self._cache:
            self._cache[text] = text if text in self._names else self._clean(text)
        return self._cache[text]

    def data(self, value: Any) -> Any:
        """A copy of JSON data with every text cleaned. Lists of numbers are not copied."""
        if isinstance(value, str):
            return self(value)
        if isinstance(value, _SEQUENCES):
            return value if _NUMBERS.issuperset(map(type, value)) else self._clean_list(value)
        if isinstance(value, dict):
            return {self.data(key): self._clean_entry(key, part) for key, part in value.items()}
        return value

    def _clean_list(self, parts: Iterable[Any]) -> list[Any]:
        # Most parts of a graph are numbers and repeated texts, which are handled without a call.
        cleaned, cache = [], self._cache
        for part in parts:
            kind = type(part)
            if kind in _NUMBERS:
                cleaned.append(part)
            elif kind is str and part in cache:
                cleaned.append(cache[part])
            else:
                cleaned.append(self.data(part))
        return cleaned

    def _clean_entry(self, key: object, value: Any) -> Any:
        if isinstance(key, str) and isinstance(value, str) and is_credential(key, value):
            return HIDDEN
        return self.data(value)

    def _clean(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        if _BASE64.fullmatch(text):  # Encoded numbers can match a pattern by chance.
            return text
        if self._devices:
            text = self._devices.sub(HIDDEN, text)
        text = hide_devices(hide_credentials(text))
        return self._shorten(text) if self._shorten else text


def redact(value: Any) -> Any:
    """Clean one text, or one piece of JSON data."""
    return Redactor().data(value)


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
