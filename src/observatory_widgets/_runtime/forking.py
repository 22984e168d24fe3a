"""Runs a function in a forked copy of this process, which may crash or hang without harm.

A fork needs no pickling of the model, so lambdas and classes from a notebook work. It shares the
weights' memory, and nothing that it changes reaches the user's process.
"""

from __future__ import annotations

import contextlib
import faulthandler
import gc
import logging
import math
import os
import pickle
import signal
import sys
import tempfile
import time
import traceback
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection, Pipe
from typing import IO, Any, Generic, NoReturn, TypeVar

import torch

from . import watchdog

_Result = TypeVar("_Result")
_POLL_SECONDS = 0.1
_GRACE_SECONDS = 2.0  # After `TimedOut`, a child has this long to report where it was.


class TimedOut(BaseException):
    """Raised in a child whose time is up. `except Exception` in the user's code lets it pass."""


class ArgumentError(ValueError):
    """An error in what the user gave. Any other error of a fork arrives as a RuntimeError."""


@dataclass(frozen=True)
class Death:
    """How a child ended without a result.

    Attributes:
        cause: The signal or the exit status, such as `SIGSEGV`. None if it ran out of time.
        stack: The Python frames that it was in, innermost first, as faulthandler writes them.
    """

    cause: str | None
    log: str
    stack: str


class Parent:
    """A child's connection to the process that forked it."""

    def __init__(self, connection: Connection, log: IO[bytes]) -> None:
        self._connection, self._log = connection, log

    def send(self, message: object) -> None:
        """Pass a message to the parent's listener."""
        self._connection.send_bytes(pickle.dumps(("message", message)))

    def set_limit(self, seconds: float = math.inf) -> None:
        """Have `TimedOut` raised here after some time, unless another limit replaces this one."""
        self._connection.send_bytes(pickle.dumps(("limit", seconds)))

    def take_log(self) -> str:
        """Return what this process has printed since the last call, native code included."""
        text = _read(self._log)
        self._log.seek(0)
        self._log.truncate()
        return text


class _Child(Generic[_Result]):
    def __init__(self, pid: int, connection: Connection, listener: Callable[[Any], None]) -> None:
        self._pid, self._connection, self._listener = pid, connection, listener
        self.results: list[_Result] = []
        self.status: int | None = None
        self.timed_out = False

    def wait(self, deadline: float) -> None:
        """Pass on messages until the child has a result, has died or is out of time."""
        limit = deadline
        while not self.results:
            if self._connection.poll(_POLL_SECONDS):
                try:
                    kind, value = pickle.loads(self._connection.recv_bytes())
                except (EOFError, OSError):
                    if self.status is None:
                        self.status = os.waitpid(self._pid, 0)[1]
                    return
                if kind == "error":
                    raise value
                if kind == "result":
                    self.results.append(value)
                elif kind == "message":
                    self._listener(value)
                elif time.monotonic() < deadline:
                    limit, self.timed_out = min(time.monotonic() + value, deadline), False
            elif self.status is not None:  # A process that it started still holds the pipe.
                return
            elif (ended := os.waitpid(self._pid, os.WNOHANG))[0]:
                self.status = ended[1]  # Its last message may have come since the poll.
                continue
            if time.monotonic() > limit and not self.results and self.status is None:
                if self.timed_out:
                    return
                os.kill(self._pid, signal.SIGUSR1)
                limit, self.timed_out = time.monotonic() + _GRACE_SECONDS, True

    def stop(self) -> None:
        with contextlib.suppress(OSError):  # The group also holds the tools that it started.
            os.killpg(self._pid, signal.SIGKILL)
        watchdog.release(self._pid)
        if self.status is None:
            os.kill(self._pid, signal.SIGKILL)
            os.waitpid(self._pid, 0)


def run_forked(
    work: Callable[[Parent], _Result],
    deadline: float = math.inf,
    listener: Callable[[Any], None] = lambda _: None,
) -> _Result | Death:
    """Return what `work` returns in a fork, or how the fork died. Its errors are raised here.

    Args:
        deadline: When to stop it, by `time.monotonic`.
        listener: Called with each message that it sends.
    """
    if not hasattr(os, "fork"):
        raise OSError("This needs os.fork, which Windows lacks. Run it in WSL.")
    receiver, sender = Pipe(duplex=False)
    # The files are unbuffered, since the child shares their positions.
    with (
        receiver,
        tempfile.TemporaryFile(buffering=0) as log,
        tempfile.TemporaryFile(buffering=0) as stack,
    ):
        with sender, warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*multi-threaded.*fork", DeprecationWarning)
            if not (pid := os.fork()):
                _serve(work, sender, log, stack)
        child = _Child[_Result](pid, receiver, listener)
        try:
            watchdog.watch(pid)
            child.wait(deadline)
        finally:
            child.stop()
        if child.results:
            return child.results[0]
        if child.timed_out or child.status is None:
            return Death(None, _read(log), _read(stack))
        return Death(exit_text(os.waitstatus_to_exitcode(child.status)), _read(log), _read(stack))


def exit_text(code: int) -> str:
    """Return a process's exit code in words. A negative one is a signal."""
    return signal.Signals(-code).name if code < 0 else f"exit status {code}"


def _serve(
    work: Callable[[Parent], Any], sender: Connection, log: IO[bytes], stack: IO[bytes]
) -> NoReturn:
    try:
        _detach(log, stack)
        try:
            reply = pickle.dumps(("result", work(Parent(sender, log))))
        except TimedOut:
            signal.pause()  # The parent stops this process, and reads the stack.
        except Exception as error:  # noqa: BLE001  The parent raises it.
            reply = pickle.dumps(("error", _sendable(error)))
        sender.send_bytes(reply)
    finally:
        _exit_now(0)


# `observatory run` replaces `os._exit` with a function that writes the report.
_exit_now: Callable[[int], NoReturn] = sys.modules[os.name]._exit  # noqa: SLF001


def _detach(log: IO[bytes], stack: IO[bytes]) -> None:
    """Keep a new fork away from the terminal, the notebook and the parent's threads."""
    os.setsid()  # Ctrl-C reaches only the user's process, which stops the group.
    torch.set_num_threads(1)  # OpenMP's threads are not forked, and waiting for them hangs.
    gc.freeze()  # A collection would write to every object, and so copy the parent's memory.
    os.environ["TQDM_DISABLE"] = "1"
    for descriptor in (1, 2):
        os.dup2(log.fileno(), descriptor)
    stream = open(2, "w", buffering=1, errors="replace", closefd=False)  # noqa: SIM115
    consoles = (sys.stdout, sys.stderr)  # In a notebook these write to the cell.
    for logger in (logging.root, *logging.root.manager.loggerDict.values()):
        for handler in getattr(logger, "handlers", ()):
            if vars(handler).get("stream", stream) in consoles:
                handler.stream = stream
    sys.stdout = sys.stderr = stream
    faulthandler.enable(stack, all_threads=False)
    faulthandler.unregister(signal.SIGUSR1)
    signal.signal(signal.SIGUSR1, _raise_timed_out)
    faulthandler.register(signal.SIGUSR1, stack, all_threads=False, chain=True)


def _raise_timed_out(*_: object) -> NoReturn:
    raise TimedOut


def _sendable(error: Exception) -> Exception:
    """Keep an error about the user's arguments. Any other gets its traceback as its text."""
    if isinstance(error, ArgumentError):
        return ArgumentError(str(error))
    return RuntimeError(f"In a forked process:\n{''.join(traceback.format_exception(error))}")


def _read(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode(errors="replace")
