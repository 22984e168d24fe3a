"""Divides a file into parts that do not overlap, and lists who uses each."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from .._graph.model import Value
from .._runtime.pte import PteFile
from .._stages.pte.delegates import Delegate
from .._stages.pte.values import address, data_range, is_external, kind_of, value_of
from .weight_owners import Owner, Owners


class ByteRange(NamedTuple):
    """A range of the file, or with `buffer`, of a buffer that lies somewhere in its tables."""

    buffer: Hashable
    start: int
    stop: int


@dataclass
class FilePart:
    """Some bytes of the file. The first owner is the one that they are counted under."""

    kind: str
    bytes: int
    owners: list[Owner] = field(default_factory=list)
    name: str = ""
    value: Value = field(default_factory=Value)
    backend: str | None = None
    delegate: str | None = None
    place: Hashable = None


class FileDivider:
    """Divides a file into `parts`.

    Weights claim their bytes first, then delegates, then tables and padding. Each part gets only
    the bytes that no earlier part has claimed.
    """

    def __init__(self, file: PteFile, methods: Sequence[Owners]) -> None:
        self.file = file
        self._claimed: dict[Hashable, ClaimedBytes] = {None: ClaimedBytes(len(file.data))}
        self._parts: dict[Hashable, FilePart] = {}
        try:
            for owners in methods:
                self._claim_weights(owners)
            for owners in methods:
                for delegate in owners.method.read.delegates.values():
                    call = owners.call(delegate)
                    owner = Owner(owners.method.name, call or delegate.id, call)
                    part = FilePart("delegate", 0, backend=delegate.backend, delegate=call)
                    self._claim(self._blob_range(owners, delegate), part, owner)
            self.parts = [*self._parts.values(), *self._remaining_parts()]
        except (LookupError, TypeError, AttributeError) as error:
            raise file.damaged("its tables point to data that it does not have") from error

    def _claim_weights(self, owners: Owners) -> None:
        for delegate in owners.method.read.delegates.values():
            if (decoded := delegate.decoded) is None:
                continue
            blob, call = self._blob_range(owners, delegate), owners.call(delegate)
            for node, owner in owners.delegated(delegate):
                name = node.id.removeprefix(f"{delegate.id}/")
                part = FilePart("weight", 0, backend=delegate.backend, delegate=call)
                values, *scales = decoded.stored[name]
                self._claim_stored(values, blob, replace(part, value=node.outputs[0]), owner)
                for entry in scales:
                    scaled = replace(part, value=Value(dtype=decoded.scales.get(name)))
                    scale_owner = replace(owner, name=f"{owner.name} scales")
                    self._claim_stored(entry, blob, scaled, scale_owner)

        listing = owners.method.read.listing
        stored = {
            index: entry
            for index, entry in enumerate(listing.values)
            if kind_of(entry) == "Tensor" and (entry.data_buffer_idx or is_external(entry))
        }
        # A view of a constant is one more value with the same data, and no owner of its own.
        named = owners.method.placeholders
        owned = {stored[index].data_buffer_idx for index in stored if index in named}
        stored = {i: e for i, e in stored.items() if i in named or e.data_buffer_idx not in owned}
        for entry, owner in owners.constants(stored):
            part = FilePart("state" if address(entry) else "weight", 0, value=value_of(entry))
            if is_external(entry):
                self._add_external(entry.extra_tensor_info.fully_qualified_name, part, owner)
            else:
                self._claim(self._constant_range(entry), part, owner)

    def _constant_range(self, entry: Any) -> ByteRange:
        if place := data_range(self.file, entry):
            return ByteRange(None, place.start, place.stop)
        index = entry.data_buffer_idx
        return self._inline_range(
            ("constant", index), self.file.program.constant_buffer[index].storage
        )

    def _blob_range(self, owners: Owners, delegate: Delegate) -> ByteRange:
        reference = owners.method.compiled.plan.delegates[delegate.index].processed
        if reference.location.name == "INLINE":
            return self._inline_range(("delegate", reference.index), delegate.blob)
        segment = self.file.segment(reference.index)
        return ByteRange(None, segment.start, segment.stop)

    def _inline_range(self, key: Hashable, data: bytes | None) -> ByteRange:
        return ByteRange(key, 0, self._claimed.setdefault(key, ClaimedBytes(len(data or b""))).size)

    def _claim_stored(
        self, entry: str | tuple[int, int], blob: ByteRange, part: FilePart, owner: Owner
    ) -> None:
        if not isinstance(entry, str):
            offset, size = entry
            start = blob.start + max(offset, 0)
            self._claim(ByteRange(blob.buffer, start, min(start + size, blob.stop)), part, owner)
        elif segment := self.file.named.get(entry):
            self._claim(ByteRange(None, segment.start, segment.stop), part, owner)
        else:
            self._add_external(entry, part, owner)

    def _claim(self, place: ByteRange, part: FilePart, owner: Owner) -> None:
        if place not in self._parts:
            taken = self._claimed[place.buffer].take(place.start, place.stop)
            self._parts[place] = replace(part, bytes=taken, owners=[], place=place)
        self._parts[place].owners.append(owner)

    def _add_external(self, key: str, part: FilePart, owner: Owner) -> None:
        part = replace(part, kind="external", owners=[], place=key)
        self._parts.setdefault(key, part).owners.append(owner)

    def _remaining_parts(self) -> list[FilePart]:
        file, whole = self.file, self._claimed[None]
        inline = sum(
            claimed.size - claimed.left for key, claimed in self._claimed.items() if key is not None
        )
        tables = whole.take(0, file.header[0]) - inline
        if tables < 0:
            raise file.damaged("its tables overlap its data")
        parts = [FilePart("tables", tables, name="header and tables")]
        for key, segment in file.named.items():
            parts.append(FilePart("named data", whole.take(segment.start, segment.stop), name=key))
        program = file.program
        # These segments hold only tensors, so their unclaimed bytes are alignment padding.
        packed = [program.constant_segment, *(program.mutable_data_segments or ())]
        padded = {table.segment_index for table in packed if table and table.offsets}
        segments = [file.segment(index) for index in range(len(program.segments))]
        for index, segment in enumerate(segments):
            if index not in padded:
                taken = whole.take(segment.start, segment.stop)
                parts.append(FilePart("unused", taken, name=f"segment {index}"))
        end = max([file.header[0], *(segment.stop for segment in segments)])
        parts.append(FilePart("padding", whole.take(0, end), name="padding"))
        parts.append(FilePart("trailing", whole.left, name="trailing bytes"))
        return [part for part in parts if part.bytes]


class ClaimedBytes:
    """The bytes from 0 to `size`, and which of them have been taken.

    Attributes:
        left: The number of bytes that are still free.
    """

    def __init__(self, size: int) -> None:
        self.size = self.left = size
        self._edges: list[int] = []  # The starts and stops of what is taken, in turn.

    def take(self, start: int, stop: int) -> int:
        """Take a range, and return how many of its bytes were still free."""
        start, stop = max(start, 0), min(stop, self.size)
        if start >= stop:
            return 0
        first, last = bisect_left(self._edges, start), bisect_right(self._edges, stop)
        points = [start, *self._edges[first:last], stop]
        free = sum(points[n + 1] - points[n] for n in range(first % 2, len(points) - 1, 2))
        # An end of the range is a new edge only if it lies in a free stretch, at an even index.
        ends = ((start, first), (stop, last))
        self._edges[first:last] = [edge for edge, index in ends if index % 2 == 0]
        self.left -= free
        return free
