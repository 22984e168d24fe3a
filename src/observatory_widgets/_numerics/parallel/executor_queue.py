"""Submits items to an executor, a few at a time, and returns their results in order."""

from __future__ import annotations

import contextlib
import hashlib
import itertools
import queue
import time
import warnings
from collections import deque
from concurrent.futures import Executor, Future
from typing import Any

from ..._stages.program.pickling import loaded_libraries, pack, unpack
from .worker import FeedJob, WorkReply, WorkRequest, versions, work

_LEAST_AHEAD = 4
_RECENT = 256  # The number of workers is estimated from this many replies.
_SENDING_BYTES = 1 << 30  # The most bytes of job copies in flight. Two copies are always allowed.
_POLL_SECONDS = 0.2  # On Windows, a wait without a limit cannot be interrupted.


class ExecutorError(RuntimeError):
    """The executor itself failed, as when a worker process died."""


class WorkerTraceback(Exception):  # It is only ever shown as a cause.
    """Where in a worker an error was raised."""


class ExecutorQueue:
    """One run of a job on an executor.

    An executor does not say which worker takes a task. A request therefore first carries only the
    job's digest, and is sent again with the job itself if its worker does not have the job.

    Tasks that are running at a stop are not cancelled. Before Python 3.12, a process pool hangs at
    exit if it breaks while it has a cancelled task, and Ctrl-C does break a pool.

    Attributes:
        waiting: The packed items whose parts have not been taken, by index.
    """

    def __init__(self, executor: Executor, job: FeedJob, run: str) -> None:
        self._executor, self._job, self._run = executor, job, run
        self._is_dask = type(executor).__module__.startswith("distributed.")
        self.waiting: dict[int, bytes] = {}
        self._futures: dict[Future[WorkReply], WorkRequest] = {}
        self._finished: queue.SimpleQueue[Future[WorkReply]] = queue.SimpleQueue()
        self._outcomes: dict[int, WorkReply | BaseException] = {}
        self._missed: dict[int, str] = {}  # The process that each of these requests came back from.
        self._without_job: set[str] = set()
        self._recent_workers: deque[tuple[str, int]] = deque(maxlen=_RECENT)
        self._attempts = itertools.count()
        self._packed = b""
        self._digest: str | None = None

    @property
    def has_room(self) -> bool:
        """Whether to add an item. Each worker thread gets two, so that it is never idle."""
        return len(self.waiting) < max(_LEAST_AHEAD, 2 * len(set(self._recent_workers)) + 2)

    def add(self, index: int, item: Any) -> None:
        """Pickle an item and submit it."""
        self.waiting[index] = _packed(item, f"Sample {index}")
        self._submit(index)

    def first(self, deadline: float) -> tuple[int, Any]:
        """Wait for the earliest item's result. The item stays in the queue until `drop`.

        Raises:
            ExecutorError: If the executor lost the item.
            TimeoutError: If `time.monotonic` passes the deadline.
        """
        index = next(iter(self.waiting))
        while index not in self._outcomes:
            self._resend()
            with contextlib.suppress(queue.Empty):
                self._receive(self._finished.get(timeout=_POLL_SECONDS))
            if time.monotonic() > deadline and self._finished.empty():
                break
        if (outcome := self._outcomes.get(index)) is None:
            raise TimeoutError
        if isinstance(outcome, KeyboardInterrupt):  # Ctrl-C in a terminal reaches a pool too.
            raise outcome
        if isinstance(outcome, BaseException):
            cause = ": ".join(filter(None, [type(outcome).__name__, str(outcome).rstrip(".")]))
            raise ExecutorError(f"The executor failed ({cause})") from outcome
        if outcome.error is not None:
            error, trace = unpack(outcome.error)
            raise error from WorkerTraceback(f"\n{trace}")
        assert outcome.part is not None
        return index, unpack(outcome.part)

    def drop(self, index: int) -> None:
        """Remove an item whose result has been used."""
        del self.waiting[index], self._outcomes[index]

    def _submit(self, index: int, *, with_job: bool = False) -> None:
        job = (self._packed, tuple(loaded_libraries()), versions()) if with_job else ()
        attempt = next(self._attempts)
        request = WorkRequest(self._run, attempt, index, self.waiting[index], self._digest, *job)
        try:
            with contextlib.ExitStack() as quiet:
                if self._is_dask:  # Dask warns about the size of any model's weights.
                    quiet.enter_context(warnings.catch_warnings())
                    warnings.filterwarnings("ignore", "Sending large graph")
                future = self._executor.submit(work, request)
        except Exception as error:  # noqa: BLE001  Earlier items may have finished all the same.
            self._outcomes[index] = error
            return
        self._futures[future] = request
        future.add_done_callback(self._finished.put)

    def _receive(self, future: Future[WorkReply]) -> None:
        request = self._futures.pop(future)
        error = RuntimeError("a task was cancelled") if future.cancelled() else future.exception()
        if error is not None:
            self._outcomes[request.index] = error
            return
        reply = future.result()
        self._recent_workers.append((reply.process, reply.thread))
        if reply.part is not None or reply.error is not None:
            self._outcomes[request.index] = reply
            self._without_job.discard(reply.process)
        elif request.digest is None:  # The worker may have the job from an earlier call.
            if self._digest is None:
                self._packed = _packed(self._job, "The stages and metrics")
                self._digest = hashlib.sha256(self._packed).hexdigest()
            self._submit(request.index)
        else:
            self._missed[request.index] = reply.process
            self._without_job.add(reply.process)

    def _resend(self) -> None:
        """Send the job once for each process that lacks it. Other requests wait for that."""
        if not self._missed:
            return
        limit = min(len(self._without_job), max(2, _SENDING_BYTES // len(self._packed)))
        sending = sum(request.job is not None for request in self._futures.values())
        for index, process in sorted(self._missed.items()):
            needs_job = process in self._without_job
            if not needs_job or sending < limit:
                del self._missed[index]
                self._submit(index, with_job=needs_job)
                sending += needs_job


def _packed(value: Any, what: str) -> bytes:
    try:
        return pack(value)
    except Exception as error:
        raise TypeError(
            f"{what} cannot be sent to the executor's workers ({type(error).__name__}: {error}). "
            "Leave out what cannot be pickled, such as an open file or a lock, or the executor."
        ) from error
