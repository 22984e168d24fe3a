"""Hands out the sample of each step, as often as a restart or a dump asks for it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

import torch
from torch.utils import _pytree as pytree

from ..._numerics.execution.interpreter import program_of
from ..._numerics.samples.loaders import RandomState
from ..._numerics.samples.reading import SampleStream
from ..._numerics.samples.sample import Calls, Sample, calls_of, copy_sample
from ..._stages.reader import stage_for_call
from ..._stages.stage import Stage

_MOST_KEPT = 64 << 20


class StepSample(NamedTuple):
    """What one step runs: a plain sample, or one of a sample's calls."""

    number: int  # The sample's.
    sample: Sample | Calls
    position: int

    @property
    def label(self) -> Any:
        return (self.sample[self.position] if isinstance(self.sample, Calls) else self.sample).label


class SampleSupply:
    """Reads samples one at a time, and never ahead: a generator may train between two of them.

    Attributes:
        total: How many steps there are, once that is known.
        has_calls: Whether a sample is known to be `Calls`.
        once: Whether the samples can be read only once, as those of a generator can.
    """

    def __init__(self, inputs: Any, record: Stage) -> None:
        program_of(record)  # A stage that cannot run is refused before any sample is read.
        self._samples = SampleStream(
            inputs, record.name, lambda method: program_of(stage_for_call(record, method)).signature
        )
        self.total, self.lone, self.notes = (
            self._samples.total,
            self._samples.lone,
            self._samples.notes,
        )
        self._method = record.method if record.dispatches_by_method else None
        self.once = isinstance(inputs, Iterator)
        self._first_state = self._state = RandomState(inputs)
        self._stream: Iterator[StepSample] | None = None
        self._kept: dict[int, StepSample] = {}
        self._count = self._bytes = 0
        items = [inputs] if self.lone else inputs if isinstance(inputs, list) else []
        self.has_calls = any(isinstance(item, Calls) or _names_method(item) for item in items)
        if self.has_calls:
            self.total = sum(len(self._positions(sample)) for sample in self._samples)

    def get(self, step: int) -> StepSample | None:
        """A step's part of a copy of its sample, or None past the last."""
        if step in self._kept:
            return self._kept[step]
        if step < self._count and self.once:
            raise ValueError(
                f"Sample {step} came from a generator and is gone, since only {_MOST_KEPT >> 20} "
                "MiB of samples are kept. Pass a list or a DataLoader, or make a new Debugger."
            )
        if self._stream is None or step < self._count:
            self._stream, self._count, self._state = self._step_samples(), 0, self._first_state
        while self._count <= step:
            if (step_sample := self._next(self._stream)) is None:
                self.total = self._count
                return None
            if not self.once or self._bytes > _MOST_KEPT:
                self._kept.clear()
            self._kept[self._count] = step_sample
            self._count += 1
        return self._kept[step]

    def _next(self, stream: Iterator[StepSample]) -> StepSample | None:
        # Loaders and generators draw from a stream of their own, which goes on from step to step.
        outside = RandomState(self._samples.items)
        self._state.restore()
        try:
            return next(stream, None)
        except BaseException:
            self._stream = stream if self.once else None
            raise
        finally:
            self._state = RandomState(self._samples.items)
            outside.restore()

    def _step_samples(self) -> Iterator[StepSample]:
        found = False
        for number, given in enumerate(self._samples):
            if isinstance(given, Calls) and not self.has_calls:
                self.has_calls, self.total = True, None  # A loader's length counts samples.
            if positions := self._positions(given):
                sample, found = self._copy(given), True
                yield from (StepSample(number, sample, position) for position in positions)
        if not found:
            raise ValueError(
                f"No call is of the method {self._method!r}. Pick one that is called with method=."
            )

    def _positions(self, sample: Sample | Calls) -> list[int]:
        """Which of a sample's calls are steps. Other methods run only for the state they leave."""
        calls = enumerate(calls_of(sample))
        return [
            at for at, call in calls if self._method is None or call.method in (None, self._method)
        ]

    def _copy(self, sample: Sample | Calls) -> Any:
        leaves = pytree.tree_leaves([(c.args, dict(c.kwargs), c.label) for c in calls_of(sample)])
        self._bytes += sum(t.numel() * t.itemsize for t in leaves if torch.is_tensor(t))
        with torch.inference_mode(False):
            return copy_sample(sample)


def _names_method(item: Any) -> bool:
    return isinstance(item, Sample) and bool(item.method)
