"""A debugging session: the state of a run, its watchpoints and its values.

The Debugger and its widget both drive one session.
"""

from __future__ import annotations

import contextlib
import inspect
import math
import threading
import time
import weakref
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..._core.interrupts import interrupt_deferred
from ..._graph.model import Graph
from ..._numerics.execution.interpreter import StageError
from ..dumps.format import SavedWatchpoint
from ..dumps.reading import DumpFolder, RankDump
from ..dumps.writing import DumpWriter
from ..live.reference import ReferenceRun, ReferenceStage
from ..live.source import LiveSource
from ..steps.entries import (
    MissingValueError,
    NodeEvent,
    Port,
    StepFrame,
    StepSource,
    TensorEntry,
    find_in,
    ports,
)
from ..steps.quantizer_parameters import is_quantize_op
from ..steps.tensor_map import NO_GRADIENTS, TensorSelection
from ..steps.value_cache import DroppedValues, ValueCache
from ..watch.conditions import CheckContext
from ..watch.watchpoints import NO_REFERENCE, Hit, Watchpoint, WatchpointChecker, make_watchpoint
from .stepper import Stepper

GOALS = ("hit", "end", "node", "step", "to")
_REPORT_SECONDS = 0.1
_BUSY = "The debugger is running already. Pause it, or wait until it stops."
KEEP: Any = object()
Callback = Callable[[], object]


class SkippedChecks(NamedTuple):
    """The tensors that one watchpoint could not check for one reason."""

    watchpoint: int
    reason: str
    tensors: int
    first: str


class DebugSession:
    """Moves through a source's steps towards a goal, and can stop after any node.

    Attributes:
        status: `ready`, `running`, `paused`, `hit`, `finished`, `terminated` or `failed`.
        error: What the last run raised, if it did.
        folder: For a dump, all of its graphs and ranks.
        reference_folder: The dump that it is compared with.
        rank: The rank that is shown.
    """

    folder: DumpFolder | None = None
    reference_folder: DumpFolder | None = None
    rank: int | None = None
    _restored_watchpoints: tuple[SavedWatchpoint, ...] = ()

    def __init__(self, source: StepSource, reference: ReferenceStage | None, budget: int) -> None:
        self.source, self.reference, self.budget = source, reference, budget
        self.checker = WatchpointChecker()
        self.listeners = Listeners()
        # A widget's messages may come on another thread than the notebook's cells. `_lock` guards
        # each change of state, and `_busy` is locked for a whole run or dump.
        self._lock, self._busy = threading.RLock(), threading.Lock()
        self._goal, self._target = "end", ""
        self._moved = False  # Whether a node has run since the goal was set.
        self._reset()

    def _reset(self) -> None:
        self.status, self.error = "ready", ""
        self.cache = ValueCache(self.budget)
        self._stepper: Stepper | None = None
        self._next_step = 0
        self._check_pending = False  # Whether the node that ran last has yet to be checked.
        self._hit_by: list[Watchpoint] = []  # The watchpoints that the node which ran last has hit.
        self.checker.clear()

    @property
    def step(self) -> int | None:
        return stepper.frame.step if (stepper := self._stepper) else None

    @property
    def node(self) -> str | None:
        return stepper.event.node if (stepper := self._stepper) and stepper.event else None

    def start(self, goal: str, node: str | None = None) -> None:
        """Set the goal that `advance` runs to. `node` is used only by the goal `to`."""
        if goal not in GOALS:
            raise ValueError(f"There is no goal {goal!r}. The goals are {', '.join(GOALS)}.")
        if self.status == "terminated":
            raise ValueError("This run was terminated. Call restart() to begin again.")
        self._refuse_if_busy()
        self._target = self._node_to_stop_at(node) if goal == "to" else ""
        if self.status != "finished":
            self._goal, self._moved = goal, False
            self.status, self.error = "running", ""
        self.listeners.notify()

    def advance(self, seconds: float | None = None, progress: Callback | None = None) -> None:
        """Run until the goal or a pause. If `seconds` pass first, the status stays `running`."""
        if not self._busy.acquire(blocking=False):
            raise ValueError(_BUSY)
        reported = time.monotonic()
        deadline = math.inf if seconds is None else reported + seconds
        try:
            with interrupt_deferred(self.pause):
                while self.status == "running":
                    with self._lock:
                        if self.status == "running" and (stop := self._run_and_check_node()):
                            self.status = stop
                    if (now := time.monotonic()) >= deadline:
                        break
                    if now - reported >= _REPORT_SECONDS:
                        if progress:
                            progress()
                        self.listeners.notify()
                        reported = time.monotonic()
        except Exception as error:
            self.status, self.error = "failed", str(error)
            raise
        except BaseException:
            self.pause()
            raise
        finally:
            self._busy.release()
            self.listeners.notify()

    def pause(self) -> None:
        """Stop after the node that is running."""
        if self.status == "running":
            self.status = "paused"
            if not self._busy.locked():
                self.listeners.notify()

    def terminate(self) -> None:
        """End the run. Its hits and kept values stay."""
        self.pause()
        with self._lock:
            self.status = "terminated"
            if self._stepper:
                self._stepper.close()
        self.listeners.notify()

    def restart(self) -> None:
        """Go back to before the first step. The steps then run with the current weights."""
        for source in self._live_sources():
            source.restart()
        self.pause()
        with self._lock:
            self.source.run(0)  # This raises if the first sample is gone, before any state is lost.
            self._reset()
        self.listeners.notify()

    @contextlib.contextmanager
    def _exclusive(self) -> Iterator[None]:
        """Block other runs, since only one may read the source's samples at a time."""
        if not self._busy.acquire(blocking=False):
            raise ValueError(_BUSY)
        try:
            yield
        finally:
            self._busy.release()

    def frame(self, step: int) -> StepFrame | None:
        """Return a step that is cached or stored, or None."""
        if self._stepper and self._stepper.frame.step == step:
            return self._stepper.frame
        return self.cache.frames.get(step) or self.source.stored(step)

    def _refuse_if_busy(self) -> None:
        if self._busy.locked():
            raise ValueError(_BUSY)

    def _node_to_stop_at(self, name: str | None) -> str:
        tensor_map = self.source.tensor_map
        node, graph = tensor_map.node(name), tensor_map.graph
        if tensor_map.values is tensor_map.owners:  # The source has the value of every node.
            return node.id
        results = {key.node for key in tensor_map.results(node.id)}
        dumped = results & (tensor_map.values | tensor_map.gradients)
        if not dumped:
            raise ValueError(f"The dump has no value of {node.id}, so a run cannot stop there.")
        return max(dumped, key=graph.position.__getitem__)

    def _run_and_check_node(self) -> str | None:
        """Run and check one node, and return the status to stop with, if any."""
        stepper = self._stepper
        if stepper is None or stepper.over:
            try:
                run = self.source.run(self._next_step)
            except StageError:  # An earlier call of its sample raised, so this step cannot run.
                self._next_step += 1
                raise
            if run is None:
                return "finished"
            if stepper and stepper.frame.step == self._next_step:
                self.checker.clear_from(self._next_step)
            stepper = self._stepper = Stepper(self.source, *run, self.cache)
            self._next_step += 1
            self.checker.applied = self.checker.active
        if not self._check_pending and not self._run_node(stepper):
            if self._next_step == self.source.total:
                return "finished"
            return "paused" if self._goal == "step" and self._moved else None

        # If a predicate raises, this node is checked again when the run goes on.
        self._check_pending = self._moved = True
        earlier = len(self.hits)
        hit = self._check(stepper)
        self._hit_by = [new.found_by for new in self.hits[earlier:]]
        self._check_pending = False
        assert stepper.event is not None
        if self._goal == "hit":
            return "hit" if hit else None
        return "paused" if self._is_goal(stepper.event) else None

    def _run_node(self, stepper: Stepper) -> bool:
        try:
            return stepper.advance() is not None
        except BaseException as error:
            stepper.close()
            if not isinstance(error, StageError):  # An interrupted step is run again.
                self._next_step -= 1
            raise

    def _check(self, stepper: Stepper) -> bool:
        if not stepper.fresh:
            return False
        for entry in stepper.fresh:
            self.cache.keep(entry, needed=self.checker.compares(entry.key))
        context = self._check_context(stepper)
        hit = self.checker.check(stepper.fresh, context)
        for entry in stepper.fresh:
            if context.previous and (earlier := context.previous.get(entry.key, entry.call)):
                self.cache.release(earlier)
        stepper.trim()
        return hit

    def _check_context(self, stepper: Stepper) -> CheckContext:
        stepper.complete(self.reference, origins=bool(self.checker.uses("nonfinite")))
        step = stepper.frame.step
        previous = self.frame(step - 1) if step else None
        return CheckContext(self.source.tensor_map, stepper.frame, previous)

    def _is_goal(self, event: NodeEvent) -> bool:
        if self._goal != "node":
            return event.node == self._target
        tensor_map = self.source.tensor_map
        if event.backward or tensor_map.values is not tensor_map.owners:
            return True
        kind = tensor_map.graph[event.node].kind
        return event.node in tensor_map.owners and kind not in ("weight", "auxiliary")

    # Watchpoints and their hits.

    @property
    def watchpoints(self) -> dict[int, Watchpoint]:
        return self.checker.active

    @property
    def hits(self) -> list[Hit]:
        return self.checker.hits

    @property
    def outdated(self) -> bool:
        """Whether the watchpoints have changed since the current step was checked."""
        return self.node is not None and self.checker.applied != self.checker.active

    def is_outdated(self, hit: Hit) -> bool:
        """Return whether a hit's watchpoint has changed, or its step is due for a recheck."""
        changed = self.watchpoints.get(hit.watchpoint) is not hit.found_by
        return changed or (hit.step == self.step and self.outdated)

    def unchecked(self) -> list[SkippedChecks]:
        """Return the checks that the watchpoints had to skip, summed over all steps."""
        totals: dict[tuple[int, str], SkippedChecks] = {}
        for (_, number, reason), (count, first) in list(self.checker.skipped.items()):
            total = totals.get((number, reason)) or SkippedChecks(number, reason, 0, first)
            totals[number, reason] = total._replace(tensors=total.tensors + count)
        return list(totals.values())

    def watch(
        self,
        condition: Any,
        nodes: Any = None,
        thresholds: Mapping[str, Any] | None = None,
        reference: ReferenceStage | None = None,
    ) -> int:
        """Add a watchpoint and return its id. A `reference` replaces the session's reference."""
        with self._lock:
            number, stage = self.checker.last_id + 1, reference or self.reference
            added = make_watchpoint(number, condition, nodes, thresholds or {}, self.source, stage)
            self.checker.last_id, self.reference = number, stage
            rebuilt = self._rebuilt_watchpoints("diverged") if reference else {}
            self._set_watchpoints(self.watchpoints | rebuilt | {number: added})
        self.listeners.notify()
        return number

    def change(
        self, number: int, nodes: Any = KEEP, thresholds: Mapping[str, Any] | None = None
    ) -> None:
        """Give a watchpoint other nodes or thresholds."""
        with self._lock:
            old = self._watchpoint(number)
            nodes = old.nodes if nodes is KEEP else nodes
            limits = {**old.thresholds, **(thresholds or {})}
            condition = old.predicate or old.condition
            new = make_watchpoint(number, condition, nodes, limits, self.source, self.reference)
            self._set_watchpoints(self.watchpoints | {number: new})
        self.listeners.notify()

    def unwatch(self, number: int) -> None:
        """Remove a watchpoint."""
        with self._lock:
            old = self._watchpoint(number)
            self._set_watchpoints({n: w for n, w in self.watchpoints.items() if w is not old})
        self.listeners.notify()

    def recheck(self) -> None:
        """Apply the current watchpoints to the nodes of this step that have run."""
        with self._lock:
            if stepper := self._stepper:
                reached = stepper.count - (len(stepper.fresh) if self._check_pending else 0)
                self.checker.recheck(stepper.frame.entries[:reached], self._check_context(stepper))
                stepper.trim()
        self.listeners.notify()

    def _watchpoint(self, number: int) -> Watchpoint:
        if number not in self.watchpoints:
            ids = ", ".join(map(str, self.watchpoints)) or "none"
            raise ValueError(f"There is no watchpoint {number!r}. The watchpoints are: {ids}.")
        return self.watchpoints[number]

    def _rebuilt_watchpoints(self, condition: str | None = None) -> dict[int, Watchpoint]:
        where = self.source, self.reference
        return {
            w.id: make_watchpoint(
                w.id, w.predicate or w.condition, w.nodes, w.thresholds, *where, strict=False
            )
            for w in self.watchpoints.values()
            if condition in (None, w.condition)
        }

    def _set_watchpoints(self, watchpoints: dict[int, Watchpoint]) -> None:
        self.checker.active = watchpoints
        if self.status == "hit" and all(watchpoints.get(w.id) is not w for w in self._hit_by):
            self.status = "paused"  # Whatever stopped the run has been changed or removed.
        if stepper := self._stepper:
            for entry in stepper.frame.entries[: stepper.count]:
                if self.checker.compares(entry.key):
                    self.cache.keep(entry, needed=True)

    # What is being debugged, and how far the run is.

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def graph(self) -> Graph:
        return self.source.tensor_map.graph

    @property
    def live(self) -> bool:
        return isinstance(self.source, LiveSource)

    @property
    def has_gradients(self) -> bool:
        return bool(self.source.tensor_map.gradients)

    @property
    def reference_name(self) -> str | None:
        return self.reference.source.name if self.reference else self.source.reference_name

    @property
    def total(self) -> int | None:
        return self.source.total

    @property
    def backward(self) -> bool:
        return bool((stepper := self._stepper) and stepper.event and stepper.event.backward)

    @property
    def fraction(self) -> float:
        """The approximate share of the current step that has run, from 0 to 1."""
        stepper = self._stepper
        if stepper is None or stepper.event is None or stepper.over:
            return 1.0 if stepper and stepper.over else 0.0
        done = (self.graph.position[stepper.event.node] + 1) / len(self.graph)
        if self.backward:
            return 1 - done / 2
        return done / 2 if self.has_gradients else done

    @property
    def notes(self) -> list[str]:
        notes = [*self.source.notes, *(self.folder.notes if self.folder else ())]
        notes += [note for point in self.watchpoints.values() for note in point.selection.notes]
        if self.reference:
            notes += [*self.reference.source.notes, self.reference.failure]
        return list(dict.fromkeys(filter(None, notes)))

    @property
    def ranks(self) -> list[int]:
        return self.folder.ranks(self.name) if self.folder else []

    @property
    def graphs(self) -> list[str]:
        return self.folder.graphs if self.folder else [self.name]

    def unavailable(self) -> dict[str, str]:
        """Return the conditions and categories that cannot be used here, and why."""
        reasons = {} if self.reference_name else {"diverged": NO_REFERENCE}
        if not any(is_quantize_op(self.graph[name]) for name in self.source.tensor_map.values):
            reasons["saturated"] = "No node has a quantizer that can clip."
        return reasons if self.has_gradients else reasons | {"gradient": NO_GRADIENTS}

    def dropped(self) -> list[DroppedValues]:
        """Return, for each step, the values that did not fit in the budget."""
        return sorted(self.cache.dropped.values())

    # Dumps, their ranks, and the lookup of values.

    def dump(
        self,
        folder: Path,
        name: str,
        selection: TensorSelection,
        steps: int | None,
        *,
        overwrite: bool,
    ) -> None:
        """Write the steps from the first on, each with the weights that it had."""
        with self._exclusive():
            sources = self._live_sources()
            trained_past = {step for source in sources for step in source.history.trained_past()}
            past_steps = [step for step in sorted(trained_past) if steps is None or step < steps]
            frames = {step: self._cached_frame_to_dump(step, selection) for step in past_steps}
            points = list(self.watchpoints.values())
            writer = DumpWriter(self.source, self.reference, selection, folder, points, frames)
            try:
                writer.write(name, steps, self.budget, overwrite=overwrite)
            finally:
                for source in sources:
                    source.forget_steps(self._next_step)

    def restore_watchpoints(self) -> None:
        """Set the watchpoints saved in this rank's dump, except those already restored."""
        if not isinstance(part := self.source, RankDump):
            return
        restored = [saved[1:] for saved in self._restored_watchpoints]  # The ids are not compared.
        for saved in part.watchpoints:
            if saved[1:] in restored:
                continue
            self._restored_watchpoints += (saved,)
            number = max(saved.id, self.checker.last_id + 1)
            try:
                point = make_watchpoint(number, *saved[1:], part, self.reference, strict=False)
            except (TypeError, ValueError) as error:  # A later release may have more conditions.
                part.notes.append(f"Watchpoint {saved.id} of the dump was not set. {error}")
                continue
            self.checker.last_id = number
            self.checker.active = self.watchpoints | {number: point}

    def select(self, rank: int | None = None, graph: str | None = None) -> None:
        """Show another rank, at the same place, or another graph from its start."""
        if self.folder is None:
            raise ValueError("Only a folder that Debugger.open has read has ranks and graphs.")
        self._refuse_if_busy()
        with self._lock:
            name = self.name if graph is None else graph
            if rank is None and self.rank in self.folder.ranks(name):
                rank = self.rank
            source = self.folder.part(name, rank)
            reference = self.reference_for(source, source.rank)
            stepper = self._stepper if name == self.name else None
            self.source, self.reference, self.rank = source, reference, source.rank
            self.checker.active = self._rebuilt_watchpoints()
            self.restore_watchpoints()
            self._reset()
            if stepper:
                count = math.inf if stepper.over else stepper.count
                self._run_to_position(stepper.frame.step, count)
        self.listeners.notify()

    def reference_for(self, source: StepSource, rank: int | None) -> ReferenceStage | None:
        """Return the matching graph and rank of the reference's dump, or None without one."""
        folder = self.reference_folder
        return ReferenceStage(source, folder.nearest(source.name, rank)) if folder else None

    def around(self, node: str, step: int | None = None, call: int = -1) -> list[Port]:
        """Return a node's inputs, results and gradients."""
        self.source.tensor_map.node(node)
        try:
            return ports(self.source.tensor_map, self.frame_at(step), node, call)
        except MissingValueError as why:
            empty_ports = ports(self.source.tensor_map, StepFrame(0), node, call)
            return [port._replace(why=str(why)) for port in empty_ports]

    def previous(self, entry: TensorEntry) -> TensorEntry:
        """Return the same tensor one step earlier."""
        if entry.step == 0:
            raise MissingValueError("This is the first step, so there is no previous one.")
        return self._same_tensor(entry, self.source, self.frame_at(entry.step - 1))

    def on_rank(self, entry: TensorEntry, rank: int) -> TensorEntry:
        """Return the same tensor on another rank."""
        source = self.folder.part(self.name, rank) if self.folder else None
        if source is None or (frame := source.stored(entry.step)) is None:
            raise MissingValueError(f"Rank {rank} has no step {entry.step}.")
        return self._same_tensor(entry, source, frame)

    def history(self, node: str, output: int = 0, gradient: bool = False) -> list[TensorEntry]:
        """Return a tensor in each step that is remembered or stored, and that has it."""
        key = self.source.tensor_map.key(self.source.tensor_map.node(node).id, output)
        steps = list(self.cache.frames) if self.live else range(self.total or 0)
        frames = (self.frame(step) for step in steps)
        entries = (frame and frame.get(key._replace(gradient=gradient)) for frame in frames)
        return [entry for entry in entries if entry]

    def frame_at(self, step: int | None) -> StepFrame:
        """Return a step's entries. A negative step counts back from the current step."""
        if step is not None and (isinstance(step, bool) or not hasattr(step, "__index__")):
            raise TypeError(f"step must be a whole number, not {step!r}.")
        current = self.step
        if current is None and self.live:
            raise MissingValueError("Nothing has run yet. Run a node or a step first.")
        number = step if step is not None and step >= 0 else (current or 0) + (step or 0)
        if (frame := self.frame(number)) is None:
            available = list(self.cache.frames) if self.live else [0, (self.total or 1) - 1]
            what = "remembered" if self.live else "in the dump"
            raise MissingValueError(
                f"Step {number} is not {what}: steps {available[0]} to {available[-1]} are."
            )
        if self.reference and not self.live:
            run = ReferenceRun(self.reference, number, self.cache)
            for entry in frame.entries:
                run.attach(entry)
        return frame

    def _live_sources(self) -> list[LiveSource]:
        sources = [self.source, self.reference.source if self.reference else None]
        return [source for source in sources if isinstance(source, LiveSource)]

    def _cached_frame_to_dump(self, step: int, selection: TensorSelection) -> StepFrame:
        """Return the cached frame of a step that cannot run again, or raise if it lacks values."""
        frame = self.cache.frames.get(step)
        if frame is None or any(source.replayed for source in self._live_sources()):
            raise _cannot_dump(step, "The debugger does not have its values.")
        if not frame.ended:
            raise _cannot_dump(step, "It had not run to its end.")
        if frame.compared_with is not self.reference:
            raise _cannot_dump(step, "It was not compared with the present reference.")
        try:
            for entry in frame.entries:
                if selection.label(entry.key):
                    entry.load()
        except MissingValueError as why:
            raise _cannot_dump(step, f"{why} nodes= can leave such values out.") from None
        return frame

    def _same_tensor(self, entry: TensorEntry, source: StepSource, frame: StepFrame) -> TensorEntry:
        if entry.node not in source.tensor_map.graph:
            raise MissingValueError(f"The graph there has no node {entry.node}.")
        return find_in(source.tensor_map, frame, *entry.key, entry.call)

    def _run_to_position(self, step: int, count: float) -> None:
        """Run until `count` entries of a step exist, or until the step's end."""
        self._goal, self._target = "end", ""
        while (stop := self._run_and_check_node()) is None:
            stepper = self._stepper
            if stepper is None or stepper.frame.step != step:
                continue
            if stepper.over or stepper.count >= count:
                break
        self.status = stop or "paused"


def _cannot_dump(step: int, reason: str) -> ValueError:
    return ValueError(
        f"Step {step} cannot be dumped, since the weights have changed after it ran. {reason} "
        "To dump training as it happens, or the present weights, call dump on a new Debugger."
    )


class Listeners:
    """Callbacks. A bound method is referenced weakly, so that a debugger keeps no view alive."""

    def __init__(self) -> None:
        self._references: dict[object, Callable[[], Callback | None]] = {}

    def add(self, callback: Callback) -> Callback:
        """Register a callback, and return a function that removes the callback."""
        token, weak = object(), inspect.ismethod(callback)
        self._references[token] = weakref.WeakMethod(callback) if weak else lambda: callback
        return lambda: self._references.pop(token, None)

    def notify(self) -> None:
        for token, reference in list(self._references.items()):
            if (callback := reference()) is None:
                self._references.pop(token, None)
            else:
                callback()
