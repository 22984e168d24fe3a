"""Rewrites a candidate so that each quantizer is a quantize node and a dequantize node.

That is how PT2E writes them, and only in that form can one be switched off by itself. An eager
fake quantizer is exported as some twenty plain ops, and a tensor subclass may multiply integers
with no dequantize node at all. The rewritten candidate computes the same values.
"""

from __future__ import annotations

import functools
import itertools
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch

from ..._graph.matching.units import is_matrix
from ..._graph.model import Graph, Node, Quantization, Value
from ..._graph.ops import family
from ..._graph.precision import parameters_of
from ..._numerics.execution.interpreter import Execution, StageError
from ..._numerics.metrics.tensor_metrics import sqnr
from ..._stages.fx.quantization import narrowest
from ..._stages.program.program import Step, all_steps, computing, identity, make_block
from ..trial.substitution import Substitute, substitute
from ..trial.trial import CANDIDATE, Trial

ADDED = ".quantize"
"""After the id of a fake quantizer's result, the id of the quantize node that is added for it."""

_FAKE_MODULE = re.compile(r"FakeQuantizer?$")
_FAKE_OP = re.compile("fake_quant")
# An integer kernel and a float one add in another order, which shows where terms nearly cancel.
_SAME_DB, _SAME_IN_16_BITS_DB = 55.0, 35.0


@dataclass(frozen=True)
class _Rewrite:
    """Nodes to remove, and nodes to add in their place. The last added node has the result's id."""

    removed: frozenset[str]
    added: tuple[tuple[Node, Step], ...]

    @property
    def result(self) -> str:
        return self.added[-1][0].id


def with_explicit_quantizers(trial: Trial) -> Trial:
    """Return a trial whose candidate has explicit quantizers, or the same trial if it has them."""
    trial = _applied(trial, list(_fake_quantizers(trial)))
    return _applied(trial, list(_integer_layers(trial)))


def _applied(trial: Trial, rewrites: Sequence[_Rewrite]) -> Trial:
    if not rewrites:
        return trial
    graph, program = trial.candidate.graph, trial.programs[CANDIDATE]
    removed = frozenset[str]().union(*(rewrite.removed for rewrite in rewrites))
    added = {rewrite.result: rewrite.added for rewrite in rewrites}
    new_nodes = {name: [node for node, _ in pairs] for name, pairs in added.items()}
    new_steps = {name: [step for _, step in pairs] for name, pairs in added.items()}
    dropped = removed - added.keys()
    nodes = [new for n in graph if n.id not in dropped for new in new_nodes.get(n.id, [n])]
    kept = (replace(step) for step in program.main.steps if step.id not in dropped)
    steps = [new for step in kept for new in new_steps.get(step.id, [step])]
    main = make_block(program.main.variables, steps)
    known = {step.id: step for step in all_steps(main)}
    volatile = {}
    for name, writers in program.volatile.items():
        left = tuple(writer for writer in writers if writer not in removed)
        if name not in removed or (name in added and left):
            volatile[name] = left
    rewritten = replace(program, main=main, steps=known, volatile=volatile)
    return trial.with_candidate(Graph(tuple(nodes)), rewritten)


def _fake_quantizers(trial: Trial) -> Iterator[_Rewrite]:
    graph, program = trial.candidate.graph, trial.programs[CANDIDATE]
    top_level = {step.id for step in program.main.steps}
    calls: dict[object, list[Node]] = {}
    for node in graph:
        if node.id not in top_level or node.kind in ("weight", "observer"):
            continue
        # A region's arguments and results have no module of their own.
        scopes = node.scopes or (graph[node.owner].scopes if node.owner else ())
        if scope := next((each for each in scopes if _FAKE_MODULE.search(each.type)), None):
            calls.setdefault(scope, []).append(node)
        elif node.kind == "op" and _FAKE_OP.search(node.op) and len(node.outputs) == 1:
            calls[node.id] = [node]
    for nodes in calls.values():
        if rewrite := _collapsed(trial, nodes):
            yield rewrite


def _collapsed(trial: Trial, nodes: list[Node]) -> _Rewrite | None:
    """Rewrite one call of a fake quantizer as a pair of nodes, if that call has one result."""
    flow, program = trial.candidate_flow, trial.programs[CANDIDATE]
    graph = flow.graph
    inside = {node.id for node in nodes}
    results = [node for node in nodes if not inside.issuperset(graph.users[node.id])]
    steps = sorted((program.steps[name] for name in inside), key=lambda s: program.order[s.id])
    reads = list(dict.fromkeys(name for s in steps for name in s.reads if name not in inside))
    if len(results) != 1 or not results[0].outputs:
        return None
    result = results[0]
    shape = result.outputs[0].shape
    alike = (n for n in reads if graph[n].outputs and graph[n].outputs[0].shape == shape)
    if (source := next(alike, None)) is None:
        return None
    others = [name for name in reads if name != source]
    needed = [step for step in steps if program.order[step.id] <= program.order[result.id]]

    def rounded(*values: Any) -> Any:
        given = dict(zip([source, *others], values, strict=True))
        return Execution(program, seed=0, where="The candidate").compute(needed, given)

    parameters = _parameters(trial, nodes, others, shape or (), is_weight=source in flow.constant)
    value = (Value(shape, result.outputs[0].dtype, parameters),)
    scopes = graph[source].scopes
    place: dict[str, Any] = {"outputs": value, "scopes": scopes, "owner": result.owner}
    first = Node(result.id + ADDED, "quantize", "quantize", result.target, (source,), **place)
    last = Node(result.id, "dequantize", "dequantize", result.target, (first.id, *others), **place)
    passing = computing(Step(first.id, first.op, identity, is_call=True), identity, first.inputs)
    rounding = computing(program.steps[result.id], rounded, last.inputs)
    return _Rewrite(frozenset(inside), ((first, passing), (last, rounding)))


def _parameters(
    trial: Trial,
    nodes: Sequence[Node],
    constants: Sequence[str],
    shape: tuple[int | str, ...],
    *,
    is_weight: bool,
) -> Quantization:
    """Read a fake quantizer's scheme from the arguments of its ops."""
    if known := next(filter(None, map(parameters_of, nodes)), None):
        return known
    graph = trial.candidate.graph
    arguments = {name: text for node in nodes for name, text in node.arguments}
    ends = [arguments.get(f"quant_{end}", arguments.get(end, "")) for end in ("min", "max")]
    is_integer = all(end.lstrip("-").isdigit() for end in ends)
    limits = (int(ends[0]), int(ends[1])) if is_integer else None
    dtype = narrowest("int", limits) if limits else "fake-quantized"

    def stored(name: str) -> torch.Tensor | None:
        text = arguments.get(name, "")
        if re.fullmatch(r"-?[\d.]+(e[-+]?\d+)?", text):
            return torch.tensor(float(text))
        tensors = [n for n in constants if n == text or graph[n].target.endswith(name)]
        if tensors and tensors[0] in trial.candidate_flow.constant:
            return torch.as_tensor(trial.constant(CANDIDATE, tensors[0]))
        return None

    scale, zero_point = stored("scale"), stored("zero_point")
    chooser = next((node for node in nodes if "choose_qparams" in node.op and node.outputs), None)
    if scale is not None and chooser is None:
        found = Quantization(dtype, **_layout(tuple(scale.shape), shape, is_weight=is_weight))
        zeros = None if zero_point is None else (int(zero_point.min()), int(zero_point.max()))
        scales = (float(scale.min()), float(scale.max()))
        return replace(found, scale=scales, zero_point=zeros, limits=limits)
    layout: Mapping[str, Any] = {"granularity": "unknown"}
    if chooser:
        layout = _layout(chooser.outputs[0].shape or (), shape, is_weight=is_weight)
    return Quantization(dtype, dynamic=not is_weight, limits=limits, **layout)


def _layout(
    scales: tuple[int | str, ...], shape: tuple[int | str, ...], *, is_weight: bool
) -> dict[str, Any]:
    """Return the granularity, from the shapes of the scales and of the values."""
    if all(size == 1 for size in scales):
        return {"granularity": "per_tensor"}
    if not is_weight:
        is_by_row = [s for s in scales if s != 1] == [s for s in shape[:-1] if s != 1]
        return {"granularity": "per_token" if is_by_row else "per_channel"}
    count = math.prod(map(int, scales))
    if count == shape[0]:
        return {"granularity": "per_channel", "axis": 0}
    return {"granularity": "per_group", "group_size": math.prod(map(int, shape)) // count}


def _integer_layers(trial: Trial) -> Iterator[_Rewrite]:
    """Yield rewrites of the linear layers that multiply integers without dequantizing them."""
    reference, candidate = trial.match.flows
    undecoded = {
        node.id
        for node in candidate.graph
        if node.kind == "quantize" and node.id not in candidate.constant
        if not any(user.kind == "dequantize" for user in candidate.users[node.id])
    }
    if not undecoded:
        return
    rewrites = []
    for op in (node for node in reference.graph if node.op == "linear"):
        layer = substitute(trial, op.id)
        if layer is None:
            continue
        found = undecoded.intersection(name for node in layer.replaced for name in node.inputs)
        quantizers = [candidate.graph[name] for name in found]
        if len(quantizers) == 1 and (rewrite := _decoded(trial, op, layer, quantizers[0])):
            rewrites.append(rewrite)
    if rewrites:
        yield from _verified(trial, rewrites)


def _decoded(trial: Trial, op: Node, layer: Substitute, quantize: Node) -> _Rewrite | None:
    """Rewrite a layer as a float linear op on its dequantized input and weight."""
    flow, program = trial.candidate_flow, trial.programs[CANDIDATE]
    result = layer.replaced[0]
    weights = [node for node in layer.replaced if node.kind == "weight" and not node.inputs]
    bias = [n for n in weights if any(family(user.op) == "add" for user in flow.users[n.id])]
    stored = sorted((n for n in weights if n not in bias), key=lambda node: -_size(node))
    if not stored or not is_matrix(stored[0]) or len(quantize.inputs) < 2:
        return None
    # The quantizer, the ops before it and the weights stay.
    kept = {quantize.id, *quantize.inputs}
    kept.update(node.id for node in layer.replaced if node.id in flow.constant)
    for node in sorted(layer.replaced, key=lambda node: -flow.graph.position[node.id]):
        if node.id in kept:
            kept.update(node.inputs)
    removed = {node.id for node in layer.replaced} - kept
    # Assertions on the removed values go with them.
    removed |= {user for name in removed - {result.id} for user in flow.graph.users[name]}

    dtype = result.outputs[0].dtype
    scheme = parameters_of(stored[0]) or Quantization(str(stored[0].outputs[0].dtype), "unknown")
    place: dict[str, Any] = {"scopes": result.scopes, "owner": result.owner}

    def dequantize(source: Node, inputs: tuple[str, ...], value: Value) -> Node:
        name = f"{source.id}.dequantize"
        return Node(name, "dequantize", "dequantize", source.target, inputs, (value,), **place)

    decoded_input = replace(quantize.outputs[0], dtype=dtype)
    decoded_weight = Value(stored[0].outputs[0].shape, dtype, scheme)
    activation = dequantize(quantize, (quantize.id, *quantize.inputs[1:]), decoded_input)
    weight = dequantize(stored[0], tuple(node.id for node in stored), decoded_weight)
    inputs = (activation.id, weight.id, *(node.id for node in bias))
    linear = Node(result.id, "op", op.op, op.target, inputs, result.outputs, **place)
    functions: tuple[Callable[..., Any], ...] = (
        functools.partial(_decode_input, getattr(torch, str(dtype))),
        functools.partial(_decode_weight, getattr(torch, str(dtype))),
        torch.nn.functional.linear,
    )
    step = program.steps[result.id]
    added = (
        (node, computing(replace(step, id=node.id, op=node.op), function, node.inputs))
        for node, function in zip((activation, weight, linear), functions, strict=True)
    )
    return _Rewrite(frozenset(removed), tuple(added))


def _size(weight: Node) -> int:
    return math.prod(map(int, weight.outputs[0].shape or ()))


def _decode_input(dtype: torch.dtype, integers: Any, scale: Any, zero_point: Any = 0) -> Any:
    def by_row(value: Any) -> Any:
        value = torch.as_tensor(value).float()
        return value.reshape(*integers.shape[:-1], 1) if value.numel() > 1 else value.reshape(())

    return ((integers.float() - by_row(zero_point)) * by_row(scale)).to(dtype)


def _decode_weight(dtype: torch.dtype, weight: Any, *parameters: Any) -> Any:
    if hasattr(weight, "qdata"):
        return weight.dequantize().to(dtype)
    scale = next(each for each in parameters if each.is_floating_point())
    return (weight.float() * scale.reshape(-1, 1)).to(dtype)


def _verified(trial: Trial, rewrites: Sequence[_Rewrite]) -> Iterator[_Rewrite]:
    """Yield the rewrites that give their layer's result on the first sample."""
    by_result = {rewrite.result: rewrite for rewrite in rewrites}
    steps = {name: [step for _, step in each.added] for name, each in by_result.items()}
    wanted = {read for step in itertools.chain(*steps.values()) for read in step.reads}
    program = trial.programs[CANDIDATE]
    values: dict[str, Any] = {}
    for name, value in trial.execution(CANDIDATE, 0):
        if name in by_result:
            try:
                result = Execution(program, seed=0, where="").compute(steps[name], values)
            except StageError:
                continue
            least = _SAME_DB if value.dtype == torch.float32 else _SAME_IN_16_BITS_DB
            if sqnr([[value]], [[result]]) >= least:
                yield by_result[name]
        elif name in wanted:
            values[name] = value
