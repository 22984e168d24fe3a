"""The progress bar of long measurements."""

from __future__ import annotations

import contextlib
import os
import threading
from collections.abc import Iterator
from typing import Any

from tqdm.auto import tqdm

_QUIET_SECONDS = 2.0


@contextlib.contextmanager
def progress(title: str, unit: str, total: int | None = None) -> Iterator[Any]:
    """A progress bar that appears in a terminal or a notebook, and only if the work is long."""
    bar = tqdm(
        desc=title,
        total=total,
        unit=unit,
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
