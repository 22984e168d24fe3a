"""The weights that a program keeps in .ptd files, which hold data by key."""

from __future__ import annotations

import io
import os
import struct
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from .._core import upstream
from .._core.io.file_kinds import FileFormat, file_format
from .._core.quiet_imports import quiet_imports
from .flatbuffer import FlatbufferTable

_HEADER = struct.Struct("<4x4s4s4xQQQ")


class TensorLayout(NamedTuple):
    """How a tensor is stored. The scalar type is ExecuTorch's number for it."""

    scalar_type: int
    sizes: tuple[int, ...]
    dim_order: tuple[int, ...]


class PtdEntry(NamedTuple):
    """Where the data of one key lies in its file. What a delegate stores may have no layout."""

    start: int
    size: int
    layout: TensorLayout | None


def read_entries(file: BinaryIO) -> dict[str, PtdEntry]:
    """List the keys of a .ptd file, without reading their data.

    Raises:
        ValueError: If it is no whole .ptd file. The message is a clause about the file.
    """
    head = file.read(_HEADER.size)
    if file_format(head) is FileFormat.GIT_LFS:
        raise ValueError("it is a Git LFS pointer, which git lfs pull replaces with the weights")
    identifier, magic, offset, size, base = _HEADER.unpack(head.ljust(_HEADER.size, b"\0"))
    if (identifier, magic) != (b"FT01", b"FH01"):
        raise ValueError("it does not start as a .ptd file does")
    length = file.seek(0, os.SEEK_END)
    if offset + size > length:
        raise ValueError("it is truncated")
    file.seek(0)
    root = FlatbufferTable.root(file.read(offset + size))
    segments = [(base + table.number(0, "Q"), table.number(1, "Q")) for table in root.tables(1)]
    if any(size and start + size > length for start, size in segments):
        raise ValueError("it is truncated")
    entries = {}
    for entry in root.tables(2):
        if (index := entry.number(1, "I")) >= len(segments):
            raise ValueError("it points to data that it does not have")
        start, size = segments[index]
        entries[entry.text(0)] = PtdEntry(start, size, _read_layout(entry.table(2)))
    return entries


def _read_layout(table: FlatbufferTable | None) -> TensorLayout | None:
    if table is None:
        return None
    return TensorLayout(table.number(0, "b"), table.numbers(1, "i"), table.numbers(2, "B"))


@dataclass(frozen=True)
class ExternalWeights:
    """The .ptd files of one program.

    Attributes:
        files: The bytes of each file, by its name.
        entries: The name of the file that each key is taken from, and the key's place in it.
        problem: Why the right files are not known, with the fix. There are then no files.
    """

    files: Mapping[str, bytes] = field(default_factory=dict)
    entries: Mapping[str, tuple[str, PtdEntry]] = field(default_factory=dict)
    problem: str = ""

    @classmethod
    def of_manager(cls, manager: Any) -> ExternalWeights:
        """The files that a program manager's `write_tensor_data_to_file` would write."""
        tagged = getattr(manager, "_tensor_data", None) or {}
        files = {f"{tag.removesuffix('.ptd')}.ptd": bytes(data) for tag, data in tagged.items()}
        entries = {
            key: (name, entry)
            for name, data in files.items()
            for key, entry in read_entries(io.BytesIO(data)).items()
        }
        return cls(files, entries)

    @property
    def size(self) -> int:
        """The bytes of all the files."""
        return sum(map(len, self.files.values()))

    def get(self, key: str) -> memoryview | None:
        """The data of a key, or None if no file has it."""
        if key not in self.entries:
            return None
        name, entry = self.entries[key]
        return memoryview(self.files[name])[entry.start : entry.start + entry.size]

    def write_as_one(self, path: Path) -> None:
        """Write one file with every key, since the runtime's Python bindings load only one."""
        if len(self.files) == 1:
            path.write_bytes(next(iter(self.files.values())))
            return
        with quiet_imports():
            from executorch.exir.scalar_type import ScalarType
            from executorch.exir.tensor_layout import TensorLayout as UpstreamLayout
            from executorch.extension.flat_tensor.serialize.serialize import FlatTensorSerializer

        buffers: list[bytes] = []
        named = {}
        for key, (_, entry) in self.entries.items():
            layout = None
            if entry.layout:
                scalar_type, sizes, order = entry.layout
                layout = UpstreamLayout(ScalarType(scalar_type), list(sizes), list(order))
            named[key] = upstream.DataEntry(len(buffers), alignment=1, tensor_layout=layout)
            buffers.append(bytes(self.get(key) or b""))
        with path.open("wb") as file:
            FlatTensorSerializer().serialize(upstream.DataPayload(buffers, named)).write_to_file(
                file
            )
