"""Compares every stage's outputs with the reference's on one sample, in any process."""

from __future__ import annotations

import contextlib
import copy
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch

from .devices import moved
from .feed import Feed
from .labels import class_labels, find_logits
from .metrics import Metric, takes_label
from .outputs import Runner
from .parallel.job import FeedJob, Measure
from .recorded import Recorded
from .relay import Entry, Relayed
from .scoreboard import Scores
from .scoring import score_outputs


@dataclass
class Question:
    """One sample, with all that goes with it.

    Attributes:
        bound: Each stage's inputs.
        label: Gives the label, if there is one, for the reference's logits.
        recorded: The outputs of the stages that were recorded elsewhere, by stage.
    """

    bound: list[Any]
    label: Callable[[Any], Any] | None
    recorded: dict[int, Entry]


@dataclass
class Compared:
    """What one sample gave.

    Attributes:
        scores: For each stage, the scores of each output.
        ran: For each stage, where it was executed and what a reader must know about that.
        logits: The outputs that may be logits. The first was taken.
    """

    scores: list[dict[Any, Scores]]
    ran: list[tuple[str, list[str]]]
    logits: list[Any]
    labelled: bool


class Comparison(FeedJob):
    """The job of the accuracy table.

    Args:
        memo: The reference's outputs from earlier calls, as in `Held.outputs`.
        latest: The last stage's, as in `Held.latest`.
    """

    def __init__(
        self,
        feed: Feed,
        metrics: list[Metric],
        logits: Any,
        memo: dict[tuple[int, int], Any] | None = None,
        latest: dict[str, dict[int, list[Any]]] | None = None,
    ) -> None:
        super().__init__(feed)
        self.metrics, self.logits, self._memo = metrics, logits, memo
        # A first stage is run twice on purpose, to show its noise.
        self._latest = None if feed.records[0].graph is feed.records[-1].graph else latest
        self.recorded = [n for n, r in enumerate(feed.records) if isinstance(r, Recorded)]

    @contextlib.contextmanager
    def start(self) -> Iterator[Measure]:
        """Yield what turns a `Question` into a `Compared`."""
        feed = copy.copy(self.feed)
        feed.records = [
            Relayed(record.name) if stage in self.recorded else record
            for stage, record in enumerate(feed.records)
        ]
        with contextlib.ExitStack() as running:
            runners = [
                running.enter_context(Runner(feed, stage, self._latest if stage else None))
                for stage in range(len(feed.records))
            ]
            yield functools.partial(self._compare, feed, runners)

    def _compare(self, feed: Feed, runners: list[Runner], index: int, asked: Question) -> Compared:
        for stage, record in enumerate(feed.records):
            if isinstance(record, Relayed):
                record.entry = asked.recorded[stage]
        known = {} if self._memo is None else self._memo
        if (run := (id(feed.records[0].graph), index)) not in known:
            known[run] = runners[0].run(index, asked.bound[0])
        reference, labelled = known[run], asked.label is not None
        found = find_logits(reference, self.logits, labelled=labelled)
        likely = found[0] if found else None
        label = asked.label(reference.get(likely)) if asked.label else None
        classes = _classes(index, label, reference.get(likely), self.metrics)
        scores = []
        for stage, runner in enumerate(runners):
            outputs = runner.run(index, asked.bound[stage], reference) if stage else reference
            scores.append(
                score_outputs(
                    reference,
                    {
                        k: moved(outputs[k], getattr(v, "device", None))
                        for k, v in reference.items()
                    },
                    logits=likely,
                    classes=classes,
                    label=label,
                    metrics=self.metrics,
                    where=feed.where(stage, index),
                )
            )
        return Compared(scores, [(r.executed_on, r.remarks) for r in runners], found, labelled)


def _classes(index: int, label: Any, logits: Any, metrics: list[Metric]) -> torch.Tensor | None:
    """The right classes for the logits."""
    if label is None:
        return None
    # A label that is no class may still be what one of the user's metrics wants.
    optional = any(map(takes_label, metrics))
    if logits is None and not optional:
        raise ValueError(
            f"Sample {index} has a label, but no output is shaped like logits: "
            "(batch, classes) or (batch, tokens, classes). Leave the labels out."
        )
    try:
        return None if logits is None else class_labels(label, logits, index)
    except (TypeError, ValueError):
        if optional:
            return None
        raise
