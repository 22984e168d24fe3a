"""Decides where an interrupt may end in a partial result, and where it must travel on."""

from __future__ import annotations

import contextlib
import signal
import threading
from collections.abc import Iterator
from contextvars import ContextVar
from typing import Any

_whole: ContextVar[bool] = ContextVar("whole", default=False)


@contextlib.contextmanager
def all_or_nothing() -> Iterator[None]:
    """Make tables raise when they are cut short, since what is built on them would look whole."""
    token = _whole.set(True)
    try:
        yield
    finally:
        _whole.reset(token)


def may_be_partial() -> bool:
    """Whether a table that is cut short may be returned."""
    return not _whole.get()


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C until a short update is complete."""
    handler = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield  # No interrupt is raised here.
        return
    held: list[Any] = []
    try:
        signal.signal(signal.SIGINT, lambda *arguments: held.append(arguments))
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if held:
        handler(*held[0])
