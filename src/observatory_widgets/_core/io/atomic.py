"""Replaces a file in one step, so that a crash leaves either the old file or the new one."""

from __future__ import annotations

import contextlib
import errno
import os
import stat
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO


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
