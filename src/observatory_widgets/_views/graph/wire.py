"""The strict JSON that views send to the browser. `js/src/graph/wire.ts` reads it.

Nodes and boxes refer to each other by index. What many nodes share is sent once, in `table`.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import asdict
from typing import Any

from ..._graph.layout.diagram import Diagram
from ..._graph.model import Graph, Node, Quantization, Source, Value
from ..._privacy.paths import file_tail
from ..shared.wire import Json, encode_number
from .overlays.layers import ColourScale, Datum, OverlayLayer
from .pane import Pane


def encode_sheet(
    method: str,
    panes: Sequence[Pane],
    counterparts: Sequence[Sequence[Json]] = (),
    changes: Sequence[tuple[int, int]] = (),
    notes: Sequence[str] = (),
) -> Json:
    """Encode what a view shows of one method. `counterparts[a][b]` maps pane `a` to pane `b`."""
    return {
        "method": method,
        "panes": [encode_pane(pane.name, pane.summary, pane.diagram) for pane in panes],
        "notes": notes,
        "counterparts": counterparts,
        "changes": changes,
        "leads": [encode_fallbacks(pane) for pane in panes],
    }


def encode_counterparts(source: Graph, target: Graph, find: Callable[[str], Sequence[str]]) -> Json:
    """List, for each node of `source`, the nodes to select in `target`."""
    return [[target.position[name] for name in find(node.id)] for node in source]


def encode_fallbacks(pane: Pane) -> Json:
    """Encode the summary of what fell back to portable kernels. None if the pane has none."""
    if pane.fallbacks is None:
        return None
    position = pane.graph.position
    ops = [op._asdict() | {"nodes": [position[n] for n in op.nodes]} for op in pane.fallbacks.ops]
    return pane.fallbacks._asdict() | {"ops": ops}


def encode_overlays(scales: Sequence[ColourScale], by_method: Iterable[Sequence[Pane]]) -> Json:
    """Encode all panes' overlays. They can change after display, so they are sent separately."""

    def of_pane(pane: Pane) -> Json:
        used = [scale for scale in scales if scale.name in pane.layers]
        return [encode_layer(pane.graph, pane.layers[scale.name], scale) for scale in used]

    encoded = [[of_pane(pane) for pane in panes] for panes in by_method]
    return {"scales": [asdict(scale) for scale in scales], "sheets": encoded}


def encode_pane(name: str, summary: str, diagram: Diagram) -> Json:
    """Encode one graph, with its boxes and their order."""
    graph, folding = diagram.graph, diagram.folding
    boxes = list(diagram.root.walk())
    number = {box: index for index, box in enumerate(boxes)}
    # A `cond` has a group and then a box inside it. The later entry, which is the box, wins.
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
            if any(tensor.result for tensor in diagram.nets[box]):
                entry["results"] = [tensor.result for tensor in diagram.nets[box]]
        elif box.node is not None:
            entry["reads"] = [box_of[tensor.node] for tensor in folding.reads[box.node]]
            if box.node in diagram.stubs:
                entry["stubs"] = [box_of[tensor.node] for tensor in diagram.stubs[box.node]]
        encoded.append(entry)

    table = _SharedValues()
    nodes = [
        [
            node.id,
            [graph.position[source] for source in node.inputs],
            box_of[folding.host[node.id]] if node.id in folding.host else -1,
            *_shared_indices(node, node.id in folding.constants, table),
        ]
        for node in graph
    ]
    return {
        "name": name,
        "summary": summary,
        "table": table.rows,
        "nodes": nodes,
        "boxes": encoded,
        "plans": [{"ranks": plan.ranks, "wires": list(map(list, plan.wires))} for plan in plans],
    }


class _SharedValues:
    def __init__(self) -> None:
        self.rows: list[Json] = []
        self._index: dict[Hashable, int] = {}

    def add(self, value: Any, encode: Callable[[Any], Json]) -> int:
        index = self._index.setdefault((encode, value), len(self.rows))
        if index == len(self.rows):
            self.rows.append(encode(value))
        return index


def _shared_indices(node: Node, constant: bool, table: _SharedValues) -> list[int]:
    role = (node.kind, node.op, node.target, constant, node.backend, node.tied_to, node.inline)
    return [
        table.add(role, list),
        table.add(node.module, str),
        table.add(node.outputs, _encode_values),
        table.add(node.details + node.arguments, _encode_pairs),
        table.add(node.source, _encode_source),
        table.add(tuple(scope.type for scope in node.scopes), list),
    ]


def _encode_pairs(pairs: Sequence[tuple[str, str]]) -> Json:
    return [list(pair) for pair in pairs]


def _encode_values(values: Sequence[Value]) -> Json:
    return [
        {
            "shape": None if value.shape is None else [str(size) for size in value.shape],
            "dtype": value.dtype,
            "quantization": value.quantization and _encode_quantization(value.quantization),
        }
        for value in values
    ]


def _encode_quantization(quantization: Quantization) -> Json:
    def span(ends: tuple[float, float] | None, form: str) -> str | None:
        return ends and " to ".join(dict.fromkeys(format(end, form) for end in ends))

    return {
        "dtype": quantization.dtype,
        "scheme": quantization.scheme,
        "scale": span(quantization.scale, ".4g"),
        "zeroPoint": span(quantization.zero_point, ""),
    }


def _encode_source(source: Source | None) -> Json:
    return source and [f"{file_tail(source.file)}:{source.line}", source.code]


def encode_layer(graph: Graph, layer: OverlayLayer, scale: ColourScale) -> Json:
    nodes = sorted(layer.values, key=graph.position.__getitem__)
    places: dict[Datum, int] = {name: place for place, name in enumerate(scale.categories or ())}
    encode: Callable[[Any], Json] = places.get if layer.rule.categorical else encode_number
    return {
        "name": layer.name,
        "nodes": [graph.position[node] for node in nodes],
        "values": [encode(layer.values[node]) for node in nodes],
        "fields": [[key, [texts.get(n, "") for n in nodes]] for key, texts in layer.fields.items()],
        "label": layer.label,
        "tooltip": layer.tooltip,
        "column": layer.column,
        "note": layer.note,
    }
