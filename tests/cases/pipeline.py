"""Takes test models through export, quantization and lowering."""

from functools import cached_property

import torch
from executorch.exir import EdgeCompileConfig, to_edge
from torchao.quantization.pt2e.quantize_pt2e import prepare_pt2e

from examples import pretrained
from tests.cases import models


class Net(torch.nn.Module):
    """A module whose forward is `function(self, *args)`, with the given children."""

    def __init__(self, function, **children):
        super().__init__()
        self.function = function
        for name, child in children.items():
            if isinstance(child, torch.Tensor):
                self.register_buffer(name, child)
            else:
                self.add_module(name, child)

    def forward(self, *args):
        return self.function(self, *args)


def export_function(function, *args):
    return torch.export.export(Net(lambda _, *inputs: function(*inputs)), args)


def edge(ep):
    return to_edge(ep, compile_config=EdgeCompileConfig(_check_ir_validity=False))


class Pipeline:
    """Each stage of one model, built on first use."""

    def __init__(self, module, args, extra=None, *, calibration=None, per_channel=True):
        self.module, self.args, self.extra = module, args, extra or {}
        self.calibration = [args] if calibration is None else calibration
        self.quantizer = pretrained.FloatOnlyQuantizer(per_channel)

    @classmethod
    def pretrained(cls, name):
        module, calibration, held_out, labels = getattr(pretrained, name)()
        pipeline = cls(module, calibration[0], calibration=calibration)
        pipeline.name, pipeline.samples, pipeline.labels = name, held_out, labels
        return pipeline

    def export(self, **options):
        return torch.export.export(self.module, self.args, **self.extra, **options)

    def prepare(self, ep=None):
        return prepare_pt2e((ep or self.float).module(), self.quantizer)

    @cached_property
    def float(self):
        return self.export()

    @cached_property
    def converted(self):
        return pretrained.quantize(self.float, self.calibration, self.quantizer)

    @cached_property
    def quantized(self):
        return torch.export.export(self.converted, self.args, **self.extra)

    @cached_property
    def edge(self):
        return edge(self.quantized)

    @cached_property
    def lowered(self):
        return pretrained.lower(self.quantized)


def stock_quantizer(**config):
    config = pretrained.xnnpack.get_symmetric_quantization_config(
        **{"is_per_channel": True} | config
    )
    return pretrained.xnnpack.XNNPACKQuantizer().set_global(config)


def quantized_case(case):
    """A model of `models.py` in float, quantized as its recipe says, and its input."""
    module, args, extra = case()
    recipe = models.RECIPES.get(case.__name__, {})
    ep = torch.export.export(module, args, **extra)
    quantizer = stock_quantizer(is_per_channel=recipe.get("is_per_channel", True))
    if case is models.integer_positions:
        return ep, prepare_pt2e(ep.module(), quantizer), args
    return ep, pretrained.quantize(ep, [args] * recipe.get("calibrate", True), quantizer), args
