import base64
import io
import math
import re
from pathlib import Path

import pytest
import torch
from PIL import Image

from observatory_widgets import CompareView, GraphView, layer_table
from observatory_widgets._views.graph import still as stills
from observatory_widgets._views.still.palette import CATEGORIES, ramp_colour
from tests.cases import diagnoses
from tests.cases.builders import lower
from tests.cases.pipeline import Pipeline
from tests.views.small import forked


def test_pictures_have_the_colours_and_depth_that_were_asked_for(tmp_path):
    view = CompareView({"before": forked(), "after": forked()})
    view.add_layer("time", {"a": 1, "b": 3}, unit="ms")
    whole = view.to_svg(tmp_path / "all.svg", depth=math.inf).read_text("utf-8")
    closed = view.to_svg(tmp_path / "top.svg", depth=0).read_text("utf-8")
    assert all(text in whole for text in ("before", "after", "tanh", "3 ms"))
    assert "tanh" not in closed
    image = Image.open(view.to_png(tmp_path / "top.png", depth=0)).convert("RGB")
    assert tuple(bytes.fromhex(ramp_colour(1)[1:])) in {c for _, c in image.getcolors(1 << 24)}
    for depth in (-1, "all"):
        with pytest.raises(ValueError, match=r"depth.*math\.inf"):
            view.to_svg(tmp_path / "bad.svg", depth=depth)
    with pytest.raises(ValueError, match="scale must be"):
        view.to_png(tmp_path / "bad.png", scale="2x")


@pytest.mark.parametrize("layer", [None, "Op type", "Multiplies"])
def test_the_mime_bundle_has_a_picture(layer):
    view = GraphView(forked())
    view.colour_by = layer
    data, _ = view._repr_mimebundle_()
    assert Image.open(io.BytesIO(base64.b64decode(data["image/png"]))).width > 200


def test_the_widget_outlives_a_picture_that_fails(monkeypatch):
    monkeypatch.setattr(stills, "Picture", None)
    with pytest.warns(UserWarning, match="picture was left out"):
        data, _ = GraphView(forked())._repr_mimebundle_()
    assert sorted(data) == ["application/vnd.jupyter.widget-view+json", "text/plain"]


def test_categories_have_the_colours_of_the_canvas():
    theme = (Path(__file__).parents[2] / "js/src/shared/theme.ts").read_text("utf-8")
    assert re.search(r'CATEGORIES =\s+"(.*)"', theme)[1].split() == list(CATEGORIES)


def test_a_picture_says_what_was_simulated(tmp_path):
    stages = Pipeline(*diagnoses.outlier())
    lowered = lower(torch.export.export(stages.converted, stages.calibration[0]))
    view = GraphView(stages.float)
    view.add_layer("error", layer_table(stages.float, lowered, stages.calibration))
    for each in (view, CompareView([stages.float, lowered], stages.calibration)):
        assert "was simulated" in each.to_svg(tmp_path / "view.svg").read_text()
