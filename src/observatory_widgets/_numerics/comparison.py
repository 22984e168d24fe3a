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
from .labels import LoadedLabel, class_labels
from .likelihood import echoes
from .logits import Choice, Logits, find_logits
from .metrics import Metric, takes_label
from .outputs import Outputs, Runner
from .parallel.job import FeedJob, Measure
from .recorded import Recorded
from .relay import Entry, Relayed
from .scoreboard import Scores
from .scoring import score_outputs
from .series import position_of, turns


@dataclass
class Question:
    """One sample, with all that goes with it.

    Attributes:
        bound: Each stage's inputs.
        labels: For each call, what gives its label for the reference's logits, if it has one.
        methods: The method that each call names.
        recorded: The outputs of the stages that were recorded elsewhere, by stage and then run.
    """

    bound: list[Any]
    labels: list[Callable[[Any], Any] | None]
    methods: list[str | None]
    recorded: dict[int, list[Entry]]


@dataclass
class Compared:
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
    expected: Outputs
    outputs: Outputs
    scores: dict[Any, Scores]
    logits: list[Logits]
    classes: torch.Tensor | None
    misreads: bool


class Comparison(FeedJob):
    """The job of the accuracy table.

    Args:
        memo: The reference's outputs from earlier calls, as in `Held.outputs`.
        latest: The last stage's, as in `Held.latest`.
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
        scores, found, repeats, taken = {}, list[Logits](), list[int](), 0
        about_labels: list[str] = []
        for turn, bound in enumerate(turns(asked.bound)):
            for stage, record in enumerate(feed.records):
                if isinstance(record, Relayed):
                    record.entry = asked.recorded[stage][turn]
            known, position = {} if self._memo is None else self._memo, position_of(bound[0])
            if (run := (id(feed.records[0].graph), index, position)) not in known:
                known[run] = runners[0].run(index, bound[0])
            reference, give = known[run], asked.labels[position]
            find = functools.partial(find_logits, reference, feed.heads(bound[0]), self.logits)
            is_class = give is not None
            if isinstance(give, LoadedLabel):
                is_class, remarks = give.check(reference, find(labelled=True))
                about_labels += remarks
                if not (is_class or any(map(takes_label, self.metrics))):
                    give = asked.labels[position] = None
            keys = find(labelled=is_class)
            likely = keys[0] if keys else None
            _pass_over(asked.labels[taken:position])
            label = give(likely.of(reference) if likely else None) if give else None
            taken = position + 1
            if likely and label is not None and not isinstance(self.logits, tuple):
                keys[0] = likely = likely.fitted(reference, label)
            classes = _classes(index, label, likely.of(reference) if likely else None, self.metrics)
            if classes is None and label is not None:
                # The label is for a metric of the user's, and does not show an output to be logits.
                keys = find(labelled=False)
                likely = keys[0] if keys else None
            found = max(found, keys, key=len)
            repeats += [] if classes is None else [echoes(classes, bound[0])]
            scored = scores[position, asked.methods[position]] = list[dict[Any, Scores]]()
            for stage, runner in enumerate(runners):
                outputs = reference
                if stage:
                    outputs = _beside(runner.run(index, bound[stage], reference), reference)
                scored.append(
                    score_outputs(
                        reference,
                        outputs,
                        logits=likely,
                        classes=classes,
                        label=label,
                        metrics=self.metrics,
                        where=feed.where(stage, index, bound[stage]),
                        tokens=len(asked.labels) > 1,
                    )
                )
            if self._listener:
                self._listener(
                    ComparedCall(
                        index,
                        bound[0],
                        reference,
                        outputs,
                        scored[-1],
                        keys,
                        classes,
                        runner.misreads,
                    )
                )
        _pass_over(asked.labels[taken:])
        ran = [(runner.executed_on, [*runner.remarks, *about_labels]) for runner in runners]
        labelled = any(asked.labels)
        return Compared(scores, ran, found, labelled, sum(repeats) * all(repeats))


def _pass_over(labels: list[Callable[[Any], Any] | None]) -> None:
    """Use up the labels of calls that are not measured."""
    for give in filter(None, labels):
        give(None)


def _beside(outputs: Outputs, reference: Outputs) -> Outputs:
    return {key: moved(outputs[key], getattr(v, "device", None)) for key, v in reference.items()}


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
