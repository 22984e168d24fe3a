"""Starts a small process that kills the workers and deletes their folders when this one ends.

A worker cannot notice its parent's death while native code holds the GIL. Linux's parent-death
signal does not help, since it is sent as soon as the thread that started the worker ends.
"""

from __future__ import annotations

import atexit
import contextlib
import json
import os
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

_SCRIPT = Path(__file__).with_name("watchdog_process.py")


class _Watchdog:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._process: subprocess.Popen[bytes] | None = None

    def send(self, action: str, subject: int | str) -> None:
        # Measuring must go on even if the watchdog cannot start or has been killed.
        with self._lock, contextlib.suppress(OSError):
            if self._process is None or self._process.poll() is not None:
                self._process = subprocess.Popen(
                    [sys.executable, "-I", "-S", _SCRIPT],
                    bufsize=0,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    start_new_session=True,  # It must outlive a kill of this process's group.
                )
            assert self._process.stdin is not None
            self._process.stdin.write(f"{json.dumps([action, subject])}\n".encode())

    def stop(self) -> None:
        if self._process is not None:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.communicate(timeout=2)

    def leave_to_parent(self) -> None:
        """Close a forked child's copy of the pipe, which would hide the parent's death."""
        if self._process is not None and self._process.stdin is not None:
            self._process.stdin.close()
            self._process.poll()  # The watchdog is not our child, so this marks it as ended.
        self._lock, self._process = threading.RLock(), None


_watchdog = _Watchdog()
atexit.register(_watchdog.stop)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_watchdog.leave_to_parent)


def watch(pid: int) -> None:
    """Kill a child process when this process ends. The child must lead its own session."""
    _watchdog.send("watch", pid)


def release(pid: int) -> None:
    """Undo `watch`, before another process can get the same id."""
    _watchdog.send("release", pid)


def temporary_folder() -> tempfile.TemporaryDirectory[str]:
    """A temporary folder that is deleted even if this process is killed."""
    folder = tempfile.TemporaryDirectory(prefix="observatory-")
    _watchdog.send("delete", folder.name)
    return folder
