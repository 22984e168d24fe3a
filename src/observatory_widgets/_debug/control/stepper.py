"""Runs one step, node by node."""

from __future__ import annotations

from collections.abc import Iterator

from ..live.reference import ReferenceRun, ReferenceStage
from ..steps.entries import NodeEvent, StepFrame, StepSource, TensorEntry
from ..steps.value_cache import ValueCache
from ..watch.nan_origins import trace_origins


class Stepper:
    """Moves through a step, and completes its entries with origins and the reference's values.

    Attributes:
        event: The node that ran last.
        fresh: The entries of the node that ran last.
        over: Whether the step has no more nodes to run.
    """

    def __init__(
        self, source: StepSource, frame: StepFrame, events: Iterator[NodeEvent], cache: ValueCache
    ) -> None:
        self._tensor_map, self._events, self._cache = source.tensor_map, events, cache
        self.frame = frame
        self.over = False
        self.event: NodeEvent | None = None
        self.fresh: list[TensorEntry] = []
        self._reference: ReferenceStage | None = None
        self._reference_run: ReferenceRun | None = None
        self._attached_count = self._traced_count = 0
        if frame.complete:
            cache.begin(frame)

    @property
    def count(self) -> int:
        """How many of the frame's entries have been reached."""
        return self.event.count if self.event else 0

    def advance(self) -> NodeEvent | None:
        """Run the next node and return its event, or return None at the end of the step."""
        if (event := next(self._events, None)) is None:
            self.close()
            return None
        self.fresh, self.event = self.frame.entries[self.count : event.count], event
        return event

    def close(self) -> None:
        """Release the execution, and keep its entries."""
        self.over = True
        self._events = iter(())
        self._reference_run = None

    def complete(self, reference: ReferenceStage | None, *, origins: bool) -> None:
        """Attach reference values and NaN origins to all entries so far that lack them."""
        entries = self.frame.entries
        if reference is not self._reference:
            self._reference, self._reference_run, self._attached_count = reference, None, 0
            self.frame.compared_with = reference
        while reference and self._attached_count < self.count:
            # An interrupt ends the reference's run, so the run is stored again only after `attach`.
            run, self._reference_run = self._reference_run, None
            run = run or ReferenceRun(reference, self.frame.step, self._cache)
            run.attach(entries[self._attached_count])
            self._reference_run, self._attached_count = run, self._attached_count + 1
        while origins and self._traced_count < self.count:
            trace_origins(entries[self._traced_count], self._tensor_map, self.frame)
            self._traced_count += 1

    def trim(self) -> None:
        """Drop values that exceed the budget, except those of the current node."""
        if self._cache.used > self._cache.budget and self.fresh:
            first = self.fresh[0]
            operands = self._tensor_map.operands(first.node)
            inputs = [self.frame.before(key, first.position) for key in operands]
            shown = [*self.fresh, *inputs, *(entry.reference for entry in self.fresh)]
            self._cache.trim([entry for entry in shown if entry])
