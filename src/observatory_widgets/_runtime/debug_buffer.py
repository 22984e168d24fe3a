"""Maps the tensors of an ETDump's debug buffer, so that only those in use are read."""

from __future__ import annotations

from pathlib import Path

import torch

from .etdump import HOW_TO_LOG, Logged, is_inner, logged_by, read_etdump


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
        self._runs = [[event for event in run if not is_inner(event)] for run in logged]
        self.inner = sum(map(len, logged)) - sum(map(len, self._runs))
        if not any(self._runs):
            raise ValueError(f"{etdump.name} holds no tensors. {HOW_TO_LOG}")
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
        path = self._buffer
        data = torch.from_file(str(path), shared=False, size=path.stat().st_size, dtype=torch.uint8)
        return logged_by(self._runs[index], path, lambda start, size: data[start : start + size])
