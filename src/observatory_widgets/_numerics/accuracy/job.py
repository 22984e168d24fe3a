"""Makes a work item of each sample, and compares the stages' outputs on it in any process."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch.utils import _pytree as pytree

from ..execution.call_series import (
    CallInputs,
    CallSeries,
    inputs_by_run,
    measured_calls,
    position_of,
)
from ..metrics.device_sums import moved
from ..metrics.labels import (
    Labels,
    LabelSource,
    Target,
    class_labels,
    count_repeated_inputs,
    label_source,
    read_target,
    skip_labels,
)
from ..metrics.logits import Choice, Logits, find_logits
from ..metrics.scoring import Scores, score_outputs
from ..metrics.tensor_metrics import Metric
from ..parallel.worker import FeedJob, MeasureItem
from ..runners.recorded import (
    RawLayouts,
    RecordedOutputs,
    by_run,
    load_outputs,
    outputs_of_sample,
    with_file_contents,
)
from ..runners.runner import NamedOutputs, StageRunner
from ..samples.feed import Feed
from ..samples.sample import Calls, Sample, calls_of

_MOST_SHAPES = 4096


@dataclass
class WorkItem:
    """One sample with its labels and recorded outputs, ready to be sent to a worker.

    Attributes:
        bound: Each stage's inputs.
        labels: For each call, a function that returns its label given the logits, or None.
        methods: The method that each call names.
        recorded: The outputs of the stages that were recorded elsewhere, by stage and then run.
    """

    bound: list[Any]
    labels: list[LabelSource | None]
    methods: list[str | None]
    recorded: dict[int, list[RecordedOutputs]]


@dataclass
class SampleResult:
    """The scores of every stage on one sample.

    Attributes:
        scores: For each measured call's position and method, each stage's scores by output.
        ran: For each stage, where it was executed, and notes on how.
        logits: The outputs that may be logits. The first one was used.
        echoes: The number of labels if they all repeat an input, and otherwise 0.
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
        target: The outputs that may be logits, and the right classes if the call has labels.
        misreads: Whether the runtime would misread an input's layout, or lose a buffer's value.
    """

    sample: int
    inputs: list[Any]
    expected: NamedOutputs
    outputs: NamedOutputs
    scores: dict[Any, Scores]
    target: Target
    misreads: bool


class AccuracyJob(FeedJob):
    """The job of the accuracy table.

    Args:
        memo: The reference's outputs from earlier calls, as in `CachedSamples.outputs`.
        latest: The last stage's outputs, as in `CachedSamples.latest`.
        listener: Is called with each call that has been scored.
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
        self._latest = None if feed.stages[0].graph is feed.stages[-1].graph else latest
        self.recorded = [n for n, r in enumerate(feed.stages) if r.recorded is not None]

    @contextlib.contextmanager
    def start(self) -> Iterator[MeasureItem]:
        """Yield the function that turns a `WorkItem` into a `SampleResult`."""
        with contextlib.ExitStack() as running:
            runners = [
                running.enter_context(StageRunner(self.feed, n, self._latest if n else None))
                for n in range(len(self.feed.stages))
            ]
            yield functools.partial(self._compare, runners)

    def _compare(self, runners: list[StageRunner], index: int, item: WorkItem) -> SampleResult:
        feed = self.feed
        scores: dict[tuple[int, str | None], list[dict[Any, Scores]]] = {}
        logits: list[Logits] = []
        echoed: list[int] = []
        next_label = 0  # The labels before this position have been read or skipped.
        label_notes: list[str] = []
        for run_number, bound in enumerate(inputs_by_run(item.bound)):
            for stage in self.recorded:
                runners[stage].recorded = item.recorded[stage][run_number]
            position = position_of(bound[0])
            cache = {} if self._memo is None else self._memo
            key = (id(feed.stages[0].graph), index, position)
            if key not in cache:
                cache[key] = runners[0].run(index, bound[0])
            reference = cache[key]
            skip_labels(item.labels[next_label:position])
            next_label = position + 1
            heads, get_label = feed.heads(bound[0]), item.labels[position]
            target = read_target(index, reference, heads, self.logits, get_label, self.metrics)
            target = replace(target, is_token=len(item.labels) > 1)
            if target.label is None:
                item.labels[position] = None
            label_notes += target.remarks
            logits = max(logits, list(target.candidates), key=len)
            if target.classes is not None:
                echoed.append(count_repeated_inputs(target.classes, bound[0]))
            scored = scores[position, item.methods[position]] = []
            for stage, runner in enumerate(runners):
                outputs = reference
                if stage:
                    outputs = runner.run(index, bound[stage], reference)
                    devices = {k: getattr(value, "device", None) for k, value in reference.items()}
                    outputs = {k: moved(outputs[k], device) for k, device in devices.items()}
                where = feed.where(stage, index, bound[stage])
                scored.append(score_outputs(reference, outputs, target, self.metrics, where))
            if self._listener:
                call = ComparedCall(
                    index, bound[0], reference, outputs, scored[-1], target, runner.misreads
                )
                self._listener(call)
        skip_labels(item.labels[next_label:])
        ran = [(runner.executed_on, [*runner.remarks, *label_notes]) for runner in runners]
        labelled = any(item.labels)
        return SampleResult(scores, ran, logits, labelled, sum(echoed) if all(echoed) else 0)


def work_items(
    job: AccuracyJob,
    samples: Iterable[tuple[int, Sample | Calls, list[Any]]],
    labels: Labels | None,
    *,
    ahead: bool,
) -> Iterator[tuple[int, WorkItem]]:
    """Yield each sample's index and work item.

    Args:
        ahead: Whether the items go to workers, so that labels are read before the logits exist.
    """
    feed = job.feed
    shapes: dict[str, Any] = {}
    for index, sample, bound in samples:
        calls, runs = calls_of(sample), len(measured_calls(bound[0]))
        sources: list[LabelSource | None] = []
        for position, call in enumerate(calls):
            inputs = bound[0].calls[position] if isinstance(bound[0], CallSeries) else bound[0]
            get_label = label_source(call, labels, index)
            if labels and ahead:
                is_measured = getattr(inputs, "measured", True)
                like = _logits_like(job, shapes, index, inputs) if is_measured else None
                get_label = functools.partial(_checked_label, labels.take(index, like), like, index)
            sources.append(get_label)
        entries = {}
        for stage in job.recorded:
            outputs = outputs_of_sample(feed.stages[stage], index)
            if ahead:
                outputs = with_file_contents(outputs)
            entries[stage] = by_run(outputs, runs, feed.where(stage, index))
        yield index, WorkItem(bound, sources, [call.method for call in calls], entries)


def _logits_like(job: AccuracyJob, shapes: dict[str, Any], index: int, inputs: Any) -> Any:
    """Return a meta tensor shaped like the logits. The reference runs once per input shape."""
    leaves = pytree.tree_leaves([getattr(inputs, "method", None), *inputs])
    key = repr([getattr(leaf, "shape", leaf) for leaf in leaves])
    if key not in shapes or 0 in job.recorded:
        if len(shapes) >= _MOST_SHAPES:
            shapes.clear()
        if 0 in job.recorded:
            outputs = load_outputs(outputs_of_sample(job.feed.stages[0], index), {}, RawLayouts())
            if isinstance(inputs, CallInputs):
                runs = [position_of(run) for run in measured_calls(inputs.series)]
                parts = by_run(outputs, len(runs), job.feed.where(0, index))
                outputs = parts[runs.index(inputs.position)]
        else:
            with StageRunner(job.feed, 0) as runner:
                outputs = runner.run(index, inputs)
        heads = find_logits(outputs, job.feed.heads(inputs), job.logits, labelled=True)
        shapes[key] = heads[0].of(outputs).to("meta") if heads else None
    return shapes[key]


def _checked_label(
    label: Any, like: torch.Tensor | None, index: int, logits: torch.Tensor | None
) -> Any:
    """Return a label that was taken for logits shaped as `like`. Raise if it does not fit these."""
    if logits is not None and (like is None or like.shape[:-1] != logits.shape[:-1]):
        try:
            class_labels(label, logits, index)
        except (TypeError, ValueError):
            raise ValueError(
                f"The shape of the logits of sample {index} depends on its values, so labels= "
                "cannot be divided among an executor's workers. Use Sample(args, label=...)."
            ) from None
    return label
