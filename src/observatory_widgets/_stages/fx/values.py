"""Describes tensors and arguments as plain data: shapes, dtypes, digests and text."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable
from typing import Any

import torch

from ..._graph.matching.signatures import sketch, sketched_rows
from ..._graph.model import Value
from .program_nodes import ProgramNode
from .quantization import dtype_name, of_weight

_NUMBERS = {
    torch.SymBool: "bool",
    torch.SymInt: "int",
    torch.SymFloat: "float",
    bool: "bool",
    int: "int",
    float: "float",
    str: "str",
}
_FINGERPRINT_VALUES = 32
_ADDRESS = re.compile(r" at 0x[0-9a-f]+")


def values_of(result: Any) -> tuple[Value, ...]:
    """Describe a node's example result."""
    if isinstance(result, tuple | list):
        return tuple(_describe_value(part) for part in result)
    return () if result is None else (_describe_value(result),)


def _describe_value(result: Any) -> Value:
    if not isinstance(result, torch.Tensor):
        return Value(dtype=_NUMBERS.get(type(result)))
    shape = tuple(size if isinstance(size, int) else symbol(size) for size in result.shape)
    quantization = of_weight(result)
    dtype = quantization.dtype if quantization else dtype_name(result.dtype)
    return Value(shape, dtype, quantization)


def symbol(size: torch.SymInt) -> int | str:
    """Spell a symbolic size, with the names that the user gave its dimensions where known."""
    expression, environment = size.node.expr, size.node.shape_env
    if expression.is_number:
        return int(expression)
    dim_names = getattr(environment, "source_name_to_debug_name", {})
    names = {}
    for variable in expression.free_symbols:
        for source in environment.var_to_sources.get(variable, ()):
            name = dim_names.get(source.name)
            if name and str(name).isidentifier():
                names[variable] = type(variable)(name)
    return str(expression.xreplace(names))


def is_plain(tensor: torch.Tensor) -> bool:
    """Whether a tensor is dense, of no subclass, and not of one of torch's quantized dtypes."""
    is_base_class = type(tensor) in (torch.Tensor, torch.nn.Parameter)
    return is_base_class and tensor.layout == torch.strided and not tensor.is_quantized


def fingerprint(tensor: torch.Tensor) -> int | None:
    """Digest a few evenly spaced values of a plain float tensor. Any other tensor gives None."""
    if not (is_plain(tensor) and tensor.is_floating_point()) or tensor.is_meta:
        return None
    return digest_sample(tensor.detach().reshape(-1)[:: sample_step(tensor.numel())].tolist())


def checksum(tensor: torch.Tensor) -> int | None:
    """Digest every byte of a plain, dense CPU tensor. Any other tensor gives None."""
    if not (is_plain(tensor) and tensor.is_cpu and tensor.numel()):
        return None
    if tensor.is_conj() or tensor.is_neg():
        return None
    flat = tensor.detach().reshape(-1)
    if flat.stride() != (1,):
        flat = flat.new_empty(flat.shape).copy_(flat)
    return zlib.crc32(flat.view(torch.uint8).numpy().data)


def sketch_of(tensor: torch.Tensor) -> tuple[float, ...]:
    """The sketch of a plain weight matrix, by which it is matched. Other tensors have none."""
    real = tensor.is_floating_point() or tensor.dtype == torch.int8
    rows = sketched_rows(tensor.shape) if is_plain(tensor) and real and not tensor.is_meta else None
    return sketch(tensor.detach()[rows].flatten(1).cpu().double()) if rows else ()


def sample_step(count: int) -> int:
    """The distance between the values that a fingerprint is made of."""
    return max(1, count // _FINGERPRINT_VALUES) | 1


def digest_sample(values: list[float]) -> int:
    """The fingerprint of values that were taken `sample_step` apart."""
    return zlib.crc32(repr(values).encode())


def text_of(arg: Any) -> str:
    """Write an argument the way it would be typed, with an id for each node."""
    if isinstance(arg, ProgramNode):
        return arg.id
    if isinstance(arg, tuple | list):
        return f"[{', '.join(map(text_of, arg))}]"
    if isinstance(arg, dict):
        return f"{{{', '.join(f'{key}: {text_of(part)}' for key, part in arg.items())}}}"
    if isinstance(arg, torch.dtype | torch.layout | torch.memory_format | torch.device):
        return dtype_name(arg)
    return repr(arg)


def weight_checksum(tensor: torch.Tensor) -> str | None:
    """A `Node.checksum` for a tensor of any layout, or None if its values cannot be read."""
    tensor = tensor.detach()
    if hasattr(tensor, "__tensor_flatten__"):  # A subclass, such as torchao's quantized tensors.
        names, settings = tensor.__tensor_flatten__()
        return _combine(type(tensor).__name__, settings, (getattr(tensor, n) for n in names))
    if type(tensor) is not torch.Tensor or tensor.is_meta or tensor.is_nested:
        return None
    if tensor.is_quantized:
        return _combine("quantized", tensor.qscheme(), (tensor.int_repr(), tensor.dequantize()))
    if tensor.is_mkldnn:
        tensor = tensor.to_dense()
    if tensor.layout != torch.strided:
        sparse = tensor.to_sparse_coo().coalesce()
        return _combine("sparse", None, (sparse.indices(), sparse.values()))
    if not tensor.numel():
        return f"{0:08x}"
    return f"{checksum(tensor.cpu().resolve_conj().resolve_neg()):08x}"


def module_checksum(module: torch.nn.Module) -> str | None:
    """A checksum for a module that a graph calls as one node, such as a fake-quantizer."""
    tensors = [*module.parameters(), *module.buffers()]
    return _combine(type(module).__name__, module, tensors)


def _combine(form: str, settings: Any, tensors: Iterable[torch.Tensor]) -> str | None:
    parts = [weight_checksum(tensor) for tensor in tensors]
    if None in parts:
        return None
    text = _ADDRESS.sub("", repr((settings, parts)))
    return f"{form}:{zlib.crc32(text.encode(errors='replace')):08x}"


def size_bounds(value: Any) -> dict[int, tuple[int | None, int | None]]:
    """Return the least and the largest size of each dynamic axis. None stands for no bound."""
    bounds = {}
    for axis, size in enumerate(getattr(value, "shape", ())):
        if isinstance(size, torch.SymInt) and size.node.hint is not None:
            expression = size.node.expr
            if not expression.is_number:
                span = size.node.shape_env.bound_sympy(expression)
                low = int(span.lower) if span.lower > 2 else None  # Export assumes at least 2.
                bounds[axis] = (low, int(span.upper) if span.upper < 2**62 else None)
    return bounds
