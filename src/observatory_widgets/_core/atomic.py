"""Replaces a file in one step, so that a crash leaves either the old one or the new one."""

from __future__ import annotations

import contextlib
import errno
import os
import secrets
import stat
from pathlib import Path
from typing import BinaryIO


def write_whole(path: str | os.PathLike[str], data: bytes) -> Path:
    """Write a file and return its path. It keeps its permissions, and a link stays a link."""
    given = Path(path)
    try:
        if given.exists() and not given.is_file():  # Such as /dev/stdout. A folder raises.
            given.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(given)), data)
    except OSError as error:  # It would name the draft, which the user has never heard of.
        raise OSError(error.errno, f"Cannot write {given}: {error.strerror}") from None
    return given


def _replace(target: Path, data: bytes) -> None:
    old = target.stat() if target.exists() else None
    if old and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.unfinished")
    try:
        if not _write_unnamed(draft, data, old):
            with draft.open("xb") as file:
                _fill(file, data, old)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _write_unnamed(draft: Path, data: bytes, old: os.stat_result | None) -> bool:
    """On Linux a file can get its name once it is whole, so that a kill leaves nothing behind."""
    if not hasattr(os, "O_TMPFILE"):
        return False
    with contextlib.suppress(OSError), contextlib.ExitStack() as stack:
        folder = os.open(draft.parent, os.O_RDONLY)
        stack.callback(os.close, folder)
        handle = os.open(draft.parent, os.O_TMPFILE | os.O_WRONLY, 0o666)
        _fill(stack.enter_context(os.fdopen(handle, "wb")), data, old)
        os.link(f"/proc/self/fd/{handle}", draft.name, dst_dir_fd=folder)
        return True
    return False


def _fill(file: BinaryIO, data: bytes, old: os.stat_result | None) -> None:
    if old and os.name == "posix":
        with contextlib.suppress(OSError):  # Only some users may, and only on some file systems.
            os.fchown(file.fileno(), old.st_uid if os.geteuid() == 0 else -1, old.st_gid)
        with contextlib.suppress(OSError):
            os.fchmod(file.fileno(), stat.S_IMODE(old.st_mode))
    file.write(data)
    file.flush()
    os.fsync(file.fileno())
