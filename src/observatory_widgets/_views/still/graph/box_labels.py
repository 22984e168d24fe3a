"""The text on a box, and the size that it gives the box."""

from __future__ import annotations

from typing import NamedTuple

from ...._core.numerals import counted
from ...._graph.layout.boxes import Box
from ...._graph.layout.diagram import Diagram
from ...._graph.model import Node, Value
from ..marks import text_width
from .placement import BoxSize

NAME_SIZE = 12.5
INSET = 9
STUB_GAP = 14


class BoxLabel(NamedTuple):
    """`tag` is a dtype other than float32. `stub` names values that arrive without an edge."""

    name: str
    detail: str
    tag: str
    stub: str

    def size(self, box: Box, badge: float) -> BoxSize:
        """Return the size of the box, given the width of its badge."""
        first = text_width(self.name, NAME_SIZE, True)
        second = text_width(self.detail) + (text_width(self.tag, bold=True) + 8 if self.tag else 0)
        aside = STUB_GAP + min(text_width(self.stub), 130) + 12 if self.stub else 0
        if box.kind in ("input", "output"):
            return BoxSize(min(first, 160) + (second and min(second, 140) + 6) + 24, 24, aside)
        width = min(max(first + badge, second, 78) + 2 * INSET, 260)
        return BoxSize(
            width, 38, aside, min(text_width(group_title(box), NAME_SIZE, True), 150) + 2 * INSET
        )


def group_title(group: Box) -> str:
    """Return the header of an open group. A delegate is named after its backend."""
    return group.type if group.kind == "delegate" else group.name


def box_label(diagram: Diagram, box: Box) -> BoxLabel:
    """Return the text on a closed box."""
    graph, leaves = diagram.graph, box.leaves()
    inside = set(leaves)
    arriving = (tensor.node for leaf in leaves for tensor in diagram.stubs.get(leaf, ()))
    names = dict.fromkeys(name.rpartition("/")[2] for name in arriving if name not in inside)
    if box.children or box.node is None:
        ops = sum(graph[leaf].kind == "op" for leaf in leaves)
        kind, tag = ("", box.type) if box.kind == "delegate" else (box.type, "")
        parts = [kind, counted(ops, "op")]
    else:
        node = graph[box.node]
        shapes = list(filter(None, map(_shape, node.outputs)))
        results = f"{shapes[0]} +{len(shapes) - 1}" if len(shapes) > 2 else ", ".join(shapes)
        parts, tag = [box.type, results], _dtype(diagram, node)
    detail = " · ".join(part for part in parts if part and part != box.name)
    return BoxLabel(box.name, detail, tag, ", ".join(names))


def _shape(value: Value) -> str:
    if value.shape is None:
        return ""
    sizes = "×".join(map(str, value.shape))
    return f"[{sizes}]" if len(value.shape) == 1 else sizes or "scalar"


def _dtype(diagram: Diagram, node: Node) -> str:
    graph, host = diagram.graph, diagram.folding.host
    folded = [graph[user] for user in graph.users[node.id] if host.get(user) == node.id]
    # These nodes return floats, even if they have quantization parameters.
    sources = [] if node.kind in ("input", "dequantize", "observer") else [node, *folded]
    quantized = (v.quantization.dtype for n in sources for v in n.outputs if v.quantization)
    dtype = next(quantized, node.outputs[0].dtype if node.outputs else "")
    return "" if dtype == "float32" else dtype or ""
