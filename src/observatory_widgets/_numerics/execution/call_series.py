"""One stage's inputs for `Calls`, and the state that passes from each call to the next."""

from __future__ import annotations

import functools
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from ..._stages.program.program import Program
from .interpreter import Execution, State

StartCall = Callable[["CallInputs", State, Callable[[State], None]], Execution]


class CallInputs(list[Any]):
    """The flat inputs of one call, with the call's place in its series.

    Attributes:
        method: The method to run, or None for the one that the stage holds.
        measured: Whether its results are wanted, or only the state that it leaves.
    """

    series: CallSeries
    position: int
    method: str | None
    measured: bool


class CallSeries:
    """The calls of one sample, for one stage.

    Attributes:
        sample: The sample's index.
        pinned: The state that some calls start from, whatever ran before them, by position.
    """

    def __init__(self, sample: int, calls: Iterable[tuple[list[Any], str | None, bool]]) -> None:
        self.sample, self.calls = sample, list[CallInputs]()
        self.pinned: dict[int, State] = {}
        for position, (inputs, method, measured) in enumerate(calls):
            call = CallInputs(inputs)
            self.calls.append(call)
            call.series, call.position = self, position
            call.method, call.measured = method, measured
        self.forget()

    def forget(self) -> None:
        """Free the cached states, each of which can be as large as a KV cache."""
        self._states: dict[int, State] = {}
        self._program: weakref.ref[Program] | None = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_states": {}, "_program": None}

    def copy(self) -> CallSeries:
        """Return a series of the same calls, with no pinned states."""
        return CallSeries(self.sample, ((call, call.method, call.measured) for call in self.calls))

    def execution(self, call: CallInputs, program: Program, start: StartCall) -> Execution:
        """Set up a run of one call. Earlier calls run first if their state is not cached.

        Args:
            program: The program of the stage's own method. States of other programs are ignored.
            start: Sets up a run from a call, its state, and a function to give the next state to.
        """
        state = self.state_for(call, program, start)
        return start(call, state, self.keeper(call))

    def keeper(self, call: CallInputs) -> Callable[[State], None]:
        """Return a function that caches the state after a call. Call `state_for` first."""
        return functools.partial(self._states.__setitem__, call.position + 1)

    def state_for(self, call: CallInputs, program: Program, start: StartCall) -> State:
        """The buffers' values just before a call."""
        cached = self._states if self._program and self._program() is program else {}
        states = cached | self.pinned
        latest = max((at for at in states if at <= call.position), default=0)
        carried = [states.get(latest, {})]
        for earlier in self.calls[latest : call.position]:
            start(earlier, carried.pop(), carried.append).outputs()
        self._states = {at: states[at] for at in states if at == call.position + 1}
        self._states[call.position], self._program = carried[0], weakref.ref(program)
        return carried[0]


def measured_calls(inputs: CallSeries | list[Any]) -> list[list[Any]]:
    """The inputs of each run to measure. A plain sample has one."""
    return [c for c in inputs.calls if c.measured] if isinstance(inputs, CallSeries) else [inputs]


def inputs_by_run(bound: Sequence[CallSeries | list[Any]]) -> Iterator[list[list[Any]]]:
    """Yield every stage's inputs for each measured run of one sample."""
    yield from map(list, zip(*map(measured_calls, bound), strict=True))
    for inputs in bound:
        if isinstance(inputs, CallSeries):
            inputs.forget()


def position_of(inputs: Sequence[Any]) -> int:
    """Return the position of a call in its sample, or 0 for a plain sample."""
    return inputs.position if isinstance(inputs, CallInputs) else 0
