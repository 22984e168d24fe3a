"""What a method of a .pte holds besides its graph, as plain data."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, Protocol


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


class Digests(Protocol):
    """Computes the digests of a .pte on demand, since that is slower than showing the file."""

    def file(self) -> StoredBytes:
        """The whole file."""

    def method(self, name: str) -> MethodContents:
        """One method."""
