"""Records the exit code and the output of each adb process, which `SimpleADB` does not return."""

from __future__ import annotations

import contextlib
import os
import selectors
import subprocess
import threading
import time
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

_MAX_OUTPUT_BYTES = 8_000


@dataclass
class AdbProcess:
    """One run of adb. It has no exit code if it could not start, or was interrupted."""

    argv: list[str]
    exit_code: int | None = None
    seconds: float = 0.0
    output: TruncatedOutput = field(default_factory=lambda: TruncatedOutput(_MAX_OUTPUT_BYTES))


_lock = threading.Lock()
_recordings: ContextVar[tuple[list[AdbProcess], ...]] = ContextVar("recordings", default=())


@contextlib.contextmanager
def recording_processes(module: Any) -> Iterator[list[AdbProcess]]:
    """List the processes that a module runs from this thread, until the block ends."""
    processes: list[AdbProcess] = []
    with _lock:
        if not isinstance(module.subprocess, _SubprocessProxy):
            module.subprocess = _SubprocessProxy(module.subprocess)
        proxy = module.subprocess
        proxy.users += 1
    token = _recordings.set((*_recordings.get(), processes))
    try:
        yield processes
    finally:
        _recordings.reset(token)
        with _lock:
            proxy.users -= 1
            if not proxy.users:
                module.subprocess = proxy.real


class _SubprocessProxy:
    """Replaces the name `subprocess` in one module, so that other modules are not affected."""

    def __init__(self, real: Any) -> None:
        self.real, self.users = real, 0

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)

    def run(self, argv: Any, **options: Any) -> Any:
        if not _recordings.get():
            return self.real.run(argv, **options)
        process = AdbProcess([str(word) for word in argv])
        for processes in _recordings.get():
            processes.append(process)
        with contextlib.ExitStack() as stack:
            # If the output cannot be copied, the command still runs and its output is not kept.
            with contextlib.suppress(OSError, ValueError, AttributeError):
                if options.get("stdout") != subprocess.PIPE and os.name == "posix":
                    targets = [
                        _descriptor(options.get("stdout"), 1),
                        _descriptor(options.get("stderr"), 2),
                    ]
                    out, err = stack.enter_context(_tee(targets, process.output))
                    options |= {"stdout": out, "stderr": err}
            start = time.perf_counter()
            try:
                result = self.real.run(argv, **options)
            finally:
                process.seconds = time.perf_counter() - start
        process.exit_code = result.returncode
        if isinstance(result.stdout, str):
            process.output.add(result.stdout.encode(errors="replace"))
        elif isinstance(result.stdout, bytes):
            process.output.add(result.stdout)
        return result


def _descriptor(stream: Any, inherited: int) -> int | None:
    if stream == subprocess.DEVNULL:
        return None
    return inherited if stream is None else int(stream.fileno())


class TruncatedOutput:
    """The start and the end of some output, in bounded memory."""

    def __init__(self, max_bytes: int) -> None:
        self._head_size, self._tail_size = max_bytes // 4, max_bytes - max_bytes // 4
        self._head, self._tail, self._size = b"", b"", 0

    def add(self, data: bytes) -> None:
        room = self._head_size - len(self._head)
        self._head += data[:room]
        self._tail = (self._tail + data[room:])[-self._tail_size :]
        self._size += len(data)

    def __str__(self) -> str:
        lost = self._size - len(self._head) - len(self._tail)
        gap = f"\n[{lost:,} bytes left out]\n".encode() if lost else b""
        return (self._head + gap + self._tail).decode(errors="replace").replace("\r\n", "\n")


@contextlib.contextmanager
def _tee(targets: list[int | None], output: TruncatedOutput) -> Iterator[list[int]]:
    """Yield a descriptor for a child to write to in place of each target, where None discards.

    What the child writes still reaches the target, and is also added to `output`.
    """
    sinks: dict[int, int] = {}
    writers: dict[object, int] = {}
    with contextlib.ExitStack() as stack:
        for target in targets:
            # Streams that go to one file share a channel, which keeps their order.
            if (key := _file_identity(target)) not in writers:
                sink = os.open(os.devnull, os.O_WRONLY) if target is None else os.dup(target)
                stack.callback(os.close, sink)
                reader, writers[key] = _open_channel(sink)
                stack.callback(os.close, reader)
                stack.callback(os.close, writers[key])
                sinks[reader] = sink
        wake, waker = os.pipe()
        stack.callback(os.close, wake)
        stack.callback(os.close, waker)
        pump = threading.Thread(target=_copy_output, args=(sinks, wake, output), daemon=True)
        pump.start()
        stack.callback(pump.join)
        stack.callback(os.write, waker, b".")
        yield [writers[_file_identity(target)] for target in targets]


def _file_identity(target: int | None) -> object:
    return None if target is None else os.fstat(target)[1:3]


def _open_channel(sink: int) -> tuple[int, int]:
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


def _copy_output(sinks: dict[int, int], wake: int, output: TruncatedOutput) -> None:
    """Copy output until `wake` is written to and no output is left.

    Waiting for the channels to close would hang, since a server that adb starts keeps them open.
    """
    with selectors.DefaultSelector() as selector:
        for reader in (*sinks, wake):
            selector.register(reader, selectors.EVENT_READ)
        woken = False
        while True:
            ready = {key.fd for key, _ in selector.select(0 if woken else None)}
            if woken and not ready:
                return
            if wake in ready:
                selector.unregister(wake)
                woken = True
            for reader in sinks.keys() & ready:
                data = os.read(reader, 1 << 16)
                output.add(data)
                with contextlib.suppress(OSError):
                    while data:
                        data = data[os.write(sinks[reader], data) :]
