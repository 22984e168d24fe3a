"""The scales of a program that takes or returns integers in the place of floats.

ExecuTorch's passes `QuantizeInputs` and `QuantizeOutputs` leave that conversion to the app.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..._graph.dataflow import Dataflow
from ..._graph.model import Graph, Node
from ..._runtime.pte import Compiled
from ..pte.values import literal
from .signature import Encoding, Signature

_INTEGERS = ("int8", "uint8", "int16", "uint16")
_FIELDS = ("scale", "zp", "quant_min", "quant_max")


def with_encodings(signature: Signature, graph: Graph, compiled: Compiled | None) -> Signature:
    """Add the encodings of integer inputs and outputs, from the graph or else from the file."""
    results = graph.nodes[-1].inputs if len(graph) else ()
    inputs_and_results = [
        *(node for node in graph if node.kind == "input"),
        *(graph[name] for name in results),
    ]
    if not any(
        value.dtype in _INTEGERS
        for node in inputs_and_results
        if not node.owner
        for value in node.outputs
    ):
        return signature
    signature = _with_graph_encodings(signature, graph)
    return with_stored_encodings(signature, compiled, len(results)) if compiled else signature


def _with_graph_encodings(signature: Signature, graph: Graph) -> Signature:
    """Add the encodings of the ops that dequantize the inputs and quantize the outputs."""
    inputs = [node for node in graph if node.kind == "input" and node.owner is None]
    flow, results = Dataflow(graph), graph.nodes[-1].inputs
    encodings = {node.id: _shared_encoding(flow.users[node.id], "dequantize") for node in inputs}
    return replace(
        signature,
        inputs=tuple(replace(leaf, encoding=encodings.get(leaf.name)) for leaf in signature.inputs),
        output_encodings=tuple(
            _shared_encoding([graph[flow.source[name]]], "quantize") for name in results
        ),
    )


def with_stored_encodings(signature: Signature, compiled: Compiled, outputs: int) -> Signature:
    """Add the encodings that the passes store as constant methods, such as `input0_scale`."""
    inputs = tuple(
        replace(leaf, encoding=leaf.encoding or _stored_encoding(compiled, f"input{index}"))
        if leaf.dtype and not leaf.dtype.is_floating_point
        else leaf
        for index, leaf in enumerate(signature.inputs)
    )
    prior = dict(enumerate(signature.output_encodings))
    results = tuple(
        prior.get(index) or _stored_encoding(compiled, f"output{index}") for index in range(outputs)
    )
    return replace(signature, inputs=inputs, output_encodings=results)


def has_integers_for_floats(reference: Signature, candidate: Signature) -> bool:
    """Whether a candidate takes or returns quantized values where its reference does not."""
    return _encoded_count(candidate) > _encoded_count(reference)


def _encoded_count(signature: Signature) -> int:
    encodings = [*(leaf.encoding for leaf in signature.inputs), *signature.output_encodings]
    return sum(encoding is not None for encoding in encodings)


def _shared_encoding(nodes: Sequence[Node], kind: str) -> Encoding | None:
    """The encoding that some nodes share, or None unless all are `kind` with one static scale."""
    encodings = set()
    for node in nodes:
        scheme = node.outputs[0].quantization if node.kind == kind else None
        if scheme is None or scheme.dynamic or scheme.granularity != "per_tensor":
            return None
        if not (scheme.scale and scheme.zero_point and scheme.limits):
            return None
        encodings.add(Encoding(scheme.scale[0], scheme.zero_point[0], *scheme.limits))
    return encodings.pop() if len(encodings) == 1 else None


def _stored_encoding(compiled: Compiled, name: str) -> Encoding | None:
    # The passes put the method's name first only if they are given one.
    prefixes = [f"{compiled.method}_{name}"]
    if compiled.method == "forward":
        prefixes.append(name)
    for prefix in prefixes:
        values = [_constant_method_value(compiled, f"{prefix}_{field}") for field in _FIELDS]
        if all(isinstance(value, int | float) for value in values) and values[0] > 0:
            return Encoding(*values)
    return None


def _constant_method_value(compiled: Compiled, method: str) -> Any:
    plan = compiled.file.plans.get(method)
    if plan is None or plan.inputs or len(plan.outputs) != 1:
        return None
    return literal(plan.values[plan.outputs[0]].val)
