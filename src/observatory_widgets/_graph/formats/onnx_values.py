"""Reads types, attributes, scales and module paths from ONNX's messages."""

from __future__ import annotations

import ast
import contextlib
import math
import zlib
from typing import Any

import onnx

from ..model import Quantization, Scope, Value
from .assembly import scopes_along

_DTYPES = {"float": "float32", "double": "float64"}
_DROPPED = "values dropped, CRC-32 "
_SHOWN = 16  # How many values of a tensor are written out.


def typed_value(declared: onnx.TypeProto) -> Value:
    """The shape and dtype that a model declares, or that inference found."""
    tensor, shape = declared.tensor_type, None
    if tensor.HasField("shape"):
        # Inference makes up a name for each size that it cannot work out.
        shape = tuple(
            size.dim_value
            if size.HasField("dim_value")
            else ("?" if size.dim_param.startswith("unk__") else size.dim_param or "?")
            for size in tensor.shape.dim
        )
    return Value(shape, _dtype(tensor.elem_type))


def stored_value(tensor: onnx.TensorProto) -> Value:
    """The shape and dtype of a weight."""
    return Value(tuple(tensor.dims), _dtype(tensor.data_type))


def fingerprint(tensor: onnx.TensorProto | None) -> int | None:
    """A digest of all of a tensor's values, unless they are in another file."""
    if tensor is not None and tensor.doc_string.startswith(_DROPPED):
        return int(tensor.doc_string.removeprefix(_DROPPED))
    array = _array(tensor)
    return None if array is None else zlib.crc32(array.tobytes())


def drop_values(tensor: onnx.TensorProto) -> None:
    """Keep only the digest of a tensor's values."""
    if tensor.raw_data:
        tensor.doc_string = f"{_DROPPED}{zlib.crc32(tensor.raw_data)}"
        tensor.ClearField("raw_data")


def attribute_text(attribute: onnx.AttributeProto) -> str:
    """An attribute's value, as it would be typed."""
    value = onnx.helper.get_attribute_value(attribute)
    if isinstance(value, onnx.TensorProto):
        array = _array(value) if math.prod(value.dims) <= _SHOWN else None
        return f"a tensor of {list(value.dims)}" if array is None else str(array.tolist())
    if isinstance(value, bytes):
        return repr(value.decode(errors="replace"))
    return f"{value:.7g}" if isinstance(value, float) else str(value)[:200]


def input_names(node: onnx.NodeProto) -> list[str]:
    """What the standard calls each of an op's inputs, or else its position."""
    known = onnx.defs.has(node.op_type, node.domain)
    schema = onnx.defs.get_schema(node.op_type, domain=node.domain).inputs if known else []
    return [schema[n].name if n < len(schema) else str(n) for n in range(len(node.input))]


def quantization_of(
    node: onnx.NodeProto,
    dtype: str | None,
    scale: onnx.TensorProto | None = None,
    zero_point: onnx.TensorProto | None = None,
) -> Quantization:
    """The parameters of a QuantizeLinear or DequantizeLinear, where they are stored."""
    options = {attribute.name: attribute.i for attribute in node.attribute}
    layout: dict[str, Any] = {"granularity": "per_tensor"}
    if options.get("block_size"):
        layout = {"granularity": "per_group", "group_size": options["block_size"]}
    elif scale is not None and math.prod(scale.dims) > 1:
        layout = {"granularity": "per_channel", "axis": options.get("axis", 1)}
    return Quantization(
        (zero_point and _dtype(zero_point.data_type)) or dtype or "unknown",
        dynamic=scale is None,
        scale=_span(scale, float),
        zero_point=_span(zero_point, int),
        **layout,
    )


def scopes_of(node: onnx.NodeProto) -> tuple[Scope, ...]:
    """The modules around a node, from PyTorch's metadata or from a name such as `/fc/Gemm`."""
    notes = {
        entry.key.removeprefix("pkg.torch.onnx."): entry.value for entry in node.metadata_props
    }
    with contextlib.suppress(KeyError, SyntaxError, TypeError, ValueError):
        paths, types = (ast.literal_eval(notes[key]) for key in ("name_scopes", "class_hierarchy"))
        # Both lists end with the op itself.
        return tuple(Scope(str(p), str(t)) for p, t in zip(paths, types[:-1], strict=False) if p)
    parts: list[str] = []
    for level in node.name.split("/")[:-1]:
        own = level.split(".")
        # The children of a Sequential repeat its name: `/layer1/layer1.0/conv1`.
        shared = next((n for n in range(len(own) - 1, 0, -1) if parts[-n:] == own[:n]), 0)
        parts += own[shared:]
    return scopes_along(parts)


def _dtype(code: int) -> str | None:
    if not code or code not in onnx.TensorProto.DataType.values():
        return None
    name = onnx.TensorProto.DataType.Name(code).lower()
    return _DTYPES.get(name, name)


def _array(tensor: onnx.TensorProto | None) -> Any:
    if tensor is not None and tensor.data_location != onnx.TensorProto.EXTERNAL:
        with contextlib.suppress(KeyError, TypeError, ValueError):  # Its data is not there.
            return onnx.numpy_helper.to_array(tensor)
    return None


def _span(tensor: onnx.TensorProto | None, number: Any) -> Any:
    array = _array(tensor)
    return None if array is None or not array.size else (number(array.min()), number(array.max()))
