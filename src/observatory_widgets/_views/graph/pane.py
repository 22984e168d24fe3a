"""Reads the methods that a view shows. A pane holds one graph, with its layout and layers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property
from typing import Any

import pandas as pd
import traitlets

from ..._core.numerals import plural
from ..._delegation.placement import place
from ..._diff.pte_files import pte_file
from ..._graph.layout.diagram import Diagram, draw
from ..._graph.model import COMPILED_OUTPUT, Graph, Node, node_ids, op_count
from ..._privacy.redactor import Redactor
from ..._records.arguments import as_record, open_records, take_records, unwrap
from ..._records.record import Record, record_of
from ..._stages.reader import main_stage, methods_of, open_stage, read_without_checksums
from ..._stages.stage import FileStage, Stage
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
        # These have no boxes, but they run as kernels, so the summary of fallbacks counts them.
        self._quantizer_ops = 0
        compiled = self.stage.compiled or self.graph.compiled
        if compiled or any(node.backend or node.library or node.reason for node in self.graph):
            placement = place(self.graph)
            self._quantizer_ops = sum(self.graph[row.node].kind != "op" for row in placement.rows)
            if placement.rows:
                colours = partition_layer(self.graph, placement, self.diagram.folding.host)
                self.layers = {PARTITION: colours} | self.layers
                self.fallbacks = summarize_fallbacks(placement)

    @cached_property
    def summary(self) -> str:
        """The size of the stage, in words."""
        ops = plural(op_count(self.graph), "op")
        if self._quantizer_ops:
            ops += f" + {plural(self._quantizer_ops, 'quantizer op')}"
        return f"{ops}, {plural(self.graph.parameters, 'parameter')}"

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


def read_methods(stage: object, method: str | None, trusted: bool) -> dict[str, Record]:
    """Return a Record for each method of a stage."""
    opened = open_stage(stage, trusted=trusted)
    names = _ordered_methods(methods_of(unwrap(opened)) or set(), method, [unwrap(opened)])
    if isinstance(opened, Record):
        records = [as_record(opened, method=name) for name in names]
    else:
        records = [record_of(read_without_checksums(opened, name)) for name in names]
    return {record.method: record for record in records}


def read_shared_methods(stages: Any, method: str | None, trusted: bool) -> dict[str, list[Record]]:
    """Return the Records of each method that all stages have, or that any .pte file has."""
    opened = open_records(stages, trusted=trusted)
    mains = [unwrap(main_stage(group)) for _, group in opened]
    offered = [methods_of(stage) for stage in mains]
    shared = set.intersection(*(methods or {"forward"} for methods in offered))
    if method is None and not shared and None in offered and any(offered):
        # A program without method names is paired with the only method of the others.
        shared = set.intersection(*filter(None, offered))
        shared = shared if len(shared) == 1 else set()
    names = _ordered_methods(shared, method, mains)
    if None in offered:
        names = names[:1]  # A program without method names can stand for only one method.
    if not all(map(pte_file, mains)):
        by_name = [(name, take_records(opened, name)) for name in names]
        return {name or records[0].method: records for name, records in by_name}

    all_names = _ordered_methods(set.union(*filter(None, offered)), method, mains)
    if method is not None and not any(method in (methods or ()) for methods in offered):
        take_records(opened, method)  # This raises an error that lists the methods.
    return {
        name: take_records([(key, [_or_placeholder(pte, name)]) for key, (pte,) in opened], None)
        for name in dict.fromkeys([*names, *all_names])
        if name is not None
    }


def _or_placeholder(stage: Any, method: str) -> Record:
    """Return a method of a .pte, or an empty placeholder if the file lacks that method."""
    if method in (methods_of(unwrap(stage)) or ()):
        return as_record(stage, method=method)
    record = Record(stage.name, Graph((Node("output", "output", "output", COMPILED_OUTPUT),)))
    record.method = method
    return record


def _ordered_methods(methods: set[str], first: str | None, stages: list[Any]) -> list[str | None]:
    """Order the methods. A None in the result lets each stage pick its own default."""
    constants = {name for s in stages if isinstance(s, FileStage) for name in s.constants}
    ordered = sorted(methods, key=lambda name: (name != "forward", name in constants, name))
    of_records = [s.method for s in stages if isinstance(s, Stage) and s.method in methods]
    first = first or next(iter(of_records + ordered), None)
    return [first, *(name for name in ordered if name != first)]
