"""Handles Ctrl-C during a run, and notifies the listeners of a session."""

from __future__ import annotations

import contextlib
import inspect
import signal
import threading
import weakref
from collections.abc import Callable, Iterator

Callback = Callable[[], object]


class Listeners:
    """Callbacks. A bound method is referenced weakly, so that a debugger keeps no view alive."""

    def __init__(self) -> None:
        self._references: dict[object, Callable[[], Callback | None]] = {}

    def add(self, callback: Callback) -> Callback:
        """Register a callback, and return a function that removes the callback."""
        token, weak = object(), inspect.ismethod(callback)
        self._references[token] = weakref.WeakMethod(callback) if weak else lambda: callback
        return lambda: self._references.pop(token, None)

    def notify(self) -> None:
        for token, reference in list(self._references.items()):
            if (callback := reference()) is None:
                self._references.pop(token, None)
            else:
                callback()


@contextlib.contextmanager
def interrupt_deferred(stop: Callback) -> Iterator[None]:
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
