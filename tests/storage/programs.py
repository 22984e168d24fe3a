"""Tiny finished programs, each made once."""

from functools import cache

import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.exir import ExecutorchBackendConfig, to_edge_transform_and_lower
from torch import nn

from tests.cases.pipeline import Net, edge


def finish(lowered, **config):
    return lowered.to_executorch(ExecutorchBackendConfig(**config))


def tagger(seed=0):
    """An embedding and a norm on portable kernels, between delegates. The head is tied."""
    torch.manual_seed(seed)
    norm, embed, head = nn.BatchNorm2d(6), nn.Embedding(11, 8), nn.Linear(8, 11, bias=False)
    norm.running_var.uniform_(1, 2)
    norm.running_mean.normal_()
    head.weight = embed.weight
    model = Net(
        lambda m, image, ids: m.head(m.norm(m.fc(m.stem(image).flatten(1))) + m.embed(ids)),
        stem=nn.Sequential(nn.Conv2d(3, 6, 3, bias=False), norm, nn.ReLU()),
        fc=nn.Linear(24, 8),
        norm=nn.LayerNorm(8),
        embed=embed,
        head=head,
    )
    return torch.export.export(model.eval(), (torch.randn(1, 3, 4, 4), torch.tensor([2])))


def lower(programs, **options):
    return to_edge_transform_and_lower(programs, partitioner=[XnnpackPartitioner()], **options)


@cache
def delegated():
    return finish(lower(tagger(), generate_etrecord=True))


@cache
def two_methods():
    """They share one layer, and each has one of its own."""
    torch.manual_seed(0)
    layers = {"shared": nn.Linear(4, 4), "first": nn.Linear(4, 5), "second": nn.Linear(4, 7)}

    def method(name):
        used = {key: layers[key] for key in ("shared", name)}
        model = Net(lambda m, x: getattr(m, name)(m.shared(x)), **used)
        return torch.export.export(model, (torch.ones(2, 4),))

    methods = {"encode": method("first"), "decode": method("second")}
    return finish(to_edge_transform_and_lower(methods, constant_methods={"table": torch.ones(9)}))


def busy():
    """Views, a mutable buffer, tensor lists, an unused result and two outputs."""

    def forward(m, x):
        hidden = m.fc(x).view(2, 2, 4)
        m.count.add_(x.sum())
        left, right = hidden.relu().split(1)
        largest, _ = torch.max(left, 1)
        return torch.cat([left, right]).view(-1) + m.count + hidden.view(16), largest

    model = Net(forward, fc=nn.Linear(4, 8), count=torch.ones(3, 1))
    return edge(torch.export.export(model, (torch.ones(2, 4),)))


def save(program, path):
    path.write_bytes(program.buffer)
    return path
