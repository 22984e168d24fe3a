"""Sees the process that `SimpleADB` starts, whose exit code and output it does not hand back."""

from __future__ import annotations

import contextlib
import os
import subprocess
import threading
import time
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from .tee import Capped, teed

MOST_OUTPUT = 8_000


@dataclass
class Process:
    """One run of adb. It has no exit code if it could not start, or was interrupted."""

    argv: list[str]
    exit_code: int | None = None
    seconds: float = 0.0
    output: Capped = field(default_factory=lambda: Capped(MOST_OUTPUT))


_lock = threading.Lock()
_listeners: ContextVar[tuple[list[Process], ...]] = ContextVar("listeners", default=())


@contextlib.contextmanager
def overheard(module: Any) -> Iterator[list[Process]]:
    """List the processes that a module runs from this thread, until the block ends."""
    heard: list[Process] = []
    with _lock:
        if not isinstance(module.subprocess, _Subprocess):
            module.subprocess = _Subprocess(module.subprocess)
        stand_in = module.subprocess
        stand_in.users += 1
    token = _listeners.set((*_listeners.get(), heard))
    try:
        yield heard
    finally:
        _listeners.reset(token)
        with _lock:
            stand_in.users -= 1
            if not stand_in.users:
                module.subprocess = stand_in.real


class _Subprocess:
    """Stands for `subprocess` in one module, so that no other caller is affected."""

    def __init__(self, real: Any) -> None:
        self.real, self.users = real, 0

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)

    def run(self, argv: Any, **options: Any) -> Any:
        if not _listeners.get():
            return self.real.run(argv, **options)
        process = Process([str(word) for word in argv])
        for heard in _listeners.get():
            heard.append(process)
        with contextlib.ExitStack() as stack:
            # Without a tee the command still runs as it would have, and its output is not kept.
            with contextlib.suppress(OSError, ValueError, AttributeError):
                if options.get("stdout") != subprocess.PIPE and os.name == "posix":
                    targets = [_target(options.get("stdout"), 1), _target(options.get("stderr"), 2)]
                    out, err = stack.enter_context(teed(targets, process.output))
                    options |= {"stdout": out, "stderr": err}
            start = time.perf_counter()
            try:
                result = self.real.run(argv, **options)
            finally:
                process.seconds = time.perf_counter() - start
        process.exit_code = result.returncode
        if isinstance(text := result.stdout, str | bytes):
            process.output.add(text.encode(errors="replace") if isinstance(text, str) else text)
        return result


def _target(stream: Any, inherited: int) -> int | None:
    if stream == subprocess.DEVNULL:
        return None
    return inherited if stream is None else int(stream.fileno())
