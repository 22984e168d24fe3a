"""A real lowering for Cortex-M, which needs Arm's tools.

`python -m tests.backends.cortex_m_flow` writes its result to cortex_m.pte, for the tests that run
without those tools.
"""

from pathlib import Path

import torch
from executorch.exir import to_edge
from torch import nn
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

from tests.cases.pipeline import Net

PTE = Path(__file__).with_name("cortex_m.pte")


def export():
    """Each kind of convolution, a linear layer, and a cumsum that has no Cortex-M kernel."""

    def forward(self, x):
        x = self.conv(x).relu()
        x = nn.functional.avg_pool2d(self.up(self.depthwise(x) + x), 2)
        return self.fc(x.permute(0, 2, 3, 1).reshape(1, -1)).cumsum(1)

    torch.manual_seed(0)
    net = Net(
        forward,
        conv=nn.Conv2d(3, 8, 3),
        depthwise=nn.Conv2d(8, 8, 3, padding=1, groups=8),
        up=nn.ConvTranspose2d(8, 4, 2, 2),
        fc=nn.Linear(144, 5),
    )
    sample = (torch.randn(1, 3, 8, 8).to(memory_format=torch.channels_last),)
    return torch.export.export(net.eval(), sample), sample


def lower(ep, sample):
    from executorch.backends.cortex_m.edge_compile_config import cortex_m_edge_compile_config
    from executorch.backends.cortex_m.passes.cortex_m_pass_manager import CortexMPassManager
    from executorch.backends.cortex_m.quantizer.quantizer import CortexMQuantizer

    prepared = prepare_pt2e(ep.module(check_guards=False), CortexMQuantizer())
    prepared(*sample)
    quantized = torch.export.export(convert_pt2e(prepared), sample)
    edge = to_edge(quantized, compile_config=cortex_m_edge_compile_config())
    edge._edge_programs["forward"] = CortexMPassManager(edge.exported_program()).transform()
    return edge


if __name__ == "__main__":
    PTE.write_bytes(lower(*export()).to_executorch().buffer)
