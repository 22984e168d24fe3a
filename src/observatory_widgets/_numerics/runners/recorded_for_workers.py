"""Takes the recorded outputs of one sample to whichever process scores it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..._runtime.watchdog import temporary_folder
from ..._stages.stage import Stage
from .recorded import RawLayouts, load_outputs, outputs_of_sample

Entry = dict[Any, Any]


@dataclass(frozen=True)
class _File:
    name: str
    data: bytes


def entry_of(record: Stage, index: int, *, travels: bool) -> Entry:
    """One sample's outputs. If they travel, so do their files, which a worker may not see."""
    return {
        key: _File(value.name, value.read_bytes()) if travels and isinstance(value, Path) else value
        for key, value in outputs_of_sample(record, index).items()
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


def load_entry(entry: Entry, like: Mapping[Any, Any], layouts: RawLayouts) -> Entry:
    """Return one run's outputs as values, also where their files were sent along as bytes."""
    files = [(key, value) for key, value in entry.items() if isinstance(value, _File)]
    if not files:
        return load_outputs(entry, like, layouts)
    on_disk = dict(entry)
    with temporary_folder() as folder:
        for number, (key, file) in enumerate(files):
            on_disk[key] = path = Path(folder, str(number), file.name)
            path.parent.mkdir()
            path.write_bytes(file.data)
        return load_outputs(on_disk, like, layouts)
