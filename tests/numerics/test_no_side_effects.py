"""Looking at a model changes nothing about it."""

import copy

import pytest
import torch
from torch import nn
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e, prepare_qat_pt2e

import observatory_widgets as ow
from examples.pretrained import lower, xnnpack
from tests.cases import models
from tests.cases.pipeline import Net


def look(reference, stage, samples):
    ow.GraphView(stage)
    ow.CompareView([reference, stage], inputs=samples)
    ow.accuracy_table([reference, stage], samples)
    ow.layer_table(reference, stage, samples)


@pytest.mark.parametrize("qat", [False, True])
def test_quantizing_gives_the_same_bits(qat):
    def pipeline(look):
        module, args, _ = models.conv_bn_folded()
        wild = [args[0] * 50]
        ep = torch.export.export(module, args)
        reference = torch.export.export(copy.deepcopy(module), args)
        look(reference, ep, wild)
        config = xnnpack.get_symmetric_quantization_config(is_per_channel=True, is_qat=qat)
        prepare = prepare_qat_pt2e if qat else prepare_pt2e
        prepared = prepare(ep.module(), xnnpack.XNNPACKQuantizer().set_global(config))
        look(reference, prepared, wild)
        prepared(*args)
        look(reference, prepared, wild)
        converted = convert_pt2e(prepared)
        look(reference, converted, wild)
        lowered = lower(torch.export.export(converted, args))
        look(reference, lowered, wild)
        program = lowered.to_executorch()
        look(reference, program, wild)
        return converted.code, converted(*args).tolist(), program.buffer, torch.rand(1).item()

    assert pipeline(look) == pipeline(lambda *_: None)


@pytest.mark.parametrize("trace", ["export", "module", "symbolic"])
def test_buffers_inputs_and_the_generator_are_untouched(trace):
    def forward(self, x):
        self.steps.add_(1)
        return self.drop(self.norm(x.mul_(2))) + self.steps

    net = Net(forward, norm=nn.BatchNorm1d(3), drop=nn.Dropout(), steps=torch.zeros(1)).train()
    ep = torch.export.export(net, (torch.randn(4, 3),))
    stage = {
        "export": lambda: ep,
        "module": ep.module,
        "symbolic": lambda: torch.fx.symbolic_trace(
            nn.Sequential(nn.ReLU(True), net.norm, net.drop)
        ),
    }[trace]()
    x = torch.randn(4, 3)
    before = copy.deepcopy((net.state_dict(), x, ep.example_inputs, torch.get_rng_state()))
    look(stage, stage, x)
    look(ep, ep, None)
    ow.accuracy_table([stage], torch.utils.data.DataLoader(x, batch_size=4, shuffle=True))
    after = (net.state_dict(), x, ep.example_inputs, torch.get_rng_state())
    torch.testing.assert_close(after, before, rtol=0, atol=0)
    assert torch.is_grad_enabled()
