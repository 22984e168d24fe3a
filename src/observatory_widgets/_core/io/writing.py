"""Writes a file in one step, and refuses to write an output over a file of another kind."""

from __future__ import annotations

import contextlib
import errno
import json
import os
import re
import stat
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from enum import Enum
from pathlib import Path
from typing import BinaryIO

from .file_kinds import FileFormat, describe_binary, file_format

_Path = str | os.PathLike[str]


class Content(Enum):
    """What a file holds. Each value completes the sentence "The file is ..."."""

    PAGE = "an Observatory page"
    ARCHIVE = "an Observatory archive"
    REPORT = "an Observatory JSON report"
    TRACE = "a Chrome trace"
    PICTURE = "a picture"
    HTRACE = "an HTrace log"
    REPRO = "a script for a bug report"
    SCRIPT = "a script"
    NOTEBOOK = "a notebook"
    HTML = "an HTML file that Observatory did not write"
    JSON = "a JSON file that Observatory did not write"
    TEXT = "a text file"
    BINARY = "a binary file"


# These may be the only copy of a model, of a measurement or of someone's code.
_ORIGINALS = {
    Content.ARCHIVE,
    Content.TRACE,
    Content.HTRACE,
    Content.REPRO,
    Content.SCRIPT,
    Content.NOTEBOOK,
    Content.BINARY,
}
# How every release starts each kind of file, without white space. A file that was cut off within
# these characters is still taken for that kind.
_STARTS = {
    Content.PAGE: (
        '<!doctypehtml><htmllang="en"><head><metacharset="utf-8"><metaname="viewport"'
        'content="width=device-width,initial-scale=1"><metaname="color-scheme"content="lightdark">'
        '<metahttp-equiv="Content-Security-Policy"content="default-src\'none\';img-srcdata:;',
    ),
    Content.REPRO: ('"""ReproducesafailureofExecuTorch',),
    Content.ARCHIVE: ('{"format":"observatory-archive"',),
    Content.REPORT: ('{"format":"observatory-report"',),
    Content.TRACE: ('{"displayTimeUnit":"ns","otherData":{"observatory"', '[{"name":"', "[]"),
}
_FORMATS = {"observatory-archive": Content.ARCHIVE, "observatory-report": Content.REPORT}
_HEAD_BYTES = 2**22
_STREAM = re.compile(r"/dev/(?:stdout|stderr|fd/\d+)|/proc/self/fd/\d+")
_KEY = re.compile(r'\s*[{,]\s*"([^"]*)"\s*:\s*')


def check_output(
    path: _Path, content: Content, option: str, inputs: Iterable[_Path | None] = ()
) -> None:
    """Let a command replace only an empty file or an earlier output of the same kind.

    Args:
        path: The file that the command will write.
        content: What it will write there.
        option: The option that named the file, such as `--html`.
        inputs: The files that the command reads.

    Raises:
        FileExistsError: If the file is an input, or is of another kind.
    """
    file = Path(path)
    if not file.is_file():
        return
    for source in filter(None, inputs):
        if Path(source).exists() and file.samefile(source):
            link = "" if Path(source) == file else f", {source}"
            raise FileExistsError(
                f"{file} is an input of this command{link}. Give {option} another name."
            )
    if existing := _conflicting_content(file, content):
        raise FileExistsError(
            f"{file} is {_describe(file, existing)}, and {option} would replace it with "
            f"{content.value}. Give {option} another name, or delete the file first."
        )


def protect_original(path: _Path, content: Content) -> None:
    """Refuse to replace a model, an archive, a trace or code with another kind of file.

    Unlike a command, a Python function that calls this may replace other text and pictures.

    Raises:
        FileExistsError: If the file is a model, an archive, a trace or code.
    """
    file = Path(path)
    if (existing := _conflicting_content(file, content)) in _ORIGINALS:
        raise FileExistsError(
            f"{file} is {_describe(file, existing)}, and was not replaced with {content.value}. "
            "Pass another path, or delete the file first."
        )


def write_output(path: _Path, data: bytes, content: Content) -> Path:
    """Write a file whole, unless `protect_original` refuses, and return its path."""
    protect_original(path, content)
    return write_whole(path, data)


def is_stream(path: _Path) -> bool:
    """Whether a path names an open stream, as /dev/stdout does."""
    return _STREAM.fullmatch(os.fspath(path)) is not None


def _conflicting_content(file: Path, wanted: Content) -> Content | None:
    """What a file holds, or None if it is missing, empty, a device or of the wanted kind."""
    if is_stream(file) or not file.is_file():
        return None
    with file.open("rb") as opened:
        head = opened.read(_HEAD_BYTES)
    if file_format(head) is FileFormat.GZIP:  # Only traces are written with gzip.
        with contextlib.suppress(zlib.error):
            unpacked = zlib.decompressobj(wbits=31).decompress(head, _HEAD_BYTES)
            if wanted is Content.TRACE and not _conflict_in_head(unpacked, file, wanted):
                return None
        return Content.BINARY
    return _conflict_in_head(head, file, wanted)


def _conflict_in_head(head: bytes, file: Path, wanted: Content) -> Content | None:
    """Return what a file's first bytes show it to be, or None if it is of the wanted kind."""
    text = head.decode("utf-8-sig", errors="replace").strip()
    start = "".join(text[:4096].split())
    if not text or any(prefix.startswith(start) for prefix in _STARTS.get(wanted, ())):
        return None
    if file_format(head) is FileFormat.PNG or re.match(r"(<\?xml[^>]*>)?<svg", start):
        existing = Content.PICTURE
    elif describe_binary(file) or re.search(r"[\x00-\x08]", text[:4096]):
        existing = Content.BINARY
    elif start.startswith(_STARTS[Content.PAGE]):
        existing = Content.PAGE
    elif start.startswith(_STARTS[Content.REPRO]):
        existing = Content.REPRO
    elif text.startswith("#!") or file.resolve().suffix in (".py", ".sh"):
        existing = Content.SCRIPT
    elif text.startswith("{"):
        existing = _object_content(text)
    elif text.startswith("["):
        existing = _array_content(text)
    else:
        existing = Content.HTML if text.startswith("<") else Content.TEXT
    return None if existing is wanted else existing


def _object_content(text: str) -> Content:
    members = dict(_json_members(text))
    if isinstance(name := members.get("format"), str) and name in _FORMATS:
        return _FORMATS[name]
    if members.keys() & {"traceEvents", "displayTimeUnit"}:
        return Content.TRACE
    if members.keys() & {"nbformat", "cells"}:
        return Content.NOTEBOOK
    # A line of an HTrace log has the span's id, its beginning and its description.
    return Content.HTRACE if members.keys() >= {"a", "b", "d"} else Content.JSON


def _array_content(text: str) -> Content:
    first = dict(_json_members(text[1:]))
    is_cut_event = text.startswith('[\n{"name":"') and "}" not in text
    return Content.TRACE if "ph" in first or is_cut_event else Content.JSON


def _json_members(text: str) -> Iterator[tuple[str, object]]:
    """The outermost members of a JSON object. If it is cut off, the last one's value is None."""
    decoder, position = json.JSONDecoder(), 0
    while key := _KEY.match(text, position):
        try:
            value, position = decoder.raw_decode(text, key.end())
        except (ValueError, RecursionError):
            yield key[1], None
            return
        yield key[1], value


def _describe(file: Path, existing: Content) -> str:
    return describe_binary(file) or existing.value


def write_whole(path: str | os.PathLike[str], data: bytes) -> Path:
    """Replace a file, and return its path. The data reaches the disk before the replacement."""
    with replacing(path) as file:
        file.write(data)
        file.flush()
        if stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            os.fsync(file.fileno())
    return Path(path)


@contextlib.contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """Yield a file that takes the path's place once the block has ended without an error.

    The path keeps its permissions, and a symbolic link stays a link.
    """
    named_path, target = Path(path), Path(os.path.realpath(path))
    try:
        if named_path.exists() and not named_path.is_file():  # A device, such as /dev/stdout.
            with named_path.open("wb") as file:
                yield file
            return
        old = target.stat() if target.exists() else None
        if old and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        # A file in a temporary folder gets the usual permissions. A temporary file would not.
        with tempfile.TemporaryDirectory(".unfinished", ".", target.parent) as folder:
            draft = Path(folder, target.name)
            with draft.open("wb") as file:
                inherit_access(file, old)
                yield file
            draft.replace(target)
    except OSError as error:  # The original message would name the temporary file.
        raise OSError(error.errno, f"Cannot write {named_path}: {error.strerror}") from None


def inherit_access(file: BinaryIO, old: os.stat_result | None) -> None:
    """Give a file the owner and the permissions of the file that it replaces, if there is one."""
    if old and os.name == "posix":
        with contextlib.suppress(OSError):  # Not every user and file system allows this.
            os.fchown(file.fileno(), old.st_uid if os.geteuid() == 0 else -1, old.st_gid)
        with contextlib.suppress(OSError):
            os.fchmod(file.fileno(), stat.S_IMODE(old.st_mode))
