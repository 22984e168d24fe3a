"""Outputs that were recorded elsewhere, as a stage."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.utils import _pytree as pytree

from .._core.record import Record
from .._graph.model import Graph
from .._runtime.etdump import Location, read_runs
from .._stages.quantization import dtype_name

_ARRAYS = (torch.Tensor, np.ndarray, np.generic)
_PATHS = (str, os.PathLike)


class Recorded(Record):
    """What a model returned on a device, which `accuracy_table` takes as a stage.

    Args:
        name: The stage's name. None names it `device`.
        outputs: A list with an entry for each sample, in the order of the inputs, or one sample's
            entry alone. An entry is a tensor, a NumPy array or a file, or a tuple or mapping of
            those if the model has several outputs. A file is .npy, or else the bare bytes of the
            output, in the reference's dtype and shape.

    Example:
        >>> phone = Recorded("phone", [f"output_{i}_0.raw" for i in range(len(samples))])
        >>> accuracy_table([ep_float, ep_quant, phone], samples)
    """

    def __init__(self, name: str | None, outputs: Any) -> None:
        super().__init__("device" if name is None else name, Graph(()))
        lone = isinstance(outputs, (*_ARRAYS, *_PATHS, tuple, Mapping))
        if not (lone or isinstance(outputs, Iterable)):
            raise TypeError(f"outputs must be a list of tensors, not {type(outputs).__name__}.")
        self._entries = [_entry(entry) for entry in ([outputs] if lone else outputs)]
        if not self._entries:
            raise ValueError(f"Stage {self.name!r} has no outputs. Give an entry for each sample.")

    @classmethod
    def from_etdump(cls, name: str | None, etdump: Location, debug_buffer: Location) -> Recorded:
        """Take the outputs of each run in an ETDump, as one sample each.

        Raises:
            ValueError: If a file is unfit, or the outputs were not logged.
        """
        return cls(name, [tuple(run.outputs) for run in read_runs(etdump, debug_buffer)])

    def __repr__(self) -> str:
        return f"Recorded({self.name!r}, {len(self._entries):,} samples)"

    def _outputs(self, index: int, like: Mapping[Any, Any] | None) -> dict[Any, Any]:
        """One sample's outputs. Bare bytes are read as the reference's output at their place."""
        if index >= len(self._entries):
            self._check_count(index + 1, "at least ")
        entry, like = self._entries[index], like or {}
        if entry.keys() != like.keys():
            like = dict(zip(entry, like.values(), strict=False))
        return {
            key: _load(value, like.get(key)) if isinstance(value, Path) else value
            for key, value in entry.items()
        }

    def _check_count(self, samples: int, about: str = "") -> None:
        if samples != len(self._entries):
            raise ValueError(
                f"Stage {self.name!r} has the outputs of {len(self._entries)} samples, and the "
                f"inputs have {about}{samples}. Give a list with an entry for each sample, and "
                "put the outputs of one sample in a tuple."
            )


def with_recorded(records: Any) -> Any:
    """Take the arrays, or lists of them, among some stages as recorded outputs."""

    def stage(given: Any) -> Any:
        leaves = pytree.tree_leaves(given)
        arrays = leaves and all(isinstance(leaf, _ARRAYS) for leaf in leaves)
        return Recorded(None, given) if arrays else given

    if isinstance(records, Mapping):
        return {name: stage(given) for name, given in records.items()}
    return [stage(given) for given in records] if isinstance(records, list | tuple) else records


def _entry(entry: Any) -> dict[Any, Any]:
    found = pytree.tree_leaves_with_path(dict(entry) if isinstance(entry, Mapping) else entry)
    values = [_value(value) for _, value in found]
    if not isinstance(entry, Mapping):
        return dict(enumerate(values))
    parts = ((str(*vars(key).values()) for key in path) for path, _ in found)
    return dict(zip(map(".".join, parts), values, strict=True))


def _value(value: Any) -> Any:
    if isinstance(value, _PATHS):
        return Path(value).absolute()
    if isinstance(value, torch.Tensor):
        return value.detach().cpu().clone()
    if isinstance(value, np.ndarray | np.generic):
        return torch.from_numpy(np.array(value, value.dtype.newbyteorder("="), order="C"))
    if value is None or isinstance(value, int | float):
        return value
    raise TypeError(f"An output must be a tensor, an array or a file, not {type(value).__name__}.")


def _load(path: Path, like: Any) -> Any:
    with path.open("rb") as file:
        head = file.read(6)
    if head == b"\x93NUMPY" or path.suffix.lower() == ".npy":
        try:
            return _value(np.load(path, allow_pickle=False))
        except (ValueError, EOFError, TypeError, AttributeError) as error:
            raise ValueError(f"{path.name} is no whole .npy file of numbers: {error}") from None
    if not isinstance(like, torch.Tensor):
        raise ValueError(
            f"{path.name} is taken as bare bytes, and the reference has no shape for them. "
            "Put a stage that runs first, or save the output as .npy."
        )
    if (size := path.stat().st_size) != like.nbytes:
        raise ValueError(
            f"{path.name} has {size:,} bytes, but a {dtype_name(like.dtype)} output of shape "
            f"{tuple(like.shape)} has {like.nbytes:,}. Load it yourself, and pass the tensor."
        )
    data = torch.from_numpy(np.fromfile(path, np.uint8))
    return data.view(like.dtype).reshape(like.shape) if size else torch.empty_like(like)
