"""Draws one graph: chooses the groups to open, and turns the placed boxes into marks."""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ...._core.numerals import plural
from ...._delegation.placement import delegate_of
from ...._graph.layout.boxes import Box
from ...._graph.layout.diagram import Diagram
from ...._graph.model import Node, Value
from ...graph.overlays.builtin import FallbackSummary
from .. import palette
from ..marks import Bend, Mark, Point, Rect, TextMark, Triangle, shorten, text_width
from .placement import HEADER, BoxSize, GroupLayout, PlacedBox, lay_out

NAME_SIZE = 12.5
INSET = 9
STUB_GAP = 14
_HEIGHT = 1000
_DOMINANT_SHARE = 0.7  # A group with this share of the model opens even if it overflows.
_MOST_ATTEMPTS = 24
_MOST_REVEALED = 8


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
        header = min(text_width(group_title(box), NAME_SIZE, True), 150) + 2 * INSET
        return BoxSize(width, 38, aside, header)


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
        ops = sum(graph[leaf].kind == "op" and not graph[leaf].inline for leaf in leaves)
        kind, tag = ("", box.type) if box.kind == "delegate" else (box.type, "")
        parts = [kind, plural(ops, "op")]
    else:
        node = graph[box.node]
        shapes = list(filter(None, map(_shape_text, node.outputs)))
        results = f"{shapes[0]} +{len(shapes) - 1}" if len(shapes) > 2 else ", ".join(shapes)
        parts, tag = [box.type, results], _dtype_tag(diagram, node)
    detail = " · ".join(part for part in parts if part and part != box.name)
    return BoxLabel(box.name, detail, tag, ", ".join(names))


def _shape_text(value: Value) -> str:
    if value.shape is None:
        return ""
    sizes = "×".join(map(str, value.shape))
    return f"[{sizes}]" if len(value.shape) == 1 else sizes or "scalar"


def _dtype_tag(diagram: Diagram, node: Node) -> str:
    graph, host = diagram.graph, diagram.folding.host
    folded = [graph[user] for user in graph.users[node.id] if host.get(user) == node.id]
    # These nodes return floats, even if they have quantization parameters.
    sources = [] if node.kind in ("input", "dequantize", "observer") else [node, *folded]
    quantized = (v.quantization.dtype for n in sources for v in n.outputs if v.quantization)
    dtype = next(quantized, node.outputs[0].dtype if node.outputs else "")
    return "" if dtype == "float32" else dtype or ""


class Swatch(NamedTuple):
    """A node's colour, as `#rrggbb`. A box shows the swatch of its highest-ranked member.

    Attributes:
        extreme: `max` or `min`, which a closed group writes before a number. Empty for a category.
        peer: Whether the value is one of a numbered series, in which no member is the worst.
    """

    rank: float
    colour: str
    text: str
    extreme: str = ""
    peer: bool = False


@dataclass(frozen=True)
class GraphPanel:
    """One graph of a picture.

    Attributes:
        swatches: Colours by node id. If given, a box without any is drawn as not measured.
        selected: The ids of the nodes to outline. The first view opens the groups around them.
        opened: The groups that are open, or None for the first view.
        gaps: Whether a box without a colour is drawn as not measured.
        fallbacks: What fell back to portable kernels, for a lowered stage.
    """

    diagram: Diagram
    title: str
    summary: str = ""
    swatches: Mapping[str, Swatch] | None = None
    selected: Collection[str] = ()
    opened: Collection[Box] | None = None
    gaps: bool = True
    fallbacks: FallbackSummary | None = None


class PanelDrawing:
    """A panel that is laid out. By default it opens the same groups as its `leader`."""

    def __init__(self, panel: GraphPanel, width: float, leader: PanelDrawing | None = None) -> None:
        self.panel = panel
        diagram = panel.diagram
        self._label = functools.cache(functools.partial(box_label, diagram))
        self._size = functools.cache(self._measure)
        self._borders = DelegateBorders(diagram)
        host = diagram.folding.host
        self._selected = {host[name] for name in panel.selected if name in host}
        self._swatches: dict[str, Swatch] = {}
        for name, swatch in sorted((panel.swatches or {}).items(), key=lambda item: item[1].rank):
            self._swatches[host.get(name, name)] = swatch

        def layout(opened: Collection[Box]) -> GroupLayout:
            return lay_out(diagram, diagram.root, opened, self._size)

        root = diagram.root
        self.opened: set[Box] = set(panel.opened or ())
        if panel.opened is None:
            self.opened = initial_groups(root, layout, width)
            if leader:
                leader_root = leader.panel.diagram.root
                self.opened = groups_like_leader(root, self.opened, leader_root, leader.opened)
        revealed = groups_around(root, self._selected if panel.opened is None else ())
        self.layout = layout(self.opened | revealed)

    def marks(self, x: float, y: float) -> Iterator[Mark]:
        """Draw the graph with its top left corner at a point."""
        return self._draw(self.panel.diagram.root, self.layout, x, y, 0)

    def _swatch(self, box: Box) -> Swatch | None:
        """Return a box's swatch, or None. A closed group shows the swatch of its worst member."""
        if not self._swatches or box.kind in ("input", "output"):
            return None
        inner = [self._swatches[b.node] for b in box.walk() if b.node and b.node in self._swatches]
        worst = max(inner, default=None)
        if worst is None or not box.children:
            return worst
        if worst.peer:
            distinct = len(set(inner))
            return worst._replace(text=f"{distinct} partitions") if distinct > 1 else worst
        if worst.extreme:
            return worst._replace(text=f"{worst.extreme} {worst.text}")
        count, text = inner.count(worst), worst.text
        return worst._replace(text=f"{text} ×{count}" if text[:1].isdigit() else f"{count} {text}")

    def _is_partly_delegated(self, box: Box) -> bool:
        swatches = (self._swatches.get(leaf) for leaf in box.leaves())
        return len({swatch.peer for swatch in swatches if swatch}) > 1

    def _measure(self, box: Box) -> BoxSize:
        swatch = self._swatch(box)
        return self._label(box).size(box, _badge_width(swatch) + 4 if swatch else 0)

    def _draw(
        self, group: Box, layout: GroupLayout, x: float, y: float, depth: int
    ) -> Iterator[Mark]:
        for child in layout.children:
            outline = Rect(x + child.x, y + child.y, child.width, child.height, 5)
            if child.layout:
                yield from _frame(child, outline, depth, self._swatches.get(child.box.node or ""))
                yield from self._draw(child.box, child.layout, outline.x, outline.y, depth + 1)
            else:
                yield from self._closed_box(child.box, outline)
            members = [child.box] if child.layout else child.box.walk()
            if self._selected and any(box.node in self._selected for box in members):
                yield outline._replace(stroke=palette.ACCENT, thickness=2)
        for x1, y1, top, x2, y2, arrow, _ in layout.edges:
            tip, bottom = x + x2, y + y2
            end = (tip, bottom - 4 if arrow else bottom)
            yield Bend((x + x1, y + y1), y + top, end, palette.EDGE)
            if arrow:
                corners = ((tip, bottom), (tip - 3, bottom - 5), (tip + 3, bottom - 5))
                yield Triangle(corners, palette.EDGE)
        for across, down in self._borders.within(group, layout):
            yield from diamond(x + across, y + down)

    def _closed_box(self, box: Box, outline: Rect) -> Iterator[Mark]:
        name, detail, tag, stub = self._label(box)
        x, y, width, height = outline[:4]
        if stub:
            yield from _stub(stub, x + width, y + height / 2)
        if box.kind in ("input", "output"):
            pill = outline._replace(radius=height / 2, fill=palette.CANVAS, stroke=palette.BORDER)
            # An input shows its own colour, and ignores a quantizer that is folded into it.
            if own := (self.panel.swatches or {}).get(box.node or ""):
                fill = palette.mix(palette.CANVAS, own.colour, 0.12)
                pill = pill._replace(fill=fill, stroke=own.colour, thickness=2.5)
            yield pill
            name = shorten(name, 160, NAME_SIZE, True)
            yield TextMark(x + 12, y + height / 2, name, palette.TEXT, NAME_SIZE, True)
            start = text_width(name, NAME_SIZE, True) + 18
            detail = shorten(f"{detail} {tag}".strip(), width - start - 8)
            yield TextMark(x + start, y + height / 2, detail)
            return

        swatch, is_coloured = self._swatch(box), self.panel.swatches is not None
        fill = palette.GROUP if box.children and not is_coloured else palette.CANVAS
        line = palette.DELEGATE if box.kind == "delegate" else palette.BORDER
        if swatch and self._is_partly_delegated(box):
            fill = palette.GROUP
        elif swatch:
            fill = palette.mix(fill, swatch.colour, 0.12)
            line = swatch.colour if swatch.peer and box.kind == "delegate" else line
        dashed = is_coloured and self.panel.gaps and not swatch
        card = outline._replace(fill=fill, stroke=line, dashed=dashed)
        if box.children:  # A second card behind the first marks a closed group.
            yield card._replace(x=x + 4, y=y + 3, width=width - 8)
        yield card
        room, badge = width - 2 * INSET, _badge_width(swatch) if swatch else 0
        name = shorten(name, room - badge, NAME_SIZE, True)
        yield TextMark(x + INSET, y + 12.5, name, palette.TEXT, NAME_SIZE, True)
        detail = shorten(detail, room - (text_width(tag, bold=True) + 6 if tag else 0))
        yield TextMark(x + INSET, y + 27.5, detail)
        ink = palette.DELEGATE if line == palette.DELEGATE else palette.MUTED
        yield TextMark(x + width - INSET + 2, y + 27.5, shorten(tag, room), ink, 10.5, True, "end")
        if swatch:
            yield Rect(x + width - badge - 4, y + 4, badge, 16, 3, swatch.colour)
            text, ink = shorten(swatch.text, badge - 8, 10.5, True), palette.ink_on(swatch.colour)
            yield TextMark(x + width - 4 - badge / 2, y + 12, text, ink, 10.5, True, "middle")


def _badge_width(swatch: Swatch) -> float:
    return min(max(text_width(swatch.text, 10.5, True) + 10, 36 if swatch.text else 16), 130)


def _frame(placed: PlacedBox, outline: Rect, depth: int, swatch: Swatch | None) -> Iterator[Mark]:
    fill = palette.CANVAS if depth % 2 else palette.FRAME
    line, ink = palette.RULE, palette.TEXT
    if placed.box.kind == "delegate":
        fill = palette.mix(palette.CANVAS, palette.DELEGATE, 0.06)
        line = ink = palette.DELEGATE
    if swatch and swatch.peer:
        fill = palette.mix(palette.CANVAS, swatch.colour, 0.06)
        line, ink = swatch.colour, palette.TEXT
    yield outline._replace(radius=8, fill=fill, stroke=line)
    name = shorten(group_title(placed.box), 150, NAME_SIZE, True)
    yield TextMark(outline.x + INSET, outline.y + HEADER / 2 + 2, name, ink, NAME_SIZE, True)


def _stub(text: str, x: float, y: float) -> Iterator[Mark]:
    """Yield the label that names the values which reach a box without an edge."""
    text = shorten(text, 130)
    yield Rect(x + 4, y - 0.5, STUB_GAP - 4, 1, fill=palette.EDGE)
    yield Triangle(((x, y), (x + 5, y - 3), (x + 5, y + 3)), palette.EDGE)
    yield Rect(x + STUB_GAP, y - 9, text_width(text) + 12, 18, 9, palette.CANVAS, palette.RULE)
    yield TextMark(x + STUB_GAP + 6, y, text)


class DelegateBorders:
    """Finds where tensors cross a delegate's border, as the browser does."""

    def __init__(self, diagram: Diagram) -> None:
        self._diagram = diagram
        self._delegate_of = delegate_of(diagram.graph)

    def within(self, group: Box, layout: GroupLayout) -> Iterator[Point]:
        """Yield the ends of a group's edges that lie on a delegate's border."""
        calls, reads = self._delegate_of, self._diagram.folding.reads
        if not calls:
            return
        # The border of a delegate inside a closed group is drawn at that group's own border.
        bordered = {
            vertex: child.box
            for vertex, child in enumerate(layout.children)
            if not child.layout or child.box.kind == "delegate"
        }
        for edge in layout.edges:
            tensor = self._diagram.nets[group][edge.wire.net]
            writer, reader = bordered.get(edge.wire.upper), bordered.get(edge.wire.lower)
            if writer and tensor.node in calls and _contains(writer, calls[tensor.node]):
                yield edge.x1, edge.y1
            if reader:
                readers = {calls.get(leaf) for leaf in reader.leaves() if tensor in reads[leaf]}
                if any(call and _contains(reader, call) for call in readers):
                    yield edge.x2, edge.y2


def diamond(x: float, y: float) -> Iterator[Mark]:
    """Yield the mark of a tensor that crosses a delegate's border."""
    for reach, colour in ((5.5, palette.CANVAS), (4, palette.TEXT)):
        for side in (-reach, reach):
            yield Triangle(((x - reach, y), (x + reach, y), (x, y + side)), colour)


def _contains(box: Box, node: str) -> bool:
    return any(inner.node == node for inner in box.walk())


def initial_groups(
    root: Box, layout: Callable[[Collection[Box]], GroupLayout], width: float
) -> set[Box]:
    """Return the groups to open: the largest first, while the picture fits a page."""
    opened, too_large = {root}, set[Box]()
    opened.update(_dominant_groups(root, _DOMINANT_SHARE * len(root.leaves())))
    for _ in range(_MOST_ATTEMPTS):
        # Blocks of one type open together, or the one open block would look special.
        batches: dict[tuple[str, str], list[Box]] = {}
        for box in _closed_groups(root, opened):
            if box not in too_large:
                batches.setdefault((box.kind, box.type), []).append(box)
        if not batches:
            break
        batch = max(batches.values(), key=lambda boxes: sum(len(box.leaves()) for box in boxes))
        size = layout(opened.union(batch))
        if size.width <= width and size.height <= _HEIGHT:
            opened.update(batch)
        else:
            too_large.update(batch)
    return opened


def groups_like_leader(
    root: Box, opened: Collection[Box], leader: Box, leader_opened: Collection[Box]
) -> set[Box]:
    """Return `opened`, changed so that each group is open where the leader's group is."""
    is_open = {key: box in leader_opened for box, key in _group_keys(leader)}
    return {root} | {box for box, key in _group_keys(root) if is_open.get(key, box in opened)}


def groups_around(root: Box, selected: Collection[str]) -> set[Box]:
    """Return the groups that contain a selection, or none if the selection is large."""
    opened: set[Box] = set()
    if 0 < len(selected) <= _MOST_REVEALED:
        _reveal(root, selected, opened)
    return opened


def groups_to_depth(group: Box, depth: float, compared: bool) -> Iterator[Box]:
    """Yield a group and `depth` levels of the groups inside it."""
    yield group
    for box in group.children:
        if box.children and depth >= 1:
            # Other stages have no delegate box, so it does not count as a level beside them.
            free = compared and box.kind == "delegate"
            yield from groups_to_depth(box, depth if free else depth - 1, compared)


def _group_keys(group: Box, module: str = "") -> Iterator[tuple[Box, tuple[str, ...]]]:
    """Yield each group with a key that is the same for that group in another stage.

    The same keys are in js/src/graph/navigation/pane-group.ts.
    """
    for box in group.children:
        if box.children and box.kind == "module":
            yield box, (box.path,)
            yield from _group_keys(box, box.path)
        elif box.children:
            yield box, (module, box.kind, box.node or box.name)
            yield from _group_keys(box, module)


def _dominant_groups(group: Box, least: float) -> list[Box]:
    for box in group.children:
        if box.children and box.kind != "range" and len(box.leaves()) > least:
            return [box, *_dominant_groups(box, least)]
    return []


def _closed_groups(group: Box, opened: Collection[Box]) -> list[Box]:
    inner = (_closed_groups(box, opened) if box in opened else [box] for box in group.children)
    return [box for boxes in inner for box in boxes if box.children]


def _reveal(box: Box, selected: Collection[str], opened: set[Box]) -> bool:
    """Add the groups around the selected nodes to `opened`, and return whether there are any."""
    holding = [child for child in box.children if _reveal(child, selected, opened)]
    if holding:
        opened.add(box)
    return bool(holding) or box.node in selected
