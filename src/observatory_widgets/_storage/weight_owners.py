"""Finds the module, the name and the reading op of each weight that a method stores."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .._graph.model import Graph, Node
from .._stages.pte.delegates import Delegate, weight_data
from .._stages.pte.values import is_external, stored_data, value_of
from .finished_program import Method
from .source_stage import DelegateWeight, SourceOp, SourceStage
from .value_flow import readers

_PARAMETRIZED = re.compile(r"(?:(.+)\.)?parametrizations\.(\w+)\.original(\d+)")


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
        self.method, self.source, self.file = method, source, method.compiled.file
        self.unmatched: list[str] = []
        self._delegated: set[tuple[str, str]] = set()  # A weight, and a module that uses it.
        self._shown = {method.read.instructions[at]: n for at, n in method.instructions.items()}

    def call(self, delegate: Delegate) -> str | None:
        """A delegate's call, by the id that the user sees."""
        return self._shown.get(delegate.id)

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
            found = self.source.find(handle, stored, call) if self.source else None
            yield from self._of_op(delegate, name, stored, found)

    def _of_op(
        self, delegate: Delegate, name: str, stored: list[DelegateWeight], found: SourceOp | None
    ) -> Iterator[tuple[Node, Owner]]:
        op, weights = found or (None, [None] * len(stored))
        if op is None and len(stored[0].node.outputs[0].shape or ()) > 1:
            self.unmatched.append(name)
        self._delegated.update((weight.id, op.module) for weight in weights if weight and op)
        for (node, _), weight in zip(stored, weights, strict=True):
            role = node.id.rpartition("/")[2].rstrip("0123456789").rstrip("_")
            module, stored_name = self._naming(op, weight, role)
            place: str | None = name
            if not self.method.record:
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
            weight = node if method.record else None
            if self.source and not method.record:
                same = self._same(entry)
                # Equal weights are stored once. They can be named only if each has one use.
                if len(same) == alike[kinds[index]]:
                    weight = same[taken[kinds[index]]]
                    taken[kinds[index]] += 1
            ops, between = readers(method.graph, node) if node else ([], [])
            place = (ops[0] if ops else node).id if node else None
            if weight and self.source:
                users = self._portable_users(weight) or [weight]
                names = [self._naming(user, weight, weight.target) for user in users]
            elif path := getattr(entry.extra_tensor_info, "fully_qualified_name", None):
                names = [path.rpartition(".")[::2]]
            else:
                names = [(None, node.id if node else f"value {index}")]
            related = _ids([*ops[1:], *between])
            for module, name in dict.fromkeys(names):
                yield entry, Owner(method.name, name, place, module, related)

    def _same(self, entry: Any) -> list[Node]:
        assert self.source is not None
        wanted = value_of(entry)
        return [
            node
            for node in self.source.equal_to(stored_data(self.file, entry))
            if (node.outputs[0].shape, node.outputs[0].dtype) == (wanted.shape, wanted.dtype)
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

    def _naming(self, op: Node | None, weight: Node | None, role: str) -> tuple[str | None, str]:
        """Return the module and the name to show for a weight as an op uses it."""
        if weight is None:
            return op.module if op else None, role
        own_module, name = weight.module, weight.target.removeprefix(f"{weight.module}.")
        # Lowering stores the parts of torchao's quantized weight as a parametrization of it.
        if parts := _PARAMETRIZED.fullmatch(weight.target):
            own_module, name = (
                parts[1] or "",
                parts[2] + ("" if parts[3] == "0" else f" part {parts[3]}"),
            )
        if weight.target.startswith("_") and "." not in weight.target:  # A pass created it.
            return op.module if op else own_module, role
        if op is None or _nested(op.module, own_module):
            return own_module, name
        # An export keeps one name of a tied weight, whichever module uses it.
        return op.module, f"{name} ({weight.target})"


def _ids(nodes: list[Node]) -> tuple[str, ...]:
    return tuple(node.id for node in nodes)


def _in_delegate(graph: Graph, node: Node) -> bool:
    return node.owner is not None and graph[node.owner].backend is not None


def _nested(first: str, second: str) -> bool:
    """Whether one of two modules is, or is inside, the other."""
    inner, outer = sorted((first, second), key=len, reverse=True)
    return not outer or f"{inner}.".startswith(f"{outer}.")
