"""The bytes of a .pte file, and the tables that describe them."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any


class PteFile:
    """A finished program. Its tables are read when they are first needed.

    Attributes:
        name: What errors call it.
    """

    def __init__(self, name: str, load: Callable[[], bytes]) -> None:
        self.name, self._load = name, load

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> PteFile:
        """Read a file at once, so that a later write to it changes nothing here."""
        data = Path(path).read_bytes()
        return cls(Path(path).name, lambda: data)

    @cached_property
    def data(self) -> bytes:
        """The whole file."""
        return self._load()

    @cached_property
    def header(self) -> tuple[int, int]:
        """The size of the tables, and the offset from which segments are counted."""
        from executorch.exir._serialize._program import _get_extended_header

        found = _get_extended_header(self.data[:64])
        return (found.program_size, found.segment_base_offset) if found else (len(self.data), 0)

    @cached_property
    def program(self) -> Any:
        """The tables as an `executorch.exir.schema.Program`, with segments left in place."""
        from executorch.exir._serialize._flatbuffer_program import _flatbuffer_to_program

        return _flatbuffer_to_program(self.data[: self.header[0]])

    @cached_property
    def plans(self) -> Mapping[str, Any]:
        """Each method's `ExecutionPlan`."""
        return {plan.name: plan for plan in self.program.execution_plan}

    def segment(self, index: int) -> slice:
        """Where a segment lies in the file."""
        entry = self.program.segments[index]
        start = self.header[1] + entry.offset
        return slice(start, start + entry.size)


@dataclass(frozen=True)
class Compiled:
    """One method of a finished program."""

    file: PteFile
    method: str

    @property
    def plan(self) -> Any:
        """The method's `ExecutionPlan`."""
        return self.file.plans[self.method]
