"""A stage's accuracy, with its status, its samples, its reference and where it ran."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import Enum

from .scores import DIFFERING, KL, SQNR, MetricValues, SampleSums, badness, worst_output

# At 20 dB the error is a tenth of the signal. A tenth of wrong integer outputs counts as poor too.
POOR_DB, POOR_SHARE = 20.0, 0.1
POOR_KL = 0.1  # In nats. A language model's perplexity then rises by about a tenth.


class _TextEnum(str, Enum):
    def __str__(self) -> str:
        return str(self.value)


class Status(_TextEnum):
    """How a measurement ended. Only `MEASURED` can be good."""

    MEASURED = "measured"
    NOT_FINITE = "not_finite"
    RAISED = "raised"
    NOT_MEASURED = "not_measured"


class SampleSource(_TextEnum):
    """Where samples came from."""

    INPUTS = "inputs"
    DATA_SET = "data set"
    CALIBRATION = "calibration"
    EXAMPLE = "example inputs"
    REPEATED = "first sample, run twice to read the state that it leaves"
    DEVICE = "inputs that the device got"
    DEVICE_CALLS = "calls that the device made"


class ReferenceKind(_TextEnum):
    """What a stage is measured against. All but `NOT_FLOAT` are the float model."""

    FLOAT = "float"
    BEFORE_QUANTIZE = "before_quantize"
    FAKE_QUANT_OFF = "fake_quant_off"
    NOT_FLOAT = "not_float"


@dataclass(frozen=True)
class WipedSlice:
    """A slice of an output whose error is about as large as its signal.

    Attributes:
        axis: The output's axis, or None if the indices are those of samples.
        indices: Empty if the whole output has become one value.
        is_constant: Whether it is a whole input of the `cat` that makes the output, such as a
            detector's scores, and has one value everywhere while the reference's vary.
    """

    output: str
    axis: int | None
    indices: tuple[int, ...]
    sqnr_db: float
    is_constant: bool


@dataclass(frozen=True)
class NonFiniteOutput:
    """The first output that holds a NaN or an infinity.

    Attributes:
        sample: The sample's index in its set.
        in_reference: Whether the reference's output holds one too.
        is_mask: Whether all of them are −inf, at the same places as in the reference and beside
            finite values. The finite values are then scored.
    """

    output: str
    sample: int
    in_reference: bool
    is_mask: bool


@dataclass(frozen=True)
class SampleSet:
    """The results of measuring on the samples from one source.

    Attributes:
        digest: A checksum of all the samples.
        count: How many samples were measured.
        samples: The sums of each informative sample. An archive of the first release has none.
        is_part: Whether more samples were given than were measured.
        given: How many samples were given, if that is known.
        caveat: Sentences on what these samples leave untested.
    """

    source: SampleSource
    digest: int | None
    count: int
    scores: MetricValues
    samples: tuple[SampleSums, ...] = ()
    is_part: bool = False
    given: int | None = None
    caveat: str = ""
    wiped: tuple[WipedSlice, ...] = ()
    non_finite: NonFiniteOutput | None = None

    def value(self, metric: str) -> float | None:
        """A metric's value on the worst output, or None if no output has the metric."""
        _, value = worst_output(self.scores, metric) or (None, None)
        return value

    @property
    def rank(self) -> tuple[float, float, bool]:
        """A key that sorts the worst set first."""
        sqnr_db = self.value(SQNR)
        return (
            math.inf if sqnr_db is None else sqnr_db,
            -(self.value(DIFFERING) or 0),
            not self.wiped,
        )


@dataclass(frozen=True)
class Measurement:
    """A stage's outputs against its reference's.

    Attributes:
        reference: The reference's name. A model's first stage is its own reference.
        reason: If it raised or was not measured, the cause and the fix, as sentences.
        sets: The results by source of samples, the worst first.
        misreads: Whether the runtime would misread an input's layout, or lose a buffer's value.
        lowering: If the model has no float stage, the measurement against its first stage.
    """

    status: Status
    reference: str
    reference_kind: ReferenceKind
    reason: str = ""
    executed_on: str | None = None
    sets: tuple[SampleSet, ...] = ()
    misreads: bool = False
    lowering: Measurement | None = None

    def value(self, metric: str) -> float | None:
        """A metric's worst value over all sets and outputs, or None if no set has the metric."""
        worst = self.worst_set(metric)
        return worst.value(metric) if worst else None

    def worst_set(self, metric: str) -> SampleSet | None:
        """The set that has a metric's worst value, or None if no set has the metric."""
        scored = [s for s in self.sets if s.value(metric) is not None]
        return max(scored, key=lambda s: badness(metric, s.value(metric) or 0), default=None)

    @property
    def against_reference(self) -> Measurement:
        """What was measured against the record's reference, whether or not that is float."""
        return self.lowering or self

    @property
    def wiped(self) -> tuple[WipedSlice, ...]:
        """The wiped-out slices of the first set that has any."""
        return next((s.wiped for s in self.sets if s.wiped), ())

    @property
    def is_broken(self) -> bool:
        """Whether the stage raised, or gave a NaN or an infinity that is no mask."""
        masks = [s.non_finite.is_mask for s in self.sets if s.non_finite]
        if self.status is Status.NOT_FINITE:
            return not (masks and all(masks))
        return self.status is Status.RAISED

    @property
    def reference_is_not_finite(self) -> bool:
        """Whether the reference's own output has a NaN or an infinity."""
        return any(s.non_finite and s.non_finite.in_reference for s in self.sets)

    def is_poor(self, below_db: float = POOR_DB) -> bool:
        """Whether an output is under an SQNR, logits diverge, or many integers differ."""
        sqnr_db = self.value(SQNR)
        if sqnr_db is not None and sqnr_db < below_db:
            return True
        # Lowering the SQNR limit by 10 dB allows ten times the divergence.
        if (self.value(KL) or 0) > POOR_KL * 10 ** ((POOR_DB - below_db) / 10):
            return True
        return (self.value(DIFFERING) or 0) > POOR_SHARE
