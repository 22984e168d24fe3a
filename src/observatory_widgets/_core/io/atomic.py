"""Replaces a file in one step, so that a crash leaves either the old one or the new one."""

from __future__ import annotations

import contextlib
import errno
import os
import secrets
import shutil
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO


def write_whole(path: str | os.PathLike[str], data: bytes) -> Path:
    """Write a file and return its path."""
    with replacing(path) as file:
        file.write(data)
    return Path(path)


@contextlib.contextmanager
def replacing(path: str | os.PathLike[str], *, durable: bool = True) -> Iterator[BinaryIO]:
    """Yield a file that takes the path's place once the block has ended without an error.

    The path keeps its permissions, and a link stays a link.

    Args:
        durable: Whether to wait for the disk, so that even a power cut leaves a whole file.
    """
    given = Path(path)
    try:
        if given.exists() and not given.is_file():  # Such as /dev/stdout. A folder raises.
            with given.open("wb") as file:
                yield file
        else:
            with _drafted(Path(os.path.realpath(given)), durable) as draft:
                yield draft
    except OSError as error:  # It would name the draft, which the user has never heard of.
        raise OSError(error.errno, f"Cannot write {given}: {error.strerror}") from None


@contextlib.contextmanager
def _drafted(target: Path, durable: bool) -> Iterator[BinaryIO]:
    old = target.stat() if target.exists() else None
    if old and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.unfinished")
    try:
        unnamed = _unnamed(draft.parent)
        with unnamed or draft.open("xb") as file:
            inherit_access(file, old)
            yield file
            _flush(file, durable)
            if unnamed and not _link(unnamed, draft):
                with draft.open("xb") as copy:
                    inherit_access(copy, old)
                    unnamed.seek(0)
                    shutil.copyfileobj(unnamed, copy)
                    _flush(copy, durable)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _unnamed(folder: Path) -> BinaryIO | None:
    """On Linux a file can get its name once it is whole, so that a kill leaves nothing behind."""
    if hasattr(os, "O_TMPFILE"):
        with contextlib.suppress(OSError):
            return os.fdopen(os.open(folder, os.O_TMPFILE | os.O_RDWR, 0o666), "r+b")
    return None


def _link(file: BinaryIO, draft: Path) -> bool:
    """Give an unnamed file its name, which takes /proc."""
    with contextlib.suppress(OSError), contextlib.ExitStack() as stack:
        folder = os.open(draft.parent, os.O_RDONLY)
        stack.callback(os.close, folder)
        os.link(f"/proc/self/fd/{file.fileno()}", draft.name, dst_dir_fd=folder)
        return True
    return False


def inherit_access(file: BinaryIO, old: os.stat_result | None) -> None:
    """Give a file the owner and the permissions of the one that it replaces, if there is one."""
    if old and os.name == "posix":
        with contextlib.suppress(OSError):  # Only some users may, and only on some file systems.
            os.fchown(file.fileno(), old.st_uid if os.geteuid() == 0 else -1, old.st_gid)
        with contextlib.suppress(OSError):
            os.fchmod(file.fileno(), stat.S_IMODE(old.st_mode))


def _flush(file: BinaryIO, durable: bool) -> None:
    file.flush()
    if durable:
        os.fsync(file.fileno())
