"""Digests a method's constants and delegates in full, which only a comparison needs."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..._graph.costs import stored_bytes
from ..._runtime.pte import Compiled, PteFile
from .delegates import is_external_weight, weight_data
from .graph import method_graph
from .values import address, byte_size, is_external, stored_data


class StoredBytes(NamedTuple):
    """The size and digest of some bytes. The digest is None if their .ptd file is missing."""

    size: int
    digest: str | None
    external: bool = False  # Whether they are in a .ptd file.


class MethodContents(NamedTuple):
    """The constants, delegates and planned memory of one method.

    Attributes:
        constants: The bytes of each weight with its scales, by node id.
        blobs: The bytes of each delegate, by node id.
        arenas: The size of each block of planned memory.
        places: The arena and offset of each planned tensor.
    """

    constants: Mapping[str, StoredBytes]
    blobs: Mapping[str, StoredBytes]
    arenas: tuple[int, ...]
    places: tuple[tuple[int, int], ...]


class PteDigests:
    """Computes the digests of a .pte on demand, since that is slower than showing the file."""

    def __init__(self, file: PteFile) -> None:
        self._file = file
        self._methods: dict[str, MethodContents] = {}

    def file(self) -> StoredBytes:
        return _digest([self._file.data])

    def method(self, name: str) -> MethodContents:
        if name not in self._methods:
            self._methods[name] = _digest_method(Compiled(self._file, name))
        return self._methods[name]


def _digest_method(compiled: Compiled) -> MethodContents:
    """Digest a method's weights and blobs. A weight whose .ptd file is missing has only a size."""
    file, method = compiled.file, method_graph(compiled)
    values, constants = method.listing.values, {}
    for index, name in method.values.items():
        if method.graph[name].kind != "weight":
            continue
        data, external = stored_data(file, values[index]), is_external(values[index])
        if external and data is None:
            constants[name] = StoredBytes(byte_size(values[index]), None, external=True)
        else:
            constants[name] = _digest([data or b""])._replace(external=external)
    for delegate in method.delegates.values():
        if delegate.decoded is None:
            continue
        for node in delegate.decoded.graph:
            if node.kind == "weight":
                parts = weight_data(file, delegate, node.id)
                available = [part for part in parts if part is not None]
                is_complete = parts and len(available) == len(parts)
                size = stored_bytes(node) or 0
                digest = _digest(available) if is_complete else StoredBytes(size, None)
                external = is_external_weight(file, delegate, node.id)
                constants[f"{delegate.id}/{node.id}"] = digest._replace(external=external)
    return MethodContents(
        constants,
        {name: _digest([delegate.blob]) for name, delegate in method.delegates.items()},
        tuple(compiled.plan.non_const_buffer_sizes or ())[1:],  # The first entry is reserved.
        tuple(filter(None, map(address, values))),
    )


def _digest(parts: Sequence[bytes | memoryview]) -> StoredBytes:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part)
    return StoredBytes(sum(map(len, parts)), digest.hexdigest())
