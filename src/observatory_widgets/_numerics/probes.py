"""Plans a layer-by-layer comparison: what each op is compared with, or why it cannot be."""

from __future__ import annotations

from dataclasses import dataclass

import torch

from .._graph.dataflow import QUANTIZERS
from .._graph.matching import Match
from .._graph.model import Node
from .._graph.units import same_shape
from .._stages.program import Program, Step


@dataclass(frozen=True)
class Isolated:
    """The part of the candidate that stands for one op, cut out to run on the reference's values.

    Attributes:
        feeds: For each candidate node at the cut, the reference node that replaces it, and the
            floating-point type that the candidate has there.
        before: The reference step before which the feeds are ready and not yet overwritten.
    """

    steps: tuple[Step, ...]
    feeds: dict[str, tuple[str, torch.dtype | None]]
    before: str


@dataclass(frozen=True)
class Probe:
    """One op of the reference. It has a `target` in the candidate, or else a `reason`."""

    node: Node
    target: str | None = None
    isolated: Isolated | None = None
    reason: str = ""


def plan_probes(reference: Program, candidate: Program, match: Match) -> list[Probe]:
    """Return a probe for each op of the reference, in program order."""
    planner = _Planner(reference, candidate, match)
    steps = reference.steps
    return [planner.probe(n) for n in match.flows[0].graph if n.id in steps and steps[n.id].is_call]


class _Planner:
    def __init__(self, reference: Program, candidate: Program, match: Match) -> None:
        self.reference, self.candidate, self.match = reference, candidate, match
        self.ours, self.theirs = match.flows
        self.order = {name: index for index, name in enumerate(reference.steps)}
        self.their_order = {name: index for index, name in enumerate(candidate.steps)}
        self.fused: dict[str, list[str]] = {}
        for name, into in match.folded.items():
            self.fused.setdefault(into, []).append(name)
        self.misfits: set[str] = set()
        self.cuts = self._cuts()

    def probe(self, node: Node) -> Probe:
        source = self.ours.graph[self.ours.source[node.id]]
        holders = [] if node.kind == "weight" else self._holders(source)
        if not holders:
            return Probe(node, reason=self._reason(node))
        return Probe(node, holders[0], self._isolate(node, source, holders[0]))

    def _holders(self, node: Node) -> list[str]:
        """The candidate's nodes that hold a node's value as it flows onward, the best first."""
        twin = self.match.same.get(node.id)
        if twin is None and node.kind in ("dequantize", "observer"):
            # The candidate does not quantize this value, so it flows on as it is.
            signal = self.ours.graph[self.ours.signal[node.id]]
            twin = self.match.same.get(signal.id) if signal.kind != "weight" else None
        if twin is None:
            return []
        # A quantizer that the reference has too gets rows of its own.
        if node.kind in QUANTIZERS or self.ours.quantized(node.id):
            return [twin]
        return [*(result.id for result in self.theirs.quantized(twin)), twin]

    def _cuts(self) -> dict[str, str]:
        """Map each candidate node that a reference value can stand in for to that value's node."""
        cuts: dict[str, str] = {}
        for node in self.ours.graph:
            if self.ours.graph[self.ours.signal[node.id]].kind == "weight":
                continue
            for holder in self._holders(node):
                other = self.theirs.graph[holder]
                if not same_shape(node, other):
                    self.misfits.add(holder)
                elif _is_integer(node) == _is_integer(other):
                    # The last of a quantizer's nodes is the one that flows onward.
                    if node.kind in QUANTIZERS or holder not in cuts:
                        cuts[holder] = node.id
        for path, name in self.reference.state.items():
            cuts |= {
                n.id: name for n in self.theirs.graph if n.kind == "weight" and n.target == path
            }
        return cuts

    def _isolate(self, node: Node, source: Node, target: str) -> Isolated | None:
        """Walk back from the target to values that the reference has before it runs this op."""
        position = self.order.get(source.id, -1)
        steps: dict[str, Step] = {}
        feeds = {}
        pending = [target]
        while pending:
            name = pending.pop()
            if name in steps or name in feeds:
                continue
            if name in self.cuts and self.order.get(self.cuts[name], -1) < position:
                feeds[name] = (self.cuts[name], _float_type(self.theirs.graph[name]))
            elif name not in self.candidate.steps or (name in self.misfits and name != target):
                return None
            else:
                steps[name] = self.candidate.steps[name]
                pending += steps[name].reads
        ready = max((self.order.get(fed, -1) for fed, _ in feeds.values()), default=-1)
        group = [*self.fused.get(source.id, ()), source.id]
        before = min(
            (n for n in group if self.order.get(n, -1) > ready),
            key=self.order.__getitem__,
            default=node.id,
        )
        ordered = sorted(steps.values(), key=lambda step: self.their_order[step.id])
        return Isolated(tuple(ordered), feeds, before)

    def _reason(self, node: Node) -> str:
        graph = self.ours.graph
        if node.kind == "auxiliary":
            return "holds no value of the model"
        if node.kind == "weight":
            return "unpacks a stored weight"
        if node.inline:
            return "wraps other ops, which have rows of their own"
        if node.kind in QUANTIZERS:
            return "the candidate has no such quantizer"
        counterparts = self.match.in_second(node.id)
        if into := self.match.folded.get(node.id):
            into = graph[into].inputs[0] if graph[into].kind == "item" else into
            return f"folded with {into} into the candidate's {counterparts[0]}; see {into}'s row"
        items = [user.id for user in self.ours.users[node.id] if user.kind == "item"]
        if compared := [item for item in items if item in self.match.same]:
            return f"compared result by result; see {', '.join(compared)}"
        if not self.ours.users[node.id]:
            return "not in the candidate: nothing reads it"
        if counterparts:
            return f"part of the candidate's {counterparts[0]}, where no node holds this very value"
        if node.id in self.ours.constant:
            return "not in the candidate; it is constant, so it may have been computed ahead"
        return "not in the candidate: a pass removed it or merged it into another op"


def _is_integer(node: Node) -> bool:
    return any("int" in (value.dtype or "") for value in node.outputs)


def _float_type(node: Node) -> torch.dtype | None:
    dtype = getattr(torch, node.outputs[0].dtype or "", None) if len(node.outputs) == 1 else None
    return dtype if isinstance(dtype, torch.dtype) and dtype.is_floating_point else None
