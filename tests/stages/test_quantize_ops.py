"""The faster quantize ops against PT2E's reference ops."""

import pytest
import torch
import torch.ao.quantization.fx._decomposed

from observatory_widgets._stages.program.quantize_ops import faster_form, original_op

OPS = torch.ops.quantized_decomposed
SHAPES = [(6, 50), (6, 5, 3, 3), (6, 5, 1, 1), (1, 6, 1, 4)]
DTYPES = [torch.int8, torch.uint8]


def check(op, *args, is_fast=True, **kwargs):
    """Compare bits and strides, and check whether the reference op was spared."""
    calls = []

    def counted(*args, **kwargs):
        calls.append(1)
        return op(*args, **kwargs)

    before = args[0].clone()
    actual, expected = faster_form(str(op), counted)(*args, **kwargs), op(*args, **kwargs)
    assert (actual.dtype, actual.stride()) == (expected.dtype, expected.stride())
    assert actual.numpy().tobytes() == expected.numpy().tobytes()
    assert args[0].numpy().tobytes() == before.numpy().tobytes()
    assert bool(calls) != is_fast


def integers(shape, dtype):
    """Random integers, and the last three arguments of a quantize op."""
    torch.manual_seed(0)
    low, high = torch.iinfo(dtype).min, torch.iinfo(dtype).max
    return torch.randint(low, high + 1, shape, dtype=dtype), (low, high, dtype)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("scale", "zero_point"), [(0.0123, 0), (0.5, 7), (1e-9, -128)])
def test_per_tensor_ops_give_the_same_bits(shape, dtype, scale, zero_point):
    stored, limits = integers(shape, dtype)
    values = torch.randn(shape) * 3
    values.view(-1)[:5] = torch.tensor([torch.inf, -torch.inf, torch.nan, 0.25, 0.75])
    check(OPS.quantize_per_tensor.default, values, scale, zero_point, *limits)
    check(OPS.dequantize_per_tensor.default, stored, scale, zero_point, *limits)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize("scale_dtype", [torch.float32, torch.float64])
def test_per_channel_weights_decode_to_the_same_bits(shape, dtype, axis, scale_dtype):
    stored, limits = integers(shape, dtype)
    scales = (10 ** (torch.rand(shape[axis]) * 44 - 42)).to(scale_dtype)
    for zeros in (None, torch.zeros(shape[axis]).long(), torch.randint(-128, 256, [shape[axis]])):
        check(OPS.dequantize_per_channel.default, stored, scales, zeros, axis, *limits)


def test_unusual_calls_go_to_the_reference_op():
    stored, limits = integers((6, 6), torch.int8)
    scales, zeros = torch.rand(6), torch.full([6], 100)
    op = OPS.dequantize_per_channel.default
    check(op, stored, torch.rand(6, dtype=torch.float64), zeros, 0, *limits, is_fast=False)
    check(op, stored, scales, zeros.to(torch.int8), 0, *limits, is_fast=False)
    check(op, stored, scales, zeros << 20, 0, *limits, is_fast=False)
    check(op, stored.T, scales, zeros, 0, *limits, is_fast=False)
    check(op, stored, scales, zeros, 0, *limits, out_dtype=torch.float16, is_fast=False)
    check(OPS.quantize_per_tensor.default, torch.randn(9).half(), 0.1, 0, *limits, is_fast=False)


def test_an_invalid_call_raises_the_reference_op_s_error():
    op = OPS.dequantize_per_tensor.default
    function = faster_form(str(op), op)
    assert original_op(function) is op
    with pytest.raises(AssertionError, match="dtype"):
        function(torch.ones(3), 0.1, 0, -128, 127, torch.int8)
