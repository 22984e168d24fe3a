"""The search: run the pipeline, find each failure's place, fix or skip it, and run again.

It runs in a fork of the user's process, and every attempt runs in a fork of that.
"""

from __future__ import annotations

import contextlib
import io
import itertools
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch
from torch import nn

from .._core.plugins.interface import Fix
from .._numerics.metrics.lost_outputs import OutputsBySample
from .._pipeline.recipe import Recipe, Setup
from .._runtime.forking import Death, Parent, TimedOut, run_forked
from .._stages.capture.tracing import ValueReplay, drop_unfinished_nodes, module_calls
from .._stages.fx.places import Place, place_of
from .._stages.fx.subgraph import Subgraph
from .advice import advice_for, advice_for_setup
from .attempt import STEP_SHARE, Outcome, Scope, attempt
from .exporting import export, export_differs
from .failure import STEPS, PipelineFailure, error_text
from .fixes import candidates
from .outputs import run_each
from .probes import Location, OutOfTimeError, Prober
from .report import Problem, Progress, Report

_MOST_ROUNDS = 20
_MOST_FIXES_IN_A_ROW = 4
_MOST_TRIES_ON_A_PART = 16
# A step that is stopped with less than this share of the time limit is not taken for a hang.
_HANG_SHARE = 1 / 2


class Search:
    """Works through the failures of one setup, and sends a report to the parent after each."""

    def __init__(self, setup: Setup, parent: Parent, deadline: float) -> None:
        self._setup, self._parent, self._deadline = setup, parent, deadline
        self._start = time.monotonic()
        self._recipe, self._report = Recipe(setup), Report()
        self._expected: OutputsBySample = []
        self._exports: dict[str, tuple[Prober | None, PipelineFailure | None, float]] = {}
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
            outcome = report.as_given = self._run_whole(self._recipe, Scope(explains=True))
            for rounds in itertools.count(1):
                self._keep(outcome)
                if not any([self._handle(failure) for failure in outcome.failures]):  # noqa: C419
                    break
                if rounds == _MOST_ROUNDS:
                    report.notes.append(f"The search stopped after {rounds} rounds of failures.")
                    break
                outcome = self._next or self._run_whole(self._recipe, Scope(explains=True))
                self._next = None
        except (OutOfTimeError, TimedOut):
            report.notes.append(
                "The time limit ended the search, so more may fail. Raise time_limit."
            )
        return replace(report, expected=self._expected)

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
                    raise ValueError(
                        f"The model itself rejects sample {index}, before any export: "
                        f"{error_text(error)}. Pass inputs that it runs on."
                    ) from error
            return outputs

        outputs = run_forked(work, self._deadline)
        if not isinstance(outputs, Death):
            return outputs
        if outputs.cause is None:
            raise OutOfTimeError
        raise ValueError(
            f"The model itself crashes with {outputs.cause}, before any export. Pass inputs that "
            "it runs on."
        )

    def _export(self, recipe: Recipe) -> tuple[Prober | None, PipelineFailure | None, float]:
        """Export in this process, where later forks find the program. Each export is made once."""
        key, model = (
            f"{recipe.export_code()} {self._replay.lines} {self._is_whole}",
            recipe.setup.model,
        )
        if key in self._exports:
            return self._exports[key]
        start = time.monotonic()
        self._parent.send(Progress("export", is_exporting=True))
        self._parent.set_limit((self._deadline - start) * STEP_SHARE)
        with contextlib.ExitStack() as stack:
            if isinstance(model, nn.Module):
                stack.enter_context(
                    module_calls(model, lambda m: self._parent.send(Progress("export", True, m)))
                )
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
        self._exports[key] = prober, failure, seconds
        return self._exports[key]

    def _announce_probe(self, ops: int) -> None:
        self._parent.send(Progress(f"trying {ops} of the ops" if ops > 1 else "trying one op"))

    def _run_whole(self, recipe: Recipe, scope: Scope) -> Outcome:
        """Run the pipeline on the whole model, less the skipped ops."""
        start = time.monotonic()
        if start > self._deadline:
            raise OutOfTimeError
        prober, failure, seconds = self._export(recipe)
        scope = scope if self._is_whole else Scope("run")
        prefix = "with fixes: " if recipe.fixes else ""
        if failure or not prober:
            outcome = Outcome(failures=list(filter(None, [failure])))
        elif self._skipped:
            rest = (op for op in prober.cutter.ops if op not in self._skipped)
            outcome = prober.run(prober.part(rest), recipe, scope, self._deadline)
            if outcome.step == "export":  # The rest is no model by itself.
                outcome = Outcome()
        else:
            subject, named = prober.subject, prober.named(recipe)
            outcome = attempt(
                lambda: (subject, named),
                scope,
                self._deadline,
                lambda step: self._parent.send(Progress(f"{prefix}{step}")),
            )
            outcome.seconds["export"] = seconds
        is_late = self._deadline - start < (self._deadline - self._start) * _HANG_SHARE
        if is_late and any(each.kind == "timeout" for each in outcome.failures):
            raise OutOfTimeError
        return outcome

    def _keep(self, outcome: Outcome) -> None:
        """Take note of the outcome of the current recipe."""
        report, self._prober = self._report, self._export(self._recipe)[0]
        if self._is_whole:
            report.with_fixes = outcome if self._recipe.fixes else None
            report.code, report.steps_code = None, []
            if outcome.digest and self._prober:
                named, program = self._prober.named(self._recipe), self._prober.subject.program
                report.code = named.code(program)
                report.steps_code = [named.export_code(), *named.later_code(program).values()]
        self._parent.send(report)

    def _handle(self, failure: PipelineFailure) -> bool:
        """Report a failure. Return whether the pipeline may now get past it."""
        self._next = None
        if failure.step == "compare" and (differs := self._export_difference(failure)):
            self._add(differs, Location())
            return False
        location = Location()
        is_first = not self._report.problems
        if failure.step != "export":
            assert self._prober is not None
            try:
                location = self._prober.locate(failure, self._recipe, self._skipped)
            except OutOfTimeError:
                sure = self._prober.ops_at(failure.suspects) if failure.op else ()
                self._add(failure, Location(tuple(sure)))
                raise
        self._add(failure, location)
        if is_first and location.minimal and self._prober:
            self._report.minimal = self._saved(self._prober.part(location.minimal, failure))
        if fixes := self._find_fixes(failure, location):
            self._recipe = self._recipe.plus(fixes)
            self._add(failure, location, fixes)
            return True
        return self._skip(failure, location)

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

        with contextlib.suppress(RuntimeError, ValueError, TypeError):
            if isinstance(data := run_forked(save, self._deadline), bytes):
                return data, part.samples
        return None

    def _add(self, failure: PipelineFailure, location: Location, fixes: Sequence[Fix] = ()) -> None:
        """Add a row for each module of a failure, or update the one that it has."""
        report, new = self._report, list(self._problems(failure, location))
        report.seconds_to_place = report.seconds_to_place or time.monotonic() - self._start
        rows = {problem.key: problem for problem in report.problems}
        for problem in new:
            old = rows.get(problem.key, problem)
            nodes = tuple(dict.fromkeys((*old.nodes, *problem.nodes)))
            rows[problem.key] = replace(old, nodes=nodes, fixes=(*old.fixes, *fixes))
        report.problems = list(rows.values())
        self._parent.send(report)

    def _problems(self, failure: PipelineFailure, location: Location) -> Iterator[Problem]:
        detail = f"{failure.error}."
        if failure.causes:
            assert self._prober is not None
            for cause in failure.causes:
                node = self._prober.subject.stage.graph[cause.node]
                place = Place(node.id, node.module, node.source)
                text = f"{detail} {cause.detail}"
                yield Problem(failure, cause.kind, place, cause.nodes, text, cause.advice)
            return
        advice = advice_for_setup(failure) if location.is_everywhere else advice_for(failure)
        if not location.culprits:
            is_placed = failure.step == "export" or failure.kind == "export_differs" or failure.op
            place = failure.suspects[0] if is_placed and failure.suspects else Place()
            if not (is_placed or location.is_everywhere):
                detail += " No part of the model was found that fails by itself."
            yield Problem(failure, failure.kind, place, (), detail, advice)
            return
        assert self._prober is not None
        if len(location.minimal or ()) > 1 and not failure.op:
            detail += f" It takes these ops together: {', '.join(location.minimal or ())}."
        by_module: dict[str | None, list[str]] = {}
        for op in location.culprits:
            by_module.setdefault(place_of(self._prober.cutter.nodes[op]).module, []).append(op)
        for ops in by_module.values():
            place = place_of(self._prober.cutter.nodes[ops[0]])
            yield Problem(failure, failure.kind, place, tuple(ops), detail, advice)

    def _candidates(
        self, failure: PipelineFailure, location: Location, recipe: Recipe
    ) -> list[Fix]:
        prober = self._prober
        ops = [*location.culprits, *(op for cause in failure.causes for op in cause.nodes)]
        nodes = (
            [prober.cutter.nodes[op] for op in dict.fromkeys(ops) if op in prober.cutter.ops]
            if prober
            else []
        )
        fixes = candidates(failure, nodes, recipe.setup, prober.subject if prober else None)
        return [fix for fix in fixes if fix not in recipe.fixes]

    def _find_fixes(self, failure: PipelineFailure, location: Location) -> list[Fix]:
        """Return fixes that get past a failure. Those that can are tried on the failing part."""
        if location.is_everywhere and failure.kind == "timeout":
            return []
        part = None
        if self._prober and location.minimal and not failure.causes:
            part = self._prober.part(location.minimal, failure)
        tries = iter(range(_MOST_TRIES_ON_A_PART))
        for fix in self._candidates(failure, location, self._recipe):
            if part and fix.before != "export":
                if fixes := self._works_on_part(part, [fix], failure, location, tries):
                    # The last fix of several may be enough by itself.
                    last = fixes[1:] and self._works_on_part(
                        part, fixes[-1:], failure, location, iter([0])
                    )
                    return last or fixes
                continue
            outcome = self._run_whole(self._recipe.plus([fix]), Scope())
            steps = (STEPS.index(each.step) for each in outcome.failures)
            if min(steps, default=len(STEPS)) > STEPS.index(failure.step) or (
                failure.step not in ("export", "compare")
                and outcome.step == failure.step
                and not outcome.has(failure)
            ):
                self._next = None if outcome.step == "compare" and outcome.failures else outcome
                return [fix]
        return []

    def _works_on_part(
        self,
        part: Subgraph,
        fixes: list[Fix],
        failure: PipelineFailure,
        location: Location,
        tries: Iterator[int],
    ) -> list[Fix]:
        """Return the fixes, with more for any failure that they lead to, if the part then runs."""
        assert self._prober is not None
        if next(tries, None) is None:
            return []
        recipe = self._recipe.plus(fixes)
        # One quantized op says little about accuracy, which the run of the whole model checks.
        last = "run" if recipe.setup.quantizer and failure.step != "compare" else "compare"
        outcome = self._prober.try_on(part, recipe, failure, last)
        if not outcome.failures:
            return fixes
        new = outcome.failures[0]
        if len(fixes) == _MOST_FIXES_IN_A_ROW or new.step == "export":
            return []
        if outcome.has(failure) and not (failure.op and "quantize" in failure.op):
            return []
        for fix in self._candidates(new, location, recipe):
            if fix.before == "export":
                continue
            if found := self._works_on_part(part, [*fixes, fix], new, location, tries):
                return found
        return []

    def _skip(self, failure: PipelineFailure, location: Location) -> bool:
        """Leave out what fails, so that the next run shows the failures behind it."""
        setup = self._recipe.setup
        if failure.step == "export":
            source = failure.suspects[0].source
            is_static = setup.dynamic_shapes is None and len(setup.samples) == 1
            if failure.kind in ("dynamic_shape", "fixed_argument") and not is_static:
                pass
            elif source and source[:2] not in self._replay.lines and failure.kind != "timeout":
                self._replay.lines.add(source[:2])
            else:
                return False
            setup = replace(setup, samples=setup.samples[:1], dynamic_shapes=None)
            self._recipe = Recipe(
                setup, tuple(f for f in self._recipe.fixes if f.before != "export")
            )
            self._exports.clear()
        elif failure.step == "compare" or self._skipped.issuperset(location.culprits):
            return False
        self._skipped.update(location.culprits)
        self._is_whole = False
        self._report.with_fixes, self._report.code = None, None
        # The failure came back after these rows' fixes, so they were none.
        self._report.problems = [
            replace(old, fixes=())
            if set(old.nodes) & set(location.culprits) and old.failure.is_like(failure)
            else old
            for old in self._report.problems
        ]
        return True
