"""Finds the graphs and ranks in a dump's folder."""

from __future__ import annotations

from pathlib import Path

from ..steps.tensor_index import suggest
from .format import INDEX, RANK, read_json
from .reading import Part, count_steps


class Folder:
    """A dump, whose parts are opened when they are asked for.

    Attributes:
        notes: What was left out, and why.

    Raises:
        ValueError: If it holds no whole step.
    """

    def __init__(self, path: Path) -> None:
        self.path, self.notes = path, list[str]()
        self._paths: dict[str, dict[int, Path]] = {}
        self._parts: dict[Path, Part] = {}
        # The folder of one graph, or of one rank, may have been copied by itself.
        for folder in sorted([path, *path.glob("rank-*"), *path.glob("*/rank-*")]):
            if (found := RANK.fullmatch(folder.name)) and folder.is_dir():
                self._add(folder, int(found[1]))
        if not self._paths:
            hint = f"{path} holds no dump. Pass the folder that was given to dump()."
            raise ValueError(" ".join(self.notes) or hint)

    @property
    def graphs(self) -> list[str]:
        return list(self._paths)

    def ranks(self, graph: str) -> list[int]:
        """The ranks that have dumped a graph."""
        if graph not in self._paths:
            names = suggest(str(graph), self._paths)
            raise ValueError(f"The dump has no graph {graph!r}. Its graphs are {names}.")
        return sorted(self._paths[graph])

    def part(self, graph: str | None, rank: int | None) -> Part:
        """One rank of one graph. By default, the first of each."""
        graph = self.graphs[0] if graph is None else graph
        ranks = self.ranks(graph)
        if rank is not None and rank not in ranks:
            raise ValueError(f"Graph {graph!r} has no rank {rank!r}. Its ranks are {ranks}.")
        rank = ranks[0] if rank is None else int(rank)
        path = self._paths[graph][rank]
        if path not in self._parts:
            self._parts[path] = Part(path, rank)
        return self._parts[path]

    def nearest(self, graph: str, rank: int | None) -> Part:
        """As a reference, the part with the same name and rank, or the only one."""
        name = self.graphs[0] if len(self.graphs) == 1 else graph
        return self.part(name, None if len(self.ranks(name)) == 1 else rank)

    def holds(self, path: Path) -> bool:
        """Whether a folder is one of its parts."""
        parts = (part for ranks in self._paths.values() for part in ranks.values())
        return path.exists() and any(path.samefile(part) for part in parts)

    def _add(self, folder: Path, rank: int) -> None:
        try:
            name = read_json(folder / INDEX, "index")["name"]
        except ValueError as error:
            self.notes.append(str(error))
            return
        if not count_steps(folder)[0]:
            self.notes.append(f"{folder} was cut short before its first whole step.")
        elif self._paths.setdefault(name, {}).setdefault(rank, folder) != folder:
            self.notes.append(f"{folder} was left out: it is rank {rank} of {name!r} again.")
