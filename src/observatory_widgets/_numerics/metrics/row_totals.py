"""Accumulates one row of the accuracy table."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..._core.measurement.scores import from_mean
from .comparison_totals import ComparisonTotals
from .errors import WORST_SCORES
from .labels import Counts


@dataclass
class Scores:
    """Errors, and other metrics as a sum and a count, for some outputs of some samples.

    Attributes:
        non_finite: How many of the stage's values are NaN or infinite.
        is_lost: Whether an output has no finite value at all.
        masked: How many values are a large negative mask on both sides, and so are left out.
    """

    totals: ComparisonTotals = field(default_factory=ComparisonTotals)
    means: Counts = field(default_factory=dict)
    non_finite: int = 0
    is_lost: bool = False
    masked: int = 0

    def merge(self, other: Scores) -> None:
        """Take in everything that another has seen."""
        self.totals.merge(other.totals)
        self.non_finite += other.non_finite
        self.masked += other.masked
        self.is_lost |= other.is_lost
        for name, (total, count) in other.means.items():
            before = self.means.get(name, (0.0, 0))
            self.means[name] = (before[0] + total, before[1] + count)

    def values(self) -> dict[str, float]:
        """Each metric by name."""
        means = {
            name: from_mean(name, total / count) if count else math.nan
            for name, (total, count) in self.means.items()
        }
        return (WORST_SCORES if self.is_lost else self.totals.scores()) | means

    def remark(self) -> str:
        """What the metrics do not show."""
        if remark := self.totals.remark():
            return remark
        if self.is_lost:
            return "an output has no finite value"
        return f"{self.masked:,} masked values are left out" if self.masked else ""


class RowTotals:
    """The total over samples, and each metric's extremes, in constant memory."""

    def __init__(self, higher_is_better: Mapping[str, bool]) -> None:
        self._higher_is_better = higher_is_better
        self.total = Scores()
        self._lowest: dict[str, tuple[float, int]] = {}
        self._highest: dict[str, tuple[float, int]] = {}
        self._failed: dict[str, int] = {}

    def add(self, sample: int, scores: Scores) -> None:
        """Take in one sample."""
        self.total.merge(scores)
        for name, value in scores.values().items():
            if math.isnan(value):
                # Nothing to score is no failure. Wrong integers, or a metric that gives NaN, are.
                if scores.means[name][1] if name in scores.means else scores.totals.unequal:
                    self._failed.setdefault(name, sample)
                continue
            if name not in self._lowest or value < self._lowest[name][0]:
                self._lowest[name] = (value, sample)
            if name not in self._highest or value > self._highest[name][0]:
                self._highest[name] = (value, sample)

    def worst_sample(self, name: str) -> int | None:
        """The first sample on which a metric was at its worst."""
        extremes = self._lowest if self._higher_is_better.get(name, True) else self._highest
        return self._failed.get(name, extremes[name][1] if name in extremes else None)

    def spread(self) -> dict[str, Any]:
        """The `_min`, `_max` and `_worst_sample` columns."""
        columns: dict[str, Any] = {}
        for name in self.total.values():
            known = name in self._lowest and name not in self._failed
            columns[f"{name}_min"] = self._lowest[name][0] if known else math.nan
            columns[f"{name}_max"] = self._highest[name][0] if known else math.nan
            columns[f"{name}_worst_sample"] = self.worst_sample(name)
        return columns
