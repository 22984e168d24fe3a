"""Small faulty models and lowerings, and a way to run a result without this package."""

import functools
import os
import time

import torch
from executorch.runtime import Runtime
from torch import nn
from torch.utils._pytree import tree_leaves

import observatory_widgets as ow
from tests.cases import failures
from tests.cases.builders import Chain, XnnpackPartitioner, draw, lower

ATAN = torch.ops.aten.atan.default


class Call(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x)


def around(**functions):
    """A model with each function as a module between two linear layers, and two samples."""
    layers = {name: f if isinstance(f, nn.Module) else Call(f) for name, f in functions.items()}
    return Chain(up=nn.Linear(8, 8), **layers, down=nn.Linear(8, 4)), draw(2, 4, 8, count=2)


def on_xnnpack(model, samples=None, **options):
    return ow.troubleshoot(model, samples, partitioner=XnnpackPartitioner(), **options)


@functools.cache
def case(name):
    """A case's model, samples and options, with its result."""
    torch.manual_seed(0)
    model, samples, options = getattr(failures, name)()
    return model, samples, options, on_xnnpack(model, samples, **options)


def rows(result, *columns):
    columns = columns or ("step", "kind", "module", "verified")
    return [tuple(row) for row in result.findings[list(columns)].itertuples(index=False)]


def has_atan(ep):
    return bool(ep.graph.find_nodes(op="call_function", target=ATAN))


def aborts_on_atan(ep):
    if has_atan(ep):
        os.abort()
    return lower(ep)


def hangs_on_atan(ep):
    while has_atan(ep):
        time.sleep(1)
    return lower(ep)


def atan_becomes_tanh(ep):
    ep = ep.run_decompositions({})
    for node in ep.graph.find_nodes(op="call_function", target=ATAN):
        node.target = torch.ops.aten.tanh.default
    ep.graph_module.recompile()
    return lower(ep)


def run(program, sample):
    method = Runtime.get().load_program(program.buffer).load_method("forward")
    return [output.clone() for output in method.execute(tree_leaves(sample))]
