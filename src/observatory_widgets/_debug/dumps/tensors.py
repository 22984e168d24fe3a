"""Puts tensors of any dtype and layout in safetensors files, and maps them back."""

from __future__ import annotations

import hashlib
import math
import os
import shutil
from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file

from ..._stages.fx.quantization import dtype_name
from .format import INDEX, damaged, step_file

Spec = Mapping[str, Any]  # The schema's `tensor`.

_PART_BYTES = 64 << 20
# The format has no name for some dtypes, such as complex128. Those are stored as bytes.
_NATIVE = {
    *("float64", "float32", "float16", "bfloat16", "float8_e4m3fn", "float8_e5m2", "complex64"),
    *("int64", "int32", "int16", "int8", "uint8", "bool"),
}


class TensorWriter:
    """Writes each step's tensors in parts, so that only one part is in memory."""

    def __init__(self, folder: Path, run: str) -> None:
        self._folder, self._run_id, self._step = folder, run, 0
        self._sizes: list[int] = []
        self._queued: dict[str, torch.Tensor] = {}
        self._storages: set[int] = set()
        self._bytes = 0
        self._written: dict[Hashable, tuple[Hashable, Spec]] = {}

    def add(self, name: str, tensor: torch.Tensor, *, deduplicate: bool = False) -> Spec:
        """Queue a tensor. With `deduplicate`, an unchanged tensor is not written again."""
        tensor, dtype = tensor.cpu().contiguous(), dtype_name(tensor.dtype)
        spec = {"at": [self._step, len(self._sizes)], "name": name}
        spec |= {"shape": list(tensor.shape), "dtype": dtype}
        if deduplicate:
            content = (tensor.shape, dtype, hashlib.sha256(_bytes_of(tensor).numpy().data).digest())
            if name in self._written and self._written[name][0] == content:
                return self._written[name][1]
            self._written[name] = content, spec
        tensor = tensor if dtype in _NATIVE else _bytes_of(tensor)
        if (address := tensor.untyped_storage().data_ptr()) in self._storages:
            tensor = tensor.clone()  # safetensors refuses tensors that share memory.
        self._storages.add(address)
        self._queued[name] = tensor
        self._bytes += tensor.untyped_storage().nbytes() if not deduplicate else tensor.nbytes
        if self._bytes >= _PART_BYTES:
            self._flush()
        return spec

    def end_step(self) -> list[int]:
        """Write the queued tensors, and return the size of each of the step's parts."""
        self._flush()
        sizes = self._sizes
        self._sizes = []
        self._step += 1
        return sizes

    def _flush(self) -> None:
        if not self._queued:
            return
        path = self._folder / step_file(self._step, len(self._sizes))
        try:
            save_file(self._queued, path, {"run": self._run_id})
        except SafetensorError as error:
            raise OSError(f"Cannot write {path}: {error}") from None
        shutil.copymode(self._folder / INDEX, path)  # safetensors writes mode 0600.
        with path.open("rb+") as file:
            os.fsync(file.fileno())
        self._sizes.append(path.stat().st_size)
        self._queued, self._storages, self._bytes = {}, set(), 0


def map_tensor(folder: Path, run: str, spec: Spec) -> torch.Tensor:
    """Return a private mapping of a stored tensor. Only the pages that are used get read."""
    path, dtype = folder / step_file(*spec["at"]), vars(torch).get(spec["dtype"])
    if not path.is_file():
        raise damaged(path, "it is missing, or no regular file")
    try:
        with safe_open(path, "pt") as file:
            if (file.metadata() or {}).get("run") != run:
                raise ValueError(
                    f"{path} is of another dump. If it was overwritten, open it again."
                )
            tensor: torch.Tensor = file.get_tensor(spec["name"])
    except (SafetensorError, RuntimeError) as error:
        raise damaged(path, error) from None
    if spec["dtype"] not in _NATIVE and isinstance(dtype, torch.dtype):
        size = math.prod(spec["shape"]) * dtype.itemsize
        if tensor.dtype == torch.uint8 and tensor.shape == (size,):
            if not size or (tensor.data_ptr() | int(tensor.storage_offset())) % dtype.itemsize:
                tensor = tensor.clone()  # A view as another dtype needs aligned memory.
            tensor = tensor.view(dtype).reshape(spec["shape"])
    if tensor.dtype != dtype or list(tensor.shape) != spec["shape"]:
        raise damaged(path, f"{spec['name']} is not the tensor that its step describes")
    return tensor


def _bytes_of(tensor: torch.Tensor) -> torch.Tensor:
    # An axis of size one may have any stride, which a view as another dtype refuses.
    return tensor.as_strided((tensor.numel(),), (1,)).view(torch.uint8)
