"""Implements `Observatory.capture`, which collects the stages that unmodified code makes."""

from __future__ import annotations

import contextlib
import functools
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..._core import upstream
from ..._core.plugins.interface import Backend, CapturePoint
from ..._records.record import Record, stage_of
from ..._stages.capture.call_watcher import CallWatcher
from ..._stages.capture.hooks import Invocation, watching
from ..._stages.capture.imports import on_backend
from ..collector import Collector, is_collecting
from .device_records import DeviceRecorder
from .model_tracker import ModelTracker

# Threads take turns to collect, since a collector and the random generators are shared.
_collect_lock = threading.RLock()
_open_captures: list[_CaptureSession] = []
_SAMPLES = 2  # Each costs a run of every stage: some 3% of an int8 pipeline's time.


@contextlib.contextmanager
def capturing(collector: Collector, points: Sequence[CapturePoint]) -> Iterator[None]:
    """Collect each stage that the code in a block makes."""
    capture = _CaptureSession(collector, points)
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
    def __init__(self, collector: Collector, points: Sequence[CapturePoint]) -> None:
        self.collector, self.tracker = collector, ModelTracker(collector)
        self.guard = collector.run.catching
        self.sampler = CalibrationSampler(collector)
        self.shared: dict[object, Any] = {}
        self.closing = contextlib.ExitStack()
        self.watch = CallWatcher(points, self._handle, self.guard, is_collecting)

    def add_backend(self, backend: Backend) -> None:
        points = []
        with self.guard(f"The capture points of {type(backend).__name__} did not load"):
            for point in getattr(backend, "capture_points", ()):
                if not isinstance(point, CapturePoint):
                    raise TypeError(f"Expected a CapturePoint, not {type(point).__name__}.")
                points.append(point)
        self.watch.add(points)

    @contextlib.contextmanager
    def _handle(self, point: CapturePoint, invocation: Invocation) -> Iterator[None]:
        # If blocks of one Observatory are nested, only the outermost collects.
        peers = [peer for peer in list(_open_captures) if peer.collector is self.collector]
        if next((peer for peer in peers if peer.watch.is_here()), self) is not self:
            yield
            return
        with contextlib.ExitStack() as during:
            call = BuiltInCall(self, point, invocation, during)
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
            with _collect_lock, self.guard(title):
                work()
        finally:
            is_collecting.reset(token)


class BuiltInCall:
    """Implements `CapturedCall`, and gives the built-in points the tracker and the sampler."""

    def __init__(
        self,
        capture: _CaptureSession,
        point: CapturePoint,
        call: Invocation,
        during: contextlib.ExitStack,
    ) -> None:
        self._capture, self._run_guarded = capture, functools.partial(capture.run_guarded, point)
        self.args: tuple[Any, ...] = call.args
        self.result: Any = call.result
        self.kwargs: Any = dict(call.kwargs)
        self.tracker, self.sampler, self._during = capture.tracker, capture.sampler, during
        self.latest = capture.collector.latest

    def argument(self, position: int, name: str) -> Any:
        return self.args[position] if position < len(self.args) else self.kwargs.get(name)

    def collect(self, name: str, artifact: Any, *, source: Any = None) -> None:
        try:
            self.tracker.collect(name, artifact, source)
        except Exception:
            self.tracker.link(artifact, source)  # Later stages still belong to that model.
            raise

    def link(self, artifact: Any, source: Any) -> None:
        self.tracker.link(artifact, source)
        self.sampler.follow(artifact, source)

    def offer(self, inputs: Sequence[Any], labels: Any = None) -> None:
        self.sampler.offer(inputs, labels)

    def afterwards(self, listener: Callable[[BaseException | None], None]) -> None:
        self._during.push(lambda _, error, __: self._run_guarded(lambda: listener(error)))

    def shared(self, factory: Callable[[DeviceRecorder], Any]) -> Any:
        if factory not in self._capture.shared:
            made = self._capture.shared[factory] = factory(DeviceRecorder(self._capture.collector))
            self._capture.closing.callback(self._run_guarded, made.close)
        return self._capture.shared[factory]

    def gather_reasons(self) -> None:
        """Record why partitioners reject ops, until the call ends."""
        from ..._delegation.reasons import partition_reasons

        self._during.enter_context(partition_reasons())


@dataclass
class _WatchedModule:
    """What one prepared module has been called with."""

    first_stage: Record
    samples: list[Any] = field(default_factory=list)
    calls: int = 0
    tap: contextlib.ExitStack = field(default_factory=contextlib.ExitStack)


class CalibrationSampler:
    """Copies the first samples that each prepared module is called with.

    It watches the `forward` function that FX wrote for the module. A hook on the module itself
    would be pickled with it, and would miss `module.forward(x)`.
    """

    def __init__(self, collector: Collector) -> None:
        self._sets, self._guard = collector.samples, collector.run.catching
        self._watched: dict[Any, _WatchedModule] = {}

    def watch(self, prepared: Any, root: Record | None) -> None:
        """Start watching a prepared module. `root` is the first stage of its model."""
        if root and self._sets.wants_calibration(root) and prepared not in self._watched:
            state = self._watched[prepared] = _WatchedModule(root)
            watcher = functools.partial(self._on_forward, state)
            state.tap.enter_context(watching(type(prepared).forward, watcher))

    def follow(self, copy: Any, original: Any) -> None:
        """Watch the copy of a module that is watched."""
        if any(original is module for module in self._watched):
            self.watch(copy, self._watched[original].first_stage)

    def finish(self, prepared: Any) -> None:
        """Stop watching a module, and use its samples for the model's later stages."""
        if state := self._watched.pop(prepared, None):
            state.tap.close()
            if state.samples and self._sets.wants_calibration(state.first_stage):
                self._sets.offer_calibration(state.first_stage, state.samples, state.calls)

    def close(self) -> None:
        """Stop watching every module."""
        with contextlib.ExitStack() as stack:
            for prepared in reversed(self._watched):
                stack.callback(self.finish, prepared)

    def offer(self, inputs: Sequence[Any], labels: Any) -> None:
        """Measure on a data set's first samples, unless the user gave some."""
        if not isinstance(inputs, Sequence) or hasattr(labels, "__next__"):
            raise TypeError("offer takes lists, since reading an iterator would use it up.")
        self._sets.offer_data_set(list(inputs), labels)

    @contextlib.contextmanager
    def _on_forward(self, state: _WatchedModule, call: Invocation) -> Iterator[None]:
        from ..._numerics.samples.sample import Sample, copy_sample
        from ..._numerics.samples.sample_cache import fits

        sample = None
        if not is_collecting.get() and _is_untraced((call.args[1:], call.kwargs)):
            state.calls += 1
            if len(state.samples) < _SAMPLES:
                with self._guard("A calibration sample could not be copied"):
                    sample = copy_sample(Sample(call.args[1:], call.kwargs))
        yield
        # A module without guards can be calibrated on shapes that its export does not take.
        if sample and len(state.samples) < _SAMPLES and fits(sample, stage_of(state.first_stage)):
            state.samples.append(sample)


def _is_untraced(arguments: Any) -> bool:
    """Whether a module is being run, and not traced."""
    import torch
    from torch.utils._pytree import tree_leaves

    stand_ins = (torch.fx.Proxy, upstream.FakeTensor)
    traced = any(isinstance(leaf, stand_ins) for leaf in tree_leaves(arguments))
    return not (traced or torch.compiler.is_compiling())
