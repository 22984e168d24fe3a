"""Compares every stage's outputs with the reference's on one sample, in any process."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import torch

from ..execution.call_series import inputs_by_run, position_of
from ..metrics.device_sums import moved
from ..metrics.errors import Metric
from ..metrics.labels import Giver, pass_over, read_target
from ..metrics.likelihood import echoes
from ..metrics.logits import Choice, Logits
from ..metrics.row_totals import Scores
from ..metrics.scoring import score_outputs
from ..parallel.job import FeedJob, MeasureItem
from ..runners.recorded_for_workers import Entry
from ..runners.runner import NamedOutputs, StageRunner
from ..samples.feed import Feed


@dataclass
class WorkItem:
    """One sample, with all that goes with it.

    Attributes:
        bound: Each stage's inputs.
        labels: For each call, what gives its label for the reference's logits, if it has one.
        methods: The method that each call names.
        recorded: The outputs of the stages that were recorded elsewhere, by stage and then run.
    """

    bound: list[Any]
    labels: list[Giver | None]
    methods: list[str | None]
    recorded: dict[int, list[Entry]]


@dataclass
class SampleResult:
    """What one sample gave.

    Attributes:
        scores: For each measured call's position and method, each stage's scores by output.
        ran: For each stage, where it was executed and what a reader must know about that.
        logits: The outputs that may be logits. The first was taken.
        echoes: How many labels it has, if they only repeat an input.
    """

    scores: dict[tuple[int, str | None], list[dict[Any, Scores]]]
    ran: list[tuple[str, list[str]]]
    logits: list[Logits]
    labelled: bool
    echoes: int


@dataclass
class ComparedCall:
    """One call of the last stage, for a listener in this process.

    Attributes:
        inputs: The reference's flat inputs.
        logits: The outputs that may be logits.
        classes: The right classes for the first of those, if the call has labels.
        misreads: Whether the runtime would misread an input's layout, or lose a buffer's value.
    """

    sample: int
    inputs: list[Any]
    expected: NamedOutputs
    outputs: NamedOutputs
    scores: dict[Any, Scores]
    logits: list[Logits]
    classes: torch.Tensor | None
    misreads: bool


class AccuracyJob(FeedJob):
    """The job of the accuracy table.

    Args:
        memo: The reference's outputs from earlier calls, as in `CachedSamples.outputs`.
        latest: The last stage's, as in `CachedSamples.latest`.
        listener: Is told of each call that has been scored.
    """

    def __init__(
        self,
        feed: Feed,
        metrics: list[Metric],
        logits: Choice,
        memo: dict[tuple[int, int, int], Any] | None = None,
        latest: dict[str, dict[int, list[Any]]] | None = None,
        listener: Callable[[ComparedCall], None] | None = None,
    ) -> None:
        super().__init__(feed)
        self._listener = listener
        self.metrics, self.logits, self._memo = metrics, logits, memo
        # A first stage is run twice on purpose, to show its noise.
        self._latest = None if feed.records[0].graph is feed.records[-1].graph else latest
        self.recorded = [n for n, r in enumerate(feed.records) if r.recorded is not None]

    @contextlib.contextmanager
    def start(self) -> Iterator[MeasureItem]:
        """Yield what turns a `WorkItem` into a `SampleResult`."""
        feed = self.feed
        with contextlib.ExitStack() as running:
            runners = [
                running.enter_context(StageRunner(feed, stage, self._latest if stage else None))
                for stage in range(len(feed.records))
            ]
            yield functools.partial(self._compare, feed, runners)

    def _compare(
        self, feed: Feed, runners: list[StageRunner], index: int, item: WorkItem
    ) -> SampleResult:
        scores, found, repeats, taken = {}, list[Logits](), list[int](), 0
        about_labels: list[str] = []
        for run_number, bound in enumerate(inputs_by_run(item.bound)):
            for stage in self.recorded:
                runners[stage].recorded = item.recorded[stage][run_number]
            known, position = {} if self._memo is None else self._memo, position_of(bound[0])
            if (run := (id(feed.records[0].graph), index, position)) not in known:
                known[run] = runners[0].run(index, bound[0])
            reference, give = known[run], item.labels[position]
            pass_over(item.labels[taken:position])
            heads, taken = feed.heads(bound[0]), position + 1
            target = read_target(index, reference, heads, self.logits, give, self.metrics)
            target = replace(target, is_token=len(item.labels) > 1)
            if target.label is None:
                item.labels[position] = None
            about_labels += target.remarks
            found = max(found, list(target.candidates), key=len)
            if target.classes is not None:
                repeats.append(echoes(target.classes, bound[0]))
            scored = scores[position, item.methods[position]] = list[dict[Any, Scores]]()
            for stage, runner in enumerate(runners):
                outputs = reference
                if stage:
                    outputs = _on_reference_devices(
                        runner.run(index, bound[stage], reference), reference
                    )
                where = feed.where(stage, index, bound[stage])
                scored.append(score_outputs(reference, outputs, target, self.metrics, where))
            if self._listener:
                self._listener(
                    ComparedCall(
                        index,
                        bound[0],
                        reference,
                        outputs,
                        scored[-1],
                        target.logits,
                        target.classes,
                        runner.misreads,
                    )
                )
        pass_over(item.labels[taken:])
        ran = [(runner.executed_on, [*runner.remarks, *about_labels]) for runner in runners]
        labelled = any(item.labels)
        return SampleResult(scores, ran, found, labelled, sum(repeats) * all(repeats))


def _on_reference_devices(outputs: NamedOutputs, reference: NamedOutputs) -> NamedOutputs:
    return {key: moved(outputs[key], getattr(v, "device", None)) for key, v in reference.items()}
