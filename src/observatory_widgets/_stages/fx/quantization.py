"""Reads quantization parameters from quantize ops, observers and torchao's weight tensors."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeGuard

import torch

from ..._core import upstream
from ..._core.plugins.registry import library_kernel
from ..._graph.model import Kind, Quantization
from .program_nodes import ProgramNode

_NAMESPACES = ("quantized_decomposed.", "torchao.", "pt2e_quant.", "quant.")
_QUANTIZE = re.compile(r"_?(de)?quantize_(per_|affine)")
_KERNELS = re.compile(r"fake_quant|_int[48]pack_mm|_dyn_quant_|\._scaled_mm")
# These ops do not change the numbers of a stored scale, zero point or limit.
_KEEPS_VALUES = re.compile(
    r"lift_fresh(_copy)?|detach_?|clone|_clone_dim_order|to|_to_copy|_to_dim_order_copy"
    r"|(alias|detach|view|squeeze|unsqueeze)(_copy)?|reshape"
)
# The attributes in which the tensor subclasses of torchao and ExecuTorch keep quantized values.
_DATA_ATTRIBUTES = (
    "qdata",
    "qdata_and_metadata",
    "int_data",
    "packed_weight",
    "packed_weights",
    "quantized_data",
    "codes",
    "ql",
    "raw",
)
_FLOAT4 = "float4_e2m1fn"
# The ops that decode a stored weight themselves, each with the type of the values that it unpacks.
# The type is None if the arguments tell it.
_WEIGHT_DECODERS = {
    "quantized_decomposed.embedding_byte": None,
    "quantized_decomposed.embedding_4bit": "int4",
    "quantized_decomposed.embedding_2bit": "int2",
    "quantized_decomposed.mixed_mm": None,
    "quantized_decomposed.mixed_linear": None,
    "torchao.dequantize_int4_tensor": "int4",
    "torchao.dequantize_nvfp4": _FLOAT4,
    "torchao.dequantize_mx": None,
    "torchao.dequantize_gguf": None,
}
WEIGHT_ARGUMENTS = ("weight", "qdata")
"""The names under which those ops take their weight."""

Layout = dict[str, Any]  # The fields of a Quantization that say which values share a scale.
_UNKNOWN: Layout = {"granularity": "unknown"}


class StoredWeight(NamedTuple):
    """How a plain tensor of integers is decoded, and how many of the model's values it holds."""

    quantization: Quantization
    parameters: int


def dtype_name(dtype: object) -> str:
    """Spell a dtype without its `torch.` prefix."""
    return str(dtype).removeprefix("torch.")


def quantizer_kind(node: ProgramNode) -> Kind | None:
    """The kind of a node that is part of a quantizer, or None for any other node."""
    if node.fx_node.op == "call_module" and node.attribute:
        return "observer" if hasattr(node.attribute.value, "calculate_qparams") else None
    if node.target.name.startswith(_NAMESPACES) or library_kernel(node.target.name):
        if match := _QUANTIZE.match(node.target.op):
            return "dequantize" if match[1] else "quantize"
        if "choose_qparams" in node.target.op or node.target.op == "choose_scale_float8":
            return "auxiliary"
    return None


def is_fake_quantizer(module: Any) -> bool:
    """Whether an observer module also fake-quantizes its input."""
    return any("FakeQuantize" in kind.__name__ for kind in type(module).__mro__)


def is_quantized_without_parameters(node: ProgramNode) -> bool:
    """Whether a node shows that its model is quantized, although no scale can be read from it.

    That is a kernel for quantized values, a tensor of torchao's, or a matrix of 8-bit values.
    """
    if node.fx_node.op == "call_function":
        name = node.target.name
        return name.startswith((*_NAMESPACES, "quantized.")) or bool(_KERNELS.search(name))
    tensor = node.attribute.value if node.attribute else None
    if not isinstance(tensor, torch.Tensor) or not node.fx_node.users:
        return False
    if tensor.is_quantized or type(tensor).__module__.startswith("torchao."):
        return True
    if tensor.ndim < 2 or tensor.element_size() > 1 or tensor.dtype == torch.bool:
        return False
    if tensor.dtype not in (torch.int8, torch.uint8) or tensor.is_meta:
        return True
    low, high = _value_range(tensor, int) or (0, 0)
    return bool(low < 0 or high > 1)  # Older models keep a mask as zeros and ones in uint8.


def storage_dtype(node: ProgramNode) -> str:
    """The narrow type that a quantize or dequantize op works with."""
    args = node.named_args
    if "float8" in node.target.op:
        if quantizer_kind(node) == "quantize":
            return dtype_name(args.get("float8_dtype", torch.float8_e4m3fn))
        source = node.args[0].outermost()
        if quantizer_kind(source) == "quantize":
            return storage_dtype(source)
        return dtype_name(getattr(_example(source), "dtype", "float8"))
    return dtype_name(read_quantizer_arguments(node.target.op, args).dtype)


def of_op(node: ProgramNode) -> Quantization:
    """The parameters of a quantize or dequantize op."""
    args = read_quantizer_arguments(node.target.op, node.named_args)
    scale = _constant(args.scale)
    limits = _integer_limits(_constant(args.quant_min), _constant(args.quant_max))
    dynamic = scale is None
    if args.block_size is not None:
        layout = _layout_of_blocks(args.block_size, _shape(node.args[0]), dynamic)
    elif "float8" in node.target.op:
        layout = _layout_of_scales(_shape(args.scale), _shape(node.args[0]), dynamic)
    else:
        layout = {"granularity": args.granularity, "axis": args.axis}
        layout["group_size"] = args.group_size
    return Quantization(
        narrowest(storage_dtype(node), limits),
        dynamic=dynamic,
        scale=_value_range(scale, float),
        zero_point=_value_range(_constant(args.zero_point), int),
        limits=limits,
        **layout,
    )


def of_observer(module: Any, shape: Sequence[Any] | None = None) -> Quantization:
    """What an observer is set to produce. Only a fake-quantizer has a scale before conversion.

    Args:
        shape: The shape of the observed value, if it is known.
    """
    inner = getattr(module, "activation_post_process", module)
    limits = _integer_limits(getattr(inner, "quant_min", None), getattr(inner, "quant_max", None))
    dynamic = any(getattr(each, "is_dynamic", False) for each in (module, inner))
    dtype = (
        _dtype_in_name(inner)
        or getattr(inner, "target_dtype", None)
        or getattr(inner, "dtype", "unknown")
    )
    if hasattr(inner, "granularity"):
        layout = _layout_of_blocks(_observed_block(inner, shape), shape, dynamic)
    elif not hasattr(inner, "qscheme"):
        layout = _UNKNOWN
    elif "per_channel" in str(inner.qscheme):
        layout = {"granularity": "per_channel", "axis": getattr(inner, "ch_axis", None)}
    else:
        layout = {"granularity": "per_tensor"}
    has_scale = is_fake_quantizer(module)
    return Quantization(
        narrowest(dtype_name(dtype), limits),
        dynamic=dynamic,
        scale=_value_range(getattr(module, "scale", None), float) if has_scale else None,
        zero_point=_value_range(getattr(module, "zero_point", None), int) if has_scale else None,
        limits=limits,
        **layout,
    )


def _observed_block(observer: Any, shape: Sequence[Any] | None) -> Sequence[Any] | None:
    """The block that torchao's `get_block_size` gives, for symbolic shapes too."""
    if shape is None:
        return None
    granularity, ones = observer.granularity, [1] * len(shape)
    match type(granularity).__name__:
        case "PerTensor":
            return shape
        case "PerAxis":
            block = list(shape)
            block[granularity.axis] = 1
            return block
        case "PerRow" | "PerToken":
            axis = getattr(granularity, "dim", -1)
            ones[axis] = shape[axis]
            return ones
        case "PerGroup":
            return [*ones[1:], granularity.group_size]
        case "PerBlock":
            return [*ones[len(granularity.block_size) :], *granularity.block_size]
    return getattr(observer, "block_size", None)  # Qualcomm's observers are given their block.


def of_weight(tensor: torch.Tensor) -> Quantization | None:
    """The parameters inside a quantized tensor subclass, which claims to be float."""
    if type(tensor) in (torch.Tensor, torch.nn.Parameter, upstream.FakeTensor):
        return None
    attributes = (getattr(tensor, name, None) for name in _DATA_ATTRIBUTES)
    data = next((value for value in attributes if isinstance(value, torch.Tensor)), None)
    if data is None:
        return None
    if re.search("Codebook|Lut", type(tensor).__name__):
        return Quantization(_lookup_table_dtype(tensor), "unknown")
    zero_point = getattr(tensor, "zero_point", None)
    # A float zero point, as in `Int4Tensor`, is an offset that is added after scaling.
    if not isinstance(zero_point, torch.Tensor) or zero_point.is_floating_point():
        zero_point = None
    return Quantization(
        _subclass_dtype(tensor, data),
        scale=_value_range(_subclass_scales(tensor), float),
        zero_point=_value_range(zero_point, int),
        **_subclass_layout(tensor),
    )


def _lookup_table_dtype(tensor: Any) -> str:
    """`lut4` stands for indices of four bits into a table of values."""
    bits = getattr(tensor, "bit_width", None)
    if hasattr(tensor, "code_dtype"):
        bits = dtype_name(tensor.code_dtype).removeprefix("uint")
    return f"lut{bits}" if bits else "codebook"


def _subclass_dtype(tensor: Any, data: torch.Tensor) -> str:
    for attribute in ("target_dtype", "elem_dtype", "ggml_type"):
        if declared := getattr(tensor, attribute, None):
            return dtype_name(declared).removesuffix("_x2").replace("fp6", "float6")
    if bits := getattr(tensor, "bit_width", None):
        unsigned = type(tensor).__name__.startswith("UInt") and bits < 8
        return f"uint{bits}" if unsigned else f"int{bits}"
    if name_dtype := _dtype_in_name(tensor):
        return name_dtype
    if data.is_floating_point() or data.shape == tensor.shape:
        return dtype_name(data.dtype)
    return "unknown"


def _dtype_in_name(instance: Any) -> str | None:
    """The dtype in the name of a packed format's class. No attribute gives that dtype."""
    name = type(instance).__name__
    if bits := re.search(r"(?:Int|INT|Packed(?=\dbit))(\d+)", name):
        return f"int{bits[1]}"
    formats = {"NVFP4": _FLOAT4, "NF4": "nf4", "GGUFQuantized": "uint4"}
    return next((dtype for word, dtype in formats.items() if word in name), None)


def _subclass_scales(tensor: Any) -> torch.Tensor | None:
    """The scales as real numbers, or None if they are packed in some way that is not read here."""
    scale = getattr(tensor, "scale", None)
    if not _has_values(scale):
        return None
    if hasattr(tensor, "get_hp_scales"):  # NVFP4 has a scale for its scales.
        return tensor.get_hp_scales()  # type: ignore[no-any-return]
    padded = getattr(tensor, "is_swizzled_scales", False)
    if padded or hasattr(tensor, "per_tensor_scale") or not scale.is_floating_point():
        return None
    return scale


def _subclass_layout(tensor: Any) -> Layout:
    block = getattr(tensor, "block_size", None) or getattr(tensor, "group_size", None)
    if hasattr(tensor, "n_blocks_per_superblock"):
        block = 256 // tensor.n_blocks_per_superblock  # A superblock of GGUF has 256 values.
    if isinstance(block, int):
        return {"granularity": "per_group", "group_size": block}
    scales = getattr(getattr(tensor, "scale", None), "shape", None)
    if scales is not None and math.prod(scales) == 1:
        return {"granularity": "per_tensor"}
    if block:
        return _layout_of_blocks(block, tensor.shape, dynamic=False)
    if scales is not None and len(scales) == 1:  # One scale for each row.
        scales = (*scales, *[1] * (tensor.ndim - 1))
    return _layout_of_scales(scales, tensor.shape, dynamic=False)


def decodes_weight(target: str) -> bool:
    """Whether an op, named as in `aten.mm.default`, decodes a stored weight that it is given."""
    return target.rpartition(".")[0] in _WEIGHT_DECODERS


def is_scale_argument(name: str) -> bool:
    """Whether an argument of an op that decodes a weight holds scales or zero points."""
    return "scale" in name or "zero_point" in name


def of_stored_weight(
    target: str, arguments: Mapping[str, Any], result_shape: Sequence[int]
) -> StoredWeight | None:
    """Describe the weight of an op for which `decodes_weight` holds.

    Args:
        arguments: The op's constant arguments by name. The weight may be a meta tensor.
    """
    weight = next((arguments[name] for name in WEIGHT_ARGUMENTS if name in arguments), None)
    if not isinstance(weight, torch.Tensor) or weight.ndim != 2 or not result_shape:
        return None
    rows, columns = weight.shape
    if "mixed_linear" not in target:  # The result of any other op has whole, unpacked rows.
        columns = int(result_shape[-1])
    limits = _integer_limits(arguments.get("weight_quant_min"), arguments.get("weight_quant_max"))
    dtype = (
        _WEIGHT_DECODERS[target.rpartition(".")[0]]
        or arguments.get("ggml_type")
        or narrowest(dtype_name(weight.dtype), limits)
    )
    scales, layout = arguments.get("weight_scales"), _UNKNOWN
    if isinstance(scales, torch.Tensor):
        layout = _layout_of_scales((*scales.shape, 1)[:2], (rows, columns), dynamic=False)
    elif size := arguments.get("block_size") or arguments.get("group_size"):
        layout = {"granularity": "per_group", "group_size": size}
    quantization = Quantization(
        dtype,
        scale=_value_range(scales, float),
        zero_point=_value_range(arguments.get("weight_zero_points"), int),
        limits=limits if limits and limits[0] < limits[1] else None,
        **layout,
    )
    return StoredWeight(quantization, rows * columns)


def weight_decoded_by(node: ProgramNode) -> tuple[ProgramNode, StoredWeight] | None:
    """The weight that a node decodes by itself, as a quantized embedding does, or else None."""
    if not decodes_weight(node.target.name):
        return None
    args = node.named_args
    constants = {name: _constant(arg) for name, arg in args.items()}
    weight = of_stored_weight(node.target.name, constants, _shape(node) or ())
    if weight is None:
        return None
    return next(args[name] for name in WEIGHT_ARGUMENTS if name in args).outermost(), weight


def _constant(arg: Any) -> Any:
    """The value of an argument that is fixed in the program, or None."""
    if not isinstance(arg, ProgramNode):
        return arg
    node = arg.outermost()
    if node.target.op == "access_subclass_inner_tensor":
        return getattr(_constant(node.args[0]), node.args[1], None)
    if node.attribute:
        return node.attribute.value
    if node.args and _KEEPS_VALUES.fullmatch(node.target.op):
        return _constant(node.args[0])
    return None


def _example(node: ProgramNode) -> Any:
    """A tensor with the shape and dtype of a node's result, if there is one."""
    if node.fx_node.op != "call_module" and node.attribute:
        return node.attribute.value
    return node.fx_node.meta.get("val", node.fx_node.meta.get("example_value"))


def _shape(arg: Any) -> Sequence[Any] | None:
    if not isinstance(arg, ProgramNode):
        return None
    node = arg.outermost()
    # Preparing and converting add quantizers without an example value.
    while _example(node) is None and quantizer_kind(node) in ("quantize", "dequantize", "observer"):
        node = node.inputs[0].outermost()
    return getattr(_example(node), "shape", None)


def _integer_limits(low: Any, high: Any) -> tuple[int, int] | None:
    """The smallest and the largest integer. The `tensor2` overloads take them as tensors."""
    lows, highs = _value_range(low, int), _value_range(high, int)
    return (lows[0], highs[1]) if lows and highs else None


def _has_values(value: Any) -> TypeGuard[torch.Tensor]:
    if not isinstance(value, torch.Tensor) or upstream.is_fake(value):
        return False
    return value.numel() > 0 and not value.is_meta


def _value_range(value: Any, number: Any) -> Any:
    if isinstance(value, int | float):
        return (number(value), number(value))
    if not _has_values(value):
        return None
    values = value.detach()
    if values.is_floating_point() and values.element_size() == 1:
        values = values.float()  # Torch has no reductions for float8.
    ends = [end.item() for end in torch.aminmax(values)]
    if number is int and not all(map(math.isfinite, ends)):
        return None
    return (number(ends[0]), number(ends[1]))


def _layout_of_scales(
    scales: Sequence[Any] | None, shape: Sequence[Any] | None, dynamic: bool
) -> Layout:
    """Name the granularity of scales that are broadcast or repeated over a tensor."""
    if scales is None or shape is None or len(scales) > len(shape):
        return _UNKNOWN
    block = []
    for count, size in zip([*[1] * (len(shape) - len(scales)), *scales], shape, strict=True):
        if str(count) == str(size):
            block.append(1)
        elif str(count) == "1":
            block.append(size)
        elif isinstance(count, int) and isinstance(size, int) and count > 0:
            block.append(-(-size // count))
        else:
            return _UNKNOWN
    return _layout_of_blocks(block, shape, dynamic)


def _layout_of_blocks(
    block: Sequence[Any] | None, shape: Sequence[Any] | None, dynamic: bool
) -> Layout:
    """Name the granularity of an affine quantizer, which has a scale per block."""
    if block is None or shape is None or (block and len(block) != len(shape)):
        return _UNKNOWN
    # Sizes are compared as text, since comparing symbolic ones would add guards to the program.
    sizes, full_sizes = [str(size) for size in block], [str(size) for size in shape]
    for axis, size in enumerate(sizes):
        if size != "1" and not (size.isdigit() and full_sizes[axis].isdigit()):
            sizes[axis] = full_sizes[axis]
    split_axes = [axis for axis, size in enumerate(sizes) if size != full_sizes[axis]]
    if dynamic and set(sizes[:-1]) == {"1"} and len(sizes) - 1 not in split_axes:
        return {"granularity": "per_token"}
    if not split_axes:
        return {"granularity": "per_tensor"}
    if len(split_axes) == 1 and sizes[split_axes[0]] == "1":
        return {"granularity": "per_channel", "axis": split_axes[0]}
    if not all(size.isdigit() for size in sizes):
        return _UNKNOWN
    long_axes = [axis for axis, size in enumerate(sizes) if size != "1"]
    if len(long_axes) > 1:
        return {"granularity": "per_block", "block_size": tuple(map(int, sizes))}
    layout: Layout = {"granularity": "per_group", "group_size": math.prod(map(int, sizes))}
    if long_axes and long_axes[0] != len(sizes) - 1:
        layout["axis"] = long_axes[0]
    return layout


def narrowest(dtype: str, limits: tuple[int, int] | None) -> str:
    """The narrowest integer type for some limits. Four-bit values are stored in int8 or int32."""
    if limits is None or "int" not in dtype or limits[1] <= limits[0]:
        return dtype
    bits = math.ceil(math.log2(limits[1] - limits[0] + 1))
    return f"{'int' if limits[0] < 0 else 'uint'}{bits}"


class QuantizerArguments(NamedTuple):
    """The arguments that say how an op quantizes. An argument that the op lacks is None.

    Each is in the form that the caller gave: a node, an entry of a .pte file, or a real value.

    Attributes:
        dtype: The type of the integers.
        granularity: Which values share a scale, as far as the op's name tells. It does not apply
            to an op that has a `block_size`.
    """

    scale: Any
    zero_point: Any
    quant_min: Any
    quant_max: Any
    dtype: Any
    granularity: Any
    axis: Any
    group_size: Any
    block_size: Any


def read_quantizer_arguments(op: str, arguments: Mapping[str, Any]) -> QuantizerArguments:
    """Pick the quantization parameters out of the arguments of an op, which are given by name."""
    granularity = "per_tensor"
    for unit in ("group", "channel", "token"):
        if op.endswith(unit):
            granularity = f"per_{unit}"
    return QuantizerArguments(
        scale=arguments.get("scale", arguments.get("scales")),
        zero_point=arguments.get("zero_point", arguments.get("zero_points")),
        quant_min=arguments.get("quant_min"),
        quant_max=arguments.get("quant_max"),
        dtype=arguments.get("dtype", arguments.get("input_dtype", arguments.get("output_dtype"))),
        granularity=granularity,
        axis=arguments.get("axis", arguments.get("ch_axis")),
        group_size=arguments.get("group_size"),
        block_size=arguments.get("block_size"),
    )
