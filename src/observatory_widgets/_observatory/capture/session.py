"""Implements `Observatory.capture`, which collects the stages that unmodified code makes."""

from __future__ import annotations

import contextlib
import functools
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from ..._core.plugins.interface import Backend, CapturePoint
from ..._records.run import failure
from ..._stages.capture.call_watcher import CallWatcher
from ..._stages.capture.hooks import Invocation
from ..._stages.capture.imports import on_backend
from ..._stages.capture.points import POINTS
from ..collector import Collector, is_collecting
from .calibration_samples import CalibrationSampler
from .device_records import DeviceRecorder
from .model_tracker import ModelTracker

if TYPE_CHECKING:
    from ..._stages.capture.float_originals import Originals

# Threads take turns to collect, since a collector and the random generators are shared.
_collect_lock = threading.RLock()
_open_captures: list[_CaptureSession] = []


@contextlib.contextmanager
def capturing(collector: Collector) -> Iterator[None]:
    """Collect each stage that the code in a block makes."""
    capture = _CaptureSession(collector)
    try:
        _open_captures.append(capture)
        with (
            collector.set_up(),
            capture.closing,
            contextlib.closing(capture.sampler),
            capture.watch.attached(),
            on_backend(capture.add_backend),
        ):
            yield
    finally:
        if capture in _open_captures:
            _open_captures.remove(capture)


class _CaptureSession:
    def __init__(self, collector: Collector) -> None:
        self.collector, self.tracker = collector, ModelTracker(collector)
        self.sampler = CalibrationSampler(collector, self._guard)
        self.shared: dict[object, Any] = {}
        self.closing = contextlib.ExitStack()
        self.watch = CallWatcher(POINTS, self._handle, self._guard, is_collecting)

    def add_backend(self, backend: Backend) -> None:
        points = []
        with self._guard(f"The capture points of {type(backend).__name__} did not load"):
            for point in getattr(backend, "capture_points", ()):
                if not isinstance(point, CapturePoint):
                    raise TypeError(f"Expected a CapturePoint, not {type(point).__name__}.")
                points.append(point)
        self.watch.add(points)

    @contextlib.contextmanager
    def _guard(self, title: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # noqa: BLE001  The user's code goes on, whatever it was.
            self.collector.run.add(failure(title, error))

    @contextlib.contextmanager
    def _handle(self, point: CapturePoint, invocation: Invocation) -> Iterator[None]:
        # If blocks of one Observatory are nested, only the outermost collects.
        peers = [each for each in list(_open_captures) if each.collector is self.collector]
        if next((each for each in peers if each.watch.is_here()), self) is not self:
            yield
            return
        with contextlib.ExitStack() as during:
            call = _CapturedCall(self, point, invocation, during)
            if point.before is not None:
                self.run_guarded(point, functools.partial(point.before, call))
            yield
            call.result = invocation.result
            if point.after is not None:
                self.run_guarded(point, functools.partial(point.after, call))

    def run_guarded(self, point: CapturePoint, work: Callable[[], object]) -> None:
        """Run `work` with capture switched off, and record any exception as an error of the run."""
        token = is_collecting.set(True)
        title = f"A stage of {point.target.partition(':')[2]} was not recorded"
        try:
            with _collect_lock, self._guard(title):
                work()
        finally:
            is_collecting.reset(token)


class _CapturedCall:
    """Implements `CapturedCall`, and the extra methods that the built-in capture points use."""

    def __init__(
        self,
        capture: _CaptureSession,
        point: CapturePoint,
        call: Invocation,
        during: contextlib.ExitStack,
    ) -> None:
        self._capture, self._run_guarded = capture, functools.partial(capture.run_guarded, point)
        self.args, self.result = call.args, call.result
        self.kwargs: Any = dict(call.kwargs)
        self._tracker, self._sampler, self._during = capture.tracker, capture.sampler, during
        self.collect_model = self._tracker.collect_model
        self.collect_unknown = self._tracker.collect_unknown
        self.collect_trained = self._tracker.collect_trained
        self.start_qat = self._tracker.start_qat
        self.note_quantizer = self._tracker.note_quantizer
        self.collect_new = self._tracker.collect_new
        self.end_calibration = self._sampler.finish

    def argument(self, position: int, name: str) -> Any:
        return self.args[position] if position < len(self.args) else self.kwargs.get(name)

    def collect(self, name: str, artifact: Any, *, source: Any = None) -> None:
        try:
            self._tracker.collect(name, artifact, source)
        except Exception:
            self._tracker.link(artifact, source)  # Later stages still belong to that model.
            raise

    def collect_for_inference(self, name: str, module: Any, *, source: Any) -> None:
        try:
            self._tracker.collect_for_inference(name, module, source)
        except Exception:
            self._tracker.link(module, source)
            raise

    @property
    def originals(self) -> Originals:
        return self._tracker.originals

    def link(self, artifact: Any, source: Any) -> None:
        self._tracker.link(artifact, source)
        self._sampler.follow(artifact, source)

    def offer(self, inputs: Sequence[Any], labels: Any = None) -> None:
        self._sampler.offer(inputs, labels)

    def afterwards(self, listener: Callable[[BaseException | None], None]) -> None:
        self._during.push(lambda _, error, __: self._run_guarded(lambda: listener(error)))

    def shared(self, factory: Callable[[DeviceRecorder], Any]) -> Any:
        if factory not in self._capture.shared:
            made = self._capture.shared[factory] = factory(DeviceRecorder(self._capture.collector))
            self._capture.closing.callback(self._run_guarded, made.close)
        return self._capture.shared[factory]

    def knows(self, artifact: Any) -> bool:
        return self._tracker.root(artifact) is not None

    def watch_calibration(self, prepared: Any) -> None:
        self._sampler.watch(prepared, self._tracker.root(prepared))

    def gather_reasons(self) -> None:
        from ..._delegation.reasons import partition_reasons

        self._during.enter_context(partition_reasons())
