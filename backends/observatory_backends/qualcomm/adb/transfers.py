"""Tells which files on this machine an `adb push` read, or an `adb pull` wrote."""

from __future__ import annotations

import contextlib
from pathlib import Path
from typing import NamedTuple


class Stamp(NamedTuple):
    """Changes whenever a file is written. `pull -a` sets the time of modification, but not this."""

    size: int
    changed: int


def stamps(path: Path) -> dict[Path, Stamp]:
    """A file, or every file under a folder."""
    found = {}
    for each in path.rglob("*") if path.is_dir() else [path]:
        with contextlib.suppress(OSError):
            if each.is_file():
                status = each.stat()
                found[each] = Stamp(status.st_size, status.st_ctime_ns)
    return found


class Transfer:
    """A push or a pull of one path. Make it before the command runs."""

    def __init__(self, direction: str, source: str, destination: str) -> None:
        self.direction, self.source, self.destination = direction, source, destination
        self._local = Path(source if direction == "push" else destination).absolute()
        if direction == "pull" and self._local.is_dir():
            self._local /= source.rstrip("/").rpartition("/")[2]
        self._before = stamps(self._local) if direction == "pull" else {}

    @classmethod
    def of(cls, words: list[str]) -> Transfer | None:
        """The transfer that the arguments of adb ask for, if any."""
        plain = [word for word in words if not word.startswith("-")]
        return cls(*plain) if len(plain) == 3 and plain[0] in ("push", "pull") else None

    def moved(self) -> dict[Path, Stamp]:
        """The files, without those that an earlier pull left in the folder."""
        return {
            p: stamp for p, stamp in stamps(self._local).items() if self._before.get(p) != stamp
        }
