"""Starts worker processes, sends them requests, and keeps idle ones for reuse."""

from __future__ import annotations

import atexit
import contextlib
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from pathlib import Path
from typing import Any, cast

import torch

from .._core.upstream import UnsupportedVersionError
from . import watchdog, worker_process

_START = (
    "import runpy, sys; sys.path[:] = sys.argv[2:]; runpy.run_path(sys.argv[1], None, '__main__')"
)
_LOG_PREFIX = re.compile(r"^(?:[EF] [\d:.]+ )?\[?(?:executorch:)?[\w.]+:\d+\] ")
_ROUTINE_LOG = re.compile(
    r"cpuinfo|midr_el1|image_version|threadpool|^[ID] \d|^\[INFO\]|# LIBNATIVE|Heap profiling",
    re.IGNORECASE,
)
_LOG_LINES = 3


class Worker:
    """A process that has the ExecuTorch runtime, with the kernels that this process has loaded.

    Args:
        environment: Variables to set for it, besides this process's.
    """

    def __init__(self, environment: Mapping[str, str] | None = None) -> None:
        self.sdk_variables = _sdk_variables()
        self.environment = dict(environment or {})
        self.libraries: set[str] | None = None  # The libraries that it was told to load.
        # The file is unbuffered, since the worker shares its position.
        self._log = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115  `stop` closes it.
        script = str(Path(__file__).with_name("worker_process.py"))
        self._process = subprocess.Popen(
            [sys.executable, "-c", _START, script, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=os.environ | self.environment,
            start_new_session=True,  # Ctrl-C reaches only the parent, which stops the worker.
        )
        watchdog.watch(self._process.pid)

    @property
    def alive(self) -> bool:
        """Whether the worker's process is still running."""
        return self._process.poll() is None

    def call(self, function: str, *args: Any) -> Any:
        """Call a function of `worker_process.py`.

        Raises:
            RuntimeError: If it raises or the process dies, with the end of the native log.
        """
        requests, replies = self._process.stdin, self._process.stdout
        assert requests is not None
        assert replies is not None
        self._log.seek(0)
        self._log.truncate()
        try:
            pickle.dump((function, args), requests)
            requests.flush()
            kind, result = pickle.load(replies)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise RuntimeError(self._with_log(_describe_crash(self._process.wait()))) from None
        if kind == "missing_name":
            raise UnsupportedVersionError(result)
        if kind == "error":
            raise RuntimeError(self._with_log(result))
        return result

    def stop(self) -> None:
        """End the process, whatever it is doing."""
        self._process.kill()
        watchdog.release(self._process.pid)
        self._process.wait()
        for stream in (self._process.stdin, self._process.stdout, self._log):
            with contextlib.suppress(OSError):
                stream.close()  # type: ignore[union-attr]

    def log(self) -> str:
        """What native code wrote during the last call."""
        self._log.seek(0)
        return self._log.read().decode(errors="replace")

    def _with_log(self, message: str) -> str:
        log = log_summary(self.log())
        return f"{message}. Its log says: {log}" if log else message


def log_summary(log: str) -> str:
    """Return the first lines of a native log that are not routine, as one line."""
    lines = (line for line in log.splitlines() if line and not _ROUTINE_LOG.search(line))
    return " / ".join(list(dict.fromkeys(_LOG_PREFIX.sub("", line) for line in lines))[:_LOG_LINES])


class _ThisProcess:
    """Stands in for a worker, with only the kernels that this process has loaded."""

    def call(self, function: str, *args: Any) -> Any:
        if function == "load_shipped_kernels":
            return None
        return getattr(worker_process, function)(*args)

    def log(self) -> str:
        return ""


_is_in_this_process = ContextVar("is_in_this_process", default=False)


@contextlib.contextmanager
def in_this_process() -> Iterator[None]:
    """Run programs here and not in a worker. This is for a fork, which may crash."""
    token = _is_in_this_process.set(True)
    try:
        yield
    finally:
        _is_in_this_process.reset(token)


# Starting a worker takes seconds, so idle ones are kept. They hold no program between calls.
_idle: list[Worker] = []
_MOST_IDLE = 3
_lock = threading.Lock()


@contextlib.contextmanager
def worker(environment: Mapping[str, str] | None = None) -> Iterator[Worker]:
    """Borrow a worker that has some variables set. If the block raises, the worker is stopped."""
    if _is_in_this_process.get():
        os.environ.update(environment or {})
        yield cast(Worker, _ThisProcess())
        return
    borrowed = _take_idle(environment or {}) or Worker(environment)
    try:
        if borrowed.libraries != (libraries := set(torch.ops.loaded_libraries)):
            borrowed.call("load_kernels", sorted(libraries))
            borrowed.libraries = libraries
        yield borrowed
    except BaseException:
        borrowed.stop()
        raise
    with _lock:
        _idle.append(borrowed)
        if len(_idle) > _MOST_IDLE:
            _idle.pop(0).stop()


def _take_idle(environment: Mapping[str, str]) -> Worker | None:
    with _lock:
        for idle in reversed(list(_idle)):
            if not (idle.alive and idle.sdk_variables == _sdk_variables()):
                _idle.remove(idle)
                idle.stop()
            elif environment.items() <= idle.environment.items():
                _idle.remove(idle)
                return idle
    return None


def start_ahead() -> None:
    """Let a worker start in the background, unless an idle worker exists."""
    if not _idle:
        _idle.append(Worker())


@atexit.register
def _stop_idle() -> None:
    while _idle:
        _idle.pop().stop()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)  # The workers belong to the parent.


def _sdk_variables() -> dict[str, str]:
    """The variables by which backends find their SDKs. A worker inherits them when it starts."""
    return {key: text for key, text in os.environ.items() if key.endswith(("PATH", "ROOT"))}


def _describe_crash(status: int) -> str:
    with contextlib.suppress(ValueError):
        return f"it crashed with {signal.Signals(-status).name}, in a separate process"
    return f"it crashed with exit status {status}, in a separate process"
