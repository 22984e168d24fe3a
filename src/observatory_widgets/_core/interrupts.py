"""Handles Ctrl-C. A KeyboardInterrupt carries the results so far in its attribute `partial`."""

from __future__ import annotations

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator
from typing import Any


def set_partial(error: BaseException, result: Any) -> None:
    """Attach the results so far to an error. None means that nothing was measured."""
    vars(error)["partial"] = result


@contextlib.contextmanager
def may_be_partial() -> Iterator[None]:
    """Give an interrupt the attribute `partial` even if it comes before anything is measured."""
    try:
        yield
    except KeyboardInterrupt as interrupt:
        set_partial(interrupt, getattr(interrupt, "partial", None))
        raise


@contextlib.contextmanager
def all_or_nothing() -> Iterator[None]:
    """Remove partial results from an interrupt, where they are only an intermediate table."""
    try:
        yield
    except KeyboardInterrupt as interrupt:
        set_partial(interrupt, None)
        raise


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """Delay Ctrl-C until a short update is complete."""
    handler = signal.getsignal(signal.SIGINT)
    if threading.current_thread() is not threading.main_thread() or not callable(handler):
        yield  # No interrupt is raised here.
        return
    pending: list[Any] = []
    try:
        signal.signal(signal.SIGINT, lambda *arguments: pending.append(arguments))
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if pending:
        handler(*pending[0])


@contextlib.contextmanager
def interrupt_deferred(stop: Callable[[], object]) -> Iterator[None]:
    """Turn a first Ctrl-C into a call of `stop`, and raise it on leaving. A second raises at once.

    The delay lets the op that is running finish, so the run can go on from there.
    """
    main = threading.current_thread() is threading.main_thread()
    if not main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    interrupted = False

    def handle(*_: object) -> None:
        nonlocal interrupted
        if interrupted:
            raise KeyboardInterrupt
        interrupted = True
        stop()

    signal.signal(signal.SIGINT, handle)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if interrupted:
        raise KeyboardInterrupt
