"""A pane is one graph of a view, with its layout and its layers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property

import pandas as pd
import traitlets

from ..._core.numerals import plural
from ..._delegation.placement import place
from ..._graph.layout.diagram import Diagram, draw
from ..._graph.model import Graph, Node, node_ids
from ..._privacy.redactor import Redactor
from ..._records.arguments import unwrap
from ..._records.record import Record
from .overlays.builtin import (
    PARTITION,
    FallbackSummary,
    graph_layers,
    partition_layer,
    summarize_fallbacks,
)
from .overlays.layers import OverlayLayer


class UnknownNodeError(traitlets.TraitError, ValueError):
    """A selection or a layer names a node that the graph does not have."""


class Pane:
    """One method of one stage. A CompareView and its `.views` share their panes."""

    def __init__(self, record: Record, fold: bool) -> None:
        self.record, self.stage = record, unwrap(record)
        self.name, self.graph = record.name, record.graph
        # This comes first, so that a graph that is too large is refused before any other work.
        self.diagram: Diagram = draw(record.graph, fold=fold)
        self.layers = {layer.name: layer for layer in graph_layers(self.graph)}
        self.fallbacks: FallbackSummary | None = None
        compiled = self.stage.compiled or self.graph.compiled
        if compiled or any(node.backend or node.library or node.reason for node in self.graph):
            placement = place(self.graph)
            if placement.rows:
                colours = partition_layer(self.graph, placement, self.diagram.folding.host)
                self.layers = {PARTITION: colours} | self.layers
                self.fallbacks = summarize_fallbacks(placement)

    @cached_property
    def summary(self) -> str:
        """The size of the stage, in words."""
        ops = sum(node.kind == "op" for node in self.graph)
        return f"{plural(ops, 'op')}, {plural(self.graph.parameters, 'parameter')}"

    def has_same_graph(self, other: Pane) -> bool:
        return self.graph is other.graph or self.graph.digest == other.graph.digest

    def check(self, ids: Sequence[str]) -> None:
        """Raise UnknownNodeError, with suggestions, unless the graph has all these nodes."""
        unknown = [name for name in dict.fromkeys(ids) if name not in self.graph]
        if unknown:
            more = f" (nor {len(unknown) - 1:,} more of those given)" if len(unknown) > 1 else ""
            raise UnknownNodeError(
                f"{self.name!r} has no node {unknown[0]!r}{more}. {self._hint(unknown[0])}"
            )

    def _hint(self, name: str) -> str:
        graph = self.graph
        # Users often type a module's path, or a nested node's short name, in place of an id.
        near = [n.id for n in graph if n.kind == "op" and name in (n.module, n.id.split("/")[-1])]
        return f"{did_you_mean(name, graph, near[:3])}The `id` column of `.nodes` lists them all."


def did_you_mean(name: str, graph: Graph, candidates: Sequence[str] = ()) -> str:
    """Return a sentence that suggests the candidates, or else the ids that resemble `name`."""
    near = candidates or get_close_matches(name, graph.position, cutoff=0.5)
    return f"Did you mean {', '.join(map(repr, near))}? " if near else ""


class PaneSet:
    """The panes of a view for each method.

    Attributes:
        listeners: Functions to call when the layers change, with the name of any added layer.
    """

    def __init__(self, by_method: Mapping[str, Sequence[Pane]]) -> None:
        self.by_method = by_method
        self.listeners: list[Callable[[str | None], None]] = []

    def panes(self) -> list[Pane]:
        return [pane for panes in self.by_method.values() for pane in panes]

    def layers(self) -> list[OverlayLayer]:
        return [layer for pane in self.panes() for layer in pane.layers.values()]

    def redactor(self) -> Redactor:
        """Return a redactor that keeps the names which the browser sends back to Python."""
        ids = node_ids(pane.graph for pane in self.panes())
        return Redactor(names={*ids, *(layer.name for layer in self.layers()), *self.by_method})

    def add_layers(self, layers: Mapping[Pane, OverlayLayer | None]) -> None:
        """Put layers of one name on some panes. A pane with None loses its layer of that name."""
        added = [layer for layer in layers.values() if layer]
        new = added[0]
        replaced = {id(pane.layers.get(new.name)) for pane in layers}
        remaining = [old for old in self.layers() if id(old) not in replaced]
        for existing in (*remaining, *added):
            kinds = {(r.categorical, r.worst, r.log) for r in (new.rule, existing.rule)}
            if existing.name == new.name and len(kinds) > 1:
                raise ValueError(
                    f"Another pane or method has a layer {new.name!r} with another kind, worst "
                    "end or log setting. They would share a scale: match them, or rename one."
                )
        for pane, layer in layers.items():
            if layer:
                pane.layers[new.name] = layer
            else:
                pane.layers.pop(new.name, None)
        self.layers_changed(new.name)

    def layers_changed(self, added: str | None = None) -> None:
        for listener in self.listeners:
            listener(added)


def node_table(nodes: Iterable[Node]) -> pd.DataFrame:
    """Return a table with a row for each node."""
    rows = []
    for n in nodes:
        shape, dtype = _output_field(n, "shape"), _output_field(n, "dtype")
        rows.append((n.id, n.op, n.target, n.module, shape, dtype, n.kind, n.owner))
    columns = ["id", "op", "target", "module", "shape", "dtype", "kind", "owner"]
    return pd.DataFrame(rows, columns=columns)


def _output_field(node: Node, field: str) -> object:
    values = tuple(getattr(value, field) for value in node.outputs)
    return values[0] if len(values) == 1 else values or None
