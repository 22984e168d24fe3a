"""Collects captured stages, each as a stage of the model that it was made from."""

from __future__ import annotations

import weakref
from collections.abc import Mapping
from typing import Any

from .._core.record import Record
from .._graph.model import Graph
from .._stages.capture.programs import modules_of
from .collector import Collector

_NAMES = {"float": "exported", "prepared": "annotated", "lowered": "delegated"}

# Kept from block to block, as a notebook has one in each cell.
_links: weakref.WeakKeyDictionary[Collector, weakref.WeakKeyDictionary[Any, Record]]
_links = weakref.WeakKeyDictionary()


class Tracker:
    """Knows the first record of the model that each graph module belongs to."""

    def __init__(self, collector: Collector) -> None:
        self._collector = collector
        self._roots = _links.setdefault(collector, weakref.WeakKeyDictionary())

    def root(self, artifact: Any, method: str | None = None) -> Record | None:
        """The first record of an artifact's model, if that is known."""
        modules = modules_of(artifact)
        module = next(iter(modules.values())) if len(modules) == 1 else modules.get(method)
        if module is None:
            return None
        if module not in self._roots:
            for record in self._collector.run.records:  # The user may have collected it.
                taken = modules_of(record.artifact)
                if taken.get(record.method, taken.get(None)) is module:
                    self._roots[module] = record.reference or record
        return self._roots.get(module)

    def link(self, artifact: Any, source: Any) -> None:
        """Note that an artifact is of the same model as another."""
        for method, module in modules_of(artifact).items():
            if root := self.root(source, method):
                self._roots[module] = root

    def collect(self, name: str, artifact: Any, source: Any) -> None:
        """Add a record for each method."""
        modules = modules_of(artifact)
        for method in modules or [None]:
            record = _snapshot(artifact, method)
            self._add(_titled(name, method, modules), record, self.root(source, method))

    def collect_model(self, name: str, artifact: Any) -> None:
        """Add an eager module's export.

        In float, it starts a model. Two models of one architecture, or two methods of one model,
        can look just like two stages, and an error between them would mean nothing.
        """
        record = _snapshot(artifact, None)
        self._add(name, record, None, first=record.kind == "float")

    def collect_unknown(self, artifact: Any) -> None:
        """Add the methods whose model is not known, named for what they are."""
        modules = modules_of(artifact)
        for method, module in modules.items():
            if self.root(module) is None:
                record = _snapshot(artifact, method)
                self._add(_titled(_NAMES.get(record.kind, record.kind), method, modules), record)

    def collect_new(self, name: str, artifact: Any) -> None:
        """Add a program, unless it was collected at some point as it is now."""
        record = _snapshot(artifact, None)
        outline = _outline(record.graph)
        if all(_outline(other.graph) != outline for other in self._collector.run.records):
            self._add(name, record, self.root(artifact))

    def _add(
        self, name: str, record: Record, root: Record | None = None, *, first: bool = False
    ) -> None:
        if root is None and record.kind == "float" and (ours := _matrices(record.graph)):
            records = self._collector.run.records
            first = first or not any(ours & _matrices(other.graph) for other in records)
        facts: dict[str, Any] = {"first": first}
        if root and record.kind == "quantized" and _was_trained(root):
            apart = (
                f"Training has changed the weights of {root.name!r}, so what quantizing cost is "
                "not known. Later stages are measured against this one."
            )
            root, facts = None, {"first": True, "apart": apart}
        *_, added = self._collector.collect(name, record, reference=root, facts=facts)
        taken = modules_of(record.artifact)
        if (module := taken.get(record.method, taken.get(None))) is not None:
            self._roots[module] = added.reference or added


def _snapshot(artifact: Any, method: str | None) -> Record:
    if isinstance(artifact, Mapping):
        return Record(None, artifact[method])
    return Record(None, artifact, method=method)


def _was_trained(record: Record) -> bool:
    return bool(record._program and record._program.changed_weights(record.graph))


def _titled(name: str, method: str | None, methods: Mapping[str | None, Any]) -> str:
    return f"{name} ({method})" if len(methods) > 1 else name


def _matrices(graph: Graph) -> set[int | None]:
    return {node.fingerprint for node in graph if node.sketch}


def _outline(graph: Graph) -> object:
    """What a graph computes, less the names, which copying and lifting constants change."""
    ops = [
        (
            node.target,
            node.outputs,
            [text for _, text in node.arguments if not any(name in text for name in node.inputs)],
        )
        for node in graph
        if node.kind in ("op", "quantize", "dequantize")
    ]
    return ops, {node.fingerprint for node in graph} - {None}
