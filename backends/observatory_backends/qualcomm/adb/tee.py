"""Keeps a copy of what a child process writes, while it still goes where it would have."""

from __future__ import annotations

import contextlib
import os
import selectors
import threading
from collections.abc import Iterator


class Capped:
    """The start and the end of some output, in bounded memory."""

    def __init__(self, most: int) -> None:
        self._head_size, self._tail_size = most // 4, most - most // 4
        self._head, self._tail, self._size = b"", b"", 0

    def add(self, data: bytes) -> None:
        """Append to the output."""
        room = self._head_size - len(self._head)
        self._head += data[:room]
        self._tail = (self._tail + data[room:])[-self._tail_size :]
        self._size += len(data)

    def __str__(self) -> str:
        lost = self._size - len(self._head) - len(self._tail)
        gap = f"\n[{lost:,} bytes left out]\n".encode() if lost else b""
        return (self._head + gap + self._tail).decode(errors="replace").replace("\r\n", "\n")


@contextlib.contextmanager
def teed(targets: list[int | None], kept: Capped) -> Iterator[list[int]]:
    """For each file descriptor, or None for nowhere, another for the child to write to instead."""
    sinks: dict[int, int] = {}
    given: dict[object, int] = {}
    with contextlib.ExitStack() as stack:
        for target in targets:
            # Streams that go to one file share a channel, which keeps their order.
            if (key := _identity(target)) not in given:
                sink = os.open(os.devnull, os.O_WRONLY) if target is None else os.dup(target)
                stack.callback(os.close, sink)
                reader, given[key] = _channel(sink)
                stack.callback(os.close, reader)
                stack.callback(os.close, given[key])
                sinks[reader] = sink
        wake, waker = os.pipe()
        stack.callback(os.close, wake)
        stack.callback(os.close, waker)
        pump = threading.Thread(target=_pump, args=(sinks, wake, kept), daemon=True)
        pump.start()
        stack.callback(pump.join)
        stack.callback(os.write, waker, b".")
        yield [given[_identity(target)] for target in targets]


def _identity(target: int | None) -> object:
    return None if target is None else os.fstat(target)[1:3]


def _channel(sink: int) -> tuple[int, int]:
    if not os.isatty(sink):
        return os.pipe()
    # adb shows its progress only on a terminal.
    import fcntl
    import termios
    import tty

    reader, writer = os.openpty()
    tty.setraw(writer)
    fcntl.ioctl(writer, termios.TIOCSWINSZ, fcntl.ioctl(sink, termios.TIOCGWINSZ, bytes(8)))
    return reader, writer


def _pump(sinks: dict[int, int], wake: int, kept: Capped) -> None:
    """Copy until woken with nothing left. A server that adb starts may hold a channel for good."""
    with selectors.DefaultSelector() as selector:
        for reader in (*sinks, wake):
            selector.register(reader, selectors.EVENT_READ)
        woken = False
        while (ready := {key.fd for key, _ in selector.select(0 if woken else None)}) or not woken:
            if wake in ready:
                selector.unregister(wake)
                woken = True
            for reader in sinks.keys() & ready:
                data = os.read(reader, 1 << 16)
                kept.add(data)
                with contextlib.suppress(OSError):
                    while data:
                        data = data[os.write(sinks[reader], data) :]
