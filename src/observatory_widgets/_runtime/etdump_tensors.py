"""Reads the tensors that a run left in an ETDump and its debug buffer."""

from __future__ import annotations

import functools
import os
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import torch

from .._core.io.file_kinds import FileFormat, file_format
from .._core.quiet_imports import quiet_imports

MOST_BYTES = 256 << 20  # Events are decoded through JSON, which is twenty times as large.
MOST_LOGGED = 8 << 30
_ALIGNMENT = 64
_LOOP_ITERATIONS = 64
_HOW_TO_LOG = (
    "Give the run a debug buffer and the level kIntermediateOutputs; in Python, "
    "load_program(enable_etdump=True, debug_buffer_size=...)."
)

FilePath = str | os.PathLike[str]
_ReadBuffer = Callable[[int, int], torch.Tensor]  # It takes the start and the size of some bytes.


@dataclass(frozen=True)
class LoggedValues:
    """The values of one run.

    Attributes:
        instructions: By index, a kernel's results, or a delegate's inputs and then its results.
            An instruction that ran several times has the values of every run, in order.
        outputs: What the method returned.
        inner: By instruction, the tensors that a delegate logged from inside, by its own ids.
    """

    instructions: dict[int, list[Any]]
    outputs: list[Any]
    inner: dict[int, dict[str | int, list[Any]]] = field(default_factory=dict)


def read_etdump(path: FilePath) -> Any:
    """Return upstream's `ETDumpFlatCC`.

    Raises:
        ValueError: If the file is empty, cut short, damaged, too large or of another type.
    """
    name, size = Path(path).name, Path(path).stat().st_size
    with Path(path).open("rb") as file:
        head = file.read(12)
    if file_format(head) is not FileFormat.ETDUMP:
        problem = "is not an ETDump (is it the debug buffer?)" if size else "is empty"
        raise ValueError(f"{name} {problem}. Pass the file that the runtime wrote its events to.")
    prefixed = head[8:10] == b"ED"  # The file starts with its own size.
    if prefixed and (full_size := int.from_bytes(head[:4], "little") + 4) > size:
        raise ValueError(f"{name} is cut short, at {size:,} of {full_size:,} bytes. Copy it again.")
    if size > MOST_BYTES:
        raise ValueError(f"{name} is larger than {MOST_BYTES >> 20} MiB. Record fewer runs.")
    with quiet_imports():
        from executorch.devtools.etdump.serialize import deserialize_from_etdump_flatcc

    try:
        return deserialize_from_etdump_flatcc(Path(path).read_bytes(), prefixed)
    except (subprocess.SubprocessError, OSError, RuntimeError, ValueError, TypeError, KeyError):
        raise ValueError(
            f"{name} is a damaged ETDump. Copy or record it again. The runtime itself writes a "
            "damaged one when it logs float16 tensors."
        ) from None


def read_runs(
    etdump: FilePath, buffer: FilePath, *, allow_empty: bool = False
) -> Iterator[LoggedValues]:
    """Yield each execution's values, which are read from the buffer as they are reached.

    Raises:
        ValueError: If either file is invalid, or no values were logged.
    """
    runs = [_debug_events(run) for run in _read_executions(etdump)]
    if not (any(runs) or allow_empty):
        raise ValueError(f"{Path(etdump).name} holds no tensors. {_HOW_TO_LOG}")

    def read(start: int, size: int) -> torch.Tensor:
        return torch.from_numpy(np.fromfile(buffer, np.uint8, size, offset=start))

    return (_logged_values(events, Path(buffer), read) for events in runs)


def _read_executions(etdump: FilePath) -> list[list[Any]]:
    return [run.events or [] for run in read_etdump(etdump).run_data if run.name == "Execute"]


def _debug_events(events: list[Any]) -> list[Any]:
    return [event.debug_event for event in events if event.debug_event]


def buffer_size(plan: Any, inner: int = 0) -> int:
    """The size of debug buffer for one run of a method. A buffer that is too small aborts the run.

    Args:
        inner: The bytes that its delegates log from inside.
    """

    def size(index: int) -> int:
        value = plan.values[index].val
        if type(value).__name__ == "TensorList":
            return sum(map(size, value.items))
        if not hasattr(value, "sizes"):
            return 0
        return int(np.prod(value.sizes)) * dtype_of(value).itemsize + _ALIGNMENT

    calls = [each.instr_args for chain in plan.chains for each in chain.instructions]
    logged = list(plan.outputs)
    for call in calls:  # A delegate logs all of its arguments, and a kernel only its result.
        logged += call.args if hasattr(call, "delegate_index") else getattr(call, "args", [])[-1:]
    total = sum(map(size, logged)) + _ALIGNMENT + inner
    if total > MOST_LOGGED:
        raise RuntimeError(f"its values take {total >> 30} GiB, and at most 8 can be logged")
    has_loop = any(getattr(call, "destination_instruction", i) < i for i, call in enumerate(calls))
    return max(total, min(total * _LOOP_ITERATIONS, 1 << 30)) if has_loop else total


def dtype_of(tensor: Any) -> torch.dtype:
    """The dtype of a tensor's entry in a program or an ETDump."""
    from executorch.exir.tensor import get_scalar_type

    return get_scalar_type(tensor.scalar_type)  # type: ignore[no-any-return]


def _is_from_delegate(event: Any) -> bool:
    """Whether a delegate logged a value from inside, by an id that only its backend can read."""
    return bool(event.delegate_debug_id_str) or event.delegate_debug_id_int not in (None, -1)


def _logged_values(events: list[Any], buffer: Path, read: _ReadBuffer) -> LoggedValues:
    """The values of one run's debug events."""
    tensor = functools.partial(_read_tensor, buffer, read)
    run = LoggedValues(defaultdict(list), [])
    for event in events:
        entry = event.debug_entry
        if _is_from_delegate(event):
            if entry.tensor:
                name = event.delegate_debug_id_str or event.delegate_debug_id_int
                logged = run.inner.setdefault(event.instruction_id, {})
                logged.setdefault(name, []).append(tensor(entry.tensor))
            continue
        if entry.tensor_list:
            values: list[Any] = [tensor(each) for each in entry.tensor_list.tensors]
        elif entry.tensor:
            values = [tensor(entry.tensor)]
        else:
            scalar = entry.int_value or entry.double_value or entry.float_value or entry.bool_value
            values = [scalar and next(iter(vars(scalar).values()))]
        if event.chain_index == 0 and not entry.output:
            run.instructions[event.instruction_id] += values
        else:
            run.outputs.extend(values)
    return run


def _read_tensor(buffer: Path, read: _ReadBuffer, entry: Any) -> torch.Tensor:
    dtype, count = dtype_of(entry), int(np.prod(entry.sizes, dtype=object))
    if count == 0:
        return torch.empty(entry.sizes, dtype=dtype)
    start, size = entry.offset or 0, count * dtype.itemsize
    if start < 0 or not 0 < size <= buffer.stat().st_size - start:
        raise ValueError(
            f"{buffer.name} has {buffer.stat().st_size:,} bytes, and the ETDump needs at least "
            f"{start + size:,}. It is cut short, or from another run."
        )
    data = read(start, size)
    flat = (data.clone() if data.storage_offset() % dtype.itemsize else data).view(dtype)
    return flat.as_strided(entry.sizes, entry.strides)


class MappedRuns:
    """The runs in an ETDump. The debug buffer is memory-mapped, so only used tensors are read.

    Attributes:
        kernels: The name of each instruction's kernel, if the run was profiled.
        inner: How many values delegates logged from inside. Only their backend can read those.

    Raises:
        ValueError: If either file is invalid, or no values were logged.
    """

    def __init__(self, etdump: Path, buffer: Path) -> None:
        runs = _read_executions(etdump)
        logged = [_debug_events(run) for run in runs]
        self._runs = [[event for event in run if not _is_from_delegate(event)] for run in logged]
        self.inner = sum(map(len, logged)) - sum(map(len, self._runs))
        if not any(self._runs):
            raise ValueError(f"{etdump.name} holds no tensors. {_HOW_TO_LOG}")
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

    def read(self, index: int) -> LoggedValues:
        """One run's values, as views of a private mapping."""
        path = self._buffer
        data = torch.from_file(str(path), shared=False, size=path.stat().st_size, dtype=torch.uint8)
        return _logged_values(
            self._runs[index], path, lambda start, size: data[start : start + size]
        )
