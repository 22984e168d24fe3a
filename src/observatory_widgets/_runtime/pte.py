"""Reads the bytes and the tables of a .pte or .bpte file, and rewrites its delegates."""

from __future__ import annotations

import math
import os
import struct
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import torch

from .._core import upstream
from .._core.io.file_kinds import FileFormat, file_format
from .._core.quiet_imports import quiet_imports
from .flatbuffer import FlatbufferTable
from .ptd import ExternalWeights

_MAGIC = b"ET12"
_EXTENDED_HEADER = struct.Struct("<8x4sIQQ")
_ALIGNMENT = 4096  # Backends ask for various alignments of their blobs, and this meets them all.

DelegateChange = tuple[bytes | None, Sequence[Any]]
"""A delegate's new blob, or None to keep it, and its new compile specs."""
_IDENTIFIER = b"BP08"
_TENSOR = 1
_NUMBER_FORMS = {2: "q", 3: "?", 4: "d"}  # By the position of Int, Bool and Double in the union.


class PteFile:
    """A finished program. Its tables are read when they are first needed.

    Attributes:
        name: The name that error messages use for the file.
        derived: A cache for results that other modules compute from the file.
        bundle: The .bpte file that it was taken out of, if any.
    """

    def __init__(
        self,
        name: str,
        load: Callable[[], bytes],
        load_weights: Callable[[], ExternalWeights] = ExternalWeights,
    ) -> None:
        self.name, self._load, self._load_weights = name, load, load_weights
        self.derived: dict[object, Any] = {}
        self.bundle: BundledProgram | None = None

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> PteFile:
        """Read a .pte or a .bpte at once, so that a later write to it changes nothing here."""
        name, data = os.fspath(path), Path(path).read_bytes()
        bundle = BundledProgram(name, data) if file_format(data) is FileFormat.BPTE else None
        file = cls(name, lambda: bundle.program if bundle else data)
        file.bundle = bundle
        return file

    @cached_property
    def data(self) -> bytes:
        """The whole program."""
        return self._load()

    @cached_property
    def weights(self) -> ExternalWeights:
        """The weights in the program's .ptd files."""
        return self._load_weights()

    @cached_property
    def header(self) -> tuple[int, int]:
        """The size of the tables, and the offset from which segments are counted."""
        data = self.data
        if len(data) < _EXTENDED_HEADER.size:
            raise self._truncated_error(_EXTENDED_HEADER.size)
        if data[4:8] != _MAGIC:
            raise ValueError(
                f"{self.name} has the format {data[4:8].decode(errors='replace')!r}, and this "
                f"release reads {_MAGIC.decode()!r}. Export it again with the installed ExecuTorch."
            )
        magic, _, size, base = _EXTENDED_HEADER.unpack_from(data)
        if magic != b"eh00":
            return len(data), 0
        if size > len(data):
            raise self._truncated_error(size)
        return size, base

    @cached_property
    def program(self) -> Any:
        """The tables as an `executorch.exir.schema.Program`, with segments left in place.

        Raises:
            ValueError: If the file is truncated or damaged.
        """
        size, base = self.header
        with quiet_imports():
            read_program = upstream.flatbuffer_to_program

        try:
            program = read_program(self.data[:size])
            ends = [base + entry.offset + entry.size for entry in program.segments if entry.size]
            names = {plan.name for plan in program.execution_plan}
        except Exception as error:  # Upstream's reader checks nothing, so it can fail in any way.
            raise self.damaged("its tables cannot be read") from error
        if max(ends, default=0) > len(self.data):
            raise self._truncated_error(max(ends))
        # The tables end with a name, which ExecuTorch's reader accepts even if it is cut short.
        if not names or not all(name and self._contains_string(name) for name in names):
            raise self.damaged("the name of a method is missing or cut short")
        return program

    @cached_property
    def plans(self) -> Mapping[str, Any]:
        """Each method's `ExecutionPlan`."""
        return {plan.name: plan for plan in self.program.execution_plan}

    @cached_property
    def named(self) -> Mapping[str, slice]:
        """Where the data that delegates ask for by key lies, unless it is in a .ptd file."""
        return {e.key: self.segment(e.segment_index) for e in self.program.named_data or ()}

    def segment(self, index: int) -> slice:
        """Where a segment lies in the file."""
        entry = self.program.segments[index]
        start = self.header[1] + entry.offset
        return slice(start, start + entry.size)

    def blob(self, delegate: Any) -> bytes:
        """The bytes that a `BackendDelegate` hands to its backend."""
        reference = delegate.processed
        if reference.location.name == "INLINE":
            return bytes(self.program.backend_delegate_data[reference.index].data or b"")
        return self.data[self.segment(reference.index)]

    def damaged(self, cause: str) -> ValueError:
        """The error for a file whose tables make no sense."""
        fault = "damaged" if self.header[1] else "truncated or damaged"
        return ValueError(f"{self.name} is {fault}: {cause}. Copy or export it again.")

    def _contains_string(self, name: str) -> bool:
        text = name.encode()
        return self.data.rfind(struct.pack("<I", len(text)) + text + b"\0", 0, self.header[0]) >= 0

    def _truncated_error(self, needed: int) -> ValueError:
        return ValueError(
            f"{self.name} is truncated: it has {len(self.data):,} bytes, and needs at least "
            f"{needed:,}. Copy or export it again."
        )


def read_tables(path: Path) -> bytes:
    """The part of a program's file that holds its tables, or nothing if it cannot be read."""
    try:
        with path.open("rb") as file:
            head = file.read(_EXTENDED_HEADER.size).ljust(_EXTENDED_HEADER.size, b"\0")
            magic, _, size, _ = _EXTENDED_HEADER.unpack(head)
            file.seek(0)
            return file.read(min(size, path.stat().st_size) if magic == b"eh00" else -1)
    except OSError:
        return b""


@dataclass(frozen=True)
class Compiled:
    """One method of a finished program."""

    file: PteFile
    method: str

    @property
    def plan(self) -> Any:
        """The method's `ExecutionPlan`."""
        return self.file.plans[self.method]


def with_delegates(compiled: Compiled, changes: Mapping[int, DelegateChange]) -> Compiled:
    """Copy a program with new blobs or compile specs for some delegates, given by their index."""
    from executorch.exir.schema import BackendDelegateInlineData

    file = upstream.deserialize_pte_binary(bytes(compiled.file.data))
    program = file.program
    blobs: list[Any] = []
    for plan in program.execution_plan:
        for index, delegate in enumerate(plan.delegates):
            blob = program.backend_delegate_data[delegate.processed.index]
            if plan.name == compiled.method and index in changes:
                data, specs = changes[index]
                if data is not None:
                    blob = BackendDelegateInlineData(data)
                delegate.compile_specs = list(specs)
            delegate.processed.index = len(blobs)
            blobs.append(blob)
    program.backend_delegate_data = blobs
    copy = bytes(
        upstream.serialize_pte_binary(
            file, extract_delegate_segments=True, segment_alignment=_ALIGNMENT
        )
    )
    rewritten = PteFile(compiled.file.name, lambda: copy, lambda: compiled.file.weights)
    return Compiled(rewritten, compiled.method)


class BundledProgram:
    """The parts of a .bpte file.

    Attributes:
        program: The bytes of its .pte.
        size: The bytes of the whole file.

    Raises:
        ValueError: If the file is damaged, or of another version.
    """

    def __init__(self, name: str, data: bytes) -> None:
        self._name, self.size = name, len(data)
        if data[4:8] != _IDENTIFIER:
            raise ValueError(
                f"{name} is a bundled program of the format {data[4:8].decode(errors='replace')!r}"
                f", and this release reads {_IDENTIFIER.decode()!r}. Open the .pte that it was "
                "made from."
            )
        try:
            root = FlatbufferTable.root(data)
            self.program = bytes(root.raw(2))
            self._suites = {suite.text(0): suite for suite in root.tables(1)}
        except ValueError as error:
            raise self._damaged(str(error)) from None
        if not self.program:
            raise self._damaged("it holds no program")

    def test_inputs(self, method: str) -> list[list[Any]]:
        """The flat inputs of each test case of a method."""
        if method not in self._suites:
            return []
        try:
            return [list(map(_decode, case.tables(0))) for case in self._suites[method].tables(1)]
        except (ValueError, RuntimeError, KeyError) as error:
            raise self._damaged(f"a test case of {method!r} cannot be read") from error

    def _damaged(self, cause: str) -> ValueError:
        return ValueError(
            f"{self._name} is a truncated or damaged bundled program: {cause}. "
            "Copy or export it again."
        )


def _decode(value: FlatbufferTable) -> Any:
    from executorch.exir.scalar_type import ScalarType
    from executorch.exir.tensor import get_scalar_type

    kind, content = value.number(0, "B"), value.table(1)
    if content is None:
        raise ValueError("a value is empty")
    if kind != _TENSOR:
        return content.number(0, _NUMBER_FORMS[kind])
    dtype = get_scalar_type(ScalarType(content.number(0, "b")))
    return tensor_from_bytes(
        content.raw(2), dtype, content.numbers(1, "i"), content.numbers(3, "B")
    )


def tensor_from_bytes(
    data: bytes | memoryview, dtype: torch.dtype, shape: Sequence[int], dim_order: Sequence[int]
) -> torch.Tensor:
    """Copy the memory of a runtime's tensor, whose axes lie in `dim_order`, outermost first."""
    if sorted(dim_order) != list(range(len(shape))):
        raise ValueError(f"{list(dim_order)} is no order of {len(shape)} axes.")
    if len(data) != math.prod(shape) * dtype.itemsize:
        raise ValueError(f"{len(data):,} bytes do not make a tensor of shape {tuple(shape)}.")
    flat = torch.frombuffer(bytearray(data), dtype=dtype) if data else torch.empty(0, dtype=dtype)
    in_memory_order = flat.reshape([shape[axis] for axis in dim_order])
    return in_memory_order.permute([dim_order.index(axis) for axis in range(len(shape))])
