"""Stores what a backward pass needs, and spills it to a temporary file above a memory limit.

A long prompt's activations can be several times the size of the weights.
"""

from __future__ import annotations

import contextlib
import tempfile
from collections.abc import Callable, Iterator
from typing import IO

import torch

Stored = Callable[[], torch.Tensor]


class SavedTensors:
    """Stores the tensors that autograd saves in one run.

    Args:
        room: How many bytes may stay in memory.
    """

    def __init__(self, room: float) -> None:
        self._room = self._left = room
        self._file: IO[bytes] | None = None
        self._end = 0

    @contextlib.contextmanager
    def recording(self) -> Iterator[None]:
        """Store what autograd saves, for a forward and a backward pass within the block."""

        def pack(tensor: torch.Tensor) -> Stored:
            # Weights need no gradient, and are in memory anyway.
            return self.store(tensor) if tensor.requires_grad else lambda: tensor

        self._left, self._end = self._room, 0
        with torch.autograd.graph.saved_tensors_hooks(pack, lambda stored: stored()):
            try:
                yield
            finally:
                if self._file:
                    self._file.close()
                self._file = None

    def store(self, tensor: torch.Tensor) -> Stored:
        """Return a function that gives the tensor's present values."""
        tensor = tensor.detach()
        if tensor.is_cpu and tensor.layout == torch.strided and tensor.nbytes > self._left:
            with contextlib.suppress(OSError):  # If the disk is full, the tensor stays in memory.
                return self._written(tensor)
        copy = tensor.clone()
        self._left = max(self._left - copy.numel() * copy.element_size(), 0)
        return lambda: copy

    def _written(self, tensor: torch.Tensor) -> Stored:
        file = self._file = self._file or tempfile.TemporaryFile()  # noqa: SIM115  See `recording`.
        start, shape, dtype = self._end, tensor.shape, tensor.dtype
        file.seek(start)
        self._end += file.write(_bytes(tensor.new_empty(shape).copy_(tensor)))
        file.flush()

        def read() -> torch.Tensor:
            found = torch.empty(shape, dtype=dtype, device="cpu")
            file.seek(start)
            file.readinto(_bytes(found))  # type: ignore[attr-defined]
            return found

        return read


def _bytes(tensor: torch.Tensor) -> memoryview:
    return tensor.view(-1).view(torch.uint8).numpy().data
