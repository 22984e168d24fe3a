"""Tiny .pte files, each made once for the whole run."""

import tempfile
from functools import cache
from pathlib import Path

import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import EdgeCompileConfig, to_edge_transform_and_lower
from torch import nn

from examples import pretrained
from tests.cases.pipeline import Net, export_function, stock_quantizer

_FOLDER = tempfile.TemporaryDirectory()


def write(name, data):
    path = Path(_FOLDER.name, name)
    path.write_bytes(data)
    return path


def finish(programs, *, delegate=False, config=None, **options):
    return to_edge_transform_and_lower(
        programs,
        partitioner=[XnnpackPartitioner()] if delegate else None,
        compile_config=EdgeCompileConfig(_check_ir_validity=False),
        **options,
    ).to_executorch(config)


def _convolutions(net, x):
    x = net.norm(net.stem(x)).relu()
    x = net.up(net.grouped(net.depthwise(x)))
    x = x.sort(-1).values.mean((2, 3))  # XNNPACK has no sort, so there are two delegates.
    return net.right(x), net.left(x)


@cache
def convnet():
    """Every kind of convolution, and two linear layers that only their weights tell apart."""
    with torch.random.fork_rng():
        torch.manual_seed(0)
        net = Net(
            _convolutions,
            stem=nn.Conv2d(3, 8, (3, 2), stride=2),
            norm=nn.BatchNorm2d(8),
            depthwise=nn.Conv2d(8, 16, 3, groups=8),
            grouped=nn.Conv2d(16, 12, 2, groups=2),
            up=nn.ConvTranspose2d(12, 6, 2, stride=2, groups=2),
            left=nn.Linear(6, 20),
            right=nn.Linear(6, 20),
        )
        nn.init.normal_(net.norm.weight)
        return torch.export.export(net.eval(), (torch.randn(1, 3, 15, 12),))


@cache
def convnet_file():
    return write("convnet.pte", finish(convnet(), delegate=True).buffer)


@cache
def mlp():
    with torch.random.fork_rng():
        torch.manual_seed(1)
        net = nn.Sequential(nn.Linear(16, 32), nn.ReLU(), nn.Linear(32, 8))
        return torch.export.export(net.eval(), (torch.randn(2, 3, 16) / 1000,))


@cache
def quantized_mlp():
    args = mlp().example_inputs[0]
    quantizer = stock_quantizer()
    return torch.export.export(pretrained.quantize(mlp(), [args], quantizer), args)


@cache
def mlp_file(*, int8=False, delegate=True):
    program = finish(quantized_mlp() if int8 else mlp(), delegate=delegate)
    return write(f"mlp_{int8}_{delegate}.pte", program.buffer)


def _count(net, x):
    net.total.add_(x.sum(0))
    return (x * net.total).view(-1)


@cache
def methods():
    x = torch.ones(2, 3)
    return {
        "encode": export_function(lambda x: x.relu().neg(), x),
        "decode": torch.export.export(Net(_count, total=torch.zeros(3)), (x,)),
    }


@cache
def methods_file():
    return write("methods.pte", finish(methods(), constant_methods={"width": 3}).buffer)
