"""Turns the timed events of an ETDump into spans, each piece of work once."""

from __future__ import annotations

import functools
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from .._core.plugins.interface import DelegateEvent
from .._core.plugins.registry import ask, backend_for
from .._trace.spans import SpanLabel, Spans, Track
from .clock import DELEGATE, METHOD, MICROSECONDS, OPERATOR, is_inner

if TYPE_CHECKING:
    from .node_lookup import NodeLookup

_NATIVE = "native_call_"
_OWN_CLOCK = "Events on a delegate's own clock, of unknown unit, are left out."
_SHIFTED_TRACK = (
    "The track {!r} has a clock of its own. Its lengths and gaps are as they were logged, and each "
    "stretch is drawn from the start of the span that waits for it."
)
_TOO_LONG = (
    "Events on the track {!r} last longer than the delegate call that logged them, so one of the "
    "two clocks is wrong. They are drawn, and the tables count the call in their place."
)


class SpanBuilder:
    """Collects the spans of all the runs in one ETDump.

    Args:
        lookups: What is known of each method that may have run.
        unit: What the runtime's clock counts.
        recognized: The backend of some events, by their names, used where no program tells it.

    Attributes:
        used: The methods that did run.
        notes: What a reader must know.
    """

    def __init__(
        self,
        source: str,
        lookups: Mapping[str, NodeLookup],
        unit: str,
        recognized: Mapping[str, str],
    ) -> None:
        self._source, self._lookups, self._recognized = source, lookups, recognized
        self._plugin = functools.cache(backend_for)
        self._scale = MICROSECONDS[unit]
        self._main = Track(1, 1, "ExecuTorch", "method", "cycles" if unit == "cycles" else "us")
        self._labels: dict[SpanLabel, int] = {}
        self._tracks: dict[Track, int] = {}
        self._rows: list[tuple[int, int, float, float, int]] = []
        self._cache: dict[Any, Any] = {}
        self._cursors: Counter[Track] = Counter()
        self._origin: int | None = None
        self._runs = 0
        self.used: dict[str, NodeLookup] = {}
        self.notes: dict[str, None] = {}

    def add(self, blocks: Sequence[Sequence[Any]]) -> None:
        """Add the profile events of each block of the ETDump."""
        # A method that only returns a constant makes no call, and is no run of the model.
        detailed = any(e.name in (OPERATOR, DELEGATE) for events in blocks for e in events)
        for events in blocks:
            self._add_block(events, (OPERATOR, DELEGATE) if detailed else (METHOD,))

    def _add_block(self, events: Sequence[Any], run_markers: Sequence[str]) -> None:
        outer = [event for event in events if not is_inner(event)]  # Logged by the runtime.
        if outer and self._origin is None:
            self._origin = min(event.start_time for event in outer)
        if not any(event.name in run_markers for event in outer):
            for event in outer:
                track = self._main._replace(tid=0, thread="loading")
                self._add_event(SpanLabel(event.name or "", "summary", "network"), track, event, -1)
            return

        natives = {e.instruction_id: e.name[len(_NATIVE) :] for e in outer if _is_native(e)}
        calls = {
            e.instruction_id: None if e.name == DELEGATE else natives.get(e.instruction_id, "")
            for e in outer
            if e.name in (OPERATOR, DELEGATE)
        }
        lookup = self._lookup_for(calls)
        run = self._runs
        inner = defaultdict(list)
        method = lookup.stage.method if lookup else None
        self._runs += 1
        logged_by = {e.instruction_id: b for e in events if (b := self._recognized.get(name_of(e)))}
        for event in events:  # A delegate's own events come before that of its call.
            at = event.instruction_id
            if is_inner(event):
                inner[at].append(event)
            elif event.name == DELEGATE:
                backend = self._cached(lookup, "backend", at) or logged_by.get(at)
                self._add_delegate(event, inner.pop(at, []), backend, lookup, run)
            elif event.name == OPERATOR:
                fields = self._cached(lookup, "instruction", at, calls[at])
                name = calls[at] or f"instruction {at}"
                backend = self._cached(lookup, "backend", at) or logged_by.get(at)
                op = name.partition(".")[0]
                label = SpanLabel(name, op=op, backend=backend, method=method, place=(at,))
                self._add_event(label._replace(**fields), self._main, event, run)
            elif event.name == METHOD:  # Its instruction id has no meaning.
                label = SpanLabel(method or METHOD, "scope", "network", method=method)
                self._add_event(label, self._main, event, run)
            elif not _is_native(event):
                label = SpanLabel(event.name or "", "summary", "kernel")
                self._add_event(label, self._main, event, run)

    def spans(self) -> Spans:
        """Return the spans that have been added."""
        if not self._runs:
            raise ValueError(
                f"{self._source} holds no timed run. Build the runtime with "
                "EXECUTORCH_ENABLE_EVENT_TRACER, and write the ETDump after executing."
            )
        label, track, start, duration, run = (np.array(c) for c in zip(*self._rows, strict=True))
        return Spans(
            labels=list(self._labels),
            tracks=list(self._tracks),
            label=label.astype(np.int32),
            track=track.astype(np.int32),
            start=start.astype(np.float64),
            duration=duration.astype(np.float64),
            run=run.astype(np.int32),
        )

    def keep_cycles(self) -> int | None:
        """Keep only cycle counts. Return how many portable ops that drops, or None if no cycles."""
        counted = {index for track, index in self._tracks.items() if track.unit == "cycles"}
        if not counted:
            return None
        labels = list(self._labels)
        tracks = list(self._tracks)
        rows = self._rows
        self._labels, self._tracks, self._rows = {}, {}, []
        for label, track, start, count, run in rows:
            if track in counted:
                self._append(labels[label], tracks[track], start, count, run)
        self.notes.pop(_OWN_CLOCK, None)
        return sum(len(label.place) == 1 and label.op != "delegate" for label in labels)

    def _lookup_for(self, calls: Mapping[int, str | None]) -> NodeLookup | None:
        """Return the lookup of the one method that fits a run's calls, or None if unknown."""
        key = tuple(calls.items())
        if self._lookups and calls and key not in self._cache:
            fitting = {name: lookup for name, lookup in self._lookups.items() if lookup.fits(calls)}
            if not fitting:
                raise ValueError(
                    f"{self._source} is not from this program: run {self._runs} has other "
                    f"instructions than {' and '.join(map(repr, self._lookups))}. "
                    "Pass the very program that was run."
                )
            if len(fitting) > 1:
                note = f"Runs that fit each of {sorted(fitting)} have no nodes. Pass method=."
                self.notes[note] = None
                fitting = {}
            self.used |= fitting
            self._cache[key] = next(iter(fitting.values()), None)
        return self._cache.get(key)

    def _cached(self, lookup: NodeLookup | None, lookup_method: str, *args: Any) -> Any:
        if (key := (lookup, lookup_method, args)) not in self._cache:
            self._cache[key] = getattr(lookup, lookup_method)(*args) if lookup else {}
        return self._cache[key]

    def _add_delegate(
        self, call: Any, inner: list[Any], backend: str | None, lookup: NodeLookup | None, run: int
    ) -> None:
        at = call.instruction_id
        method = lookup.stage.method if lookup else None
        described = [(event, self._describe(backend, _identifier(event))) for event in inner]
        # Core ML logs its ops in no order, and a kernel must have the same place in every run.
        described.sort(key=lambda pair: pair[0].start_time if pair[1].track else -1)
        names = tuple(name_of(event) for event, _ in described)
        aligned = self._cached(lookup, "kernels", at, names) or [{}] * len(inner)
        timed = False
        waiting: list[tuple[SpanLabel, Any]] = []  # The innermost comes first, as it ends first.
        own_clocks: dict[str, list[tuple[SpanLabel, Any]]] = defaultdict(list)
        for index, (event, description) in enumerate(described):
            name, place = description.name, (at, index)
            label = SpanLabel(name, op=description.op, backend=backend, method=method, place=place)
            fields = aligned[index] or self._cached(lookup, "by_id", at, _identifier(event))
            label = label._replace(**fields)
            if description.note:
                self.notes[description.note] = None
            if "(cycles)" in name:
                if "(execute)" not in name:  # A total would count them twice.
                    track = Track(2, 1, backend or "delegate", "cycles", "cycles")
                    self._add_count(label, track, event, run)
            elif description.track:
                own_clocks[description.track].append((label, event))
            elif call.start_time <= event.start_time <= event.end_time <= call.end_time:
                timed = True
                if description.waits:
                    waiting.append((label, event))
                else:
                    self._add_event(label, self._main, event, run)
            else:
                self.notes[_OWN_CLOCK] = None
        waiting_events = [*(event for _, event in waiting), call]
        counted = [self._add_own_track(*track, waiting_events, run) for track in own_clocks.items()]
        for label, event in waiting:
            shown = label._replace(role="scope") if any(counted) else label
            self._add_event(shown, self._main, event, run)
        timed |= any(counted)
        # A delegate that reports no inner events counts as one kernel.
        name = f"{backend or 'delegate'} at instruction {at}"
        label = SpanLabel(
            name, "scope" if timed else "kernel", "worker", backend=backend, method=method
        )
        fields = self._cached(lookup, "instruction", at, None)
        label = label._replace(place=(at,), **fields | {"op": "delegate"})
        self._add_event(label, self._main, call, run)

    def _describe(self, backend: str | None, identifier: str | int) -> DelegateEvent:
        if (key := ("meaning", backend, identifier)) not in self._cache:
            description = ask(self._plugin(backend), "read_event", identifier) if backend else None
            self._cache[key] = description or DelegateEvent(str(identifier))
        return self._cache[key]  # type: ignore[no-any-return]

    def _add_own_track(
        self, title: str, events: list[tuple[SpanLabel, Any]], waiting: list[Any], run: int
    ) -> bool:
        """Draw events of another clock under the first waiting span that is long enough for them.

        Their track shows the runtime's own thread, so their time is taken out of that span's.
        Return whether they are counted.
        """
        if self._main.unit == "cycles":  # Nanoseconds cannot be drawn on an axis of cycles.
            self.notes[f"The times of {title!r} are left out, since the rest counts cycles."] = None
            return False
        first = min(event.start_time for _, event in events)
        scale = MICROSECONDS["ns"]
        extent = (max(event.end_time for _, event in events) - first) * scale
        fitting = [e for e in waiting if (e.end_time - e.start_time) * self._scale >= extent]
        self.notes[(_SHIFTED_TRACK if fitting else _TOO_LONG).format(title)] = None
        start = ((fitting or waiting)[0].start_time - (self._origin or 0)) * self._scale
        self._tracks.setdefault(self._main, len(self._tracks))  # It is drawn above this one.
        track = self._main._replace(thread=title)
        for label, event in events:
            offset = event.start_time - first
            took = max(event.end_time - event.start_time, 0)
            shown = label if fitting else label._replace(role="summary")
            self._append(shown, track, start + offset * scale, took * scale, run if fitting else -1)
        return bool(fitting)

    def _add_count(self, label: SpanLabel, track: Track, event: Any, run: int) -> None:
        """Add a count of cycles. Counts have no start time, so each follows the one before."""
        count = event.end_time - event.start_time
        self._append(label, track, self._cursors[track], count, run)
        self._cursors[track] += count

    def _add_event(self, label: SpanLabel, track: Track, event: Any, run: int) -> None:
        start, duration = event.start_time - (self._origin or 0), event.end_time - event.start_time
        self._append(label, track, start * self._scale, max(duration, 0) * self._scale, run)

    def _append(
        self, label: SpanLabel, track: Track, start: float, duration: float, run: int
    ) -> None:
        label_index = self._labels.setdefault(label, len(self._labels))
        track_index = self._tracks.setdefault(track, len(self._tracks))
        self._rows.append((label_index, track_index, start, duration, run))


def name_of(event: Any) -> str:
    """An event's name, or the id that a delegate gave it, as text."""
    return str(_identifier(event)) if is_inner(event) else event.name or ""


def _identifier(event: Any) -> str | int:
    return event.delegate_debug_id_str or event.delegate_debug_id_int  # type: ignore[no-any-return]


def _is_native(event: Any) -> bool:
    """Whether an event is the named duplicate that a portable op has inside its OPERATOR_CALL."""
    return bool(event.name) and event.name.startswith(_NATIVE)
