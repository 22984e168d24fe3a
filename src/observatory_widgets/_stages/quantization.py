"""Reads quantization parameters from quantize ops, observers and torchao's weight tensors."""

from __future__ import annotations

import math
import re
from typing import Any

import torch

from .._graph.model import Kind, Quantization
from .sites import Site

_NAMESPACES = ("quantized_decomposed.", "torchao.", "pt2e_quant.", "quant.")
_QUANTIZE = re.compile(r"_?(de)?quantize_(per_|affine)")
_KERNELS = re.compile(r"fake_quant|_int[48]pack_mm|_dyn_quant_|\._scaled_mm")


def dtype_name(dtype: object) -> str:
    """Spell a dtype without its `torch.` prefix."""
    return str(dtype).removeprefix("torch.")


def quantizer_kind(site: Site) -> Kind | None:
    """Tell whether a node is part of a quantizer, and which part."""
    if site.node.op == "call_module" and site.attribute:
        return "observer" if hasattr(site.attribute.value, "calculate_qparams") else None
    if site.target.name.startswith(_NAMESPACES):
        if found := _QUANTIZE.match(site.target.op):
            return "dequantize" if found[1] else "quantize"
        if "choose_qparams" in site.target.op:
            return "auxiliary"
    return None


def is_fake_quantizer(module: Any) -> bool:
    """Whether an observer module rounds what passes through it."""
    return any("FakeQuantize" in kind.__name__ for kind in type(module).__mro__)


def is_quantized_without_parameters(site: Site) -> bool:
    """Whether a node shows that its model is quantized, although no scale can be read from it.

    That is a kernel for quantized values, a tensor of torchao's, or a matrix of 8-bit values.
    """
    if site.node.op == "call_function":
        name = site.target.name
        return name.startswith((*_NAMESPACES, "quantized.")) or bool(_KERNELS.search(name))
    tensor = site.attribute.value if site.attribute else None
    if not isinstance(tensor, torch.Tensor) or not site.node.users:
        return False
    if tensor.is_quantized or type(tensor).__module__.startswith("torchao."):
        return True
    if tensor.ndim < 2 or tensor.element_size() > 1 or tensor.dtype == torch.bool:
        return False
    if tensor.dtype not in (torch.int8, torch.uint8) or tensor.is_meta:
        return True
    low, high = _span(tensor, int) or (0, 0)
    return bool(low < 0 or high > 1)  # Older models keep a mask as zeros and ones in uint8.


def storage_dtype(site: Site) -> str:
    """The integer type that a quantize or dequantize op works with."""
    args = site.named_args
    return dtype_name(args.get("dtype") or args.get("input_dtype") or args.get("output_dtype"))


def of_op(site: Site) -> Quantization:
    """The parameters of a quantize or dequantize op."""
    args = site.named_args
    scale = _constant(args.get("scale", args.get("scales")))
    zero_point = _constant(args.get("zero_point", args.get("zero_points")))
    low, high = args.get("quant_min"), args.get("quant_max")
    limits = (low, high) if isinstance(low, int) and isinstance(high, int) else None
    op, layout = site.target.op, dict[str, Any](granularity="per_tensor")
    if "block_size" in args:
        value = args["input"].node.meta.get("val")
        layout = _blocks(args["block_size"], getattr(value, "shape", None), scale is None)
    elif op.endswith("group"):
        layout = {"granularity": "per_group", "group_size": args.get("group_size")}
    elif op.endswith("channel"):
        layout = {"granularity": "per_channel", "axis": args.get("axis")}
    elif op.endswith("token"):
        layout = {"granularity": "per_token"}
    return Quantization(
        narrowest(storage_dtype(site), limits),
        dynamic=scale is None,
        scale=_span(scale, float),
        zero_point=_span(zero_point, int),
        limits=limits,
        **layout,
    )


def of_observer(module: Any) -> Quantization:
    """What an observer is set to produce. Only a fake-quantizer has a scale before conversion."""
    inner = getattr(module, "activation_post_process", module)
    low, high = getattr(inner, "quant_min", None), getattr(inner, "quant_max", None)
    limits = (low, high) if isinstance(low, int) and isinstance(high, int) else None
    per_channel = "per_channel" in str(getattr(inner, "qscheme", ""))
    fake = is_fake_quantizer(module)
    return Quantization(
        narrowest(dtype_name(getattr(inner, "dtype", "int8")), limits),
        "per_channel" if per_channel else "per_tensor",
        dynamic=bool(getattr(inner, "is_dynamic", False)),
        scale=_span(getattr(module, "scale", None), float) if fake else None,
        zero_point=_span(getattr(module, "zero_point", None), int) if fake else None,
        limits=limits,
        axis=getattr(inner, "ch_axis", None) if per_channel else None,
    )


def of_weight(tensor: torch.Tensor) -> Quantization | None:
    """The parameters inside a torchao tensor subclass, which claims to be float."""
    data = getattr(tensor, "qdata", None)
    if data is None:
        return None
    # Packed formats keep several values in each stored integer, and say so only in their name.
    named = re.search(r"Int\d+", type(tensor).__name__)
    dtype = getattr(tensor, "target_dtype", None) or (named[0].lower() if named else data.dtype)
    return Quantization(
        dtype_name(dtype),
        scale=_span(getattr(tensor, "scale", None), float),
        zero_point=_span(getattr(tensor, "zero_point", None), int),
        **_blocks(getattr(tensor, "block_size", tensor.shape), tensor.shape, dynamic=False),
    )


def _constant(arg: Any) -> Any:
    """The value of an argument that is fixed in the program, or None."""
    if not isinstance(arg, Site):
        return arg
    site = arg.outermost()
    if site.target.op == "access_subclass_inner_tensor":
        return getattr(_constant(site.args[0]), site.args[1], None)
    return site.attribute.value if site.attribute else None


def _span(value: Any, number: Any) -> Any:
    if isinstance(value, int | float):
        return (number(value), number(value))
    if not isinstance(value, torch.Tensor) or value.numel() == 0 or value.is_meta:
        return None
    low, high = torch.aminmax(value.detach())
    return (number(low.item()), number(high.item()))


def _blocks(block: Any, shape: Any, dynamic: bool) -> dict[str, Any]:
    """Name the granularity of an affine quantizer, which has a scale per block."""
    block, shape = [str(size) for size in block], [str(size) for size in shape or block]
    split = [axis for axis, size in enumerate(block) if size != shape[axis]]
    if dynamic and set(block[:-1]) == {"1"} and len(block) - 1 not in split:
        return {"granularity": "per_token"}
    if not split:
        return {"granularity": "per_tensor"}
    if len(split) == 1 and block[split[0]] == "1":
        return {"granularity": "per_channel", "axis": split[0]}
    size = block[split[-1]]
    return {"granularity": "per_group", "group_size": int(size) if size.isdigit() else None}


def narrowest(dtype: str, limits: tuple[int, int] | None) -> str:
    """Four-bit values travel in int8 or int32; only their limits tell."""
    if limits is None or "int" not in dtype or limits[1] <= limits[0]:
        return dtype
    bits = math.ceil(math.log2(limits[1] - limits[0] + 1))
    return f"{'int' if limits[0] < 0 else 'uint'}{bits}"
