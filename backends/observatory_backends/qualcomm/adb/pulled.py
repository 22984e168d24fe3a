"""Makes a stage of pulled outputs, and a trace of a pulled ETDump."""

from __future__ import annotations

import itertools
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import observatory_widgets as ow

from .blocks import LENS, profile_blocks
from .workspace import Execution

_OUTPUT = re.compile(r"output_\d+_\d+\.raw")
_NO_RUN = "no successful run of ExecuTorch's runner that wrote there was seen in this capture"


def take(records: Any, run: Execution | None, source: str, files: list[Path]) -> Iterator[str]:
    """Add records for the files of one pull, and say what became of them."""
    source = posixpath.normpath(source)
    if outputs := [path for path in files if _OUTPUT.fullmatch(path.name)]:
        try:
            if run is None or source != run.outputs:
                raise ValueError(f"{_NO_RUN}.")
            yield _outputs(records, run, outputs)
        except ValueError as error:
            yield f"The outputs from {source} are no stage: {error}"
    for path in filter(_is_etdump, files):
        ours = run and run.etdump in (source, posixpath.join(source, path.name))
        try:
            yield _trace(records, run if ours else None, path)
        except ValueError as error:
            yield f"The ETDump from {source} is no trace: {error}"


def _is_etdump(path: Path) -> bool:
    with path.open("rb") as file:
        head = file.read(12)
    # It may start with its size.
    return path.suffix == ".etdp" or b"ED00" in (head[4:8], head[8:12])


def _program(records: Any, run: Execution) -> ow.Record:
    if run.program is None:
        raise ValueError("the program that ran was not seen being pushed in this capture.")
    if not run.program.is_intact():
        raise ValueError(f"{run.program.path.name} has changed since it was pushed.")
    return records.program(run.program.path, run.method)  # type: ignore[no-any-return]


def _outputs(records: Any, run: Execution, pulled: list[Path]) -> str:
    if run.inputs is None:
        raise ValueError(
            "the inputs that they came from are not known. Give them as a list to "
            "push(inputs=...) in this capture, or load the files with Recorded."
        )
    folder = min(pulled, key=lambda path: len(path.parts)).parent
    fresh, (samples, total) = set(pulled), run.inputs
    # Files past the last sample are left from an earlier run.
    names = (
        (folder / f"output_{i}_{j}.raw" for j in itertools.count()) for i in range(len(samples))
    )
    files = [list(itertools.takewhile(fresh.__contains__, each)) for each in names]
    record = records.collect_outputs(
        "device", files, program=_program(records, run), inputs=samples, shapes=run.shapes
    )
    which = f"the first {len(samples)} of {total:,} samples" if total > len(samples) else "the run"
    return f"The outputs of {which} are the stage {record.name!r}."


def _trace(records: Any, run: Execution | None, path: Path) -> str:
    program, notes = None, []
    try:
        if run is None:
            raise ValueError(f"{_NO_RUN}.")
        program = _program(records, run)
    except ValueError as error:
        notes.append(f"Its kernels have no nodes: {error}")
    if run and run.dumps:
        notes.append("The run also dumped intermediate outputs, which slows it down.")
    trace = ow.load_trace(path, program, method=program.method if program else None)
    trace.notes += notes
    blocks, data = profile_blocks(trace, program)
    record = records.report(
        "device profile", LENS, blocks, data=data, program=program, artifact=trace
    )
    return f"{path.name} is the trace {record.name!r}."
