"""The entries of a method's table of values: their shapes, their text and their bytes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from ..._graph.matching.signatures import sketch, sketched_rows
from ..._graph.model import Value
from ..._runtime.pte import PteFile
from ..fx.values import digest_sample, sample_step

_DTYPES = {
    "BYTE": "uint8",
    "CHAR": "int8",
    "SHORT": "int16",
    "INT": "int32",
    "LONG": "int64",
    "HALF": "float16",
    "FLOAT": "float32",
    "DOUBLE": "float64",
}
_FLOATS = ("float16", "bfloat16", "float32", "float64")
_NUMBERS = {"Int": "int", "Double": "float", "Bool": "bool", "String": "str"}
REFERENCES = ("IntList", "TensorList", "OptionalTensorList")  # Their items are other values.


def kind_of(entry: Any) -> str:
    """The name of an entry's type in the schema, such as `Tensor` or `IntList`."""
    return type(entry).__name__


def scalar_type_name(scalar_type: int) -> str:
    """Torch's name for one of ExecuTorch's scalar types."""
    from executorch.exir.scalar_type import ScalarType

    name = ScalarType(scalar_type).name
    return _DTYPES.get(name) or name.lower().replace("float8", "float8_")


def value_of(entry: Any) -> Value:
    """Describe an entry. The file has only upper bounds for a dynamic tensor, on every axis."""
    if kind_of(entry) != "Tensor":
        return Value(dtype=_NUMBERS.get(kind_of(entry)))
    shape = tuple(entry.sizes)
    if entry.shape_dynamism.name == "DYNAMIC_BOUND":
        shape = tuple(f"≤{size}" if size > 1 else size for size in shape)
    elif entry.shape_dynamism.name == "DYNAMIC_UNBOUND":
        shape = ("?",) * len(shape)
    return Value(shape, scalar_type_name(entry.scalar_type))


def literal(entry: Any) -> Any:
    """The Python value of an entry that is neither a tensor nor a list of references."""
    if kind_of(entry) == "Double":
        return float(entry.double_val or 0)  # An infinity is stored as text.
    return next(iter(vars(entry).values()), None)


def byte_size(tensor: Any) -> int:
    """The bytes that a tensor takes, at its upper bound."""
    dtype = getattr(torch, scalar_type_name(tensor.scalar_type), torch.uint8)
    return int(math.prod(tensor.sizes) * dtype.itemsize)


def address(entry: Any) -> tuple[int, int] | None:
    """The arena and the offset of a planned tensor."""
    planned = getattr(entry, "allocation_info", None)
    return (planned.memory_id, planned.memory_offset) if planned else None


def is_external(entry: Any) -> bool:
    """Whether a tensor's data is in a .ptd file."""
    extra = getattr(entry, "extra_tensor_info", None)
    return bool(extra and extra.location.name == "EXTERNAL")


def is_constant(entry: Any) -> bool:
    """Whether an entry is a tensor that is read straight from a file."""
    stored = getattr(entry, "data_buffer_idx", 0) or is_external(entry)
    return bool(stored) and address(entry) is None


def stored_data(file: PteFile, tensor: Any) -> memoryview | None:
    """A constant's bytes, or a buffer's initial ones. None if no available file has them."""
    program, index = file.program, tensor.data_buffer_idx
    if not index and not is_external(tensor):
        return None
    size = byte_size(tensor)
    if is_external(tensor):
        external = file.weights.get(tensor.extra_tensor_info.fully_qualified_name)
        return None if external is None or len(external) < size else external[:size]
    if (place := data_range(file, tensor)) is None:
        return memoryview(program.constant_buffer[index].storage or b"")[:size]
    return memoryview(file.data)[place]


def data_range(file: PteFile, tensor: Any) -> slice | None:
    """Where a stored tensor's bytes lie in the file, or None if they are inside its tables."""
    program = file.program
    if address(tensor):
        extra = tensor.extra_tensor_info
        table = program.mutable_data_segments[extra.mutable_data_segments_idx if extra else 0]
    elif program.constant_buffer:
        return None
    else:
        table = program.constant_segment
    segment = file.segment(table.segment_index)
    start = segment.start + table.offsets[tensor.data_buffer_idx]
    if start + byte_size(tensor) > segment.stop:
        raise file.damaged("a constant lies outside its segment")
    return slice(start, start + byte_size(tensor))


def fingerprint_of(data: memoryview | None, dtype: str | None) -> int | None:
    """The fingerprint that the same float weight has in an exported program."""
    numbers = _as_array(data, dtype) if dtype in _FLOATS else None
    if numbers is None:
        return None
    return digest_sample(_from_bfloat16(numbers[:: sample_step(len(numbers))], dtype).tolist())


def sketch_of(
    data: memoryview | None, dtype: str | None, shape: Sequence[Any], *, by_column: bool = False
) -> tuple[float, ...]:
    """The sketch of a stored matrix, whose first axis is the slowest or else the fastest."""
    numbers = _as_array(data, dtype) if dtype in (*_FLOATS, "int8") else None
    if numbers is None or not all(isinstance(size, int) for size in shape):
        return ()
    if (rows := sketched_rows(shape)) is None or len(numbers) != math.prod(shape):
        return ()
    matrix = numbers.reshape(-1, shape[0]).T if by_column else numbers.reshape(shape[0], -1)
    with np.errstate(all="ignore"):
        return sketch(_from_bfloat16(matrix[rows], dtype).astype(np.float64))


def value_range(data: memoryview | None, dtype: str | None) -> tuple[Any, Any] | None:
    """The smallest and the largest of some stored numbers."""
    numbers = _as_array(data, dtype)
    if numbers is None:
        return None
    numbers = _from_bfloat16(numbers, dtype)
    return numbers.min().item(), numbers.max().item()


def _as_array(data: memoryview | None, dtype: str | None) -> Any:
    if not data or dtype not in (*_DTYPES.values(), "bfloat16"):
        return None
    element = np.dtype("uint16" if dtype == "bfloat16" else dtype)
    return None if len(data) % element.itemsize else np.frombuffer(data, element)


def _from_bfloat16(numbers: Any, dtype: str | None) -> Any:
    """Convert bfloat16 bits, which NumPy cannot read, to float32. Other dtypes are unchanged."""
    return (numbers.astype(np.uint32) << 16).view(np.float32) if dtype == "bfloat16" else numbers
