"""The frozen, torch-free description of a program."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .node import Kind, Node, Origin, Quantization, Scope, Source, Value

__all__ = ["Graph", "Kind", "Node", "Origin", "Quantization", "Scope", "Source", "Value"]

COMPILED_OUTPUT = "execution_plan.outputs"  # The target of the output node of a .pte's method.


@dataclass(frozen=True, eq=False)
class Graph:
    """A program as plain data. Any view or `diff_table` takes one as a stage.

    Make one with `from_dict` or `from_onnx`, or take a Record's `graph`, and read it with
    `to_dict`. Its other members are for this package's own use.
    """

    nodes: tuple[Node, ...]  # In program order. A subgraph's come right after their owner.

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> Graph:
        """Build a graph from JSON-like data, whose nodes may come in any order.

        Raises:
            ValueError: If the data does not follow the schema, or its nodes form a cycle.

        Examples:
            >>> Graph.from_dict({"nodes": [
            ...     {"id": "x", "kind": "input"},
            ...     {"id": "y", "op": "relu", "inputs": ["x"], "module": "block.act"},
            ... ]})
        """
        from .formats.graph_json import read_dict

        return Graph(read_dict(data))

    @staticmethod
    def from_onnx(model: Any) -> Graph:
        """Read an ONNX file or `onnx.ModelProto`. This needs the `onnx` extra.

        Raises:
            ValueError: If the file is no ONNX model.
        """
        from .formats.onnx_reader import read_onnx

        return Graph(read_onnx(model))

    def to_dict(self, *, absolute_paths: bool = False) -> dict[str, Any]:
        """Return strict JSON data from which `from_dict` builds the graph again.

        Tokens and passwords in its texts, such as lines of source code, are replaced with `***`.

        Args:
            absolute_paths: Whether to keep this machine's paths. By default, only the last two
                parts of each are kept.
        """
        from .formats.graph_json import write_shared_dict

        return write_shared_dict(self.nodes, absolute_paths=absolute_paths)

    def __getitem__(self, node_id: str) -> Node:
        return self.nodes[self.position[node_id]]

    def __contains__(self, node_id: object) -> bool:
        return node_id in self.position

    def __iter__(self) -> Iterator[Node]:
        return iter(self.nodes)

    def __len__(self) -> int:
        return len(self.nodes)

    def __repr__(self) -> str:
        return f"Graph({len(self):,} nodes)"

    @cached_property
    def position(self) -> Mapping[str, int]:
        """Each node's place in program order."""
        return {node.id: index for index, node in enumerate(self.nodes)}

    @cached_property
    def users(self) -> Mapping[str, list[str]]:
        """The distinct nodes that read each node, in program order."""
        users: dict[str, list[str]] = {node.id: [] for node in self.nodes}
        for node in self.nodes:
            for source in dict.fromkeys(node.inputs):
                users[source].append(node.id)
        return users

    @cached_property
    def members(self) -> Mapping[str, list[Node]]:
        """The nodes directly inside each node that has subgraphs."""
        members: dict[str, list[Node]] = {}
        for node in self.nodes:
            if node.owner is not None:
                members.setdefault(node.owner, []).append(node)
        return members

    @cached_property
    def digest(self) -> int:
        """A checksum of the ops, scales and sampled weights, by which a table knows its stage."""
        parts = [(n.id, n.target, n.arguments, n.outputs, n.fingerprint) for n in self.nodes]
        return zlib.crc32(repr(parts).encode(errors="replace"))

    @property
    def compiled(self) -> bool:
        """Whether it was read from a .pte, which records neither modules nor origins."""
        return bool(self.nodes) and self.nodes[-1].target == COMPILED_OUTPUT

    @property
    def parameters(self) -> int:
        """The number of learned values, with tied weights counted once."""
        return sum(node.parameters for node in self.nodes)


def op_count(graph: Graph) -> int:
    """Count a graph's ops. A node that only wraps other ops, as a delegate does, is not one."""
    return sum(node.kind == "op" and not node.inline for node in graph)


def node_ids(graphs: Iterable[Graph]) -> set[str]:
    return {name for graph in graphs for name in graph.position}
