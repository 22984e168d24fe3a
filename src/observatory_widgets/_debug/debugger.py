"""The debugger as users call it, and the checks of its arguments."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd
import torch

from .._core.io.file_kinds import is_path
from .._core.numerals import plural
from .._core.saved_output import SavedWithPicture
from .._core.tables import NotedFrame, stage_attrs
from .._numerics.progress import progress
from .._records.arguments import as_stage, open_argument
from .._records.record import Record
from .._stages.reader import methods_of
from .._stages.stage import Stage
from .._trace.read import is_etdump
from .control.session import KEEP, DebugSession, SkippedChecks
from .dumps.etdump import EtdumpSource
from .dumps.format import part_folder
from .dumps.ranks import compare_ranks
from .dumps.reading import DumpFolder
from .live.reference import ReferenceStage
from .live.source import LiveSource
from .live.step_inputs import SampleSupply
from .live.training import LossFunction
from .steps.entries import MissingValueError, find_in, results_in
from .steps.statistics import EntryStatistics
from .steps.tensor_map import read_nodes, select
from .steps.value_cache import BUDGET, DroppedValues
from .watch.watchpoints import Hit

if TYPE_CHECKING:
    from .._views.debugger.view import DebuggerView

Nodes = str | Iterable[str] | None
Location = str | os.PathLike[str]
_HIT_TYPES = dict.fromkeys(["step", "watchpoint", "output", "call"], int) | {"outdated": bool}


class Debugger(SavedWithPicture):
    """Runs a stage node by node, and stops where a tensor meets a watchpoint's condition.

    One sample is one step. Each step starts from the model's weights, buffers and observers as
    they then are, and never writes to them. Of `Calls`, each call of the method is a step, with the
    buffers that the calls before it left. In a notebook it shows as a widget.

    Args:
        stage: Any stage that runs in Python. Delegates are simulated.
        inputs: One sample or an iterable of them, which is read a sample at a time. Defaults to
            the stage's example inputs.
        reference: A stage to run on the same samples, for `diverged` and for differences.
        loss: Takes the model's output, and the sample's label if it has a second parameter, and
            returns one number. With it, each step ends with its gradients.
        budget: How many bytes of recent values to keep.
        method: The method to run, in programs that have several.
        trusted: Whether to open .pt2 and ETRecord files, which can run code as they load.

    Examples:
        >>> dbg = Debugger(ep, samples)
        >>> dbg.watch("nonfinite")
        >>> dbg.run()
        >>> dbg.tensor(dbg.node)
    """

    _view: DebuggerView | None = None
    _trusted = False

    def __init__(
        self,
        stage: Any,
        inputs: Any = None,
        *,
        reference: Any = None,
        loss: Callable[..., torch.Tensor] | None = None,
        budget: int = BUDGET,
        method: str | None = None,
        trusted: bool = False,
    ) -> None:
        budget = whole_number("budget", budget, 0)
        self._trusted = trusted
        source = live_source(stage, inputs, loss, method, trusted)
        if reference is not None:
            reference = live_reference(source, reference, trusted)
        self._session = DebugSession(source, reference, budget)

    @classmethod
    def open(
        cls,
        path: Location,
        *,
        rank: int | None = None,
        graph: str | None = None,
        reference: Location | None = None,
        debug_buffer: Location | None = None,
        program: Any = None,
        method: str | None = None,
        trusted: bool = False,
    ) -> Debugger:
        """Debug what was dumped, without the model. Tensors are read only as they are used.

        The watchpoints that were set when the dump was written are set again.

        Args:
            path: A folder that `dump` wrote, or an ETDump.
            rank: The rank to start with. Defaults to the lowest.
            graph: The graph to start with. Defaults to the first.
            reference: The folder of another stage's dump of the same samples, for `diverged`.
            debug_buffer: The file with an ETDump's tensors.
            program: The .pte or `ExecutorchProgramManager` of an ETDump, which names its nodes.
            method: The method of that program that was run.
            trusted: Whether to open a program's file that can run code as it loads.

        Raises:
            ValueError: If there is no whole step, or a file is damaged or of a newer format.
        """
        stage = None if program is None else as_stage(program, method=method, trusted=trusted)
        session = stored_session(path, rank, graph, debug_buffer, stage)
        debugger = cls.__new__(cls)
        debugger._session = session  # noqa: SLF001
        if reference is not None:
            session.reference_folder = open_folder(reference)
            session.reference = session.reference_for(session.source, session.rank)
        session.restore_watchpoints()
        return debugger

    def __repr__(self) -> str:
        session = self._session
        place = f" at {session.node} in step {session.step}" if session.node else ""
        rank = f", rank {session.rank}" if len(session.ranks) > 1 else ""
        hits = plural(len(session.hits), "hit")
        return f"Debugger({session.name!r}{rank}, {session.status}{place}, {hits})"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        return self.view._repr_mimebundle_(**kwargs)

    @property
    def view(self) -> DebuggerView:
        """The widget that a notebook shows."""
        from .._views.debugger.view import DebuggerView

        if self._view is None or self._view.comm is None:
            self._view = DebuggerView(self, self._session)
        return self._view

    @property
    def status(self) -> str:
        """`ready`, `running`, `paused`, `hit`, `finished`, `terminated` or `failed`."""
        return self._session.status

    @property
    def step(self) -> int | None:
        """The current step, from 0. None before the first step."""
        return self._session.step

    @property
    def node(self) -> str | None:
        """The id of the node that ran last."""
        return self._session.node

    @property
    def notes(self) -> list[str]:
        """Remarks on how the values were obtained, and on what is missing."""
        return self._session.notes

    def run(self, stop_on_hit: bool = True) -> pd.DataFrame:
        """Run to the next hit, or else to the end, and return the new hits."""
        if isinstance(stop_on_hit, str):
            raise TypeError(f"stop_on_hit is True or False. Did you mean run_to({stop_on_hit!r})?")
        return self._run_to_goal("hit" if stop_on_hit else "end")

    def next_node(self) -> pd.DataFrame:
        """Run one input, op or quantizer, also inside subgraphs and delegates."""
        return self._run_to_goal("node")

    def next_step(self) -> pd.DataFrame:
        """Run to the end of this step. At the end of a step, run the whole next step."""
        return self._run_to_goal("step")

    def run_to(self, node: str) -> pd.DataFrame:
        """Run until a node has run, or to the end if it never does."""
        return self._run_to_goal("to", node)

    def pause(self) -> None:
        """Stop a run after its current node. Any thread may call this."""
        self._session.pause()

    def restart(self) -> None:
        """Go back to before the first step, with the same watchpoints and no hits."""
        self._session.restart()

    def terminate(self) -> None:
        """End the run. Its hits and kept values stay."""
        self._session.terminate()

    def watch(
        self,
        condition: str | Callable[[torch.Tensor], Any],
        nodes: Nodes = None,
        *,
        reference: Any = None,
        **thresholds: float,
    ) -> int:
        """Add a watchpoint, and return its id.

        Args:
            condition: `nonfinite`, `too_large`, `too_small`, `all_zero`, `out_of_range`,
                `changed_too_much`, `changed_too_little`, `unchanged`, `saturated` or `diverged`;
                or a function of a tensor, which hits where it returns something true.
            nodes: Node ids and module patterns, such as `encoder.*.attention`. The categories
                `weight`, `activation` and `gradient` narrow those down. Defaults to everything.
            reference: For `diverged`, a reference to use from now on.
            thresholds: Those of the condition, as in `max_gt=1e4`.

        Raises:
            ValueError: If a name is wrong. The message lists the valid ones.
        """
        session, source = self._session, self._session.source
        if reference is None:
            return session.watch(condition, nodes, thresholds)
        if condition != "diverged":
            raise ValueError("Only 'diverged' takes a reference.")
        if isinstance(source, LiveSource):
            reference_stage = live_reference(source, reference, self._trusted)
            return session.watch(condition, nodes, thresholds, reference_stage)
        folder = open_folder(reference)
        reference_stage = ReferenceStage(source, folder.nearest(source.name, session.rank))
        number = session.watch(condition, nodes, thresholds, reference_stage)
        session.reference_folder = folder
        return number

    def change(self, watchpoint: int, nodes: Nodes = KEEP, **thresholds: float | None) -> None:
        """Give a watchpoint other nodes or thresholds. None resets either to its default."""
        self._session.change(watchpoint, nodes, thresholds)

    def unwatch(self, watchpoint: int) -> None:
        """Remove a watchpoint. Its hits are outdated, and the next `recheck` drops them."""
        self._session.unwatch(watchpoint)

    def recheck(self) -> pd.DataFrame:
        """Apply changed watchpoints to the current step without advancing, and return its hits."""
        session = self._session
        session.recheck()
        return _hit_table(session, [hit for hit in session.hits if hit.step == session.step])

    @property
    def watchpoints(self) -> pd.DataFrame:
        """The watchpoints, with how many tensors each selects."""
        points = self._session.watchpoints.values()
        rows = [(w.id, w.condition, w.nodes, dict(w.thresholds), w.count) for w in points]
        columns = ["watchpoint", "condition", "nodes", "thresholds", "tensors"]
        return pd.DataFrame(rows, columns=columns)

    @property
    def hits(self) -> pd.DataFrame:
        """A row per crossed threshold, in execution order. `origin` is the op that made a NaN."""
        return _hit_table(self._session, self._session.hits)

    @property
    def unchecked(self) -> pd.DataFrame:
        """The tensors that a watchpoint could not decide on, by reason."""
        return pd.DataFrame(self._session.unchecked(), columns=list(SkippedChecks._fields))

    @property
    def dropped(self) -> pd.DataFrame:
        """For each step, the values that did not fit in the budget."""
        return pd.DataFrame(self._session.dropped(), columns=list(DroppedValues._fields))

    def tensor(
        self, node: str, step: int | None = None, *, gradient: bool = False, call: int = -1
    ) -> Any:
        """Return a node's value as it was computed, or a tuple if it has several results.

        Writing to the result is safe. A dump's tensor is memory-mapped, so it is read on demand.

        Args:
            node: The node's id.
            step: Defaults to the current step. -1 is the previous step.
            gradient: Whether to return the loss's gradient with respect to the value.
            call: Which run of a node in a loop. Defaults to the last.

        Raises:
            LookupError: If the node has not run, or its value was dropped or not dumped.
        """
        session, tensor_map = self._session, self._session.source.tensor_map
        name, frame = tensor_map.node(node).id, session.frame_at(step)
        keys = results_in(tensor_map, frame, name)
        entries = [frame.get(key._replace(gradient=gradient), call) for key in keys]
        if not any(entries):
            find_in(tensor_map, frame, name, 0, gradient, call)  # This raises with the reason.
        values = [entry.load() if entry else None for entry in entries]
        if session.folder is None:
            values = [None if value is None else value.clone() for value in values]
        return values[0] if len(values) == 1 else tuple(values)

    def statistics(self, node: str, *, output: int = 0, gradient: bool = False) -> pd.DataFrame:
        """Return the statistics of a node's value, with a row for each recent or dumped step."""
        rows: list[dict[str, Any]] = []
        for entry in self._session.history(node, output, gradient):
            try:
                rows.append({"step": entry.step, **entry.statistics()._asdict(), "note": ""})
            except MissingValueError as why:
                rows.append({"step": entry.step, "note": str(why)})
        return pd.DataFrame(rows, columns=["step", *EntryStatistics._fields, "note"])

    def dump(
        self,
        folder: Location,
        nodes: Nodes = None,
        rank: int = 0,
        *,
        graph: str | None = None,
        steps: int | None = None,
        overwrite: bool = False,
    ) -> Path:
        """Run the steps from the first, write their tensors, and return the folder.

        This is a run of its own: the debugger stays where it is. A step that ran before the weights
        changed is written from the values that the debugger has kept. The watchpoints are saved.

        Args:
            folder: Where to write. Several ranks and graphs may share it, also at once.
            nodes: What to write, as for `watch`.
            rank: The process's rank.
            graph: What the dump calls this stage. Defaults to its name.
            steps: How many steps to write. Defaults to all.
            overwrite: Whether to replace an earlier dump of this graph and rank.

        Raises:
            FileExistsError: If there is such a dump.
            OSError: If the disk is full. The whole steps before that can be opened.
            ValueError: If the weights have changed since a step ran, and its values are gone.
        """
        session, name = self._session, self._session.name if graph is None else graph
        if not isinstance(name, str) or not name:
            raise TypeError(f"graph must be a name, not {name!r}.")
        steps = None if steps is None else whole_number("steps", steps, 1)
        path = part_folder(Path(folder), name, whole_number("rank", rank, 0))
        open_dumps = (session.folder, session.reference_folder)
        if any(dump and dump.holds(path) for dump in open_dumps):
            raise ValueError(f"{path} is being read by this debugger. Choose another folder.")
        selection = select(session.source.tensor_map, read_nodes(nodes))
        session.dump(path, name, selection, steps, overwrite=overwrite)
        return Path(folder)

    @property
    def ranks(self) -> list[int]:
        """In a dump, the ranks that have the current graph."""
        return self._session.ranks

    @property
    def graphs(self) -> list[str]:
        """The names of a dump's graphs."""
        return self._session.graphs

    def select(self, *, rank: int | None = None, graph: str | None = None) -> None:
        """Go to the same place on another rank of a dump, or to the start of another graph."""
        self._session.select(rank, graph)

    def compare_ranks(
        self, step: int | None = None, nodes: Nodes = None, *, atol: float = 0.0
    ) -> pd.DataFrame:
        """Find where the ranks of a dump differ.

        Args:
            step: The step to compare. Defaults to all.
            nodes: What to compare, as for `watch`.
            atol: The largest difference that counts as none.

        Returns:
            A row per tensor and rank that differs, in execution order. `attrs["suspect"]` is the
            first rank that is outvoted or alone in having NaN, or None if there is none.
        """
        session = self._session
        if session.folder is None or len(session.ranks) < 2:
            raise ValueError(
                "There is only one rank. Let each process call dump(folder, rank=...), and open "
                "that folder with Debugger.open."
            )
        if not atol >= 0:
            raise ValueError(f"atol must be at least 0, not {atol!r}.")
        parts = [session.folder.part(session.name, rank) for rank in session.ranks]
        steps = range(max(part.total for part in parts))
        if step is not None and whole_number("step", step, 0) not in steps:
            raise ValueError(f"There is no step {step}. The steps are 0 to {steps[-1]}.")
        selection = select(session.source.tensor_map, read_nodes(nodes))
        return compare_ranks(parts, selection, steps if step is None else [int(step)], atol)

    def _run_to_goal(self, goal: str, node: str | None = None) -> pd.DataFrame:
        session = self._session
        last_hit = session.hits[-1] if session.hits else None
        session.start(goal, node)
        with progress("Debugging", "step", session.total) as bar:
            session.advance(progress=lambda: bar.update((session.step or 0) - bar.n))
        hits = session.hits
        # The list may have been rebuilt, so the new hits are those after `last_hit`.
        start = next((n for n in range(len(hits), 0, -1) if hits[n - 1] is last_hit), 0)
        return _hit_table(session, hits[start:])


def _hit_table(session: DebugSession, hits: Sequence[Hit]) -> pd.DataFrame:
    """Return hits as a table, whose notes say what was not checked."""
    rows = [(*hit[:-2], session.is_outdated(hit)) for hit in hits]
    table = NotedFrame(rows, columns=[*Hit._fields[:-2], "outdated"])
    table = table.astype({**_HIT_TYPES, "actual": float, "threshold": float})
    notes = ["The watchpoints have changed: call recheck()."] if session.outdated else []
    notes += [
        f"Watchpoint {number} did not check {count:,} tensors, such as {first}: {reason}."
        for number, reason, count, first in session.unchecked()
    ]
    table.attrs = {"notes": notes + session.notes, **stage_attrs({"node": session.graph})}
    return table


def whole_number(name: str, value: Any, minimum: int) -> int:
    """Return a count as an int. A whole float such as 2e9 is accepted."""
    is_whole = hasattr(value, "__index__") or (isinstance(value, float) and value.is_integer())
    if isinstance(value, bool) or not is_whole:
        raise TypeError(f"{name} must be a whole number, not {value!r}.")
    if value < minimum:
        raise ValueError(f"{name} must be at least {minimum}, not {value!r}.")
    return int(value)


def live_source(
    argument: Any, inputs: Any, loss: Any, method: str | None, trusted: bool
) -> LiveSource:
    """Return the source of steps for a stage that runs in Python."""
    if is_path(argument) and Path(argument).is_dir():
        raise ValueError(f"{argument} is a folder. Open a dump with Debugger.open(folder).")
    stage = as_stage(argument, method=method, trusted=trusted)
    if stage.compiled and not stage.program:
        raise ValueError(
            f"Stage {stage.name!r} is a .pte file, whose layers cannot run in Python. Pass the "
            "program that was lowered, or open an ETDump of its run with Debugger.open."
        )
    cached = stage.observatory.samples if inputs is None else None
    supply = SampleSupply(cached.samples if cached else inputs, stage)
    if cached:
        supply.notes += cached.notes_for_table()
    loss = None if loss is None else LossFunction(loss)
    return LiveSource(stage, supply, is_model=_is_model(argument), loss=loss)


def live_reference(source: LiveSource, argument: Any, trusted: bool) -> ReferenceStage:
    """Return a reference stage that runs on the same samples as `source`."""
    opened = open_argument(argument, trusted=trusted)
    method = source.stage.method
    stage = as_stage(opened, method=method if method in (methods_of(opened) or ()) else None)
    ref = LiveSource(stage, source.supply, is_model=_is_model(argument), sample_stage=source.stage)
    return ReferenceStage(source, ref)


def open_folder(path: Any) -> DumpFolder:
    """Open the dump that a reference's values are taken from."""
    if not (is_path(path) and Path(path).is_dir()):
        raise ValueError(
            "A dump is compared with another dump. Write one with "
            "Debugger(stage, samples).dump(folder), and pass that folder as the reference."
        )
    return DumpFolder(Path(path).absolute())


def stored_session(
    path: Any, rank: int | None, graph: str | None, buffer: Any, program: Stage | None
) -> DebugSession:
    """Return a session on a dump's folder or on an ETDump."""
    if not is_path(path):
        raise TypeError(
            f"Debugger.open takes the path of a dump, not {type(path).__name__}. "
            "To run a stage, call Debugger(stage, inputs)."
        )
    path = Path(os.fsdecode(path)).absolute()
    if not path.exists():
        raise FileNotFoundError(f"{path} does not exist. Pass a dump's folder, or an ETDump.")
    if path.is_dir():
        if buffer is not None or program is not None:
            raise ValueError(f"{path} is no ETDump, so leave out debug_buffer and program.")
        folder = DumpFolder(path)
        part = folder.part(graph, rank)
        session = DebugSession(part, None, BUDGET)
        session.folder, session.rank = folder, part.rank
        return session
    if not (path.is_file() and is_etdump(path)):
        raise ValueError(f"{path} is neither a dump's folder nor an ETDump. Pass one of those.")
    if rank is not None or graph is not None:
        raise ValueError("An ETDump has one rank and one graph, so leave out rank and graph.")
    if buffer is None:
        raise ValueError(
            "An ETDump's tensors are in a second file. Pass it too: "
            "Debugger.open(etdump, debug_buffer=path)."
        )
    return DebugSession(EtdumpSource(path, Path(buffer).absolute(), program), None, BUDGET)


def _is_model(stage: Any) -> bool:
    return not (is_path(stage) or isinstance(stage, Record))
