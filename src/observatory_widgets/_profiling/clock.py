"""Works out what an ETDump's clock counts, and undoes the wrapping of a 32-bit counter.

An ETDump holds the ticks of `et_pal_current_ticks`, and states neither their unit nor their width.
They are 64-bit nanoseconds on Linux, Android, macOS and Windows. The runners for Arm and Espressif
microcontrollers read a 32-bit cycle counter, and Arduino's counts 32-bit microseconds.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

METHOD, OPERATOR, DELEGATE = "Method::execute", "OPERATOR_CALL", "DELEGATE_CALL"
MICROSECONDS = {"ns": 1e-3, "us": 1.0, "ms": 1e3, "s": 1e6, "cycles": 1.0}

Blocks = Sequence[Sequence[Any]]

_PERIOD = 1 << 32
_PASS_UNIT = (
    'Pass unit="cycles", "ns" or "us" (--unit on the command line), for what the runner\'s '
    "et_pal_current_ticks() returns."
)


def is_inner(event: Any) -> bool:
    """Whether a delegate logged an event, which may then be on a clock of its own."""
    return bool(event.delegate_debug_id_str) or event.delegate_debug_id_int not in (None, -1)


def infer_unit(
    source: str, blocks: Blocks, backend_units: Mapping[str, Sequence[str]]
) -> tuple[str, list[str]]:
    """Return the unit of the runtime's clock, and notes on how that is known.

    Args:
        source: The file's name.
        backend_units: By backend, the units that the clock may have where that backend runs.

    Raises:
        ValueError: If the unit is in doubt.
    """
    units = set.intersection(*map(set, backend_units.values())) if backend_units else {"ns"}
    backends = " and ".join(backend_units)
    calls = [event for events in blocks for event in _calls(events)]
    if 2 * sum(call.start_time == call.end_time for call in calls) > len(calls):
        doubt = "most ops take 0 ticks, which is too few for nanoseconds or cycles"
    elif _wraps(blocks):
        units.discard("ns")
        doubt = "" if len(units) == 1 else "it wraps at 32 bits, as a microcontroller's does"
    elif len(units) != 1:
        doubt = f"runners for {backends} count in different units"
    else:
        doubt = ""
    if doubt:
        raise ValueError(f"{source} does not say what its clock counts, and {doubt}. {_PASS_UNIT}")

    (unit,) = units
    if not backend_units:
        return unit, [
            "The clock is read as nanoseconds, as on Linux, Android, macOS and Windows. "
            "For a microcontroller's ETDump, pass unit=."
        ]
    if unit == "ns":
        return unit, []
    return unit, [
        f"The clock is read as {unit}, as in ExecuTorch's runner for {backends}. "
        "For a runner with another clock, such as Arduino's or Zephyr's, pass unit=."
    ]


def check_clock(source: str, blocks: Blocks) -> None:
    """Refuse a dump whose clock gives no durations."""
    timed = _runtime_events(blocks)
    if timed and all(event.start_time == event.end_time for event in timed):
        raise ValueError(
            f"The clock of {source} did not run: every event takes 0 ticks. Give the runner an "
            "et_pal_current_ticks() that reads a timer. Arm's returns 0 on a CPU without a PMU."
        )
    if not _fits_32_bits(blocks) and any(event.end_time < event.start_time for event in timed):
        raise ValueError(
            f"The clock of {source} ran backward: an event ends before it starts. Record it again "
            "with an et_pal_current_ticks() that reads a steady clock."
        )


def unwrapped(blocks: Blocks, unit: str) -> Blocks:
    """Return the events with the wrapping of a 32-bit counter undone, so that times only rise.

    A run may wrap any number of times. One call that takes 2**32 ticks or more cannot be told
    from a shorter one.
    """
    # A counter may also wrap between two runs, which no event shows.
    if not (_wraps(blocks) or (unit != "ns" and _fits_32_bits(blocks))):
        return blocks
    result, now = [], 0
    for events in blocks:
        moved = _unwrap_block(events, now) if _wraps([events]) else _shift_block(events, now)
        now = max((event.end_time for event in moved if not is_inner(event)), default=now)
        result.append(moved)
    return result


def _shift_block(events: Sequence[Any], after: int) -> list[Any]:
    """Move a block in which the counter does not wrap by whole periods."""
    first = min((event.start_time for event in _runtime_events([events])), default=after)
    gap = _next_time(first, after) - first
    return [replace(e, start_time=e.start_time + gap, end_time=e.end_time + gap) for e in events]


def _unwrap_block(events: Sequence[Any], after: int) -> list[Any]:
    """Unwrap a block's events, given that its calls ran in sequence, from the time `after`."""
    calls = _calls(events)
    if not calls:  # Loading: the events nest, and the outermost is stored last.
        start = _next_time(events[-1].start_time, after)
        return [_unwrap_event(event, start) for event in events]

    run = next((event for event in events if event.name == METHOD), calls[0])
    start = now = _next_time(run.start_time, after)
    moved: dict[int, Any] = {}
    pending: list[int] = []  # What happens in a call is stored before the call.
    for index, event in enumerate(events):
        if event.name in (OPERATOR, DELEGATE):
            call = moved[index] = _unwrap_event(event, now)
            for earlier in pending:
                # A jump or a move comes before the call, and all else lies inside it.
                earliest = call.start_time if is_inner(events[earlier]) else now
                moved[earlier] = _unwrap_event(events[earlier], earliest)
            pending, now = [], call.end_time
        elif event is not run:
            pending.append(index)
    for index, event in enumerate(events):
        if event is run and index not in moved:
            moved[index] = replace(run, start_time=start, end_time=_next_time(run.end_time, now))
        elif index not in moved:
            moved[index] = _unwrap_event(event, now)
    return [moved[index] for index in range(len(events))]


def _unwrap_event(event: Any, earliest: int) -> Any:
    """Return an event moved by whole periods of the counter, to start at `earliest` or later."""
    start = _next_time(event.start_time, earliest)
    return replace(event, start_time=start, end_time=_next_time(event.end_time, start))


def _next_time(ticks: int, after: int) -> int:
    """Return the first time at or after `after` at which the 32-bit counter shows `ticks`."""
    return after + (ticks - after) % _PERIOD


def _calls(events: Sequence[Any]) -> list[Any]:
    return [event for event in events if event.name in (OPERATOR, DELEGATE)]


def _runtime_events(blocks: Blocks) -> list[Any]:
    return [event for events in blocks for event in events if not is_inner(event)]


def _fits_32_bits(blocks: Blocks) -> bool:
    return all(max(e.start_time, e.end_time) < _PERIOD for e in _runtime_events(blocks))


def _wraps(blocks: Blocks) -> bool:
    """Whether the clock fell back during an event, or between two calls of a run."""
    if not _fits_32_bits(blocks):
        return False
    if any(event.end_time < event.start_time for event in _runtime_events(blocks)):
        return True
    neighbours = (pair for events in blocks for pair in pairwise(_calls(events)))
    return any(before.end_time - after.start_time > _PERIOD // 2 for before, after in neighbours)
