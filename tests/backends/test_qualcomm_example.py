"""Pretrained models go through Qualcomm's flow under `observatory run`."""

import sys
from pathlib import Path

import pytest
import torch

import observatory_widgets as ow
from observatory_widgets._cli.main import main
from tests.backends import qualcomm_flow as flow

pytestmark = pytest.mark.needs("qualcomm")

EXAMPLES = Path(__file__).parents[2] / "examples"
# A node of the export, the converted module's, QNN's tensor, and whether that is channels last.
TENSORS = {
    "resnet18": [
        ("batch_norm", "conv2d", "aten_convolution_default@0", True),
        ("max_pool2d", "max_pool2d", "aten_max_pool2d_with_indices_default@0", True),
        ("batch_norm_9", "conv2d_9", "aten_convolution_default_9@0", True),
        ("add_7", "add_7", "aten_add_tensor_7@0", True),
        ("relu_16", "relu_16", "aten_relu_default_16@0", True),
        ("linear", "linear", "aten_linear_default@0", False),
    ],
    "block": [
        ("linear", "linear", "aten_linear_default@0", False),
        ("transpose_2", "transpose_2", "aten_permute_copy_default_2@0", False),
        ("linear_3", "linear_3", "aten_linear_default_3@0", False),
        ("layer_norm", "layer_norm", "aten_native_layer_norm_default@0", False),
        ("gelu", "gelu", "aten_gelu_default@0", False),
        ("layer_norm_1", "layer_norm_1", "aten_native_layer_norm_default_1@0", False),
    ],
}


@pytest.mark.parametrize("name", TENSORS)
def test_the_report_has_the_simulators_layers(name, tmp_path, monkeypatch):
    # The command takes these over, as `python` would.
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    monkeypatch.setattr(sys, "argv", list(sys.argv))
    monkeypatch.setattr(sys, "path", list(sys.path))
    archive, page, pte = (tmp_path / file for file in ("run.zip", "run.html", "model.pte"))
    script = [EXAMPLES / "export_qualcomm.py", "-m", name, "-s", 64, "--dump", "-o", pte]
    assert not main(list(map(str, ["run", "--archive", archive, "--html", page, *script])))
    made = vars(sys.modules["__main__"])

    obs = ow.load(archive)
    blocks = [block for record in obs for shown in record.blocks.values() for block in shown]
    assert not [block for block in blocks if type(block).__name__ == "Failure"]
    data = obs["final program"].data
    assert data["accuracy"]["executed_on"] == data["layer_accuracy"]["executed_on"] == "simulator"
    assert data["latency"]["p50_cycles"] > 0
    found = {row["reference_node"]: row["sqnr_db"] for row in data["layer_accuracy"]["layers"]}
    assert min(found.values()) > 8  # Each op has a number, and none is of another's value.
    assert len(data["layer_accuracy"]["without_value"]) <= 2

    samples = made["inputs"]
    sample = samples[data["layer_accuracy"]["sample"]]
    ep = torch.export.export(made["module"], sample)
    converted, values = flow.quantize(ep, samples), flow.float_values(ep, sample)
    _, tensors, _ = flow.run(pte.read_bytes(), sample, tmp_path)
    for node, twin, tensor, nhwc in TENSORS[name]:
        expected = flow.sqnr(
            values[node], flow.decoded(tensors[tensor], converted, twin, nhwc=nhwc)
        )
        assert found[node] == pytest.approx(expected, abs=0.02), node
