"""Reads a dump: finds its graphs and ranks, and loads steps when they are asked for."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch

from ..._core.numerals import plural
from ..._graph.model import Graph
from ..steps.entries import NanOrigin, NodeEvent, StepFrame, TensorEntry, replay
from ..steps.quantizer_parameters import Affine, grid
from ..steps.tensor_map import TensorKey, TensorMap, suggest
from . import format as dump_format
from .format import (
    GRAPH,
    INDEX,
    RANK,
    STEPS,
    Spec,
    damaged,
    map_tensor,
    parse,
    read_json,
    step_file,
)

_LONGEST_LINE = 1 << 20


class StoredSource:
    """The base class of dumps and ETDumps. It keeps the last three steps in memory."""

    total: int

    def __init__(self) -> None:
        self._frames: dict[int, StepFrame] = {}

    def run(self, step: int) -> tuple[StepFrame, Iterator[NodeEvent]] | None:
        frame = self.stored(step)
        return (frame, replay(frame)) if frame else None

    def stored(self, step: int) -> StepFrame | None:
        if not 0 <= step < self.total:
            return None
        frame = self._frames.pop(step, None) or self._read(step)
        self._frames = dict([*list(self._frames.items())[-2:], (step, frame)])
        return frame

    def _read(self, step: int) -> StepFrame:
        raise NotImplementedError


class RankDump(StoredSource):
    """One rank's dump of one graph. A damaged index or graph raises ValueError."""

    def __init__(self, folder: Path, rank: int) -> None:
        super().__init__()
        index = read_json(folder / INDEX, "index")
        self._folder, self._run_id, self.rank, self.name = folder, index["run"], rank, index["name"]
        self.reference_name: str | None = index.get("reference")
        self.watchpoints = list(map(dump_format.decode_watchpoint, index.get("watchpoints", ())))
        data = read_json(folder / GRAPH)
        try:
            graph = Graph.from_dict(data)
        except (ValueError, TypeError) as error:
            raise damaged(folder / GRAPH, error) from None
        self.tensor_map = TensorMap(graph, index["values"], index["gradients"], index["compared"])
        self.total, ended = count_steps(folder)
        self.notes: list[str] = index["notes"]
        if not ended:
            self.notes.append(
                f"Rank {rank} of {self.name!r} was cut short, or is still being written. "
                f"It has {plural(self.total, 'whole step')}."
            )

    def _read(self, step: int) -> StepFrame:
        path = self._folder / step_file(step)
        table = read_json(path, "step")
        if (table["run"], table["step"]) != (self._run_id, step):
            raise ValueError(f"{path} is of another dump. If it was overwritten, open it again.")
        frame = StepFrame(step, writers=table.get("writers", {}))
        for row in table["entries"]:
            if row["node"] not in self.tensor_map.owners:
                raise damaged(path, f"the graph has no tensor {row['node']!r}")
            key = TensorKey(row["node"], row["output"], row["gradient"])
            entry = self._entry(step, key, row["value"])
            entry.clipped = row.get("clipped")
            entry.origins = {kind: NanOrigin(*at) for kind, at in row.get("origins", {}).items()}
            if "reference" in row:
                entry.reference = self._entry(step, key, row["reference"])
            if "affine" in row:
                entry.affine = self._read_affine(row["affine"], entry.shape, path)
            frame.add(entry, row.get("call"))
        return frame

    def _entry(self, step: int, key: TensorKey, spec: Spec) -> TensorEntry:
        reader = functools.partial(map_tensor, self._folder, self._run_id, spec)
        return TensorEntry(step, key, tuple(spec["shape"]), spec["dtype"], reader=reader)

    def _read_affine(self, specs: Any, shape: tuple[int, ...], path: Path) -> Affine:
        block = tuple(specs["block"])
        scale, zero_point = (self._copy_tensor(specs[part]) for part in ("scale", "zero_point"))
        fits = len(block) in (0, len(shape)) and scale.shape == grid(shape, block)
        if not fits or scale.shape != zero_point.shape:
            raise damaged(path, f"the scales {specs['scale']['name']} do not fit their tensor")
        return Affine(scale, zero_point, tuple(specs["limits"]), block)

    def _copy_tensor(self, spec: Spec) -> torch.Tensor:
        """Return a copy of a small tensor, since a process may have only so many mappings."""
        return map_tensor(self._folder, self._run_id, spec).clone()


def count_steps(folder: Path) -> tuple[int, bool]:
    """Return the number of whole steps, and whether the dump was finished."""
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
    """Return whether all files of a step have the sizes that its line records."""
    try:
        return (folder / step_file(step)).stat().st_size >= line["table"] and all(
            (folder / step_file(step, part)).stat().st_size == size
            for part, size in enumerate(line["parts"])
        )
    except OSError:
        return False


class DumpFolder:
    """A dump, whose parts are opened when they are asked for.

    Attributes:
        notes: What was left out, and why.

    Raises:
        ValueError: If it holds no whole step.
    """

    def __init__(self, path: Path) -> None:
        self.path, self.notes = path, list[str]()
        self._paths: dict[str, dict[int, Path]] = {}
        self._parts: dict[Path, RankDump] = {}
        # The folder of one graph, or of one rank, may have been copied by itself.
        for folder in sorted([path, *path.glob("rank-*"), *path.glob("*/rank-*")]):
            if (name_match := RANK.fullmatch(folder.name)) and folder.is_dir():
                self._add_rank(folder, int(name_match[1]))
        if not self._paths:
            hint = f"{path} holds no dump. Pass the folder that was given to dump()."
            raise ValueError(" ".join(self.notes) or hint)

    @property
    def graphs(self) -> list[str]:
        return list(self._paths)

    def ranks(self, graph: str) -> list[int]:
        """Return the ranks that have dumped a graph."""
        if graph not in self._paths:
            names = suggest(str(graph), self._paths)
            raise ValueError(f"The dump has no graph {graph!r}. Its graphs are {names}.")
        return sorted(self._paths[graph])

    def part(self, graph: str | None, rank: int | None) -> RankDump:
        """Return one rank of one graph. The defaults are the first graph and its lowest rank."""
        graph = self.graphs[0] if graph is None else graph
        ranks = self.ranks(graph)
        if rank is not None and rank not in ranks:
            raise ValueError(f"Graph {graph!r} has no rank {rank!r}. Its ranks are {ranks}.")
        rank = ranks[0] if rank is None else int(rank)
        path = self._paths[graph][rank]
        if path not in self._parts:
            self._parts[path] = RankDump(path, rank)
        return self._parts[path]

    def nearest(self, graph: str, rank: int | None) -> RankDump:
        """Return the dump of a graph and rank. A sole graph or rank is taken whatever its name."""
        name = self.graphs[0] if len(self.graphs) == 1 else graph
        return self.part(name, None if len(self.ranks(name)) == 1 else rank)

    def holds(self, path: Path) -> bool:
        """Return whether `path` is the folder of one of this dump's ranks."""
        parts = (part for ranks in self._paths.values() for part in ranks.values())
        return path.exists() and any(path.samefile(part) for part in parts)

    def _add_rank(self, folder: Path, rank: int) -> None:
        try:
            name = read_json(folder / INDEX, "index")["name"]
        except ValueError as error:
            self.notes.append(str(error))
            return
        if not count_steps(folder)[0]:
            self.notes.append(f"{folder} was cut short before its first whole step.")
        elif self._paths.setdefault(name, {}).setdefault(rank, folder) != folder:
            self.notes.append(f"{folder} was left out: it is rank {rank} of {name!r} again.")
