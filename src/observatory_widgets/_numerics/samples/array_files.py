"""Samples from a .safetensors or .npz file. Nothing in a file is ever unpickled."""

from __future__ import annotations

import math
import re
import stat
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any

import numpy as np
import torch
from safetensors import SafetensorError, safe_open
from torch.utils import _pytree as pytree

from ..._core.io.file_kinds import FileFormat, file_format
from ..._stages.program.signature import Input, Signature
from .loaders import SampleOrigin
from .reading import LABEL_KEYS, SampleReader
from .sample import Sample, as_tensor

MOST_BYTES = 2 << 30  # Of the rows that are used, and of all that a compressed .npz unpacks to.
# How many rows are used depends on the model's batch size. Until that is known, rows are read and
# checked for batches up to this size, as far as they fit in so many bytes.
_LIKELY_BATCH, _LIKELY_BYTES = 256, 64 << 20

_SAVE = "Save the arrays with numpy.savez or safetensors.torch.save_file."
_AGAIN = "Copy or save it again."
_POSITIONAL = re.compile(r"arr_(0|[1-9][0-9]*)")


@dataclass(frozen=True)
class _ArrayHeader:
    """One array of a file, before it is read.

    Attributes:
        read: Returns the given number of rows from the start of the array.
    """

    shape: tuple[int, ...]
    item_size: int
    read: Callable[[int], torch.Tensor]


class ArrayFile:
    """The first rows of a file's arrays, which a model's signature cuts into samples.

    Args:
        most: How many samples to give at most.

    Attributes:
        rows: The length of every array's first axis.
    """

    def __init__(self, path: str, most: int) -> None:
        self._name, self._path, self._most = path, Path(path).absolute(), most
        self._file_stamp = _file_stamp(self._path, path)
        headers = self._read_headers()
        self.rows = _common_length(headers, path)
        _check_names(list(headers), path)
        sizes = (math.prod(array.shape[1:]) * array.item_size for array in headers.values())
        self._row_bytes = max(1, sum(sizes))
        self._arrays: dict[str, torch.Tensor] = {}
        self._count = 0
        self.first(max(most, min(most * _LIKELY_BATCH, _LIKELY_BYTES // self._row_bytes)))

    def first(self, count: int) -> dict[str, torch.Tensor]:
        """The first rows of each array. The file is opened again if they have not been read."""
        if (count := min(count, self.rows)) > self._count:
            if count * self._row_bytes > MOST_BYTES:
                raise ValueError(
                    f"The first {count:,} rows of {self._name} are needed, and they take more than "
                    f"the limit of {MOST_BYTES >> 30} GiB. Save fewer or smaller samples."
                )
            if _file_stamp(self._path, self._name) != self._file_stamp:
                raise ValueError(f"{self._name} was changed during the run. Give a copy of it.")
            try:
                arrays = {name: header.read(count) for name, header in self._read_headers().items()}
            except (SafetensorError, zipfile.BadZipFile, zlib.error, EOFError) as error:
                raise ValueError(f"{self._name} is damaged: {error}. {_AGAIN}") from None
            for name, array in arrays.items():
                if name not in LABEL_KEYS and (row := first_nan_row(array)) is not None:
                    raise ValueError(
                        f"{self._name} has NaN in row {row} of {name!r}, so no error could be "
                        "measured. Remove that row, or fix the code that made it."
                    )
            self._arrays, self._count = arrays, count
        return {name: array[:count] for name, array in self._arrays.items()}

    def samples(self, signature: Signature) -> tuple[list[Sample], int, tuple[str, ...]]:
        """The first samples for a model, how many the file holds, and notes on how it was read."""
        notes: list[str] = []
        reader = SampleReader(signature, SampleOrigin.FILE, notes)
        pairs = reader.pairs(self._read_rows(reader, 1))
        batch = _batch_size(pairs, signature)
        step = batch or 1
        whole = self._read_rows(reader, self._most * step)
        stacked = {id(array) for array, expected in reader.pairs(whole) if _stacks(array, expected)}
        if batch is None:
            stacked |= {id(leaf) for leaf in pytree.tree_leaves(whole.label)}

        def sample(index: int) -> Sample:
            def cut(array: torch.Tensor) -> torch.Tensor:
                rows = index if id(array) in stacked else slice(index * step, (index + 1) * step)
                return array[rows].clone()

            parts = whole.args, dict(whole.kwargs), whole.label
            args, kwargs, label = pytree.tree_map_only(torch.Tensor, cut, parts)
            part = replace(whole, args=args, kwargs=kwargs, label=label)
            return reader.converted(f"Sample {index}", part)

        count = math.ceil(self.rows / step)
        return [sample(index) for index in range(min(count, self._most))], count, tuple(notes)

    def _read_rows(self, reader: SampleReader, count: int) -> Sample:
        """Return the first rows as one large sample, which `samples` cuts up."""
        arrays = self.first(count)
        numbered = sum(bool(_POSITIONAL.fullmatch(name)) for name in arrays)
        args = tuple(arrays.pop(f"arr_{position}") for position in range(numbered))
        return reader.parted("The file of inputs", Sample(args, arrays) if arrays else args)

    def _read_headers(self) -> dict[str, _ArrayHeader]:
        with self._path.open("rb") as file:
            head = file.read(64)
        if not head:
            raise ValueError(f"{self._name} is empty. {_AGAIN}")
        if file_format(head) is FileFormat.GIT_LFS:
            raise ValueError(f"{self._name} is a Git LFS pointer. Fetch the file: git lfs pull.")
        if file_format(head) is FileFormat.ZIP or head.startswith(b"PK\x05\x06"):  # An empty zip.
            return _npz_arrays(self._path, self._name)
        if head[8:9] == b"{":  # A safetensors file starts with the length of its JSON header.
            return _safetensors_arrays(self._path, self._name)
        if head.startswith(b"\x80"):
            raise _pickle_error(self._name)
        raise ValueError(
            f"{self._name} is not a .safetensors or .npz file: it starts with {head[:8]!r}. "
            f"{_SAVE} For any other data, give module:function."
        )


def first_nan_row(tensor: torch.Tensor) -> int | None:
    """The first index along the first axis at which a tensor holds NaN, or None if it has none."""
    if not (tensor.is_floating_point() or tensor.is_complex()):
        return None
    is_nan = torch.atleast_1d(tensor.isnan())
    return int(is_nan.nonzero()[0, 0]) if is_nan.any() else None


def _file_stamp(path: Path, name: str) -> tuple[int, int]:
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        raise FileNotFoundError(
            f"{name} does not exist. Give a .safetensors or .npz file, or module:function."
        ) from None
    if not stat.S_ISREG(status.st_mode):  # Reading a pipe or a device might never end.
        raise ValueError(f"{name} is not a regular file. Give one .safetensors or .npz file.")
    return status.st_size, status.st_mtime_ns


def _pickle_error(name: str) -> ValueError:
    return ValueError(
        f"{name} is a pickle, as torch.save writes, and loading one can run code. {_SAVE} "
        "Or load it in a function of your own, and give module:function."
    )


def _safetensors_arrays(path: Path, name: str) -> dict[str, _ArrayHeader]:
    def stored(part: Any) -> _ArrayHeader:
        bits = re.search(r"[0-9]+", part.get_dtype())  # Such as BF16. BOOL has no number.
        size = max(1, int(bits[0]) // 8) if bits else 1
        return _ArrayHeader(tuple(part.get_shape()), size, lambda count: part[:count].clone())

    try:
        file: Any = safe_open(path, "pt")
        return {key: stored(file.get_slice(key)) for key in file.keys()}  # noqa: SIM118  No dict.
    except SafetensorError as error:
        raise ValueError(
            f"{name} is a truncated or damaged safetensors file ({error}). {_AGAIN}"
        ) from None


def _npz_arrays(path: Path, name: str) -> dict[str, _ArrayHeader]:
    try:
        with zipfile.ZipFile(path) as archive:
            entries = archive.infolist()
            if any(entry.filename.endswith("data.pkl") for entry in entries):
                raise _pickle_error(name)
            packed = (entry for entry in entries if entry.compress_type != zipfile.ZIP_STORED)
            if sum(entry.file_size for entry in packed) > MOST_BYTES:
                raise ValueError(
                    f"{name} unpacks to more than the limit of {MOST_BYTES >> 30} GiB. Save fewer "
                    "samples, or save them without compression."
                )
            arrays = {}
            for entry in entries:
                with archive.open(entry) as member:
                    key = entry.filename.removesuffix(".npy")
                    arrays[key] = _npy_array(path, entry, member, f"{key!r} in {name}")
            return arrays
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError) as error:
        raise ValueError(
            f"{name} is a truncated or damaged zip archive ({error}). {_AGAIN}"
        ) from None


def _npy_array(path: Path, entry: zipfile.ZipInfo, member: IO[bytes], where: str) -> _ArrayHeader:
    """Read an .npy header. Rows are read later, since `numpy.load` would read all of them."""
    try:
        if np.lib.format.read_magic(member) == (1, 0):
            shape, by_column, dtype = np.lib.format.read_array_header_1_0(member)
        else:
            shape, by_column, dtype = np.lib.format.read_array_header_2_0(member)
    except ValueError:
        raise ValueError(f"{where} is not a NumPy array. {_SAVE}") from None
    if dtype.hasobject:
        raise ValueError(
            f"{where} holds Python objects, which would have to be unpickled. Save arrays of "
            "numbers, with rows that are padded to one length."
        )
    try:
        as_tensor(np.empty(0, dtype))
    except TypeError:
        what = "text" if dtype.kind in "SU" else f"values of type {dtype}"
        raise ValueError(
            f"{where} holds {what}, which no tensor can. Save numbers: token ids for text, and "
            "class indices for labels."
        ) from None
    start, size = member.tell(), math.prod(shape) * dtype.itemsize
    if min(shape, default=0) < 0 or start + size != entry.file_size:
        raise ValueError(f"{where} is truncated or damaged. {_AGAIN}")
    if by_column and size > MOST_BYTES:
        raise ValueError(
            f"{where} is in Fortran order, so all of it must be read, and it is over the limit of "
            f"{MOST_BYTES >> 30} GiB. Save numpy.ascontiguousarray(array)."
        )

    def read(count: int) -> torch.Tensor:
        needed = shape if by_column else (count, *shape[1:])
        with zipfile.ZipFile(path) as archive, archive.open(entry.filename) as data:
            data.read(start)
            values = np.frombuffer(data.read(math.prod(needed) * dtype.itemsize), dtype)
        return as_tensor(values.reshape(needed, order="F" if by_column else "C")[:count])

    return _ArrayHeader(shape, dtype.itemsize, read)


def _common_length(headers: dict[str, _ArrayHeader], name: str) -> int:
    if not headers:
        raise ValueError(f"{name} holds no arrays. Save one for each argument of the model.")
    for key, header in headers.items():
        if not header.shape or not math.prod(header.shape):
            raise ValueError(
                f"{key!r} in {name} has shape {header.shape}, so it holds no samples. The first "
                "axis of every array must count the samples or their rows."
            )
    lengths = {key: header.shape[0] for key, header in headers.items()}
    (first, length), *others = lengths.items()
    for key, rows in others:
        if rows != length:
            raise ValueError(
                f"The arrays in {name} differ in length: {first!r} has {length} rows and {key!r} "
                f"has {rows}. The first axis of every array must count the same samples or rows."
            )
    return length


def _check_names(keys: list[str], name: str) -> None:
    # A model may well call its second argument y or target.
    if len(keys) == 1 and keys[0] in LABEL_KEYS:
        raise ValueError(
            f"{name} holds only labels, in {keys[0]!r}. Add an array for each argument of the "
            "model. If this array is the input, name it arr_0."
        )
    numbered = {key for key in keys if _POSITIONAL.fullmatch(key)}
    if missing := {f"arr_{position}" for position in range(len(numbered))} - numbered:
        raise ValueError(
            f"{name} has no {min(missing)}. Number the positional arrays from arr_0, with no gap."
        )


def _stacks(array: Any, expected: Input) -> bool:
    """Whether an array's first axis counts whole samples, and not the rows of batches."""
    return torch.is_tensor(array) and array.ndim == len(expected.sizes) + 1


def _batch_size(pairs: list[tuple[Any, Input]], signature: Signature) -> int | None:
    """How many rows make one sample. None if every array stacks whole samples."""
    sizes: dict[str, int | None] = {}
    for array, expected in pairs:
        if not torch.is_tensor(array):
            continue
        if expected.kind != "tensor":
            raise ValueError(
                f"The file of inputs has an array for {expected.name}, but the stage does not say "
                "that this is a tensor, or of which shape. Give module:function instead."
            )
        if _stacks(array, expected):
            sizes[expected.name] = None
        elif array.ndim == len(expected.sizes):
            sizes[expected.name] = _batch_rows(expected, signature)
        else:
            raise ValueError(
                f"The file's array for {expected.name} has {array.ndim} axes, and the model takes "
                f"the shape {expected.shape}. Save batches joined along their first axis, or "
                "whole samples stacked along a new one."
            )
    if len({size or 1 for size in sizes.values()}) > 1:
        raise ValueError(
            f"The arrays for {', '.join(sizes)} cannot be cut into the same samples, since their "
            "batch sizes differ. Stack whole samples along a new first axis in every array."
        )
    return next(filter(None, sizes.values()), None)


def _batch_rows(expected: Input, signature: Signature) -> int:
    """Return the batch size. A dynamic one is the example's, or else the smallest allowed."""
    if isinstance(size := expected.sizes[0], int):
        return size
    if signature.example:
        examples = SampleReader(signature, SampleOrigin.OTHER, []).pairs(Sample(*signature.example))
        return next(max(1, len(value)) for value, leaf in examples if leaf is expected)
    least = signature.ranges.get(size, (1, 1))[0]
    return int(least) if least > 2 else 1
