"""Each way in which torchao and ExecuTorch write a quantizer gets the label that it was given."""

import importlib

import pytest
import torch
from executorch.exir import ExecutorchBackendConfig
from torch import fx, nn
from torchao.quantization import (
    Float8Tensor,
    Int8Tensor,
    IntxUnpackedToInt8Tensor,
    IntxWeightOnlyConfig,
    MappingType,
    quantize_,
)
from torchao.quantization.granularity import (
    PerAxis,
    PerBlock,
    PerGroup,
    PerRow,
    PerTensor,
    PerToken,
)
from torchao.quantization.pt2e import _affine_quantization as affine
from torchao.utils import unwrap_tensor_subclass

import observatory_widgets as ow
from observatory_widgets._graph.costs import parameter_bytes
from tests.cases.pipeline import Net, export_function
from tests.stages.programs import finish, write

pytestmark = pytest.mark.since("1.5")
WEIGHT = torch.linspace(-2, 3, 32 * 256).reshape(32, 256)


def _schemes(stage, *kinds):
    graph = ow.Record(None, stage).graph
    assert ow.Graph.from_dict(graph.to_dict()).digest == graph.digest
    values = (value for node in graph if node.kind in kinds for value in node.outputs)
    return [value.quantization for value in values if value.quantization]


def _holding(weight):
    """Most of these subclasses have no kernel for a CPU, so the graph is built by hand."""
    root, graph = nn.Module(), fx.Graph()
    root.weight = nn.Parameter(weight, requires_grad=False)
    args = (graph.placeholder("x"), graph.get_attr("weight"))
    graph.output(graph.call_function(torch.ops.aten.linear.default, args))
    return fx.GraphModule(root, graph)


def _class(path):
    module, _, name = path.rpartition(".")
    return getattr(importlib.import_module(module), name)


def _prototype(path):
    return _class(f"torchao.prototype.{path}")


def _workflow(path):
    return _class(f"torchao.quantization.quantize_.workflows.{path}")


def _nvfp4(**options):
    return _prototype("mx_formats.nvfp4_tensor.NVFP4Tensor").to_nvfp4(WEIGHT, **options)


def _mx(dtype, **options):
    return _prototype("mx_formats.mx_tensor.MXTensor").to_mx(WEIGHT, dtype, 32, **options)


def _bytes(*shape):
    return torch.zeros(shape, dtype=torch.uint8)


SUBCLASSES = {
    "int8 per channel (axis 0)": [
        lambda: Int8Tensor.from_hp(WEIGHT, PerRow()),
        lambda: _prototype("quantized_training.int8.Int8QuantizedTrainingLinearWeight").from_float(
            WEIGHT
        ),
    ],
    "int8 per tensor": [lambda: Int8Tensor.from_hp(WEIGHT, PerTensor())],
    "int8 per group of 256": [lambda: Int8Tensor.from_hp(WEIGHT.reshape(2, 16, 256), PerRow())],
    "int3 per group of 32": [
        lambda: IntxUnpackedToInt8Tensor.from_hp(WEIGHT, (1, 32), torch.int3),
        lambda: _workflow("intx.intx_opaque_tensor.IntxOpaqueTensor")(
            _bytes(9), 3, (1, 32), WEIGHT.shape, torch.float32, False, False, "opaque_torchao_auto"
        ),
    ],
    "int4 per group of 4 (axis 1)": [
        lambda: IntxUnpackedToInt8Tensor.from_hp(
            WEIGHT.reshape(32, 16, 4, 4), (1, 4, 1, 1), torch.int4
        )
    ],
    "int4 per group of 128": [
        lambda: _workflow("int4.int4_tensor.Int4Tensor")(
            _bytes(32, 128), torch.ones(2, 32), torch.ones(2, 32) / 3, [1, 128], WEIGHT.shape
        ),
        lambda: _workflow("int4.int4_tile_packed_to_4d_tensor.Int4TilePackedTo4dTensor")(
            _bytes(4, 2, 32, 4).int(), torch.ones(2, 32, 2), [1, 128], WEIGHT.shape
        ),
        lambda: _class("executorch.extension.llm.export.int4.ExportableInt4Tensor")(
            _bytes(32, 128), torch.ones(2, 32), torch.ones(2, 32), 128, torch.float32
        ),
    ],
    "int2 per tensor": [
        lambda: _prototype("quantized_training.bitnet.BitNetPacked2bitLinearWeight")(
            _bytes(32, 64).char(), torch.tensor(0.5)
        )
    ],
    "float8_e4m3fn per channel (axis 0)": [
        lambda: Float8Tensor.from_hp(WEIGHT, granularity=PerRow()),
        lambda: Float8Tensor(WEIGHT.to(torch.float8_e4m3fn), torch.ones(32, 1), dtype=WEIGHT.dtype),
    ],
    "float8_e4m3fn per tensor": [lambda: Float8Tensor.from_hp(WEIGHT, granularity=PerTensor())],
    "float8_e4m3fn per block of 16×128": [
        lambda: Float8Tensor.from_hp(WEIGHT, granularity=PerBlock((16, 128)))
    ],
    "float4_e2m1fn per group of 16": [_nvfp4, lambda: _nvfp4(is_swizzled_scales=True)],
    "float4_e2m1fn per group of 32": [lambda: _mx(torch.float4_e2m1fn_x2)],
    "float6_e3m2 per group of 32": [lambda: _mx("fp6_e3m2")],
    "float8_e5m2 per group of 32": [
        lambda: _mx(torch.float8_e5m2),
        lambda: _mx(torch.float8_e5m2, is_swizzled_scales=True),
    ],
    "nf4 per group of 64": [lambda: _workflow("nf4.nf4_tensor.to_nf4")(WEIGHT, 64, 16)],
    "uint4 per group of 32": [
        lambda: _prototype("quantization.gguf.GGUFQuantizedTensor").from_float(
            WEIGHT, 8, torch.uint4
        )
    ],
    "lut4 (granularity unknown)": [
        lambda: _prototype("quantization.int8_lut_tensor.int8_lut_tensor.Int8LutTensor")(
            _bytes(9), 4, (1, 256), WEIGHT.shape, torch.float32, False
        )
    ],
}


@pytest.mark.parametrize(
    ("scheme", "make"), [(scheme, make) for scheme, each in SUBCLASSES.items() for make in each]
)
def test_a_tensor_subclass_has_the_scheme_that_it_was_made_with(scheme, make):
    module = _holding(make())
    assert [found.scheme for found in _schemes(module, "weight")] == [scheme]
    record = ow.Record(None, module)
    assert (record.kind, record.graph.parameters) == ("quantized", WEIGHT.numel())


@pytest.mark.parametrize("swizzled", [False, True])
def test_the_scales_of_nvfp4_take_in_the_scale_of_the_tensor(swizzled):
    weight = _nvfp4(per_tensor_scale=torch.tensor(0.01), is_swizzled_scales=swizzled)
    (found,) = _schemes(_holding(weight), "weight")
    exact = WEIGHT.reshape(-1, 16).abs().amax(1) / 6  # The largest float4 is 6.
    assert found.scale == pytest.approx((float(exact.min()), float(exact.max())), rel=0.07)


def test_an_export_with_nvfp4_weights_runs():
    net, x = nn.Linear(256, 32, bias=False), torch.ones(2, 256)
    net.weight = nn.Parameter(WEIGHT.clone())
    reference = torch.export.export(net, (x,))
    quantized = nn.Linear(256, 32, bias=False)
    quantized.weight = nn.Parameter(_nvfp4(), requires_grad=False)
    table = ow.accuracy_table([reference, torch.export.export(quantized, (x,))])
    exact, rounded = net(x).detach(), x @ _nvfp4().dequantize().T
    expected = 10 * torch.log10(exact.square().sum() / (exact - rounded).square().sum())
    assert table["sqnr_db"].iloc[-1] == pytest.approx(float(expected), abs=0.01)


def _float8(x, scale):
    ops = torch.ops.torchao
    rounded = ops.quantize_affine_float8_non_decomposed(x, scale, torch.float8_e5m2)
    return ops.dequantize_affine_float8_non_decomposed(rounded, scale)


@pytest.mark.parametrize(
    ("scales", "scheme"),
    [
        ((), "per tensor"),
        ((4, 1), "per channel (axis 0)"),
        ((1, 8), "per channel (axis 1)"),
        ((4, 2), "per group of 4"),
        ((2, 2), "per block of 2×4"),
    ],
)
def test_a_float8_op_has_the_granularity_of_its_scales(scales, scheme):
    net = Net(lambda net, x: _float8(x, net.scale), scale=torch.ones(scales))
    found = _schemes(torch.export.export(net, (torch.ones(4, 8),)), "quantize", "dequantize")
    assert [each.scheme for each in found] == [f"float8_e5m2 {scheme}"] * 2


def test_float8_scales_that_are_chosen_for_each_row_are_per_token():
    program = export_function(
        lambda x: _float8(x, torch.ops.torchao.choose_scale_float8(x, [1, 1, 8])),
        torch.ones(2, 4, 8),
    )
    assert _schemes(program, "quantize")[0].scheme == "float8_e5m2 per token dynamic"
    assert not [node for node in ow.Record(None, program).graph if node.kind == "op"]


def test_limits_that_are_tensors_tell_the_width():
    def rounded(x):
        ops = torch.ops.quantized_decomposed
        numbers = [*map(torch.tensor, (0.5, 1, -8, 7)), torch.int8]
        integers = ops.quantize_per_tensor.tensor2(x, *numbers)
        return ops.dequantize_per_tensor.tensor2(integers, *numbers)

    found = _schemes(export_function(rounded, torch.ones(4)), "quantize", "dequantize")
    described = [(each.scheme, each.limits, each.scale, each.zero_point) for each in found]
    assert described == [("int4 per tensor", (-8, 7), (0.5, 0.5), (1, 1))] * 2


@pytest.mark.parametrize(
    ("granularity", "dynamic", "scheme"),
    [
        (PerGroup(4), False, "int4 per group of 4"),
        (PerAxis(1), False, "int4 per channel (axis 1)"),
        (PerRow(), False, "int4 per channel (axis 0)"),
        (PerTensor(), False, "int4 per tensor"),
        (PerBlock((2, 4)), False, "int4 per block of 2×4"),
        (PerToken(), True, "int4 per token dynamic"),
    ],
)
def test_an_affine_observer_has_the_scheme_that_converting_it_gives(granularity, dynamic, scheme):
    x = torch.linspace(-1, 1, 32).reshape(4, 8)
    module = export_function(torch.relu, x).module()
    kind = affine.AffineQuantizedMinMaxObserver
    if dynamic:
        kind = affine.AffineQuantizedPlaceholderObserver
    module.observer = kind(
        MappingType.SYMMETRIC, torch.int8, granularity, -8, 7, is_dynamic=dynamic
    )
    (relu,) = module.graph.find_nodes(op="call_function", target=torch.ops.aten.relu.default)
    with module.graph.inserting_before(relu):
        node = module.graph.call_module("observer", relu.args)
    relu.args = (node,)
    assert [each.scheme for each in _schemes(module, "observer")] == [scheme]
    module.observer(x)
    module.observer.convert(module, node)
    assert [each.scheme for each in _schemes(module, "quantize", "dequantize")] == [scheme] * 2


@pytest.mark.parametrize(
    ("bits", "granularity", "scheme", "op"),
    [
        (2, PerGroup(8), "int2 per group of 8", "embedding_2bit"),
        (4, PerGroup(8), "int4 per group of 8", "embedding_4bit"),
        (8, PerAxis(0), "int8 per channel (axis 0)", "embedding_byte"),
    ],
)
def test_a_packed_embedding_has_all_its_parameters(bits, granularity, scheme, op):
    net = nn.Sequential(nn.Embedding.from_pretrained(WEIGHT[:10, :32].clone()))
    config = IntxWeightOnlyConfig(getattr(torch, f"int{bits}"), granularity)
    quantize_(net, config, lambda module, _: isinstance(module, nn.Embedding))
    scales = net[0].weight.scale
    exported = torch.export.export(unwrap_tensor_subclass(net), (torch.tensor([[1, 2]]),))
    fusing = ExecutorchBackendConfig(do_quant_fusion_and_const_prop=True)
    program = finish(exported, config=fusing)
    for stage in (exported, program, write("embedding.pte", program.buffer)):
        graph = ow.Record(None, stage).graph
        assert stage is exported or op in {node.op for node in graph}
        assert graph.parameters == 10 * 32
        assert list(parameter_bytes(graph).values()) == [10 * 32 * bits // 8]
        (found,) = _schemes(stage, "weight")
        assert found.scheme == scheme
        assert found.scale == (float(scales.min()), float(scales.max()))
