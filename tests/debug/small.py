"""Small stages, and their values from a run that owes nothing to the package."""

import functools

import torch
from torch import nn

from tests.cases.pipeline import Pipeline


def export(case):
    module, args, extra = case()
    return torch.export.export(module, args, **extra)


def values_of(module, args):
    """Each node's tensor in float64, by FX's own interpreter."""
    values = {}

    class Recorder(torch.fx.Interpreter):
        def run_node(self, node):
            value, name = super().run_node(node), node.name.replace("input_1", "input")
            if isinstance(value, torch.Tensor) and node.op.startswith(("call", "placeholder")):
                values[name] = value.detach().clone().double()
            return value

    with torch.no_grad():
        Recorder(module).run(*args)
    return values


class Logarithm(nn.Module):
    def __init__(self):
        super().__init__()
        self.fc, self.out = nn.Linear(4, 4), nn.Linear(4, 2)

    def forward(self, x):
        return self.out((self.fc(x).relu_() + x).log().tanh())


@functools.cache
def logarithm():
    """`log` makes NaN of a negative sum, which only the second sample has."""
    torch.manual_seed(0)
    net = Logarithm()
    samples = [torch.rand(3, 4) + 1, torch.randn(3, 4) * 3, torch.rand(3, 4) + 1]
    return torch.export.export(net, (samples[0],)), samples


@functools.cache
def mlp():
    """Calibrated on small inputs, so that its third sample is clipped. The fourth repeats it."""
    torch.manual_seed(0)
    net = nn.Sequential(nn.Linear(8, 16), nn.ReLU(), nn.Linear(16, 4)).eval()
    stages = Pipeline(net, (torch.randn(6, 8),))
    loud = torch.randn(6, 8) * 5
    stages.samples = [stages.args, (stages.args[0] * 1.01,), (loud,), (loud.clone(),)]
    return stages


def rows(hits, *columns):
    return list(hits[list(columns)].itertuples(index=False, name=None))
