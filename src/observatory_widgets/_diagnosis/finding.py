"""One row of a diagnosis."""

from __future__ import annotations

import math
from typing import Literal, NamedTuple

from .._graph.model import Node

Kind = Literal[
    "clipping",
    "rounding",
    "outlier",
    "mask",
    "uneven_channels",
    "shared_scale",
    "uncalibrated",
    "not_quantized",
    "training_mode",
    "random",
    "overflow",
    "changed_result",
    "raises",
    "input_layout",
    "lost_state",
    "delegate_mismatch",
    "not_delegated",
    "unexplained",
]


class Score(NamedTuple):
    """How good the candidate's outputs are. A field is NaN if it was not measured.

    Attributes:
        sqnr_db: The SQNR of all outputs together.
        worst_db: The worst `Criterion`, which decides whether the outputs are bad.
        metric: The value of the metric that is reported beside the SQNR.
    """

    sqnr_db: float = math.nan
    worst_db: float = math.nan
    metric: float = math.nan


FAILED = Score(-math.inf, -math.inf)


class Impact(NamedTuple):
    """The scores of the outputs before and after a cause is removed.

    Attributes:
        db: The SQNR that is regained, on the part of the outputs that the cause harms.
    """

    db: float
    before: Score
    after: Score

    @property
    def largest_db(self) -> float:
        """The larger of `db` and the gain in the worst criterion, such as a small output."""
        return max(self.db, regained(self.before.worst_db, self.after.worst_db))


class Finding(NamedTuple):
    """A cause, with the reference's op that is blamed for it.

    Attributes:
        tensor: `weight` or `activation`, where a quantizer is at fault.
        others: Further ops that have the same cause, and are counted in the impact.
        keep_float: The ops to leave unquantized, where that removes the cause.
    """

    kind: Kind
    node: Node
    impact: Impact
    detail: str
    advice: str
    tensor: str | None = None
    others: tuple[Node, ...] = ()
    keep_float: tuple[Node, ...] = ()

    def with_remark(self, remark: str) -> Finding:
        """Return a copy with one more sentence of detail."""
        return self._replace(detail=f"{self.detail} {remark}")


def regained(before: float, after: float) -> float:
    """Return the difference of two SQNRs, either of which may be minus infinity."""
    return 0.0 if before == after else after - before


def impact_between(before: Score, after: Score) -> Impact:
    """Return the impact of going from one score to another."""
    return Impact(regained(before.sqnr_db, after.sqnr_db), before, after)


def no_impact(after: Score | None = None) -> Impact:
    """Return the impact of a cause that could not be removed, or that costs no accuracy."""
    return Impact(math.nan, Score(), after or Score())
