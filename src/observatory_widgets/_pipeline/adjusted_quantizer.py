"""A quantizer that does what another does, except for some layers."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch import fx
from torchao.quantization.pt2e.quantizer import Quantizer

from .._core.plugins.registry import options_for
from .._numerics.samples.sample import Calls, Sample
from .._stages.fx.annotations import annotation_of, fused_with, reannotate, writes_integers
from .._stages.fx.places import float_operand
from .._stages.fx.program_nodes import pytree_info
from .changes.embedding import is_table, quantize_table
from .changes.graph_edits import ADDED, constant_of, has_weight, set_argument, with_own_buffers
from .changes.observers import choose_ranges, correct_biases, keep_whole_ranges
from .changes.rescale import rescale
from .layer_patterns import LayerPatterns

FLOAT = "keep_float"
# The keywords that work with any backend. Those that measure activations need samples.
MEASURING = ("rescale", "equalize", "ranges", "bias_correction")
TABLE_BITS = {"embedding": 8, "embedding_int4": 4}
_RESCALED = "rescaled"


class AdjustedQuantizer(Quantizer):  # type: ignore[misc]
    """Wraps any PT2E quantizer, and keeps some layers in float or quantizes them another way.

    A layer is a module's path or an FX node's name, and `"*"` is all of them. If a name is both, it
    means the module, and `op:name` means the node. `"block:add"` is the add ops that the module
    `block` itself calls, `"block:add[1]"` the second of those, and `"*:add"` all adds.

    A fused activation goes with its layer, and so do the views after it that only share its scale.
    Integer arithmetic, such as that of a transformer's position indices, is always left as it is.

    Args:
        quantizer: The quantizer to follow elsewhere. It is copied, and stays as it is.
        keep_float: The layers to leave unquantized.
        calibration: The result of `read_samples`, which the options that measure need.
        **options: For each option, the layers to use it for. Any backend has `rescale`, `equalize`,
            `ranges` and `bias_correction`, which measure, and `embedding` and `embedding_int4`.
            XNNPACK also has `per_channel` and `dynamic`, and Qualcomm `activations_16bit`.

    Examples:
        >>> adjusted = AdjustedQuantizer(quantizer, keep_float=["encoder.layer.4.ffn"])
        >>> prepared = prepare_pt2e(exported.module(), adjusted)
    """

    def __init__(
        self,
        quantizer: Any,
        *,
        keep_float: Iterable[str] = (),
        calibration: Sequence[Sample | Calls] = (),
        **options: Iterable[str],
    ) -> None:
        if not callable(getattr(quantizer, "annotate", None)) or isinstance(quantizer, type):
            raise TypeError(
                f"Expected a PT2E quantizer, such as XNNPACKQuantizer(), not {quantizer!r}."
            )
        self._quantizer, self._samples = copy_of(quantizer), list(calibration)
        # The key under which a node's metadata has its options. Nested quantizers need their own.
        self._key = f"{vars(quantizer).get('_key', 'observatory_options')}_"
        self._options = options_for(quantizer) if options else {}
        known = [FLOAT, *self._options, *MEASURING, *TABLE_BITS]
        if unknown := options.keys() - set(known):
            raise ValueError(
                f"{type(quantizer).__name__} has no option {min(unknown)!r}. It has {known}."
            )
        given = {**options, FLOAT: keep_float}.items()
        self._layers = {key: [v] if isinstance(v, str) else list(v) for key, v in given}
        are_read = self._samples and all(isinstance(s, Sample | Calls) for s in self._samples)
        if not are_read and (measuring := [key for key in MEASURING if self._layers.get(key)]):
            raise ValueError(
                f"{measuring[0]} measures the model: pass calibration=read_samples(ep, samples)."
            )

    def __repr__(self) -> str:
        changes = "".join(f", {key}={names}" for key, names in self._layers.items() if names)
        return f"AdjustedQuantizer({type(self._quantizer).__name__}(...){changes})"

    @property
    def quantizers(self) -> list[Any]:
        """The wrapped quantizer, listed as torchao's `ComposableQuantizer` lists its own."""
        return [self._quantizer]

    def transform_for_annotation(self, model: fx.GraphModule) -> Any:
        """Transform as the wrapped quantizer does, then rewrite tables and rescale layers."""
        arguments = {node: node.args for node in model.graph.nodes}
        model = self._quantizer.transform_for_annotation(with_own_buffers(model))
        for node in model.graph.nodes:
            if node in arguments and (constant := float_operand(node)):
                node.args = arguments[node]
                if not constant.users:
                    model.graph.erase_node(constant)
        self._mark(model)
        if self._layers.get("rescale") or self._layers.get("equalize"):
            self._rescale(model)
        for layer in (
            node for node in self._marked(model, "bias_correction") if has_weight(model, node)
        ):
            weight, bias = (constant_of(model, arg) for arg in (*layer.args, None)[1:3])
            assert weight is not None
            set_argument(
                model, layer, 2, weight.new_zeros(len(weight)) if bias is None else bias + 0
            )
        for key, bits in reversed(TABLE_BITS.items()):
            for node in (node for node in self._marked(model, key) if is_table(model, node)):
                quantize_table(model, node, bits)
        model.recompile()
        return model

    def annotate(self, model: fx.GraphModule) -> fx.GraphModule:
        """Annotate as the wrapped quantizer does, then change the chosen layers."""
        if not any(self._key in node.meta for node in model.graph.nodes):
            self._mark(model)  # A loop's body is annotated by itself, and is not transformed.
        self._quantizer.annotate(model)
        changes: dict[fx.Node, Any] = dict.fromkeys(filter(_quantizes_integers, model.graph.nodes))
        unfused = set()  # An option gave these ops a float result, which ends their fusion.
        for key in (key for key in self._layers if key == FLOAT or key in self._options):
            for node in self._marked(model, key):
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
        """Call the wrapped quantizer's method, then choose ranges and correct biases."""
        observers = edge_or_node_to_obs_or_fq
        self._quantizer.prepare_obs_or_fq_callback(model, observers)
        if pytree_info(model.graph) is None:
            return
        keep_whole_ranges(observers, self._marked(model, _RESCALED))
        if ops := self._marked(model, "ranges"):
            choose_ranges(model, self._samples, observers, set(ops))
        if layers := [op for op in self._marked(model, "bias_correction") if has_weight(model, op)]:
            correct_biases(model, self._samples, observers, layers)

    def _mark(self, model: fx.GraphModule) -> None:
        """Note each op's options on its node, before any op is added."""
        patterns = LayerPatterns(model.graph)
        for node in model.graph.nodes:
            node.meta[self._key] = frozenset()
        for key, names in self._layers.items():
            # The names in a loop's body may repeat those of the model.
            for name in (n for n in names if pytree_info(model.graph) or n.startswith("*")):
                for node in patterns.nodes(name):
                    node.meta[self._key] |= {key}

    def _marked(self, model: fx.GraphModule, key: str) -> list[fx.Node]:
        return [
            node
            for node in model.graph.nodes
            if key in node.meta.get(self._key, ()) or (key == FLOAT and ADDED in node.meta)
        ]

    def _rescale(self, model: fx.GraphModule) -> None:
        """Rescale the chosen layers that will be quantized, which a copy of the graph shows."""
        graph = copy.deepcopy(model.graph)
        twins = dict(zip(model.graph.nodes, graph.nodes, strict=True))
        self.annotate(fx.GraphModule(model, graph))
        quantized = [node for node, twin in twins.items() if annotation_of(twin)]
        dynamic = [n for n in quantized if not any(map(writes_integers, fused_with(twins[n])))]
        folded, free = (set(self._marked(model, key)) for key in ("equalize", "rescale"))
        chosen = {"folded": folded.intersection(quantized), "free": free.intersection(quantized)}
        for node in rescale(model, self._samples, dynamic=set(dynamic), **chosen):
            node.meta[self._key] |= {_RESCALED}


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
