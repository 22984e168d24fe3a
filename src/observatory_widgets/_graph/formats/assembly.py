"""Checks the references between nodes that were read from a file, and sorts the nodes."""

from __future__ import annotations

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter

from ..node import Node, Scope
from ..ops import QUANTIZERS

MAX_DEPTH = 64


def scopes_along(parts: Sequence[str]) -> tuple[Scope, ...]:
    """The modules on a path. A list such as `layers` in `layers.0.fc` is no module of its own."""
    parts = [part for part in parts if part]
    if len(parts) > MAX_DEPTH:
        raise ValueError(f"The module {'.'.join(parts[:3])}… is nested over {MAX_DEPTH} deep.")
    ends = [n for n in range(1, len(parts) + 1) if n == len(parts) or not parts[n].isdigit()]
    return tuple(Scope(".".join(parts[:end]), "") for end in ends)


def assemble(nodes: Sequence[Node]) -> tuple[Node, ...]:
    """Return the nodes in an order that can run. Their order is kept if it is valid."""
    by_id: dict[str, Node] = {}
    for node in nodes:
        if by_id.setdefault(node.id, node) is not node:
            raise ValueError(f"Two nodes have the id {node.id!r}. Give each its own.")
    members: dict[str | None, list[Node]] = defaultdict(list)
    for node in nodes:
        _check_references(node, by_id)
        members[node.owner].append(node)

    # A node inside a subgraph that reads from outside makes the subgraph's owner wait.
    needs: dict[str, list[str]] = defaultdict(list)
    for node in nodes:
        _check_role(node, by_id, members.get(node.id, ()))
        around = {outer.owner: outer.id for outer in _with_owners(node, by_id)}
        for name in node.inputs:
            if by_id[name].owner not in around:
                raise ValueError(
                    f"Node {node.id!r} reads {name!r}, which is inside {by_id[name].owner!r}. "
                    "Read the owner instead."
                )
            needs[around[by_id[name].owner]].append(name)

    def ordered(owner: str | None) -> Iterator[Node]:
        for node in _topological_order(members[owner], needs):
            yield node
            if node.id in members:
                yield from ordered(node.id)

    return tuple(ordered(None))


def _check_references(node: Node, by_id: Mapping[str, Node]) -> None:
    for name in (*node.inputs, node.owner, node.tied_to):
        if name is not None and name not in by_id:
            near = get_close_matches(name, by_id, n=1)
            hint = f" Did you mean {near[0]!r}?" if near else ""
            raise ValueError(f"Node {node.id!r} refers to {name!r}, which is no node's id.{hint}")


def _check_role(node: Node, by_id: Mapping[str, Node], members: Sequence[Node]) -> None:
    outputs = [member for member in members if member.kind == "output"]
    branches = {member.branch for member in members}
    problems = {
        "needs an input": node.kind in ("item", *QUANTIZERS) and not node.inputs,
        "needs the `index` of the result that it picks": node.kind == "item" and node.index is None,
        "must pick from an op": node.kind == "item"
        and any(by_id[name].kind != "op" for name in node.inputs),
        "cannot have inputs": node.kind == "input" and node.owner is None and node.inputs,
        "cannot read an output": any(by_id[name].kind == "output" for name in node.inputs),
        "cannot own nodes; only an op can": members and node.kind != "op",
        "has a `branch` but no `owner`": node.branch is not None and node.owner is None,
        "owns nodes with a `branch` and nodes without": None in branches and len(branches) > 1,
        "needs one output node inside for each branch, or one in all if it has none": (
            len(outputs) != len(branches) or {output.branch for output in outputs} != branches
        ),
        "is `inline`, so it must own one subgraph": node.inline and branches != {None},
    }
    for problem, holds in problems.items():
        if holds:
            raise ValueError(f"The {node.kind} node {node.id!r} {problem}.")


def _with_owners(node: Node, by_id: Mapping[str, Node]) -> list[Node]:
    chain = [node]
    while (owner := chain[-1].owner) is not None:
        chain.append(by_id[owner])
        if len(chain) > MAX_DEPTH:
            raise ValueError(
                f"The owners of {node.id!r} form a cycle, or are nested over {MAX_DEPTH} deep."
            )
    return chain


def _topological_order(siblings: Sequence[Node], needs: Mapping[str, list[str]]) -> Iterator[Node]:
    # A subgraph ends with its output.
    place = {
        node.id: (node.kind == "output" and node.owner is not None and node.branch is None, index)
        for index, node in enumerate(siblings)
    }
    sorter = TopologicalSorter({name: needs.get(name, ()) for name in place})
    try:
        sorter.prepare()
    except CycleError as error:
        cycle = " → ".join(map(repr, error.args[1][:8]))
        raise ValueError(f"The nodes form a cycle: {cycle}. Leave out one edge.") from None
    ready: list[tuple[bool, int]] = []
    while sorter.is_active():
        for name in sorter.get_ready():
            heapq.heappush(ready, place[name])
        node = siblings[heapq.heappop(ready)[1]]
        sorter.done(node.id)
        yield node
