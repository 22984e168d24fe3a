"""Holds a reference against the values that the runtime gave for some of a candidate's nodes."""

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
    """Runs the reference twice for each sample: freely, and led by the runtime's values.

    In the second run each value that the runtime gave replaces the reference's, once the two are
    compared. What differs there has come about since the last such value, and is the local error.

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
        """Take in one sample: the reference's inputs, and the runtime's values by node."""
        for name, value in self._feed.execution(0, index, inputs):
            if (theirs := self._value(name, value, index, known)) is not None:
                self.cumulative[name].add(value, theirs)
                self.samples[name] += 1

        led, graph = self._feed.execution(0, index, inputs), self._match.flows[0].graph
        with contextlib.suppress(StageError):  # Later ops are then left with no local error.
            for name, value in led:
                if (theirs := self._value(name, value, index, known)) is not None:
                    self.local[name].add(value, theirs)
                    # Integers pass on unchanged, so that the dequantize node shows their error.
                    if theirs.shape == value.shape and graph[name].kind != "quantize":
                        led.override(name, theirs)

    def _holders_of(self, node: Node) -> list[str]:
        found = holders_of(self._match, node)
        if len(found) > 1 and (first := found[-1] + DEQUANTIZE_SUFFIX) in self._flow.graph:
            found.append(first)  # What is logged has not been through its readers' quantizers.
        if node.kind not in QUANTIZERS or not self._is_quantized:
            return found
        # A file's delegate quantizes with no node to show for it, so a float value is no stand-in.
        return [name for name in found if self._flow.graph[name].kind == node.kind]

    def _value(
        self, name: str, ours: Any, index: int, known: Mapping[str, Any]
    ) -> torch.Tensor | None:
        settled = self.holder.get(name)
        for holder in [settled] if settled else self._holders.get(name, ()):
            value = known[holder] if holder in known else self._decoded(holder, index, known)
            if (
                torch.is_tensor(value)
                and torch.is_tensor(ours)
                and is_float(value) == is_float(ours)
            ):
                self.holder[name] = holder
                return value.reshape(ours.shape) if self._flattened(name, ours, value) else value
        return None

    def _flattened(self, name: str, ours: torch.Tensor, theirs: torch.Tensor) -> bool:
        """Whether the candidate's op gives the same rows as a matrix, as some backends need."""
        flows = self._match.flows
        ops = (
            f.graph[f.signal[n]].op for f, n in zip(flows, (name, self.holder[name]), strict=True)
        )
        rows = theirs.ndim == 2 < ours.ndim and theirs.shape[1] == ours.shape[-1]
        return (
            rows
            and theirs.numel() == ours.numel()
            and {*map(family, ops)} in ({"linear"}, {"view"})
        )

    def _decoded(self, name: str, index: int, known: Mapping[str, Any]) -> Any:
        """Dequantize here. Asked for a dequantize node, XNNPACK returns wrong values."""
        flow, step = self._flow, self._feed.programs[1].steps.get(name)
        if flow.graph[name].kind != "dequantize" or step is None or len(step.reads) != 1:
            return None
        if (integers := known.get(flow.source[step.reads[0]])) is None:
            return None
        return self._feed.execution(1, index).compute([step], {step.reads[0]: integers})


def _repeats(match: Match, name: str) -> bool:
    """Whether a node lies in a loop, where one value of the runtime's would not do."""
    graph = match.flows[0].graph
    while owner := graph[name].owner:
        if not graph[owner].inline and graph[owner].op != "cond":
            return True
        name = owner
    return False
