"""Reads the structure of an ONNX model. Weights in external files are never read."""

from __future__ import annotations

import ast
import contextlib
import math
import os
import zlib
from collections import ChainMap, Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..limits import check_size
from ..node import Kind, Node, Quantization, Scope, Value
from .assembly import assemble, scopes_along

try:
    import onnx
    from google.protobuf.message import DecodeError
except ImportError as error:
    raise ImportError(
        "Reading ONNX needs the onnx package: pip install 'observatory-widgets[onnx]'"
    ) from error


_MAX_BYTES = 2**31  # Protobuf's own limit.
_SMALL = 1 << 14  # Scales, zero points and shapes have fewer values than this.
_KINDS: dict[str, Kind] = {
    "Constant": "weight",
    "QuantizeLinear": "quantize",
    "DequantizeLinear": "dequantize",
}
_BRANCHES = {"then_branch": "true", "else_branch": "false"}
_DTYPES = {"float": "float32", "double": "float64"}
_DROPPED = "values dropped, CRC-32 "
_SHOWN = 16  # How many values of a tensor are written out.


def read_onnx(source: Any) -> tuple[Node, ...]:
    """Read a path or a ModelProto, which stays as it is."""
    if isinstance(source, str | os.PathLike):
        model, name = _load(Path(source)), repr(os.fspath(source))
    elif isinstance(source, onnx.ModelProto):
        model, name = onnx.ModelProto(), "The model"
        model.CopyFrom(source)
    else:
        raise TypeError(f"Expected a path or an onnx.ModelProto, not {type(source).__name__}.")
    if not model.graph.output:
        raise ValueError(f"{name} holds no ONNX graph: it is empty, or of another format.")

    # Shape inference copies the model twice, and needs no weights.
    for tensor in model.graph.initializer:
        if math.prod(tensor.dims) > _SMALL:
            drop_values(tensor)
    with contextlib.suppress(onnx.shape_inference.InferenceError):  # Those shapes stay unknown.
        model = onnx.shape_inference.infer_shapes(model, data_prop=True)
    try:
        return _read_nodes(model.graph)
    except ValueError as error:
        raise ValueError(f"{name} cannot be shown. {error}") from None


def _load(path: Path) -> onnx.ModelProto:
    if path.stat().st_size >= _MAX_BYTES:
        raise ValueError(f"{str(path)!r} is no ONNX model, since those are under 2 GiB.")
    try:
        return onnx.load_model_from_string(path.read_bytes())
    except DecodeError:
        raise ValueError(
            f"{str(path)!r} is not an ONNX model: it is cut short, or of another format."
        ) from None


def _read_nodes(graph: onnx.GraphProto) -> tuple[Node, ...]:
    """Return the nodes of a model's main graph, with its subgraphs."""
    check_size(len(graph.node) + len(graph.initializer))
    reader = _OnnxReader()
    reader.read(graph, ChainMap(), None, None)
    return assemble(reader.finish())


class _OnnxReader:
    def __init__(self) -> None:
        self._nodes: dict[str, Node] = {}
        self._taken: Counter[str] = Counter()
        self._tensors: dict[str, onnx.TensorProto] = {}

    def read(
        self,
        graph: onnx.GraphProto,
        producers: ChainMap[str, str],
        owner: str | None,
        branch: str | None,
    ) -> None:
        """Add a graph's nodes. `producers` maps a tensor's name to the id of its node."""
        place: dict[str, Any] = {"owner": owner, "branch": branch}
        typed = {v.name: typed_value(v.type) for v in (*graph.value_info, *graph.output)}
        for tensor in [*graph.initializer, *(sparse.values for sparse in graph.sparse_initializer)]:
            name = producers[tensor.name] = self._new_id(tensor.name)
            self._tensors[name] = tensor
            values = (stored_value(tensor),)
            self._add(Node(name, "weight", "parameter", tensor.name, outputs=values, **place))
        for index, info in enumerate(graph.input):
            if info.name not in producers.maps[0]:  # Older files list weights as inputs too.
                name = producers[info.name] = self._new_id(info.name)
                values = (typed_value(info.type),)
                loop = index if owner else None
                self._add(Node(name, "input", "input", name, outputs=values, index=loop, **place))

        # Ids are given out first, because some tools write nodes out of order.
        ids = [self._new_id(node.name or node.op_type) for node in graph.node]
        for name, node in zip(ids, graph.node, strict=True):
            for index, result in enumerate(node.output):
                producers[result] = (
                    name if len(node.output) == 1 else self._new_id(f"{name}:{index}")
                )
        for name, node in zip(ids, graph.node, strict=True):
            self._add_op(name, node, producers, typed, place)
        results = tuple(producers.get(value.name, value.name) for value in graph.output)
        self._add(Node(self._new_id("output"), "output", "output", "output", results, **place))

    def _add_op(
        self,
        name: str,
        proto: onnx.NodeProto,
        producers: ChainMap[str, str],
        typed: dict[str, Value],
        place: dict[str, Any],
    ) -> None:
        inputs = tuple(producers.get(tensor, tensor) for tensor in proto.input if tensor)
        outputs = tuple(typed.get(tensor, Value()) for tensor in proto.output)
        kind = _KINDS.get(proto.op_type, "op")
        if kind == "weight" and proto.attribute and proto.attribute[0].HasField("t"):
            self._tensors[name] = proto.attribute[0].t
        elif kind in ("quantize", "dequantize") and inputs and outputs:
            stored = self._nodes.get(inputs[0])
            integers = stored.outputs[0] if kind == "dequantize" and stored else outputs[0]
            tensors = [self._tensors.get(source) for source in inputs[1:]]
            scheme = quantization_of(proto, integers.dtype, *tensors)
            outputs = (replace(outputs[0], quantization=scheme),)
            if stored and stored.kind == "weight" and kind == "dequantize":
                self._add(replace(stored, outputs=(replace(integers, quantization=scheme),)))

        named = zip(input_names(proto), proto.input, strict=False)
        operands = [(key, producers.get(tensor, tensor)) for key, tensor in named if tensor]
        subgraphs = {a.name: a.g for a in proto.attribute if a.HasField("g")}
        settings = [(a.name, attribute_text(a)) for a in proto.attribute if a.name not in subgraphs]
        node = Node(
            id=name,
            kind=kind,
            op=proto.op_type,
            target=f"{proto.domain or 'ai.onnx'}.{proto.op_type}",
            inputs=inputs,
            outputs=outputs,
            arguments=(*operands, *settings),
            scopes=scopes_of(proto),
            **place,
        )
        self._add(node)
        for key, subgraph in subgraphs.items():
            self.read(subgraph, producers.new_child(), name, _BRANCHES.get(key, key))
        for index, tensor in enumerate(proto.output):
            if tensor and len(outputs) > 1:
                item = (producers[tensor], "item", "getitem", "getitem", (name,), (outputs[index],))
                self._add(Node(*item, scopes=node.scopes, index=index, **place))  # type: ignore[arg-type]

    def finish(self) -> list[Node]:
        """Add checksums and parameter counts. Shapes, indices and scales are not parameters."""
        read = {
            source
            for node in self._nodes.values()
            for source in (node.inputs if node.kind == "op" else node.inputs[:1])
        }
        for name in self._tensors:
            if (total := fingerprint(self._tensors[name])) is not None:  # It is of all the values.
                self._add(replace(self._nodes[name], fingerprint=total, checksum=f"{total:08x}"))
        for name, node in self._nodes.items():
            if node.op == "parameter":
                value = node.outputs[0]
                learned = name in read and value.shape and value.dtype not in ("int64", "bool")
                count = math.prod(self._tensors[name].dims) if learned else 0
                self._add(replace(node, op=node.op if learned else "buffer", parameters=count))
        return list(self._nodes.values())

    def _add(self, node: Node) -> None:
        self._nodes[node.id] = node

    def _new_id(self, base: str) -> str:
        name = base or "unnamed"
        while self._taken[name]:
            name = f"{base}_{self._taken[base]}"
            self._taken[base] += 1
        self._taken[name] += 1
        return name


def typed_value(declared: onnx.TypeProto) -> Value:
    """The shape and dtype that a model declares, or that inference found."""
    tensor, shape = declared.tensor_type, None
    if tensor.HasField("shape"):
        shape = tuple(map(_dimension, tensor.shape.dim))
    return Value(shape, _dtype(tensor.elem_type))


def _dimension(size: Any) -> int | str:
    if size.HasField("dim_value"):
        return int(size.dim_value)
    # Inference makes up a name for each size that it cannot work out.
    return "?" if size.dim_param.startswith("unk__") else size.dim_param or "?"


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
    has_schema = onnx.defs.has(node.op_type, node.domain)
    schema = onnx.defs.get_schema(node.op_type, domain=node.domain).inputs if has_schema else []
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
        scale=_min_max(scale, float),
        zero_point=_min_max(zero_point, int),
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
        names = level.split(".")
        # The children of a Sequential repeat its name: `/layer1/layer1.0/conv1`.
        shared = next((n for n in range(len(names) - 1, 0, -1) if parts[-n:] == names[:n]), 0)
        parts += names[shared:]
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


def _min_max(tensor: onnx.TensorProto | None, number: Any) -> Any:
    array = _array(tensor)
    return None if array is None or not array.size else (number(array.min()), number(array.max()))
