"""One row of a diagnosis."""

from __future__ import annotations

import math
from typing import Literal, NamedTuple

from .._core.numerals import significant, size_text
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
    "buffer_copy",
    "partition_borders",
    "recomputed_constant",
    "float_weight",
    "duplicate_weight",
    "upper_bound",
    "large_activation",
]
Resource = Literal["time", "file", "memory"]


class Cost(NamedTuple):
    """What a cause takes of a program's time, file or planned memory. NaN is not measured.

    Attributes:
        is_saving: Whether a rebuild saved the amount. Otherwise it is what the part costs now.
        code: The lines of a fix with which a rebuild gave the right outputs.
    """

    resource: Resource
    ms: float = math.nan
    size: float = math.nan
    is_saving: bool = False
    code: str = ""

    @property
    def text(self) -> str:
        """The amount in words, such as `saves 35 MB`, or "" if it was not measured."""
        if self.resource == "time" and math.isnan(self.ms):
            return ""
        amount = (
            f"{significant(self.ms, 3)} ms" if self.resource == "time" else size_text(self.size)
        )
        if self.resource == "memory":
            amount += " of memory"
        return f"saves {amount}" if self.is_saving else f"costs {amount} now"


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
        cost: Set for a cause that makes a finished program slow or large.
        axis: The axis of the blamed tensor whose channels `detail` names, if not the usual one.
    """

    kind: Kind
    node: Node
    impact: Impact
    detail: str
    advice: str
    tensor: str | None = None
    others: tuple[Node, ...] = ()
    keep_float: tuple[Node, ...] = ()
    cost: Cost | None = None
    axis: int | None = None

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
