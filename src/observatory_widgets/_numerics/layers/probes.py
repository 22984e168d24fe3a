"""Plans a layer comparison: each op's counterpart, and the steps that compute it in isolation."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import torch

from ..._graph.dataflow import Dataflow
from ..._graph.matching.match import Match
from ..._graph.matching.units import same_shape
from ..._graph.model import Node
from ..._graph.ops import QUANTIZERS
from ..._stages.program.program import Program, Step
from ..._stages.program.signature import Encoding


@dataclass(frozen=True)
class Probe:
    """One op of the reference. It has a `target` in the candidate, or else a `reason`."""

    node: Node
    target: str | None = None
    isolated: IsolatedLayer | None = None
    reason: str = ""
    folded: str | None = None  # The later op whose probe measures both.
    encoding: Encoding | None = None  # Set if the target is an output that stays in integers.

    def real(self, value: Any) -> Any:
        """Dequantize a value of the target, if the target is an integer output."""
        return self.encoding.dequantize(value) if self.encoding else value


def plan_probes(reference: Program, candidate: Program, match: Match) -> list[Probe]:
    """Return a probe for each op of the reference, in program order."""
    ref_flow, cand_flow = match.flows
    graph, steps = ref_flow.graph, reference.steps
    holders = {node.id: holders_of(match, node) for node in graph}
    isolator = LayerIsolator(reference, candidate, match, holders)
    probes = []
    has_opaque = any(n.backend and n.id not in cand_flow.graph.members for n in cand_flow.graph)
    integers = {}
    if not any(reference.signature.output_encodings):
        integers = _integer_outputs(candidate, cand_flow)
    for node in graph:
        if node.id not in steps or not steps[node.id].is_call:
            continue
        source = ref_flow.source[node.id]
        if node.kind != "weight" and holders[source]:
            target, encoding = integers.get(holders[source][0], (holders[source][0], None))
            isolated = isolator.cut_out(node.id, target)
            probes.append(Probe(node, target, isolated, encoding=encoding))
        else:
            reason = _why_unmatched(match, node, node.id in reference.volatile, has_opaque)
            probes.append(Probe(node, reason=reason, folded=match.folded.get(node.id)))
    return probes


def _integer_outputs(candidate: Program, flow: Dataflow) -> dict[str, tuple[str, Encoding]]:
    """For each value that the candidate quantizes and then returns, that quantize node."""
    quantizers = {}
    results = flow.graph.nodes[-1].inputs
    for name, encoding in zip(results, candidate.signature.output_encodings, strict=False):
        node = flow.graph[flow.source[name]]
        if encoding and node.kind == "quantize":
            quantizers[flow.source[node.inputs[0]]] = (node.id, encoding)
    return quantizers


def holders_of(match: Match, node: Node) -> list[str]:
    """Return the candidate's nodes that hold a reference node's value, the best first."""
    reference, candidate = match.flows
    counterpart = match.same.get(node.id)
    if counterpart is None and node.kind in ("dequantize", "observer"):
        # The candidate does not quantize this value, so it flows on as it is.
        signal = reference.graph[reference.signal[node.id]]
        counterpart = match.same.get(signal.id) if signal.kind != "weight" else None
    if counterpart is None:
        return []
    # A quantizer that the reference has too gets rows of its own.
    if node.kind in QUANTIZERS or reference.quantized(node.id):
        return [counterpart]
    return [*(result.id for result in candidate.quantized(counterpart)), counterpart]


def _why_unmatched(match: Match, node: Node, overwritten: bool, opaque: bool) -> str:
    """Return why an op of the reference has no counterpart in the candidate."""
    flow = match.flows[0]
    graph = flow.graph
    if node.kind == "auxiliary":
        return "holds no value of the model"
    if node.kind == "weight":
        return "unpacks a stored weight"
    if node.inline:
        return "wraps other ops, which have rows of their own"
    if node.kind in QUANTIZERS:
        return "the candidate has no such quantizer"
    counterparts = match.in_second(node.id)
    if into := match.folded.get(node.id):
        into = graph[into].inputs[0] if graph[into].kind == "item" else into
        return f"folded with {into} into the candidate's {counterparts[0]}; see {into}'s row"
    items = [user.id for user in flow.users[node.id] if user.kind == "item"]
    if compared := [item for item in items if item in match.same]:
        return f"compared result by result; see {', '.join(compared)}"
    if node.id not in flow.live:
        return "not in the candidate: no output depends on it"
    if counterparts:
        return f"part of the candidate's {counterparts[0]}, where no node holds this very value"
    if opaque:
        return "not found: the file does not show what is inside its delegates"
    if overwritten:
        return "shares memory that is changed in place; no counterpart was found for it"
    if node.id in flow.constant:
        return "not in the candidate; it is constant, so it may have been computed ahead"
    return "not in the candidate: a pass removed it or merged it into another op"


@dataclass(frozen=True)
class IsolatedLayer:
    """The steps of the candidate that correspond to one op of the reference.

    Attributes:
        feeds: For each candidate node at the cut, the reference node that replaces it, and the
            floating-point type that the candidate has there.
        before: The reference step before which the feeds are ready and not yet overwritten.
        includes: Earlier ops of the reference that could not be cut off.
    """

    steps: tuple[Step, ...]
    feeds: dict[str, tuple[str, torch.dtype | None]]
    before: str
    includes: tuple[str, ...]


class LayerIsolator:
    """Finds the steps of the candidate that can run alone on the reference's values.

    Args:
        holders: For each node of the reference, the candidate's nodes that hold its value.
    """

    def __init__(
        self, reference: Program, candidate: Program, match: Match, holders: Mapping[str, list[str]]
    ) -> None:
        self._reference, self._candidate, self._match = reference, candidate, match
        self._ref_flow, self._cand_flow = match.flows
        self._fused: dict[str, list[str]] = defaultdict(list)
        for name, into in match.folded.items():
            self._fused[into].append(name)

        self._reshaped: set[str] = set()
        self._substitutes: dict[str, list[str]] = defaultdict(list)
        for node in self._ref_flow.graph:
            # A layer is measured with the candidate's own weights, so weights are not replaced.
            if self._ref_flow.graph[self._ref_flow.signal[node.id]].kind != "weight":
                for holder in holders[node.id]:
                    self._add_substitute(node, self._cand_flow.graph[holder])
        for node in self._cand_flow.graph:
            if node.kind == "weight" and node.target in reference.state:
                self._substitutes[node.id].append(reference.state[node.target])

    def cut_out(self, name: str, target: str) -> IsolatedLayer | None:
        """Return the steps that compute `target` from the reference's earlier values, or None."""
        source = self._ref_flow.source[name]
        steps: dict[str, Step] = {}
        feeds = {}
        pending = [(target, target)]
        while pending:
            read, reader = pending.pop()
            offered = self._substitutes.get(read, ())
            earlier = (n for n in offered if self._index(n) < self._index(source))
            substitute = max(earlier, key=self._index, default=None)
            if self._candidate.is_overwritten(read, before=reader) and not (
                substitute and self._reference.is_overwritten(substitute, before=source)
            ):
                return None
            if substitute:
                feeds[read] = (substitute, float_type(self._cand_flow.graph[read]))
            elif read not in self._candidate.steps or (read in self._reshaped and read != target):
                return None
            elif read not in steps:
                steps[read] = self._candidate.steps[read]
                pending += [(operand, read) for operand in steps[read].reads]

        ready = max((self._index(fed) for fed, _ in feeds.values()), default=-1)
        layer = [*self._fused.get(source, ()), source]
        before = min((n for n in layer if self._index(n) > ready), key=self._index, default=name)
        ordered = sorted(steps.values(), key=lambda step: self._candidate.order[step.id])
        return IsolatedLayer(tuple(ordered), feeds, before, self._other_layers(ordered, source))

    def _add_substitute(self, node: Node, holder: Node) -> None:
        if not same_shape(node, holder):
            self._reshaped.add(holder.id)
        elif _is_integer(node) == _is_integer(holder):
            self._substitutes[holder.id].append(node.id)

    def _index(self, name: str) -> int:
        return self._reference.order.get(name, -1)

    def _other_layers(self, steps: list[Step], source: str) -> tuple[str, ...]:
        """Return the reference's other layers with weights that these steps also compute."""
        graph, flow = self._ref_flow.graph, self._ref_flow
        layer_ops = {source, *self._fused.get(source, ())}
        if graph[source].kind == "item":
            layer_ops.add(graph[source].inputs[0])
        counterparts: list[str] = []
        for step in steps:
            node = self._cand_flow.graph[step.id]
            if node.kind == "op" and step.id not in self._cand_flow.constant:
                counterparts += self._match.in_first(step.id)[:1]
        return tuple(
            name
            for name in dict.fromkeys(counterparts)
            if name not in layer_ops and any(n.kind == "weight" for n in flow.operands(graph[name]))
        )


def _is_integer(node: Node) -> bool:
    return any("int" in (value.dtype or "") for value in node.outputs)


def float_type(node: Node) -> torch.dtype | None:
    """The dtype of a node's one result, if that is a floating-point type."""
    dtype = getattr(torch, node.outputs[0].dtype or "", None) if len(node.outputs) == 1 else None
    return dtype if isinstance(dtype, torch.dtype) and dtype.is_floating_point else None
