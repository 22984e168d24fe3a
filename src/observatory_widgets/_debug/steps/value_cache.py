"""Keeps the values of recent steps within a budget, and records which ones were dropped."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from .entries import MissingValueError, StepFrame, TensorEntry

BUDGET = 512 << 20
_MOST_STEPS = 100
_MOST_ENTRIES = 100_000


class DroppedValues(NamedTuple):
    """The values of one step that did not fit in the budget."""

    step: int
    tensors: int
    bytes: int
    first: str
    last: str


class ValueCache:
    """Drops the oldest values first. Values that the next step needs are dropped last.

    Attributes:
        used: The bytes held. Views of one tensor count once; the model's own weights do not.
        frames: The remembered steps, which still have the statistics of dropped values.
    """

    def __init__(self, budget: int) -> None:
        self.budget, self.used = budget, 0
        self.frames: dict[int, StepFrame] = {}
        self.dropped: dict[int, DroppedValues] = {}
        self._droppable: dict[TensorEntry, tuple[int, int]] = {}
        self._needed: dict[TensorEntry, tuple[int, int]] = {}
        self._storage_users = Counter[tuple[int, int]]()

    def begin(self, frame: StepFrame) -> None:
        """Remember a new step, in place of any earlier run of that step."""
        self._forget(frame.step)
        self.dropped.pop(frame.step, None)
        self.frames[frame.step] = frame
        for entry in [entry for entry in self._needed if entry.step != frame.step - 1]:
            self.release(entry)
        count = sum(len(cached.entries) for cached in self.frames.values())
        while len(self.frames) > 2 and (len(self.frames) > _MOST_STEPS or count > _MOST_ENTRIES):
            count -= self._forget(next(iter(self.frames)))

    def keep(self, entry: TensorEntry, *, needed: bool = False) -> None:
        """Count a value against the budget. `needed` means that the next step compares with it."""
        if needed and entry.intact:  # An optimizer is about to overwrite the weight.
            try:
                entry.value, entry.reader, entry.intact = entry.load().clone(), None, None
            except MissingValueError:
                return
        if entry.value is None or entry.intact or entry in self._needed:
            return
        if (block := self._droppable.pop(entry, None)) is None:
            storage = entry.value.untyped_storage()
            block = storage.data_ptr(), storage.nbytes()
            self.used += 0 if self._storage_users[block] else block[1]
            self._storage_users[block] += 1
        (self._needed if needed else self._droppable)[entry] = block

    def release(self, entry: TensorEntry) -> None:
        """Mark a value as no longer needed for a comparison."""
        if (block := self._needed.pop(entry, None)) is not None:
            self._droppable[entry] = block

    def trim(self, shown: Collection[TensorEntry]) -> None:
        """Drop values until the cache is within its budget. Entries in `shown` are not dropped."""
        why = f"it did not fit in the budget of {self.budget:,} bytes, which budget= raises"
        while self.used > self.budget:
            entry = next((e for e in self._droppable if e not in shown), None)
            # The oldest needed value is compared first, so the newest is dropped.
            entry = entry or next((e for e in reversed(self._needed) if e not in shown), None)
            if entry is None:
                return
            freed = self._drop(entry, why)
            old = self.dropped.get(entry.step) or DroppedValues(entry.step, 0, 0, entry.node, "")
            self.dropped[entry.step] = old._replace(
                tensors=old.tensors + 1, bytes=old.bytes + freed, last=entry.node
            )

    def _drop(self, entry: TensorEntry, why: str) -> int:
        block = self._droppable.pop(entry, None) or self._needed.pop(entry)
        entry.drop(why)
        self._storage_users[block] -= 1
        if self._storage_users[block]:
            return 0
        del self._storage_users[block]
        self.used -= block[1]
        return block[1]

    def _forget(self, step: int) -> int:
        if (frame := self.frames.pop(step, None)) is None:
            return 0
        for entry in [entry for entry in (*self._droppable, *self._needed) if entry.step == step]:
            self._drop(entry, "its step is no longer remembered")
        return len(frame.entries)
