"""The files of a dump, and their checked reading.

    <folder>/<graph>/rank-<r>/
        index.json                       the format's version, and what was dumped
        graph.json
        steps.jsonl                      a line per step, added once its files are on disk
        step-<n>.json                    the step's tensors in execution order
        step-<n>-<part>.safetensors

No file names another: names are made from numbers, so an index cannot point out of its folder.
"""

from __future__ import annotations

import hashlib
import json
import math
import os
import re
import shutil
import zlib
from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import fastjsonschema
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file

from ..._graph.formats.graph_json import schema_validator
from ..._stages.fx.quantization import dtype_name
from ..steps.tensor_map import TensorSelection
from ..watch.watchpoints import Watchpoint

FORMAT, VERSION = "observatory-widgets dump", 1
INDEX, GRAPH, STEPS = "index.json", "graph.json", "steps.jsonl"
RANK = re.compile(r"rank-(0|[1-9][0-9]{0,8})")
DUMP_FILE = re.compile(r"index\.json|graph\.json|steps\.jsonl|step-\d+(\.json|-\d+\.safetensors)")
SCHEMA = Path(__file__).with_name("dump.schema.json")
MOST_BYTES = 256 << 20
Spec = Mapping[str, Any]  # The schema's `tensor`.

_PART_BYTES = 64 << 20
# The format has no name for some dtypes, such as complex128. Those are stored as bytes.
_NATIVE = {
    *("float64", "float32", "float16", "bfloat16", "float8_e4m3fn", "float8_e5m2", "complex64"),
    *("int64", "int32", "int16", "int8", "uint8", "bool"),
}


def part_folder(folder: Path, graph: str, rank: int) -> Path:
    """Return the folder of one rank of one graph. Different names never share a folder."""
    safe_name = re.sub(r"[^a-z0-9_-]", "_", graph.lower())[:60]
    suffix = "" if safe_name == graph else f"-{zlib.crc32(graph.encode(errors='replace')):08x}"
    return folder / (safe_name + suffix) / f"rank-{rank}"


def step_file(step: int, part: int | None = None) -> str:
    """Return the name of a step's table, or of one part of its tensors."""
    return f"step-{step:06d}" + (".json" if part is None else f"-{part}.safetensors")


def damaged(path: Path, why: object) -> ValueError:
    """Return the error for a file that cannot be used."""
    return ValueError(f"{path} is damaged: {str(why).rstrip('.')}. Copy or dump it again.")


def read_json(path: Path, kind: str | None = None) -> Any:
    """Read a file, and check it against one of the schema's definitions."""
    if not path.is_file():  # Reading a pipe might never end.
        raise damaged(path, "it is missing, or no regular file")
    if path.stat().st_size > MOST_BYTES:
        raise damaged(path, f"it is larger than {MOST_BYTES >> 20} MiB")
    return parse(path.read_bytes(), kind, path)


def parse(text: bytes, kind: str | None, path: Path) -> Any:
    """Parse JSON, and check it against one of the schema's definitions."""
    try:
        data = json.loads(text, parse_float=_parse_float)
    except (ValueError, RecursionError) as error:
        raise damaged(path, error) from None
    version = data.get("version") if kind == "index" and isinstance(data, dict) else None
    if isinstance(version, int) and version > VERSION:
        raise ValueError(
            f"{path} has format version {version}, and this release reads up to {VERSION}. "
            "Upgrade observatory-widgets."
        )
    try:
        return schema_validator(SCHEMA, kind)(data) if kind else data
    except fastjsonschema.JsonSchemaValueException as error:
        raise damaged(path, error.message) from None


def _parse_float(text: str) -> float:
    """Parse a JSON float. The schema accepts 1.0 as an integer, so it must become an int."""
    number = float(text)
    return int(number) if number.is_integer() else number


class SavedWatchpoint(NamedTuple):
    """The id of a watchpoint, and the arguments of `watch` that make it again."""

    id: int
    condition: str
    nodes: tuple[str, ...] | None
    thresholds: dict[str, float]


def encode_watchpoints(watchpoints: Iterable[Watchpoint]) -> list[dict[str, Any]]:
    """Encode the watchpoints with built-in conditions. A dump never stores functions."""
    return [
        {
            "id": watchpoint.id,
            "condition": watchpoint.condition,
            "nodes": watchpoint.nodes,
            "thresholds": {
                name: value if math.isfinite(value) else str(value)
                for name, value in watchpoint.thresholds.items()
            },
        }
        for watchpoint in watchpoints
        if watchpoint.predicate is None
    ]


def decode_watchpoint(row: Mapping[str, Any]) -> SavedWatchpoint:
    """Read an entry that the schema has accepted."""
    thresholds = {
        name: float(value) if isinstance(value, str) else value
        for name, value in row["thresholds"].items()
    }
    nodes = None if row["nodes"] is None else tuple(row["nodes"])
    return SavedWatchpoint(row["id"], row["condition"], nodes, thresholds)


def watchpoint_notes(watchpoints: Iterable[Watchpoint], dumped: TensorSelection) -> list[str]:
    """Return notes on the watchpoints that will check less in the dump than in the run."""
    in_dump = {(key.node, key.gradient) for key in dumped.labels}
    notes = []
    for watchpoint in watchpoints:
        keys = watchpoint.selection.labels
        if watchpoint.predicate is not None:
            notes.append(
                f"Watchpoint {watchpoint.id} was the function {watchpoint.condition}, which a dump "
                "cannot hold. Add it again with watch()."
            )
        elif missing := [key for key in keys if (key.node, key.gradient) not in in_dump]:
            notes.append(
                f"The dump lacks {len(missing):,} of the {len(keys):,} tensors of watchpoint "
                f"{watchpoint.id}, such as {missing[0].node}, so they are not checked."
            )
    return notes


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
