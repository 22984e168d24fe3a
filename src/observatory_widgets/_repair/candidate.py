"""One build that was tried, and what any flow must be able to do with a plan for one."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Protocol

from .._numerics.samples.sample import Calls, Sample
from .scorer import Accuracy, Scorer


@dataclass(frozen=True)
class Simulated:
    """What running a quantized model in Python shows.

    Attributes:
        weight_bytes: The size of its weights as a program stores them.
        float_islands: The number of connected groups of float ops. NaN if there is no graph.
    """

    accuracy: Accuracy
    weight_bytes: int
    float_share: float
    float_islands: float = math.nan


@dataclass(frozen=True)
class Built:
    """What a finished program shows. Its accuracy is None if it cannot run on this machine."""

    size_bytes: int
    partitions: int
    accuracy: Accuracy | None = None
    latency_ms: float = math.nan
    executed_on: str = "simulation"
    note: str = ""


class Exclusion(Enum):
    """Why a candidate is only listed. Each value is a clause for the user."""

    TABLES_NOT_ASKED_FOR = "no size limit or option asks for integer tables"
    LACKS_TABLES = "the options ask for integer tables"
    MORE_THAN_NEEDED = "a smaller change meets the goal"


@dataclass(eq=False)
class Candidate:
    """A plan with its measurements. It holds no model, so a search's memory stays flat.

    Attributes:
        change: What was changed from the parent, in words.
        plan: What its flow needs to make the model.
        error: Why it could not be quantized or built, if so.
        excluded: Why the search may not choose it, if it is only listed.
    """

    change: str
    plan: Any
    parent: Candidate | None = None
    simulated: Simulated = field(default_factory=lambda: Simulated(Accuracy(), 0, math.nan))
    built: Built | None = None
    error: str = ""
    excluded: Exclusion | None = None

    @property
    def accuracy(self) -> Accuracy:
        """The runtime's accuracy if it ran there, and otherwise the simulation's."""
        return (self.built and self.built.accuracy) or self.simulated.accuracy

    @property
    def lineage(self) -> list[Candidate]:
        """The candidates that led to this one, from the given one on."""
        return [*self.parent.lineage, self] if self.parent else [self]


class NotExportedError(RuntimeError):
    """The user's module does not export, whatever its quantization."""


class Flow(Protocol):
    """A way to quantize one model by a plan. It is pickled for an executor's workers."""

    scorer: Scorer
    calibration: Sequence[Sample | Calls]

    def quantize(self, plan: Any) -> Any:
        """Return the quantized module."""

    def simulate(self, plan: Any) -> Simulated:
        """Quantize, and measure the result in Python."""

    def finish(self, model: Any, plan: Any, lower: Any) -> Any:
        """Export a quantized module, and return its finished program."""

    def setting(self, plan: Any) -> Any:
        """Return the quantizer or the config that gives a plan's model."""

    def code(self, plan: Any) -> str:
        """Return the lines that make a plan's model."""
