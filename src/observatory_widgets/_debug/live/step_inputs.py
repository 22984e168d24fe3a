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

_MOST_CACHED = 64 << 20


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
        self._first_random_state = self._random_state = RandomState(inputs)
        self._stream: Iterator[StepSample] | None = None
        self._cached_steps: dict[int, StepSample] = {}
        self._count = self._bytes = 0
        items = [inputs] if self.lone else inputs if isinstance(inputs, list) else []
        names_method = any(isinstance(item, Sample) and item.method for item in items)
        self.has_calls = names_method or any(isinstance(item, Calls) for item in items)
        if self.has_calls:
            self.total = sum(len(self._step_positions(sample)) for sample in self._samples)

    def get(self, step: int) -> StepSample | None:
        """Return the sample and the call that a step runs, or None after the last step."""
        if step in self._cached_steps:
            return self._cached_steps[step]
        if step < self._count and self.once:
            raise ValueError(
                f"Sample {step} came from a generator and is gone, since only "
                f"{_MOST_CACHED >> 20} MiB of samples are kept. Pass a list or a DataLoader, or "
                "make a new Debugger."
            )
        if self._stream is None or step < self._count:
            self._stream, self._count = self._step_samples(), 0
            self._random_state = self._first_random_state
        while self._count <= step:
            if (step_sample := self._read_next(self._stream)) is None:
                self.total = self._count
                return None
            if not self.once or self._bytes > _MOST_CACHED:
                self._cached_steps.clear()
            self._cached_steps[self._count] = step_sample
            self._count += 1
        return self._cached_steps[step]

    def _read_next(self, stream: Iterator[StepSample]) -> StepSample | None:
        # Loaders and generators get their own random state, which continues from step to step.
        caller_state = RandomState(self._samples.items)
        self._random_state.restore()
        try:
            return next(stream, None)
        except BaseException:
            self._stream = stream if self.once else None
            raise
        finally:
            self._random_state = RandomState(self._samples.items)
            caller_state.restore()

    def _step_samples(self) -> Iterator[StepSample]:
        has_steps = False
        for number, original in enumerate(self._samples):
            if isinstance(original, Calls) and not self.has_calls:
                self.has_calls, self.total = True, None  # A loader's length counts samples.
            if positions := self._step_positions(original):
                sample, has_steps = self._copy(original), True
                yield from (StepSample(number, sample, position) for position in positions)
        if not has_steps:
            raise ValueError(
                f"No call is of the method {self._method!r}. Pick one that is called with method=."
            )

    def _step_positions(self, sample: Sample | Calls) -> list[int]:
        """Return the indices of the calls to the debugged method. Only those calls are steps."""
        calls = enumerate(calls_of(sample))
        return [i for i, call in calls if not self._method or call.method in (None, self._method)]

    def _copy(self, sample: Sample | Calls) -> Any:
        leaves = pytree.tree_leaves([(c.args, dict(c.kwargs), c.label) for c in calls_of(sample)])
        self._bytes += sum(t.numel() * t.itemsize for t in leaves if torch.is_tensor(t))
        with torch.inference_mode(False):
            return copy_sample(sample)


class StepInputs(NamedTuple):
    """What a step's execution needs. Only a step from `Calls` has a state."""

    program: Program
    inputs: list[Any]
    seed: int
    state: State | None = None
    keep: Callable[[State], None] | None = None


class StepPreparer:
    """Prepares the inputs and buffers of each step of one stage.

    Args:
        stages: The stage to run comes last. The stage that the samples were made for comes first.
        current_program: Returns the program to run, with the model's current weights and buffers.
    """

    def __init__(self, stages: Sequence[Stage], current_program: Callable[[], Program]) -> None:
        self._stages, self._current_program = stages, current_program
        self._stage_index = len(stages) - 1
        self._binder = MethodBinder(stages, self._programs, None, every_method=True)
        self._bound_sample: Sample | Calls | None = None
        self._bound_calls: tuple[CallSeries, Program] | None = None

    @property
    def remarks(self) -> list[str]:
        """Remarks on how the samples were adapted to the stage."""
        return self._binder.remarks(self._stage_index)

    def prepare(self, step: int, step_sample: StepSample) -> StepInputs | None:
        """Return a step's inputs, or None if its call is to a method that is not being debugged.

        The sample's earlier calls are run first, for the buffers that they leave.
        """
        if self._bound_calls is None or self._bound_sample is not step_sample.sample:
            bound = self._binder.bind(step_sample.number, step_sample.sample)[-1]
            program = self._current_program()
            if not isinstance(bound, CallSeries):
                return StepInputs(program, bound, hash((self._stage_index, step)))
            self._bound_sample, self._bound_calls = step_sample.sample, (bound, program)
        series, program = self._bound_calls  # All calls of a sample use one program.

        def seed(call: CallInputs) -> int:
            return hash((self._stage_index, step_sample.number, call.position))

        def start(call: CallInputs, state: State, keep: Callable[[State], None]) -> Execution:
            name = self._stages[-1].name
            where = f"Before step {step}, in call {call.position} of its sample, stage {name!r}"
            callee = self._programs(call.method)[-1] if call.method else program
            return Execution(callee, call, seed=seed(call), where=where, state=state, keep=keep)

        if (call := series.calls[step_sample.position]).method:
            return None
        state = series.state_for(call, program, start)
        return StepInputs(program, call, seed(call), state, series.keeper(call))

    def _programs(self, method: str | None) -> list[Program]:
        programs = (stage_for_call(stage, method).program for stage in self._stages)
        return [program for program in programs if program]
