"""Checksums of all the values of a weight, which reveal a write that nothing else shows."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable
from typing import Any

import torch

from ..fx.values import checksum

_ADDRESS = re.compile(r" at 0x[0-9a-f]+")


def weight_checksum(tensor: torch.Tensor) -> str | None:
    """A `Node.checksum` for a tensor of any layout, or None if its values cannot be read."""
    tensor = tensor.detach()
    if hasattr(tensor, "__tensor_flatten__"):  # A subclass, such as torchao's quantized tensors.
        names, settings = tensor.__tensor_flatten__()
        return _combined(type(tensor).__name__, settings, (getattr(tensor, n) for n in names))
    if type(tensor) is not torch.Tensor or tensor.is_meta or tensor.is_nested:
        return None
    if tensor.is_quantized:
        return _combined("quantized", tensor.qscheme(), (tensor.int_repr(), tensor.dequantize()))
    if tensor.is_mkldnn:
        tensor = tensor.to_dense()
    if tensor.layout != torch.strided:
        sparse = tensor.to_sparse_coo().coalesce()
        return _combined("sparse", None, (sparse.indices(), sparse.values()))
    if not tensor.numel():
        return f"{0:08x}"
    return f"{checksum(tensor.cpu().resolve_conj().resolve_neg()):08x}"


def module_checksum(module: torch.nn.Module) -> str | None:
    """A checksum for a module that a graph calls as one node, such as a fake-quantizer."""
    tensors = [*module.parameters(), *module.buffers()]
    return _combined(type(module).__name__, module, tensors)


def _combined(form: str, settings: Any, tensors: Iterable[torch.Tensor]) -> str | None:
    parts = [weight_checksum(tensor) for tensor in tensors]
    if None in parts:
        return None
    text = _ADDRESS.sub("", repr((settings, parts)))
    return f"{form}:{zlib.crc32(text.encode(errors='replace')):08x}"
