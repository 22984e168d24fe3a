"""One node of a graph as frozen plain data, and the types of its fields."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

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
RESULT_NAMES = "result names"  # In the output node's `details`, if the model returns named results.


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
        sketch: Identifies a weight matrix even after it is quantized. See `signatures.py`.
        origin: The op that this one came from, which is itself in a fresh export.
        reason: Why a partitioner left the op out: `unknown` if it did not say, None if reasons
            were not gathered.
        hint: A backend plug-in's further explanation of why the op was left out.
        details: Further facts to show, by name. Of these, only `RESULT_NAMES` counts in a diff.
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


def element_count(node: Node) -> int | None:
    """Return the number of values in a node's first result, or None if a size is not known."""
    shape = node.outputs[0].shape if node.outputs else None
    if shape is None or not all(isinstance(size, int) for size in shape):
        return None
    return math.prod(map(int, shape))
