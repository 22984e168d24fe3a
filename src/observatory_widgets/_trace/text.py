"""Reads a text trace's file and times, and recognizes a file that a crash has cut off."""

from __future__ import annotations

import codecs
import contextlib
import gzip
import json
import re
import warnings
import zlib
from pathlib import Path
from typing import Any

from .._core.io.file_kinds import regular_file_size

MAX_BYTES = 2**30
# Traces unpack to 10 to 50 times their size. A small file may unpack to any multiple.
_MAX_RATIO, _SMALL = 200, 2**26
MAX_TIME = 2**62  # So that the difference of two fits in 64 bits.
ACCEPTED = "Pass an ETDump, an HTrace log or Chrome trace JSON."
TOO_DEEP = "its JSON is nested too deeply for a trace"

_PART_OF_A_VALUE = re.compile(r"|-|\.|[eE][+-]?|t(ru?)?|f(a(ls?)?)?|n(ul?)?|\\?u[0-9a-fA-F]{0,4}")


class CutOffWarning(UserWarning):
    """A trace ends in the middle, as after a crash."""


def read_text(path: Path) -> str:
    """Return a file's text, unpacked, with Unix line ends and no padding at its end."""
    data = _read_bytes(path)
    try:
        # Unlike bytes.decode, this lets the file end in the middle of a character.
        text = codecs.getincrementaldecoder("utf-8-sig")().decode(data)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ValueError(
            f"{path}, line {line}: this is not UTF-8. Either the file is no trace, or it must be "
            "saved as UTF-8."
        ) from None
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.rstrip("\0\x1a \t\n")  # After a crash, a file system may fill the end with zeros.


def _read_bytes(path: Path) -> bytes:
    size = regular_file_size(path, ACCEPTED)
    too_large = f"more than the limit of {MAX_BYTES / 2**30:g} GiB. Record a shorter trace."
    if size > MAX_BYTES:
        raise ValueError(f"{path} holds {too_large}")
    with path.open("rb") as file:
        packed = file.read(2) == b"\x1f\x8b"
        file.seek(0)
        if not packed:
            return file.read()
        limit = min(MAX_BYTES, max(_SMALL, _MAX_RATIO * size))
        try:
            data = gzip.GzipFile(fileobj=file).read(limit + 1)
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise ValueError(
                f"{path} is a truncated or damaged gzip file ({error}). Copy it again."
            ) from None
    if len(data) > MAX_BYTES:
        raise ValueError(f"{path} unpacks to {too_large}")
    if len(data) > limit:
        raise ValueError(
            f"{path} unpacks to over {_MAX_RATIO} times its size, which is more than a trace "
            "does. If it is one, unpack it first."
        )
    return data


def time_of(record: dict[str, Any], key: str) -> int | float:
    """Return a field that holds a time, as a number or as the text of one."""
    if key not in record:
        raise ValueError(f'"{key}" is missing')
    value = record[key]
    if type(value) is str:
        with contextlib.suppress(ValueError, RecursionError):
            value = json.loads(value)
    if (type(value) is int or type(value) is float) and -MAX_TIME < value < MAX_TIME:
        return value
    raise ValueError(f'"{key}" must be a number of microseconds, not {record[key]!r:.40}')


def is_cut_off(error: json.JSONDecodeError) -> bool:
    """Whether the only fault of some JSON is that it ends too soon."""
    if error.msg.startswith("Unterminated string"):
        return True
    return error.msg != "Extra data" and bool(_PART_OF_A_VALUE.fullmatch(error.doc, error.pos))


def warn_cut_off(path: Path, line: int) -> str:
    """Warn that the end of a file is lost, and return the same as a note."""
    note = f"{path} is cut off in line {line}, as by a crash. The unfinished part is skipped."
    warnings.warn(note, CutOffWarning, stacklevel=2)
    return note
