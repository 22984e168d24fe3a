"""The measures that the gate can limit. Each entry of MEASURES adds a table row and an option."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING

from ..._core.measurement import scores
from ..._records.lens import data_of, number
from ..._records.record import Record
from ..._records.stored_measurement import LENS, measurement_of

if TYPE_CHECKING:  # Every command declares these limits as it starts, and must not wait for pandas.
    from ..._core.json_data import Json


@dataclass(frozen=True)
class GateMeasure:
    """A number from a lens's data that a limit can be set on.

    Attributes:
        read: For accuracy, the metric's name. Otherwise, a function of the lens's data.
        option: The option that limits how much worse than the baseline it may get.
        step: The unit of a change. With `%`, the change is relative to the baseline.
        bound: The option that limits the number itself, if there is one.
        headline: The name of the lens's headline that shows it, if that differs from `name`.
        needs: What a stage must have for it to be measured, if not every stage has that.
        digits: The decimals that are shown. A smaller change is listed only if it is past a limit.
        noisy: Whether it differs between runs of one program, so that only a limit can judge it.
    """

    name: str
    lens: str
    read: str | Callable[[dict[str, Json]], float | None]
    unit: str = ""
    _: KW_ONLY
    option: str
    step: str = ""
    bound: str = ""
    headline: str = ""
    needs: str = ""
    digits: int = 0
    higher_is_better: bool = False
    noisy: bool = False

    @property
    def metric(self) -> str | None:
        """The metric's name, or None if this is not a measure of accuracy."""
        return self.read if isinstance(self.read, str) else None

    def of(self, record: Record | None) -> float | None:
        """Return the value in a record, in `unit`, or None if it is not known."""
        if record is None:
            return None
        if isinstance(self.read, str):
            value = measurement_of(record).value(self.read)
        else:
            value = self.read(data_of(record, self.lens))
        return None if value is None else self.in_unit(value)

    def in_unit(self, value: float) -> float:
        """Convert a value from a lens's data to `unit`."""
        return 100 * float(value) if self.unit == "%" else float(value)

    def change(self, before: float, after: float) -> float:
        """Return the change from `before` to `after`, in the unit `step`."""
        if before == after:
            return 0
        if self.step != "%":
            return after - before
        if before == 0 or math.isinf(before):
            return math.inf if after > before else -math.inf
        return 100 * (after - before) / abs(before)

    def loss(self, before: float, after: float) -> float:
        """Return how much worse `after` is, in the unit `step`, rounded to remove float noise."""
        if self.metric == scores.SQNR and after >= scores.SAME_DB:
            return 0  # What is left there is float rounding, which varies from machine to machine.
        change = self.change(before, after)
        return round(-change if self.higher_is_better else change, 9)

    def text(self, value: float) -> str:
        """A value with its unit."""
        shown = _format_number(value, self.digits, "")
        return f"{shown}%" if self.unit == "%" else f"{shown} {self.unit}".strip()

    def change_text(self, before: float, after: float) -> str:
        """A change with its sign and its unit."""
        digits = 2 if self.step == "%" else self.digits
        shown = _format_number(self.change(before, after), digits, "+")
        return f"{shown}%" if self.step == "%" else f"{shown} {self.step}".strip()


@dataclass(frozen=True)
class Limits:
    """The limits that the user has set.

    Attributes:
        relative: How much worse than the baseline each measure may get.
        absolute: The worst value that each measure may have.
    """

    relative: Mapping[GateMeasure, float] = field(default_factory=dict)
    absolute: Mapping[GateMeasure, float] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.relative or self.absolute)

    def __str__(self) -> str:
        options = [f"--{measure.option} {most:g}" for measure, most in self.relative.items()]
        options += [f"--{measure.bound} {most:.12g}" for measure, most in self.absolute.items()]
        return " ".join(options)

    def depend_on(self, lens: str) -> bool:
        """Whether any limit needs a lens's data."""
        return any(measure.lens == lens for measure in (*self.relative, *self.absolute))


def limit_on(measure: GateMeasure, limits: Mapping[GateMeasure, float]) -> float | None:
    """Return a measure's limit. A limit on SQNR also requires integer outputs to be equal."""
    default = 0.0 if measure is DIFFERING_MEASURE and SQNR_MEASURE in limits else None
    return limits.get(measure, default)


def _format_number(value: float, digits: int, sign: str) -> str:
    # A small value must not be shown as zero.
    is_extreme = 0 < abs(value) < 10**-digits or abs(value) >= 1e15
    return f"{value:{sign}.2g}" if is_extreme else f"{value:{sign},.{digits}f}"


def _field(key: str) -> Callable[[dict[str, Json]], float | None]:
    return lambda data: number(data.get(key))


def _portable_count(data: dict[str, Json]) -> float | None:
    return len(data["portable"]) if isinstance(data.get("portable"), list) else None


def _total_size(data: dict[str, Json]) -> float | None:
    """Return the size of the .pte and its .ptd files. Old archives have only the .pte's."""
    own, external = number(data.get("bytes")), number(data.get("external_bytes", 0))
    return None if own is None or external is None else own + external


_LOGITS = "an output that is known to be logits (name it with run --logits)"

SQNR_MEASURE = GateMeasure(
    "SQNR",
    LENS,
    scores.SQNR,
    "dB",
    option="max-drop-db",
    step="dB",
    bound="min-sqnr-db",
    digits=2,
    higher_is_better=True,
)
DIFFERING_MEASURE = GateMeasure(
    "integer outputs that differ",
    LENS,
    scores.DIFFERING,
    "%",
    option="max-differing-rise",
    step="points",
    bound="max-differing",
    headline="integers that differ",
    digits=2,
)
KL_MEASURE = GateMeasure(
    "KL divergence", LENS, scores.KL, option="max-kl-rise", bound="max-kl", needs=_LOGITS, digits=4
)
SIZE_MEASURE = GateMeasure(
    "file size",
    "size",
    _total_size,
    "B",
    option="max-size-growth",
    step="%",
    bound="max-size",
    headline="file",
)
MEMORY_MEASURE = GateMeasure(
    "planned memory", "size", _field("planned_bytes"), "B", option="max-memory-growth", step="%"
)
LATENCY_MEASURE = GateMeasure(
    "latency",
    "latency",
    _field("p50_ms"),
    "ms",
    option="max-latency-growth",
    step="%",
    digits=3,
    noisy=True,
)
MEASURES = (
    SQNR_MEASURE,
    DIFFERING_MEASURE,
    KL_MEASURE,
    GateMeasure(
        "top-1",
        LENS,
        scores.TOP1,
        "%",
        option="max-top1-drop",
        step="points",
        needs=f"labels, as in --inputs, and {_LOGITS}",
        digits=2,
        higher_is_better=True,
    ),
    GateMeasure(
        "perplexity",
        LENS,
        scores.PERPLEXITY,
        option="max-perplexity-growth",
        step="%",
        needs="a label for each token, as in --inputs",
        digits=2,
    ),
    GateMeasure(
        "fallback",
        "delegation",
        _field("fallback_share"),
        "%",
        option="max-fallback-rise",
        step="points",
        digits=2,
    ),
    GateMeasure("portable ops", "delegation", _portable_count, option="max-portable-rise"),
    GateMeasure("partitions", "delegation", _field("partitions"), option="max-partition-rise"),
    SIZE_MEASURE,
    MEMORY_MEASURE,
    LATENCY_MEASURE,
)
