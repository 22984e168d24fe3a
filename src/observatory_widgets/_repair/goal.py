"""The user's target and limits, and how a candidate measures up to them."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from .._core.numerals import size_text
from .._diagnosis.thresholds import QUANTIZED_SHARE
from .._diagnosis.trial.task_metric import TaskMetric
from .candidate import Candidate
from .scorer import Accuracy

ACCURACY = "target"
SIZE_LIMITS = ("max_size_bytes", "max_size_growth")
_DEFAULT_FLOAT_SHARE = 0.25
_ROUNDING = 1e-9


class Miss(NamedTuple):
    """A target or a limit that is not met.

    Attributes:
        name: `ACCURACY`, `build`, or the name of the limit's argument.
        excess: How far past the limit it is, as a share of the limit.
    """

    name: str
    text: str
    excess: float = 0


@dataclass(frozen=True)
class Goal:
    """The arguments of `repair` that say what the result must meet. None is no limit."""

    target_sqnr_db: float | None
    metric: TaskMetric | None
    target: float | None
    max_float_share: float | None
    max_size_bytes: float | None
    max_size_growth: float | None
    max_partitions: int | None
    max_float_islands: int | None

    @property
    def has_size_limit(self) -> bool:
        return self.max_size_bytes is not None or self.max_size_growth is not None

    def size_limit(self, given_bytes: float) -> tuple[str, float]:
        """Return the tighter limit on the file's size, with its argument's name."""
        limits = {
            "max_size_bytes": math.inf if self.max_size_bytes is None else self.max_size_bytes
        }
        if self.max_size_growth is not None:
            limits["max_size_growth"] = given_bytes * (1 + self.max_size_growth)
        return min(limits.items(), key=lambda pair: pair[1])

    def allowed_float_share(self, given: Candidate) -> float:
        """Return `max_float_share`, or its default for what the given setting leaves in float."""
        if self.max_float_share is not None:
            return self.max_float_share
        # Attention alone can be over a quarter of the multiplies, and quantizers leave it in float.
        share = given.simulated.float_share
        own = share if 1 - share >= QUANTIZED_SHARE else 0
        return own + _DEFAULT_FLOAT_SHARE * (1 - own)

    def float_limit(self, given: Candidate) -> float:
        """Return the float share that the search allows. It cannot go below the given one."""
        share = given.simulated.float_share
        return max(self.allowed_float_share(given), share if share < 1 else 0) + _ROUNDING

    def rank(self, accuracy: Accuracy) -> tuple[float, ...]:
        """Return a key that is larger for better outputs."""
        values = [accuracy.worst_db]
        if self.metric:
            values.insert(0, self.metric.gain(0, accuracy.metric))
        return (not accuracy.wiped, *(-math.inf if math.isnan(v) else v for v in values))

    def accuracy_misses(self, accuracy: Accuracy) -> list[Miss]:
        """Return the ways in which outputs fall short. What was not measured falls short too."""
        texts = [f"{part} is wiped out" for part in accuracy.wiped]
        if self.target_sqnr_db is not None and not accuracy.worst_db >= self.target_sqnr_db:
            name = (
                "the SQNR"
                if accuracy.worst_db == accuracy.sqnr_db
                else f"the SQNR of {accuracy.worst}"
            )
            texts.append(
                f"{name} is {accuracy.worst_db:.1f} dB, and the target is "
                f"{self.target_sqnr_db:g} dB"
            )
        if (
            self.metric
            and self.target is not None
            and not self.metric.gain(self.target, accuracy.metric) >= 0
        ):
            texts.append(
                f"{self.metric.name} is {accuracy.metric:.3g}, and the target is {self.target:g}"
            )
        return [Miss(ACCURACY, text) for text in texts]

    def final_misses(self, candidate: Candidate, given: Candidate) -> list[Miss]:
        """Return what a result misses, although no search could do anything about it."""
        share, misses = candidate.simulated.float_share, []
        if self.allowed_float_share(given) + _ROUNDING < share <= self.float_limit(given):
            text = (
                f"the quantizer itself leaves {share:.1%} of the multiplies in float, and "
                f"max_float_share allows {self.allowed_float_share(given):.1%}"
            )
            misses.append(Miss("max_float_share", text))
        if candidate.built is None:
            unmeasured = {
                "max_partitions": self.max_partitions,
                "max_size_bytes": self.max_size_bytes,
            }
            # A file grows by a smaller fraction than its weights do, so only shrinking needs it.
            if (self.max_size_growth or 0) < 0:
                unmeasured["max_size_growth"] = self.max_size_growth
            for name in (name for name, limit in unmeasured.items() if limit is not None):
                misses.append(Miss(name, f"{name} was not checked, since it was not lowered"))
        return misses

    def limit_misses(
        self, candidate: Candidate, given: Candidate, sizes: tuple[float, float]
    ) -> list[Miss]:
        """Return the limits that a candidate is past.

        Args:
            sizes: The file sizes of the candidate and of the given build.
        """
        simulated, misses = candidate.simulated, []
        name, most = self.size_limit(sizes[1])
        if sizes[0] > most:
            text = f"its size is {size_text(sizes[0])}, and {name} allows {size_text(most)}"
            misses.append(Miss(name, text, sizes[0] / max(most, 1) - 1))
        if (excess := simulated.float_share - self.float_limit(given)) > 0:
            text = (
                f"{simulated.float_share:.1%} of its multiplies are in float, and max_float_share "
                f"allows {self.allowed_float_share(given):.1%}"
            )
            misses.append(Miss("max_float_share", text, excess))
        counts = {"max_float_islands": (simulated.float_islands, self.max_float_islands)}
        if candidate.built:
            counts["max_partitions"] = (candidate.built.partitions, self.max_partitions)
        for name, (count, limit) in counts.items():
            if limit is not None and count > limit:
                what = name.removeprefix("max_").replace("_", " ")
                text = f"it has {count:g} {what}, and {name} allows {limit}"
                misses.append(Miss(name, text, (count - limit) / max(limit, 1)))
        return misses
