"""One step, from its first node to its last."""

from __future__ import annotations

from collections.abc import Iterator

from ..live.reference import Companion, Reference
from ..steps.entries import Entry, Event, Frame, Source
from ..steps.value_cache import Memory
from ..watch.nan_origins import trace


class Stepper:
    """Moves through a step, and completes its entries with origins and the reference's values.

    Attributes:
        event: The node that ran last.
        fresh: That node's entries.
        over: Whether the step has no more nodes to run.
    """

    def __init__(
        self, source: Source, frame: Frame, events: Iterator[Event], memory: Memory
    ) -> None:
        self._wiring, self._events, self._memory = source.wiring, events, memory
        self.frame, self.over = frame, False
        self.event: Event | None = None
        self.fresh: list[Entry] = []
        self._reference: Reference | None = None
        self._companion: Companion | None = None
        self._attached = self._traced = 0
        if frame.complete:
            memory.begin(frame)

    @property
    def count(self) -> int:
        """How many of the frame's entries have been reached."""
        return self.event.count if self.event else 0

    def advance(self) -> Event | None:
        """Run the next node, or return None at the end."""
        if (event := next(self._events, None)) is None:
            self.close()
            return None
        self.fresh, self.event = self.frame.entries[self.count : event.count], event
        return event

    def close(self) -> None:
        """Let go of the run, and keep its entries."""
        self.over, self._events, self._companion = True, iter(()), None

    def complete(self, reference: Reference | None, *, origins: bool) -> None:
        """Catch up to the present node. What is asked for only now is done from the start."""
        entries = self.frame.entries
        if reference is not self._reference:
            self._reference, self._companion, self._attached = reference, None, 0
            self.frame.compared_with = reference
        while reference and self._attached < self.count:
            # An interrupt ends the reference's run, so it is put back only once it has answered.
            companion, self._companion = self._companion, None
            companion = companion or Companion(reference, self.frame.step, self._memory)
            companion.attach(entries[self._attached])
            self._companion, self._attached = companion, self._attached + 1
        while origins and self._traced < self.count:
            trace(entries[self._traced], self._wiring, self.frame)
            self._traced += 1

    def trim(self) -> None:
        """Drop what is over the budget, but not what the present node reads and writes."""
        if self._memory.used > self._memory.budget and self.fresh:
            first = self.fresh[0]
            read = [self.frame.before(k, first.position) for k in self._wiring.operands(first.node)]
            shown = [*self.fresh, *read, *(entry.reference for entry in self.fresh)]
            self._memory.trim([entry for entry in shown if entry])
