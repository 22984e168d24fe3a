"""Runs a job on a stream of items, and keeps the partial result if the run is interrupted."""

from __future__ import annotations

import contextlib
import math
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

import pandas as pd

from ..._core.interrupts import set_partial, uninterrupted
from ..execution.random_state import generator_lock
from .executor_queue import ExecutorError, ExecutorQueue
from .worker import FeedJob, shared_with_threads

Items = Iterator[tuple[int, Any]]

_GRACE_SECONDS = 2.0


@dataclass
class JobOutcome:
    """How far a run got.

    Attributes:
        done: How many items were measured. They are always the first ones.
        stopped: The error that kept the rest from being measured, if any did.
    """

    done: int = 0
    stopped: KeyboardInterrupt | ExecutorError | None = None

    def mark(self, table: pd.DataFrame, extent: str | None = None) -> None:
        """Record in a table's `attrs` and notes whether it is partial."""
        table.attrs["partial"] = self.stopped is not None
        if self.stopped is None:
            return
        cause = str(self.stopped) if isinstance(self.stopped, ExecutorError) else "Interrupted"
        first = f"{self.done:,} samples were" if self.done > 1 else "sample was"
        note = f"PARTIAL RESULT. {cause}: {extent or f'only the first {first} measured'}."
        table.attrs["notes"] = [note, *table.attrs["notes"]]

    def raise_if_stopped(self, result: Any) -> None:
        """Raise the error that stopped the run, with the result so far as its `partial`."""
        if self.stopped is not None:
            set_partial(self.stopped, result)
            raise self.stopped


def check_executor(executor: Any) -> None:
    """Raise unless this is an executor or None."""
    if executor is not None and not isinstance(executor, Executor):
        dask = " For Dask, pass client.get_executor()." if hasattr(executor, "get_executor") else ""
        as_class = f"the class {executor.__name__}" if isinstance(executor, type) else None
        raise TypeError(
            "executor must be a concurrent.futures.Executor, such as ThreadPoolExecutor(4), "
            f"not {as_class or type(executor).__name__}.{dask}"
        )


def run_job(
    job: FeedJob, items: Items, merge: Callable[[int, Any], None], executor: Executor | None = None
) -> JobOutcome:
    """Measure each item, and merge the parts in order, so that an executor changes no result.

    The caller builds its result from what was merged, and then calls `JobOutcome.raise_if_stopped`.

    Raises:
        KeyboardInterrupt: If it comes before any item is done.
        ExecutorError: If the executor fails before any item is done.
    """
    outcome = JobOutcome()

    def take(index: int, part: Any) -> None:
        merge(index, part)
        outcome.done += 1

    try:
        if executor is None:
            _run_here(job, items, take)
        else:
            _run_on_executor(executor, job, items, take)
    except (KeyboardInterrupt, ExecutorError) as error:
        if not outcome.done:
            set_partial(error, None)
            raise
        outcome.stopped = error
    return outcome


def _run_here(job: FeedJob, items: Items, take: Callable[[int, Any], None]) -> None:
    with job.start() as measure:
        for index, item in items:
            part = measure(index, item)
            with uninterrupted():
                take(index, part)


def _run_on_executor(
    executor: Executor, job: FeedJob, items: Items, take: Callable[[int, Any], None]
) -> None:
    def collect(deadline: float = math.inf) -> None:
        index, part = dispatch.first(deadline)
        with uninterrupted():
            take(index, part)
            dispatch.drop(index)

    def drain(deadline: float = math.inf) -> None:
        while dispatch.waiting:
            collect(deadline)

    with shared_with_threads(job) as run:
        dispatch = ExecutorQueue(executor, job, run)
        try:
            while True:
                try:
                    # Reading may draw random numbers while a worker thread has set a seed.
                    with generator_lock:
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
            with contextlib.suppress(Exception):  # Take what has finished, or is about to.
                drain(time.monotonic() + _GRACE_SECONDS)
            raise
