"""Collects nodes, each in the branch or loop that runs it."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import Any

from ..._graph.model import COMPILED_OUTPUT, Kind, Node


class Region:
    """A method's top level, or one body of a `cond` or a loop.

    Attributes:
        holders: The node that holds each value that was made here, by the value's index.
        captured: The argument that stands for each node outside, by that node's id.
    """

    def __init__(
        self, parent: Region | None = None, owner: str | None = None, branch: str | None = None
    ) -> None:
        self.parent, self.owner, self.branch = parent, owner, branch
        self.top: Region = parent.top if parent else self
        self.nodes: list[Node] = []
        self.holders: dict[int, Node] = {}
        self.captured: dict[str, Node] = {}
        self._prefix = f"{owner}.{branch}/" if branch else f"{owner}/" if owner else ""
        self._counts: Counter[str] = Counter()
        self._taken: set[str] = set()

    def name(self, stem: str) -> str:
        """Take an id, numbered as FX would."""
        name = stem = stem.replace("/", "_") or "op"
        while name in self._taken:
            self._counts[stem] += 1
            name = f"{stem}_{self._counts[stem]}"
        self._taken.add(name)
        return self._prefix + name

    def add(self, name: str, kind: Kind, op: str, target: str, **fields: Any) -> Node:
        """Append a node, under an id from `name`."""
        self.nodes.append(
            Node(name, kind, op, target, owner=self.owner, branch=self.branch, **fields)
        )
        return self.nodes[-1]

    def find(self, index: int) -> Node | None:
        """The node here that holds a value. One from outside becomes an argument."""
        if index in self.holders:
            return self.holders[index]
        outer = self.parent.find(index) if self.parent else None
        if outer is None:
            return None
        if outer.id not in self.captured:
            argument = Node(self.name("input"), "input", "input", "input", (outer.id,))
            self.captured[outer.id] = replace(
                argument, outputs=outer.outputs, owner=self.owner, branch=self.branch
            )
        return self.captured[outer.id]

    def close(self, results: list[Node]) -> list[Node]:
        """Add the output node, and return all of the region's nodes in order."""
        inputs = tuple(node.id for node in results)
        target = "output" if self.parent else COMPILED_OUTPUT
        self.add(self.name("output"), "output", "output", target, inputs=inputs)
        return [*self.captured.values(), *self.nodes]
