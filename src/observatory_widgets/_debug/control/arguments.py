"""Checks the arguments of a Debugger, and opens the stage or dump that they name."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from ..._core.io.file_kinds import is_path
from ..._records.arguments import as_stage, open_argument
from ..._records.record import Record
from ..._stages.reader import methods_of
from ..._stages.stage import Stage
from ..._trace.read import is_etdump
from ..dumps.etdump import EtdumpSource
from ..dumps.reading import DumpFolder
from ..live.reference import ReferenceStage
from ..live.source import LiveSource
from ..live.step_inputs import SampleSupply
from ..live.training import LossFunction
from ..steps.value_cache import BUDGET
from .session import DebugSession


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
