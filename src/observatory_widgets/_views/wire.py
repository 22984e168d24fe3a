"""The strict JSON that views send to the browser. `js/src/wire.ts` reads it.

Nodes and boxes refer to each other by index. What many nodes share is sent once, in `table`.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import asdict
from pathlib import PureWindowsPath
from typing import Any

from .._graph.diagram import Arrangement, Diagram
from .._graph.model import Graph, Node, Quantization, Source, Value
from .layers import Layer

Json = Any


def encode_document(
    panes: Sequence[Json], counterparts: Sequence[Sequence[Json]] = (), notes: Sequence[str] = ()
) -> Json:
    """All that a view shows. `counterparts[a][b]` leads from pane `a` to pane `b`."""
    return {"panes": list(panes), "counterparts": list(counterparts), "notes": list(notes)}


def encode_counterparts(source: Graph, target: Graph, find: Callable[[str], Sequence[str]]) -> Json:
    """For each node of `source`, the nodes to select in `target`."""
    return [[target.position[name] for name in find(node.id)] for node in source]


def encode_pane(name: str, summary: str, diagram: Diagram, layers: Sequence[Layer]) -> Json:
    """One graph, with its boxes, their order and its layers."""
    graph, folding = diagram.graph, diagram.folding
    boxes = list(diagram.root.walk())
    number = {box: index for index, box in enumerate(boxes)}
    # A `cond` has a group and, later, a box inside it. The box is what shows the node.
    box_of = {box.node: index for index, box in enumerate(boxes)}
    plans = {plan: index for index, plan in enumerate(dict.fromkeys(diagram.arrangements.values()))}

    encoded = []
    for box in boxes:
        entry: Json = {"kind": box.kind, "name": box.name, "type": box.type}
        if box.path:
            entry["path"] = box.path
        if box.node is not None:
            entry["node"] = graph.position[box.node]
        if box.children:
            entry["children"] = [number[child] for child in box.children]
            entry["plan"] = plans[diagram.arrangements[box]]
            entry["nets"] = [box_of[tensor.node] for tensor in diagram.nets[box]]
        elif box.node is not None:
            entry["reads"] = [box_of[tensor.node] for tensor in folding.reads[box.node]]
            if box.node in diagram.stubs:
                entry["stubs"] = [box_of[tensor.node] for tensor in diagram.stubs[box.node]]
        encoded.append(entry)

    table = _Table()
    nodes = [
        [
            node.id,
            [graph.position[source] for source in node.inputs],
            box_of[folding.host[node.id]] if node.id in folding.host else -1,
            *_shared(node, node.id in folding.constants, table),
        ]
        for node in graph
    ]
    return {
        "name": name,
        "summary": summary,
        "table": table.rows,
        "nodes": nodes,
        "boxes": encoded,
        "plans": [_plan(plan) for plan in plans],
        "layers": [_layer(graph, layer) for layer in layers],
    }


class _Table:
    def __init__(self) -> None:
        self.rows: list[Json] = []
        self._index: dict[Hashable, int] = {}

    def add(self, value: Any, encode: Callable[[Any], Json]) -> int:
        key = (encode, value)
        if key not in self._index:
            self._index[key] = len(self.rows)
            self.rows.append(encode(value))
        return self._index[key]


def _shared(node: Node, constant: bool, table: _Table) -> list[int]:
    role = (node.kind, node.op, node.target, constant, node.backend, node.tied_to)
    return [
        table.add(role, list),
        table.add(node.module, str),
        table.add(node.outputs, _values),
        table.add(node.arguments, _pairs),
        table.add(node.source, _source),
    ]


def _pairs(pairs: Sequence[tuple[str, str]]) -> Json:
    return [list(pair) for pair in pairs]


def _values(values: Sequence[Value]) -> Json:
    return [
        {
            "shape": None if value.shape is None else [str(size) for size in value.shape],
            "dtype": value.dtype,
            "quantization": value.quantization and _quantization(value.quantization),
        }
        for value in values
    ]


def _quantization(found: Quantization) -> Json:
    def span(ends: tuple[float, float] | None, form: str) -> str | None:
        return ends and " to ".join(dict.fromkeys(format(end, form) for end in ends))

    scheme = [found.dtype, found.granularity.replace("_", " ")]
    if found.group_size is not None:
        scheme.append(f"of {found.group_size}")
    if found.axis is not None:
        scheme.append(f"(axis {found.axis})")
    if found.dynamic:
        scheme.append("dynamic")
    return {
        "dtype": found.dtype,
        "scheme": " ".join(scheme),
        "scale": span(found.scale, ".4g"),
        "zeroPoint": span(found.zero_point, ""),
    }


def _source(source: Source | None) -> Json:
    if source is None:
        return None
    # Pages get shared, so the path is cut short. The Windows flavour splits on both separators.
    path = PureWindowsPath(source.file)
    parts = path.parts[1:] if path.anchor else path.parts
    return [f"{'/'.join(parts[-2:])}:{source.line}", source.code]


def _plan(plan: Arrangement) -> Json:
    return {"ranks": plan.ranks, "wires": [list(wire) for wire in plan.wires]}


def _layer(graph: Graph, layer: Layer) -> Json:
    marks = [
        [graph.position[node], _number(mark.value), _pairs(mark.fields)]
        for node, mark in layer.marks.items()
    ]
    return {"scale": asdict(layer.scale), "marks": marks}


def _number(value: float | None) -> float | str | None:
    """JSON has no infinity, so it goes as the text that JavaScript's `Number` reads."""
    if value is None or math.isnan(value):
        return None
    if math.isinf(value):
        return "Infinity" if value > 0 else "-Infinity"
    return value
