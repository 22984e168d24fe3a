"""One graph of a view, with its drawing and its layers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cached_property

import pandas as pd
import traitlets

from ..._delegation.placement import place
from ..._graph.layout.diagram import Diagram, draw
from ..._graph.model import Node
from ..._records.arguments import unwrap
from ..._records.record import Record
from .overlays.builtin import graph_layers
from .overlays.layers import OverlayLayer
from .partitions import PARTITION, FallbackSummary, partition_layer, summarize_fallbacks


class UnknownNodeError(traitlets.TraitError, ValueError):
    """A selection or a layer names a node that the graph does not have."""


class Pane:
    """One method of one stage. A CompareView and its `.views` share these."""

    def __init__(self, record: Record, fold: bool) -> None:
        self.record, self.stage = record, unwrap(record)
        self.name, self.graph = record.name, record.graph
        # First, since it refuses a graph that is too large before any other work is done.
        self.diagram: Diagram = draw(record.graph, fold=fold)
        self.layers: dict[str, OverlayLayer] = {
            layer.name: layer for layer in graph_layers(self.graph)
        }
        self.fallbacks: FallbackSummary | None = None
        compiled = self.stage.compiled or self.graph.compiled
        if compiled or any(node.backend or node.library or node.reason for node in self.graph):
            placement = place(self.graph)
            if placement.rows:
                colours = partition_layer(self.graph, placement, self.diagram.folding.host)
                self.layers, self.fallbacks = (
                    {PARTITION: colours} | self.layers,
                    summarize_fallbacks(placement),
                )

    @cached_property
    def summary(self) -> str:
        """How large the stage is, in words."""
        graph = self.graph
        counts = {"op": sum(node.kind == "op" for node in graph), "parameter": graph.parameters}
        return ", ".join(f"{n:,} {noun}{'' if n == 1 else 's'}" for noun, n in counts.items())

    def check(self, ids: Sequence[str]) -> None:
        """Raise UnknownNodeError, with suggestions, unless the graph has all these nodes."""
        unknown = [name for name in dict.fromkeys(ids) if name not in self.graph]
        if unknown:
            more = f" (nor {len(unknown) - 1:,} more of those given)" if unknown[1:] else ""
            raise UnknownNodeError(
                f"{self.name!r} has no node {unknown[0]!r}{more}. {self._hint(unknown[0])}"
            )

    def _hint(self, name: str) -> str:
        graph = self.graph
        # A module's path, or a nested node's own name, is an easy thing to type in its place.
        near = [n.id for n in graph if n.kind == "op" and name in (n.module, n.id.split("/")[-1])]
        near = near[:3] or get_close_matches(name, graph.position, cutoff=0.5)
        guess = f"Did you mean {', '.join(map(repr, near))}? " if near else ""
        return f"{guess}The `id` column of `.nodes` lists them all."


def node_table(nodes: Iterable[Node]) -> pd.DataFrame:
    """A row for each node."""
    rows = [
        (n.id, n.op, n.target, n.module, _each(n, "shape"), _each(n, "dtype"), n.kind, n.owner)
        for n in nodes
    ]
    columns = ["id", "op", "target", "module", "shape", "dtype", "kind", "owner"]
    return pd.DataFrame(rows, columns=columns)


def _each(node: Node, field: str) -> object:
    values = tuple(getattr(value, field) for value in node.outputs)
    return values[0] if len(values) == 1 else values or None
