"""Small programs that are right, and cost more than they need to. Each returns a `Costly`."""

from typing import Any, NamedTuple

import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import to_edge_transform_and_lower
from torch import nn
from torch.export import Dim

from tests.cases import failures
from tests.cases.builders import Chain, draw, int8, pt2e


class Costly(NamedTuple):
    reference: Any
    ep: Any  # What was lowered.
    program: Any
    samples: list


class Call(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x)


def finish(ep, **options):
    partitioner = [XnnpackPartitioner(**options)]
    return to_edge_transform_and_lower(ep, partitioner=partitioner).to_executorch()


def build(model, samples, quantizer=None, dynamic_shapes=None, **options):
    reference = torch.export.export(model.eval(), samples[0], dynamic_shapes=dynamic_shapes)
    ep = pt2e(reference, samples, quantizer) if quantizer else reference
    return Costly(reference, ep, finish(ep, **options), samples)


def cache():
    model, samples, _ = failures.cache_is_copied()
    return build(model, samples)


def float_table():
    model, samples, options = failures.embedding_stays_float()
    return build(model, samples, options["quantizer"])


class Attention(nn.Module):
    def forward(self, x):
        heads = x.view(len(x), -1, 8, 8).transpose(1, 2)
        mask = (x[:, None, None, :, 0] > -1).expand(-1, 1, x.shape[1], -1)
        return nn.functional.scaled_dot_product_attention(heads, heads, heads, mask)


def attention():
    return build(Chain(up=nn.Linear(64, 64), attend=Attention()), draw(1, 96, 64, count=2))


def portable_op():
    layers = {"up": nn.Linear(32, 256), "scan": Call(lambda x: x.cumsum(0).erf().sinh())}
    return build(Chain(**layers, down=nn.Linear(256, 4)), [(torch.randn(256, 32) / 9,)])


class Positions(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("rates", torch.rand(128))

    def forward(self, x):
        return x + (torch.arange(256.0)[:, None] * self.rates).tan().atan()


def constant():
    return build(Chain(place=Positions(), down=nn.Linear(128, 4)), draw(256, 128, count=1))


def convolutions():
    return Chain(**{f"conv{i}": nn.Conv2d(8, 8, 1) for i in range(6)})


def a_partition_for_each_op():
    return build(convolutions(), draw(1, 8, 256, 256, count=1), per_op_mode=True)


def cut_by_portable_ops():
    layers = {}
    for index in range(5):
        layers[f"conv{index}"] = nn.Conv2d(8, 8, 1)
        layers[f"cut{index}"] = Call(lambda x: x.repeat(1, 1, 1, 1))
    return build(Chain(**layers), draw(1, 8, 256, 256, count=1))


def tied():
    model = Chain(embed=nn.Embedding(4096, 64), head=nn.Linear(64, 4096, bias=False))
    model.head.weight = model.embed.weight
    return build(model, [(torch.randint(4096, (1, 3)),)])


def loose_bound():
    model = Chain(up=nn.Linear(16, 256), norm=nn.LayerNorm(256), down=nn.Linear(256, 4))
    samples = [(torch.randn(1, length, 16),) for length in (8, 12)]
    return build(model, samples, dynamic_shapes=({1: Dim("length", max=8192)},))


def large_activation():
    outer = Call(lambda x: torch.atan2(x[:, None], x[None]).mean(1))
    return build(Chain(up=nn.Linear(8, 16), pairs=outer), draw(320, 8, count=1))


def float_linear():
    model = Chain(big=nn.Linear(512, 512), **{f"fc{i}": nn.Linear(512, 512) for i in range(3)})
    quantizer = int8(is_per_channel=True, is_dynamic=True)
    quantizer.set_filter_function(lambda node: "big" not in str(node.meta.get("nn_module_stack")))
    return build(model, draw(1, 512, count=2), quantizer)


def table_and_attention():
    model = Chain(embed=nn.Embedding(8192, 64), up=nn.Linear(64, 64), attend=Attention())
    samples = [(torch.randint(8192, (1, 128)),)]
    return build(model, samples, int8(is_per_channel=True, is_dynamic=True))
