"""Names ops as the graph's boxes do, and finds the ops that such a name stands for."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from itertools import groupby

from .model import Graph, Node

OP_PREFIX = "op:"
"""A node's id with this prefix means the op, even if a module has the same name."""

_NUMBER = re.compile(r"(?<=\.)\d+(?=[.'])")


class LayerNames:
    """Names an op by its module's path if it is that module's only op, or else by its id."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._ops = [node for node in graph if node.kind == "op" and not node.inline]
        self._sizes = Counter(path for op in self._ops for path in _paths(op))
        calls = {(op.module, op.scopes[-1].call) for op in self._ops if op.scopes}
        self._calls = Counter(path for path, _ in calls)

    def of(self, node: Node) -> str:
        """Return the name of a node, in the form that `resolve` takes."""
        is_alone = node.module and self._sizes[node.module] == self._calls[node.module]
        return node.module if node.kind == "op" and is_alone else self.by_id(node.id)

    def by_id(self, node_id: str) -> str:
        """Return a node's id, with `OP_PREFIX` if a module with other ops has the same name."""
        if node_id in self._sizes and self.resolve(node_id) != [node_id]:
            return OP_PREFIX + node_id
        return node_id

    def listed(self, nodes: Iterable[Node], most: int = 4) -> str:
        """Return the names of nodes for a sentence. Long lists are shortened to `most` entries."""
        return shortened({self.of(n): self._quoted_name(n) for n in nodes}.values(), most)

    def resolve(self, name: str) -> list[str]:
        """Return the ids of the ops that a module's path, or else a node's id, stands for."""
        if name in self._sizes:
            return [op.id for op in self._ops if name in _paths(op)]
        node_id = str(name).removeprefix(OP_PREFIX)
        if node_id in self._graph and self._graph[node_id].kind in ("op", "input"):
            return [node_id]
        candidates = [*self._sizes, *(op.id for op in self._ops)]
        near = [key for key in candidates if key.endswith(f".{name}")]
        near = near or get_close_matches(node_id, candidates)
        hint = f" Did you mean {', '.join(map(repr, near[:3]))}?" if near else ""
        raise ValueError(f"The reference has no op or module {name!r}.{hint}")

    def _quoted_name(self, node: Node) -> str:
        name = self.of(node)
        return f"'{name}' ({node.id})" if name.isdigit() else f"'{name}'"


def shortened(texts: Collection[str], most: int = 4) -> str:
    """Join quoted names for a sentence. Past `most`, repeated blocks are written as one."""
    counts = dict.fromkeys(texts, 1)
    if len(counts) > most:
        counts = _by_pattern(texts)
    names = list(counts)
    if len(names) > most:
        left_out = sum(counts[name] for name in names[most - 1 :])
        return f"{', '.join(names[: most - 1])} and {left_out} more"
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


def _paths(op: Node) -> set[str]:
    """Return the paths of all modules around an op, including containers such as a ModuleList."""
    parts = op.module.split(".") if op.module else []
    return {".".join(parts[:length]) for length in range(1, len(parts) + 1)}


def _by_pattern(names: Iterable[str]) -> dict[str, int]:
    """Join `layer.0.fc` and `layer.2.fc` as `layer.{0,2}.fc`, and count the names in each."""
    numbers: dict[str, list[int]] = {}
    for name in names:
        match = _NUMBER.search(name)
        pattern = _NUMBER.sub("*", name, count=1)
        numbers.setdefault(pattern, []).append(int(match[0]) if match else 0)
    return {
        pattern.replace("*", _number_set(sorted(group))): len(group)
        for pattern, group in sorted(numbers.items(), key=lambda item: -len(item[1]))
    }


def _number_set(numbers: list[int]) -> str:
    """Write sorted numbers as a set in which runs are ranges, such as `{0..2,5}`."""
    if len(numbers) == 1:
        return str(numbers[0])
    parts = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        parts += [f"{run[0]}..{run[-1]}"] if len(run) > 2 else run
    return f"{{{','.join(parts)}}}"
