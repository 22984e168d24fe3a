"""Fits each step's sample to a stage, and finds the buffers that the step starts from."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..._numerics.execution.call_series import CallInputs, CallSeries
from ..._numerics.execution.interpreter import Execution, State
from ..._numerics.samples.binding import MethodBinder
from ..._stages.program.program import Program
from ..._stages.reader import stage_for_call
from ..._stages.stage import Stage
from .sample_supply import StepSample


class StepInputs(NamedTuple):
    """What the execution of a step is made from. Only one of `Calls` has a state."""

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
        """Run whichever earlier calls have not. None if this stage holds another method."""
        if not (self._latest and self._latest[0] is step_sample.sample):
            bound, program = (
                self._binder.bind(step_sample.number, step_sample.sample)[-1],
                self._present(),
            )
            if not isinstance(bound, CallSeries):
                return StepInputs(program, bound, hash((self._stage, step)))
            self._latest = step_sample.sample, bound, program  # All its calls must run one program.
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
