import io
import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

import observatory_widgets as ow
from observatory_widgets._graph.layout.boxes import Box
from observatory_widgets._graph.layout.diagram import draw
from observatory_widgets._views.still import marks, palette
from observatory_widgets._views.still.graph.drawing import (
    GraphPanel,
    PanelDrawing,
    Swatch,
    groups_to_depth,
)
from observatory_widgets._views.still.graph.picture import Legend, Picture
from tests.cases import structures
from tests.views.small import forked


def texts(picture):
    return [e.text for e in ElementTree.fromstring(picture.svg()) if e.tag.endswith("text")]


def frames(frame):
    yield frame
    for child in frame.children:
        yield from frames(child.layout) if child.layout else ()


@pytest.mark.parametrize("name", ["unet", "densenet", "bert_int8", "t5"])
def test_with_everything_open_no_box_is_overlapped_or_crossed(name):
    diagram = draw(structures.load(name))
    opened = [box for box in diagram.root.walk() if box.children]
    for frame in frames(PanelDrawing(GraphPanel(diagram, name, opened=opened), 1000).layout):
        boxes = [(c.x, c.y, c.x + c.width, c.y + c.height) for c in frame.children]
        lines = [(e.x1, e.y1, e.x1, e.top) for e in frame.edges]
        lines += [(min(e.x1, e.x2), e.top, max(e.x1, e.x2), e.y2) for e in frame.edges]
        for a, b in [*combinations(boxes, 2), *((box, line) for box in boxes for line in lines)]:
            assert not (a[0] < b[2] and b[0] < a[2] and a[1] < b[3] - 0.1 and b[1] < a[3] - 0.1)
        assert all(left >= 0 and right <= frame.width for left, _, right, _ in boxes)


def test_the_first_view_fits_a_page_and_a_selection_is_revealed():
    diagram = draw(structures.load("resnet50_int8"))
    first = Picture([GraphPanel(diagram, "int8")])
    assert "stages.3" in texts(first)
    assert first.height < 1100
    revealed = Picture([GraphPanel(diagram, "int8", selected=["conv2d_30"])])
    assert ["conv2d" in " ".join(texts(picture)) for picture in (first, revealed)] == [False, True]


def test_panels_open_the_groups_that_the_first_does():
    def opened(drawing):
        placed = (child for frame in frames(drawing.layout) for child in frame.children)
        return {child.box.path for child in placed if child.layout and child.box.kind == "module"}

    first, second = (GraphPanel(draw(forked(suffix)), "stage") for suffix in ("", "2"))
    for leading, own, wanted in ((100, 1000, set()), (1000, 100, {"left"})):
        assert opened(PanelDrawing(second, own)) != wanted
        assert opened(PanelDrawing(second, own, PanelDrawing(first, leading))) == wanted


def test_a_delegate_is_no_level_of_depth_beside_other_stages():
    block = Box("module", "block", children=[Box("op")])
    root = Box("module", children=[Box("delegate", children=[block])])
    assert [block in groups_to_depth(root, 1, compared) for compared in (False, True)] == [
        False,
        True,
    ]


def test_a_closed_group_shows_its_worst_member_in_both_formats():
    swatches = {"conv2d_30": Swatch(2, "#741a5c", "bad"), "conv2d_31": Swatch(1, "#fbf3c9", "good")}
    panel = GraphPanel(draw(structures.load("resnet50_int8")), "int8", swatches=swatches)
    picture = Picture([panel], Legend("SQNR", ("40", "0")))
    assert [text for text in texts(picture) if text.endswith(("bad", "good"))] == ["1 bad"]
    image = Image.open(io.BytesIO(picture.png(2))).convert("RGB")
    assert image.size == (2 * picture.width, 2 * picture.height)
    wanted = ImageColor.getrgb("#741a5c")
    near = (
        n
        for n, c in image.getcolors()
        if max(abs(a - b) for a, b in zip(c, wanted, strict=True)) < 9
    )
    assert sum(near) > 1000


@pytest.mark.parametrize("name", ["</script>", "<img src=x onerror=a>", "a\x00\ud800\n…"])
def test_names_stay_text(name):
    graph = ow.Graph.from_dict({"nodes": [{"id": "a", "module": name}]})
    picture = Picture([GraphPanel(draw(graph), name)])
    assert texts(picture).count(marks.drawable(name)) == 2
    assert picture.png().startswith(b"\x89PNG")


def test_a_png_that_is_too_large_is_refused():
    diagram = draw(structures.load("bert_int8"))
    opened = [box for box in diagram.root.walk() if box.children]
    with pytest.raises(ValueError, match="use to_svg"):
        Picture([GraphPanel(diagram, "all", opened=opened)]).png(8)


def test_the_colours_are_those_of_the_viewer():
    theme = (Path(__file__).parents[2] / "js/src/shared/theme.ts").read_text()
    assert set(re.findall("#[0-9a-f]{6}", Path(palette.__file__).read_text())) - {"#000000"} <= set(
        re.findall("#[0-9a-f]{6}", theme)
    )
