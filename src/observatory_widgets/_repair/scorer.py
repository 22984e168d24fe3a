"""Scores a candidate's outputs against those of the float model."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from .._diagnosis.trial.criteria import Criterion
from .._diagnosis.trial.task_metric import TaskMetric
from .._graph.dataflow import Dataflow
from .._graph.model import Graph
from .._graph.output_heads import Head, heads_of
from .._numerics.metrics.labels import Labels, Target, label_source, read_target
from .._numerics.metrics.logits import Choice, Logits, find_logits
from .._numerics.metrics.lost_outputs import OutputsBySample, OutputSlice, wiped_out
from .._numerics.metrics.tensor_metrics import is_float, sqnr
from .._numerics.samples.sample import Calls, Sample, calls_of


@dataclass(frozen=True)
class Accuracy:
    """How good a candidate's outputs are.

    Attributes:
        sqnr_db: The SQNR of all outputs together.
        worst_db: That of the worst output, which is `worst`.
        metric: The value of the user's metric, or NaN if there is none.
        wiped: The parts of the outputs that are wiped out.
    """

    sqnr_db: float = math.nan
    worst_db: float = math.nan
    worst: OutputSlice = OutputSlice()  # noqa: RUF009  It is frozen.
    metric: float = math.nan
    wiped: tuple[OutputSlice, ...] = ()


@dataclass(frozen=True)
class Scorer:
    """The samples that candidates are measured on, with the float model's outputs for them.

    Attributes:
        graph: The float model's graph, if it was exported.
    """

    samples: Sequence[Sample | Calls]
    expected: OutputsBySample
    targets: Sequence[Target]
    metric: TaskMetric | None
    graph: Graph | None

    def score(self, outputs: OutputsBySample) -> Accuracy:
        """Score the outputs of each call of the samples."""
        parts = [OutputSlice(index) for index in _float_outputs(self.expected)]
        scores = {part: Criterion(part).score(self.expected, outputs) for part in parts}
        worst = min(scores, key=scores.__getitem__)
        value = self._metric_value(outputs, parts)
        lost = wiped_out(Dataflow(self.graph) if self.graph else None, self.expected, outputs)
        return Accuracy(sqnr(self.expected, outputs), scores[worst], worst, value, tuple(lost))

    def _metric_value(self, outputs: OutputsBySample, parts: Sequence[OutputSlice]) -> float:
        """Return the metric of the logits, or of the output on which it is worst."""
        if (metric := self.metric) is None:
            return math.nan
        if metric.needs_logits or len(parts) == 1:
            return metric.value(self.expected, outputs, self.targets)
        targets, values = [Target([], label=each.label) for each in self.targets], []
        for part in parts:
            wanted, got = (
                [list(part.pick(run)) for run in side] for side in (self.expected, outputs)
            )
            values.append(metric.value(wanted, got, targets))
        if any(map(math.isnan, values)):
            return math.nan
        return min(values) if metric.higher_is_better else max(values)

    def last(self, count: int) -> Scorer:
        """Return a scorer of only the last samples."""
        calls = sum(len(calls_of(sample)) for sample in self.samples[-count:])
        runs = {"expected": self.expected[-calls:], "targets": self.targets[-calls:]}
        return replace(self, samples=self.samples[-count:], **runs)  # type: ignore[arg-type]


def make_scorer(
    samples: Sequence[Sample | Calls],
    expected: OutputsBySample,
    graph: Graph | None,
    output_names: Sequence[str] | None,
    metric: TaskMetric | None,
    labels: Any,
    logits: Choice,
) -> Scorer:
    """Find the logits and the label of each call, and check that the metric can be computed."""
    if not _float_outputs(expected):
        raise ValueError(
            "The model has no floating-point output, so there is no accuracy to regain. Pass a "
            "model that returns its logits or scores."
        )
    if metric is None:
        return Scorer(samples, expected, [], None, graph)
    count = len(expected[0])
    keys: list[Any] = list(
        output_names if output_names and len(output_names) == count else range(count)
    )
    heads = heads_of(graph) if graph else [Head()] * count
    given, targets = None if labels is None else Labels(labels), []
    calls = [
        (index, call, sample) for index, sample in enumerate(samples) for call in calls_of(sample)
    ]
    for (index, call, sample), values in zip(calls, expected, strict=True):
        outputs = dict(zip(keys, values, strict=True))
        source = label_source(call, given, index)
        target = read_target(index, outputs, heads, logits, source, metric.own)
        found = target.logits
        if not found and metric.needs_logits:
            found = find_logits(outputs, heads, logits, labelled=True)[:1]
        found = [Logits(keys.index(each.key), each.axis) for each in found]
        targets.append(replace(target, logits=found, is_token=isinstance(sample, Calls)))
    if given:
        given.finish(len(samples))
    metric.check(expected, targets)
    return Scorer(samples, expected, targets, metric, graph)


def _float_outputs(expected: OutputsBySample) -> list[int]:
    return [index for index, value in enumerate(expected[0]) if is_float(value) and value.numel()]
