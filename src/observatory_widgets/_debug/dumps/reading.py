"""Steps that are read from one rank's dump of one graph, as they are asked for."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch

from ..._graph.model import Graph
from ..steps.entries import Entry, Event, Frame, Origin, replay
from ..steps.quantizer_parameters import Affine, grid
from ..steps.tensor_index import Key, Wiring
from .format import GRAPH, INDEX, STEPS, damaged, parse, read_json, step_file
from .saved_watchpoints import decode_watchpoint
from .tensors import Spec, map_tensor

_LONGEST_LINE = 1 << 20


class Stored:
    """What dumps and ETDumps share. Only the few steps that were used last are in memory."""

    total: int

    def __init__(self) -> None:
        self._frames: dict[int, Frame] = {}

    def run(self, step: int) -> tuple[Frame, Iterator[Event]] | None:
        frame = self.stored(step)
        return (frame, replay(frame)) if frame else None

    def stored(self, step: int) -> Frame | None:
        if not 0 <= step < self.total:
            return None
        frame = self._frames.pop(step, None) or self._read(step)
        self._frames = dict([*list(self._frames.items())[-2:], (step, frame)])
        return frame

    def _read(self, step: int) -> Frame:
        raise NotImplementedError


class Part(Stored):
    """One rank's dump of one graph.

    Raises:
        ValueError: If its index or its graph is damaged.
    """

    def __init__(self, folder: Path, rank: int) -> None:
        super().__init__()
        index = read_json(folder / INDEX, "index")
        self._folder, self._run, self.rank, self.name = folder, index["run"], rank, index["name"]
        self.reference_name: str | None = index.get("reference")
        self.watchpoints = [decode_watchpoint(row) for row in index.get("watchpoints", ())]
        data = read_json(folder / GRAPH)
        try:
            graph = Graph.from_dict(data)
        except (ValueError, TypeError) as error:
            raise damaged(folder / GRAPH, error) from None
        self.wiring = Wiring(graph, index["values"], index["gradients"], index["compared"])
        self.total, ended = count_steps(folder)
        self.notes: list[str] = index["notes"]
        if not ended:
            self.notes.append(
                f"Rank {rank} of {self.name!r} was cut short, or is still being written. "
                f"It has {self.total} whole step{'s' * (self.total != 1)}."
            )

    def _read(self, step: int) -> Frame:
        path = self._folder / step_file(step)
        table = read_json(path, "step")
        if (table["run"], table["step"]) != (self._run, step):
            raise ValueError(f"{path} is of another dump. If it was overwritten, open it again.")
        frame = Frame(step, writers=table.get("writers", {}))
        for row in table["entries"]:
            if row["node"] not in self.wiring.owners:
                raise damaged(path, f"the graph has no tensor {row['node']!r}")
            key = Key(row["node"], row["output"], row["gradient"])
            entry = self._entry(step, key, row["value"])
            entry.clipped = row.get("clipped")
            entry.origins = {kind: Origin(*at) for kind, at in row.get("origins", {}).items()}
            if "reference" in row:
                entry.reference = self._entry(step, key, row["reference"])
            if "affine" in row:
                entry.affine = self._affine(row["affine"], entry.shape, path)
            frame.add(entry, row.get("call"))
        return frame

    def _entry(self, step: int, key: Key, spec: Spec) -> Entry:
        reader = functools.partial(map_tensor, self._folder, self._run, spec)
        return Entry(step, key, tuple(spec["shape"]), spec["dtype"], reader=reader)

    def _affine(self, given: Any, shape: tuple[int, ...], path: Path) -> Affine:
        block = tuple(given["block"])
        scale, zero_point = (self._small(given[part]) for part in ("scale", "zero_point"))
        fits = len(block) in (0, len(shape)) and scale.shape == grid(shape, block)
        if not fits or scale.shape != zero_point.shape:
            raise damaged(path, f"the scales {given['scale']['name']} do not fit their tensor")
        return Affine(scale, zero_point, tuple(given["limits"]), block)

    def _small(self, spec: Spec) -> torch.Tensor:
        """A copy, since a mapping for each scale would use up those that a process may have."""
        return map_tensor(self._folder, self._run, spec).clone()


def count_steps(folder: Path) -> tuple[int, bool]:
    """How many steps are whole, from the first on, and whether the dump ends with them."""
    count, path = 0, folder / STEPS
    if not path.is_file():
        return 0, False
    with path.open("rb") as file:
        while text := file.readline(_LONGEST_LINE):
            if not text.strip():
                continue
            try:
                line = parse(text, "line", path)
            except ValueError:
                break
            if "end" in line:
                return count, True
            if line["step"] != count or not _is_whole(folder, count, line):
                break
            count += 1
    return count, False


def _is_whole(folder: Path, step: int, line: Any) -> bool:
    """A copy that was cut short may have a step's line, but not all of its files."""
    try:
        return (folder / step_file(step)).stat().st_size >= line["table"] and all(
            (folder / step_file(step, part)).stat().st_size == size
            for part, size in enumerate(line["parts"])
        )
    except OSError:
        return False
