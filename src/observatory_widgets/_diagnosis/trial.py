"""Two stages and their samples, on which a change to the candidate can be tried."""

from __future__ import annotations

import contextlib
import copy
import itertools
import math
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Any

import pandas as pd
import torch

from .._core.arguments import as_records
from .._core.interrupts import all_or_nothing
from .._graph.matching import match
from .._graph.precision import why_quantizers_are_fixed
from .._numerics.execution import Execution, StageError, copied, program_of
from .._numerics.feed import Feed
from .._numerics.layers import related, tabulate
from .._numerics.lockstep import Lockstep
from .._numerics.metrics import is_float, sqnr
from .._numerics.probes import plan_probes
from .._numerics.randomness import restored
from .._numerics.series import Call, turns
from .._numerics.slices import Focus, Outputs, wiped_out
from .._stages.program import Program, patched
from .patches import Patches, constants

REFERENCE, CANDIDATE = 0, 1


class Trial:
    """Holds the samples, since each try runs all of them again.

    Args:
        files: Whether the candidate may be a .pte file, on which nothing can be tried.

    Attributes:
        samples: Each stage's inputs for every run to measure, of which `Calls` have several.
        can_simulate: Whether the candidate runs in Python.
        programs: The reference and the candidate, with whatever `amend` has changed for good.
        frugal: Whether to decode some weights on every run, and so to need less memory.
        bar: A progress bar that counts runs, if one is showing.
    """

    def __init__(
        self,
        reference: Any,
        candidate: Any,
        inputs: Any,
        max_samples: int,
        *,
        files: bool = False,
        method: str | None = None,
    ) -> None:
        if not isinstance(max_samples, int) or max_samples < 1:
            raise ValueError(f"max_samples must be a whole number from 1, not {max_samples!r}.")
        self.records = as_records([reference, candidate])
        self.can_simulate = not (
            files and self.records[1]._compiled and not self.records[1]._program
        )
        program_of(self.records[REFERENCE])
        if why := why_quantizers_are_fixed(self.records[CANDIDATE].graph):
            name = self.records[CANDIDATE].name
            raise ValueError(f"Stage {name!r} {why}. Pass the quantized export in its place.")
        self.feed = Feed(self.records, inputs, outputs_only=not self.can_simulate, method=method)
        self.feed.require_float_ends()
        graphs = (record.graph for record in self.records)
        self.match = related(*self.records) if self.can_simulate else match(*graphs)
        self.programs = list(self.feed.programs)
        self.bar: Any = None
        self.frugal = False
        held = self.feed.first(max_samples, "max_samples")
        self.samples = [turn for bound in held for turn in turns(bound)]
        if not self.samples:
            raise ValueError(f"None of the first {max_samples} samples calls this method.")
        self.notes = self.feed.notes() + self.feed.simulated()

    @cached_property
    def expected(self) -> Outputs:
        """The reference's outputs."""
        outputs = [run.outputs() for run in self.executions(REFERENCE)]
        if not any(is_float(value) and value.numel() for values in outputs for value in values):
            raise ValueError(
                f"Stage {self.records[0].name!r} has no floating-point output, so there is no SQNR "
                "to regain. Export a model that returns its logits or scores."
            )
        for index, values in enumerate(outputs):
            if any(is_float(value) and value.numel() and value.isnan().all() for value in values):
                raise ValueError(
                    f"An output of stage {self.records[0].name!r} is all NaN in run {index}, so "
                    "nothing can be measured against it. Debugger stops at the first NaN."
                )
        return outputs

    @cached_property
    def constants(self) -> Patches:
        """What makes a run of the candidate quicker, and changes no value."""
        return constants(
            self.programs[CANDIDATE], self.programs[REFERENCE] if self.frugal else None
        )

    def fork(self) -> Trial:
        """A copy that can be amended on its own."""
        other = copy.copy(self)
        other.programs = list(self.programs)
        return other

    def release(self) -> None:
        """Let go of the decoded weights, which are as large as the float ones."""
        vars(self).pop("constants", None)

    def amend(self, stage: int, patches: Patches) -> None:
        """Change a stage for every later run."""
        self.programs[stage] = patched(self.programs[stage], patches, whole=True)
        if stage == REFERENCE:
            vars(self).pop("expected", None)
        elif not self.match.flows[CANDIDATE].constant.isdisjoint(patches):
            self.release()

    def mend(self, patches: Patches, *, least: float = -math.inf) -> tuple[float, float]:
        """Return what patches regain and reach, and keep them if that is at least `least`.

        Both are missing if there are no patches, or the candidate does not run with them.
        """
        with contextlib.suppress(StageError):
            before, after = self.sqnr({}), self.sqnr(patches) if patches else math.nan
            if regained(before, after) >= least:
                self.amend(CANDIDATE, patches)
            return regained(before, after), after
        return math.nan, math.nan

    def executions(self, stage: int, program: Program | None = None) -> Iterator[Execution]:
        """A run of a stage, or of a patched copy of it, on each sample."""
        for index, (bound, following) in enumerate(itertools.pairwise([*self.samples, None])):
            yield self.execution(stage, index, program)
            inputs = bound[stage]  # type: ignore[index]
            later = getattr(following and following[stage], "series", None)
            if isinstance(inputs, Call) and inputs.series is not later:
                inputs.series.forget()

    def execution(self, stage: int, index: int, program: Program | None = None) -> Execution:
        """One of those runs."""
        program = program or self.programs[stage]
        return self.feed.execution(stage, index, self.samples[index][stage], program=program)

    def outputs(self, patches: Patches) -> Outputs:
        """The candidate's outputs with some steps replaced."""
        program = patched(self.programs[CANDIDATE], {**self.constants, **patches})
        outputs = [run.outputs() for run in self.executions(CANDIDATE, program)]
        if self.bar is not None:
            self.bar.update()
        return outputs

    def sqnr(self, patches: Patches) -> float:
        """The output SQNR with some of the candidate's steps replaced."""
        return sqnr(self.expected, self.outputs(patches))

    def wiped_out(self, outputs: Outputs) -> list[Focus]:
        """The outputs, or slices of them, that the candidate has lost."""
        return wiped_out(self.match.flows[REFERENCE], self.expected, outputs)

    def values(
        self, stage: int, names: Collection[str], patches: Patches
    ) -> Iterator[tuple[str, Any]]:
        """Yield the values of some nodes as each sample's run comes to them."""
        quicker = self.constants if stage else {}
        program = patched(self.programs[stage], {**quicker, **patches}, whole=True)
        top = [step.id for step in program.main.steps]
        inner = not set(names) <= {*top, *program.main.variables}
        last = None if inner else max(names, key=lambda name: program.order.get(name, -1))
        if isinstance(self.samples[-1][stage], Call):  # The next call needs this one's state.
            last = None
        for run in self.executions(stage, program):
            for name, value in run:
                if name in names:
                    yield name, copied(value)
                if name == last and name in top:
                    break

    def layers(self, patches: Patches) -> pd.DataFrame:
        """The layer table of the candidate with some steps replaced.

        It has two more columns. `mismatch` says whether an op's values differ in a way that has no
        SQNR, and `one_sided` whether some are NaN or infinite in only one of the stages.
        """
        feed = self.feed
        feed.programs = [
            self.programs[REFERENCE],
            patched(self.programs[CANDIDATE], patches, whole=True),
        ]
        run = Lockstep(feed, CANDIDATE, plan_probes(feed.programs[0], feed.programs[1], self.match))
        for index, bound in enumerate(self.samples):
            run.run(index, *bound)
        tallies = [reading.cumulative for reading in run.readings.values()]
        return tabulate(run, feed).assign(
            mismatch=[tally.is_mismatch for tally in tallies],
            one_sided=[bool(tally.error.unmatched) for tally in tallies],
        )


@contextlib.contextmanager
def untraced() -> Iterator[None]:
    """Record no gradients, leave the random generators as they were, and give no partial result."""
    with torch.no_grad(), restored(), all_or_nothing():
        yield


def regained(before: float, after: float) -> float:
    """The difference of two SQNRs, either of which may be minus infinity."""
    return 0.0 if before == after else after - before
