"""Builds the plain-data Graph from a program's nodes."""

from __future__ import annotations

import dataclasses
import functools
import re
from typing import Any

import torch
from torch import fx
from torch.utils import _pytree as pytree

from ..._graph.model import Graph, Kind, Node, Origin, Scope, Source, Value
from ..._graph.ops import QUANTIZERS
from . import quantization
from .partition_notes import verdict
from .program_nodes import ProgramNode, flatten, pytree_info
from .targets import library_fields
from .values import fingerprint, sketch_of, text_of, values_of

_CHECKS = ("_assert", "sym_constrain_range", "_functional_assert", "GuardsFn")
_FRAME = re.compile(r'File "(?P<file>[^"]+)", line (?P<line>\d+)[^\n]*(?:\n {4}(?P<code>[^\n]*))?')
_LIBRARY = re.compile(r"(?:^|-packages[\\/])(?:torch|torchao|executorch)[\\/](?!examples)")
_NOT_A_MODEL = re.compile(
    r"^<(?:eval_with_key|frozen|pipeline)|[\\/]observatory_widgets[\\/]_|[\\/]contextlib\.py"
)
_TORCH_NN = re.compile(r"[\\/]torch[\\/]nn[\\/]modules[\\/](?!module\.py)")
_OPERATOR = re.compile(r"\w+\.(\w+)\.\w+")
_CALL = re.compile(r"@(\d+)$")
_TRACER_NOISE = re.compile(r"^L\['self'\]\.?|^_export_root\.?|\b_modules\.?|slice\([^)]*\)\.?")
_SUBSCRIPT = re.compile(r"\.?\['?([^\]']*)'?\]")


def describe(top_nodes: list[ProgramNode]) -> Graph:
    """Snapshot the program as a Graph."""
    nodes = flatten(top_nodes)
    fields: dict[ProgramNode, dict[str, Any]] = {}
    for node in nodes:
        fields[node] = _node_fields(node, fields)
    _describe_weights(nodes, fields)
    _scope_by_users(nodes, fields)
    return Graph(tuple(Node(**fields[node]) for node in nodes))


def _node_fields(node: ProgramNode, earlier: dict[ProgramNode, dict[str, Any]]) -> dict[str, Any]:
    kind, fx_node = _node_kind(node, earlier), node.fx_node
    fields: dict[str, Any] = {
        "id": node.id,
        "kind": kind,
        "op": node.target.op,
        "target": node.target.name,
        "inputs": tuple(source.id for source in node.inputs),
        "outputs": _output_values(node, kind, earlier),
        "scopes": (),
        "owner": node.owner.id if node.owner else None,
        "branch": node.branch,
        "index": node.args[1] if _is_item(node) else node.loop_index,
        "details": node.details,
    }
    if fx_node.op.startswith("call_"):
        fields["arguments"] = tuple((name, text_of(arg)) for name, arg in node.named_args.items())
        fields["scopes"] = _module_scopes(node, kind, earlier)
        fields["source"] = None if kind in QUANTIZERS else source_of(fx_node)
        if kind != "item":
            fields["reason"], fields["hint"] = verdict(fx_node, node.target.op)
        fields |= library_fields(node.target.name)
    elif node.attribute:
        fields["target"] = node.attribute.path
    if kind == "output" and node.owner is None:
        results = enumerate(pytree.tree_leaves(node.args))
        fields["arguments"] = tuple(
            (f"value {index}", text_of(result))
            for index, result in results
            if not isinstance(result, ProgramNode)
        )
    elif kind == "input":
        fields["op"] = "input"
        fields["scopes"] = earlier[node.owner]["scopes"] if node.owner else ()
        if isinstance(constant := fx_node.meta.get("val"), int | float | str):
            fields["arguments"] = (("value", repr(constant)),)
    elif kind == "op":
        fields["origin"] = origin_of(fx_node, fields["op"])
        fields["inline"] = node.inline
        if node.target.op == "executorch_call_delegate":
            fields["backend"] = node.args[0].attribute.value.backend_id
        if node.attribute:
            fields["parameters"] = sum(p.numel() for p in node.attribute.value.parameters())
    return fields


def _is_item(node: ProgramNode) -> bool:
    if node.target.name != "operator.getitem" or not isinstance(node.args[1], int):
        return False
    source = node.args[0]
    return isinstance(source, ProgramNode) and not torch.is_tensor(source.fx_node.meta.get("val"))


def _node_kind(node: ProgramNode, earlier: dict[ProgramNode, dict[str, Any]]) -> Kind:
    if node.fx_node.op == "output":
        return "output"
    if node.fx_node.op in ("placeholder", "get_attr"):
        if node.attribute is None:
            return "input"
        return "weight" if isinstance(node.attribute.value, torch.Tensor) else "auxiliary"
    if _is_item(node):
        return "auxiliary" if earlier[node.args[0]]["kind"] == "auxiliary" else "item"
    if node.target.op == "access_subclass_inner_tensor":
        return "weight"
    if node.target.op.startswith(_CHECKS) or node.target.name in ("memory.alloc", "memory.free"):
        return "auxiliary"
    if _casts_scales(node):
        return "auxiliary"
    return quantization.quantizer_kind(node) or "op"


def _casts_scales(node: ProgramNode) -> bool:
    """Whether a node only casts stored scales or zero points to their quantizer's dtype."""
    users = node.fx_node.users
    return (
        node.target.op in ("_to_copy", "_to_dim_order_copy")
        and node.inputs[0].outermost().attribute is not None
        and bool(users)
        and all("quantize_per" in str(u.target) and u.args[0] is not node.fx_node for u in users)
    )


def _output_values(
    node: ProgramNode, kind: Kind, earlier: dict[ProgramNode, dict[str, Any]]
) -> tuple[Value, ...]:
    if kind == "output":
        return ()
    if kind == "weight" and node.attribute:
        return values_of(node.attribute.value)
    values = values_of(node.fx_node.meta.get("val", node.fx_node.meta.get("example_value")))
    if _has_foreign_example(node):
        values = tuple(Value(dtype=value.dtype) for value in values)
    if kind not in QUANTIZERS:
        return values

    # Preparing and converting add these nodes without an example value.
    (source, *_) = earlier[node.inputs[0]]["outputs"] or (Value(),)
    if kind == "observer" and node.attribute:
        parameters = quantization.of_observer(node.attribute.value, source.shape)
        return (Value(source.shape, source.dtype, parameters),)
    if values:
        source = values[0]
        dtype = source.dtype
    elif kind == "quantize":
        dtype = quantization.storage_dtype(node)
    else:
        args = node.named_args
        declared = args.get("out_dtype") or args.get("output_dtype")
        dtype = quantization.dtype_name(declared or "float32")
    return (Value(source.shape, dtype, quantization.of_op(node)),)


def _has_foreign_example(node: ProgramNode) -> bool:
    """Whether a node's example value is from the pattern that a rewrite spliced in, as QAT does."""
    graph = node.fx_node.graph
    if node.owner is not None or pytree_info(graph) is None:
        return False
    values = (fx_node.meta.get("val") for fx_node in graph.find_nodes(op="placeholder"))
    modes = [value.fake_mode for value in values if hasattr(value, "fake_mode")]
    return bool(modes) and getattr(node.fx_node.meta.get("val"), "fake_mode", modes[0]) not in modes


def _module_scopes(
    node: ProgramNode, kind: Kind, earlier: dict[ProgramNode, dict[str, Any]]
) -> tuple[Scope, ...]:
    if kind in QUANTIZERS:  # A quantizer's own module stack is a neighbour's, or empty.
        return earlier[node.inputs[0].outermost()]["scopes"]  # type: ignore[no-any-return]
    if node.target.op == "GuardsFn":
        return ()
    scopes = scopes_of(node.fx_node)
    if scopes or node.owner is None or node.owner.inline:
        return scopes
    # Export records no modules inside control flow, so an op's weights tell its module.
    outer: tuple[Scope, ...] = earlier[node.owner]["scopes"]
    attributes = [source.outermost().attribute for source in node.inputs]
    modules = {attribute.path.rpartition(".")[0] for attribute in attributes if attribute} - {""}
    inside = f"{outer[-1].path}." if outer else ""
    if len(modules) == 1 and not node.bodies and (module := modules.pop()).startswith(inside):
        return (*outer, Scope(module, ""))
    return outer


def _describe_weights(nodes: list[ProgramNode], fields: dict[ProgramNode, dict[str, Any]]) -> None:
    """Count each tensor once, and give stored integers the parameters that decode them."""
    schemes = {}  # The quantization of each node that holds stored integers.
    unpacked_counts = {}
    replaced = set()
    # Scales, zero points and limits. Export may have made them parameters.
    scales = set[ProgramNode]()
    for node in nodes:
        if fields[node]["kind"] == "dequantize":
            schemes[node.inputs[0].outermost()] = fields[node]["outputs"][0].quantization
            scales.update(source.outermost() for source in node.inputs[1:])
        elif decoded := quantization.weight_decoded_by(node):
            weight, description = decoded
            schemes[weight] = description.quantization
            unpacked_counts[weight] = description.parameters
            scales.update(
                arg.outermost()
                for name, arg in node.named_args.items()
                if isinstance(arg, ProgramNode) and quantization.is_scale_argument(name)
            )
    weights = [node for node in nodes if fields[node]["kind"] == "weight"]
    if any(node in schemes for node in weights):
        # Converting leaves the float originals behind, unread.
        replaced = {node for node in weights if not node.fx_node.users}

    first_by_storage: dict[object, ProgramNode] = {}
    for node in sorted(weights, key=lambda node: not node.fx_node.users):
        entry = fields[node]
        if node in schemes and entry["outputs"]:
            value = dataclasses.replace(entry["outputs"][0], quantization=schemes[node])
            entry["outputs"] = (value,)
        if node.attribute is None:
            continue
        tensor, module = node.attribute.value, node.attribute.path.rpartition(".")[0]
        learned = node in schemes or (isinstance(tensor, torch.nn.Parameter) and node not in scales)
        entry["op"] = "parameter" if learned else "buffer"
        entry["scopes"] = (Scope(module, ""),) if module else ()
        entry["fingerprint"], entry["sketch"] = fingerprint(tensor), sketch_of(tensor)
        original = first_by_storage.setdefault(_storage_key(tensor), node)
        if original is not node:
            entry["tied_to"] = original.id
        elif learned and node not in replaced:
            entry["parameters"] = unpacked_counts.get(node, tensor.numel())


def _storage_key(tensor: torch.Tensor) -> object:
    if type(tensor) not in (torch.Tensor, torch.nn.Parameter) or tensor.layout != torch.strided:
        return id(tensor)
    return (tensor.data_ptr() or id(tensor), tensor.shape, tensor.stride())


def _scope_by_users(nodes: list[ProgramNode], fields: dict[ProgramNode, dict[str, Any]]) -> None:
    """Put frozen weights and their quantizers in the module of the op that uses them."""
    for node in reversed(nodes):
        if fields[node]["kind"] in ("op", "weight", *QUANTIZERS) and not node.bodies:
            for source in node.inputs:
                entry = fields[source.outermost()]
                if not entry["scopes"] and _is_weight_or_its_quantizer(source.outermost(), fields):
                    entry["scopes"] = fields[node]["scopes"]


def _is_weight_or_its_quantizer(
    node: ProgramNode, fields: dict[ProgramNode, dict[str, Any]]
) -> bool:
    while fields[node]["kind"] in QUANTIZERS:
        node = node.inputs[0].outermost()
    return bool(fields[node]["kind"] == "weight")


def scopes_of(node: fx.Node) -> tuple[Scope, ...]:
    """The module calls around a node, outermost first."""
    stack = node.meta.get("nn_module_stack") or {}
    scopes = (_parse_scope(key, *entry) for key, entry in stack.items())
    return tuple(scope for scope in scopes if scope.path)


@functools.lru_cache(maxsize=8192)
def _parse_scope(key: str, path: str, kind: object) -> Scope:
    """Parse an nn_module_stack entry. `L['self'].blocks[0]` is `blocks.0`, and `@1` is call 1."""
    if path.startswith("_empty_nn_module_stack"):
        path = ""
    path = _SUBSCRIPT.sub(r".\1", _TRACER_NOISE.sub("", path)).strip(".")
    call = _CALL.search(key)
    name = getattr(kind, "__name__", str(kind)).rpartition(".")[2]
    return Scope(path, name, int(call[1]) if call else 0)


def source_of(node: fx.Node) -> Source | None:
    """The innermost line of the user's code, or of `torch.nn` for a model that has no other."""
    trace = node.meta.get("stack_trace")
    return _parse_source(trace) if trace else None


@functools.lru_cache(maxsize=2048)
def _parse_source(trace: str) -> Source | None:
    frames = [
        Source(frame["file"], int(frame["line"]), (frame["code"] or "").strip())
        for frame in _FRAME.finditer(trace)
    ]
    return source_in(frames)


def source_in(frames: list[Source]) -> Source | None:
    """Choose the line to show from a stack whose innermost frame is last."""
    frames = [frame for frame in frames if not _NOT_A_MODEL.search(frame.file)]
    user_frames = [frame for frame in frames if not _LIBRARY.search(frame.file)]
    nn_frames = [frame for frame in frames if _TORCH_NN.search(frame.file)]
    preferred = user_frames or nn_frames
    return preferred[-1] if preferred else None


def origin_of(node: fx.Node, op: str) -> Origin:
    """The earliest operator in the node's `from_node` chain, or else the node itself."""
    origin = Origin(id(node.graph), node.name, op)
    sources = node.meta.get("from_node")
    while sources:
        source = sources[0]
        # A strict export's chain goes on to Python-level calls, which other exports lack.
        if match := _OPERATOR.fullmatch(source.target):
            origin = Origin(source.graph_id, source.name, match[1])
        elif source.target in (op, str(node.target)):
            origin = Origin(source.graph_id, source.name, op)
        sources = source.from_node
    return origin
