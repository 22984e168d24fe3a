"""Finds the module, the name and the reading op of each weight that a method stores."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch

from .._graph.model import Graph, Node
from .._graph.node import element_count
from .._stages.fx.stage_nodes import program_nodes_of
from .._stages.pte.delegates import Delegate, weight_data
from .._stages.pte.values import is_external, stored_data, value_of
from .._stages.stage import Stage
from .finished_program import Method

SourceOp = tuple[Node, list[Node | None]]
"""An op of the stage, and its weight for each weight in the delegate, or None if unsure."""
_PARAMETRIZED = re.compile(r"(?:(.+)\.)?parametrizations\.(\w+)\.original(\d+)")
_PASSING = ("quantize", "dequantize", "item", "input")


class DelegateWeight(NamedTuple):
    """A weight in a delegate, and its bytes unless a .ptd file has them."""

    node: Node
    data: memoryview | None


class SourceStage:
    """One method of a stage, with its debug handles and its tensors.

    Attributes:
        exact: Whether it is the same program that the file was written from.
    """

    def __init__(self, stage: Stage, *, exact: bool) -> None:
        self.graph, self.exact = stage.graph, exact
        self._ops: dict[int, list[Node]] = {}
        self._tensors: dict[str, torch.Tensor] = {}
        self._by_size: dict[int, list[Node]] = {}
        for program_node in program_nodes_of(stage):
            node = self.graph[program_node.id]
            value = program_node.attribute and program_node.attribute.value
            is_plain_op = node.kind == "op" and not program_node.bodies
            if is_plain_op and "debug_handle" in program_node.fx_node.meta:
                self._ops.setdefault(program_node.fx_node.meta["debug_handle"], []).append(node)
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
        """Return the op that a delegate's op was made from, with its weights, or None if unsure.

        A handle alone is no proof, since every program counts them from 1. So the op must also
        read a weight that fits. An op that the backend made up has no handle, and is known by a
        weight whose bytes it kept.
        """
        ops = self._ops.get(handle, []) if handle is not None else []
        prefix = f"{call}/" if self.exact and call else ""
        fits = [self._fit(op, stored) for op in ops if op.id.startswith(prefix)]
        if not (matches := [fit for fit in fits if fit]):
            same = [w for w in self.equal_to(stored[0].data) if w.id.startswith(prefix)]
            users = readers(self.graph, same[0])[0] if len(same) == 1 else []
            while len(users) == 1 and len(users[0].inputs) == 1:  # It only reshapes the weight.
                users = readers(self.graph, users[0])[0]
            matches = [self._fit_by_role(op, stored) for op in users]
        if len({op.module for op, _ in matches}) != 1:
            return None
        return max(matches, key=lambda fit: (sum(map(bool, fit[1])), len(fit[0].inputs)))

    def _fit(self, op: Node, stored: Sequence[DelegateWeight]) -> SourceOp | None:
        """Pair each stored weight with one of an op's weights. None if the first has no match."""
        op_weights = list(weights(self.graph, op))
        users = (self.graph[user] for user in self.graph.users[op.id])
        folded = any("batch_norm" in node.op for node in (op, *users))
        options = [
            [w for w, quantized in op_weights if self._could_be(w, quantized, entry, folded)]
            for entry in stored
        ]
        if not options[0]:
            # A backend may quantize a bias, but a filter that does not fit is another op's.
            return None
        return op, [fits[0] if len(fits) == 1 else None for fits in options]

    def _fit_by_role(self, op: Node, stored: Sequence[DelegateWeight]) -> SourceOp:
        """Like `_fit`, but do not take a backend's scales or sums for a bias of equal length."""
        _, matched = self._fit(op, stored) or (op, [None] * len(stored))
        return op, [
            weight
            if entry.node.target in ("weight", "bias") or weight in self.equal_to(entry.data)
            else None
            for entry, weight in zip(stored, matched, strict=True)
        ]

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


@dataclass(frozen=True)
class Owner:
    """One use of some bytes of the file.

    Attributes:
        module: None where it is not known, and empty at the root.
        related: The other nodes that stand for these bytes, such as the weight's own.
    """

    method: str
    name: str
    node: str | None = None
    module: str | None = None
    related: tuple[str, ...] = ()


class Owners:
    """Finds the owners of the weights of one method.

    Attributes:
        unmatched: The matrices and filters in delegates that match no weight of the source stage.
    """

    def __init__(self, method: Method, source: SourceStage | None) -> None:
        self.method = method
        self.source = source
        self.file = method.compiled.file
        self.unmatched: list[str] = []
        self._delegated: set[tuple[str, str]] = set()  # A weight, and a module that uses it.
        self._user_ids = {method.read.instructions[at]: n for at, n in method.instructions.items()}

    def call(self, delegate: Delegate) -> str | None:
        """A delegate's call, by the id that the user sees."""
        return self._user_ids.get(delegate.id)

    def delegated(self, delegate: Delegate) -> Iterator[tuple[Node, Owner]]:
        """Each use of each weight that a decoded delegate stores."""
        assert delegate.decoded is not None
        decoded, graph = delegate.decoded, self.method.read.graph
        by_op: dict[str, list[DelegateWeight]] = {}
        for name in decoded.stored:
            node = graph[f"{delegate.id}/{name}"]
            data = next(iter(weight_data(self.file, delegate, name)), None)
            for op in readers(graph, node)[0] or [node]:
                by_op.setdefault(op.id, []).append(DelegateWeight(node, data))
        for name, stored in by_op.items():
            handle = decoded.handles.get(name.removeprefix(f"{delegate.id}/"))
            call = self.call(delegate)
            source_op = self.source.find(handle, stored, call) if self.source else None
            yield from self._owners_of_op(delegate, name, stored, source_op)

    def _owners_of_op(
        self, delegate: Delegate, name: str, stored: list[DelegateWeight], origin: SourceOp | None
    ) -> Iterator[tuple[Node, Owner]]:
        op, weights = origin or (None, [None] * len(stored))
        if op is None and len(stored[0].node.outputs[0].shape or ()) > 1:
            self.unmatched.append(name)
        self._delegated.update((weight.id, op.module) for weight in weights if weight and op)
        for (node, _), weight in zip(stored, weights, strict=True):
            role = node.id.rpartition("/")[2].rstrip("0123456789").rstrip("_")
            module, stored_name = self._name_of(op, weight, role)
            place: str | None = name
            if not self.method.stage:
                related = _ids(readers(self.method.graph, node)[1])
            else:
                place = op.id if op else self.call(delegate)
                related = _ids(readers(self.method.graph, weight)[1]) if weight else ()
            yield node, Owner(self.method.name, stored_name, place, module, related)

    def constants(self, entries: dict[int, Any]) -> Iterator[tuple[Any, Owner]]:
        """Yield each use of the method's stored tensors. Call `delegated` first."""
        method = self.method
        kinds = {i: (e.data_buffer_idx, value_of(e), is_external(e)) for i, e in entries.items()}
        alike, taken = Counter(kinds.values()), Counter[object]()
        for index, entry in entries.items():
            node = method.placeholders.get(index)
            weight = node if method.stage else None
            if self.source and not method.stage:
                same = self._equal_weights(entry)
                # Equal weights are stored once. They can be named only if each has one use.
                if len(same) == alike[kinds[index]]:
                    weight = same[taken[kinds[index]]]
                    taken[kinds[index]] += 1
            ops, between = readers(method.graph, node) if node else ([], [])
            place = (ops[0] if ops else node).id if node else None
            if weight and self.source:
                users = self._portable_users(weight) or [weight]
                names = [self._name_of(user, weight, weight.target) for user in users]
            elif path := getattr(entry.extra_tensor_info, "fully_qualified_name", None):
                names = [path.rpartition(".")[::2]]
            else:
                names = [(None, node.id if node else f"value {index}")]
            related = _ids([*ops[1:], *between])
            for module, name in dict.fromkeys(names):
                yield entry, Owner(method.name, name, place, module, related)

    def _equal_weights(self, entry: Any) -> list[Node]:
        assert self.source is not None
        value = value_of(entry)
        return [
            node
            for node in self.source.equal_to(stored_data(self.file, entry))
            if (node.outputs[0].shape, node.outputs[0].dtype) == (value.shape, value.dtype)
            and self._portable_users(node)
        ]

    def _portable_users(self, weight: Node) -> list[Node]:
        """Return the ops outside delegates that read a weight, or the weight if none reads it."""
        assert self.source is not None
        graph = self.source.graph
        return [
            op
            for op in readers(graph, weight)[0] or [weight]
            if (weight.id, op.module) not in self._delegated and not _in_delegate(graph, op)
        ]

    def _name_of(self, op: Node | None, weight: Node | None, role: str) -> tuple[str | None, str]:
        """Return the module and the name to show for a weight as an op uses it."""
        if weight is None:
            return op.module if op else None, role
        own_module = weight.module
        name = weight.target.removeprefix(f"{weight.module}.")
        # Lowering stores the parts of torchao's quantized weight as a parametrization of it.
        if parts := _PARAMETRIZED.fullmatch(weight.target):
            own_module = parts[1] or ""
            name = parts[2] if parts[3] == "0" else f"{parts[2]} part {parts[3]}"
        if weight.target.startswith("_") and "." not in weight.target:  # A pass created it.
            return op.module if op else own_module, role
        if op is None or _modules_nest(op.module, own_module):
            return own_module, name
        # An export keeps one name of a tied weight, whichever module uses it.
        return op.module, f"{name} ({weight.target})"


def _ids(nodes: list[Node]) -> tuple[str, ...]:
    return tuple(node.id for node in nodes)


def _in_delegate(graph: Graph, node: Node) -> bool:
    return node.owner is not None and graph[node.owner].backend is not None


def _modules_nest(first: str, second: str) -> bool:
    """Whether one of two modules is, or is inside, the other."""
    inner, outer = sorted((first, second), key=len, reverse=True)
    return not outer or f"{inner}.".startswith(f"{outer}.")


def readers(graph: Graph, node: Node) -> tuple[list[Node], list[Node]]:
    """The ops that read a weight, and the quantizers, views and arguments on its way to them."""
    ops, between = dict[str, Node](), {node.id: node}
    pending = [node]
    while pending:
        for user in map(graph.__getitem__, graph.users[pending.pop().id]):
            if user.kind in _PASSING or user.target == "memory.view":
                if user.id not in between:
                    between[user.id] = user
                    pending.append(user)
            elif user.kind == "op" and user.id not in graph.members:
                ops[user.id] = user
    return sorted(ops.values(), key=lambda op: graph.position[op.id]), list(between.values())


def weights(graph: Graph, op: Node) -> Iterator[tuple[Node, bool]]:
    """Each weight that an op reads, however it is reshaped first, and whether it is quantized."""
    for node in map(graph.__getitem__, dict.fromkeys(op.inputs)):
        quantized = False
        while node.inputs and (node.kind in _PASSING or len(node.inputs) == 1):
            quantized |= node.kind == "dequantize"
            node = graph[node.inputs[0]]
        if node.kind == "weight":
            yield node, quantized


def inner_maker(graph: Graph, call: Node, result: int) -> list[Node]:
    """Return the nodes from the op that computes a delegate's result to the delegate's output."""
    outputs = [node for node in graph.members.get(call.id, ()) if node.kind == "output"]
    if len(outputs) != 1 or result >= len(outputs[0].inputs):
        return []
    path = [graph[outputs[0].inputs[result]]]
    while path[0].kind != "input" and _passes_on(path[0]):
        path.insert(0, graph[path[0].inputs[0]])
    return path if path[0].kind == "op" else []


def _passes_on(node: Node) -> bool:
    return bool(node.inputs) and (node.kind in _PASSING or "inserted" in dict(node.arguments))
