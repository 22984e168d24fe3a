"""Plants one fault in a cut of MiniLM, in each flow other than static PT2E.

A flow is a function that takes the float model and a fault, or None, and returns the candidate.
"""

import copy
import enum
import functools
import itertools
import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

import torch
from torch.export import ExportedProgram
from torchao import quantization as ao
from torchao.quantization import pt2e, qat
from torchao.quantization.pt2e.quantize_pt2e import prepare_qat_pt2e

from benchmarks import models
from examples import pretrained
from examples.pretrained import Model

BLOCKS = 3
# The layers that have a spare output channel, each with the layer that ignores this channel.
READERS = {"attention.self.value": "attention.output.dense", "intermediate.dense": "output.dense"}
VIEWS = ("view", "reshape", "transpose", "contiguous", "dropout")


class Kind(enum.Enum):
    WEIGHT_SCALE = enum.auto()
    WEIGHT_BITS = enum.auto()
    INPUT_SCALE = enum.auto()
    INPUT_BITS = enum.auto()
    OUTLIER = enum.auto()
    OVERFLOW = enum.auto()
    WEIGHT_NOISE = enum.auto()
    ZEROED_ROWS = enum.auto()
    BIAS_NOISE = enum.auto()


class Fault(NamedTuple):
    """`path` names a linear layer. `size` is a factor, a number of bits or a share."""

    kind: Kind
    path: str
    size: float


class Flow(NamedTuple):
    build: Callable[[Model, ExportedProgram, Fault | None], torch.nn.Module]
    kinds: tuple[Kind, ...]


def small_minilm() -> Model:
    """Its first blocks, with one channel pruned in two places of each, which can take any value."""
    model = models.minilm()
    net = model.module.net
    net.encoder.layer, net.pooler = net.encoder.layer[:BLOCKS], None
    for block, reader in itertools.product(net.encoder.layer, READERS.values()):
        block.get_submodule(reader).weight[:, 0] = 0
    return model


def draw(model: Model, kind: Kind, rng: random.Random) -> Iterator[Fault]:
    """Endless faults of one kind."""
    paths = [path for path, part in model.module.named_modules() if type(part) is torch.nn.Linear]
    if kind in (Kind.OUTLIER, Kind.OVERFLOW):
        paths = [path for path in paths if path.endswith(tuple(READERS))]
    while True:
        if kind in (Kind.WEIGHT_SCALE, Kind.INPUT_SCALE):
            size = rng.uniform(8, 30) ** rng.choice((1, -1))
        elif kind in (Kind.WEIGHT_BITS, Kind.INPUT_BITS):
            size = rng.randint(2, 4)
        elif kind is Kind.OUTLIER:
            size = rng.uniform(8, 100)
        elif kind is Kind.OVERFLOW:
            size = rng.uniform(1.2, 4)
        else:
            size = rng.uniform(0.05, 0.5)
        yield Fault(kind, rng.choice(paths), size)


def in_float(model: Model, fault: Fault) -> None:
    """Make a spare channel large, in place. The float result stays the same."""
    layer = model.module.get_submodule(fault.path)
    if fault.kind is Kind.OUTLIER:
        layer.bias[0] = fault.size * layer(input_of(model, fault.path)).abs().max()
    elif fault.kind is Kind.OVERFLOW:
        peak = layer(input_of(model, fault.path))[..., 0].abs().max()
        gain = fault.size * torch.finfo(torch.float16).max / peak
        layer.weight[0] *= gain
        layer.bias[0] *= gain


def input_of(model: Model, path: str) -> torch.Tensor:
    """What a layer is given on the calibration batch."""
    seen = []
    layer = model.module.get_submodule(path)
    with layer.register_forward_pre_hook(lambda _, args: seen.append(args[0])):
        model.module(*model.calibration[0])
    return seen[0]


def linear_at(graph: torch.fx.Graph, path: str) -> torch.fx.Node:
    linears = graph.find_nodes(op="call_function", target=torch.ops.aten.linear.default)
    return next(n for n in linears if list(n.meta["nn_module_stack"].values())[-1][0] == path)


def culprit(ep: ExportedProgram, fault: Fault, flow: Flow) -> str:
    """The op to name: a weight's user, or the first op whose result is spoiled."""
    is_static = flow.build is pt2e_qat or fault.kind is Kind.INPUT_SCALE
    node = linear_at(ep.graph, fault.path)
    if fault.kind is Kind.OUTLIER and not is_static:  # Only a linear layer's input is quantized.
        source = next(name for name in READERS if fault.path.endswith(name))
        node = linear_at(ep.graph, fault.path.replace(source, READERS[source]))
    elif fault.kind not in (Kind.INPUT_SCALE, Kind.INPUT_BITS):
        return node.name
    node = node.args[0]
    while not is_static and node.name.startswith(VIEWS):  # A static quantizer follows the view.
        node = node.args[0]
    return node.name


def limits(bits: float) -> tuple[int, int]:
    return -(2 ** int(bits - 1)), 2 ** int(bits - 1) - 1


def integer_type(bits: float) -> torch.dtype:
    return getattr(torch, f"int{bits}")


def with_quantize(model: Model, _: ExportedProgram, fault: Fault | None) -> torch.nn.Module:
    """`Int8Tensor`, with dynamic activations. A wrong input scale is a static one."""
    module = models.with_config(model, ao.Int8DynamicActivationInt8WeightConfig())
    if fault is None:
        return module
    layer, exact = module.get_submodule(fault.path), model.module.get_submodule(fault.path).weight
    weight = layer.weight
    if fault.kind is Kind.WEIGHT_SCALE:
        weight.scale = weight.scale * fault.size
        weight.qdata = (exact / weight.scale).round().clamp(-128, 127).char()
    elif fault.kind is Kind.WEIGHT_BITS:
        layer.weight = exact
        config = ao.Int8DynamicActivationIntxWeightConfig(integer_type(fault.size), ao.PerAxis(0))
        ao.quantize_(layer, config)
    elif fault.kind is Kind.INPUT_SCALE:
        layer.weight = exact
        scale = input_of(model, fault.path).abs().max().reshape(1, 1, 1) / 127 * fault.size
        granularity = [ao.PerTensor(), ao.PerRow()]
        config = ao.Int8StaticActivationInt8WeightConfig(scale, granularity=granularity)
        ao.quantize_(layer, config)
    return module


def eager_qat(model: Model, _: ExportedProgram, fault: Fault | None) -> torch.nn.Module:
    """Fake-quantized linear modules, with 8-bit activations and 4-bit weights in groups of 32."""

    def for_input(bits: float) -> qat.IntxFakeQuantizeConfig:
        return qat.IntxFakeQuantizeConfig(integer_type(bits), "per_token", is_symmetric=False)

    def for_weight(bits: float) -> qat.IntxFakeQuantizeConfig:
        return qat.IntxFakeQuantizeConfig(integer_type(bits), group_size=32, is_dynamic=False)

    config = qat.QATConfig(activation_config=for_input(8), weight_config=for_weight(4))
    module = models.with_config(model, config)
    layer = module.get_submodule(fault.path) if fault else None
    if fault and fault.kind is Kind.INPUT_BITS:
        layer.activation_fake_quantizer.config = for_input(fault.size)
    elif fault and fault.kind is Kind.WEIGHT_BITS:
        layer.weight_fake_quantizer.config = for_weight(fault.size)
    module(*model.calibration[0])  # The first call sets the weights' scales.
    if fault and fault.kind is Kind.WEIGHT_SCALE:
        layer.weight_fake_quantizer.scale *= fault.size
    return module


def copy_of(module: torch.fx.GraphModule) -> torch.fx.GraphModule:
    """A copy that still shares the float model's parameters, and so has its outlier."""
    return copy.deepcopy(module, {id(weight): weight for weight in module.parameters()})


@functools.cache
def prepared_for_qat(ep: ExportedProgram) -> torch.fx.GraphModule:
    """Each block's last layer stays in float, since its outliers bring the model down to 8 dB."""
    config = pretrained.xnnpack.get_symmetric_quantization_config(is_per_channel=True, is_qat=True)
    in_float = {f"linear_{6 * block + 5}" for block in range(BLOCKS)}
    quantizer = pretrained.FloatOnlyQuantizer().set_global(config)
    quantizer.set_filter_function(lambda node: "linear" in node.name and node.name not in in_float)
    return prepare_qat_pt2e(ep.module(), quantizer)


@functools.cache
def converted_to_dynamic(ep: ExportedProgram) -> torch.fx.GraphModule:
    return pretrained.quantize(ep, [ep.example_inputs[0]], models.dynamic_quantizer())


def pt2e_qat(model: Model, ep: ExportedProgram, fault: Fault | None) -> torch.nn.Module:
    """Static int8 fake quantizers, before `convert_pt2e`, with their observers frozen."""
    module = copy_of(prepared_for_qat(ep))
    module(*model.calibration[0])
    module.apply(pt2e.disable_observer)
    if fault is None or fault.kind is Kind.OUTLIER:
        return module
    operand = 0 if fault.kind in (Kind.INPUT_SCALE, Kind.INPUT_BITS) else 1
    node = linear_at(module.graph, fault.path).args[operand]
    if node.op != "call_module":  # The layer is in float, so the fault costs nothing.
        return module
    quantizer = module.get_submodule(node.target)
    observer = quantizer.activation_post_process
    if fault.kind in (Kind.INPUT_SCALE, Kind.WEIGHT_SCALE):
        observer.min_val *= fault.size
        observer.max_val *= fault.size
    else:
        observer.quant_min, observer.quant_max = limits(fault.size)
    scale, zero_point = observer.calculate_qparams()
    quantizer.scale.copy_(scale)
    quantizer.zero_point.copy_(zero_point)
    return module


def dynamic(model: Model, ep: ExportedProgram, fault: Fault | None) -> torch.nn.Module:
    """Dynamic PT2E, converted."""
    module = copy_of(converted_to_dynamic(ep))
    if fault is None or fault.kind is Kind.OUTLIER:
        return module
    decoded_input, decoded_weight = linear_at(module.graph, fault.path).args[:2]
    if fault.kind is Kind.INPUT_BITS:
        quantize = decoded_input.args[0]
        chooser = quantize.args[1].args[0]
        for node, position in ((chooser, 1), (quantize, 3), *((n, 3) for n in quantize.users)):
            for offset, limit in enumerate(limits(fault.size)):
                node.update_arg(position + offset, limit)
    else:
        integers, scales = (getattr(module, arg.target) for arg in decoded_weight.args[:2])
        if fault.kind is Kind.WEIGHT_SCALE:
            scales *= fault.size
        else:
            scales *= 127 / limits(fault.size)[1]
            for offset, limit in enumerate(limits(fault.size)):
                decoded_weight.update_arg(4 + offset, limit)
        exact = model.module.get_submodule(fault.path).weight
        integers.copy_((exact / scales[:, None]).round().clamp(*decoded_weight.args[4:6]))
    module.recompile()
    return module


def float16(model: Model, _: ExportedProgram, fault: Fault | None) -> torch.nn.Module:
    """The model after `half()`. Noise stands for the weights of another checkpoint."""
    module = copy.deepcopy(model.module).half()
    if fault is None:
        return module
    layer, generator = module.get_submodule(fault.path), torch.Generator().manual_seed(0)
    if fault.kind is Kind.WEIGHT_NOISE:
        noise = torch.randn(layer.weight.shape, generator=generator)
        layer.weight += noise * layer.weight.std() * fault.size
    elif fault.kind is Kind.BIAS_NOISE:
        layer.bias += torch.randn(layer.bias.shape, generator=generator) * fault.size
    elif fault.kind is Kind.ZEROED_ROWS:
        layer.weight[: int(len(layer.weight) * fault.size)] = 0
    return module


_EVERYWHERE = (Kind.WEIGHT_SCALE, Kind.WEIGHT_BITS, Kind.OUTLIER)
FLOWS = {
    "quantize_": Flow(with_quantize, (*_EVERYWHERE, Kind.INPUT_SCALE)),
    "eager-qat": Flow(eager_qat, (*_EVERYWHERE, Kind.INPUT_BITS)),
    "pt2e-qat": Flow(pt2e_qat, (*_EVERYWHERE, Kind.INPUT_SCALE, Kind.INPUT_BITS)),
    "dynamic": Flow(dynamic, (*_EVERYWHERE, Kind.INPUT_BITS)),
    "float16": Flow(float16, (Kind.OVERFLOW, Kind.WEIGHT_NOISE, Kind.ZEROED_ROWS, Kind.BIAS_NOISE)),
}
