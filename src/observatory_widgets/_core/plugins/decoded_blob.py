"""What a backend plug-in makes of a delegate's bytes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..._graph.model import Graph


@dataclass(frozen=True)
class DecodedBlob:
    """The inside of a delegate. Provisional.

    Attributes:
        graph: Its ops. The inputs, and those of the output node, are in the order of the call.
            Give an op torch's name where there is one, so that its multiplies are counted.
        handles: The debug handle of each op that has one.
        stored: Where each weight's bytes are, with its scales: a key of the program's named data,
            or an offset and a size in the blob. The values come first.
        scales: The dtype of a weight's scales, where they are the second entry of `stored`.
        orders: The axes of a weight from the slowest to the fastest, where that is not their order.
    """

    graph: Graph
    handles: Mapping[str, int] = field(default_factory=dict)
    stored: Mapping[str, Sequence[str | tuple[int, int]]] = field(default_factory=dict)
    scales: Mapping[str, str] = field(default_factory=dict)
    orders: Mapping[str, Sequence[int]] = field(default_factory=dict)
