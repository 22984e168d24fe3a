import base64
import io
import math
import re
from pathlib import Path
from unittest import mock

import pandas as pd
import pytest
import torch
from PIL import Image

from observatory_widgets import CompareView, GraphView, TableView, layer_table, sensitivity_table
from observatory_widgets._views.graph import still as stills
from observatory_widgets._views.graph.overlays.builtin import error_layers
from observatory_widgets._views.still.chart import TextFlow
from observatory_widgets._views.still.marks import TextMark, shorten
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
    layers, noted, sensitive = (GraphView(stages.float) for _ in range(3))
    table = layer_table(stages.float, lowered, stages.calibration)
    layers.add_layer("error", table)
    noted.add_layer("error", table, note="A note of my own")
    sensitive.add_layer("impact", sensitivity_table(stages.float, lowered, stages.calibration))
    compare = CompareView([stages.float, lowered], stages.calibration)
    for each in (layers, noted, sensitive, compare, compare.views[1]):
        assert "was simulated" in each.to_svg(tmp_path / "view.svg").read_text()
    assert "was simulated" in " ".join(texts_of(TableView(table)))


def texts_of(table):
    """The texts in the picture of a table."""
    with mock.patch.object(TextFlow, "png", lambda page: page.marks):
        return [mark.text for mark in table._preview() if isinstance(mark, TextMark)]


def test_the_picture_of_a_wide_table_has_its_numbers_and_says_what_was_not_measured():
    names = {f"name {n}": ["a long name of a module " * 3] * 2 for n in range(5)}
    reason = "not measured: the samples cannot show damage, since both stages return only zeros"
    figures = {"sqnr_db": [17.25, math.nan], "executed_on": "simulation", "note": ["", reason]}
    texts = texts_of(TableView(pd.DataFrame(names | figures)))
    assert "17.25" in texts
    assert f"note of row 2: {reason}" in " ".join(texts)
    assert any(text.endswith("simulation") for text in texts)


@pytest.mark.parametrize("room", [80, 160, 240])
def test_a_cut_name_keeps_quantize_and_dequantize_apart(room):
    ops = [f"{op}_per_tensor_default_{n}" for op in ("quantize", "dequantize") for n in (1, 2)]
    assert len({shorten(f"call_1/quantized_decomposed_{op}", room) for op in ops}) == len(ops)


def test_a_node_that_two_ops_were_merged_into_shows_the_worse_local_error():
    rows = {"node": ["a", "b"], "candidate_node": "merged", "local_sqnr_db": [25.0, 100.0]}
    table = pd.DataFrame(rows).assign(sqnr_db=20.0, max_abs_err=1.0, cosine=0.9, note="")
    for layer in error_layers({"lowered": table})[1]:
        assert "25.0 dB local" in layer.fields["SQNR"]["merged"]
