"""Graphs in an archive: without weight values, sample values or addresses, yet fit for matching."""

from __future__ import annotations

import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence

from ..._core.json_data import Json
from ..._graph.formats.graph_json import write_dict
from ..._graph.matching.weight_signatures import alike
from ..._graph.model import Graph, Node
from .scrubbing import encodable

_Sketch = tuple[float, ...]
_NUMBER = r"(?:-?(?:\d+\.?\d*(?:e[-+]?\d+)?|inf)|nan)"
_LONG_LIST = re.compile(rf"(?:[\[(]*{_NUMBER}[\])]*, ){{16}}")
_FLOAT_LIST = re.compile(r"(?:\[*-?\d+\.\d+(?:e[-+]?\d+)?\]*, ){4}")
_MARK = 1000.0  # A stand-in sketch starts here, above the sketch of any row under a million long.


def write_graphs(graphs: Sequence[Graph], clean: Callable[[str], str]) -> list[Json]:
    """Each graph as `Graph.to_dict` gives it, less what is private."""
    sketches, exports = _sketch_checksums(graphs), dict[int, int]()
    written = []
    for graph in graphs:
        document = write_dict(graph)
        mark = _checksum([(node.id, node.target, node.fingerprint) for node in graph])
        for node, entry in zip(graph, document["nodes"], strict=True):
            if node.sketch:
                entry["sketch"] = list(sketches[node.sketch])
            if origin := node.origin:
                # Counting from 0 would give the exports of two unrelated runs the same number.
                fresh = _checksum((mark, len(exports)))
                entry["origin"]["graph"] = exports.setdefault(origin.graph, fresh)
            if node.arguments:
                pairs = node.arguments
                entry["arguments"] = [[k, clean(_argument(node, k, v, clean))] for k, v in pairs]
            if node.details:
                entry["details"] = {clean(key): clean(text) for key, text in node.details}
            if node.source:
                entry["source"] |= {
                    "file": clean(node.source.file),
                    "code": clean(node.source.code),
                }
            entry |= {
                key: clean(entry[key]) for key in ("reason", "hint", "target") if key in entry
            }
        written.append(document)
    return written


def _argument(node: Node, name: str, text: str, clean: Callable[[str], str]) -> str:
    """The text, or a checksum for a constant input, weight or result, or for a long list."""
    constant = node.kind in ("input", "weight", "output") or node.target == "operator.literal"
    held = constant and name.startswith("value")
    listed = text.startswith(("[", "(")) and (_LONG_LIST.match(text) or _FLOAT_LIST.match(text))
    if (held or listed or text.startswith(("b'", 'b"', "tensor("))) and not text.startswith("…"):
        return f"… (checksum {_checksum(clean(text)):08x})"
    return text


def _sketch_checksums(graphs: Sequence[Graph]) -> dict[_Sketch, _Sketch]:
    """Replace sketches, which are sums of weights, by checksums that are alike where they were.

    This is what still pairs the ops of a .pte with those of its export.
    """
    by_shape: dict[object, dict[_Sketch, None]] = defaultdict(dict)
    for graph in graphs:
        for node in graph:
            if node.sketch:
                by_shape[node.outputs[0].shape if node.outputs else None][node.sketch] = None
    found: dict[_Sketch, _Sketch] = {}
    for sketches in by_shape.values():
        for family in _groups_of_alike([s for s in sketches if min(s) < _MARK]):
            code = tuple(_MARK + byte for byte in _checksum(family[0]).to_bytes(4, "big"))
            # One that is not even like itself, being mostly zeros, identifies nothing.
            found |= {s: code if alike(s, s) else (_MARK,) for s in family}
        found |= {s: s for s in sketches if min(s) >= _MARK}
    return found


def _groups_of_alike(sketches: list[_Sketch]) -> list[list[_Sketch]]:
    families: list[list[_Sketch]] = []
    for sketch in sketches:
        kin = [family for family in families if any(alike(sketch, other) for other in family)]
        families = [family for family in families if family not in kin]
        families.append([*(other for family in kin for other in family), sketch])
    return families


def _checksum(value: object) -> int:
    return zlib.crc32(encodable(repr(value)).encode())
