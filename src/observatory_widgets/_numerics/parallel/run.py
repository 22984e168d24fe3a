"""Measures a stream of items, and keeps what was measured if that is cut short."""

from __future__ import annotations

import contextlib
import itertools
import math
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

import pandas as pd

from ..._core.interrupts import may_be_partial, uninterrupted
from ..randomness import drawing
from .dispatch import Dispatch, ExecutorError
from .job import Job
from .worker import shared

Items = Iterator[tuple[int, Any]]

_GRACE_SECONDS = 2.0


@dataclass
class Outcome:
    """How far a run got.

    Attributes:
        done: How many items were measured. They are always the first ones.
        stopped: Why the rest were not, if so.
    """

    done: int = 0
    stopped: str = ""

    def mark(self, table: pd.DataFrame, extent: str | None = None) -> None:
        """Say in a table's `attrs`, and so wherever it is shown, whether it is partial."""
        table.attrs["partial"] = bool(self.stopped)
        if self.stopped:
            first = f"{self.done:,} samples were" if self.done > 1 else "sample was"
            note = (
                f"PARTIAL RESULT. {self.stopped}: {extent or f'only the first {first} measured'}."
            )
            table.attrs["notes"] = [note, *table.attrs["notes"]]
            # A script that only reads numbers would never see the note.
            warnings.warn(note, RuntimeWarning, stacklevel=_users_level())


def _users_level() -> int:
    """The `stacklevel` that points the caller's warning at the first line outside this package."""
    caller = sys._getframe(1)
    names = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(caller))
    inside = itertools.takewhile(lambda name: name.startswith("observatory_widgets."), names)
    return sum(1 for _ in inside) + 1


def check_executor(executor: Any) -> None:
    """Raise unless this is an executor or None."""
    if executor is not None and not isinstance(executor, Executor):
        dask = " For Dask, pass client.get_executor()." * hasattr(executor, "get_executor")
        given = f"the class {executor.__name__}" if isinstance(executor, type) else None
        raise TypeError(
            "executor must be a concurrent.futures.Executor, such as ThreadPoolExecutor(4), "
            f"not {given or type(executor).__name__}.{dask}"
        )


def run_job(
    job: Job, items: Items, merge: Callable[[int, Any], None], executor: Executor | None = None
) -> Outcome:
    """Measure each item, and merge the parts in order, so that an executor changes no result.

    Raises:
        KeyboardInterrupt: If it comes before any item is done, or where results must be whole.
        ExecutorError: If the executor fails, on the same terms.
    """
    outcome = Outcome()

    def take(index: int, part: Any) -> None:
        merge(index, part)
        outcome.done += 1

    try:
        if executor is None:
            _run_here(job, items, take)
        else:
            _run_on(executor, job, items, take)
    except (KeyboardInterrupt, ExecutorError) as error:
        if not (outcome.done and may_be_partial()):
            raise
        outcome.stopped = str(error) if isinstance(error, ExecutorError) else "Interrupted"
    return outcome


def _run_here(job: Job, items: Items, take: Callable[[int, Any], None]) -> None:
    with job.start() as measure:
        for index, item in items:
            part = measure(index, item)
            with uninterrupted():
                take(index, part)


def _run_on(executor: Executor, job: Job, items: Items, take: Callable[[int, Any], None]) -> None:
    def collect(deadline: float = math.inf) -> None:
        index, part = dispatch.first(deadline)
        with uninterrupted():
            take(index, part)
            dispatch.drop(index)

    def drain(deadline: float = math.inf) -> None:
        while dispatch.waiting:
            collect(deadline)

    with shared(job) as run:
        dispatch = Dispatch(executor, job, run)
        try:
            while True:
                try:
                    with drawing:  # Reading may shuffle or augment, while a thread has a seed set.
                        entry = next(items, None)
                    if entry is None:
                        break
                    dispatch.add(*entry)
                except Exception:
                    drain()  # Without an executor, an earlier sample's error would come first.
                    raise
                while not dispatch.has_room:
                    collect()
            drain()
        except KeyboardInterrupt:
            if may_be_partial():  # Take what has finished, or is about to.
                with contextlib.suppress(Exception):
                    drain(time.monotonic() + _GRACE_SECONDS)
            raise
