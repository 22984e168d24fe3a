"""One model on XNNPACK, Qualcomm and Arm, in one report."""

import pytest
import torch
from torch import nn

import observatory_widgets as ow
from examples import pretrained
from tests.backends import qualcomm_flow as qualcomm
from tests.browser.canvas import Canvas
from tests.browser.lab import browse

pytestmark = pytest.mark.needs("qualcomm", "arm")

NAMES = ["XNNPACK", "Qualcomm", "Arm"]


@pytest.fixture(scope="module")
def obs():
    from tests.backends import arm_flow as arm

    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        layers = [nn.Conv2d(4, 8, 3), nn.ReLU(), nn.Conv2d(8, 8, 3), nn.ReLU(), nn.Flatten()]
        model = nn.Sequential(*layers, nn.Linear(128, 10)).eval()
        samples = [(torch.randn(2, 4, 8, 8),)]
    ep, spec = torch.export.export(model, samples[0]), arm.TosaCompileSpec("TOSA-1.0+INT")
    lowered = [
        pretrained.lower(torch.export.export(pretrained.quantize(ep, samples), samples[0])),
        qualcomm.lower(qualcomm.quantize(ep, samples), samples[0]),
        arm.lower(arm.quantize(ep, spec, samples), spec),
    ]
    obs = ow.Observatory(inputs=samples, lenses=["accuracy", "graph", "delegation"])
    obs.collect("float", ep)
    for name, manager in zip(NAMES, lowered, strict=True):
        obs.collect(name, manager.to_executorch())
    return obs


def test_each_backend_is_measured_against_the_one_float_model(obs):
    assert [obs[name].reference for name in NAMES] == [obs["float"]] * 3
    measured = [obs[name].data["accuracy"] for name in NAMES]
    assert [each["executed_on"] for each in measured] == ["runtime", "simulator", "simulator"]
    assert [each["sqnr_db"] for each in measured] == pytest.approx([40] * 3, abs=20)


def test_a_layer_that_is_picked_in_one_pane_is_selected_in_all(obs, tmp_path):
    view = obs.view()
    view.ticked = NAMES
    with browse() as (page, _):
        page.goto(view.to_html(tmp_path / "report.html").as_uri())
        (root := page.locator("[data-ow-ready]")).wait_for()
        panes = [Canvas(root, pane) for pane in range(3)]
        for picked, layer in zip(panes, ["0", "2", "5"], strict=True):
            picked.click(name=layer)
            for pane in panes:
                assert [box["name"] for box in pane.boxes(selected=True)] == [layer]
