"""Two stages and their samples, on which a change to the candidate can be tried."""

from __future__ import annotations

import contextlib
import copy
import itertools
import math
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

import pandas as pd
import torch
from torch.utils import _pytree as pytree

from ..._core.interrupts import all_or_nothing
from ..._core.measurement.model import POOR_DB
from ..._graph.layer_names import LayerNames
from ..._graph.matching.match import match
from ..._graph.model import Graph
from ..._graph.precision import why_quantizers_are_fixed
from ..._numerics.execution.call_series import CallInputs, inputs_by_run, position_of
from ..._numerics.execution.interpreter import Execution, StageError, copied, program_of
from ..._numerics.execution.random_state import restored
from ..._numerics.layers.lockstep import Lockstep
from ..._numerics.layers.probes import plan_probes
from ..._numerics.layers.table import match_or_raise, tabulate
from ..._numerics.metrics.labels import (
    Giver,
    Labels,
    Target,
    check_order,
    label_giver,
    pass_over,
    read_target,
)
from ..._numerics.metrics.logits import Choice, Logits, find_logits
from ..._numerics.metrics.lost_outputs import OutputsBySample, OutputSlice, wiped_out
from ..._numerics.metrics.tensor_metrics import Metric, is_float, sqnr
from ..._numerics.samples.feed import Feed
from ..._numerics.samples.reading import check_max_samples
from ..._numerics.samples.sample import calls_of, copy_sample
from ..._records.arguments import as_stages
from ..._stages.program.program import Program, Step, patched
from ..finding import Impact, Score, between, no_impact, regained
from .criteria import Criterion, criteria_for
from .patches import Patches, constants
from .task_metric import TaskMetric, read_metric

REFERENCE, CANDIDATE = 0, 1


class Trial:
    """Holds the samples, since each try runs all of them again.

    Args:
        files: Whether the candidate may be a .pte file, on which nothing can be tried.
        metric, labels, logits: As for `diagnose`.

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
        metric: str | Metric | None = None,
        labels: Any = None,
        logits: Choice = None,
    ) -> None:
        check_max_samples(max_samples)
        check_order(inputs, labels)
        self._asked, self._chosen = read_metric(metric), logits
        self.stages = as_stages([reference, candidate])
        self.can_simulate = not (files and self.stages[1].compiled and not self.stages[1].program)
        program_of(self.stages[REFERENCE])
        if why := why_quantizers_are_fixed(self.stages[CANDIDATE].graph):
            name = self.stages[CANDIDATE].name
            raise ValueError(f"Stage {name!r} {why}. Pass the quantized export in its place.")
        self.feed = Feed(self.stages, inputs, outputs_only=not self.can_simulate, method=method)
        self.feed.require_float_ends()
        graphs = (stage.graph for stage in self.stages)
        self.match = match_or_raise(*self.stages) if self.can_simulate else match(*graphs)
        self.programs = list(self.feed.programs)
        self.bar: Any = None
        self.frugal = False
        self.names = LayerNames(self.stages[REFERENCE].graph)
        self._labels = None if labels is None else Labels(labels)
        self._givers: list[list[Giver | None]] = []
        self._run_counts: list[int] = []
        self.samples: list[list[list[Any]]] = []
        for index, sample, bound in self.feed.first(max_samples, "max_samples"):
            # A generator may fill the same tensors again for its next sample.
            calls = [replace(call, label=copy_sample(call.label)) for call in calls_of(sample)]
            self._givers.append([label_giver(call, self._labels, index) for call in calls])
            runs = list(inputs_by_run(pytree.tree_map_only(torch.Tensor, _with_its_strides, bound)))
            self._run_counts.append(len(runs))
            self.samples += runs
        self._has_all_samples = self.feed.count < max_samples
        if not self.samples:
            raise ValueError(f"None of the first {max_samples} samples calls this method.")
        self.notes = self.feed.notes() + self.feed.simulated()

    @cached_property
    def expected(self) -> OutputsBySample:
        """The reference's outputs."""
        outputs = [run.outputs() for run in self.executions(REFERENCE)]
        if not any(is_float(value) and value.numel() for values in outputs for value in values):
            raise ValueError(
                f"Stage {self.stages[0].name!r} has no floating-point output, so there is no SQNR "
                "to regain. Export a model that returns its logits or scores."
            )
        for index, values in enumerate(outputs):
            if any(is_float(value) and value.numel() and value.isnan().all() for value in values):
                raise ValueError(
                    f"An output of stage {self.stages[0].name!r} is all NaN in run {index}, so "
                    "nothing can be measured against it. Debugger stops at the first NaN."
                )
        return outputs

    @cached_property
    def targets(self) -> list[Target]:
        """The logits and labels of each run, with the outputs keyed by position."""
        own = self._asked.own if self._asked else ()
        names = self.programs[REFERENCE].signature.output_names
        runs, targets = zip(self.samples, self.expected, strict=True), []
        for index, (givers, count) in enumerate(zip(self._givers, self._run_counts, strict=True)):
            taken = 0
            for bound, values in itertools.islice(runs, count):
                keys: list[Any] = list(range(len(values)))
                keys = list(names) if names and len(names) == len(values) else keys
                outputs, position = dict(zip(keys, values, strict=True)), position_of(bound[0])
                heads = self.feed.heads(bound[REFERENCE])
                pass_over(givers[taken:position])
                target = read_target(index, outputs, heads, self._chosen, givers[position], own)
                logits, taken = target.logits, position + 1
                if not logits and self._asked and self._asked.needs_logits:
                    logits = find_logits(outputs, heads, self._chosen, labelled=True)[:1]
                logits = [Logits(keys.index(each.key), each.axis) for each in logits]
                targets.append(replace(target, logits=logits, is_token=len(givers) > 1))
            pass_over(givers[taken:])
        if self._labels and self._has_all_samples:
            self._labels.finish(self.feed.count)
        return targets

    @cached_property
    def metric(self) -> TaskMetric | None:
        """The metric to report beside the SQNR: the user's, or for logits the KL divergence."""
        has_logits = bool(self.targets[0].logits)
        if self._asked is None:
            return read_metric("kl_divergence") if has_logits else None
        self._asked.check(self.expected, self.targets)
        return self._asked

    @cached_property
    def criteria(self) -> list[Criterion]:
        """All that the outputs must do well on."""
        heads = self.feed.heads(self.samples[0][REFERENCE])
        return list(criteria_for(self.expected, self.targets[0].logits, heads))

    @property
    def has_one_output(self) -> bool:
        """Whether only one output is judged."""
        return len({criterion.focus for criterion in self.criteria}) == 1

    def name_of(self, focus: OutputSlice) -> str:
        """A part of the outputs, for a sentence."""
        if focus.output is None or (self.has_one_output and not focus.indices):
            return "the output"
        names = self.programs[REFERENCE].signature.output_names
        is_named = names and len(names) == len(self.expected[0])
        name = names[focus.output] if names and is_named else focus.output
        return str(focus).replace(f"output {focus.output}", f"output {name}", 1)

    def damage_text(self, outputs: OutputsBySample) -> str:
        """A clause on the worst way in which some outputs are bad, or nothing if they are not."""
        scores = {each: each.score(self.expected, outputs) for each in self.criteria}
        worst = min(scores, key=scores.__getitem__)
        if scores[worst] == -math.inf:
            return f"{self.name_of(worst.focus)} is not finite, or does not fit the reference's"
        if scores[worst] < POOR_DB:
            return f"{self.name_of(worst.focus)} has {worst.text(scores[worst])}"
        lost = self.wiped_out(outputs)
        return f"{self.name_of(lost[0])} is wiped out" if lost else ""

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

    def with_candidate(self, graph: Graph, program: Program) -> Trial:
        """A copy whose candidate is written in another way."""
        other = self.fork()
        stage = replace(self.stages[CANDIDATE], graph=graph, program=program)
        other.stages, other.programs[CANDIDATE] = [self.stages[REFERENCE], stage], program
        other.match = match(self.stages[REFERENCE].graph, graph)
        other.release()
        self.release()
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

    def mend(self, patches: Patches, *, least: float = -math.inf) -> Impact:
        """Return what patches regain, and keep them if that is at least `least` decibels.

        The impact is missing if there are no patches, or the candidate does not run with them.
        """
        if not patches:
            return no_impact()
        with contextlib.suppress(StageError):
            impact = between(self.score({}), self.score(patches))
            # A small output or the KL divergence may gain where the SQNR of all outputs does not.
            if max(impact.db, regained(impact.before.worst_db, impact.after.worst_db)) >= least:
                self.amend(CANDIDATE, patches)
                return impact
        return no_impact()

    def executions(self, stage: int, program: Program | None = None) -> Iterator[Execution]:
        """A run of a stage, or of a patched copy of it, on each sample."""
        for index, (bound, following) in enumerate(itertools.pairwise([*self.samples, None])):
            yield self.execution(stage, index, program)
            inputs = bound[stage]  # type: ignore[index]
            later = getattr(following and following[stage], "series", None)
            if isinstance(inputs, CallInputs) and inputs.series is not later:
                inputs.series.forget()

    def execution(self, stage: int, index: int, program: Program | None = None) -> Execution:
        """One of those runs."""
        program = program or self.programs[stage]
        return self.feed.execution(stage, index, self.samples[index][stage], program=program)

    def outputs(self, patches: Patches) -> OutputsBySample:
        """The candidate's outputs with some steps replaced."""
        program = patched(self.programs[CANDIDATE], {**self.constants, **patches})
        outputs = [run.outputs() for run in self.executions(CANDIDATE, program)]
        if self.bar is not None:
            self.bar.update()
        return outputs

    def score(self, patches: Patches) -> Score:
        """How good the outputs are with some of the candidate's steps replaced."""
        return self.score_of(self.outputs(patches))

    def score_of(self, outputs: OutputsBySample) -> Score:
        """How good some outputs are."""
        worst = min(criterion.score(self.expected, outputs) for criterion in self.criteria)
        value = self.metric.value(self.expected, outputs, self.targets) if self.metric else math.nan
        return Score(sqnr(self.expected, outputs), worst, value)

    def constant(self, stage: int, name: str) -> Any:
        """The value of a node that does not depend on the inputs, decoded if it is a subclass."""
        program, held = self.programs[stage], self.constants if stage == CANDIDATE else {}
        steps: dict[str, Step] = {}

        def need(name: str) -> None:
            step = held.get(name) or program.steps[name]
            for read in step.reads:
                need(read)
            steps.setdefault(name, step)

        need(name)
        value = Execution(program, seed=0, where="A weight").compute(list(steps.values()), {})
        return value.dequantize() if hasattr(value, "qdata") else value

    def sqnr(self, patches: Patches) -> float:
        """The output SQNR with some of the candidate's steps replaced."""
        return sqnr(self.expected, self.outputs(patches))

    def wiped_out(self, outputs: OutputsBySample) -> list[OutputSlice]:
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
        if isinstance(self.samples[-1][stage], CallInputs):  # The next call needs this one's state.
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
            run.merge(run.measure(index, *bound))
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


def _with_its_strides(tensor: torch.Tensor) -> torch.Tensor:
    """A copy. `clone` would close the gaps of a slice, which the runtime refuses."""
    if tensor.layout != torch.strided or tensor.is_contiguous() or not tensor.numel():
        return tensor.clone()
    span = 1 + sum(
        (size - 1) * step for size, step in zip(tensor.shape, tensor.stride(), strict=True)
    )
    return tensor.as_strided((span,), (1,)).clone().as_strided(tensor.shape, tensor.stride())
