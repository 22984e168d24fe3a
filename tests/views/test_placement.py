"""Still pictures and the browser place boxes with one algorithm, written in two languages."""

import pytest

from observatory_widgets._graph.layout.diagram import draw
from observatory_widgets._views.still.graph.placement import BoxSize, lay_out
from tests.cases import structures
from tests.cases.geometry import audit


def size(box):
    """The sizes that `js/test/random.ts` gives the browser's layout."""
    length = len(box.name)
    return BoxSize(60 + 7 * length, 38 if length % 3 else 24, 0 if length % 5 else 50, 70)


def layouts(layout):
    yield layout
    for child in layout.children:
        if child.layout:
            yield from layouts(child.layout)


@pytest.mark.parametrize(
    "name", ["resnet50_int8", "bert", "bert_edge", "unet", "densenet", "t5", "llama32_edge"]
)
def test_python_and_the_browser_give_the_same_positions(name):
    diagram = draw(structures.load(name))
    opened = {box for box in diagram.root.walk() if box.children}
    (report,) = audit([diagram])
    ours = layouts(lay_out(diagram, diagram.root, opened, size))
    for layout, group in zip(ours, report["groups"], strict=True):
        boxes = [n for box in layout.children for n in (box.x, box.y, box.width, box.height)]
        edges = [n for edge in layout.edges for n in (edge.x1, edge.y1, edge.x2, edge.y2)]
        assert boxes + edges == pytest.approx(group["positions"], abs=1e-6)
