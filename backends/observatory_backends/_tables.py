"""Reads a delegate's flatbuffer by the schema that ExecuTorch ships.

ExecuTorch has no Python reader for it. Its `flatc` would do, but takes a process for each blob,
and rounds floats to six decimal places, which ruins small scales.
"""

from __future__ import annotations

import functools
import re
import struct
from importlib.util import find_spec
from pathlib import Path
from typing import Any

_SCALARS = {"ubyte": "B", "short": "h", "ushort": "H", "int": "i", "uint": "I", "uint64": "Q"}
_SCALARS |= {"bool": "?", "byte": "b", "long": "q", "ulong": "Q", "float": "f", "double": "d"}


class Schema:
    """The tables, unions and enums of a .fbs file. No structs, and only enums' defaults."""

    def __init__(self, text: str) -> None:
        self.tables: dict[str, list[tuple[str, str, str]]] = {}
        self.unions: dict[str, list[tuple[str, str]]] = {}
        self.enums: dict[str, tuple[str, dict[int, str]]] = {}
        text = re.sub(r"//.*|\([^)]*\)", "", text)
        pattern = r"(table|union|enum)\s+(\w+)\s*(?::\s*(\w+)\s*)?\{(.*?)\}"
        for kind, name, base, body in re.findall(pattern, text, re.DOTALL):
            if kind == "table":
                self.tables[name] = re.findall(r"(\w+)\s*:\s*([\w\[\]]+)(?:\s*=\s*(\w+))?", body)
            elif kind == "union":
                members = re.findall(r"(\w+)(?:\s*:\s*(\w+))?", body)
                self.unions[name] = [(member, table or member) for member, table in members]
            else:
                labels = re.findall(r"(\w+)\s*=\s*(\d+)", body)
                self.enums[name] = base, {int(number): label for label, number in labels}


@functools.cache
def installed_schema(file: str) -> Schema:
    """A schema of the installed ExecuTorch, found without importing the backend."""
    spec = find_spec("executorch")
    for folder in (spec and spec.submodule_search_locations) or ():
        if (path := Path(folder, file)).is_file():
            return Schema(path.read_text(encoding="utf-8"))
    raise FileNotFoundError(f"the installed ExecuTorch has no {file}")


def read_root(data: bytes, schema: str, table: str) -> dict[str, Any]:
    """Read a flatbuffer into dicts. A union becomes its member's name and its table.

    Raises:
        ValueError: If the data is damaged, or of a later schema.
    """
    reader = _Reader(data, installed_schema(schema))
    try:
        return reader.table(reader.follow(0), table)
    except struct.error:
        raise ValueError("an offset in it points past its end") from None


class _Reader:
    def __init__(self, data: bytes, schema: Schema) -> None:
        self.data, self.schema = data, schema
        self.budget = len(data)  # Damaged offsets could have the same bytes read without end.

    def follow(self, at: int) -> int:
        return at + int(struct.unpack_from("<I", self.data, at)[0])

    def table(self, at: int, name: str) -> dict[str, Any]:
        index = at - struct.unpack_from("<i", self.data, at)[0]
        count = struct.unpack_from("<H", self.data, max(index, 0))[0] // 2 - 2
        if index < 0 or count < 0:
            raise ValueError("a table in it is damaged")
        self._spend(count + 1)
        slots = iter(struct.unpack_from(f"<{count}H", self.data, index + 4))
        found: dict[str, Any] = {}
        for field, kind, default in self.schema.tables[name]:
            slot = next(slots, 0)
            if members := self.schema.unions.get(kind):
                tag, slot = self._scalar(slot and at + slot, "ubyte"), next(slots, 0)
                if not slot or not 0 < tag <= len(members):
                    raise ValueError(f"the installed ExecuTorch knows no {kind} number {tag}")
                member, table = members[tag - 1]
                found[field] = member, self.table(self.follow(at + slot), table)
            elif not slot and kind in self.schema.enums and default.isidentifier():
                found[field] = default
            else:
                found[field] = self._field(slot and at + slot, kind)
        return found

    def _field(self, at: int, kind: str) -> Any:
        if kind in _SCALARS:
            return self._scalar(at, kind)
        if kind in self.schema.enums:
            base, labels = self.schema.enums[kind]
            return labels.get(self._scalar(at, base), "unknown")
        if kind in self.schema.tables:
            return self.table(self.follow(at), kind) if at else None
        if not at:
            return "" if kind == "string" else ()
        start, item = self.follow(at) + 4, kind.strip("[]")
        count = self._scalar(start - 4, "uint")
        self._spend(count)
        if kind == "string":
            return self.data[start : start + count].decode(errors="replace")
        if item in _SCALARS:
            return struct.unpack_from(f"<{count}{_SCALARS[item]}", self.data, start)
        return [self.table(self.follow(start + 4 * i), item) for i in range(count)]

    def _scalar(self, at: int, kind: str) -> Any:
        return struct.unpack_from("<" + _SCALARS[kind], self.data, at)[0] if at else 0

    def _spend(self, items: int) -> None:
        self.budget -= items
        if self.budget < 0:
            raise ValueError("it lists more entries than it has bytes")
