"""The metric whose impact is reported beside the SQNR's, computed as `accuracy_table` does."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..._numerics.metrics.labels import CLASS_METRICS, LABELLED_METRICS, Target
from ..._numerics.metrics.lost_outputs import OutputsBySample
from ..._numerics.metrics.scoring import BUILT_IN, Scores, read_metrics, score_outputs
from ..._numerics.metrics.tensor_metrics import Metric
from ..._numerics.runners.runner import OutputMismatchError


@dataclass(frozen=True)
class TaskMetric:
    """A built-in metric, or one of the user's.

    Attributes:
        own: The user's metric, if it is one.
    """

    name: str
    higher_is_better: bool
    own: tuple[Metric, ...] = ()

    @property
    def column(self) -> str:
        """The name of the column with its impact."""
        return f"impact_{self.name}"

    @property
    def needs_logits(self) -> bool:
        """Whether the metric is computed from logits."""
        return self.name in CLASS_METRICS

    def gain(self, before: float, after: float) -> float:
        """Return the change of the metric, which is positive if it is for the better."""
        if before == after:
            return 0.0
        return after - before if self.higher_is_better else before - after

    def value(
        self, expected: OutputsBySample, outputs: OutputsBySample, targets: Sequence[Target]
    ) -> float:
        """Return the metric over all runs, or NaN if the outputs do not fit the reference's."""
        runs = zip(expected, outputs, targets, strict=True)
        return self.merged([self.scores(*run) for run in runs])

    def scores(self, expected: list[Any], outputs: list[Any], target: Target) -> Scores | None:
        """Return the sums of one run, or None if its outputs do not fit the reference's."""
        if len(expected) != len(outputs):
            return None
        reference, candidate = (dict[Any, Any](enumerate(side)) for side in (expected, outputs))
        try:
            scored = score_outputs(reference, candidate, target, list(self.own), "The candidate")
        except OutputMismatchError:
            return None
        total = Scores()
        for scores in scored.values():
            total.merge(scores)
        return total

    def merged(self, parts: Sequence[Scores | None]) -> float:
        """Return the metric from the sums of several runs."""
        total = Scores()
        for part in parts:
            if part is None:
                return math.nan
            total.merge(part)
        return total.values().get(self.name, math.nan)

    def check(self, expected: OutputsBySample, targets: Sequence[Target]) -> None:
        """Raise if the samples lack the logits or labels that the metric needs."""
        if self.needs_logits and not any(target.logits for target in targets):
            raise ValueError(
                f"metric={self.name!r} needs logits, and no output is known to be logits. "
                "Name it with diagnose(..., logits=0)."
            )
        if self.name in LABELLED_METRICS and math.isnan(self.value(expected, expected, targets)):
            raise ValueError(
                f"metric={self.name!r} needs labels: pass labels=, or samples that have them. "
                "top1 and top5 take one class for each row, and masked_token_accuracy and "
                "perplexity one for each token."
            )


def read_metric(metric: str | Metric | None) -> TaskMetric | None:
    """Check the `metric` argument."""
    if metric is None:
        return None
    if isinstance(metric, Metric):
        if metric.name == "db":
            raise ValueError("The table already has a column 'impact_db'. Rename the Metric.")
        return TaskMetric(metric.name, metric.higher_is_better, tuple(read_metrics(metric)))
    if not isinstance(metric, str) or metric not in BUILT_IN:
        raise ValueError(
            f"metric must be a Metric(name, function) or one of {list(BUILT_IN)}, not {metric!r}."
        )
    return TaskMetric(metric, BUILT_IN[metric])
