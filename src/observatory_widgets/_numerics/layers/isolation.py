"""Cuts one layer out of the candidate, so that it can run on the reference's values."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

import torch

from ..._graph.matching.match import Match
from ..._graph.matching.units import same_shape
from ..._graph.model import Node
from ..._stages.program.program import Program, Step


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
        self._ours, self._theirs = match.flows
        self._fused: dict[str, list[str]] = defaultdict(list)
        for name, into in match.folded.items():
            self._fused[into].append(name)

        self._other_shapes: set[str] = set()
        self._substitutes: dict[str, list[str]] = defaultdict(list)
        for node in self._ours.graph:
            # A layer is measured with the candidate's own weights, so weights are not replaced.
            if self._ours.graph[self._ours.signal[node.id]].kind != "weight":
                for holder in holders[node.id]:
                    self._offer(node, self._theirs.graph[holder])
        for node in self._theirs.graph:
            if node.kind == "weight" and node.target in reference.state:
                self._substitutes[node.id].append(reference.state[node.target])

    def cut_out(self, name: str, target: str) -> IsolatedLayer | None:
        """Walk back from `target` to values that the reference has before it runs `name`."""
        source = self._ours.source[name]
        steps: dict[str, Step] = {}
        feeds = {}
        pending = [(target, target)]
        while pending:
            read, reader = pending.pop()
            earlier = (n for n in self._substitutes.get(read, ()) if self._at(n) < self._at(source))
            substitute = max(earlier, key=self._at, default=None)
            if self._candidate.is_overwritten(read, before=reader) and not (
                substitute and self._reference.is_overwritten(substitute, before=source)
            ):
                return None
            if substitute:
                feeds[read] = (substitute, float_type(self._theirs.graph[read]))
            elif read not in self._candidate.steps or (
                read in self._other_shapes and read != target
            ):
                return None
            elif read not in steps:
                steps[read] = self._candidate.steps[read]
                pending += [(further, read) for further in steps[read].reads]

        ready = max((self._at(fed) for fed, _ in feeds.values()), default=-1)
        layer = [*self._fused.get(source, ()), source]
        before = min((n for n in layer if self._at(n) > ready), key=self._at, default=name)
        ordered = sorted(steps.values(), key=lambda step: self._candidate.order[step.id])
        return IsolatedLayer(tuple(ordered), feeds, before, self._other_layers(ordered, source))

    def _offer(self, node: Node, holder: Node) -> None:
        if not same_shape(node, holder):
            self._other_shapes.add(holder.id)
        elif _is_integer(node) == _is_integer(holder):
            self._substitutes[holder.id].append(node.id)

    def _at(self, name: str) -> int:
        return self._reference.order.get(name, -1)

    def _other_layers(self, steps: list[Step], source: str) -> tuple[str, ...]:
        """Return the reference's other layers with weights that these steps also compute."""
        graph, flow = self._ours.graph, self._ours
        own = {source, *self._fused.get(source, ())}
        if graph[source].kind == "item":
            own.add(graph[source].inputs[0])
        found: list[str] = []
        for step in steps:
            node = self._theirs.graph[step.id]
            if node.kind == "op" and step.id not in self._theirs.constant:
                found += self._match.in_first(step.id)[:1]
        return tuple(
            name
            for name in dict.fromkeys(found)
            if name not in own and any(n.kind == "weight" for n in flow.operands(graph[name]))
        )


def _is_integer(node: Node) -> bool:
    return any("int" in (value.dtype or "") for value in node.outputs)


def float_type(node: Node) -> torch.dtype | None:
    """The dtype of a node's one result, if that is a floating-point type."""
    dtype = getattr(torch, node.outputs[0].dtype or "", None) if len(node.outputs) == 1 else None
    return dtype if isinstance(dtype, torch.dtype) and dtype.is_floating_point else None
