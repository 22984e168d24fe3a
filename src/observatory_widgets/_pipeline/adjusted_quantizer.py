"""A quantizer that does what another does, except for some layers."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

import torch
from torch import fx
from torchao.quantization.pt2e.quantizer import Quantizer

from .._core.plugins.registry import options_for
from .._graph.layer_names import OP_PREFIX
from .._stages.fx.annotations import annotation_of, fused_with, reannotate
from .._stages.fx.describe import scopes_of
from .._stages.fx.places import float_operand

FLOAT = "keep_float"
EVERY_OP = "*"


class AdjustedQuantizer(Quantizer):  # type: ignore[misc]
    """Wraps any PT2E quantizer, and keeps some layers in float or quantizes them another way.

    A layer is a module's path or an FX node's name, and `"*"` is all of them. If a name is both, it
    means the module, and `op:name` means the node. A fused activation goes with its layer, and so
    do the views after it that only share its scale. Integer arithmetic, such as that of a
    transformer's position indices, is always left as it is.

    Args:
        quantizer: The quantizer to follow elsewhere. It is copied, and stays as it is.
        keep_float: The layers to leave unquantized.
        **options: For each option of the quantizer's backend, the layers to use it for.
            XNNPACK has `per_channel` and `dynamic`, and Qualcomm `activations_16bit`.

    Examples:
        >>> adjusted = AdjustedQuantizer(quantizer, keep_float=["encoder.layer.4.ffn"])
        >>> prepared = prepare_pt2e(exported.module(), adjusted)
    """

    def __init__(
        self, quantizer: Any, *, keep_float: Iterable[str] = (), **options: Iterable[str]
    ) -> None:
        if not callable(getattr(quantizer, "annotate", None)) or isinstance(quantizer, type):
            raise TypeError(
                f"Expected a PT2E quantizer, such as XNNPACKQuantizer(), not {quantizer!r}."
            )
        self._quantizer = copy_of(quantizer)
        self._options = options_for(quantizer) if options else {}
        if unknown := options.keys() - self._options.keys():
            raise ValueError(
                f"{type(quantizer).__name__} has no option {min(unknown)!r}. "
                f"It has {[FLOAT, *self._options]}."
            )
        given = {**options, FLOAT: keep_float}.items()
        self._layers = {key: [v] if isinstance(v, str) else list(v) for key, v in given}

    def __repr__(self) -> str:
        changes = "".join(f", {key}={names}" for key, names in self._layers.items() if names)
        return f"AdjustedQuantizer({type(self._quantizer).__name__}(...){changes})"

    @property
    def quantizers(self) -> list[Any]:
        """The wrapped quantizer, listed as torchao's `ComposableQuantizer` lists its own."""
        return [self._quantizer]

    def transform_for_annotation(self, model: fx.GraphModule) -> Any:
        """Transform as the wrapped quantizer does, but keep the numbers of integer ops."""
        arguments = {node: node.args for node in model.graph.nodes}
        model = self._quantizer.transform_for_annotation(model)
        for node in model.graph.nodes:
            if node in arguments and (constant := float_operand(node)):
                node.args = arguments[node]
                if not constant.users:
                    model.graph.erase_node(constant)
        model.recompile()
        return model

    def annotate(self, model: fx.GraphModule) -> fx.GraphModule:
        """Annotate as the wrapped quantizer does, then change the chosen layers."""
        self._quantizer.annotate(model)
        changes: dict[fx.Node, Any] = dict.fromkeys(filter(_quantizes_integers, model.graph.nodes))
        unfused = set()  # An option gave these ops a float result, which ends their fusion.
        for key, names in self._layers.items():
            for node in (node for name in names for node in _nodes_named(model, name)):
                annotation = changes.get(node) or annotation_of(node)
                partners = [op for op in fused_with(node)[1:] if op not in unfused]
                if key == FLOAT:
                    changes |= dict.fromkeys([node, *partners])
                elif annotation and str(node.target) in self._options[key].targets:
                    changes[node] = self._options[key].rewrite(node, annotation)
                    if self._options[key].mends == "activation" and not changes[node].output_qspec:
                        changes |= dict.fromkeys(partners)
                        unfused.add(node)
        reannotate(model.graph, changes)
        return model

    def validate(self, model: fx.GraphModule) -> None:
        """Call the wrapped quantizer's method."""
        self._quantizer.validate(model)

    def prepare_obs_or_fq_callback(
        self, model: fx.GraphModule, edge_or_node_to_obs_or_fq: Any
    ) -> None:
        """Call the wrapped quantizer's method."""
        self._quantizer.prepare_obs_or_fq_callback(model, edge_or_node_to_obs_or_fq)


def _quantizes_integers(node: fx.Node) -> bool:
    """Whether an op's annotation asks to quantize a value that is not float."""
    if not (annotation := annotation_of(node)):
        return False
    specs = {**annotation.input_qspec_map, node: annotation.output_qspec}
    values = (
        each.meta.get("val") for each, spec in specs.items() if spec and hasattr(each, "meta")
    )
    return any(torch.is_tensor(value) and not value.is_floating_point() for value in values)


def copy_of(quantizer: Any) -> Any:
    """Copy a quantizer or a partitioner, as deeply as it allows."""
    try:
        return copy.deepcopy(quantizer)
    except (TypeError, RuntimeError):  # The quantizer holds a module, a lock or the like.
        return copy.copy(quantizer)


def _nodes_named(model: fx.GraphModule, name: str) -> list[fx.Node]:
    calls = [node for node in model.graph.nodes if node.op == "call_function"]
    if name == EVERY_OP:
        return calls
    # A loop's body is annotated on its own, and its names may repeat those of the model.
    if not hasattr(model.graph._codegen, "pytree_info"):  # noqa: SLF001
        return []
    modules = {node: "".join(f"{s.path}." for s in scopes_of(node)[-1:]) for node in calls}
    found = [node for node in calls if modules[node].startswith(f"{name}.")]
    if found := found or [node for node in calls if node.name == name.removeprefix(OP_PREFIX)]:
        return found
    near = get_close_matches(name, {*(n.name for n in calls), *(m[:-1] for m in modules.values())})
    hint = f" Did you mean {near[0]!r}?" if near else ""
    raise ValueError(f"The model has no op or module {name!r} to adjust.{hint}")
