"""The parts that the decoders of XNNPACK's and Vulkan's blobs share."""

from __future__ import annotations

import struct
from collections import Counter
from collections.abc import Sequence
from typing import Any

_HEADER = struct.Struct("<4x4s2xIIIQ")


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
