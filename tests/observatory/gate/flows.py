"""Small random models taken through each flow, damaged or not, and their true error.

Nothing here uses this package.
"""

import copy
import math
import random
from dataclasses import dataclass, replace

import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer as xnnpack
from executorch.exir import to_edge, to_edge_transform_and_lower
from executorch.runtime import Runtime
from torch import nn
from torchao.quantization import (
    Int8DynamicActivationIntxWeightConfig,
    Int8WeightOnlyConfig,
    PerGroup,
    quantize_,
)
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e, prepare_qat_pt2e
from torchao.quantization.qat import QATConfig

FLOWS = ("float", "static", "dynamic", "quantize_", "weight only", "pt2e qat", "eager qat")
_WIDTH = 32
_DAMAGES = {
    "scaled output": FLOWS,
    "zeroed slice": FLOWS,
    "nan weight": ("float", "dynamic", "static"),
    "nan in the graph": FLOWS,
    "wide calibration": ("static",),
    "narrow calibration": ("static",),
    "fewer bits": ("static", "dynamic", "quantize_"),
    "changed bias": ("quantize_", "weight only", "eager qat"),
}


@dataclass(frozen=True)
class Recipe:
    """What a script does.

    Attributes:
        strength: From 0 to 1, how much of the damage is done.
        output: The output that it is done to, where that applies.
        float_first: Whether the script also lowers the float model first, which is harmless.
    """

    flow: str
    seed: int
    damage: str | None = None
    strength: float = 0
    output: int = 0
    float_first: bool = False

    def damaged(self, draw: random.Random) -> "Recipe":
        damage = draw.choice([name for name, flows in _DAMAGES.items() if self.flow in flows])
        return replace(
            self,
            damage=damage,
            strength=draw.random(),
            output=draw.randrange(2),
            float_first=self.flow != "float" and draw.random() < 0.25,
        )


class TwoHeads(nn.Module):
    """The second output is far smaller than the first, so a pooled SQNR would not see it."""

    def __init__(self, draw):
        super().__init__()
        activation = draw.choice([nn.ReLU, nn.Hardtanh, nn.Sigmoid])
        layers = [(nn.Linear(_WIDTH, _WIDTH), activation()) for _ in range(draw.randint(1, 2))]
        self.body = nn.Sequential(*(module for pair in layers for module in pair))
        self.large, self.small = nn.Linear(_WIDTH, 8), nn.Linear(_WIDTH, 8)
        for parameter in self.large.parameters():
            parameter.data *= draw.choice([30, 300])

    def forward(self, x):
        features = self.body(x)
        return self.large(features), self.small(features)


def held_out(seed):
    return list(torch.randn(3, 4, _WIDTH, generator=torch.Generator().manual_seed(seed + 1000)))


def build(recipe):
    """Return the finished program, the example input, and the float model to measure it against."""
    torch.manual_seed(recipe.seed)
    model, x = TwoHeads(random.Random(recipe.seed)).eval(), torch.randn(4, _WIDTH)
    if recipe.damage == "nan weight":
        model.small.bias.data[3] = math.nan
    if recipe.float_first:
        _finish(torch.export.export(copy.deepcopy(model), (x,)))
    reference = copy.deepcopy(model)
    if recipe.flow in ("static", "dynamic", "pt2e qat"):
        module = _pt2e(recipe, model, x)
        if recipe.flow == "pt2e qat":  # The export shares the weights that were trained.
            reference = model
    elif recipe.flow == "float":
        module = model
    else:
        module, reference = _eager(recipe, model, reference)
    ep = torch.export.export(module, (x,))
    _damage_graph(recipe, ep)
    if recipe.flow == "weight only":  # XNNPACK takes these linears, and gives under −60 dB.
        return to_edge(ep).to_executorch(), x, reference
    return _finish(ep), x, reference


def true_sqnr(program, reference, inputs):
    """Each output's SQNR in the runtime, which is minus infinity if a value is not finite."""
    method = Runtime.get().load_program(program.buffer)
    with torch.no_grad():
        exact = [torch.cat(each).double() for each in zip(*map(reference, inputs), strict=True)]
    results = [method.load_method("forward").execute((x,)) for x in inputs]
    rough = [torch.cat(each).double() for each in zip(*results, strict=True)]
    ratios = [
        10 * torch.log10(want.square().sum() / (want - got).square().sum())
        for want, got in zip(exact, rough, strict=True)
    ]
    return [-math.inf if ratio.isnan() else min(float(ratio), 100) for ratio in ratios]


def _finish(ep):
    return to_edge_transform_and_lower(ep, partitioner=[XnnpackPartitioner()]).to_executorch()


def _pt2e(recipe, model, x):
    options = {"is_qat": recipe.flow == "pt2e qat", "is_dynamic": recipe.flow == "dynamic"}
    if recipe.damage == "fewer bits":
        options |= {
            "weight_qmin": -(most := round(100 - 90 * recipe.strength)),
            "weight_qmax": most,
        }
    config = xnnpack.get_symmetric_quantization_config(is_per_channel=True, **options)
    prepare = prepare_qat_pt2e if options["is_qat"] else prepare_pt2e
    module = torch.export.export(model, (x,)).module()
    prepared = prepare(module, xnnpack.XNNPACKQuantizer().set_global(config))
    factors = {
        "wide calibration": 100**recipe.strength,
        "narrow calibration": 100**-recipe.strength,
    }
    if options["is_qat"]:
        _train(prepared)
    for sample in torch.randn(8, 4, _WIDTH):
        prepared(sample * factors.get(recipe.damage, 1))
    return convert_pt2e(prepared)


def _eager(recipe, model, reference):
    is_coarse = recipe.flow == "eager qat" or recipe.damage == "fewer bits"
    dtype = torch.int4 if is_coarse else torch.int8
    if recipe.flow == "weight only":
        config = Int8WeightOnlyConfig()
    else:
        config = Int8DynamicActivationIntxWeightConfig(dtype, weight_granularity=PerGroup(_WIDTH))
    if recipe.flow == "eager qat":
        quantize_(model, QATConfig(config, step="prepare"))
        _train(model)
        reference.load_state_dict(model.state_dict(), strict=False)
        config = QATConfig(config, step="convert")
    quantize_(model, config)
    if recipe.damage == "changed bias":
        bias = (model.large, model.small)[recipe.output].bias
        bias.data += bias.abs().mean() * 10 ** (3 * recipe.strength - 2)
    return model, reference


def _train(model):
    optimizer = torch.optim.SGD(model.parameters(), lr=0.05)
    with torch.enable_grad():
        for x in torch.randn(3, 4, _WIDTH):
            optimizer.zero_grad()
            (model(x)[1] - 1).square().mean().backward()
            optimizer.step()


def _damage_graph(recipe, ep):
    """Rewrite one output, as a faulty pass would."""
    aten, graph = torch.ops.aten, ep.graph
    end = graph.output_node()
    old = end.args[0][recipe.output]
    with graph.inserting_before(end):
        if recipe.damage == "scaled output":
            new = graph.call_function(aten.mul.Tensor, (old, 1 + 10 ** (4 * recipe.strength - 4)))
        elif recipe.damage == "nan in the graph":
            new = graph.call_function(aten.sqrt.default, (old,))
        elif recipe.damage == "zeroed slice":
            kept = graph.call_function(aten.slice.Tensor, (old, 1, 0, 7))
            kept.meta = old.meta | {"val": old.meta["val"][:, :7]}
            new = graph.call_function(aten.constant_pad_nd.default, (kept, [0, 1]))
        else:
            return
    new.meta = dict(old.meta)
    end.replace_input_with(old, new)
    ep.graph_signature.output_specs[recipe.output].arg.name = new.name
    ep.graph_module.recompile()
