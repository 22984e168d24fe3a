"""Small finished programs, and a run of one that owes nothing to the package."""

import functools

import torch
from executorch.exir import to_edge_transform_and_lower
from executorch.runtime import Runtime
from torch import nn

from examples.pretrained import XnnpackPartitioner, lower
from tests.cases.pipeline import Net, Pipeline


def finish(ep, *config):
    return lower(ep).to_executorch(*config)


def save(program, path):
    path.write_bytes(program.buffer)
    return path


def run(program, args, method="forward"):
    return Runtime.get().load_program(program.buffer).load_method(method).execute(args)


def record(program, samples, folder, method="forward", size=1 << 18):
    """Write an ETDump as a device would."""
    loaded = Runtime.get().load_program(program.buffer, enable_etdump=True, debug_buffer_size=size)
    for sample in samples:
        loaded.load_method(method).execute(sample)
    files = {"etdump": folder / "run.etdump", "debug_buffer": folder / "debug.bin"}
    loaded.write_etdump_result_to_file(*map(str, files.values()))
    return files


@functools.cache
def convnet():
    torch.manual_seed(0)
    layers = [nn.Conv2d(4, 4, 3), nn.BatchNorm2d(4), nn.ReLU(True), nn.Conv2d(4, 4, 3)]
    net = nn.Sequential(*layers, nn.Flatten(), nn.Dropout(), nn.Linear(64, 5)).eval()
    stages = Pipeline(net, (torch.randn(2, 4, 8, 8),))
    stages.samples = [(torch.randn(2, 4, 8, 8),) for _ in range(3)]
    stages.program = finish(stages.quantized)
    return stages


@functools.cache
def two_methods():
    """`heads` is one delegate with three results of one shape. `scale` takes keywords."""

    class Scale(nn.Module):
        def forward(self, x, *, gain, shift):
            return {"scaled": x * gain + shift, "same": x + 0.5}

    torch.manual_seed(0)
    linears = {name: nn.Linear(6, 6) for name in "abc"}
    heads = Net(lambda s, x: (s.c(x), s.a(x).cumsum(0), s.b(x)), **linears)
    x = torch.randn(3, 6)
    eps = {
        "heads": torch.export.export(heads, (x,)),
        "scale": torch.export.export(Scale(), (x,), {"gain": x + 1, "shift": x - 2}),
    }
    program = to_edge_transform_and_lower(eps, partitioner=[XnnpackPartitioner()]).to_executorch()
    return eps, program, Scale()


def counter(start=5.0):
    net = Net(lambda self, x: x + self.total.add_(1), total=torch.full((2,), start))
    return torch.export.export(net, (torch.ones(2),))
