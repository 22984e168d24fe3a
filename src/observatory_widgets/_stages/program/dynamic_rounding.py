"""Makes a simulation round dynamically quantized activations as a backend's kernels do.

PT2E's reference ops give a whole tensor one scale. A backend may give each row its own, and then
be several decibels more accurate than those ops.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator
from dataclasses import replace

from ..._core.plugins.interface import Backend
from ..._core.plugins.registry import ask, backend_for
from ..._graph.dataflow import Dataflow
from ..._graph.matching.units import is_matrix
from ..._graph.model import Graph, Node
from ..._graph.ops import LINEAR_LAYERS, family, only_moves
from ..._graph.precision import parameters_of
from .program import Program, Step, computing, patched


def dynamic_per_tensor(graph: Graph) -> list[Node]:
    """Return the dequantize nodes of activations that get one scale per tensor at run time."""
    return [
        node
        for node in graph
        if node.kind == "dequantize" and (found := parameters_of(node))
        if found.dynamic and found.granularity == "per_tensor"
    ]


def rounded_as_backends(graph: Graph, program: Program, target: Backend | None = None) -> Program:
    """Return a program whose dynamic quantizers round as their delegate, or else `target`, does."""
    nodes = [node for node in dynamic_per_tensor(graph) if node.id not in program.rounded_as]
    if not nodes:
        return program
    flow, plugin_for = Dataflow(graph), functools.cache(backend_for)
    if any(node.backend for node in graph):
        target = None  # After lowering, the ops outside delegates run on portable kernels.
    patches: dict[str, Step] = {}
    names = dict(program.rounded_as)
    for node in nodes:
        delegate = graph[node.owner].backend if node.owner else None
        plugin = plugin_for(delegate) if delegate else target
        quantize = graph[flow.source[node.inputs[0]]]
        if plugin is None or quantize.kind != "quantize" or node.id in flow.constant:
            continue
        readers = set(_readers(flow, node))
        if len(readers) == 1 and (rounding := ask(plugin, "dynamic_quantizer", *readers.pop())):
            patches[node.id] = computing(program.steps[node.id], rounding, quantize.inputs[:1])
            names[node.id] = plugin.name
    if not patches:
        return program
    return replace(patched(program, patches, whole=True), rounded_as=names)


def _readers(flow: Dataflow, node: Node) -> Iterator[tuple[str, str]]:
    """Yield the ops that multiply a value, each with the granularity of its weight."""
    for user in flow.users[node.id]:
        if only_moves(user):  # A decomposed linear layer first flattens its input to a matrix.
            yield from _readers(flow, user)
        else:
            op = "linear" if user.op in LINEAR_LAYERS else family(user.op)
            yield op, _weight_granularity(flow, user)


def _weight_granularity(flow: Dataflow, op: Node) -> str:
    for name in flow.constant.intersection(op.inputs):
        weight = flow.graph[flow.source[name]]
        while only_moves(weight):
            weight = flow.graph[flow.source[weight.inputs[0]]]
        if is_matrix(weight) and (parameters := parameters_of(weight)):
            return parameters.granularity
    return "unknown"
