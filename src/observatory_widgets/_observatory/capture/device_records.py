"""Turns what a backend's plug-in saw happen on a device into records."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from ..._core.blocks import Block, Layer
from ..._core.json_data import plain
from ..._core.measurement.model import SampleSource
from ..._core.record import Record, open_stage
from ..._graph.model import Graph
from ..collector import Collector


class DeviceRecorder:
    """Implements the protocol of that name in `_core.device`."""

    def __init__(self, collector: Collector) -> None:
        self._collector = collector

    def program(self, path: Path, method: int = 0) -> Record:
        stage = open_stage(path)
        if not 0 <= method < len(stage.methods):
            raise ValueError(f"{path.name} has no method number {method}.")
        name, wanted = list(stage.methods.items())[method]
        for record in reversed(self._collector.run.records):
            known = record._compiled
            if known and known.method == name and known.file.data == wanted.file.data:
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
        from ..._numerics.runners.recorded import Recorded
        from ..._numerics.samples.sample import Calls
        from ..._numerics.samples.sample_cache import CachedSamples

        entries = [_read(sample, program, shapes) for sample in files]
        root, held = program.reference or program, CachedSamples(list(inputs), SampleSource.DEVICE)
        if len(inputs) > 1 and any(r._program and r._program.state for r in (root, program)):
            entries = [tuple(itertools.chain.from_iterable(entries))]
            held = CachedSamples([Calls(inputs)], SampleSource.DEVICE_CALLS)
        recorded = Recorded(name, entries)
        recorded.method = program.method
        if (known := program._held) and len(known.samples) == len(held.samples):
            held = known if known.digest == held.digest else held  # That one may have labels.
        return self._collector.collect(name, recorded, reference=root, facts={"held": held})[-1]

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
        shown = list(blocks)
        drawn = program and any(isinstance(block, Layer) for block in shown)
        record = Record(name, program.graph if program and drawn else Graph(()))
        record.kind, record._artifact, record.blocks = "report", artifact, {lens: shown}
        record.data = {} if data is None else {lens: plain(data)}
        if program:
            record.method, record.reference = program.method, program.reference or program
        self._collector.add(record)
        return record


def _read(
    files: Sequence[Path], program: Record, shapes: Sequence[Sequence[int]] | None
) -> tuple[Any, ...]:
    """One run's outputs, read at once since the next run may overwrite the files."""
    from ..._runtime.etdump import dtype_of
    from ..._runtime.tensors import tensor_from_bytes
    from ..._stages.pte.signature import output_count

    assert program._compiled is not None
    plan, outputs = program._compiled.plan, []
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
    return tuple(outputs[len(outputs) - output_count(program._compiled) :])
