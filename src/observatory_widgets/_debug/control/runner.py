"""Moves through a source's steps towards a goal, and can stop after any node."""

from __future__ import annotations

import contextlib
import math
import threading
import time
from collections.abc import Iterator

from ..._numerics.execution.interpreter import StageError
from ..live.reference import Reference
from ..steps.entries import Event, Frame, Source
from ..steps.value_cache import Memory
from ..watch.conditions import Place
from ..watch.watchpoints import Checker
from .signals import Callback, Listeners, interrupt_deferred
from .stepper import Stepper

GOALS = ("hit", "end", "node", "step", "to")
_REPORT_SECONDS = 0.1
_BUSY = "The debugger is running already. Pause it, or wait until it stops."


class Runner:
    """The state of a run.

    Attributes:
        status: `ready`, `running`, `paused`, `hit`, `finished`, `terminated` or `failed`.
        error: What the last run raised, if it did.
    """

    def __init__(self, source: Source, reference: Reference | None, budget: int) -> None:
        self.source, self.reference, self.budget = source, reference, budget
        self._checker, self._changed = Checker(), Listeners()
        # A widget's messages come on another thread than the notebook's cells.
        self._lock, self._busy = threading.RLock(), threading.Lock()
        self._goal, self._target, self._moved = "end", "", False
        self._reset()

    def _reset(self, step: int = 0) -> None:
        self.status, self.error, self._memory = "ready", "", Memory(self.budget)
        self._stepper: Stepper | None = None
        self._next, self._due = step, False
        self._checker.clear()

    @property
    def step(self) -> int | None:
        return stepper.frame.step if (stepper := self._stepper) else None

    @property
    def node(self) -> str | None:
        return stepper.event.node if (stepper := self._stepper) and stepper.event else None

    def start(self, goal: str, node: str | None = None) -> None:
        """Set what `advance` works towards."""
        if goal not in GOALS:
            raise ValueError(f"There is no goal {goal!r}. The goals are {', '.join(GOALS)}.")
        if self.status == "terminated":
            raise ValueError("This run was terminated. Call restart() to begin again.")
        self._refuse_if_busy()
        self._target = self._stop_for(node) if goal == "to" else ""
        if self.status != "finished":
            self._goal, self._moved, self.status, self.error = goal, False, "running", ""
        self._changed()

    def advance(self, seconds: float | None = None, progress: Callback | None = None) -> None:
        """Run until the goal, a pause, or the time is up. Then the status stays `running`."""
        if not self._busy.acquire(blocking=False):
            raise ValueError(_BUSY)
        reported = time.monotonic()
        deadline = math.inf if seconds is None else reported + seconds
        try:
            with interrupt_deferred(self.pause):
                while self.status == "running":
                    with self._lock:
                        if self.status == "running" and (stop := self._tick()):
                            self.status = stop
                    if (now := time.monotonic()) >= deadline:
                        break
                    if now - reported >= _REPORT_SECONDS:
                        self._report(progress)
                        reported = time.monotonic()
        except Exception as error:
            self.status, self.error = "failed", str(error)
            raise
        except BaseException:
            self.pause()
            raise
        finally:
            self._busy.release()
            self._changed()

    def pause(self) -> None:
        """Stop after the node that is running."""
        if self.status == "running":
            self.status = "paused"
            if not self._busy.locked():
                self._changed()

    def terminate(self) -> None:
        """End the run. Its hits and kept values stay."""
        self.pause()
        with self._lock:
            self.status = "terminated"
            if self._stepper:
                self._stepper.close()
        self._changed()

    def restart(self) -> None:
        """Go back to before the first step, with the same watchpoints and no hits."""
        self.pause()
        with self._lock:
            self.source.run(0)  # If the first sample is gone, nothing else should be.
            self._reset()
        self._changed()

    @contextlib.contextmanager
    def alone(self) -> Iterator[None]:
        """Keep runs away from the source, whose samples only one may read at a time."""
        if not self._busy.acquire(blocking=False):
            raise ValueError(_BUSY)
        try:
            yield
        finally:
            self._busy.release()

    def frame(self, step: int) -> Frame | None:
        """A step that is remembered or stored."""
        if self._stepper and self._stepper.frame.step == step:
            return self._stepper.frame
        return self._memory.frames.get(step) or self.source.stored(step)

    def _report(self, progress: Callback | None) -> None:
        if progress:
            progress()
        self._changed()

    def _refuse_if_busy(self) -> None:
        if self._busy.locked():
            raise ValueError(_BUSY)

    def _stop_for(self, name: str | None) -> str:
        wiring = self.source.wiring
        node, graph = wiring.node(name), wiring.graph
        if wiring.values is wiring.owners:
            return node.id
        held = {key.node for key in wiring.results(node.id)} & (wiring.values | wiring.gradients)
        if not held:
            raise ValueError(f"The dump has no value of {node.id}, so a run cannot stop there.")
        return max(held, key=graph.position.__getitem__)

    def _tick(self) -> str | None:
        """Run and check one node, and return the status to stop with, if any."""
        stepper = self._stepper
        if stepper is None or stepper.over:
            try:
                run = self.source.run(self._next)
            except StageError:  # An earlier call of its sample raised, so this step cannot run.
                self._next += 1
                raise
            if run is None:
                return "finished"
            if stepper and stepper.frame.step == self._next:
                self._checker.clear(self._next)
            stepper = self._stepper = Stepper(self.source, *run, self._memory)
            self._next, self._checker.applied = self._next + 1, self._checker.active
        if not self._due and not self._run_node(stepper):
            if self._next == self.source.total:
                return "finished"
            return "paused" if self._goal == "step" and self._moved else None

        # If a predicate raises, this node is checked again when the run goes on.
        self._due = self._moved = True
        hit = self._check(stepper)
        self._due = False
        assert stepper.event is not None
        if self._goal == "hit":
            return "hit" if hit else None
        return "paused" if self._is_goal(stepper.event) else None

    def _run_node(self, stepper: Stepper) -> bool:
        try:
            return stepper.advance() is not None
        except BaseException as error:
            stepper.close()
            self._next -= not isinstance(error, StageError)  # An interrupted step is done again.
            raise

    def _check(self, stepper: Stepper) -> bool:
        if not stepper.fresh:
            return False
        for entry in stepper.fresh:
            self._memory.keep(entry, needed=self._checker.compares(entry.key))
        place = self._place(stepper)
        hit = self._checker.check(stepper.fresh, place)
        for entry in stepper.fresh:
            if place.previous and (earlier := place.previous.get(entry.key, entry.call)):
                self._memory.release(earlier)
        stepper.trim()
        return hit

    def _place(self, stepper: Stepper) -> Place:
        stepper.complete(self.reference, origins=bool(self._checker.uses("nonfinite")))
        step = stepper.frame.step
        return Place(self.source.wiring, stepper.frame, self.frame(step - 1) if step else None)

    def _is_goal(self, event: Event) -> bool:
        if self._goal != "node":
            return event.node == self._target
        wiring = self.source.wiring
        if event.backward or wiring.values is not wiring.owners:
            return True
        kind = wiring.graph[event.node].kind
        return event.node in wiring.owners and kind not in ("weight", "auxiliary")
