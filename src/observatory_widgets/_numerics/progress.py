"""The progress bar of long measurements."""

from __future__ import annotations

import contextlib
import io
import os
import threading
from collections.abc import Iterator
from typing import Any

from tqdm import tqdm

from .._core.saved_output import kernel_request

_QUIET_SECONDS = 2.0


class _CellLine(io.TextIOBase):
    """One line of a cell's output, which each write replaces.

    tqdm's own bar for notebooks is a widget, which a saved notebook shows as "model not found".
    """

    _handle: Any = None

    def isatty(self) -> bool:
        return True

    def write(self, text: str) -> int:
        from IPython.display import display

        if not text.startswith("\r"):  # tqdm moves the cursor between the lines of nested bars.
            return len(text)
        line = {"text/plain": text.strip()}
        if self._handle:
            self._handle.update(line, raw=True)
        elif text.strip():
            self._handle = display(line, raw=True, display_id=True)  # type: ignore[no-untyped-call]
        return len(text)


@contextlib.contextmanager
def progress(title: str, unit: str, total: int | None = None) -> Iterator[Any]:
    """A progress bar that appears in a terminal or a notebook, and only if the work is long."""
    bar = tqdm(
        desc=title,
        total=total,
        unit=unit,
        file=_CellLine() if kernel_request() else None,
        delay=_QUIET_SECONDS,
        leave=False,
        disable=bool(os.environ.get("TQDM_DISABLE")) or None,
        miniters=0,
        smoothing=0,
    )
    done = threading.Event()

    # tqdm draws only when it is updated, and one step, such as lowering, can take minutes.
    def tick() -> None:
        while not done.wait(_QUIET_SECONDS / 2):
            bar.update(0)

    with bar, contextlib.ExitStack() as stack:
        if not bar.disable:
            (clock := threading.Thread(target=tick, daemon=True)).start()
            stack.callback(clock.join)
            stack.callback(done.set)
        yield bar
