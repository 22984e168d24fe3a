"""The search: run the pipeline, find each failure's place, fix or skip it, and run again.

It runs in a fork of the user's process, and every attempt runs in a fork of that.
"""

from __future__ import annotations

import contextlib
import io
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import torch
from torch import nn

from .._core.plugins.interface import Fix
from .._numerics.metrics.lost_outputs import OutputsBySample
from .._pipeline.eager import run_each
from .._pipeline.recipe import Recipe, Setup
from .._runtime.forking import ArgumentError, Death, Parent, TimedOut, run_forked
from .._stages.capture.tracing import ValueReplay, drop_unfinished_nodes, module_calls
from .._stages.fx.subgraph import Subgraph
from .attempt import STEP_SHARE, Extent, Outcome, attempt
from .exporting import export, export_differs
from .failure import PipelineFailure, error_text
from .fix_search import FixSearch
from .probes import Location, OutOfTimeError, Prober
from .problems import problems_of
from .report import Progress, Report

_MOST_ROUNDS = 20
# An attempt that starts with less than this share of the time limit cannot show a hang.
_LEAST_SHARE_FOR_A_HANG = 1 / 2


class _Export(NamedTuple):
    prober: Prober | None
    failure: PipelineFailure | None
    seconds: float


class Search:
    """Works through the failures of one setup, and sends a report to the parent after each."""

    def __init__(self, setup: Setup, parent: Parent, deadline: float) -> None:
        self._setup, self._parent, self._deadline = setup, parent, deadline
        self._start = time.monotonic()
        self._recipe, self._report = Recipe(setup), Report()
        self._expected: OutputsBySample = []
        self._exports: dict[str, _Export] = {}
        self._prober: Prober | None = None
        self._next: Outcome | None = None  # The outcome of the recipe, if it is known already.
        # What was left out to get past failures that have no fix.
        self._skipped: set[str] = set()
        self._replay = ValueReplay()
        self._is_whole = True

    def run(self) -> Report:
        """Return the report once nothing more can be found, or the time is up."""
        report = self._report
        try:
            self._expected = self._eager_outputs()
            report.as_given = self._run_whole(self._recipe, Extent(explains=True))
            self._work_through(report.as_given)
        except (OutOfTimeError, TimedOut):
            report.notes.append(
                "The time limit ended the search, so more may fail. Raise time_limit."
            )
        except ArgumentError:
            raise
        except Exception as error:  # noqa: BLE001  What was found so far is still of use.
            last_line = str(error).strip().rpartition("\n")[2]
            report.notes.append(f"troubleshoot itself failed, so more may fail: {last_line}")
        return replace(report, expected=self._expected)

    def _work_through(self, outcome: Outcome) -> None:
        for _ in range(_MOST_ROUNDS):
            self._keep(outcome)
            known, may_go_on = len(self._recipe.fixes), False
            for failure in outcome.failures:
                may_go_on |= self._handle(failure, self._recipe.fixes[known:])
            if not may_go_on:
                return
            outcome = self._next or self._run_whole(self._recipe, Extent(explains=True))
        self._keep(outcome)
        if outcome.failures:
            self._report.notes.append(
                f"The search stopped after {_MOST_ROUNDS} rounds of failures."
            )

    def _eager_outputs(self) -> OutputsBySample:
        model, samples = self._setup.model, self._setup.samples
        self._parent.send(Progress("running the model"))

        def work(_: Parent) -> OutputsBySample:
            outputs: OutputsBySample = []
            runs = run_each(model if isinstance(model, nn.Module) else model.module(), samples)
            for index in range(len(samples)):
                try:
                    outputs += next(runs)
                except Exception as error:
                    raise ArgumentError(
                        f"The model itself rejects sample {index}, before any export: "
                        f"{error_text(error)}. Pass inputs that it runs on."
                    ) from error
            return outputs

        outputs = run_forked(work, self._deadline)
        if not isinstance(outputs, Death):
            return outputs
        if outputs.cause is None:
            raise OutOfTimeError
        raise ArgumentError(
            f"The model itself crashes with {outputs.cause}, before any export. Pass inputs that "
            "it runs on."
        )

    def _export(self, recipe: Recipe) -> _Export:
        """Export in this process, where later forks find the program. Each export is made once."""
        key, model = recipe.export_code(), recipe.setup.model
        if key in self._exports:
            return self._exports[key]
        start = time.monotonic()
        is_as_given = self._is_whole and not recipe.fixes

        def announce(module: str | None = None) -> None:
            self._parent.send(Progress("export", is_as_given, module))

        announce()
        self._parent.set_limit((self._deadline - start) * STEP_SHARE)
        with contextlib.ExitStack() as stack:
            if isinstance(model, nn.Module):
                stack.enter_context(module_calls(model, announce))
            if self._replay.lines:
                self._replay.record(lambda: list(run_each(model, recipe.setup.samples)))
                stack.enter_context(self._replay)
            subject, failure = export(recipe)
        self._parent.set_limit()
        if subject and self._replay.lines:
            drop_unfinished_nodes(subject.program)
        self._parent.send(Progress("export"))
        seconds, prober = time.monotonic() - start, None
        if subject:
            subject.expected = self._expected
            prober = Prober(subject, self._deadline, self._announce_probe)
            self._report.graph = self._report.graph or subject.stage.graph
        self._exports[key] = _Export(prober, failure, seconds)
        return self._exports[key]

    def _announce_probe(self, ops: int) -> None:
        self._parent.send(Progress(f"trying {ops} of the ops" if ops > 1 else "trying one op"))

    def _run_whole(self, recipe: Recipe, extent: Extent) -> Outcome:
        """Run the pipeline on the whole model, less the skipped ops."""
        start = time.monotonic()
        if start > self._deadline:
            raise OutOfTimeError
        prober, failure, seconds = self._export(recipe)
        extent = extent if self._is_whole else Extent("run")
        prefix = "with fixes: " if recipe.fixes else ""
        if failure or not prober:
            outcome = Outcome(failures=list(filter(None, [failure])))
        elif self._skipped:
            rest = (op for op in prober.cutter.ops if op not in self._skipped)
            outcome = prober.run(prober.part(rest), recipe, extent, self._deadline)
            if outcome.step == "export":  # The rest is no model by itself.
                outcome = Outcome()
        else:
            subject, named = prober.subject, prober.named(recipe)
            outcome = attempt(
                lambda: (subject, named),
                extent,
                self._deadline,
                lambda step: self._parent.send(Progress(f"{prefix}{step}")),
            )
            if outcome.step == "export":
                raise RuntimeError(outcome.failures[0].error)
            outcome.seconds["export"] = seconds
        is_late = self._deadline - start < (self._deadline - self._start) * _LEAST_SHARE_FOR_A_HANG
        if is_late and any(each.kind == "timeout" for each in outcome.failures):
            raise OutOfTimeError
        return outcome

    def _keep(self, outcome: Outcome) -> None:
        """Take note of the outcome of the current recipe."""
        report, self._prober = self._report, self._export(self._recipe).prober
        if self._is_whole:
            report.with_fixes = outcome if self._recipe.fixes else None
            report.code, report.steps_code = None, []
            if outcome.digest and self._prober:
                named, program = self._prober.named(self._recipe), self._prober.subject.program
                report.code = named.code(program)
                report.steps_code = [named.export_code(), *named.later_code(program).values()]
        self._parent.send(report)

    def _handle(self, failure: PipelineFailure, new_fixes: Sequence[Fix]) -> bool:
        """Report a failure. Return whether the pipeline may now get past it.

        Args:
            new_fixes: The fixes that were kept since the run in which this failed.
        """
        self._next, prober, location = None, self._prober, Location()
        if failure.step == "compare" and (differs := self._export_difference(failure)):
            self._add(differs, location)
            return False
        if prober and new_fixes and (ops := prober.ops_at(failure.suspects)):
            part = prober.part(ops[:1], failure)
            if not prober.try_on(part, self._recipe, failure, failure.step).has(failure):
                self._add(failure, Location(tuple(ops)), new_fixes)
                return True
        if prober and failure.step != "export":
            location = prober.locate(failure, self._recipe, self._skipped)
        is_first = not self._report.problems
        self._add(failure, location)
        if prober and is_first and location.minimal:
            self._report.minimal = self._saved(prober.part(location.minimal, failure))
        search = FixSearch(self._recipe, location, prober, lambda r: self._run_whole(r, Extent()))
        if not (fixes := search.find(failure)):
            return self._skip(failure, location)
        self._recipe = self._recipe.plus(fixes)
        self._add(failure, location, fixes)
        # Wrong outputs need a run that hands them to `diagnose`.
        if search.outcome and not any(f.step == "compare" for f in search.outcome.failures):
            self._next = search.outcome
        return True

    def _export_difference(self, failure: PipelineFailure) -> PipelineFailure | None:
        assert self._prober is not None
        model, subject = self._setup.model, self._prober.subject
        if not isinstance(model, nn.Module):
            return None
        found = run_forked(lambda _: export_differs(model, subject, failure.sample), self._deadline)
        return None if isinstance(found, Death) else found

    def _saved(self, part: Subgraph) -> tuple[bytes, list[tuple[object, ...]]] | None:
        def save(_: Parent) -> bytes:
            torch.export.save(part.export(), buffer := io.BytesIO())
            return buffer.getvalue()

        with contextlib.suppress(RuntimeError):
            if isinstance(data := run_forked(save, self._deadline), bytes):
                return data, part.samples
        return None

    def _add(self, failure: PipelineFailure, location: Location, fixes: Sequence[Fix] = ()) -> None:
        """Add a row for each module of a failure, or update the one that it has."""
        report, new = self._report, list(problems_of(failure, location, self._prober))
        report.seconds_to_place = report.seconds_to_place or time.monotonic() - self._start
        rows = {problem.key: problem for problem in report.problems}
        for problem in new:
            old = rows.get(problem.key, problem)
            nodes = tuple(dict.fromkeys((*old.nodes, *problem.nodes)))
            rows[problem.key] = replace(old, nodes=nodes, fixes=(*old.fixes, *fixes))
        report.problems = list(rows.values())
        self._parent.send(report)

    def _skip(self, failure: PipelineFailure, location: Location) -> bool:
        """Leave out what fails, so that the next run shows the failures behind it."""
        if failure.step == "export":
            if not self._skip_in_export(failure):
                return False
        elif failure.step == "compare" or self._skipped.issuperset(location.culprits):
            return False
        self._skipped.update(location.culprits)
        self._is_whole = False
        report = self._report
        report.with_fixes, report.code = None, None
        for index, old in enumerate(report.problems):
            if old.failure.is_like(failure) and set(old.nodes) & set(location.culprits):
                report.problems[index] = replace(old, fixes=())  # It came back after those.
        return True

    def _skip_in_export(self, failure: PipelineFailure) -> bool:
        """Go on with one sample and fixed sizes, and with eager values for a line that fails."""
        setup, source = self._recipe.setup, failure.suspects[0].source
        is_static = setup.dynamic_shapes is None and len(setup.samples) == 1
        if is_static or failure.kind not in ("dynamic_shape", "fixed_argument"):
            if not source or source[:2] in self._replay.lines or failure.kind == "timeout":
                return False
            self._replay.lines.add(source[:2])
        setup = replace(setup, samples=setup.samples[:1], dynamic_shapes=None)
        self._recipe = Recipe(setup, tuple(f for f in self._recipe.fixes if f.before != "export"))
        self._exports.clear()
        return True
