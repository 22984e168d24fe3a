"""Jobs whose samples can be spread over workers, and the task that a worker runs for each."""

from __future__ import annotations

import abc
import contextlib
import copy
import os
import threading
import time
import traceback
import uuid
import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from importlib import metadata
from typing import Any, NamedTuple

import torch

from ..._graph.model import Graph
from ..._stages.program.pickling import load_libraries, pack, unpack
from ..._stages.stage import Stage
from ..samples.feed import Feed

_MOST_JOBS = 2  # Enough to go back and forth between two tables.
_POLL_SECONDS = 0.01
MeasureItem = Callable[[int, Any], Any]


class FeedJob(abc.ABC):
    """The stages and options of a measurement, which never change.

    A job is pickled for workers without its samples and the artifacts that its stages came from.
    """

    def __init__(self, feed: Feed) -> None:
        self.feed = feed

    @abc.abstractmethod
    def start(self) -> AbstractContextManager[MeasureItem]:
        """Set up one thread, and yield its function from an index and an item to a result.

        A result must not depend on which items the thread has measured before.
        """

    def __getstate__(self) -> dict[str, Any]:
        self.feed.read_methods()
        feed = copy.copy(self.feed)
        feed.stages, feed.count = [_strip_for_worker(stage) for stage in feed.stages], 0
        del feed.samples, feed.binder
        return vars(self) | {"feed": feed}


def _strip_for_worker(stage: Stage) -> Stage:
    # Running needs the graph only to find the delegates.
    has_delegates = stage.compiled and stage.program and any(n.backend for n in stage.graph)
    return Stage(
        stage.name,
        stage.kind,
        Graph(stage.graph.nodes if has_delegates else ()),
        stage.method,
        stage.program,
        stage.compiled,
        recorded=None if stage.recorded is None else (),  # Each sample brings its own outputs.
    )


@dataclass(frozen=True)
class WorkRequest:
    """One item to measure.

    Attributes:
        run: The id of the table call that the item belongs to.
        attempt: Differs for each request, since Dask answers an equal one from memory.
        digest: The hash of the packed job, once any worker has needed that.
        job: The packed job itself, for a worker that lacks it.
        libraries: With the job, the native kernels that the caller has loaded.
        versions: With the job, the caller's `versions`.
    """

    run: str
    attempt: int
    index: int
    item: bytes
    digest: str | None = None
    job: bytes | None = None
    libraries: tuple[str, ...] = ()
    versions: str = ""


@dataclass(frozen=True)
class WorkReply:
    """A pickled result or error. Both are None if the worker does not have the job."""

    process: str
    thread: int
    part: bytes | None = None
    error: bytes | None = None


class _ThreadSetup(NamedTuple):
    run: str
    stack: contextlib.ExitStack
    measure: MeasureItem


class _LoadedJob:
    """A job, with what each thread has set up for its latest run."""

    def __init__(self, job: FeedJob) -> None:
        self._job = job
        self._threads: dict[int, _ThreadSetup] = {}
        self.busy: set[int] = set()
        self.close = weakref.finalize(self, _close, self._threads)

    def measure(self, request: WorkRequest) -> Any:
        thread = threading.get_ident()
        if thread in self._threads and self._threads[thread].run != request.run:
            self._threads.pop(thread).stack.close()
        if thread not in self._threads:
            stack = contextlib.ExitStack()
            measure = stack.enter_context(self._job.start())
            self._threads[thread] = _ThreadSetup(request.run, stack, measure)
        return self._threads[thread].measure(request.index, unpack(request.item))


def _close(threads: dict[int, _ThreadSetup]) -> None:
    for _, stack, _ in threads.values():
        stack.close()


class _ProcessJobs:
    """The jobs in this process: its own by run id, and those that it was sent by digest."""

    def __init__(self) -> None:
        self.id, self.lock = uuid.uuid4().hex, threading.Lock()
        self.own: dict[str, _LoadedJob] = {}
        self.sent: dict[str, _LoadedJob] = {}

    def find(self, request: WorkRequest) -> _LoadedJob | None:
        with self.lock:  # Other threads wait for a load, and so need no copy of their own.
            if own := self.own.get(request.run):
                own.busy.add(threading.get_ident())
            if own or request.digest is None:
                return own
            loaded = self.sent.pop(request.digest, None)
            if loaded is None and request.job is not None:
                while len(self.sent) >= _MOST_JOBS:
                    del self.sent[next(iter(self.sent))]
                loaded = _LoadedJob(_unpack_job(request.job, request))
            if loaded:
                self.sent[request.digest] = loaded
            return loaded


_process = _ProcessJobs()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_process.__init__)  # type: ignore[misc]


@contextlib.contextmanager
def shared_with_threads(job: FeedJob) -> Iterator[str]:
    """Yield a new run id, under which this process's threads use the job without pickling."""
    run = uuid.uuid4().hex
    loaded = _process.own[run] = _LoadedJob(job)
    try:
        yield run
    finally:
        with _process.lock:
            del _process.own[run]
        while loaded.busy:  # A thread that kept running would change the user's random state.
            time.sleep(_POLL_SECONDS)
        loaded.close()


def work(request: WorkRequest) -> WorkReply:
    """Measure one item. Errors are returned, so a raised error is always the executor's."""
    worker_id, loaded = (_process.id, threading.get_ident()), None
    try:
        if (loaded := _process.find(request)) is None:
            return WorkReply(*worker_id)
        with torch.no_grad():
            return WorkReply(*worker_id, part=pack(loaded.measure(request)))
    except Exception as error:  # noqa: BLE001  The caller raises it.
        return WorkReply(*worker_id, error=_pack_error(error))
    finally:
        if loaded:
            loaded.busy.discard(worker_id[1])


def versions() -> str:
    """Return the package versions that a caller and its workers must share, without build tags."""
    packages = []
    for name in ("observatory-widgets", "torch"):
        with contextlib.suppress(metadata.PackageNotFoundError):
            packages.append(f"{name} {metadata.version(name).partition('+')[0]}")
    return " and ".join(packages)


def _unpack_job(job: bytes, request: WorkRequest) -> Any:
    if request.versions != versions():
        raise RuntimeError(
            f"A worker has {versions()}, and this process has {request.versions}, so their "
            "numbers may differ. Install the same versions on every worker."
        )
    try:
        load_libraries(list(request.libraries))
        return unpack(job)
    except Exception as error:
        raise RuntimeError(
            f"A worker could not load the stages and metrics: {str(error).rstrip('.')}. "
            "Workers need the same packages, in the same versions, and devices as this process."
        ) from error


def _pack_error(error: Exception) -> bytes:
    """Pickle an error with its traceback as text, since pickling drops the traceback."""
    trace = "".join(traceback.format_exception(error))
    try:
        unpack(data := pack((error, trace)))
    except Exception:  # noqa: BLE001  Its class may take any arguments, and hold anything.
        return pack((RuntimeError(f"{type(error).__name__}: {error}"), trace))
    return data
