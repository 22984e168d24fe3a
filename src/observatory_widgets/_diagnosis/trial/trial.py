"""Two stages and their samples, on which a change to the candidate can be tried."""

from __future__ import annotations

import contextlib
import copy
import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import pandas as pd
import torch
from torch.utils import _pytree as pytree

from ..._core.interrupts import all_or_nothing
from ..._core.measurement.model import POOR_DB
from ..._graph.dataflow import Dataflow
from ..._graph.layer_names import LayerNames
from ..._graph.matching.match import match
from ..._graph.model import Graph, Node
from ..._graph.precision import why_quantizers_are_fixed
from ..._numerics.execution.call_series import CallInputs, inputs_by_run, position_of
from ..._numerics.execution.constants import with_late_constants
from ..._numerics.execution.interpreter import Execution, StageError, copied, program_of
from ..._numerics.execution.random_state import restored
from ..._numerics.layers.lockstep import Lockstep
from ..._numerics.layers.probes import plan_probes
from ..._numerics.layers.table import match_or_raise, tabulate
from ..._numerics.metrics.labels import (
    Labels,
    LabelSource,
    Target,
    check_order,
    label_source,
    read_target,
    skip_labels,
)
from ..._numerics.metrics.logits import Choice, Logits, find_logits
from ..._numerics.metrics.lost_outputs import OutputsBySample, OutputSlice, wiped_out
from ..._numerics.metrics.tensor_metrics import Metric, is_float, sqnr
from ..._numerics.samples.feed import Feed
from ..._numerics.samples.reading import check_max_samples
from ..._numerics.samples.sample import calls_of, copy_sample, with_its_strides
from ..._records.arguments import as_stages
from ..._stages.program.program import Program, patched
from ..finding import Impact, Score, impact_between, no_impact
from .checkpoints import Checkpoints, can_resume, checkpoint_room
from .criteria import Criterion, criteria_for
from .patches import Patches, cache_room, cached_constants, dependencies
from .task_metric import TaskMetric, read_metric

REFERENCE, CANDIDATE = 0, 1


class Trial:
    """Runs a reference and a candidate on the same samples, with patches, and scores them.

    Args:
        allow_pte: Whether the candidate may be a .pte file, on which nothing can be tried.
        metric, labels, logits: As for `diagnose`.

    Attributes:
        samples: Each stage's inputs for every run to measure, of which `Calls` have several.
        can_simulate: Whether the candidate runs in Python.
        programs: The reference and the candidate, as `apply_patches` has changed them.
        saves_memory: Whether to save memory by decoding some weights again on every run.
        bar: A progress bar that counts runs, if one is showing.
    """

    def __init__(
        self,
        reference: Any,
        candidate: Any,
        inputs: Any,
        max_samples: int,
        *,
        allow_pte: bool = False,
        method: str | None = None,
        metric: str | Metric | None = None,
        labels: Any = None,
        logits: Choice = None,
    ) -> None:
        check_max_samples(max_samples)
        check_order(inputs, labels)
        self._requested_metric = read_metric(metric)
        self._logits_choice = logits
        self.stages = as_stages([reference, candidate])
        self.reference, self.candidate = self.stages
        is_file = self.candidate.compiled and not self.candidate.program
        self.can_simulate = not (allow_pte and is_file)
        program_of(self.reference)  # This raises if the reference cannot run in Python.
        if why := why_quantizers_are_fixed(self.candidate.graph):
            name = self.candidate.name
            raise ValueError(f"Stage {name!r} {why}. Pass the quantized export in its place.")
        self.feed = Feed(self.stages, inputs, outputs_only=not self.can_simulate, method=method)
        self.feed.require_float_ends()
        graphs = (self.reference.graph, self.candidate.graph)
        self.match = match_or_raise(*self.stages) if self.can_simulate else match(*graphs)
        self.programs = list(self.feed.programs)
        self.bar: Any = None
        self.saves_memory = False
        self._checkpoints: Checkpoints | None = None
        self.names = LayerNames(self.reference.graph)
        self._labels = None if labels is None else Labels(labels)
        # For each sample, the source of each call's label, and the number of measured runs.
        self._label_sources: list[tuple[list[LabelSource | None], int]] = []
        self.samples: list[list[list[Any]]] = []
        for index, sample, bound in self.feed.first(max_samples, "max_samples"):
            # A generator may fill the same tensors again for its next sample.
            calls = [replace(call, label=copy_sample(call.label)) for call in calls_of(sample)]
            sources = [label_source(call, self._labels, index) for call in calls]
            runs = list(inputs_by_run(pytree.tree_map_only(torch.Tensor, with_its_strides, bound)))
            self._label_sources.append((sources, len(runs)))
            self.samples += runs
        self._has_all_samples = self.feed.count < max_samples
        if not self.samples:
            raise ValueError(f"None of the first {max_samples} samples calls this method.")
        self.notes = self.feed.notes() + self.feed.simulated()

    @property
    def reference_flow(self) -> Dataflow:
        """The dataflow of the reference's graph."""
        return self.match.flows[REFERENCE]

    @property
    def candidate_flow(self) -> Dataflow:
        """The dataflow of the candidate's graph."""
        return self.match.flows[CANDIDATE]

    @property
    def to_reference(self) -> Mapping[str, str]:
        """For a node of the candidate, the id of the reference's node with the same value."""
        return self.match.sides[CANDIDATE].same

    @property
    def output_node(self) -> Node:
        """The reference's output node, which a finding names if it can blame no op."""
        return self.reference.graph.nodes[-1]

    @cached_property
    def expected(self) -> OutputsBySample:
        """The reference's outputs."""
        outputs = self.run(REFERENCE)
        if not any(is_float(value) and value.numel() for values in outputs for value in values):
            raise ValueError(
                f"Stage {self.reference.name!r} has no floating-point output, so there is no SQNR "
                "to regain. Export a model that returns its logits or scores."
            )
        for index, values in enumerate(outputs):
            if any(is_float(value) and value.numel() and value.isnan().all() for value in values):
                raise ValueError(
                    f"An output of stage {self.reference.name!r} is all NaN in run {index}, so "
                    "nothing can be measured against it. Debugger stops at the first NaN."
                )
        return outputs

    @cached_property
    def targets(self) -> list[Target]:
        """The logits and labels of each run, with the outputs keyed by position."""
        metric, choice = self._requested_metric, self._logits_choice
        own = metric.own if metric else ()
        runs = zip(self.samples, self.expected, strict=True)
        targets = []
        for index, (sources, count) in enumerate(self._label_sources):
            taken = 0
            for bound, values in itertools.islice(runs, count):
                keys = self._output_keys(len(values))
                outputs = dict(zip(keys, values, strict=True))
                heads = self.feed.heads(bound[REFERENCE])
                position = position_of(bound[REFERENCE])
                skip_labels(sources[taken:position])
                taken = position + 1
                target = read_target(index, outputs, heads, choice, sources[position], own)
                logits = target.logits
                if not logits and metric and metric.needs_logits:
                    logits = find_logits(outputs, heads, choice, labelled=True)[:1]
                logits = [Logits(keys.index(each.key), each.axis) for each in logits]
                targets.append(replace(target, logits=logits, is_token=len(sources) > 1))
            skip_labels(sources[taken:])
        if self._labels and self._has_all_samples:
            self._labels.finish(self.feed.count)
        return targets

    def _output_keys(self, count: int) -> list[Any]:
        """Return the names of the reference's outputs, or their positions if they have none."""
        names = self.programs[REFERENCE].signature.output_names
        return list(names) if names and len(names) == count else list(range(count))

    @cached_property
    def metric(self) -> TaskMetric | None:
        """The metric to report beside the SQNR: the user's, or for logits the KL divergence."""
        has_logits = bool(self.targets[0].logits)
        if self._requested_metric is None:
            return read_metric("kl_divergence") if has_logits else None
        self._requested_metric.check(self.expected, self.targets)
        return self._requested_metric

    @cached_property
    def criteria(self) -> list[Criterion]:
        """The criteria by which the outputs are judged."""
        heads = self.feed.heads(self.samples[0][REFERENCE])
        return list(criteria_for(self.expected, self.targets[0].logits, heads))

    @property
    def has_one_output(self) -> bool:
        """Whether only one output is judged."""
        return len({criterion.focus for criterion in self.criteria}) == 1

    def name_of(self, focus: OutputSlice) -> str:
        """Return the name of a part of the outputs, for a sentence."""
        if focus.output is None or (self.has_one_output and not focus.indices):
            return "the output"
        name = self._output_keys(len(self.expected[0]))[focus.output]
        return str(focus).replace(f"output {focus.output}", f"output {name}", 1)

    def damage_text(self, outputs: OutputsBySample) -> str:
        """Return a clause on the worst way in which outputs are bad, or "" if they are not bad."""
        scores = self.criterion_scores(outputs)
        worst = min(scores, key=scores.__getitem__)
        if scores[worst] == -math.inf:
            return f"{self.name_of(worst.focus)} is not finite, or does not fit the reference's"
        if scores[worst] < POOR_DB:
            return f"{self.name_of(worst.focus)} has {worst.text(scores[worst])}"
        lost = self.wiped_out(outputs)
        return f"{self.name_of(lost[0])} is wiped out" if lost else ""

    @cached_property
    def constants(self) -> Patches:
        """Patches that cache the candidate's decoded weights. They change no value."""
        room = cache_room(self.programs[REFERENCE]) if self.saves_memory else math.inf
        return cached_constants(self.programs[CANDIDATE], room)

    def fork(self) -> Trial:
        """Return a copy to which patches can be applied without changing this trial."""
        other = copy.copy(self)
        other.programs = list(self.programs)
        return other

    def with_candidate(self, graph: Graph, program: Program) -> Trial:
        """Return a copy whose candidate has another graph and program."""
        other = self.fork()
        other.candidate = replace(self.candidate, graph=graph, program=program)
        other.stages = [self.reference, other.candidate]
        other.programs[CANDIDATE] = program
        other.match = match(self.reference.graph, graph)
        other.free_constants()
        self.free_constants()
        return other

    def free_constants(self) -> None:
        """Free the decoded weights, which are as large as the float ones, and the checkpoints."""
        self._checkpoints = None
        vars(self).pop("constants", None)

    def apply_patches(self, stage: int, patches: Patches) -> None:
        """Patch a stage for every later run."""
        self.programs[stage] = patched(self.programs[stage], patches, whole=True)
        if stage == REFERENCE:
            vars(self).pop("expected", None)
        elif not self.match.flows[CANDIDATE].constant.isdisjoint(patches):
            self.free_constants()

    def try_patches(self, patches: Patches, *, least: float = -math.inf) -> Impact:
        """Return what patches regain, and keep them if that is at least `least` decibels.

        The impact is missing if there are no patches, or the candidate does not run with them.
        """
        if not patches:
            return no_impact()
        with contextlib.suppress(StageError):
            impact = impact_between(self.score({}), self.score(patches))
            if impact.largest_db >= least:
                self.apply_patches(CANDIDATE, patches)
                return impact
        return no_impact()

    def executions(self, stage: int, program: Program | None = None) -> Iterator[Execution]:
        """Yield a run of a stage, or of a patched copy of it, for each sample."""
        for index, (bound, following) in enumerate(itertools.pairwise([*self.samples, None])):
            yield self.execution(stage, index, program)
            inputs = bound[stage]  # type: ignore[index]
            later = getattr(following and following[stage], "series", None)
            if isinstance(inputs, CallInputs) and inputs.series is not later:
                inputs.series.forget()

    def execution(self, stage: int, index: int, program: Program | None = None) -> Execution:
        """Return a run of a stage, or of a patched copy of it, on one sample."""
        program = program or self.programs[stage]
        return self.feed.execution(stage, index, self.samples[index][stage], program=program)

    def run(self, stage: int, program: Program | None = None) -> OutputsBySample:
        """Return the outputs of a stage, or of a patched copy of it, for each sample."""
        return [execution.outputs() for execution in self.executions(stage, program)]

    def patched_candidate(self, patches: Patches) -> Program:
        """Return the candidate's program with some steps replaced, and its weights cached."""
        return with_late_constants(patched(self.programs[CANDIDATE], {**self.constants, **patches}))

    def outputs(self, patches: Patches) -> OutputsBySample:
        """Return the candidate's outputs with some steps replaced."""
        has_calls = any(isinstance(bound[CANDIDATE], CallInputs) for bound in self.samples)
        if has_calls or not can_resume(self.programs[CANDIDATE]):
            outputs = self.run(CANDIDATE, self.patched_candidate(patches))
        else:
            outputs = self._resumed_outputs(patches)
        if self.bar is not None:
            self.bar.update()
        return outputs

    def _resumed_outputs(self, patches: Patches) -> OutputsBySample:
        """Return the candidate's outputs, skipping first steps that an earlier run had too."""
        program = self.programs[CANDIDATE]
        if self._checkpoints is None or self._checkpoints.program is not program:
            samples = [bound[CANDIDATE] for bound in self.samples]
            room = checkpoint_room(self.programs[REFERENCE])
            self._checkpoints = Checkpoints(program, self.candidate.graph, samples, room)

        def start(index: int, inputs: Sequence[Any], rest: Program, before: Any) -> Execution:
            return self.feed.execution(CANDIDATE, index, inputs, before, program=rest)

        return self._checkpoints.outputs(patches, self.constants, start)

    def score(self, patches: Patches) -> Score:
        """Return the score of the candidate with some steps replaced."""
        return self.score_of(self.outputs(patches))

    def criterion_scores(self, outputs: OutputsBySample) -> dict[Criterion, float]:
        """Return the score of some outputs on each criterion."""
        return {criterion: criterion.score(self.expected, outputs) for criterion in self.criteria}

    def score_of(self, outputs: OutputsBySample) -> Score:
        """Return the score of some outputs."""
        worst = min(self.criterion_scores(outputs).values())
        value = self.metric.value(self.expected, outputs, self.targets) if self.metric else math.nan
        return Score(sqnr(self.expected, outputs), worst, value)

    def constant(self, stage: int, name: str) -> Any:
        """Return the value of a node that reads no input. A tensor subclass is dequantized."""
        program = self.programs[stage]
        cached = self.constants if stage == CANDIDATE else {}
        names = sorted(dependencies(program, name, cached), key=program.order.__getitem__)
        steps = [cached.get(each, program.steps[each]) for each in names]
        value = Execution(program, seed=0, where="A weight").compute(steps, {})
        return value.dequantize() if hasattr(value, "qdata") else value

    def sqnr(self, patches: Patches) -> float:
        """Return the output SQNR with some of the candidate's steps replaced."""
        return sqnr(self.expected, self.outputs(patches))

    def wiped_out(self, outputs: OutputsBySample) -> list[OutputSlice]:
        """Return the outputs, or slices of them, that the candidate has lost."""
        return wiped_out(self.match.flows[REFERENCE], self.expected, outputs)

    def values(self, stage: int, node: str, patches: Patches) -> Iterator[Any]:
        """Yield a node's value each time that it is computed, over all samples."""
        cached = self.constants if stage == CANDIDATE else {}
        program = patched(self.programs[stage], {**cached, **patches})
        # Dropping unused steps must neither drop the node nor change the random numbers.
        if node not in program.steps or program.random:
            program = patched(self.programs[stage], {**cached, **patches}, whole=True)
        program = with_late_constants(program, exclude=[node])
        # A node in a loop is computed again, and a later call needs the state that this one leaves.
        is_top_level = any(step.id == node for step in program.main.steps)
        stops_early = is_top_level and not isinstance(self.samples[-1][stage], CallInputs)
        for run in self.executions(stage, program):
            for name, value in run:
                if name == node:
                    yield copied(value)
                    if stops_early:
                        break

    def layers(self, patches: Patches) -> pd.DataFrame:
        """Return the layer table of the candidate with some steps replaced.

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
def without_side_effects() -> Iterator[None]:
    """Record no gradients, restore the random generators, and give no partial result."""
    with torch.no_grad(), restored(), all_or_nothing():
        yield
