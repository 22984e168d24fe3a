"""A stage of outputs that were recorded on a device, and how their files are read."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.utils import _pytree as pytree

from ..._graph.model import Graph
from ..._records.record import Record
from ..._runtime.etdump_tensors import FilePath, read_runs
from ..._runtime.pte import tensor_from_bytes
from ..._runtime.watchdog import temporary_folder
from ..._stages.fx.quantization import dtype_name
from ..._stages.stage import Stage
from ..samples.sample import as_tensor

_ARRAYS = (torch.Tensor, np.ndarray, np.generic)
_PATHS = (str, os.PathLike)
RecordedOutputs = dict[Any, Any]


class Recorded(Record):
    """What a model returned on a device, which `accuracy_table` takes as a stage.

    Args:
        name: The stage's name. None names it `device`.
        outputs: A list with an entry for each sample, in the order of the inputs, or one sample's
            entry alone. An entry is a tensor, a NumPy array or a file, or a tuple or mapping of
            those if the model has several outputs. A file is .npy, or else the bare bytes of the
            output, in the reference's dtype and shape. Their memory layout is that of a finished
            program among the stages. Without one, a channels-last output is read as channels-last
            or as contiguous, whichever is nearer to the reference, and a note says which.

    Examples:
        >>> phone = Recorded("phone", [f"output_{i}_0.raw" for i in range(len(samples))])
        >>> accuracy_table([ep_float, ep_quant, phone], samples)
    """

    def __init__(self, name: str | None, outputs: Any) -> None:
        is_single = isinstance(outputs, (*_ARRAYS, *_PATHS, tuple, Mapping))
        if not (is_single or isinstance(outputs, Iterable)):
            raise TypeError(f"outputs must be a list of tensors, not {type(outputs).__name__}.")
        entries = tuple(map(_flatten_entry, [outputs] if is_single else outputs))
        super().__init__(name, Stage("device", "graph", Graph(()), recorded=entries))
        if not entries:
            raise ValueError(f"Stage {self.name!r} has no outputs. Give an entry for each sample.")

    @classmethod
    def from_etdump(cls, name: str | None, etdump: FilePath, debug_buffer: FilePath) -> Recorded:
        """Take the outputs of each run in an ETDump, as one sample each.

        Raises:
            ValueError: If a file is unfit, or the outputs were not logged.
        """
        return cls(name, [tuple(run.outputs) for run in read_runs(etdump, debug_buffer)])

    def __repr__(self) -> str:
        return f"Recorded({self.name!r}, {len(self._stage.recorded or ()):,} samples)"


def outputs_of_sample(stage: Stage, index: int) -> dict[Any, Any]:
    """Return what a recorded stage gave for one sample. Some of the values may be paths."""
    assert stage.recorded is not None
    if index >= len(stage.recorded):
        raise _count_error(stage, f"at least {index + 1}")
    return stage.recorded[index]


def check_sample_count(stage: Stage, samples: int) -> None:
    """Raise unless a recorded stage has the outputs of exactly this many samples."""
    if samples != len(stage.recorded or ()):
        raise _count_error(stage, str(samples))


def _count_error(stage: Stage, samples: str) -> ValueError:
    return ValueError(
        f"Stage {stage.name!r} has the outputs of {len(stage.recorded or ())} samples, and the "
        f"inputs have {samples}. Give a list with an entry for each sample, and "
        "put the outputs of one sample in a tuple."
    )


def load_outputs(
    entry: dict[Any, Any], like: Mapping[Any, Any], layouts: RawLayouts
) -> dict[Any, Any]:
    """Read the files among some outputs. Bare bytes are read as the output in `like` is."""
    reference_keys = {key: key for key in entry}
    if entry.keys() != like.keys():
        reference_keys = dict(zip(entry, like, strict=False))
    outputs = dict(entry)
    for key, value in entry.items():
        if isinstance(value, Path):
            like_key = reference_keys.get(key)
            outputs[key] = _read_output_file(value, like.get(like_key), like_key, layouts)
    return outputs


class RawLayouts:
    """Decides in which order the values of an output lie in a file of bare bytes.

    A device writes the runtime's memory as it is, so the finished program's dim order applies.
    The reference's strides may differ: after a `permute`, PyTorch returns a channels-last view
    where ExecuTorch makes a contiguous copy.

    Attributes:
        declared: The dim orders that the finished programs have for each output of the reference.
        remarks: Notes on layouts that no program declared.
    """

    def __init__(self) -> None:
        self.declared: dict[Any, set[tuple[int, ...]]] = {}
        self.remarks: dict[str, None] = {}

    def read(self, data: bytes, like: torch.Tensor, key: Any) -> torch.Tensor:
        """Read the output that is `like` in the reference, under `key`."""
        contiguous = tuple(range(like.ndim))
        orders = {order for order in self.declared.get(key, ()) if len(order) == like.ndim}
        if not orders:
            orders = {contiguous}
            if like.ndim in (4, 5) and like.dim_order() == (0, *contiguous[2:], 1):
                orders.add(like.dim_order())
        read = {order: tensor_from_bytes(data, like.dtype, like.shape, order) for order in orders}
        if len(read) == 1:
            return read.popitem()[1]
        best = min(sorted(orders), key=lambda order: _squared_error(read[order], like))
        if not all(torch.equal(read[best], other) for other in read.values()):
            layout = "contiguous" if best == contiguous else "channels-last"
            remark = (
                f"the bytes of output {key} were read as {layout}, which is nearer to the "
                "reference (with the device's .pte as the only finished stage, its layout is used)"
            )
            self.remarks[remark] = None
        return read[best]


def _squared_error(value: torch.Tensor, reference: torch.Tensor) -> float:
    wide = torch.complex128 if value.is_complex() else torch.float64
    difference = (value.to(wide) - reference.detach().cpu().to(wide)).abs()
    return float(difference.nan_to_num(nan=0.0, posinf=0.0).square().sum())


def with_recorded(records: Any) -> Any:
    """Take the arrays, or lists of them, among some stages as recorded outputs."""

    def stage(entry: Any) -> Any:
        leaves = pytree.tree_leaves(entry)
        arrays = leaves and all(isinstance(leaf, _ARRAYS) for leaf in leaves)
        return Recorded(None, entry) if arrays else entry

    if isinstance(records, Mapping):
        return {name: stage(entry) for name, entry in records.items()}
    return [stage(entry) for entry in records] if isinstance(records, list | tuple) else records


def _flatten_entry(entry: Any) -> dict[Any, Any]:
    leaves = pytree.tree_leaves_with_path(dict(entry) if isinstance(entry, Mapping) else entry)
    values = [_copy_output(value) for _, value in leaves]
    if not isinstance(entry, Mapping):
        return dict(enumerate(values))
    parts = ((str(*vars(key).values()) for key in path) for path, _ in leaves)
    return dict(zip(map(".".join, parts), values, strict=True))


def _copy_output(value: Any) -> Any:
    if isinstance(value, _PATHS):
        return Path(value).absolute()
    if isinstance(value, torch.Tensor):
        return value.detach().cpu().clone()
    if isinstance(value, np.ndarray | np.generic):
        return as_tensor(value)
    if value is None or isinstance(value, int | float):
        return value
    raise TypeError(f"An output must be a tensor, an array or a file, not {type(value).__name__}.")


def _read_output_file(path: Path, like: Any, key: Any, layouts: RawLayouts) -> Any:
    with path.open("rb") as file:
        head = file.read(6)
    if head == b"\x93NUMPY" or path.suffix.lower() == ".npy":
        try:
            return _copy_output(np.load(path, allow_pickle=False))
        except (ValueError, EOFError, TypeError, AttributeError) as error:
            raise ValueError(
                f"{path.name} is not a complete .npy file of numbers: {error}"
            ) from None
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
    return layouts.read(path.read_bytes(), like, key)


@dataclass(frozen=True)
class _File:
    name: str
    data: bytes


def with_file_contents(entry: RecordedOutputs) -> RecordedOutputs:
    """Replace each path by the file's bytes, for a worker that may not see the file."""
    return {
        key: _File(value.name, value.read_bytes()) if isinstance(value, Path) else value
        for key, value in entry.items()
    }


def by_run(entry: RecordedOutputs, runs: int, where: str) -> list[RecordedOutputs]:
    """Split a sample's outputs into those of each measured call."""
    if runs < 2:
        return [entry] * runs
    values, per_run = list(entry.values()), len(entry) // runs
    if len(values) % runs or not per_run:
        raise ValueError(
            f"{where} has {len(values)} outputs for {runs} calls. For Calls, a sample's entry is a "
            "tuple of the outputs of every call that is measured, in order."
        )
    return [dict(enumerate(values[at : at + per_run])) for at in range(0, len(values), per_run)]


def load_entry(
    entry: RecordedOutputs, like: Mapping[Any, Any], layouts: RawLayouts
) -> RecordedOutputs:
    """Return one run's outputs as values, also where their files were sent along as bytes."""
    files = [(key, value) for key, value in entry.items() if isinstance(value, _File)]
    if not files:
        return load_outputs(entry, like, layouts)
    on_disk = dict(entry)
    with temporary_folder() as folder:
        for number, (key, file) in enumerate(files):
            on_disk[key] = path = Path(folder, str(number), file.name)
            path.parent.mkdir()
            path.write_bytes(file.data)
        return load_outputs(on_disk, like, layouts)
