"""Arm's flow as its users write it. Import this only where the SDK is installed."""

import torch
from executorch.backends.arm.ethosu import EthosUCompileSpec, EthosUPartitioner
from executorch.backends.arm.quantizer import (
    EthosUQuantizer,
    TOSAQuantizer,
    get_symmetric_quantization_config,
)
from executorch.backends.arm.tosa.compile_spec import TosaCompileSpec
from executorch.backends.arm.tosa.partitioner import TOSAPartitioner
from executorch.exir import to_edge_transform_and_lower
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

__all__ = ["EthosUCompileSpec", "TosaCompileSpec", "lower", "partitioner", "quantize"]


def quantize(ep, spec, samples):
    quantizer = (EthosUQuantizer if isinstance(spec, EthosUCompileSpec) else TOSAQuantizer)(spec)
    quantizer.set_global(get_symmetric_quantization_config())
    prepared = prepare_pt2e(ep.module(check_guards=False), quantizer)
    for sample in samples:
        prepared(*sample)
    return torch.export.export(convert_pt2e(prepared), samples[0])


def partitioner(spec):
    return (EthosUPartitioner if isinstance(spec, EthosUCompileSpec) else TOSAPartitioner)(spec)


def lower(ep, spec):
    return to_edge_transform_and_lower(ep, partitioner=[partitioner(spec)])
