"""Turns sites into the plain-data Graph."""

from __future__ import annotations

import dataclasses
from typing import Any

import torch
from torch.utils import _pytree as pytree

from ..._graph.model import Graph, Kind, Node, Scope, Value
from ..._graph.ops import QUANTIZERS
from . import quantization
from .library_kernels import library_fields
from .partition_notes import verdict
from .provenance import origin_of, scopes_of, source_of
from .sites import Site, flatten
from .values import fingerprint, sketch_of, text_of, values_of

_CHECKS = ("_assert", "sym_constrain_range", "_functional_assert", "GuardsFn")


def describe(top: list[Site]) -> Graph:
    """Snapshot the program as a Graph."""
    sites = flatten(top)
    fields: dict[Site, dict[str, Any]] = {}
    for site in sites:
        fields[site] = _fields(site, fields)
    _describe_weights(sites, fields)
    _place_by_users(sites, fields)
    return Graph(tuple(Node(**fields[site]) for site in sites))


def _fields(site: Site, earlier: dict[Site, dict[str, Any]]) -> dict[str, Any]:
    kind, node = _kind(site, earlier), site.node
    fields: dict[str, Any] = {
        "id": site.id,
        "kind": kind,
        "op": site.target.op,
        "target": site.target.name,
        "inputs": tuple(source.id for source in site.inputs),
        "outputs": _outputs(site, kind, earlier),
        "scopes": (),
        "owner": site.owner.id if site.owner else None,
        "branch": site.branch,
        "index": site.args[1] if _is_item(site) else site.loop_index,
        "details": site.details,
    }
    if node.op.startswith("call_"):
        fields["arguments"] = tuple((name, text_of(arg)) for name, arg in site.named_args.items())
        fields["scopes"] = _scopes(site, kind, earlier)
        fields["source"] = None if kind in QUANTIZERS else source_of(node)
        if kind != "item":
            fields["reason"], fields["hint"] = verdict(node, site.target.op)
        fields |= library_fields(site.target.name)
    elif site.attribute:
        fields["target"] = site.attribute.path
    if kind == "output" and site.owner is None:
        results = enumerate(pytree.tree_leaves(site.args))
        fields["arguments"] = tuple(
            (f"value {index}", text_of(result))
            for index, result in results
            if not isinstance(result, Site)
        )
    elif kind == "input":
        fields["op"] = "input"
        fields["scopes"] = earlier[site.owner]["scopes"] if site.owner else ()
        if isinstance(constant := node.meta.get("val"), int | float | str):
            fields["arguments"] = (("value", repr(constant)),)
    elif kind == "op":
        fields["origin"] = origin_of(node, fields["op"])
        fields["inline"] = site.inline
        if site.target.op == "executorch_call_delegate":
            fields["backend"] = site.args[0].attribute.value.backend_id
        if site.attribute:
            fields["parameters"] = sum(p.numel() for p in site.attribute.value.parameters())
    return fields


def _is_item(site: Site) -> bool:
    if site.target.name != "operator.getitem" or not isinstance(site.args[1], int):
        return False
    source = site.args[0]
    return isinstance(source, Site) and not isinstance(source.node.meta.get("val"), torch.Tensor)


def _kind(site: Site, earlier: dict[Site, dict[str, Any]]) -> Kind:
    if site.node.op == "output":
        return "output"
    if site.node.op in ("placeholder", "get_attr"):
        if site.attribute is None:
            return "input"
        return "weight" if isinstance(site.attribute.value, torch.Tensor) else "auxiliary"
    if _is_item(site):
        return "auxiliary" if earlier[site.args[0]]["kind"] == "auxiliary" else "item"
    if site.target.op == "access_subclass_inner_tensor":
        return "weight"
    if site.target.op.startswith(_CHECKS) or site.target.name in ("memory.alloc", "memory.free"):
        return "auxiliary"
    if _casts_scales(site):
        return "auxiliary"
    return quantization.quantizer_kind(site) or "op"


def _casts_scales(site: Site) -> bool:
    """Whether it only gives stored scales or zero points the dtype that their quantizer takes."""
    users = site.node.users
    return (
        site.target.op in ("_to_copy", "_to_dim_order_copy")
        and site.inputs[0].outermost().attribute is not None
        and bool(users)
        and all("quantize_per" in str(u.target) and u.args[0] is not site.node for u in users)
    )


def _outputs(site: Site, kind: Kind, earlier: dict[Site, dict[str, Any]]) -> tuple[Value, ...]:
    if kind == "output":
        return ()
    if kind == "weight" and site.attribute:
        return values_of(site.attribute.value)
    values = values_of(site.node.meta.get("val", site.node.meta.get("example_value")))
    if _is_foreign(site):
        values = tuple(Value(dtype=value.dtype) for value in values)
    if kind not in QUANTIZERS:
        return values

    # Preparing and converting add these nodes without an example value.
    (source, *_) = earlier[site.inputs[0]]["outputs"] or (Value(),)
    if kind == "observer" and site.attribute:
        planned = quantization.of_observer(site.attribute.value, source.shape)
        return (Value(source.shape, source.dtype, planned),)
    if values:
        source = values[0]
        dtype = source.dtype
    elif kind == "quantize":
        dtype = quantization.storage_dtype(site)
    else:
        args = site.named_args
        dtype = quantization.dtype_name(
            args.get("out_dtype") or args.get("output_dtype") or "float32"
        )
    return (Value(source.shape, dtype, quantization.of_op(site)),)


def _is_foreign(site: Site) -> bool:
    """Whether a node's example value is from the pattern that a rewrite spliced in, as QAT does."""
    graph = site.node.graph
    if site.owner is not None or not hasattr(graph._codegen, "pytree_info"):
        return False
    values = (node.meta.get("val") for node in graph.find_nodes(op="placeholder"))
    modes = [value.fake_mode for value in values if hasattr(value, "fake_mode")]
    return bool(modes) and getattr(site.node.meta.get("val"), "fake_mode", modes[0]) not in modes


def _scopes(site: Site, kind: Kind, earlier: dict[Site, dict[str, Any]]) -> tuple[Scope, ...]:
    if kind in QUANTIZERS:  # Their own module stack is that of some neighbour, or of nothing.
        return earlier[site.inputs[0].outermost()]["scopes"]  # type: ignore[no-any-return]
    if site.target.op == "GuardsFn":
        return ()
    scopes = scopes_of(site.node)
    if scopes or site.owner is None or site.owner.inline:
        return scopes
    # Export records no modules inside control flow. The weights that an op reads tell its own.
    outer: tuple[Scope, ...] = earlier[site.owner]["scopes"]
    held = [source.outermost().attribute for source in site.inputs]
    homes = {attribute.path.rpartition(".")[0] for attribute in held if attribute} - {""}
    inside = f"{outer[-1].path}." if outer else ""
    if len(homes) == 1 and not site.bodies and (home := homes.pop()).startswith(inside):
        return (*outer, Scope(home, ""))
    return outer


def _describe_weights(sites: list[Site], fields: dict[Site, dict[str, Any]]) -> None:
    """Count each tensor once, and give stored integers the parameters that decode them."""
    stored, replaced, unpacked_counts = {}, set(), {}
    scales = set[Site]()  # With zero points and limits. Export may have made them parameters.
    for site in sites:
        if fields[site]["kind"] == "dequantize":
            stored[site.inputs[0].outermost()] = fields[site]["outputs"][0].quantization
            scales.update(source.outermost() for source in site.inputs[1:])
        elif decoded := quantization.weight_decoded_by(site):
            weight, (stored[weight], unpacked_counts[weight]) = decoded
            scales.update(
                arg.outermost()
                for name, arg in site.named_args.items()
                if isinstance(arg, Site) and quantization.is_scale_argument(name)
            )
    weights = [site for site in sites if fields[site]["kind"] == "weight"]
    if any(site in stored for site in weights):
        # Converting leaves the float originals behind, unread.
        replaced = {site for site in weights if not site.node.users}

    first: dict[object, Site] = {}
    for site in sorted(weights, key=lambda site: not site.node.users):
        entry = fields[site]
        if site in stored and entry["outputs"]:
            entry["outputs"] = (
                dataclasses.replace(entry["outputs"][0], quantization=stored[site]),
            )
        if site.attribute is None:
            continue
        tensor, home = site.attribute.value, site.attribute.path.rpartition(".")[0]
        learned = site in stored or (isinstance(tensor, torch.nn.Parameter) and site not in scales)
        entry["op"] = "parameter" if learned else "buffer"
        entry["scopes"] = (Scope(home, ""),) if home else ()
        entry["fingerprint"], entry["sketch"] = fingerprint(tensor), sketch_of(tensor)
        original = first.setdefault(_identity(tensor), site)
        if original is not site:
            entry["tied_to"] = original.id
        elif learned and site not in replaced:
            entry["parameters"] = unpacked_counts.get(site, tensor.numel())


def _identity(tensor: torch.Tensor) -> object:
    if type(tensor) not in (torch.Tensor, torch.nn.Parameter) or tensor.layout != torch.strided:
        return id(tensor)
    return (tensor.data_ptr() or id(tensor), tensor.shape, tensor.stride())


def _place_by_users(sites: list[Site], fields: dict[Site, dict[str, Any]]) -> None:
    """Put frozen weights and their quantizers in the module of the op that uses them."""
    for site in reversed(sites):
        if fields[site]["kind"] in ("op", "weight", *QUANTIZERS) and not site.bodies:
            for source in site.inputs:
                entry = fields[source.outermost()]
                if not entry["scopes"] and _is_stored(source.outermost(), fields):
                    entry["scopes"] = fields[site]["scopes"]


def _is_stored(site: Site, fields: dict[Site, dict[str, Any]]) -> bool:
    while fields[site]["kind"] in QUANTIZERS:
        site = site.inputs[0].outermost()
    return bool(fields[site]["kind"] == "weight")
