"""Names the layers behind a rise in a program's size, planned memory or time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable

from ..._core.json_data import Json
from ..._core.numerals import significant, size_text
from ..._records.lens import data_of, number, rows_of
from ..._records.record import Record
from .limits import LATENCY_MEASURE, MEMORY_MEASURE, SIZE_MEASURE, GateMeasure

_MOST_NAMED = 3
_LEAST_SHARE = 0.1  # Of the rise of all layers together.
_RECORD_AGAIN = "Record the baseline again to see which layers grew"


def layers_behind(measure: GateMeasure, before: Record, after: Record) -> str:
    """Return a sentence without its full stop, or "" for a measure that has no layers."""
    old, new = (data_of(record, measure.lens) for record in (before, after))
    text: Callable[[float], str] = size_text
    if measure is SIZE_MEASURE:
        then, now = _weight_bytes(old, new)
    elif measure is MEMORY_MEASURE:
        if "peak" not in old:
            return _RECORD_AGAIN
        then, now = _numbers(old["peak"]), _numbers(new.get("peak"))
    elif measure is LATENCY_MEASURE:
        then, now, text = _layer_times(old), _layer_times(new), _time_text
    else:
        return ""
    rises = {name: rise for name, value in now.items() if (rise := value - then.get(name, 0)) > 0}
    least = _LEAST_SHARE * sum(rises.values())
    largest = sorted(rises, key=lambda name: -rises[name])[:_MOST_NAMED]
    named = [name for name in largest if rises[name] >= least] or largest
    listed = ", ".join(f"{name} (+{text(rises[name])})" for name in named)
    if not listed:
        return ""
    if sum(rises[name] for name in named) < sum(rises.values()) / 2:
        return f"{len(rises)} layers rose, the most in {listed}"
    return f"Most of the rise is in {listed}"


def _weight_bytes(old: dict[str, Json], new: dict[str, Json]) -> tuple[dict[str, float], ...]:
    """Return each module's bytes. An archive of the first release has only the largest modules."""
    now = _numbers(new.get("modules", new.get("largest")))
    if "modules" in old:
        return _numbers(old["modules"]), now
    then = _numbers(old.get("largest"))
    # A module that it does not list was no larger than the smallest that it does.
    ceiling = min(then.values(), default=0)
    return dict.fromkeys(now, ceiling) | then, now


def _numbers(values: Json) -> dict[str, float]:
    items = values.items() if isinstance(values, dict) else ()
    return {name: size for name, value in items if (size := number(value)) is not None}


def _layer_times(data: dict[str, Json]) -> dict[str, float]:
    """Return the time of each module. An op of the root module stands for itself."""
    times: dict[str, float] = defaultdict(float)
    for row in rows_of(data.get("nodes")):
        if row.get("node"):
            times[str(row.get("module") or row.get("op"))] += number(row.get("p50_ms")) or 0
    return times


def _time_text(time: float) -> str:
    return f"{significant(time, 3)} ms"
