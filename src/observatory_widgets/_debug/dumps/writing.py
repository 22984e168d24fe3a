"""Writes a dump, so that an interruption leaves only whole steps behind."""

from __future__ import annotations

import contextlib
import json
import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from ..._core.io.writing import write_whole
from ..._numerics.progress import progress
from ..._privacy.redactor import redact
from ..control.stepper import Stepper
from ..live.reference import ReferenceStage
from ..steps.entries import MissingValueError, NodeEvent, StepFrame, StepSource, TensorEntry
from ..steps.quantizer_parameters import is_quantize_op
from ..steps.tensor_map import TensorSelection
from ..steps.value_cache import BUDGET, ValueCache
from ..watch.conditions import CannotCheckError, clipped_share
from ..watch.nan_origins import trace_origins
from ..watch.watchpoints import Watchpoint
from . import format as dump_format
from .format import (
    GRAPH,
    INDEX,
    STEPS,
    TensorWriter,
    encode_watchpoints,
    step_file,
    watchpoint_notes,
)


class DumpWriter:
    """One rank's dump of one graph. It has a folder to itself, so ranks need no lock.

    Args:
        finished: By step, the frames to write as they are. All other steps are run.
    """

    def __init__(
        self,
        source: StepSource,
        reference: ReferenceStage | None,
        selection: TensorSelection,
        folder: Path,
        watchpoints: Sequence[Watchpoint],
        finished: Mapping[int, StepFrame],
    ) -> None:
        self._watchpoints, self._finished = watchpoints, finished
        self._source, self._reference, self._selection = source, reference, selection
        self._folder, self._run = folder, secrets.token_hex(8)
        self._tensors = TensorWriter(folder, self._run)
        self._lost_count = 0

    def write(self, name: str, steps: int | None, budget: int, *, overwrite: bool) -> None:
        """Run the steps from the first on, and write them. `steps` limits their number."""
        source = self._source
        run = self._start_step(0)  # Invalid inputs must raise before an old dump is overwritten.
        self._prepare_folder(overwrite)
        self._write_index(name, [])
        total = min(filter(None, (steps, source.total)), default=None)
        written = 0
        with progress("Dumping", "step", total) as bar:
            while run is not None:
                if isinstance(run, StepFrame):
                    self._copy_step(run)
                else:
                    # A small budget must not make the dump lose values.
                    self._run_step(run, ValueCache(max(budget, BUDGET)))
                bar.update()
                written += 1
                run = None if written == steps else self._start_step(written)
        notes = []
        if steps is not None and written == steps:
            if source.total is None:
                notes.append(f"The dump stops at steps={steps}, and there may be more samples.")
            elif source.total > steps:
                notes.append(f"The dump has only {steps} of {source.total} steps: see steps.")
        self._write_index(name, notes)  # Some notes are known only now.
        self._append_step_line({"end": True})

    def _start_step(self, step: int) -> StepFrame | tuple[StepFrame, Iterator[NodeEvent]] | None:
        return self._finished.get(step) or self._source.run(step)

    def _prepare_folder(self, overwrite: bool) -> None:
        folder = self._folder
        folder.parent.mkdir(parents=True, exist_ok=True)
        try:
            folder.mkdir(exist_ok=overwrite)
        except FileExistsError:
            raise FileExistsError(
                f"{folder} has a dump already. Give each process its own rank= and each model its "
                "own graph=, choose another folder, or pass overwrite=True."
            ) from None
        (folder / STEPS).unlink(missing_ok=True)
        for path in folder.iterdir():
            if dump_format.DUMP_FILE.fullmatch(path.name):
                path.unlink()
        graph = self._source.tensor_map.graph.to_dict()
        for node in graph["nodes"]:
            if "source" in node:  # Dumps are shared, and a path may name the user.
                node["source"]["file"] = PureWindowsPath(node["source"]["file"]).name
        self._write_json(GRAPH, graph)

    def _write_index(self, name: str, extra_notes: list[str]) -> None:
        source, reference = self._source, self._reference
        values = self._selection.nodes(gradient=False)
        compared = {key.node for key in reference.keys} if reference else source.tensor_map.compared
        notes = [*source.notes, *self._selection.notes, *extra_notes]
        notes += filter(None, [*reference.source.notes, reference.failure] if reference else ())
        notes += watchpoint_notes(self._watchpoints, self._selection)
        if self._lost_count:
            notes.append(
                f"{self._lost_count:,} of the reference's values were left out, since they did not "
                "fit in the budget. Raise budget=, and dump again."
            )
        index = {
            "format": dump_format.FORMAT,
            "version": dump_format.VERSION,
            "run": self._run,
            "name": redact(name),
            "reference": redact(reference.source.name if reference else source.reference_name),
            "values": values,
            "gradients": self._selection.nodes(gradient=True),
            "compared": [node for node in values if node in compared],
            "notes": redact(notes),
            "watchpoints": encode_watchpoints(self._watchpoints),
        }
        self._write_json(INDEX, index)

    def _copy_step(self, frame: StepFrame) -> None:
        for entry in frame.entries:
            trace_origins(entry, self._source.tensor_map, frame)
        selected = [entry for entry in frame.entries if self._selection.label(entry.key)]
        self._end_step(frame, {entry: self._write_entry(entry, frame) for entry in selected})

    def _run_step(self, run: tuple[StepFrame, Iterator[NodeEvent]], cache: ValueCache) -> None:
        stepper = Stepper(self._source, run[0], run[1], cache)
        rows = {}
        while stepper.advance():
            # Nodes that are left out are traced too, so that the dump knows where a NaN was made.
            stepper.complete(self._reference, origins=True)
            for entry in stepper.fresh:
                if self._selection.label(entry.key):
                    rows[entry] = self._write_entry(entry, stepper.frame)
                if entry.value is not None:
                    entry.drop("it was dumped")
            stepper.trim()
        self._end_step(stepper.frame, rows)

    def _end_step(self, frame: StepFrame, rows: dict[TensorEntry, dict[str, Any]]) -> None:
        for entry, row in rows.items():  # A weight's scales are known once it has been read.
            if affine := entry.affine:
                name = _tensor_name(entry)
                row["affine"] = {"limits": affine.limits, "block": affine.block} | {
                    part: self._tensors.add(f"{name}:{part}", tensor, deduplicate=True)
                    for part, tensor in (("scale", affine.scale), ("zero_point", affine.zero_point))
                }
        sizes = self._tensors.end_step()
        writers = {e.node: frame.writers[e.node] for e in rows if e.node in frame.writers}
        table = {"run": self._run, "step": frame.step, "writers": writers}
        path = self._write_json(step_file(frame.step), table | {"entries": list(rows.values())})
        self._append_step_line({"step": frame.step, "table": path.stat().st_size, "parts": sizes})

    def _write_entry(self, entry: TensorEntry, frame: StepFrame) -> dict[str, Any]:
        tensor_map, name = self._source.tensor_map, _tensor_name(entry)
        is_weight = tensor_map.category(entry.key) == "weight"
        row: dict[str, Any] = entry.key._asdict()
        row["value"] = self._tensors.add(name, entry.load(), deduplicate=is_weight)
        if entry.gradient:
            row["call"] = entry.call
        if entry.origins:
            row["origins"] = entry.origins
        if is_quantize_op(tensor_map.graph[entry.node]) and not entry.gradient:
            with contextlib.suppress(CannotCheckError, MissingValueError):
                row["clipped"] = clipped_share(entry, tensor_map, frame)
        if entry.reference:
            try:
                reference = entry.reference.load()
            except MissingValueError:
                self._lost_count += 1
            else:
                name = f"{name}:reference"
                row["reference"] = self._tensors.add(name, reference, deduplicate=is_weight)
        return row

    def _write_json(self, name: str, data: Any) -> Path:
        return write_whole(self._folder / name, json.dumps(data, allow_nan=False).encode())

    def _append_step_line(self, line: dict[str, Any]) -> None:
        with (self._folder / STEPS).open("ab") as file:
            file.write(json.dumps(line).encode() + b"\n")
            file.flush()
            os.fsync(file.fileno())


def _tensor_name(entry: TensorEntry) -> str:
    output = f"[{entry.output}]" if entry.output else ""
    call = f"#{entry.call}" if entry.call else ""
    return f"{entry.node}{output}{call}{':gradient' if entry.gradient else ''}"
