"""A run with its watchpoints and values: what both the Debugger and its widget drive."""

from __future__ import annotations

from pathlib import Path

from ..._graph.model import Graph
from ..dumps.folder import Folder
from ..dumps.reading import Part
from ..dumps.saved_watchpoints import SavedWatchpoint
from ..dumps.writing import Writer
from ..live.reference import Companion, Reference
from ..live.source import Live
from ..steps.entries import Entry, Frame, Missing, Source
from ..steps.lookup import Port, find_in, ports
from ..steps.node_selection import NO_GRADIENTS, Selection
from ..steps.quantizer_parameters import clips
from ..steps.value_cache import Dropped
from ..watch.editing import Editor
from ..watch.watchpoints import NO_REFERENCE, make_watchpoint
from .signals import Callback


class Session(Editor):
    """Adds to a run its description, access to its values, and the choice among a dump's parts.

    Attributes:
        folder: For a dump, all of its graphs and ranks.
        reference_folder: The same for the dump that it is compared with.
        rank: The rank that is shown.
    """

    folder: Folder | None = None
    reference_folder: Folder | None = None
    rank: int | None = None
    _restored: tuple[SavedWatchpoint, ...] = ()

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def graph(self) -> Graph:
        return self.source.wiring.graph

    @property
    def live(self) -> bool:
        return isinstance(self.source, Live)

    @property
    def has_gradients(self) -> bool:
        return bool(self.source.wiring.gradients)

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
        """About how much of the step is done."""
        stepper = self._stepper
        if stepper is None or stepper.event is None or stepper.over:
            return float(bool(stepper and stepper.over))
        done = (self.graph.position[stepper.event.node] + 1) / len(self.graph)
        return (2 - done) / 2 if self.backward else done / (1 + self.has_gradients)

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

    @property
    def used(self) -> int:
        return self._memory.used

    def listen(self, callback: Callback) -> Callback:
        """Call back after every change, until the function that this returns is called."""
        return self._changed.add(callback)

    def unavailable(self) -> dict[str, str]:
        """The conditions and categories that cannot be used here, and why."""
        reasons = {} if self.reference_name else {"diverged": NO_REFERENCE}
        if not any(clips(self.graph[name]) for name in self.source.wiring.values):
            reasons["saturated"] = "No node has a quantizer that can clip."
        return reasons if self.has_gradients else reasons | {"gradient": NO_GRADIENTS}

    def dropped(self) -> list[Dropped]:
        """What did not fit in the budget."""
        return sorted(self._memory.dropped.values())

    def restart(self) -> None:
        """Go back to before the first step. The steps then run with the present weights."""
        for source in self._live_sources():
            source.restart()
        super().restart()

    def dump(
        self, folder: Path, name: str, selection: Selection, steps: int | None, *, overwrite: bool
    ) -> None:
        """Write the steps from the first on, each with the weights that it had."""
        with self.alone():
            sources = self._live_sources()
            trained_past = {step for source in sources for step in source.history.trained_past()}
            finished = {
                step: self._remembered(step, selection)
                for step in sorted(trained_past)
                if steps is None or step < steps
            }
            watchpoints = list(self.watchpoints.values())
            writer = Writer(self.source, self.reference, selection, folder, watchpoints, finished)
            try:
                writer.write(name, steps, self.budget, overwrite=overwrite)
            finally:
                for source in sources:
                    source.forget_steps(self._next)

    def restore_watchpoints(self) -> None:
        """Set the watchpoints that were dumped with this part, unless another part had them too."""
        if not isinstance(part := self.source, Part):
            return
        known = [saved[1:] for saved in self._restored]  # The same but for the id.
        for saved in part.watchpoints:
            if saved[1:] in known:
                continue
            self._restored += (saved,)
            number = max(saved.id, self._checker.last_id + 1)
            try:
                made = make_watchpoint(number, *saved[1:], part, self.reference, strict=False)
            except (TypeError, ValueError) as error:  # A later release may have more conditions.
                part.notes.append(f"Watchpoint {saved.id} of the dump was not set. {error}")
                continue
            self._checker.last_id = number
            self._checker.active = self.watchpoints | {number: made}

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
            self._checker.active = self._remade()
            self.restore_watchpoints()
            self._reset()
            if stepper:
                self._follow(stepper.frame.step, None if stepper.over else stepper.count)
        self._changed()

    def reference_for(self, source: Source, rank: int | None) -> Reference | None:
        """The part of the reference's dump that goes with a source."""
        folder = self.reference_folder
        return Reference(source, folder.nearest(source.name, rank)) if folder else None

    def find(
        self,
        node: str,
        step: int | None = None,
        *,
        output: int = 0,
        gradient: bool = False,
        call: int = -1,
    ) -> Entry:
        """The entry of a node's result, by default in the present step."""
        self.source.wiring.node(node)
        return find_in(self.source.wiring, self.frame_at(step), node, output, gradient, call)

    def around(self, node: str, step: int | None = None, call: int = -1) -> list[Port]:
        """A node's inputs, results and gradients."""
        self.source.wiring.node(node)
        try:
            return ports(self.source.wiring, self.frame_at(step), node, call)
        except Missing as why:
            found = ports(self.source.wiring, Frame(0), node, call)
            return [port._replace(why=str(why)) for port in found]

    def previous(self, entry: Entry) -> Entry:
        """The same tensor one step earlier."""
        if entry.step == 0:
            raise Missing("This is the first step, so there is no previous one.")
        return self._same(entry, self.source, self.frame_at(entry.step - 1))

    def on_rank(self, entry: Entry, rank: int) -> Entry:
        """The same tensor on another rank."""
        source = self.folder.part(self.name, rank) if self.folder else None
        if source is None or (frame := source.stored(entry.step)) is None:
            raise Missing(f"Rank {rank} has no step {entry.step}.")
        return self._same(entry, source, frame)

    def history(self, node: str, output: int = 0, gradient: bool = False) -> list[Entry]:
        """A tensor in each step that is remembered or stored, and that has it."""
        key = self.source.wiring.key(self.source.wiring.node(node).id, output)
        steps = list(self._memory.frames) if self.live else range(self.total or 0)
        frames = (self.frame(step) for step in steps)
        found = (frame and frame.get(key._replace(gradient=gradient)) for frame in frames)
        return [entry for entry in found if entry]

    def frame_at(self, step: int | None) -> Frame:
        """A step's entries. A negative step counts back from the present one."""
        if step is not None and (isinstance(step, bool) or not hasattr(step, "__index__")):
            raise TypeError(f"step must be a whole number, not {step!r}.")
        now = self.step
        if now is None and self.live:
            raise Missing("Nothing has run yet. Run a node or a step first.")
        number = now or 0 if step is None else step if step >= 0 else (now or 0) + step
        if (frame := self.frame(number)) is None:
            held = list(self._memory.frames) if self.live else [0, (self.total or 1) - 1]
            what = "remembered" if self.live else "in the dump"
            raise Missing(f"Step {number} is not {what}: steps {held[0]} to {held[-1]} are.")
        if self.reference and not self.live:
            companion = Companion(self.reference, number, self._memory)
            for entry in frame.entries:
                companion.attach(entry)
        return frame

    def _live_sources(self) -> list[Live]:
        sources = [self.source, self.reference.source if self.reference else None]
        return [source for source in sources if isinstance(source, Live)]

    def _remembered(self, step: int, selection: Selection) -> Frame:
        """A step that cannot be run again, if all its selected values are as they were computed."""
        frame = self._memory.frames.get(step)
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
        except Missing as why:
            raise _cannot_dump(step, f"{why} nodes= can leave such values out.") from None
        return frame

    def _same(self, entry: Entry, source: Source, frame: Frame) -> Entry:
        if entry.node not in source.wiring.graph:
            raise Missing(f"The graph there has no node {entry.node}.")
        return find_in(source.wiring, frame, entry.node, entry.output, entry.gradient, entry.call)

    def _follow(self, step: int, count: int | None) -> None:
        """Run to where another rank was, so that the hits are those up to the same place."""
        self._goal, self._target, stop = "end", "", None
        while not stop and not (
            (at := self._stepper)
            and at.frame.step == step
            and (at.over or (count is not None and at.count >= count))
        ):
            stop = self._tick()
        self.status = stop or "paused"


def _cannot_dump(step: int, reason: str) -> ValueError:
    return ValueError(
        f"Step {step} cannot be dumped, since the weights have changed after it ran. {reason} "
        "To dump training as it happens, or the present weights, call dump on a new Debugger."
    )
