"""Matches the weights stored in a .pte with those of a stage that knows their modules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch

from .._graph.model import Node
from .._graph.node import element_count
from .._stages.fx.stage_nodes import program_nodes_of
from .._stages.stage import Stage
from .value_flow import readers, weights

SourceOp = tuple[Node, list[Node | None]]
"""An op of the stage, and its weight for each that a delegate stores, where that is sure."""


class DelegateWeight(NamedTuple):
    """A weight in a delegate, and its bytes unless a .ptd file has them."""

    node: Node
    data: memoryview | None


class SourceStage:
    """One method of a stage, with its debug handles and its tensors.

    Attributes:
        exact: Whether it is the same program that the file was written from.
    """

    def __init__(self, record: Stage, *, exact: bool) -> None:
        self.graph, self.exact = record.graph, exact
        self._ops: dict[int, list[Node]] = {}
        self._tensors: dict[str, torch.Tensor] = {}
        self._by_size: dict[int, list[Node]] = {}
        for source in program_nodes_of(record):
            node, value = self.graph[source.id], source.attribute and source.attribute.value
            if node.kind == "op" and not source.bodies and "debug_handle" in source.fx_node.meta:
                self._ops.setdefault(source.fx_node.meta["debug_handle"], []).append(node)
            elif node.kind == "weight" and type(value) in (torch.Tensor, torch.nn.Parameter):
                assert isinstance(value, torch.Tensor)
                self._tensors[node.id] = value
                self._by_size.setdefault(value.nbytes, []).append(node)

    def equal_to(self, data: memoryview | None) -> list[Node]:
        """The weights that have exactly these bytes."""
        if not data:
            return []
        stored = np.frombuffer(data, np.uint8)
        value = ((node, self._bytes(node)) for node in self._by_size.get(len(stored), ()))
        return [n for n, b in value if (b[:64] == stored[:64]).all() and np.array_equal(b, stored)]

    def find(
        self, handle: int | None, stored: Sequence[DelegateWeight], call: str | None
    ) -> SourceOp | None:
        """The op that a delegate's op was made from, and which of its weights each stored one is.

        A handle alone is no proof, since every program counts them from 1. So the op must also
        read a weight that fits. An op that the backend made up has no handle, and is known by a
        weight whose bytes it kept.
        """
        ops = self._ops.get(handle, []) if handle is not None else []
        inside = f"{call}/" if self.exact and call else ""
        fits = [self._fit(op, stored) for op in ops if op.id.startswith(inside)]
        if not (found := [fit for fit in fits if fit]):
            same = [w for w in self.equal_to(stored[0].data) if w.id.startswith(inside)]
            users = readers(self.graph, same[0])[0] if len(same) == 1 else []
            while len(users) == 1 and len(users[0].inputs) == 1:  # It only reshapes the weight.
                users = readers(self.graph, users[0])[0]
            found = [self._fit_by_role(op, stored) for op in users]
        if len({op.module for op, _ in found}) != 1:
            return None
        return max(found, key=lambda fit: (sum(map(bool, fit[1])), len(fit[0].inputs)))

    def _fit(self, op: Node, stored: Sequence[DelegateWeight]) -> SourceOp | None:
        """Pair each stored weight with one of an op's weights. None if the first has no match."""
        own = list(weights(self.graph, op))
        folded = any("batch_norm" in n for n in (op.op, *self._user_ops(op)))
        options = [
            [w for w, quantized in own if self._could_be(w, quantized, entry, folded)]
            for entry in stored
        ]
        if not options[0]:
            # A backend may quantize a bias, but a filter that does not fit is another op's.
            return None
        return op, [found[0] if len(found) == 1 else None for found in options]

    def _fit_by_role(self, op: Node, stored: Sequence[DelegateWeight]) -> SourceOp:
        """Like `_fit`, but do not take a backend's scales or sums for a bias of equal length."""
        _, found = self._fit(op, stored) or (op, [None] * len(stored))
        return op, [
            weight
            if entry.node.target in ("weight", "bias") or weight in self.equal_to(entry.data)
            else None
            for entry, weight in zip(stored, found, strict=True)
        ]

    def _user_ops(self, op: Node) -> list[str]:
        return [self.graph[user].op for user in self.graph.users[op.id]]

    def _could_be(
        self, weight: Node, quantized: bool, stored: DelegateWeight, folded: bool
    ) -> bool:
        if element_count(weight) != element_count(stored.node):
            return False
        if self.exact:
            return True
        if quantized != bool(stored.node.outputs[0].quantization):
            return False
        tensor = self._tensors.get(weight.id)
        if folded or tensor is None or stored.data is None or tensor.nbytes != len(stored.data):
            return True
        # Repacking changes the order of the bytes, and so leaves their sum.
        return bool(self._bytes(weight).sum() == np.frombuffer(stored.data, np.uint8).sum())

    def _bytes(self, weight: Node) -> np.ndarray:
        tensor = self._tensors[weight.id].detach()
        in_memory = tensor.permute(tensor.dim_order()).contiguous()
        return in_memory.reshape(-1).view(torch.uint8).cpu().numpy()
