"""Saves a run as one JSON file, in the form of schemas/archive.schema.json, and reads it back."""

from __future__ import annotations

import json
import os
from pathlib import Path

from ..._core.io.overwriting import Content, write_output
from ..._graph.limits import collector_paused
from ..._records.run import Run
from .parsing import MOST_BYTES, parse, read_bytes
from .runs import decode, encode


def save(run: Run, path: str | os.PathLike[str], *, absolute_paths: bool = False) -> Path:
    """Write an archive. An earlier file is replaced only once this one is whole.

    Raises:
        ValueError: If the run is too large for `read` to open.
    """
    data = _dump(run, absolute_paths)
    try:
        if len(data) > MOST_BYTES:
            raise ValueError(
                f"it would take {len(data):,} bytes, and the limit is {MOST_BYTES:,}. "
                "Collect fewer stages, or switch off the lens that keeps the most."
            )
        _load(data)
    except ValueError as error:
        raise ValueError(f"The run was not saved to {os.fsdecode(path)}: {error}") from None
    return write_output(path, data, Content.ARCHIVE)


def read(path: str | os.PathLike[str]) -> Run:
    """Open an archive. Its records have graphs, lens data and blocks, and cannot be run.

    Raises:
        FileNotFoundError: If there is no such file.
        ValueError: If it is no archive, or is cut short, damaged, too new, too large or too deep.
    """
    name = os.fsdecode(path)
    try:
        return _load(read_bytes(name))
    except ValueError as error:
        raise ValueError(f"Cannot open {name}: {error}") from None


def as_saved(run: Run, *, absolute_paths: bool = False) -> Run:
    """Return what `read` would give after `save`."""
    return _load(_dump(run, absolute_paths))


def _dump(run: Run, absolute_paths: bool) -> bytes:
    with collector_paused():
        document = encode(run, absolute_paths=absolute_paths)
        return json.dumps(document, allow_nan=False, separators=(",", ":")).encode() + b"\n"


def _load(data: bytes) -> Run:
    with collector_paused():
        return decode(parse(data))
