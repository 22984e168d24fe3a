"""Small diagnoses and repairs for the tests of their displays."""

import torch
from torch import nn

import observatory_widgets as ow
from tests.cases.pipeline import Net, Pipeline

MARKUP = "</script><img src=x onerror=alert(1)>"


def diagnosed(case, name="quantized"):
    stages = Pipeline(*case())
    return ow.diagnose(stages.float, ow.Record(name, stages.converted))


def outlier():
    """Channel 5 of `block.0` is huge, and nothing reads it."""
    torch.manual_seed(0)
    block, head = nn.Sequential(nn.Linear(16, 32), nn.GELU()), nn.Linear(32, 8)
    with torch.no_grad():
        block[0].bias[5], head.weight[:, 5] = -500, 0
    net = Net(lambda self, x: self.head(self.block(x)), block=block, head=head)
    return net.eval(), (torch.randn(64, 16),), {}


def raising():
    """A pass has made the embedding's indices floats."""
    net = Net(lambda self, x: self.table(x + 1) * 2, table=nn.Embedding(8, 4))
    reference = torch.export.export(net, (torch.arange(4),))
    candidate = torch.export.export(net, (torch.arange(4),)).module()
    add = next(node for node in candidate.graph.nodes if node.name == "add")
    add.args = (add.args[0], 1.0)
    candidate.recompile()
    return ow.diagnose(reference, candidate)


def repaired():
    stages = Pipeline(*outlier())
    return ow.repair(stages.float, stages.quantizer, stages.calibration, max_float_share=1)
