"""Finds NaN and infinity in a stage's outputs, and the op that they first come from."""

from __future__ import annotations

import math
from typing import Any

import torch
from torch.utils import _pytree as pytree

from ..._core.measurement.model import NonFiniteOutput
from ..._graph.model import Graph, Node
from ..._stages.fx.values import is_plain
from ..._stages.program.live_weights import unpacked
from ..._stages.program.program import Program
from ..._stages.stage import Stage
from ..execution.call_series import inputs_by_run
from ..execution.interpreter import Execution
from ..samples.feed import Feed
from .tensor_metrics import is_float

_NAN, _INFINITY = "NaN", "infinity"


def find_non_finite(output: str, sample: int, expected: Any, value: Any) -> NonFiniteOutput | None:
    """Describe the NaNs and infinities of one output and of its reference, if there are any."""
    if not (torch.is_tensor(expected) and torch.is_tensor(value) and is_float(value)):
        return None
    expected, value = _dense(expected), _dense(value)
    finite = expected.isfinite() & value.isfinite()
    if finite.all():
        return None
    masked = (expected == -math.inf) & (value == -math.inf)
    is_mask = bool(finite.any() and (finite | masked).all())
    in_reference = is_mask or bool((~expected.isfinite() & ~masked).any()) or bool(masked.all())
    return NonFiniteOutput(output, sample, in_reference, is_mask)


def origin_text(stage: Stage, sample: Any) -> str | None:
    """Say where a stage's NaN or infinity starts. Return None if it is finite in Python."""
    feed = Feed([stage], [sample])
    with feed.open("Looking for NaN") as stream:
        for index, _, bound in stream:
            for (inputs,) in inputs_by_run(bound):
                kinds = _non_finite_nodes(feed.execution(0, index, inputs))
                if text := _describe_origin(stage.graph, feed.programs[0], kinds):
                    return text
    return None


def _non_finite_nodes(execution: Execution) -> dict[str, str]:
    """Map each non-finite node, in execution order, to "NaN" or "infinity"."""
    kinds = {}
    for name, value in execution:
        tensors = [_dense(leaf) for leaf in pytree.tree_leaves(value) if is_float(leaf)]
        if any(tensor.isnan().any() for tensor in tensors):
            kinds[name] = _NAN
        elif any(tensor.isinf().any() for tensor in tensors):
            kinds.setdefault(name, _INFINITY)
    return kinds


def _describe_origin(graph: Graph, program: Program, kinds: dict[str, str]) -> str | None:
    end = program.main.steps[-1].id
    if end not in kinds:
        return None
    chain = _trace_back(graph, program, kinds, end)
    first, kind = graph[chain[-1]], kinds[end]
    ops = [graph[name] for name in reversed(chain) if graph[name].kind == "op"]
    if first.kind in ("input", "weight"):
        source = f"the {first.kind} {first.target if first.kind == 'weight' else first.id}"
        if not ops:
            return f"It is in {source}."
        return f"The first op with {kind} is {_label(ops[0])}, which reads it from {source}."
    text = f"The first op with {kind} is {_label(first)}"
    infinite = [name for name in _sources(graph, program, first.id) if kinds.get(name) == _INFINITY]
    if kind == _NAN and infinite:
        start = graph[_trace_back(graph, program, kinds, infinite[0])[-1]]
        return f"{text}, which reads an infinity that starts at {_label(start)}."
    return f"{text}."


def _trace_back(graph: Graph, program: Program, kinds: dict[str, str], name: str) -> list[str]:
    """Follow a NaN or an infinity back from a node, since other infinities may be masks."""
    order = {node: position for position, node in enumerate(kinds)}
    chain = [name]
    while sources := [
        source
        for source in _sources(graph, program, chain[-1])
        if kinds.get(source) == kinds[name] and order[source] < order[chain[-1]]
    ]:
        chain.append(min(sources, key=order.__getitem__))
    return chain


def _sources(graph: Graph, program: Program, name: str) -> list[str]:
    """The nodes that a node's value is made from, with the in-place ops that wrote to those."""
    step = program.steps.get(name)
    reads = list(step.reads if step else graph[name].inputs)
    results = [block.steps[-1].id for block in step.blocks] if step else []
    writers = [writer for read in reads for writer in program.volatile.get(read, ())]
    return [*results, *reads, *writers]


def _label(node: Node) -> str:
    return f"{node.id} ({node.module})" if node.module else node.id


def _dense(tensor: torch.Tensor) -> torch.Tensor:
    return tensor if is_plain(tensor) else unpacked(tensor)
