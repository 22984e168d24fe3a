"""Captures what is logged or printed, without changing what the user sees."""

from __future__ import annotations

import contextlib
import logging
import sys
from collections.abc import Callable, Collection, Iterator
from typing import Any

STDOUT = "<stdout>"

Listener = Callable[[logging.LogRecord], None]


def is_under(name: str, loggers: Collection[str]) -> bool:
    """Whether `name` is in `loggers` or is a child of one. `root` matches only itself."""
    return any(name == parent or name.startswith(f"{parent}.") for parent in loggers)


@contextlib.contextmanager
def capture_logs(loggers: Collection[str], listener: Listener) -> Iterator[None]:
    """Pass every record of some loggers to a listener, whatever the loggers' levels.

    No level, handler or filter is touched: lowering the level would show the records to the user's
    handlers, and putting it back would undo a change that the user made meanwhile. The class is
    patched, and not each logger, since a backend may first be imported in the `with` block.
    """
    enabled, handle = logging.Logger.isEnabledFor, logging.Logger.handle

    def is_enabled_for(self: logging.Logger, level: int) -> bool:
        return enabled(self, level) or is_under(self.name, loggers)

    def handle_and_capture(self: logging.Logger, record: logging.LogRecord) -> None:
        if is_under(self.name, loggers):
            listener(record)
            if not enabled(self, record.levelno):
                return
        handle(self, record)

    with (
        replaced(logging.Logger, "isEnabledFor", is_enabled_for),
        replaced(logging.Logger, "handle", handle_and_capture),
    ):
        yield


@contextlib.contextmanager
def capture_prints(listener: Listener) -> Iterator[None]:
    """On exit, pass each printed line to a listener as a log record named `<stdout>`."""
    tee = _Tee(sys.stdout)
    with contextlib.redirect_stdout(tee):
        yield
    for line in "".join(tee.written).splitlines():
        listener(logging.makeLogRecord({"name": STDOUT, "msg": line}))


@contextlib.contextmanager
def replaced(owner: type, name: str, value: object) -> Iterator[None]:
    """Replace an attribute of a class until the `with` block ends."""
    original = vars(owner)[name]
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, original)


class _Tee:
    def __init__(self, stream: Any) -> None:
        self._stream = stream
        self.written: list[str] = []

    def write(self, text: str) -> Any:
        self.written.append(text)
        return self._stream.write(text)

    def flush(self) -> None:
        self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
