"""Collects stages on its own, from code that knows nothing of it."""

from __future__ import annotations

import contextlib
import functools
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from ..._core.plugins.interface import Backend, CapturedCall, CapturePoint
from ..._core.run import failure
from ..._stages.capture.call_watcher import CallWatcher
from ..._stages.capture.hooks import Invocation
from ..._stages.capture.imports import on_backend
from ..._stages.capture.points import POINTS
from ..collector import Collector, looking
from .calibration_samples import Sampler
from .device_records import DeviceRecords
from .tracker import Tracker

if TYPE_CHECKING:
    from ..._stages.capture.float_originals import Originals
    from ..observatory import Observatory

# Threads take turns to collect, since a collector and the random generators are shared.
_turn = threading.RLock()
_open: list[_Capture] = []


@contextlib.contextmanager
def capturing(obs: Observatory) -> Iterator[Observatory]:
    """Collect into an Observatory each stage that the code in a block makes."""
    capture = _Capture(obs._collector)
    try:
        _open.append(capture)
        with (
            obs._collector.set_up(),
            capture.closing,
            contextlib.closing(capture.sampler),
            capture.watch.attached(),
            on_backend(capture.plug_in),
        ):
            yield obs
    finally:
        if capture in _open:
            _open.remove(capture)


class _Capture:
    def __init__(self, collector: Collector) -> None:
        self.collector, self.tracker = collector, Tracker(collector)
        self.sampler = Sampler(collector, self._guard)
        self.shared: dict[object, Any] = {}
        self.closing = contextlib.ExitStack()
        self.watch = CallWatcher(POINTS, self._handle, self._guard, looking)

    def plug_in(self, backend: Backend) -> None:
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
        # Of nested blocks of one Observatory, the outermost collects.
        peers = (c for c in list(_open) if c.collector is self.collector and c.watch.is_here())
        if next(peers, self) is not self:
            yield
            return
        with contextlib.ExitStack() as during:
            call = _Call(self, point, invocation, during)
            self._tell(point, point.before, call)
            yield
            call.result = invocation.result
            self._tell(point, point.after, call)

    def _tell(
        self, point: CapturePoint, listener: Callable[[CapturedCall], None] | None, call: _Call
    ) -> None:
        if listener is not None:
            self.quietly(point, lambda: listener(call))

    def quietly(self, point: CapturePoint, work: Callable[[], object]) -> None:
        """Do something for a point, such that it is not captured and cannot raise."""
        token = looking.set(True)
        try:
            with (
                _turn,
                self._guard(f"A stage of {point.target.partition(':')[2]} was not recorded"),
            ):
                work()
        finally:
            looking.reset(token)


class _Call:
    """Implements `CapturedCall`, and the `Call` of the built-in points."""

    def __init__(
        self, capture: _Capture, point: CapturePoint, call: Invocation, during: contextlib.ExitStack
    ) -> None:
        self._capture, self._quietly = capture, functools.partial(capture.quietly, point)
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
            self._tracker.link(artifact, source)  # The stages after it are still of that model.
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
        self._during.push(lambda _, error, __: self._quietly(lambda: listener(error)))

    def shared(self, factory: Callable[[DeviceRecords], Any]) -> Any:
        if factory not in self._capture.shared:
            made = self._capture.shared[factory] = factory(DeviceRecords(self._capture.collector))
            self._capture.closing.callback(self._quietly, made.close)
        return self._capture.shared[factory]

    def knows(self, artifact: Any) -> bool:
        return self._tracker.root(artifact) is not None

    def watch_calibration(self, prepared: Any) -> None:
        self._sampler.watch(prepared, self._tracker.root(prepared))

    def gather_reasons(self) -> None:
        from ..._delegation.reasons import partition_reasons

        self._during.enter_context(partition_reasons())
