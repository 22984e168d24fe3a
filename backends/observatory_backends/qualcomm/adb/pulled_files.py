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
from .workspace import DeviceRun

_OUTPUT = re.compile(r"output_\d+_\d+\.raw")
_NO_RUN = "no successful run of ExecuTorch's runner that wrote there was seen in this capture"


def collect_pulled_files(
    records: Any, run: DeviceRun | None, source: str, files: list[Path]
) -> Iterator[str]:
    """Add records for the files of one pull, and yield a note on each record or failure."""
    source = posixpath.normpath(source)
    if outputs := [path for path in files if _OUTPUT.fullmatch(path.name)]:
        try:
            if run is None or source != run.outputs:
                raise ValueError(f"{_NO_RUN}.")
            yield _collect_outputs(records, run, outputs)
        except ValueError as error:
            yield f"The outputs from {source} are no stage: {error}"
    for path in filter(_is_etdump, files):
        is_from_run = run and run.etdump in (source, posixpath.join(source, path.name))
        try:
            yield _collect_trace(records, run if is_from_run else None, path)
        except ValueError as error:
            yield f"The ETDump from {source} is no trace: {error}"


def _is_etdump(path: Path) -> bool:
    with path.open("rb") as file:
        head = file.read(12)
    # An ETDump may have its size in front of its header.
    return path.suffix == ".etdp" or b"ED00" in (head[4:8], head[8:12])


def _program(records: Any, run: DeviceRun) -> ow.Record:
    if run.program is None:
        raise ValueError("the program that ran was not seen being pushed in this capture.")
    if not run.program.is_intact():
        raise ValueError(f"{run.program.path.name} has changed since it was pushed.")
    return records.program(run.program.path, run.method)  # type: ignore[no-any-return]


def _collect_outputs(records: Any, run: DeviceRun, pulled: list[Path]) -> str:
    if run.inputs is None:
        raise ValueError(
            "the inputs that they came from are not known. Give them as a list to "
            "push(inputs=...) in this capture, or load the files with Recorded."
        )
    folder = min(pulled, key=lambda path: len(path.parts)).parent
    samples, total = run.inputs
    available = set(pulled)
    files = []
    for sample in range(len(samples)):  # Files of later samples are left from an earlier run.
        paths = (folder / f"output_{sample}_{output}.raw" for output in itertools.count())
        files.append(list(itertools.takewhile(lambda path: path in available, paths)))
    record = records.collect_outputs(
        "device", files, program=_program(records, run), inputs=samples, shapes=run.shapes
    )
    which = f"the first {len(samples)} of {total:,} samples" if total > len(samples) else "the run"
    return f"The outputs of {which} are the stage {record.name!r}."


def _collect_trace(records: Any, run: DeviceRun | None, path: Path) -> str:
    program, notes = None, []
    try:
        if run is None:
            raise ValueError(f"{_NO_RUN}.")
        program = _program(records, run)
    except ValueError as error:
        notes.append(f"Its kernels have no nodes: {error}")
    if run and run.dumps_intermediates:
        notes.append("The run also dumped intermediate outputs, which slows it down.")
    trace = ow.load_trace(path, program, method=program.method if program else None)
    trace.notes += notes
    blocks, data = profile_blocks(trace, program)
    record = records.report(
        "device profile", LENS, blocks, data=data, program=program, artifact=trace
    )
    return f"{path.name} is the trace {record.name!r}."
