"""Reads the fields of a flatbuffer in place.

ExecuTorch reads .ptd and .bpte files by having flatc convert them to JSON. That starts a process
for each file, and writes every byte of a bundled program as text.
"""

from __future__ import annotations

import struct
from typing import Any


class FlatbufferTable:
    """One table. A field is given by its position in the schema, where a union takes two.

    Every method raises ValueError if the data ends before what it points to.
    """

    def __init__(self, data: memoryview, position: int) -> None:
        self._data, self._position = data, position
        self._vtable = position - self._read("i", position)

    @classmethod
    def root(cls, data: bytes) -> FlatbufferTable:
        """The table that a file starts with."""
        return cls(memoryview(data), int.from_bytes(data[:4], "little"))

    def number(self, field: int, code: str) -> Any:
        """A scalar in a format of the `struct` module. An absent field is zero."""
        position = self._field_position(field)
        if position is None:
            return struct.unpack(f"<{code}", bytes(struct.calcsize(f"<{code}")))[0]
        return self._read(code, position)

    def table(self, field: int) -> FlatbufferTable | None:
        """A nested table, or None if it is left out."""
        position = self._field_position(field)
        return None if position is None else FlatbufferTable(self._data, self._deref(position))

    def tables(self, field: int) -> list[FlatbufferTable]:
        start, stop = self._vector_bounds(field, 4)
        return [FlatbufferTable(self._data, self._deref(item)) for item in range(start, stop, 4)]

    def numbers(self, field: int, code: str) -> tuple[Any, ...]:
        """A vector of scalars."""
        size = struct.calcsize(f"<{code}")
        start, stop = self._vector_bounds(field, size)
        return struct.unpack_from(f"<{(stop - start) // size}{code}", self._data, start)

    def raw(self, field: int) -> memoryview:
        """A vector of bytes, which is not copied."""
        start, stop = self._vector_bounds(field, 1)
        return self._data[start:stop]

    def text(self, field: int) -> str:
        """A string."""
        return bytes(self.raw(field)).decode()

    def _field_position(self, field: int) -> int | None:
        slot = 4 + 2 * field
        if slot >= self._read("H", self._vtable):
            return None
        offset = self._read("H", self._vtable + slot)
        return self._position + offset if offset else None

    def _deref(self, position: int) -> int:
        return position + int(self._read("I", position))

    def _vector_bounds(self, field: int, item_size: int) -> tuple[int, int]:
        position = self._field_position(field)
        if position is None:
            return 0, 0
        start = self._deref(position) + 4
        stop = start + item_size * self._read("I", start - 4)
        self._check_bounds(start, stop)
        return start, stop

    def _read(self, code: str, position: int) -> Any:
        self._check_bounds(position, position + struct.calcsize(f"<{code}"))
        return struct.unpack_from(f"<{code}", self._data, position)[0]

    def _check_bounds(self, start: int, stop: int) -> None:
        if start < 0 or stop > len(self._data):
            raise ValueError("it points to data that it does not have")
