"""Writes graphs without weights, sample values or addresses, so that they can still be matched."""

from __future__ import annotations

import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence

from ..._core.json_data import Json
from ..._graph.formats.graph_json import write_dict
from ..._graph.matching.signatures import alike
from ..._graph.model import Graph, Node
from .scrubbing import encodable

_Sketch = tuple[float, ...]
_NUMBER = r"(?:-?(?:\d+\.?\d*(?:e[-+]?\d+)?|inf)|nan)"
_LONG_LIST = re.compile(rf"(?:[\[(]*{_NUMBER}[\])]*, ){{16}}")
_FLOAT_LIST = re.compile(r"(?:\[*-?\d+\.\d+(?:e[-+]?\d+)?\]*, ){4}")
_MARK = 1000.0  # Checksum values start here, above any real sketch of rows under a million long.


def write_graphs(graphs: Sequence[Graph], clean: Callable[[str], str]) -> list[Json]:
    """Return each graph as `Graph.to_dict` does, with private data removed."""
    sketches, exports = _sketch_checksums(graphs), dict[int, int]()
    written = []
    for graph in graphs:
        document = write_dict(graph)
        graph_checksum = _checksum([(node.id, node.target, node.fingerprint) for node in graph])
        for node, entry in zip(graph, document["nodes"], strict=True):
            if node.sketch:
                entry["sketch"] = list(sketches[node.sketch])
            if origin := node.origin:
                # Counting from 0 would give the exports of two unrelated runs the same number.
                export_id = _checksum((graph_checksum, len(exports)))
                entry["origin"]["graph"] = exports.setdefault(origin.graph, export_id)
            if node.arguments:
                pairs = node.arguments
                entry["arguments"] = [[k, clean(_redact(node, k, v, clean))] for k, v in pairs]
            if node.details:
                entry["details"] = {clean(key): clean(text) for key, text in node.details}
            if node.source:
                entry["source"].update(file=clean(node.source.file), code=clean(node.source.code))
            entry |= {
                key: clean(entry[key]) for key in ("reason", "hint", "target") if key in entry
            }
        written.append(document)
    return written


def _redact(node: Node, name: str, text: str, clean: Callable[[str], str]) -> str:
    """The text, or a checksum for a constant input, weight or result, or for a long list."""
    is_constant = node.kind in ("input", "weight", "output") or node.target == "operator.literal"
    is_value = is_constant and name.startswith("value")
    is_list = text.startswith(("[", "(")) and (_LONG_LIST.match(text) or _FLOAT_LIST.match(text))
    is_data = is_value or is_list or text.startswith(("b'", 'b"', "tensor("))
    if is_data and not text.startswith("…"):
        return f"… (checksum {_checksum(clean(text)):08x})"
    return text


def _sketch_checksums(graphs: Sequence[Graph]) -> dict[_Sketch, _Sketch]:
    """Map weight sketches, which reveal sums of weights, to checksums. Similar sketches share one.

    The checksums still pair the ops of a .pte with those of its export.
    """
    by_shape: dict[object, dict[_Sketch, None]] = defaultdict(dict)
    for graph in graphs:
        for node in graph:
            if node.sketch:
                by_shape[node.outputs[0].shape if node.outputs else None][node.sketch] = None
    digests: dict[_Sketch, _Sketch] = {}
    for sketches in by_shape.values():
        for group in _groups_of_alike([s for s in sketches if min(s) < _MARK]):
            code = tuple(_MARK + byte for byte in _checksum(group[0]).to_bytes(4, "big"))
            # A sketch of mostly zeros matches nothing, not even itself, so it gets no checksum.
            digests |= {s: code if alike(s, s) else (_MARK,) for s in group}
        digests |= {s: s for s in sketches if min(s) >= _MARK}
    return digests


def _groups_of_alike(sketches: list[_Sketch]) -> list[list[_Sketch]]:
    groups: list[list[_Sketch]] = []
    for sketch in sketches:
        matching = [group for group in groups if any(alike(sketch, other) for other in group)]
        groups = [group for group in groups if group not in matching]
        groups.append([*(other for group in matching for other in group), sketch])
    return groups


def _checksum(value: object) -> int:
    return zlib.crc32(encodable(repr(value)).encode())
