"""Turns the timed events of an ETDump into spans, each piece of work once."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from .._trace.spans import Label, Spans, Track

if TYPE_CHECKING:
    from .naming import Namer

MICROSECONDS = {"ns": 1e-3, "us": 1.0, "ms": 1e3, "s": 1e6, "cycles": 1.0}

_METHOD, _OPERATOR, _DELEGATE = "Method::execute", "OPERATOR_CALL", "DELEGATE_CALL"
_NATIVE = "native_call_"
_OWN_CLOCK = "Events on a delegate's own clock, of unknown unit, are left out."


class Timeline:
    """Gathers the runs of one ETDump.

    Args:
        namers: What is known of each method that may have run.
        unit: What the runtime's clock counts.

    Attributes:
        used: The methods that did run.
        notes: What a reader must know.
    """

    def __init__(self, source: str, namers: Mapping[str, Namer], unit: str) -> None:
        self._source, self._namers, self._scale = source, namers, MICROSECONDS[unit]
        self._main = Track(1, 1, "ExecuTorch", "method", "cycles" if unit == "cycles" else "us")
        self._labels: dict[Label, int] = {}
        self._tracks: dict[Track, int] = {}
        self._rows: list[tuple[int, int, float, float, int]] = []
        self._known: dict[Any, Any] = {}
        self._cursors: Counter[Track] = Counter()
        self._origin: int | None = None
        self._runs = 0
        self.used: dict[str, Namer] = {}
        self.notes: dict[str, None] = {}

    def add(self, blocks: Sequence[Sequence[Any]]) -> None:
        """Take in the profile events of each block of the dump."""
        # A method that only returns a constant makes no call, and is no run of the model.
        detailed = any(e.name in (_OPERATOR, _DELEGATE) for events in blocks for e in events)
        for events in blocks:
            self._block(events, (_OPERATOR, _DELEGATE) if detailed else (_METHOD,))

    def _block(self, events: Sequence[Any], signs: Sequence[str]) -> None:
        own = [event for event in events if not _is_inner(event)]
        if own and self._origin is None:
            self._origin = min(event.start_time for event in own)
        if not any(event.name in signs for event in own):
            for event in own:
                track = self._main._replace(tid=0, thread="loading")
                self._put(Label(event.name or "", "summary", "network"), track, event, -1)
            return

        natives = {e.instruction_id: e.name[len(_NATIVE) :] for e in own if _is_native(e)}
        calls = {
            e.instruction_id: None if e.name == _DELEGATE else natives.get(e.instruction_id, "")
            for e in own
            if e.name in (_OPERATOR, _DELEGATE)
        }
        namer, run, inner = self._namer(calls), self._runs, defaultdict(list)
        method = namer.record.method if namer else None
        self._runs += 1
        for event in events:  # A delegate's own events come before that of its call.
            at = event.instruction_id
            if _is_inner(event):
                inner[at].append(event)
            elif event.name == _DELEGATE:
                self._delegate(event, inner.pop(at, []), namer, run)
            elif event.name == _OPERATOR:
                fields = self._once(namer, "instruction", at, calls[at])
                name = calls[at] or f"instruction {at}"
                label = Label(name, op=name.partition(".")[0], method=method, place=(at,))
                self._put(label._replace(**fields), self._main, event, run)
            elif event.name == _METHOD:  # It carries the first instruction's id, for no reason.
                label = Label(method or _METHOD, "scope", "network", method=method)
                self._put(label, self._main, event, run)
            elif not _is_native(event):
                self._put(Label(event.name or "", "summary", "kernel"), self._main, event, run)

    def spans(self) -> Spans:
        """All that has been added."""
        if not self._runs:
            raise ValueError(
                f"{self._source} holds no timed run. Build the runtime with "
                "EXECUTORCH_ENABLE_EVENT_TRACER, and write the ETDump after executing."
            )
        label, track, start, duration, run = (np.array(c) for c in zip(*self._rows, strict=True))
        ids = [column.astype(np.int32) for column in (label, track, run)]
        times = (start.astype(np.float64), duration.astype(np.float64))
        return Spans(list(self._labels), list(self._tracks), ids[0], ids[1], *times, ids[2])

    def keep_cycles(self) -> int | None:
        """Drop all times, and count the portable ops that go with them. None if no cycles."""
        counted = {index for track, index in self._tracks.items() if track.unit == "cycles"}
        if not counted:
            return None
        labels, tracks, rows = list(self._labels), list(self._tracks), self._rows
        self._labels, self._tracks, self._rows = {}, {}, []
        for label, track, start, count, run in rows:
            if track in counted:
                self._append(labels[label], tracks[track], start, count, run)
        self.notes.pop(_OWN_CLOCK, None)
        return sum(len(label.place) == 1 and label.op != "delegate" for label in labels)

    def _namer(self, calls: Mapping[int, str | None]) -> Namer | None:
        key = tuple(calls.items())
        if self._namers and calls and key not in self._known:
            fitting = {name: each for name, each in self._namers.items() if each.fits(calls)}
            if not fitting:
                raise ValueError(
                    f"{self._source} is not from this program: run {self._runs} has other "
                    f"instructions than {' and '.join(map(repr, self._namers))}. "
                    "Pass the very program that was run."
                )
            if len(fitting) > 1:
                note = f"Runs that fit each of {sorted(fitting)} have no nodes. Pass method=."
                self.notes[note], fitting = None, {}
            self.used |= fitting
            self._known[key] = next(iter(fitting.values()), None)
        return self._known.get(key)

    def _once(self, namer: Namer | None, question: str, *args: Any) -> Any:
        if (key := (namer, question, args)) not in self._known:
            self._known[key] = getattr(namer, question)(*args) if namer else {}
        return self._known[key]

    def _delegate(self, call: Any, inner: list[Any], namer: Namer | None, run: int) -> None:
        at = call.instruction_id
        backend = self._once(namer, "backend", at) or None
        method = namer.record.method if namer else None
        names = tuple(e.delegate_debug_id_str or str(e.delegate_debug_id_int) for e in inner)
        aligned = self._once(namer, "kernels", at, names) or [{}] * len(inner)
        timed = False
        for index, (event, name, fields) in enumerate(zip(inner, names, aligned, strict=True)):
            identifier = event.delegate_debug_id_str or event.delegate_debug_id_int
            label = Label(name, backend=backend, method=method, place=(at, index))
            label = label._replace(**fields or self._once(namer, "by_id", at, identifier))
            if "(cycles)" in name:
                if "(execute)" not in name:  # A total would count them twice.
                    track = Track(2, 1, backend or "delegate", "cycles", "cycles")
                    self._in_turn(label, track, event, run)
            elif call.start_time <= event.start_time <= event.end_time <= call.end_time:
                timed = True
                self._put(label, self._main, event, run)
            else:
                self.notes[_OWN_CLOCK] = None
        # One that reports nothing of its inside is itself the kernel.
        name = f"{backend or 'delegate'} at instruction {at}"
        label = Label(
            name, "scope" if timed else "kernel", "worker", backend=backend, method=method
        )
        fields = self._once(namer, "instruction", at, None)
        self._put(label._replace(place=(at,), **fields | {"op": "delegate"}), self._main, call, run)

    def _in_turn(self, label: Label, track: Track, event: Any, run: int) -> None:
        """Counts have no start, so they follow one another."""
        count = event.end_time - event.start_time
        self._append(label, track, self._cursors[track], count, run)
        self._cursors[track] += count

    def _put(self, label: Label, track: Track, event: Any, run: int) -> None:
        start, duration = event.start_time - (self._origin or 0), event.end_time - event.start_time
        self._append(label, track, start * self._scale, max(duration, 0) * self._scale, run)

    def _append(self, label: Label, track: Track, start: float, duration: float, run: int) -> None:
        ids = self._labels.setdefault(label, len(self._labels))
        self._rows.append(
            (ids, self._tracks.setdefault(track, len(self._tracks)), start, duration, run)
        )


def _is_inner(event: Any) -> bool:
    return bool(event.delegate_debug_id_str) or event.delegate_debug_id_int not in (None, -1)


def _is_native(event: Any) -> bool:
    """A portable op is timed twice: as an OPERATOR_CALL, and by name just inside that."""
    return bool(event.name) and event.name.startswith(_NATIVE)
