"""Plants one wrong scale in a converted model, with FX alone."""

import contextlib
import random
from typing import NamedTuple

import torch

OPS = torch.ops.quantized_decomposed


class Fault(NamedTuple):
    """`node` names the quantize or dequantize node, and `layer` the float op that is at fault."""

    tensor: str
    node: str
    layer: str
    factor: float


def sites(ep, converted):
    """Every quantizer of an op, with a factor of 1."""
    floats = {node.name: node for node in ep.graph.nodes}
    kept = {node.name for node in converted.graph.nodes}
    for node in converted.graph.nodes:
        if node.target is OPS.quantize_per_tensor.default and node.args[0].op == "call_function":
            producer = floats[node.args[0].name]
            folded = [u for u in producer.users if "batch_norm" in u.name and u.name not in kept]
            yield Fault("activation", node.name, (folded or [producer])[0].name, 1)
        elif node.target is OPS.dequantize_per_channel.default:
            yield Fault("weight", node.name, next(iter(node.users)).name, 1)


def draw(ep, converted, seed):
    """Endless faults: activations and weights in turn, 8 to 30 times too large or too small."""
    rng, found = random.Random(seed), list(sites(ep, converted))
    while True:
        for tensor in ("activation", "weight"):
            site = rng.choice([site for site in found if site.tensor == tensor])
            yield site._replace(factor=rng.uniform(8, 30) ** rng.choice((1, -1)))


@contextlib.contextmanager
def planted(converted, fault, *, requantize=True):
    """Change the scale for a while. A weight is quantized again with it, unless told otherwise."""
    node = next(node for node in converted.graph.nodes if node.name == fault.node)
    if fault.tensor == "activation":
        saved = {each: each.args for each in (node, *node.users)}
        for each in saved:
            each.update_arg(1, each.args[1] * fault.factor)
    else:
        saved = {arg.target: getattr(converted, arg.target) for arg in node.args[:2]}
        (name, integers), (scale_name, scales) = saved.items()
        setattr(converted, scale_name, scales * fault.factor)
        if requantize:
            setattr(converted, name, (integers / fault.factor).round().clamp(-127, 127).char())
    converted.recompile()
    try:
        yield converted
    finally:
        for key, value in saved.items():
            setattr(*((key, "args") if fault.tensor == "activation" else (converted, key)), value)
        converted.recompile()
