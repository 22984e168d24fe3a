"""One row of a diagnosis."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .._graph.model import Node

Kind = Literal[
    "clipping",
    "rounding",
    "outlier",
    "mask",
    "uneven_channels",
    "shared_scale",
    "uncalibrated",
    "not_quantized",
    "training_mode",
    "random",
    "overflow",
    "changed_result",
    "raises",
    "input_layout",
    "lost_state",
    "delegate_mismatch",
    "not_delegated",
]


class Finding(NamedTuple):
    """A cause, with the reference's op that is charged for it.

    Attributes:
        tensor: `weight` or `activation`, where a quantizer is at fault.
        sqnr_db: The output's SQNR with this cause and those before it removed.
    """

    kind: Kind
    node: Node
    impact_db: float
    detail: str
    advice: str
    sqnr_db: float
    tensor: str | None = None


def listed(nodes: list[Node], most: int = 4) -> str:
    """Name a few nodes in a sentence."""
    names = list(dict.fromkeys(node.id for node in nodes))
    if len(names) > most:
        return f"{', '.join(names[: most - 1])} and {len(names) - most + 1} more"
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
