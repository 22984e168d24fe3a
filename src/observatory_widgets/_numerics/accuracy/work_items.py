"""Puts each sample together with its label and its recorded outputs."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from typing import Any

import torch
from torch.utils import _pytree as pytree

from ..execution.call_series import CallInputs, CallSeries, measured_calls, position_of
from ..metrics.labels import Giver, Labels, class_labels, label_giver
from ..metrics.logits import find_logits
from ..runners.recorded import RawLayouts, load_outputs, outputs_of_sample
from ..runners.recorded_for_workers import by_run, entry_of
from ..runners.runner import StageRunner
from ..samples.sample import Calls, Sample, calls_of
from .job import AccuracyJob, WorkItem

_MOST_SHAPES = 4096


def work_items(
    job: AccuracyJob,
    samples: Iterable[tuple[int, Sample | Calls, list[Any]]],
    labels: Labels | None,
    *,
    ahead: bool,
) -> Iterator[tuple[int, WorkItem]]:
    """Yield each sample's index and question.

    Args:
        ahead: Whether they are for workers, and so are put before earlier ones are answered.
    """
    feed, shapes = job.feed, dict[str, Any]()
    recorded = {n: record for n, record in enumerate(feed.records) if record.recorded}
    for index, sample, bound in samples:
        calls, runs = calls_of(sample), len(measured_calls(bound[0]))
        givers: list[Giver | None] = []
        for position, call in enumerate(calls):
            inputs = bound[0].calls[position] if isinstance(bound[0], CallSeries) else bound[0]
            give = label_giver(call, labels, index)
            if labels and ahead:
                wanted = getattr(inputs, "measured", True)
                like = _logits_like(job, shapes, index, inputs) if wanted else None
                give = functools.partial(_checked_label, labels.take(index, like), like, index)
            givers.append(give)
        entries = {
            n: by_run(entry_of(record, index, travels=ahead), runs, feed.where(n, index))
            for n, record in recorded.items()
        }
        yield index, WorkItem(bound, givers, [call.method for call in calls], entries)


def _logits_like(job: AccuracyJob, shapes: dict[str, Any], index: int, inputs: Any) -> Any:
    """How many labels a sample takes depends on its logits' shape, so each new shape runs here."""
    leaves = pytree.tree_leaves([getattr(inputs, "method", None), *inputs])
    key = repr([getattr(leaf, "shape", leaf) for leaf in leaves])
    if key not in shapes or 0 in job.recorded:
        if len(shapes) >= _MOST_SHAPES:
            shapes.clear()
        if 0 in job.recorded:
            outputs = load_outputs(outputs_of_sample(job.feed.records[0], index), {}, RawLayouts())
            if isinstance(inputs, CallInputs):
                runs = [position_of(run) for run in measured_calls(inputs.series)]
                parts = by_run(outputs, len(runs), job.feed.where(0, index))
                outputs = parts[runs.index(inputs.position)]
        else:
            with StageRunner(job.feed, 0) as runner:
                outputs = runner.run(index, inputs)
        found = find_logits(outputs, job.feed.heads(inputs), job.logits, labelled=True)
        shapes[key] = found[0].of(outputs).to("meta") if found else None
    return shapes[key]


def _checked_label(
    label: Any, like: torch.Tensor | None, index: int, logits: torch.Tensor | None
) -> Any:
    """A label that was taken for logits of one shape, if that was right for these too."""
    if logits is not None and (like is None or like.shape[:-1] != logits.shape[:-1]):
        try:
            class_labels(label, logits, index)
        except (TypeError, ValueError):
            raise ValueError(
                f"The shape of the logits of sample {index} depends on its values, so labels= "
                "cannot be dealt out to an executor's workers. Use Sample(args, label=...)."
            ) from None
    return label
