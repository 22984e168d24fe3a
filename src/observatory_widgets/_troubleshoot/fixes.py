"""The changes to the pipeline that may get it past a failure, the likeliest first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import torch
from torch import fx

from .._core.plugins.interface import Fix, StepFailure
from .._core.plugins.registry import backends, guarded, options_for
from .._numerics.samples.sample import Sample, calls_of
from .._pipeline.adjusted_quantizer import FLOAT
from .._pipeline.layer_patterns import EVERY_OP
from .._pipeline.recipe import Setup, bounds_from, bounds_of, shapes_code
from .._stages.fx.decompositions import decomposition_code
from .._stages.fx.places import is_in_training_mode, op_name
from .attempt import Subject
from .exporting import leaves_of, shapes_of
from .failure import PipelineFailure

_INITIAL_VALUES = "executorch.exir.passes.init_mutable_pass"
_FUSION = {"do_quant_fusion_and_const_prop": "True"}
# The modules that register kernels when they are imported, by the namespace of the ops.
_KERNEL_LIBRARIES = {
    "quantized_decomposed": "executorch.kernels.quantized",
    "llama": "executorch.extension.llm.custom_ops.custom_ops",
}
_NO_PADDING_INDEX = """\
ep = ep.run_decompositions({})  # This makes a copy of the graph.
for node in ep.graph.find_nodes(op="call_function", target=torch.ops.aten.embedding.default):
    node.args = node.args[:2]  # padding_idx matters only for training.
ep.graph_module.recompile()"""
_AUTOMATIC_SIZES = """\
from torch.export import Dim
from torch.utils._pytree import tree_map_only
dynamic_shapes = tree_map_only(Dim, lambda dim: Dim.AUTO(max=dim.max), dynamic_shapes)"""


def candidates(
    failure: PipelineFailure, nodes: Sequence[fx.Node], setup: Setup, subject: Subject | None
) -> Iterator[Fix]:
    """Yield the fixes to try for a failure at some nodes of the float export."""
    if failure.step == "export":
        if failure.kind == "dynamic_shape":
            yield from _size_fixes(setup, subject)
        return
    if any(map(is_in_training_mode, nodes)):
        return  # A program that works in training mode is not what the user wants.
    assert subject is not None
    asked = StepFailure(
        failure.step, failure.kind, failure.error, nodes, setup.quantizer, setup.partitioner
    )
    for backend in backends():
        if hasattr(backend, "fixes"):
            with guarded(backend.name):
                yield from list(backend.fixes(asked))
    if failure.op:
        yield from _operator_fixes(failure, nodes)
        if "quantize" in failure.op:
            yield from _layer_fixes(failure, nodes, setup)
        return
    sizes = list(_size_fixes(setup, subject)) if bounds_of(subject.program) else []
    if "sizes" in failure.topics:
        yield from sizes
    yield from _layout_fixes(subject)
    yield from _accuracy_fixes(failure, setup)
    if not any(cause.keep_float for cause in failure.causes):
        yield from _layer_fixes(failure, nodes, setup)
    if "sizes" not in failure.topics and failure.step != "compare":
        yield from sizes


def _operator_fixes(failure: PipelineFailure, nodes: Sequence[fx.Node]) -> Iterator[Fix]:
    """Yield the fixes for an operator that a step does not support."""
    assert failure.op is not None
    namespace, _, name = failure.op.partition("::")
    if library := _KERNEL_LIBRARIES.get(namespace):
        code = f"import executorch.runtime\nimport {library}"
        advice = f"Import {library} before to_executorch, and link those kernels into your app."
        yield Fix(advice, code=code, before="finish")
    if failure.kind == "not_core_aten":
        allowed = {"_core_aten_ops_exception_list": [f"torch.ops.{namespace}.{name}"]}
        yield Fix(f"Allow {failure.op}, which is outside Core ATen.", edge_config=allowed)
    if "quantize" in name:
        advice = "Turn on do_quant_fusion_and_const_prop, which fuses the quantized ops."
        yield Fix(advice, backend_config=_FUSION)
        if any(op_name(node) == "aten::embedding" and len(node.args) > 2 for node in nodes):
            advice = "Drop the embedding's padding_idx, which keeps it from being fused."
            yield Fix(advice, code=_NO_PADDING_INDEX)
    elif lines := decomposition_code(failure.op, nodes):
        yield Fix(f"Decompose {failure.op.partition('.')[0]} into other ops.", code=lines)


def _layer_fixes(failure: PipelineFailure, nodes: Sequence[fx.Node], setup: Setup) -> Iterator[Fix]:
    """Yield the fixes that treat the failing layers in another way."""
    names = [node.name for node in nodes]
    has_delegate = (setup.partitioner or setup.lower) and failure.step != "quantize"
    portable = "Keep this layer out of the delegate."
    if setup.quantizer is not None:
        if failure.step == "quantize":
            advice = "Keep the quantizer away from integer arithmetic, as AdjustedQuantizer does."
            yield Fix(advice, quantizer={})
        for option in options_for(setup.quantizer).values():
            if option.mends == "weight" and any(str(n.target) in option.targets for n in nodes):
                advice = f"Quantize the weights {option.name.replace('_', ' ')}."
                yield Fix(advice, quantizer={option.name: [EVERY_OP]})
        if names:
            yield Fix("Keep this layer out of the quantizer.", quantizer={FLOAT: names})
        if names and has_delegate:
            advice = "Keep this layer out of the quantizer and the delegate."
            yield Fix(advice, quantizer={FLOAT: names}, keep_portable=names)
    elif names and has_delegate:
        yield Fix(portable, keep_portable=names)
    if failure.step == "quantize" or failure.op:
        return
    if nodes and (code := decomposition_code(op_name(nodes[0]), nodes)):
        yield Fix(f"Decompose {op_name(nodes[0])} into other ops.", code=code)
    if "dim_order" in failure.topics:
        yield Fix("Lower without dim order ops.", edge_config={"_skip_dim_order": "True"})
    if "dtype" in failure.topics:
        advice = "Turn off the check of the edge dialect, which refuses these dtypes."
        yield Fix(advice, edge_config={"_check_ir_validity": "False"})


def _accuracy_fixes(failure: PipelineFailure, setup: Setup) -> Iterator[Fix]:
    """Yield the fixes for the causes that `diagnose` has found."""
    if any(cause.kind == "lost_state" for cause in failure.causes):
        yield Fix(
            "Store the initial values of the buffers that the model changes.",
            code=f"from {_INITIAL_VALUES} import InitializedMutableBufferPass",
            before="finish",
            backend_config={"passes": ['InitializedMutableBufferPass(["b_"])']},
        )
    floats = list(dict.fromkeys(op for cause in failure.causes for op in cause.keep_float))
    if setup.quantizer is None or not floats:
        return
    options = options_for(setup.quantizer)
    finer = {name: [EVERY_OP] for name, option in options.items() if option.mends == "weight"}
    if finer and all(cause.tensor == "weight" for cause in failure.causes):
        yield Fix(f"Quantize the weights {' and '.join(finer).replace('_', ' ')}.", quantizer=finer)
    keep = (
        f"Keep the {len(floats)} ops of these findings in float"
        if floats[1:]
        else "Keep this op in float"
    )
    smaller = "repair searches for a smaller change."
    yield Fix(f"{keep}. {smaller}", quantizer={FLOAT: floats})
    if options:
        advice = f"{keep}, and use {' and '.join(options)} for the others. {smaller}"
        yield Fix(advice, quantizer={name: [EVERY_OP] for name in options} | {FLOAT: floats})


def _layout_fixes(subject: Subject) -> Iterator[Fix]:
    calls = (call for sample in subject.samples for call in calls_of(sample))
    tensors = (leaf for call in calls for leaf in leaves_of(call) if torch.is_tensor(leaf))
    if any(
        tensor.stride() != torch.empty(tensor.shape, device="meta").stride() for tensor in tensors
    ):
        first = "" if isinstance(subject.samples[0], Sample) else "[0]"
        yield Fix(
            "Export and run with contiguous inputs. Use "
            "x.clone(memory_format=torch.contiguous_format), since x.contiguous() may keep "
            "the strides.",
            code=(
                "from observatory_widgets import read_samples\n"
                "samples = read_samples(model, samples, memory_format=torch.contiguous_format)\n"
                f"example = samples[0]{first}"
            ),
            before="export",
        )


def _size_fixes(setup: Setup, subject: Subject | None) -> Iterator[Fix]:
    """Yield ways to narrow the dynamic sizes, the one that keeps the most first."""
    if subject is None and setup.dynamic_shapes is not None:
        advice = "Use Dim.AUTO, so that export narrows or fixes the size as this line needs."
        yield Fix(advice, code=_AUTOMATIC_SIZES, before="export")
    calls = [call for sample in setup.samples for call in calls_of(sample)]
    declared = bounds_of(subject.program) if subject else {}
    bounds, largest = bounds_from(calls, declared)
    if bounds and bounds != declared:
        code = shapes_code("dynamic_shapes", calls[0], bounds)
        if all(isinstance(sample, Sample) for sample in setup.samples):
            code = f"example = samples[{largest}]\n{code}"
        advice = "Make the sizes that vary dynamic, with the largest sample as their upper bound."
        yield Fix(advice, code=code, before="export")
    varies = any(shapes_of(call) != shapes_of(calls[0]) for call in calls)
    if not varies and (declared or setup.dynamic_shapes is not None):
        yield Fix("Export with fixed sizes.", code="dynamic_shapes = None", before="export")
