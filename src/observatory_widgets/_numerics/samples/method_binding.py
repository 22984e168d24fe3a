"""Fits each of a sample's calls to the method that it names, in every stage."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ..._stages.program.program import Program
from ..._stages.reader import stage_for_call
from ..._stages.stage import Stage
from ..execution.call_series import CallSeries
from ..execution.interpreter import copied
from .binding import Binder
from .sample import Calls, Sample


class MethodBinder:
    """Turns samples into each stage's inputs: a list, or for `Calls` a series of lists.

    Args:
        programs: Gives every stage's program for a method, with None for the records' own.
        method: The method that the user asked for, if any.
        every_method: Whether, if none was asked for, calls of all methods are measured.

    Attributes:
        method: The method whose calls are measured, or None if all are.
        runs: How many runs there have been to measure.
        others: The methods that have run only for the state that they leave.
    """

    def __init__(
        self,
        records: Sequence[Stage],
        programs: Callable[[str | None], list[Program]],
        method: str | None,
        *,
        every_method: bool,
    ) -> None:
        self._records, self._programs, self._every = records, programs, every_method
        held = (
            record.method for record in records if record.dispatches_by_method and not every_method
        )
        self.method = method or next(held, None)
        self.runs, self.others = 0, dict[str, None]()
        self._binders: dict[str | None, Binder] = {}
        self._apart: dict[int, str] = {}

    def bind(self, index: int, sample: Sample | Calls) -> list[Any]:
        """Return each stage's inputs for one sample."""
        if not isinstance(sample, Calls):
            self.runs += 1
            return self._binder(None).bind(index, sample)
        calls: list[list[Any]] = [[] for _ in self._records]
        for position, call in enumerate(sample):
            wanted = None in (self.method, call.method) or call.method == self.method
            self.runs += wanted
            if not wanted:
                self.others[str(call.method)] = None
            bound = self._binder(call.method).bind(f"{index}, call {position},", call)
            for record, inputs, found in zip(self._records, bound, calls, strict=True):
                other = record.dispatches_by_method and call.method not in (None, record.method)
                if other and wanted and not self._every:
                    raise ValueError(
                        f"Stage {record.name!r} holds the method {record.method!r}, and another "
                        f"stage {self.method!r}. Pass stages of one method."
                    )
                found.append((copied(inputs), call.method if other else None, wanted))
        self._check_state({call.method for call in sample})
        return [CallSeries(index, found) for found in calls]

    def check_runs(self) -> None:
        """Raise if the samples have held nothing to measure."""
        if not self.runs:
            raise ValueError(
                f"No call is of the method {self.method!r}: the samples call only "
                f"{list(self.others)}. Pick one of those with method=."
            )

    def remarks(self, stage: int) -> list[str]:
        """What had to be done to a stage's inputs, and what is odd about its methods."""
        notes = [note for binder in self._binders.values() for note in binder.notes[stage]]
        return list(dict.fromkeys(filter(None, [*notes, self._apart.get(stage)])))

    def _binder(self, method: str | None) -> Binder:
        if method not in self._binders:
            for record in self._records if method is None else ():
                record.require_method()
            stages = zip(self._records, self._programs(method), strict=True)
            self._binders[method] = Binder([(r.name, p.signature) for r, p in stages])
        return self._binders[method]

    def _check_state(self, methods: set[str | None]) -> None:
        for stage, record in enumerate(self._records):
            programs = [self._programs(method)[stage] for method in methods]
            paths = [set(program.state) for program in programs if program.state]
            if len(paths) > 1 and len(set.union(*paths)) == sum(map(len, paths)):
                first, second = (min(each) for each in paths[:2])
                self._apart[stage] = (
                    f"the methods have no buffer in common ({first} is not {second}), so none "
                    "sees what another has written"
                )
            forms: dict[str, Any] = {}
            for method, program in zip(methods, programs, strict=True):
                graph = stage_for_call(record, method).graph
                for path, name in program.state.items():
                    form = [(value.shape, value.dtype) for value in graph[name].outputs]
                    if forms.setdefault(path, form) != form:
                        raise ValueError(
                            f"In stage {record.name!r}, buffer {path} is {forms[path][0]} in one "
                            f"method and {form[0]} in another, so they cannot share it. "
                            "Export all methods from one model."
                        )
