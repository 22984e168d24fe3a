"""Reads and edits the annotations that a PT2E quantizer leaves on FX nodes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from torch import fx
from torchao.quantization.pt2e.quantizer import (
    DerivedQuantizationSpec,
    QuantizationAnnotation,
    SharedQuantizationSpec,
)

_KEY = "quantization_annotation"

_EdgeOrNode = fx.Node | tuple[fx.Node, fx.Node]  # A node's output, or an edge into a node.


def annotation_of(node: fx.Node) -> Any:
    """A node's annotation, or None if the node has no quantization spec."""
    annotation = node.meta.get(_KEY)
    has_specs = annotation and (annotation.output_qspec or _reads_integers(annotation))
    return annotation if has_specs else None


def reads_integers(node: fx.Node) -> bool:
    """Whether an op asks for quantized inputs."""
    return _reads_integers(annotation_of(node))


def writes_integers(node: fx.Node) -> bool:
    """Whether an op asks for a quantized result."""
    return bool(getattr(annotation_of(node), "output_qspec", None))


def fused_with(node: fx.Node) -> list[fx.Node]:
    """An op and the op that it is fused with, if one has the input specs and one the output's."""
    if reads_integers(node) and not writes_integers(node):
        return [node, *(u for u in node.users if writes_integers(u) and not reads_integers(u))]
    if writes_integers(node) and not reads_integers(node):
        sources = node.all_input_nodes
        return [node, *(s for s in sources if reads_integers(s) and not writes_integers(s))]
    return [node]


def reannotate(graph: fx.Graph, changes: Mapping[fx.Node, Any]) -> None:
    """Give nodes new annotations, or None, and update the specs that referred to the old ones."""
    old = _collect_specs(graph)
    for node, annotation in changes.items():
        node.meta[_KEY] = annotation or QuantizationAnnotation(_annotated=True)
    for node in graph.nodes:
        if node not in changes and _only_shares_scale(node):
            node.meta[_KEY] = QuantizationAnnotation(_annotated=True)

    new = _collect_specs(graph)
    new_owners: dict[_EdgeOrNode, _EdgeOrNode] = {}

    def is_shareable(key: _EdgeOrNode) -> bool:
        # A static spec that replaces another spec can still be shared.
        return key in new and (
            new[key] is old.get(key, new[key]) or not getattr(new[key], "is_dynamic", False)
        )

    def updated(key: _EdgeOrNode, spec: Any) -> Any:
        if isinstance(spec, DerivedQuantizationSpec) and isinstance(key, tuple):
            sources = [s if s in new else (s, key[1]) for s in spec.derived_from]
            return replace(spec, derived_from=sources)
        # If a shared spec is gone, its first sharer takes it over and the others share with that.
        while isinstance(spec, SharedQuantizationSpec) and not is_shareable(spec.edge_or_node):
            owner = new_owners.setdefault(spec.edge_or_node, key)
            if owner != key:
                return SharedQuantizationSpec(owner)
            spec = old[spec.edge_or_node]
        return spec

    for node in graph.nodes:
        if changes and (annotation := annotation_of(node)):
            inputs = {a: updated((a, node), spec) for a, spec in annotation.input_qspec_map.items()}
            output = updated(node, annotation.output_qspec)
            node.meta[_KEY] = replace(annotation, input_qspec_map=inputs, output_qspec=output)


def _reads_integers(annotation: Any) -> bool:
    return bool(annotation and any((annotation.input_qspec_map or {}).values()))


def _only_shares_scale(node: fx.Node) -> bool:
    """Whether an op, such as a view, only shares the scale of an input that is now float."""
    annotation, sources = annotation_of(node), node.all_input_nodes
    if not annotation or not sources or writes_integers(sources[0]):
        return False
    shared = SharedQuantizationSpec(sources[0])
    return all(
        spec == shared for spec in (*annotation.input_qspec_map.values(), annotation.output_qspec)
    )


def _collect_specs(graph: fx.Graph) -> dict[_EdgeOrNode, Any]:
    specs: dict[_EdgeOrNode, Any] = {}
    for node in graph.nodes:
        if annotation := annotation_of(node):
            specs |= {(arg, node): spec for arg, spec in annotation.input_qspec_map.items()}
            specs[node] = annotation.output_qspec
    return {key: spec for key, spec in specs.items() if spec}


def was_converted(artifact: Any) -> bool:
    """Whether a module or a program has been through `prepare_pt2e`, which leaves a mark."""
    module = getattr(artifact, "graph_module", artifact)
    return "_observed_graph_module_attrs" in getattr(module, "meta", ())
