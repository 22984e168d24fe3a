"""The numbers that runs are compared by. An entry here is a row of the table and a limit."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..readings import data_of, number

if TYPE_CHECKING:  # Every command declares these limits as it starts, and must not wait for pandas.
    from ..._core.plain import Json
    from ..._core.record import Record

_DIFFERING = re.compile(r"([\d,]{1,24}) of ([\d,]{1,24}) integer or boolean values differ")


@dataclass(frozen=True)
class Measure:
    """A number that a lens keeps.

    Attributes:
        lens: The lens whose data `read` is given.
        option: The command's option that limits how much worse it may get.
        step: What a change is counted in. With `%` it is relative to the first run.
        digits: The decimals that are shown. A smaller change is listed only if it is past a limit.
        noisy: Whether it differs between runs of one program, so that only a limit can judge it.
    """

    name: str
    lens: str
    read: Callable[[dict[str, Json]], float | None]
    unit: str
    option: str
    step: str
    digits: int = 0
    higher_is_better: bool = False
    noisy: bool = False

    def of(self, record: Record | None) -> float | None:
        """Its value in a record, if it is known."""
        return self.read(data_of(record, self.lens)) if record else None

    def change(self, before: float, after: float) -> float:
        """The change, in `step`."""
        if before == after:
            return 0
        if self.step != "%":
            return float(after) - float(before)
        if before == 0 or math.isinf(before):
            return math.inf if after > before else -math.inf
        return 100 * (float(after) - float(before)) / abs(before)

    def loss(self, before: float, after: float) -> float:
        """How much worse it got, in `step`, without the noise of the subtraction."""
        return round(self.change(before, after) * (-1 if self.higher_is_better else 1), 9)

    def text(self, value: float) -> str:
        """A value with its unit."""
        shown = _decimal(value, self.digits, "")
        return f"{shown}%" if self.unit == "%" else f"{shown} {self.unit}".strip()

    def change_text(self, before: float, after: float) -> str:
        """A change with its sign and its unit."""
        return self.steps(self.change(before, after), "+")

    def steps(self, amount: float, sign: str = "") -> str:
        """A change or a limit with its unit."""
        shown = _decimal(amount, 2 if self.step else 0, sign)
        return f"{shown}%" if self.step == "%" else f"{shown} {self.step}".strip()


def _decimal(value: float, digits: int, sign: str) -> str:
    # Something small must not read as nothing.
    odd = 0 < abs(value) < 10**-digits or abs(value) >= 1e15
    return f"{value:{sign}.2g}" if odd else f"{value:{sign},.{digits}f}"


def _key(*keys: str, scale: float = 1) -> Callable[[dict[str, Json]], float | None]:
    def read(data: dict[str, Json]) -> float | None:
        found = (number(data.get(key)) for key in keys)
        return next((scale * float(value) for value in found if value is not None), None)

    return read


def _differing(data: dict[str, Json]) -> float | None:
    """SQNR covers only floats, so it would not see that token ids or masks went wrong."""
    if not isinstance(note := data.get("note"), str):
        return None
    if found := _DIFFERING.search(note):
        some, total = (int(part.replace(",", "") or 0) for part in found.groups())
        return 100 * some / total if total else None
    return None if note.startswith("empty") else 0.0


def _portable(data: dict[str, Json]) -> float | None:
    return len(data["portable"]) if isinstance(data.get("portable"), list) else None


_top1 = _key("top1", "masked_token_accuracy", scale=100)
_fallback = _key("fallback_share", scale=100)

SQNR = Measure("SQNR", "accuracy", _key("sqnr_db"), "dB", "max-drop-db", "dB", 2, True)
DIFFERING = Measure(
    "integer outputs that differ", "accuracy", _differing, "%", "max-differing-rise", "points", 2
)
MEASURES = (
    SQNR,
    DIFFERING,
    Measure("top-1", "accuracy", _top1, "%", "max-top1-drop", "points", 2, True),
    Measure("fallback", "delegation", _fallback, "%", "max-fallback-rise", "points", 2),
    Measure("portable ops", "delegation", _portable, "", "max-portable-rise", ""),
    Measure("partitions", "delegation", _key("partitions"), "", "max-partition-rise", ""),
    Measure("file size", "size", _key("bytes"), "B", "max-size-growth", "%"),
    Measure("planned memory", "size", _key("planned_bytes"), "B", "max-memory-growth", "%"),
    Measure("latency", "latency", _key("p50_ms"), "ms", "max-latency-growth", "%", 3, noisy=True),
)
