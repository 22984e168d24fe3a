"""One build that was tried, and what any flow must be able to do with a plan for one."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import Any, Protocol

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


@dataclass(eq=False)
class Candidate:
    """A plan with its measurements. It holds no model, so a search's memory stays flat.

    Attributes:
        change: What was changed from the parent, in words.
        plan: What its flow needs to make the model.
        error: Why it could not be quantized or built, if so.
        is_allowed: False for a candidate that is only listed, since no option or limit asks for it.
    """

    change: str
    plan: Any
    parent: Candidate | None = None
    simulated: Simulated = field(default_factory=lambda: Simulated(Accuracy(), 0, math.nan))
    built: Built | None = None
    error: str = ""
    is_allowed: bool = True

    @property
    def accuracy(self) -> Accuracy:
        """The runtime's accuracy if it ran there, and otherwise the simulation's."""
        return (self.built and self.built.accuracy) or self.simulated.accuracy

    @property
    def lineage(self) -> list[Candidate]:
        """The candidates that led to this one, from the given one on."""
        return [*self.parent.lineage, self] if self.parent else [self]


class Flow(Protocol):
    """A way to quantize one model by a plan. It is pickled for an executor's workers."""

    scorer: Scorer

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
