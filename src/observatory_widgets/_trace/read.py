"""Tells a trace's format from its content, and reads the text formats."""

from __future__ import annotations

import os
import re
from pathlib import Path

from .._core.io.file_kinds import FileFormat, file_format, regular_file_size
from .chrome_reader import read_chrome
from .htrace import read_htrace
from .spans import Spans
from .text import ACCEPTED, read_text

_HEAD = 2**16


def is_etdump(path: str | os.PathLike[str]) -> bool:
    """Whether a file is an ETDump, from its first bytes.

    Raises:
        FileNotFoundError: If there is no such file.
        ValueError: If it is not a regular file.
    """
    regular_file_size(Path(path), ACCEPTED)
    with Path(path).open("rb") as file:
        return file_format(file.read(12)) is FileFormat.ETDUMP


def read_text_trace(path: str | os.PathLike[str]) -> tuple[Spans, list[str]]:
    """Read an HTrace log or Chrome trace JSON, gzipped or not.

    Returns:
        The spans, and notes on what the user should know about them.

    Raises:
        FileNotFoundError: If there is no such file.
        ValueError: If it is no such trace, has a bad line, or is over the size limit.

    Warns:
        UserWarning: If its end is cut off. The notes say so too.
    """
    path = Path(path)
    text = read_text(path)
    if not text:
        raise ValueError(f"{path} is empty. Record or copy the trace again.")
    head = text[:_HEAD].lstrip()
    chrome = (head.startswith("[") and '"ph"' in head) or re.search(r'"traceEvents"\s*:', text)
    # The first line of a log may be damaged, so all of its first lines are searched.
    if not chrome and re.search(r'"[abde]"\s*:', head):
        return read_htrace(path, text)
    if head.startswith(("[", "{")):
        return read_chrome(path, text)
    raise ValueError(f"{path} is no trace: its first line starts with {head[:24]!r}. {ACCEPTED}")
