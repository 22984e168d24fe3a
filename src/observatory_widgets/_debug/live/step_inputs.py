"""Reads the sample of each step, and prepares the inputs and buffers that the step starts with."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch.utils import _pytree as pytree

from ..._numerics.execution.call_series import CallInputs, CallSeries
from ..._numerics.execution.interpreter import Execution, State, program_of
from ..._numerics.samples.binding import MethodBinder
from ..._numerics.samples.loaders import RandomState
from ..._numerics.samples.reading import SampleStream
from ..._numerics.samples.sample import Calls, Sample, calls_of, copy_sample
from ..._stages.program.program import Program
from ..._stages.reader import stage_for_call
from ..._stages.stage import Stage

_MOST_KEPT = 64 << 20


class StepSample(NamedTuple):
    """What one step runs: a plain sample, or one of a sample's calls."""

    number: int  # The sample's index.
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

    def __init__(self, inputs: Any, stage: Stage) -> None:
        program_of(stage)  # A stage that cannot run is refused before any sample is read.
        self._samples = SampleStream(
            inputs, stage.name, lambda method: program_of(stage_for_call(stage, method)).signature
        )
        self.total = self._samples.total
        self.lone = self._samples.lone
        self.notes = self._samples.notes
        self._method = stage.method if stage.dispatches_by_method else None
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
        """Return a step's part of a copy of its sample, or None past the last."""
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
        # Loaders and generators get their own random state, which continues from step to step.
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
        """Return the calls that are steps. Calls of other methods only change the state."""
        calls = enumerate(calls_of(sample))
        return [i for i, call in calls if not self._method or call.method in (None, self._method)]

    def _copy(self, sample: Sample | Calls) -> Any:
        leaves = pytree.tree_leaves([(c.args, dict(c.kwargs), c.label) for c in calls_of(sample)])
        self._bytes += sum(t.numel() * t.itemsize for t in leaves if torch.is_tensor(t))
        with torch.inference_mode(False):
            return copy_sample(sample)


def _names_method(item: Any) -> bool:
    return isinstance(item, Sample) and bool(item.method)


class StepInputs(NamedTuple):
    """What a step's execution needs. Only a step from `Calls` has a state."""

    program: Program
    inputs: list[Any]
    seed: int
    state: State | None = None
    keep: Callable[[State], None] | None = None


class StepPreparer:
    """Prepares the steps of the last of some stages. Samples were made for the first.

    Args:
        present: Gives that stage's program with the model's present weights and buffers.
    """

    def __init__(self, stages: Sequence[Stage], present: Callable[[], Program]) -> None:
        self._stages, self._stage, self._present = stages, len(stages) - 1, present
        self._binder = MethodBinder(stages, self._programs, None, every_method=True)
        self._latest: tuple[object, CallSeries, Program] | None = None

    @property
    def remarks(self) -> list[str]:
        """What had to be done to the inputs."""
        return self._binder.remarks(self._stage)

    def prepare(self, step: int, step_sample: StepSample) -> StepInputs | None:
        """Return a step's inputs after running its earlier calls. None for another method."""
        if not (self._latest and self._latest[0] is step_sample.sample):
            bound = self._binder.bind(step_sample.number, step_sample.sample)[-1]
            program = self._present()
            if not isinstance(bound, CallSeries):
                return StepInputs(program, bound, hash((self._stage, step)))
            self._latest = (
                step_sample.sample,
                bound,
                program,
            )  # All calls of a sample use one program.
        _, series, program = self._latest

        def seed(call: CallInputs) -> int:
            return hash((self._stage, step_sample.number, call.position))

        def start(call: CallInputs, state: State, keep: Callable[[State], None]) -> Execution:
            name = self._stages[-1].name
            where = f"Before step {step}, in call {call.position} of its sample, stage {name!r}"
            own = self._programs(call.method)[-1] if call.method else program
            return Execution(own, call, seed=seed(call), where=where, state=state, keep=keep)

        if (call := series.calls[step_sample.position]).method:
            return None
        state = series.state_for(call, program, start)
        return StepInputs(program, call, seed(call), state, series.keeper(call))

    def _programs(self, method: str | None) -> list[Program]:
        programs = (stage_for_call(stage, method).program for stage in self._stages)
        return [program for program in programs if program]
