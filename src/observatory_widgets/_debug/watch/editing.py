"""Changes the watchpoints of a run, which may be under way."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..control.runner import Runner
from ..live.reference import Reference
from .watchpoints import Hit, Watchpoint, make_watchpoint

KEEP: Any = object()


class Skipped(NamedTuple):
    """Tensors that a watchpoint could not decide on."""

    watchpoint: int
    reason: str
    tensors: int
    first: str


class Editor(Runner):
    """A run with its watchpoints and their hits."""

    @property
    def watchpoints(self) -> dict[int, Watchpoint]:
        return self._checker.active

    @property
    def hits(self) -> list[Hit]:
        return self._checker.hits

    @property
    def outdated(self) -> bool:
        """Whether the present step was checked with other watchpoints than are set now."""
        return self.node is not None and self._checker.applied != self._checker.active

    def is_outdated(self, hit: Hit) -> bool:
        """Whether a hit's watchpoint has changed, or its step is due for a recheck."""
        changed = self.watchpoints.get(hit.watchpoint) is not hit.found_by
        return changed or (hit.step == self.step and self.outdated)

    def checked_nodes(self) -> set[str]:
        """The nodes that the present watchpoints have checked, and never had to skip."""
        return self._checker.checked_nodes()

    def unchecked(self) -> list[Skipped]:
        """What watchpoints could not decide on, over all steps."""
        found: dict[tuple[int, str], Skipped] = {}
        for (_, number, reason), (count, first) in list(self._checker.skipped.items()):
            old = found.get((number, reason)) or Skipped(number, reason, 0, first)
            found[number, reason] = old._replace(tensors=old.tensors + count)
        return list(found.values())

    def watch(
        self,
        condition: Any,
        nodes: Any = None,
        thresholds: Mapping[str, Any] | None = None,
        reference: Reference | None = None,
    ) -> int:
        """Add a watchpoint, and with it a reference in place of the present one."""
        with self._lock:
            number, chosen = self._checker.last_id + 1, reference or self.reference
            made = make_watchpoint(number, condition, nodes, thresholds or {}, self.source, chosen)
            self._checker.last_id, self.reference = number, chosen
            others = self._remade("diverged") if reference else {}
            self._set(self.watchpoints | others | {number: made})
        self._changed()
        return number

    def change(
        self, number: int, nodes: Any = KEEP, thresholds: Mapping[str, Any] | None = None
    ) -> None:
        """Give a watchpoint other nodes or thresholds."""
        with self._lock:
            old = self._watchpoint(number)
            nodes, limits = (
                old.nodes if nodes is KEEP else nodes,
                {**old.thresholds, **(thresholds or {})},
            )
            condition = old.predicate or old.condition
            made = make_watchpoint(number, condition, nodes, limits, self.source, self.reference)
            self._set(self.watchpoints | {number: made})
        self._changed()

    def unwatch(self, number: int) -> None:
        """Remove a watchpoint."""
        with self._lock:
            old = self._watchpoint(number)
            self._set({n: each for n, each in self.watchpoints.items() if each is not old})
        self._changed()

    def recheck(self) -> None:
        """Apply the present watchpoints to the nodes of this step that have run."""
        with self._lock:
            if stepper := self._stepper:
                reached = stepper.count - len(stepper.fresh) * self._due
                self._checker.recheck(stepper.frame.entries[:reached], self._place(stepper))
                stepper.trim()
        self._changed()

    def _watchpoint(self, number: int) -> Watchpoint:
        if number not in self.watchpoints:
            ids = ", ".join(map(str, self.watchpoints)) or "none"
            raise ValueError(f"There is no watchpoint {number!r}. The watchpoints are: {ids}.")
        return self.watchpoints[number]

    def _remade(self, condition: str | None = None) -> dict[int, Watchpoint]:
        where = self.source, self.reference
        return {
            w.id: make_watchpoint(
                w.id, w.predicate or w.condition, w.nodes, w.thresholds, *where, strict=False
            )
            for w in self.watchpoints.values()
            if condition in (None, w.condition)
        }

    def _set(self, watchpoints: dict[int, Watchpoint]) -> None:
        self._checker.active = watchpoints
        if stepper := self._stepper:
            for entry in stepper.frame.entries[: stepper.count]:
                if self._checker.compares(entry.key):
                    self._memory.keep(entry, needed=True)
