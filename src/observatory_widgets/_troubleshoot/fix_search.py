"""Tries fixes for one failure: on the failing part where it can, and otherwise on the whole."""

from __future__ import annotations

from collections.abc import Callable

from .._core.plugins.interface import Fix
from .._pipeline.recipe import Recipe
from .._stages.fx.subgraph import Subgraph
from .attempt import Outcome
from .failure import STEPS, PipelineFailure
from .fixes import candidates
from .probes import Location, Prober

_MOST_IN_A_ROW = 4
_MOST_TRIES_ON_A_PART = 16


class FixSearch:
    """Looks for changes to a recipe that get it past a failure.

    Attributes:
        outcome: The whole model's outcome with the fixes that were found, if it was run.
    """

    def __init__(
        self,
        recipe: Recipe,
        location: Location,
        prober: Prober | None,
        run_whole: Callable[[Recipe], Outcome],
    ) -> None:
        self._recipe, self._location, self._prober = recipe, location, prober
        self._run_whole, self._tries = run_whole, 0
        self.outcome: Outcome | None = None

    def find(self, failure: PipelineFailure) -> list[Fix]:
        """Return the first fixes that work, or none."""
        if self._location.is_everywhere and failure.kind == "timeout":
            return []
        part = None
        if self._prober and self._location.minimal and not failure.causes:
            part = self._prober.part(self._location.minimal, failure)
        for fix in self._candidates(failure, self._recipe):
            if part is None or fix.before == "export":
                outcome = self._run_whole(self._recipe.plus([fix]))
                if _is_past(outcome, failure):
                    self.outcome = outcome
                    return [fix]
            elif fixes := self._completed(part, [fix], failure):
                if len(fixes) > 1 and not self._try(part, fixes[-1:], failure).failures:
                    return fixes[-1:]
                return fixes
        return []

    def _candidates(self, failure: PipelineFailure, recipe: Recipe) -> list[Fix]:
        nodes, subject = [], None
        if self._prober:
            cutter, subject = self._prober.cutter, self._prober.subject
            ops = [
                *self._location.culprits,
                *(op for cause in failure.causes for op in cause.nodes),
            ]
            nodes = [cutter.nodes[op] for op in dict.fromkeys(ops) if op in cutter.ops]
        fixes = candidates(failure, nodes, recipe.setup, subject)
        return [fix for fix in fixes if fix not in recipe.fixes]

    def _try(self, part: Subgraph, fixes: list[Fix], failure: PipelineFailure) -> Outcome:
        assert self._prober is not None
        self._tries += 1
        recipe = self._recipe.plus(fixes)
        # One quantized op says little about accuracy, which the run of the whole model checks.
        last = "run" if recipe.setup.quantizer and failure.step != "compare" else "compare"
        return self._prober.try_on(part, recipe, failure, last)

    def _completed(self, part: Subgraph, fixes: list[Fix], failure: PipelineFailure) -> list[Fix]:
        """Return the fixes, with more for any failure that they lead to, if the part then runs."""
        if self._tries >= _MOST_TRIES_ON_A_PART:
            return []
        outcome = self._try(part, fixes, failure)
        if not outcome.failures:
            return fixes
        new = outcome.failures[0]
        # A quantized op may need several changes before its error is another one.
        is_useless = outcome.has(failure) and "quantize" not in (failure.op or "")
        if is_useless or len(fixes) == _MOST_IN_A_ROW or new.step == "export":
            return []
        for fix in self._candidates(new, self._recipe.plus(fixes)):
            if fix.before != "export" and (found := self._completed(part, [*fixes, fix], new)):
                return found
        return []


def _is_past(outcome: Outcome, failure: PipelineFailure) -> bool:
    """Whether the pipeline now works, fails at a later step, or fails in another way."""
    if not outcome.failures:
        return True
    step = outcome.failures[0].step
    if step == failure.step:
        return step not in ("export", "compare") and not outcome.has(failure)
    return STEPS.index(step) > STEPS.index(failure.step)
