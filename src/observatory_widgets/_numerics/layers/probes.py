"""Plans a layer-by-layer comparison: what each op is compared with, or why it cannot be."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..._graph.matching.match import Match
from ..._graph.model import Node
from ..._graph.ops import QUANTIZERS
from ..._stages.program.program import Program
from ..._stages.program.signature import Encoding
from .isolation import IsolatedLayer, LayerIsolator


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
    graph, steps = match.flows[0].graph, reference.steps
    holders = {node.id: holders_of(match, node) for node in graph}
    isolator = LayerIsolator(reference, candidate, match, holders)
    probes = []
    other = match.flows[1].graph
    opaque = any(node.backend and node.id not in other.members for node in other)
    integers = {}
    if not any(reference.signature.output_encodings):
        integers = _integer_outputs(candidate, match)
    for node in graph:
        if node.id not in steps or not steps[node.id].is_call:
            continue
        source = match.flows[0].source[node.id]
        if node.kind != "weight" and holders[source]:
            target, encoding = integers.get(holders[source][0], (holders[source][0], None))
            isolated = isolator.cut_out(node.id, target)
            probes.append(Probe(node, target, isolated, encoding=encoding))
        else:
            reason = _reason(match, node, node.id in reference.volatile, opaque)
            probes.append(Probe(node, reason=reason, folded=match.folded.get(node.id)))
    return probes


def _integer_outputs(candidate: Program, match: Match) -> dict[str, tuple[str, Encoding]]:
    """For each value that the candidate quantizes and then returns, that quantize node."""
    flow, found = match.flows[1], {}
    results = flow.graph.nodes[-1].inputs
    for name, encoding in zip(results, candidate.signature.output_encodings, strict=False):
        node = flow.graph[flow.source[name]]
        if encoding and node.kind == "quantize":
            found[flow.source[node.inputs[0]]] = (node.id, encoding)
    return found


def holders_of(match: Match, node: Node) -> list[str]:
    """Return the candidate's nodes that hold a reference node's value, the best first."""
    ours, theirs = match.flows
    counterpart = match.same.get(node.id)
    if counterpart is None and node.kind in ("dequantize", "observer"):
        # The candidate does not quantize this value, so it flows on as it is.
        signal = ours.graph[ours.signal[node.id]]
        counterpart = match.same.get(signal.id) if signal.kind != "weight" else None
    if counterpart is None:
        return []
    # A quantizer that the reference has too gets rows of its own.
    if node.kind in QUANTIZERS or ours.quantized(node.id):
        return [counterpart]
    return [*(result.id for result in theirs.quantized(counterpart)), counterpart]


def _reason(match: Match, node: Node, overwritten: bool, opaque: bool) -> str:
    """Return why an op of the reference has no counterpart in the candidate."""
    ours = match.flows[0]
    graph = ours.graph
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
    items = [user.id for user in ours.users[node.id] if user.kind == "item"]
    if compared := [item for item in items if item in match.same]:
        return f"compared result by result; see {', '.join(compared)}"
    if node.id not in ours.live:
        return "not in the candidate: no output depends on it"
    if counterparts:
        return f"part of the candidate's {counterparts[0]}, where no node holds this very value"
    if opaque:
        return "not found: the file does not show what is inside its delegates"
    if overwritten:
        return "shares memory that is changed in place; no counterpart was found for it"
    if node.id in ours.constant:
        return "not in the candidate; it is constant, so it may have been computed ahead"
    return "not in the candidate: a pass removed it or merged it into another op"
