"""Takes the recorded outputs of one sample to whichever process scores it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..._runtime.watchdog import temporary_folder
from .recorded import RawLayouts, Recorded

Entry = dict[Any, Any]


@dataclass(frozen=True)
class _File:
    name: str
    data: bytes


def entry_of(record: Recorded, index: int, *, travels: bool) -> Entry:
    """One sample's outputs. If they travel, so do their files, which a worker may not see."""
    if index >= len(record._entries):
        record._check_count(index + 1, "at least ")
    return {
        key: _File(value.name, value.read_bytes()) if travels and isinstance(value, Path) else value
        for key, value in record._entries[index].items()
    }


def by_run(entry: Entry, runs: int, where: str) -> list[Entry]:
    """Share out a sample's outputs among its measured calls."""
    if runs < 2:
        return [entry] * runs
    values, each = list(entry.values()), len(entry) // runs
    if len(values) % runs or not each:
        raise ValueError(
            f"{where} has {len(values)} outputs for {runs} calls. For Calls, a sample's entry is a "
            "tuple of the outputs of every call that is measured, in order."
        )
    return [dict(enumerate(values[at : at + each])) for at in range(0, len(values), each)]


class RecordedOnWorker(Recorded):
    """Stands for a recorded stage, and holds only the sample at hand."""

    def __init__(self, name: str) -> None:
        super().__init__(name, [0])
        self.entry: Entry = {}

    def _outputs(
        self, index: int, like: Mapping[Any, Any] | None, layouts: RawLayouts | None = None
    ) -> dict[Any, Any]:
        self._entries = [entry := dict(self.entry)]
        files = [(key, value) for key, value in entry.items() if isinstance(value, _File)]
        if not files:
            return super()._outputs(0, like, layouts)
        with temporary_folder() as folder:
            for number, (key, file) in enumerate(files):
                entry[key] = path = Path(folder, str(number), file.name)
                path.parent.mkdir()
                path.write_bytes(file.data)
            return super()._outputs(0, like, layouts)

    def _check_count(self, samples: int, about: str = "") -> None:
        """Only the process that reads the samples can tell."""
