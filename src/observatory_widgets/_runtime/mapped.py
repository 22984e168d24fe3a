"""Maps the tensors of an ETDump's debug buffer, so that only those in use are read."""

from __future__ import annotations

import math
from collections import defaultdict
from pathlib import Path
from typing import Any

import torch

from .etdump import _HOW, Logged, dtype_of, read_etdump


class MappedRuns:
    """The executions in an ETDump.

    Attributes:
        kernels: The name of each instruction's kernel, if the run was profiled.
        inner: How many values delegates logged from inside, which only their backend can place.

    Raises:
        ValueError: If either file is unfit, or no values were logged.
    """

    def __init__(self, etdump: Path, buffer: Path) -> None:
        runs = [run.events or [] for run in read_etdump(etdump).run_data if run.name == "Execute"]
        logged = [[event.debug_event for event in run if event.debug_event] for run in runs]
        self._runs = [[event for event in run if not _is_inner(event)] for run in logged]
        self.inner = sum(map(len, logged)) - sum(map(len, self._runs))
        if not any(self._runs):
            raise ValueError(f"{etdump.name} holds no tensors. {_HOW}")
        if not buffer.is_file():
            raise FileNotFoundError(f"The debug buffer {buffer} does not exist, or is no file.")
        self._buffer = buffer
        timed = (event.profile_event for run in runs for event in run if event.profile_event)
        self.kernels = {
            event.instruction_id: event.name.removeprefix("native_call_")
            for event in timed
            if (event.name or "").startswith(("native_call_", "DELEGATE_CALL"))
        }

    def __len__(self) -> int:
        return len(self._runs)

    def read(self, index: int) -> Logged:
        """One run's values, as views of a private mapping."""
        size, run = self._buffer.stat().st_size, Logged(defaultdict(list), [])
        data = torch.from_file(str(self._buffer), shared=False, size=size, dtype=torch.uint8)
        for event in self._runs[index]:
            entry = event.debug_entry
            if entry.tensor_list or entry.tensor:
                tensors = entry.tensor_list.tensors if entry.tensor_list else [entry.tensor]
                values: list[Any] = [self._view(data, tensor) for tensor in tensors]
            else:
                held = (
                    entry.int_value or entry.double_value or entry.float_value or entry.bool_value
                )
                values = [held and next(iter(vars(held).values()))]
            kernel = event.chain_index == 0 and not entry.output
            (run.instructions[event.instruction_id] if kernel else run.outputs).extend(values)
        return run

    def _view(self, data: torch.Tensor, entry: Any) -> torch.Tensor:
        dtype, start = dtype_of(entry), entry.offset or 0
        if (size := math.prod(entry.sizes) * dtype.itemsize) == 0:
            return torch.empty(entry.sizes, dtype=dtype)
        if start < 0 or not 0 < size <= len(data) - start:
            raise ValueError(
                f"{self._buffer.name} has {len(data):,} bytes, and the ETDump needs at least "
                f"{start + size:,}. It is cut short, or from another run."
            )
        part = data[start : start + size]
        flat = (part.clone() if start % dtype.itemsize else part).view(dtype)
        return flat.as_strided(entry.sizes, entry.strides)


def _is_inner(event: Any) -> bool:
    return bool(event.delegate_debug_id_str) or event.delegate_debug_id_int not in (None, -1)
