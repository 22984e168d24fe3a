"""Adds records for the device runs that a backend's plug-in reports."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from ..._core.blocks import Block, Layer
from ..._core.json_data import plain
from ..._core.measurement.model import SampleSource
from ..._graph.model import Graph
from ..._records.record import CaptureInfo, Record, entry_of, stage_of
from ..._stages.reader import open_stage
from ..._stages.stage import Stage
from ..collector import Collector


class DeviceRecorder:
    """Adds the programs, outputs and reports of a device to one collector's run."""

    def __init__(self, collector: Collector) -> None:
        self._collector = collector

    def program(self, path: Path, method: int = 0) -> Record:
        """The record with the very bytes of a .pte, which is collected now if there is none.

        Args:
            method: The method's position in the file.
        """
        stage = open_stage(path)
        if not 0 <= method < len(stage.methods):
            raise ValueError(f"{path.name} has no method number {method}.")
        name, wanted = list(stage.methods.items())[method]
        for record in reversed(self._collector.run.records):
            compiled = stage_of(record).compiled
            if compiled and compiled.method == name and compiled.file.data == wanted.file.data:
                return record
        return self._collector.collect(path.name, Record(None, stage, method=name))[-1]

    def collect_outputs(
        self,
        name: str,
        files: Sequence[Sequence[Path]],
        *,
        program: Record,
        inputs: Sequence[Any],
        shapes: Sequence[Sequence[int]] | None = None,
    ) -> Record:
        """Add a stage of a program's model, from a file of bare bytes for each sample and output.

        Args:
            inputs: The samples that the device ran, which the stage is measured on. If the model
                changes its buffers, they count as `Calls`, since a runner loads a method only once.
            shapes: The outputs' shapes, if they are dynamic.

        Raises:
            ValueError: If the files do not fit the program's outputs.
        """
        from ..._numerics.runners.recorded import Recorded
        from ..._numerics.samples.sample import Calls
        from ..._numerics.samples.sample_cache import CachedSamples

        entries = [_read_outputs(sample, program, shapes) for sample in files]
        root = program.reference or program
        cached = CachedSamples(list(inputs), SampleSource.DEVICE)
        programs = [stage_of(each).program for each in (root, program)]
        if len(inputs) > 1 and any(each and each.state for each in programs):
            entries = [tuple(itertools.chain.from_iterable(entries))]
            cached = CachedSamples([Calls(inputs)], SampleSource.DEVICE_CALLS)
        recorded = Recorded(name, entries)
        recorded.method = program.method
        if (existing := entry_of(program).samples) and len(existing.samples) == len(cached.samples):
            cached = existing if existing.digest == cached.digest else cached  # Keeps its labels.
        capture = CaptureInfo(device_samples=cached)
        return self._collector.collect(name, recorded, reference=root, capture=capture)[-1]

    def report(
        self,
        name: str,
        lens: str,
        blocks: Iterable[Block],
        *,
        data: Any = None,
        program: Record | None = None,
        artifact: Any = None,
    ) -> Record:
        """Add a record of the kind `report`, which is no stage, and shows only these blocks.

        Args:
            lens: The name under which it keeps the blocks and the plain `data`.
            program: The stage that it is about, whose nodes any layers name.
            artifact: What it gives as its `artifact`, such as a `Trace`.
        """
        shown = list(blocks)
        drawn = program and any(isinstance(block, Layer) for block in shown)
        graph = program.graph if program and drawn else Graph(())
        record = Record(name, Stage("report", "report", graph, artifact=artifact))
        record.blocks = {lens: shown}
        record.data = {} if data is None else {lens: plain(data)}
        if program:
            record.method, record.reference = program.method, program.reference or program
        self._collector.add(record)
        return record


def _read_outputs(
    files: Sequence[Path], program: Record, shapes: Sequence[Sequence[int]] | None
) -> tuple[Any, ...]:
    """One run's outputs, read at once since the next run may overwrite the files."""
    from ..._runtime.etdump_tensors import dtype_of
    from ..._runtime.pte import tensor_from_bytes
    from ..._stages.pte.signature import output_count

    compiled = stage_of(program).compiled
    assert compiled is not None
    plan, outputs = compiled.plan, []
    if len(files) < len(plan.outputs):
        raise ValueError(f"The program has {len(plan.outputs)} outputs, and {len(files)} came.")
    for index, (path, slot) in enumerate(zip(files, plan.outputs, strict=False)):
        if not hasattr(value := plan.values[slot].val, "sizes"):
            raise ValueError(f"Output {index} of the program is no tensor.")
        shape = tuple(shapes[index] if shapes and index < len(shapes) else value.sizes)
        dtype = dtype_of(value)
        if (size := path.stat().st_size) != (needed := math.prod(shape) * dtype.itemsize):
            raise ValueError(
                f"{path.name} has {size:,} bytes, and an output of shape {shape} has {needed:,}."
            )
        order = list(value.dim_order) if len(value.dim_order) == len(shape) else range(len(shape))
        outputs.append(tensor_from_bytes(path.read_bytes(), dtype, shape, order))
    return tuple(outputs[len(outputs) - output_count(compiled) :])
