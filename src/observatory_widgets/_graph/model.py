"""The frozen, torch-free description of a program."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

Kind = Literal[
    "input",  # An input of the program, or an argument of a subgraph.
    "weight",  # A parameter, buffer or constant tensor.
    "op",
    "item",  # One result picked from an op that has several.
    "quantize",
    "dequantize",
    "observer",  # An observer or fake-quantizer in a prepared model.
    "auxiliary",  # Holds no value of the model: assertions, allocations, handles, scale choosers.
    "output",
]
COMPILED_OUTPUT = "execution_plan.outputs"  # The target of the output node of a .pte's method.


@dataclass(frozen=True)
class Quantization:
    """How real numbers map to the integers of a value. Unknown fields are None."""

    dtype: str
    granularity: Literal[
        "per_tensor", "per_channel", "per_group", "per_token", "per_block", "unknown"
    ]
    dynamic: bool = False
    scale: tuple[float, float] | None = None  # Smallest and largest; equal when per tensor.
    zero_point: tuple[int, int] | None = None
    limits: tuple[int, int] | None = None
    axis: int | None = None
    group_size: int | None = None
    block_size: tuple[int, ...] | None = None  # For blocks that extend along several axes.

    @property
    def scheme(self) -> str:
        """All but the numbers, in words: `int8 per channel (axis 0)`."""
        words = [self.dtype, self.granularity.replace("_", " ")]
        if self.granularity == "unknown":
            words[1] = "(granularity unknown)"
        if self.group_size is not None:
            words.append(f"of {self.group_size}")
        if self.block_size is not None:
            words.append(f"of {'×'.join(map(str, self.block_size))}")
        if self.axis is not None:
            words.append(f"(axis {self.axis})")
        if self.dynamic:
            words.append("dynamic")
        return " ".join(words)


@dataclass(frozen=True)
class Value:
    """One result of a node. A number that is no tensor has no shape; a symbolic size is a str."""

    shape: tuple[int | str, ...] | None = None
    dtype: str | None = None
    quantization: Quantization | None = None


class Scope(NamedTuple):
    """One call of a module. `call` counts that module's earlier calls."""

    path: str
    type: str
    call: int = 0


class Source(NamedTuple):
    """The line of model code that made a node."""

    file: str
    line: int
    code: str


class Origin(NamedTuple):
    """An op of the first export. `graph` is an address, so a later export may reuse it."""

    graph: int
    name: str
    op: str


@dataclass(frozen=True)
class Node:
    """One FX node.

    Attributes:
        id: The FX name, or `owner/name` inside a subgraph or delegate.
        op: The short name, such as `conv2d`.
        target: The qualified name, such as `aten.conv2d.default`; a weight's attribute path.
        inputs: The nodes read, in argument order, with repeats. A subgraph's argument reads the
            operand outside, and an output node reads the results in order.
        outputs: What the node yields: one Value, several, or none.
        arguments: Each argument's name and its value as text; a node is written as its id.
        scopes: The module calls around the node, outermost first, without the root module.
        owner: The node that runs this one, when it is inside a subgraph or delegate.
        branch: Which of its owner's subgraphs it is in (`true`, `false`, `test`, `body`), if
            there are several.
        index: The result that an `item` picks, or the position of a loop's variable. A subgraph's
            other arguments have none, and hold the very value of their operand.
        inline: Whether the node only wraps its subgraph, as a delegate or autocast region does.
        backend: The backend that a delegate call runs on.
        library: The backend whose own kernel runs an op outside any delegate, such as `cortex_m`.
        weight_layout: The axes of a convolution's weight, such as `OHWI`, if not in torch's order.
        parameters: The number of learned values in a weight; 0 for a second name of a tied one.
        tied_to: The weight that holds the same tensor.
        fingerprint: A digest of a sample of a float weight. It pairs the weights of two stages.
        checksum: A CRC-32 of all the values of a weight, or of a module that is called as one node.
            It starts with `Form:` if they are not one dense tensor. Only like forms are comparable.
        sketch: Identifies a weight matrix even after it is quantized. See `sketches.py`.
        origin: The op that this one came from, which is itself in a fresh export.
        reason: Why a partitioner left the op out: `unknown` if it did not say, None if nobody
            listened.
        hint: What a backend plug-in knows about that besides.
        details: Further facts to show, by name, which play no part in matching or diffs.
    """

    id: str
    kind: Kind
    op: str
    target: str
    inputs: tuple[str, ...] = ()
    outputs: tuple[Value, ...] = ()
    arguments: tuple[tuple[str, str], ...] = ()
    scopes: tuple[Scope, ...] = ()
    source: Source | None = None
    owner: str | None = None
    branch: str | None = None
    index: int | None = None
    inline: bool = False
    backend: str | None = None
    parameters: int = 0
    tied_to: str | None = None
    fingerprint: int | None = None
    sketch: tuple[float, ...] = ()
    origin: Origin | None = None
    reason: str | None = None
    hint: str | None = None
    details: tuple[tuple[str, str], ...] = ()
    library: str | None = None
    weight_layout: str | None = None
    checksum: str | None = None

    @property
    def module(self) -> str:
        """The path of the innermost module, or an empty string at the root."""
        return self.scopes[-1].path if self.scopes else ""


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

        Example:
            >>> Graph.from_dict({"nodes": [
            ...     {"id": "x", "kind": "input"},
            ...     {"id": "y", "op": "relu", "inputs": ["x"], "module": "block.act"},
            ... ]})
        """
        from .formats.graph_json import read_dict

        return read_dict(data)

    @staticmethod
    def from_onnx(model: Any) -> Graph:
        """Read an ONNX file or `onnx.ModelProto`. This needs the `onnx` extra.

        Raises:
            ValueError: If the file is no ONNX model.
        """
        from .formats.onnx_reader import read_onnx

        return read_onnx(model)

    def to_dict(self, *, absolute_paths: bool = False) -> dict[str, Any]:
        """Return strict JSON data from which `from_dict` builds the graph again.

        Tokens and passwords in its texts, such as lines of source code, are replaced with `***`.

        Args:
            absolute_paths: Whether to keep this machine's paths. By default, only the last two
                parts of each are kept.
        """
        from .formats.graph_json import write_shared_dict

        return write_shared_dict(self, absolute_paths=absolute_paths)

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

    @cached_property
    def signatures(self) -> Mapping[str, int]:
        """A checksum of what each node computes, by which a table knows another export."""
        from .matching.node_signatures import node_signatures

        return node_signatures(self)

    @property
    def compiled(self) -> bool:
        """Whether it was read from a .pte, which records neither modules nor origins."""
        return bool(self.nodes) and self.nodes[-1].target == COMPILED_OUTPUT

    @property
    def parameters(self) -> int:
        """The number of learned values, with tied weights counted once."""
        return sum(node.parameters for node in self.nodes)


def node_ids(graphs: Iterable[Graph]) -> set[str]:
    """The ids of all the nodes of some graphs."""
    return {name for graph in graphs for name in graph.position}
