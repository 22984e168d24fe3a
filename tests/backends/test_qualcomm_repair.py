"""Raising layers to 16-bit activations, checked on the HTP simulator."""

import pytest
import torch
from torch import nn
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

import observatory_widgets as ow
from tests.backends import qualcomm_flow as flow

pytestmark = pytest.mark.needs("qualcomm")


class Outlier(nn.Module):
    """One feature of `loud` is huge and is never read, so 8 bits leave little for the others."""

    def __init__(self):
        super().__init__()
        self.first, self.loud, self.deaf, self.last = (nn.Linear(16, 16) for _ in range(4))
        with torch.no_grad():
            self.loud.bias[0], self.deaf.weight[:, 0] = 150, 0

    def forward(self, x):
        x = self.loud(self.first(x).relu()).transpose(0, 1)
        return self.last(self.deaf(x).relu())


@pytest.fixture
def outlier():
    torch.manual_seed(0)
    samples = [(torch.randn(2, 4, 16) * 3,) for _ in range(4)]
    return torch.export.export(Outlier().eval(), samples[0]), samples


def test_repair_raises_the_activations_and_the_simulator_agrees(outlier, tmp_path):
    ep, samples = outlier
    # The last sample has the extremes. Held out, it would be clipped at any width.
    goal = {"inputs": samples, "target_sqnr_db": 24, "max_float_share": 0}
    found = ow.repair(ep, flow.quantizer(), samples, **goal)
    assert found.reached
    assert found.steps.sqnr_db[0] < 20
    assert found.float_share == 0
    assert "activations_16bit" in found.code
    assert "keep_float" not in found.code

    lowered = flow.lower(found.model, samples[0])
    assert set(ow.delegation_table(lowered).backend) == {"QnnBackend"}
    output, _, _ = flow.run(lowered.to_executorch().buffer, samples[0], tmp_path)
    assert flow.sqnr(ep.module()(*samples[0]), output) > 21


def test_single_layers_are_raised_and_the_others_stay_in_8_bits(outlier, tmp_path):
    ep, samples = outlier
    adjusted = ow.AdjustedQuantizer(
        flow.quantizer(), activations_16bit=["loud", ":transpose", "deaf"]
    )
    prepared = prepare_pt2e(ep.module(), adjusted)
    for sample in samples:
        prepared(*sample)
    raised = convert_pt2e(prepared)

    lowered = flow.lower(raised, samples[0], dump_intermediate_outputs=True)
    assert set(ow.delegation_table(lowered).backend) == {"QnnBackend"}
    finished = lowered.to_executorch()
    output, tensors, _ = flow.run(finished.buffer, samples[0], tmp_path)
    assert flow.sqnr(ep.module()(*samples[0]), output) > 21
    assert tensors["aten_linear_default_1@0"].dtype == "uint16"
    assert tensors["aten_linear_default@0"].dtype == "uint8"

    table = ow.runtime_layer_table(ep, finished, samples[0]).set_index("node")
    loud = flow.decoded(tensors["aten_linear_default_1@0"], raised, "linear_1", nhwc=False)
    expected = flow.sqnr(flow.float_values(ep, samples[0])["linear_1"], loud)
    assert table.sqnr_db["linear_1"] == pytest.approx(expected, abs=0.01)


def test_every_kind_of_op_can_be_raised():
    model, samples = flow.cube()
    ep = torch.export.export(model, samples[0])
    adjusted = ow.AdjustedQuantizer(flow.quantizer(), activations_16bit="*")
    prepared = prepare_pt2e(ep.module(), adjusted)
    prepared(*samples[0])
    raised = convert_pt2e(prepared)
    quantize = torch.ops.quantized_decomposed.quantize_per_tensor.default
    limits = {node.args[4] for node in raised.graph.nodes if node.target is quantize}
    assert limits == {65535}

    lowered = flow.lower(raised, samples[0])
    assert set(ow.delegation_table(lowered).backend) == {"QnnBackend"}
    stages = [ep, flow.quantize(ep, samples[:1]), lowered.to_executorch()]
    _, usual, better = ow.accuracy_table(stages, samples[0]).sqnr_db
    assert better > usual + 2
