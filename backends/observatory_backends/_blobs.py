"""What the decoders of XNNPACK's and Vulkan's blobs share: reading the bytes, and the nodes.

A blob is a flatbuffer, which is read here by the schema that ExecuTorch ships. ExecuTorch has no
Python reader for it. Its `flatc` tool starts a process for each blob, and rounds floats to six
decimal places, which loses small scales.
"""

from __future__ import annotations

import functools
import re
import struct
from collections import Counter
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

_HEADER = struct.Struct("<4x4s2xIIIQ")
_SCALARS = {"ubyte": "B", "short": "h", "ushort": "H", "int": "i", "uint": "I", "uint64": "Q"}
_SCALARS |= {"bool": "?", "byte": "b", "long": "q", "ulong": "Q", "float": "f", "double": "d"}


def split_blob(blob: bytes, header_id: bytes) -> tuple[bytes, int]:
    """Return a blob's flatbuffer, and the offset of its constants. An old blob has no header."""
    if blob[4:8] != header_id or len(blob) < _HEADER.size:
        return blob, 0
    _, start, size, constants_start, _ = _HEADER.unpack_from(blob)
    return blob[start : start + size], constants_start


class BlobGraphBuilder:
    """Collects a blob's nodes in the form that `Graph.from_dict` takes.

    Attributes:
        producers: The id of the node that holds each value, by the blob's number for the value.
        stored: Where the data of each weight is, as in `DecodedBlob.stored`.
    """

    def __init__(self) -> None:
        self.nodes: list[dict[str, Any]] = []
        self.producers: dict[int, str] = {}
        self.stored: dict[str, list[str | tuple[int, int]]] = {}
        self._name_counts: Counter[str] = Counter()

    def add(self, name: str, kind: str, **fields: Any) -> str:
        """Add a node and return its id, which is the name with a number if the name is taken."""
        count = self._name_counts[name]
        self._name_counts[name] += 1
        node_id = f"{name}_{count}" if count else name
        self.nodes.append({"id": node_id, "kind": kind, **fields})
        return node_id

    def add_weight(self, key: int, name: str, value: dict[str, Any], **fields: Any) -> str:
        """Add the node of the constant with that number, and return its id."""
        fields |= {"op": "constant", "target": name, "outputs": [value]}
        self.producers[key] = self.add(name, "weight", **fields)
        return self.producers[key]

    def add_getitems(self, op_id: str, keys: Sequence[int], values: Sequence[Any]) -> None:
        """Add a node for each result of an op that has several."""
        for index, (key, value) in enumerate(zip(keys, values, strict=True)):
            self.producers[key] = self.add(
                "getitem", "item", op="getitem", inputs=[op_id], index=index, outputs=[value]
            )


class FlatbufferSchema:
    """The tables, unions and enums of a .fbs file. Structs are not supported."""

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
def installed_schema(file: str) -> FlatbufferSchema:
    """A schema of the installed ExecuTorch, found without importing the backend."""
    spec = find_spec("executorch")
    for folder in getattr(spec, "submodule_search_locations", None) or ():
        if (path := Path(folder, file)).is_file():
            return FlatbufferSchema(path.read_text(encoding="utf-8"))
    raise FileNotFoundError(f"the installed ExecuTorch has no {file}")


def read_root(data: bytes, schema: str, table: str) -> dict[str, Any]:
    """Read a flatbuffer into dicts. A union becomes its member's name and its table.

    Raises:
        ValueError: If the data is damaged, or of a later schema.
    """
    reader = _SchemaReader(data, installed_schema(schema))
    try:
        return reader.table(reader.follow(0), table)
    except struct.error:
        raise ValueError("an offset in it points past its end") from None


class _SchemaReader:
    def __init__(self, data: bytes, schema: FlatbufferSchema) -> None:
        self.data, self.schema = data, schema
        # Damaged offsets can form a cycle, so the number of entries that are read is limited.
        self.entries_left = len(data)

    def follow(self, position: int) -> int:
        return position + int(struct.unpack_from("<I", self.data, position)[0])

    def table(self, position: int, name: str) -> dict[str, Any]:
        vtable = position - struct.unpack_from("<i", self.data, position)[0]
        count = struct.unpack_from("<H", self.data, max(vtable, 0))[0] // 2 - 2
        if vtable < 0 or count < 0:
            raise ValueError("a table in it is damaged")
        self._count_entries(count + 1)
        offsets = struct.unpack_from(f"<{count}H", self.data, vtable + 4)
        starts = (position + offset if offset else 0 for offset in offsets)  # 0 means left out.
        values: dict[str, Any] = {}
        for field, kind, default in self.schema.tables[name]:
            start = next(starts, 0)
            if members := self.schema.unions.get(kind):  # A union takes two fields.
                tag = self._scalar(start, "ubyte")
                start = next(starts, 0)
                if not start or not 0 < tag <= len(members):
                    raise ValueError(f"the installed ExecuTorch knows no {kind} number {tag}")
                member, table = members[tag - 1]
                values[field] = member, self.table(self.follow(start), table)
            elif not start and kind in self.schema.enums and default.isidentifier():
                values[field] = default
            else:
                values[field] = self._field(start, kind)
        return values

    def _field(self, position: int, kind: str) -> Any:
        if kind in _SCALARS:
            return self._scalar(position, kind)
        if kind in self.schema.enums:
            base, labels = self.schema.enums[kind]
            return labels.get(self._scalar(position, base), "unknown")
        if kind in self.schema.tables:
            return self.table(self.follow(position), kind) if position else None
        if not position:
            return "" if kind == "string" else ()
        start, item = self.follow(position) + 4, kind.strip("[]")
        count = self._scalar(start - 4, "uint")
        self._count_entries(count)
        if kind == "string":
            return self.data[start : start + count].decode(errors="replace")
        if item in _SCALARS:
            return struct.unpack_from(f"<{count}{_SCALARS[item]}", self.data, start)
        return [self.table(self.follow(start + 4 * i), item) for i in range(count)]

    def _scalar(self, position: int, kind: str) -> Any:
        return struct.unpack_from("<" + _SCALARS[kind], self.data, position)[0] if position else 0

    def _count_entries(self, items: int) -> None:
        self.entries_left -= items
        if self.entries_left < 0:
            raise ValueError("it lists more entries than it has bytes")
