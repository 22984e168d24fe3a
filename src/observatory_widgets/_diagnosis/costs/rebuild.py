"""Builds a program again with one more fix at a time, checks its outputs, and measures the gain."""

from __future__ import annotations

import contextlib
import logging
import math
import statistics
import warnings
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from torch.export import ExportedProgram
from torch.utils import _pytree as pytree

from ..._core.plugins.interface import Fix
from ..._core.plugins.registry import ask, backend_for
from ..._delegation.placement import place
from ..._delegation.reasons import partition_reasons
from ..._graph.model import Node
from ..._numerics.execution.call_series import CallInputs, measured_calls
from ..._numerics.metrics.lost_outputs import OutputsBySample
from ..._numerics.runners.runtime import RuntimeRunner
from ..._numerics.samples.sample import Sample, copy_sample
from ..._pipeline.adjusted_quantizer import copy_of
from ..._pipeline.inline_delegates import inline_delegates
from ..._pipeline.recipe import Bounds, Recipe, Setup, bounds_of, run_code, with_imports_first
from ..._stages.reader import read_stage
from ..._stages.stage import Stage
from ..._storage.size_table import own_parts
from ..finding import Resource
from ..thresholds import BIT_DB, FLOAT32_DB, GOOD_DB, SAME_ACCURACY_DB
from ..trial.trial import CANDIDATE, REFERENCE, Trial
from .slow import DEFAULT_PARTITIONER
from .suspect import CostSubject, file_bytes, planned_bytes

_INTRODUCTION = """\
# ep is the exported program that you lower, after any quantization. Keep any other arguments
# that you give to the last two calls, such as constant_methods."""
_SIMILAR_FILE = 0.05
_IN_PLACE = Fix("", backend_config={"run_reinplace_pass": "True"})
_INITIAL_VALUES = Fix(
    "",
    code="from executorch.exir.passes.init_mutable_pass import InitializedMutableBufferPass",
    before="finish",
    backend_config={"passes": ['InitializedMutableBufferPass(["b_"])']},
)


class NotRebuiltError(Exception):
    """A build gave no measurement. The message is a clause that says why."""


class Build(NamedTuple):
    """A finished program whose outputs were checked."""

    recipe: Recipe
    stage: Stage
    sqnr_db: float


class Rebuilder:
    """Lowers the candidate's own ops again, since the user's pipeline is not known.

    A saving is the difference between two such builds, so it holds whatever else differs from the
    user's file.

    Attributes:
        plain: The build without a fix.
        latest: The build with all the fixes that were kept.

    Raises:
        NotRebuiltError: If no build without a fix gives the candidate's outputs.
    """

    def __init__(
        self, trial: Trial, subject: CostSubject, outputs: OutputsBySample, partitioner: Any
    ) -> None:
        self._trial, self._subject, self._given = trial, subject, trial.score_of(outputs)
        self._is_damaged = bool(trial.wiped_out(outputs))
        if sum(bool(method.read.listing.steps) for method in subject.finished.methods) > 1:
            raise NotRebuiltError("it has several methods, which may share weights and buffers")
        self._partitioner = partitioner or _default_partitioner(subject.candidate)
        self.has_default_partitioner = partitioner is None
        with _as_not_rebuilt("it could not be exported again"):
            self._source = self._exported()
        setup = Setup(self._source, [Sample(())], partitioner=self._partitioner)
        self.latest = self.plain = self._build(Recipe(setup, tuple(self._finishing_options())))
        if _input_sizes(self.plain.stage) != _input_sizes(subject.candidate):
            raise NotRebuiltError("a new export has other bounds on its sizes")
        growth = file_bytes(self.plain.stage) / subject.file_bytes - 1
        if self._source is subject.reference.artifact and abs(growth) > _SIMILAR_FILE:
            raise NotRebuiltError("lowering the reference gives a file of another size")

    @cached_property
    def is_faithful(self) -> bool:
        """Whether the build without a fix delegates what the candidate does, in as many pieces."""
        given, rebuilt = (
            place(stage.graph) for stage in (self._subject.candidate, self.plain.stage)
        )
        counts = [len(each.delegates) for each in (given, rebuilt)]
        ops = [
            Counter(row.op for row in each.costliest if row.elements != 0)
            for each in (given, rebuilt)
        ]
        return ops[0] == ops[1] and max(counts) <= 1.25 * min(counts) + 1

    def counterpart(self, node: Node) -> Node | None:
        """Return a portable op of the rebuilt program that is like one of the candidate's."""
        alike = [n for n in self.plain.stage.graph if n.op == node.op and n.reason]
        return next((n for n in alike if n.module == node.module), next(iter(alike), None))

    def with_fix(self, fix: Fix) -> Build:
        """Return the latest build with one more fix. Raise if that fails or harms the outputs."""
        return self._build(self.latest.recipe.plus([fix]))

    def saving(self, resource: Resource, before: Stage, after: Stage) -> float:
        """Return the bytes or the milliseconds that one build needs less than another."""
        if resource != "time":
            measure = file_bytes if resource == "file" else planned_bytes
            return measure(before) - measure(after)
        feed = self._trial.feed
        with (
            _as_not_rebuilt("it could not be timed"),
            RuntimeRunner(feed, CANDIDATE, before) as first,
            RuntimeRunner(feed, CANDIDATE, after) as second,
        ):
            old, new = first.timed_against(second, list(_timed_call(self._trial)))
        gains = [one - other for one, other in zip(old, new, strict=True)]
        if statistics.median(gains) <= 0:
            return 0
        return 1000 * (statistics.quantiles(old)[0] - statistics.quantiles(new)[0])

    def code(self, *fixes: Fix) -> str:
        """Return the lines that lower and finish `ep` with some fixes."""
        recipe = Recipe(self.plain.recipe.setup, (*self.plain.recipe.fixes, *fixes))
        lines = [_INTRODUCTION, *recipe.later_code(self._source).values()]
        is_known = self.has_default_partitioner and (
            self.is_faithful or DEFAULT_PARTITIONER in fixes
        )
        if self._partitioner and is_known:
            kind = type(self._partitioner)
            made = f"from {kind.__module__} import {kind.__name__}\npartitioner = {kind.__name__}()"
            lines.insert(1, made)
        elif self._partitioner:
            lines.insert(1, "# partitioner is the one that you lower with.")
        return with_imports_first(["\n".join(lines)])

    def _exported(self) -> ExportedProgram:
        candidate, reference = self._subject.candidate, self._subject.reference
        has_subgraphs = any(
            n.id in candidate.graph.members and not n.inline for n in candidate.graph
        )
        if candidate.program and not has_subgraphs:
            finished = candidate.artifact.exported_program(candidate.method)
            bounds = bounds_of(finished)
            return inline_delegates(finished, copy_sample(self._example(bounds)), bounds)
        if not isinstance(reference.artifact, ExportedProgram):
            raise NotRebuiltError("the reference is no ExportedProgram")
        if any(v.quantization for node in candidate.graph for v in node.outputs):
            raise NotRebuiltError(
                "its quantizers can be recovered only from the result of to_executorch(), and "
                "only without a cond or a loop"
            )
        return reference.artifact

    def _example(self, bounds: Bounds) -> list[Any]:
        """Return inputs in which no dynamic size is 1, if there are any. Export would fix that."""
        calls = [list(bound[CANDIDATE]) for bound in self._trial.samples]
        example = pytree.tree_leaves(self._trial.programs[REFERENCE].signature.example)
        if len(example) == len(calls[0]):
            calls.append(example)

        def fits(call: list[Any]) -> bool:
            return all(call[index].shape[axis] > 1 for index in bounds for axis in bounds[index])

        return next(filter(fits, calls), calls[0])

    def _finishing_options(self) -> Iterator[Fix]:
        """Yield the options of `to_executorch` that the candidate shows signs of."""
        if any(node.op == "index_put_" for node in self._subject.candidate.graph):
            yield _IN_PLACE
        if any(part.kind == "state" for part in own_parts(self._subject.finished)):
            yield _INITIAL_VALUES

    def _build(self, recipe: Recipe) -> Build:
        # With this module's name, a capture that is under way does not record the build.
        names = {
            "ep": self._source,
            "partitioner": copy_of(self._partitioner),
            "__name__": __name__,
        }
        with _as_not_rebuilt("the build failed"), partition_reasons():
            for code in recipe.later_code(self._source).values():
                run_code(code, names)
            stage = read_stage(names["program"], name="rebuilt")
            with RuntimeRunner(self._trial.feed, CANDIDATE, stage) as runner:
                samples = enumerate(self._trial.samples)
                outputs = [runner.outputs(index, bound[CANDIDATE]) for index, bound in samples]
        score, given = self._trial.score_of(outputs), self._given.worst_db
        enough = FLOAT32_DB if given >= FLOAT32_DB else max(GOOD_DB, given - BIT_DB)
        needed = min(given - SAME_ACCURACY_DB, enough)
        if not score.worst_db >= needed or not math.isfinite(given):
            raise NotRebuiltError(f"the output went from {given:.1f} to {score.worst_db:.1f} dB")
        if not self._is_damaged and self._trial.wiped_out(outputs):
            raise NotRebuiltError("a part of the output was wiped out")
        return Build(recipe, stage, score.sqnr_db)


def _timed_call(trial: Trial) -> list[Any]:
    """Return the last call of the first sample, which for a language model decodes."""
    first = trial.samples[0][CANDIDATE]
    return measured_calls(first.series)[-1] if isinstance(first, CallInputs) else first


def _input_sizes(stage: Stage) -> list[Any]:
    """Return the largest shape that each input may have."""
    assert stage.compiled is not None
    plan = stage.compiled.plan
    return [list(getattr(plan.values[index].val, "sizes", ())) for index in plan.inputs]


def _default_partitioner(candidate: Stage) -> Any:
    backends = sorted({node.backend for node in candidate.graph if node.backend})
    if not backends:
        return None
    if len(backends) == 1 and (default := ask(backend_for(backends[0]), "partitioner", None)):
        return default
    raise NotRebuiltError(f"{' and '.join(backends)} needs your partitioner=")


@contextlib.contextmanager
def _as_not_rebuilt(clause: str) -> Iterator[None]:
    """Hide the warnings of a step that the user did not write, and reword its error."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    except NotRebuiltError:
        raise
    except Exception as error:  # Export, a backend and the runtime may raise anything.
        logging.getLogger(__name__).debug(clause, exc_info=True)
        first_line = str(error).strip().partition("\n")[0][:200].rstrip(".")
        raise NotRebuiltError(f"{clause} ({type(error).__name__}: {first_line})") from error
