"""A cost that was found in a program, and the program that the checks look at."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from ..._core.plugins.interface import Fix
from ..._graph.layer_names import LayerNames, shortened
from ..._graph.matching.match import Match
from ..._graph.model import Node
from ..._graph.ops import may_be_random
from ..._stages.stage import Stage
from ..._storage.finished_program import FinishedProgram, open_program
from ..finding import Kind, Resource
from .times import Times

_Item = TypeVar("_Item")
_MOST_STEPS = 12  # An op is decomposed into a chain of fewer ops than this.


@dataclass(frozen=True)
class Suspect:
    """A part of a program that costs more than it needs to.

    Attributes:
        ops: The reference's ops, the costliest first.
        amount: What the part costs now, in the trace's unit or in bytes. NaN if it was not timed.
        share: That amount as a share of the whole program's, by which findings are ranked.
        fix: A change that the package can make itself. Its advice replaces `advice` if it works.
        portable: The candidate's op whose reason for not being delegated belongs in the finding.
        time: What a part that costs bytes also takes of a call.
    """

    kind: Kind
    ops: Sequence[Node]
    resource: Resource
    amount: float
    share: float
    detail: str
    advice: str
    fix: Fix | None = None
    portable: Node | None = None
    time: float = math.nan


@dataclass(frozen=True, eq=False)
class CostSubject:
    """A finished program with its reference.

    Attributes:
        shapes: For each sample, the shape of each input, or None for one that is no tensor.
        times: None if time was not measured.
    """

    reference: Stage
    candidate: Stage
    match: Match
    shapes: Sequence[Sequence[tuple[int, ...] | None]]
    times: Times | None

    @cached_property
    def names(self) -> LayerNames:
        """The names of the reference's layers."""
        return LayerNames(self.reference.graph)

    @cached_property
    def finished(self) -> FinishedProgram:
        """All methods of the program, the candidate's first."""
        return open_program(self.candidate, None, False, "diagnose")

    @property
    def file_bytes(self) -> int:
        """The size of the .pte and its .ptd files."""
        return file_bytes(self.candidate)

    @cached_property
    def constant_nodes(self) -> set[str]:
        """The candidate's nodes that have the same value in every call."""
        graph, program = self.candidate.graph, self.candidate.program
        flow, fixed = self.match.flows[1], set[str]()
        for node in graph:
            if node.kind == "weight":
                is_fixed = node.id not in program.volatile if program else node.op != "buffer"
            else:
                is_fixed = node.id in flow.constant and not may_be_random(node.op)
                is_fixed &= node.id not in graph.members
                is_fixed &= all(each.id in fixed for each in flow.operands(node))
            if is_fixed:
                fixed.add(node.id)
        return fixed

    def op_for(self, name: str) -> Node | None:
        """Return the reference's op whose work a node of the candidate does, if that is sure."""
        if op := self._counterpart(name):
            return op
        # A file's op has no counterpart if it is one step of a decomposed op. Its neighbours have.
        flow = self.match.flows[1]
        before = self._nearest(name, lambda node: flow.operands(node))
        after = self._nearest(name, lambda node: flow.users[node.id])
        return next((op for op in before if op in after), None)

    def ops_for(self, names: Iterable[str]) -> list[Node]:
        """Return the reference's ops for some nodes, or its output node if none is sure."""
        ops = {op.id: op for op in map(self.op_for, names) if op}
        return list(ops.values()) or [self.reference.graph.nodes[-1]]

    def listed(self, ops: Sequence[Node]) -> str:
        """Return the names of the result of `ops_for`, for a sentence."""
        if ops[0].kind == "output":
            return "layers that the file does not name"
        modules = {op.module for op in ops}
        if len(modules) > 1 and all(modules) and any(self.names.of(op) != op.module for op in ops):
            return shortened(list(dict.fromkeys(f"'{op.module}'" for op in ops)))
        return self.names.listed(ops)

    def _counterpart(self, name: str) -> Node | None:
        ops = (self.reference.graph[each] for each in self.match.in_first(name))
        return next((op for op in ops if op.kind == "op" and not op.inline), None)

    def _nearest(self, name: str, neighbours: Callable[[Node], list[Node]]) -> list[Node]:
        found, nodes = list[Node](), [self.candidate.graph[name]]
        for _ in range(_MOST_STEPS):
            reached = {each.id: each for node in nodes for each in neighbours(node)}
            ops = {each: self._counterpart(each) for each in reached}
            found += filter(None, ops.values())
            nodes = [node for each, node in reached.items() if ops[each] is None]
        return found


def file_bytes(stage: Stage) -> int:
    """Return the size of a program's .pte and .ptd files."""
    assert stage.compiled is not None
    return len(stage.compiled.file.data) + stage.compiled.file.weights.size


def planned_bytes(stage: Stage) -> int:
    """Return the size of a method's planned memory."""
    assert stage.compiled is not None
    return sum(stage.compiled.plan.non_const_buffer_sizes or ())


def module_pattern(op: Node) -> str:
    """Return an op's module without its numbers, which is the same in each repeated block."""
    return re.sub(r"(?<=\.)\d+(?=\.)", "*", op.module)


def large_groups(
    items: Iterable[_Item],
    keys: Sequence[Callable[[_Item], Hashable]],
    is_large: Callable[[list[_Item]], bool],
) -> Iterator[list[_Item]]:
    """Group items by each key in turn, and yield the large groups. The rest go to the next."""
    left = list(items)
    for key in keys:
        groups: dict[Hashable, list[_Item]] = defaultdict(list)
        for item in left:
            groups[key(item)].append(item)
        small = {name for name, group in groups.items() if not is_large(group)}
        yield from (group for name, group in groups.items() if name not in small)
        left = [item for item in left if key(item) in small]
