"""Compares a reference with the values that the runtime gave for a candidate's nodes."""

from __future__ import annotations

import contextlib
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import torch

from ..._graph.matching.match import Match
from ..._graph.model import Node
from ..._graph.ops import QUANTIZERS, family
from ..._stages.fx.folded_quantizers import DEQUANTIZE_SUFFIX
from ..execution.interpreter import StageError
from ..metrics.comparison_totals import ComparisonTotals
from ..metrics.errors import is_float
from ..samples.feed import Feed
from .probes import holders_of


class RuntimeComparison:
    """Runs the reference twice per sample: once for cumulative error and once for local error.

    In the second run, each value that the runtime gave is compared with the reference's and then
    replaces it. The error at a node is then only that of the ops since the last replaced value.

    Attributes:
        holder: For each node of the reference that was compared, the candidate's node.
        samples: On how many samples each was compared.
    """

    def __init__(self, feed: Feed, match: Match) -> None:
        self._feed, self._match = feed, match
        ours, self._flow = match.flows
        self._is_quantized = any(v.quantization for n in self._flow.graph for v in n.outputs)
        self._holders = {
            node.id: self._holders_of(ours.graph[ours.source[node.id]])
            for node in ours.graph
            if node.kind != "weight" and not _repeats(match, node.id)
        }
        self.cumulative: dict[str, ComparisonTotals] = defaultdict(ComparisonTotals)
        self.local: dict[str, ComparisonTotals] = defaultdict(ComparisonTotals)
        self.holder: dict[str, str] = {}
        self.samples: dict[str, int] = defaultdict(int)

    def add(self, index: int, inputs: list[Any], known: Mapping[str, Any]) -> None:
        """Compare one sample, given the reference's inputs and the runtime's values by node."""
        for name, value in self._feed.execution(0, index, inputs):
            if (theirs := self._value(name, value, index, known)) is not None:
                self.cumulative[name].add(value, theirs)
                self.samples[name] += 1

        corrected, graph = self._feed.execution(0, index, inputs), self._match.flows[0].graph
        with contextlib.suppress(StageError):  # Later ops are then left with no local error.
            for name, value in corrected:
                if (theirs := self._value(name, value, index, known)) is not None:
                    self.local[name].add(value, theirs)
                    # Integers pass on unchanged, so that the dequantize node shows their error.
                    if theirs.shape == value.shape and graph[name].kind != "quantize":
                        corrected.override(name, theirs)

    def _holders_of(self, node: Node) -> list[str]:
        found = holders_of(self._match, node)
        if len(found) > 1 and (first := found[-1] + DEQUANTIZE_SUFFIX) in self._flow.graph:
            found.append(first)  # A logged value has not been through later quantizers.
        if node.kind not in QUANTIZERS or not self._is_quantized:
            return found
        # In a .pte, a delegate quantizes without a node, so a float value cannot replace this one.
        return [name for name in found if self._flow.graph[name].kind == node.kind]

    def _value(
        self, name: str, ours: Any, index: int, known: Mapping[str, Any]
    ) -> torch.Tensor | None:
        settled = self.holder.get(name)
        for holder in [settled] if settled else self._holders.get(name, ()):
            value = known[holder] if holder in known else self._decoded(holder, index, known)
            if not (torch.is_tensor(value) and torch.is_tensor(ours)):
                continue
            if is_float(value) == is_float(ours):
                self.holder[name] = holder
                return value.reshape(ours.shape) if self._flattened(name, ours, value) else value
        return None

    def _flattened(self, name: str, ours: torch.Tensor, theirs: torch.Tensor) -> bool:
        """Whether the candidate's op returns the same rows flattened to 2D, as some backends do."""
        flows = self._match.flows
        nodes = zip(flows, (name, self.holder[name]), strict=True)
        ops = {family(flow.graph[flow.signal[node]].op) for flow, node in nodes}
        same_rows = theirs.ndim == 2 < ours.ndim and theirs.shape[1] == ours.shape[-1]
        return same_rows and theirs.numel() == ours.numel() and ops in ({"linear"}, {"view"})

    def _decoded(self, name: str, index: int, known: Mapping[str, Any]) -> Any:
        """Compute a dequantize node in Python, since XNNPACK returns wrong values for one."""
        flow, step = self._flow, self._feed.programs[1].steps.get(name)
        if flow.graph[name].kind != "dequantize" or step is None or len(step.reads) != 1:
            return None
        if (integers := known.get(flow.source[step.reads[0]])) is None:
            return None
        return self._feed.execution(1, index).compute([step], {step.reads[0]: integers})


def _repeats(match: Match, name: str) -> bool:
    """Whether a node is inside a loop, where it has a value for each iteration."""
    graph = match.flows[0].graph
    while owner := graph[name].owner:
        if not graph[owner].inline and graph[owner].op != "cond":
            return True
        name = owner
    return False
