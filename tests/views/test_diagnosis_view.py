"""What a Diagnosis sends to the browser, and how it answers it."""

import base64
import io
import json
import math

import pytest
import torch
from PIL import Image

from observatory_widgets._diagnosis.quantization.histograms import _describe
from observatory_widgets._diagnosis.quantization.tensors import TensorPair
from observatory_widgets._views.diagnosis.wire import encode_tensor
from tests.cases import diagnoses, models
from tests.cases.pipeline import Net
from tests.views.small import unpack


@pytest.fixture(scope="module")
def broken():
    return diagnoses.diagnosed(diagnoses.outlier)


@pytest.fixture
def view(broken):
    yield broken.view
    broken.view.close()


def test_the_first_finding_is_selected_on_a_graph_coloured_by_local_sqnr(view):
    assert (view.selected, view.colour_by) == (["linear"], "Local SQNR")
    assert {"Finding", "Cumulative SQNR"} <= set(view.layers)


def test_the_bundle_has_the_widget_the_text_and_a_picture(broken, view):
    data, _ = broken._repr_mimebundle_()
    assert data["application/vnd.jupyter.widget-view+json"]["model_id"] == view.model_id
    assert data["text/plain"] == repr(broken)
    picture = Image.open(io.BytesIO(base64.b64decode(data["image/png"])))
    assert picture.height > 250
    assert len(picture.getcolors()) > 20


def test_a_collapsed_bulk_gets_a_histogram_of_its_own(view):
    output, weight = unpack(view._report)["inspections"]["linear"]["tensors"]
    assert output["whole"]["span"][0] < -499
    assert sum(output["whole"]["exact"]) == sum(output["whole"]["rounded"]) == 64 * 32
    assert -3 < output["bulk"]["span"][0] < output["bulk"]["span"][1] < 3
    assert output["levels"] <= 3
    assert output["channels"]["largest"][0] == 5
    assert weight["bulk"] is None


def test_one_bad_channel_among_many_survives_the_wire():
    exact = torch.ones(50_000, 2)
    exact[7, 0] = math.nan  # In both stages, so no error.
    rounded = exact.clone()
    rounded[31_337, 0] = math.nan
    sent = encode_tensor(_describe("Output", TensorPair(exact, rounded, 1), None))
    assert len(json.dumps(sent, allow_nan=False)) < 10_000
    assert (sent["lost"], sent["channels"]["worst"]) == (1, [31_337, "Infinity"])
    assert sent["channels"]["errors"].count("Infinity") == 1


def test_the_close_up_holds_the_level_that_the_bulk_was_rounded_to():
    exact = torch.cat([torch.linspace(0.2, 0.8, 50), torch.linspace(100, 500, 50)])[None]
    found = _describe("Output", TensorPair(exact, (exact / 2).round() * 2, 1), (0, 500))
    assert found.bulk.span[0] < 0 < 0.8 < found.bulk.span[1] < 1
    assert (found.levels, sum(found.bulk.rounded)) == (1, 50)


def test_a_switch_is_answered_with_what_if(broken, view):
    view.set_state({"_kept": ["block"]})
    wanted = broken.what_if(keep_float="block")
    assert view._outcome == {"kept": ["block"], "sqnr": pytest.approx(wanted, abs=1e-3)}
    assert wanted > broken.sqnr_db + 10


def test_errors_come_back_as_values(view):
    view.set_state({"_kept": ["blokc"], "_asked": {"node": "nowhere", "ticket": 1}})
    assert "Did you mean 'block'" in view._outcome["error"]
    assert view._inspection.keys() == {"node", "ticket", "error"}


def test_a_healthy_model_starts_with_nothing_selected():
    view = diagnoses.diagnosed(models.conv_bn_folded).view
    assert view.selected == []
    assert "Finding" not in view.layers


def test_a_candidate_that_raises_is_coloured_by_its_finding():
    diagnosis = diagnoses.raising()
    assert (diagnosis.view.selected, diagnosis.view.colour_by) == (["add"], "Finding")
    assert unpack(diagnosis.view._report)["sqnr"] == "NaN"
    assert "image/png" in diagnosis._repr_mimebundle_()[0]


def test_writing_a_page_leaves_no_widget_open(broken, tmp_path):
    assert broken.to_html(tmp_path / "page.html").stat().st_size > 50_000
    assert broken._view.comm is None


def charted(diagnosis, title):
    """The Channels chart of one of the first finding's tensors."""
    tensors = diagnosis.view._inspect(diagnosis.findings.node[0])["tensors"]
    diagnosis.view.close()
    return next(tensor["channels"] for tensor in tensors if tensor["title"].startswith(title))


def test_the_channels_chart_is_along_the_axis_on_which_an_output_is_wiped_out():
    def boxes_and_scores():
        torch.manual_seed(0)
        net = Net(lambda self, x: torch.cat([x[:, :4].sigmoid() * 640, x[:, 4:].sigmoid()], 1))
        return net, (torch.randn(2, 7, 40),), {}

    diagnosis = diagnoses.diagnosed(boxes_and_scores)
    assert "on axis 1" in diagnosis.findings.detail[0]
    channels = charted(diagnosis, "Output")
    assert (channels["axis"], channels["count"]) == (1, 7)


def test_the_channels_chart_of_a_weight_is_along_the_input_channel_that_is_named():
    def large_column():
        torch.manual_seed(0)
        layer, x = torch.nn.Linear(16, 8), torch.randn(64, 16)
        layer.weight.data[:, 11], x[:, 11] = 100, 0
        return Net(lambda self, x: self.fc(x), fc=layer).eval(), (x,), {}

    diagnosis = diagnoses.diagnosed(large_column)
    assert "input channel 11" in diagnosis.findings.detail[0]
    channels = charted(diagnosis, "Weight")
    assert (channels["axis"], channels["count"], channels["largest"][0]) == (1, 16, 11)
